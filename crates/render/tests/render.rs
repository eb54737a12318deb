//! Each way to draw a scene, tried on scenes that are small enough to work out on paper.

use std::io::Cursor;
use std::path::Path;
use std::time::Duration;

use gridtide_engine::{BitGrid, Cell, Size, arrival_times};
use gridtide_messages::{Locale, Message, Wording};
use gridtide_render::PictureFormat::{Gif, Page, Still};
use gridtide_render::terminal::{self, Window};
use gridtide_render::{
    Captions, Control, Ground, HeatMap, Layer, Mark, Over, Paint, PictureFormat, PictureOptions,
    Player, Scene, StillFormat, When, can_draw,
};

const PNG: PictureFormat = Still(StillFormat::Png);
const SVG: PictureFormat = Still(StillFormat::Svg);
const WINDOW: Window = Window { width: 80, height: 24 };
const WATER: [u8; 3] = [0x4D, 0xA3, 0xE0];
const ICE: [u8; 3] = [0xE9, 0xEE, 0xF2];
const ROUTE: [u8; 3] = [0x8F, 0x29, 0x00];
const MARKUP: &str = "</script><img src=x>\"&amp;{{script}}\u{7}";
const ESCAPED: &str = "&lt;/script&gt;&lt;img src=x&gt;&quot;&amp;amp;{{script}}\u{FFFD}";

/// Ice that water covers from the left, a column in each step.
fn lake(rows: usize, columns: usize) -> Scene {
    let (size, last_step) = (Size::new(rows, columns).unwrap(), columns as u32 - 1);
    let water = size.cells().map(|cell| (cell, cell.column as u64));
    Scene {
        title: "When?".into(),
        headline: "It melts.".into(),
        output: "2".into(),
        reasons: vec!["It is warm.".into()],
        size,
        step_name: "Day {step}".into(),
        step_heading: format!("Day {{step}} of {last_step}"),
        scale_note: "Blocks of {block}.".into(),
        last_step,
        poster: last_step,
        captions: Captions {
            templates: vec!["{0} columns.".into(), "One column.".into()],
            series: vec![(0..=last_step).collect()],
            special: [(0, "The start.".into())].into(),
        },
        ground: Ground { name: "ice".into(), paint: Paint::Ice, glyph: "X".into() },
        layers: vec![Layer::new("water".into(), (Paint::Water, Mark::Fill, "."), size, water)],
    }
}

/// A layer of just the cell in row 1 and column 1, counted from 0.
fn dot(scene: &Scene, step: u64) -> Layer {
    let look = (Paint::Route, Mark::Dot, "o");
    Layer::new("dot".into(), look, scene.size, [(Cell::new(1, 1), step)])
}

fn without_colours(text: &str) -> String {
    anstream::adapter::strip_str(text).to_string()
}

fn shown(scene: &Scene, step: u32, window: Window) -> String {
    without_colours(&terminal::picture(scene, step, window).join("\n"))
}

fn written(format: PictureFormat, scene: &Scene, options: PictureOptions) -> Vec<u8> {
    let mut bytes = Vec::new();
    format.write(scene, options, "lake.txt", Wording::english(), &mut bytes).unwrap();
    bytes
}

fn written_text(format: PictureFormat, scene: &Scene) -> String {
    String::from_utf8(written(format, scene, PictureOptions::default())).unwrap()
}

fn at_step(step: u32) -> PictureOptions {
    PictureOptions { step: Some(step), width: None }
}

#[derive(PartialEq)]
struct Image {
    width: usize,
    pixels: Vec<[u8; 3]>,
}

impl Image {
    fn png(scene: &Scene, step: u32) -> Self {
        Self::of_png(written(PNG, scene, at_step(step)))
    }

    fn of_png(bytes: Vec<u8>) -> Self {
        let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
        let mut pixels = vec![[0; 3]; reader.output_buffer_size().unwrap() / 3];
        let width = reader.next_frame(pixels.as_flattened_mut()).unwrap().width as usize;
        Self { width, pixels }
    }

    fn gif_frames(scene: &Scene, step: Option<u32>) -> Vec<Self> {
        Self::of_gif(written(Gif, scene, PictureOptions { step, width: None }))
    }

    fn of_gif(bytes: Vec<u8>) -> Vec<Self> {
        let image = |frame: gif::Frame| {
            let palette = frame.palette.as_ref().unwrap().as_chunks().0;
            let pixels = frame.buffer.iter().map(|&index| palette[usize::from(index)]).collect();
            Self { width: frame.width.into(), pixels }
        };
        let frames = gif::Decoder::new(Cursor::new(bytes)).unwrap().into_iter();
        frames.map(|frame| image(frame.unwrap())).collect()
    }

    fn colour(&self, x: usize, y: usize) -> [u8; 3] {
        self.pixels[y * self.width + x]
    }

    /// The colours in the middles of the cells of a 1×3 grid, which are a tenth of the width each.
    fn cells(&self) -> [[u8; 3]; 3] {
        [4, 5, 6].map(|tenths| self.colour(self.width * tenths / 10, self.width * 70 / 480))
    }
}

#[test]
fn a_caption_is_special_singular_or_plural() {
    let captions = lake(1, 3).captions;
    let sentences = [0, 1, 2].map(|step| captions.at(step));
    assert_eq!(sentences, ["The start.", "One column.", "2 columns."]);
}

#[test]
fn a_small_scene_has_its_steps_side_by_side() {
    let text = without_colours(&terminal::overview(&lake(1, 3), WINDOW).join("\n"));
    assert_eq!(text, "Day 0    Day 1    Day 2\n. X X    . . X    . . .\n\n. water    X ice");
}

#[test]
fn terminal_layout_goes_by_display_width() {
    let mut scene = Scene { step_name: "{step}일째".into(), ..lake(1, 2) };
    (scene.layers[0].name, scene.ground.name) = ("물".into(), "얼음".into());
    let text = without_colours(&terminal::overview(&scene, WINDOW).join("\n"));
    assert_eq!(text, "0일째    1일째\n. X      . .\n\n. 물    X 얼음");

    let narrow = Window { width: 13, height: 24 };
    assert_eq!(shown(&scene, 0, narrow), ". X\n\n. 물\nX 얼음");
    assert_eq!(narrow.paragraph("얼음이 모두 녹습니다"), "얼음이 모두\n녹습니다");
}

#[test]
fn glyphs_of_different_widths_line_up() {
    let mut scene = lake(2, 2);
    scene.ground.glyph = "-1".into();
    assert_eq!(shown(&scene, 0, WINDOW), " . -1\n . -1\n\n. water    -1 ice");
}

#[test]
fn a_layer_shows_at_the_steps_that_it_should() {
    for (when, expected) in [
        (When::Since, [false, true, true]),
        (When::Until, [true, true, false]),
        (When::At, [false, true, false]),
        (When::Toggled, [false, false, true]),
    ] {
        let mut scene = lake(2, 3);
        scene.layers.push(Layer { when, ..dot(&scene, 1) });
        assert_eq!([0, 1, 2].map(|step| shown(&scene, step, WINDOW).contains('o')), expected);
    }
}

#[test]
fn a_layer_can_depend_on_what_it_lies_on() {
    for (over, expected) in [(Over::Ground, [true, false]), (Over::Fill, [false, true])] {
        let mut scene = lake(2, 3);
        scene.layers.push(Layer { over, ..dot(&scene, 0) });
        assert_eq!([0, 1].map(|step| shown(&scene, step, WINDOW).contains('o')), expected);
    }
}

#[test]
fn rows_and_columns_are_numbered_where_cells_have_room() {
    let numbers = |rows, columns| {
        let svg = written_text(SVG, &lake(rows, columns));
        let texts = svg.lines().filter_map(|line| line.strip_suffix("</text>")?.rsplit('>').next());
        Vec::from_iter(texts.filter(|text| text.parse::<u32>().is_ok())).join(" ")
    };
    assert_eq!(numbers(2, 3), "1 2 3 1 2");
    assert_eq!(numbers(6, 60), "1 5 10 15 20 25 30 35 40 45 50 55 60 1 5");
    assert_eq!(numbers(2, 100), "");

    // The one row's number is in the margin, beside a grid that fills the picture.
    let image = Image::png(&lake(1, 30), 0);
    assert!((0..32).any(|x| (112..178).any(|y| image.colour(x, y) == [0x5B, 0x64, 0x70])));
}

#[test]
fn a_player_without_a_scene_has_only_its_labels() {
    let markup = gridtide_render::page::markup(&Wording::new(Locale::find("ko").unwrap()));
    assert!(markup.contains(">재생</button>") && markup.contains(r#"<div id="reasons"></div>"#));
    for absent in ["{{", "<script", "<noscript", "<h1", r#"id="theme""#, "style="] {
        assert!(!markup.contains(absent), "{absent}");
    }
}

#[test]
fn a_stamp_is_cut_off_at_the_edges() {
    let mut scene = lake(2, 2);
    let stamp = vec![(-1, 0), (0, -2), (0, 0), (0, 1), (1, 0)];
    scene.layers = vec![Layer { stamp, ..dot(&scene, 0) }];
    assert_eq!(shown(&scene, 0, WINDOW), "X o\nX o\n\no dot    X ice");
}

#[test]
fn scaling_down_keeps_the_commonest_terrain_and_every_mark() {
    let mut scene = lake(40, 100);
    scene.layers.push(dot(&scene, 0));
    let window = Window { width: 10, height: 8 };
    let legend = "\n\n. water\no dot\nX ice\nBlocks of 20×10.";
    assert_eq!(shown(&scene, 33, window), format!("o..XXXXXXX\n...XXXXXXX{legend}"));
    assert_eq!(shown(&scene, 35, window), format!("o...XXXXXX\n....XXXXXX{legend}"));
}

#[test]
fn a_picture_of_a_large_grid_is_bounded_and_keeps_its_marks() {
    let mut scene = lake(4, 3000);
    scene.layers.push(dot(&scene, 0));
    let image = Image::png(&scene, 1499);
    // Two cells to a pixel, between margins of 32.
    assert_eq!(image.width, 1564);
    assert_eq!([32, 34, 781, 782].map(|x| image.colour(x, 92)), [ROUTE, WATER, WATER, ICE]);
    assert!(written_text(SVG, &scene).lines().count() < 30);
}

#[test]
fn a_picture_has_the_width_that_is_asked_for_and_its_grid_fills_that() {
    for (columns, width) in [(3, 320), (3, 1001), (3000, 700), (3000, 3200)] {
        let (scene, options) =
            (lake(1, columns), PictureOptions { step: Some(0), width: Some(width) });
        let gif = Image::of_gif(written(Gif, &scene, options)).remove(0);
        for image in [Image::of_png(written(PNG, &scene, options)), gif] {
            let frozen = |row: &[[u8; 3]]| row.iter().filter(|&&pixel| pixel == ICE).count();
            let most_frozen = image.pixels.chunks(image.width).map(frozen).max().unwrap();
            assert!(image.width == width as usize && most_frozen > image.width / 2, "{width}");
        }
        let svg = String::from_utf8(written(SVG, &scene, options)).unwrap();
        assert!(svg.contains(&format!(r#"svg" width="{width}" "#)));
    }
}

#[test]
fn a_heat_map_darkens_with_time_and_has_a_scale_in_the_same_colours() {
    let mut scene = lake(1, 26);
    let (size, wall) = (scene.size, Cell::new(0, 24));
    scene.layers =
        vec![Layer::new("rock".into(), (Paint::Rock, Mark::Fill, "#"), size, [(wall, 0)])];
    let [blocked, source] = [wall, Cell::new(0, 0)].map(|at| BitGrid::from_fn(size, |it| it == at));
    let times = arrival_times(&blocked.unwrap(), &source.unwrap()).unwrap();
    let map = HeatMap { scene: &scene, times: &times, title: "Days".into(), never: "dry".into() };
    let write = |format| {
        let mut bytes = Vec::new();
        map.write(format, None, &mut bytes).map(|()| bytes).unwrap()
    };

    // Cells are 76 pixels wide from 32 on, and the bar under them has a 24th for each time.
    let image = Image::of_png(write(StillFormat::Png));
    let cells = Vec::from_iter((0..26).map(|column| image.colour(34 + 76 * column, 94)));
    let lightness = |[r, g, b]: [u8; 3]| 3 * u32::from(r) + 6 * u32::from(g) + u32::from(b);
    assert!(cells[..=24].is_sorted_by(|&early, &late| lightness(early) > lightness(late)));
    assert_eq!(cells[24..], [[0x1C, 0x21, 0x28], [0xF3, 0xF0, 0xE8]]);
    let bar = (0..24).map(|time| image.colour(32 + 26 * 76 * (2 * time + 1) / 48, 200));
    assert_eq!(Vec::from_iter(bar), cells[..24]);

    let svg = String::from_utf8(write(StillFormat::Svg)).unwrap();
    let texts = svg.lines().filter_map(|line| line.strip_suffix("</text>")?.rsplit('>').next());
    let numbers = (0..24).map(|time| format!("{time} ")).collect::<String>();
    assert_eq!(Vec::from_iter(texts).join(" "), format!("Days {numbers}0 5 10 15 20 23 rock dry"));
}

#[test]
fn png_and_gif_show_the_chosen_steps() {
    let scene = lake(1, 3);
    let steps = [[WATER, ICE, ICE], [WATER, WATER, ICE], [WATER; 3]];
    let frames = |step| Vec::from_iter(Image::gif_frames(&scene, step).iter().map(Image::cells));
    assert_eq!(Image::png(&scene, 1).cells(), steps[1]);
    assert_eq!(frames(Some(1)), [steps[1]]);
    assert_eq!(frames(None), steps);
}

#[test]
fn a_long_replay_is_sampled_from_its_first_step_to_its_last() {
    let mut scene = Scene { last_step: 1000, captions: lake(1, 1001).captions, ..lake(1, 3) };
    scene.layers[0].steps = vec![0, 1, 1000];
    let panels = without_colours(&terminal::overview(&scene, WINDOW).join("\n"));
    assert_eq!(panels.matches("Day").count(), 12);
    assert!(panels.starts_with("Day 0 ") && panels.contains("Day 1000\n"), "{panels}");
}

#[test]
fn hangul_is_drawn_in_png_and_gif() {
    let named = |name: &str| Scene { step_heading: name.into(), ..lake(1, 1) };
    // A character that the fonts lack comes out as a question mark.
    assert!(Image::png(&named("水"), 0) == Image::png(&named("?"), 0));
    assert!(Image::png(&named("물"), 0) != Image::png(&named("불"), 0));
    assert!(Image::gif_frames(&named("물"), None) != Image::gif_frames(&named("불"), None));
    assert!("a×물".chars().all(can_draw) && !"水\n".chars().any(can_draw));
}

#[test]
fn svg_has_the_cells_and_lays_out_text_by_display_width() {
    let mut scene = Scene { poster: 1, ..lake(1, 3) };
    scene.ground.name = "얼음".into();
    let svg = written_text(SVG, &scene);
    assert!(svg.contains(r##"d="M216 56h47v47H216z" fill="#4da3e0""##), "{svg}");
    assert!(svg.contains(r##"d="M264 56h47v47H264z" fill="#e9eef2""##));
    assert!(svg.contains(">Day 1 of 2</text>") && svg.contains(">One column.</text>"));
    // The margin, a swatch, two syllables, a gap and a swatch come before the second name.
    let second_name = svg.lines().find(|line| line.ends_with(">water</text>")).unwrap();
    assert!(second_name.starts_with(&format!(r#"<text x="{}""#, 16 + 24 + 2 * 18 + 16 + 24)));
}

#[test]
fn the_page_has_its_labels_in_the_readers_language() {
    for (tag, play) in [("en", "Play"), ("ko", "재생")] {
        let wording = Wording::new(Locale::find(tag).unwrap());
        let mut bytes = Vec::new();
        Page.write(&lake(1, 3), at_step(1), "a.txt", &wording, &mut bytes).unwrap();
        let page = String::from_utf8(bytes).unwrap();
        assert!(page.contains(&format!(r#"<html lang="{tag}">"#)));
        assert!(page.contains(&format!(">{play}</button>")) && page.contains("a.txt, 1×3"));
        assert!(page.contains("<h1>It melts.</h1>") && page.contains(r#""step":1"#));
        assert!(!page.contains("{{"));
    }
}

#[test]
fn every_label_of_the_page_is_in_every_language() {
    let templates =
        [include_str!("../src/page/page.html"), include_str!("../src/page/player.html")];
    let fields = templates.iter().flat_map(|template| template.split(['{', '}']));
    for id in
        fields.filter(|field| field.starts_with("page-")).chain(["page-pause", "page-needs-script"])
    {
        assert!(Locale::all().all(|locale| Wording::new(locale).has(&Message::named(id))), "{id}");
    }
}

#[test]
fn text_stays_text_in_the_page_and_in_svg() {
    let mut scene = lake(1, 1);
    let texts = [&mut scene.title, &mut scene.headline, &mut scene.output, &mut scene.reasons[0]];
    for text in texts.into_iter().chain([&mut scene.layers[0].name]) {
        *text = MARKUP.into();
    }
    let mut page = Vec::new();
    Page.write(&scene, PictureOptions::default(), MARKUP, Wording::english(), &mut page).unwrap();
    let (page, svg) = (String::from_utf8(page).unwrap(), written_text(SVG, &scene));
    assert_eq!((page.matches(ESCAPED).count(), svg.matches(ESCAPED).count()), (6, 2));
    assert!(!page.contains("<img") && !svg.contains("<img"));

    let (_, data) = page.split_once(r#"type="application/json">"#).unwrap();
    let (data, _) = data.split_once("</script>").unwrap();
    let data: serde_json::Value = serde_json::from_str(data).unwrap();
    assert_eq!(data["layers"][0]["look"]["name"], MARKUP);
}

#[test]
fn a_format_is_chosen_by_extension_and_a_step_must_exist() {
    let formats = ["a.HTM", "a.html", "a.svg", "a.gif.png", "a.Gif", "png", "a.jpg"]
        .map(|name| PictureFormat::of(Path::new(name)));
    assert_eq!(formats, [Some(Page), Some(Page), Some(SVG), Some(PNG), Some(Gif), None, None]);
    assert_eq!(lake(1, 3).check_step(2), Ok(()));
    assert_eq!(lake(1, 3).check_step(3).unwrap_err().to_string(), "this replay has no step 3");
}

#[test]
fn the_player_plays_pauses_and_steps() {
    let (scene, wording) = (lake(1, 3), Wording::english());
    let screen = |player: &Player| without_colours(&player.screen(WINDOW, wording));
    let mut player = Player::new(&scene, None);
    assert_eq!(player.delay(), Some(Duration::from_millis(700)));
    player.advance();
    let heading = "Day 1 of 2   space pause   ← → step   Home End   q quit";
    assert_eq!(screen(&player), format!("{heading}\n\n. . X\n\n. water    X ice\n\nOne column."));
    player.advance();
    assert_eq!(player.delay(), None);
    for (control, start) in [
        (Control::PlayOrPause, "Day 0 of 2   space pause"),
        (Control::PlayOrPause, "Day 0 of 2   space play"),
        (Control::Back, "Day 0 of 2   space play"),
        (Control::Last, "Day 2 of 2   space play"),
        (Control::Forward, "Day 2 of 2   space play"),
        (Control::Back, "Day 1 of 2   space play"),
        (Control::First, "Day 0 of 2   space play"),
    ] {
        player.apply(control);
        assert!(screen(&player).starts_with(start), "{control:?}");
    }
}
