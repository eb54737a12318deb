//! The cells that a wave reached last, kept in whichever way makes their next step cheaper.

use fearless_simd::Simd;

use super::strips::{Layout, SIDE};
use super::thick::{Extent, Thick};
use super::{Spot, Watch, thin};
use crate::Error;

/// Some cells of one square.
#[derive(Clone, Copy)]
pub(crate) struct Part {
    /// The square's first row. A strip is cut into squares from its own top.
    pub(crate) top: usize,
    pub(crate) cells: [u16; SIDE],
    /// At least those cells of the square that have an unclaimed neighbour in another.
    pub(super) doors: [u16; SIDE],
    /// Whether there may be something to note in the square.
    pub(super) is_watched: bool,
}

impl Part {
    #[inline(always)]
    pub(crate) fn new(top: usize, cells: [u16; SIDE]) -> Self {
        Self { top, cells, doors: [u16::MAX; SIDE], is_watched: true }
    }

    /// Adds the cells of `other` if that is in the same square, and says whether it is.
    pub(super) fn absorb(&mut self, other: &Self) -> bool {
        if self.top == other.top {
            self.cells.iter_mut().zip(other.cells).for_each(|(row, cells)| *row |= cells);
        }
        self.top == other.top
    }
}

/// What thick fronts have handed back. Each is as large as the grid, and too slow to make often.
pub(super) type Spares = Vec<Thick>;

#[derive(Default)]
pub(crate) struct Front {
    /// The cells, unless the front is `thick`.
    pub(super) parts: Vec<Part>,
    thick: Option<Thick>,
    /// The squares that it lay in when it was last found to be thin.
    squares_when_thin: usize,
    /// How many steps it has taken. If it is empty, how many of them claimed anything.
    pub(crate) steps: u64,
}

impl Front {
    pub(super) fn new(parts: Vec<Part>, steps: u64) -> Self {
        Self { parts, steps, ..Self::default() }
    }

    #[inline(always)]
    pub(crate) fn is_empty(&self) -> bool {
        self.parts.is_empty() && !self.is_thick()
    }

    #[inline(always)]
    pub(super) fn is_thick(&self) -> bool {
        self.thick.is_some()
    }

    /// How many squares its next step looks at.
    #[inline(always)]
    pub(super) fn squares(&self) -> usize {
        self.thick.as_ref().map_or(self.parts.len(), Thick::squares)
    }

    /// The cell of a thin front that has just one.
    pub(super) fn only_cell(&self) -> Option<Spot> {
        let [Part { top, cells, .. }] = self.parts[..] else { return None };
        let count: u32 = cells.iter().map(|row| row.count_ones()).sum();
        Spot::first_of(top, cells).filter(|_| count == 1)
    }

    #[inline(always)]
    pub(super) fn step<S: Simd>(
        &mut self,
        simd: S,
        unclaimed: &mut [u16],
        layout: &Layout,
        spares: &mut Spares,
        watch: &mut Watch,
    ) -> Result<(), Error> {
        self.make_thick_if_grown(layout, spares)?;
        if let Some(thick) = self.thick.as_mut().filter(|thick| thick.needs_list())
            && let Extent { cells, occupied, listed } = thick.list(simd, unclaimed, watch)?
            && cells < listed + 4
        {
            self.squares_when_thin = occupied;
            self.make_thin(spares)?;
        }
        let step = self.steps + 1;
        match &mut self.thick {
            Some(thick) => {
                if !thick.step(simd, unclaimed, step, watch) {
                    self.make_thin(spares)?;
                }
            }
            None => thin::step(simd, &mut self.parts, unclaimed, layout.stride, step, watch)?,
        }
        self.steps += u64::from(!self.is_empty());
        Ok(())
    }

    /// Adds a `part` to a front that has yet to take a step.
    #[inline(always)]
    pub(super) fn add(
        &mut self,
        part: Part,
        layout: &Layout,
        spares: &mut Spares,
    ) -> Result<(), Error> {
        if let Some(thick) = &mut self.thick {
            return thick.add(part);
        }
        self.parts.try_reserve(1)?;
        self.parts.push(part);
        self.make_thick_if_grown(layout, spares)
    }

    /// Thin parts multiply in the open, so that is the time to try the other way.
    #[inline(always)]
    fn make_thick_if_grown(&mut self, layout: &Layout, spares: &mut Spares) -> Result<(), Error> {
        if self.parts.len() <= 2 * self.squares_when_thin + 4 || layout.is_flat() {
            return Ok(());
        }
        let thick = self.thick.insert(spares.pop().map_or_else(|| Thick::new(layout.size), Ok)?);
        self.parts.drain(..).try_for_each(|part| thick.add(part))
    }

    pub(super) fn make_thin(&mut self, spares: &mut Spares) -> Result<(), Error> {
        if let Some(mut thick) = self.thick.take() {
            thick.give(&mut self.parts)?;
            spares.push(thick);
        }
        Ok(())
    }
}
