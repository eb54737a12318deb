//! An escape by two searches that take turns. In minute m the water spreads at step 2m − 1, and
//! the hedgehog moves at step 2m.

use gridtide_engine::{Escape, EscapeProof, EscapeQuestion};
use gridtide_messages::messages;
use gridtide_render::{Mark, Paint, Scene};

use super::{MethodError, assemble, briefly, has_room_for_badges, last_step};
use crate::story::{SceneBuilder, Summary, arrivals, timed};

messages! {
    enum TurnsLabel { Empty, Obstacle, Visited, Hazard, HazardQueue, Goal, Waiting, WalkerQueue }

    enum TurnsStory {
        GetsAway { minutes: u64 },
        IsCutOff,
        Halves,
        Opening,
        Spreads { minute: usize, cells: u32 },
        Moves { minute: usize, cells: u32 },
        Arrives { minute: u64 },
        RunsOut { minute: u64 },
    }
}

pub(super) fn scene(
    builder: &SceneBuilder,
    forest: &Escape,
    proof: &EscapeProof,
) -> Result<Scene, MethodError> {
    use TurnsLabel::*;
    if forest.speed().get() != 1 || forest.question() != EscapeQuestion::Soonest {
        return Err(MethodError::NeedsPlainRace);
    }
    let answer = proof.outcome().answer();
    let runs_out = || timed(proof.hedgehog_steps()).map(|(_, minute)| minute + 1).max();
    let minute = answer.or_else(runs_out).unwrap_or(0);
    let last = last_step(2 * minute)?;

    let floods =
        || timed(proof.water_minutes()).map(|(cell, at)| (cell, (2 * at).saturating_sub(1)));
    let moves = |later| timed(proof.hedgehog_steps()).map(move |(cell, at)| (cell, 2 * at + later));
    let own = |letter, glyph| builder.own_glyph(letter, &[glyph]);
    let free = |glyph| builder.free_glyph(&[glyph]);
    let rock = forest.rock().ones().map(|cell| (cell, 0));
    let rock = builder.layer(Obstacle, (Paint::Rock, Mark::Fill, own(b'X', "X")), rock);
    let visited = builder.layer(Visited, (Paint::Trodden, Mark::Fill, free("+")), moves(0));
    let water = builder.layer(Hazard, (Paint::Water, Mark::Fill, own(b'*', "*")), floods());
    let newest = builder.layer(HazardQueue, (Paint::Barrier, Mark::Outline, free("!")), floods());
    let dens = builder.markers(Goal, own(b'D', "D"), forest.dens());
    let waiting = builder.layer(Waiting, (Paint::Route, Mark::Dot, free("o")), moves(1));
    let mark = if has_room_for_badges(builder.size) { Mark::Badge } else { Mark::Solid };
    let queue = builder.layer(WalkerQueue, (Paint::Route, mark, own(b'S', "S")), moves(0));

    let [flooded, reached] = [&water, &visited].map(|layer| arrivals(layer, last));
    let caption = |step: usize| match (step.div_ceil(2), step % 2) {
        (0, _) => TurnsStory::Opening,
        (minute, 1) => TurnsStory::Spreads { minute, cells: flooded[step] },
        (minute, _) => TurnsStory::Moves { minute, cells: reached[step] },
    };
    let (headline, ending) = match answer {
        Some(minutes) => (TurnsStory::GetsAway { minutes }, TurnsStory::Arrives { minute }),
        None => (TurnsStory::IsCutOff, TurnsStory::RunsOut { minute }),
    };
    let summary = Summary { headline, reasons: vec![TurnsStory::Halves], ending };
    let layers =
        vec![rock, visited, water, briefly(newest), dens, briefly(waiting), briefly(queue)];
    let ground = builder.ground(Empty, Paint::Ground, own(b'.', "."));
    Ok(assemble(builder, summary, last, caption, ground, layers))
}
