//! All that the page shows before it is asked anything. The site's build keeps this reply.

use gridtide_explain::Explanation;
use gridtide_format::{Number, Symbol};
use gridtide_kits::Kit;
use gridtide_messages::{Message, Wording};
use gridtide_problems::Problem;
use gridtide_render::{Mark, Paint, Scene, page};
use serde_json::{Value as Json, json};

use crate::board::LONGEST_SIDE;
use crate::words::Words;

pub(crate) fn reply() -> Json {
    let words = Words::about(None);
    json!({
        "labels": words.each(|wording| json!(wording.all_with("site-"))),
        "player": words.each(page::markup),
        "problems": Vec::from_iter(Problem::all().map(entry)),
    })
}

fn entry(problem: &'static Problem) -> Json {
    let (words, kit, format) = (Words::about(Some(problem)), Kit::of(problem), problem.format());
    let scenes = scenes(problem, &kit);
    let brush = |(index, symbol): (usize, &Symbol)| {
        let most = format.marker(symbol.letter).map(|marker| *marker.count.end());
        // A flip's replay shows differences, and not the symbols themselves.
        let unseen = if index == 0 { Paint::Ground } else { Paint::Water };
        json!({
            "text": symbol.text,
            "meaning": words.say(&symbol.meaning().expect("the catalogue names its symbols")),
            "paint": paint_of(symbol, &scenes).or(most.and(Some(Paint::Ink))).unwrap_or(unseen),
            "isPlaced": most.is_some_and(|most| most < LONGEST_SIDE),
        })
    };
    let title = Message::named(format!("title-{}", problem.name()));
    let sides =
        [&format.rows, &format.columns].map(|it| [*it.start(), LONGEST_SIDE.min(*it.end())]);
    let number = |it: &Number| json!({"name": it.name, "range": it.range.clone().into_inner()});
    json!({
        "name": problem.name(),
        "aliases": Vec::from_iter(problem.aliases()),
        "origin": problem.origin(),
        "family": problem.family().name(),
        "title": words.each(|it| it.has(&title).then(|| it.say(&title))),
        "question": words.say(&problem.question_message()),
        "rules": words.say(&problem.rules_message()),
        "layout": words.say(&format.layout_in_words()),
        "example": format.text(&kit.samples[0]),
        "brushes": Vec::from_iter(format.symbols().enumerate().map(brush)),
        "rows": sides[0],
        "columns": sides[1],
        "numbers": Vec::from_iter(format.numbers().map(number)),
    })
}

/// The replays of the small cases in a `kit`, among which every kind of terrain occurs.
fn scenes(problem: &Problem, kit: &Kit) -> Vec<Scene> {
    let cases = kit.samples.iter().chain(&kit.edge_cases).flat_map(|input| &input.cases);
    let scene = |case| {
        let puzzle = problem.puzzle(case).ok()?;
        let proof = puzzle.explain().ok()?;
        Some(Explanation::new(problem, &puzzle, &proof).scene(Wording::english()))
    };
    cases.filter_map(scene).collect()
}

/// The colour that the replays give to `symbol`, so that a drawing looks like its replay.
fn paint_of(symbol: &Symbol, scenes: &[Scene]) -> Option<Paint> {
    scenes.iter().find_map(|Scene { ground, layers, .. }| {
        let mut fills = layers.iter().filter(|layer| layer.mark == Mark::Fill);
        let layer = fills.find(|layer| layer.glyph.as_ref() == Some(&symbol.text));
        layer.map(|it| it.paint).or((ground.glyph == symbol.text).then_some(ground.paint))
    })
}
