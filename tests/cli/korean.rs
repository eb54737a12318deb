use std::process::Command;

use crate::{GRIDTIDE, feed, gridtide};

#[test]
fn the_language_comes_from_the_flag_or_else_the_locale() {
    let explain = |locale: &[(&str, &str)], flags: &[&str]| {
        let mut command = Command::new(GRIDTIDE);
        command.env_remove("LC_ALL").env_remove("LC_MESSAGES").envs(locale.iter().copied());
        feed(command.args(["explain", "escape"]).args(flags), "S.D").out
    };
    let (english, korean) =
        (explain(&[("LANG", "kok_IN")], &[]), explain(&[("LANG", "ko_KR.UTF-8")], &[]));
    assert!(
        english.starts_with("2\n\nThe hedgehog reaches")
            && korean.starts_with("2\n\n고슴도치는 2분 만에 굴에 도착합니다.")
    );
    assert_eq!(explain(&[("LANG", "C")], &["--lang=ko"]), korean);
    assert_eq!(explain(&[("LANG", "ko_KR.UTF-8")], &["--lang=en"]), english);
    assert_eq!(explain(&[("LANG", "ko_KR.UTF-8"), ("LC_ALL", "C")], &[]), english);
    assert_eq!(
        gridtide(&["explain", "escape", "--json", "--lang=ko"], "S.D").out,
        gridtide(&["explain", "escape", "--json"], "S.D").out
    );
}

#[cfg(unix)]
#[test]
fn a_report_is_korean_throughout_and_its_json_is_not() {
    let plus_one = format!("echo $(($('{GRIDTIDE}' solve thaw) + 1))");
    let glued = format!("'{GRIDTIDE}' solve fire-uva | head -n 1");
    let programs = [
        ("thaw", &*plus_one),
        ("fire-uva", &glued),
        ("monsters", "echo YES 1 U"),
        ("flip", "kill -SEGV $$"),
        ("escape", "exit 3"),
        ("flip", "yes 1"),
        ("bulbs", "while :; do :; done"),
        ("thaw", &format!("'{GRIDTIDE}' solve thaw")),
    ];
    for (problem, script) in programs {
        let test = |flags: &[&str]| {
            gridtide(
                &[
                    &["test", problem, "--cases=30", "--time-limit=0.3"],
                    flags,
                    &["--", "sh", "-c", script],
                ]
                .concat(),
                "",
            )
            .out
        };
        let report = test(&["--lang=ko"]);
        let is_word = |word: &&str| {
            word.len() > 2 && word.bytes().all(|it| it.is_ascii_lowercase()) && *word != "accepted"
        };
        let prose = report
            .lines()
            .filter(|line| !line.contains("gridtide explain") && !line.contains("bytes left out"));
        assert_eq!(prose.flat_map(str::split_whitespace).find(is_word), None, "{report}");
        if script == plus_one {
            assert!(
                report.contains("답이 항상 1 큽니다")
                    && test(&["--lang=ko", "--json"]).contains("always one too large")
            );
        }
    }
}
