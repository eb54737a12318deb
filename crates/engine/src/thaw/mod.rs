//! Thaw: on which day does melting ice let two swans meet?
//!
//! Swans that can meet on one day can on every later day, so the first such day can be searched
//! for: take growing steps until they are joined, then bisect. That asks two things a few dozen
//! times, however long the thaw lasts. What does the lake look like many days on? [`melt`] gets
//! there in one pass. Are the swans joined on it? [`shore`] tells from the shores alone.
//!
//! Whether more swans are joined is told from their [`ponds`]. The day that the ice is gone is
//! searched for in the same way. Rock blocks a leap, so a lake with rock is melted [`daily`].

mod daily;
mod melt;
mod ponds;
mod proof;

pub use proof::ThawProof;

use crate::grid::Plane;
use crate::memory::collect;
use crate::{BitGrid, Cell, Error, Outcome, Settings, shore};

/// A frozen lake with swans on it. Each day all ice that shares a side with water melts.
///
/// ```
/// # use gridtide_engine::{BitGrid, Cell, Outcome, Size, Thaw, ThawQuestion};
/// let size = Size::new(2, 7)?;
/// let water = BitGrid::from_fn(size, |cell| cell.column < 2)?;
/// let lake = Thaw::new(water, [Cell::new(0, 0), Cell::new(1, 6)])?;
/// assert_eq!(lake.solve()?, Outcome::Solved(2));
///
/// let dammed = lake.with_rock(BitGrid::from_fn(size, |cell| cell.column == 3)?)?;
/// assert_eq!(dammed.solve()?, Outcome::Impossible);
/// assert_eq!(dammed.asking(ThawQuestion::IceGone).solve()?, Outcome::Solved(3));
/// # Ok::<(), gridtide_engine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thaw {
    water: BitGrid,
    rock: Option<BitGrid>,
    swans: Vec<Cell>,
    question: ThawQuestion,
}

/// Which day a [`Thaw`] is to find.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ThawQuestion {
    /// The first day on which water joins all the swans. With fewer than two, that is day 0.
    #[default]
    SwansMeet,
    /// The first day on which no ice is left.
    IceGone,
}

impl Thaw {
    /// A lake that is ice wherever `water` is off. A swan's cell becomes water. Linear in the
    /// swans.
    ///
    /// # Errors
    /// [`Error::Outside`] or [`Error::OutOfMemory`].
    pub fn new(mut water: BitGrid, swans: impl IntoIterator<Item = Cell>) -> Result<Self, Error> {
        let swans = collect(swans)?;
        for &swan in &swans {
            water.size().require_inside(swan)?;
            water.set(swan, true);
        }
        Ok(Self { water, rock: None, swans, question: ThawQuestion::default() })
    }

    /// This lake with `rock`, which neither melts nor lets water by. One pass, 64 cells at a time.
    ///
    /// # Errors
    /// [`Error::SizesDiffer`], or [`Error::Occupied`] if a cell is also water or has a swan.
    pub fn with_rock(self, rock: BitGrid) -> Result<Self, Error> {
        self.water.size().require_same(rock.size())?;
        match rock.overlap(&self.water) {
            Some(cell) => Err(Error::Occupied(cell)),
            None => Ok(Self { rock: Some(rock).filter(|rock| !rock.plane().is_empty()), ..self }),
        }
    }

    /// This lake with another question. Constant time.
    #[must_use]
    pub fn asking(self, question: ThawQuestion) -> Self {
        Self { question, ..self }
    }

    /// The water on day 0. Constant time.
    pub fn water(&self) -> &BitGrid {
        &self.water
    }

    /// Whether `cell` is rock. Constant time.
    pub fn is_rock(&self, cell: Cell) -> bool {
        self.rock.as_ref().is_some_and(|rock| rock.get(cell))
    }

    /// Where the swans are. Constant time.
    pub fn swans(&self) -> impl Iterator<Item = Cell> {
        self.swans.iter().copied()
    }

    /// The question that [`solve`](Self::solve) answers. Constant time.
    pub fn question(&self) -> ThawQuestion {
        self.question
    }

    /// The day that the question asks for, or [`Outcome::Impossible`] if it never comes.
    ///
    /// Without rock it takes O(log answer) passes over the cells, 64 at a time, plus the length of
    /// the shores on the days that it tries. With rock it is linear in the cells. Needs up to four
    /// more bits a cell, and 80 bytes at most for each cell that melts on one day.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    pub fn solve(&self) -> Result<Outcome, Error> {
        self.solve_with(&Settings::default())
    }

    /// As [`solve`](Self::solve), with other [`Settings`].
    ///
    /// # Errors
    /// [`Error::OutOfMemory`] or [`Error::Cancelled`].
    pub fn solve_with(&self, settings: &Settings) -> Result<Outcome, Error> {
        let day = match (self.question, &self.rock) {
            (ThawQuestion::SwansMeet, None) => Some(self.first_day_joined(settings)?),
            (ThawQuestion::IceGone, None) => self.first_day_without_ice(settings)?,
            (ThawQuestion::SwansMeet, Some(rock)) => daily::swans_meet(self, rock, settings)?,
            (ThawQuestion::IceGone, Some(rock)) => daily::ice_gone(self, rock, settings)?,
        };
        Ok(day.into())
    }

    fn first_day_joined(&self, settings: &Settings) -> Result<u64, Error> {
        let mut swans = collect(self.swans().map(|swan| self.water.locate(swan)))?;
        swans.sort_unstable();
        // The swans' own water meets halfway between them, if nothing helps it sooner.
        let upper_bound = swans.iter().map(|swan| swan.distance(swans[0]) / 2).max().unwrap_or(0);
        first_day(self.water.plane(), upper_bound, settings, |water| match swans[..] {
            [a, b] => shore::joins(water, [a, b], settings),
            _ => ponds::joins(water, &swans, settings),
        })
    }

    fn first_day_without_ice(&self, settings: &Settings) -> Result<Option<u64>, Error> {
        let (water, size) = (self.water.plane(), self.water.size());
        let upper_bound = (size.rows() - 1) as u64 + (size.columns() - 1) as u64;
        let day = || first_day(water, upper_bound, settings, |water| Ok(water.is_full()));
        (!water.is_empty()).then(day).transpose()
    }
}

/// The first day on which the water passes a test, which it does from then on, and does by the
/// `upper_bound`.
fn first_day(
    day_zero: &Plane,
    upper_bound: u64,
    settings: &Settings,
    passes: impl Fn(&Plane) -> Result<bool, Error>,
) -> Result<u64, Error> {
    if upper_bound == 0 || passes(day_zero)? {
        return Ok(0);
    }
    let (mut too_early, mut late_enough) = (0, upper_bound);
    let mut lake_too_early: Option<Plane> = None;
    let mut spare: Option<Plane> = None;
    while too_early + 1 < late_enough {
        // On bare ice that bound is the answer, so try the day before it first.
        let wanted = if late_enough == upper_bound {
            late_enough - 1 - too_early
        } else {
            (late_enough - too_early) / 2
        };
        let days = melt::longest_leap(too_early).min(wanted);
        let mut lake = spare.take().map_or_else(|| Plane::new(day_zero.size()), Ok)?;
        melt::leap(lake_too_early.as_ref().unwrap_or(day_zero), days, &mut lake, settings)?;
        if passes(&lake)? {
            late_enough = too_early + days;
            spare = Some(lake);
            settings.check()?;
        } else {
            too_early += days;
            spare = lake_too_early.replace(lake);
            settings.report_at_least(too_early + 1)?;
        }
    }
    Ok(late_enough)
}
