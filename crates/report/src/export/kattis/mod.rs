//! A problem package in the legacy Kattis format, which problemtools reads.

use gridtide_format::{Format, Input};
use gridtide_hunt::{Origin, TestCase};
use gridtide_kits::Kit;
use gridtide_messages::Locale;

use super::{Files, notes};
use crate::Subject;

/// A known mistake's name, a text in the accepted solution, and its wrong replacement.
type WrongSolution = (&'static str, &'static str, &'static str);

/// What a package holds beside its test cases.
pub struct KattisPackage {
    problem: &'static str,
    title: &'static str,
    uuid: &'static str,
    statement: &'static str,
    solution: &'static str,
    wrong_solutions: &'static [WrongSolution],
}

const PACKAGES: [KattisPackage; 3] = [
    KattisPackage {
        problem: "thaw",
        title: "Thaw",
        uuid: "6f1d0c52-8a3e-4b7c-9e15-2d4a7b90c301",
        statement: include_str!("thaw.tex"),
        solution: include_str!("thaw.cpp"),
        wrong_solutions: &[
            ("swan-cell-does-not-melt", "!= 'X') melting", "== '.') melting"),
            ("day-zero-not-tested", "if (swim()) break;", "if (day > 0 && swim()) break;"),
            ("eight-neighbours", "abs(down) + abs(right) == 1", "down != 0 || right != 0"),
            ("one-day-too-many", "cout << day", "cout << day + 1"),
        ],
    },
    KattisPackage {
        problem: "escape",
        title: "Escape",
        uuid: "6f1d0c52-8a3e-4b7c-9e15-2d4a7b90c302",
        statement: include_str!("escape.tex"),
        solution: include_str!("escape.cpp"),
        wrong_solutions: &[
            ("water-moves-second", "minute < flood[cell]", "minute <= flood[cell]"),
            ("water-floods-den", "'X' && forest[cell] != 'D'", "'X'"),
            ("water-crosses-rock", "'X' && forest[cell] != 'D'", "'D'"),
            ("only-one-source", "== source)", "== source && waiting.empty())"),
            (
                "never-flooded-counts-as-flooded",
                "minute < flood[cell]",
                "(forest[cell] == 'D' || (flood[cell] != NEVER && minute < flood[cell]))",
            ),
        ],
    },
    KattisPackage {
        problem: "flip",
        title: "Flip",
        uuid: "6f1d0c52-8a3e-4b7c-9e15-2d4a7b90c303",
        statement: include_str!("flip.tex"),
        solution: include_str!("flip.cpp"),
        wrong_solutions: &[
            ("small-is-impossible", "matrix ==", "rows >= 3 && columns >= 3 && matrix =="),
            ("no-final-comparison", "matrix ==", "(rows >= 3 && columns >= 3) || matrix =="),
            ("scan-stops-early", "left + 3 <= columns", "left + 3 < columns"),
            ("scan-starts-late", "int top = 0", "int top = 1"),
        ],
    },
];

impl KattisPackage {
    pub fn of(kit: &Kit) -> Option<&'static Self> {
        let problem = kit.problem?;
        PACKAGES.iter().find(|package| package.problem == problem.name())
    }

    /// The package's files, with these `cases`. Like its statement, they are in English.
    pub fn files(&self, kit: &Kit, cases: &[TestCase<Input>]) -> Files {
        let english = &kit.wording(Locale::ENGLISH);
        let Self { title, uuid, .. } = self;
        let (seconds, mib) = (kit.time_limit.as_secs(), kit.memory_limit >> 20);
        let facts = format!(
            "name: {title}\nuuid: {uuid}\nauthor: The gridtide developers\nlicense: permission\n\
             # gridtide's own licence, MIT or Apache-2.0, is that permission.\n\
             limits:\n  memory: {mib}\n"
        );
        let mut files = vec![
            ("problem.yaml".to_owned(), facts),
            (".timelimit".to_owned(), format!("{seconds}\n")),
            ("problem_statement/problem.en.tex".to_owned(), self.statement.to_owned()),
            ("input_validators/validate.cpp".to_owned(), validator(&kit.format)),
            ("submissions/accepted/textbook.cpp".to_owned(), self.solution.to_owned()),
        ];
        for &(name, right, wrong) in self.wrong_solutions {
            let changed = self.solution.replacen(right, wrong, 1);
            let source = format!("// Wrong on purpose: {name}.\n{changed}");
            files.push((format!("submissions/wrong_answer/{name}.cpp"), source));
        }
        for (index, case) in cases.iter().enumerate() {
            let group = if matches!(case.origin, Origin::Sample) { "sample" } else { "secret" };
            let stem = format!("data/{group}/{}", notes::name(index, case));
            files.push((format!("{stem}.in"), kit.format.text(&case.input)));
            files.push((format!("{stem}.ans"), format!("{}\n", case.expected)));
            files.push((format!("{stem}.desc"), notes::purpose(kit, case, english) + "\n"));
        }
        files
    }
}

fn validator(format: &Format) -> String {
    let terrain: String = format.terrain.iter().map(|symbol| &*symbol.text).collect();
    let markers = format.markers.iter();
    let markers: String = markers.map(|it| it.symbol.text.repeat(*it.count.start())).collect();
    include_str!("validate.cpp")
        .replace("@SIDE@", &format.largest().rows().to_string())
        .replace("@GRIDS@", &format.grids.to_string())
        .replace("@TERRAIN@", &terrain)
        .replace("@MARKERS@", &markers)
}
