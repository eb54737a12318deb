//! Every proof verifies, and none does once it has been tampered with.

use std::collections::HashMap;
use std::sync::LazyLock;

use gridtide_engine::{Cell, Edge, EscapeQuestion, Size, ThawQuestion};
use gridtide_explain::{Explanation, Flaw, Proof, ProofError, Verified, verify};
use gridtide_format::{Case, UNLIMITED};
use gridtide_hunt::Dice;
use gridtide_kits::Kit;
use gridtide_messages::Locale;
use gridtide_problems::{Family, Problem, Puzzle, Variation, WayOut};
use serde_json::{Value, json};

struct Specimen {
    problem: &'static Problem,
    case: Case,
    puzzle: Puzzle,
    proof: Value,
}

impl Specimen {
    fn new(problem: &'static Problem, case: Case) -> Self {
        let puzzle = problem.puzzle(&case).unwrap();
        let proof = Explanation::new(problem, &puzzle, &puzzle.explain().unwrap()).proof();
        let proof = serde_json::to_value(proof).unwrap();
        Self { problem, case, puzzle, proof }
    }

    fn sketch(problem: &str, sketch: &str) -> Self {
        Self::new(Problem::named(problem).unwrap(), Case::sketch(sketch))
    }

    fn verify(&self, change: impl FnOnce(&mut Value)) -> Result<Verified, Flaw> {
        let mut proof = self.proof.clone();
        change(&mut proof);
        verify(self.problem, &self.puzzle, &Proof::parse(proof.to_string().as_bytes()).unwrap())
    }

    /// The flaw that the checker finds after `change`, in English.
    fn flaw(&self, change: impl FnOnce(&mut Value)) -> String {
        self.problem.wording(Locale::ENGLISH).say(&self.verify(change).unwrap_err())
    }

    /// Any of the last ice will do, and so will part of the way to it. With several swans,
    /// routes may run side by side, and a wall may part more than one pair.
    fn needs_every_cell(&self) -> bool {
        match &self.puzzle {
            Puzzle::Thaw(lake) => {
                lake.question() == ThawQuestion::SwansMeet && lake.swans().count() == 2
            }
            _ => true,
        }
    }

    #[track_caller]
    fn refuses(&self, what: &str, change: impl FnOnce(&mut Value)) {
        assert!(self.verify(change).is_err(), "{what}: {:?} {}", self.puzzle, self.proof);
    }
}

/// Every shape of every problem at many small sizes and one tall one, and the same for some
/// settings that no problem has.
fn specimens() -> &'static [Specimen] {
    static SPECIMENS: LazyLock<Vec<Specimen>> = LazyLock::new(|| {
        use Variation::{Asking, Dens, Exit, Rock, Speed, Stamp, Swans, Until};
        let stamp = |stamp: &str| Stamp(stamp.parse().unwrap());
        let speed = |speed: u32| Speed(speed.try_into().unwrap());
        let varied = [
            ("thaw", vec![Rock, Swans(1..=UNLIMITED)], "###L"),
            ("thaw", vec![Rock, Until(ThawQuestion::IceGone)], "#"),
            ("escape", vec![Dens(1..=UNLIMITED), speed(3)], "D"),
            ("escape", vec![Asking(EscapeQuestion::LongestWait)], "X"),
            ("fire", vec![Asking(EscapeQuestion::LongestWait), Exit(WayOut::Border)], "."),
            ("fire", vec![speed(2)], "."),
            ("flip", vec![stamp("011/110")], ""),
            ("flip", vec![stamp("110/001/100"), Variation::Edge(Edge::Clipped)], ""),
        ];
        let all = Problem::all().map(|problem| (problem.name(), Vec::new(), "")).chain(varied);
        let mut specimens = Vec::new();
        for (index, (name, variations, letters)) in all.enumerate() {
            let seeds = if index < 3 { 80 } else { 20 };
            specimens.extend(specimens_of(name, variations, letters.as_bytes(), seeds));
        }
        specimens
    });
    &SPECIMENS
}

/// Some cells of each case become one of the `letters`.
fn specimens_of(name: &str, changes: Vec<Variation>, letters: &[u8], seeds: u64) -> Vec<Specimen> {
    let base = Problem::named(name).unwrap();
    let varied = changes.into_iter().fold(base.clone(), |problem, it| it.apply(problem).unwrap());
    let problem = &*Box::leak(Box::new(varied));
    let (kit, mut specimens) = (Kit::of(base), Vec::new());
    for (shape, seed) in
        kit.shapes.iter().flat_map(|shape| (0..seeds).map(move |seed| (shape, seed)))
    {
        let dice = &mut Dice::new(seed, 0);
        let rows = if seed == 0 && !kit.format.is_square { 520 } else { dice.between(1, 11) };
        let wanted = Size::new(rows, dice.between(if rows == 1 { 2 } else { 1 }, 11)).unwrap();
        let size = if rows == 520 && kit.format.can_state(wanted) {
            wanted
        } else {
            kit.format.nearest(rows, wanted.columns())
        };
        let mut case = kit.make(shape, size, dice);
        for cell in size.cells().filter(|_| !letters.is_empty()) {
            if b".X".contains(&case.grids[0][cell]) && dice.percent(15) {
                case.grids[0][cell] = dice.pick(letters);
            }
        }
        specimens.push(Specimen::new(problem, case));
    }
    specimens
}

fn array<'a>(proof: &'a mut Value, field: &str) -> &'a mut Vec<Value> {
    proof[field].as_array_mut().unwrap()
}

#[test]
fn every_proof_verifies() {
    for specimen in specimens() {
        assert_eq!(specimen.verify(|_| {}).err(), None, "{:?}", specimen.case);
        assert_eq!(specimen.proof["answer"].as_u64(), specimen.puzzle.solve().unwrap().answer());
    }
}

#[test]
fn every_step_of_every_scene_has_a_sentence() {
    let wordings: HashMap<_, _> =
        Problem::all().map(|it| (it.name(), it.wording(Locale::ENGLISH))).collect();
    for specimen in specimens() {
        let reasons = specimen.puzzle.explain().unwrap();
        let explanation = Explanation::new(specimen.problem, &specimen.puzzle, &reasons);
        let scene = explanation.scene(&wordings[specimen.problem.name()]);
        let mut captions = (0..=scene.last_step).map(|step| scene.captions.at(step));
        assert!(captions.all(|it| it.ends_with('.') && !it.contains('{')));
    }
}

#[test]
fn a_changed_answer_is_refused() {
    for specimen in specimens() {
        let answer = specimen.proof["answer"].as_i64();
        let near = answer.unwrap_or(1);
        let numbers = [near - 1, near, near + 1, i64::MAX, i64::MIN].map(Some);
        for other in numbers.into_iter().chain([None]).filter(|&other| other != answer) {
            specimen.refuses("answer", |proof| proof["answer"] = json!(other));
        }
    }
}

#[test]
fn a_damaged_witness_is_refused() {
    let mut dice = Dice::new(5, 0);
    for specimen in specimens() {
        for list in ["route", "wall", "cut_off", "presses", "odd_set"] {
            let Some(cells) = specimen.proof[list].as_array().filter(|cells| !cells.is_empty())
            else {
                continue;
            };
            let index = dice.below(cells.len());
            if specimen.needs_every_cell() {
                specimen.refuses("a cell less", |proof| drop(array(proof, list).remove(index)));
            }
            if list == "wall" || specimen.needs_every_cell() {
                specimen.refuses("no cells", |proof| proof[list] = json!([]));
            }
            specimen.refuses("a cell outside", |proof| {
                proof[list][index][1] = json!(dice.pick(&[0, -1, 9999]))
            });
        }
        for table in
            ["water", "hedgehog"].into_iter().filter(|&table| specimen.proof.get(table).is_some())
        {
            let size = specimen.case.size();
            let cell = Cell::new(dice.below(size.rows()), dice.below(size.columns()));
            let time = specimen.proof[table][cell.row][cell.column].as_i64();
            let near = |time| [None, Some(time - 1), Some(time + 1)];
            for other in time.map_or([0, 3, 99].map(Some), near) {
                specimen.refuses("a time", |it| it[table][cell.row][cell.column] = json!(other));
            }
            specimen.refuses("a row less", |proof| drop(array(proof, table).pop()));
        }
        if let Some(minutes) = specimen.proof["margin"]["minutes"].as_i64() {
            specimen.refuses("margin", |proof| proof["margin"]["minutes"] = json!(minutes + 1));
        }
    }
}

/// Each forgery is right about everything but that nothing does better.
#[test]
fn a_legal_but_longer_solution_is_refused() {
    let mut forgeries = 0;
    for specimen in specimens() {
        let Some(answer) = specimen.proof["answer"].as_i64() else { continue };
        let forge = |proof: &mut Value| match specimen.problem.family() {
            Family::Thaw(_) => proof["answer"] = json!(answer + 1),
            Family::Escape { question: EscapeQuestion::LongestWait, .. } => {
                proof["answer"] = json!(answer - 1);
                proof["margin"]["minutes"] =
                    json!(proof["margin"]["minutes"].as_i64().unwrap() + 1);
            }
            Family::Escape { .. } => {
                let route = array(proof, "route");
                route.splice(..0, route.iter().take(2).cloned().collect::<Vec<_>>());
                proof["answer"] = json!(answer + 2);
            }
            _ => {
                array(proof, "presses").splice(..0, [json!([1, 1]), json!([1, 1])]);
                proof["answer"] = json!(answer + 2);
            }
        };
        specimen.refuses("longer", forge);
        forgeries += 1;
    }
    assert!(forgeries > 1000);

    let flaw = Specimen::sketch("escape", "S.D/...").flaw(|proof| {
        proof["route"] = json!([[1, 1], [2, 1], [2, 2], [2, 3], [1, 3]]);
        proof["answer"] = json!(4);
    });
    assert_eq!(flaw, "the hedgehog first reaches the den at minute 2, not at minute 4");
}

#[test]
fn the_first_illegal_step_is_named() {
    let flaw = Specimen::sketch("escape", "S.D/.X.")
        .flaw(|proof| proof["route"] = json!([[1, 1], [2, 1], [2, 2], [1, 3]]));
    assert_eq!(
        flaw,
        "at minute 2 the route enters row 2, column 2, which is rock or water by then"
    );
    let flaw = Specimen::sketch("thaw", "LXXXL").flaw(|proof| proof["answer"] = json!(1));
    assert_eq!(flaw, "step 2 of the route, row 1, column 3, is still ice on day 1");
}

#[test]
fn a_long_flipper_is_checked_by_its_two_ends() {
    let pancakes = |row: String| {
        let case = Case { numbers: vec![70], ..Case::sketch(&row) };
        Specimen::new(Problem::named("pancakes").unwrap(), case)
    };
    let possible = pancakes(["1".repeat(30), "0".repeat(40), "1".repeat(30)].concat());
    assert_eq!(possible.proof["presses"], json!([[1, 1], [1, 31]]));
    assert!(possible.verify(|_| {}).unwrap().is_best());
    let moved =
        |column: usize| possible.verify(|proof| proof["presses"][1][1] = json!(column)).err();
    assert_eq!(moved(30), Some(Flaw::PressNotForced { number: 2, cell: Cell::new(0, 29) }));
    assert_eq!(moved(32), Some(Flaw::PressOverEdge { number: 2, cell: Cell::new(0, 31) }));

    let impossible = pancakes("0".repeat(99) + "1");
    assert_eq!(impossible.proof["odd_set"], json!([[1, 30], [1, 31], [1, 100]]));
    assert!(impossible.verify(|_| {}).is_ok());
    let flaw = impossible.verify(|proof| array(proof, "odd_set").push(json!([1, 70]))).err();
    assert_eq!(flaw, Some(Flaw::OddPress { cell: Cell::new(0, 0), flipped: 3 }));
}

#[test]
fn a_flaw_is_told_in_the_problems_words_and_the_readers_language() {
    let tomatoes = Specimen::sketch("tomato", ".XX");
    let flaw = tomatoes.verify(|proof| proof["wall"] = json!([[1, 2]])).unwrap_err();
    let told = |code| tomatoes.problem.wording(Locale::find(code).unwrap()).say(&flaw);
    assert_eq!(told("en"), "row 1, column 2 of the wall is already ripe on day 1");
    assert_eq!(told("ko"), "벽(`wall`)의 1행 2열은 1일째에 이미 익은 토마토입니다");
}

#[test]
fn a_file_that_is_no_proof_says_why() {
    let error = |json: &str| Proof::parse_all(json.as_bytes()).unwrap_err();
    assert!(matches!(error("{\"version\""), ProofError::CutShort { .. }));
    assert!(matches!(error("{version"), ProofError::NotJson { .. }));
    assert!(matches!(error("{\"version\": 1}"), ProofError::WrongField { .. }));
    assert_eq!(error("{\"version\": 2}"), ProofError::Version { version: 2, known: 1 });
    let claim = json!({"version": 1, "problem": "a\nb", "answer": 1, "rows": 1, "columns": 1});
    let expected = r#"this proof is for "a\nb", which is not a known problem"#;
    assert_eq!(error(&claim.to_string()).to_string(), expected);
}

/// Written out by reasoning, in version 1. Every later gridtide must go on accepting these.
#[test]
fn version_1_proofs_verify() {
    let escapes = json!({
        "answer": 1, "margin": {"cell": [1, 2], "minutes": 1}, "route": [[1, 2], [1, 3]],
        "cut_off": [], "hedgehog": [[null, 0, 1]], "water": [[0, 1, null]]
    });
    let is_cut_off = json!({
        "answer": null, "margin": null, "route": [],
        "cut_off": [[1, 2]], "hedgehog": [[0, null, null]], "water": [[1, 0, null]]
    });
    let one_press = json!({"rows": 3, "answer": 1, "presses": [[1, 1]], "odd_set": []});
    let proofs = [
        ("thaw", "LXL", json!({"answer": 1, "route": [[1, 3], [1, 2], [1, 1]], "wall": [[1, 2]]})),
        ("escape", "*SD", escapes),
        ("escape", "S*D", is_cut_off),
        ("flip", "000 010", json!({"answer": null, "presses": [], "odd_set": [[1, 2]]})),
        ("flip", "000/000/000 111/111/111", one_press),
    ];
    for (problem, sketch, fields) in proofs {
        let written = |proof: &mut Value| {
            *proof = json!({"version": 1, "problem": problem, "rows": 1, "columns": 3});
            proof.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
        };
        assert_eq!(Specimen::sketch(problem, sketch).verify(written).err(), None, "{sketch}");
    }
}

#[test]
fn for_clipped_presses_only_the_first_half_is_claimed() {
    // Pressing the last two bulbs and the first two changes nothing, so these three also do it.
    let longer = |proof: &mut Value| {
        (proof["answer"], proof["presses"]) = (json!(3), json!([[1, 2], [1, 4], [1, 5]]));
    };
    let bulbs = Specimen::sketch("bulbs", "00000 11000");
    assert_eq!(bulbs.proof["answer"], 1);
    assert!(!bulbs.verify(|_| {}).unwrap().is_best());
    assert!(!bulbs.verify(longer).unwrap().is_best());
    assert!(Specimen::sketch("bulbs", "00 01").verify(|_| {}).unwrap().is_best());
}

#[test]
fn a_wait_for_ever_must_be_one() {
    let mut forevers = 0;
    for specimen in specimens() {
        let is_forever = specimen.proof["forever"] == true;
        forevers += usize::from(is_forever);
        specimen.refuses("forever", |proof| {
            (proof["forever"], proof["answer"]) = (json!(!is_forever), json!(null))
        });
    }
    assert!(forevers > 20);
}
