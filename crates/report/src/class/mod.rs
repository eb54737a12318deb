//! The results of many programs, with those that fail alike together.

mod page;
mod sheet;
mod table;

use std::time::Duration;

use gridtide_hunt::{Conclusion, Finding, Ground, Location, Report, Verdict};
use gridtide_messages::{Message, Wording, messages, shortened};
pub use page::write_section;

use crate::Subject;
use crate::document::{Block, Document, Tone};
use crate::test::{describe, is_in_doubt};

/// The verdict of a file that could not be tested.
pub(crate) const NOT_TESTED: &str = "not-tested";
/// A row keeps a text of up to so many characters. A cell in Excel holds 32,767.
const LONGEST_KEPT: usize = 2000;
/// A group's example is shown if its input has no more lines than this.
const MOST_EXAMPLE_LINES: usize = 12;

messages! {
    enum ClassNote {
        Title,
        TitleFor { name: String },
        Totals { accepted: usize, failed: usize, untested: usize },
        Unfinished { left: usize },
        Unnamed { number: usize },
        Group { programs: usize, name: String },
        SameAnswer,
        InDoubt,
        OnlySuspect,
        NotTested,
    }

    enum Column {
        Source, Verdict, Mistake, Size, Time, Seconds, Input, Expected, Got, Remark, Line,
    }
}

/// What is kept of one program's test. It is small whatever the program did.
#[derive(Default)]
pub struct Row {
    source: String,
    verdict: Option<Verdict>,
    mistake: Option<&'static str>,
    /// Which kind of wrong answer it gives, if no mistake is named.
    kind: Option<usize>,
    is_in_doubt: bool,
    dimensions: String,
    time: Option<Duration>,
    /// The input, the right output and the program's.
    example: [String; 3],
    /// What its mistake is, or why it was not tested.
    remark: String,
    /// The likeliest line of its fault, and whether that is only a suspect.
    line: Option<(usize, bool)>,
}

impl Row {
    pub fn new<T: Subject>(
        source: &str,
        task: &T,
        report: &Report<T::Input>,
        kind: Option<usize>,
        wording: &Wording,
    ) -> Self {
        let named = report.conclusion.mistake();
        let advice = named.map(|it| describe(it, report.program.limits, wording).swap_remove(0));
        let row = Self {
            source: source.to_owned(),
            verdict: Some(report.conclusion.verdict()),
            mistake: named.and_then(Finding::mistake),
            kind,
            remark: advice.unwrap_or_default(),
            ..Self::default()
        };
        match &report.conclusion {
            Conclusion::Accepted { .. } => Self { time: Some(report.tally.slowest), ..row },
            Conclusion::CompileError(error) => Self { remark: kept(&error.text(wording)), ..row },
            Conclusion::Failed(found) => {
                let trial = &found.trial;
                Self {
                    is_in_doubt: is_in_doubt(task, found),
                    dimensions: task.dimensions(&trial.input),
                    time: Some(trial.run.time),
                    example: [&task.print(&trial.input), &trial.expected, &trial.run.output]
                        .map(|text| kept(text)),
                    ..row
                }
            }
        }
    }

    pub fn with_line<I>(self, location: Option<&Location<I>>) -> Self {
        let line = location.and_then(|Location { lines, fix, .. }| {
            lines.first().map(|it| (it.line, fix.is_none() && matches!(it.ground, Ground::Edit(_))))
        });
        Self { line, ..self }
    }

    pub fn untested(source: &str, cause: &Message, wording: &Wording) -> Self {
        Self { source: source.to_owned(), remark: kept(&wording.say(cause)), ..Self::default() }
    }

    pub fn has_failed(&self) -> bool {
        self.verdict.is_some_and(|verdict| verdict != Verdict::Accepted)
    }

    fn verdict_name(&self) -> &'static str {
        self.verdict.map_or(NOT_TESTED, Verdict::name)
    }

    fn tone(&self) -> Tone {
        match self.verdict {
            Some(Verdict::Accepted) => Tone::Good,
            Some(_) if !self.is_in_doubt => Tone::Bad,
            _ => Tone::Notice,
        }
    }

    /// A mistake may end one program in a crash and another in a wrong answer.
    fn is_like(&self, other: &Self) -> bool {
        (self.mistake, self.kind) == (other.mistake, other.kind)
            && (self.mistake.is_some() || self.verdict == other.verdict)
    }
}

fn kept(text: &str) -> String {
    shortened(text.trim_end(), LONGEST_KEPT)
}

pub struct Class<'a> {
    pub rows: &'a [Row],
    /// How many more programs there were when the run was stopped.
    pub unfinished: usize,
    /// Whether lines were looked for, so that they have a column.
    pub has_lines: bool,
    pub wording: &'a Wording,
}

/// Rows that are alike, each with its index, and what they have in common for a name.
struct Group<'a> {
    rows: Vec<(usize, &'a Row)>,
    mistake: String,
}

impl Group<'_> {
    fn first(&self) -> &Row {
        self.rows[0].1
    }
}

impl Class<'_> {
    /// The failures come first, the commonest at the top.
    fn groups(&self) -> Vec<Group<'_>> {
        let mut groups: Vec<Group> = Vec::new();
        for (index, row) in self.rows.iter().enumerate() {
            let mistake = row.mistake.unwrap_or_default().to_owned();
            match groups.iter_mut().find(|group| group.first().is_like(row)) {
                Some(group) => group.rows.push((index, row)),
                None => groups.push(Group { rows: vec![(index, row)], mistake }),
            }
        }
        groups.sort_by_key(|it| {
            (!it.first().has_failed(), it.first().verdict.is_none(), usize::MAX - it.rows.len())
        });
        let unnamed = groups.iter_mut().filter(|it| it.first().kind.is_some() && it.rows.len() > 1);
        for (number, group) in (1..).zip(unnamed) {
            group.mistake = self.wording.say(&ClassNote::Unnamed { number });
        }
        groups
    }

    /// What follows the table: each mistake once, and the files that were not tested.
    fn notes(&self) -> Document<'_> {
        let mut notes = Document::new(self.wording);
        if self.rows.iter().any(|row| row.is_in_doubt) {
            notes.push(Block::Gap);
            notes.add(Block::Paragraph, &ClassNote::InDoubt);
        }
        if self.has_lines && self.rows.iter().any(|row| matches!(row.line, Some((_, true)))) {
            notes.push(Block::Gap);
            notes.add(Block::Paragraph, &ClassNote::OnlySuspect);
        }
        for group in self.groups().iter().filter(|group| !group.mistake.is_empty()) {
            let (programs, name) = (group.rows.len(), group.mistake.clone());
            notes.heading(&ClassNote::Group { programs, name });
            match group.first() {
                Row { mistake: Some(_), remark, .. } => {
                    notes.push(Block::Paragraph(remark.clone()))
                }
                Row { example, .. } => add_example(&mut notes, example),
            }
        }
        let untested: Vec<_> = self.rows.iter().filter(|row| row.verdict.is_none()).collect();
        if !untested.is_empty() {
            notes.heading(&ClassNote::NotTested);
        }
        for Row { source, remark, .. } in untested {
            notes.push(Block::Line(format!("{source}: {remark}")));
        }
        notes
    }

    fn totals(&self) -> Vec<String> {
        let count = |is_counted: fn(&&Row) -> bool| self.rows.iter().filter(is_counted).count();
        let (failed, untested) = (count(|it| it.has_failed()), count(|it| it.verdict.is_none()));
        let totals =
            ClassNote::Totals { accepted: self.rows.len() - failed - untested, failed, untested };
        let left = (self.unfinished > 0).then_some(ClassNote::Unfinished { left: self.unfinished });
        [totals].into_iter().chain(left).map(|note| self.wording.say(&note)).collect()
    }
}

fn add_example(notes: &mut Document, [input, expected, got]: &[String; 3]) {
    notes.add(Block::Paragraph, &ClassNote::SameAnswer);
    if input.lines().count() <= MOST_EXAMPLE_LINES {
        notes.push(Block::Excerpt(input.clone()));
        notes.push(Block::Gap);
        notes.outputs(expected, got);
    }
}
