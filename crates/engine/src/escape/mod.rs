//! Escape: how soon can a hedgehog reach its den ahead of a flood?
//!
//! The two move at one speed, so water that trails the hedgehog never overtakes it. Each cell
//! therefore matters once, to whichever gets there first, and one search can serve both.
//! [`search`] runs it on [`tiles`] of 64 cells, in an order that heads for the den.
//!
//! That needs one den and one speed, and pays only where the way is fairly direct. Every other
//! forest is run minute by minute, as a [`race`].

mod claim;
mod front;
mod proof;
mod race;
mod route;
mod search;
mod sources;
mod tiles;

use std::num::NonZeroU32;

pub use proof::EscapeProof;
use race::Race;
pub use route::Step;
use tiles::{Patch, Tile};

use crate::grid::Plane;
use crate::{BitGrid, Cell, Error, Outcome, Settings, shore};

/// A flooding forest. Each minute the hedgehog takes a step and the water spreads one cell.
///
/// Rock stops both, and the water never enters a den. The hedgehog may not step onto a cell in
/// the minute that it floods, but may leave one.
///
/// ```
/// # use gridtide_engine::{BitGrid, Cell, Escape, Outcome, Size};
/// let size = Size::new(3, 3)?;
/// let water = BitGrid::from_fn(size, |cell| cell == Cell::new(0, 2))?;
/// let den = Cell::new(0, 0);
/// let from = |start| Escape::new(BitGrid::new(size)?, water.clone(), start, den)?.solve();
///
/// assert_eq!(from(Cell::new(2, 1))?, Outcome::Solved(3));
/// assert_eq!(from(Cell::new(2, 2))?, Outcome::Impossible);
/// # Ok::<(), gridtide_engine::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Escape {
    rock: BitGrid,
    water: BitGrid,
    start: Cell,
    exits: Exits,
    speed: NonZeroU32,
    question: EscapeQuestion,
}

/// Where an [`Escape`] ends.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Exits {
    /// In any of these cells, which the water never enters.
    Dens(Vec<Cell>),
    /// In any cell of the border, which floods like the rest.
    Border,
    /// Outside the grid, which is one more step from any cell of the border.
    Outside,
}

/// Which number of minutes an [`Escape`] is to find.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum EscapeQuestion {
    /// The fewest minutes to get away, if the hedgehog leaves at once. A part of a minute counts as
    /// one.
    #[default]
    Soonest,
    /// The most minutes that the hedgehog can wait at its start and still get away.
    LongestWait,
}

impl Escape {
    /// A forest with the hedgehog at `start`. One pass over the cells, 64 at a time.
    ///
    /// # Errors
    /// [`Error::SizesDiffer`], [`Error::Outside`], or [`Error::Occupied`] if a cell is two of rock,
    /// water, start and den.
    pub fn new(rock: BitGrid, water: BitGrid, start: Cell, den: Cell) -> Result<Self, Error> {
        let forest = Self::with_exits(rock, water, start, Exits::Dens(vec![den]))?;
        if start == den { Err(Error::Occupied(start)) } else { Ok(forest) }
    }

    /// As [`new`](Self::new), with several dens or with the border as the way out.
    ///
    /// # Errors
    /// Those of [`new`](Self::new), except that the hedgehog may start in a den.
    ///
    /// ```
    /// # use gridtide_engine::{BitGrid, Cell, Escape, EscapeQuestion, Exits, Outcome, Size};
    /// let size = Size::new(9, 9)?;
    /// let fire = BitGrid::from_fn(size, |cell| cell == Cell::new(0, 0))?;
    /// let hall = Escape::with_exits(BitGrid::new(size)?, fire, Cell::new(4, 4), Exits::Outside)?;
    /// assert_eq!(hall.solve()?, Outcome::Solved(5));
    ///
    /// let runner = hall.at_speed(2.try_into()?);
    /// assert_eq!(runner.solve()?, Outcome::Solved(3));
    /// assert_eq!(runner.asking(EscapeQuestion::LongestWait).solve()?, Outcome::Solved(7));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_exits(
        rock: BitGrid,
        water: BitGrid,
        start: Cell,
        exits: Exits,
    ) -> Result<Self, Error> {
        rock.size().require_same(water.size())?;
        let (speed, question) = (NonZeroU32::MIN, EscapeQuestion::default());
        let forest = Self { rock, water, start, exits, speed, question };
        for &marker in [start].iter().chain(forest.dens()) {
            forest.rock.size().require_inside(marker)?;
            if forest.rock.get(marker) || forest.water.get(marker) {
                return Err(Error::Occupied(marker));
            }
        }
        match forest.rock.overlap(&forest.water) {
            Some(cell) => Err(Error::Occupied(cell)),
            None => Ok(forest),
        }
    }

    /// This forest, where the hedgehog takes up to so many `steps` a minute. Constant time.
    ///
    /// The water moves at the end of each minute, so the cell of a minute's last step must stay dry
    /// then too. The cell of step k is safe if k is less than `steps` times the minute that it
    /// floods.
    #[must_use]
    pub fn at_speed(self, steps: NonZeroU32) -> Self {
        Self { speed: steps, ..self }
    }

    /// This forest with another question. Constant time.
    #[must_use]
    pub fn asking(self, question: EscapeQuestion) -> Self {
        Self { question, ..self }
    }

    /// The rock. Constant time.
    pub fn rock(&self) -> &BitGrid {
        &self.rock
    }

    /// The water at minute 0. Constant time.
    pub fn water(&self) -> &BitGrid {
        &self.water
    }

    /// Where the hedgehog starts. Constant time.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// Where the hedgehog must get to. Constant time.
    pub fn exits(&self) -> &Exits {
        &self.exits
    }

    /// The dens, of which there are none if the way out is the border. Constant time.
    pub fn dens(&self) -> &[Cell] {
        match &self.exits {
            Exits::Dens(dens) => dens,
            Exits::Border | Exits::Outside => &[],
        }
    }

    /// The hedgehog's steps in a minute. Constant time.
    pub fn speed(&self) -> NonZeroU32 {
        self.speed
    }

    /// The question that [`solve`](Self::solve) answers. Constant time.
    pub fn question(&self) -> EscapeQuestion {
        self.question
    }

    /// The minutes that the question asks for. A longest wait may be [`Outcome::Forever`].
    ///
    /// Linear in the cells, and often 64 at a time; a longest wait takes O(log answer) times that.
    /// Needs up to six more bits a cell, and up to 80 bytes for each at the edge of the search.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    pub fn solve(&self) -> Result<Outcome, Error> {
        self.solve_with(&Settings::default())
    }

    /// As [`solve`](Self::solve), with other [`Settings`].
    ///
    /// # Errors
    /// [`Error::OutOfMemory`] or [`Error::Cancelled`].
    pub fn solve_with(&self, settings: &Settings) -> Result<Outcome, Error> {
        if let (&[den], 1, EscapeQuestion::Soonest) = (self.dens(), self.speed.get(), self.question)
            && den != self.start
            && let Some(outcome) = self.search_towards(den, settings)?
        {
            return Ok(outcome);
        }
        let race = Race::new(self, settings)?;
        match self.question {
            EscapeQuestion::Soonest => race.soonest(),
            EscapeQuestion::LongestWait => race.longest_wait(),
        }
    }

    /// The fewest minutes, whatever the question, and the steps of a shortest dry route to a den or
    /// the border. Linear in the cells, with up to six more bits for each and a byte a step.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    #[doc(hidden)]
    pub fn route(&self, settings: &Settings) -> Result<(Outcome, Vec<Step>), Error> {
        let route = Race::new(self, settings)?.route()?;
        let minutes = route.as_ref().map(|steps| self.minutes_for(steps.len() as u64));
        Ok((minutes.into(), route.unwrap_or_default()))
    }

    /// The minutes that it takes to get away by an exit that is so many `steps` from the start.
    fn minutes_for(&self, steps: u64) -> u64 {
        (steps + u64::from(self.exits == Exits::Outside)).div_ceil(self.speed.get().into())
    }

    /// The cells that end the walk. Some may come twice.
    fn exit_cells(&self) -> impl Iterator<Item = Cell> {
        let (rows, columns) = match self.exits {
            Exits::Dens(_) => (0, 0),
            Exits::Border | Exits::Outside => (self.rock.size().rows(), self.rock.size().columns()),
        };
        let sides = (0..rows).flat_map(move |row| [0, columns - 1].map(|at| Cell::new(row, at)));
        let ends = (0..columns).flat_map(move |at| [0, rows - 1].map(|row| Cell::new(row, at)));
        self.dens().iter().copied().chain(sides).chain(ends)
    }

    /// `None` if the search gives up.
    fn search_towards(&self, den: Cell, settings: &Settings) -> Result<Option<Outcome>, Error> {
        let forest = Forest {
            rock: self.rock.plane(),
            water: self.water.plane(),
            start: self.rock.locate(self.start),
            den: self.rock.locate(den),
        };
        // Otherwise the search would fill the whole forest before it gave up.
        if shore::is_quickly_found_apart(forest.rock, [forest.den, forest.start], settings) {
            return Ok(Some(Outcome::Impossible));
        }
        // Square tiles would be mostly empty on a grid of a few rows.
        match forest.rock.size().rows() {
            ..8 => search::minutes::<64>(&forest, settings),
            _ => search::minutes::<8>(&forest, settings),
        }
    }
}

/// A puzzle with one den, in the coordinates of its planes, which may be transposed.
struct Forest<'a> {
    rock: &'a Plane,
    water: &'a Plane,
    start: Cell,
    den: Cell,
}

impl Forest<'_> {
    fn patch<const W: usize>(&self, cell: Cell) -> Patch {
        Tile::<W>::patch(cell, Tile::<W>::stride(self.rock.size()))
    }

    /// The first cell of `patch`.
    fn cell<const W: usize>(&self, patch: Patch) -> Cell {
        Tile::<W>::cell(patch, Tile::<W>::stride(self.rock.size()))
    }
}
