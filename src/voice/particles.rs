//! Korean particles, whose form depends on the sound that the word before them ends in.

/// How each is written in the phrasebook, then its form after a consonant and after a vowel.
const PARTICLES: [[&str; 3]; 5] = [
    ["[이]", "이", "가"],
    ["[은]", "은", "는"],
    ["[을]", "을", "를"],
    ["[과]", "과", "와"],
    ["[으로]", "으로", "로"],
];

#[derive(PartialEq)]
enum Ending {
    Vowel,
    /// ㄹ, which counts as a vowel before 으로.
    Rieul,
    Consonant,
}

pub(super) fn resolve(text: &str) -> String {
    let mut resolved = String::new();
    for piece in text.split_inclusive(']') {
        let Some([written, after_consonant, after_vowel]) =
            PARTICLES.into_iter().find(|it| piece.ends_with(it[0]))
        else {
            resolved += piece;
            continue;
        };
        resolved += &piece[..piece.len() - written.len()];
        resolved += match resolved.trim_end_matches(['`', '\'', ')']).chars().last().map(ending) {
            Some(Ending::Consonant) => after_consonant,
            Some(Ending::Rieul) if written != "[으로]" => after_consonant,
            _ => after_vowel,
        };
    }
    resolved
}

/// Digits, letters and symbols end as their Korean names do.
fn ending(last: char) -> Ending {
    match last.to_ascii_uppercase() {
        '가'..='힣' => match (u32::from(last) - u32::from('가')) % 28 {
            0 => Ending::Vowel,
            8 => Ending::Rieul,
            _ => Ending::Consonant,
        },
        '1' | '7' | '8' | 'L' | 'R' | '*' => Ending::Rieul,
        '0' | '3' | '6' | 'M' | 'N' | '.' | '#' => Ending::Consonant,
        _ => Ending::Vowel,
    }
}
