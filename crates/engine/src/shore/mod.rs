//! Does water join two cells? Only the shores need to be looked at.
//!
//! Count the outside as ice, and every shore is a closed loop. Two cells of water are apart
//! exactly if one of those loops runs between them. [`trace`] follows only the loops that lie in
//! the way, which is usually a tiny part of the lake. Where they turn out to be long, as in a maze,
//! [`sweep`] closes every loop in one steady pass instead.

mod sweep;
mod trace;

use crate::grid::Plane;
use crate::{Cell, Error, Settings};

/// Whether a path of cells that are on in `water` joins the `ends`, which must be on themselves.
pub(crate) fn joins(water: &Plane, ends: [Cell; 2], settings: &Settings) -> Result<bool, Error> {
    let size = water.size();
    // The sweep keeps four bytes a column, which is too much for a grid of one or two rows.
    let corners = match size.rows() {
        1 | 2 => u64::MAX,
        _ => size.area().div_ceil(4096).saturating_mul(settings.switches.corners_before_sweep),
    };
    match trace::joins(water, ends, corners) {
        Some(joined) => Ok(joined),
        None => sweep::joins(water, ends, settings),
    }
}
