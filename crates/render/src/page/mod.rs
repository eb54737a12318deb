//! A scene as one HTML page that makes no request. The page plays the data and holds no solver.

use std::io::{self, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::Compression;
use flate2::write::ZlibEncoder;
use serde_json::json;

use crate::svg::escape;
use crate::{Layer, NEVER, Paint, Scene};

/// In the order in which they need each other.
const SCRIPTS: [&str; 4] = [
    include_str!("data.js"),
    include_str!("painter.js"),
    include_str!("camera.js"),
    include_str!("player.js"),
];

/// Writes the page. It opens at `step`, and says that the grid is from `source`.
///
/// # Errors
/// Those of `out`.
pub fn write(scene: &Scene, step: u32, source: &str, out: &mut impl Write) -> io::Result<()> {
    let layer = |layer: &Layer| {
        let at_first = pack(layer.at_first.iter().map(|&on| u32::from(on)))?;
        Ok(json!({"look": layer, "steps": pack(layer.steps.iter().copied())?, "atFirst": at_first}))
    };
    let series = scene.captions.series.iter().map(|series| pack(series.iter().copied()));
    let data = json!({
        "rows": scene.size.rows(),
        "columns": scene.size.columns(),
        "unit": scene.unit,
        "lastStep": scene.last_step,
        "step": step,
        "ground": {"name": scene.ground.0, "paint": scene.ground.1},
        "paper": Paint::Paper,
        "layers": scene.layers.iter().map(layer).collect::<io::Result<Vec<_>>>()?,
        "captions": scene.captions,
        "series": series.collect::<io::Result<Vec<_>>>()?,
    });

    // One pass over the template, so that nothing that is filled in is ever taken for a field.
    for piece in include_str!("page.html").split("{{") {
        let (field, rest) = piece.split_once("}}").unwrap_or(("", piece));
        let value = match field {
            "title" => escape(&scene.title),
            "headline" => escape(&scene.headline),
            "source" => escape(&format!("{source}, {}", scene.size)),
            "reasons" => {
                scene.reasons.iter().map(|reason| format!("<p>{}</p>", escape(reason))).collect()
            }
            "style" => include_str!("page.css").to_owned(),
            "data" => data.to_string().replace('<', "\\u003c"),
            "script" => SCRIPTS.join("\n"),
            _ => String::new(),
        };
        write!(out, "{value}{rest}")?;
    }
    Ok(())
}

/// Neighbouring cells have steps that differ by little, so the differences compress to a bit or two.
/// Each is a variable-length integer: 0 for [`NEVER`], and otherwise 1 + the zigzagged difference.
fn pack(steps: impl Iterator<Item = u32>) -> io::Result<String> {
    let (mut bytes, mut previous) = (Vec::new(), 0);
    for step in steps {
        let mut code = 0;
        if step != NEVER {
            let difference = step as i32 - std::mem::replace(&mut previous, step as i32);
            code = 1 + (difference << 1 ^ difference >> 31) as u32;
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
