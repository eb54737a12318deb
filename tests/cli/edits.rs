//! A learner's loop. The question is how many rows have a `#`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::{Folder, Run, feed, is_installed};

const LIKE: &str = "test --like 1.in --like 2.in --against reference --cases 40 --no-locate";

/// A program that looks only at these `rows`.
fn program(rows: &str) -> String {
    format!("print(sum('#' in row for row in open(0).read().split()[2:]{rows}))")
}

fn problem() -> Option<Folder> {
    let samples = Folder::with("1.in", "3 3\n.#.\n#..\n..#\n").and("2.in", "1 2\n#.\n");
    is_installed("python3").then(|| samples.and_script("reference", "grep -c '#'; true"))
}

fn test(folder: &Folder, cache: &Folder, rows: &str, flags: &str) -> Run {
    fs::write(folder.path("a.py"), program(rows)).unwrap();
    let mut command = folder.command(&format!("{LIKE} a.py {flags}"));
    feed(command.env("XDG_CACHE_HOME", cache.path("")), "")
}

#[test]
#[ignore = "takes about 10 s"]
fn slow_earlier_failures_are_tried_first_and_each_is_accounted_for() {
    let (Some(folder), cache) = (problem(), Folder::new()) else { return };
    assert!(!test(&folder, &cache, "[1:]", "").exits(1).out.contains("before"));
    let run = test(&folder, &cache, "[:2]", "");
    run.exits(1).says("before: 1 of 1 now pass\n- now passes: 1 2 / ");
    let run = test(&folder, &cache, "[:1]", "");
    run.exits(1).says("Found by an input that broke it before").says("1 of 2 now pass");
    run.says("- still fails (wrong-answer): 3 1 / . / . / #\n");
    for flag in ["--fresh", "--seed 0", "--json"] {
        assert!(!test(&folder, &cache, "[:1]", flag).exits(1).out.contains("before"), "{flag}");
    }
    test(&folder, &cache, "", "").exits(0).says("3 of 3 now pass");
    assert_eq!(folder.names(), ["1.in", "2.in", "a.py", "reference"]);
}

#[test]
fn the_cache_is_bounded_and_a_damaged_one_does_no_harm() {
    let (Some(folder), cache) = (problem(), Folder::new()) else { return };
    let kept = cache.path("gridtide/failures-1");
    fs::create_dir_all(&kept).unwrap();
    (0..300).for_each(|number| fs::write(kept.join(format!("{number}")), "").unwrap());
    test(&folder, &cache, "[1:]", "").exits(1);
    let files: Vec<_> = fs::read_dir(&kept).unwrap().map(|it| it.unwrap().path()).collect();
    assert_eq!(files.len(), 256);
    let own = files.iter().find(|file| file.extension().is_some()).unwrap();
    for damage in ["[\"1 2", "[\"no grid\"]"] {
        fs::write(own, damage).unwrap();
        assert!(!test(&folder, &cache, "", "").exits(0).out.contains("before"));
    }
}

#[test]
fn a_watched_source_is_tested_each_time_that_it_is_saved() {
    let Some(folder) = problem() else { return };
    let folder = folder.and("a.py", program("[1:]"));
    let mut command = folder.command(&format!("{LIKE} a.py --watch --json"));
    let mut watch = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let mut lines = BufReader::new(watch.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.next().unwrap().contains("wrong-answer"));
    fs::write(folder.path("a.py"), "print(").unwrap();
    assert!(lines.next().unwrap().contains("compile-error"));
    // Many editors save by putting a new file in the old one's place.
    fs::write(folder.path("draft"), program("")).unwrap();
    fs::rename(folder.path("draft"), folder.path("a.py")).unwrap();
    assert!(lines.next().unwrap().contains("accepted"));
    Command::new("sh").arg("-c").arg(format!("kill -INT {}", watch.id())).status().unwrap();
    assert_eq!((lines.next(), watch.wait().unwrap().code()), (None, Some(130)));
    folder.assert_tidy();
}

#[test]
fn a_page_has_the_counterexample_and_keeps_a_programs_output_as_text() {
    let Some(folder) = problem() else { return };
    let folder = folder.and("a.py", "print('<script>x</script>')");
    folder.gridtide(&format!("{LIKE} a.py --no-shrink --out report.html"), "").exits(1);
    let page = folder.read("report.html");
    assert!(page.contains("<pre>\n3 3\n.#.\n#..\n..#</pre>") && page.matches("<td").count() == 9);
    assert!(page.contains("&lt;script&gt;x") && !page.contains("<script"));
    folder.test("escape a.py --out report.pdf").refuses("cannot tell what to write");
}
