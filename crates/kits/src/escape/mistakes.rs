//! The known mistakes in `escape`, each as a change to the textbook solver.

use super::solver::{Danger, Flood, RIGHT};
use crate::WrongRule;
use crate::parts::mistake;
use gridtide_format::Reach::{SidesAndCorners, SidesAndWrap};

pub(super) const MISTAKES: &[WrongRule] = &[
    mistake!("water-moves-second", danger: Danger::TiesAreSafe),
    mistake!("drowns-before-leaving", danger: Danger::LeavingTooLate),
    mistake!("rocks-stop-nothing", stops_water: b"D", stops_hedgehog: b"*"),
    mistake!("water-crosses-rock", stops_water: b"D"),
    mistake!("hedgehog-crosses-rock", stops_hedgehog: b"*"),
    mistake!("never-flooded-counts-as-flooded", danger: Danger::NeverIsNow),
    mistake!("only-one-source", flood: Flood::FirstSpring),
    mistake!("only-one-source", flood: Flood::LastSpring),
    mistake!("sources-flood-in-turn", flood: Flood::SpringsInTurn),
    mistake!("water-floods-den", stops_water: b"X", den_drowns: true),
    mistake!("water-crosses-den", stops_water: b"X"),
    mistake!("gives-up-after-shortest-route", danger: Danger::OnlyShortestRoute),
    mistake!("floods-in-place", flood: Flood::InPlace),
    mistake!("floods-all-at-once", danger: Danger::AnyTime),
    mistake!("water-stands-still", flood: Flood::Still),
    mistake!("flows-diagonally", flow: SidesAndCorners),
    mistake!("walks-diagonally", walk: SidesAndCorners),
    mistake!("eight-neighbours", flow: SidesAndCorners, walk: SidesAndCorners),
    mistake!("rows-wrap-around", flow: SidesAndWrap, walk: SidesAndWrap),
    mistake!("one-minute-too-many", miscount: 1),
    mistake!("one-minute-too-few", miscount: -1),
];

/// Those that only a race to a den can show.
pub(super) const AT_DEN: &[WrongRule] = &[
    mistake!("gives-up-after-shortest-route", after_drowning: Some(Danger::Ignored)),
    mistake!("drowned-walks-on", after_drowning: Some(Danger::TiesAreSafe)),
];
