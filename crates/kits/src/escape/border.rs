//! The kits for the problems whose way out is the border.

use gridtide_engine::{Cell, Size};
use gridtide_format::{Case, Grid, Part};
use gridtide_hunt::Dice;
use gridtide_problems::Problem;

use super::solver::RIGHT;
use crate::parts::{Draw, mistake, sketches};
use crate::terrain::{OPEN, SOLID, dig};
use crate::{Kit, WrongRule};

/// The family's mistakes that do not apply at the border.
const LEFT_OUT: &[&str] =
    &["water-floods-den", "water-crosses-den", "rows-wrap-around", "one-minute-too-few"];

/// A kit with the family's mistakes except those `left_out`, and a problem's `own`.
fn kit(problem: &'static Problem, left_out: &[&str], own: &[WrongRule]) -> Kit {
    Kit {
        samples: sketches(&[
            "XXXXX/X*..X/X.S../XXXXX",
            "X.XXX/X..*X/X.X.X/XS..X/XXXXX",
            "XXXXX/XS.*./XXXXX",
        ]),
        edge_cases: sketches(&[
            "S",
            "S*",
            "X*X/XSX/X.X",
            "XXX/XSX/XXX",
            "XXX/.SX/XXX",
            "XXX/XS./XXX",
            "X.X/XSX/XXX",
            "X.*/XSX/XXX",
            "XX.X/X..*/XSXX/XXXX",
            "XXXXX/*S.../XXXXX",
            "*XXXX/XS.../XXXXX",
            "XX*XXX/X.S.../X.XXXX/X*XXXX",
        ]),
        adapt: den_becomes_a_gap,
        extremes: super::extremes::TO_BORDER,
        deepest: "corridor",
        ..super::family_kit(problem)
            .with_mistakes(left_out, own)
            .with_mistakes(LEFT_OUT, OWN_MISTAKES)
    }
}

pub(crate) fn fire(problem: &'static Problem) -> Kit {
    kit(problem, &[], &[mistake!("no-extra-minute", miscount: -1)])
}

pub(crate) fn several_fires(problem: &'static Problem) -> Kit {
    let mut kit = fire(problem);
    kit.edge_cases.extend(sketches(&[
        "XXX/XS./XXX, XXX/XS./XXX",
        "XXX/XSX/XXX, S",
        "..../.S../...*/...., XXX/XSX/XXX",
        "S**/***/***, XXX/XS./XXX",
    ]));
    kit
}

pub(crate) fn monsters(problem: &'static Problem) -> Kit {
    // These could not be spelt as a route, or leave YES and NO as they are.
    kit(problem, &["walks-diagonally", "eight-neighbours", "one-minute-too-many"], &[])
}

/// Mostly the forest is walled in, with a gap by the den, so that the race to it still matters.
fn den_becomes_a_gap(_: &Kit, draw: Draw, size: Size, dice: &mut Dice) -> Case {
    let without_den = |letter| if letter == b'D' { OPEN } else { letter };
    let inner = Size::new(size.rows().saturating_sub(2), size.columns().saturating_sub(2));
    let Some(inner) = inner.ok().filter(|inner| inner.area() > 1 && dice.percent(85)) else {
        if size.area() == 1 {
            return Case::sketch("S");
        }
        return draw(size, dice).grids.swap_remove(0).map(without_den).into();
    };
    let (mut walled, den) = walled(&draw(inner, dice).grids[0], size);
    let (bottom, right) = (size.rows() - 1, size.columns() - 1);
    let gaps = [(0, den.column), (bottom, den.column), (den.row, 0), (den.row, right)];
    let mut gaps = gaps.map(|(row, column)| Cell::new(row, column));
    dice.shuffle(&mut gaps);
    gaps.sort_by_key(|gap| gap.distance(den));
    dig(&mut walled, den, gaps[0]);
    // Other ways out make the nearest one a choice, and sometimes the wrong one.
    let border = Part::Border.cells(size);
    for gap in (0..dice.pick(&[0, 1, 2, 4, 8])).map(|_| dice.pick(&border)) {
        walled[gap] = OPEN;
    }
    walled.map(without_den).into()
}

/// The `forest` with a wall all round, which gives it this `size`, and where its den is then.
pub(super) fn walled(forest: &Grid, size: Size) -> (Grid, Cell) {
    let walled = Grid::from_fn(size, |cell| match size.is_on_border(cell) {
        true => SOLID,
        false => forest[Cell::new(cell.row - 1, cell.column - 1)],
    });
    let den = walled.find(b'D').next().expect("a forest has a den");
    (walled, den)
}

const OWN_MISTAKES: &[WrongRule] = &[
    mistake!("start-on-border-missed", start_can_be_exit: false),
    mistake!("border-side-missed", is_border: |_, at| at.row == 0 || at.column == 0),
    mistake!("border-side-missed", is_border: is_on_bottom_or_right),
];

fn is_on_bottom_or_right(size: Size, cell: Cell) -> bool {
    cell.row + 1 == size.rows() || cell.column + 1 == size.columns()
}
