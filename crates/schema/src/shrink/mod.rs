//! The edits that make an input smaller, plainer or surer, and small random changes to it.

mod resize;
mod variant;

use std::ops::Range;

use gridtide_hunt::{Dice, Goal, Pass, halvings, stretches};
use resize::Resize;

use crate::make::{Domain, Maker};
use crate::rule::{Relation, Test};
use crate::tree::At;
use crate::{Atom, SchemaTask, Tree, Value};

/// A pass tries so many stretches of one length.
const MOST_STRETCHES: usize = 16;
/// So many plainer values are tried for each cell.
const STEPS: usize = 3;

impl SchemaTask {
    pub(crate) fn passes_towards(&self, tree: &Tree, goal: Goal) -> Vec<Pass<'_, Tree>> {
        let variables = 0..self.schema.variables.len();
        let free = variables.filter(|&it| !self.roles.is_length(it));
        match goal {
            _ if self.schema.is_free_text() => Vec::new(),
            Goal::Surer => vec![self.restorations()],
            Goal::Smaller => {
                let longest = |it: usize| tree.values[it].iter().filter_map(Value::integer).max();
                let cuts = self.length_groups(tree).into_iter().flat_map(|lengths| {
                    let halves = halvings(longest(lengths[0]).unwrap_or(0) as usize / 2);
                    halves.map(move |length| self.cuts(lengths.clone(), length))
                });
                cuts.collect()
            }
            Goal::Plainer => {
                let lengths = |it| halvings(tree.atoms(it).count()).map(move |length| (it, length));
                free.flat_map(lengths).map(|(it, length)| self.flattenings(it, length)).collect()
            }
            Goal::Tidier => free.map(|variable| self.lowerings(variable)).collect(),
        }
    }

    /// A maker for the promises that `tree` keeps, so that mending an edit of it adds no doubt.
    pub(crate) fn keeper(&self, tree: &Tree) -> Maker<'_> {
        self.maker(|_, promise| self.schema.keeps(tree, promise))
    }

    /// Each length that can change, alone and with those that a promise makes equal to it.
    fn length_groups(&self, tree: &Tree) -> Vec<Vec<usize>> {
        let schema = &self.schema;
        let lengths = (0..schema.variables.len()).filter(|&it| self.roles.is_length(it));
        let lengths: Vec<_> = lengths.filter(|&it| !schema.counts_cases(it)).collect();
        let tied = schema.rules().filter(|rule| rule.is_kept(schema, tree)).filter_map(|rule| {
            let Test::Compare(left, Relation::Equal, right) = &rule.test else { return None };
            let pair = [left.expression.as_variable()?, right.expression.as_variable()?];
            let is_length =
                |it: &usize| lengths.contains(it) && schema.variables[*it].block == rule.block;
            pair.iter().all(is_length).then(|| pair.to_vec())
        });
        tied.chain(lengths.iter().map(|&it| vec![it])).collect()
    }

    /// Mends each guess that is broken, in a few ways.
    fn restorations(&self) -> Pass<'_, Tree> {
        Box::new(|tree, numbers| {
            let broken = self.schema.guesses().filter(|(_, it)| !self.schema.keeps(tree, it));
            let tries = broken.flat_map(|(guess, _)| (0..4).map(move |seed| (guess, seed)));
            let restore = |(guess, seed)| {
                let maker = self.maker(|index, it| index == guess || self.schema.keeps(tree, it));
                let mut tree = tree.clone();
                maker.mend(&mut tree, &mut Dice::new(seed, 0)).then_some(tree)
            };
            numbered(tries, numbers).map(restore).collect()
        })
    }

    fn cuts(&self, lengths: Vec<usize>, length: usize) -> Pass<'_, Tree> {
        let is_square =
            self.roles.sides.is_some_and(|sides| sides.iter().all(|it| lengths.contains(it)));
        let mirrors = if is_square && self.roles.cells.is_empty() { 2 } else { 1 };
        Box::new(move |tree, numbers| {
            let totals =
                tree.values[lengths[0]].iter().map(|it| it.integer().unwrap_or(0) as usize);
            let places = totals.enumerate().flat_map(|(instance, total)| {
                stretches(total, length, MOST_STRETCHES).map(move |stretch| (instance, stretch))
            });
            let places =
                places.flat_map(|place| (0..mirrors).map(move |it| (place.clone(), it == 1)));
            let keeper = self.keeper(tree);
            let cut = |((instance, stretch), is_mirrored)| {
                let cut = Resize {
                    lengths: lengths.clone(),
                    instance,
                    stretch,
                    doubles: false,
                    is_mirrored,
                };
                let mut tree = cut.apply(&self.schema, &self.roles, tree)?;
                keeper.mend(&mut tree, &mut Dice::new(0, 0)).then_some(tree)
            };
            numbered(places, numbers).map(cut).collect()
        })
    }

    /// Sets stretches of all the cells of `variable` to its plainest value.
    fn flattenings(&self, variable: usize, length: usize) -> Pass<'_, Tree> {
        Box::new(move |tree, numbers| {
            let all = stretches(tree.atoms(variable).count(), length, MOST_STRETCHES);
            let keeper = self.keeper(tree);
            let flatten =
                |stretch| changed(&keeper, tree, variable, stretch, |it, _| Some(it.plainest()));
            numbered(all, numbers).map(flatten).collect()
        })
    }

    /// Makes one cell of `variable` a step plainer.
    fn lowerings(&self, variable: usize) -> Pass<'_, Tree> {
        Box::new(move |tree, numbers| {
            let keeper = self.keeper(tree);
            let lower = |number: usize| {
                let (cell, step) = (number / STEPS, number % STEPS);
                changed(&keeper, tree, variable, cell..cell + 1, |domain, it| {
                    plainer(domain, it, step)
                })
            };
            numbered(0..STEPS * tree.atoms(variable).count(), numbers).map(lower).collect()
        })
    }
}

fn numbered<T>(edits: impl Iterator<Item = T>, numbers: Range<usize>) -> impl Iterator<Item = T> {
    edits.skip(numbers.start).take(numbers.len())
}

/// `tree` after a `change` to a `stretch` of all the cells of `variable`. Cells that a promise
/// fixes stay as they are, and so do the symbols that a grid cannot do without.
fn changed(
    keeper: &Maker,
    tree: &Tree,
    variable: usize,
    stretch: Range<usize>,
    mut change: impl FnMut(&Domain, Atom) -> Option<Atom>,
) -> Option<Tree> {
    let (schema, mut result, mut first) = (keeper.schema, tree.clone(), 0);
    let is_symmetric =
        schema.rules().any(|it| it.test == Test::Symmetric(variable) && it.is_kept(schema, tree));
    for at @ At { index, .. } in tree.instances(schema.variables[variable].block) {
        let (scope, old) = (keeper.scope(tree, at), &tree.values[variable][index]);
        let own = stretch.start.saturating_sub(first)
            ..stretch.end.saturating_sub(first).min(old.cells().len());
        first += old.cells().len();
        if own.is_empty() {
            continue;
        }
        let (domain, is_fixed) =
            (keeper.domain(variable, scope), keeper.fixed_cells(variable, scope));
        let mut needed = keeper.markers(variable, scope);
        needed
            .retain(|&(symbol, limits)| own.len() > 1 || old.count(symbol) as i64 <= limits.least);
        let cells = result.values[variable][index].cells_mut();
        for place in own.filter(|&place| !is_fixed[place]) {
            if needed.iter().all(|(symbol, _)| *symbol != cells[place]) {
                cells[place] = change(&domain, cells[place]).unwrap_or(cells[place]);
            }
            if let (true, &[side, _]) = (is_symmetric, old.sides()) {
                cells[place % side * side + place / side] = cells[place];
            }
        }
    }
    (result != *tree).then_some(result)
}

/// A plainer value than `atom`: the boldest at `step` 0, and the nearest at the last.
fn plainer(domain: &Domain, atom: Atom, step: usize) -> Option<Atom> {
    let towards = |goal: i64, value: i64| match step {
        0 => goal,
        1 => goal.midpoint(value),
        _ => value + goal.cmp(&value) as i64,
    };
    match domain {
        Domain::Range(limits) => Some(Atom::Integer(towards(limits.nearest(0), atom.integer()?))),
        Domain::Choices(atoms) => {
            let rank = atoms.iter().position(|&it| it == atom)?;
            Some(atoms[towards(0, rank as i64) as usize])
        }
    }
}
