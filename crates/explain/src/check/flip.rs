use gridtide_engine::{Cell, Edge, Flip};

use super::{Flaw, Verified, cells, chart, require};
use crate::proof::FlipWitness;

pub(super) fn check(
    matrices: &Flip,
    answer: Option<i64>,
    witness: &FlipWitness,
) -> Result<Verified, Flaw> {
    let size = matrices.from().size();
    let (presses, odd_set) =
        (cells(&witness.presses, size, "a press")?, cells(&witness.odd_set, size, "the odd set")?);
    let Some(count) = answer else {
        require!(presses.is_empty(), "it has presses, but says that none will do");
        return check_odd_set(matrices, &odd_set).map(|()| Verified::fewest(None));
    };
    require!(
        odd_set.is_empty(),
        "it has an answer, and also an odd set, which says that there is none"
    );
    require!(presses.len() as i64 == count, "it has {} presses, not {count}", presses.len());
    check_presses(matrices, &presses)?;
    if matrices.edge() == Edge::Inside || count == 0 {
        return Ok(Verified::fewest(answer));
    }
    let statement = format!(
        "it can be done in {count}. Only that half was checked: with clipped presses, nothing short of a search shows that fewer cannot do it"
    );
    Ok(Verified { statement, is_whole: false })
}

fn differs(matrices: &Flip, cell: Cell) -> bool {
    matrices.from().get(cell) != matrices.to().get(cell)
}

/// The cells that the press `at` a cell flips, if it is allowed.
fn press(matrices: &Flip, at: Cell) -> Option<impl Iterator<Item = Cell>> {
    let (size, stamp) = (matrices.from().size(), matrices.stamp());
    let far_corner =
        Cell::new(at.row + stamp.size().rows() - 1, at.column + stamp.size().columns() - 1);
    let moved = move |(down, right)| {
        Cell::new(at.row.wrapping_add_signed(down), at.column.wrapping_add_signed(right))
    };
    let cells = stamp.offsets(matrices.edge()).map(moved).filter(move |&cell| size.contains(cell));
    (matrices.edge() == Edge::Clipped || size.contains(far_corner)).then_some(cells)
}

/// If presses lie inside, no later one covers a press's first cell. So if that is wrong at its turn,
/// the press is in every solution, and there is none with fewer.
fn check_presses(matrices: &Flip, presses: &[Cell]) -> Result<(), Flaw> {
    let size = matrices.from().size();
    let mut is_flipped = chart(size, false);
    for (index, &at) in presses.iter().enumerate() {
        let number = index + 1;
        let cells = press(matrices, at)
            .ok_or_else(|| Flaw(format!("press {number}, at {at}, hangs over the edge")))?;
        require!(
            index == 0 || presses[index - 1] < at,
            "press {number}, at {at}, is a repeat or out of reading order"
        );
        for (place, cell) in cells.enumerate() {
            let is_wrong = is_flipped[cell.row][cell.column] != differs(matrices, cell);
            require!(
                place > 0 || is_wrong || matrices.edge() == Edge::Clipped,
                "press {number} is not forced: {cell} is already right"
            );
            is_flipped[cell.row][cell.column] ^= true;
        }
    }
    for cell in size.cells() {
        require!(
            is_flipped[cell.row][cell.column] == differs(matrices, cell),
            "{cell} is still wrong after the presses"
        );
    }
    Ok(())
}

fn check_odd_set(matrices: &Flip, set: &[Cell]) -> Result<(), Flaw> {
    let size = matrices.from().size();
    let mut is_member = chart(size, false);
    for &cell in set {
        require!(
            !std::mem::replace(&mut is_member[cell.row][cell.column], true),
            "the odd set has {cell} twice"
        );
    }
    for (at, cells) in size.cells().filter_map(|at| Some((at, press(matrices, at)?))) {
        let flipped = cells.filter(|cell| is_member[cell.row][cell.column]).count();
        require!(
            flipped % 2 == 0,
            "the press at {at} flips {flipped} of the odd set, which is not an even number"
        );
    }
    let different = set.iter().filter(|&&cell| differs(matrices, cell)).count();
    require!(
        different % 2 == 1,
        "{different} cells of the odd set are wrong, which is not an odd number"
    );
    Ok(())
}
