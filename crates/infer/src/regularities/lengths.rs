//! Limits on sides, on counts of records, and on the number of cases.

use gridtide_engine::Size;
use gridtide_schema::{Atom, Bound, Certainty, Limits, Roles};

use super::Finder;
use crate::statement::Topic;
use crate::theory::{depends_on, one_of};

/// Hardly any problem limits its sides to less than this, or demands more.
const USUAL_SIDE: i64 = 10;
/// Hardly any problem with several cases limits them to fewer than this.
const USUAL_CASES: i64 = 5;

impl Finder<'_> {
    pub(super) fn lengths(&mut self, roles: &Roles, most_size: Option<Size>) {
        let mut sides = roles.sides.map_or(Vec::new(), Vec::from);
        sides.dedup();
        if let Some(size) = most_size {
            self.limit_sides(roles, size);
        }
        let lengths =
            self.theory.variables(|rank| rank == 0).into_iter().filter(|&it| roles.is_length(it));
        let lengths: Vec<_> = lengths.collect();
        self.equalities(&lengths, &sides);
        // The two sides of a grid nearly always share their limits.
        self.limit(&sides, true);
        sides.iter().for_each(|&side| self.form(side, sides.len() == 1));
        for &length in lengths.iter().filter(|it| !sides.contains(it)) {
            let is_side = self.is_in_side(|text| text == self.theory.name(length));
            self.limit(&[length], is_side);
        }
    }

    fn is_in_side(&self, is_it: impl Fn(&str) -> bool) -> bool {
        let grids = self.theory.schema.variables.iter().filter(|it| it.rank() > 1);
        grids.flat_map(|grid| &grid.side_texts).any(|text| is_it(text))
    }

    fn limit_sides(&mut self, roles: &Roles, size: Size) {
        let most = match roles.sides {
            Some([rows, columns]) if rows == columns => {
                vec![(rows, size.rows().min(size.columns()))]
            }
            Some([rows, columns]) => vec![(rows, size.rows()), (columns, size.columns())],
            None => Vec::new(),
        };
        for (side, most) in most {
            let name = self.theory.name(side);
            self.theory.impose(&name, "<=", &most.to_string());
        }
    }

    /// Two lengths that are always equal might have to be.
    fn equalities(&mut self, lengths: &[usize], sides: &[usize]) {
        for (place, &later) in lengths.iter().enumerate() {
            let text = |&earlier: &usize| {
                format!("{} = {}", self.theory.name(later), self.theory.name(earlier))
            };
            let is_equal = |it: &&usize| {
                !self.theory.schema.counts_cases(**it) && self.theory.holds(&text(it))
            };
            let Some(earlier) = lengths[..place].iter().rfind(is_equal) else { continue };
            let (text, is_side) =
                (text(earlier), self.is_in_side(|it| it == self.theory.name(later)));
            match [*earlier, later].map(|it| self.theory.lacks(it, Bound::Most)) {
                // The statement has bounded each by its own name.
                [false, false] if self.statement.is_some() => {}
                [false, true] if is_side && !sides.contains(&later) => {
                    self.theory.add(&text, Certainty::Stated);
                }
                _ if is_side || sides.contains(&later) => {
                    self.theory.guess(&text);
                }
                _ => {}
            }
        }
    }

    /// Gives the same limits to all these `lengths`, where the statement gave none.
    fn limit(&mut self, lengths: &[usize], are_sides: bool) {
        let Some(&first) = lengths.first() else { return };
        let seen = lengths.iter().filter_map(|&length| self.theory.seen(length));
        let wider =
            |a: Limits, b: Limits| Limits { least: a.least.min(b.least), most: a.most.max(b.most) };
        let Limits { least, most } = seen.reduce(wider).unwrap_or(Limits { least: 1, most: 1 });
        let (name, counts_cases) =
            (self.theory.name(first), self.theory.schema.counts_cases(first));
        let is_exponent = self.is_in_side(|text| text.ends_with(&format!("^{name}")));
        let are_sides = are_sides || self.is_in_side(|text| depends_on(text, &name));
        let hard_most = match (counts_cases, is_exponent, are_sides) {
            (true, ..) => most.max(USUAL_CASES),
            (_, true, _) => most + 1,
            (.., true) => most.max(USUAL_SIDE),
            _ => most.saturating_mul(2).max(USUAL_SIDE),
        };
        let lacking = |bound| {
            let lacking = lengths.iter().filter(|&&it| self.theory.lacks(it, bound));
            lacking.map(|&it| self.theory.name(it)).collect::<Vec<_>>()
        };
        let (open_below, open_above) = (lacking(Bound::Least), lacking(Bound::Most));
        let hard_least = least.min(1);
        if open_below == open_above && !open_below.is_empty() {
            self.theory.add(
                &format!("{hard_least} <= {} <= {hard_most}", open_below.join(", ")),
                Certainty::Stated,
            );
        } else {
            for name in &open_below {
                self.theory.state(&hard_least.to_string(), "<=", name);
            }
            for name in &open_above {
                self.theory.state(name, "<=", &hard_most.to_string());
            }
        }
        // A statement that gives the most would give the least too, if that were much above 1.
        let cap = if self.statement.is_some() && open_above.is_empty() { 3 } else { USUAL_SIDE };
        let stated_most = self.theory.schema.limits(first, Certainty::Stated).most;
        if are_sides && least > 1 && !open_below.is_empty() && least <= stated_most {
            self.theory.guess(&format!("{} >= {}", open_below.join(", "), least.min(cap)));
        }
        if most < hard_most && !open_above.is_empty() && (most == 1 || !counts_cases) {
            self.theory.guess(&format!("{} <= {most}", open_above.join(", ")));
        }
    }

    /// A side that is always a power, or odd, or even.
    fn form(&mut self, side: usize, is_square: bool) {
        let (name, kinds) = (self.theory.name(side), self.theory.kinds(side));
        let most = self.theory.schema.limits(side, Certainty::Stated).most;
        for (base, topic) in [(2, Topic::PowerOfTwo), (3, Topic::PowerOfThree)] {
            let powers = std::iter::successors(Some(1_i64), |it| it.checked_mul(base));
            let powers: Vec<_> = powers.take_while(|&it| it <= most).map(Atom::Integer).collect();
            let is_telling =
                self.statement.is_none() && is_square && kinds.last() >= Some(&Atom::Integer(8));
            if (is_telling || self.is_spoken_of(topic))
                && self.propose(&one_of(&name, &powers), topic)
            {
                return;
            }
        }
        for (remainder, topic) in [(1, Topic::Odd), (0, Topic::Even)] {
            if self.is_spoken_of(topic) || (self.statement.is_none() && kinds.len() > 2) {
                self.propose(&format!("{name} % 2 = {remainder}"), topic);
            }
        }
    }
}
