//! Reading the rows of one case, with a header or without, and checking that they add up.

use gridtide_engine::{BitGrid, Error, GridBuilder, Size};

use super::line::{Header, Line};
use super::scanner::{Draft, Row, Scanner};
use super::{Place, ReadError, faults};
use crate::board::Board;
use crate::format::Format;

/// A row that is too long is counted to its end, if that comes within so many cells.
const PATIENCE: usize = 1 << 16;

/// Reads the case whose `header` is the present line.
pub(super) fn with_header(
    scanner: &mut Scanner,
    header: Header,
) -> Result<(Board, Size), ReadError> {
    let (format, start) = (scanner.format, scanner.source.place());
    let size = Size::new(header.rows, header.columns)
        .map_err(|error| ReadError::from(error).at(start.clone()))?;
    if size.area() > scanner.most_cells {
        return Err(faults::too_large(scanner.most_cells).at(start));
    }
    if scanner.strict {
        check_strict_header(scanner, header)?;
    }
    scanner.end_line()?;

    let mut draft = new_draft(format);
    let mut layers = Vec::new();
    for grid in 0..format.grids {
        draft.layers.iter_mut().for_each(|layer| layer.expect(size.columns(), Some(size.rows())));
        if scanner.source.surely_holds(size.area())? {
            draft.layers.iter_mut().try_for_each(GridBuilder::trust_promise)?;
        }
        loop {
            scanner.tidy_rows(&mut draft, size.columns(), size.rows())?;
            if draft.rows == size.rows() {
                break;
            }
            let rows_read = grid * size.rows() + draft.rows;
            if let None | Some(Line::Header(_)) = scanner.next_content()? {
                let line = scanner.source.place().line;
                return Err(faults::missing_row(rows_read, line, size, format).at(start));
            }
            let row = scanner.row(&mut draft, size.columns())?;
            if row.overflows || row.cells < size.columns() {
                let (cells, fault) = wrong_length(scanner, &row, size.columns(), Some(size))?;
                let exchanged =
                    rows_read == 0 && cells == Some(size.rows()) && fits_exchanged(scanner, size);
                return Err(if exchanged {
                    faults::sides_exchanged(size).at(start)
                } else {
                    fault
                });
            }
            scanner.end_line()?;
            draft.rows += 1;
        }
        layers.extend(finish_grid(&mut draft, size)?);
    }
    Ok((board(layers, draft, format, start)?, size))
}

/// Reads the rest of the input as one case. The present line, which is `first`, sets its width.
pub(super) fn without_header(scanner: &mut Scanner, first: Line) -> Result<Board, ReadError> {
    let (format, start, fences) = (scanner.format, scanner.source.place(), scanner.fences);
    let limit = scanner.most_cells;
    let too_large = || faults::too_large(limit).at(start.clone());
    let most_cells = usize::try_from(limit).unwrap_or(usize::MAX);

    let mut draft = new_draft(format);
    let Row { cells: columns, indent, .. } = match scanner.row(&mut draft, most_cells)? {
        Row { overflows: true, .. } => return Err(too_large()),
        Row { has_empty_field: true, .. } => return Err(faults::empty_cell().at(start)),
        Row { cells: 0, .. } => return Err(faults::bad_header().at(start)),
        row => row,
    };
    draft.layers.iter_mut().for_each(|layer| layer.expect(columns, None));
    let most_rows = (most_cells / columns).saturating_mul(format.grids);
    loop {
        scanner.end_line()?;
        draft.rows += 1;
        scanner.tidy_rows(&mut draft, columns, most_rows)?;
        match scanner.next_content()? {
            None => break,
            Some(Line::Header(_)) => return scanner.fail(faults::title_or_rows("header")),
            _ if fences % 2 == 0 && scanner.fences > fences => {
                return scanner.fail(faults::title_or_rows("fenced block"));
            }
            _ if draft.rows == most_rows => return Err(too_large()),
            _ => {}
        }
        let row = scanner.row(&mut draft, columns)?;
        if row.overflows || row.cells < columns {
            return Err(wrong_length(scanner, &row, columns, None)?.1);
        }
        if row.has_empty_field || row.indent != indent {
            return scanner.fail(faults::empty_cell());
        }
    }

    if let Line::Pair(header @ Header { rows: 1, columns: 1 }) = first
        && draft.rows == 2
    {
        return Err(faults::header_or_row(header).at(start));
    }
    if !draft.rows.is_multiple_of(format.grids) {
        return Err(faults::uneven_grids(draft.rows, format).at(start));
    }
    let stacked = Size::new(draft.rows, columns).map_err(|_| too_large())?;
    let layers = unstack(finish_grid(&mut draft, stacked)?, format.grids)?;
    board(layers, draft, format, start)
}

fn new_draft(format: &Format) -> Draft {
    let layers = format.terrain[1..].iter().map(|_| GridBuilder::default()).collect();
    Draft { layers, markers: vec![Vec::new(); format.markers.len()], rows: 0 }
}

/// Takes the draft's layers, and leaves it ready for the next grid.
fn finish_grid(draft: &mut Draft, size: Size) -> Result<Vec<BitGrid>, Error> {
    draft.rows = 0;
    draft.layers.iter_mut().map(|layer| std::mem::take(layer).finish(size)).collect()
}

/// Cuts layers that hold several grids, one above another, into the layers of each grid.
fn unstack(layers: Vec<BitGrid>, grids: usize) -> Result<Vec<BitGrid>, Error> {
    if grids == 1 {
        return Ok(layers);
    }
    let part = |layer: &BitGrid, grid: usize| {
        let rows = layer.size().rows() / grids;
        layer.copy_rows(grid * rows..(grid + 1) * rows)
    };
    (0..grids).flat_map(|grid| layers.iter().map(move |layer| part(layer, grid))).collect()
}

fn board(
    layers: Vec<BitGrid>,
    draft: Draft,
    format: &Format,
    start: Place,
) -> Result<Board, ReadError> {
    match format.markers.iter().zip(&draft.markers).find(|(marker, seen)| seen.len() < marker.count)
    {
        Some((marker, seen)) => Err(faults::marker_count(marker, seen.len()).at(start)),
        None => Ok(Board { layers, markers: draft.markers.concat() }),
    }
}

fn check_strict_header(
    scanner: &mut Scanner,
    Header { rows, columns }: Header,
) -> Result<(), ReadError> {
    let exact = format!("{rows} {columns}");
    if scanner.source.peek_line(0)? != Some(exact.as_bytes()) {
        return scanner.fail(faults::not_strict(&format!("the header should be just `{exact}`")));
    }
    if rows.max(columns) > scanner.format.longest_side {
        return scanner.fail(faults::beyond_judge(scanner.format));
    }
    scanner.source.advance(exact.len(), exact.len());
    Ok(())
}

/// The true length of a `row` that is not `columns` long, and the error for it.
fn wrong_length(
    scanner: &mut Scanner,
    row: &Row,
    columns: usize,
    header: Option<Size>,
) -> Result<(Option<usize>, ReadError), ReadError> {
    let place = scanner.source.place();
    let cells = scanner
        .count_cells(PATIENCE.max(header.map_or(0, Size::rows)))?
        .map(|rest| row.cells + rest);
    Ok((cells, faults::row_length(cells, columns, header.is_some()).at(place)))
}

/// Whether the rest of the case is right for the header read the other way round.
fn fits_exchanged(scanner: &mut Scanner, size: Size) -> bool {
    let next_line =
        |scanner: &mut Scanner| scanner.end_line().and_then(|()| scanner.next_content());
    let rows_fit = (1..size.columns() * scanner.format.grids).all(|_| {
        matches!(next_line(scanner), Ok(Some(Line::Other | Line::Pair(_))))
            && scanner.count_cells(size.rows()).is_ok_and(|cells| cells == Some(size.rows()))
    });
    rows_fit && !matches!(next_line(scanner), Ok(Some(Line::Other)))
}
