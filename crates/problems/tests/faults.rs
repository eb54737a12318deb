//! Each kind of bad input is named, and placed by line and column.

use std::error::Error;
use std::io::{self, Read};

use gridtide_problems::{Problem, Reader};
use gridtide_read::ReadError;
use gridtide_read::ReadErrorKind::{self, *};

/// The number of cases that were read before the error, and the error.
fn read(problem: &str, input: impl Read) -> (usize, ReadError) {
    let cases = Reader::new(Problem::named(problem).unwrap(), input);
    cases.enumerate().find_map(|(good, case)| Some((good, case.err()?))).expect("an error")
}

#[track_caller]
fn refuses(problem: &str, text: impl AsRef<[u8]>, kind: ReadErrorKind, (line, column): (u64, u64)) {
    let (good, error) = read(problem, text.as_ref());
    let place = error.place().map(|place| (place.line(), place.column()));
    assert_eq!((good, error.kind(), place), (0, kind, Some((line, column))), "{error}");
}

#[test]
fn unknown_characters() {
    refuses("thaw", "2 3\nL..\n.?L\n", UnknownCharacter, (3, 2));
    refuses("thaw", "L?.\n..L\n", UnknownCharacter, (1, 2));
    refuses("thaw", "1 3\r\n　Ｌ백L\r\n", UnknownCharacter, (2, 3));
    refuses("thaw", b"1 3\nL\xb9L\n", UnknownCharacter, (2, 2));
    refuses("thaw", "1 3\nL\x1aXL\n", UnknownCharacter, (2, 2));
    refuses("thaw", "1 3\nL\"L\n", UnknownCharacter, (2, 2));
    refuses("flip", "0120\n0000\n", UnknownCharacter, (1, 3));
    refuses(
        "thaw",
        format!("1 200002\nL{}?L\n", "X".repeat(199_999)),
        UnknownCharacter,
        (2, 200_001),
    );
}

#[test]
fn rows_of_the_wrong_length() {
    refuses("thaw", "2 3\nL..\n.L\n", ShortRow, (3, 3));
    refuses("thaw", "2 3\nL..\n. . L . .\n", LongRow, (3, 7));
    refuses("thaw", "L..\n.L\n", ShortRow, (2, 3));
    refuses("flip", "00\n000\n", LongRow, (2, 3));
    refuses("flip", "1 3\n000\n1 1\n", ShortRow, (3, 4));
}

#[test]
fn missing_and_extra_rows() {
    refuses("thaw", "3 2\nL.\n.L\n", MissingRow, (1, 1));
    refuses("thaw", "3 2\nL.\n.L\n1 2\nLL\n", MissingRow, (1, 1));
    refuses("flip", "2 2\n00\n00\n", MissingRow, (1, 1));
    refuses("flip", "1 1\n", MissingRow, (1, 1));
    refuses("flip", "00\n00\n00\n", MissingRow, (1, 1));
    refuses("thaw", "1 2\nLL\n\n..\n", ExtraRow, (4, 1));
    refuses("thaw", "1 2\nLL\nCase 2\n1 2\nLL\n", ExtraRow, (3, 1));
    refuses("flip", "1 2\n0 0\n0 1\n1 1\n", ExtraRow, (4, 1));
    refuses("flip", "1 2\n0 0\n0 1\n1 1\n1 0\n", ExtraRow, (4, 1));
}

#[test]
fn sides_are_called_exchanged_only_if_the_whole_case_says_so() {
    refuses("thaw", "3 2\nL..\n..L\n", SidesExchanged, (1, 1));
    refuses("escape", "2 3\nS.\n..\n.D\n", SidesExchanged, (1, 1));
    refuses("flip", "1 2\n0\n0\n1\n1\n", SidesExchanged, (1, 1));
    refuses("thaw", "3 2\nL..\n..\n.L\n", LongRow, (2, 3));
    refuses("thaw", "3 2\nL..\n...\n..L\n", LongRow, (2, 3));
}

#[test]
fn marker_counts() {
    refuses("thaw", "1 3\nL..\n", MarkerCount, (1, 1));
    refuses("thaw", "2 2\nLL\n.L\n", MarkerCount, (3, 2));
    refuses("escape", "1 3\nS..\n", MarkerCount, (1, 1));
    refuses("escape", "1 3\nSDs\n", MarkerCount, (2, 3));
}

#[test]
fn headers() {
    refuses("thaw", "0 2\nLL\n", BadHeader, (1, 1));
    refuses("thaw", "1\nLL\n", BadHeader, (1, 1));
    refuses("thaw", "-1 2\nLL\n", BadHeader, (1, 1));
    refuses("thaw", "1 2 3\nLL\n", BadHeader, (1, 1));
    refuses("thaw", "65536 65537\n", TooLarge, (1, 1));
    refuses("thaw", "99999999999999999999999999 1\n", TooLarge, (1, 1));
    refuses("thaw", "65536 65536\n", MissingRow, (1, 1));
}

#[test]
fn prose_is_a_title_only_before_a_header_or_an_opening_fence() {
    refuses("thaw", "My lake\nLXL\n", UnknownCharacter, (1, 1));
    refuses("thaw", "```\nL?L\n```\n", UnknownCharacter, (2, 2));
}

#[test]
fn two_readings() {
    refuses("thaw", "XL\n1 2\nLL\n", Ambiguous, (2, 1));
    refuses("escape", "***\n```\nS.D\n```\n", Ambiguous, (3, 1));
    refuses("flip", "1 1\n0 0\n", Ambiguous, (1, 1));
    refuses("thaw", "L,,.\n.,L,\n", Ambiguous, (1, 1));
    refuses("thaw", "L,.,\n,.,L\n", Ambiguous, (2, 5));
}

#[test]
fn empty_and_binary_files() {
    for blank in ["", "\n \r\n", "\u{feff}", "```\n```\n", "\x1a"] {
        assert_eq!(read("thaw", blank.as_bytes()).1.kind(), Empty, "{blank:?}");
    }
    refuses("thaw", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", Binary, (1, 1));
    refuses("thaw", vec![0; 100_000], Binary, (1, 1));
}

#[test]
fn an_endless_row_is_refused() {
    let (_, error) = read("thaw", b"2 2\n".chain(io::repeat(b'.')));
    assert_eq!(error.kind(), LongRow);
}

#[test]
fn the_cases_before_a_bad_one_stand() {
    let (good, error) = read("thaw", &b"1 2\nLL\n1 3\nLXL\n1 2\nL.\n"[..]);
    assert_eq!((good, error.kind(), error.place().unwrap().line()), (2, MarkerCount, 5));
}

#[test]
fn parse_wants_exactly_one_case() {
    let error = Problem::named("thaw").unwrap().parse("1 2\nLL\n1 2\nLL\n").unwrap_err();
    assert_eq!((error.kind(), error.place().unwrap().line()), (ExtraRow, 3));
}

#[test]
fn an_excerpt_of_a_long_line_is_cut_on_both_sides() {
    let (_, error) = read("thaw", format!("{0}?{0}", "X".repeat(70_000)).as_bytes());
    let (before, after) = (format!("…{}", "X".repeat(32)), format!("?{}…", "X".repeat(31)));
    assert_eq!(error.place().unwrap().excerpt(), (&*before, &*after));
}

#[test]
fn a_snippet_spans_the_bad_character_or_nothing_at_the_end_of_a_line() {
    let snippet = |text: &str| read("thaw", text.as_bytes()).1.place().unwrap().snippet();
    assert_eq!(snippet("1 3\nＬ백L\n"), ("Ｌ백L".to_owned(), 3..6));
    assert_eq!(snippet("1 3\nLL\n"), ("LL".to_owned(), 2..2));
}

#[test]
fn an_error_of_the_system_or_the_engine_is_the_source() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::ConnectionReset.into())
        }
    }
    let (_, error) = read("thaw", Broken);
    let source: &io::Error = error.source().unwrap().downcast_ref().unwrap();
    assert_eq!(source.kind(), io::ErrorKind::ConnectionReset);

    let (_, error) = read("thaw", &b"70000 70000\n"[..]);
    assert_eq!(error.source().unwrap().downcast_ref(), Some(&gridtide_engine::Error::TooLarge));
    assert!(read("thaw", &b"1 3\nL?L\n"[..]).1.source().is_none());
}
