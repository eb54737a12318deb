//! Small random changes to an input, which keep the promises that it keeps.

use gridtide_hunt::Dice;

use super::changed;
use super::resize::Resize;
use crate::make::Maker;
use crate::{SchemaTask, Tree};

impl SchemaTask {
    /// `tree` with a few other values, and perhaps a row or a record less or more.
    pub(crate) fn varied(&self, tree: &Tree, must_shrink: bool, dice: &mut Dice) -> Option<Tree> {
        // Guesses are left to chance, unless the result is to stand in for a failure.
        let maker = if must_shrink { self.keeper(tree) } else { self.stated_maker() };
        let attempt = |_| {
            let mut varied = tree.clone();
            if must_shrink || dice.percent(30) {
                varied = self.resized(&varied, !must_shrink && dice.percent(60), dice)?;
            }
            for _ in 0..dice.pick(&[0, 1, 1, 1, 2, 3]) {
                varied = self.with_other_value(&maker, &varied, dice).unwrap_or(varied);
            }
            (maker.mend(&mut varied, dice) && varied != *tree).then_some(varied)
        };
        (0..10).filter(|_| !self.schema.is_free_text()).find_map(attempt)
    }

    /// For each length, `tree` with up to two middle places along it written twice, if that is
    /// valid. The last place stays the last, with all that points at it.
    pub fn lengthenings(&self, tree: &Tree) -> Vec<Tree> {
        let lengthened = |length: usize| {
            let total = usize::try_from(tree.values[length].first()?.integer()?).ok()?;
            let added = total.checked_sub(1)?.min(2);
            let (lengths, start) = (vec![length], (total - added) / 2);
            let stretch = start..start + added;
            let resize =
                Resize { lengths, instance: 0, stretch, doubles: true, is_mirrored: false };
            resize.apply(&self.schema, &self.roles, tree)
        };
        let lengths = (0..tree.values.len()).filter(|&it| self.roles.is_length(it));
        lengths.filter_map(lengthened).filter(|it| self.schema.broken(it).is_none()).collect()
    }

    fn resized(&self, tree: &Tree, doubles: bool, dice: &mut Dice) -> Option<Tree> {
        let groups = self.length_groups(tree);
        let lengths = groups.get(dice.below(groups.len()))?.clone();
        let instance = dice.below(tree.values[lengths[0]].len());
        let total = usize::try_from(tree.values[lengths[0]].get(instance)?.integer()?).ok()?;
        let start = dice.below(Some(total).filter(|&total| total > 0)?);
        let resize =
            Resize { lengths, instance, stretch: start..start + 1, doubles, is_mirrored: false };
        resize.apply(&self.schema, &self.roles, tree)
    }

    /// Changes one cell, or exchanges two, which keeps the count of each symbol.
    fn with_other_value(&self, maker: &Maker, tree: &Tree, dice: &mut Dice) -> Option<Tree> {
        let free = (0..tree.values.len()).filter(|&it| !self.roles.is_length(it));
        let counts: Vec<_> = free.map(|it| (it, tree.atoms(it).count())).collect();
        // A lone number gets more than its share, or a grid would leave it hardly any.
        let shares = counts.iter().flat_map(|&it| std::iter::repeat_n(it, it.1.isqrt()));
        let shares: Vec<_> = shares.collect();
        let &(variable, count) = shares.get(dice.below(shares.len()))?;
        if self.schema.variables[variable].rank() > 0 && dice.percent(40) {
            let (mut tree, instance) = (tree.clone(), dice.below(tree.values[variable].len()));
            let cells =
                Some(tree.values[variable][instance].cells_mut()).filter(|it| !it.is_empty())?;
            cells.swap(dice.below(cells.len()), dice.below(cells.len()));
            return Some(tree);
        }
        let cell = dice.below(count);
        changed(maker, tree, variable, cell..cell + 1, |domain, _| Some(domain.often_small(dice)))
    }
}
