//! All of the very smallest inputs.

use gridtide_hunt::Dice;
use gridtide_kits::GENERIC_SHAPES;

use super::{Domain, Maker, Order};
use crate::tree::At;
use crate::{Atom, Tree};

/// Sizes that can be filled in more ways than this are not enumerated.
const MOST_FILLINGS: usize = 600;
const LARGEST_AREA: usize = 9;

/// Each way to fill each tiny size, with up to three values in each place.
pub(crate) fn tiniest(maker: Maker<'_>) -> impl Iterator<Item = Tree> {
    let smallest = Order::up_to(1, &GENERIC_SHAPES[0]);
    let orders: Vec<_> = match maker.roles.sides {
        None => vec![smallest],
        Some(sides) => {
            let sizes =
                (1..=LARGEST_AREA).flat_map(|area| (1..=area).map(move |rows| (area, rows)));
            let sizes = sizes
                .filter(|(area, rows)| area % rows == 0)
                .map(|(area, rows)| [rows, area / rows]);
            let sizes = sizes.filter(|[rows, columns]| sides[0] != sides[1] || rows == columns);
            sizes.map(|size| smallest.clone().with_sides(sides, size)).collect()
        }
    };
    orders.into_iter().flat_map(move |order| {
        maker.make(&order, &mut Dice::new(0, 0)).map_or(Vec::new(), |model| fillings(&maker, model))
    })
}

/// Every valid input with the lengths of `model`.
fn fillings(maker: &Maker, model: Tree) -> Vec<Tree> {
    let (mut places, mut count) = (Vec::new(), 1);
    for variable in (0..model.values.len()).filter(|&it| !maker.roles.is_length(it)) {
        for at @ At { index, .. } in model.instances(maker.schema.variables[variable].block) {
            let values = few_values(&maker.domain(variable, maker.scope(&model, at)));
            for cell in 0..model.values[variable][index].cells().len() {
                count *= values.len();
                if count > MOST_FILLINGS {
                    return vec![model];
                }
                places.push((variable, index, cell, values.clone()));
            }
        }
    }
    let filling = |mut digits: usize| {
        let mut tree = model.clone();
        for (variable, index, cell, values) in &places {
            tree.values[*variable][*index].cells_mut()[*cell] = values[digits % values.len()];
            digits /= values.len();
        }
        tree
    };
    let is_valid = |tree: &Tree| maker.rules.iter().all(|rule| rule.is_kept(maker.schema, tree));
    (0..count).map(filling).filter(is_valid).collect()
}

fn few_values(domain: &Domain) -> Vec<Atom> {
    match domain {
        Domain::Choices(atoms) => atoms.iter().copied().take(4).collect(),
        Domain::Range(limits) => {
            let first = limits.nearest(-1);
            (first..=limits.most).take(3).map(Atom::Integer).collect()
        }
    }
}
