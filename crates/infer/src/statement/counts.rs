//! How many cells a statement says hold each symbol.

use gridtide_schema::{Atom, Certainty};

use super::bounds::resolved;
use super::prose::Range;
use super::{Account, Statement, Topic};
use crate::theory::Theory;

/// With more symbols than this, the cells are numbers and not things.
const MOST_SYMBOLS: usize = 60;

impl Statement {
    /// Bounds the symbols that a `range` counts, and says whether there are any. Where its words
    /// suit several, the bound on each is a guess.
    pub(super) fn add_count(
        &self,
        range: &Range,
        theory: &mut Theory,
        account: &mut Account,
    ) -> bool {
        let mut is_counted = false;
        for grid in theory.variables(|rank| rank > 1) {
            let symbols = theory.schema.choices(grid).map_or(theory.kinds(grid), <[Atom]>::to_vec);
            let legend = self.legend(&symbols[..symbols.len().min(MOST_SYMBOLS)]);
            let phrases = [&range.lead, &range.subject].map(|it| legend.symbols_for(it));
            for mut suited in phrases.into_iter().find(|it| !it.is_empty()).unwrap_or_default() {
                let bounds = |symbol: Atom, theory: &Theory| {
                    let count = format!("count({}, {})", theory.name(grid), symbol.literal());
                    count_bounds(range, &count, theory)
                };
                suited.retain(|&symbol| theory.holds(&bounds(symbol, theory)));
                let certainty =
                    if suited.len() == 1 { Certainty::Stated } else { Certainty::Guessed };
                for symbol in suited {
                    is_counted |= theory.add(&bounds(symbol, theory), certainty);
                }
            }
        }
        if is_counted {
            account.topics.insert(if range.is_exact() {
                Topic::ExactlyOne
            } else {
                Topic::AtLeastOne
            });
        }
        is_counted
    }
}

/// The promise that `count` lies in a `range`.
fn count_bounds(range: &Range, count: &str, theory: &Theory) -> String {
    let bounds: Vec<_> = range.comparisons("#").iter().map(|it| resolved(it, theory)).collect();
    match &bounds[..] {
        [least, _] if range.is_exact() => format!("{count} = {}", least.left),
        [least, most] => {
            format!("{} {} {count} {} {}", least.left, least.sign, most.sign, most.right)
        }
        [bound, ..] => bound.to_string().replace('#', count),
        [] => unreachable!("a range has a bound"),
    }
}
