//! A document, laid out for a terminal.

use std::io::{Result, Write};

use anstyle::Style;
use gridtide_messages::{Wording, messages, shortened};
use gridtide_render::terminal::{self, Window, overview, side_by_side};
use unicode_width::UnicodeWidthStr;

use crate::document::{Block, Cell, CodeLine, Document, Panel, Tone};
use crate::printable;
use crate::text::{BAD, BOLD, FAINT, GOOD, NOTICE};

/// An input or an output with more lines than this is cut.
const MOST_LINES: usize = 24;
const LABEL_COLUMNS: usize = 10;
const OUTPUT_COLUMNS: usize = 200;

messages! {
    enum Cut { MoreLines { lines: usize } }
}

impl Tone {
    pub(crate) fn style(self) -> Style {
        match self {
            Self::Good => GOOD,
            Self::Notice => NOTICE,
            Self::Bad => BAD,
        }
    }
}

impl Document<'_> {
    pub fn write(&self, out: &mut impl Write, window: Window) -> Result<()> {
        let lines = self.blocks.iter().flat_map(|block| self.lines(block, window));
        lines.into_iter().try_for_each(|line| writeln!(out, "{line}"))
    }

    fn lines(&self, block: &Block, window: Window) -> Vec<String> {
        let excerpt = |text, columns| Excerpt::of(text, columns, MOST_LINES, self.wording);
        match block {
            Block::Verdict { tone, name, text } => {
                vec![format!("{}: {}.", styled(tone.style(), name), printable(text))]
            }
            Block::Heading { text, tone, note } => {
                let heading = styled(tone.map_or(BOLD, Tone::style), text);
                let note = note.as_ref().map(|note| format!(" {}", printable(note)));
                vec![format!("\n{heading}{}", note.unwrap_or_default())]
            }
            Block::Gap => vec![String::new()],
            Block::Paragraph(text) => vec![window.paragraph(&printable(text))],
            Block::Line(text) => vec![printable(text)],
            Block::Aside(text) => vec![styled(FAINT, text)],
            Block::Question { text, remedy } => {
                let question = window.paragraph(&format!("- {}", printable(text)));
                vec![question.replace('\n', "\n  "), format!("  {}", printable(remedy))]
            }
            Block::Input { text, columns, hint } => {
                let excerpt = excerpt(text, *columns);
                let hint = hint.iter().filter(|_| excerpt.is_cut).map(|it| styled(FAINT, it));
                excerpt.styled().chain(hint).collect()
            }
            Block::Output { label, text, nothing } => {
                let padding = " ".repeat(LABEL_COLUMNS.saturating_sub(label.width()));
                let (label, lines) = (styled(BOLD, label), excerpt(text, OUTPUT_COLUMNS));
                match &Vec::from_iter(lines.styled())[..] {
                    [] => vec![label + &padding + &styled(FAINT, nothing)],
                    [line] => vec![label + &padding + line],
                    lines => [&[label], lines].concat(),
                }
            }
            Block::Excerpt(text) => excerpt(text, OUTPUT_COLUMNS).styled().collect(),
            Block::Code(text) => text.lines().map(printable).collect(),
            Block::Command { heading, line } => {
                vec![format!("\n{}", styled(BOLD, heading)), printable(line)]
            }
            Block::Source { lines, marked } => code(CodeLine::of_source(lines, *marked)),
            Block::Diff(diff) => code(CodeLine::of_diff(diff)),
            Block::Grids(panels) => grids(panels, window),
            Block::Illustration(_) => Vec::new(),
            Block::Replay(scene) => {
                let story = format!("{} {}", scene.headline, scene.reasons.join(" "));
                [vec![window.paragraph(&story) + "\n"], overview(scene, window)].concat()
            }
        }
    }
}

fn styled(style: Style, text: &str) -> String {
    format!("{style}{}{style:#}", printable(text))
}

fn code(lines: Vec<CodeLine>) -> Vec<String> {
    lines.iter().map(|it| styled(it.tone.map_or(Style::new(), Tone::style), &it.text)).collect()
}

fn grids(panels: &[Panel], window: Window) -> Vec<String> {
    let cells = panels.iter().flat_map(|panel| panel.rows.iter().flatten());
    let width = cells.map(|cell| cell.text.width()).max().unwrap_or(1);
    let cell = |Cell { text, is_wrong }: &Cell| {
        styled(if *is_wrong { BAD } else { Style::new() }, &format!("{text:>width$}"))
    };
    let drawn = |Panel { heading, rows }: &Panel| terminal::Panel {
        heading: printable(heading),
        lines: rows.iter().map(|row| Vec::from_iter(row.iter().map(cell)).join(" ")).collect(),
        width: ((width + 1) * rows.first().map_or(0, Vec::len)).saturating_sub(1),
    };
    match &Vec::from_iter(panels.iter().map(drawn))[..] {
        [only] if only.heading.is_empty() => only.lines.clone(),
        panels => vec![side_by_side(panels, window.width).join("\n").trim_end().to_owned()],
    }
}

/// The first and the last lines of a text, each with nothing in it that a terminal would obey.
pub(crate) struct Excerpt {
    pub(crate) lines: Vec<String>,
    /// The index of the line that stands for those that are left out.
    gap: Option<usize>,
    pub(crate) is_cut: bool,
}

impl Excerpt {
    pub(crate) fn of(text: &str, columns: usize, most_lines: usize, wording: &Wording) -> Self {
        let (all, mut excerpt): (Vec<_>, _) =
            (text.lines().collect(), Self { lines: Vec::new(), gap: None, is_cut: false });
        let gap =
            if all.len() > most_lines { most_lines / 3..all.len() - most_lines / 6 } else { 0..0 };
        for (index, line) in all.iter().enumerate() {
            if !gap.contains(&index) {
                excerpt.is_cut |= line.chars().count() > columns;
                excerpt.lines.push(printable(&shortened(line, columns)));
            } else if index == gap.start {
                (excerpt.gap, excerpt.is_cut) = (Some(index), true);
                excerpt
                    .lines
                    .push(format!("… {} …", wording.say(&Cut::MoreLines { lines: gap.len() })));
            }
        }
        excerpt
    }

    fn styled(&self) -> impl Iterator<Item = String> {
        let style = |index| if Some(index) == self.gap { FAINT } else { Style::new() };
        self.lines.iter().enumerate().map(move |(index, line)| styled(style(index), line))
    }
}
