use gridtide_engine::{Thaw, ThawProof};
use gridtide_problems::count;
use gridtide_render::{Captions, Layer, Mark, Paint, Scene, When};

use super::{all_at, arrivals, timed};

pub(crate) fn scene(lake: &Thaw, proof: &ThawProof) -> Scene {
    let (size, days) = (lake.water().size(), proof.outcome().answer().unwrap_or_default());
    let (last_step, eve) = (days as u32, days.saturating_sub(1));
    let water = Layer::new(
        "other water",
        (Paint::Shallows, Mark::Fill, '.'),
        size,
        timed(proof.melt_days()),
    );
    let reach = Layer::new(
        "swans' water",
        (Paint::Water, Mark::Fill, '~'),
        size,
        timed(proof.reach_days()),
    );
    let (route, wall) = (count(proof.route().len() - 1, "step"), count(proof.wall().len(), "cell"));

    let mut captions = Captions {
        template: "The thaw takes {0 cell} of ice, and the swans gain {1 cell} of water.",
        series: vec![arrivals(&water, last_step), arrivals(&reach, last_step)],
        special: [(0, "Ice lies between the swans.".to_owned())].into(),
    };
    captions
        .special
        .insert(eve as u32, format!("A wall of ice, {wall} in all, still parts the swans."));
    let (headline, reasons, ending) = match days {
        0 => (
            "The swans can meet at once.".to_owned(),
            vec![format!("Water already joins them, by a route of {route}. No ice has to melt.")],
            format!("Water already joins the swans, by a route of {route}."),
        ),
        _ => (
            format!("The swans meet on day {days}."),
            vec![
                format!("On day {days}, water joins them by a route of {route}."),
                format!(
                    "They cannot meet sooner: on day {eve}, a wall of ice still stands between them, {wall} in all, and there is no way round it."
                ),
            ],
            format!("Yesterday's wall has melted, and a route of {route} joins the swans."),
        ),
    };
    captions.special.insert(last_step, ending);

    let wall_at = |day| all_at(day, proof.wall().iter().copied());
    let layers = vec![
        Layer { hover: Some("Water from day"), ..water },
        Layer { hover: Some("A swan can be here from day"), ..reach },
        Layer {
            when: When::At,
            ..Layer::new("last wall of ice", (Paint::Barrier, Mark::Solid, '#'), size, wall_at(eve))
        },
        Layer::new(
            "where the wall stood",
            (Paint::Barrier, Mark::Outline, ':'),
            size,
            wall_at(days),
        ),
        Layer::new(
            "route",
            (Paint::Route, Mark::Line, 'o'),
            size,
            all_at(days, proof.route().iter().copied()),
        ),
        Layer::new("swan", (Paint::Ink, Mark::Badge, 'L'), size, all_at(0, lake.swans())),
    ];
    let ground = ("ice", Paint::Ice, 'X');
    Scene {
        title: String::new(),
        headline,
        reasons,
        size,
        unit: "Day",
        last_step,
        poster: last_step,
        captions,
        ground,
        layers,
    }
}
