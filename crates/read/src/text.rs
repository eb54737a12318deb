//! What a character means, however it was typed or pasted.

use gridtide_format::{Format, Layout};

use crate::pack::PACKABLE_KINDS;

pub(crate) const CTRL_Z: char = '\x1a';

pub(crate) fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// The first character and its length. A byte that is not UTF-8 is U+FFFD.
#[inline]
pub(crate) fn first_char(bytes: &[u8]) -> Option<(char, usize)> {
    if let Some(&ascii) = bytes.first().filter(|byte| byte.is_ascii()) {
        return Some((ascii.into(), 1));
    }
    let chunk = bytes[..bytes.len().min(4)].utf8_chunks().next()?;
    let first = chunk.valid().chars().next();
    Some(first.map_or((char::REPLACEMENT_CHARACTER, 1), |first| (first, first.len_utf8())))
}

pub(crate) fn chars(mut bytes: &[u8]) -> impl Iterator<Item = char> + Clone {
    std::iter::from_fn(move || {
        let (first, length) = first_char(bytes)?;
        bytes = &bytes[length..];
        Some(first)
    })
}

/// The ASCII that a character stands for, where there is one. `None` if it is invisible.
pub fn plain(character: char) -> Option<char> {
    match character {
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FE0F}' | '\u{FEFF}' => None,
        '！'..='～' => char::from_u32(u32::from(character) - (u32::from('！') - u32::from('!'))),
        '\u{2212}' => Some('-'),
        blank if blank.is_whitespace() => Some(' '),
        other => Some(other),
    }
}

/// The part that a character plays in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// An index into [`Format::terrain`].
    Terrain(u8),
    /// An index into [`Format::markers`].
    Marker(u8),
    Blank,
    /// A comma or a semicolon.
    Separator,
    /// Blank in a line that starts with one, as when a spreadsheet quotes every field.
    Quote,
    /// The start of a header that follows its row on one line.
    Header,
    Unknown,
}

impl Role {
    pub(crate) fn is_cell(self) -> bool {
        matches!(self, Self::Terrain(_) | Self::Marker(_))
    }
}

pub(crate) struct Alphabet {
    /// The judge's characters only.
    exact: [Role; 128],
    tolerant: [Role; 128],
    /// The symbols that are a character beyond ASCII.
    others: Vec<(char, Role)>,
    /// If some symbols are longer than a character, all of them, in order.
    words: Vec<(String, Role)>,
    /// Each kind of terrain's character, if the fast path can read such rows.
    pub(crate) packed_terrain: Vec<u8>,
}

impl Alphabet {
    pub(crate) fn new(format: &Format) -> Self {
        let (mut exact, mut tolerant) = ([Role::Unknown; 128], [Role::Unknown; 128]);
        for byte in 0..128_u8 {
            tolerant[usize::from(byte)] = match char::from(byte) {
                ',' | ';' => Role::Separator,
                '"' => Role::Quote,
                '0'..='9' if format.layout == Layout::OneLine => Role::Header,
                blank if blank.is_whitespace() => Role::Blank,
                _ => Role::Unknown,
            };
        }
        exact[usize::from(b' ')] = match format.layout {
            Layout::Spaced => Role::Separator,
            Layout::OneLine => Role::Header,
            Layout::Packed | Layout::Places => Role::Unknown,
        };
        let terrain = (0..=u8::MAX).map(Role::Terrain).take(format.terrain.len());
        let roles = terrain.chain((0..=u8::MAX).map(Role::Marker));
        let symbols = format.symbols().map(|symbol| &symbol.text).zip(roles);
        let (symbols, others): (Vec<_>, Vec<_>) = symbols.partition(|(text, _)| text.is_ascii());
        let other = |(text, role): (&String, _)| Some((text.parse().ok()?, role));
        let others: Vec<_> = others.into_iter().filter_map(other).collect();
        let first = |text: &str| text.as_bytes()[0];
        // A symbol that is itself in lower case comes before another's tolerated form.
        for &(text, role) in &symbols {
            tolerant[usize::from(first(text).to_ascii_lowercase())] = role;
        }
        for &(text, role) in &symbols {
            (exact[usize::from(first(text))], tolerant[usize::from(first(text))]) = (role, role);
        }

        let (mut words, mut packed_terrain) = (Vec::new(), Vec::new());
        if symbols.iter().any(|(text, _)| text.len() > 1) {
            words.extend(symbols.iter().map(|&(text, role)| (text.clone(), role)));
            words.sort_by(|a, b| a.0.cmp(&b.0));
        } else if PACKABLE_KINDS.contains(&format.terrain.len()) && others.is_empty() {
            packed_terrain.extend(format.terrain.iter().map(|symbol| first(&symbol.text)));
        }
        Self { exact, tolerant, others, words, packed_terrain }
    }

    /// Stops taking a letter in lower case for its capital.
    pub(crate) fn tell_cases_apart(&mut self) {
        let lower_case = usize::from(b'a')..=usize::from(b'z');
        self.tolerant[lower_case.clone()].copy_from_slice(&self.exact[lower_case]);
    }

    /// Whether a cell is a whole word, and not just a character.
    #[inline]
    pub(crate) fn has_words(&self) -> bool {
        !self.words.is_empty()
    }

    pub(crate) fn word_role(&self, word: &str) -> Role {
        let found = self.words.binary_search_by(|(own, _)| own.bytes().cmp(word.bytes()));
        found.map_or(Role::Unknown, |index| self.words[index].1)
    }

    pub(crate) fn is_filler(&self, character: char) -> bool {
        matches!(self.role(character), Role::Blank | Role::Separator | Role::Quote)
    }

    #[inline]
    pub(crate) fn role(&self, character: char) -> Role {
        let ascii = |character: char| self.tolerant.get(character as usize).copied();
        let tolerated = || plain(character).map_or(Some(Role::Blank), ascii);
        let other = || self.others.iter().find(|(own, _)| *own == character).map(|&(_, role)| role);
        ascii(character).or_else(other).or_else(tolerated).unwrap_or(Role::Unknown)
    }

    #[inline]
    pub(crate) fn exact_role(&self, character: char) -> Role {
        self.exact.get(character as usize).copied().unwrap_or(Role::Unknown)
    }
}
