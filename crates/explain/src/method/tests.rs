//! Each method's scene against a simulation that scans the whole grid at every step, on the edge
//! cases and on every shape at every size up to 6×6.

use std::collections::{BTreeMap, BTreeSet};

use gridtide_engine::Size;
use gridtide_format::{Case, Grid};
use gridtide_hunt::Dice;
use gridtide_kits::Kit;
use gridtide_messages::{Locale, Wording};
use gridtide_problems::Problem;
use gridtide_render::{NEVER, Scene, When, can_draw};

use super::{Method, MethodError};
use crate::Explanation;

type Cells = BTreeSet<(usize, usize)>;

fn cases(problem: &str) -> Vec<Case> {
    let (kit, dice) = (Kit::of(Problem::named(problem).unwrap()), &mut Dice::new(1, 0));
    let given = kit.edge_cases.iter().flat_map(|input| input.cases.clone());
    let mut cases: Vec<_> = given.filter(|case| case.size().area() <= 100).collect();
    let sizes = Size::new(6, 6).unwrap().cells();
    let sizes = sizes.map(|cell| kit.format.nearest(cell.row + 1, cell.column + 1));
    for size in sizes.filter(|&size| kit.format.has_room(size)) {
        cases.extend(kit.shapes.iter().map(|shape| kit.make(shape, size, dice)));
    }
    cases
}

fn english(problem: &str) -> Wording {
    Problem::named(problem).unwrap().wording(Locale::ENGLISH)
}

fn told(
    problem: &str,
    method: Method,
    case: &Case,
    wording: &Wording,
) -> Result<Scene, MethodError> {
    let problem = Problem::named(problem).unwrap();
    let puzzle = problem.puzzle(case).unwrap();
    Explanation::new(problem, &puzzle, &puzzle.explain().unwrap()).method_scene(method, wording)
}

/// The cells that the layer with this `name` shows at `step`.
fn shown(scene: &Scene, name: &str, step: u32) -> Cells {
    let Some(layer) = scene.layers.iter().find(|layer| layer.name == name) else {
        return Cells::new();
    };
    let places = || scene.size.cells().map(|cell| (cell.row, cell.column));
    let mut cells: Cells =
        places().zip(&layer.at_first).filter(|it| *it.1).map(|it| it.0).collect();
    for ((row, column), &own) in places().zip(&layer.steps).filter(|it| *it.1 != NEVER) {
        let is_active = match layer.when {
            When::Since => own <= step,
            When::Until => own >= step,
            When::At => own == step,
            When::Toggled => own < step,
        };
        if is_active {
            let moved = |&(down, right)| (row + down as usize, column + right as usize);
            cells = &cells ^ &layer.stamp.iter().map(moved).collect();
        }
    }
    cells
}

#[track_caller]
fn assert_shows(scene: &Scene, step: u32, layers: &[(&str, &Cells)], case: &Case) {
    for &(name, cells) in layers {
        assert_eq!(&shown(scene, name, step), cells, "{name} at step {step} of {case:?}");
    }
}

#[track_caller]
fn assert_numbers(scene: &Scene, step: u32, expected: &[usize]) {
    let caption = scene.captions.at(step);
    let numbers = caption.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse().ok());
    assert_eq!(numbers.collect::<Vec<usize>>(), expected, "{caption}");
}

fn with_letters(grid: &Grid, letters: &[u8]) -> Cells {
    let cells = grid.size().cells().filter(|&cell| letters.contains(&grid[cell]));
    cells.map(|cell| (cell.row, cell.column)).collect()
}

fn touch(a: (usize, usize), b: (usize, usize)) -> bool {
    a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 1
}

/// Those of the `candidates` that share a side with one of the `cells`.
fn beside(cells: &Cells, candidates: &Cells) -> Cells {
    candidates.iter().copied().filter(|&a| cells.iter().any(|&b| touch(a, b))).collect()
}

fn pond_of(cell: (usize, usize), water: &Cells) -> Cells {
    let mut pond = Cells::from([cell]);
    loop {
        let more = beside(&pond, &(water - &pond));
        if more.is_empty() {
            return pond;
        }
        pond.extend(more);
    }
}

#[test]
fn the_queues_hold_what_a_fresh_search_each_day_finds_new() {
    let wording = english("thaw");
    for case in cases("thaw") {
        let scene = told("thaw", Method::Queues, &case, &wording).unwrap();
        let swans = Vec::from_iter(with_letters(&case.grids[0], b"L"));
        let [mut ice, mut melted] = [&b"X"[..], b".L"].map(|it| with_letters(&case.grids[0], it));
        let [mut water, mut searched, mut stopped, none] = [const { Cells::new() }; 4];
        for day in 0.. {
            let step = 2 * day as u32;
            water.extend(&melted);
            let layers = [
                ("water", &water),
                ("melt queue", &melted),
                ("swan's queue, melted", &stopped),
                ("searched before", &searched),
                ("searched today", &none),
            ];
            assert_shows(&scene, step, &layers, &case);
            let numbers = [day, melted.len(), stopped.len()];
            assert_numbers(&scene, step, &numbers[..if day == 0 { 2 } else { 3 }]);

            let pond = pond_of(swans[0], &water);
            let (new, have_met) = (&pond - &searched, pond.contains(&swans[1]));
            stopped = if have_met { Cells::new() } else { beside(&pond, &ice) };
            let layers = [("searched today", &new), ("swan's queue, frozen", &stopped)];
            assert_shows(&scene, step + 1, &layers, &case);
            let numbers = [day, new.len(), stopped.len()];
            assert_numbers(&scene, step + 1, &numbers[..if have_met { 2 } else { 3 }]);
            if have_met {
                assert_eq!(scene.last_step, step + 1);
                break;
            }
            (searched, melted) = (pond, beside(&water, &ice));
            ice = &ice - &melted;
        }
    }
}

#[test]
fn a_ponds_label_is_the_smallest_of_the_first_ponds_in_it() {
    let mut merges = 0;
    let wording = english("thaw");
    for case in cases("thaw") {
        let swans = Vec::from_iter(with_letters(&case.grids[0], b"L"));
        let [mut ice, mut water] = [&b"X"[..], b".L"].map(|it| with_letters(&case.grids[0], it));
        let firsts = Vec::from_iter(
            water.iter().copied().filter(|&cell| pond_of(cell, &water).first() == Some(&cell)),
        );
        let scene = told("thaw", Method::Ponds, &case, &wording);
        if firsts.len() > 9 {
            assert_eq!(scene.unwrap_err(), MethodError::TooManyPonds { most: 9 });
            continue;
        }
        let scene = scene.unwrap();
        // A later layer covers an earlier one.
        let on_top = |step| {
            let ponds = scene.layers.iter().filter(|layer| layer.name.starts_with("pond "));
            BTreeMap::from_iter(ponds.flat_map(|layer| {
                let label: usize = layer.glyph.as_ref().unwrap().parse().unwrap();
                shown(&scene, &layer.name, step).into_iter().map(move |cell| (cell, label))
            }))
        };
        for step in (0..).step_by(2) {
            let mut labels = BTreeMap::new();
            for (index, &first) in firsts.iter().enumerate().rev() {
                labels.extend(pond_of(first, &water).into_iter().map(|cell| (cell, index + 1)));
            }
            assert_eq!(on_top(step), labels, "step {step} of {case:?}");
            if labels[&swans[0]] == labels[&swans[1]] {
                assert_eq!(scene.last_step, step);
                break;
            }
            let (melted, old) = (beside(&water, &ice), labels.clone());
            for &cell in &melted {
                let around = old.iter().filter(|it| touch(*it.0, cell));
                labels.insert(cell, around.map(|it| *it.1).min().unwrap());
            }
            assert_eq!(on_top(step + 1), labels, "step {step} of {case:?}");
            (water, ice) = (&water | &melted, &ice - &melted);
            let meets_another =
                |a: &_| labels.iter().any(|(b, it)| touch(*a, *b) && labels[a] != *it);
            let touching: Cells = melted.iter().copied().filter(meets_another).collect();
            assert_shows(&scene, step + 1, &[("two labels touch", &touching)], &case);
            merges += usize::from(!touching.is_empty());
        }
    }
    assert!(merges > 50, "{merges}");
}

#[test]
fn the_water_takes_its_turn_before_the_hedgehog() {
    let wording = english("escape");
    for case in cases("escape") {
        let scene = told("escape", Method::Turns, &case, &wording).unwrap();
        let [mut water, mut queue, open, den] =
            [&b"*"[..], b"S", b".S", b"D"].map(|letters| with_letters(&case.grids[0], letters));
        let mut visited = queue.clone();
        for minute in 1.. {
            let (step, flooded) = (2 * minute as u32, beside(&water, &(&open - &water)));
            water.extend(&flooded);
            let layers = [
                ("water", &water),
                ("water's queue", &flooded),
                ("hedgehog's queue, waiting", &queue),
                ("visited", &visited),
            ];
            assert_shows(&scene, step - 1, &layers, &case);
            assert_numbers(&scene, step - 1, &[minute, flooded.len()]);

            queue = &beside(&queue, &(&(&open | &den) - &water)) - &visited;
            visited.extend(&queue);
            assert_shows(&scene, step, &[("hedgehog's queue, new", &queue)], &case);
            if queue.is_empty() || queue.is_superset(&den) {
                assert_eq!(scene.last_step, step);
                assert_eq!(scene.headline.contains("cannot"), queue.is_empty());
                break;
            }
            assert_numbers(&scene, step, &[minute, queue.len()]);
        }
    }
}

#[test]
fn a_cell_is_decided_when_no_block_is_left_that_covers_it() {
    let wording = english("flip");
    for case in cases("flip") {
        let scene = told("flip", Method::Forced, &case, &wording).unwrap();
        let all = with_letters(&case.grids[0], b"01");
        let mut wrong = &with_letters(&case.grids[0], b"1") ^ &with_letters(&case.grids[1], b"1");
        let block_at =
            |&(row, column): &_| (0..9).map(|it| (row + it / 3, column + it % 3)).collect();
        let blocks: Vec<Cells> =
            all.iter().map(block_at).filter(|it| all.is_superset(it)).collect();
        assert_eq!(scene.last_step as usize, blocks.len());
        for step in 0..=blocks.len() {
            let decided = blocks[step..].iter().fold(all.clone(), |cells, block| &cells - block);
            let block = blocks.get(step).cloned().unwrap_or_default();
            let corner = Cells::from_iter(block.first().copied());
            let layers = [
                ("wrong", &wrong),
                ("right for good", &decided),
                ("wrong for good", &(&decided & &wrong)),
                ("block to decide", &block),
                ("press", &(&corner & &wrong)),
                ("no press", &(&corner - &wrong)),
            ];
            assert_shows(&scene, step as u32, &layers, &case);
            if let Some(&(row, column)) = corner.first() {
                assert_numbers(&scene, step as u32, &[row + 1, column + 1]);
                let is_wrong = wrong.contains(&(row, column));
                assert_eq!(scene.captions.at(step as u32).contains("is wrong"), is_wrong);
                wrong = if is_wrong { &wrong ^ &block } else { wrong };
            }
        }
        assert_eq!(scene.headline.contains("no presses do it"), !wrong.is_empty());
    }
}

#[test]
fn every_problems_scenes_are_worded_and_have_distinct_glyphs() {
    let mut told_problems = BTreeSet::new();
    for problem in Problem::all() {
        let (kit, dice) = (Kit::of(problem), &mut Dice::new(1, 0));
        for (&method, locale) in Method::of(problem)
            .iter()
            .flat_map(|method| Locale::all().map(move |locale| (method, locale)))
        {
            let wording = problem.wording(locale);
            let cases = kit.shapes.iter().map(|it| kit.make(it, kit.format.nearest(5, 5), dice));
            for scene in cases.filter_map(|it| told(problem.name(), method, &it, &wording).ok()) {
                told_problems.insert(problem.name());
                let captions = (0..=scene.last_step).map(|step| scene.captions.at(step));
                for text in captions.chain(scene.layers.iter().map(|layer| layer.name.clone())) {
                    assert!(!text.contains('{') && text.chars().all(can_draw), "{text}");
                }
                let mut seen = BTreeSet::from(["?", &scene.ground.glyph]);
                for glyph in scene.layers.iter().filter_map(|layer| layer.glyph.as_deref()) {
                    assert!(seen.insert(glyph), "{}: {glyph}", problem.name());
                }
            }
        }
    }
    let expected = "building-fire escape fire fire-uva flip monsters pancakes thaw";
    assert_eq!(Vec::from_iter(told_problems).join(" "), expected);
}
