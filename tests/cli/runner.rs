//! `gridtide test` on programs that misbehave.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::{Folder, GRIDTIDE};

fn script(verdict: &str, script: &str) -> (Folder, serde_json::Value) {
    let folder = Folder::with("a.sh", script);
    let flags = "--cases=3 --time-limit=0.3 --memory-limit=40 --no-shrink";
    let result = folder.expect(verdict, &format!("flip {flags} -- sh a.sh '{GRIDTIDE}'"));
    (folder, result)
}

fn assert_all_gone(folder: &Folder) {
    let pids = folder.read("pids");
    let is_gone = |pid| !Path::new("/proc").join(pid).exists();
    assert!(!pids.is_empty() && pids.lines().all(is_gone), "{pids}");
}

#[test]
#[ignore = "takes about 8 s"]
fn slow_each_excess_has_its_verdict() {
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
    assert_eq!(result["finished_answers_right"], true);
    assert_eq!(result["expected"], "-1");
}

#[test]
fn memory_is_the_programs_own() {
    let rows = format!("{}\n", "0".repeat(2000)).repeat(4000);
    let folder = Folder::with("case", format!("2000 2000\n{rows}"));
    let result = folder.expect("accepted", "flip --input=case -- echo 0");
    assert!(result["memory_bytes"].as_u64().unwrap() < 8 << 20, "{result}");
}

#[test]
fn children_do_not_outlive_their_run() {
    let leaver =
        "sleep 100 & echo $! >> pids; setsid sleep 100 & echo $! >> pids; \"$1\" solve flip";
    assert_all_gone(&script("accepted", leaver).0);
}

#[test]
fn ctrl_c_leaves_nothing_behind() {
    let folder =
        Folder::with("a.sh", "sleep 100 & echo $! >> pids; echo $$ >> pids; touch started; wait");
    let mut command = folder.command("test flip --cases=1 --time-limit=60 -- sh a.sh");
    let mut test = command.stdout(Stdio::null()).spawn().unwrap();
    while !folder.path("started").exists() {
        assert_eq!(test.try_wait().unwrap(), None);
        std::thread::sleep(Duration::from_millis(10));
    }
    Command::new("sh").arg("-c").arg(format!("kill -INT {}", test.id())).status().unwrap();
    assert_eq!(test.wait().unwrap().code(), Some(130));
    assert_all_gone(&folder);
    folder.assert_tidy();
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let folder = Folder::with("a.sh", r"printf '\033[2J\302\233\377\r'; printf '\033]0;x\007' >&2");
    for arguments in ["flip -- sh a.sh", "flip --json -- sh a.sh"] {
        let run = folder.test(arguments);
        assert!(!run.says("[2J").out.contains(|c: char| c.is_control() && c != '\n'), "{run:?}");
    }
}

#[test]
#[ignore = "takes about 15 s"]
fn slow_the_same_seed_gives_the_same_report() {
    let folder = Folder::with("a.sh", "\"$1\" solve thaw | sed 's/^7$/8/'");
    let report = |seed| folder.test(&format!("thaw --seed={seed} -- sh a.sh '{GRIDTIDE}'"));
    let first = report(1);
    first.says("Expected  7\nGot       8\n\nThe mistake is not a known one.");
    assert_eq!(first.out, report(1).out);
    assert_ne!(first.out, report(2).out);
}

#[test]
fn a_hang_up_ends_a_test_unless_it_is_ignored() {
    let hangs_up = "kill -HUP $(cat pid); sleep 0.2; echo 0";
    let folder = Folder::with("case", "1 1\n0\n0\n").and_script("hangs-up", hangs_up);
    let test = |prefix| {
        let script =
            format!("echo $$ > pid; exec {prefix} \"$0\" test flip --input case -- ./hangs-up");
        folder.shell(&script, "")
    };
    test("nohup").exits(0).starts("accepted");
    test("env --default-signal=HUP").exits(130);
}

#[test]
fn a_private_file_stays_private() {
    let script =
        "touch case; chmod 600 case; \"$0\" test flip --save case -- true; stat -c '%a' case";
    let folder = Folder::new();
    assert!(folder.shell(script, "").out.ends_with("\n600\n") && !folder.read("case").is_empty());
}

#[test]
fn a_right_answer_with_another_status_is_named() {
    let mistake = |script| {
        let folder = Folder::with("a.sh", script);
        let arguments = format!("flip --no-shrink -- sh a.sh '{GRIDTIDE}' java");
        folder.expect("runtime-error", &arguments)["mistake"].take()
    };
    assert_eq!(mistake("\"$1\" solve flip; exit 1"), "nonzero-exit-status");
    assert!(mistake("\"$1\" solve flip; echo Exception in thread >&2; exit 1").is_null());
}
