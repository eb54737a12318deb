use std::io::{self, Write};
use std::process::ExitCode;

use gridtide::Problem;
use gridtide_problems::format::Format;
use gridtide_problems::kit::Kit;
use serde::Serialize;

use crate::failure::Failure;
use crate::json;
use crate::terminal::STRONG;

/// Show the catalogue, or one problem's rules, format, limits and shapes
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridtide list
  gridtide list escape")]
pub struct Arguments {
    /// The problem to describe [default: a line for each]
    problem: Option<String>,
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
    shapes: Vec<&'a str>,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode, Failure> {
    let chosen = arguments.problem.as_deref().map(Problem::named).transpose()?;
    let mut out = anstream::stdout().lock();
    for problem in chosen.map_or_else(|| Problem::all().collect(), |problem| vec![problem]) {
        let entry = Entry {
            problem: problem.name(),
            aliases: problem.aliases().collect(),
            origin: problem.origin(),
            question: problem.question(),
            shapes: Kit::of(problem).shapes.iter().map(|shape| shape.name).collect(),
        };
        if arguments.json {
            json::write_line(&mut out, &entry)?;
        } else if chosen.is_some() {
            describe(&mut out, problem)?;
        } else {
            let aliases = entry.aliases.join(", ");
            writeln!(out, "{STRONG}{:8}{STRONG:#}{aliases:6}{}", entry.problem, entry.question)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn describe(out: &mut impl Write, problem: &Problem) -> io::Result<()> {
    let format = Format::of(problem);
    writeln!(out, "{STRONG}{}{STRONG:#} ({})", problem.name(), problem.origin())?;
    writeln!(out, "{}\n\n{}\n", problem.question(), problem.rules())?;

    let grids = match format.grids {
        1 => "a grid".to_owned(),
        grids => format!("{grids} grids"),
    };
    writeln!(
        out,
        "{STRONG}Input:{STRONG:#} a line `ROWS COLUMNS`, then {grids} of that size, a character to a cell"
    )?;
    for symbol in format.terrain {
        writeln!(out, "  {}  {}", char::from(symbol.letter), symbol.meaning)?;
    }
    for marker in format.markers {
        let symbol = marker.symbol;
        writeln!(
            out,
            "  {}  {} (exactly {})",
            char::from(symbol.letter),
            symbol.meaning,
            marker.count
        )?;
    }

    let (seconds, mib) = (problem.time_limit().as_secs(), problem.memory_limit() >> 20);
    let side = format.longest_side;
    writeln!(
        out,
        "\n{STRONG}The judge's limits:{STRONG:#} {side}×{side} cells, {seconds} s, {mib} MiB"
    )?;

    writeln!(out, "\n{STRONG}Shapes{STRONG:#} for `gridtide gen`:")?;
    Kit::of(problem)
        .shapes
        .iter()
        .try_for_each(|shape| writeln!(out, "  {:14}{}", shape.name, shape.about))
}
