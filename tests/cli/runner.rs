//! `gridtide test` on programs that misbehave.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::GRIDTIDE;
use crate::workshop::Workshop;

fn script(verdict: &str, script: &str) -> (Workshop, serde_json::Value) {
    let workshop = Workshop::with("a.sh", script);
    let flags = ["flip", "--cases=3", "--time-limit=0.3", "--memory-limit=40", "--no-shrink"];
    let result = workshop.expect(verdict, &[&flags[..], &["--", "sh", "a.sh", GRIDTIDE]].concat());
    (workshop, result)
}

fn assert_all_gone(pids: &Path) {
    let pids = fs::read_to_string(pids).unwrap();
    assert!(
        !pids.is_empty() && pids.lines().all(|pid| !Path::new("/proc").join(pid).exists()),
        "{pids}"
    );
}

#[test]
fn each_excess_has_its_verdict() {
    script("time-limit", "while :; do :; done");
    script("time-limit", "sleep 100");
    script("output-limit", "yes");
    script("time-limit", "yes >&2");
    script("memory-limit", "head -c 400000000 /dev/zero | tail -c 300000000");
    script("runtime-error", "\"$1\" solve flip; exit 3");
}

#[test]
fn a_timeout_says_whether_the_finished_answers_were_right() {
    let (_, result) = script("time-limit", "\"$1\" solve flip | grep -v -e -1 || sleep 100");
    assert_eq!(
        (&result["finished_answers_right"], &result["expected"]),
        (&true.into(), &"-1".into())
    );
}

#[test]
fn memory_is_the_programs_own() {
    let workshop = Workshop::with(
        "case",
        format!("2000 2000\n{}", format!("{}\n", "0".repeat(2000)).repeat(4000)),
    );
    let result = workshop.expect("accepted", &["flip", "--input=case", "--", "echo", "0"]);
    assert!(result["memory_bytes"].as_u64().unwrap() < 8 << 20, "{result}");
}

#[test]
fn children_do_not_outlive_their_run() {
    let leaver =
        "sleep 100 & echo $! >> pids; setsid sleep 100 & echo $! >> pids; \"$1\" solve flip";
    assert_all_gone(&script("accepted", leaver).0.path("pids"));
}

#[test]
fn ctrl_c_leaves_nothing_behind() {
    let workshop =
        Workshop::with("a.sh", "sleep 100 & echo $! >> pids; echo $$ >> pids; touch started; wait");
    let mut command =
        workshop.command(&["flip", "--cases=1", "--time-limit=60", "--", "sh", "a.sh"]);
    let mut test = command.stdout(Stdio::null()).spawn().unwrap();
    while !workshop.path("started").exists() {
        assert_eq!(test.try_wait().unwrap(), None);
        std::thread::sleep(Duration::from_millis(10));
    }
    Command::new("sh").arg("-c").arg(format!("kill -INT {}", test.id())).status().unwrap();
    assert_eq!(test.wait().unwrap().code(), Some(130));
    assert_all_gone(&workshop.path("pids"));
    workshop.assert_tidy();
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let workshop =
        Workshop::with("a.sh", r"printf '\033[2J\302\233\377\r'; printf '\033]0;x\007' >&2");
    for flags in [&["flip"][..], &["flip", "--json"]] {
        let run = workshop.run(&[flags, &["--", "sh", "a.sh"]].concat());
        assert!(
            run.out.contains("[2J") && !run.out.contains(|c: char| c.is_control() && c != '\n'),
            "{run:?}"
        );
    }
}

#[test]
fn the_same_seed_gives_the_same_report() {
    let workshop = Workshop::with("a.sh", "\"$1\" solve thaw | sed 's/^7$/8/'");
    let report = |seed| workshop.run(&["thaw", seed, "--", "sh", "a.sh", GRIDTIDE]).out;
    let first = report("--seed=1");
    assert!(
        first.contains("Expected  7\nGot       8\n\nThe mistake is not a known one."),
        "{first}"
    );
    assert_eq!(first, report("--seed=1"));
    assert_ne!(first, report("--seed=2"));
}
