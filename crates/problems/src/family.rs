//! The three families of rules, and how each turns a case into a puzzle.

use std::num::NonZeroU32;

use gridtide_engine::{
    BitGrid, Edge, Error, Escape, EscapeQuestion, Exits, Flip, Size, Stamp, Thaw, ThawQuestion,
};
use gridtide_read::PackedCase;

use crate::Puzzle;

/// A family of rules, with the settings that make one problem of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Family {
    /// Its letters are `X` ice, `.` water, `#` rock and `L` swan.
    Thaw(ThawQuestion),
    /// Its letters are `.` empty, `X` rock, `*` water, `S` start and `D` den.
    Escape {
        way_out: WayOut,
        /// Steps in a minute. `None` is the case's own number, or 1 if it has none.
        speed: Option<NonZeroU32>,
        question: EscapeQuestion,
    },
    /// Its letters are `0` and `1`. With one grid, the target is all `0`.
    Flip {
        /// What a press inverts. `None` is a row that is as long as the case's own number.
        stamp: Option<Stamp>,
        edge: Edge,
    },
}

/// A kind of [`Exits`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayOut {
    Den,
    /// Any cell of the border.
    Border,
    /// One step beyond the border.
    Outside,
}

impl Family {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Thaw(_) => "thaw",
            Self::Escape { .. } => "escape",
            Self::Flip { .. } => "flip",
        }
    }

    /// The escape at one step a minute, by the quickest route to `way_out`.
    pub(crate) fn escape_by(way_out: WayOut) -> Self {
        Self::Escape { way_out, speed: None, question: EscapeQuestion::Soonest }
    }

    /// The puzzle that these rules make of `case`.
    ///
    /// # Panics
    /// If the case has no grid, or no start for an escape.
    pub fn build_puzzle(&self, case: PackedCase) -> Result<Puzzle, Error> {
        let PackedCase { size, numbers, mut grids } = case;
        let (grid, others) = grids.split_first_mut().expect("a case has a grid");
        let number = numbers.first().copied().unwrap_or(1);
        match self {
            Self::Thaw(question) => {
                let mut lake = Thaw::new(grid.take_cells(b'.', size)?, grid.places(b'L'))?;
                if let Some(rock) = grid.take_layer(b'#') {
                    lake = lake.with_rock(rock)?;
                }
                Ok(Puzzle::Thaw(lake.asking(*question)))
            }
            Self::Escape { way_out, speed, question } => {
                let start = grid.places(b'S').next().expect("an escape has a start");
                let exits = match way_out {
                    WayOut::Den => Exits::Dens(grid.take_places(b'D')),
                    WayOut::Border => Exits::Border,
                    WayOut::Outside => Exits::Outside,
                };
                // No route has as many steps as the greatest speed.
                let own_speed = NonZeroU32::new(number.try_into().unwrap_or(u32::MAX));
                let speed = speed.or(own_speed).unwrap_or(NonZeroU32::MIN);
                let (rock, water) = (grid.take_cells(b'X', size)?, grid.take_cells(b'*', size)?);
                let forest = Escape::with_exits(rock, water, start, exits)?;
                Ok(Puzzle::Escape(forest.at_speed(speed).asking(*question)))
            }
            Self::Flip { stamp, edge } => {
                let to = match others {
                    [target, ..] => target.take_cells(b'1', size)?,
                    [] => BitGrid::new(size)?,
                };
                let matrices = Flip::new(grid.take_cells(b'1', size)?, to)?;
                let stamp = stamp.clone().map_or_else(|| row_stamp(number, size), Ok)?;
                matrices.with_stamp(stamp, *edge).map(Puzzle::Flip)
            }
        }
    }
}

/// A cell and the four beside it.
pub fn plus_stamp() -> Stamp {
    "010/111/010".parse().expect("a stamp")
}

/// A row of so many cells. All that are too long for a grid of `size` are alike.
pub fn row_stamp(cells: u64, size: Size) -> Result<Stamp, Error> {
    Stamp::from_fn(Size::new(1, cells.min(size.columns() as u64 + 1) as usize)?, |_| true)
}
