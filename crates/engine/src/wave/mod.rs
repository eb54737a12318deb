//! A breadth-first search, for the rules and the grids that have no shortcut.
//!
//! A [`Front`] is the cells that were reached last. What a step costs depends on how they lie, so
//! there are five ways to take one, all on the same [`Strips`] of unclaimed cells:
//!
//! | The front | As in | Moves by |
//! |---|---|---|
//! | Has many cells to a square | Open ground | [`thick`] |
//! | Has few | A maze that branches | [`thin`] |
//! | Is small | A straight or a wide corridor | [`window`] |
//! | Is one cell | A winding corridor | [`corridor`] |
//! | Is one cell, and so is a rival near it | Corridors side by side | [`pair`] |
//!
//! A window and a corridor take many steps at a time, so whatever else moves must be far [`apart`].
//! Which way to take is chosen in [`spread`] and [`front`].

mod apart;
mod corridor;
mod front;
mod pair;
mod spread;
mod square;
mod strips;
mod thick;
mod thin;
mod watch;
mod window;

use fearless_simd::dispatch;
use front::Spares;
pub(crate) use front::{Front, Part};
pub(crate) use strips::{Spot, Strips};
pub(crate) use watch::{Watch, half_of_trail};

use crate::grid::Plane;
use crate::memory::collect;
use crate::settings::Checks;
use crate::{Cell, Error, Settings};

/// The cells that one or two fronts have yet to claim.
pub(crate) struct Wave<'a> {
    pub(crate) unclaimed: Strips,
    spares: Spares,
    settings: &'a Settings,
    checks: Checks<'a>,
}

/// A wave with one front, as it once was.
pub(crate) struct Saved {
    unclaimed: Strips,
    parts: Vec<Part>,
    steps: u64,
}

impl<'a> Wave<'a> {
    pub(crate) fn new(unclaimed: Strips, settings: &'a Settings) -> Self {
        Self { unclaimed, spares: Spares::new(), settings, checks: Checks::new(settings) }
    }

    /// Claims the `sources`, as a new front.
    pub(crate) fn start_from_all(&mut self, sources: &Plane) -> Result<Front, Error> {
        let (mut front, layout) = (Front::default(), self.unclaimed.layout);
        let add = |part| front.add(part, &layout, &mut self.spares);
        self.unclaimed.remove(sources, self.settings, add)?;
        Ok(front)
    }

    /// Claims `cell`, as a new front.
    pub(crate) fn start_from(&mut self, cell: Cell, watch: &mut Watch) -> Front {
        self.unclaimed.set(cell, false);
        Front::new(vec![self.noted(self.unclaimed.layout.spot(cell), 0, watch)], 0)
    }

    /// The cells of `front`, which is made thin for this.
    pub(crate) fn parts_of<'b>(
        &mut self,
        front: &'b mut Front,
    ) -> Result<&'b mut Vec<Part>, Error> {
        front.make_thin(&mut self.spares)?;
        Ok(&mut front.parts)
    }

    /// Drops `front`, and keeps its memory for another.
    pub(crate) fn retire(&mut self, mut front: Front) -> Result<(), Error> {
        front.make_thin(&mut self.spares)
    }

    pub(crate) fn save(&mut self, front: &mut Front) -> Result<Saved, Error> {
        let parts = collect(self.parts_of(front)?.iter().copied())?;
        Ok(Saved { unclaimed: self.unclaimed.try_clone()?, parts, steps: front.steps })
    }

    pub(crate) fn restore(&mut self, front: &mut Front, saved: &Saved) -> Result<(), Error> {
        self.retire(std::mem::replace(front, Front::new(Vec::new(), saved.steps)))?;
        self.unclaimed.rows.copy_from_slice(&saved.unclaimed.rows);
        let layout = &self.unclaimed.layout;
        saved.parts.iter().try_for_each(|&part| front.add(part, layout, &mut self.spares))
    }

    /// `spot` as a part, once the `watch` knows that this `step` has claimed it.
    fn noted(&self, spot: Spot, step: u64, watch: &mut Watch) -> Part {
        let part = self.unclaimed.layout.part(spot.row, spot.bit);
        dispatch!(self.settings.simd, simd => {
            watch.note(part.top, square::load(simd, &part.cells, 0), step);
        });
        part
    }
}
