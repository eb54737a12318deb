//! Parsing the values of flags.

use std::time::Duration;

use gridtide::Size;

/// `RxC`, or one number for a square.
pub fn size(text: &str) -> Result<Size, String> {
    let (rows, columns) = text.split_once(['x', 'X', '×', ',']).unwrap_or((text, text));
    let side =
        |side: &str| side.trim().parse().map_err(|_| "give the rows and the columns, as in 20x30");
    Size::new(side(rows)?, side(columns)?).map_err(|error| error.to_string())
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
