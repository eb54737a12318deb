//! Each cell's time as data and as a heat map, and the width of pictures.

use std::fs;

use crate::Folder;

const FOREST: &str = "2 4\nS.X*\nD...\n";

fn written(arguments: &str, input: &str, name: &str) -> Vec<u8> {
    let folder = Folder::new();
    folder.gridtide(&format!("explain {arguments} {name}"), input).exits(0);
    fs::read(folder.path(name)).unwrap()
}

#[test]
fn a_sheet_has_the_times_of_what_spreads_or_of_the_reach() {
    let sheet = |flags, input| String::from_utf8(written(flags, input, "t.CSV")).unwrap();
    assert_eq!(sheet("escape --out", FOREST), "5,4,-1,0\n-1,3,2,1\n");
    assert_eq!(sheet("escape --times reach --out", FOREST), "0,1,-1,-1\n1,2,-1,-1\n");
    assert_eq!(sheet("escape --out", "S.D"), "0,1,2\n");
    assert_eq!(sheet("escape --times spread --json --out", "S.D"), "-1,-1,-1\n");
    assert_eq!(sheet("thaw --out", "LXX.XL"), "0,1,1,0,1,0\n");
    assert_eq!(sheet("thaw --times reach --out", "LXX.XL"), "0,1,1,1,1,0\n");
}

#[test]
fn an_npy_file_has_a_header_of_version_1_and_32_bit_times() {
    let bytes = written("escape --out", FOREST, "t.npy");
    let (start, rest) = bytes.split_at(10);
    let (header, data) = rest.split_at(u16::from_le_bytes([start[8], start[9]]).into());
    assert_eq!((&start[..8], header.last()), (&b"\x93NUMPY\x01\x00"[..], Some(&b'\n')));
    assert_eq!(header.trim_ascii(), b"{'descr': '<i4', 'fortran_order': False, 'shape': (2, 4)}");
    assert_eq!(data, [5, 4, -1, 0, -1, 3, 2, 1].map(i32::to_le_bytes).as_flattened());
}

#[test]
fn a_heat_map_says_what_its_times_are_in_the_problems_words() {
    let map = |flags| String::from_utf8(written(flags, "J.F", "h.svg")).unwrap();
    assert!(map("fire --heat-map").contains(">The minute when the fire reaches each cell</text>"));
    assert!(
        map("fire --lang ko --times reach --heat-map").contains(">사람이 각 칸까지 가는 걸음 수<")
    );
}

#[test]
fn width_holds_for_pictures_and_heat_maps() {
    for flag in ["--out", "--heat-map"] {
        let png = written(&format!("escape --width 1234 {flag}"), FOREST, "a.png");
        assert_eq!(png[16..20], 1234_u32.to_be_bytes());
    }
}

#[test]
fn what_cannot_be_written_is_refused_before_anything_is() {
    let folder = Folder::new();
    let run = |arguments, input| folder.gridtide(arguments, input);
    run("explain flip --out a.png --out t.npy", "1 1\n0\n0").refuses("have no times");
    run("explain escape --out a.png --heat-map h.gif", FOREST).refuses(".png or .svg");
    run("explain escape --out a.png --width 100000", FOREST).refuses("from 320 to 8192");
    run("explain escape --width 900", FOREST).exits(0).warns("--width changes nothing");
    assert!(folder.names().is_empty());
}
