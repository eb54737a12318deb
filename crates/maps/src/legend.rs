//! What the letters of a text map stand for, as in `wall=#,start=@,goal=E`.

use std::str::FromStr;

use gridtide_messages::messages;
use gridtide_problems::{Family, Problem, WayOut};
use gridtide_read::plain;

/// The reader numbers the letters with a byte.
const LONGEST: usize = 200;

messages! {
    pub enum LegendFault {
        NotAnEntry { text: String },
        UnknownName { name: String, problem: String, names: Vec<&'static str> },
        TooLong { most: usize },
        TwoMeanings { letter: char },
    }
}

/// What a cell of a map is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// What is light in an image.
    Open,
    /// What is dark in an image.
    Dark,
    /// The rock of a thaw.
    Rock,
    Start,
    Goal,
    Source,
    Swan,
}

/// A role, its family's letter, its meaning in messages, and what a legend may call it.
type Kind = (Role, u8, &'static str, &'static [&'static str]);

const THAW: &[Kind] = &[
    (Role::Open, b'.', "water", &["water", "open"]),
    (Role::Dark, b'X', "ice", &["ice"]),
    (Role::Rock, b'#', "rock", &["rock", "wall"]),
    (Role::Swan, b'L', "swan", &["swan"]),
];
const ESCAPE: &[Kind] = &[
    (Role::Open, b'.', "floor", &["open", "floor", "empty"]),
    (Role::Dark, b'X', "wall", &["wall", "rock"]),
    (Role::Start, b'S', "start", &["start"]),
    (Role::Goal, b'D', "goal", &["goal", "den", "exit"]),
    (Role::Source, b'*', "source", &["source", "fire", "water"]),
];
const FLIP: &[Kind] = &[(Role::Open, b'0', "off", &["off"]), (Role::Dark, b'1', "on", &["on"])];

/// Names, each with one or more letters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Legend(Vec<(String, String)>);

/// One letter of a map.
#[derive(Clone, Copy)]
pub(crate) struct Letter {
    pub(crate) text: char,
    pub(crate) role: Role,
    pub(crate) meaning: &'static str,
}

impl FromStr for Legend {
    type Err = LegendFault;

    /// A comma ends an entry unless it is the entry's first letter.
    fn from_str(mut text: &str) -> Result<Self, LegendFault> {
        if text.chars().count() > LONGEST {
            return Err(LegendFault::TooLong { most: LONGEST });
        }
        let mut entries = Vec::new();
        loop {
            let not_an_entry = || LegendFault::NotAnEntry { text: text.to_owned() };
            let (name, rest) = text.split_once('=').ok_or_else(not_an_entry)?;
            let first = rest.chars().next().ok_or_else(not_an_entry)?.len_utf8();
            let end = rest[first..].find(',').map_or(rest.len(), |end| first + end);
            // As in `wall=, start=@`, where the letter was forgotten.
            if rest.starts_with(',') && rest[..end].contains('=') {
                return Err(not_an_entry());
            }
            entries.push((name.trim().to_lowercase(), rest[..end].to_owned()));
            text = rest.get(end + 1..).unwrap_or_default();
            if text.trim().is_empty() {
                return Ok(Self(entries));
            }
        }
    }
}

impl Legend {
    /// Its letters, and then the problem's own for whatever it does not name.
    pub(crate) fn letters(&self, problem: &Problem) -> Result<Vec<Letter>, LegendFault> {
        let kinds = match problem.family() {
            Family::Thaw(_) => THAW,
            Family::Escape { .. } => ESCAPE,
            Family::Flip { .. } => FLIP,
        };
        let mut letters = Vec::<Letter>::new();
        for (name, texts) in &self.0 {
            let kind = kinds.iter().find(|(.., names)| names.contains(&&**name));
            let &(role, _, meaning, _) = kind.ok_or_else(|| {
                let names = kinds.iter().map(|(.., names)| names[0]).collect();
                LegendFault::UnknownName {
                    name: name.clone(),
                    problem: problem.name().into(),
                    names,
                }
            })?;
            // Only an open cell may be a space. Elsewhere blanks are for looks.
            let texts = if role == Role::Open { texts } else { texts.trim() };
            if texts.is_empty() {
                return Err(LegendFault::NotAnEntry { text: format!("{name}=") });
            }
            for text in texts.chars().filter(|&text| plain(text).is_some()) {
                match letters.iter().find(|known| known.text == text) {
                    Some(known) if known.role != role => {
                        return Err(LegendFault::TwoMeanings { letter: text });
                    }
                    Some(_) => {}
                    None => letters.push(Letter { text, role, meaning }),
                }
            }
        }
        let has_dens = matches!(problem.family(), Family::Escape { way_out: WayOut::Den, .. });
        let own = kinds.iter().filter_map(|&(role, letter, meaning, _)| {
            let text = problem.format().symbol(letter)?.text.parse().ok()?;
            let is_free = letters.iter().all(|known| known.role != role && known.text != text);
            let role = if role == Role::Goal && !has_dens { Role::Open } else { role };
            is_free.then_some(Letter { text, role, meaning })
        });
        letters.extend(Vec::from_iter(own));
        Ok(letters)
    }
}
