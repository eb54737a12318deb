//! A scene as text. The glyphs say everything, so it reads as well with the colours stripped.

use std::collections::HashSet;
use std::fmt::Write;

use anstyle::{Ansi256Color, Style};
use gridtide_engine::Cell;

use unicode_width::UnicodeWidthStr;

use crate::frame::Frame;
use crate::{Mark, Paint, Scene};

/// The most steps that are shown side by side, and the most cells that they may each have.
const MOST_PANELS: u32 = 12;
const MOST_PANEL_CELLS: u64 = 150;
const GUTTER: usize = 4;

/// The room there is, in characters.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    /// Columns.
    pub width: usize,
    /// Lines.
    pub height: usize,
}

/// A block of text, with the width of its lines as they appear.
#[derive(Debug)]
pub struct Panel {
    /// What stands above it.
    pub heading: String,
    /// Its lines, which may hold colours.
    pub lines: Vec<String>,
    /// How wide each line is.
    pub width: usize,
}

/// Every step of a small scene side by side, or else its poster.
pub fn overview(scene: &Scene, window: Window) -> Vec<String> {
    let is_small = scene.size.area() <= MOST_PANEL_CELLS
        && 2 * (2 * scene.size.columns() + GUTTER) <= window.width;
    if !is_small {
        return [vec![scene.step_name(scene.poster)], picture(scene, scene.poster, window)]
            .concat();
    }
    let mut glyphs = HashSet::new();
    let panel = |step| {
        let lines = rows(&Frame::new(scene, step), true, &mut glyphs);
        Panel { heading: scene.step_name(step), lines, width: 2 * scene.size.columns() - 1 }
    };
    let panels: Vec<_> = scene.sample_steps(MOST_PANELS).map(panel).collect();
    [side_by_side(&panels, window.width), legend(scene, &glyphs, window.width)].concat()
}

/// One step with its legend, scaled down to fit the window.
pub fn picture(scene: &Scene, step: u32, window: Window) -> Vec<String> {
    let (rows_in, columns) = (scene.size.rows(), scene.size.columns());
    let (height, width) = (window.height.saturating_sub(4).max(4), window.width.max(8));
    // A character is about twice as high as it is wide.
    let across = columns.div_ceil(width).max(rows_in.div_ceil(2 * height));
    let fits = rows_in <= height && columns <= width;
    let block = if fits { (1, 1) } else { ((2 * across).min(rows_in), across.min(columns)) };

    let mut glyphs = HashSet::new();
    let mut lines =
        rows(&Frame::new(scene, step).reduced(block), fits && 2 * columns <= width, &mut glyphs);
    lines.push(String::new());
    lines.extend(legend(scene, &glyphs, width));
    if !fits {
        lines.push(scene.scale_note.replace('#', &format!("{}×{}", block.0, block.1)));
    }
    lines
}

/// Panels of one height in as few rows as `width` allows, each row followed by a blank line.
pub fn side_by_side(panels: &[Panel], width: usize) -> Vec<String> {
    let pitch = GUTTER
        + panels.iter().map(|panel| panel.width.max(panel.heading.width())).max().unwrap_or(0);
    let mut lines = Vec::new();
    for panels in panels.chunks(((width + GUTTER) / pitch).max(1)) {
        lines.push(
            panels
                .iter()
                .map(|panel| panel.heading.clone() + &" ".repeat(pitch - panel.heading.width()))
                .collect(),
        );
        for row in 0..panels[0].lines.len() {
            let padded =
                |panel: &Panel| format!("{}{}", panel.lines[row], " ".repeat(pitch - panel.width));
            lines.push(panels.iter().map(padded).collect());
        }
        lines.push(String::new());
    }
    lines.iter().map(|line: &String| line.trim_end().to_owned()).collect()
}

/// Notes the `glyphs` that it uses.
fn rows(frame: &Frame, is_spaced: bool, glyphs: &mut HashSet<char>) -> Vec<String> {
    let mut row = |row: usize| {
        let (mut line, mut current) = (String::new(), Style::new());
        for cell in (0..frame.size.columns()).map(|column| Cell::new(row, column)) {
            let top = frame.layers_at(cell).find_map(|layer| Some((layer.paint, layer.glyph?)));
            let (paint, glyph) = top.unwrap_or((frame.scene.ground.1, frame.scene.ground.2));
            if style(paint) != current {
                current = style(paint);
                let _ = write!(line, "{current}");
            }
            line.push(glyph);
            line.extend((is_spaced && cell.column + 1 < frame.size.columns()).then_some(' '));
            glyphs.insert(glyph);
        }
        format!("{line}{current:#}")
    };
    (0..frame.size.rows()).map(&mut row).collect()
}

fn legend(scene: &Scene, glyphs: &HashSet<char>, width: usize) -> Vec<String> {
    let mut layers: Vec<_> = scene.layers.iter().collect();
    layers.sort_by_key(|layer| layer.mark != Mark::Badge);
    let entries = layers
        .iter()
        .filter_map(|layer| Some((&*layer.name, layer.paint, layer.glyph?)))
        .chain([(&*scene.ground.0, scene.ground.1, scene.ground.2)]);
    let (mut lines, mut used) = (Vec::<String>::new(), usize::MAX / 2);
    for (name, paint, glyph) in entries.filter(|(_, _, glyph)| glyphs.contains(glyph)) {
        let entry = format!("{0}{glyph}{0:#} {name}", style(paint));
        used += GUTTER + 2 + name.width();
        match lines.last_mut().filter(|_| used <= width) {
            Some(line) => *line += &format!("{:GUTTER$}{entry}", ""),
            None => {
                lines.push(entry);
                used = 2 + name.width();
            }
        }
    }
    lines
}

/// Sets both colours, so that it does not matter whether the terminal is light or dark.
fn style(paint: Paint) -> Style {
    let background = match paint {
        Paint::Paper | Paint::Ground => 255,
        Paint::Ice => 254,
        Paint::Ink => 234,
        Paint::Rock => 242,
        Paint::Shallows => 153,
        Paint::Water => 75,
        Paint::Ember => 209,
        Paint::Trodden => 222,
        Paint::Route => 130,
        Paint::Barrier => 54,
    };
    Ansi256Color(if paint.is_dark() { 231 } else { 238 }).on(Ansi256Color(background))
}
