//! An escape in two plain searches, the water's and then the hedgehog's, with rules that can be bent.

use gridtide_engine::{Cell, Outcome};

use crate::kit::terrain::{Reach, Times};
use crate::kit::{Case, Film, Grid};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Flood {
    AllSprings,
    FirstSpring,
    LastSpring,
    /// Each spring floods all that it can before the next starts.
    SpringsInTurn,
    /// In reading order, seeing what has already flooded in this minute.
    InPlace,
    Still,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Danger {
    Ties,
    /// A cell may be entered in the minute that it floods.
    TiesAreSafe,
    /// A cell must also be left before the minute that it floods.
    LeavingTooLate,
    /// A cell that never floods has time 0.
    NeverIsNow,
    /// Every cell that ever floods is avoided.
    AnyTime,
    /// The search ends when the den is first reached, by a dry route or not.
    OnlyShortestRoute,
    Ignored,
}

#[derive(Clone, Copy)]
pub(super) struct Rules {
    pub(super) flood: Flood,
    pub(super) danger: Danger,
    pub(super) stops_water: &'static [u8],
    pub(super) stops_hedgehog: &'static [u8],
    pub(super) den_drowns: bool,
    pub(super) flow: Reach,
    pub(super) walk: Reach,
    pub(super) miscount: i64,
}

pub(super) const RIGHT: Rules = Rules {
    flood: Flood::AllSprings,
    danger: Danger::Ties,
    stops_water: b"XD",
    stops_hedgehog: b"X*",
    den_drowns: false,
    flow: Reach::Sides,
    walk: Reach::Sides,
    miscount: 0,
};

impl Rules {
    /// In the film, `S` is every cell that the hedgehog can first be in at that minute.
    pub(super) fn solve(self, case: &Case, film: &mut Film) -> Option<Outcome> {
        let forest = &case.grids[0];
        let den = forest.find(b'D').next()?;
        let water = self.water(forest);
        let hedgehog = self.hedgehog(forest, &water, self.danger);
        let mut minutes = hedgehog.at(den);
        if self.danger == Danger::OnlyShortestRoute {
            minutes = minutes
                .filter(|_| minutes == self.hedgehog(forest, &water, Danger::Ignored).at(den));
        }

        let last_step = || forest.size().cells().filter_map(|cell| hedgehog.at(cell)).max();
        for minute in 0..=minutes.or_else(|| Some(last_step()? + 1))? {
            let shown = |cell| match forest[cell] {
                _ if hedgehog.at(cell) == Some(minute) => b'S',
                _ if water.at(cell).is_some_and(|time| time <= minute) => b'*',
                b'S' => b'.',
                letter => letter,
            };
            film.record(|| Grid::from_fn(forest.size(), shown));
        }
        Some(minutes.map(|minutes| u64::from(minutes).saturating_add_signed(self.miscount)).into())
    }

    fn water(self, forest: &Grid) -> Times {
        let (dry, mut springs) = (Times::never(forest.size()), forest.find(b'*'));
        let floods =
            |_, cell: Cell, _| forest[cell] != b'*' && !self.stops_water.contains(&forest[cell]);
        match self.flood {
            Flood::AllSprings => dry.spread(springs, self.flow, floods),
            Flood::FirstSpring => dry.spread(springs.next(), self.flow, floods),
            Flood::LastSpring => dry.spread(springs.last(), self.flow, floods),
            Flood::SpringsInTurn => {
                springs.fold(dry, |water, spring| water.spread([spring], self.flow, floods))
            }
            Flood::Still => dry.spread(springs, self.flow, |_, _, _| false),
            Flood::InPlace => {
                let mut water = dry.spread(springs, self.flow, |_, _, _| false);
                for minute in 1.. {
                    let mut has_spread = false;
                    for cell in forest.size().cells() {
                        for next in forest.size().neighbours(cell) {
                            if water.at(cell).is_some()
                                && water.at(next).is_none()
                                && floods(cell, next, minute)
                            {
                                water.set(next, minute);
                                has_spread = true;
                            }
                        }
                    }
                    if !has_spread {
                        break;
                    }
                }
                water
            }
        }
    }

    fn hedgehog(self, forest: &Grid, water: &Times, danger: Danger) -> Times {
        let may_step = |from: Cell, to: Cell, minute: u32| {
            let is_dry = |cell, until: u32| water.at(cell).is_none_or(|time| time > until);
            let is_safe = match danger {
                Danger::LeavingTooLate if !is_dry(from, minute) => false,
                _ if forest[to] == b'D' && !self.den_drowns => true,
                Danger::Ties | Danger::LeavingTooLate | Danger::OnlyShortestRoute => {
                    is_dry(to, minute)
                }
                Danger::TiesAreSafe => is_dry(to, minute - 1),
                Danger::NeverIsNow => water.at(to).unwrap_or(0) > minute,
                Danger::AnyTime => water.at(to).is_none(),
                Danger::Ignored => true,
            };
            is_safe && !self.stops_hedgehog.contains(&forest[to])
        };
        Times::never(forest.size()).spread(forest.find(b'S'), self.walk, may_step)
    }
}
