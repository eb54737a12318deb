//! A scene as one HTML page that makes no request. The page plays the data and holds no solver.
//!
//! Another page can hold players too: it imports `player.js`, `player.css` and `theme.css` from
//! this folder, and takes [`markup`] and [`data`] from here.

use std::io::{self, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use gridtide_messages::{Message, Wording, messages};
use serde_json::{Value, json};

use crate::svg::escape;
use crate::{Layer, NEVER, Paint, Scene};

/// The modules of the page's script. Each comes after those that it imports. They are joined into
/// one, so an `import` must take one line, and no two may have a name in common.
const SCRIPTS: [&str; 11] = [
    include_str!("theme.js"),
    include_str!("data.js"),
    include_str!("camera.js"),
    include_str!("painter.js"),
    include_str!("rulers.js"),
    include_str!("legend.js"),
    include_str!("tip.js"),
    include_str!("gestures.js"),
    include_str!("keys.js"),
    include_str!("player.js"),
    include_str!("page.js"),
];
const STYLES: [&str; 3] =
    [include_str!("theme.css"), include_str!("player.css"), include_str!("page.css")];

messages! {
    enum PageLabel {
        Source { source: String, size: String },
        CellTip { row: &'static str, column: &'static str, name: &'static str },
    }
}

/// The HTML of a player that has no scene yet, for `Player` in `player.js`.
pub fn markup(wording: &Wording) -> String {
    fill(include_str!("player.html"), &[], wording)
}

/// Writes the page of `scene`, opened at `step`. It says that the grid is from `source`.
pub(crate) fn write(
    scene: &Scene,
    step: u32,
    source: &str,
    wording: &Wording,
    out: &mut impl Write,
) -> io::Result<()> {
    let source = PageLabel::Source { source: source.to_owned(), size: scene.size.to_string() };
    let source = escape(&wording.say(&source));
    let paragraph = |reason: &String| format!("<p>{}</p>", escape(reason));
    // The answer can be read without a script.
    let notes = [
        ("output", escape(&scene.output)),
        ("reasons", scene.reasons.iter().map(paragraph).collect()),
        ("without-script", fill("<noscript>{{page-needs-script}}</noscript>", &[], wording)),
        ("source", format!(r#"<p class="quiet" id="source">{source}</p>"#)),
    ];
    let lines = SCRIPTS.iter().flat_map(|script| script.split_inclusive('\n'));
    let fields = [
        ("language", wording.locale().code().to_owned()),
        ("title", escape(&scene.title)),
        ("headline", escape(&scene.headline)),
        ("player", fill(include_str!("player.html"), &notes, wording)),
        ("style", STYLES.concat()),
        // Without a `<`, no text in the data can end its script element.
        ("data", data(scene, step, wording)?.to_string().replace('<', "\\u003c")),
        ("script", lines.filter(|line| !line.starts_with("import ")).collect()),
    ];
    out.write_all(fill(include_str!("page.html"), &fields, wording).as_bytes())
}

/// `template` with each `{{page-…}}` replaced by that label of the catalogue, and any other
/// `{{name}}` by its HTML in `fields`, or by nothing.
fn fill(template: &str, fields: &[(&str, String)], wording: &Wording) -> String {
    let mut html = String::new();
    // One pass over the template, so that nothing that is filled in is ever taken for a field.
    for piece in template.split("{{") {
        let (name, rest) = piece.split_once("}}").unwrap_or(("", piece));
        if name.starts_with("page-") {
            html += &escape(&wording.say(&Message::named(name.to_owned())));
        } else if let Some((_, field)) = fields.iter().find(|(field, _)| *field == name) {
            html += field;
        }
        html += rest;
    }
    html
}

/// What `Player.show` takes to play `scene`, opened at `step`.
pub fn data(scene: &Scene, step: u32, wording: &Wording) -> io::Result<Value> {
    let tip = PageLabel::CellTip { row: "{row}", column: "{column}", name: "{name}" };
    let [play, pause] = ["page-play", "page-pause"].map(|id| wording.say(&Message::named(id)));
    let layer = |layer: &Layer| {
        let at_first = pack(layer.at_first.iter().map(|&on| u32::from(on)))?;
        let steps = pack(layer.steps.iter().copied())?;
        Ok(json!({"look": layer, "steps": steps, "atFirst": at_first}))
    };
    let series = scene.captions.series.iter().map(|series| pack(series.iter().copied()));
    Ok(json!({
        "output": scene.output,
        "reasons": scene.reasons,
        "rows": scene.size.rows(),
        "columns": scene.size.columns(),
        "stepHeading": scene.step_heading,
        "text": {"play": play, "pause": pause, "tip": wording.say(&tip)},
        "lastStep": scene.last_step,
        "step": step,
        "ground": scene.ground,
        "paper": Paint::Paper,
        "quiet": Paint::Quiet,
        "layers": scene.layers.iter().map(layer).collect::<io::Result<Vec<_>>>()?,
        "captions": scene.captions,
        "series": series.collect::<io::Result<Vec<_>>>()?,
    }))
}

/// `steps` as deflated differences in Base64. Neighbouring cells have steps that differ by little,
/// so each compresses to a bit or two. Each is a variable-length integer: 0 for [`NEVER`], and
/// otherwise 1 + the zigzagged difference from the last step that was not `NEVER`.
fn pack(steps: impl Iterator<Item = u32>) -> io::Result<String> {
    let (mut bytes, mut previous) = (Vec::new(), 0);
    for step in steps {
        let mut code = 0;
        if step != NEVER {
            let difference = step as i32 - previous;
            previous = step as i32;
            code = 1 + ((difference << 1) ^ (difference >> 31)) as u32;
        }
        while code >= 0x80 {
            bytes.push(code as u8 | 0x80);
            code >>= 7;
        }
        bytes.push(code as u8);
    }
    let mut deflater = ZlibEncoder::new(Vec::new(), Compression::new(2));
    deflater.write_all(&bytes)?;
    Ok(STANDARD.encode(deflater.finish()?))
}
