//! Looking up English sentences in `korean.txt`, whose first lines explain its patterns.

use std::sync::LazyLock;

static ENTRIES: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
    let lines = include_str!("korean.txt")
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with("# "));
    lines
        .collect::<Vec<_>>()
        .as_chunks()
        .0
        .iter()
        .map(|&[english, korean]| (english, korean.trim_start()))
        .collect()
});

/// `None` unless all of it can be translated.
pub(super) fn translate(text: &str) -> Option<String> {
    let by_entry = |&(english, korean): &(&str, &str)| {
        let parts = parts(english, text)?;
        let filled =
            |piece: &str| parts[usize::from(piece.as_bytes()[0] - b'1')].clone() + &piece[1..];
        let (start, rest) = korean.split_once('$').unwrap_or((korean, ""));
        Some(
            start.to_owned()
                + &rest
                    .split('$')
                    .filter(|piece| !piece.is_empty())
                    .map(filled)
                    .collect::<String>(),
        )
    };
    if has_words(text) { ENTRIES.iter().find_map(by_entry) } else { Some(text.to_owned()) }
}

/// `text` with the Korean for each `<noun>`.
pub(super) fn fill_nouns(text: &str) -> String {
    let nouns = ENTRIES.iter().filter(|(english, _)| english.starts_with('<'));
    nouns.fold(text.to_owned(), |text, (english, korean)| text.replace(english, korean))
}

/// Whether it is more than numbers, symbols, names in capitals and `code`.
fn has_words(text: &str) -> bool {
    text.split('`').step_by(2).any(|part| part.contains(|it: char| it.is_ascii_lowercase()))
}

/// What each `$` of the `pattern` stands for in `text`, translated.
fn parts(pattern: &str, text: &str) -> Option<Vec<String>> {
    let Some((start, pattern)) = pattern.split_once('$') else {
        return (pattern == text).then(Vec::new);
    };
    let text = text.strip_prefix(start)?;
    let (render, pattern): (fn(&str) -> Option<String>, _) = match pattern.split_at_checked(1) {
        Some(("*", rest)) => (|part| Some(part.to_owned()), rest),
        Some(("#", rest)) => (|part| (!has_words(part)).then(|| part.to_owned()), rest),
        _ => (translate, pattern),
    };
    text.char_indices().map(|(at, character)| at + character.len_utf8()).find_map(|end| {
        let mut parts = parts(pattern, &text[end..])?;
        parts.insert(0, render(&text[..end])?);
        Some(parts)
    })
}
