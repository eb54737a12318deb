//! What is taken to be true of a problem from outside the catalogue, and on what grounds.

use std::io::{Result, Write};

use gridtide_messages::{Message, ToMessage, Wording, messages};
use gridtide_schema::{Certainty, Facts, Promise, Schema, SchemaTask};

use crate::document::{Block, Document};
use crate::text::{Quantity, mib, seconds};
use crate::{View, printable};

messages! {
    enum Assumed {
        FromStatement,
        FromSamples,
        Layout,
        AnyText,
        Rival,
        LayoutInDoubt,
        Promises,
        Guesses,
        NothingRead,
        Contradicted,
        Unchecked,
        Limits { time: Quantity, memory: Quantity },
        Tolerance { tolerance: String },
        Answers { answers: Vec<String> },
        SeveralOutputs,
        Unordered { depth: &'static str },
    }
}

/// A sentence, and the lines of a schema that it introduces.
type Point = (Message, Vec<String>);

#[derive(Default)]
pub struct Assumptions {
    from_statement: Vec<Point>,
    others: Vec<Point>,
}

impl From<Vec<Message>> for Assumptions {
    fn from(messages: Vec<Message>) -> Self {
        Self {
            others: messages.into_iter().map(|it| (it, Vec::new())).collect(),
            ..Self::default()
        }
    }
}

impl Assumptions {
    /// Those of `task`, but for so many of its first promises, which are `from_statement`.
    pub fn of(task: &SchemaTask, from_statement: usize) -> Self {
        let layout = |schema: &Schema| schema.layout.lines().map(str::to_owned).collect();
        if task.schema.is_free_text() {
            return vec![Assumed::AnyText.to_message()].into();
        }
        let (read, others) = task.schema.promises.split_at(from_statement);
        let mut points = Vec::from_iter(listing(Assumed::Layout, layout(&task.schema)));
        points.extend(task.rivals.iter().filter_map(|it| listing(Assumed::Rival, layout(it))));
        points.extend(task.is_layout_doubted.then(|| sentence(Assumed::LayoutInDoubt)));
        points.extend(listing(Assumed::Promises, texts(others, Certainty::Stated)));
        points.extend(listing(Assumed::Guesses, texts(&task.schema.promises, Certainty::Guessed)));
        let from_statement =
            Vec::from_iter(listing(Assumed::Promises, texts(read, Certainty::Stated)));
        Self { from_statement, others: points }
    }

    /// Adds what else a statement gave: the `facts` that are not the `usual` ones, and the bounds
    /// that samples `contradict`.
    pub fn with_statement(mut self, facts: &Facts, usual: &Facts, contradict: Vec<String>) -> Self {
        let points = &mut self.from_statement;
        points.extend(points.is_empty().then(|| sentence(Assumed::NothingRead)));
        let sentences = facts.unchecked.iter().filter(|it| !contradict.contains(it));
        let sentences = sentences.cloned().collect();
        points.extend(listing(Assumed::Contradicted, contradict));
        points.extend(listing(Assumed::Unchecked, sentences));
        let (time, memory) = (seconds(facts.time_limit), mib(facts.memory_limit_mib << 20));
        let has_limits = (facts.time_limit, facts.memory_limit_mib)
            != (usual.time_limit, usual.memory_limit_mib);
        let others = [
            (has_limits, Assumed::Limits { time, memory }),
            (
                facts.tolerance != usual.tolerance,
                Assumed::Tolerance { tolerance: format!("{:e}", facts.tolerance) },
            ),
            (!facts.answers.is_empty(), Assumed::Answers { answers: facts.answers.clone() }),
            (facts.allows_several_outputs, Assumed::SeveralOutputs),
            (
                facts.unordered != usual.unordered,
                Assumed::Unordered { depth: facts.unordered.name() },
            ),
        ];
        points.extend(
            others.into_iter().filter(|(was_read, _)| *was_read).map(|(_, it)| sentence(it)),
        );
        self
    }

    /// Writes them under headings, as for a problem that is known only by its samples.
    pub fn write(&self, out: &mut impl Write, view: View) -> Result<()> {
        self.parts().try_for_each(|(heading, points)| {
            writeln!(out, "{}", view.heading(&heading))?;
            write_points(out, view, points)?;
            writeln!(out)
        })
    }

    /// The same, for a page.
    pub fn document<'a>(&self, wording: &'a Wording) -> Document<'a> {
        let mut out = Document::new(wording);
        for (heading, points) in self.parts() {
            out.heading(&heading);
            for (message, lines) in points {
                out.add(Block::Paragraph, message);
                out.blocks.extend((!lines.is_empty()).then(|| Block::Code(lines.join("\n"))));
            }
        }
        out
    }

    fn parts(&self) -> impl Iterator<Item = (Assumed, &Vec<Point>)> {
        [(Assumed::FromSamples, &self.others), (Assumed::FromStatement, &self.from_statement)]
            .into_iter()
            .filter(|(_, points)| !points.is_empty())
    }

    pub(crate) fn write_plainly(&self, out: &mut impl Write, view: View) -> Result<()> {
        write_points(out, view, &self.others)
    }

    /// An English sentence for each.
    pub(crate) fn sentences(&self) -> Vec<String> {
        let say = |(message, lines): &Point| {
            let lines = lines.iter().map(|line| format!("\n{line}"));
            Wording::english().say(message) + &lines.collect::<String>()
        };
        self.others.iter().chain(&self.from_statement).map(say).collect()
    }
}

fn sentence(assumed: Assumed) -> Point {
    (assumed.to_message(), Vec::new())
}

fn listing(assumed: Assumed, lines: Vec<String>) -> Option<Point> {
    (!lines.is_empty()).then(|| (assumed.to_message(), lines))
}

fn texts(promises: &[Promise], certainty: Certainty) -> Vec<String> {
    promises.iter().filter(|it| it.certainty == certainty).map(|it| it.text.clone()).collect()
}

fn write_points(out: &mut impl Write, view: View, points: &[Point]) -> Result<()> {
    for (message, lines) in points {
        let item = view.window.paragraph(&format!("- {}", view.line(message)));
        writeln!(out, "{}", item.replace('\n', "\n  "))?;
        lines.iter().try_for_each(|line| writeln!(out, "    {}", printable(line)))?;
    }
    Ok(())
}
