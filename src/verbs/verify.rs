use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use gridtide::Problem;
use gridtide_explain::{Proof, verify};
use serde::Serialize;

use crate::failure::{Failure, Message};
use crate::input::Input;
use crate::json;
use crate::terminal::{BAD, GOOD, printable};

/// Check a proof that `explain` or anyone else wrote
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  gridtide explain escape forest.txt --out proof.json
  gridtide verify escape forest.txt proof.json

Exit status: 0 if the proof holds, 1 if it does not, 2 if a file is malformed.")]
pub struct Arguments {
    /// thaw, escape or flip, or the judge's number
    problem: String,
    /// The case, or - for standard input
    file: PathBuf,
    /// The proof, as JSON
    proof: PathBuf,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Finding<'a> {
    problem: &'a str,
    valid: bool,
    answer: Option<i64>,
    flaw: Option<String>,
}

pub fn run(arguments: &Arguments) -> Result<ExitCode, Failure> {
    let problem = Problem::named(&arguments.problem)?;
    let input = Input::open(Some(&arguments.file), problem)?;
    let puzzle = input.only_case(problem, |reader| reader.only_case())?;
    let proof = read_proof(&arguments.proof).map_err(|error| {
        Message::new(error)
            .at(&arguments.proof.to_string_lossy(), None)
            .help("`gridtide explain PROBLEM FILE --out PROOF.json` writes a proof")
    })?;

    let flaw = verify(problem, &puzzle, &proof).err().map(|flaw| flaw.to_string());
    let finding =
        Finding { problem: problem.name(), valid: flaw.is_none(), answer: proof.answer(), flaw };
    let mut out = anstream::stdout().lock();
    let printed = match (&finding.flaw, finding.answer) {
        _ if arguments.json => json::write_line(&mut out, &finding),
        (Some(flaw), _) => writeln!(out, "{BAD}invalid{BAD:#}: {}.", printable(flaw)),
        (None, Some(answer)) => {
            writeln!(out, "{GOOD}valid{GOOD:#}: it can be done in {answer}, and not in fewer.")
        }
        (None, None) => writeln!(out, "{GOOD}valid{GOOD:#}: it cannot be done."),
    };
    Failure::judged(finding.valid, printed)
}

fn read_proof(path: &Path) -> io::Result<Proof> {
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
    Proof::parse(&gridtide_problems::without_byte_order_mark(json)).map_err(io::Error::other)
}
