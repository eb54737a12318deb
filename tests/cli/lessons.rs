//! What the lessons state is true: their inputs, outputs, code and pictures, in both languages.

use std::fs;

use gridtide_engine::Size;
use gridtide_format::{Case, Grid, Input};
use gridtide_kits::{Kit, Solver};
use gridtide_problems::Problem;
use gridtide_read::CaseReader;

use crate::gridtide;

const PROBLEMS: [&str; 3] = ["thaw", "escape", "flip"];

/// The lesson in English, and in Korean.
fn lessons(problem: &str) -> [String; 2] {
    ["docs", "docs/ko"].map(|folder| fs::read_to_string(format!("{folder}/{problem}.md")).unwrap())
}

/// The info string and the contents of each fenced block.
fn blocks(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap())
}

fn code_spans(text: &str) -> impl Iterator<Item = &str> {
    text.split('`').skip(1).step_by(2)
}

/// Reads as strictly as a judge's validator would.
fn read(kit: &Kit, text: &str) -> Input {
    let input = CaseReader::new(&kit.format, text.as_bytes()).strict(true).input();
    let input = input.unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert!(kit.format.text(&input) == text && kit.admits(&input.cases[0]), "{text}");
    input
}

/// A section whose heading ends in a mistake's name. The two outputs follow its input.
#[derive(Debug, PartialEq)]
struct Mistake<'a> {
    name: &'a str,
    input: &'a str,
    right: &'a str,
    wrong: &'a str,
}

fn mistakes(lesson: &str) -> Vec<Mistake<'_>> {
    let sections = lesson.split("\n#").filter_map(|section| section.split_once('\n'));
    let named = sections.filter(|(heading, _)| heading.ends_with('`'));
    Vec::from_iter(named.map(|(heading, body)| {
        let mut outputs = code_spans(body.rsplit("```").next().unwrap());
        Mistake {
            name: code_spans(heading).last().unwrap(),
            input: blocks(body).next().unwrap().1,
            right: outputs.next().unwrap(),
            wrong: outputs.next().unwrap(),
        }
    }))
}

impl Mistake<'_> {
    /// Those solvers of this name that print the stated wrong output.
    fn solvers(&self, kit: &Kit) -> Vec<Solver> {
        let input = read(kit, self.input);
        let named = kit.mistakes.iter().filter(|it| it.name == self.name).map(|it| it.solver);
        named.filter(|&it| kit.output_of(it, &input).as_deref() == Some(self.wrong)).collect()
    }
}

#[test]
fn each_mistake_prints_what_its_lesson_says() {
    for problem in PROBLEMS {
        let (kit, [english, korean]) =
            (Kit::of(Problem::named(problem).unwrap()), lessons(problem));
        assert_eq!(mistakes(&english), mistakes(&korean));
        assert!(mistakes(&english).len() >= 5);
        for mistake in mistakes(&english) {
            let solved = gridtide(&format!("solve {problem}"), mistake.input);
            solved.prints(&format!("{}\n", mistake.right));
            assert_ne!(mistake.right, mistake.wrong);
            assert!(!mistake.solvers(&kit).is_empty(), "{mistake:?}");
        }
    }
}

/// Every case with so many cells. In `flip` only the difference matters, so one matrix is all 0.
fn every_case(problem: &str, cells: usize) -> impl Iterator<Item = Case> {
    let (terrain, markers): (&[u8], &[u8]) = match problem {
        "thaw" => (b"X.", b"LL"),
        "escape" => (b".X*", b"SD"),
        _ => (b"01", b""),
    };
    let fillings = cells.checked_sub(markers.len()).map_or(0, |it| terrain.len().pow(it as u32));
    let rows_of_letters = (0..fillings).flat_map(move |number| {
        let digit = |place| terrain[number / terrain.len().pow(place as u32) % terrain.len()];
        let plain = Vec::from_iter((0..cells - markers.len()).map(digit));
        markers.iter().fold(vec![plain], |lists, &marker| {
            let with_marker = |list: &[u8], at| [&list[..at], &[marker], &list[at..]].concat();
            let all = lists.iter().flat_map(|it| (0..=it.len()).map(|at| with_marker(it, at)));
            all.collect()
        })
    });
    rows_of_letters.flat_map(move |letters| {
        (1..=cells).filter(move |&rows| cells.is_multiple_of(rows)).map(move |rows| {
            let size = Size::new(rows, cells / rows).unwrap();
            let grid = Grid::from_fn(size, |cell| letters[cell.row * size.columns() + cell.column]);
            let blank = markers.is_empty().then(|| Grid::from_fn(size, |_| b'0'));
            Vec::from_iter(blank.into_iter().chain([grid])).into()
        })
    })
}

/// Beyond 9 cells there are millions of forests, so a larger input is compared only with those
/// up to that size.
#[test]
#[ignore = "takes about 5 s"]
fn slow_no_input_with_fewer_cells_shows_a_mistake() {
    for problem in PROBLEMS {
        let (kit, [lesson, _]) = (Kit::of(Problem::named(problem).unwrap()), lessons(problem));
        for mistake in mistakes(&lesson) {
            let cells = read(&kit, mistake.input).size().area() as usize;
            let fails_at = |solver, cells| {
                every_case(problem, cells).map(Input::from).any(|input| {
                    let printed = kit.output_of(solver, &input);
                    printed.is_some() && printed != kit.output_of(kit.solver, &input)
                })
            };
            let passes_smaller = |solver| (1..cells.min(10)).all(|it| !fails_at(solver, it));
            let solver = mistake.solvers(&kit).into_iter().find(|&it| passes_smaller(it));
            // A search that missed the failure at this size would prove nothing below it.
            assert!(solver.is_some_and(|it| cells > 9 || fails_at(it, cells)), "{mistake:?}");
        }
    }
}

#[test]
fn inputs_are_valid_and_code_is_that_of_the_solution() {
    for problem in PROBLEMS {
        let (kit, [lesson, _]) = (Kit::of(Problem::named(problem).unwrap()), lessons(problem));
        let [example, solution] =
            [format!("examples/{problem}.txt"), format!("solutions/{problem}.py")]
                .map(|path| fs::read_to_string(path).unwrap());
        assert_eq!(blocks(&lesson).next().unwrap().1, example);
        assert!(blocks(&lesson).any(|(info, _)| info == "python"));
        for (info, text) in blocks(&lesson) {
            match info {
                "text" => {}
                "python" => assert!(solution.contains(text), "{text}"),
                // The site opens these in its playground, which takes no flag.
                "console" => assert!(text.starts_with("$ gridtide solve ") && !text.contains("--")),
                _ => {
                    assert_eq!(info, format!("text {problem}"));
                    read(&kit, text);
                }
            }
        }
    }
}

#[test]
fn both_languages_have_the_same_sections_examples_and_pictures() {
    fn outline(lesson: &str) -> (Vec<&str>, Vec<(&str, &str)>, Vec<&str>) {
        let prose = lesson.split("```").step_by(2).flat_map(str::lines);
        let headings = prose.filter(|line| line.starts_with('#'));
        let pictures = lesson.split("](pictures/").skip(1);
        (
            headings.filter_map(|line| line.split(' ').next()).collect(),
            blocks(lesson).filter(|&(info, _)| info != "text").collect(),
            pictures.filter_map(|rest| rest.split(')').next()).collect(),
        )
    }
    for problem in PROBLEMS {
        let [english, korean] = lessons(problem);
        assert_eq!(outline(&english), outline(&korean));
    }
}

#[cfg(unix)]
#[test]
fn the_pictures_are_what_their_script_draws() {
    let folder = crate::Folder::new();
    let script =
        format!("GRIDTIDE=\"$0\" scripts/draw-pictures.sh '{}'", folder.path("").display());
    crate::shell(&script, "").prints("");
    for pictures in ["pictures", "ko/pictures"] {
        let drawn = Vec::from_iter(fs::read_dir(folder.path(pictures)).unwrap());
        assert!(drawn.len() >= 20);
        for file in drawn.into_iter().map(Result::unwrap) {
            let path = format!("docs/{pictures}/{}", file.file_name().display());
            let is_current = fs::read(&path).ok() == Some(fs::read(file.path()).unwrap());
            assert!(is_current, "{path} is out of date: run scripts/draw-pictures.sh");
        }
    }
}

#[test]
fn a_method_that_does_not_fit_is_refused_with_help() {
    let (long_lake, ten_ponds) = (format!("L{}L", "X".repeat(10_000)), "LX.X.X.X.X.X.X.X.XL");
    for (arguments, input, fault, help) in [
        ("thaw --method turns", "LXL", "not a method for thaw", "queues, ponds"),
        ("tomato --method queues", "2 1\n1 0\n", "no method to show", "leave out --method"),
        ("thaw --method queues --rock", "L.L\n.#.", "without rock", "leave out --method"),
        ("thaw --method ponds --swans 3", "LLL", "exactly two swans", "leave out --method"),
        ("thaw --method queues --ice-gone", "LXL", "the meeting of", "leave out --method"),
        ("thaw --method queues", &long_lake, "10001 steps", "a smaller case"),
        ("thaw --method ponds", &long_lake, "up to 50 rows", "--method queues"),
        ("thaw --method ponds", ten_ponds, "more than 9 ponds", "--method queues"),
        ("escape --method turns --speed 2", "S.D", "one step a minute", "leave out --method"),
        ("escape --method turns --longest-wait", "S.D", "no wait", "leave out --method"),
        ("flip --method forced --stamp 101", "1 1\n0\n0\n", "solid rectangle", "leave out"),
        ("flip --method forced --edge clipped", "1 1\n0\n0\n", "wholly inside", "leave out"),
        ("thaw --method queues --json", "LXL", "--json", "--method"),
    ] {
        gridtide(&format!("explain {arguments}"), input).warns(help).refuses(fault);
    }
}
