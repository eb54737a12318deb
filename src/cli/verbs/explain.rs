//! `gridtide explain`

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use gridtide_explain::{Explanation, OutputKind, Proof};
use gridtide_messages::messages;
use gridtide_render::{PictureFormat, Player, Scene, terminal};
use gridtide_report::{View, answer, json, printable};

use crate::failure::{Failure, warn};
use crate::files::output::OutputFile;
use crate::flags::cases::{CaseFlags, Cases};
use crate::system::locale::{locale, say};
use crate::system::play;
use crate::system::terminal::view;

messages! {
    enum ExplainNote { OnlyFirstDrawn { cases: usize }, Wrote { path: PathBuf } }
}

#[derive(clap::Args)]
pub struct Arguments {
    problem: String,
    #[arg(value_name = "FILE", num_args = 0..=2)]
    files: Vec<PathBuf>,
    #[arg(long, conflicts_with = "json")]
    play: bool,
    #[arg(long, value_name = "FILE")]
    out: Vec<PathBuf>,
    #[arg(long, value_name = "N")]
    step: Option<u32>,
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    cases: CaseFlags,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    if arguments.play {
        play::require_terminal()?;
    }
    let asked = Cases::open(&arguments.problem, &arguments.files, &arguments.cases)?;
    let (mut proof_files, mut pictures) = (Vec::new(), Vec::new());
    for path in &arguments.out {
        let file = OutputFile::new(path, asked.reads(path))?;
        match OutputKind::of(path).map_err(Failure::of)? {
            OutputKind::Proof => proof_files.push(file),
            OutputKind::Picture(format) => pictures.push((file, format)),
        }
    }

    let (problem, cases) = (&*asked.problem, asked.read()?);
    let wording = problem.wording(locale());
    let view = view(&wording);
    if cases.len() > 1 && (arguments.play || arguments.step.is_some() || !pictures.is_empty()) {
        warn(ExplainNote::OnlyFirstDrawn { cases: cases.len() });
    }
    let (mut proofs, mut texts) = (Vec::new(), Vec::new());
    for (place, (index, puzzle)) in cases.iter().enumerate() {
        let reasons = puzzle.explain().map_err(|it| Failure::reading(&asked.inputs[0].name, it))?;
        let explanation = Explanation::new(problem, puzzle, &reasons);
        if arguments.json || !proof_files.is_empty() {
            proofs.push(explanation.proof());
        }
        if arguments.json && (place > 0 || pictures.is_empty()) {
            continue;
        }
        let scene = explanation.scene(&wording);
        if place == 0 {
            show(&scene, &pictures, problem.name(), arguments, view)?;
        }
        let heading = (cases.len() > 1).then(|| answer::case_heading(view, *index, cases.len()));
        let mut lines = Vec::from_iter(heading);
        lines.push(explanation.short_output(*index));
        lines.push(format!("\n{}\n", terminal::summary(&scene, view.window)));
        if arguments.out.is_empty() {
            lines.extend(answer::picture(view, &scene, arguments.step.filter(|_| place == 0)));
        }
        texts.push(lines.join("\n"));
    }
    for file in &proof_files {
        file.write(|out| match &proofs[..] {
            [proof] => json::write_line(out, proof),
            proofs => json::write_line(out, &proofs),
        })?;
    }
    Ok(if arguments.json { print_proofs(&proofs) } else { print_texts(&texts, &arguments.out) }?)
}

/// Writes the `pictures` of `scene`, and plays it if that is asked for.
fn show(
    scene: &Scene,
    pictures: &[(OutputFile, PictureFormat)],
    problem: &str,
    arguments: &Arguments,
    view: View,
) -> Result<(), Failure> {
    if let Some(step) = arguments.step {
        scene.check_step(step).map_err(Failure::of)?;
    }
    // The folders above the file are nobody else's business, and pages get published.
    let file_name = arguments.files.first().and_then(|path| path.file_name());
    let source = printable(&file_name.map_or(problem.into(), |name| name.to_string_lossy()));
    for (file, format) in pictures {
        file.write(|out| format.write(scene, arguments.step, &source, view.wording, out))?;
    }
    if arguments.play {
        play::play(Player::new(scene, arguments.step), view.wording)?;
    }
    Ok(())
}

fn print_proofs(proofs: &[Proof]) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    proofs.iter().try_for_each(|proof| json::write_line(&mut out, proof))?;
    out.flush()
}

fn print_texts(texts: &[String], written: &[PathBuf]) -> io::Result<()> {
    let mut out = anstream::stdout().lock();
    writeln!(out, "{}", texts.join("\n\n"))?;
    let mut notes = written.iter().map(|path| say(&ExplainNote::Wrote { path: path.clone() }));
    notes.try_for_each(|note| writeln!(out, "{note}"))
}
