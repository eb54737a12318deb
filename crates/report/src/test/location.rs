//! What the report says of the line of a fault.

use gridtide_hunt::{Conclusion, EditOutcome, Ground, Location, Progress, Suspect};
use gridtide_messages::{Message, ToMessage, Wording, messages};
use similar::TextDiff;

use super::TestReport;
use super::doubts::is_in_doubt;
use super::findings::hot_line;
use crate::Subject;
use crate::document::{Block, Document, Tone};

/// The first line is shown with so many on each side.
const CONTEXT: usize = 2;

messages! {
    enum LineNote {
        Heading { line: usize },
        SuspectHeading { line: usize },
        OtherHeading { line: usize },
        IfAllowed,
        NoRepair,
        Crashes,
        FixHint,
        FixHeading,
        NoFix,
        NotSearched,
        NeedsOtherEdit,
    }

    /// What the search for the line is busy with.
    pub enum Locating { Trying, Verifying }

    pub enum LocateWarning { Stopped { cause: Message } }
}

impl Locating {
    pub fn of(progress: Progress) -> Self {
        if progress.is_verifying { Self::Verifying } else { Self::Trying }
    }
}

/// What the search for the line found, and how much of that is to be told.
pub struct Located<'a, I> {
    pub location: &'a Location<I>,
    /// The name of the source.
    pub name: &'a str,
    /// Whether the edit is given away.
    pub shows_fix: bool,
}

impl<I> Located<'_, I> {
    pub(super) fn diff(&self) -> Option<String> {
        let Location { source, fix, .. } = self.location;
        let diff = TextDiff::from_lines(source, fix.as_ref()?);
        Some(diff.unified_diff().header(self.name, self.name).to_string())
    }
}

pub(super) fn why(suspect: &Suspect) -> Message {
    match &suspect.ground {
        Ground::Edit(outcome) => outcome.to_message(),
        Ground::Crash => LineNote::Crashes.to_message(),
        Ground::Hot(hot) => hot_line(hot),
    }
}

impl<T: Subject> TestReport<'_, T> {
    /// The part that follows the [document](Self::document) once the line has been looked for. It
    /// leaves out the line of a crash and the hot line, which that has shown.
    pub fn on_lines<'a>(&self, located: &Located<T::Input>, wording: &'a Wording) -> Document<'a> {
        let (mut document, location) = (Document::new(wording), located.location);
        let (out, Conclusion::Failed(found)) = (&mut document, &self.report.conclusion) else {
            return document;
        };
        let edited = location.lines.iter().filter(|it| matches!(it.ground, Ground::Edit(_)));
        for (rank, suspect @ &Suspect { line, .. }) in edited.enumerate() {
            let is_repaired = location.fix.is_some()
                && !matches!(suspect.ground, Ground::Edit(EditOutcome::AlsoPasses { .. }));
            let (heading, tone) = match location.fix {
                _ if is_repaired => (LineNote::Heading { line }, Some(Tone::Bad)),
                Some(_) => (LineNote::OtherHeading { line }, None),
                None => (LineNote::SuspectHeading { line }, (rank == 0).then_some(Tone::Notice)),
            };
            out.push(Block::Heading { text: out.say(&heading), tone, note: None });
            out.source(&location.source, line, if tone.is_some() { CONTEXT } else { 0 });
            let caveats = [
                (location.fix.is_none(), LineNote::NoRepair),
                (is_in_doubt(self.task, found), LineNote::IfAllowed),
            ];
            let caveats = caveats.iter().filter(|it| rank == 0 && it.0).map(|it| out.say(&it.1));
            let sentences: Vec<_> = [out.say(&why(suspect))].into_iter().chain(caveats).collect();
            out.push(Block::Paragraph(sentences.join(" ")));
        }
        if let Some(trial) = &location.other_failure {
            out.heading(&LineNote::NeedsOtherEdit);
            self.add_run(out, trial, None);
        }
        let note = match (located.diff(), located.shows_fix) {
            (Some(diff), true) => {
                out.heading(&LineNote::FixHeading);
                out.push(Block::Diff(diff));
                return document;
            }
            (Some(_), false) => LineNote::FixHint,
            (None, true) if location.was_searched => LineNote::NoFix,
            (None, true) => LineNote::NotSearched,
            (None, false) => return document,
        };
        out.push(Block::Gap);
        out.add(Block::Paragraph, &note);
        document
    }
}

impl Document<'_> {
    /// The line with this `number`, and so many lines of `context` on each side.
    fn source(&mut self, source: &str, number: usize, context: usize) {
        let lines = (1_usize..).zip(source.lines()).filter(|it| it.0.abs_diff(number) <= context);
        let lines = lines.map(|(number, text)| (number, text.trim_end().replace('\t', "    ")));
        self.push(Block::Source { lines: lines.collect(), marked: number });
    }
}
