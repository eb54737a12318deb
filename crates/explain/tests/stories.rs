//! The story of every problem, in every language.

use std::collections::HashSet;

use gridtide_engine::{Edge, EscapeQuestion, ThawQuestion};
use gridtide_explain::{Explanation, Method, OutputKind};
use gridtide_format::{Case, UNLIMITED};
use gridtide_hunt::Dice;
use gridtide_kits::Kit;
use gridtide_messages::{Locale, Wording};
use gridtide_problems::{Problem, Variation, WayOut};
use gridtide_render::terminal::{Window, picture};
use gridtide_render::{Mark, Paint, PictureFormat, PictureOptions, Scene, StillFormat, can_draw};

fn scene_of(problem: &Problem, wording: &Wording, case: &Case) -> Scene {
    let puzzle = problem.puzzle(case).unwrap();
    Explanation::new(problem, &puzzle, &puzzle.explain().unwrap()).scene(wording)
}

fn sketched(problem: &str, language: &str, sketch: &str) -> Scene {
    let problem = Problem::named(problem).unwrap();
    scene_of(problem, &problem.wording(Locale::find(language).unwrap()), &Case::sketch(sketch))
}

/// `problem` as it is, and with each change to its rules that it takes.
fn variants(problem: &Problem) -> Vec<Problem> {
    let variations = [
        Variation::Rock,
        Variation::Swans(1..=UNLIMITED),
        Variation::Until(ThawQuestion::IceGone),
        Variation::Exit(WayOut::Border),
        Variation::Asking(EscapeQuestion::LongestWait),
        Variation::Stamp("111".parse().unwrap()),
        Variation::Edge(Edge::Inside),
    ];
    let varied = variations.into_iter().filter_map(|variation| variation.apply(problem.clone()));
    varied.chain([problem.clone()]).collect()
}

/// Calls `check` with the scenes of the small edge cases and shapes of every problem's variants.
fn for_each_scene(locale: Locale, mut check: impl FnMut(&Problem, &Scene)) {
    for base in Problem::all() {
        let (kit, dice) = (Kit::of(base), &mut Dice::new(1, 0));
        let size = kit.format.nearest(5, 7);
        let made = kit.shapes.iter().map(|shape| kit.make(shape, size, dice));
        let given = kit.edge_cases.iter().flat_map(|input| input.cases.clone());
        let cases: Vec<_> = made.chain(given).filter(|case| case.size().area() <= 100).collect();
        assert!(cases.len() > 3, "{}", base.name());
        for problem in variants(base) {
            let wording = problem.wording(locale);
            for case in &cases {
                check(&problem, &scene_of(&problem, &wording, case));
            }
        }
    }
}

fn texts(scene: &Scene) -> Vec<String> {
    let mut texts = vec![scene.title.clone(), scene.headline.clone(), scene.ground.name.clone()];
    texts.extend([scene.name_of(0), scene.heading_of(0)]);
    texts.extend(scene.reasons.clone());
    texts.extend((0..=scene.last_step).map(|step| scene.captions.at(step)));
    for layer in &scene.layers {
        texts.push(layer.name.clone());
        texts.extend(layer.hover.as_ref().map(|hover| hover.replace("{step}", "1")));
    }
    texts
}

#[test]
fn every_text_is_finished_and_can_be_drawn() {
    for locale in Locale::all() {
        let mut all = HashSet::new();
        for_each_scene(locale, |_, scene| all.extend(texts(scene)));
        for text in all {
            assert!(!text.contains('{') && text.chars().all(can_draw), "{text}");
            assert!(locale.code() != "ko" || !text.is_ascii(), "not in Korean: {text}");
        }
    }
}

/// This reads the catalogue itself, so that it also covers sentences that few cases lead to.
#[test]
fn every_character_of_the_korean_stories_can_be_drawn() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../messages/locales/ko");
    let own = folder.join("problems").read_dir().unwrap().map(|entry| entry.unwrap().path());
    for path in own.chain(["story.ftl", "terms.ftl"].map(|name| folder.join(name))) {
        let text = std::fs::read_to_string(&path).unwrap();
        let is_missing = |&character: &char| !character.is_ascii() && !can_draw(character);
        assert_eq!(String::from_iter(text.chars().filter(is_missing)), "", "{path:?}");
    }
}

#[test]
fn every_caption_fits_in_a_picture() {
    for locale in Locale::all() {
        let mut seen = HashSet::new();
        for_each_scene(locale, |_, scene| {
            for step in (0..=scene.last_step).filter(|&step| seen.insert(scene.captions.at(step))) {
                let (caption, mut picture) = (scene.captions.at(step), Vec::new());
                let (svg, options) =
                    (StillFormat::Svg, PictureOptions { step: Some(step), width: None });
                let words = Wording::english();
                PictureFormat::Still(svg).write(scene, options, "", words, &mut picture).unwrap();
                let last_word = caption.rsplit(' ').next().unwrap();
                let picture = String::from_utf8(picture).unwrap();
                assert!(picture.contains(&format!("{last_word}</text>")), "{caption}");
            }
        });
    }
}

#[test]
fn no_story_has_the_words_of_another_problem() {
    let thaw = ["swan", " ice", "Ice", "melt", "thaw", "lake", "백조", "얼음", "녹", "호수"];
    let escape = ["hedgehog", " den", "flood", "Flood", "고슴도치", "굴", "물이 참"];
    let owners = [("thaw", &thaw[..]), ("escape", &escape)];
    for locale in Locale::all() {
        for_each_scene(locale, |problem, scene| {
            // The first text is the problem's question, which is no part of the story.
            let text = texts(scene)[1..].join(" ");
            for (_, words) in owners.iter().filter(|(owner, _)| *owner != problem.name()) {
                let stray = words.iter().find(|word| text.contains(**word));
                assert_eq!(stray, None, "{}: {text}", problem.name());
            }
        });
    }
}

#[test]
fn no_two_things_share_a_glyph() {
    for_each_scene(Locale::ENGLISH, |problem, scene| {
        let glyphs = scene.layers.iter().filter_map(|layer| layer.glyph.as_deref());
        let mut seen = HashSet::from(["?", &scene.ground.glyph]);
        for glyph in glyphs {
            assert!(seen.insert(glyph), "{}: {glyph}", problem.name());
        }
    });
}

/// The least contrast between two things of one form, such as two kinds of terrain.
const LEAST_CONTRAST_OF_ONE_FORM: f64 = 1.5;
/// The least contrast between a mark and the terrain under it, as WCAG asks of graphics.
const LEAST_CONTRAST_OF_A_MARK: f64 = 3.0;

/// WCAG's ratio of luminances, in whichever theme it is less.
fn contrast(one: Paint, other: Paint) -> f64 {
    let luminance = |css: &str| {
        let linear = |at: usize| {
            let value = f64::from(u8::from_str_radix(&css[at..at + 2], 16).unwrap()) / 255.0;
            if value <= 0.04045 { value / 12.92 } else { ((value + 0.055) / 1.055).powf(2.4) }
        };
        0.2126 * linear(1) + 0.7152 * linear(3) + 0.0722 * linear(5)
    };
    let ratio = |(a, b): (&String, String)| (luminance(a) + 0.05) / (luminance(&b) + 0.05);
    one.css().iter().zip(other.css()).map(ratio).map(|it| it.max(1.0 / it)).fold(21.0, f64::min)
}

fn assert_legible(name: &str, scene: &Scene) {
    // Both cover the whole cell.
    let form = |mark| if mark == Mark::Solid { Mark::Fill } else { mark };
    let layers = scene.layers.iter().map(|layer| (&layer.name, layer.paint, layer.mark));
    let ground = (&scene.ground.name, scene.ground.paint, Mark::Fill);
    let things = Vec::from_iter([ground].into_iter().chain(layers));
    for (index, &(upper, paint, mark)) in things.iter().enumerate() {
        for &(lower, lower_paint, lower_mark) in &things[..index] {
            let least = match (mark, lower_mark) {
                // Each has its own glyph.
                (Mark::Badge, Mark::Badge) => continue,
                _ if form(mark) == form(lower_mark) => LEAST_CONTRAST_OF_ONE_FORM,
                // Nothing stands on rock.
                (_, Mark::Fill) if lower_paint != Paint::Rock => LEAST_CONTRAST_OF_A_MARK,
                _ => continue,
            };
            let ratio = contrast(paint, lower_paint);
            assert!(ratio >= least, "{name}: {upper} against {lower} is {ratio:.2}:1");
        }
        assert!(mark != Mark::Badge || contrast(paint, Paint::Paper) >= 4.5, "{name}: {upper}");
    }
}

#[test]
fn no_two_things_differ_by_hue_alone() {
    let mut seen = HashSet::new();
    for_each_scene(Locale::ENGLISH, |problem, scene| {
        let looks = Vec::from_iter(scene.layers.iter().map(|layer| (layer.paint, layer.mark)));
        if seen.insert(format!("{:?} {looks:?}", scene.ground.paint)) {
            assert_legible(problem.name(), scene);
        }
    });
    let many_dens = sketched("escape", "en", &format!("S.*{}", "D".repeat(41)));
    assert_legible("many dens", &many_dens);

    let sketches = [
        ("thaw", "LX.XXXL"),
        ("escape", "*..S.D/XXX.XX"),
        ("fire", "*..S./XXXXX"),
        ("flip", "0000/0000/0000 1110/1110/1111"),
    ];
    for (name, sketch) in sketches {
        let problem = Problem::named(name).unwrap();
        let puzzle = problem.puzzle(&Case::sketch(sketch)).unwrap();
        let proof = puzzle.explain().unwrap();
        let explanation = Explanation::new(problem, &puzzle, &proof);
        for &method in Method::of(problem) {
            let scene =
                explanation.method_scene(method, &problem.wording(Locale::ENGLISH)).unwrap();
            assert_legible(method.name(), &scene);
            assert_eq!(scene.output, explanation.short_output(0));
        }
    }
}

#[test]
fn a_scene_says_what_to_print() {
    for (problem, sketch, output) in [
        ("thaw", "LXXXL", "2"),
        ("tomato", ".#X", "-1"),
        ("escape", "S*D", "KAKTUS"),
        ("fire", "XXX/XSX/XXX", "IMPOSSIBLE"),
        ("monsters", "XXX/XSX/XXX", "NO"),
        ("monsters", "XXX/XS./XXX", "YES\n1\nR"),
        ("flip", "0 1", "-1"),
        ("fliptile", "011/001", "0 0 1\n0 0 0"),
    ] {
        assert_eq!(sketched(problem, "en", sketch).output, output, "{problem}");
    }
    let wall = "X".repeat(602);
    let far = sketched("monsters", "en", &format!("{wall}/XS{}/{wall}", ".".repeat(600))).output;
    assert!(far.starts_with("YES\n600\nRRR") && far.ends_with("R…"), "{far}");
}

#[test]
fn a_scene_leaves_out_the_label_of_a_case() {
    let problem = Problem::named("pancakes").unwrap();
    for (row, output) in [("0110", "1"), ("0100", "IMPOSSIBLE")] {
        let case = Case { numbers: vec![2], ..Case::sketch(row) };
        assert_eq!(scene_of(problem, &problem.wording(Locale::ENGLISH), &case).output, output);
    }
}

#[test]
fn the_odd_set_stays_and_an_odd_number_of_it_are_wrong_at_every_step() {
    let scene = sketched("flip", "en", "00000/00000/00000 10000/10000/11000");
    assert_eq!((&*scene.output, scene.last_step), ("-1", 2));
    let grid = |step| {
        let lines = picture(&scene, step, Window { width: 80, height: 24 });
        anstream::adapter::strip_str(&lines[..3].join("/")).to_string().replace(' ', "")
    };
    assert_eq!(
        [0, 1, 2].map(grid),
        ["#=.==/x..../xx...", "=#x==/.xx../..x..", "==.#=/...x./.x.x."]
    );
}

#[test]
fn a_picture_has_the_problems_own_letters_and_draws_over_them_with_others() {
    for (problem, sketch, step, expected) in [
        ("escape", "XS*D", 1, "X S # D"),
        ("fire", "XXXX/XS*./XXXX", 0, "# J F ."),
        ("fire", "XXXX/XS*./XXXX", 1, "# J x F"),
        ("building-fire", "XXXXX/XS.../XXXXX", 1, "# @ & . E"),
        ("monsters", "XXXX/XS*./XXXX", 0, "# A M ."),
        ("mecho", "XSD.*", 0, "T M D G H"),
        ("tomato", "#.XXX", 0, "-1  1  0  0  0"),
        ("lights-out", "01", 0, "= !"),
        ("lights-out", "1110", 0, "O P O #"),
    ] {
        let scene = sketched(problem, "en", sketch);
        let lines = picture(&scene, step, Window { width: 80, height: 24 });
        let row = anstream::adapter::strip_str(&lines[scene.size.rows() / 2]).to_string();
        assert_eq!(row, expected, "{problem}");
    }
}

#[test]
fn a_problem_has_its_own_sentences() {
    for (problem, language, sketch, headline) in [
        ("thaw", "en", "LXXXL", "The swans meet on day 2."),
        ("thaw", "ko", "LXXXL", "백조들은 2일째에 만납니다."),
        ("civilization", "en", "LXXXL", "The civilizations are all joined in year 2."),
        ("tomato", "ko", ".XX", "2일째에 토마토가 모두 익습니다."),
        ("escape", "ko", "S.D", "고슴도치는 2분 만에 굴에 도착합니다."),
        ("monsters", "en", "XXX/XS./XXX", "The runner reaches the border in 1 step."),
        ("bulbs", "ko", "000 110", "1번 누르면 됩니다."),
    ] {
        assert_eq!(sketched(problem, language, sketch).headline, headline);
    }
}

#[test]
fn a_caption_agrees_with_its_numbers() {
    let captions = sketched("escape", "en", "D.S....*.").captions;
    let expected = "The water floods 2 cells, and the hedgehog can reach 2 new cells.";
    assert_eq!(captions.at(1), expected);
    let captions = sketched("escape", "en", "D.S....*").captions;
    let expected = "The water floods 1 cell, and the hedgehog can reach 2 new cells.";
    assert_eq!(captions.at(1), expected);
}

#[test]
fn only_water_is_blue_in_every_language() {
    for language in ["en", "ko"] {
        let is_blue = |problem, sketch| {
            let layers = sketched(problem, language, sketch).layers;
            layers.iter().any(|layer| layer.paint == Paint::Water)
        };
        assert!(is_blue("escape", "*SD") && is_blue("thaw", "LXL"));
        assert!(!is_blue("fire", "*S.") && !is_blue("tomato", ".X"));
    }
}

#[test]
fn a_files_kind_is_chosen_by_its_extension() {
    let kind = |name: &str| OutputKind::of(name.as_ref()).map_err(|error| error.to_string());
    assert_eq!(kind("a.JSON"), Ok(OutputKind::Proof));
    assert_eq!(kind("a.gif"), Ok(OutputKind::Picture(PictureFormat::Gif)));
    assert_eq!(kind("a.txt").unwrap_err(), "cannot tell what to write to a.txt");
}
