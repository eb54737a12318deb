//! A problem package in the legacy Kattis format, which problemtools reads.

use std::path::Path;

use gridtide::Problem;
use gridtide_judge::{Origin, TestCase};
use gridtide_problems::Exercise;
use gridtide_problems::format::Format;

use super::folder::Files;
use super::notes;

/// A known mistake's name, and the change to the accepted solution that makes it.
type Slip = (&'static str, &'static str, &'static str);

pub struct Package {
    problem: &'static str,
    title: &'static str,
    uuid: &'static str,
    statement: &'static str,
    solution: &'static str,
    slips: &'static [Slip],
}

const PACKAGES: [Package; 3] = [
    Package {
        problem: "thaw",
        title: "Thaw",
        uuid: "6f1d0c52-8a3e-4b7c-9e15-2d4a7b90c301",
        statement: include_str!("thaw.tex"),
        solution: include_str!("thaw.cpp"),
        slips: &[
            (
                "swan-cell-does-not-melt",
                "if (lake[cell] != 'X') melting",
                "if (lake[cell] == '.') melting",
            ),
            ("day-zero-not-tested", "if (swim()) break;", "if (day > 0 && swim()) break;"),
            ("eight-neighbours", "abs(down) + abs(right) == 1", "down != 0 || right != 0"),
            ("one-day-too-many", "cout << day", "cout << day + 1"),
        ],
    },
    Package {
        problem: "escape",
        title: "Escape",
        uuid: "6f1d0c52-8a3e-4b7c-9e15-2d4a7b90c302",
        statement: include_str!("escape.tex"),
        solution: include_str!("escape.cpp"),
        slips: &[
            ("water-moves-second", "minute < flood[cell]", "minute <= flood[cell]"),
            (
                "water-floods-den",
                "forest[cell] != 'X' && forest[cell] != 'D'",
                "forest[cell] != 'X'",
            ),
            (
                "water-crosses-rock",
                "forest[cell] != 'X' && forest[cell] != 'D'",
                "forest[cell] != 'D'",
            ),
            (
                "only-one-source",
                "if (forest[cell] == source)",
                "if (forest[cell] == source && waiting.empty())",
            ),
            (
                "never-flooded-counts-as-flooded",
                "minute < flood[cell]",
                "(forest[cell] == 'D' || (flood[cell] != NEVER && minute < flood[cell]))",
            ),
        ],
    },
    Package {
        problem: "flip",
        title: "Flip",
        uuid: "6f1d0c52-8a3e-4b7c-9e15-2d4a7b90c303",
        statement: include_str!("flip.tex"),
        solution: include_str!("flip.cpp"),
        slips: &[
            (
                "small-is-impossible",
                "matrix == target ?",
                "rows >= 3 && columns >= 3 && matrix == target ?",
            ),
            (
                "no-final-comparison",
                "matrix == target ?",
                "(rows >= 3 && columns >= 3) || matrix == target ?",
            ),
            ("scan-stops-early", "left + 3 <= columns", "left + 3 < columns"),
            ("scan-starts-late", "int top = 0", "int top = 1"),
        ],
    },
];

impl Package {
    pub fn of(problem: &Problem) -> Option<&'static Self> {
        PACKAGES.iter().find(|package| package.problem == problem.name())
    }

    pub fn files(&self, exercise: &Exercise, cases: &[TestCase]) -> Files {
        let Self { title, uuid, .. } = self;
        let (seconds, mib) = (exercise.time_limit.as_secs(), exercise.memory_limit >> 20);
        let facts = format!(
            "name: {title}\nuuid: {uuid}\nauthor: The gridtide developers\nlicense: permission\n\
             # gridtide's own licence, MIT or Apache-2.0, is that permission.\nlimits:\n  memory: {mib}\n"
        );
        let mut files = vec![
            ("problem.yaml".to_owned(), facts),
            (".timelimit".to_owned(), format!("{seconds}\n")),
            ("problem_statement/problem.en.tex".to_owned(), self.statement.to_owned()),
            ("input_validators/validate.cpp".to_owned(), validator(&exercise.format)),
            ("submissions/accepted/textbook.cpp".to_owned(), self.solution.to_owned()),
        ];
        for &(name, right, wrong) in self.slips {
            let source = format!(
                "// Wrong on purpose: {name}.\n{}",
                self.solution.replacen(right, wrong, 1)
            );
            files.push((format!("submissions/wrong_answer/{name}.cpp"), source));
        }
        for (index, case) in cases.iter().enumerate() {
            let group = if matches!(case.origin, Origin::Sample) { "sample" } else { "secret" };
            let texts = [
                ("in", exercise.format.text(&case.input)),
                ("ans", format!("{}\n", case.expected)),
                ("desc", notes::purpose(exercise, case) + "\n"),
            ];
            files.extend(texts.map(|(extension, text)| {
                (format!("data/{group}/{}.{extension}", notes::name(index, case)), text)
            }));
        }
        files
    }
}

fn validator(format: &Format) -> String {
    let terrain: String = format.terrain.iter().map(|symbol| &*symbol.text).collect();
    let markers: String = format
        .markers
        .iter()
        .map(|marker| marker.symbol.text.repeat(*marker.count.start()))
        .collect();
    include_str!("validate.cpp")
        .replace("@SIDE@", &format.largest().rows().to_string())
        .replace("@GRIDS@", &format.grids.to_string())
        .replace("@TERRAIN@", &terrain)
        .replace("@MARKERS@", &markers)
}

pub fn is_package_name(folder: &Path) -> bool {
    let name =
        folder.canonicalize().ok().and_then(|path| Some(path.file_name()?.to_str()?.to_owned()));
    name.is_some_and(|name| {
        name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
    })
}
