//! A drawing as SVG.

use std::io::{self, Write};

use crate::Paint;
use crate::drawing::{Drawing, Element};
use crate::sizing::{BASELINE, FONT_SIZE, Room, SMALL_FONT_SIZE};

/// Every run of cells is an element, so the cells stay few however wide the picture is.
pub(crate) const ROOM: Room = Room { pixels_per_point: 1, points: 900, cells: 300, grows: false };

pub(crate) fn write(drawing: Drawing, title: &str, out: &mut impl Write) -> io::Result<()> {
    let Drawing { layout, height, elements } = drawing;
    let (width, font) = (layout.width, layout.pixels(FONT_SIZE));
    write!(out, r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" "#)?;
    writeln!(out, r#"viewBox="0 0 {width} {height}" font-family="monospace" font-size="{font}">"#)?;
    writeln!(out, "<title>{}</title>", escape(title))?;
    let paper = (Paint::Paper.rgb(), Element::Box { x: 0, y: 0, width, height });
    for ([red, green, blue], element) in [paper].into_iter().chain(elements) {
        let fill = format!("#{red:02x}{green:02x}{blue:02x}");
        match element {
            Element::Box { x, y, width, height } => {
                let path = format!("M{x} {y}h{width}v{height}H{x}z");
                writeln!(out, r#"<path d="{path}" fill="{fill}" shape-rendering="crispEdges"/>"#)?;
            }
            Element::Disc { x, y, diameter } => {
                let radius = f64::from(diameter) / 2.0;
                let (x, y) = (f64::from(x) + radius, f64::from(y) + radius);
                writeln!(out, r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>"#)?;
            }
            Element::Text { x, y, text, style } => {
                let baseline = y + layout.pixels(BASELINE);
                let weight = if style.is_bold { "bold" } else { "normal" };
                let anchor = if style.is_centred { r#"text-anchor="middle" "# } else { "" };
                write!(out, r#"<text x="{x}" y="{baseline}" fill="{fill}" {anchor}"#)?;
                if style.is_small {
                    write!(out, r#"font-size="{}" "#, layout.pixels(SMALL_FONT_SIZE))?;
                }
                writeln!(out, r#"font-weight="{weight}">{}</text>"#, escape(&text))?;
            }
        }
    }
    writeln!(out, "</svg>")
}

/// `text` as it must be written in an element or between double quotes, in SVG or in HTML.
/// Control characters are replaced, because XML has no way to write most of them.
pub fn escape(text: &str) -> String {
    let text = text.replace(|letter: char| letter < ' ' && letter != '\n', "\u{FFFD}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
