//! The engine agrees with the textbook solver on any case, and the proof that it gives verifies.
#![no_main]

use gridtide_explain::{Explanation, verify};
use gridtide_format::{Case, Grid};
use gridtide_hunt::Task;
use gridtide_messages::Locale;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((kit, &[rows, columns, number, ref rest @ ..])) = gridtide_fuzz::kit_for(bytes) else {
        return;
    };
    let (problem, format) = (kit.problem.unwrap(), &kit.format);
    // The textbook Lights Out tries every first row. Otherwise a side may cross the edge of a word.
    let longest =
        if format.largest().rows() > 20 || format.largest().rows() == 1 { 70 } else { 10 };
    let size = format.nearest(
        usize::from(rows) % 12 + 1,
        usize::from(columns) % if format.is_square { 12 } else { longest } + 1,
    );
    let (places, cells) = rest.split_at(rest.len().min(12));
    let mut terrain = cells
        .iter()
        .cycle()
        .map(|&byte| format.terrain[usize::from(byte) % format.terrain.len()].letter);
    let grid = |_| Grid::from_fn(size, |_| terrain.next().unwrap_or(format.terrain[0].letter));
    let mut case = Case::from((0..format.grids).map(grid).collect::<Vec<_>>());
    let letters = format
        .markers
        .iter()
        .flat_map(|it| std::iter::repeat_n(it.symbol.letter, (*it.count.end()).min(4)));
    for (letter, place) in letters.zip(places.chunks_exact(2)) {
        case.grids[0][gridtide_engine::Cell::new(
            usize::from(place[0]) % size.rows(),
            usize::from(place[1]) % size.columns(),
        )] = letter;
    }
    case.numbers = format.numbers().map(|_| u64::from(number) % 9 + 1).collect();
    if !kit.admits(&case) {
        return;
    }

    let puzzle = problem.puzzle(&case).unwrap();
    let reasons = puzzle.explain().unwrap();
    let (explanation, input) = (Explanation::new(problem, &puzzle, &reasons), case.into());
    let (fast, textbook) = (kit.solve(&input).unwrap(), kit.output_of(kit.solver, &input).unwrap());
    assert!(kit.agree(&textbook, &fast));
    assert_eq!(kit.complaint(&input, &fast), None);
    assert_eq!(Ok(explanation.outcome()), puzzle.solve());
    verify(problem, &puzzle, &explanation.proof()).unwrap();
    for locale in Locale::all() {
        explanation.scene(&problem.wording(locale));
    }
});
