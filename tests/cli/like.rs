//! Testing a problem from outside the catalogue. Its question is how many rows have a `#`.

use std::fs;

use crate::feed;
use crate::workshop::Workshop;

const COUNT: &str = "grep -c '#'; true";
/// It never looks at the last row.
const WRONG: &str = "sed '$d' | grep -c '#'; true";

fn workshop(reference: &str) -> Workshop {
    let samples = Workshop::with("1.in", "3 4\nS.#.\n.#..\n...#\n").and("2.in", "2 3\nS##\n#..\n");
    samples.and_script("reference", reference).and_script("right", COUNT).and_script("wrong", WRONG)
}

fn like(program: &str) -> [&str; 8] {
    ["--like", "1.in", "--like=2.in", "--against", "reference", "--cases=150", "--", program]
}

#[test]
fn a_failure_is_shrunk_within_what_the_samples_show() {
    let workshop = workshop(COUNT);
    assert_eq!(workshop.expect("accepted", &like("./right"))["dropped"], 0);
    let result = workshop.expect("wrong-answer", &like("./wrong"));
    assert!(
        ["2 2\nS.\n#.\n", "2 2\nS.\n.#\n"].contains(&result["input"].as_str().unwrap()),
        "{result}"
    );
    assert!(result["doubt"].is_null() && result["assumed"].to_string().contains("exactly 1 `S`"));

    let report = workshop.run(&like("./wrong")).out;
    assert!(
        report.starts_with("Assumed from the samples\n") && report.contains("\n\nwrong-answer: "),
        "{report}"
    );
}

#[test]
fn a_failure_that_the_problem_may_rule_out_says_so() {
    let workshop = workshop(COUNT).and_script("at-least-one", "grep -c '#' | sed 's/^0/1/'");
    let result = workshop.expect("wrong-answer", &like("./at-least-one"));
    assert!(
        result["expected"] == "0"
            && result["doubt"].as_str().unwrap().contains("No sample has an answer")
    );
}

#[test]
fn after_one_doubtful_failure_such_cases_are_not_run() {
    // It notes each case with no `#`, and crashes on it.
    let workshop = workshop(COUNT).and_script("picky", "grep -c '#' || { echo >> noted; exit 1; }");
    workshop.expect("runtime-error", &[&["--no-shrink"], &like("./picky")[..]].concat());
    let cores = std::thread::available_parallelism().unwrap().get();
    assert!(fs::read_to_string(workshop.path("noted")).unwrap().len() <= 2 * cores + 6);
}

#[test]
fn two_ways_of_saying_what_no_sample_says_are_no_failure_until_one_does() {
    let workshop = workshop(COUNT)
        .and_script("minus-one", "grep -c '#' | sed 's/^0/-1/'")
        .and("3.in", "1 2\nS.\n");
    assert!(workshop.expect("accepted", &like("./minus-one"))["dropped"].as_u64() > Some(0));
    workshop.expect("wrong-answer", &[&["--like=3.in"], &like("./minus-one")[..]].concat());
}

#[test]
fn cases_that_break_the_reference_are_dropped_and_counted() {
    // Without `true`, grep fails where it counts nothing.
    let workshop = workshop("grep -c '#'").and_script("minus-one", "grep -c '#' | sed 's/^0/-1/'");
    let result = workshop.expect("accepted", &like("./minus-one"));
    assert_eq!(result["dropped"].as_u64().unwrap() + result["runs"].as_u64().unwrap(), 150);
    assert!(result["dropped"].as_u64() > Some(0));

    let workshop =
        workshop.and_script("reference", "read rows columns; [ $rows = 3 ] && grep -c '#'");
    let run = workshop.run(&like("./right"));
    assert!(
        run.out.contains("because the reference crashed")
            && run.err.contains("most cases were dropped"),
        "{run:?}"
    );

    let workshop = workshop.and_script(
        "reference",
        "read rows columns; [ $rows$columns = 12 ] && sleep 60; grep -c '#'; true",
    );
    assert!(workshop.run(&like("./right")).out.contains("because the reference took too long"));
    let run = workshop.and_script("reference", "exit 3").run(&like("./right"));
    assert!(run.status == Some(2) && run.err.contains("every case was dropped"), "{run:?}");
}

#[test]
fn a_problem_file_names_its_programs_from_its_own_folder() {
    let workshop = workshop(COUNT)
        .and_script("validator", "tail -n 1 | grep -qv '#'")
        .and_script(
            "checker",
            "[ $(($(cat $2) % 2)) = $(($(cat $3) % 2)) ] || { echo odd and even >&2; exit 1; }",
        )
        .and_script("parity", "echo $(($(grep -c '#') % 2))");
    fs::create_dir(workshop.path("kept")).unwrap();
    let new = || {
        feed(
            &mut workshop.verb(
                "new",
                &["kept/rows.toml", "--like=1.in", "--like=2.in", "--against=reference"],
            ),
            "",
        )
    };
    assert!(new().out.starts_with("Wrote kept/rows.toml"));
    new().refuses("already exists");
    let written = fs::read_to_string(workshop.path("kept/rows.toml")).unwrap();
    let with = |line: &str| {
        fs::write(workshop.path("kept/rows.toml"), format!("{line}\n{written}")).unwrap()
    };
    let arguments = |program| ["kept/rows.toml", "--cases=80", "--", program];

    assert_eq!(workshop.expect("wrong-answer", &arguments("./wrong"))["problem"], "rows");
    assert!(
        feed(&mut workshop.verb("gen", &["kept/rows.toml", "--size=2x7"]), "")
            .out
            .starts_with("2 7\nS")
    );
    assert!(
        feed(&mut workshop.verb("export", &["kept/rows.toml", "set"]), "")
            .out
            .starts_with("Wrote 60 cases")
    );
    with("validator = '../validator'");
    workshop.expect("accepted", &arguments("./wrong"));
    with("checker = '../checker'");
    workshop.expect("accepted", &arguments("./parity"));
    assert_eq!(
        workshop.expect("wrong-answer", &arguments("./wrong"))["complaint"],
        "the checker says: odd and even"
    );
    with("\nchecker = 3");
    workshop.run(&arguments("./right")).refuses("kept/rows.toml:2:11");
}

#[test]
fn bad_usage_is_refused() {
    let workshop = workshop(COUNT).and("sum.in", "1 2\n");
    workshop.run(&["--like=sum.in", "--against=reference", "a.py"]).refuses("not a grid");
    workshop.run(&["--like=1.in", "a.py"]).refuses("--against");
    workshop.run(&["--like=1.in", "--against=reference"]).refuses("no program to test");
    workshop
        .run(&["--like=1.in", "--against=reference", "--save=1.in", "--", "./wrong"])
        .refuses("also an input");
    workshop.run(&["missing.toml", "a.py"]).refuses("cannot read missing.toml");
}
