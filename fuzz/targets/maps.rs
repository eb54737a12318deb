//! Any bytes are refused, or read as a map whose inverse is the rest of its cells.
#![no_main]

use gridtide_maps::{Image, Kind, Options, SIGNATURE_BYTES};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some(kind) = Kind::of(&bytes[..bytes.len().min(SIGNATURE_BYTES)]) else { return };
    let read =
        |invert| kind.read(bytes, Options { invert, most_cells: 1 << 20, ..Options::default() });
    if let Ok(Image { dark, .. }) = read(false) {
        assert_eq!(dark.count() + read(true).unwrap().dark.count(), dark.size().area());
    }
});
