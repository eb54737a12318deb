use super::{Thaw, ThawQuestion};
use crate::arrival::times_from;
use crate::memory::collect;
use crate::settings::Checks;
use crate::times::require_explainable;
use crate::{BitGrid, Cell, Error, Outcome, Settings, Times};

/// Why a thaw takes its days and no fewer, or never ends. Every method takes constant time.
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
    outcome: Outcome,
    melt_days: Times,
    reach_days: Times,
    route: Vec<Cell>,
    wall: Vec<Cell>,
}

impl ThawProof {
    /// The answer.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The day on which each cell is first water.
    pub fn melt_days(&self) -> &Times {
        &self.melt_days
    }

    /// The first day on which a swan can swim to each cell, up to the day of the answer.
    pub fn reach_days(&self) -> &Times {
        &self.reach_days
    }

    /// On the day of the answer, a shortest route from the first swan to the second, with both
    /// ends. With more swans, the cells of such routes to all the others, each cell once.
    ///
    /// For [`ThawQuestion::IceGone`], the way that the thaw takes to one cell of the last ice.
    pub fn route(&self) -> &[Cell] {
        &self.route
    }

    /// Ice that separates the first swan from another on the day before, in reading order. Every
    /// cell of it is needed. It is empty if they meet on day 0 or never.
    ///
    /// For [`ThawQuestion::IceGone`], all the ice of the day before, or all that never melts.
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
        self.explain_with(&Settings::default())
    }

    /// As [`explain`](Self::explain), with other [`Settings`].
    ///
    /// # Errors
    /// Those of [`explain`](Self::explain), or [`Error::Cancelled`].
    pub fn explain_with(&self, settings: &Settings) -> Result<ThawProof, Error> {
        let size = self.water.size();
        require_explainable(size)?;
        let melt_days = times_from(&self.water, self.rock.as_ref(), settings)?;
        let outcome = self.solve_with(settings)?;
        let (route, wall) = match (self.question, outcome.answer()) {
            (ThawQuestion::SwansMeet, Some(day)) => (
                self.routes(&melt_days, day, settings)?,
                self.last_wall(&melt_days, day, settings)?,
            ),
            (ThawQuestion::SwansMeet, None) | (_, Some(0)) => (Vec::new(), Vec::new()),
            (ThawQuestion::IceGone, day) => {
                let is_last = |&cell: &Cell| !self.is_rock(cell) && melt_days.get(cell) == day;
                let ice = collect(size.cells().filter(is_last))?;
                let route = if day.is_some() { melt_days.route_to(ice[0])? } else { Vec::new() };
                (route, ice)
            }
        };
        let reach_days =
            self.reach_days(&melt_days, outcome.answer().unwrap_or(u64::MAX), settings)?;
        Ok(ThawProof { outcome, melt_days, reach_days, route, wall })
    }

    fn routes(&self, melt_days: &Times, day: u64, settings: &Settings) -> Result<Vec<Cell>, Error> {
        let size = self.water.size();
        let steps = Times::breadth_first(size, settings, self.swans().take(1), |_, to, _| {
            melt_days.is_reached_by(to, day)
        })?;
        let (mut cells, mut is_listed) = (Vec::new(), BitGrid::new(size)?);
        for swan in self.swans().skip(1) {
            let branch = collect(steps.walk_back(swan).take_while(|&cell| !is_listed.get(cell)))?;
            branch.iter().for_each(|&cell| is_listed.set(cell, true));
            cells.try_reserve(branch.len())?;
            cells.extend(branch.into_iter().rev());
        }
        Ok(cells)
    }

    fn last_wall(
        &self,
        melt_days: &Times,
        day: u64,
        settings: &Settings,
    ) -> Result<Vec<Cell>, Error> {
        let size = self.water.size();
        let Some(day_before) = day.checked_sub(1) else { return Ok(Vec::new()) };
        // The first swan's pond with the ice around it; then all that lies beyond that ice.
        let pond = Times::breadth_first(size, settings, self.swans().take(1), |from, to, _| {
            melt_days.is_reached_by(from, day_before) && !self.is_rock(to)
        })?;
        let separated_swan = self.swans().find(|&swan| pond.get(swan).is_none());
        let beyond = Times::breadth_first(size, settings, separated_swan, |from, to, _| {
            pond.get(from).is_none() && !self.is_rock(to)
        })?;
        collect(size.cells().filter(|&cell| pond.get(cell).is_some() && beyond.get(cell).is_some()))
    }

    /// Ice beside a swan's pond melts the next day, so what stops a fill today starts it tomorrow.
    fn reach_days(
        &self,
        melt_days: &Times,
        last_day: u64,
        settings: &Settings,
    ) -> Result<Times, Error> {
        let mut reach = Times::never(melt_days.size())?;
        let (mut today, mut tomorrow, mut day) = (collect(self.swans())?, Vec::new(), 0);
        today.iter().for_each(|&swan| reach.set(swan, 0));
        let mut checks = Checks::new(settings);
        while !today.is_empty() {
            while let Some(cell) = today.pop() {
                checks.count(1)?;
                for next in reach.size().neighbours(cell) {
                    if reach.get(next).is_none() && melt_days.is_reached_by(next, last_day) {
                        let is_frozen = !melt_days.is_reached_by(next, day);
                        reach.set(next, day + u64::from(is_frozen));
                        let list = if is_frozen { &mut tomorrow } else { &mut today };
                        list.try_reserve(1)?;
                        list.push(next);
                    }
                }
            }
            std::mem::swap(&mut today, &mut tomorrow);
            day += 1;
        }
        Ok(reach)
    }
}
