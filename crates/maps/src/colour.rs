//! The colours that markers are drawn in, and which pixels have them.
//!
//! No two programs agree on what red is, so a name stands for a range of hues. The edge of a dot is
//! blended with the paper, and would wall the dot in if it were taken for grey.

use std::fmt;
use std::str::FromStr;

/// Red, green and blue.
pub(crate) type Rgb = [u8; 3];

/// A colour is strong if its channels differ by at least this.
const STRONG: u8 = 96;
/// A blend of a marker with the paper is no wall if its channels differ by at least this.
const TINTED: u8 = 64;
/// What is darker than this is a blend with a wall, and not with the paper.
const DARKEST_TINT: u8 = 64;
/// Below this difference a colour has no hue to speak of.
const FAINT: u8 = 4;
/// By how much each channel may differ from a colour that is given by its numbers.
const TOLERANCE: u8 = 40;
/// By how many degrees blending and rounding may turn a hue.
const HUE_TOLERANCE: u16 = 15;

/// Each name, with the degree at which its hues end and the next one's start.
const HUES: [(&str, u16); 7] = [
    ("red", 15),
    ("orange", 45),
    ("yellow", 70),
    ("green", 165),
    ("cyan", 190),
    ("blue", 260),
    ("purple", 335),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    /// Any strong colour with a hue of this name.
    Named(&'static str),
    /// This colour, or one close to it.
    Exact(Rgb),
}

/// How a pixel relates to a [`Colour`], the closest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Likeness {
    /// It has that colour, with this difference. A name is further off than any numbers.
    Same(u8),
    /// It is that colour blended with paper.
    Tint,
    /// It is paper or a wall with a trace of that colour.
    Trace,
    Unlike,
}

impl Colour {
    pub fn names() -> Vec<&'static str> {
        HUES.map(|(name, _)| name).into()
    }

    pub(crate) fn likeness(self, pixel: Rgb) -> Likeness {
        let Some(hue) = hue(pixel) else {
            return self.difference(pixel).map_or(Likeness::Unlike, Likeness::Same);
        };
        let is_blend = match self {
            Self::Named(name) => name_of(hue) == name,
            Self::Exact(own) => {
                let is_lighter = (0..3).all(|at| pixel[at] >= own[at].saturating_sub(TOLERANCE));
                let is_near =
                    |other: u16| (hue + 360 - other + HUE_TOLERANCE) % 360 <= 2 * HUE_TOLERANCE;
                is_lighter && chroma(own) >= TINTED && self::hue(own).is_some_and(is_near)
            }
        };
        match self.difference(pixel) {
            Some(difference) => Likeness::Same(difference),
            None if !is_blend => Likeness::Unlike,
            None if chroma(pixel) >= TINTED && grey(pixel) >= DARKEST_TINT => Likeness::Tint,
            None => Likeness::Trace,
        }
    }

    /// How far `pixel` is from this colour, if it counts as the same.
    fn difference(self, pixel: Rgb) -> Option<u8> {
        match self {
            Self::Named(name) => (strong_name(pixel) == Some(name)).then_some(u8::MAX),
            Self::Exact(own) => {
                let from =
                    |other: Rgb| (0..3).fold(0, |most, at| own[at].abs_diff(other[at]).max(most));
                // A pale colour must not take in the paper, nor a dark one the walls.
                let tolerance = TOLERANCE.min(from([0; 3]) / 2).min(from([u8::MAX; 3]) / 2);
                Some(from(pixel)).filter(|&difference| difference <= tolerance)
            }
        }
    }
}

impl FromStr for Colour {
    type Err = ();

    /// Reads a name, `#rgb` or `#rrggbb`.
    fn from_str(text: &str) -> Result<Self, ()> {
        let text = text.trim().to_ascii_lowercase();
        let Some(digits) = text.strip_prefix('#') else {
            let text = if text == "magenta" { "purple" } else { &text };
            return Self::names().into_iter().find(|&name| name == text).map(Self::Named).ok_or(());
        };
        let digits: Option<Vec<_>> =
            digits.chars().map(|it| Some(it.to_digit(16)? as u8)).collect();
        match digits.as_deref() {
            Some(&[red, green, blue]) => Ok(Self::Exact([red, green, blue].map(|it| 17 * it))),
            Some(six @ [_, _, _, _, _, _]) => {
                Ok(Self::Exact([0, 2, 4].map(|at| 16 * six[at] + six[at + 1])))
            }
            _ => Err(()),
        }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Named(name) => f.write_str(name),
            Self::Exact([red, green, blue]) => write!(f, "#{red:02x}{green:02x}{blue:02x}"),
        }
    }
}

/// The name of the colour of `pixel`, if that is strong.
pub(crate) fn strong_name(pixel: Rgb) -> Option<&'static str> {
    if chroma(pixel) >= STRONG { hue(pixel).map(name_of) } else { None }
}

/// The luma of a colour, by the weights of ITU-R BT.601.
pub(crate) fn grey([red, green, blue]: Rgb) -> u8 {
    ((299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue) + 500) / 1000) as u8
}

fn name_of(hue: u16) -> &'static str {
    HUES.iter().find(|&&(_, end)| hue < end).unwrap_or(&HUES[0]).0
}

fn chroma([red, green, blue]: Rgb) -> u8 {
    red.max(green).max(blue) - red.min(green).min(blue)
}

/// In degrees from red, by way of green.
fn hue(pixel: Rgb) -> Option<u16> {
    let chroma = i32::from(Some(chroma(pixel)).filter(|&chroma| chroma >= FAINT)?);
    let strongest = (0..3).max_by_key(|&channel| pixel[channel])?;
    let [next, previous] = [1, 2].map(|step| i32::from(pixel[(strongest + step) % 3]));
    Some((120 * strongest as i32 + 60 * (next - previous) / chroma).rem_euclid(360) as u16)
}
