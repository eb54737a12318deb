use gridtide_engine::{Cell, Flip, Size};

use super::{Flaw, cells, chart, require};
use crate::proof::FlipWitness;

pub(super) fn check(
    matrices: &Flip,
    answer: Option<i64>,
    witness: &FlipWitness,
) -> Result<(), Flaw> {
    let size = matrices.from().size();
    let (presses, odd_set) =
        (cells(&witness.presses, size, "a press")?, cells(&witness.odd_set, size, "the odd set")?);
    let differs = |cell| matrices.from().get(cell) != matrices.to().get(cell);
    match answer {
        Some(count) => {
            require!(
                odd_set.is_empty(),
                "it has an answer, and also an odd set, which says that there is none"
            );
            require!(
                presses.len() as i64 == count,
                "it has {} presses, not {count}",
                presses.len()
            );
            check_presses(size, differs, &presses)
        }
        None => {
            require!(presses.is_empty(), "it has presses, but says that none will do");
            check_odd_set(size, differs, &odd_set)
        }
    }
}

/// The cells of the block at `corner`, if it lies inside.
fn block(corner: Cell, size: Size) -> Option<[Cell; 9]> {
    let cells =
        std::array::from_fn(|index| Cell::new(corner.row + index / 3, corner.column + index % 3));
    size.contains(cells[8]).then_some(cells)
}

/// No later block covers a press's own corner. So if that is wrong at its turn, the press is in
/// every solution, and there is none with fewer.
fn check_presses(size: Size, differs: impl Fn(Cell) -> bool, presses: &[Cell]) -> Result<(), Flaw> {
    let mut is_flipped = chart(size, false);
    for (index, &corner) in presses.iter().enumerate() {
        let number = index + 1;
        let cells = block(corner, size)
            .ok_or_else(|| Flaw(format!("press {number}, at {corner}, hangs over the edge")))?;
        require!(
            index == 0 || presses[index - 1] < corner,
            "press {number}, at {corner}, is a repeat or out of reading order"
        );
        require!(
            is_flipped[corner.row][corner.column] != differs(corner),
            "press {number} is not forced: {corner} is already right"
        );
        cells.iter().for_each(|cell| is_flipped[cell.row][cell.column] ^= true);
    }
    for cell in size.cells() {
        require!(
            is_flipped[cell.row][cell.column] == differs(cell),
            "{cell} is still wrong after the presses"
        );
    }
    Ok(())
}

fn check_odd_set(size: Size, differs: impl Fn(Cell) -> bool, set: &[Cell]) -> Result<(), Flaw> {
    let mut is_member = chart(size, false);
    for &cell in set {
        require!(
            !std::mem::replace(&mut is_member[cell.row][cell.column], true),
            "the odd set has {cell} twice"
        );
    }
    for (corner, cells) in size.cells().filter_map(|corner| Some((corner, block(corner, size)?))) {
        let flipped = cells.iter().filter(|cell| is_member[cell.row][cell.column]).count();
        require!(
            flipped % 2 == 0,
            "the press at {corner} flips {flipped} of the odd set, which is not an even number"
        );
    }
    let different = set.iter().filter(|&&cell| differs(cell)).count();
    require!(
        different % 2 == 1,
        "the matrices differ in {different} of the odd set, which is not an odd number"
    );
    Ok(())
}
