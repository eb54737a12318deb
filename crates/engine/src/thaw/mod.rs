//! Thaw: on which day does melting ice let two swans meet?
//!
//! Swans that can meet on one day can on every later day, so the first such day can be searched
//! for: gallop until they are joined, then bisect. That asks two things a few dozen times, however
//! long the thaw lasts. What does the lake look like many days on? [`melt`] gets there in one pass.
//! Are the swans joined on it? [`shore`] tells from the shores alone.

mod melt;
mod proof;

pub use proof::ThawProof;

use crate::grid::Plane;
use crate::{BitGrid, Cell, Error, Outcome, Settings, shore};

/// A frozen lake with two swans. Each day all ice that shares a side with water melts.
///
/// ```
/// # use gridtide_engine::{BitGrid, Cell, Outcome, Size, Thaw};
/// let water = BitGrid::from_fn(Size::new(2, 7)?, |cell| cell.column < 2)?;
/// let lake = Thaw::new(water, [Cell::new(0, 0), Cell::new(1, 6)])?;
/// assert_eq!(lake.solve()?, Outcome::Solved(2));
/// # Ok::<(), gridtide_engine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thaw {
    water: BitGrid,
    swans: [Cell; 2],
}

impl Thaw {
    /// A lake that is ice wherever `water` is off. A swan's cell becomes water. Constant time.
    ///
    /// # Errors
    /// [`Error::Outside`].
    pub fn new(mut water: BitGrid, swans: [Cell; 2]) -> Result<Self, Error> {
        for swan in swans {
            water.size().require_inside(swan)?;
            water.set(swan, true);
        }
        Ok(Self { water, swans })
    }

    /// The water on day 0. Constant time.
    pub fn water(&self) -> &BitGrid {
        &self.water
    }

    /// Where the swans are. Constant time.
    pub fn swans(&self) -> impl Iterator<Item = Cell> {
        self.swans.into_iter()
    }

    /// The first day on which water joins the swans, or 0 if it already does.
    ///
    /// Takes O(log answer) passes over the cells, 64 at a time, plus the length of the shores on
    /// the days that it tries. Needs two more bits a cell, and four bytes for each cell of one row.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    pub fn solve(&self) -> Result<Outcome, Error> {
        self.solve_with(&Settings::default())
    }

    /// As [`solve`](Self::solve), with other [`Settings`].
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    pub fn solve_with(&self, settings: &Settings) -> Result<Outcome, Error> {
        let swans = self.swans.map(|swan| self.water.locate(swan));
        first_day_joined(self.water.plane(), swans, settings).map(Outcome::Solved)
    }
}

fn first_day_joined(day_zero: &Plane, swans: [Cell; 2], settings: &Settings) -> Result<u64, Error> {
    if shore::joins(day_zero, swans, settings)? {
        return Ok(0);
    }
    // The swans' own water meets halfway between them, if nothing helps it sooner.
    let unaided = swans[0].distance(swans[1]) / 2;
    let (mut apart, mut joined) = (0, unaided);
    let mut lake_when_apart: Option<Plane> = None;
    let mut spare: Option<Plane> = None;
    while apart + 1 < joined {
        // On bare ice that bound is the answer, so try the day before it rather than creep up on it.
        let wanted = if joined == unaided { joined - 1 - apart } else { (joined - apart) / 2 };
        let days = melt::longest_leap(apart).min(wanted);
        let mut lake = spare.take().map_or_else(|| Plane::new(day_zero.size()), Ok)?;
        melt::leap(lake_when_apart.as_ref().unwrap_or(day_zero), days, &mut lake, settings)?;
        if shore::joins(&lake, swans, settings)? {
            joined = apart + days;
            spare = Some(lake);
        } else {
            apart += days;
            spare = lake_when_apart.replace(lake);
            settings.report_at_least(apart + 1);
        }
    }
    Ok(joined)
}
