//! Parsing the values of flags.

use std::fmt;
use std::ops::RangeInclusive;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridtide::{Cell, Size, Stamp};
use gridtide_format::UNLIMITED;
use gridtide_maps::{Colour, Legend, Marker};
use gridtide_messages::{Locale, Message, ToMessage, messages};
use gridtide_problems::Judge;
use gridtide_render::WIDTHS;
use gridtide_schema::Unordered;

use crate::system::locale::say;

messages! {
    enum ValueHint {
        Size,
        Marker { colours: Vec<&'static str> },
        Width { least: u32, most: u32 },
        HowMany,
        Time,
        Memory,
        Judge { names: Vec<&'static str> },
    }
}

/// Why a value is refused, as the error type that clap needs.
#[derive(Debug)]
pub struct BadValue(pub Message);

impl<T: ToMessage> From<T> for BadValue {
    fn from(reason: T) -> Self {
        Self(reason.to_message())
    }
}

impl fmt::Display for BadValue {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&say(&self.0))
    }
}

impl std::error::Error for BadValue {}

pub fn language_codes() -> Vec<&'static str> {
    Locale::all().map(Locale::code).collect()
}

pub fn stamp(text: &str) -> Result<Stamp, BadValue> {
    Ok(Stamp::parse(text)?)
}

/// A size as it was given.
#[derive(Clone, Copy)]
pub enum Extent {
    Sides(Size),
    /// One number, as a single row. It stands for a square unless a problem has only one row.
    Length(Size),
}

impl Extent {
    /// The size in a problem whose grids have just one row, or not.
    pub fn size(self, has_one_row: bool) -> Result<Size, gridtide::Error> {
        match self {
            Self::Length(row) if !has_one_row => Size::new(row.columns(), row.columns()),
            Self::Length(size) | Self::Sides(size) => Ok(size),
        }
    }
}

/// `RxC`, or one number.
pub fn extent(text: &str) -> Result<Extent, BadValue> {
    let side = |side: &str| side.trim().parse().map_err(|_| ValueHint::Size);
    Ok(match text.split_once(['x', 'X', '×', ',']) {
        Some((rows, columns)) => Extent::Sides(Size::new(side(rows)?, side(columns)?)?),
        None => Extent::Length(Size::new(1, side(text)?)?),
    })
}

/// `RxC`, or one number for a square.
pub fn size(text: &str) -> Result<Size, BadValue> {
    Ok(extent(text)?.size(false)?)
}

/// `ROW,COLUMN` from 1, or a colour.
pub fn marker(text: &str) -> Result<Marker, BadValue> {
    let from_one = |text: &str| text.trim().parse::<usize>().ok()?.checked_sub(1);
    let marker = match text.split_once(',') {
        Some((row, column)) => from_one(row)
            .zip(from_one(column))
            .map(|(row, column)| Marker::At(Cell::new(row, column))),
        None => text.parse().ok().map(Marker::Drawn),
    };
    Ok(marker.ok_or_else(|| ValueHint::Marker { colours: Colour::names() })?)
}

pub fn legend(text: &str) -> Result<Legend, BadValue> {
    Ok(text.parse()?)
}

/// The width of a picture, in pixels.
pub fn width(text: &str) -> Result<u32, BadValue> {
    let width = text.trim().trim_end_matches("px").parse().ok().filter(|it| WIDTHS.contains(it));
    Ok(width.ok_or(ValueHint::Width { least: *WIDTHS.start(), most: *WIDTHS.end() })?)
}

/// A number, or `any` for as many as the question can do with.
pub fn how_many(text: &str) -> Result<RangeInclusive<usize>, BadValue> {
    match text.parse() {
        Ok(count @ 1..) => Ok(count..=count),
        _ if text.eq_ignore_ascii_case("any") => Ok(0..=UNLIMITED),
        _ => Err(ValueHint::HowMany.into()),
    }
}

pub fn judge(name: &str) -> Result<&'static Judge, BadValue> {
    let named = Judge::ALL.into_iter().find(|judge| judge.name.eq_ignore_ascii_case(name));
    Ok(named.ok_or_else(|| ValueHint::Judge { names: Judge::ALL.map(|it| it.name).into() })?)
}

pub fn unordered() -> impl TypedValueParser<Value = Unordered> {
    let named = |name: String| Unordered::ALL.into_iter().find(|it| it.name() == name);
    PossibleValuesParser::new(Unordered::ALL.map(Unordered::name))
        .map(move |it| named(it).unwrap_or_default())
}

/// Seconds, unless it ends in `ms`.
pub fn time(text: &str) -> Result<Duration, BadValue> {
    match measure(text, &[(&["", "s"], 1.0), (&["ms"], 0.001)]) {
        Some(seconds @ 0.001..=86_400.0) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(ValueHint::Time.into()),
    }
}

/// Bytes, from MiB unless it ends in `G`.
pub fn memory(text: &str) -> Result<u64, BadValue> {
    match measure(text, &[(&["", "m", "mb", "mib"], 1.0), (&["g", "gb", "gib"], 1024.0)]) {
        Some(mib @ 1.0..=1e6) => Ok((mib as u64) << 20),
        _ => Err(ValueHint::Memory.into()),
    }
}

/// A number times its unit. `units` has the spellings of each, and its worth.
fn measure(text: &str, units: &[(&[&str], f64)]) -> Option<f64> {
    let number = text.trim_end_matches(char::is_alphabetic);
    let unit = text[number.len()..].to_ascii_lowercase();
    let (_, worth) = units.iter().find(|(spellings, _)| spellings.contains(&&*unit))?;
    Some(number.trim().parse::<f64>().ok()? * worth)
}
