//! The cells that a statement names, such as `(1, 1)` or `가장 왼쪽 아랫칸`.

use super::{Statement, pattern, text};

const NUMBERED: &str = r"\( ?(\d|[A-Z](?:-1)?) ?, ?(\d|[A-Z](?:-1)?) ?\)|\b(\d)행 (\d)열";
const CORNER: &str = concat!(
    "(왼쪽|오른쪽|좌측|우측) (맨 |가장 )?(위|윗|아래|아랫|상단|하단)",
    "|(top|upper|bottom|lower)[- ](left|right)",
);
const REFERS_BACK: &str =
    r"(?i)\b(those|these|both)( two)? (corners|cells)|(^| )[이그] 두 (칸|위치)";

/// A cell of which a sentence about the input says something.
pub(crate) struct NamedCell {
    /// Its row and its column, from 1.
    pub(crate) place: [String; 2],
    /// Whether the sentence says that something is not there.
    pub(crate) is_excluded: bool,
    pub(crate) sentence: String,
}

impl Statement {
    pub(crate) fn counts_from_zero(&self) -> bool {
        pattern(r"\( ?0 ?, ?0 ?\)").is_match(&self.text)
    }

    /// The cells that it makes promises about, in a grid with these `sides`.
    pub(crate) fn named_cells(&self, sides: &[String; 2]) -> Vec<NamedCell> {
        let (numbered, corner) = (pattern(NUMBERED), pattern(CORNER));
        let counts_from_zero = self.counts_from_zero();
        let from_one = |index: &str| match (index.parse::<u8>(), index.strip_suffix("-1")) {
            _ if !counts_from_zero => index.to_owned(),
            (Ok(number), _) => (number + 1).to_string(),
            (_, side) => side.unwrap_or(index).to_owned(),
        };
        let corner_place = |words: &str| {
            let are_last = ["아래|아랫|하단|bottom|lower", "오른|우측|right"];
            let is_last = |axis: usize| pattern(are_last[axis]).is_match(words);
            [0, 1].map(|axis| if is_last(axis) { sides[axis].clone() } else { "1".to_owned() })
        };
        let (promises, excludes) = (
            pattern(r"항상|언제나|반드시|보장|빈칸|[\d'’]이다|없|않|아니|always|never|empty|free"),
            pattern("없|아니|never"),
        );
        let places_in = |sentence: &str| -> Vec<_> {
            let indices = numbered.captures_iter(sentence).map(|it| it.extract().1.map(from_one));
            indices.chain(corner.find_iter(sentence).map(|it| corner_place(it.as_str()))).collect()
        };
        let last_places_before = |sentence: &str| {
            let before = self.text.split_once(sentence).map_or("", |(before, _)| before);
            text::sentences(before).into_iter().map(places_in).rfind(|it| !it.is_empty())
        };
        let mut cells = Vec::new();
        for sentence in text::sentences(&self.input).into_iter().filter(|it| promises.is_match(it))
        {
            let mut places = places_in(sentence);
            if places.is_empty() && pattern(REFERS_BACK).is_match(sentence) {
                places = last_places_before(sentence).unwrap_or_default();
            }
            cells.extend(places.into_iter().map(|place| NamedCell {
                place,
                is_excluded: excludes.is_match(sentence),
                sentence: sentence.to_owned(),
            }));
        }
        cells
    }
}
