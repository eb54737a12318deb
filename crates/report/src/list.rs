//! The catalogue, and the description of one problem.

use std::collections::BTreeSet;
use std::io::{Result, Write};

use gridtide_format::{Layout, Sizes, Symbol};
use gridtide_kits::{Kit, Shape};
use gridtide_messages::{Locale, messages};
use gridtide_problems::Problem;
use serde::Serialize;

use crate::text::{BOLD, Quantity, mib, seconds};
use crate::{Assumptions, Subject, View, printable};

messages! {
    enum Listing {
        Input,
        Limits,
        LimitValues { sizes: Sizes, time: Quantity, memory: Quantity },
        Allowances { judge: &'static str, source: &'static str },
        Mistakes,
        Shapes,
    }
}

/// What `list --json` prints for a problem of the catalogue.
#[derive(Serialize)]
pub struct Entry<'a> {
    problem: &'a str,
    aliases: Vec<&'a str>,
    origin: &'a str,
    question: &'a str,
    family: &'a str,
    shapes: Vec<&'a str>,
    extremes: Vec<&'a str>,
}

impl Entry<'_> {
    pub fn of(problem: &'static Problem) -> Self {
        let kit = Kit::of(problem);
        Self {
            problem: problem.name(),
            aliases: problem.aliases().collect(),
            origin: problem.origin(),
            question: problem.question(),
            family: problem.family().name(),
            shapes: Shape::names(kit.shapes),
            extremes: Shape::names(kit.extremes),
        }
    }
}

/// What `list --json` prints for a problem from outside the catalogue.
pub fn custom_entry(task: &impl Subject, assumed: &Assumptions) -> impl Serialize {
    let shapes = Shape::names(task.shapes());
    serde_json::json!({"problem": task.name(), "assumed": assumed.sentences(), "shapes": shapes})
}

/// Writes a line for each problem of the catalogue.
pub fn write_catalogue(out: &mut impl Write, locale: Locale) -> Result<()> {
    for problem in Problem::all() {
        let aliases = problem.aliases().collect::<Vec<_>>().join(", ");
        let question = problem.wording(locale).say(&problem.question_message());
        writeln!(out, "{BOLD}{:14}{BOLD:#}{aliases:12}{question}", problem.name())?;
    }
    Ok(())
}

/// Writes the rules, the format, the limits, the known mistakes and the shapes of `problem`.
pub fn write_problem(out: &mut impl Write, view: View, problem: &'static Problem) -> Result<()> {
    let (kit, format) = (Kit::of(problem), problem.format());
    writeln!(out, "{BOLD}{}{BOLD:#} ({})", problem.name(), problem.origin())?;
    writeln!(out, "{}\n", view.line(&problem.question_message()))?;
    writeln!(out, "{}\n", view.wording.say(&problem.rules_message()))?;

    let input =
        format!("{} {}", view.heading(&Listing::Input), view.line(&format.layout_in_words()));
    writeln!(out, "{}", view.window.paragraph(&input))?;
    if format.layout != Layout::Places {
        let legend = |symbol: &Symbol| {
            let meaning = symbol.meaning().map(|meaning| view.line(&meaning));
            format!("{:>3}  {}", symbol.text, meaning.unwrap_or_default())
        };
        format.terrain.iter().try_for_each(|symbol| writeln!(out, "{}", legend(symbol)))?;
        for marker in &format.markers {
            writeln!(out, "{} ({})", legend(&marker.symbol), view.line(&marker.how_many()))?;
        }
    }

    let (time, memory) = (seconds(kit.time_limit), mib(kit.memory_limit));
    let limits = Listing::LimitValues { sizes: format.sizes_in_words(), time, memory };
    writeln!(out, "\n{} {}", view.heading(&Listing::Limits), view.line(&limits))?;
    format.further_limits().iter().try_for_each(|it| writeln!(out, "  {}", view.line(it)))?;
    kit.promise().iter().try_for_each(|promise| writeln!(out, "  {}", view.line(promise)))?;
    let allowances = Listing::Allowances { judge: kit.judge.name, source: kit.judge.source };
    writeln!(out, "  {}", view.line(&allowances))?;

    let mistakes: BTreeSet<_> = kit.mistakes.iter().map(|mistake| mistake.name).collect();
    let mistakes = view.window.paragraph(&Vec::from_iter(mistakes).join(", "));
    writeln!(out, "\n{}\n{mistakes}", view.heading(&Listing::Mistakes))?;
    write_shapes(out, view, &kit)
}

/// Writes what is assumed of a problem from outside the catalogue, and its shapes.
pub fn write_custom(
    out: &mut impl Write,
    view: View,
    task: &impl Subject,
    assumed: &Assumptions,
) -> Result<()> {
    writeln!(out, "{BOLD}{}{BOLD:#}", printable(task.name()))?;
    assumed.write_plainly(out, view)?;
    write_shapes(out, view, task)
}

fn write_shapes(out: &mut impl Write, view: View, task: &impl Subject) -> Result<()> {
    writeln!(out, "\n{}", view.heading(&Listing::Shapes))?;
    for shape in task.shapes() {
        writeln!(out, "  {:14}{}", shape.name, view.line(shape))?;
    }
    Ok(())
}
