//! The story of a flip. Only the difference between the two matrices matters, so that is shown.

use gridtide_engine::{Cell, Edge, Flip, FlipProof, Outcome, Size};
use gridtide_messages::{Arg, messages};
use gridtide_render::{Layer, Mark, NEVER, Over, Paint, Scene, When};

use super::{ANY_STEP, SceneBuilder, Steps, Summary, all_at};

messages! {
    /// The names of a flip's steps and layers, and what is said of a cell.
    enum FlipLabel {
        Step { step: &'static str },
        StepOf { step: &'static str, last: u32 },
        Right,
        Wrong,
        NextPress,
        PressCorner,
        PressCentre,
        OddSetRight,
        OddSetWrong,
        PressedAfter { step: &'static str },
    }

    /// The sentences of a flip.
    enum FlipStory {
        ForcedPress { row: Arg, column: Arg },
        NextPress { row: Arg, column: Arg },
        OddSetOpening,
        NoPress,
        NoPressReason,
        Solved { presses: usize },
        SolvedReason,
        EachForced,
        BorderForces,
        Unproven,
        SolvedEnding,
        Impossible,
        Uncovered { cell: Cell },
        OddSet { set: OddSetPlace },
        StaysOdd { wrong: usize },
        ImpossibleEnding,
    }

    /// Where the cells of an odd set lie. Rows and columns count from 1.
    enum OddSetPlace {
        InRow { cells: usize, row: usize },
        InColumn { cells: usize, column: usize },
        Scattered { cells: usize },
    }
}

pub(crate) fn scene(builder: &SceneBuilder, matrices: &Flip, proof: &FlipProof) -> Scene {
    let (presses, is_inside) = (proof.presses(), matrices.edge() == Edge::Inside);
    let differs = |cell: &Cell| matrices.from().get(*cell) != matrices.to().get(*cell);
    let stamp: Vec<_> = matrices.stamp().offsets(matrices.edge()).collect();

    // The caption of a press that lies inside names the first cell that it flips.
    let (down, right) = if is_inside { stamp[0] } else { (0, 0) };
    let from_one = |index: usize, offset| index.wrapping_add_signed(offset) as u32 + 1;
    let rows = presses.iter().map(|cell| from_one(cell.row, down)).collect();
    let columns = presses.iter().map(|cell| from_one(cell.column, right)).collect();
    let captions = builder.captions([rows, columns], |[row, column]| match is_inside {
        true => FlipStory::ForcedPress { row, column },
        false => FlipStory::NextPress { row, column },
    });

    // With one grid the target is all `0`, so the difference is that grid, in its own letters.
    let [right_glyph, wrong_glyph] = match builder.problem.format().grids {
        1 => [builder.own_glyph(b'0', &["."]), builder.own_glyph(b'1', &["x"])],
        _ => [builder.free_glyph(&["."]), builder.free_glyph(&["x"])],
    };
    let of_presses = |name, look| builder.layer(name, look, presses.iter().copied().zip(0..));
    let wrong = of_presses(FlipLabel::Wrong, (Paint::Water, Mark::Fill, wrong_glyph));
    let at_first = builder.size.cells().map(|cell| differs(&cell)).collect();
    let mut layers = vec![Layer { when: When::Toggled, stamp: stamp.clone(), at_first, ..wrong }];
    let summary = if proof.odd_set().is_empty() {
        let next = of_presses(FlipLabel::NextPress, (Paint::Route, Mark::Outline, ""));
        let name = if is_inside { FlipLabel::PressCorner } else { FlipLabel::PressCentre };
        let to_make = of_presses(name, (Paint::Route, Mark::Dot, builder.free_glyph(&["P"])));
        let to_make = builder.with_hover(to_make, FlipLabel::PressedAfter { step: ANY_STEP });
        layers.push(Layer { when: When::At, stamp, glyph: None, ..next });
        layers.push(Layer { when: When::Until, ..to_make });
        success(is_inside, proof)
    } else {
        let odd_set = proof.odd_set();
        let of_set = |name, mark, glyphs, over| {
            let look = (Paint::Barrier, mark, builder.free_glyph(glyphs));
            Layer { over, ..builder.layer(name, look, all_at(0, odd_set)) }
        };
        if odd_set.iter().any(|cell| !differs(cell) || is_flipped(*cell, &layers[0], builder.size))
        {
            layers.push(of_set(FlipLabel::OddSetRight, Mark::Outline, &["="][..], Over::Ground));
        }
        layers.push(of_set(FlipLabel::OddSetWrong, Mark::Dot, &["#", "!"], Over::Fill));
        failure(odd_set, odd_set.iter().filter(|cell| differs(cell)).count())
    };

    let last = presses.len() as u32;
    let heading = FlipLabel::StepOf { step: ANY_STEP, last };
    let steps = Steps { last, name: FlipLabel::Step { step: ANY_STEP }, heading };
    let ground = builder.ground(FlipLabel::Right, Paint::Ground, right_glyph);
    let mut scene = builder.scene(summary, steps, captions, ground, layers);
    if !proof.odd_set().is_empty() {
        scene.captions.special.insert(0, builder.say(FlipStory::OddSetOpening));
    }
    Scene { poster: 0, ..scene }
}

/// Whether any of the presses in `layer` covers `cell`.
fn is_flipped(cell: Cell, layer: &Layer, size: Size) -> bool {
    layer.stamp.iter().any(|&(down, right)| {
        let press =
            Cell::new(cell.row.wrapping_add_signed(-down), cell.column.wrapping_add_signed(-right));
        size.contains(press) && layer.steps[press.row * size.columns() + press.column] != NEVER
    })
}

fn success(is_inside: bool, proof: &FlipProof) -> Summary<FlipStory> {
    let why_best = match proof.outcome() {
        _ if is_inside => FlipStory::EachForced,
        Outcome::AtMost(_) => FlipStory::Unproven,
        _ => FlipStory::BorderForces,
    };
    let (headline, reasons) = match proof.presses().len() {
        0 => (FlipStory::NoPress, vec![FlipStory::NoPressReason]),
        presses => (FlipStory::Solved { presses }, vec![FlipStory::SolvedReason, why_best]),
    };
    Summary { headline, reasons, ending: FlipStory::SolvedEnding }
}

/// Why no presses help, given an `odd_set` of which so many cells are `wrong`.
fn failure(odd_set: &[Cell], wrong: usize) -> Summary<FlipStory> {
    let (first, cells) = (odd_set[0], odd_set.len());
    let set = if odd_set.iter().all(|cell| cell.row == first.row) {
        OddSetPlace::InRow { cells, row: first.row + 1 }
    } else if odd_set.iter().all(|cell| cell.column == first.column) {
        OddSetPlace::InColumn { cells, column: first.column + 1 }
    } else {
        OddSetPlace::Scattered { cells }
    };
    let reasons = match cells {
        1 => vec![FlipStory::Uncovered { cell: first }],
        _ => vec![FlipStory::OddSet { set }, FlipStory::StaysOdd { wrong }],
    };
    Summary { headline: FlipStory::Impossible, reasons, ending: FlipStory::ImpossibleEnding }
}
