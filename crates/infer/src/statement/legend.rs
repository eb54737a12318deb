//! What the symbols of a grid stand for, so that `집의 개수` is known to count the 1s.

use gridtide_schema::Atom;

use super::{Statement, pattern, text};

/// A symbol is explained where it is first brought up.
const MOST_ENTRIES: usize = 10;

/// Words that are said of any symbol, and so tell none from another.
const EMPTY_WORDS: &str = concat!(
    "^(칸|곳|위치|개수|수|격자|문자|입력|지도|보드|있|적|주어지|표시된",
    "|항상|반드시|언제나|정확히|오직|단|딱|각각?|모두|총)$",
);

/// A part of a sentence, and all that could be a symbol in it.
pub(super) struct Entry {
    words: String,
    mentions: Vec<Atom>,
    is_about_input: bool,
}

pub(super) fn entries(text: &str, about_input: &str) -> Vec<Entry> {
    let entries_in = |sentence| {
        let is_about_input = about_input.contains(sentence);
        let entry = move |words: &str| Entry {
            words: words.to_owned(),
            mentions: mentions(words),
            is_about_input,
        };
        text::parts(sentence).into_iter().map(entry)
    };
    text::sentences(text).into_iter().flat_map(entries_in).collect()
}

/// Each symbol, with the words that a statement has for it.
pub(super) struct Legend(Vec<(Atom, String)>);

impl Statement {
    pub(super) fn legend(&self, symbols: &[Atom]) -> Legend {
        let meaning = |&symbol: &Atom| {
            let is_own = |entry: &&Entry| {
                entry.mentions.contains(&symbol) && among(symbols, &entry.mentions) == [symbol]
            };
            let (near, far): (Vec<_>, _) =
                self.entries.iter().filter(is_own).partition(|it| it.is_about_input);
            let own = if near.is_empty() { far } else { near };
            let lines = own.iter().take(MOST_ENTRIES).map(|entry| entry.words.as_str());
            (symbol, lines.collect::<Vec<_>>().join("\n"))
        };
        Legend(symbols.iter().map(meaning).collect())
    }

    /// Those of the `symbols` that it says cannot be passed.
    pub(crate) fn walls(&self, symbols: &[Atom]) -> Vec<Atom> {
        let wall = pattern(r"(?m)벽[은이을으]|벽$|장애물|막[힌혀]|수 없|\b(wall|block|obstacle)");
        let entries = self.legend(symbols).0.into_iter();
        entries.filter(|(_, meaning)| wall.is_match(meaning)).map(|(symbol, _)| symbol).collect()
    }
}

impl Legend {
    /// For each thing that a `phrase` speaks of, the symbols that suit it best.
    pub(super) fn symbols_for(&self, phrase: &str) -> Vec<Vec<Atom>> {
        let symbols: Vec<_> = self.0.iter().map(|entry| entry.0).collect();
        match among(&symbols, &mentions(phrase)) {
            written if written.is_empty() => {
                let parting = pattern("[과와,] ");
                let things = parting.split(phrase).map(|thing| self.best_for(thing));
                things.filter(|suited| !suited.is_empty()).collect()
            }
            written => written.into_iter().map(|symbol| vec![symbol]).collect(),
        }
    }

    /// The symbols whose meaning has the last word of a `thing`, and the most of its others.
    fn best_for(&self, thing: &str) -> Vec<Atom> {
        let (particle, empty) =
            (pattern("(.)(에서|에는|[의은는이가을를혀])$"), pattern(EMPTY_WORDS));
        let words = pattern("[가-힣]+").find_iter(thing).map(|it| it.as_str()).collect::<Vec<_>>();
        let mut stems: Vec<_> = words.into_iter().map(|it| particle.replace(it, "$1")).collect();
        stems.retain(|stem| !empty.is_match(stem));
        let score = |meaning: &str| {
            let has = |stem: &str| meaning.split_whitespace().any(|word| word.starts_with(stem));
            has(stems.last()?).then(|| stems.iter().filter(|stem| has(stem)).count())
        };
        let best = self.0.iter().filter_map(|(_, meaning)| score(meaning)).max();
        let suited = self.0.iter().filter(|(_, meaning)| best.is_some() && score(meaning) == best);
        suited.map(|entry| entry.0).collect()
    }
}

fn among(symbols: &[Atom], mentions: &[Atom]) -> Vec<Atom> {
    symbols.iter().copied().filter(|symbol| mentions.contains(symbol)).collect()
}

/// The characters and numbers that stand in `text` as a word of their own.
fn mentions(text: &str) -> Vec<Atom> {
    let word = pattern(concat!(
        r#"['"‘“]([!-~]{1,2}?)['"’”]|(?:^|[ (])(-?\d+|[!-~])"#,
        "( *[은는:]|이[^상하]|[가와과의로으을를인일),]|$| +[a-z])",
    ));
    // Each blank is doubled, since one may end a word and start the next.
    let spaced = text.replace(' ', "  ");
    let words = word.captures_iter(&spaced).filter_map(|it| it.get(1).or(it.get(2)));
    words.filter_map(|it| Atom::parse(it.as_str())).collect()
}
