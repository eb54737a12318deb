//! Lines of single values, alone or in a list, and what each costs.

use std::collections::{BTreeMap, BTreeSet};

use gridtide_schema::{Atom, Line};

use super::draft::Draft;
use super::lengths::Length;

pub(super) const LINE: f32 = 1.5;
const FIELD: f32 = 0.4;
const LIST: f32 = 2.5;
const MOST_FIELDS: usize = 12;
const MOST_KINDS: usize = 6;

/// A line of single values and words.
pub(super) fn line(draft: &Draft, lines: &[&Line]) -> Option<Draft> {
    let mut draft = draft.clone();
    draft.header_start = draft.numbers.len();
    let text = fields(&mut draft, &lines.iter().map(|it| &it.words[..]).collect::<Vec<_>>(), true)?;
    // Once a header has many numbers, more of them are no surprise.
    draft.cost += LINE - 0.8 * lines[0].words.len().saturating_sub(4) as f32;
    draft.push(0, text);
    Some(draft)
}

/// The fields that all these `lines` have. Numbers outside a list `may_be_lengths`.
fn fields(draft: &mut Draft, lines: &[&[&str]], may_be_lengths: bool) -> Option<String> {
    let count = lines[0].len();
    if count > MOST_FIELDS || lines.iter().any(|line| line.len() != count || is_prose(line)) {
        return None;
    }
    let field = |place: usize| {
        let words = lines.iter().map(|line| line[place]);
        let longest = words.clone().map(str::len).max().unwrap_or(0);
        let is_lower_case = words.clone().flat_map(str::chars).all(|it| it.is_ascii_lowercase());
        let atoms: Option<BTreeSet<_>> = words.map(Atom::parse).collect();
        let are_integers =
            atoms.as_ref().is_some_and(|it| it.iter().all(|it| it.integer().is_some()));
        // A word after a header's number, as in `4 left`, is a command even if it comes only once.
        let is_command = may_be_lengths && place > 0 && is_lower_case;
        let is_keyword =
            atoms.is_some_and(|it| longest == 1 || is_command || 3 * it.len() <= 2 * lines.len());
        draft.cost += FIELD;
        if are_integers {
            // A long number alone on its line is more likely a row of digits.
            draft.cost += if count == 1 { 0.6 * longest.saturating_sub(3) as f32 } else { 0.0 };
            if may_be_lengths { draft.new_number() } else { draft.new_name() }
        } else if is_keyword {
            draft.cost += 0.5 + 0.4 * longest as f32;
            draft.new_name()
        } else {
            // Many words of one length are rather the rows of a grid.
            let are_even = lines.len() > 2 && lines.iter().all(|line| line[place].len() == longest);
            draft.cost += if are_even { 6.0 } else { 3.0 };
            draft.has_word = true;
            format!("packed {}[{}]", draft.new_name(), draft.new_name())
        }
    };
    Some((0..count).map(field).collect::<Vec<_>>().join(" "))
}

/// A few values, the last of which says how many follow on the same line.
pub(super) fn counted_fields(draft: &mut Draft, lines: &[&[&str]]) -> Option<String> {
    let counts = |&(place, each): &(usize, usize)| {
        let count = |line: &[&str]| line.get(place)?.parse::<usize>().ok()?.checked_mul(each);
        lines.iter().all(|line| count(line).is_some_and(|it| it == line.len() - place - 1))
    };
    let (place, each) = (0..3).flat_map(|place| [(place, 1), (place, 2)]).find(counts)?;
    let names: Vec<_> = (0..=place).map(|_| draft.new_name()).collect();
    let factor = if each == 2 { "2*" } else { "" };
    draft.cost += 1.5 * (each + 1) as f32 + FIELD * place as f32;
    Some(format!("{} {}[{factor}{}]", names.join(" "), draft.new_name(), names[place]))
}

/// Lines whose first word says which fields they have.
fn kinds(draft: &mut Draft, lines: &[&[&str]]) -> Option<Vec<String>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    lines.iter().for_each(|line| groups.entry(line[0]).or_default().push(&line[1..]));
    // A kind is a digit or a word, and not a row of digits.
    let is_kind =
        |word: &&str| !word.contains('"') && (word.len() == 1 || word.parse::<u64>().is_err());
    if !(2..=MOST_KINDS).contains(&groups.len()) || !groups.keys().all(is_kind) {
        return None;
    }
    // That each first word has its own fields means little if it comes only once.
    draft.cost += if groups.len() == lines.len() { 4.0 } else { 1.0 };
    let kind = |(index, (first, rests)): (usize, (&str, Vec<_>))| {
        let keyword = if index == 0 { "either" } else { "or" };
        Some(
            format!("{keyword} \"{first}\" {}", fields(draft, &rests, false)?)
                .trim_end()
                .to_owned(),
        )
    };
    groups.into_iter().enumerate().map(kind).collect()
}

/// So many records, each on a line.
pub(super) fn list(draft: &Draft, count: &Length, rests: &[&[Line]]) -> Option<Draft> {
    let records = rests.iter().zip(&count.values).map(|(rest, &count)| rest.get(..count));
    let records = records.collect::<Option<Vec<_>>>()?;
    let lines: Vec<_> = records.into_iter().flatten().map(|line| &line.words[..]).collect();
    let mut draft = lines.first().map(|_| draft.clone())?;
    let header = format!("repeat {}", count.used_in(&mut draft));
    let one_line = fields(&mut draft, &lines, false).or_else(|| counted_fields(&mut draft, &lines));
    let body = one_line.map(|line| vec![line]).or_else(|| kinds(&mut draft, &lines))?;
    draft.cost += LIST;
    draft.push(0, header);
    body.into_iter().for_each(|line| draft.push(1, line));
    Some(draft)
}

pub(super) fn is_prose(words: &[&str]) -> bool {
    words.iter().filter(|word| word.len() > 1 && word.parse::<f64>().is_err()).count() > 3
}
