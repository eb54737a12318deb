//! What a character means, however it was typed or pasted.

use crate::format::Format;

pub(super) const CTRL_Z: char = '\x1a';

pub(super) fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// The first character and its length. A byte that is not UTF-8 is U+FFFD.
pub(super) fn first_char(bytes: &[u8]) -> Option<(char, usize)> {
    let chunk = bytes[..bytes.len().min(4)].utf8_chunks().next()?;
    let first = chunk.valid().chars().next();
    Some(first.map_or((char::REPLACEMENT_CHARACTER, 1), |first| (first, first.len_utf8())))
}

pub(super) fn chars(mut bytes: &[u8]) -> impl Iterator<Item = char> + Clone {
    std::iter::from_fn(move || {
        let (first, length) = first_char(bytes)?;
        bytes = &bytes[length..];
        Some(first)
    })
}

/// The ASCII that a character stands for, where there is one. `None` if it is invisible.
pub(super) fn plain(character: char) -> Option<char> {
    match character {
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => None,
        '！'..='～' => char::from_u32(u32::from(character) - (u32::from('！') - u32::from('!'))),
        blank if blank.is_whitespace() => Some(' '),
        other => Some(other),
    }
}

/// The part that a character plays in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    /// An index into [`Format::terrain`].
    Terrain(u8),
    /// An index into [`Format::markers`].
    Marker(u8),
    Blank,
    /// A comma or a semicolon.
    Separator,
    /// Blank in a line that starts with one, as when a spreadsheet quotes every field.
    Quote,
    Unknown,
}

impl Role {
    pub(super) fn is_cell(self) -> bool {
        matches!(self, Self::Terrain(_) | Self::Marker(_))
    }
}

pub(super) struct Alphabet {
    /// The judge's characters only.
    exact: [Role; 128],
    tolerant: [Role; 128],
}

impl Alphabet {
    pub(super) fn new(format: &Format) -> Self {
        let (mut exact, mut tolerant) = ([Role::Unknown; 128], [Role::Unknown; 128]);
        for byte in 0..128_u8 {
            tolerant[usize::from(byte)] = match char::from(byte) {
                ',' | ';' => Role::Separator,
                '"' => Role::Quote,
                blank if blank.is_whitespace() => Role::Blank,
                _ => Role::Unknown,
            };
        }
        let terrain = (0..).map(Role::Terrain).take(format.terrain.len());
        for (symbol, role) in format.symbols().zip(terrain.chain((0..).map(Role::Marker))) {
            exact[usize::from(symbol.letter)] = role;
            tolerant[usize::from(symbol.letter)] = role;
            tolerant[usize::from(symbol.letter.to_ascii_lowercase())] = role;
        }
        Self { exact, tolerant }
    }

    #[inline]
    pub(super) fn role(&self, character: char) -> Role {
        let ascii = |character: char| self.tolerant.get(character as usize).copied();
        ascii(character)
            .or_else(|| plain(character).map_or(Some(Role::Blank), ascii))
            .unwrap_or(Role::Unknown)
    }

    #[inline]
    pub(super) fn exact_role(&self, character: char) -> Role {
        self.exact.get(character as usize).copied().unwrap_or(Role::Unknown)
    }
}
