use super::Escape;
use crate::memory::collect;
use crate::{Cell, Error, Outcome, Times};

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
    hedgehog_minutes: Times,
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

    /// When the hedgehog can first be in each cell, dry.
    pub fn hedgehog_minutes(&self) -> &Times {
        &self.hedgehog_minutes
    }

    /// Its cell at minute 0, 1 and so on to the den: of the quickest routes, one with the widest
    /// margin. It is empty if there is none.
    pub fn route(&self) -> &[Cell] {
        &self.route
    }

    /// A cell of the route where the water is closest behind, and by how many minutes.
    /// `None` if there is no route, or the water never reaches it.
    pub fn narrowest_margin(&self) -> Option<(Cell, u64)> {
        self.narrowest_margin
    }

    /// If there is no route, the cells beside the hedgehog's reach that the water takes first, in
    /// reading order. With rock and the edge, they enclose it.
    pub fn cut_off(&self) -> &[Cell] {
        &self.cut_off
    }
}

impl Escape {
    /// The answer with its reasons. Linear in the cells, in time and in memory.
    ///
    /// # Errors
    /// [`Error::TooLargeToExplain`] or [`Error::OutOfMemory`].
    pub fn explain(&self) -> Result<EscapeProof, Error> {
        let size = self.rock.size();
        let springs = size.cells().filter(|&cell| self.water.get(cell));
        let water = Times::spread(size, springs, |_, to, _| !self.rock.get(to) && to != self.den)?;
        let hedgehog = Times::spread(size, [self.start], |from, to, minute| {
            from != self.den
                && !self.rock.get(to)
                && water.get(to).is_none_or(|flood| minute < flood)
        })?;

        let (mut route, mut narrowest_margin, mut cut_off) = (Vec::new(), None, Vec::new());
        // The water gains or keeps its distance with every step, so the last one is the closest.
        if let Some(door) =
            hedgehog.predecessors(self.den).max_by_key(|&door| water.get(door).unwrap_or(u64::MAX))
        {
            route = hedgehog.route_to(door)?;
            narrowest_margin = water.get(door).map(|flood| (door, flood + 1 - route.len() as u64));
            route.try_reserve(1)?;
            route.push(self.den);
        } else {
            let is_reached = |cell| hedgehog.get(cell).is_some();
            let is_lost = |&cell: &Cell| water.get(cell).is_some() && !is_reached(cell);
            cut_off = collect(
                size.cells().filter(is_lost).filter(|&cell| size.neighbours(cell).any(is_reached)),
            )?;
        }
        let outcome = hedgehog.get(self.den).into();
        Ok(EscapeProof {
            outcome,
            water_minutes: water,
            hedgehog_minutes: hedgehog,
            route,
            narrowest_margin,
            cut_off,
        })
    }
}
