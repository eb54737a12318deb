//! Text maps whose open cells are spaces.
//!
//! The reader skips spaces, so those that are cells are given to it as a letter. Editors drop the
//! spaces at the end of a line, so short rows are filled up.

use crate::MapError;
use crate::legend::Letter;
use crate::text_map::MOST_BYTES;

/// The letter that stands for a space.
pub(crate) const SPACE: char = '␣';

/// The lines that are mostly `letters`, with their indices. The blanks at a line's end count only
/// if a space is one of the letters.
pub(crate) fn rows<'a>(
    text: &'a str,
    letters: &[Letter],
) -> impl Iterator<Item = (usize, &'a str)> {
    let is_letter = |&character: &char| letters.iter().any(|letter| letter.text == character);
    let is_row = move |line: &str| {
        let visible = line.chars().filter(|character| !character.is_whitespace());
        !line.is_empty() && 2 * visible.clone().filter(is_letter).count() >= visible.count()
    };
    lines(text, letters).enumerate().filter(move |(_, line)| is_row(line))
}

/// `text` with [`SPACE`] for each space that is a cell.
pub(crate) fn make_visible(text: &str, letters: &[Letter]) -> Result<String, MapError> {
    let rows = || rows(text, letters);
    let (Some((mut first, _)), Some((mut last, _))) = (rows().next(), rows().last()) else {
        return Ok(text.to_owned());
    };
    // If every second column is blank all the way down, those only keep the cells apart.
    let is_blank_from =
        |skip| rows().all(|(_, row)| row.chars().skip(skip).step_by(2).all(is_space));
    let gaps = (0..2).find(|&skip| first < last && !names_space(letters) && is_blank_from(skip));
    let (skip, step, gap) = gaps.map_or((0, 1, ""), |gaps| (1 - gaps, 2, " "));
    let cells = |row: &str| Vec::from_iter(row.chars().skip(skip).step_by(step));

    let mut width = rows().map(|(_, row)| cells(row).len()).max().unwrap_or(0);
    if let Some((header, [height, columns])) = header(text, first) {
        width = width.max(columns);
        if last - first + 1 < height {
            (first, last) = (header + 1, last.max(header.saturating_add(height)));
        }
    }
    if width.saturating_mul(last - first + 1) > MOST_BYTES {
        return Err(MapError::TextTooLarge);
    }
    let mut visible = String::new();
    for (index, line) in lines(text, letters).enumerate() {
        if (first..=last).contains(&index) {
            let mut cells = cells(line);
            cells.resize(width.max(cells.len()), ' ');
            for cell in cells {
                visible.push(if is_space(cell) { SPACE } else { cell });
                visible.push_str(gap);
            }
        } else {
            visible.push_str(line);
        }
        visible.push('\n');
    }
    Ok(visible)
}

pub(crate) fn names_space(letters: &[Letter]) -> bool {
    letters.iter().any(|letter| letter.text == ' ')
}

fn lines<'a>(text: &'a str, letters: &[Letter]) -> impl Iterator<Item = &'a str> {
    let keeps_blanks = names_space(letters);
    text.lines().map(move |line| if keeps_blanks { line } else { line.trim_end() })
}

/// The index of a line with the rows and the columns, before the line `first`, and those two.
fn header(text: &str, first: usize) -> Option<(usize, [usize; 2])> {
    text.lines().take(first).enumerate().find_map(|(index, line)| {
        let numbers: Result<Vec<_>, _> = line.split_whitespace().map(str::parse).collect();
        Some((index, numbers.ok()?.try_into().ok()?))
    })
}

fn is_space(character: char) -> bool {
    character.is_whitespace() && !character.is_control()
}
