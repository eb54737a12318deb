//! Warm runs look like new processes, and give way to cold ones where they cannot.
//!
//! The task is to print the one row of a grid. Each program is right only if nothing is left of an
//! earlier run, and notes in a log which runtime it is in.

use std::collections::HashSet;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

use crate::{Folder, is_installed};

const PROBLEM: &str = r#"version = 1
reference = "reference"
samples = ["1 1\n0", "1 2\n10", "1 3\n011", "1 4\n1000", "1 5\n00110", "1 6\n101011"]
[input]
header = ["rows", "columns"]
layout = "packed"
rows = 1
columns = [1, 6]
cells = ["0", "1"]
"#;

const PYTHON: &str = include_str!("programs/row.py");
const JAVASCRIPT: &str = include_str!("programs/row.js");
const JAVA: &str = include_str!("programs/Row.java");

fn with_problem(name: &str, source: &str) -> Folder {
    Folder::with(name, source).and("row.toml", PROBLEM).and_script("reference", "tail -n 1")
}

/// How many runs the log has, and how many runtimes.
fn runs_and_runtimes(folder: &Folder) -> (usize, usize) {
    let log = folder.read("log");
    (log.lines().count(), log.lines().collect::<HashSet<_>>().len())
}

fn assert_stays_warm(tool: &str, name: &str, source: &str) {
    if is_installed(tool) {
        let folder = with_problem(name, source);
        folder.expect("accepted", &format!("row.toml {name} --cases 24"));
        let (runs, runtimes) = runs_and_runtimes(&folder);
        // The cold ones are 8 at the limits, and the first again.
        let cores = std::thread::available_parallelism().unwrap().get();
        assert!(runs == 25 && (10..=9 + cores).contains(&runtimes), "{runs} in {runtimes}");
    }
}

#[test]
fn python_stays_warm() {
    assert_stays_warm("python3", "a.py", PYTHON);
}

#[test]
fn javascript_stays_warm() {
    assert_stays_warm("node", "a.js", JAVASCRIPT);
}

#[test]
#[ignore = "takes about 4 s"]
fn slow_java_stays_warm() {
    assert_stays_warm("javac", "Main.java", JAVA);
}

#[test]
fn cold_means_a_new_process_in_an_empty_folder() {
    if is_installed("python3") {
        let folder = with_problem("a.py", PYTHON);
        folder.expect("accepted", "row.toml a.py --cases 9 --cold");
        assert_eq!(runs_and_runtimes(&folder), (9, 9));
    }
}

/// The start of a Python program that can tell a warm run, which no real one does on purpose.
const KNOWING: &str = "import os, sys\nwarm = sys._getframe().f_back is not None\n\
                       row = open(0).read().split()[2]\n";

#[test]
#[ignore = "takes about 5 s"]
fn slow_what_only_a_warm_run_does_is_never_reported() {
    if !is_installed("python3") {
        return;
    }
    let quirks = [
        "print(row + '1' * (warm and len(row) == 3))",
        "assert not (warm and len(row) == 3)\nprint(row)",
        "if warm and len(row) == 3: os.kill(os.getppid(), 9)\nprint(row)",
    ];
    for quirk in quirks {
        let folder = with_problem("a.py", &format!("{KNOWING}{quirk}"));
        let result = folder.expect("accepted", "row.toml a.py --cases 30");
        assert_eq!(result["finished_answers_right"], true, "{quirk}");
        let result = folder.expect("accepted", "row.toml --against a.py --cases 30 -- ./reference");
        assert_eq!(result["dropped"], 0, "{quirk}");
    }
}

#[test]
fn a_cold_failure_is_not_lost_by_shrinking_it_warm() {
    if is_installed("python3") {
        // The first warm run is right, or the workers would be given up at once.
        let is_wrong = "warm and os.path.exists(seen) or len(row) == 6";
        let seen = "seen = os.environ['FOLDER'] + '/seen'";
        let source =
            format!("{KNOWING}{seen}\nprint(row + '1' * ({is_wrong}))\nwarm and open(seen, 'w')");
        let folder = with_problem("a.py", &source);
        let result = folder
            .and("case", "1 6\n000000\n")
            .expect("wrong-answer", "row.toml a.py --input case");
        assert_eq!(result["input"], "1 6\n000000\n");
    }
}

#[test]
fn a_program_that_no_worker_can_run_is_tested_cold() {
    if is_installed("node") {
        let source = "import { readFileSync } from 'fs';\n\
                      console.log(readFileSync('/dev/stdin', 'utf8').split('\\n')[1]);";
        with_problem("a.mjs", source).expect("accepted", "row.toml a.mjs --cases 3");
    }
}

#[test]
fn no_worker_outlives_a_killed_gridtide() {
    if !is_installed("python3") {
        return;
    }
    let source = "import os\nwith open(os.environ['FOLDER'] + '/part', 'w') as file:\n    \
                  print(os.getpid(), os.getppid(), file=file)\n\
                  os.rename(file.name, os.environ['FOLDER'] + '/pids')\nwhile True: pass";
    let folder = with_problem("a.py", source);
    let mut command = folder.command("test row.toml a.py --cases 1 --time-limit 600");
    let mut test = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    while !folder.path("pids").exists() {
        assert_eq!(test.try_wait().unwrap(), None);
        std::thread::sleep(Duration::from_millis(10));
    }
    test.kill().unwrap();
    // The launchers share standard error, so this waits for them too.
    test.wait_with_output().unwrap();
    let pids = folder.read("pids");
    assert!(pids.split_whitespace().all(|pid| !Path::new("/proc").join(pid).exists()), "{pids}");
}
