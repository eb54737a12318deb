//! Vectors, grids and stacks of grids, and what each costs.

use gridtide_schema::Line;

use super::draft::Draft;
use super::lengths::{CONSTANT, Length, matching};
use super::records::{LINE, counted_fields, is_prose};

const GRID: f32 = 2.0;
/// A length that the input does not write.
const MEASURED: f32 = 5.0;

/// Whether each sample goes on with one word that is as long as some number says. As a list of
/// words, rows would fit even if one of them were mistyped.
pub(super) fn starts_packed_grid(rests: &[&[Line]], lengths: &[Length]) -> bool {
    let is_row = |line: &&Line| line.words.len() == 1;
    let widths = rests.iter().map(|rest| rest.first().filter(is_row).map(|line| width(line, true)));
    let is_number = |line: &Line| line.text.parse::<i16>().is_ok();
    let are_numbers = rests.iter().all(|rest| rest.iter().take(2).all(is_number));
    widths.collect::<Option<Vec<_>>>().is_some_and(|widths| {
        let mut numbers = lengths.iter().filter(|length| length.as_number().is_some());
        !are_numbers
            && widths.iter().any(|&width| width > 1)
            && numbers.any(|it| it.values == widths)
    })
}

/// How many of the first `lines` are as wide as the first, with no empty line between.
pub(super) fn run(lines: &[Line], width: impl Fn(&Line) -> usize) -> usize {
    let is_alike = |line: &&Line| width(line) == width(&lines[0]) && !line.follows_blank;
    lines.len().min(1) + lines.iter().skip(1).take_while(is_alike).count()
}

/// A line that is not as wide as those around it: its index, its width and theirs.
pub(super) fn uneven_row(lines: &[Line]) -> Option<(usize, usize, usize)> {
    let is_packed = lines.first()?.words.len() == 1;
    let width = |line: &Line| width(line, is_packed);
    let odd = run(lines, width);
    let goes_on = lines.get(odd + 1).is_none_or(|next| width(next) == width(&lines[0]));
    let row = lines.get(odd).filter(|line| goes_on && !is_prose(&line.words))?;
    Some((odd, width(row), width(&lines[0])))
}

fn width(line: &Line, is_packed: bool) -> usize {
    if is_packed { line.text.trim().len() } else { line.words.len() }
}

/// `draft` with an array of these `sides`. One that is `None` is measured.
fn with_array(draft: &Draft, is_packed: bool, sides: &[Option<&Length>], cost: f32) -> Draft {
    let mut draft = draft.clone();
    let mut text = format!("{}{}", if is_packed { "packed " } else { "" }, draft.new_name());
    for side in sides {
        let side =
            side.map(|it| it.used_in(&mut draft).to_owned()).unwrap_or_else(|| draft.new_name());
        text += &format!("[{side}]");
    }
    let is_word = is_packed && sides.len() == 1;
    let is_measured = sides.iter().any(Option::is_none);
    draft.has_word |= is_word && is_measured;
    draft.unwritten += usize::from(!is_word && is_measured);
    draft.cost += cost;
    draft.push(0, text);
    draft
}

/// A line that is a vector, or a word of letters.
pub(super) fn vectors(
    draft: &Draft,
    is_packed: bool,
    lines: &[&Line],
    lengths: &[Length],
) -> Vec<Draft> {
    let Some(cost) = vector_cost(is_packed, lines) else { return Vec::new() };
    let widths: Vec<_> = lines.iter().map(|line| width(line, is_packed)).collect();
    let vector = |length: Length| {
        // A few values are more often a few things than a vector whose length takes arithmetic.
        let is_few = !is_packed && length.as_number().is_none() && widths.iter().all(|&it| it < 6);
        // Past the header, two short lines of one width are rather alike, as start and goal are.
        let is_twin = draft.len() > 2
            && !is_packed
            && widths.iter().all(|&it| (2..5).contains(&it) && it == draft.header_width());
        let doubt = if is_twin {
            5.5
        } else if is_few {
            2.5
        } else {
            0.0
        };
        with_array(draft, is_packed, &[Some(&length)], cost + doubt)
    };
    let is_length =
        |it: &Length| !it.numbers.is_empty() || widths[0] > if is_packed { 1 } else { 5 };
    matching(lengths, &widths).into_iter().filter(is_length).map(vector).collect()
}

/// A line that is a vector or a word, whose length no earlier line gives.
pub(super) fn open_vectors(draft: &Draft, is_packed: bool, lines: &[&Line]) -> Vec<Draft> {
    let Some(cost) = vector_cost(is_packed, lines) else { return Vec::new() };
    let measured = if is_packed { 2.5 } else { 2.0 * MEASURED };
    let (mut drafts, mut counted) = (Vec::new(), draft.clone());
    if is_packed || lines.iter().all(|line| line.words.len() > 1) {
        drafts.push(with_array(draft, is_packed, &[None], cost + measured));
    }
    let words: Vec<_> = lines.iter().map(|line| &line.words[..]).collect();
    if !is_packed && let Some(text) = counted_fields(&mut counted, &words) {
        // The first of a few numbers may equal how many follow by chance.
        let is_few = words.iter().all(|it| it.len() == words[0].len() && it.len() < 5);
        counted.cost += LINE + if is_few { 3.0 } else { 1.0 };
        counted.push(0, text);
        drafts.push(counted);
    }
    drafts
}

fn vector_cost(is_packed: bool, lines: &[&Line]) -> Option<f32> {
    let is_unfit =
        |line: &&Line| if is_packed { line.words.len() > 1 } else { is_prose(&line.words) };
    // A short number is hardly a word of digits, and one value is hardly a vector.
    let is_short = |line: &&Line| line.text.len() < 4 && line.text.parse::<i64>().is_ok();
    let surprise = match (lines.iter().all(is_short), is_packed) {
        (true, true) => 5.0,
        (true, false) => 1.0,
        (false, _) => 0.0,
    };
    (!lines.iter().any(is_unfit)).then_some(GRID + surprise)
}

pub(super) fn grids(
    draft: &Draft,
    is_packed: bool,
    rests: &[&[Line]],
    lengths: &[Length],
) -> Vec<Draft> {
    let widths: Vec<_> = rests.iter().map(|rest| width(&rest[0], is_packed)).collect();
    let runs: Vec<_> = rests.iter().map(|rest| run(rest, |line| width(line, is_packed))).collect();
    let rows = || rests.iter().zip(&runs).flat_map(|(rest, &run)| &rest[..run]);
    // Blanks are cells only where they do not part values evenly.
    let is_spaced =
        rests.iter().zip(&runs).all(|(rest, &rows)| run(rest, |it| it.words.len()) >= rows);
    let has_blanks = is_packed && rows().any(|row| row.words.len() > 1);
    if (has_blanks && is_spaced) || (!is_packed && rows().any(|row| is_prose(&row.words))) {
        return Vec::new();
    }
    let is_narrow = widths.iter().all(|&width| width == 1);
    let cost = GRID
        + if is_narrow { 6.0 + f32::from(is_packed) } else { 0.0 }
        + if has_blanks { 3.0 } else { 0.0 }
        + if !is_packed && has_fields(&rests[0][..runs[0]]) { 10.0 } else { 0.0 };
    let fits = |heights: &[usize]| {
        heights.iter().zip(&runs).all(|(height, run)| (1..=*run).contains(height))
    };
    let shortest = runs.iter().copied().min().unwrap_or(0);
    let constants = (2..=shortest).filter(|rows| shortest % rows == 0 || rows + 1 == shortest);
    let constants = constants.map(|rows| {
        let is_usual = rows == shortest || rows == widths[0];
        Length::constant(rows, rests.len(), CONSTANT + if is_usual { 0.0 } else { 2.0 })
    });
    let heights: Vec<_> =
        lengths.iter().filter(|it| fits(&it.values)).cloned().chain(constants).collect();

    let unsized_grid = || with_array(draft, is_packed, &[None, None], cost + 2.0 * MEASURED + 1.0);
    let can_measure = !widths.contains(&1) && !has_blanks;
    let mut drafts = Vec::from_iter(can_measure.then(unsized_grid));
    let mut breadths = matching(lengths, &widths);
    // Only a number of the header makes it likely that a row is one value, or has blank cells.
    breadths.retain(|columns| !(is_narrow || has_blanks) || columns.as_number().is_some());
    // One number for both sides leaves it to chance that another is equal to it.
    let has_twin = breadths.iter().filter(|columns| columns.as_number().is_some()).count() > 1;
    for columns in &breadths {
        drafts.push(with_array(draft, is_packed, &[None, Some(columns)], cost + MEASURED + 2.0));
        for rows in &heights {
            let sides = [rows, columns].map(|side| side.text.clone());
            // A second grid mostly has the size of the first, and a narrow one is rather a list.
            let placing = match &draft.last_sides {
                Some(last) if *last == sides => -1.2,
                Some(last)
                    if widths.iter().all(|&width| width < 6)
                        && (sides[0] == sides[1] || last.contains(&sides[1])) =>
                {
                    1.8 + order_cost(rows, columns, draft)
                }
                _ => order_cost(rows, columns, draft),
            };
            // After a grid, another with only one row in every sample is rather a line.
            let is_line = draft.last_sides.is_some() && rows.values.iter().all(|&it| it == 1);
            let cost = cost + if is_line { 4.0 } else { 0.0 };
            let cost = cost + placing + if has_twin && sides[0] == sides[1] { 1.2 } else { 0.0 };
            let grid = with_array(draft, is_packed, &[Some(rows), Some(columns)], cost);
            drafts.push(grid.with_last_sides(sides));
            for (layers, cost) in stacks(draft, rows, columns, lengths, fits) {
                drafts.push(with_array(
                    draft,
                    is_packed,
                    &[Some(layers), Some(rows), Some(columns)],
                    GRID + cost,
                ));
            }
        }
    }
    let measured = |rows| with_array(draft, is_packed, &[Some(rows), None], cost + MEASURED + 2.0);
    drafts
        .extend(heights.iter().filter(|it| it.as_number().is_some() && can_measure).map(measured));
    drafts
}

/// Whether some column has only integers and a word stands in another, as in a list of records.
fn has_fields(rows: &[Line]) -> bool {
    let is_integer = |word: &&str| word.parse::<i64>().is_ok();
    let is_numeric = |column: usize| rows.iter().all(|row| is_integer(&row.words[column]));
    let columns = rows[0].words.len();
    columns < 6
        && (0..columns).any(is_numeric)
        && rows.iter().all(|row| !row.words.iter().all(is_integer))
}

/// Sides mostly stand side by side at the start of a header, the rows first, and are alike in form.
fn order_cost(rows: &Length, columns: &Length, draft: &Draft) -> f32 {
    let start = draft.header_start;
    let skipped = |first: usize| first.saturating_sub(start) as f32;
    match (&rows.numbers[..], &columns.numbers[..]) {
        _ if rows.text == columns.text && rows.as_number().is_none() => -0.7 * rows.cost,
        // The few fields of a list's records may equal some `M-1` by chance.
        (&[down], &[across]) if down != across && is_short_formula(columns) => 3.0,
        ([], [_]) if is_short_formula(columns) => 3.0,
        (&[rows], &[columns]) if rows + 1 == columns || rows == columns => 0.5 * skipped(rows),
        (&[rows], &[columns]) if columns + 1 == rows => 0.6 + 0.5 * skipped(columns),
        ([_], [_]) => 1.5,
        ([], []) => 2.5,
        _ => 0.0,
    }
}

fn is_short_formula(length: &Length) -> bool {
    length.as_number().is_none() && length.values.iter().all(|&it| it == length.values[0] && it < 7)
}

/// The numbers that might say how many grids of `rows` and `columns` are stacked, with their costs.
fn stacks<'a>(
    draft: &Draft,
    rows: &Length,
    columns: &Length,
    lengths: &'a [Length],
    fits: impl Fn(&[usize]) -> bool,
) -> Vec<(&'a Length, f32)> {
    let Some((down, across)) = rows.as_number().zip(columns.as_number()) else { return Vec::new() };
    let stack = |layers: &'a Length| {
        let heights: Vec<_> = layers.values.iter().zip(&rows.values).map(|(a, b)| a * b).collect();
        let is_own =
            layers.as_number().is_some_and(|it| (it != down && it != across) || down == across);
        let is_stack = is_own && fits(&heights) && heights != rows.values;
        is_stack.then_some((layers, 2.5 + 2.0 * order_cost(rows, columns, draft).max(0.6)))
    };
    lengths.iter().filter_map(stack).collect()
}
