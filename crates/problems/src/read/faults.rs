//! The words for each thing that can be wrong with an input.

use gridtide_engine::{Error, MAX_CELLS, Size};

use super::line::Header;
use super::{ReadError, ReadErrorKind as Kind};
use crate::count;
use crate::format::{Format, Marker};

pub(super) fn empty(format: &Format) -> ReadError {
    ReadError::new(Kind::Empty, "the input is empty: there is no grid in it")
        .advise(format!("give a line `ROWS COLUMNS`, then rows of {}", format.legend()))
}

pub(super) fn binary() -> ReadError {
    ReadError::new(Kind::Binary, "this is a binary file, not text")
        .advise("save the grid as plain text, in UTF-8 or in UTF-16 with a byte order mark")
}

pub(super) fn unknown_character(character: char, format: &Format) -> ReadError {
    let code = u32::from(character);
    let message = match character {
        '\0' => return binary(),
        char::REPLACEMENT_CHARACTER => "unknown character, which is not valid UTF-8".to_owned(),
        _ if character.is_ascii_graphic() => format!("unknown character `{character}`"),
        _ if character.escape_debug().len() > 1 => format!("unknown character U+{code:04X}"),
        _ => format!("unknown character `{character}` (U+{code:04X})"),
    };
    ReadError::new(Kind::UnknownCharacter, message)
        .advise(format!("a cell is one of {}", format.legend()))
}

pub(super) fn bad_header() -> ReadError {
    ReadError::new(Kind::BadHeader, "this line is neither a header nor a row").advise(
        "a header is two whole numbers on one line: the rows, then the columns, as in `3 4`",
    )
}

pub(super) fn too_large(most_cells: u64) -> ReadError {
    if most_cells == MAX_CELLS {
        return Error::TooLarge.into();
    }
    let side = most_cells.isqrt();
    ReadError::new(
        Kind::TooLarge,
        format!(
            "this grid is too large: the limit here is {most_cells} cells, such as {side}×{side}"
        ),
    )
    .advise("`gridtide solve` gives the bare answer for up to 2^32 cells")
}

pub(super) fn sides_exchanged(size: Size) -> ReadError {
    let (rows, columns) = (size.columns(), size.rows());
    let grid = format!("{} of {}", count(rows, "row"), count(columns, "column"));
    ReadError::new(
        Kind::SidesExchanged,
        format!("rows and columns are exchanged in the header: the grid has {grid}"),
    )
    .advise(format!("the rows come first, so write `{rows} {columns}`"))
}

/// `cells` is `None` if the row went on for too long to count.
pub(super) fn row_length(cells: Option<usize>, columns: usize, has_header: bool) -> ReadError {
    let (kind, fault, mend) = match cells {
        Some(cells) if cells < columns => (Kind::ShortRow, "short", "add the missing cells"),
        _ => (Kind::LongRow, "long", "remove the extra cells"),
    };
    let found = cells.map_or("far more cells".to_owned(), |cells| count(cells, "cell"));
    let (authority, other_mend) = if has_header {
        ("the header says", "the header")
    } else {
        ("the first row has", "the first row")
    };
    ReadError::new(
        kind,
        format!("this row is too {fault}: it has {found}, but {authority} {columns}"),
    )
    .advise(format!("{mend}, or correct {other_mend}"))
}

fn promised_rows(size: Size, format: &Format) -> String {
    match format.grids {
        1 => count(size.rows(), "row"),
        grids => format!(
            "{grids} grids of {}, {} in all",
            count(size.rows(), "row"),
            grids * size.rows()
        ),
    }
}

pub(super) fn missing_row(found: usize, line: u64, size: Size, format: &Format) -> ReadError {
    let promised = promised_rows(size, format);
    ReadError::new(
        Kind::MissingRow,
        format!("missing row: the header promises {promised}, but at line {line} the case ends with {found}"),
    )
    .advise("add the missing rows, or correct the header")
}

pub(super) fn extra_row(size: Size, format: &Format) -> ReadError {
    let promised = promised_rows(size, format);
    ReadError::new(Kind::ExtraRow, format!("extra row: the header promises only {promised}"))
        .advise("remove this line, or correct the header; a further case needs a header of its own")
}

pub(super) fn uneven_grids(rows: usize, format: &Format) -> ReadError {
    let (rows, grids) = (count(rows, "row"), format.grids);
    ReadError::new(
        Kind::MissingRow,
        format!("missing or extra row: {rows} cannot be {grids} grids of one height"),
    )
    .advise("give every grid the same number of rows")
}

pub(super) fn second_case() -> ReadError {
    ReadError::new(Kind::ExtraRow, "a second case starts here, but only one is wanted")
        .advise("keep one case, and remove the others")
}

pub(super) fn marker_count(marker: &Marker, found: usize) -> ReadError {
    let Marker { symbol, count } = marker;
    let letter = char::from(symbol.letter);
    let (message, mend) = if found < *count {
        (format!("too few {symbol}: this case has {found}"), "add what is missing")
    } else {
        (format!("too many {symbol}: this is number {found}"), "remove one")
    };
    ReadError::new(Kind::MarkerCount, message)
        .advise(format!("a case has exactly {count} `{letter}`, so {mend}"))
}

pub(super) fn title_or_rows(this_line: &str) -> ReadError {
    ReadError::new(Kind::Ambiguous, format!("two readings are possible: the cells before this {this_line} could be a title, or rows without a header"))
        .advise("remove them if they are a title, or put a header above them if they are a case")
}

pub(super) fn header_or_row(Header { rows, columns }: Header) -> ReadError {
    ReadError::new(
        Kind::Ambiguous,
        format!(
            "two readings are possible: `{rows} {columns}` could be a header, or a row of two cells"
        ),
    )
    .advise("put each row on a line of its own, below a header")
}

pub(super) fn empty_cell() -> ReadError {
    ReadError::new(
        Kind::Ambiguous,
        "two readings are possible: an empty field here could be a lost cell, or a spare separator",
    )
    .advise("fill in the cell or remove the separator, or add a header that gives the size")
}

pub(super) fn not_strict(what: &str) -> ReadError {
    ReadError::new(Kind::NotStrict, format!("not the judge's exact format: {what}"))
        .advise("the judge has a line `ROWS COLUMNS`, then bare rows, each ending in LF; mend it, or drop --strict")
}

pub(super) fn beyond_judge(format: &Format) -> ReadError {
    let limit = format.longest_side;
    ReadError::new(
        Kind::NotStrict,
        format!("beyond the judge's limit of {limit} rows and {limit} columns"),
    )
    .advise("drop --strict to solve a larger grid")
}
