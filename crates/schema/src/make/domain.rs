//! The values that a variable may take at some place in an input.

use gridtide_hunt::Dice;

use super::Maker;
use crate::rule::Relation;
use crate::{Atom, Limits, Scope};

/// A bound that depends on a later value is taken to lie so far from the other.
const UNKNOWN_SPREAD: i64 = 10;

pub(crate) enum Domain {
    Range(Limits),
    /// Never empty. The plainest comes first.
    Choices(Vec<Atom>),
}

impl Maker<'_> {
    pub(crate) fn domain(&self, variable: usize, scope: Scope) -> Domain {
        let rules = self.rules_on[variable].iter();
        let bounds = rules.clone().filter_map(|rule| {
            let (relation, right) = rule.bound_on(variable)?;
            Some((relation, right.value(scope)?))
        });
        let lists = rules.filter_map(|rule| rule.choices_for(variable));
        if let Some(first) = lists.clone().next() {
            let is_allowed = |atom: &Atom| {
                lists.clone().all(|list| list.contains(atom))
                    && bounds.clone().all(|(relation, right)| relation.holds(*atom, right))
            };
            let allowed: Vec<_> = first.iter().copied().filter(is_allowed).collect();
            return Domain::Choices(if allowed.is_empty() { first.to_vec() } else { allowed });
        }
        let limits = |(relation, right): (Relation, Atom)| Some(relation.limits(right.integer()?));
        let Limits { mut least, mut most } =
            bounds.filter_map(limits).fold(Limits::NONE, Limits::and);
        if least == Limits::NONE.least {
            least = most.min(0);
        }
        if most == Limits::NONE.most {
            most = least.saturating_add(UNKNOWN_SPREAD);
        }
        Domain::Range(Limits { least, most: most.max(least) })
    }
}

impl Domain {
    pub(crate) fn plainest(&self) -> Atom {
        match self {
            Self::Range(limits) => Atom::Integer(limits.nearest(0)),
            Self::Choices(atoms) => atoms[0],
        }
    }

    /// The part of it that is at most `most`, or else its least value.
    pub(super) fn up_to(self, most: i64) -> Self {
        match self {
            Self::Range(limits) => Self::Range(Limits { most: limits.nearest(most), ..limits }),
            Self::Choices(mut atoms) => {
                atoms.sort();
                atoms.truncate(atoms.partition_point(|&it| it <= Atom::Integer(most)).max(1));
                Self::Choices(atoms)
            }
        }
    }

    /// Its least and its greatest integer.
    pub(crate) fn limits(&self) -> Limits {
        match self {
            Self::Range(limits) => *limits,
            Self::Choices(atoms) => {
                let integers = atoms.iter().filter_map(|atom| atom.integer());
                Limits {
                    least: integers.clone().min().unwrap_or(0),
                    most: integers.max().unwrap_or(0),
                }
            }
        }
    }

    /// Any value, all being equally likely.
    pub(crate) fn any(&self, dice: &mut Dice) -> Atom {
        match *self {
            Self::Range(Limits { least, most }) => {
                let step = dice.below_u64(most.abs_diff(least).saturating_add(1));
                Atom::Integer(least.saturating_add_unsigned(step))
            }
            Self::Choices(ref atoms) => dice.pick(atoms),
        }
    }

    /// Any value, but often one at an end, where the faults are.
    pub(super) fn often_at_end(&self, dice: &mut Dice) -> Atom {
        match (self, dice.below(6)) {
            (Self::Range(limits), 0) => Atom::Integer(limits.least),
            (Self::Range(limits), 1) => Atom::Integer(limits.most),
            _ => self.any(dice),
        }
    }

    /// Mostly a value near 0.
    pub(crate) fn often_small(&self, dice: &mut Dice) -> Atom {
        match (self, dice.pick(&[None, None, None, Some(1), Some(3), Some(5), Some(9), Some(30)])) {
            (Self::Range(limits), Some(reach)) => {
                let middle = limits.nearest(0);
                let near = Limits {
                    least: middle.saturating_sub(reach),
                    most: middle.saturating_add(reach),
                };
                Self::Range(limits.and(near)).any(dice)
            }
            _ => self.often_at_end(dice),
        }
    }
}
