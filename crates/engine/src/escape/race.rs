//! The water and the hedgehog as two fronts of one wave, taking turns.
//!
//! The hedgehog is never the slower, so water that follows it cannot catch it, and neither needs
//! to enter a cell that the other has claimed.

use super::route::{self, Step};
use super::{Escape, EscapeQuestion, Exits};
use crate::wave::{Front, Spot, Strips, Watch, Wave};
use crate::{Cell, Error, Outcome, Settings};

const STEPS_PER_REPORT: u64 = 1 << 14;

/// A forest with its water at some minute, and the hedgehog still at its start.
pub(super) struct Race<'a> {
    forest: &'a Escape,
    start: Cell,
    wave: Wave<'a>,
    water: Front,
    settings: &'a Settings,
}

impl<'a> Race<'a> {
    pub(super) fn new(forest: &'a Escape, settings: &'a Settings) -> Result<Self, Error> {
        let mut open = Strips::all_but(forest.rock.plane(), settings)?;
        forest.dens().iter().for_each(|&den| open.set(forest.rock.locate(den), false));
        let mut wave = Wave::new(open, settings);
        let water = wave.start_from_all(forest.water.plane())?;
        Ok(Self { forest, start: forest.rock.locate(forest.start), wave, water, settings })
    }

    pub(super) fn soonest(mut self) -> Result<Outcome, Error> {
        if self.starts_in_den() {
            return Ok(Outcome::Solved(0));
        }
        let arrival = self.run(0, Watch::for_goals(&self.goals()?.rows))?;
        let into_den = u64::from(matches!(self.forest.exits, Exits::Dens(_)));
        Ok(arrival.map(|(steps, _)| self.forest.minutes_for(steps + into_den)).into())
    }

    /// A shortest route to an exit.
    pub(super) fn route(mut self) -> Result<Option<Vec<Step>>, Error> {
        if self.starts_in_den() {
            return Ok(Some(Vec::new()));
        }
        let (goals, mut trail) = (self.goals()?, [self.no_cells()?, self.no_cells()?]);
        let halves = Some(trail.each_mut().map(|half| &mut *half.rows));
        let arrival = self.run(0, Watch { trail: halves, ..Watch::for_goals(&goals.rows) })?;
        arrival.map(|(steps, end)| route::trace(self.forest, &trail, end, steps)).transpose()
    }

    /// A binary search: a hedgehog that gets away after some wait also does after a shorter one.
    pub(super) fn longest_wait(mut self) -> Result<Outcome, Error> {
        if self.starts_in_den() {
            return Ok(Outcome::Forever);
        }
        let (goals, mut when_safe) = (self.goals()?, self.wave.save(&mut self.water)?);
        if self.run(0, Watch::for_goals(&goals.rows))?.is_none() {
            return Ok(Outcome::Impossible);
        }
        // Water that could reach any cell of a route could follow it back to the start.
        self.wave.restore(&mut self.water, &when_safe)?;
        let Some(mut too_long) = self.minute_start_floods()? else { return Ok(Outcome::Forever) };
        let mut safe = 0;
        while safe + 1 < too_long {
            let wait = u64::midpoint(safe, too_long);
            self.wave.restore(&mut self.water, &when_safe)?;
            if self.run(wait, Watch::for_goals(&goals.rows))?.is_some() {
                self.wave.restore(&mut self.water, &when_safe)?;
                self.flood_until(wait)?;
                (safe, when_safe) = (wait, self.wave.save(&mut self.water)?);
                self.settings.report_at_least(safe)?;
            } else {
                too_long = wait;
            }
        }
        Ok(Outcome::Solved(safe))
    }

    fn starts_in_den(&self) -> bool {
        self.forest.dens().contains(&self.forest.start)
    }

    fn no_cells(&self) -> Result<Strips, Error> {
        Strips::new(self.forest.rock.plane().size())
    }

    /// The border, or the cells beside a den. A den itself is closed, for the water's sake.
    fn goals(&self) -> Result<Strips, Error> {
        let (mut goals, size) = (self.no_cells()?, self.forest.rock.plane().size());
        for exit in self.forest.exit_cells().map(|exit| self.forest.rock.locate(exit)) {
            match self.forest.exits {
                Exits::Dens(_) => size.neighbours(exit).for_each(|cell| goals.set(cell, true)),
                Exits::Border | Exits::Outside => goals.set(exit, true),
            }
        }
        Ok(goals)
    }

    fn flood_until(&mut self, minute: u64) -> Result<(), Error> {
        self.wave.spread(&mut self.water, minute, &mut Watch::default())
    }

    fn minute_start_floods(&mut self) -> Result<Option<u64>, Error> {
        let mut start = self.no_cells()?;
        start.set(self.start, true);
        let watch = &mut Watch::for_goals(&start.rows);
        self.wave.spread(&mut self.water, u64::MAX, watch)?;
        Ok(watch.arrival.map(|(minute, _)| minute))
    }

    /// The hedgehog's steps to a goal and that goal, after a `wait` that leaves the start dry.
    fn run(&mut self, wait: u64, mut watch: Watch) -> Result<Option<(u64, Spot)>, Error> {
        let speed = u64::from(self.forest.speed.get());
        self.flood_until(wait)?;
        let mut hedgehog = self.wave.start_from(self.start, &mut watch);
        while watch.arrival.is_none() && !hedgehog.is_empty() {
            let steps = hedgehog.steps + STEPS_PER_REPORT;
            self.wave.race(&mut hedgehog, &mut self.water, speed, steps, &mut watch)?;
            if self.forest.question == EscapeQuestion::Soonest {
                self.settings.report_at_least(watch.last_step(hedgehog.steps) / speed)?;
            }
        }
        self.wave.retire(hedgehog)?;
        Ok(watch.arrival)
    }
}
