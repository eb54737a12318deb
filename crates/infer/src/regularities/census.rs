//! How often each symbol occurs in the samples' arrays.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use gridtide_schema::{Atom, Limits};

use crate::theory::Theory;

/// With more different integers than this, the cells are taken for heights or the like.
pub(super) const MOST_KINDS: usize = 4;

/// The symbols of one variable and its [`twins`].
pub(super) struct Census {
    names: Vec<String>,
    /// For each symbol, how often each array has it.
    counts: BTreeMap<Atom, Vec<usize>>,
    /// The commonest first.
    pub(super) symbols: Vec<Atom>,
    pub(super) arrays: usize,
    pub(super) cells: usize,
    /// The range of the symbols, if they are integers that measure something.
    pub(super) scale: Option<Limits>,
}

impl Census {
    pub(super) fn new(theory: &Theory, variable: usize) -> Self {
        // Samples often ask different things of one grid, which then shows no more than once.
        let (mut seen, twins) = (HashSet::new(), twins(theory, variable));
        let different: Vec<_> =
            twins.iter().flat_map(|&it| theory.values(it)).filter(|&it| seen.insert(it)).collect();
        let (arrays, mut counts) = (different.len(), BTreeMap::new());
        for (index, array) in different.iter().enumerate() {
            for &cell in array.cells() {
                counts.entry(cell).or_insert_with(|| vec![0; arrays])[index] += 1;
            }
        }
        let mut symbols: Vec<_> = counts.keys().copied().collect();
        symbols.sort_by_key(|it| Reverse(counts[it].iter().sum::<usize>()));
        let is_vector = theory.schema.variables[variable].rank() == 1
            && !theory.schema.variables[variable].is_packed;
        let scale = theory.seen(variable).filter(|_| symbols.len() > MOST_KINDS || is_vector);
        Self {
            names: twins.iter().map(|&it| theory.name(it)).collect(),
            counts,
            symbols,
            arrays,
            cells: different.iter().map(|it| it.cells().len()).sum(),
            scale,
        }
    }

    /// A list with a term for each of its variables.
    pub(super) fn each(&self, term: impl Fn(&str) -> String) -> String {
        self.names.iter().map(|name| term(name)).collect::<Vec<_>>().join(", ")
    }

    /// The terms that count `symbol`.
    pub(super) fn count(&self, symbol: Atom) -> String {
        self.each(|name| format!("count({name}, {})", symbol.literal()))
    }

    pub(super) fn total(&self, symbol: Atom) -> usize {
        self.counts[&symbol].iter().sum()
    }

    /// The fewest and the most of `symbol` in one array.
    pub(super) fn spread(&self, symbol: Atom) -> (usize, usize) {
        let counts = self.counts[&symbol].iter().copied();
        (counts.clone().min().unwrap_or(0), counts.max().unwrap_or(0))
    }

    /// Whether `symbol` could be a thing on the map, such as a start, and not just terrain.
    pub(super) fn may_be_marker(&self, symbol: Atom) -> bool {
        let (kinds, commonest) = (self.symbols.len(), self.total(self.symbols[0]));
        match (self.scale, symbol.integer()) {
            _ if symbol == self.symbols[0] => false,
            (Some(Limits { least, most }), Some(value)) => {
                (value == least || (value == most && value < 10))
                    && commonest * 3 >= self.cells
                    && commonest > 4 * self.arrays
            }
            // Among many symbols some occur once by chance, and of two, one may be rare by chance.
            _ => {
                (kinds <= 2 * MOST_KINDS || commonest * 4 >= self.cells)
                    && (kinds > 2 || self.arrays > 2)
            }
        }
    }
}

/// `variable` and the other grids of its size with much the same symbols, as in before and after.
fn twins(theory: &Theory, variable: usize) -> Vec<usize> {
    let (own, symbols) = (&theory.schema.variables[variable], theory.kinds(variable));
    let is_twin = |&other: &usize| {
        let (it, others) = (&theory.schema.variables[other], theory.kinds(other));
        let shared = others.iter().filter(|symbol| symbols.binary_search(symbol).is_ok()).count();
        let is_scale = theory.seen(other).is_some() && others.len().max(symbols.len()) > MOST_KINDS;
        let is_alike =
            (&it.side_texts, it.block, it.is_packed) == (&own.side_texts, own.block, own.is_packed);
        other == variable
            || (is_alike && it.rank() > 1 && !is_scale && 3 * shared > others.len() + symbols.len())
    };
    theory.variables(|rank| rank > 0).into_iter().filter(is_twin).collect()
}
