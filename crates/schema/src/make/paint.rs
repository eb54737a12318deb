//! Filling an array with a shape, and placing the symbols of which there are only so many.

use gridtide_engine::{Cell, Size};
use gridtide_hunt::Dice;
use gridtide_kits::Shape;

use super::{Domain, Maker};
use crate::tree::At;
use crate::{Atom, Limits, Scope, Tree, Value};

/// A shape is painted in at most so many symbols.
const MOST_SYMBOLS: usize = 250;

impl Maker<'_> {
    /// Adds an array with these `sides` to the values of `variable`.
    pub(super) fn paint(
        &self,
        tree: &mut Tree,
        variable: usize,
        at: At,
        sides: Vec<usize>,
        shape: &Shape,
        dice: &mut Dice,
    ) {
        let (area, columns) = (sides.iter().product::<usize>(), sides[sides.len() - 1]);
        let scope = self.scope(tree, at);
        let (domain, markers) = (self.domain(variable, scope), self.markers(variable, scope));
        let mut symbols = palette(&domain, dice);
        symbols.retain(|symbol| markers.iter().all(|(marker, _)| marker != symbol));
        let mut cells: Vec<_> = match Size::new(area / columns.max(1), columns) {
            Ok(size) if let Some(heights) = slope(&domain, shape, size, dice) => heights,
            Ok(size) if !symbols.is_empty() => {
                let texts: Vec<_> = symbols.iter().map(Atom::to_string).collect();
                let letters = gridtide_kits::paint(shape, size, &texts, dice);
                letters.into_iter().map(|letter| symbols[usize::from(letter)]).collect()
            }
            _ => (0..area).map(|_| domain.any(dice)).collect(),
        };
        // Two grids are mostly there to be compared, so they are often much alike.
        let earlier =
            (0..variable).rev().filter_map(|it| scope.value(it)).find(|it| it.sides() == sides);
        if let Some(earlier) = earlier.filter(|_| sides.len() > 1 && dice.percent(50)) {
            let percent_changed = dice.pick(&[0, 10, 30, 60]);
            for (cell, other) in cells.iter_mut().zip(earlier.cells()) {
                if symbols.contains(other) && !dice.percent(percent_changed) {
                    *cell = *other;
                }
            }
        }
        tree.values[variable].push(Value::Array { sides, cells });
        for (marker, Limits { least, most }) in markers {
            let most = most.min(least.saturating_add(area.div_ceil(4) as i64)).max(least);
            let count = Domain::Range(Limits { least, most }).often_small(dice).integer();
            let count = (count.unwrap_or(0) as usize).min(area.div_ceil(2));
            self.set_count(tree, variable, at, marker, count, dice);
        }
    }

    /// The limits on how often `variable` holds `symbol`.
    pub(super) fn count_limits(&self, variable: usize, symbol: Atom, scope: Scope) -> Limits {
        let counts = self.rules_on[variable].iter().filter_map(|rule| rule.count_in(variable));
        let bounds =
            counts.filter(|it| it.0 == symbol).map(|(_, relation, right)| (relation, right));
        Limits::set_by(bounds, scope).and(Limits { least: 0, ..Limits::NONE })
    }

    /// The symbols of which `variable` may hold only so many.
    pub(crate) fn markers(&self, variable: usize, scope: Scope) -> Vec<(Atom, Limits)> {
        let counts = self.rules_on[variable].iter().filter_map(|rule| rule.count_in(variable));
        let mut symbols: Vec<_> = counts.map(|(symbol, ..)| symbol).collect();
        symbols.sort();
        symbols.dedup();
        let limited = symbols.into_iter().map(|it| (it, self.count_limits(variable, it, scope)));
        limited.filter(|(_, limits)| limits.most < Limits::NONE.most).collect()
    }

    /// For each cell of `variable`, whether a rule says what it holds.
    pub(crate) fn fixed_cells(&self, variable: usize, scope: Scope) -> Vec<bool> {
        let mut is_fixed = vec![false; scope.value(variable).map_or(0, |it| it.cells().len())];
        let parts = self.rules_on[variable].iter().filter_map(|rule| rule.fixed_in(variable));
        parts.filter_map(|part| part.places(scope)).flatten().for_each(|at| is_fixed[at] = true);
        is_fixed
    }

    /// A symbol to put where one of the `unwanted` was.
    pub(super) fn filler(
        &self,
        variable: usize,
        scope: Scope,
        unwanted: &[Atom],
        dice: &mut Dice,
    ) -> Atom {
        let (domain, markers) = (self.domain(variable, scope), self.markers(variable, scope));
        let mut symbols =
            std::iter::once(domain.plainest()).chain((0..20).map(|_| domain.any(dice)));
        let fits =
            |it: &Atom| !unwanted.contains(it) && markers.iter().all(|(marker, _)| marker != it);
        symbols.find(fits).unwrap_or(domain.plainest())
    }

    /// Adds or removes `symbol` in free cells until there are `wanted`, or no such cell is left.
    pub(super) fn set_count(
        &self,
        tree: &mut Tree,
        variable: usize,
        at: At,
        symbol: Atom,
        wanted: usize,
        dice: &mut Dice,
    ) {
        let scope = self.scope(tree, at);
        let (is_fixed, markers) =
            (self.fixed_cells(variable, scope), self.markers(variable, scope));
        let filler = self.filler(variable, scope, &[symbol], dice);
        let Some(index) = scope.index_of(variable) else { return };
        let array = &mut tree.values[variable][index];
        let (count, cells) = (array.count(symbol), array.cells_mut());
        let can_change = |&place: &usize| match cells[place] {
            _ if is_fixed[place] => false,
            cell if count > wanted => cell == symbol,
            cell => cell != symbol && markers.iter().all(|(marker, _)| *marker != cell),
        };
        let mut places: Vec<_> = (0..cells.len()).filter(can_change).collect();
        for _ in 0..count.abs_diff(wanted).min(places.len()) {
            let place = places.swap_remove(dice.below(places.len()));
            cells[place] = if count > wanted { filler } else { symbol };
        }
    }
}

/// Heights that fall or rise evenly: across a plain, or along a channel that winds through all the
/// rows. These have the most paths that only go down, and the longest one.
fn slope(domain: &Domain, shape: &Shape, size: Size, dice: &mut Dice) -> Option<Vec<Atom>> {
    let &Domain::Range(Limits { least, most }) = domain else { return None };
    let winds = [("plain", false), ("channel", true)].iter().find(|it| it.0 == shape.name)?.1;
    let (spread, columns) = (most.abs_diff(least), size.columns());
    if spread < 10 || dice.percent(20) {
        return None;
    }
    let step = |Cell { row, column }| match (winds, row % 2) {
        (false, _) => row + column,
        (true, 0) => row * columns + column,
        (true, _) => row * columns + columns - 1 - column,
    };
    let (last, falls) = (size.cells().map(step).max()? as u64, dice.percent(60));
    let height = |step: usize| {
        let rise = if falls { last - step as u64 } else { step as u64 };
        Atom::Integer(least.saturating_add_unsigned(rise * spread.min(last) / last.max(1)))
    };
    Some(size.cells().map(step).map(height).collect())
}

/// The symbols to paint one array in. Those of a wide range are some of its values, in order.
fn palette(domain: &Domain, dice: &mut Dice) -> Vec<Atom> {
    let Limits { least, most } = match domain {
        Domain::Choices(atoms) => {
            let mut atoms = atoms.clone();
            // Nothing says which symbols are floor and wall, though the first two are likeliest.
            if dice.percent(25) {
                dice.shuffle(&mut atoms);
            }
            atoms.truncate(MOST_SYMBOLS);
            return atoms;
        }
        Domain::Range(limits) => *limits,
    };
    let mut values: Vec<_> = match dice.below(4) {
        _ if most.abs_diff(least) < 10 => (least..=most).map(Atom::Integer).collect(),
        0 => (0..12).map(|_| domain.often_small(dice)).collect(),
        1 => {
            let start = Limits { least, most: most - 5 }.nearest(-2);
            (start..=start + 5).map(Atom::Integer).collect()
        }
        _ => {
            let ends = [least, most].map(Atom::Integer).into_iter();
            ends.chain((2..MOST_SYMBOLS).map(|_| domain.any(dice))).collect()
        }
    };
    values.sort();
    values.dedup();
    values
}
