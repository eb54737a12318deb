use super::{Escape, EscapeQuestion, Exits};
use crate::arrival::times_from;
use crate::memory::collect;
use crate::times::require_explainable;
use crate::{BitGrid, Cell, Error, Outcome, Settings, Times};

/// How the hedgehog gets home and why it cannot sooner, or why it cannot at all.
/// Every method takes constant time.
///
/// ```
/// # use gridtide_engine::{BitGrid, Cell, Escape, Outcome, Size};
/// let size = Size::new(1, 5)?;
/// let water = BitGrid::from_fn(size, |cell| cell.column == 0)?;
/// let forest = Escape::new(BitGrid::new(size)?, water, Cell::new(0, 2), Cell::new(0, 4))?;
/// let proof = forest.explain()?;
/// assert_eq!(proof.outcome(), Outcome::Solved(2));
/// assert_eq!(proof.narrowest_margin(), Some((Cell::new(0, 3), 2)));
/// assert_eq!(proof.water_minutes().get(Cell::new(0, 3)), Some(3));
/// # Ok::<(), gridtide_engine::Error>(())
/// ```
#[derive(Debug)]
pub struct EscapeProof {
    outcome: Outcome,
    water_minutes: Times,
    hedgehog_steps: Times,
    steps_when_late: Option<Times>,
    route: Vec<Cell>,
    narrowest_margin: Option<(Cell, u64)>,
    cut_off: Vec<Cell>,
}

impl EscapeProof {
    /// The answer.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// When the water reaches each cell, whether or not the hedgehog was there first.
    pub fn water_minutes(&self) -> &Times {
        &self.water_minutes
    }

    /// The fewest dry steps to each cell: after the longest wait if there is one, or else at once.
    pub fn hedgehog_steps(&self) -> &Times {
        &self.hedgehog_steps
    }

    /// The fewest dry steps to each cell after a minute more than the longest wait, if there is
    /// one. They reach no exit.
    pub fn steps_when_late(&self) -> Option<&Times> {
        self.steps_when_late.as_ref()
    }

    /// The hedgehog's cell after 0, 1, 2 steps and so on, up to a den or the border: of the
    /// shortest routes, one that ends furthest ahead of the water. It is empty if there is none.
    pub fn route(&self) -> &[Cell] {
        &self.route
    }

    /// A cell of the route where the water is closest behind, and by how many minutes.
    /// `None` if there is no route, or the water never reaches it.
    pub fn narrowest_margin(&self) -> Option<(Cell, u64)> {
        self.narrowest_margin
    }

    /// If there is no route, or none when late, the cells beside the hedgehog's reach that the
    /// water takes first, in reading order. With rock and the edge, they enclose it.
    pub fn cut_off(&self) -> &[Cell] {
        &self.cut_off
    }
}

impl Escape {
    /// The answer with its reasons. Linear in the cells, in time and in memory, beyond the cost of
    /// solving a longest wait.
    ///
    /// # Errors
    /// [`Error::TooLargeToExplain`] or [`Error::OutOfMemory`].
    pub fn explain(&self) -> Result<EscapeProof, Error> {
        self.explain_with(&Settings::default())
    }

    /// As [`explain`](Self::explain), with other [`Settings`].
    ///
    /// # Errors
    /// Those of [`explain`](Self::explain), or [`Error::Cancelled`].
    pub fn explain_with(&self, settings: &Settings) -> Result<EscapeProof, Error> {
        let flooded = FloodedForest::new(self, settings)?;
        let longest_wait = match self.question {
            EscapeQuestion::LongestWait => Some(self.solve_with(settings)?),
            EscapeQuestion::Soonest => None,
        };
        let wait = longest_wait.and_then(Outcome::answer);
        let steps = flooded.steps_after(wait.unwrap_or(0))?;
        let steps_when_late = wait.map(|wait| flooded.steps_after(wait + 1)).transpose()?;

        let route = flooded.route(&steps)?;
        let margins = (0..).zip(&route).filter_map(|(step, &cell)| {
            Some((cell, flooded.water.get(cell)? - flooded.minute(wait.unwrap_or(0), step)))
        });
        let narrowest_margin = margins.max_by_key(|&(_, margin)| std::cmp::Reverse(margin));
        let cut_off = match &steps_when_late {
            Some(late_steps) => flooded.cut_off(late_steps)?,
            None if route.is_empty() => flooded.cut_off(&steps)?,
            None => Vec::new(),
        };
        let soonest = (route.len() as u64).checked_sub(1).map(|steps| self.minutes_for(steps));
        Ok(EscapeProof {
            outcome: longest_wait.unwrap_or(soonest.into()),
            water_minutes: flooded.water,
            hedgehog_steps: steps,
            steps_when_late,
            route,
            narrowest_margin,
            cut_off,
        })
    }
}

/// A forest whose flood has been worked out.
struct FloodedForest<'a> {
    forest: &'a Escape,
    exits: BitGrid,
    water: Times,
    settings: &'a Settings,
}

impl<'a> FloodedForest<'a> {
    fn new(forest: &'a Escape, settings: &'a Settings) -> Result<Self, Error> {
        require_explainable(forest.rock.size())?;
        let (mut exits, mut dry) = (BitGrid::new(forest.rock.size())?, forest.rock.try_clone()?);
        forest.exit_cells().for_each(|exit| exits.set(exit, true));
        forest.dens().iter().for_each(|&den| dry.set(den, true));
        let water = times_from(&forest.water, Some(&dry), settings)?;
        Ok(Self { forest, exits, water, settings })
    }

    fn is_den(&self, cell: Cell) -> bool {
        matches!(self.forest.exits, Exits::Dens(_)) && self.exits.get(cell)
    }

    fn minute(&self, wait: u64, step: u64) -> u64 {
        wait + step / u64::from(self.forest.speed.get())
    }

    fn steps_after(&self, wait: u64) -> Result<Times, Error> {
        let Escape { rock, start, .. } = self.forest;
        let is_safe = |cell, step| {
            !rock.get(cell) && !self.water.is_reached_by(cell, self.minute(wait, step))
        };
        let start = Some(*start).filter(|&start| is_safe(start, 0));
        Times::breadth_first(rock.size(), self.settings, start, |from, to, step| {
            !self.is_den(from) && is_safe(to, step)
        })
    }

    fn route(&self, steps: &Times) -> Result<Vec<Cell>, Error> {
        let floods = |&cell: &Cell| self.water.get(cell).unwrap_or(u64::MAX);
        let fewest = self.exits.ones().filter_map(|exit| steps.get(exit)).min();
        let nearest =
            self.exits.ones().filter(|&exit| fewest.is_some() && steps.get(exit) == fewest);
        let Some(exit) = nearest.max_by_key(floods) else { return Ok(Vec::new()) };
        let Some(before_exit) = steps.predecessors(exit).max_by_key(floods) else {
            return Ok(vec![exit]);
        };
        let mut route = steps.route_to(before_exit)?;
        route.try_reserve(1)?;
        route.push(exit);
        Ok(route)
    }

    fn cut_off(&self, steps: &Times) -> Result<Vec<Cell>, Error> {
        let (size, is_reached) = (steps.size(), |cell| steps.get(cell).is_some());
        let is_lost = |&cell: &Cell| self.water.get(cell).is_some() && !is_reached(cell);
        collect(size.cells().filter(is_lost).filter(|&cell| size.neighbours(cell).any(is_reached)))
    }
}
