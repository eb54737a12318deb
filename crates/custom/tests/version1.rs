//! Problem files of version 1.

use std::path::Path;

use gridtide_custom::{BadFile, FormatProblem, ProblemFile, decode};
use gridtide_messages::{Locale, Wording};

fn line_at(text: &str, offset: usize) -> usize {
    text[..offset].matches('\n').count() + 1
}

fn in_folder(text: &str, folder: &str) -> Result<FormatProblem, BadFile> {
    ProblemFile::from_toml(text, Path::new(folder)).map(|file| match file {
        ProblemFile::Version1(problem) => problem,
        other => panic!("{other:?}"),
    })
}

fn from_toml(text: &str) -> Result<FormatProblem, BadFile> {
    in_folder(text, "")
}

fn assumptions(problem: &FormatProblem) -> Vec<String> {
    problem.assumptions().iter().map(|line| Wording::english().say(line)).collect()
}

/// Written out in version 1. Every later gridtide must go on reading it.
const VERSION_1: &str = r##"version = 1
reference = "accepted.cpp"
validator = "validator.py"
checker = "checker.py"
time-limit = 1.5
memory-limit = 64
samples = ["1\n4 3 2 1\n####\n#SK#\n####\n"]
[input]
cases = "counted"
most-cases = 9
header = ["columns", "rows", "T", "count K"]
layout = "packed"
empty-lines = ["between-cases"]
grids = 1
rows = [3, 20]
columns = [3, 30]
square = false
cells = [".", "#"]
[markers]
S = 1
K = [0, "any"]
[numbers]
T = { range = [0, 99], at-most = ["cells"] }
[fixed]
border = "#"
"##;

#[test]
fn a_version_1_file_is_read() {
    let problem = from_toml(VERSION_1).unwrap();
    let expected = [
        "the input is the number of cases, and for each a line `COLUMNS ROWS T COUNT`, \
         then a grid of that size, a character to a cell",
        "a grid is from 3×3 to 20×30",
        "an empty line stands between cases",
        "a grid has any number of `K`",
        "a grid has exactly 1 `S`",
        "any other cell is one of `.`, `#`",
        "an input has up to 9 cases",
        "T is from 0 to 99, and at most the cells",
        "COUNT is the number of `K`",
        "the border is always `#`",
    ];
    assert_eq!(assumptions(&problem), expected);
    assert_eq!((problem.time_limit.as_millis(), problem.memory_limit_mib), (1500, 64));
    assert_eq!(problem.referees.checker, Some("checker.py".into()));
}

#[test]
fn a_mistake_in_a_file_is_placed_at_its_line() {
    let table = [
        ("version = 1", "version = 3\nnovelty = 1", 1, "version 3"),
        ("checker =", "chekcer =", 4, "unknown field `chekcer`"),
        ("1.5", "\"soon\"", 5, "invalid type"),
        ("1.5", "nan", 5, "should be from"),
        ("#SK#", "#SS#", 7, "too many `S`"),
        ("[3, 20]", "[4, 20]", 7, "does not fit"),
        ("\"counted\"", "\"many\"", 9, "one of one, counted"),
        ("\"T\", ", "\"U\", ", 11, "names from [numbers]"),
        ("\"rows\", ", "", 11, "must be in the header"),
        ("count K", "count Q", 11, "not one of the cells"),
        ("[3, 20]", "[20, 3]", 15, "the least comes first"),
        ("[3, 20]", "[0, 3]", 15, "should be from 1"),
        ("[3, 20]", "[3, 9000000]", 15, "2^24"),
        ("[3, 20]", "2", 15, "no room"),
        ("[3, 30]", "[3, 30", 17, ""),
        ("false", "true", 16, "same limits"),
        ("\".\", ", "\"..\", ", 18, "one ASCII character"),
        ("S = 1", "\".\" = 1", 20, "twice"),
        ("S = 1", "S = \"one\"", 20, "should be an integer"),
        ("border", "middle", 25, "one of border"),
    ];
    for (old, new, line, words) in table {
        let text = VERSION_1.replace(old, new);
        let fault = from_toml(&text).unwrap_err();
        assert_eq!(line_at(&text, fault.span.start), line, "{new}: {fault:?}");
        assert!(Wording::english().say(&fault).contains(words), "{new}: {fault:?}");
    }
}

#[test]
fn a_mistake_spans_the_key_or_the_value_at_fault() {
    let table = [
        ("checker =", "chekcer =", "chekcer"),
        ("[3, 20]", "[20, 3]", "[20, 3]"),
        ("\"between-cases\"", "\"after-header\", 7", "7"),
        ("at-most", "at-least", "at-least"),
        ("S = 1", "S.x = 1", "S"),
        ("layout = \"packed\"", "", "[input]"),
    ];
    for (old, new, marked) in table {
        let text = VERSION_1.replace(old, new);
        let error = from_toml(&text).unwrap_err();
        assert_eq!(&text[error.span.clone()], marked);
        for wording in Locale::all().map(Wording::new) {
            assert!(wording.help(&error).is_some() && !wording.say(&error).is_empty());
        }
    }
}

#[test]
fn neither_the_style_nor_the_encoding_of_a_file_changes_its_meaning() {
    let restyled = VERSION_1
        .replace("S = 1\nK = [0, \"any\"]", "K = [0, \"any\"]\n'S' = [1]")
        .replace("[fixed]\nborder = \"#\"\n", "")
        .replace("[input]", "fixed.border = '#'\n[input]")
        .replace("T = { ", "T = {\n");
    let windows = format!("\u{feff}{}", restyled.replace('\n', "\r\n"));
    let utf16: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [restyled.as_bytes(), windows.as_bytes(), &utf16] {
        assert_eq!(from_toml(&decode(bytes)).unwrap(), from_toml(VERSION_1).unwrap());
    }
}

#[test]
fn a_number_may_be_an_array_of_the_values_of_its_table() {
    let with = |number| VERSION_1.replace(r#"{ range = [0, 99], at-most = ["cells"] }"#, number);
    assert_eq!(from_toml(&with(r#"[[0, 99], ["cells"]]"#)).unwrap(), from_toml(VERSION_1).unwrap());
    assert!(assumptions(&from_toml(&with("[2]")).unwrap()).contains(&"T is always 2".to_owned()));
    let text = with("[0, 99]");
    assert_eq!(&text[from_toml(&text).unwrap_err().span], "99");
}

#[test]
fn programs_are_found_from_the_folder_of_the_file() {
    let problem = in_folder(VERSION_1, "maze").unwrap();
    assert_eq!(problem.referees.references, [Path::new("maze/accepted.cpp")]);
}
