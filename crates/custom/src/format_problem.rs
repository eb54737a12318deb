//! A problem as a file of version 1 describes it: with a format of the catalogue's kind.

use std::path::PathBuf;
use std::time::Duration;

use gridtide_format::{Field, Format};
use gridtide_hunt::Referees;
use gridtide_kits::Kit;
use gridtide_messages::{Message, ToMessage, messages};
use gridtide_read::CaseReader;

use crate::alphabet;

messages! {
    /// A way in which the generated inputs are narrower than the format.
    enum Assumption { OnlySquareGrids, OnlySomeIntegers { count: usize } }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FormatProblem {
    pub format: Format,
    pub samples: Vec<String>,
    /// The limit on CPU time for one input.
    pub time_limit: Duration,
    pub memory_limit_mib: u64,
    /// The programs that say what is right, as source files or executables.
    pub referees: Referees<PathBuf>,
}

impl FormatProblem {
    /// If the format holds only some integers of a wide range, includes those of `text`.
    pub fn make_room_for(&mut self, text: &str) {
        let texts = [text].into_iter().chain(self.samples.iter().map(String::as_str));
        alphabet::include_integers(&mut self.format, texts);
    }

    pub fn kit(&self, name: &str) -> Kit {
        let memory_limit = self.memory_limit_mib << 20;
        let mut kit = Kit::generic(name, self.format.clone(), self.time_limit, memory_limit);
        // Only a sample with more different integers than a format holds can fail to be read.
        let read = |text: &String| CaseReader::new(&self.format, text.as_bytes()).input().ok();
        kit.samples = self.samples.iter().filter_map(read).collect();
        kit
    }

    /// What is assumed about the inputs, a message for each part.
    pub fn assumptions(&self) -> Vec<Message> {
        let format = &self.format;
        let mut messages: Vec<_> = format.in_words().iter().map(ToMessage::to_message).collect();
        if format.is_square && format.header.contains(&Field::Rows) {
            messages.push(Assumption::OnlySquareGrids.to_message());
        }
        if alphabet::is_subset_of_range(format) {
            let count = format.terrain.len();
            messages.push(Assumption::OnlySomeIntegers { count }.to_message());
        }
        messages
    }
}
