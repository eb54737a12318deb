//! Moving a thick front, as on open ground.
//!
//! Keeping track of where the front is would cost more than moving it. So the squares that it can
//! reach in the next few steps are listed once, and each of those steps goes over all of them.

use fearless_simd::prelude::*;

use super::square::{RIM, Square, is_any, load};
use super::strips::SIDE;
use super::{Part, Strips, Watch};
use crate::memory::Zeroed;
use crate::{Error, Size};

/// The steps for which one list holds.
const STEPS_PER_LIST: usize = SIDE / 2;

/// Squares are numbered here by their top rows, divided by their side.
pub(super) struct Thick {
    /// The front, which lies within the `squares`.
    cells: Strips,
    squares: Vec<u32>,
    is_listed: Zeroed<u8>,
    /// The places in `squares` of those that have a goal.
    with_goals: Vec<usize>,
    /// For each of the `squares`, the front after the step that is being taken.
    next: Vec<[u16; SIDE]>,
    steps_left: usize,
}

/// What a front was found to have when it was listed.
pub(super) struct Extent {
    pub(super) cells: usize,
    /// The squares that those cells are in.
    pub(super) occupied: usize,
    pub(super) listed: usize,
}

impl Thick {
    pub(super) fn new(size: Size) -> Result<Self, Error> {
        let cells = Strips::new(size)?;
        let is_listed = Zeroed::new(cells.rows.len() / SIDE)?;
        let (squares, with_goals, next) = Default::default();
        Ok(Self { cells, squares, is_listed, with_goals, next, steps_left: 0 })
    }

    /// Adds a `part` to a front that has yet to take a step here.
    #[inline(always)]
    pub(super) fn add(&mut self, Part { top, cells, .. }: Part) -> Result<(), Error> {
        self.cells.rows[top..top + SIDE].iter_mut().zip(cells).for_each(|(row, new)| *row |= new);
        if std::mem::replace(&mut self.is_listed[top / SIDE], 1) == 0 {
            self.squares.try_reserve(1)?;
            self.squares.push((top / SIDE) as u32);
        }
        Ok(())
    }

    /// Hands the front back as `parts`, one for each square.
    pub(super) fn give(&mut self, parts: &mut Vec<Part>) -> Result<(), Error> {
        parts.try_reserve(self.squares.len())?;
        let all_cells = self.cells.rows.as_chunks_mut().0;
        for square in self.squares.drain(..).map(|square| square as usize) {
            self.is_listed[square] = 0;
            let cells = std::mem::take(&mut all_cells[square]);
            parts.extend((cells != [0; SIDE]).then(|| Part::new(square * SIDE, cells)));
        }
        self.steps_left = 0;
        Ok(())
    }

    pub(super) fn squares(&self) -> usize {
        self.squares.len()
    }

    pub(super) fn needs_list(&self) -> bool {
        self.steps_left == 0
    }

    /// Lists the squares that the front can reach in the next steps.
    #[inline(always)]
    pub(super) fn list<S: Simd>(
        &mut self,
        simd: S,
        unclaimed: &[u16],
        watch: &Watch,
    ) -> Result<Extent, Error> {
        let (front, mut cells) = (self.cells.rows.as_chunks::<SIDE>().0, 0);
        retain(
            &mut self.squares,
            0,
            &mut self.is_listed,
            #[inline(always)]
            |square| {
                let words: [u64; 4] = bytemuck::cast(front[square]);
                let count: u32 = words.iter().map(|word| word.count_ones()).sum();
                cells += count as usize;
                count > 0
            },
        );
        let occupied = self.squares.len();
        self.list_neighbours(simd)?;
        retain(
            &mut self.squares,
            occupied,
            &mut self.is_listed,
            #[inline(always)]
            |square| is_any(load(simd, unclaimed, square * SIDE) & load(simd, &RIM, 0)),
        );

        let listed = self.squares.len();
        if listed > self.is_listed.len() / 16 {
            // So many fall out of the cache at each step, and are fetched faster in order.
            self.squares.clear();
            let all = (0..).zip(&*self.is_listed);
            self.squares
                .extend(all.filter(|&(_, &is_listed)| is_listed == 1).map(|(square, _)| square));
        }
        self.with_goals.clear();
        self.with_goals.try_reserve(listed)?;
        for (place, &square) in self.squares.iter().enumerate() {
            if watch.has_goal(simd, square as usize * SIDE) {
                self.with_goals.push(place);
            }
        }
        self.next.try_reserve(listed.saturating_sub(self.next.len()))?;
        self.next.resize(listed, [0; SIDE]);
        self.steps_left = STEPS_PER_LIST;
        Ok(Extent { cells, occupied, listed })
    }

    /// Adds the three squares beside each quarter of a square that the front is in.
    #[inline(always)]
    fn list_neighbours<S: Simd>(&mut self, simd: S) -> Result<(), Error> {
        let (front, stride) = (&*self.cells.rows, self.cells.layout.stride / SIDE);
        let (occupied, is_listed) = (self.squares.len(), &mut *self.is_listed);
        let room = (9 * occupied).min(is_listed.len()) + 1;
        self.squares.try_reserve(room - occupied)?;
        self.squares.resize(room, 0);
        let (squares, mut count) = (&mut self.squares[..], occupied);
        for index in 0..occupied {
            let square = squares[index] as usize;
            // A bit for each half of each row.
            let halves = load(simd, front, square * SIDE).to_bytes().simd_ne(0).to_bitmask();
            let (top, left, right, bottom) = (0xFFFF, 0x5555_5555, 0xAAAA_AAAA, 0xFFFF_0000);
            let mut add = |square: usize, near: u64| {
                let is_new = (halves & near != 0) & (is_listed[square] == 0);
                is_listed[square] |= u8::from(is_new);
                squares[count] = square as u32;
                count += usize::from(is_new);
            };
            add(square - stride - 1, top & left);
            add(square - stride, left);
            add(square - stride + 1, bottom & left);
            add(square - 1, top);
            add(square + 1, bottom);
            add(square + stride - 1, top & right);
            add(square + stride, right);
            add(square + stride + 1, bottom & right);
        }
        self.squares.truncate(count);
        Ok(())
    }

    /// Takes the front to the cells of this `step`, and says whether there are any.
    #[inline(always)]
    pub(super) fn step<S: Simd>(
        &mut self,
        simd: S,
        unclaimed: &mut [u16],
        step: u64,
        watch: &mut Watch,
    ) -> bool {
        let stride = self.cells.layout.stride / SIDE;
        let front = self.cells.rows.as_chunks_mut().0;
        let unclaimed = &mut unclaimed.as_chunks_mut().0[..front.len()];
        let (squares, mut all) =
            (self.squares.iter().map(|&it| it as usize), Square::splat(simd, 0));
        for (square, next) in squares.clone().zip(&mut self.next) {
            let reached = neighbours(simd, &front[square - stride..square + stride + 1], stride);
            let open = Square::load_array(simd, unclaimed[square]);
            (unclaimed[square], *next) =
                ((open & !reached).to_array(), (open & reached).to_array());
            all |= open & reached;
        }
        squares.clone().zip(&self.next).for_each(|(square, &next)| front[square] = next);
        if let Some(trail) = watch.trail_for(step).map(|trail| trail.as_chunks_mut().0) {
            for (square, &next) in squares.zip(&self.next) {
                let before = Square::load_array(simd, trail[square]);
                trail[square] = (before | Square::load_array(simd, next)).to_array();
            }
        }
        for &place in &self.with_goals {
            watch.look_for_goal(
                self.squares[place] as usize * SIDE,
                load(simd, &self.next[place], 0),
                step,
            );
        }
        self.steps_left -= 1;
        is_any(all)
    }
}

/// The cells of the square at `stride` that have a neighbour in these `squares`.
#[inline(always)]
fn neighbours<S: Simd>(simd: S, squares: &[[u16; SIDE]], stride: usize) -> Square<S> {
    let [left, above, here, below, right] = [0, stride - 1, stride, stride + 1, 2 * stride];
    let (left, right) = (load(simd, &squares[left], 0), load(simd, &squares[right], 0));
    let (above, below) = (load(simd, &squares[above], 0), load(simd, &squares[below], 0));
    let here = load(simd, &squares[here], 0);
    let upright = above.slide::<15>(here) | here.slide::<1>(below);
    (here << 1 | left >> 15) | (here >> 1 | right << 15) | upright
}

/// `Vec::retain` for the squares from the `first` on, without a branch to mispredict.
#[inline(always)]
fn retain(
    squares: &mut Vec<u32>,
    first: usize,
    is_listed: &mut [u8],
    mut is_kept: impl FnMut(usize) -> bool,
) {
    let (all, mut count) = (&mut squares[..], first);
    for index in first..all.len() {
        let square = all[index];
        let is_kept = is_kept(square as usize);
        (all[count], is_listed[square as usize]) = (square, is_kept.into());
        count += usize::from(is_kept);
    }
    squares.truncate(count);
}
