use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use gridtide_explain::{Proof, verify};
use gridtide_problems::count;
use serde::Serialize;

use crate::failure::{Failure, Message};
use crate::question::{self, Question};
use crate::terminal::{BAD, GOOD, printable};
use crate::{json, memory};

#[derive(clap::Args)]
#[command(
    override_usage = "gridtide verify [OPTIONS] <PROBLEM> <FILE> <PROOF>",
    after_help = "\
Example:
  gridtide explain escape forest.txt --out proof.json
  gridtide verify escape forest.txt proof.json

Give the same rules and markers as to `explain`.
Exit status: 0 if the proof holds, 1 if it does not, 2 if a file is malformed."
)]
pub struct Arguments {
    /// A name from `gridtide list`, or the judge's number
    problem: String,
    /// The input as `explain` takes it, or - for standard input, and then the proof
    #[arg(value_name = "FILE", num_args = 1..=3, required = true)]
    files: Vec<PathBuf>,
    /// Print one JSON object for each case
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    question: question::Flags,
}

#[derive(Serialize)]
struct Finding<'a> {
    problem: &'a str,
    valid: bool,
    answer: Option<i64>,
    flaw: Option<String>,
    /// Whether it was also shown that nothing does better.
    best: bool,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode, Failure> {
    const HELP: &str = "`gridtide explain PROBLEM FILE --out PROOF.json` writes a proof";
    let Some((path, files @ [_, ..])) = arguments.files.split_last() else {
        return Err(Message::new("give the input, and then its proof").help(HELP).into());
    };
    let question = Question::new(&arguments.problem, files, &arguments.question)?;
    let (problem, cases) = (&*question.problem, question.cases()?);
    let malformed = |text: String| Message::new(text).at(&path.to_string_lossy(), None).help(HELP);
    let proofs = read_proofs(path).map_err(|error| malformed(error.to_string()))?;
    // With --case, the file may hold that one proof or all of them.
    let picks_one = arguments.question.case.is_some() && proofs.len() > cases[0].0.max(1);
    let proofs = if picks_one { &proofs[cases[0].0..=cases[0].0] } else { &proofs };
    if proofs.len() != cases.len() {
        let (proofs, cases) = (count(proofs.len(), "proof"), count(cases.len(), "case"));
        return Err(malformed(format!("this file has {proofs} for {cases}"))
            .help("pick a case with --case")
            .into());
    }

    cases.iter().try_for_each(|(_, puzzle)| {
        memory::require(32 * puzzle.size().area() + 96 * puzzle.size().rows() as u64)
    })?;
    let results: Vec<_> = cases
        .iter()
        .zip(proofs)
        .map(|((_, puzzle), proof)| verify(problem, puzzle, proof))
        .collect();
    let mut out = anstream::stdout().lock();
    let printed =
        results.iter().zip(proofs).enumerate().try_for_each(|(index, (result, proof))| {
            let case =
                if cases.len() > 1 { format!("case {}: ", index + 1) } else { String::new() };
            match result {
                _ if arguments.json => {
                    let (flaw, best) = (
                        result.as_ref().err().map(ToString::to_string),
                        result.as_ref().is_ok_and(|it| it.is_whole),
                    );
                    json::write_line(
                        &mut out,
                        &Finding {
                            problem: problem.name(),
                            valid: flaw.is_none(),
                            answer: proof.answer(),
                            flaw,
                            best,
                        },
                    )
                }
                Ok(verified) => writeln!(out, "{GOOD}valid{GOOD:#}: {case}{}.", verified.statement),
                Err(flaw) => {
                    writeln!(out, "{BAD}invalid{BAD:#}: {case}{}.", printable(&flaw.to_string()))
                }
            }
        });
    Failure::judged(results.iter().all(Result::is_ok), printed)
}

fn read_proofs(path: &Path) -> io::Result<Vec<Proof>> {
    /// Room for the largest proof that `explain` writes.
    const MOST_BYTES: u64 = 1 << 30;
    let cannot_read = |error| io::Error::other(format!("cannot read the proof: {error}"));
    let mut json = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut json))
        .map_err(cannot_read)?;
    if json.len() as u64 > MOST_BYTES {
        return Err(io::Error::other("a proof may have at most 1 GiB"));
    }
    // A cell is as little as six bytes of JSON and sixteen in memory, in a list that doubles.
    memory::require(8 * json.len() as u64)
        .map_err(|_| io::Error::other("there is not enough memory for this proof"))?;
    Proof::parse_all(&gridtide_problems::without_byte_order_mark(json)).map_err(io::Error::other)
}
