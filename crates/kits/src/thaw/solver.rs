//! The textbook thaw, a day at a time.
//!
//! Each field of the solver is a rule that a mistake can change.

use gridtide_engine::{Cell, Outcome, ThawQuestion};
use gridtide_format::{Case, Distances, Grid, Reach};
use gridtide_problems::{Answer, Family};

use crate::Timeline;

/// Water that melts nothing.
const COLD: u8 = b'c';

/// Which water melts the ice beside it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum MeltingWater {
    All,
    /// All but the cells of the swans that are `true`, in reading order.
    NotSwans([bool; 2]),
    /// All but a swan's cell, until that has "melted" like ice.
    SwansLate,
    /// Only the ponds of the swans that are `true`.
    PondsOf([bool; 2]),
    AllAndOutside,
    /// Only the water that has grown from the first cell of it.
    FirstSource,
    LastSource,
}

/// When the thaw is taken to be over.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Goal {
    AsAsked,
    /// When the first swan can reach the second, in the order in which they are listed.
    FirstTwoSwans,
    /// When any two swans can meet.
    AnyTwoSwans,
    /// When the swans' ponds have run into each other, and not when they only touch.
    PondsOverlap,
    /// When nothing more melts, whatever is left.
    NothingMelts,
    /// When no rock is left either.
    AllIsWater,
}

#[derive(Clone, Copy)]
pub(super) struct ThawSolver {
    pub(super) melting: MeltingWater,
    pub(super) goal: Goal,
    /// The letters that melt.
    pub(super) ice: &'static [u8],
    pub(super) melts_everything: bool,
    pub(super) melt: Reach,
    pub(super) swim: Reach,
    pub(super) first_day_tested: u64,
    /// Labelling in reading order starts from ice too, and takes in the unlabelled ponds beside it.
    pub(super) ice_starts_ponds: bool,
    pub(super) miscount: i64,
    /// The answer for a lake that has rock and no ice from the start, if it is a wrong one.
    pub(super) with_rock_alone: Option<Outcome>,
}

pub(super) const RIGHT: ThawSolver = ThawSolver {
    melting: MeltingWater::All,
    goal: Goal::AsAsked,
    ice: b"X",
    melts_everything: false,
    melt: Reach::Sides,
    swim: Reach::Sides,
    first_day_tested: 0,
    ice_starts_ponds: false,
    miscount: 0,
    with_rock_alone: None,
};

impl ThawSolver {
    /// In the timeline, `~` is the water that the first swan can reach.
    pub(super) fn solve(
        self,
        family: &Family,
        case: &Case,
        steps: &mut Timeline,
    ) -> Option<Answer> {
        let asks_ice_gone = *family == Family::Thaw(ThawQuestion::IceGone);
        let mut lake = case.grids[0].clone();
        let swans: Vec<_> = case.places(b'L').collect();
        let bridges = if self.ice_starts_ponds { false_bridges(&lake) } else { Vec::new() };
        let sources: Vec<_> = lake.find(b'.').collect();
        let cold = match (self.melting, &sources[..]) {
            (MeltingWater::FirstSource, [_, rest @ ..]) => rest,
            (MeltingWater::LastSource, [rest @ .., _]) => rest,
            _ => &[],
        };
        cold.iter().for_each(|&cell| lake[cell] = COLD);
        for day in 0_u64.. {
            let mut pond = self.pond(&lake, swans.first().copied());
            while let Some(&ends) =
                bridges.iter().find(|&&[a, b]| pond.reaches(a) != pond.reaches(b))
            {
                pond = pond.spread(ends, self.swim, |_, cell, _| lake[cell] != b'X');
            }
            let shown = |cell| match lake[cell] {
                b'.' if pond.reaches(cell) => b'~',
                COLD => b'.',
                letter => letter,
            };
            steps.push(|| Grid::from_fn(lake.size(), shown));
            let tomorrow = self.tomorrow(&lake, &swans);
            let has_joined = |swan: &Cell| pond.reaches(*swan);
            let is_over = match self.goal {
                Goal::AsAsked if asks_ice_gone => lake.count(b'X') == 0,
                Goal::AsAsked => swans.iter().all(has_joined),
                Goal::FirstTwoSwans => swans.iter().take(2).all(has_joined),
                Goal::AnyTwoSwans => {
                    swans.len() < 2 || pairs(&swans).any(|(a, b)| a.distance(b) <= 2 * day + 1)
                }
                Goal::PondsOverlap => are_linked(&swans, 2 * day),
                Goal::NothingMelts => tomorrow == lake,
                Goal::AllIsWater => lake.count(b'X') + lake.count(b'#') == 0,
            };
            let has_rock_alone = || day == 0 && is_over && lake.count(b'#') > 0;
            if let Some(outcome) = self.with_rock_alone.filter(|_| has_rock_alone()) {
                return Some(outcome.into());
            }
            if is_over && day >= self.first_day_tested {
                return Some(Outcome::Solved(day.saturating_add_signed(self.miscount)).into());
            }
            if tomorrow == lake && day >= self.first_day_tested && self.goal != Goal::PondsOverlap {
                break;
            }
            lake = tomorrow;
        }
        // A program that expects its swans to meet does not stop.
        asks_ice_gone.then(|| Outcome::Impossible.into())
    }

    fn pond(self, lake: &Grid, from: impl IntoIterator<Item = Cell>) -> Distances {
        Distances::never(lake.size()).spread(from, self.swim, |_, cell, _| lake[cell] != b'X')
    }

    fn tomorrow(self, today: &Grid, swans: &[Cell]) -> Grid {
        let size = today.size();
        let chosen =
            |which: [bool; 2]| swans.iter().zip(which).filter(|pair| pair.1).map(|pair| *pair.0);
        let warm_ponds = match self.melting {
            MeltingWater::PondsOf(which) => Some(self.pond(today, chosen(which))),
            _ => None,
        };
        let is_warm = |cell| match (self.melting, &warm_ponds) {
            (MeltingWater::NotSwans(which), _) if chosen(which).any(|swan| swan == cell) => false,
            (MeltingWater::SwansLate, _) => today[cell] == b'.',
            (_, Some(ponds)) => ponds.reaches(cell),
            _ => b".L".contains(&today[cell]),
        };
        let mut lake = today.clone();
        let cold_swans = today.find(b'L').filter(|_| self.melting == MeltingWater::SwansLate);
        for ice in self.ice.iter().flat_map(|&letter| today.find(letter)).chain(cold_swans) {
            let is_warmed_outside =
                self.melting == MeltingWater::AllAndOutside && size.is_on_border(ice);
            if is_warmed_outside || self.melt.neighbours(size, ice).any(&is_warm) {
                lake[ice] = b'.';
            }
        }
        if self.melts_everything && lake != *today { self.tomorrow(&lake, swans) } else { lake }
    }
}

fn pairs(swans: &[Cell]) -> impl Iterator<Item = (Cell, Cell)> {
    swans.iter().enumerate().flat_map(|(index, &a)| swans[..index].iter().map(move |&b| (a, b)))
}

/// Whether hops of at most `reach` lead from the first swan to every other.
fn are_linked(swans: &[Cell], reach: u64) -> bool {
    let mut apart = swans.to_vec();
    let mut linked: Vec<_> = apart.pop().into_iter().collect();
    while let Some(swan) = linked.pop() {
        linked.extend(apart.extract_if(.., |other| other.distance(swan) <= reach));
    }
    apart.is_empty()
}

/// The pairs of cells that get one label when labelling starts from the ice between them.
fn false_bridges(lake: &Grid) -> Vec<[Cell; 2]> {
    let (mut labelled, mut bridges) = (Distances::never(lake.size()), Vec::new());
    for cell in lake.size().cells() {
        if lake[cell] == b'X' {
            let is_new_water = |&next: &Cell| lake[next] != b'X' && labelled.at(next).is_none();
            let water: Vec<_> = lake.size().neighbours(cell).filter(is_new_water).collect();
            bridges.extend(<[Cell; 2]>::try_from(water));
        }
        labelled = labelled.spread([cell], Reach::Sides, |_, next, _| lake[next] != b'X');
    }
    bridges
}
