//! The symbols that a statement lists for the cells of a grid, or for a value such as a direction.

use std::collections::BTreeSet;

use gridtide_schema::{Atom, Bound, Certainty, Roles};

use super::{Statement, pattern, text};
use crate::theory::{Theory, one_of};

/// The ways to bring up a symbol, which the pattern's first group holds, alone or in a list.
const MENTIONS: &[&str] = &[
    r#"['"‘“]([!-~]{1,9}?)['"’”]"#,
    concat!(
        r"(?:^|[ ,(])(-?\d|[!-~]) ?(?:[은는]|:|으?로|이?면|[인일] 경우|일 때",
        r"| (?:denotes|means|represents|indicates|for|if)\b)",
    ),
    concat!(
        r"(?:^|[ (])((?:-?\d|[!-~])(?:(?:, ?|[과와] | 또는 |, 그리고 |,? or )(?:-?\d|[!-~]))+)",
        r" ?(?:중|으?로|이다|만|의 숫자|[이가] |\.)",
    ),
];
/// A span of letters from the first, as in `'a'부터 'f'까지` or `A-Z`. `A-B` is a subtraction.
const SPAN: &str = r#"\b([Aa])['"’”]? ?(?:[-~]|부터|to|through) ?['"‘“]?([C-Zc-z])\b"#;

impl Statement {
    /// The numbers that it gives to the points of the compass, as in `동쪽이 1, 서쪽이 2`.
    pub(crate) fn directions(&self) -> Vec<Atom> {
        let mut sentences = text::sentences(&self.input).into_iter();
        let legend = sentences.find(|it| it.matches('쪽').count() >= 4).unwrap_or_default();
        let digit = pattern(r"\b\d\b");
        let digits = digit.find_iter(legend).filter_map(|it| Atom::parse(it.as_str()));
        Vec::from_iter(digits.collect::<BTreeSet<_>>())
    }

    pub(super) fn add_alphabets(&self, theory: &mut Theory) {
        let roles = Roles::of(&theory.schema);
        let mut sentences = text::sentences(&self.input);
        for variable in
            theory.variables(|rank| rank == 0).into_iter().filter(|&it| !roles.is_length(it))
        {
            let about = pattern(&format!(r"\b{}( ?=|[은는이가] | is )", theory.name(variable)));
            let own: Vec<_> = sentences
                .extract_if(.., |it| about.is_match(it) && symbols_in(it, theory).len() > 1)
                .collect();
            let listed: BTreeSet<_> = own.iter().flat_map(|it| symbols_in(it, theory)).collect();
            if listed.len() > 1 && theory.lacks(variable, Bound::Most) {
                theory.add(
                    &one_of(&theory.name(variable), &Vec::from_iter(listed)),
                    Certainty::Stated,
                );
            }
        }
        for array in theory.variables(|rank| rank > 0) {
            if theory.lacks(array, Bound::Most)
                && let Some(symbols) = alphabet(array, &sentences, theory)
            {
                theory.add(&one_of(&theory.name(array), &symbols), Certainty::Stated);
            }
        }
    }
}

fn symbols_in(sentence: &str, theory: &Theory) -> BTreeSet<Atom> {
    let symbol = pattern(r"-?\d|[!-+\--~]");
    let mut symbols = BTreeSet::new();
    for (form, mention) in MENTIONS.iter().enumerate() {
        for found in pattern(mention).captures_iter(sentence) {
            let list = found[1].replace(" or ", " ");
            let words = symbol.find_iter(&list).map(|it| it.as_str());
            let is_word = form == 0 && list.len() > 1 && list.chars().all(char::is_alphabetic);
            let words: Vec<_> =
                if is_word || list.len() == 1 { vec![&list[..]] } else { words.collect() };
            let is_no_name = |word: &&str| form == 0 || theory.schema.variable(word).is_none();
            symbols.extend(words.into_iter().filter(is_no_name).filter_map(Atom::parse));
        }
    }
    for (_, [first, last]) in pattern(SPAN).captures_iter(sentence).map(|it| it.extract()) {
        let (from, to) = (first.as_bytes()[0], last.as_bytes()[0]);
        let is_one_case = from.is_ascii_uppercase() == to.is_ascii_uppercase();
        if is_one_case && theory.schema.variable(last).is_none() {
            symbols.extend(Atom::characters(from..=to));
        }
    }
    symbols
}

fn is_letter(symbol: &Atom) -> bool {
    symbol.to_string().contains(char::is_alphabetic)
}

/// The symbols of an array, if the `sentences` bring up all that the samples have.
fn alphabet(array: usize, sentences: &[&str], theory: &Theory) -> Option<Vec<Atom>> {
    let mut symbols = theory.kinds(array);
    let are_integers = theory.seen(array).is_some();
    let others = (0..theory.schema.variables.len()).filter(|&it| it != array);
    let elsewhere: BTreeSet<_> =
        others.filter(|&it| theory.seen(it).is_none()).flat_map(|it| theory.kinds(it)).collect();
    let (is_grid, mut listed) = (theory.schema.variables[array].rank() > 1, BTreeSet::new());
    for sentence in sentences {
        let mut found = symbols_in(sentence, theory);
        // In a list with a line for each symbol, a line may be about one that no sample has.
        let is_entry =
            pattern(r#"^[-*• ]*['"‘“]?-?[!-~]['"’”]?( ?[은는:]| (denotes|means|represents))"#)
                .is_match(sentence);
        let cases = [("대소?문자|upper-?case", b'A'..=b'Z'), ("소문자|lower-?case", b'a'..=b'z')];
        let letters = cases.into_iter().filter(|(words, _)| pattern(words).is_match(sentence));
        let letters = letters.map(|(_, codes)| Atom::characters(codes));
        // A word, such as a list of keys, has only the case of letters that its samples have.
        let is_meant =
            |letters: &Vec<Atom>| is_grid || letters.iter().any(|it| symbols.contains(it));
        let letters: Vec<_> = letters.filter(is_meant).flatten().collect();
        if found.len() < 3 && !letters.is_empty() {
            // Beside a whole alphabet, a letter that no sample has is a name.
            found.retain(|it| symbols.contains(it) || !is_letter(it));
            found.extend(letters);
        }
        if is_entry || found.iter().any(|it| symbols.contains(it)) {
            listed.extend(found);
        }
    }
    if symbols.is_empty() || !symbols.iter().all(|symbol| listed.contains(symbol)) {
        return None;
    }
    // Integers go by size, and other symbols by how common they are, so the plainest is first.
    symbols.sort_by_cached_key(|&symbol| {
        std::cmp::Reverse(theory.atoms(array).filter(|&it| it == symbol).count())
    });
    let is_alike = |it: &Atom| {
        it.integer().is_some() == are_integers && (are_integers || it.to_string().len() == 1)
    };
    let is_new = |it: &Atom| {
        !symbols.contains(it) && (!elsewhere.contains(it) || (is_letter(it) && listed.len() >= 26))
    };
    let is_packed = theory.schema.variables[array].is_packed;
    let new: Vec<_> = listed
        .iter()
        .copied()
        .filter(|it| is_new(it) && is_alike(it) && (!is_packed || it.to_string().len() == 1))
        .collect();
    symbols.extend(new);
    if are_integers {
        symbols.sort_by_key(|it| it.integer().map(|value| (value.unsigned_abs(), value < 0)));
    } else if symbols.len() > 12 {
        symbols[2..].sort();
    }
    Some(symbols)
}
