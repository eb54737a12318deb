use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use gridtide::{Problem, Progress, Settings};
use serde::Serialize;

use crate::failure::Failure;
use crate::input::Input;
use crate::json;
use crate::terminal::with_status;

/// Print exactly what the judge expects
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridtide solve escape forest.txt
  gridtide solve 3197 < lake.txt
  gridtide solve flip --json matrices.txt
  gridtide solve thaw --strict test-07.in")]
pub struct Arguments {
    /// thaw, escape or flip, or the judge's number
    problem: String,
    /// One case, or several that each have a header [default: standard input]
    file: Option<PathBuf>,
    /// Print one JSON object for each case
    #[arg(long)]
    json: bool,
    /// Accept only the judge's exact format and limits
    #[arg(long)]
    strict: bool,
    /// Use at most this many threads on a large grid [default: one for each core, up to 8]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

#[derive(Serialize)]
struct Answer<'a> {
    problem: &'a str,
    answer: Option<u64>,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode, Failure> {
    let problem = Problem::named(&arguments.problem)?;
    let input = Input::open(arguments.file.as_deref(), problem)?;
    let threads = arguments.threads.unwrap_or_else(|| useful_threads(&input));
    let mut reader = input.reader(problem, threads).strict(arguments.strict);
    let is_quick = input.is_small() || input.is_typed();
    let mut out = io::stdout().lock();

    for index in 0.. {
        let progress = Progress::default();
        let settings = Settings::default().threads(threads).report_to(&progress);
        let mut solve_next =
            || Some(reader.next()?.and_then(|puzzle| Ok(puzzle.solve_with(&settings)?)));
        let describe = || match progress.at_least() {
            0 => format!("Read {}", input.progress()),
            bound => format!("Solving: the answer is at least {bound}"),
        };
        let outcome = if is_quick { solve_next() } else { with_status(describe, solve_next) };
        if index == 0 {
            input.warn_of_titles(reader.skipped_titles());
        }
        let Some(outcome) = outcome else { break };
        let outcome = outcome.map_err(|error| Failure::reading(&input.name, &error))?;
        if arguments.json {
            json::write_line(
                &mut out,
                &Answer { problem: problem.name(), answer: outcome.answer() },
            )?;
        } else {
            writeln!(out, "{}", problem.spell(outcome))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// Merely counting the cores takes longer than solving a small grid.
fn useful_threads(input: &Input) -> NonZeroUsize {
    /// Every parallel step is bound by memory, which a few cores saturate.
    const MOST: NonZeroUsize = NonZeroUsize::new(8).unwrap();
    let cores = (!input.is_small()).then(std::thread::available_parallelism).and_then(Result::ok);
    cores.map_or(NonZeroUsize::MIN, |cores| cores.min(MOST))
}
