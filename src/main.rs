//! The `gridtide` command: arguments in, text and an exit status out.

mod failure;
mod input;
mod json;
mod terminal;
mod verbs;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use failure::Failure;

/// Exact answers for grids that change step by step.
#[derive(Parser)]
#[command(
    version,
    after_help = "\
Examples:
  gridtide solve escape forest.txt   Print the judge's answer
  gridtide solve 3197 < lake.txt     The judge's number works too
  gridtide list thaw                 Show a problem's rules and format

Exit status: 0 when done, also if there is no answer; 2 for bad usage or bad input."
)]
struct Arguments {
    #[command(subcommand)]
    verb: Verb,
}

#[derive(Subcommand)]
enum Verb {
    Solve(verbs::solve::Arguments),
    List(verbs::list::Arguments),
}

fn main() -> ExitCode {
    let result = match Arguments::parse().verb {
        Verb::Solve(arguments) => verbs::solve::run(&arguments),
        Verb::List(arguments) => verbs::list::run(&arguments),
    };
    result.unwrap_or_else(Failure::report)
}
