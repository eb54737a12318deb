//! The relatives' formats: untidy input reads as clean input, and each fault is named.

use gridtide_problems::ReadErrorKind::{self, *};
use gridtide_problems::kit::{Dice, Input};
use gridtide_problems::{Exercise, Problem, Puzzle, ReadError, Reader};

fn read(problem: &Problem, text: impl AsRef<[u8]>, strict: bool) -> Result<Vec<Puzzle>, ReadError> {
    Reader::new(problem, text.as_ref()).strict(strict).collect()
}

#[test]
fn untidy_input_reads_as_clean_input_but_is_not_strict() {
    let full_width =
        |c: char| if c.is_ascii_graphic() { char::from_u32(c as u32 + 0xFEE0).unwrap() } else { c };
    let habits: [&dyn Fn(&str) -> String; 11] = [
        &|text| text.replace('\n', "\r\n"),
        &|text| text.replace('\n', "\r"),
        &|text| text.replace('\n', " \n"),
        &|text| text.replace('\n', "\n\n  "),
        &|text| text.replace(' ', "\t") + "\n",
        &|text| text.replace(' ', ", ") + "\x1a",
        &|text| text.trim_end().to_owned(),
        &|text| format!("\u{feff}{}", text.to_lowercase()),
        &|text| text.chars().map(full_width).collect(),
        &|text| format!("예제 입력 1\n```text\n{text}```\n"),
        &|text| format!(" {}", text.replace(' ', "  ")),
    ];
    for problem in Problem::all() {
        let exercise = Exercise::of(problem);
        for (seed, shape) in (0..60).zip(exercise.kit.shapes.iter().cycle()) {
            let dice = &mut Dice::new(seed, 0);
            let case = |_| {
                let size = exercise.format.nearest(dice.between(1, 12), dice.between(2, 12));
                exercise.make(shape, size, dice)
            };
            let clean = exercise
                .format
                .text(&Input { cases: (0..exercise.format.most_cases.min(3)).map(case).collect() });
            let expected = read(problem, &clean, true).unwrap();
            for untidy in habits.map(|habit| habit(&clean)) {
                assert_eq!(
                    read(problem, &untidy, false).as_ref().ok(),
                    Some(&expected),
                    "{}: {untidy}",
                    problem.name()
                );
                assert!(read(problem, &untidy, true).is_err(), "{}: {untidy:?}", problem.name());
            }
        }
    }
}

fn output(problem: &str, text: &str) -> String {
    let problem = Problem::named(problem).unwrap();
    let puzzles = read(problem, text, false).unwrap_or_else(|error| panic!("{text}: {error}"));
    puzzles
        .iter()
        .enumerate()
        .map(|(index, puzzle)| problem.output(puzzle, index).unwrap() + "\n")
        .collect()
}

/// These were worked out on paper.
#[test]
fn each_prints_what_its_judge_expects() {
    let table = [
        ("4179", "3 4\n####\n#J..\n#F##\n", "3\n"),
        ("fire3", "1 1\nJ\n", "1\n"),
        ("11624", "2\n1 2\nJF\n3 3\n#.F\n#J#\n###\n", "1\nIMPOSSIBLE\n"),
        ("5427", "1\n4 3\n####\n#@..\n####\n", "3\n"),
        ("fire2", "0\n", ""),
        ("monsters", "1 2\nAM\n", "YES\n0\n\n"),
        ("1194", "3 3\n#.M\n#A#\n###\n", "NO\n"),
        ("mecho", "3 2\nMGD\nGTG\nHGG\n", "1\n"),
        ("mecho", "3 1\nMGD\nTHT\nTTT\n", "-1\n"),
        ("14868", "6 3\n1 1\n1 2\n6 6\n", "4\n"),
        ("7576", "3 2\n1 -1 0\n0 0 0\n", "4\n"),
        ("tomato", "2 2\n1 -1\n-1 0\n", "-1\n"),
        ("tomato", "1 0 0\n0 0 0\n", "3\n"),
        ("14939", "1 3\nOOO\n", "1\n"),
        ("14927", "1\n1\n", "1\n"),
        ("lights-out-n", "1 1\n1 1\n", "4\n"),
        ("3279", "1 2\n1 1\n", "0 1\n"),
        ("fliptile", "1 2\n1 0\n", "IMPOSSIBLE\n"),
        ("2138", "10\n0000000000\n1100000011\n", "2\n"),
        ("bulbs", "10\n01\n", "1\n"),
        (
            "pancakes",
            "3\n-+- 2\n-+ 2\n++ 99999999999999\n",
            "Case #1: 2\nCase #2: IMPOSSIBLE\nCase #3: 0\n",
        ),
    ];
    for (problem, text, expected) in table {
        assert_eq!(output(problem, text), expected, "{problem}: {text}");
    }
}

#[track_caller]
fn refuses(problem: &str, text: &str, strict: bool, kind: ReadErrorKind, line: u64) {
    let error = read(Problem::named(problem).unwrap(), text, strict).unwrap_err();
    assert_eq!(
        (error.kind(), error.place().map(|place| place.line())),
        (kind, Some(line)),
        "{problem}: {error}"
    );
}

#[test]
fn each_fault_is_named_and_placed() {
    let nine_rows = "##########\n".repeat(9);
    let table = [
        ("fire-uva", "1 1\nJ\n", BadHeader, 1),
        ("fire-uva", "2\n1 1\nJ\n", MissingRow, 4),
        ("fire-uva", "1\n1 1\nJ\n1 1\nJ\n", ExtraRow, 4),
        ("fire-uva", "1\nJ\n", BadHeader, 2),
        ("building-fire", "1\n1 2\n@.\n", SidesExchanged, 2),
        ("mecho", "MD\nHG\n", BadHeader, 1),
        ("mecho", "2 0\nMD\nHG\n", BadHeader, 1),
        ("mecho", "2 1\nMD\nGG\n", MarkerCount, 1),
        ("civilization", "3 2\n1 1\n", MissingRow, 1),
        ("civilization", "3 1\n1 1\n2 2\n", ExtraRow, 3),
        ("civilization", "3 1\n4 1\n", BadPlace, 2),
        ("civilization", "3 1\n0 1\n", BadPlace, 2),
        ("civilization", "3 1\n1\n", BadPlace, 2),
        ("civilization", "3 0\n", MarkerCount, 1),
        ("tomato", "2 2\n1 0\n0 2\n", UnknownCharacter, 3),
        ("tomato", "3 2\n1 00\n0 0 0\n", UnknownCharacter, 2),
        ("tomato", "2 3\n1 0 0\n0 0 0\n", SidesExchanged, 1),
        ("lights-out", &nine_rows, MissingRow, 1),
        ("lights-out", &nine_rows.repeat(2), ExtraRow, 11),
        ("lights-out-n", "1 0 1\n0 0 0\n", MissingRow, 1),
        ("bulbs", "3\n000\n", MissingRow, 1),
        ("bulbs", "11\n0000000000\n0000000000\n", ShortRow, 2),
        ("pancakes", "-+- 2\n", BadHeader, 1),
        ("pancakes", "1\n-+-\n", BadHeader, 2),
        ("pancakes", "1\n-+- 0\n", BadHeader, 2),
        ("pancakes", "1\n-x- 2\n", UnknownCharacter, 2),
        ("pancakes", "1\n-- 2\n-- 2\n", ExtraRow, 3),
    ];
    for (problem, text, kind, line) in table {
        refuses(problem, text, false, kind, line);
    }
}

#[test]
fn only_strict_reading_keeps_to_the_judges_limits() {
    let table = [
        ("tomato", "1 2\n1\n0\n", 1),
        ("tomato", "2 2\n-1 -1\n-1 -1\n", 1),
        ("mecho", "2 1001\nMD\nHG\n", 1),
        ("mecho", "2 1\nMD\nTH\n", 1),
        ("civilization", "3 2\n1 1\n1 1\n", 1),
        ("pancakes", "1\n-- 3\n", 2),
        ("fliptile", "1 2\n11\n", 2),
    ];
    for (problem, text, line) in table {
        assert!(!output(problem, text).is_empty());
        refuses(problem, text, true, NotStrict, line);
    }
}
