//! A time for each cell, and the plain breadth-first search that explanations are made with.

use crate::memory::{Zeroed, collect};
use crate::settings::Checks;
use crate::{Cell, Error, Settings, Size};

/// The most cells that a puzzle may have to be explained. Each costs up to 40 bytes then.
pub const MAX_EXPLAINED_CELLS: u64 = 1 << 24;

/// The day or minute at which something first happens to each cell of a grid.
/// See [`ThawProof`](crate::ThawProof) for an example.
#[derive(Debug)]
pub struct Times {
    size: Size,
    times: Zeroed<i32>,
}

impl Times {
    /// What [`as_slice`](Self::as_slice) has for a cell that has no time.
    pub const NEVER: i32 = -1;

    /// The grid's sides. Constant time.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The time of `cell`, or `None` if it never happens there. Constant time.
    ///
    /// # Panics
    /// If `cell` is outside the grid.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<u64> {
        self.times[self.index(cell)].try_into().ok()
    }

    /// The time of each cell in reading order, or [`NEVER`](Self::NEVER). Constant time.
    pub fn as_slice(&self) -> &[i32] {
        &self.times
    }

    pub(crate) fn filled_by(
        size: Size,
        fill: impl FnOnce(&mut [i32]) -> Result<(), Error>,
    ) -> Result<Self, Error> {
        let mut times = Zeroed::new(size.area() as usize)?;
        fill(&mut times)?;
        Ok(Self { size, times })
    }

    pub(crate) fn never(size: Size) -> Result<Self, Error> {
        Self::filled_by(size, |times| {
            times.fill(Self::NEVER);
            Ok(())
        })
    }

    pub(crate) fn set(&mut self, cell: Cell, time: u64) {
        let index = self.index(cell);
        self.times[index] = time as i32;
    }

    /// The fewest steps from any of the `sources`, where a step must satisfy
    /// `may_step(from, to, time of arrival)`.
    pub(crate) fn breadth_first(
        size: Size,
        settings: &Settings,
        sources: impl IntoIterator<Item = Cell>,
        may_step: impl Fn(Cell, Cell, u64) -> bool,
    ) -> Result<Self, Error> {
        let mut times = Self::never(size)?;
        let (mut front, mut next) = (collect(sources)?, Vec::new());
        front.iter().for_each(|&cell| times.set(cell, 0));
        let (mut time, mut checks) = (0, Checks::new(settings));
        while !front.is_empty() {
            time += 1;
            for from in front.drain(..) {
                checks.count(1)?;
                next.try_reserve(4)?;
                for to in size.neighbours(from) {
                    if times.get(to).is_none() && may_step(from, to, time) {
                        times.set(to, time);
                        next.push(to);
                    }
                }
            }
            std::mem::swap(&mut front, &mut next);
        }
        Ok(times)
    }

    /// The neighbours of `cell` whose time is one less.
    pub(crate) fn predecessors(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let earlier = self.get(cell).and_then(|time| time.checked_sub(1));
        let is_earlier = move |&other: &Cell| earlier.is_some() && self.get(other) == earlier;
        self.size.neighbours(cell).filter(is_earlier)
    }

    /// Whether the time of `cell` is at most `time`.
    pub(crate) fn is_reached_by(&self, cell: Cell, time: u64) -> bool {
        self.get(cell).is_some_and(|first| first <= time)
    }

    /// The cells from `end` to a source, going straight on where there is a choice.
    pub(crate) fn walk_back(&self, end: Cell) -> impl Iterator<Item = Cell> {
        let back = |&(cell, before): &(Cell, Cell)| {
            let bends = |next: &Cell| next.row != before.row && next.column != before.column;
            Some((self.predecessors(cell).min_by_key(bends)?, cell))
        };
        std::iter::successors(Some((end, end)), back).map(|(cell, _)| cell)
    }

    /// The cells from a source to `end`.
    pub(crate) fn route_to(&self, end: Cell) -> Result<Vec<Cell>, Error> {
        let mut route = collect(self.walk_back(end))?;
        route.reverse();
        Ok(route)
    }

    #[inline]
    fn index(&self, cell: Cell) -> usize {
        assert!(self.size.contains(cell), "{}", Error::Outside(cell, self.size));
        cell.row * self.size.columns() + cell.column
    }
}

pub(crate) fn require_explainable(size: Size) -> Result<(), Error> {
    if size.area() <= MAX_EXPLAINED_CELLS { Ok(()) } else { Err(Error::TooLargeToExplain) }
}
