//! Escape (BOJ 3055): how soon can a hedgehog reach its den ahead of a flood?
//!
//! Two breadth-first searches take turns, a minute at a time. The water goes first, because the
//! hedgehog may not step onto a cell that is about to flood. Each search visits a cell at most
//! once, so time and memory are O(rows × columns).

use std::io::{self, Read};

type Cell = (usize, usize);

struct Forest {
    rows: usize,
    columns: usize,
    cells: Vec<Vec<u8>>,
}

impl Forest {
    fn find(&self, letter: u8) -> Vec<Cell> {
        let mut found = Vec::new();
        for row in 0..self.rows {
            for column in 0..self.columns {
                if self.cells[row][column] == letter {
                    found.push((row, column));
                }
            }
        }
        found
    }

    fn neighbours(&self, (row, column): Cell) -> Vec<Cell> {
        let mut cells = Vec::new();
        if row > 0 {
            cells.push((row - 1, column));
        }
        if row + 1 < self.rows {
            cells.push((row + 1, column));
        }
        if column > 0 {
            cells.push((row, column - 1));
        }
        if column + 1 < self.columns {
            cells.push((row, column + 1));
        }
        cells
    }

    /// Floods the cells beside the water's `edge`, and returns them as its new edge.
    fn flood(&mut self, edge: &[Cell]) -> Vec<Cell> {
        let mut flooded = Vec::new();
        for &cell in edge {
            for (row, column) in self.neighbours(cell) {
                let letter = self.cells[row][column];
                if letter == b'.' || letter == b'S' {
                    self.cells[row][column] = b'*';
                    flooded.push((row, column));
                }
            }
        }
        flooded
    }
}

fn minutes_to_den(mut forest: Forest) -> Option<u32> {
    let mut water = forest.find(b'*');
    // Every cell that the hedgehog could first be in at this minute.
    let mut hedgehog = forest.find(b'S');
    let mut minutes = 0;
    while !hedgehog.is_empty() {
        minutes += 1;
        water = forest.flood(&water);

        // A cell that has just flooded stays in the list: the hedgehog leaves it in that minute.
        let mut reached = Vec::new();
        for &cell in &hedgehog {
            for (row, column) in forest.neighbours(cell) {
                if forest.cells[row][column] == b'D' {
                    return Some(minutes);
                }
                if forest.cells[row][column] == b'.' {
                    // Marking it now, not when it is left, keeps it from being listed twice.
                    forest.cells[row][column] = b'S';
                    reached.push((row, column));
                }
            }
        }
        hedgehog = reached;
    }
    None
}

fn main() {
    let mut input = String::new();
    io::stdin().read_to_string(&mut input).unwrap();
    let mut words = input.split_whitespace();
    let rows = words.next().unwrap().parse().unwrap();
    let columns = words.next().unwrap().parse().unwrap();
    let cells = words.map(|row| row.bytes().collect()).collect();

    match minutes_to_den(Forest { rows, columns, cells }) {
        Some(minutes) => println!("{minutes}"),
        None => println!("KAKTUS"),
    }
}
