//! A document as an HTML page that makes no request. Its only scripts are those of its replays,
//! each in a frame of its own.

use std::collections::BTreeMap;
use std::io::{Result, Write};

use gridtide_messages::Wording;
use gridtide_render::{PictureFormat, PictureOptions, Scene, page, svg};

use crate::document::{Block, CodeLine, Document, Panel, Tone};
use crate::printable;
use crate::terminal::Excerpt;

/// A page has room for more of a text than a terminal does.
const MOST_LINES: usize = 120;
const MOST_COLUMNS: usize = 4000;
/// The style sheet has colours for so many symbols of a grid.
const COLOURS: usize = 6;

/// One line of someone else's text, as a page must hold it.
pub(crate) fn escape(text: &str) -> String {
    svg::escape(&printable(text))
}

/// Writes a page with this `title` around its `body`.
pub(crate) fn write_page<W: Write>(
    out: &mut W,
    title: &str,
    wording: &Wording,
    body: impl FnOnce(&mut W) -> Result<()>,
) -> Result<()> {
    let (language, title) = (wording.locale().code(), escape(title));
    let style = concat!(include_str!("page.css"), include_str!("blocks.css"));
    write!(out, include_str!("head.html"), language = language, title = title, style = style)?;
    body(out)?;
    writeln!(out, "</body>\n</html>")
}

impl Tone {
    pub(crate) fn class(self) -> &'static str {
        ["good", "notice", "bad"][self as usize]
    }
}

impl Document<'_> {
    /// Writes it as a whole page about the `source`.
    pub fn write_page(&self, out: &mut impl Write, source: &str) -> Result<()> {
        write_page(out, source, self.wording, |out| self.write_html(out, source))
    }

    pub(crate) fn write_html(&self, out: &mut impl Write, source: &str) -> Result<()> {
        let replay = |scene: &Scene| self.framed_replay(scene, source);
        self.blocks.iter().try_for_each(|block| writeln!(out, "{}", self.html(block, &replay)?))
    }

    /// The HTML for the playground, which mounts a player in each element `grid-replay`.
    pub fn fragment(&self) -> Result<String> {
        let replay = |scene: &Scene| {
            let data = svg::escape(&page::data(scene, scene.poster, self.wording)?.to_string());
            let headline = escape(&scene.headline);
            Ok(format!(r#"<p>{headline}</p><grid-replay data-scene="{data}"></grid-replay>"#))
        };
        let blocks = self.blocks.iter().filter(|it| !matches!(it, Block::Command { .. }));
        blocks.map(|block| self.html(block, &replay)).collect()
    }

    fn html(&self, block: &Block, replay: &dyn Fn(&Scene) -> Result<String>) -> Result<String> {
        let excerpt = |text| Excerpt::of(text, MOST_COLUMNS, MOST_LINES, self.wording);
        let aside = |text: &String| format!("<p class=quiet>{}</p>", with_code(text));
        Ok(match block {
            Block::Verdict { tone, name, text } => {
                format!(
                    "<p class=verdict><b class={}>{name}</b> {}.</p>",
                    tone.class(),
                    escape(text)
                )
            }
            Block::Heading { text, tone, .. } => {
                format!("<h3 class={}>{}</h3>", tone.map_or("plain", Tone::class), escape(text))
            }
            Block::Gap => String::new(),
            Block::Paragraph(text) | Block::Line(text) => format!("<p>{}</p>", with_code(text)),
            Block::Aside(text) => aside(text),
            Block::Question { text, remedy } => {
                format!("<ul><li>{}<br>{}</li></ul>", with_code(text), with_code(remedy))
            }
            Block::Input { text, hint, .. } => {
                let excerpt = excerpt(text);
                let hint = hint.as_ref().filter(|_| excerpt.is_cut).map(aside);
                preformatted(&excerpt) + &hint.unwrap_or_default()
            }
            Block::Output { label, text, nothing } => {
                let text =
                    if text.is_empty() { aside(nothing) } else { preformatted(&excerpt(text)) };
                format!("<div class=output><h3>{}</h3>{text}</div>", escape(label))
            }
            Block::Excerpt(text) | Block::Code(text) => preformatted(&excerpt(text)),
            Block::Command { heading, line } => {
                format!("<h3>{}</h3>{}", escape(heading), preformatted(&excerpt(line)))
            }
            Block::Source { lines, marked } => code(CodeLine::of_source(lines, *marked)),
            Block::Diff(diff) => code(CodeLine::of_diff(diff)),
            Block::Grids(panels) | Block::Illustration(panels) => grids(panels),
            Block::Replay(scene) => replay(scene)?,
        })
    }

    fn framed_replay(&self, scene: &Scene, source: &str) -> Result<String> {
        let mut page = Vec::new();
        PictureFormat::Page.write(
            scene,
            PictureOptions::default(),
            &printable(source),
            self.wording,
            &mut page,
        )?;
        let (title, page) = (escape(&scene.headline), svg::escape(&String::from_utf8_lossy(&page)));
        let settings = "sandbox=allow-scripts loading=lazy";
        Ok(format!(r#"<iframe title="{title}" {settings} srcdoc="{page}"></iframe>"#))
    }
}

/// A sentence, in which backquotes stand around code.
fn with_code(text: &str) -> String {
    let has_pairs = text.matches('`').count().is_multiple_of(2);
    let part = |(index, part): (usize, &str)| match index % 2 {
        0 => escape(part),
        _ => format!("<code>{}</code>", escape(part)),
    };
    if has_pairs { text.split('`').enumerate().map(part).collect() } else { escape(text) }
}

/// A browser drops the first line end after the tag, so an empty first line is not lost.
fn preformatted(excerpt: &Excerpt) -> String {
    format!("<pre>\n{}</pre>", svg::escape(&excerpt.lines.join("\n")))
}

fn code(lines: Vec<CodeLine>) -> String {
    let line = |CodeLine { text, tone }| match tone {
        Some(tone) => format!("<b class={}>{}</b>", Tone::class(tone), escape(&text)),
        None => escape(&text),
    };
    format!("<pre>\n{}</pre>", Vec::from_iter(lines.into_iter().map(line)).join("\n"))
}

/// Where the symbols are few, each but the commonest has a colour.
fn grids(panels: &[Panel]) -> String {
    let mut counts = BTreeMap::<&str, usize>::new();
    for cell in panels.iter().flat_map(|panel| panel.rows.iter().flatten()) {
        *counts.entry(&cell.text).or_default() += 1;
    }
    let mut symbols = Vec::from_iter(counts.keys().copied().filter(|_| counts.len() <= COLOURS));
    symbols.sort_by_key(|&symbol| (!["0", "."].contains(&symbol), usize::MAX - counts[symbol]));
    let mut html = "<div class=grids>".to_owned();
    for Panel { heading, rows } in panels {
        html += &format!("<table><caption>{}</caption>", escape(heading));
        for row in rows {
            html += "<tr>";
            for cell in row {
                let colour = symbols.iter().position(|&it| it == cell.text).unwrap_or(0);
                let wrong = if cell.is_wrong { " wrong" } else { "" };
                html += &format!("<td class=\"symbol{colour}{wrong}\">{}</td>", escape(&cell.text));
            }
            html += "</tr>";
        }
        html += "</table>";
    }
    html + "</div>"
}
