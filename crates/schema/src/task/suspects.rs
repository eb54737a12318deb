//! Mistakes that show on the sides of a grid alone.

use gridtide_hunt::{Dice, Inputs, Mistake, SizeSuspect};
use gridtide_kits::{GENERIC_SHAPES, random_shape};

use crate::make::Order;
use crate::{Certainty, SchemaTask, Tree};

impl SchemaTask {
    /// An array that is one short if a side of `tree` is at its limit, or else exchanged sides.
    pub(super) fn suspect(&self, tree: &Tree, most: u64) -> Option<SizeSuspect<'_, Tree>> {
        let (variables, sides) = (self.roles.sides?, self.sides_of(tree)?);
        let limits = variables.map(|side| self.schema.limits(side, Certainty::Stated));
        let shorter = [0, 1].map(|axis| {
            limits[axis].nearest((sides[axis] as i64).min(limits[axis].most - 1)) as usize
        });
        if self.size(tree) > most {
            None
        } else if shorter != sides {
            self.on_sides("array-one-short", move |_| Some(sides), move |_| Some(shorter))
        } else if sides[0] != sides[1] {
            let oblong = |dice: &mut Dice| {
                Some([dice.between(3, 9), dice.between(3, 9)]).filter(|it| it[0] != it[1])
            };
            let name = if variables[1] < variables[0] { "width-first" } else { "sides-exchanged" };
            self.on_sides(name, oblong, |dice| Some([dice.between(2, 9); 2]))
        } else {
            None
        }
    }

    /// `affected` and `unaffected` try to draw sides at which the mistake shows and does not.
    fn on_sides<'a>(
        &'a self,
        mistake: &'static str,
        affected: impl Fn(&mut Dice) -> Option<[usize; 2]> + 'a,
        unaffected: impl Fn(&mut Dice) -> Option<[usize; 2]> + 'a,
    ) -> Option<SizeSuspect<'a, Tree>> {
        let variables = self.roles.sides?;
        let make = move |sides, dice: &mut Dice| {
            let order =
                Order::up_to(8, random_shape(GENERIC_SHAPES, dice)).with_sides(variables, sides);
            self.maker(|_, guess| !self.limits_lengths(guess)).make(&order, dice)
        };
        Some(SizeSuspect {
            mistake: Mistake(mistake),
            affected: Box::new(move |dice| make(affected(dice)?, dice)),
            unaffected: Box::new(move |dice| make(unaffected(dice)?, dice)),
        })
    }
}
