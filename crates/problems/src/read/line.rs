//! Telling the lines around a grid from its rows.

use super::text::{Alphabet, CTRL_Z, Role, chars, plain};

/// Two numbers. They saturate, so one that is too long is simply too large.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Header {
    pub(super) rows: usize,
    pub(super) columns: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Line {
    Blank,
    /// A Markdown code fence.
    Fence,
    Header(Header),
    /// Two cells apart, such as `1 1`, which could also be a header.
    Pair(Header),
    /// A row, or else a title or a fault.
    Other,
}

impl Line {
    pub(super) fn of(text: &[u8], alphabet: &Alphabet) -> Self {
        let is_filler =
            |c: &char| matches!(alphabet.role(*c), Role::Blank | Role::Separator | Role::Quote);
        let content =
            chars(text).take_while(|&c| c != CTRL_Z).filter_map(plain).skip_while(is_filler);
        let mut visible = content.clone().filter(|c| !is_filler(c));
        match visible.clone().next() {
            // Whether it closes the input or is a stray is for the row scanner to say.
            None if text.contains(&(CTRL_Z as u8)) => Self::Other,
            None => Self::Blank,
            Some(fence @ ('`' | '~')) if is_fence(content.clone(), fence) => Self::Fence,
            Some('0'..='9') => match header(content, is_filler) {
                Some(header)
                    if visible.clone().count() == 2
                        && visible.all(|c| alphabet.role(c).is_cell()) =>
                {
                    Self::Pair(header)
                }
                Some(header) => Self::Header(header),
                None => Self::Other,
            },
            Some(_) => Self::Other,
        }
    }
}

/// Three or more marks, and then at most the name of a language.
fn is_fence(content: impl Iterator<Item = char> + Clone, mark: char) -> bool {
    content.clone().take_while(|&c| c == mark).count() >= 3
        && content.skip_while(|&c| c == mark).all(|c| c != mark)
}

fn header(
    content: impl Iterator<Item = char>,
    is_filler: impl Fn(&char) -> bool,
) -> Option<Header> {
    let mut content = content.peekable();
    let mut numbers = [0_usize; 2];
    for (index, number) in numbers.iter_mut().enumerate() {
        if index > 0 && content.next_if(|c| matches!(c, 'x' | 'X' | '×')).is_some() {
            while content.next_if_eq(&' ').is_some() {}
        }
        content.peek().filter(|c| c.is_ascii_digit())?;
        while let Some(digit) = content.next_if(char::is_ascii_digit) {
            *number = number.saturating_mul(10).saturating_add(digit as usize - '0' as usize);
        }
        while content.next_if(&is_filler).is_some() {}
    }
    let [rows, columns] = numbers;
    content.next().is_none().then_some(Header { rows, columns })
}
