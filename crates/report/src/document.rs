//! A report as blocks of text and pictures, which a terminal and a page each lay out.

use gridtide_messages::{ToMessage, Wording, shortened};
use gridtide_render::Scene;

/// A line of a source is cut at so many characters.
pub(crate) const SOURCE_COLUMNS: usize = 200;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Tone {
    Good,
    Notice,
    Bad,
}

/// Its texts are raw: each layout makes them safe in its own way.
pub(crate) enum Block {
    Verdict {
        tone: Tone,
        name: &'static str,
        text: String,
    },
    /// The start of a part.
    Heading {
        text: String,
        tone: Option<Tone>,
        note: Option<String>,
    },
    /// Some room, before what has no heading.
    Gap,
    Paragraph(String),
    /// A sentence that is not wrapped.
    Line(String),
    Aside(String),
    /// An item of a list, and below it something to copy.
    Question {
        text: String,
        remedy: String,
    },
    /// An input to copy. Its lines are cut at so many `columns`, and then the `hint` follows.
    Input {
        text: String,
        columns: usize,
        hint: Option<String>,
    },
    /// What a program printed, or else the word for `nothing`.
    Output {
        label: String,
        text: String,
        nothing: String,
    },
    /// Lines that are cut if they are many or long.
    Excerpt(String),
    /// Lines that are shown whole.
    Code(String),
    /// A command line to run next. The playground leaves it out.
    Command {
        heading: String,
        line: String,
    },
    /// Lines of a source with their numbers, of which one is `marked`.
    Source {
        lines: Vec<(usize, String)>,
        marked: usize,
    },
    /// A unified diff.
    Diff(String),
    Grids(Vec<Panel>),
    /// Grids that only a page draws, since the input's text already has their form.
    Illustration(Vec<Panel>),
    /// Why the right answer is right, step by step.
    Replay(Box<Scene>),
}

/// A grid under a heading.
pub(crate) struct Panel {
    pub(crate) heading: String,
    pub(crate) rows: Vec<Vec<Cell>>,
}

pub(crate) struct Cell {
    pub(crate) text: String,
    pub(crate) is_wrong: bool,
}

impl Panel {
    /// The `rows`, with each cell marked that is not as in the `right` ones.
    pub(crate) fn compared(heading: String, rows: &[Vec<String>], right: &[Vec<String>]) -> Self {
        let cell =
            |(text, right): (&String, _)| Cell { text: text.clone(), is_wrong: text != right };
        let row = |(row, right): (&Vec<_>, _)| row.iter().zip(right).map(cell).collect();
        Self { heading, rows: rows.iter().zip(right).map(row).collect() }
    }

    pub(crate) fn new(heading: String, rows: &[Vec<String>]) -> Self {
        Self::compared(heading, rows, rows)
    }
}

pub struct Document<'a> {
    pub(crate) wording: &'a Wording,
    pub(crate) blocks: Vec<Block>,
}

impl<'a> Document<'a> {
    pub(crate) fn new(wording: &'a Wording) -> Self {
        Self { wording, blocks: Vec::new() }
    }

    /// This document, followed by `more`.
    pub fn and(mut self, more: Option<Self>) -> Self {
        self.blocks.extend(more.into_iter().flat_map(|it| it.blocks));
        self
    }

    /// Its blocks before the heading of its replay, and those from there on.
    pub fn split_at_replay(mut self) -> [Self; 2] {
        let replay = self.blocks.iter().position(|it| matches!(it, Block::Replay(_)));
        let blocks = self.blocks.split_off(replay.map_or(self.blocks.len(), |at| at - 1));
        let rest = Self { wording: self.wording, blocks };
        [self, rest]
    }

    pub(crate) fn say(&self, message: &impl ToMessage) -> String {
        self.wording.say(message)
    }

    pub(crate) fn push(&mut self, block: Block) {
        self.blocks.push(block);
    }

    /// Adds the `block` that holds the words of `message`.
    pub(crate) fn add(&mut self, block: fn(String) -> Block, message: &impl ToMessage) {
        self.push(block(self.say(message)));
    }

    pub(crate) fn heading(&mut self, message: &impl ToMessage) {
        self.add(|text| Block::Heading { text, tone: None, note: None }, message);
    }
}

/// A line of a [`Block::Source`] or a [`Block::Diff`], as both layouts show it.
pub(crate) struct CodeLine {
    pub(crate) text: String,
    pub(crate) tone: Option<Tone>,
}

impl CodeLine {
    /// The `lines` under their numbers, without the indentation that they share.
    pub(crate) fn of_source(lines: &[(usize, String)], marked: usize) -> Vec<Self> {
        let width = lines.last().map_or(0, |(number, _)| number.to_string().len());
        let written = lines.iter().map(|it| &it.1).filter(|text| !text.is_empty());
        let shared = written.map(|text| text.len() - text.trim_start_matches(' ').len()).min();
        let line = |&(number, ref text): &(usize, String)| {
            let text =
                shortened(text.get(shared.unwrap_or(0)..).unwrap_or_default(), SOURCE_COLUMNS);
            let (mark, tone) = if number == marked { ('>', Some(Tone::Bad)) } else { (' ', None) };
            Self { text: format!("{mark} {number:width$} | {text}").trim_end().to_owned(), tone }
        };
        lines.iter().map(line).collect()
    }

    pub(crate) fn of_diff(diff: &str) -> Vec<Self> {
        let line = |(index, text): (usize, &str)| {
            let tone = match text.chars().next() {
                _ if index < 2 => None,
                Some('-') => Some(Tone::Bad),
                Some('+') => Some(Tone::Good),
                _ => None,
            };
            Self { text: text.replace('\t', "    "), tone }
        };
        diff.lines().enumerate().map(line).collect()
    }
}
