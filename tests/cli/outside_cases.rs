//! Other people's cases, from the folder that `GRIDTIDE_CASES` names: `PROBLEM/NAME.in` and `.out`.

use std::fs;
use std::path::PathBuf;

use gridtide::Problem;

use crate::gridtide;

#[test]
#[ignore = "needs GRIDTIDE_CASES"]
fn every_outside_case_gets_its_answer() {
    let folder = PathBuf::from(std::env::var_os("GRIDTIDE_CASES").expect("GRIDTIDE_CASES"));
    for problem in Problem::all().map(Problem::name) {
        let files = fs::read_dir(folder.join(problem)).unwrap().map(|entry| entry.unwrap().path());
        let inputs: Vec<_> =
            files.filter(|path| path.extension().is_some_and(|it| it == "in")).collect();
        assert!(!inputs.is_empty(), "no cases for {problem}");
        for input in inputs {
            let expected = fs::read_to_string(input.with_extension("out")).unwrap();
            let run = gridtide(&["solve", problem, input.to_str().unwrap()], "");
            assert!(
                run.out.split_whitespace().eq(expected.split_whitespace()),
                "{input:?}: {run:?}"
            );
        }
    }
}
