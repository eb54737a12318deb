//! `gridtide list`

use std::io::{self, Write};
use std::path::PathBuf;

use gridtide::Problem;
use gridtide_report::list::{self, Entry};
use gridtide_report::{Assumptions, Subject, json};

use crate::failure::Failure;
use crate::files::problem::{AnyProblem, schema_task};
use crate::system::locale::{locale, wording};
use crate::system::terminal::view;

#[derive(clap::Args)]
pub struct Arguments {
    problem: Option<PathBuf>,
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let out = &mut anstream::stdout().lock();
    let chosen = arguments.problem.as_deref().map(AnyProblem::named).transpose()?;
    let printed = match (chosen, arguments.json) {
        (None, true) => Problem::all().try_for_each(|it| json::write_line(out, &Entry::of(it))),
        (None, false) => list::write_catalogue(out, locale()),
        (Some(AnyProblem::Catalogue(problem)), true) => json::write_line(out, &Entry::of(problem)),
        (Some(AnyProblem::Catalogue(problem)), false) => {
            list::write_problem(out, view(&problem.wording(locale())), problem)
        }
        (Some(AnyProblem::Format { name, problem }), is_json) => {
            write_custom(out, &problem.kit(&name), &problem.assumptions().into(), is_json)
        }
        (Some(AnyProblem::Schema { name, problem }), is_json) => {
            let task = &schema_task(&name, &problem)?;
            write_custom(out, task, &Assumptions::of(task, 0), is_json)
        }
    };
    Ok(printed?)
}

fn write_custom(
    out: &mut impl Write,
    task: &impl Subject,
    assumed: &Assumptions,
    is_json: bool,
) -> io::Result<()> {
    match is_json {
        true => json::write_line(out, &list::custom_entry(task, assumed)),
        false => list::write_custom(out, view(wording()), task, assumed),
    }
}
