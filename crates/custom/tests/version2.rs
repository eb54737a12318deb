//! Problem files of version 2.

use std::path::Path;
use std::time::Duration;

use gridtide_custom::{BadFile, ProblemFile, SchemaProblem, decode};
use gridtide_messages::{Locale, Wording};
use gridtide_schema::{Certainty, Schema};

/// Written out in version 2. Every later gridtide must go on reading it.
const VERSION_2: &str = r##"version = 2
reference = ["accepted.cpp", "other.py"]
validator = "validator.py"
checker = "checker.py"
generator = "gen.py"
time-limit = 1.5
memory-limit = 64
tolerance = 1e-4
answers = ["-1"]
several-outputs = true
input = ¶
N M K
packed A[N][M]   # the map
repeat K
  r c
¶
promises = ¶
2 <= N, M <= 50
0 <= K <= 9
A in ".", "#"
1 <= r <= N
1 <= c <= M
¶
guesses = ¶
A[r][c] = "."
¶

[[samples]]
input = ¶
2 3 1
.#.
##.
2 3
¶
output = "7"
"##;

fn version_2() -> String {
    VERSION_2.replace('¶', &"'".repeat(3))
}

fn from_toml(text: &str) -> Result<SchemaProblem, BadFile> {
    ProblemFile::from_toml(text, Path::new("")).map(|file| match file {
        ProblemFile::Version2(problem) => problem,
        other => panic!("{other:?}"),
    })
}

#[test]
fn every_key_is_read() {
    let SchemaProblem { schema, samples, facts, referees } = from_toml(&version_2()).unwrap();
    let programs = ["accepted.cpp", "other.py", "validator.py", "checker.py", "gen.py"];
    assert!(referees.iter().eq(programs.map(Path::new)));
    assert_eq!((facts.time_limit, facts.memory_limit_mib), (Duration::from_millis(1500), 64));
    assert_eq!((facts.tolerance, facts.allows_several_outputs), (1e-4, true));
    assert_eq!(facts.answers, ["-1"]);
    assert_eq!(samples[0].output.as_deref(), Some("7"));
    let guess = schema.promises.last().unwrap();
    assert_eq!((&*guess.text, guess.certainty), ("A[r][c] = \".\"", Certainty::Guessed));
    assert_eq!((schema.stated().count(), guess.line), (5, Some(25)));
}

#[test]
fn a_problem_survives_its_file() {
    let without_lines = |mut problem: SchemaProblem| {
        problem.schema.promises.iter_mut().for_each(|promise| promise.line = None);
        problem
    };
    let mut problem = without_lines(from_toml(&version_2()).unwrap());
    problem.referees.references = vec!["it's \"a\"\\\n정답.cpp".into()];
    problem.facts.unchecked = vec!["No \"S\" is beside\na wall.".into()];
    problem.samples[0].output = Some(format!("{}\n", "'".repeat(4)));
    problem.schema.promise(r#"A[1][1] in ".", '"', "'""#, Certainty::Guessed).unwrap();
    for locale in Locale::all() {
        let text = problem.to_toml(&[Schema::new("M N").unwrap()], &Wording::new(locale));
        assert_eq!(without_lines(from_toml(&text).unwrap()), problem, "{text}");
    }
}

#[test]
fn a_file_from_windows_means_the_same() {
    let windows = format!("\u{feff}{}", version_2().replace('\n', "\r\n"));
    let utf16: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(from_toml(&decode(&utf16)).unwrap(), from_toml(&version_2()).unwrap());
}

#[test]
fn a_mistake_is_placed_at_its_line() {
    for (old, new, line, at, words) in [
        ("repeat K", "repeat Q", 14, "Q", "nothing before this is called `Q`"),
        ("  r c", "r c", 14, "repeat K", "nothing in this part"),
        ("0 <= K <= 9", "0 <= K", 12, "K", "both limits of `K`"),
        ("A[N][M] ", "A[N][MM]", 13, "MM", "both limits of `MM`"),
        ("A in \".\", \"#\"", "A in ., #", 20, ".", "symbol in quotes"),
        ("A in \".\", \"#\"", "0 <= A <= 10", 13, "A[N][M]", "one character"),
        ("A[r][c]", "A[r]", 25, "A[r]", "brackets: 2"),
        ("##.\n", "##\n", 32, "##", "2 cells where `A` has 3"),
        ("2 3\n", "3 3\n", 30, "", "`1 <= r <= N` on line 21"),
        ("tolerance", "tolerence", 8, "tolerence", "unknown field"),
        ("version = 2", "version = 3", 1, "3", "only versions 1 to 2"),
    ] {
        let text = version_2().replacen(old, new, 1);
        let error = from_toml(&text).unwrap_err();
        let said = Wording::english().say(&error);
        let found = (text[..error.span.start].matches('\n').count() + 1, &text[error.span]);
        assert!(found == (line, at) && said.contains(words), "{new}: {found:?} {said}");
    }
}

#[test]
fn promises_that_contradict_each_other_are_refused() {
    let text = "version = 2\ninput = 'N M'\npromises = \"1 <= N, M <= 5\\nN + M > 10\"";
    let said = Wording::english().say(&from_toml(text).unwrap_err());
    assert!(said.contains("no input was found"), "{said}");
}

#[test]
fn a_generator_needs_no_layout() {
    assert!(from_toml("version = 2\ngenerator = 'gen.py'").unwrap().schema.is_free_text());
    assert!(Wording::english().say(&from_toml("version = 2").unwrap_err()).contains("`input`"));
}
