//! One picture, written in every form, reads as the same cells; damage is named.

use gridtide_engine::{BitGrid, Cell, Size};
use gridtide_maps::{Kind, MapError, Options, SIGNATURE_BYTES};

const ROWS: [&str; 3] = ["#..#....#.", ".##......#", "#.......##"];

fn read_with(bytes: &[u8], options: Options) -> Result<BitGrid, MapError> {
    let kind = Kind::of(&bytes[..bytes.len().min(SIGNATURE_BYTES)]).expect("a map");
    Ok(kind.read(bytes, options)?.dark)
}

fn read(bytes: impl AsRef<[u8]>) -> Result<BitGrid, MapError> {
    read_with(bytes.as_ref(), Options::default())
}

fn is_damaged(bytes: &[u8]) -> bool {
    matches!(read(bytes), Err(MapError::DamagedMap { .. } | MapError::DamagedImage { .. }))
}

fn picture() -> BitGrid {
    BitGrid::from_fn(Size::new(3, 10).unwrap(), |cell| {
        ROWS[cell.row].as_bytes()[cell.column] == b'#'
    })
    .unwrap()
}

/// The picture's pixels, with `end` after each row.
fn pixels(dark: &[u8], light: &[u8], end: &[u8]) -> Vec<u8> {
    let row = |row: &&str| {
        row.bytes()
            .flat_map(|it| if it == b'#' { dark } else { light })
            .chain(end)
            .copied()
            .collect::<Vec<_>>()
    };
    ROWS.iter().flat_map(row).collect()
}

const PACKED: [u8; 6] =
    [0b1001_0000, 0b1000_0000, 0b0110_0000, 0b0100_0000, 0b1000_0000, 0b1100_0000];

fn png(colour: png::ColorType, depth: png::BitDepth, data: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, 10, 3);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    if colour == png::ColorType::Indexed {
        encoder.set_palette(&[250, 240, 230, 0, 0, 200][..]);
    }
    encoder.write_header().unwrap().write_image_data(data).unwrap();
    bytes
}

fn every_form() -> Vec<Vec<u8>> {
    use png::{BitDepth::*, ColorType::*};
    let with = |header: &str, body: Vec<u8>| [header.as_bytes(), &body].concat();
    vec![
        with("type octile\nheight 3\nwidth 10\nmap\n", pixels(b"@", b".", b"\n")),
        with("P1\n10 3\n", pixels(b"1", b"0", b"\n")),
        with("P2 # by hand\n10 3 15\n", pixels(b"7 ", b"8 ", b"\r\n")),
        with("P3\n10 3\n255\n", pixels(b"0 0 255 ", b"0 255 0 ", b"\n")),
        with("P4\n# one\n# two\n10 3\n", PACKED.to_vec()),
        with("P5\n10 3\n255\n", pixels(b"\n", &[128], b"")),
        with("P5 10#\n3 65535 ", pixels(&[100, 255], &[200, 0], b"")),
        with("P6\n10 3\n255\n", pixels(&[255, 0, 0], &[255, 255, 0], b"")),
        png(Grayscale, Eight, &pixels(&[127], &[128], b"")),
        png(Grayscale, One, &PACKED.map(|bits| !bits)),
        png(Grayscale, Sixteen, &pixels(&[10, 255], &[240, 0], b"")),
        png(Indexed, One, &PACKED),
        png(Rgb, Eight, &pixels(&[255, 0, 0], &[0, 255, 0], b"")),
        png(Rgba, Eight, &pixels(&[0, 0, 0, 255], &[0, 0, 0, 0], b"")),
        png(GrayscaleAlpha, Eight, &pixels(&[0, 200], &[0, 50], b"")),
    ]
}

#[test]
fn every_form_of_one_picture_reads_alike() {
    for bytes in every_form() {
        assert_eq!(read(&bytes).unwrap(), picture(), "{}", bytes.escape_ascii());
    }
}

#[test]
fn an_untidy_map_reads_as_a_clean_one() {
    let rows = String::from_utf8(pixels(b"t", b"G", b" \r\n")).unwrap();
    let text =
        format!("\u{feff}Type  octile\r\n\r\nwidth\t10\rheight 3\r\nmap\r\n{}", rows.trim_end());
    assert_eq!(read(&text).unwrap(), picture());
    assert_eq!(
        read(text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap(),
        picture()
    );
}

#[test]
fn an_interlaced_image_is_put_together() {
    // 3×3 greys, dark on the diagonal. The rows of the five passes that have any: each starts with
    // its filter.
    let passes =
        [&[0, 0][..], &[0, 255], &[0, 255, 0], &[0, 255], &[0, 255], &[0, 255, 0, 255]].concat();
    let (low, high) = passes
        .iter()
        .fold((1, 0), |(low, high), &byte| (low + u32::from(byte), high + low + u32::from(byte)));
    let length = passes.len() as u8;
    let stored = [
        &[0x78, 1, 1, length, 0, !length, 255],
        &passes[..],
        &((high % 65521) << 16 | low).to_be_bytes(),
    ]
    .concat();

    let (mut bytes, mut info) = (Vec::new(), png::Info::with_size(3, 3));
    info.interlaced = true;
    png::Encoder::with_info(&mut bytes, info)
        .unwrap()
        .write_header()
        .unwrap()
        .write_chunk(png::chunk::IDAT, &stored)
        .unwrap();
    assert_eq!(
        read(bytes).unwrap().ones().collect::<Vec<_>>(),
        [0, 1, 2].map(|at| Cell::new(at, at))
    );
}

#[test]
fn the_threshold_and_the_inversion_decide_what_is_dark() {
    let dark = |threshold, invert| {
        let grid = read_with(
            b"P2 4 1 255 0 100 205 255",
            Options { threshold, invert, ..Options::default() },
        );
        grid.unwrap().ones().map(|cell| cell.column).collect::<Vec<_>>()
    };
    assert_eq!(
        [dark(0, false), dark(100, false), dark(206, false), dark(128, true)],
        [vec![], vec![0], vec![0, 1, 2], vec![2, 3]]
    );
}

#[test]
fn a_file_that_is_cut_short_is_refused() {
    for bytes in every_form() {
        for length in 12..bytes.trim_ascii_end().len() - 3 {
            assert!(is_damaged(&bytes[..length]), "{}", bytes[..length].escape_ascii());
        }
    }
}

#[test]
fn other_damage_is_named() {
    let mut spoilt = png(png::ColorType::Indexed, png::BitDepth::One, &PACKED);
    let in_data = spoilt.len() - 20;
    spoilt[in_data] ^= 4;
    let faults: [(&[u8], _); 8] = [
        (&spoilt, "damaged"),
        (b"type octile\nheight 1\nwidth 2\nmap\n.x\n", "at line 5, column 2 is `x`"),
        (b"type octile\nheight 1\nwidth 2\nmap\n..\n..\n", "more rows"),
        (b"P2 1 1 9 10", "white is 9"),
        (b"P2 1 1 0 0", "its white is 0"),
        (b"P1 1 1 0 1", "more pixels"),
        (b"P5 0 4 255 ", "at least one row"),
        (b"\xFF\xD8\xFF\xE0", "JPEG"),
    ];
    for (bytes, words) in faults {
        let error = read(bytes).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn a_header_beyond_the_limit_is_refused_before_any_pixel() {
    let mut huge = Vec::new();
    drop(png::Encoder::new(&mut huge, 100_000, 100_000).write_header());
    let long = format!("P5 {0} {0} 255 ", "9".repeat(30));
    for bytes in [
        &huge[..],
        b"P4 65536 65537 ",
        long.as_bytes(),
        b"type octile\nheight 70000\nwidth 70000\nmap\n",
    ] {
        assert!(matches!(read(bytes), Err(MapError::TooLarge { .. })));
    }
    assert!(is_damaged(b"P4 65536 65536 "));
}

#[test]
fn a_problems_text_is_no_map() {
    for text in ["3 4\n", "P1 lake\n1 2\nLL\n", "type the lake here\n", ""] {
        assert_eq!(Kind::of(text.as_bytes()), None);
    }
}
