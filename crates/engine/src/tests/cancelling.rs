//! Each long method asks again and again whether to go on, and stops when it is told to.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::{
    BitGrid, Cell, Edge, Error, Escape, EscapeQuestion, Exits, Flip, Settings, Size, Thaw,
    ThawQuestion, arrival_times_into,
};

const SIDE: usize = 384;
const CORNERS: [Cell; 2] = [Cell::new(0, 0), Cell::new(SIDE - 1, SIDE - 1)];

fn grid(is_on: impl FnMut(Cell) -> bool) -> BitGrid {
    BitGrid::from_fn(Size::new(SIDE, SIDE).unwrap(), is_on).unwrap()
}

fn blank() -> BitGrid {
    grid(|_| false)
}

/// Walls that leave one corridor, which winds through every second row.
fn snake() -> BitGrid {
    let gap = |row| if row % 4 == 1 { SIDE - 1 } else { 0 };
    grid(|cell| cell.row % 2 == 1 && cell.row < SIDE - 1 && cell.column != gap(cell.row))
}

/// Cancels `work` at its first question, at one in the middle and at its last.
#[track_caller]
fn assert_stops<T>(work: impl Fn(&Settings) -> Result<T, Error>) {
    let run = |answers_to_go_on| {
        let asked = Arc::new(AtomicU64::new(0));
        let counter = Arc::clone(&asked);
        let test = move || counter.fetch_add(1, Ordering::Relaxed) >= answers_to_go_on;
        (work(&Settings::default().cancel_when(test)).err(), asked.load(Ordering::Relaxed))
    };
    let (error, questions) = run(u64::MAX);
    assert!(error.is_none() && questions >= 3, "{error:?} after {questions} questions");
    for answers in [0, questions / 2, questions - 1] {
        assert_eq!(run(answers), (Some(Error::Cancelled), answers + 1));
    }
}

#[test]
fn thaw_stops() {
    let lake = Thaw::new(blank(), CORNERS).unwrap();
    let three_swans = Thaw::new(blank(), [CORNERS[0], CORNERS[1], Cell::new(0, 9)]).unwrap();
    let rocky = lake.clone().with_rock(snake()).unwrap();
    let until_gone = rocky.clone().asking(ThawQuestion::IceGone);
    for lake in [lake, three_swans, rocky, until_gone] {
        assert_stops(|settings| lake.solve_with(settings));
        assert_stops(|settings| lake.explain_with(settings));
    }
}

#[test]
fn escape_stops() {
    let water = || grid(|cell| cell == CORNERS[0]);
    let dens = Exits::Dens(vec![CORNERS[1], Cell::new(SIDE - 1, 0)]);
    let one_den = Escape::new(snake(), water(), Cell::new(0, 9), CORNERS[1]).unwrap();
    let two_dens = Escape::with_exits(snake(), water(), Cell::new(0, 9), dens).unwrap();
    for forest in [one_den.clone().asking(EscapeQuestion::LongestWait), one_den, two_dens] {
        assert_stops(|settings| forest.solve_with(settings));
        assert_stops(|settings| forest.explain_with(settings));
    }
}

#[test]
fn flip_stops() {
    for (stamp, edge) in [("10/00", Edge::Inside), ("010/111/010", Edge::Clipped)] {
        let on = grid(|cell| edge == Edge::Clipped || cell.row.max(cell.column) < SIDE - 1);
        let board = Flip::new(on, blank()).unwrap();
        let board = board.with_stamp(stamp.parse().unwrap(), edge).unwrap();
        assert_stops(|settings| board.solve_with(settings));
        assert_stops(|settings| board.explain_with(settings));
    }
}

#[test]
fn arrival_times_stop() {
    let source = grid(|cell| cell == CORNERS[0]);
    for walls in [blank(), snake()] {
        assert_stops(|it| arrival_times_into(&walls, &source, &mut vec![0; SIDE * SIDE], it));
    }
}
