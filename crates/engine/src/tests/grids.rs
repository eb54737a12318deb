//! Storing grids, and refusing puzzles that make no sense.

use crate::{BitGrid, Cell, Error, Escape, Flip, Size, Thaw};

fn size(rows: usize, columns: usize) -> Size {
    Size::new(rows, columns).unwrap()
}

fn speckled(cell: Cell) -> bool {
    (cell.row * 31 + cell.column * 17 + cell.row * cell.column) % 7 < 3
}

#[test]
fn a_grid_gives_back_its_cells_whether_or_not_it_is_transposed() {
    for rows in [1, 63, 511, 512, 513, 576, 1100] {
        for columns in [1, 2, 63, 64, 65, 130, 511, 512] {
            let grid = BitGrid::from_fn(size(rows, columns), speckled).unwrap();
            assert!(grid.size().cells().all(|cell| grid.get(cell) == speckled(cell)));
            assert_eq!(grid.count(), grid.size().cells().filter(|&c| speckled(c)).count() as u64);

            let lower = grid.copy_rows(rows / 2..rows).unwrap();
            let moved = |cell: Cell| speckled(Cell::new(cell.row + rows / 2, cell.column));
            assert_eq!(lower, BitGrid::from_fn(size(rows - rows / 2, columns), moved).unwrap());
        }
    }
}

#[test]
fn slices_and_whole_grid_changes_agree_with_single_cells() {
    for rows in [1, 65, 511, 512, 600] {
        for columns in [1, 63, 64, 130, 511, 512, 600] {
            let size = size(rows, columns);
            let (grid, bools) = (BitGrid::from_fn(size, speckled), size.cells().map(speckled));
            let (mut grid, bools) = (grid.unwrap(), Vec::from_iter(bools));
            // Only the highest byte is set, which a careless narrowing would lose.
            let wide = Vec::from_iter(bools.iter().map(|&on| i64::from(on) << 63));
            assert_eq!(BitGrid::from_slice(size, &bools).as_ref(), Ok(&grid));
            assert_eq!(BitGrid::from_slice(size, &wide).as_ref(), Ok(&grid));
            assert_eq!(grid.to_vec(), Ok(bools));
            assert!(grid.ones().eq(size.cells().filter(|&cell| speckled(cell))));

            grid.invert();
            let expected = BitGrid::from_fn(size.transposed(), |cell| !speckled(cell.transposed()));
            assert_eq!(grid.transposed(), expected);
        }
    }
}

#[test]
fn a_slice_must_have_an_item_for_each_cell() {
    let error = Error::WrongLength(5, size(2, 3));
    assert_eq!(BitGrid::from_slice(size(2, 3), &[true; 5]), Err(error.clone()));
    assert_eq!(BitGrid::new(size(2, 3)).unwrap().copy_to_slice(&mut [0_u8; 5]), Err(error));
}

#[test]
fn a_single_column_costs_a_bit_a_cell() {
    let column = BitGrid::from_fn(size(64_000, 1), speckled).unwrap();
    assert_eq!(column.plane().words().len(), 1000);
}

#[test]
fn sizes_are_checked() {
    assert_eq!(Size::new(0, 5), Err(Error::Empty));
    assert_eq!(Size::new(usize::MAX, usize::MAX), Err(Error::TooLarge));
    assert_eq!(Size::new(65_536, 65_536).map(Size::area), Ok(1 << 32));
}

#[test]
fn invalid_puzzles_are_refused() {
    let tall = size(600, 2);
    let blank = || BitGrid::new(tall).unwrap();
    let only = |cell| BitGrid::from_fn(tall, |other| other == cell).unwrap();
    let [a, b, c, outside] = [(0, 0), (1, 0), (70, 1), (0, 2)].map(|(row, at)| Cell::new(row, at));

    assert_eq!(Thaw::new(blank(), [a, outside]).err(), Some(Error::Outside(outside, tall)));
    assert_eq!(
        Escape::new(blank(), blank(), outside, b).err(),
        Some(Error::Outside(outside, tall))
    );
    assert_eq!(Escape::new(blank(), blank(), a, a).err(), Some(Error::Occupied(a)));
    assert_eq!(Escape::new(only(a), blank(), a, b).err(), Some(Error::Occupied(a)));
    assert_eq!(Escape::new(blank(), only(b), a, b).err(), Some(Error::Occupied(b)));
    assert_eq!(Escape::new(only(c), only(c), a, b).err(), Some(Error::Occupied(c)));
    let other = BitGrid::new(size(2, 600)).unwrap();
    assert_eq!(Flip::new(blank(), other).err(), Some(Error::SizesDiffer(tall, size(2, 600))));
}
