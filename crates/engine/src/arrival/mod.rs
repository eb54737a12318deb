//! Arrival times: how many steps is each cell from the nearest source?
//!
//! Every cell gets four bytes, so writing them is most of the cost, and moving many cells in a word
//! would save little. With nothing in the way the times follow from a [`distance`] transform.
//! Otherwise they take a [`search`].

mod distance;
mod search;

use crate::{BitGrid, Error, Settings, Size, Times};

/// The most cells that a grid may have for [`arrival_times`], so that every time fits an `i32`.
pub const MAX_TIMED_CELLS: u64 = 1 << 31;

/// The fewest steps to each cell from any of the `sources`, through cells that are not `blocked`.
/// Linear in the cells. Beyond the result it needs a bit for each, and up to 24 bytes for each that
/// has one same time.
///
/// # Errors
/// [`Error::SizesDiffer`], [`Error::Occupied`] if a source is blocked, [`Error::TooLargeToTime`] or
/// [`Error::OutOfMemory`].
///
/// ```
/// # use gridtide_engine::{BitGrid, Size, arrival_times};
/// let size = Size::new(2, 3)?;
/// let blocked = BitGrid::from_slice(size, &[0, 1, 0, 0, 0, 0])?;
/// let sources = BitGrid::from_slice(size, &[1, 0, 0, 0, 0, 0])?;
/// assert_eq!(arrival_times(&blocked, &sources)?.as_slice(), [0, -1, 4, 1, 2, 3]);
/// # Ok::<(), gridtide_engine::Error>(())
/// ```
pub fn arrival_times(blocked: &BitGrid, sources: &BitGrid) -> Result<Times, Error> {
    times_from(sources, Some(blocked), &Settings::default())
}

/// As [`arrival_times`], with other [`Settings`] and into `times`, which has an item for each cell
/// in reading order.
///
/// # Errors
/// Those of [`arrival_times`], [`Error::WrongLength`] or [`Error::Cancelled`].
pub fn arrival_times_into(
    blocked: &BitGrid,
    sources: &BitGrid,
    times: &mut [i32],
    settings: &Settings,
) -> Result<(), Error> {
    require_suitable(sources, Some(blocked))?;
    sources.size().require_length(times.len())?;
    fill(sources, Some(blocked), times, settings)
}

pub(crate) fn times_from(
    sources: &BitGrid,
    blocked: Option<&BitGrid>,
    settings: &Settings,
) -> Result<Times, Error> {
    require_suitable(sources, blocked)?;
    Times::filled_by(sources.size(), |times| fill(sources, blocked, times, settings))
}

fn require_suitable(sources: &BitGrid, blocked: Option<&BitGrid>) -> Result<(), Error> {
    sources.size().require_timeable()?;
    let Some(blocked) = blocked else { return Ok(()) };
    blocked.size().require_same(sources.size())?;
    blocked.overlap(sources).map_or(Ok(()), |cell| Err(Error::Occupied(cell)))
}

fn fill(
    sources: &BitGrid,
    blocked: Option<&BitGrid>,
    times: &mut [i32],
    settings: &Settings,
) -> Result<(), Error> {
    match blocked.filter(|blocked| !blocked.plane().is_empty()) {
        _ if sources.plane().is_empty() => times.fill(Times::NEVER),
        Some(blocked) => search::fill(blocked, sources, times, settings)?,
        None => distance::fill(sources, bytemuck::cast_slice_mut(times), settings)?,
    }
    Ok(())
}

impl Size {
    /// Checks that the grid has at most [`MAX_TIMED_CELLS`].
    ///
    /// # Errors
    /// [`Error::TooLargeToTime`].
    #[doc(hidden)]
    pub fn require_timeable(self) -> Result<(), Error> {
        if self.area() <= MAX_TIMED_CELLS { Ok(()) } else { Err(Error::TooLargeToTime) }
    }
}
