mod play;

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use gridtide_explain::{Explanation, Proof};
use gridtide_problems::Spelling;
use gridtide_render::{Scene, page, raster, svg, terminal as drawn};

use crate::failure::{Failure, Message};

use crate::output::Output;
use crate::question::{self, Question};
use crate::terminal::{FAINT, STRONG, paragraph, printable, window};
use crate::voice::{Language, Voice};
use crate::{json, memory};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridtide explain escape forest.txt
  gridtide explain thaw lake.txt --play
  gridtide explain thaw lake.txt --out lake.html --out lake.gif
  gridtide explain escape forest.txt --out minute-3.png --step 3
  gridtide explain flip matrices.txt --out proof.json
  gridtide explain escape floor.png --start 20,31 --goal 2,7 --source 40,55 --out fire.html")]
pub struct Arguments {
    /// A name from `gridtide list`, or the judge's number
    problem: String,
    /// The judge's text, or a map or an image; two images for flip [default: standard input]
    #[arg(value_name = "FILE", num_args = 0..=2)]
    files: Vec<PathBuf>,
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
    /// The language of what is printed; files are in English [default: the locale's]
    #[arg(long, value_name = "LANG")]
    lang: Option<Language>,
    #[command(flatten)]
    question: question::Flags,
}

#[derive(Clone, Copy, PartialEq)]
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
    if arguments.play {
        play::require_terminal()?;
    }
    let question = Question::new(&arguments.problem, &arguments.files, &arguments.question)?;
    let output = |path: &PathBuf| Ok((Output::new(path, question.reads(path))?, Kind::of(path)?));
    let outputs = arguments.out.iter().map(output).collect::<Result<Vec<_>, Failure>>()?;
    let (proof_files, pictures): (Vec<_>, Vec<_>) =
        outputs.into_iter().partition(|(_, kind)| *kind == Kind::Proof);

    let (problem, cases) = (&*question.problem, question.cases()?);
    let voice = Voice { language: Language::chosen(arguments.lang), problem: Some(problem) };
    let is_watching = arguments.play || arguments.step.is_some() || !pictures.is_empty();
    if is_watching && cases.len() > 1 {
        Message::new(voice.say(format!("only the first of {} cases is drawn", cases.len())))
            .help(voice.say("pick another with --case"))
            .warn();
    }
    let (mut proofs, mut accounts) = (Vec::new(), Vec::new());
    for (place, (index, puzzle)) in cases.iter().enumerate() {
        memory::require(memory::to_explain(puzzle.size()))?;
        let explanation = &Explanation::new(problem, puzzle)
            .map_err(|error| Failure::reading(&question.inputs[0].name, &error.into()))?;
        if arguments.json || !proof_files.is_empty() {
            proofs.push(explanation.proof());
        }
        let is_watched = is_watching && place == 0;
        if is_watched && !pictures.is_empty() {
            draw(&explanation.scene(), &pictures, problem.name(), arguments)?;
        }
        if arguments.json {
            continue;
        }
        let scene = explanation.scene_told(|text| voice.tell(text));
        let step = arguments
            .step
            .filter(|_| is_watched)
            .map(|step| chosen_step(&scene, Some(step)))
            .transpose()?;
        if is_watched && arguments.play {
            play::play(&scene, step, voice)?;
        }
        let heading = voice.say(format!("Case {} of {}", index + 1, cases.len()));
        let heading = (cases.len() > 1).then(|| format!("{FAINT}{heading}{FAINT:#}"));
        let answer = answer_line(Spelling::of(problem), explanation, &scene, *index);
        let lines = heading.into_iter().chain([answer]).chain(describe(
            &scene,
            step,
            arguments.out.is_empty(),
        ));
        accounts.push(lines.collect::<Vec<_>>().join("\n"));
    }
    for (file, _) in &proof_files {
        file.write(|out| match &proofs[..] {
            [proof] => json::write_line(out, proof),
            proofs => json::write_line(out, &proofs),
        })?;
    }
    match arguments.json {
        true => print_proofs(&proofs)?,
        false => print_accounts(&accounts, &arguments.out, voice)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn print_proofs(proofs: &[Proof]) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    proofs.iter().try_for_each(|proof| json::write_line(&mut out, proof))?;
    out.flush()
}

fn print_accounts(accounts: &[String], written: &[PathBuf], voice: Voice) -> io::Result<()> {
    let mut out = anstream::stdout().lock();
    writeln!(out, "{}", accounts.join("\n\n"))?;
    let name = |path: &PathBuf| printable(&path.to_string_lossy());
    written
        .iter()
        .try_for_each(|path| writeln!(out, "{}", voice.say(format!("Wrote {}", name(path)))))
}

fn draw(
    scene: &Scene,
    pictures: &[(Output, Kind)],
    problem: &str,
    arguments: &Arguments,
) -> Result<(), Failure> {
    let step = chosen_step(scene, arguments.step)?;
    // The folders above the file are nobody else's business, and pages get published.
    let source = arguments
        .files
        .first()
        .and_then(|path| path.file_name())
        .map(|name| printable(&name.to_string_lossy()));
    for (output, kind) in pictures {
        output.write(|out| match kind {
            Kind::Svg => svg::write(scene, step, out),
            Kind::Png => raster::write_png(scene, step, out),
            Kind::Gif => raster::write_gif(scene, arguments.step, out),
            Kind::Page | Kind::Proof => {
                page::write(scene, step, source.as_deref().unwrap_or(problem), out)
            }
        })?;
    }
    Ok(())
}

/// What the judge expects, unless that is a route or a grid too large to take in.
fn answer_line(
    spelling: Spelling,
    explanation: &Explanation,
    scene: &Scene,
    index: usize,
) -> String {
    let output = spelling.in_full(&explanation.answer(), scene.size, index);
    if output.len() <= 500 { output } else { spelling.briefly(explanation.outcome()) }
}

fn chosen_step(scene: &Scene, wanted: Option<u32>) -> Result<u32, Message> {
    match wanted.unwrap_or(scene.poster) {
        step if step <= scene.last_step => Ok(step),
        step => Err(Message::new(format!("this replay has no step {step}"))
            .help(format!("give a --step from 0 to {}", scene.last_step))),
    }
}

fn describe(scene: &Scene, step: Option<u32>, with_picture: bool) -> Vec<String> {
    let (headline, reasons) = (paragraph(&scene.headline), paragraph(&scene.reasons.join(" ")));
    let picture = match step {
        _ if !with_picture => Vec::new(),
        Some(step) => {
            let caption =
                paragraph(&format!("{}. {}", scene.step_name(step), scene.captions.at(step)));
            [vec![caption], drawn::picture(scene, step, window())].concat()
        }
        None => drawn::overview(scene, window()),
    };
    [vec![format!("\n{STRONG}{headline}{STRONG:#}\n{reasons}\n")], picture].concat()
}
