use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::process::ExitCode;

use gridtide::{Edge, MAX_CELLS, Outcome, Problem, Progress, Puzzle, ReadError, Settings};
use gridtide_problems::{Answer, Spelling, Style};
use serde::Serialize;

use crate::failure::{Failure, Message};
use crate::input::Input;
use crate::json;
use crate::map::MapFlags;
use crate::rules::Rules;
use crate::terminal::with_status;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridtide solve escape forest.txt
  gridtide solve 3197 < lake.txt
  gridtide solve thaw --strict test-07.in
  gridtide solve flip --stamp 010/111/010 --edge clipped board.png target.png
  gridtide solve escape floor.png --start 20,31 --goal 2,7 --source 40,55 --longest-wait")]
pub struct Arguments {
    /// A name from `gridtide list`, or the judge's number
    problem: String,
    /// The judge's text, or a map or an image; two images for flip [default: standard input]
    #[arg(value_name = "FILE", num_args = 0..=2)]
    files: Vec<PathBuf>,
    /// Print one JSON object for each case
    #[arg(long)]
    json: bool,
    /// Accept only the judge's exact format and limits
    #[arg(long)]
    strict: bool,
    /// Use at most this many threads on a large grid [default: one for each core, up to 8]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    map: MapFlags,
}

#[derive(Serialize)]
struct Line<'a> {
    problem: &'a str,
    answer: Option<u64>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    forever: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    proven: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    output: Option<&'a str>,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode, Failure> {
    let problem = &*arguments.rules.problem(&arguments.problem)?;
    let inputs = Input::open_all(&arguments.files, problem.name())?;
    let (input, spelling) = (&inputs[0], Spelling::of(problem));
    let threads = arguments.threads.unwrap_or_else(|| useful_threads(input));
    if arguments.strict && input.kind.is_some() {
        return Err(Message::new("--strict is for a judge's text, not for a map")
            .help("leave it out")
            .into());
    }
    let mut map = arguments.map.puzzle(problem, &inputs, MAX_CELLS)?;
    let mut reader = map.is_none().then(|| input.reader(problem, threads).strict(arguments.strict));
    let is_quick = map.is_none() && (input.is_small() || input.is_typed());

    for index in 0.. {
        let progress = Progress::default();
        let settings = Settings::default().threads(threads).report_to(&progress);
        let mut solve_next = || {
            let puzzle = map.take().map(Ok).or_else(|| reader.as_mut()?.next())?;
            Some(puzzle.and_then(|puzzle| {
                Ok::<_, ReadError>((spelling.solve(&puzzle, &settings)?, puzzle))
            }))
        };
        let describe = || match progress.at_least() {
            0 => format!("Read {}", input.progress()),
            bound => format!("Solving: the answer is at least {bound}"),
        };
        let solved = if is_quick { solve_next() } else { with_status(describe, solve_next) };
        if let Some(reader) = reader.as_ref().filter(|_| index == 0) {
            input.warn_of_titles(reader.skipped_titles());
        }
        let Some(solved) = solved else { break };
        let (answer, puzzle) = solved.map_err(|error| Failure::reading(&input.name, &error))?;
        print(problem, &puzzle, &answer, index, arguments.json)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn print(
    problem: &Problem,
    puzzle: &Puzzle,
    answer: &Answer,
    index: usize,
    as_json: bool,
) -> io::Result<()> {
    let (spelling, outcome) = (Spelling::of(problem), answer.outcome);
    let output = spelling.in_full(answer, puzzle.size(), index);
    if let Outcome::AtMost(presses) = outcome {
        Message::new(format!(
            "{presses} is the best that was found, and it is not proven to be the fewest"
        ))
        .help("this board has too many solutions to try them all")
        .warn();
    }
    if !as_json {
        return writeln!(io::stdout(), "{output}");
    }
    let is_searched = matches!(puzzle, Puzzle::Flip(board) if board.edge() == Edge::Clipped);
    let line = Line {
        problem: problem.name(),
        answer: outcome.answer(),
        forever: outcome == Outcome::Forever,
        proven: is_searched.then_some(!matches!(outcome, Outcome::AtMost(_))),
        output: matches!(spelling.style, Style::Route | Style::Presses).then_some(&output),
    };
    json::write_line(&mut io::stdout().lock(), &line)
}

/// Merely counting the cores takes longer than solving a small grid.
fn useful_threads(input: &Input) -> NonZeroUsize {
    /// Every parallel step is bound by memory, which a few cores saturate.
    const MOST: NonZeroUsize = NonZeroUsize::new(8).unwrap();
    let cores = (!input.is_small()).then(std::thread::available_parallelism).and_then(Result::ok);
    cores.map_or(NonZeroUsize::MIN, |cores| cores.min(MOST))
}
