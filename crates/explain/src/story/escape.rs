//! The story of an escape: the water and the hedgehog's reach both grow each minute.

use gridtide_engine::{Cell, Escape, EscapeProof, EscapeQuestion, Exits, Outcome, Times};
use gridtide_messages::{Arg, messages};
use gridtide_render::{Layer, Mark, Paint, Scene, When};

use super::{ANY_STEP, SceneBuilder, Steps, Summary, arrivals, timed};

messages! {
    /// The names of an escape's steps and layers, and what is said of a cell.
    enum EscapeLabel {
        Step { step: &'static str },
        StepOf { step: &'static str, last: u32 },
        Empty,
        Obstacle,
        Reach,
        Hazard,
        CutOff,
        CutOffIfLate,
        Route,
        Margin,
        Start,
        Goal,
        Exit,
        Walker,
        ReachedAt { step: &'static str },
        FloodedAt { step: &'static str },
    }

    /// The sentences of an escape.
    enum EscapeStory {
        StartsToWait,
        SetsOut,
        Progress { flooded: Arg, reached: Arg },
        Reaches { goal: EscapeGoal, minutes: u64 },
        CanWait { goal: EscapeGoal, minutes: u64 },
        CanWaitForever { goal: EscapeGoal },
        CannotReach { goal: EscapeGoal, minute: u64 },
        Margin { minutes: u64, cell: Cell },
        NeverFlooded,
        NotSooner { goal: EscapeGoal, minute: u64 },
        StartsThere,
        LateAtStart,
        LateOnTheWay { reason: Box<EscapeStory> },
        Enclosed { cells: usize, ways: WaysOn },
        AtGoal,
        OnBorder,
        Outside,
        Stuck,
    }

    /// What the hedgehog has to reach.
    #[derive(Copy)]
    enum EscapeGoal { OnlyDen, AnyDen, Border, Outside }

    /// The ways out of the cells that the hedgehog can reach, all of which the water takes first.
    enum WaysOn { None, One { cell: Cell }, Several { cells: usize } }
}

pub(crate) fn scene(builder: &SceneBuilder, forest: &Escape, proof: &EscapeProof) -> Scene {
    let is_waiting = forest.question() == EscapeQuestion::LongestWait;
    let wait = proof.outcome().answer().filter(|_| is_waiting).unwrap_or(0);
    let run = Run { builder, forest, proof, wait };
    let last_minute = run.last_minute();
    let last = last_minute as u32;

    let look = (Paint::Rock, Mark::Fill, builder.own_glyph(b'X', &["X"]));
    let rock = forest.rock().ones().map(|cell| (cell, 0));
    let rock = builder.layer(EscapeLabel::Obstacle, look, rock);
    let look = (Paint::Trodden, Mark::Fill, builder.free_glyph(&["+"]));
    let reach = timed(proof.hedgehog_steps()).map(|(cell, step)| (cell, run.minute(step)));
    let reach = builder.layer(EscapeLabel::Reach, look, reach);
    let reach = builder.with_hover(reach, EscapeLabel::ReachedAt { step: ANY_STEP });
    let look = (Paint::Water, Mark::Fill, builder.own_glyph(b'*', &["*"]));
    let water = builder.layer(EscapeLabel::Hazard, look, timed(proof.water_minutes()));
    let water = builder.with_hover(water, EscapeLabel::FloodedAt { step: ANY_STEP });

    let series = [arrivals(&water, last), arrivals(&reach, last)];
    let mut captions =
        builder.captions(series, |[flooded, reached]| EscapeStory::Progress { flooded, reached });
    let opening = if wait > 0 { EscapeStory::StartsToWait } else { EscapeStory::SetsOut };
    captions.special.insert(0, builder.say(opening));

    let mut layers = vec![rock, reach, water];
    layers.extend(run.evidence(last_minute).into_iter().chain(run.badges(last_minute)));
    let ground = builder.ground(EscapeLabel::Empty, Paint::Ground, builder.own_glyph(b'.', &["."]));
    let heading = EscapeLabel::StepOf { step: ANY_STEP, last };
    let steps = Steps { last, name: EscapeLabel::Step { step: ANY_STEP }, heading };
    builder.scene(summary(forest, proof, last_minute), steps, captions, ground, layers)
}

/// The hedgehog's run, minute by minute.
struct Run<'a> {
    builder: &'a SceneBuilder<'a>,
    forest: &'a Escape,
    proof: &'a EscapeProof,
    wait: u64,
}

impl Run<'_> {
    /// The minute in which the hedgehog takes `step`.
    fn minute(&self, step: u64) -> u64 {
        if step == 0 { 0 } else { self.wait + step.div_ceil(self.forest.speed().get().into()) }
    }

    fn last_minute(&self) -> u64 {
        let steps_outside = u64::from(*self.forest.exits() == Exits::Outside);
        let next_steps = timed(self.proof.hedgehog_steps()).map(|(_, step)| step + 1);
        match self.proof.route().len() as u64 {
            0 => self.minute(next_steps.max().unwrap_or(0)),
            cells => self.minute(cells - 1 + steps_outside).max(self.wait),
        }
    }

    /// The cells of the route, each with its minute.
    fn route(&self) -> impl Iterator<Item = (Cell, u64)> {
        self.proof.route().iter().zip(0..).map(|(&cell, step)| (cell, self.minute(step)))
    }

    /// The layers of the proof: where the water is first, the route, and its narrowest margin.
    fn evidence(&self, last_minute: u64) -> [Layer; 3] {
        let Self { builder, proof, .. } = self;
        let (steps, is_late) = (proof.hedgehog_steps(), proof.steps_when_late().is_some());
        // A cell is seen to be cut off in the minute that the hedgehog would have entered it.
        let cut_off = proof.cut_off().iter().filter_map(|&cell| {
            let beside = builder.size.neighbours(cell).filter_map(|other| steps.get(other)).min();
            Some((cell, if is_late { last_minute } else { self.minute(beside? + 1) }))
        });
        let cut_off_name = if is_late { EscapeLabel::CutOffIfLate } else { EscapeLabel::CutOff };
        let margin = proof.narrowest_margin();
        let margin = margin.and_then(|(cell, _)| Some((cell, self.minute(steps.get(cell)?))));

        let dot = (Paint::Barrier, Mark::Dot, builder.free_glyph(&["#", "x"]));
        let line = (Paint::Route, Mark::Line, builder.free_glyph(&["o"]));
        let outline = (Paint::Barrier, Mark::Outline, builder.free_glyph(&["!"]));
        [
            builder.layer(cut_off_name, dot, cut_off),
            builder.layer(EscapeLabel::Route, line, self.route()),
            builder.layer(EscapeLabel::Margin, outline, margin),
        ]
    }

    /// The start, the dens, the exit, and where the hedgehog is at the end of each minute.
    fn badges(&self, last_minute: u64) -> [Layer; 4] {
        let Self { builder, forest, proof, .. } = self;
        let start = builder.own_glyph(b'S', &["S"]);
        let start = builder.markers(EscapeLabel::Start, start, &[forest.start()]);
        let dens =
            builder.markers(EscapeLabel::Goal, builder.own_glyph(b'D', &["D"]), forest.dens());
        // The end of the route gets a badge, unless it has one as the start or as a den.
        let has_badges = !forest.dens().is_empty() && dens.mark == Mark::Badge;
        let exit =
            proof.route().last().copied().filter(|&cell| cell != forest.start() && !has_badges);
        let exit = builder.markers(EscapeLabel::Exit, builder.free_glyph(&["E"]), exit.as_slice());
        let stops = self.route().step_by(forest.speed().get() as usize).skip(1);
        let stops = stops.filter(|&(_, minute)| minute < last_minute);
        let look = (Paint::Route, Mark::Badge, builder.free_glyph(&["@", "&"]));
        [
            start,
            dens,
            exit,
            Layer { when: When::At, ..builder.layer(EscapeLabel::Walker, look, stops) },
        ]
    }
}

fn summary(forest: &Escape, proof: &EscapeProof, last_minute: u64) -> Summary<EscapeStory> {
    use EscapeStory::*;
    let (goal, ending) = match forest.exits() {
        Exits::Dens(dens) if dens.len() == 1 => (EscapeGoal::OnlyDen, AtGoal),
        Exits::Dens(_) => (EscapeGoal::AnyDen, AtGoal),
        Exits::Border => (EscapeGoal::Border, OnBorder),
        _ => (EscapeGoal::Outside, Outside),
    };
    if proof.outcome() == Outcome::Impossible {
        let headline = CannotReach { goal, minute: last_minute };
        let reasons = vec![enclosure(proof, proof.hedgehog_steps())];
        return Summary { headline, reasons, ending: Stuck };
    }
    let margin = proof.narrowest_margin();
    let margin = margin.map_or(NeverFlooded, |(cell, minutes)| Margin { minutes, cell });
    let (headline, reasons) = if forest.question() != EscapeQuestion::LongestWait {
        let earlier = last_minute.checked_sub(1);
        let why_best = earlier.map_or(StartsThere, |minute| NotSooner { goal, minute });
        (Reaches { goal, minutes: last_minute }, vec![margin, why_best])
    } else if let Some((minutes, late)) = proof.outcome().answer().zip(proof.steps_when_late()) {
        let why_best = match late.get(forest.start()) {
            Some(_) => LateOnTheWay { reason: Box::new(enclosure(proof, late)) },
            None => LateAtStart,
        };
        (CanWait { goal, minutes }, vec![margin, why_best])
    } else {
        (CanWaitForever { goal }, vec![margin])
    };
    Summary { headline, reasons, ending }
}

/// Why the hedgehog gets no further than the cells that have `steps`.
fn enclosure(proof: &EscapeProof, steps: &Times) -> EscapeStory {
    let ways = match proof.cut_off() {
        [] => WaysOn::None,
        &[cell] => WaysOn::One { cell },
        cells => WaysOn::Several { cells: cells.len() },
    };
    EscapeStory::Enclosed { cells: timed(steps).count(), ways }
}
