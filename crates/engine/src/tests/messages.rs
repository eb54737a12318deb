//! The errors in words.

use gridtide_messages::{Locale, Wording};

use crate::{Cell, Error, Size, Stamp, StampFault};

#[test]
fn every_error_is_worded_in_every_language() {
    let (cell, size) = (Cell::new(0, 4), Size::new(2, 3).unwrap());
    let errors = [
        (Error::Empty, "a grid needs at least one row and one column"),
        (Error::TooLarge, "a grid may have at most 2^32 cells"),
        (Error::TooLargeToExplain, "a grid may have at most 2^24 cells to be explained"),
        (
            Error::SizesDiffer(size, size.transposed()),
            "the grids differ in size: one is 2×3 and the other is 3×2",
        ),
        (Error::Outside(cell, size), "row 1, column 5 is outside the 2×3 grid"),
        (Error::Occupied(cell), "row 1, column 5 holds two things at once"),
        (Error::BadStamp("a reason"), "a reason"),
        (
            Error::TooLargeToClip,
            "with clipped presses a board may have 2^24 cells, and 8192 in its border strip",
        ),
        (Error::OutOfMemory, "there is not enough memory for this grid"),
        (Error::TooLargeToTime, "a grid may have at most 2^31 cells for its arrival times"),
        (
            Error::WrongLength(5, size),
            "a slice of 5 items does not have one for each cell of a 2×3 grid",
        ),
        (Error::Cancelled, "the work was cancelled"),
    ];
    for (error, english) in errors {
        assert_eq!(error.to_string(), english);
        assert!(Locale::all().all(|locale| Wording::new(locale).has(&error)), "{error:?}");
    }
    let korean = Wording::new(Locale::find("ko").unwrap());
    assert_eq!(korean.say(&Error::Outside(cell, size)), "1행 5열은 2×3 격자 밖입니다");
}

#[test]
fn a_stamp_fault_has_the_english_of_its_error() {
    let faults = [
        ("012".to_owned(), StampFault::NotBinaryRows),
        ("01/1".to_owned(), StampFault::UnevenRows),
        ("000".to_owned(), StampFault::NoCells),
        ("1".repeat(65_537), StampFault::TooLarge),
        ("11".to_owned(), StampFault::NoCentre),
        ("1".repeat(33), StampFault::TooLongToClip),
    ];
    for (text, fault) in faults {
        assert_eq!(Stamp::parse(&text).map_or_else(Some, |it| it.clipping_fault()), Some(fault));
        let error = text.parse().and_then(|stamp: Stamp| stamp.require_clippable()).unwrap_err();
        assert_eq!(error.to_string(), fault.to_string());
    }
}

#[test]
fn a_stamp_that_is_too_long_is_to_be_made_smaller() {
    let help = Wording::english().help(&StampFault::TooLongToClip);
    assert_eq!(help.as_deref(), Some("give a smaller --stamp, or use --edge inside"));
}
