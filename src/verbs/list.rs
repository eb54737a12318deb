use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use gridtide::Problem;
use gridtide_problems::format::Layout;
use gridtide_problems::{Exercise, Family};
use serde::Serialize;

use crate::exercise::Source;
use crate::failure::Failure;
use crate::json;
use crate::terminal::{STRONG, paragraph, printable};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridtide list
  gridtide list escape")]
pub struct Arguments {
    /// The problem or problem file to describe [default: a line for each]
    problem: Option<PathBuf>,
    /// Print one JSON object for each problem
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Entry<'a> {
    problem: &'a str,
    aliases: Vec<&'a str>,
    origin: &'a str,
    question: &'a str,
    family: &'a str,
    shapes: Vec<&'a str>,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode, Failure> {
    let mut out = anstream::stdout().lock();
    let chosen = match arguments.problem.as_deref().map(Source::named).transpose()? {
        None => None,
        Some(Source::Catalogue(problem)) => Some(problem),
        Some(Source::Described { name, description }) => {
            describe_file(
                &mut out,
                &description.exercise(&name),
                &description.assumptions(),
                arguments.json,
            )?;
            return Ok(ExitCode::SUCCESS);
        }
    };
    for problem in chosen.map_or_else(|| Problem::all().collect(), |problem| vec![problem]) {
        let entry = Entry {
            problem: problem.name(),
            aliases: problem.aliases().collect(),
            origin: problem.origin(),
            question: problem.question(),
            family: Family::of(problem).name(),
            shapes: Exercise::of(problem).kit.shapes.iter().map(|shape| shape.name).collect(),
        };
        if arguments.json {
            json::write_line(&mut out, &entry)?;
        } else if chosen.is_some() {
            describe(&mut out, problem)?;
        } else {
            let aliases = entry.aliases.join(", ");
            writeln!(out, "{STRONG}{:14}{STRONG:#}{aliases:12}{}", entry.problem, entry.question)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn describe(out: &mut impl Write, problem: &'static Problem) -> io::Result<()> {
    let exercise = Exercise::of(problem);
    let format = &exercise.format;
    writeln!(out, "{STRONG}{}{STRONG:#} ({})", problem.name(), problem.origin())?;
    writeln!(out, "{}\n\n{}\n", problem.question(), problem.rules())?;

    writeln!(
        out,
        "{}",
        paragraph(&format!("{STRONG}Input:{STRONG:#} {}", format.layout_in_words()))
    )?;
    if format.layout != Layout::Places {
        for symbol in &format.terrain {
            writeln!(out, "{:>3}  {}", symbol.text, symbol.meaning)?;
        }
        for marker in &format.markers {
            writeln!(
                out,
                "{:>3}  {} ({})",
                marker.symbol.text,
                marker.symbol.meaning,
                marker.how_many()
            )?;
        }
    }

    let (seconds, mib) = (problem.time_limit().as_secs(), problem.memory_limit() >> 20);
    writeln!(
        out,
        "\n{STRONG}The judge's limits:{STRONG:#} {} cells, {seconds} s, {mib} MiB",
        format.sizes_in_words()
    )?;
    for limit in format.further_limits().iter().map(String::as_str).chain(exercise.promise()) {
        writeln!(out, "  {limit}")?;
    }

    let mut mistakes: Vec<_> = exercise.kit.mistakes.iter().map(|mistake| mistake.name).collect();
    mistakes.sort_unstable();
    mistakes.dedup();
    writeln!(
        out,
        "\n{STRONG}Known mistakes{STRONG:#} for `gridtide test`:\n{}",
        paragraph(&mistakes.join(", "))
    )?;

    describe_shapes(out, &exercise)
}

fn describe_file(
    out: &mut impl Write,
    exercise: &Exercise,
    format: &[String],
    as_json: bool,
) -> io::Result<()> {
    if as_json {
        let shapes: Vec<_> = exercise.kit.shapes.iter().map(|shape| shape.name).collect();
        return json::write_line(
            out,
            &serde_json::json!({"problem": exercise.name, "assumed": format, "shapes": shapes}),
        );
    }
    writeln!(out, "{STRONG}{}{STRONG:#}", printable(&exercise.name))?;
    format.iter().try_for_each(|line| writeln!(out, "  {line}"))?;
    describe_shapes(out, exercise)
}

fn describe_shapes(out: &mut impl Write, exercise: &Exercise) -> io::Result<()> {
    writeln!(out, "\n{STRONG}Shapes{STRONG:#} for `gridtide gen`:")?;
    exercise
        .kit
        .shapes
        .iter()
        .try_for_each(|shape| writeln!(out, "  {:14}{}", shape.name, exercise.retell(shape.about)))
}
