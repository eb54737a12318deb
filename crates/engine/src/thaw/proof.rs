use super::{Thaw, first_day_joined};
use crate::memory::collect;
use crate::{Cell, Error, Outcome, Settings, Times};

/// Why the swans meet on their day and no sooner. Every method takes constant time.
///
/// ```
/// # use gridtide_engine::{BitGrid, Cell, Outcome, Size, Thaw};
/// let ice = BitGrid::new(Size::new(1, 5)?)?;
/// let proof = Thaw::new(ice, [Cell::new(0, 0), Cell::new(0, 4)])?.explain()?;
/// assert_eq!(proof.outcome(), Outcome::Solved(2));
/// assert_eq!(proof.route().len(), 5);
/// assert_eq!(proof.wall(), [Cell::new(0, 2)]);
/// assert_eq!(proof.melt_days().get(Cell::new(0, 3)), Some(1));
/// # Ok::<(), gridtide_engine::Error>(())
/// ```
#[derive(Debug)]
pub struct ThawProof {
    days: u64,
    melt_days: Times,
    reach_days: Times,
    route: Vec<Cell>,
    wall: Vec<Cell>,
}

impl ThawProof {
    /// The answer.
    pub fn outcome(&self) -> Outcome {
        Outcome::Solved(self.days)
    }

    /// The day on which each cell is first water.
    pub fn melt_days(&self) -> &Times {
        &self.melt_days
    }

    /// The first day on which a swan can swim to each cell, up to the day on which they meet.
    pub fn reach_days(&self) -> &Times {
        &self.reach_days
    }

    /// A shortest route from the first swan to the second on the day that they meet, with both ends.
    pub fn route(&self) -> &[Cell] {
        &self.route
    }

    /// Ice that parts the swans on the day before, in reading order. Every cell of it is needed.
    /// It is empty if they meet on day 0.
    pub fn wall(&self) -> &[Cell] {
        &self.wall
    }
}

impl Thaw {
    /// The answer with its reasons. Linear in the cells, in time and in memory.
    ///
    /// # Errors
    /// [`Error::TooLargeToExplain`] or [`Error::OutOfMemory`].
    pub fn explain(&self) -> Result<ThawProof, Error> {
        let (size, [first, second]) = (self.water.size(), self.swans);
        let melt_days =
            Times::spread(size, size.cells().filter(|&cell| self.water.get(cell)), |_, _, _| true)?;
        let swans = self.swans.map(|swan| self.water.locate(swan));
        let days = first_day_joined(self.water.plane(), swans, &Settings::default())?;
        let is_water = |cell, day| melt_days.get(cell) <= Some(day);

        let route =
            Times::spread(size, [first], |_, to, _| is_water(to, days))?.route_to(second)?;
        let mut wall = Vec::new();
        if let Some(eve) = days.checked_sub(1) {
            // The first swan's pond with the ice around it; then all that lies beyond that ice.
            let pond = Times::spread(size, [first], |from, _, _| is_water(from, eve))?;
            let beyond = Times::spread(size, [second], |from, _, _| pond.get(from).is_none())?;
            wall = collect(
                size.cells().filter(|&cell| pond.get(cell).and(beyond.get(cell)).is_some()),
            )?;
        }
        let reach_days = self.reach_days(&melt_days, days)?;
        Ok(ThawProof { days, melt_days, reach_days, route, wall })
    }

    /// Ice beside a swan's pond melts the next day, so what stops a fill today starts it tomorrow.
    fn reach_days(&self, melt_days: &Times, last_day: u64) -> Result<Times, Error> {
        let mut reach = Times::never(melt_days.size())?;
        let (mut today, mut tomorrow) = (self.swans.to_vec(), Vec::new());
        today.iter().for_each(|&swan| reach.set(swan, 0));
        for day in 0..=last_day {
            while let Some(cell) = today.pop() {
                for next in reach.size().neighbours(cell) {
                    let is_frozen = melt_days.get(next) > Some(day);
                    if reach.get(next).is_none() && !(is_frozen && day == last_day) {
                        reach.set(next, day + u64::from(is_frozen));
                        let list = if is_frozen { &mut tomorrow } else { &mut today };
                        list.try_reserve(1)?;
                        list.push(next);
                    }
                }
            }
            std::mem::swap(&mut today, &mut tomorrow);
        }
        Ok(reach)
    }
}
