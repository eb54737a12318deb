//! Melting a day at a time, for a lake with rock.

use super::Thaw;
use crate::wave::{Part, Strips, Watch, Wave};
use crate::{BitGrid, Error, Settings};

const DAYS_PER_REPORT: u64 = 1 << 14;

/// The day on which all swans are joined.
///
/// Only the first swan has to swim: all are joined once it can reach the others. The ice that stops
/// it today touches water, so that is just where it goes on from tomorrow.
pub(super) fn swans_meet(
    lake: &Thaw,
    rock: &BitGrid,
    settings: &Settings,
) -> Result<Option<u64>, Error> {
    let mut swans = lake.swans().map(|swan| lake.water.locate(swan)).peekable();
    let Some(first) = swans.next() else { return Ok(Some(0)) };
    let mut ice = Wave::new(Strips::all_but(rock.plane(), settings)?, settings);
    let mut beyond_pond = Wave::new(ice.unclaimed.try_clone()?, settings);
    let mut melting = ice.start_from_all(lake.water.plane())?;
    let unwatched = &mut Watch::default();
    let (mut swimming, mut shore) = (beyond_pond.start_from(first, unwatched), Vec::new());
    for day in 0.. {
        settings.report_at_least(day)?;
        ice.spread(&mut melting, day, unwatched)?;
        while !swimming.is_empty() {
            let steps = swimming.steps + 1;
            beyond_pond.spread(&mut swimming, steps, unwatched)?;
            hold_back(beyond_pond.parts_of(&mut swimming)?, &ice.unclaimed, &mut shore)?;
        }
        // Skip the swans that the pond has reached.
        while swans.next_if(|&swan| !beyond_pond.unclaimed.get(swan)).is_some() {}
        if swans.peek().is_none() {
            return Ok(Some(day));
        }
        if shore.is_empty() {
            break;
        }
        std::mem::swap(beyond_pond.parts_of(&mut swimming)?, &mut shore);
    }
    Ok(None)
}

/// Moves the cells of `front` that are `ice` to the `shore`.
fn hold_back(front: &mut Vec<Part>, ice: &Strips, shore: &mut Vec<Part>) -> Result<(), Error> {
    shore.try_reserve(front.len())?;
    front.retain_mut(|Part { top, cells, .. }| {
        let frozen = std::array::from_fn(|row| cells[row] & ice.rows[*top + row]);
        shore.extend((frozen != [0; _]).then(|| Part::new(*top, frozen)));
        *cells = std::array::from_fn(|row| cells[row] ^ frozen[row]);
        *cells != [0; _]
    });
    Ok(())
}

pub(super) fn ice_gone(
    lake: &Thaw,
    rock: &BitGrid,
    settings: &Settings,
) -> Result<Option<u64>, Error> {
    let mut ice = Wave::new(Strips::all_but(rock.plane(), settings)?, settings);
    let mut melting = ice.start_from_all(lake.water.plane())?;
    while !melting.is_empty() {
        let day = melting.steps + DAYS_PER_REPORT;
        ice.spread(&mut melting, day, &mut Watch::default())?;
        settings.report_at_least(melting.steps)?;
    }
    Ok(ice.unclaimed.is_empty().then_some(melting.steps))
}
