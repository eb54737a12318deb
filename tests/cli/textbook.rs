//! The files in `solutions/` build alone, are right, and fit the judge's memory.

use crate::{Folder, is_installed};

/// Tests each problem's solution with this `extension` on so many `cases`, the largest included.
fn assert_accepted(extension: &str, cases: usize) {
    for problem in ["thaw", "escape", "flip"] {
        let name = format!("{problem}.{extension}");
        let folder = Folder::with(&name, std::fs::read(format!("solutions/{name}")).unwrap());
        // Time is for the benchmarks to judge.
        let arguments = format!("{problem} {name} --cases={cases} --time-limit=60");
        assert_eq!(folder.expect("accepted", &arguments)["cases"], cases, "{name}");
    }
}

#[test]
#[ignore = "takes about 6 s"]
fn slow_the_rust_solutions_are_accepted() {
    assert_accepted("rs", 600);
}

#[test]
#[ignore = "takes about 10 s"]
fn slow_the_cpp_solutions_are_accepted() {
    if is_installed("c++") {
        assert_accepted("cpp", 150);
    }
}

#[test]
#[ignore = "takes about 55 s"]
fn slow_the_java_solutions_are_accepted() {
    if is_installed("javac") {
        assert_accepted("java", 150);
    }
}

#[test]
#[ignore = "takes about 35 s"]
fn slow_the_python_solutions_are_accepted() {
    if is_installed("python3") {
        assert_accepted("py", 150);
    }
}
