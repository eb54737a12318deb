//! Parsing the values of flags.

use std::ops::RangeInclusive;
use std::time::Duration;

use gridtide::{Cell, Size};
use gridtide_problems::format::UNLIMITED;

/// `RxC`, or one number for a square.
pub fn size(text: &str) -> Result<Size, String> {
    let (rows, columns) = text.split_once(['x', 'X', '×', ',']).unwrap_or((text, text));
    let side =
        |side: &str| side.trim().parse().map_err(|_| "give the rows and the columns, as in 20x30");
    Size::new(side(rows)?, side(columns)?).map_err(|error| error.to_string())
}

/// `ROW,COLUMN`, from 1.
pub fn cell(text: &str) -> Result<Cell, String> {
    let from_one = |text: &str| text.trim().parse::<usize>().ok()?.checked_sub(1);
    let cell = text
        .split_once(',')
        .and_then(|(row, column)| Some(Cell::new(from_one(row)?, from_one(column)?)));
    cell.ok_or_else(|| "give ROW,COLUMN, both counted from 1, as in 3,14".to_owned())
}

/// A number, or `any` for one or more.
pub fn how_many(text: &str) -> Result<RangeInclusive<usize>, String> {
    match text.parse() {
        Ok(count @ 1..) => Ok(count..=count),
        _ if text.eq_ignore_ascii_case("any") => Ok(1..=UNLIMITED),
        _ => Err("give a number from 1, or `any`".to_owned()),
    }
}

/// Seconds, unless it ends in `ms`.
pub fn time(text: &str) -> Result<Duration, String> {
    let seconds = quantity(text, &[("", 1.0), ("s", 1.0), ("ms", 0.001)]);
    let seconds = seconds.filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or_else(|| "give a time of up to a day, such as 2, 1.5s or 500ms".to_owned())
}

/// Bytes, from MiB unless it ends in `G`.
pub fn memory(text: &str) -> Result<u64, String> {
    let units = [
        ("", 1.0),
        ("m", 1.0),
        ("mb", 1.0),
        ("mib", 1.0),
        ("g", 1024.0),
        ("gb", 1024.0),
        ("gib", 1024.0),
    ];
    let mib = quantity(text, &units).filter(|mib| (1.0..=1e6).contains(mib));
    mib.map(|mib| (mib as u64) << 20)
        .ok_or_else(|| "give from 1 to 1000000 MiB, such as 256, 256M or 1G".to_owned())
}

fn quantity(text: &str, units: &[(&str, f64)]) -> Option<f64> {
    let number = text.trim_end_matches(char::is_alphabetic);
    let (_, scale) =
        units.iter().find(|(unit, _)| unit.eq_ignore_ascii_case(&text[number.len()..]))?;
    Some(number.trim().parse::<f64>().ok()? * scale)
}
