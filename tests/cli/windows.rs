//! `gridtide test` on Windows: programs that misbehave, and sources that need other tools there.

use std::fs;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::Value;

use crate::GRIDTIDE;
use crate::workshop::{Workshop, is_installed};

/// A workshop with `unruly.exe`. Where there is no compiler, `GRIDTIDE_UNRULY` names a built one.
fn unruly() -> Option<Workshop> {
    let workshop = Workshop::with("unruly.c", include_str!("unruly.c"));
    let program = workshop.path("unruly.exe");
    if let Some(built) = std::env::var_os("GRIDTIDE_UNRULY") {
        fs::copy(built, program).unwrap();
    } else {
        let mut gcc = is_installed("gcc").then(|| Command::new("gcc"))?;
        assert!(
            gcc.arg(workshop.path("unruly.c")).arg("-o").arg(program).status().unwrap().success()
        );
    }
    Some(workshop)
}

#[track_caller]
fn expect(workshop: &Workshop, verdict: &str, limit: &str, habit: &str) -> Value {
    let flags = ["flip", "--cases=1", "--no-shrink", "--memory-limit=100", limit];
    workshop.expect(verdict, &[&flags[..], &["--", "./unruly.exe", habit, GRIDTIDE]].concat())
}

const PATIENT: &str = "--time-limit=60";

#[test]
fn each_habit_has_its_verdict() {
    let Some(workshop) = unruly() else { return };
    let verdicts = [
        ("right", "accepted"),
        ("wrong", "wrong-answer"),
        ("status", "runtime-error"),
        ("print", "output-limit"),
        ("eat", "memory-limit"),
        ("delegate", "memory-limit"),
    ];
    for (habit, verdict) in verdicts {
        expect(&workshop, verdict, PATIENT, habit);
    }
    for habit in ["loop", "sleep"] {
        expect(&workshop, "time-limit", "--time-limit=0.3", habit);
    }
}

#[test]
fn crashes_are_named() {
    let Some(workshop) = unruly() else { return };
    for (habit, name) in [("null", "a segmentation fault"), ("divide", "an arithmetic fault")] {
        let run = workshop.run(&["flip", "--no-shrink", PATIENT, "--", "./unruly.exe", habit]);
        assert!(run.out.starts_with("runtime-error") && run.out.contains(name), "{run:?}");
    }
    assert_eq!(expect(&workshop, "runtime-error", PATIENT, "recurse")["mistake"], "stack-overflow");
}

#[test]
fn children_do_not_outlive_their_run() {
    let Some(workshop) = unruly() else { return };
    expect(&workshop, "accepted", PATIENT, "leave");
    fs::remove_file(workshop.path("held")).unwrap();
}

#[test]
fn children_do_not_outlive_a_killed_gridtide() {
    let Some(workshop) = unruly() else { return };
    let arguments = ["flip", "--cases=1", "--time-limit=3600", "--", "./unruly.exe", "stay"];
    let mut test =
        workshop.command(&arguments).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    while !workshop.path("held").exists() {
        assert_eq!(test.try_wait().unwrap(), None);
        std::thread::sleep(Duration::from_millis(10));
    }
    assert!(fs::remove_file(workshop.path("held")).is_err(), "the file shows nothing");
    test.kill().unwrap();
    // The launcher shares standard error, so this waits for it too.
    test.wait_with_output().unwrap();
    fs::remove_file(workshop.path("held")).unwrap();
}

#[test]
fn python_is_found_without_its_3() {
    if is_installed("python") {
        let workshop = Workshop::with("a.py", "input()\nprint(12345)");
        let result = workshop.expect("wrong-answer", &["flip", "--no-shrink", PATIENT, "a.py"]);
        assert_eq!(result["got"].as_str().map(str::trim), Some("12345"));
    }
}

#[test]
fn the_stack_limit_is_linked_in() {
    let c =
        "#include <stdio.h>\nint main() { volatile char a[5 << 20]; a[0] = 0; puts(\"7000\"); }";
    let rust = "fn main() { std::hint::black_box(&mut [0_u8; 5 << 20]); print!(\"7000\") }";
    for (tool, name, source) in [("gcc", "a.c", c), ("g++", "a.cpp", c), ("rustc", "a.rs", rust)] {
        if is_installed(tool) {
            let workshop = Workshop::with(name, source);
            let flags = ["flip", name, "--cases=1", "--no-shrink", PATIENT];
            workshop.expect("wrong-answer", &flags);
            let small =
                workshop.expect("runtime-error", &[&flags[..], &["--stack-limit=2"]].concat());
            assert_eq!(small["mistake"], "stack-overflow");
        }
    }
}

#[test]
fn java_is_understood_whatever_the_code_page() {
    if is_installed("javac") {
        let workshop = Workshop::with("틀림.java", "class A { int 값 = false; }");
        let result = workshop.expect("compile-error", &["flip", "틀림.java"]);
        assert!(result["stderr"].as_str().unwrap().contains("int 값"), "{result}");
    }
}
