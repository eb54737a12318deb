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

// Only the chosen verb's flags are built, since a small `solve` is all start-up.
#[derive(Subcommand)]
#[command(defer = true)]
enum Verb {
    /// Print exactly what the judge expects
    Solve(Box<verbs::solve::Arguments>),
    /// Show why the answer is what it is
    Explain(Box<verbs::explain::Arguments>),
    /// Check a proof that `explain` or anyone else wrote
    Verify(Box<verbs::verify::Arguments>),
    /// Find the smallest input that breaks a program, and name its mistake
    Test(Box<verbs::test::Arguments>),
    /// Write a valid input of a named shape
    #[command(name = "gen")]
    Generate(verbs::generate::Arguments),
    /// Write a problem file from samples, to correct and keep
    New(verbs::new::Arguments),
    /// Write a test set that catches every known mistake
    Export(verbs::export::Arguments),
    /// Show the catalogue, or one problem's rules, format, limits, known mistakes and shapes
    List(verbs::list::Arguments),
    /// Print a script that completes verbs, flags and problems in a shell
    Completions(verbs::completions::Arguments),
    /// Print the manual page, for `man` to show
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
        Verb::Completions(arguments) => verbs::completions::run(&arguments, whole_command()),
        Verb::Man(_) => verbs::man::run(whole_command()),
    };
    result.unwrap_or_else(|failure: Failure| failure.report().into())
}

/// With every verb's flags.
fn whole_command() -> clap::Command {
    let mut command = Arguments::command().disable_help_subcommand(true);
    command.build();
    command
}
