//! Markers in colour, legends and cells of several pixels. The answers were worked out on paper.

use crate::{Folder, Run, gridtide};

/// A plain PPM with a pixel for each letter. Capitals are the colours of a common paint program,
/// and `n` is navy. `1` and `2` are navy, blended with more and more white paper, and `k` with
/// black. `p` is a pale pink, and `s` a dull slate.
fn image(rows: &[&str]) -> String {
    let pixel = |letter| match letter {
        '#' => "0 0 0 ",
        'R' => "237 28 36 ",
        'G' => "34 177 76 ",
        'B' => "63 72 204 ",
        'n' => "0 0 128 ",
        '1' => "100 100 178 ",
        '2' => "235 235 245 ",
        'k' => "0 0 70 ",
        'p' => "255 192 203 ",
        's' => "43 58 85 ",
        _ => "255 255 255 ",
    };
    let pixels: String = rows.concat().chars().map(pixel).collect();
    format!("P3 {} {} 255\n{pixels}", rows[0].len(), rows.len())
}

fn solve(flags: &str, rows: &[&str]) -> Run {
    gridtide(&format!("solve {flags}"), image(rows))
}

/// The legend is one argument, whatever spaces it has.
fn with_legend(arguments: &str, legend: &str, map: impl AsRef<[u8]>) -> Run {
    crate::feed(crate::command(arguments).args(["--legend", legend]), map)
}

#[test]
fn a_marker_is_a_colour_by_name_or_by_number() {
    let plan = ["BBB...GG", "BBB....#", "BBB##..R"];
    // The start is the middle of its dot, and the goal is the nearest of its pixels.
    solve("escape --start blue --goal green --source red", &["BBB...GG", "BBB....#", "BBB##.#R"])
        .prints("6\n");
    solve("escape --start=#3F48CC --goal=#2b4 --source=#f00", &plan).prints("KAKTUS\n");
    solve("escape --start 1,6 --goal GREEN --source red --source blue", &plan).prints("1\n");
    solve("thaw --swan red", &["RR###R", "RR####"]).prints("2\n");
    solve("thaw --swan red --swan blue --invert", &["R.....B"]).prints("3\n");
    solve("escape --start 1,1 --goal=#ffc0cb", &["...p"]).prints("3\n");
}

#[test]
fn the_soft_edge_of_a_dot_is_no_wall_but_a_dull_wall_of_its_hue_is() {
    for start in ["blue", "#000080"] {
        solve(&format!("escape --start={start} --goal green --threshold 250"), &["n12.G"])
            .prints("4\n");
        for plan in ["n.s.G", "nk..G"] {
            solve(&format!("escape --start={start} --goal green"), &[plan]).prints("KAKTUS\n");
        }
    }
}

#[test]
fn a_dot_with_an_outline_is_shut_in_with_a_warning() {
    let plan = |wall| ["RRR.#...", "RRR.#...", "RRR.#...", wall];
    let flags = "escape --start 1,6 --goal 1,8 --source red";
    solve(flags, &plan("####....")).exits(0).warns("the red dot at 2,2 is shut in");
    solve(flags, &plan("###.....")).prints("2\n");
}

#[test]
fn a_strong_colour_that_nothing_uses_is_a_wall_with_a_warning() {
    let run = solve("escape --start 1,1 --goal green", &["..RR.G"]);
    assert_eq!(run.exits(0).warns("red (2 pixels, first at 1,3)").out, "KAKTUS\n");
    assert!(!run.err.contains("green"));
    solve("escape --start 1,1 --goal 1,4", &[".p2.", "ssss"]).prints("3\n");
    solve("escape --start blue --goal 1,1", &["..R"]).warns("red (1 pixel").refuses("--start blue");
}

#[test]
fn colours_that_do_not_say_where_are_refused() {
    solve("escape --start red --goal 1,2", &["R..R"])
        .refuses("2 starts, such as at 1,1 and at 1,4");
    solve("escape --start red --goal red", &["R..R"]).refuses("red is given for two kinds");
    solve("escape --start mauve", &["."]).refuses("one of red, orange");
    solve("escape --start=#12345", &["."]).refuses("or a colour");
}

#[test]
fn a_cell_of_several_pixels_keeps_a_thin_wall() {
    let plan = ["B...#...G.", "....#.....", "....#.....", "..........", "..........", ".........."];
    solve("escape --start blue --goal green", &plan).prints("14\n");
    solve("escape --start blue --goal green --cell-size 3", &plan).prints("4\n");
    solve("escape --start blue --goal green --cell-size 4", &plan).prints("4\n");
    solve("escape --start 2,4 --goal blue --goal green --cell-size 3", &plan).prints("2\n");
    solve("escape --start blue --goal 1,9 --cell-size 3", &plan).refuses("is in the cell 1,3");
    solve("escape --start blue --goal green --cell-size 5", &plan).refuses("also holds some wall");
    solve("thaw --swan 1,1 --swan 1,4 --cell-size 2", &["..#..#..", "..#..#.."]).prints("1\n");
    // The limit on cells holds after scaling, so this is read until its pixels run out.
    gridtide("explain thaw --ice-gone --cell-size 2", "P4 5000 5000 ").refuses("its last pixel");
}

#[test]
fn the_middle_of_a_cell_decides_a_flip_so_grid_lines_do_not() {
    let board = ["#########", "#..######", "#..######"];
    solve("lights-out --cell-size 3", &board).prints("1\n");
}

#[test]
fn a_legend_names_the_letters_that_differ() {
    let legend = "wall=#,start=@,goal=E";
    for map in ["@#E\n...\n", "2 3\r\n@ # E\r\n. . .\r\n", "@,#,E\n.,.,.", "@#E\n   \n###\n"] {
        with_legend("solve escape", legend, map).prints("4\n");
    }
    with_legend("solve escape", legend, "@#E\n..*\n").prints("KAKTUS\n");
    with_legend("solve escape --start 2,2 --goal 1,1", legend, "@#E\n...\n").prints("2\n");
    with_legend("solve escape", "wall=#%, start=e, goal=E, open=,.", "e%E\n.#,\n,.,").prints("6\n");
    with_legend("solve escape", "wall=1,open=0,start=2,goal=3", "2 3\n213\n000\n").prints("4\n");
    with_legend("solve escape", "wall=1,open=0,start=2,goal=3", "2,1,3\n0,0,0\n").prints("4\n");
    with_legend("solve escape", "wall=⬛\u{FE0F},open=⬜\u{FE0F}", "S⬛\u{FE0F}D\n⬜⬜⬜")
        .prints("4\n");
    with_legend("solve fire", "wall=■,open=□,start=나,fire=불", "■■■■\n불나□□\n■■■■").prints("3\n");
    with_legend("solve thaw", "ice=#,water=~,swan=S,rock=^", "S^S\n~#~\n").prints("1\n");
    with_legend("solve flip", "on=#,off=.", "3 3\n...\n...\n...\n###\n###\n###\n").prints("1\n");
}

#[test]
fn spaces_are_open_cells_if_named_or_if_nothing_else_is() {
    // The middle row has lost its spaces, and the last is shorter than the first.
    with_legend("solve escape", "wall=#,start=@,goal=E", "```\n@##E\n\n#\n```\n").prints("5\n");
    with_legend("solve escape", "wall=#,start=@,goal=E,open=. ", "@ . E\n").prints("4\n");
    with_legend("solve escape", "wall=#,start=@,goal=E", "@ . E\n").prints("2\n");
    // Open cells that no letter follows count if they are named, or if a header says so.
    with_legend("solve escape", "wall=#,open= ", "S  \n## \nD  \n").prints("6\n");
    with_legend("solve escape", "wall=#,open= ", "S#D\n # \n   \n").prints("6\n");
    with_legend("solve escape", "wall=#", "3 3\nS\n##\nD\n").prints("6\n");
    with_legend("solve escape", "wall=#", "3 3\nS#D\n #\n\n").prints("6\n");
    // Every second column only keeps the cells apart.
    with_legend("solve escape", "wall=#", "# S     #\n# # #   #\n# D     #\n").prints("6\n");
}

#[test]
fn a_bad_legend_or_a_map_that_strays_from_it_is_refused() {
    let legend = "wall=#,start=@,goal=E";
    with_legend("solve escape", legend, "@.E\n.X.\n").warns("`#` (wall)").refuses("<stdin>:2:2");
    with_legend("solve escape", legend, "@ E\n ?#\n").refuses("<stdin>:2:2");
    with_legend("solve escape", legend, "@.E\n..\n").refuses("too short");
    with_legend("solve escape", legend, "#####\n@ . E\n").warns("'open=. '").refuses("too short");
    with_legend("solve escape", legend, "@e.E").refuses("unknown character `e`");
    with_legend("solve escape", legend, "@.@E").refuses("2 starts");
    with_legend("solve escape", legend, "..E").refuses("start= in the --legend");
    with_legend("solve escape", legend, "").refuses("no grid");
    with_legend("solve escape", legend, image(&["."])).refuses("--legend is for a text map");
    with_legend("solve thaw", legend, "").refuses("has no `start`");
    with_legend("solve escape", "wall=#,goal=#", "").refuses("`#` two meanings");
    for broken in ["wall", "wall=", "wall= ", "wall=,start=@", ""] {
        with_legend("solve escape", broken, "").refuses("is not a name with its letters");
    }
}

#[test]
fn a_drawn_map_is_explained_and_verified_by_the_same_flags() {
    let folder = Folder::with("plan", image(&["BB.#GG", "BB.#..", "......", "......", "RR...."]));
    let flags = "--start blue --goal green --source red";
    folder.gridtide(&format!("explain escape plan {flags} --out proof.json"), "").exits(0);
    folder.gridtide(&format!("verify escape plan proof.json {flags}"), "").starts("valid");
}
