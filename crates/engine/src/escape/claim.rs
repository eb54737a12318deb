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
        let (den, stride) = (self.den, unclaimed.stride());
        let den_row = den.tile - den.column..den.tile - den.column + stride;
        // The newest first, so that open ground is crossed before it is filled.
        while let Some(seeds) = front.now.pop() {
            let seeds = unclaimed.keep(seeds);
            if seeds.cells == 0 {
                continue;
            }
            front.make_room()?;
            let (is_above, is_below) = (seeds.tile < den_row.start, seeds.tile >= den_row.end);
            let (is_left, is_right) = (seeds.column < den.column, seeds.column > den.column);
            // Constant bearings give each quarter of the grid a loop with half the work.
            let tiles = &mut unclaimed;
            match (is_above, is_below, is_left, is_right) {
                (true, _, true, _) => {
                    visit::<W>(seeds, [AWAY, AWAY, TOWARDS, TOWARDS], 0, tiles, front)
                }
                (true, _, _, true) => {
                    visit::<W>(seeds, [AWAY, TOWARDS, AWAY, TOWARDS], 0, tiles, front)
                }
                (_, true, true, _) => {
                    visit::<W>(seeds, [TOWARDS, AWAY, TOWARDS, AWAY], 0, tiles, front)
                }
                (_, true, _, true) => {
                    visit::<W>(seeds, [TOWARDS, TOWARDS, AWAY, AWAY], 0, tiles, front)
                }
                _ => {
                    let bearing = |side: usize, is_before, is_past| match (is_before, is_past) {
                        (true, _) => TOWARDS,
                        (_, true) => AWAY,
                        _ => self.home[side],
                    };
                    let bearings = [
                        bearing(0, is_below, is_above),
                        bearing(1, is_right, is_left),
                        bearing(2, is_left, is_right),
                        bearing(3, is_above, is_below),
                    ];
                    let den = if seeds.tile == den.tile { den.cells } else { 0 };
                    if visit::<W>(seeds, bearings, den, tiles, front) & den != 0 {
                        return Ok(true);
                    }
                    0
                }
            };
        }
        Ok(false)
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
