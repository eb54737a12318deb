//! A test set as files.

mod kattis;
mod notes;

use gridtide_hunt::TestCase;
use gridtide_messages::{Wording, messages};
use gridtide_problems::Style;

use crate::{Subject, printable};
pub use kattis::KattisPackage;

/// Each file's path within its folder, and its text.
pub type Files = Vec<(String, String)>;

messages! {
    enum Readme { Opening { name: String, seed: u64 }, AnyRoute, NeedsChecker, Columns }
}

/// `NAME.in` and `NAME.out` for each of the `cases`, which were chosen with `seed`, and a README.
pub fn plain<T: Subject>(
    task: &T,
    cases: &[TestCase<T::Input>],
    seed: u64,
    has_checker: bool,
    wording: &Wording,
) -> Files {
    let mut files = Files::new();
    let mut paragraphs = vec![Readme::Opening { name: printable(task.name()), seed }];
    if task.problem().is_some_and(|problem| problem.spelling().style == Style::Route) {
        files.push(("checker/check.py".to_owned(), include_str!("route_checker.py").to_owned()));
        paragraphs.push(Readme::AnyRoute);
    } else if has_checker {
        paragraphs.push(Readme::NeedsChecker);
    }
    paragraphs.push(Readme::Columns);
    let paragraphs: Vec<_> = paragraphs.iter().map(|it| wording.say(it)).collect();
    let mut readme = paragraphs.join("\n\n") + "\n|---|---|\n";
    for (index, case) in cases.iter().enumerate() {
        let name = notes::name(index, case);
        readme += &format!("| {name} | {} |\n", notes::purpose(task, case, wording));
        files.push((format!("{name}.in"), task.print(&case.input)));
        files.push((format!("{name}.out"), format!("{}\n", case.expected)));
    }
    // `oj test` refuses a folder with any other extension in it.
    files.push(("README".to_owned(), readme));
    files
}
