//! A problem's statement, from its own messages or its schema.

mod markup;

use gridtide_format::{FormatRule, Framing, Layout};
use gridtide_kits::Kit;
use gridtide_messages::{Locale, Message, ToMessage, Wording, messages};
use gridtide_problems::Style;
use gridtide_schema::{Schema, Unordered};
use markup::{Block, HTML, LATEX, Text};

use super::{Comparison, Definition, TestSet};
use crate::Subject;
use crate::text::{Quantity, capitalised, mib, seconds};

messages! {
    enum Statement {
        Limits { time: Quantity, memory: Quantity },
        Input,
        Constraints,
        Output,
        SampleInput { number: usize },
        SampleOutput { number: usize },
        Lines,
        Arguments,
        Json,
        AnyOrder { depth: &'static str },
        Places { meaning: Message },
        LineForEachCase,
        Exact,
        Tolerance { tolerance: String },
        AnyRight,
        Answers { answer: String },
    }
}

/// A page that needs no other file. `story` is its author's own opening.
pub(super) fn html(set: &TestSet, story: &str, locale: Locale) -> String {
    let (mut draft, limits) = (Draft::new(set.problem, locale), set.problem.limits());
    draft.paragraph(&Statement::Limits { time: seconds(limits.time), memory: mib(limits.memory) });
    draft.body(set, story);
    for (number, case) in (1..).zip(set.cases.iter().filter(|case| case.is_sample)) {
        draft.heading(&Statement::SampleInput { number });
        draft.blocks.push(Block::Verbatim(case.input.clone()));
        draft.heading(&Statement::SampleOutput { number });
        draft.blocks.push(Block::Verbatim(case.output.clone()));
    }
    let (title, body) = ((HTML.escape)(&set.problem.title()), HTML.write(&draft.blocks));
    format!(include_str!("page.html"), language = locale.code(), title = title, body = body)
}

/// The English source for problemtools, which adds the limits and the samples itself.
pub(super) fn latex(set: &TestSet, story: &str) -> String {
    let (mut draft, title) = (Draft::new(set.problem, Locale::ENGLISH), set.problem.title());
    draft.body(set, story);
    let (name, body) = ((LATEX.escape)(&title), LATEX.write(&draft.blocks));
    format!("%% plainproblemname: {title}\n\\problemname{{{name}}}\n\n{body}")
}

struct Draft {
    wording: Wording,
    blocks: Vec<Block>,
}

impl Draft {
    fn new(problem: Definition, locale: Locale) -> Self {
        let wording = match problem {
            Definition::Format(kit) => kit.wording(locale),
            Definition::Schema(task, _) => task.wording(locale),
        };
        Self { wording, blocks: Vec::new() }
    }

    fn heading(&mut self, message: &Statement) {
        self.blocks.push(Block::Heading(Text::Plain(self.wording.say(message))));
    }

    fn paragraph(&mut self, message: &impl ToMessage) {
        self.blocks.push(Block::Paragraph(Text::WithCode(self.wording.say(message))));
    }

    fn point(&mut self, depth: usize, message: &impl ToMessage) {
        self.blocks
            .push(Block::Point(depth, Text::WithCode(capitalised(&self.wording.say(message)))));
    }

    fn body(&mut self, set: &TestSet, story: &str) {
        let lines: Vec<_> = story.lines().map(str::trim_end).collect();
        let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
        self.blocks.extend(paragraphs.map(|it| Block::Paragraph(Text::Plain(it.join("\n")))));
        match set.problem {
            Definition::Format(kit) => self.format(kit),
            Definition::Schema(task, schema) => self.schema(schema, &task.facts.unchecked),
        }
        self.output(set);
    }

    fn format(&mut self, kit: &Kit) {
        if let Some(problem) = kit.problem {
            self.paragraph(&problem.question_message());
            self.paragraph(&problem.rules_message());
        }
        self.heading(&Statement::Input);
        let has_places = kit.format.layout == Layout::Places;
        for rule in kit.format.in_words() {
            match rule {
                // Such an input writes no symbols.
                FormatRule::Markers { .. } | FormatRule::OtherCells { .. } if has_places => {}
                _ => self.point(0, &rule),
            }
        }
        if has_places && let Some(meaning) = kit.format.markers[0].symbol.meaning() {
            self.point(0, &Statement::Places { meaning });
        }
        kit.promise().iter().for_each(|promise| self.point(0, promise));
    }

    fn schema(&mut self, schema: &Schema, unchecked: &[String]) {
        if schema.is_arguments {
            self.heading(&Statement::Input);
            self.paragraph(&Statement::Arguments);
            self.blocks.push(Block::Verbatim(schema.layout.clone()));
        } else if !schema.is_free_text() {
            self.heading(&Statement::Input);
            self.paragraph(&Statement::Lines);
            schema.layout_in_words().iter().for_each(|(depth, line)| self.point(*depth, line));
        }
        let promises = schema.promises_in_words();
        if promises.len() + unchecked.len() > 0 {
            self.heading(&Statement::Constraints);
        }
        promises.iter().for_each(|promise| self.point(0, promise));
        self.blocks.extend(unchecked.iter().map(|it| Block::Point(0, Text::Plain(it.clone()))));
    }

    fn output(&mut self, set: &TestSet) {
        self.heading(&Statement::Output);
        if let Some(problem) = set.problem.catalogue_entry()
            && problem.format().framing != Framing::Single
            && problem.spelling().style == Style::Number
        {
            self.point(0, &Statement::LineForEachCase);
        }
        for answer in set.problem.facts().iter().flat_map(|facts| &facts.answers) {
            self.point(0, &Statement::Answers { answer: answer.clone() });
        }
        match set.comparison() {
            Comparison::Words => self.point(0, &Statement::Exact),
            Comparison::Decimals { tolerance, .. } => {
                self.point(0, &Statement::Tolerance { tolerance: format!("{tolerance:e}") });
            }
            Comparison::Values { unordered, is_json, .. } => {
                self.point(0, if is_json { &Statement::Json } else { &Statement::Exact });
                if unordered != Unordered::Nothing {
                    self.point(0, &Statement::AnyOrder { depth: unordered.name() });
                }
            }
            Comparison::Route | Comparison::Checker => self.point(0, &Statement::AnyRight),
        }
    }
}
