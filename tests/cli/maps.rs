//! Maps and images on the command line. The answers were worked out on paper.

use std::fs;

use tempfile::TempDir;

use crate::{Run, gridtide};

const MAP: &str = "type octile\nheight 3\nwidth 5\nmap\n..@..\n.@@..\n.....\n";
const IMAGE: &str = "P2 5 3 255\n255 255 0 255 255\n255 200 0 255 255\n255 255 255 255 255\n";

fn run(arguments: &str, input: &str) -> Run {
    gridtide(&arguments.split(' ').collect::<Vec<_>>(), input)
}

#[test]
fn markers_come_from_flags() {
    run("solve escape --start 1,2 --goal 1,4", MAP).prints("8\n");
    run("solve escape --start 1,2 --goal 1,4 --goal 3,1", MAP).prints("3\n");
    run("solve escape --start 1,2 --goal 1,2", MAP).prints("0\n");
    run("solve escape --start 1,2 --goal 1,4 --source 3,5", MAP).prints("KAKTUS\n");
    run("solve escape --start 1,2 --goal 1,4", IMAGE).prints("6\n");
    run("solve escape --start 1,2 --goal 1,4 --threshold 201", IMAGE).prints("8\n");
    run("solve escape --start 1,3 --goal 2,2 --invert", MAP).prints("2\n");
    run("solve fire --start 2,4", MAP).prints("2\n");
    run("solve thaw --swan 1,1 --swan 1,5", MAP).prints("0\n");
    run("solve thaw --swan 1,3 --swan 3,5 --invert", MAP).prints("1\n");
    run("solve thaw --ice-gone --invert", MAP).prints("3\n");
}

#[test]
fn two_files_make_a_flip_or_a_lake_with_rock() {
    let folder = TempDir::new().unwrap();
    let file = |name, text| {
        fs::write(folder.path().join(name), text).unwrap();
        folder.path().join(name).display().to_string()
    };
    let (blank, block, dam) = (
        file("a", "P1 3 3 000 000 000"),
        file("b", "P1 3 3 111 111 111"),
        file("c", "P1 3 3 010 010 010"),
    );
    gridtide(&["solve", "flip", &blank, &block], "").prints("1\n");
    gridtide(&["solve", "lights-out", &block], "").prints("5\n");
    gridtide(&["solve", "thaw", &block, "--rock-map", &dam, "--swan=1,1", "--swan=1,3"], "")
        .prints("-1\n");
    gridtide(&["solve", "thaw", &block, "--rock-map", &dam, "--swan=1,2"], "")
        .refuses("--swan 1,2 is on a wall");
    gridtide(&["solve", "flip", &blank], "").refuses("takes two images");
    gridtide(&["solve", "flip", &blank, "-"], IMAGE).refuses("one is 3×3 and the other is 3×5");

    let proof = file("proof.json", "");
    gridtide(&["explain", "flip", &blank, &block, "--out", &proof], "");
    gridtide(&["verify", "flip", &blank, &block, &proof], "")
        .prints("valid: it can be done in 1, and not in fewer.\n");
    let image = file("map.png", "P1 1 2 0 0");
    gridtide(&["explain", "thaw", &image, "--ice-gone", "--out", &image], "")
        .refuses("it is also an input");
}

#[test]
fn bad_markers_and_bad_maps_are_refused() {
    run("solve escape --start 1,1 --goal 5,3", MAP).refuses("--goal 5,3 is outside the 3×5 map");
    run("solve escape --start 2,2 --goal 1,1", MAP).refuses("--start 2,2 is on a wall");
    run("solve escape --start 1,1 --goal 3,1 --source 1,3", MAP)
        .refuses("the nearest open cell is 1,2");
    run("solve escape --start 1,1 --goal 3,1 --source 1,1", MAP).refuses("also the start");
    run("solve escape --start 0,1", MAP).refuses("counted from 1");
    run("solve escape --goal 1,1", MAP).refuses("--start");
    run("solve escape --start 1,1", MAP).refuses("--goal");
    run("solve thaw", MAP).refuses("--swan");
    run("solve thaw --swan 1,1 --start 1,1", MAP).refuses("--start does not apply to thaw");
    run("solve thaw --ice-gone", &IMAGE[..30]).refuses("damaged");
    run("explain thaw --ice-gone", "P4 5000 5000 ").refuses("too large");
}
