use anstyle::{Ansi256Color, Style};
use serde::{Serialize, Serializer};

/// Red, green and blue.
pub(crate) type Rgb = [u8; 3];

/// A colour by its role. The hues are blues against oranges, which colour-blind readers can tell
/// apart, and whatever lies side by side also differs in lightness or in form.
///
/// From the paper's lightness to the ink's, the fills come in this order: `Ground` or `Ice`,
/// `Shallows` or `Trodden`, `Water` or `Ember`, `Rock`, and `Barrier`. A scene takes one of each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    /// The background of a picture.
    Paper,
    /// Text and badges.
    Ink,
    /// Text that matters less.
    Quiet,
    Ground,
    Ice,
    Rock,
    /// Water that matters less.
    Shallows,
    Water,
    /// Something that spreads and is not water, such as fire.
    Ember,
    /// Ground that has been reached.
    Trodden,
    /// The route or the moves that solve the puzzle.
    Route,
    /// What stands in the way.
    Barrier,
}

/// Each paint's colour on a light page, on a dark page, and among a terminal's 256. The rows are
/// in the order of the variants.
const COLOURS: [(Paint, u32, u32, u8); 12] = [
    (Paint::Paper, 0xFFFFFF, 0x14171C, 255),
    (Paint::Ink, 0x1C2128, 0xF2F4F7, 234),
    (Paint::Quiet, 0x5B6470, 0xA3ACB8, 241),
    (Paint::Ground, 0xF3F0E8, 0x23262C, 255),
    (Paint::Ice, 0xE9EEF2, 0x272F38, 254),
    (Paint::Rock, 0x666B73, 0x9298A1, 242),
    (Paint::Shallows, 0x94C9EE, 0x24547C, 153),
    (Paint::Water, 0x4DA3E0, 0x2273B8, 75),
    (Paint::Ember, 0xEE7C66, 0xC4442F, 209),
    (Paint::Trodden, 0xEFBB52, 0x694E14, 222),
    (Paint::Route, 0x8F2900, 0xFFC266, 130),
    (Paint::Barrier, 0x34215A, 0xF7E3FF, 54),
];

impl Paint {
    /// The colour on a light page.
    pub(crate) fn rgb(self) -> Rgb {
        let [_, rgb @ ..] = COLOURS[self as usize].1.to_be_bytes();
        rgb
    }

    /// The colour of every paint on a light page.
    pub(crate) fn palette() -> Vec<Rgb> {
        COLOURS.iter().map(|(paint, ..)| paint.rgb()).collect()
    }

    /// The colour on a light page, and the colour on a dark one.
    pub fn css(self) -> [String; 2] {
        let (_, light, dark, _) = COLOURS[self as usize];
        [light, dark].map(|colour| format!("#{colour:06x}"))
    }

    /// The style of a cell. It sets both colours, so that it suits light and dark terminals alike.
    pub(crate) fn style(self) -> Style {
        let (.., background) = COLOURS[self as usize];
        let is_dark =
            matches!(self, Self::Ink | Self::Quiet | Self::Rock | Self::Route | Self::Barrier);
        Ansi256Color(if is_dark { 231 } else { 238 }).on(Ansi256Color(background))
    }
}

impl Serialize for Paint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.css().serialize(serializer)
    }
}

#[test]
fn colours_are_in_the_order_of_the_variants() {
    assert!(COLOURS.iter().enumerate().all(|(index, (paint, ..))| *paint as usize == index));
}
