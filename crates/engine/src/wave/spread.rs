//! Moving fronts: many steps at a time where that is safe, and otherwise in turns.

use fearless_simd::dispatch;

use super::{Front, Strips, Watch, Wave, apart, corridor, pair, window};
use crate::Error;

/// After so many steps along a winding corridor, it may have become straight again.
const CORRIDOR_STEPS: u64 = 1 << 14;

impl Wave<'_> {
    /// Moves `front` on until it has taken so many `steps` in all, is empty or is at a goal.
    /// One front must always be given the same `watch`.
    pub(crate) fn spread(
        &mut self,
        front: &mut Front,
        steps: u64,
        watch: &mut Watch,
    ) -> Result<(), Error> {
        self.race(front, &mut Front::default(), 1, steps, watch)
    }

    /// As [`spread`](Self::spread), while a `rival` takes a step just before each `period`th.
    pub(crate) fn race(
        &mut self,
        front: &mut Front,
        rival: &mut Front,
        period: u64,
        steps: u64,
        watch: &mut Watch,
    ) -> Result<(), Error> {
        let in_turn = self.settings.thresholds.steps_in_turn;
        while !front.is_empty() && front.steps < watch.last_step(steps) {
            self.checks.count(front.squares() + rival.squares())?;
            let steps = watch.last_step(steps);
            if steps - front.steps >= in_turn && !front.is_thick() && !rival.is_thick() {
                let apart = apart::steps(self.unclaimed.layout, &front.parts, &rival.parts);
                if apart >= in_turn {
                    let steps = steps.min(front.steps + apart);
                    let turns = steps / period - front.steps / period;
                    self.spread(rival, rival.steps + turns, &mut Watch::default())?;
                    self.spread(front, steps, watch)?;
                    continue;
                }
                if rival.is_empty() && self.run_ahead(front, steps, watch)? {
                    continue;
                }
                if self.run_together(front, rival, period, steps, watch) {
                    continue;
                }
            }
            let steps = steps.min(front.steps + in_turn);
            self.take_turns(front, rival, period, steps, watch)?;
        }
        Ok(())
    }

    /// Takes many steps at a time if a thin `front` allows it. Says whether that may well go on.
    fn run_ahead(
        &mut self,
        front: &mut Front,
        steps: u64,
        watch: &mut Watch,
    ) -> Result<bool, Error> {
        let (layout, before) = (self.unclaimed.layout, front.steps);
        if front.parts.len() > apart::MOST_PARTS {
            return Ok(false);
        }
        let near = apart::gather_first_group(layout, &mut front.parts);
        let apart = apart::steps(layout, &front.parts[..near], &front.parts[near..]);
        if near == front.parts.len() {
            self.run_alone(front, steps, watch);
        } else if apart >= self.settings.thresholds.steps_in_turn {
            let steps = steps.min(before + apart);
            let mut rest = Front::new(front.parts.split_off(near), before);
            self.spread(front, steps, watch)?;
            self.spread(&mut rest, steps, watch)?;
            let more = self.parts_of(&mut rest)?.len();
            self.parts_of(front)?.try_reserve(more)?;
            front.parts.append(&mut rest.parts);
            front.steps = front.steps.max(rest.steps);
            return Ok(true);
        }
        Ok(front.steps - before >= self.settings.thresholds.steps_in_turn)
    }

    fn run_alone(&mut self, front: &mut Front, steps: u64, watch: &mut Watch) {
        let Strips { rows, layout } = &mut self.unclaimed;
        dispatch!(self.settings.simd, simd => {
            window::spread(simd, front, rows, *layout, steps, watch);
        });
        if let Some(from) = front.only_cell() {
            let most = steps.min(front.steps + CORRIDOR_STEPS);
            let (to, taken) = dispatch!(self.settings.simd, _ => {
                corridor::follow(from, rows, layout.stride, front.steps, most, watch)
            });
            (front.parts[0], front.steps) = (self.noted(to, taken, watch), taken);
        }
    }

    /// Moves both fronts on if each is one cell. Says whether that may well go on.
    fn run_together(
        &mut self,
        front: &mut Front,
        rival: &mut Front,
        period: u64,
        steps: u64,
        watch: &mut Watch,
    ) -> bool {
        let (Some(one), Some(other)) = (front.only_cell(), rival.only_cell()) else { return false };
        let (Strips { rows, layout }, before) = (&mut self.unclaimed, front.steps);
        let (mut spots, most) = ([one, other], steps.min(before + CORRIDOR_STEPS));
        (spots, front.steps) =
            pair::follow(spots, period, rows, layout.stride, before, most, watch);
        rival.steps += front.steps / period - before / period;
        [front.parts[0], rival.parts[0]] = spots.map(|spot| layout.part(spot.row, spot.bit));
        front.steps - before >= self.settings.thresholds.steps_in_turn
    }

    /// Moves both fronts a step at a time.
    fn take_turns(
        &mut self,
        front: &mut Front,
        rival: &mut Front,
        period: u64,
        steps: u64,
        watch: &mut Watch,
    ) -> Result<(), Error> {
        let (unclaimed, layout) = (&mut *self.unclaimed.rows, &self.unclaimed.layout);
        let mut unwatched = Watch::default();
        let mut rivals_turn = (front.steps + 1).next_multiple_of(period);
        dispatch!(self.settings.simd, simd => {
            while !front.is_empty() && front.steps < watch.last_step(steps) {
                // One call for both, since each is compiled in for every instruction set.
                let (mover, watch) = if !rival.is_empty() && front.steps + 1 == rivals_turn {
                    rivals_turn += period;
                    (&mut *rival, &mut unwatched)
                } else {
                    (&mut *front, &mut *watch)
                };
                mover.step(simd, unclaimed, layout, &mut self.spares, watch)?;
            }
            Ok(())
        })
    }
}
