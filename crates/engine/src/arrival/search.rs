//! A breadth-first search that writes each cell's time and never reads one.
//!
//! The times are far too many for the cache, so which cells are open is kept in a bit each. Whether
//! a neighbour is open cannot be predicted, so each is written to the queue, and kept only if so.

use crate::grid::Plane;
use crate::memory::Zeroed;
use crate::{BitGrid, Error, Settings, Times};

const CELLS_PER_CHECK: usize = 1 << 13;

pub(super) fn fill(
    blocked: &BitGrid,
    sources: &BitGrid,
    times: &mut [i32],
    settings: &Settings,
) -> Result<(), Error> {
    let (mut open, mut queue) = (Open::new(blocked.plane(), sources.plane())?, Queue::default());
    for (row, words) in sources.plane().words().chunks(sources.plane().pitch()).enumerate() {
        for (index, &word) in words.iter().enumerate().filter(|&(_, &word)| word != 0) {
            queue.reserve(64)?;
            let (ring, first) = (&mut *queue.ring, (row * open.stride + 64 * index) as u32);
            for bit in 0..64 {
                ring[queue.end & (ring.len() - 1)] = first + bit;
                queue.end += (word >> bit & 1) as usize;
            }
        }
    }
    for times in times.chunks_mut(CELLS_PER_CHECK) {
        settings.check()?;
        times.fill(Times::NEVER);
    }

    let columns = blocked.size().columns();
    let strides = if blocked.is_transposed() { [1, columns] } else { [columns, 1] };
    let mut level = Level { time: 0, end: queue.end };
    while queue.start < queue.end {
        settings.check()?;
        let count = CELLS_PER_CHECK.min(times.len());
        queue.reserve(4 * count)?;
        level = visit(count, &mut queue, &mut open, level, times, strides);
    }
    Ok(())
}

/// Gives up to so many cells their `times`, which are `strides` apart down and across the plane.
fn visit(
    count: usize,
    queue: &mut Queue,
    open: &mut Open,
    mut level: Level,
    times: &mut [i32],
    strides: [usize; 2],
) -> Level {
    let (ring, bytes, stride) = (&mut *queue.ring, &mut *open.bytes, open.stride);
    let (mut start, mut end, mask) = (queue.start, queue.end, ring.len() - 1);
    while start < end.min(queue.start + count) {
        if start == level.end {
            level = Level { time: level.time + 1, end };
        }
        let cell = ring[start & mask];
        let [row, column] = [cell / stride as u32, cell % stride as u32].map(|it| it as usize);
        times[row * strides[0] + column * strides[1]] = level.time;
        start += 1;
        let here = cell as usize + stride;
        for place in [here - stride, here - 1, here + 1, here + stride] {
            let (byte, bit) = (&mut bytes[place / 8], 1 << (place % 8));
            ring[end & mask] = place.wrapping_sub(stride) as u32;
            end += usize::from(*byte & bit != 0);
            *byte &= !bit;
        }
    }
    (queue.start, queue.end) = (start, end);
    level
}

/// The cells of one time, and where they end in the queue.
#[derive(Clone, Copy)]
struct Level {
    time: i32,
    end: usize,
}

/// The cells that have yet to be reached, with a closed row above and below, and a closed word
/// after each row. A cell's number is its row times the `stride`, plus its column.
struct Open {
    bytes: Zeroed<u8>,
    stride: usize,
}

impl Open {
    fn new(blocked: &Plane, sources: &Plane) -> Result<Self, Error> {
        let (rows, pitch) = (blocked.size().rows(), blocked.pitch());
        let mut bytes = Zeroed::new((rows + 2) * (pitch + 1) * 8)?;
        let padded_rows = bytes.as_chunks_mut().0.chunks_mut(pitch + 1).skip(1);
        for (row, words) in (0..rows).zip(padded_rows) {
            let closed = blocked.row(row).iter().zip(sources.row(row)).map(|(a, b)| a | b);
            words.iter_mut().zip(closed).for_each(|(to, closed)| *to = (!closed).to_le_bytes());
            let last = &mut words[pitch - 1];
            *last = (u64::from_le_bytes(*last) & blocked.last_word_mask()).to_le_bytes();
        }
        Ok(Self { bytes, stride: 64 * (pitch + 1) })
    }
}

/// The numbers of cells, first in and first out. `start` and `end` count on past the ring's length.
#[derive(Default)]
struct Queue {
    ring: Zeroed<u32>,
    start: usize,
    end: usize,
}

impl Queue {
    /// Makes room for so many `more` cells. The ring's length is then a power of two.
    fn reserve(&mut self, more: usize) -> Result<(), Error> {
        let needed = self.end - self.start + more;
        if needed > self.ring.len() {
            let mut larger = Zeroed::new(needed.next_power_of_two())?;
            let (from, to) = (&*self.ring, &mut *larger);
            for index in self.start..self.end {
                to[index & (to.len() - 1)] = from[index & (from.len() - 1)];
            }
            self.ring = larger;
        }
        Ok(())
    }
}
