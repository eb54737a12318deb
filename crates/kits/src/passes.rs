//! Which edits the shrinker tries on a kit's inputs, and in which order.

use std::ops::Range;

use gridtide_engine::{Cell, Size};
use gridtide_format::{Case, Format, Input};
use gridtide_hunt::{Dice, Goal, Pass, halvings, stretches};

use crate::edit::{Edit, markers};
use crate::{Kit, PressView, cells};

/// With more markers than this, moving them one by one is not worth it.
const MOST_MOVED: usize = 6;

const PLAIN_VIEW: PressView = PressView { view: |case| Some(case.clone()), restore: Case::clone };

impl Kit {
    pub(crate) fn passes_towards(&self, input: &Input, goal: Goal) -> Vec<Pass<'_, Input>> {
        let (format, size, mut passes) = (&self.format, input.size(), Vec::new());
        match goal {
            Goal::Surer => {}
            Goal::Smaller => {
                for length in halvings(size.rows().max(size.columns()) / 2) {
                    passes.extend(self.on_each_case(input, move |it| drops(it, format, length)));
                }
                passes.extend(self.on_each_case(input, |case| double_drops(case, 1, 3)));
                passes.extend(self.on_each_case(input, move |case| straightenings(case, format)));
            }
            Goal::Plainer => {
                for length in halvings(size.area() as usize) {
                    let edits = move |case: &Case| flattenings(case, format, length);
                    passes.extend(self.on_each_case(input, edits));
                }
            }
            Goal::Tidier => {
                let edits = move |it: &Case| [lowerings(it, format), moves(it, format)].concat();
                passes.extend(self.on_each_case(input, edits));
            }
        }
        passes
    }

    /// A pass of these `edits` for each view of each case.
    fn on_each_case<'a>(
        &'a self,
        input: &Input,
        edits: impl Fn(&Case) -> Vec<Edit> + Copy + 'a,
    ) -> Vec<Pass<'a, Input>> {
        let pass = move |index: usize, PressView { view, restore }| -> Pass<'a, Input> {
            Box::new(move |input, numbers| {
                let Some(case) = view(&input.cases[index]) else { return Vec::new() };
                let edited = |edit: &Edit| {
                    Some(with_case(input, index, restore(&edit.apply(&case, &self.format)?)))
                };
                edits(&case).iter().take(numbers.end).skip(numbers.start).map(edited).collect()
            })
        };
        let passes = |index| self.views().into_iter().map(move |view| pass(index, view));
        (0..input.cases.len()).flat_map(passes).collect()
    }

    fn views(&self) -> Vec<PressView> {
        self.press_view.into_iter().chain([PLAIN_VIEW]).collect()
    }

    /// `input` with a row or a column less in one case, and a few of its cells changed.
    pub(crate) fn cut_and_changed(&self, input: &Input, dice: &mut Dice) -> Option<Input> {
        let (format, PressView { view, restore }) = (&self.format, dice.pick(&self.views()));
        let index = dice.below(input.cases.len());
        let case = view(&input.cases[index])?;
        let drops = drops(&case, format, 1);
        let mut smaller = drops[dice.below(drops.len())].apply(&case, format)?;
        for _ in 0..dice.between(1, 3) {
            let (grid, to) = (dice.below(format.grids), cells::any(smaller.size(), dice));
            let markers = markers(&smaller.grids[grid], format);
            if !markers.is_empty() && dice.percent(40) {
                let from = dice.pick(&markers);
                smaller = Edit::Move { grid, from, to }.apply(&smaller, format)?;
            } else if !markers.contains(&to) {
                smaller.grids[grid][to] = format.terrain[dice.below(format.terrain.len())].letter;
            }
        }
        Some(with_case(input, index, restore(&smaller)))
    }
}

fn with_case(input: &Input, index: usize, case: Case) -> Input {
    let mut input = input.clone();
    input.cases[index] = case;
    input
}

/// Runs of a large case are slow, so fewer places in it are tried.
fn places_to_try(size: Size) -> usize {
    if size.area() <= 400 { 16 } else { 3 }
}

fn drops(case: &Case, format: &Format, length: usize) -> Vec<Edit> {
    let (size, most) = (case.size(), places_to_try(case.size()));
    if format.is_square {
        return double_drops(case, length, most.min(5));
    }
    let rows = stretches(size.rows(), length, most).map(|rows| Edit::Drop { rows, columns: 0..0 });
    let columns = stretches(size.columns(), length, most);
    rows.chain(columns.map(|columns| Edit::Drop { rows: 0..0, columns })).collect()
}

/// Rows and columns at once, at so many `places` each, for faults that depend on the proportions.
fn double_drops(case: &Case, length: usize, places: usize) -> Vec<Edit> {
    let size = case.size();
    let with_columns = |rows: Range<usize>| {
        stretches(size.columns(), length, places)
            .map(move |columns| Edit::Drop { rows: rows.clone(), columns })
    };
    stretches(size.rows(), length, places).flat_map(with_columns).collect()
}

/// The markers as far apart as they are, but in a row, which dropping lines can never arrive at.
fn straightenings(case: &Case, format: &Format) -> Vec<Edit> {
    let [a, b] = markers(&case.grids[0], format)[..] else { return Vec::new() };
    let row = Size::new(1, a.distance(b) as usize + 1).ok();
    let smaller = row.filter(|row| format.grids == 1 && row.area() < case.size().area());
    smaller.map(|size| Edit::Straighten { size, markers: [a, b] }).into_iter().collect()
}

fn flattenings(case: &Case, format: &Format, length: usize) -> Vec<Edit> {
    let area = case.size().area() as usize;
    let most = 8 * places_to_try(case.size());
    let kinds = (0..format.terrain.len().max(2) - 1).filter(|&it| it == 0 || it.is_power_of_two());
    let mut edits = Vec::new();
    for grid in 0..format.grids {
        for kind in kinds.clone() {
            let places = stretches(area, length.min(area), most);
            edits.extend(places.map(|cells| Edit::Flatten { grid, cells, kind }));
        }
    }
    edits
}

/// Each number at its least, halfway there, and one less.
fn lowerings(case: &Case, format: &Format) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (index, (&value, number)) in case.numbers.iter().zip(format.numbers()).enumerate() {
        let least = *number.range.start();
        let values = [least, least.midpoint(value), value.saturating_sub(1)];
        let lower = values.into_iter().filter(|&lower| lower < value);
        edits.extend(lower.map(|value| Edit::Lower { index, value }));
    }
    edits
}

/// Each marker one step nearer to all the others.
fn moves(case: &Case, format: &Format) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (grid, markers) in case.grids.iter().map(|grid| markers(grid, format)).enumerate() {
        for &from in markers.iter().filter(|_| markers.len() <= MOST_MOVED) {
            let others = markers.iter().filter(|&&other| other != from);
            let spread = |cell: Cell| others.clone().map(|it| it.distance(cell)).sum::<u64>();
            let is_nearer = |to: &Cell| spread(*to) < spread(from) && !markers.contains(to);
            let nearer = case.size().neighbours(from).filter(is_nearer);
            edits.extend(nearer.map(|to| Edit::Move { grid, from, to }));
        }
    }
    edits
}
