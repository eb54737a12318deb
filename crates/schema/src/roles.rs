//! What each number of an input is for: a length, an index into one, or neither.

use crate::rule::{Bound, Relation};
use crate::{Schema, Scope};

#[derive(Clone, Debug)]
pub struct Roles {
    /// For each variable, whether the layout depends on it.
    pub(crate) shapes_layout: Vec<bool>,
    /// For each variable, the length that it is an index into, and its least value.
    pub(crate) indices: Vec<Option<(usize, i64)>>,
    /// The pairs of indices that name a cell.
    pub cells: Vec<[usize; 2]>,
    /// The variables that are the rows and the columns of the first grid, written or not.
    pub sides: Option<[usize; 2]>,
}

impl Roles {
    pub fn of(schema: &Schema) -> Self {
        let all = 0..schema.variables.len();
        let is_length = |it| schema.lengths().any(|length| length.mentions(it));
        let shapes_layout: Vec<_> = all.clone().map(is_length).collect();
        let index = |it: usize| index_into(schema, it).filter(|_| !shapes_layout[it]);
        let indices: Vec<_> = all.map(index).collect();

        let counts_records =
            |it| (1..schema.blocks.len()).any(|block| schema.counter(block) == Some(it));
        let mut cells: Vec<[usize; 2]> = Vec::new();
        for (first, pair) in indices.windows(2).enumerate() {
            let is_pair =
                pair.iter().all(|index| index.is_some_and(|(length, _)| !counts_records(length)))
                    && schema.variables[first].block == schema.variables[first + 1].block;
            if is_pair && cells.last().is_none_or(|last| last[1] != first) {
                cells.push([first, first + 1]);
            }
        }
        let written =
            schema.variables.iter().find(|it| it.rank() > 1).map(|it| it.side_variables());
        let sides = match written.as_deref() {
            Some(&[.., rows, columns]) => rows.zip(columns),
            _ => {
                cells.first().and_then(|&[row, column]| Some((indices[row]?.0, indices[column]?.0)))
            }
        };
        Self { shapes_layout, indices, cells, sides: sides.map(Into::into) }
    }

    /// Whether `variable` is a length: in the layout, or of a grid that is not written.
    pub fn is_length(&self, variable: usize) -> bool {
        self.shapes_layout[variable] || self.sides.is_some_and(|sides| sides.contains(&variable))
    }

    /// The value of an index, counted from 0.
    pub(crate) fn position(&self, index: usize, scope: Scope) -> Option<usize> {
        scope.value(index)?.integer()?.checked_sub(self.indices[index]?.1)?.try_into().ok()
    }
}

/// `x <= N` makes `x` an index from 1 into `N`, and `x <= N-1` or `x < N` one from 0.
fn index_into(schema: &Schema, variable: usize) -> Option<(usize, i64)> {
    let bounds = schema.stated_rules().filter_map(|rule| rule.bound_on(variable));
    let mut upper = bounds.filter(|&(it, _)| it.sets(Bound::Most) && it != Relation::Equal);
    upper.find_map(|(relation, right)| {
        let (length, offset) = right.as_offset()?;
        let first =
            relation.limits(offset).most.checked_add(1).filter(|it| (0..=1).contains(it))?;
        let is_index = schema.variables[variable].rank() == 0
            && !schema.is_record(schema.variables[length].block);
        is_index.then_some((length, first))
    })
}
