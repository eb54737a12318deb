//! Arrival times against a textbook search.

use std::collections::VecDeque;

use super::every_strategy_at_every_simd_level;
use crate::{BitGrid, Cell, Error, Settings, Size, arrival_times, arrival_times_into};

fn textbook(blocked: &BitGrid, sources: &BitGrid) -> Vec<i32> {
    let size = blocked.size();
    let index = |cell: Cell| cell.row * size.columns() + cell.column;
    let mut times = vec![-1; size.area() as usize];
    let mut queue: VecDeque<_> = size.cells().filter(|&cell| sources.get(cell)).collect();
    queue.iter().for_each(|&cell| times[index(cell)] = 0);
    while let Some(cell) = queue.pop_front() {
        for next in size.neighbours(cell) {
            if !blocked.get(next) && times[index(next)] == -1 {
                times[index(next)] = times[index(cell)] + 1;
                queue.push_back(next);
            }
        }
    }
    times
}

#[test]
fn every_tiny_grid_has_the_times_of_the_textbook() {
    for size in [(1, 7), (7, 1), (2, 4), (3, 3)].map(|(rows, at)| Size::new(rows, at).unwrap()) {
        for number in 0..3_usize.pow(size.area() as u32) {
            let kind =
                |it: Cell| number / 3_usize.pow((it.row * size.columns() + it.column) as u32);
            let [blocked, sources] =
                [1, 2].map(|own| BitGrid::from_fn(size, |cell| kind(cell) % 3 == own).unwrap());
            let times = arrival_times(&blocked, &sources).unwrap();
            assert_eq!(times.as_slice(), textbook(&blocked, &sources), "{blocked:?} {sources:?}");
        }
    }
}

#[test]
fn random_grids_have_the_times_of_the_textbook_however_they_are_stored() {
    let mut state = 1_u64;
    let mut per_mille = || {
        state = state.wrapping_mul(0xD134_2543_DE82_EF95).wrapping_add(1);
        (state >> 32) % 1000
    };
    let levels: Vec<_> = every_strategy_at_every_simd_level().into_iter().step_by(3).collect();
    for (rows, columns) in [(1, 700), (700, 1), (600, 70), (63, 64), (40, 129), (300, 520)] {
        let size = Size::new(rows, columns).unwrap();
        for (walls, wet) in [(0, 1), (0, 30), (0, 600), (1, 1), (300, 1), (380, 5), (100, 600)] {
            let blocked = BitGrid::from_fn(size, |_| per_mille() < walls).unwrap();
            let sources = BitGrid::from_fn(size, |at| per_mille() < wet && !blocked.get(at));
            let sources = sources.unwrap();
            let expected = textbook(&blocked, &sources);
            for settings in &levels {
                let mut times = vec![7; rows * columns];
                arrival_times_into(&blocked, &sources, &mut times, settings).unwrap();
                assert!(times == expected, "{size}, {walls} walls and {wet} sources in 1000");
            }
        }
    }
}

#[test]
fn unsuitable_grids_are_refused() {
    let [wide, tall] = [(1, 2), (2, 1)].map(|(rows, columns)| Size::new(rows, columns).unwrap());
    let [right, blank] = [[0, 1], [0, 0]].map(|cells| BitGrid::from_slice(wide, &cells).unwrap());
    let error = |blocked, sources| arrival_times(blocked, sources).unwrap_err();
    assert_eq!(error(&right, &right), Error::Occupied(Cell::new(0, 1)));
    let other = BitGrid::new(tall).unwrap();
    assert_eq!(error(&right, &other), Error::SizesDiffer(wide, tall));
    let huge = BitGrid::new(Size::new(65_536, 32_769).unwrap()).unwrap();
    assert_eq!(error(&huge, &huge), Error::TooLargeToTime);
    let short = arrival_times_into(&blank, &right, &mut [0], &Settings::default());
    assert_eq!(short, Err(Error::WrongLength(1, wide)));
}
