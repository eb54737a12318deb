//! The `gridtide` command: arguments in, text and an exit status out.

mod exercise;
mod failure;
mod input;
mod interrupt;
mod json;
mod map;
mod memory;
mod output;
mod programs;
mod question;
mod rules;
mod terminal;
mod values;
mod verbs;
mod voice;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use gridtide_judge::launcher;

use failure::Failure;

/// Exact answers for grids that change step by step.
#[derive(Parser)]
#[command(
    version,
    after_help = "\
Examples:
  gridtide solve escape forest.txt   Print the judge's answer
  gridtide solve 3197 < lake.txt     The judge's number works too
  gridtide explain escape forest.txt Show why that is the answer
  gridtide test escape Main.java     Find the smallest input that breaks a program
  gridtide test --like sample.in --against accepted.cpp mine.py
                                     The same for any other grid problem
  gridtide list thaw                 Show a problem's rules and format

Exit status: 0 when done, also if there is no answer; 1 if the program or proof under test is wrong;
2 for bad usage or bad input."
)]
struct Arguments {
    #[command(subcommand)]
    verb: Verb,
}

#[derive(Subcommand)]
enum Verb {
    Solve(Box<verbs::solve::Arguments>),
    Explain(Box<verbs::explain::Arguments>),
    Verify(Box<verbs::verify::Arguments>),
    Test(Box<verbs::test::Arguments>),
    #[command(name = "gen")]
    Generate(verbs::generate::Arguments),
    New(verbs::new::Arguments),
    Export(verbs::export::Arguments),
    List(verbs::list::Arguments),
    Completions(verbs::completions::Arguments),
    Man(verbs::man::Arguments),
}

fn main() -> ExitCode {
    if std::env::args_os().nth(1).is_some_and(|argument| argument == launcher::ARGUMENT) {
        return launcher::serve().map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
    }
    let result = match Arguments::parse().verb {
        Verb::Solve(arguments) => verbs::solve::run(&arguments),
        Verb::Explain(arguments) => verbs::explain::run(&arguments),
        Verb::Verify(arguments) => verbs::verify::run(&arguments),
        Verb::Test(arguments) => verbs::test::run(&arguments),
        Verb::Generate(arguments) => verbs::generate::run(&arguments),
        Verb::New(arguments) => verbs::new::run(&arguments),
        Verb::Export(arguments) => verbs::export::run(&arguments),
        Verb::List(arguments) => verbs::list::run(&arguments),
        Verb::Completions(arguments) => verbs::completions::run(&arguments, Arguments::command()),
        Verb::Man(_) => verbs::man::run(Arguments::command()),
    };
    result.unwrap_or_else(|failure: Failure| failure.report().into())
}
