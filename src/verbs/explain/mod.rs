mod play;

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use gridtide::Problem;
use gridtide_explain::Explanation;
use gridtide_render::{Scene, page, raster, svg, terminal as drawn};

use crate::failure::{Failure, Message};
use crate::input::Input;
use crate::json;
use crate::output::Output;
use crate::terminal::{STRONG, paragraph, printable, window};

/// Show why the answer is what it is
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridtide explain escape forest.txt
  gridtide explain thaw lake.txt --play
  gridtide explain thaw lake.txt --out lake.html --out lake.gif
  gridtide explain escape forest.txt --out minute-3.png --step 3
  gridtide explain flip matrices.txt --out proof.json")]
pub struct Arguments {
    /// thaw, escape or flip, or the judge's number
    problem: String,
    /// One case, of up to 2^24 cells [default: standard input]
    file: Option<PathBuf>,
    /// Animate it in the terminal: space pauses, the arrows step, q quits
    #[arg(long, conflicts_with = "json")]
    play: bool,
    /// Write a page (.html), a picture (.svg, .png, .gif) or the proof (.json); may be repeated
    #[arg(long, value_name = "FILE")]
    out: Vec<PathBuf>,
    /// Show this day, minute or press, counted from 0
    #[arg(long, value_name = "N")]
    step: Option<u32>,
    /// Print the proof instead of the picture
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy)]
enum Kind {
    Page,
    Svg,
    Png,
    Gif,
    Proof,
}

impl Kind {
    fn of(path: &Path) -> Result<Self, Message> {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("html" | "htm") => Ok(Self::Page),
            Some("svg") => Ok(Self::Svg),
            Some("png") => Ok(Self::Png),
            Some("gif") => Ok(Self::Gif),
            Some("json") => Ok(Self::Proof),
            _ => Err(Message::new(format!("cannot tell what to write to {}", path.display()))
                .help("end the name in .html, .svg, .png, .gif or .json")),
        }
    }
}

pub fn run(arguments: &Arguments) -> Result<ExitCode, Failure> {
    let problem = Problem::named(&arguments.problem)?;
    if arguments.play {
        play::require_terminal()?;
    }
    let input = Input::open(arguments.file.as_deref(), problem)?;
    let output = |path: &PathBuf| Ok((Output::new(path, input.is_at(path))?, Kind::of(path)?));
    let outputs = arguments.out.iter().map(output).collect::<Result<Vec<_>, Failure>>()?;

    let puzzle = input.only_case(problem, |reader| reader.only_case())?;
    let explanation = Explanation::new(problem, &puzzle)
        .map_err(|error| Failure::reading(&input.name, &error.into()))?;
    let scene = explanation.scene();
    let step = chosen_step(&scene, arguments.step)?;

    // The folders above the file are nobody else's business, and pages get published.
    let source = arguments
        .file
        .as_deref()
        .and_then(Path::file_name)
        .map(|name| printable(&name.to_string_lossy()));
    for (output, kind) in &outputs {
        output.write(|out| match kind {
            Kind::Page => {
                page::write(&scene, step, source.as_deref().unwrap_or(problem.name()), out)
            }
            Kind::Svg => svg::write(&scene, step, out),
            Kind::Png => raster::write_png(&scene, step, out),
            Kind::Gif => raster::write_gif(&scene, arguments.step, out),
            Kind::Proof => json::write_line(out, &explanation.proof()),
        })?;
    }
    if arguments.play {
        play::play(&scene, arguments.step)?;
    }
    if arguments.json {
        let mut out = BufWriter::new(io::stdout().lock());
        json::write_line(&mut out, &explanation.proof()).and_then(|()| out.flush())?;
    } else {
        describe(&problem.spell(explanation.outcome()), &scene, arguments)?;
    }
    Ok(ExitCode::SUCCESS)
}

fn chosen_step(scene: &Scene, wanted: Option<u32>) -> Result<u32, Message> {
    match wanted.unwrap_or(scene.poster) {
        step if step <= scene.last_step => Ok(step),
        step => Err(Message::new(format!("this replay has no step {step}"))
            .help(format!("give a --step from 0 to {}", scene.last_step))),
    }
}

fn describe(answer: &str, scene: &Scene, arguments: &Arguments) -> io::Result<()> {
    let mut out = anstream::stdout().lock();
    writeln!(out, "{answer}\n\n{STRONG}{}{STRONG:#}", paragraph(&scene.headline))?;
    writeln!(out, "{}\n", paragraph(&scene.reasons.join(" ")))?;
    let lines = match arguments.step {
        _ if !arguments.out.is_empty() => arguments
            .out
            .iter()
            .map(|path| format!("Wrote {}", printable(&path.to_string_lossy())))
            .collect(),
        Some(step) => {
            let caption = paragraph(&format!("{} {step}. {}", scene.unit, scene.captions.at(step)));
            [vec![caption], drawn::picture(scene, step, window())].concat()
        }
        None => drawn::overview(scene, window()),
    };
    lines.iter().try_for_each(|line| writeln!(out, "{line}"))
}
