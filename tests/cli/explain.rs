use std::fs;
use std::io::Cursor;

use crate::{Folder, gridtide};

/// The bytes that `--out` writes for a name with this extension.
fn written(case: &str, extension: &str, flags: &str) -> Vec<u8> {
    let (folder, name) = (Folder::new(), format!("out.{extension}"));
    folder.gridtide(&format!("explain thaw --out {name} {flags}"), case).exits(0);
    assert_eq!(folder.names(), [&*name]);
    fs::read(folder.path(&name)).unwrap()
}

fn corners(side: usize) -> String {
    gridtide(&format!("gen thaw --shape=corners --size={side}"), "").out
}

#[test]
fn a_small_case_shows_its_steps_side_by_side() {
    gridtide("explain thaw", "1 5\nLXXXL\n")
        .starts("2\n\nThe swans meet on day 2.\n")
        .says("Day 0        Day 1        Day 2\nL X X X L    L ~ # ~ L    L o o o L\n");
    gridtide("explain escape", "2 3\nS.D\nX*X\n").starts("KAKTUS\n").says("S . D       S # D\n");
    gridtide("explain flip", "3 4\n0000\n0000\n0000\n1001\n1001\n1001\n")
        .says("P P . x    . P x x    . . . .\nx . . x    . x x x    . . . .\n");
}

#[test]
fn a_large_grid_is_scaled_to_the_window_without_losing_its_marks() {
    let run = gridtide("explain thaw", corners(700));
    assert!(run.out.lines().count() < 70 && run.out.lines().all(|line| line.chars().count() <= 80));
    let grid: String = run.out.lines().filter(|line| !line.contains(' ')).collect();
    assert!(grid.matches('L').count() == 2 && grid.contains('o') && grid.contains(':'), "{grid}");
}

#[test]
fn step_picks_a_moment() {
    gridtide("explain thaw --step=1", "LXXXXXL").says("\nL ~ X X X ~ L\n");
    gridtide("explain thaw --step=4", "LXXXXXL").refuses("from 0 to 3");
    let svg = String::from_utf8(written("LXXXXXL", "svg", "--step=1")).unwrap();
    assert!(svg.contains(">Day 1 of 3<") && svg.contains("The thaw takes 2 cells of ice"));
}

#[test]
fn a_png_shows_as_much_ice_as_there_is() {
    let ice_pixels = |step| {
        let bytes = written("LXXXXXXXL", "PNG", step);
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut reader = decoder.read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut pixels).unwrap();
        pixels.chunks(3).filter(|pixel| *pixel == [0xE9, 0xEE, 0xF2]).count()
    };
    // Each day melts two cells, which are 94 pixels square between the grid lines.
    assert_eq!(ice_pixels("--step=0") - ice_pixels("--step=2"), 4 * 94 * 94);
}

#[test]
fn a_gif_has_a_frame_for_each_step_up_to_a_bound() {
    let frames = |case: &str| {
        let decoder = gif::Decoder::new(Cursor::new(written(case, "gif", ""))).unwrap();
        decoder.into_iter().map(Result::unwrap).fold(0, |frames, _| frames + 1)
    };
    assert_eq!((frames("LXXXXXL"), frames(&corners(200))), (4, 60));
}

#[test]
fn an_output_never_replaces_the_input_and_needs_a_known_kind() {
    let folder = Folder::with("lake.json", "LXL");
    fs::hard_link(folder.path("lake.json"), folder.path("link.svg")).unwrap();
    folder.gridtide("explain thaw lake.json --out lake.json", "").refuses("it is also an input");
    folder.gridtide("explain thaw lake.json --out link.svg", "").refuses("it is also an input");
    #[cfg(unix)]
    folder
        .shell("\"$0\" explain thaw --out lake.json < lake.json", "")
        .refuses("it is also an input");
    folder.gridtide("explain thaw --out lake.json", "L?L").refuses("unknown character");
    assert_eq!(folder.read("lake.json"), "LXL");
    gridtide("explain thaw --out lake.jpg", "LXL").refuses("end the name in .html");
    gridtide("explain thaw --out no/such/folder.png", "LXL").refuses("its folder does not exist");
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_the_old_file() {
    let folder = Folder::with("lake.html", "old");
    let script = "trap '' XFSZ; ulimit -f 4; \"$0\" explain thaw --out lake.html";
    folder.shell(script, "LXL").refuses("cannot write");
    assert_eq!(folder.read("lake.html"), "old");
    assert_eq!(folder.names(), ["lake.html"]);
}

#[test]
fn what_cannot_be_explained_is_refused_at_once() {
    gridtide("explain thaw", "4096 4097\n").refuses("the limit here is 16777216 cells");
    gridtide("explain thaw", "1 2\nLL\n1 2\nLL\n").refuses("only one is wanted");
    gridtide("explain thaw --play", "LL").refuses("needs a terminal");
}
