//! Every lake of up to 12 cells, every forest of up to 9, and every difference of up to 16.

use std::collections::HashMap;

use super::{Map, every_strategy, simulation};
use crate::{Outcome, Size};

fn sizes(most_cells: usize) -> impl Iterator<Item = Size> {
    (1..=most_cells).flat_map(move |rows| {
        (1..=most_cells / rows).map(move |columns| Size::new(rows, columns).unwrap())
    })
}

/// Every way to fill a grid with `letters`.
fn fillings(size: Size, letters: &'static [u8]) -> impl Iterator<Item = Map> {
    (0..letters.len().pow(size.area() as u32)).map(move |mut digits| {
        Map::from_fn(size, |_| {
            let letter = letters[digits % letters.len()];
            digits /= letters.len();
            letter
        })
    })
}

/// Every way to put two markers on the `.` cells of `map`.
fn with_markers(map: Map, markers: [u8; 2]) -> Vec<Map> {
    let places = map.find(b'.');
    let pairs = places.iter().flat_map(|&a| places.iter().map(move |&b| (a, b)));
    let distinct = pairs.filter(|(a, b)| a < b || (a > b && markers[0] != markers[1]));
    let marked = |(a, b)| {
        let mut map = map.clone();
        map.put(a, markers[0]);
        map.put(b, markers[1]);
        map
    };
    distinct.map(marked).collect()
}

#[test]
fn every_tiny_lake() {
    let strategies = every_strategy();
    let unmarked = sizes(12).flat_map(|size| fillings(size, b".X"));
    for map in unmarked.flat_map(|map| with_markers(map, *b"LL")) {
        let (lake, days) = (map.thaw(), simulation::thaw(&map));
        for settings in &strategies {
            assert_eq!(lake.solve_with(settings), Ok(Outcome::Solved(days)), "{map:?}");
        }
    }
}

#[test]
fn every_tiny_forest() {
    let strategies = every_strategy();
    let unmarked = sizes(9).flat_map(|size| fillings(size, b".X*"));
    for map in unmarked.flat_map(|map| with_markers(map, *b"SD")) {
        let (forest, minutes) = (map.escape(), simulation::escape(&map));
        for settings in &strategies {
            assert_eq!(forest.solve_with(settings), Ok(minutes.into()), "{map:?}");
        }
    }
}

/// Tries every set of presses, so it does not even assume that presses are forced.
#[test]
fn every_tiny_difference() {
    for size in sizes(16) {
        let blank = Map::from_fn(size, |_| b'0');
        let places = simulation::press_places(&blank);
        let mut fewest = HashMap::new();
        for chosen in 0..1_u64 << places.len() {
            let mut pressed = blank.clone();
            for (_, &place) in places.iter().enumerate().filter(|(i, _)| chosen >> i & 1 == 1) {
                simulation::press(&mut pressed, place);
            }
            let best = fewest.entry(pressed.0).or_insert(u64::MAX);
            *best = u64::from(chosen.count_ones()).min(*best);
        }
        for target in fillings(size, b"01") {
            let expected = fewest.get(&target.0).copied();
            assert_eq!(blank.flip_to(&target).solve(), Ok(expected.into()), "{target:?}");
        }
    }
}
