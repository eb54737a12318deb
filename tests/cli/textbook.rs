//! The files in `solutions/` build alone and are right.

use std::process::Command;

use crate::{feed, gridtide};

#[test]
fn each_textbook_solution_agrees_with_the_engine() {
    let folder = tempfile::tempdir().unwrap();
    for problem in ["thaw", "escape", "flip"] {
        let program = folder.path().join(problem);
        let source = format!("solutions/{problem}.rs");
        feed(Command::new("rustc").args(["-O", &source, "-o"]).arg(&program), "").prints("");
        let input = std::fs::read(format!("examples/{problem}.txt")).unwrap();
        feed(&mut Command::new(&program), &input)
            .prints(&gridtide(&["solve", problem], &input).out);
    }
}
