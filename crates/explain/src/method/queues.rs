//! A thaw by two queues. On day d the ice melts at step 2d, and the swan searches at step 2d + 1.

use gridtide_engine::{Cell, Thaw, ThawProof, Times};
use gridtide_messages::messages;
use gridtide_render::{Mark, Paint, Scene};

use super::{MethodError, assemble, briefly, last_step, meeting_day};
use crate::story::{SceneBuilder, Summary, arrivals, timed};

messages! {
    enum QueuesLabel { Ice, Water, Searched, SearchedToday, MeltQueue, Frozen, Melted, Swan }

    enum QueuesStory {
        Meet { day: u64 },
        Halves,
        OnceEach,
        Opening { water: u32 },
        Melts { day: usize, melted: u32, waiting: u32 },
        Swims { day: usize, searched: u32, stopped: u32 },
        Ending { day: u64, searched: u32 },
    }
}

pub(super) fn scene(
    builder: &SceneBuilder,
    lake: &Thaw,
    proof: &ThawProof,
) -> Result<Scene, MethodError> {
    use QueuesLabel::*;
    let day = meeting_day(lake, proof)?;
    let last = last_step(2 * day + 1)?;
    let swans: Vec<_> = lake.swans().collect();
    let search = Search::run(swans[0], proof.melt_days(), day);

    let melts = || timed(proof.melt_days()).map(|(cell, day)| (cell, 2 * day));
    let at = |cells: &[(Cell, u64)], offset: u64| {
        Vec::from_iter(cells.iter().map(|&(cell, day)| (cell, 2 * day + offset)))
    };
    let layer = |name, look, cells| builder.layer(name, look, cells);
    let water = builder.layer(Water, (Paint::Shallows, Mark::Fill, "."), melts());
    let searched = layer(Searched, (Paint::Rock, Mark::Fill, "~"), at(&search.searched, 1));
    let today = layer(SearchedToday, (Paint::Water, Mark::Fill, "+"), at(&search.searched, 1));
    let melt_queue = builder.layer(MeltQueue, (Paint::Route, Mark::Dot, "m"), melts());
    let frozen = layer(Frozen, (Paint::Barrier, Mark::Solid, "#"), at(&search.stopped, 1));
    let melted = layer(Melted, (Paint::Barrier, Mark::Outline, "q"), at(&search.stopped, 2));

    let [new_water, new_reach, stops] = [&water, &today, &frozen].map(|it| arrivals(it, last));
    let caption = |step: usize| match (step / 2, step % 2) {
        (0, 0) => QueuesStory::Opening { water: new_water[0] },
        (day, 0) => QueuesStory::Melts { day, melted: new_water[step], waiting: stops[step - 1] },
        (day, _) => QueuesStory::Swims { day, searched: new_reach[step], stopped: stops[step] },
    };
    let summary = Summary {
        headline: QueuesStory::Meet { day },
        reasons: vec![QueuesStory::Halves, QueuesStory::OnceEach],
        ending: QueuesStory::Ending { day, searched: new_reach[last as usize] },
    };
    let mut layers = vec![water, searched];
    layers.extend([today, melt_queue, frozen, melted].map(briefly));
    layers.push(builder.markers(Swan, "L", &swans));
    Ok(assemble(builder, summary, last, caption, builder.ground(Ice, Paint::Ice, "X"), layers))
}

/// One swan's search. The proof has only where either swan can be.
#[derive(Default)]
struct Search {
    /// Each cell that is taken from the swan's queue, with the day.
    searched: Vec<(Cell, u64)>,
    /// Each cell of ice that stops the swan before the last day, with the day.
    stopped: Vec<(Cell, u64)>,
}

impl Search {
    fn run(swan: Cell, melt_days: &Times, last_day: u64) -> Self {
        let size = melt_days.size();
        let mut seen = vec![vec![false; size.columns()]; size.rows()];
        seen[swan.row][swan.column] = true;
        let (mut search, mut today) = (Self::default(), vec![swan]);
        for day in 0..=last_day {
            let mut tomorrow = Vec::new();
            while let Some(cell) = today.pop() {
                search.searched.push((cell, day));
                for next in size.neighbours(cell) {
                    if !std::mem::replace(&mut seen[next.row][next.column], true) {
                        let is_water = melt_days.get(next).is_some_and(|melts| melts <= day);
                        if is_water { today.push(next) } else { tomorrow.push(next) }
                    }
                }
            }
            if day < last_day {
                search.stopped.extend(tomorrow.iter().map(|&cell| (cell, day)));
            }
            today = tomorrow;
        }
        search
    }
}
