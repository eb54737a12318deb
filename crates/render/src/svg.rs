//! One step as SVG.

use std::io::{self, Write};

use crate::drawing::{Drawing, LETTER, Shape};
use crate::{Paint, Scene};

/// Every run of cells is an element, so a larger grid is scaled down to this many each way.
const MOST_CELLS: usize = 300;

/// Writes `step` of `scene`.
///
/// # Errors
/// Those of `out`.
pub fn write(scene: &Scene, step: u32, out: &mut impl Write) -> io::Result<()> {
    let Drawing { width, height, shapes } = Drawing::new(scene, step, 900, MOST_CELLS);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="monospace" font-size="15">"#
    )?;
    writeln!(out, "<title>{}</title>", escape(&scene.headline))?;
    let paper = (Paint::Paper, Shape::Box { x: 0, y: 0, width, height });
    for (paint, shape) in [paper].into_iter().chain(shapes) {
        let [fill, _] = paint.css();
        match shape {
            Shape::Box { x, y, width, height } => {
                writeln!(
                    out,
                    r#"<path d="M{x} {y}h{width}v{height}H{x}z" fill="{fill}" shape-rendering="crispEdges"/>"#
                )?;
            }
            Shape::Disc { x, y, diameter } => {
                let radius = f64::from(diameter) / 2.0;
                let (x, y) = (f64::from(x) + radius, f64::from(y) + radius);
                writeln!(out, r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>"#)?;
            }
            Shape::Text { x, y, text, is_bold } => {
                let (baseline, weight) =
                    (y + LETTER.1 - 4, if is_bold { "bold" } else { "normal" });
                writeln!(
                    out,
                    r#"<text x="{x}" y="{baseline}" fill="{fill}" font-weight="{weight}">{}</text>"#,
                    escape(&text)
                )?;
            }
        }
    }
    writeln!(out, "</svg>")
}

/// Text as it must be written inside an element, in SVG or in HTML.
pub(crate) fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
