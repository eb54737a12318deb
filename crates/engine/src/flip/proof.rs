//! The presses, or a set of cells whose parity no press can change.

use super::{Edge, Flip, Stamp, clipped};
use crate::memory::collect;
use crate::settings::Checks;
use crate::times::require_explainable;
use crate::{BitGrid, Cell, Error, Outcome, Settings, Size};

/// The presses, or why no presses will do. Every method takes constant time.
///
/// ```
/// # use gridtide_engine::{BitGrid, Cell, Flip, Size};
/// let size = Size::new(3, 4)?;
/// let right_block = BitGrid::from_fn(size, |cell| cell.column > 0)?;
/// let proof = Flip::new(BitGrid::new(size)?, right_block)?.explain()?;
/// assert_eq!(proof.presses(), [Cell::new(0, 1)]);
/// assert!(proof.odd_set().is_empty());
/// # Ok::<(), gridtide_engine::Error>(())
/// ```
#[derive(Debug)]
pub struct FlipProof {
    outcome: Outcome,
    presses: Vec<Cell>,
    odd_set: Vec<Cell>,
}

impl FlipProof {
    /// The answer.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The cell that names each press (see [`Edge`]), in reading order.
    ///
    /// Presses that lie inside are forced: each is the only one left that can fix some cell. If the
    /// puzzle is impossible, they still leave a cell wrong. Of the fewest clipped presses, these
    /// are the ones that leave out the first cell at which they differ from any others.
    pub fn presses(&self) -> &[Cell] {
        &self.presses
    }

    /// If the puzzle is impossible, cells of which every press flips an even number, while the two
    /// matrices differ in an odd number. Otherwise it is empty.
    pub fn odd_set(&self) -> &[Cell] {
        &self.odd_set
    }
}

impl Flip {
    /// The answer with its reasons. With a stamp that lies inside, it is linear in the cells times
    /// the stamp's runs of cells side by side, of which a solid rectangle has one in each row. With
    /// a clipped one it costs about what [`solve`](Self::solve) does, and a step for each cell.
    ///
    /// # Errors
    /// [`Error::TooLargeToExplain`] or [`Error::OutOfMemory`].
    pub fn explain(&self) -> Result<FlipProof, Error> {
        self.explain_with(&Settings::default())
    }

    /// As [`explain`](Self::explain), with other [`Settings`].
    ///
    /// # Errors
    /// Those of [`explain`](Self::explain), or [`Error::Cancelled`].
    pub fn explain_with(&self, settings: &Settings) -> Result<FlipProof, Error> {
        let size = self.from.size();
        require_explainable(size)?;
        let (outcome, presses, odd_set) = match self.edge {
            Edge::Inside => {
                let (presses, left_wrong) = self.forced_presses(settings)?;
                let has_blocks =
                    self.stamp == Stamp::block() && self.stamp.fits(Cell::new(0, 0), size);
                let odd_set = match left_wrong {
                    None => Vec::new(),
                    Some(_) if has_blocks => self.odd_line()?,
                    Some(left_wrong) => self.odd_set_around(left_wrong, settings)?,
                };
                (left_wrong.is_none().then(|| presses.count()).into(), presses, odd_set)
            }
            Edge::Clipped => match clipped::presses(self, settings)? {
                (Outcome::Impossible, none) => {
                    (Outcome::Impossible, none, clipped::odd_set(self, settings)?)
                }
                (outcome, presses) => (outcome, presses, Vec::new()),
            },
        };
        Ok(FlipProof { outcome, presses: collect(presses.ones())?, odd_set })
    }

    /// The outcome and the presses that [`explain`](Self::explain) gives, with a bit for each cell.
    /// It takes no more time than that, and seeks no odd set.
    ///
    /// # Errors
    /// [`Error::OutOfMemory`].
    #[doc(hidden)]
    pub fn presses(&self, settings: &Settings) -> Result<(Outcome, BitGrid), Error> {
        match self.edge {
            Edge::Inside => {
                let (presses, left_wrong) = self.forced_presses(settings)?;
                Ok((left_wrong.is_none().then(|| presses.count()).into(), presses))
            }
            Edge::Clipped => clipped::presses(self, settings),
        }
    }

    /// The forced presses that fit, and the first cell that they leave wrong.
    fn forced_presses(&self, settings: &Settings) -> Result<(BitGrid, Option<Cell>), Error> {
        let (size, runs) = (self.from.size(), self.stamp.runs());
        let (mut presses, mut left_wrong) = (BitGrid::new(size)?, None);
        // A press marks only the two ends of each run. The marks so far in a row flip a cell.
        let (mut marks, mut is_flipped) = (BitGrid::new(size)?, false);
        let mut checks = Checks::new(settings);
        for cell in size.cells() {
            is_flipped = (is_flipped && cell.column > 0) != marks.get(cell);
            if is_flipped == self.differs(cell) {
                continue;
            }
            let Some(corner) = self.stamp.corner_to_fix(cell, size) else {
                left_wrong.get_or_insert(cell);
                continue;
            };
            checks.count(runs.len())?;
            presses.set(corner, true);
            is_flipped = !is_flipped;
            for end in run_ends(&runs, corner, size) {
                marks.set(end, !marks.get(end));
            }
        }
        Ok((presses, left_wrong))
    }

    /// An odd set for 3×3 blocks. Take one row, and leave out every third cell of it. Any three
    /// cells in a row then hold exactly two of the set, so every block flips an even number of
    /// them. The same goes for a column. These sets span all that have that property, so if the
    /// puzzle is impossible, one of them shows it.
    fn odd_line(&self) -> Result<Vec<Cell>, Error> {
        let size = self.from.size();
        let rows = (0..size.rows()).map(|row| (Cell::new(row, 0), (0, 1), size.columns()));
        let columns = (0..size.columns()).map(|column| (Cell::new(0, column), (1, 0), size.rows()));
        let mut sets = rows.chain(columns).flat_map(|(first, (down, right), length)| {
            let cell = move |at: usize| Cell::new(first.row + at * down, first.column + at * right);
            [2, 0].map(|left_out| (0..length).filter(move |at| at % 3 != left_out).map(cell))
        });
        let odd = sets.find(|set| set.clone().filter(|&cell| self.differs(cell)).count() % 2 == 1);
        collect(odd.into_iter().flatten())
    }

    /// An odd set for any stamp, grown from a cell that the forced presses leave wrong. From the
    /// last press back to the first, each that would flip an odd number of the set adds its own
    /// first cell, which they leave right.
    fn odd_set_around(&self, left_wrong: Cell, settings: &Settings) -> Result<Vec<Cell>, Error> {
        let (size, runs) = (self.from.size(), self.stamp.runs());
        let mut set = BitGrid::new(size)?;
        // Whether the set has an odd number from a cell to the end of its row. The parity of a run
        // follows from that at its two ends.
        let mut odd_from = BitGrid::new(size)?;
        let mut checks = Checks::new(settings);
        for row in (0..=left_wrong.row).rev() {
            let mut is_odd = false;
            for cell in (0..size.columns()).rev().map(|column| Cell::new(row, column)) {
                checks.count(runs.len())?;
                odd_from.set(cell, is_odd);
                let flips_odd = self.stamp.corner_to_fix(cell, size).is_some_and(|corner| {
                    run_ends(&runs, corner, size).filter(|&end| odd_from.get(end)).count() % 2 == 1
                });
                if flips_odd || cell == left_wrong {
                    is_odd = !is_odd;
                    set.set(cell, true);
                    odd_from.set(cell, is_odd);
                }
            }
        }
        collect(set.ones())
    }
}

/// Both ends of each of the `runs` of the press at `corner`, but for any past the last column.
fn run_ends(runs: &[[Cell; 2]], corner: Cell, size: Size) -> impl Iterator<Item = Cell> {
    let moved = move |end: &Cell| Cell::new(corner.row + end.row, corner.column + end.column);
    runs.as_flattened().iter().map(moved).filter(move |&end| size.contains(end))
}
