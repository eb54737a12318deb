//! Only the difference between the two matrices matters, so that is what is shown.

use gridtide_engine::{Cell, Flip, FlipProof};
use gridtide_render::{Captions, Layer, Mark, Paint, Scene, When};

use super::all_at;

pub(crate) fn scene(matrices: &Flip, proof: &FlipProof) -> Scene {
    let (size, presses) = (matrices.from().size(), proof.presses());
    let differs = |cell| matrices.from().get(cell) != matrices.to().get(cell);
    let last_step = presses.len() as u32;
    let (headline, reasons) = match proof.odd_set() {
        [] => success(presses.len()),
        set => failure(set, set.iter().filter(|&&cell| differs(cell)).count()),
    };
    let ending = match proof.odd_set() {
        [] => "Every cell is right.",
        _ => "Some cells are still wrong, and no block can start at any of them.",
    };
    let from_one = |coordinate: fn(&Cell) -> usize| {
        presses.iter().map(|cell| coordinate(cell) as u32 + 1).collect()
    };
    let mut captions = Captions {
        template: "Row {0}, column {1} is wrong, and only the block that starts there can still mend it.",
        series: vec![from_one(|cell| cell.row), from_one(|cell| cell.column)],
        special: [(last_step, ending.to_owned())].into(),
    };

    let numbered = |name, look| Layer::new(name, look, size, presses.iter().copied().zip(0..));
    let at_first = size.cells().map(differs).collect();
    let mut layers = vec![
        Layer {
            when: When::Toggled,
            span: 3,
            at_first,
            ..numbered("wrong", (Paint::Water, Mark::Fill, 'x'))
        },
        Layer {
            when: When::At,
            span: 3,
            glyph: None,
            ..numbered("next block", (Paint::Route, Mark::Outline, ' '))
        },
    ];
    if proof.odd_set().is_empty() {
        let to_make = numbered("top left of a press to make", (Paint::Route, Mark::Dot, 'P'));
        layers.push(Layer { when: When::Until, hover: Some("Pressed after step"), ..to_make });
    } else {
        let part = |name, mark, glyph, is_wrong: bool| {
            let cells = proof.odd_set().iter().copied().filter(|&cell| differs(cell) == is_wrong);
            Layer {
                when: When::At,
                ..Layer::new(name, (Paint::Barrier, mark, glyph), size, all_at(0, cells))
            }
        };
        layers.push(part("in the odd set, right", Mark::Outline, '=', false));
        layers.push(part("in the odd set, wrong", Mark::Dot, '#', true));
        captions.special.insert(
            0,
            "An odd number of the marked cells are wrong, and no press can change that.".to_owned(),
        );
    }
    let ground = ("right", Paint::Ground, '.');
    Scene {
        title: String::new(),
        headline,
        reasons,
        size,
        unit: "Step",
        last_step,
        poster: 0,
        captions,
        ground,
        layers,
    }
}

fn success(presses: usize) -> (String, Vec<String>) {
    let headline = match presses {
        0 => {
            return (
                "No press is needed.".to_owned(),
                vec!["The two matrices are already equal.".to_owned()],
            );
        }
        1 => "1 press turns the first matrix into the second.".to_owned(),
        _ => format!("{presses} presses turn the first matrix into the second."),
    };
    let reasons = [
        "A cell is wrong where the two matrices differ, and these presses leave no cell wrong.",
        "Fewer cannot do it, because each press is forced. Going in reading order, the block that starts at a cell is \
         the last one that covers it, so that block must be pressed exactly if the cell is wrong by then.",
    ];
    (headline, reasons.map(str::to_owned).into())
}

fn failure(set: &[Cell], wrong: usize) -> (String, Vec<String>) {
    let (first, last) = (set[0], set[set.len() - 1]);
    let reasons = if first == last {
        vec![format!(
            "The two matrices differ at {first}, and no block fits into a matrix of this size."
        )]
    } else {
        let line = if first.row == last.row {
            format!("row {}", first.row + 1)
        } else {
            format!("column {}", first.column + 1)
        };
        vec![
            format!(
                "Take the {} marked cells of {line}, the odd set. Every press flips two of them or none.",
                set.len()
            ),
            format!(
                "The matrices differ in {wrong} of them. That number is odd and stays odd, so it never becomes 0."
            ),
        ]
    };
    ("No presses turn the first matrix into the second.".to_owned(), reasons)
}
