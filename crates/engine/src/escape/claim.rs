//! The inner loop: claiming all that one side reaches at one level.
//!
//! In a tile, the seeds spread towards the den until rock stops them. What they touch then is a
//! step away from the den, and is a seed of the next level. With the den down and to the right:
//!
//! ```text
//! . . . X .       . + + X .      # claimed at this level
//! . # . . X   ->  + # # # X      + waits for the next
//! . X . X .       . X # X .
//! ```

use super::front::Front;
use super::tiles::{Patch, Tile, TileView};
use crate::Error;

/// For a step up, left, right and down: the cells of a tile that it enters on its way towards the
/// den, and whether leaving the tile by it is still towards the den.
type Bearings = [(u64, bool); 4];

const TOWARDS: (u64, bool) = (u64::MAX, true);
const AWAY: (u64, bool) = (0, false);

/// Knows which steps lead towards the den.
pub(super) struct Compass<const W: usize> {
    den: Patch,
    /// The bearings in the den's own tile.
    home: Bearings,
}

impl<const W: usize> Compass<W> {
    pub(super) fn new(den: Patch) -> Self {
        let bit = den.cells.trailing_zeros() as usize;
        let home = [
            Tile::<W>::mask(|row, _| row >= bit / W),
            Tile::<W>::mask(|_, column| column >= bit % W),
            Tile::<W>::mask(|_, column| column <= bit % W),
            Tile::<W>::mask(|row, _| row <= bit / W),
        ];
        Self { den, home: home.map(|cells| (cells, false)) }
    }

    /// Claims what `front.now` leads to at this level. Pauses with `true` if it comes to the den.
    #[inline(always)]
    pub(super) fn claim(&self, front: &mut Front, mut unclaimed: TileView) -> Result<bool, Error> {
        // The newest first, so that open ground is crossed before it is filled.
        while let Some(seeds) = front.now.pop() {
            let seeds = unclaimed.keep(seeds);
            if seeds.cells == 0 {
                continue;
            }
            front.make_room()?;
            // Constant bearings give each quarter of the grid a loop with half the work.
            let tiles = &mut unclaimed;
            match self.ways_to_den(seeds, tiles) {
                [_, _, true, true] => {
                    visit::<W>(seeds, [AWAY, AWAY, TOWARDS, TOWARDS], 0, tiles, front)
                }
                [_, true, _, true] => {
                    visit::<W>(seeds, [AWAY, TOWARDS, AWAY, TOWARDS], 0, tiles, front)
                }
                [true, _, true, _] => {
                    visit::<W>(seeds, [TOWARDS, AWAY, TOWARDS, AWAY], 0, tiles, front)
                }
                [true, true, _, _] => {
                    visit::<W>(seeds, [TOWARDS, TOWARDS, AWAY, AWAY], 0, tiles, front)
                }
                ways => {
                    let den = self.den_in(seeds);
                    if visit::<W>(seeds, self.bearings(ways), den, tiles, front) & den != 0 {
                        return Ok(true);
                    }
                    0
                }
            };
        }
        Ok(false)
    }

    /// For when `seeds` are the whole front: claims up to `most` levels without leaving the
    /// registers, as long as they stay within the tile. Returns the seeds after so many levels.
    #[inline(always)]
    pub(super) fn creep(&self, seeds: Patch, most: u64, mut unclaimed: TileView) -> (Patch, u64) {
        let bearings = self.bearings(self.ways_to_den(seeds, &unclaimed));
        let mut exits = self.den_in(seeds);
        for (side, beyond) in
            Tile::<W>::crossings(seeds, unclaimed.stride()).into_iter().enumerate()
        {
            exits |= Tile::<W>::crossed(unclaimed.around(beyond))[3 - side];
        }
        let mut free = unclaimed.around(seeds);
        let (mut cells, mut levels) = (seeds.cells & free, 0);
        while cells != 0 && levels < most {
            let mut reached = cells;
            while let more = grown::<W>(reached, bearings, free)
                && more != reached
            {
                reached = more;
            }
            if reached & exits != 0 {
                break;
            }
            free &= !reached;
            (cells, levels) = (Tile::<W>::neighbours(reached) & free, levels + 1);
        }
        unclaimed.clear(seeds.with(!free));
        (seeds.with(cells), levels)
    }

    /// Whether the den's tile lies up, left, right and down from that of `patch`.
    #[inline(always)]
    fn ways_to_den(&self, patch: Patch, tiles: &TileView) -> [bool; 4] {
        let (row, column) = (self.den.tile - self.den.column, self.den.column);
        [
            patch.tile >= row + tiles.stride(),
            patch.column > column,
            patch.column < column,
            patch.tile < row,
        ]
    }

    #[inline(always)]
    fn bearings(&self, ways: [bool; 4]) -> Bearings {
        let mut bearings = self.home;
        for (side, bearing) in bearings.iter_mut().enumerate() {
            if ways[side] || ways[3 - side] {
                *bearing = if ways[side] { TOWARDS } else { AWAY };
            }
        }
        bearings
    }

    #[inline(always)]
    fn den_in(&self, patch: Patch) -> u64 {
        if patch.tile == self.den.tile { self.den.cells } else { 0 }
    }
}

/// Claims what `seeds` reach in their tile but the `den`, and returns all that they reach.
#[inline(always)]
fn visit<const W: usize>(
    seeds: Patch,
    bearings: Bearings,
    den: u64,
    unclaimed: &mut TileView,
    front: &mut Front,
) -> u64 {
    let free = unclaimed.around(seeds);
    let mut reached = seeds.cells;
    loop {
        // Several steps at a time, since it is the end of this loop that cannot be predicted.
        let nearly = grown::<W>(
            grown::<W>(grown::<W>(reached, bearings, free), bearings, free),
            bearings,
            free,
        );
        reached = grown::<W>(nearly, bearings, free);
        if reached == nearly {
            break;
        }
    }
    let claim = seeds.with(reached & !den);
    unclaimed.clear(claim);

    front
        .next
        .push_unless_empty(claim.with(Tile::<W>::neighbours(claim.cells) & free & !claim.cells));
    let [up, left, right, down] = Tile::<W>::crossings(claim, unclaimed.stride());
    cross(up, bearings[0].1, unclaimed, front);
    cross(left, bearings[1].1, unclaimed, front);
    cross(right, bearings[2].1, unclaimed, front);
    cross(down, bearings[3].1, unclaimed, front);
    reached
}

#[inline(always)]
fn grown<const W: usize>(cells: u64, bearings: Bearings, free: u64) -> u64 {
    let [up, left, right, down] = Tile::<W>::steps(cells);
    cells
        | (up & bearings[0].0 | down & bearings[3].0) & free
        | (left & bearings[1].0 | right & bearings[2].0) & free
}

#[inline(always)]
fn cross(beyond: Patch, is_towards_den: bool, unclaimed: &TileView, front: &mut Front) {
    if is_towards_den {
        front.now.push_unless_empty(unclaimed.keep(beyond));
    } else {
        front.next.push_unless_empty(unclaimed.keep(beyond));
    }
}
