//! The solvers against a literal simulation, with every strategy forced at every SIMD level.

mod arrival;
mod cancelling;
mod exhaustive;
mod grids;
mod messages;
mod properties;
mod simulation;
mod stamps;
mod variants;
mod waves;

use fearless_simd::Level;

use crate::settings::Thresholds;
use crate::{BitGrid, Cell, Escape, Flip, Settings, Size, Thaw};

/// A grid in the judges' letters.
#[derive(Clone, PartialEq)]
struct Map(Vec<Vec<u8>>);

impl Map {
    fn from_fn(size: Size, mut letter: impl FnMut(Cell) -> u8) -> Self {
        let row = |row| (0..size.columns()).map(|at| letter(Cell::new(row, at))).collect();
        Self((0..size.rows()).map(row).collect())
    }

    fn size(&self) -> Size {
        Size::new(self.0.len(), self.0[0].len()).unwrap()
    }

    fn at(&self, cell: Cell) -> u8 {
        self.0[cell.row][cell.column]
    }

    fn put(&mut self, cell: Cell, letter: u8) {
        self.0[cell.row][cell.column] = letter;
    }

    fn find(&self, letter: u8) -> Vec<Cell> {
        self.size().cells().filter(|&cell| self.at(cell) == letter).collect()
    }

    fn bits(&self, letter: u8) -> BitGrid {
        BitGrid::from_fn(self.size(), |cell| self.at(cell) == letter).unwrap()
    }

    fn transposed(&self) -> Self {
        Self::from_fn(self.size().transposed(), |cell| self.0[cell.column][cell.row])
    }

    fn mirrored(&self) -> Self {
        Self(self.0.iter().map(|row| row.iter().rev().copied().collect()).collect())
    }

    fn thaw(&self) -> Thaw {
        Thaw::new(self.bits(b'.'), self.find(b'L')).unwrap()
    }

    fn escape(&self) -> Escape {
        Escape::new(self.bits(b'X'), self.bits(b'*'), self.find(b'S')[0], self.find(b'D')[0])
            .unwrap()
    }

    fn flip_to(&self, target: &Self) -> Flip {
        Flip::new(self.bits(b'1'), target.bits(b'1')).unwrap()
    }
}

impl std::fmt::Debug for Map {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.iter().try_for_each(|row| write!(f, "\n{}", String::from_utf8_lossy(row)))
    }
}

/// The measured thresholds, and then each of them at both of its extremes.
fn every_strategy() -> Vec<Settings> {
    let eager = Thresholds {
        steps_before_sweep: 0,
        steps_to_find_wall: 0,
        wet_tiles_before_race: 0,
        thin_levels_before_race: 0,
        steps_in_turn: 1,
        words_per_thread: 1,
        ..Thresholds::MEASURED
    };
    let never = Thresholds {
        steps_before_sweep: u64::MAX,
        steps_to_find_wall: u64::MAX,
        wet_tiles_before_race: u64::MAX,
        thin_levels_before_race: u64::MAX,
        steps_in_turn: 1 << 40,
        ..Thresholds::MEASURED
    };
    [Thresholds::MEASURED, eager, never]
        .map(|thresholds| Settings { thresholds, ..Settings::default() })
        .into()
}

fn every_strategy_at_every_simd_level() -> Vec<Settings> {
    let best = Level::new();
    #[allow(unused_mut, reason = "only x86 has more levels")]
    let mut levels = vec![Level::fallback(), best];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    {
        use fearless_simd::Simd;
        levels.extend(best.as_sse2().map(Simd::level));
        levels.extend(best.as_sse4_2().map(Simd::level));
        levels.extend(best.as_avx2().map(Simd::level));
    }
    let at_level =
        |simd| every_strategy().into_iter().map(move |settings| Settings { simd, ..settings });
    let mut all: Vec<_> = levels.into_iter().flat_map(at_level).collect();
    all.push(every_strategy().swap_remove(1).threads(3.try_into().unwrap()));
    all
}
