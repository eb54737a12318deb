//! A literal thaw in which each rule can be bent.

use gridtide_engine::{Cell, Outcome};

use crate::kit::terrain::{Reach, Times};
use crate::kit::{Case, Film, Grid};

/// Which water melts the ice beside it.
#[derive(Clone, Copy)]
pub(super) enum Warm {
    All,
    /// All but the cells of the swans that are `true`, in reading order.
    NotSwans([bool; 2]),
    /// All but a swan's cell, until that has "melted" like ice.
    SwansLate,
    /// Only the ponds of the swans that are `true`.
    PondsOf([bool; 2]),
    AllAndOutside,
}

#[derive(Clone, Copy)]
pub(super) struct Rules {
    pub(super) warm: Warm,
    pub(super) melts_everything: bool,
    pub(super) melt: Reach,
    pub(super) swim: Reach,
    pub(super) first_day_tested: u64,
    /// Labelling in reading order starts from ice too, and takes in the unlabelled ponds beside it.
    pub(super) ice_starts_ponds: bool,
    pub(super) miscount: i64,
}

pub(super) const RIGHT: Rules = Rules {
    warm: Warm::All,
    melts_everything: false,
    melt: Reach::Sides,
    swim: Reach::Sides,
    first_day_tested: 0,
    ice_starts_ponds: false,
    miscount: 0,
};

impl Rules {
    /// In the film, `~` is the water that the first swan can reach.
    pub(super) fn solve(self, case: &Case, film: &mut Film) -> Option<Outcome> {
        let mut lake = case.grids[0].clone();
        let swans: Vec<_> = lake.find(b'L').collect();
        let bridges = if self.ice_starts_ponds { false_bridges(&lake) } else { Vec::new() };
        let mut day = 0_u64;
        loop {
            let pond = self.pond(&lake, [swans[0]], &bridges);
            let shown = |cell| {
                if lake[cell] == b'.' && pond.at(cell).is_some() { b'~' } else { lake[cell] }
            };
            film.record(|| Grid::from_fn(lake.size(), shown));
            if day >= self.first_day_tested && pond.at(swans[1]).is_some() {
                return Some(Outcome::Solved(day.saturating_add_signed(self.miscount)));
            }
            let tomorrow = self.tomorrow(&lake, &swans);
            if tomorrow == lake && day >= self.first_day_tested {
                return None;
            }
            (lake, day) = (tomorrow, day + 1);
        }
    }

    fn pond(
        self,
        lake: &Grid,
        from: impl IntoIterator<Item = Cell>,
        bridges: &[[Cell; 2]],
    ) -> Times {
        let is_water = |_, cell, _| lake[cell] != b'X';
        let mut pond = Times::never(lake.size()).spread(from, self.swim, is_water);
        while let Some(&ends) =
            bridges.iter().find(|[a, b]| pond.at(*a).is_some() != pond.at(*b).is_some())
        {
            pond = pond.spread(ends, self.swim, is_water);
        }
        pond
    }

    fn tomorrow(self, today: &Grid, swans: &[Cell]) -> Grid {
        let size = today.size();
        let chosen =
            |which: [bool; 2]| swans.iter().zip(which).filter(|pair| pair.1).map(|pair| *pair.0);
        let warm_ponds = match self.warm {
            Warm::PondsOf(which) => Some(self.pond(today, chosen(which), &[])),
            _ => None,
        };
        let is_warm = |cell| match (self.warm, &warm_ponds) {
            (Warm::NotSwans(which), _) if chosen(which).any(|swan| swan == cell) => false,
            (Warm::SwansLate, _) => today[cell] == b'.',
            (_, Some(ponds)) => ponds.at(cell).is_some(),
            _ => today[cell] != b'X',
        };
        let mut lake = today.clone();
        let cold_swans = today.find(b'L').filter(|_| matches!(self.warm, Warm::SwansLate));
        for ice in today.find(b'X').chain(cold_swans) {
            let is_on_warm_edge =
                matches!(self.warm, Warm::AllAndOutside) && size.neighbours(ice).count() < 4;
            let is_beside_warmth = self.melt.neighbours(size, ice).any(&is_warm);
            if is_beside_warmth || is_on_warm_edge || self.melts_everything {
                lake[ice] = b'.';
            }
        }
        lake
    }
}

/// The pairs of cells that get one label when labelling starts from the ice between them.
fn false_bridges(lake: &Grid) -> Vec<[Cell; 2]> {
    let (mut labelled, mut bridges) = (Times::never(lake.size()), Vec::new());
    for cell in lake.size().cells() {
        if lake[cell] == b'X' {
            let is_new_water = |&next: &Cell| lake[next] != b'X' && labelled.at(next).is_none();
            if let [a, b] =
                lake.size().neighbours(cell).filter(is_new_water).collect::<Vec<_>>()[..]
            {
                bridges.push([a, b]);
            }
        }
        labelled = labelled.spread([cell], Reach::Sides, |_, next, _| lake[next] != b'X');
    }
    bridges
}
