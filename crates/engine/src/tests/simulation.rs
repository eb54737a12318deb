//! The rules done literally, a cell and a step at a time. Nothing here is clever.

use super::Map;
use crate::Cell;

fn touches(map: &Map, cell: Cell, letters: &[u8]) -> bool {
    map.size().neighbours(cell).any(|other| letters.contains(&map.at(other)))
}

pub(super) fn thaw(lake: &Map) -> u64 {
    let swans = lake.find(b'L');
    let mut lake = lake.clone();
    let mut days = 0;
    loop {
        let (mut unvisited, mut stack) = (lake.clone(), vec![swans[0]]);
        while let Some(cell) = stack.pop() {
            if cell == swans[1] {
                return days;
            }
            if unvisited.at(cell) != b'X' {
                unvisited.put(cell, b'X');
                stack.extend(lake.size().neighbours(cell));
            }
        }
        lake = Map::from_fn(lake.size(), |cell| match lake.at(cell) {
            b'X' if touches(&lake, cell, b".L") => b'.',
            letter => letter,
        });
        days += 1;
    }
}

/// `S` marks every cell that the hedgehog could be in by now.
pub(super) fn escape(forest: &Map) -> Option<u64> {
    let den = forest.find(b'D')[0];
    let mut forest = forest.clone();
    let mut minutes = 0;
    loop {
        minutes += 1;
        if touches(&forest, den, b"S") {
            return Some(minutes);
        }
        let next = Map::from_fn(forest.size(), |cell| match forest.at(cell) {
            b'.' | b'S' if touches(&forest, cell, b"*") => b'*',
            b'.' if touches(&forest, cell, b"S") => b'S',
            letter => letter,
        });
        if next == forest {
            return None;
        }
        forest = next;
    }
}

pub(super) fn press(matrix: &mut Map, corner: Cell) {
    for row in &mut matrix.0[corner.row..corner.row + 3] {
        row[corner.column..corner.column + 3].iter_mut().for_each(|digit| *digit ^= 1);
    }
}

pub(super) fn press_places(matrix: &Map) -> Vec<Cell> {
    let size = matrix.size();
    size.cells().filter(|cell| size.contains(Cell::new(cell.row + 2, cell.column + 2))).collect()
}

pub(super) fn flip(from: &Map, to: &Map) -> Option<u64> {
    let (mut matrix, mut presses) = (from.clone(), 0);
    for corner in press_places(from) {
        if matrix.at(corner) != to.at(corner) {
            press(&mut matrix, corner);
            presses += 1;
        }
    }
    (matrix == *to).then_some(presses)
}
