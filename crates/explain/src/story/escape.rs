use gridtide_engine::{Cell, Escape, EscapeProof};
use gridtide_problems::count;
use gridtide_render::{Captions, Layer, Mark, Paint, Scene, When};

use super::{all_at, arrivals, timed};

pub(crate) fn scene(forest: &Escape, proof: &EscapeProof) -> Scene {
    let (size, hedgehog) = (forest.rock().size(), proof.hedgehog_minutes());
    let stranded = || timed(hedgehog).map(|(_, minute)| minute + 1).max().unwrap_or_default();
    let last_minute = proof.outcome().answer().unwrap_or_else(stranded);
    let last_step = last_minute as u32;

    let reach =
        Layer::new("within reach", (Paint::Trodden, Mark::Fill, '+'), size, timed(hedgehog));
    let water =
        Layer::new("water", (Paint::Water, Mark::Fill, '*'), size, timed(proof.water_minutes()));
    let (headline, reasons, ending) = match proof.outcome().answer() {
        Some(minutes) => success(proof, minutes),
        None => failure(proof, last_minute),
    };
    let captions = Captions {
        template: "The water floods {0 cell}, and the hedgehog can reach {1 new cell}.",
        series: vec![arrivals(&water, last_step), arrivals(&reach, last_step)],
        special: [(0, "The hedgehog sets out for its den.".to_owned()), (last_step, ending)].into(),
    };

    let route = || proof.route().iter().copied().zip(0..);
    // A cell is seen to be lost in the minute that the hedgehog would have entered it.
    let lost = |&cell: &Cell| {
        Some((cell, size.neighbours(cell).filter_map(|other| hedgehog.get(other)).min()? + 1))
    };
    let closest = proof.narrowest_margin().and_then(|(cell, _)| Some((cell, hedgehog.get(cell)?)));
    let walker = route().take(last_minute as usize).skip(1);
    let layers = vec![
        Layer::new(
            "rock",
            (Paint::Rock, Mark::Fill, 'X'),
            size,
            all_at(0, size.cells().filter(|&cell| forest.rock().get(cell))),
        ),
        Layer { hover: Some("The hedgehog can be here at minute"), ..reach },
        Layer { hover: Some("Floods at minute"), ..water },
        Layer::new(
            "flooded first",
            (Paint::Barrier, Mark::Dot, '#'),
            size,
            proof.cut_off().iter().filter_map(lost),
        ),
        Layer::new("route", (Paint::Route, Mark::Line, 'o'), size, route()),
        Layer::new("narrowest margin", (Paint::Barrier, Mark::Outline, '!'), size, closest),
        Layer::new("start", (Paint::Ink, Mark::Badge, 'S'), size, [(forest.start(), 0)]),
        Layer::new("den", (Paint::Ink, Mark::Badge, 'D'), size, [(forest.den(), 0)]),
        Layer {
            when: When::At,
            ..Layer::new("hedgehog", (Paint::Route, Mark::Badge, 'H'), size, walker)
        },
    ];
    let ground = ("empty", Paint::Ground, '.');
    Scene {
        title: String::new(),
        headline,
        reasons,
        size,
        unit: "Minute",
        last_step,
        poster: last_step,
        captions,
        ground,
        layers,
    }
}

/// The headline, the reasons and the last caption.
fn success(proof: &EscapeProof, minutes: u64) -> (String, Vec<String>, String) {
    let margin = match proof.narrowest_margin() {
        Some((cell, margin)) => format!(
            "It keeps ahead of the water. Its narrowest margin is {}, at {cell}.",
            count(margin, "minute")
        ),
        None => "The water never reaches the route.".to_owned(),
    };
    let optimality = format!(
        "It cannot be done sooner: of all the cells that the hedgehog can reach ahead of the water by minute {}, none is the den.",
        minutes - 1
    );
    (
        format!("The hedgehog reaches its den in {}.", count(minutes, "minute")),
        vec![margin, optimality],
        "The hedgehog is home.".to_owned(),
    )
}

fn failure(proof: &EscapeProof, last_minute: u64) -> (String, Vec<String>, String) {
    let reach = count(timed(proof.hedgehog_minutes()).count(), "cell");
    let extent =
        format!("It can get to only {reach} before the water, and to none beside the den.");
    let enclosure = match proof.cut_off() {
        [] => "Only rock and the edge of the forest lie beyond.".to_owned(),
        [only] => format!(
            "The one way on is {only}, and the water is there no later than the hedgehog could be."
        ),
        cells => format!(
            "The water takes each of the {} cells that lead on no later than the hedgehog could.",
            cells.len()
        ),
    };
    let ending = "The hedgehog has nowhere new to go.".to_owned();
    (
        format!("The hedgehog cannot reach its den: it is cut off at minute {last_minute}."),
        vec![extent, enclosure],
        ending,
    )
}
