//! `gridtide solve`

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use gridtide::{MAX_CELLS, Outcome, Problem, Progress, Puzzle, Reader, Settings};
use gridtide_messages::{ToMessage, messages};
use gridtide_problems::Answer;
use gridtide_report::answer::Solved;
use gridtide_report::json;

use crate::failure::{Failure, warn};
use crate::files::input::{InputFile, warn_of_titles};
use crate::flags::map::MapFlags;
use crate::flags::rules::RuleFlags;
use crate::system::stdout::Lines;
use crate::system::terminal::with_status;

messages! {
    enum SolveNote { StrictMap, AtLeast { bound: u64 }, NotProven { presses: u64 } }
}

#[derive(clap::Args)]
pub struct Arguments {
    problem: String,
    #[arg(value_name = "FILE", num_args = 0..=2)]
    files: Vec<PathBuf>,
    #[arg(long)]
    json: bool,
    #[arg(long)]
    strict: bool,
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    map: MapFlags,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let problem = &*arguments.rules.problem(&arguments.problem)?;
    let inputs = InputFile::open_all(&arguments.files, problem.name())?;
    let input = &inputs[0];
    let threads = arguments.threads.unwrap_or_else(|| useful_threads(input));
    if arguments.strict && arguments.map.is_map(input) {
        return Err(Failure::of(SolveNote::StrictMap));
    }
    let map = arguments.map.puzzle(problem, &inputs, MAX_CELLS)?;
    let is_quick = map.is_none() && (input.is_small() || input.is_typed());
    let (mut out, progress) = (&Lines::new(), &Progress::default());
    let reader = map.is_none().then(|| {
        let flushing = || Reader::new(problem, out.flushed_by(input));
        if input.is_file() { input.reader(problem, threads) } else { flushing() }
    });
    let reader = reader.map(|reader| reader.strict(arguments.strict));
    let settings = Settings::default().threads(threads).report_to(progress);
    let mut cases = Cases { problem, input, map, reader, settings, progress, count: 0 };
    let print = |case: Case| case.print(problem, out, arguments.json);
    let status = || match progress.at_least() {
        0 => input.progress().to_message(),
        bound => SolveNote::AtLeast { bound }.to_message(),
    };

    loop {
        let is_first = cases.count == 0;
        let mut solve = || if is_first { cases.next() } else { cases.next_slow(print) };
        let case = if is_quick { solve() } else { with_status(status, solve) };
        if let Some(reader) = cases.reader.as_ref().filter(|_| is_first) {
            warn_of_titles(&input.name, reader.skipped_titles());
        }
        let Some(case) = case? else { return Ok(out.flush()?) };
        print(case)?;
        out.flush()?;
    }
}

/// The cases of an input, which is a `map` or else has a `reader`.
struct Cases<'a> {
    problem: &'a Problem,
    input: &'a InputFile,
    map: Option<Puzzle>,
    reader: Option<Reader<'a>>,
    settings: Settings,
    progress: &'a Progress,
    count: usize,
}

struct Case {
    index: usize,
    puzzle: Puzzle,
    answer: Answer,
}

impl Cases<'_> {
    fn next(&mut self) -> Result<Option<Case>, Failure> {
        self.progress.reset();
        let (index, name) = (self.count, &self.input.name);
        let read = self.reader.as_mut().map_or_else(|| self.map.take().map(Ok), Iterator::next);
        let Some(read) = read else { return Ok(None) };
        let puzzle = read.map_err(|error| Failure::reading(name, error))?;
        let answer = self.problem.spelling().solve(&puzzle, &self.settings);
        self.count += 1;
        Ok(Some(Case { index, puzzle, answer: answer.map_err(|it| Failure::reading(name, it))? }))
    }

    /// Prints small cases for a moment, which is too short for a status line to appear. The case
    /// after those is returned, to be printed once any such line is gone.
    fn next_slow(
        &mut self,
        print: impl Fn(Case) -> io::Result<()>,
    ) -> Result<Option<Case>, Failure> {
        let end = Instant::now() + Duration::from_millis(50);
        loop {
            match self.next()? {
                Some(case) if case.puzzle.size().area() < 1 << 16 && Instant::now() < end => {
                    print(case)?
                }
                slow => return Ok(slow),
            }
        }
    }
}

impl Case {
    fn print(self, problem: &Problem, mut out: &Lines, as_json: bool) -> io::Result<()> {
        let Self { index, puzzle, answer } = &self;
        if let Outcome::AtMost(presses) = answer.outcome {
            out.flush()?;
            warn(SolveNote::NotProven { presses });
        }
        if as_json {
            let output = problem.spelling().in_full(answer, *index);
            json::write_line(&mut out, &Solved::new(problem, puzzle, answer, &output))?;
        } else {
            problem.spelling().write(&mut out, answer, *index)?;
            writeln!(out)?;
        }
        out.show()
    }
}

/// Merely counting the cores takes longer than solving a small grid.
fn useful_threads(input: &InputFile) -> NonZeroUsize {
    /// Every parallel step is bound by memory, which a few cores saturate.
    const MOST: NonZeroUsize = NonZeroUsize::new(8).unwrap();
    let cores = (!input.is_small()).then(std::thread::available_parallelism).and_then(Result::ok);
    cores.map_or(NonZeroUsize::MIN, |cores| cores.min(MOST))
}
