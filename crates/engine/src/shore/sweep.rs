//! Closing every shore in one pass from the top.
//!
//! Above the sweep line, the unfinished shores are arcs whose two loose ends hang down between
//! columns. Each end knows its mate. A vertical stretch of shore leaves its end where it is and
//! costs nothing. A horizontal stretch links two places, and one rule covers starting an arc,
//! moving an end and joining two arcs: *the mates of the two places become each other's mates*,
//! where a place without an end is its own mate.
//!
//! ```text
//!   0 1 2 3 4 5
//!   ┌─┐   ┌───┐      0-1 and 3-5 start arcs
//!   │ └───┘   │      1-3 joins them: now 0 and 5 are mates
//!   └─────────┘      0-5 links two mates, so a loop is closed
//! ```
//!
//! A loop surrounds a cell if it passes above it an odd number of times. Each arc carries the
//! parity of its passes above the two cells together, so a loop that closes odd separates them.

use fearless_simd::dispatch;

use crate::grid::Plane;
use crate::memory::Zeroed;
use crate::settings::Checks;
use crate::{Cell, Error, Settings};

/// Whether water joins the `ends`. The lake must have fewer than 2^31 columns.
pub(super) fn joins(water: &Plane, ends: [Cell; 2], settings: &Settings) -> Result<bool, Error> {
    let mut links = Zeroed::new(water.size().columns() + 1)?;
    let outside = Zeroed::new(water.pitch())?;
    let mut arcs = Arcs { links: &mut links, odd_loop: false };
    dispatch!(settings.simd, _ => sweep(water, &outside, ends, &mut arcs, Checks::new(settings)))?;
    Ok(!arcs.odd_loop)
}

#[inline(always)]
fn sweep(
    water: &Plane,
    outside: &[u64],
    ends: [Cell; 2],
    arcs: &mut Arcs,
    mut checks: Checks,
) -> Result<(), Error> {
    let row = |row: usize| if row < water.size().rows() { water.row(row) } else { outside };
    for line in 0..=water.size().rows() {
        checks.count(water.pitch())?;
        let (above, below) = (row(line.wrapping_sub(1)), row(line));
        let rays = ends.map(|end| if line <= end.row { end.column as u32 } else { u32::MAX });
        // Where water touches only at a corner, the shore from above must leave the place before
        // the shore from below takes it.
        link_stretches(above, below, rays, arcs);
        link_stretches(below, above, rays, arcs);
        if arcs.odd_loop {
            break;
        }
    }
    Ok(())
}

/// Links the two ends of each stretch in which `wet` has water and `frozen` has ice.
#[inline(always)]
fn link_stretches(wet: &[u64], frozen: &[u64], rays: [u32; 2], arcs: &mut Arcs) {
    let mut link = |from: u32, to: u32| {
        let crosses = |ray: u32| ray.wrapping_sub(from) < to - from;
        arcs.link(from, to, crosses(rays[0]) != crosses(rays[1]));
    };
    // The start of a stretch that has run past the end of a word.
    let mut unfinished = None;
    for (first, (wet, frozen)) in (0..).step_by(64).zip(wet.iter().zip(frozen)) {
        let shore = wet & !frozen;
        let mut edges = shore ^ (shore << 1 | u64::from(unfinished.is_some()));
        let mut next_edge = || {
            let place = (edges != 0).then(|| first + edges.trailing_zeros());
            edges &= edges.wrapping_sub(1);
            place
        };
        while let Some(from) = unfinished.take().or_else(&mut next_edge) {
            let Some(to) = next_edge() else {
                unfinished = Some(from);
                break;
            };
            link(from, to);
        }
    }
    if let Some(from) = unfinished {
        link(from, 64 * wet.len() as u32);
    }
}

struct Arcs<'a> {
    /// For each place between columns, its mate xor itself, with the arc's parity in the top bit.
    links: &'a mut [u32],
    odd_loop: bool,
}

impl Arcs<'_> {
    const ODD: u32 = 1 << 31;

    #[inline(always)]
    fn link(&mut self, a: u32, b: u32, odd: bool) {
        let (from_a, from_b) = (self.links[a as usize], self.links[b as usize]);
        let (mate_a, mate_b) = (a ^ from_a & !Self::ODD, b ^ from_b & !Self::ODD);
        let stretch = a ^ b | if odd { Self::ODD } else { 0 };
        self.odd_loop |= from_a ^ stretch == Self::ODD;

        self.links[a as usize] = 0;
        self.links[b as usize] = 0;
        let arc = if mate_a == b { 0 } else { from_a ^ stretch ^ from_b };
        self.links[mate_a as usize] = arc;
        self.links[mate_b as usize] = arc;
    }
}
