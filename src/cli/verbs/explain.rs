//! `gridtide explain`

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridtide_explain::{Explanation, Method, Proof};
use gridtide_messages::messages;
use gridtide_render::{Player, terminal};
use gridtide_report::{answer, json, printable};

use crate::failure::{Failure, warn};
use crate::flags::cases::{CaseFlags, Cases};
use crate::flags::outputs::OutputFlags;
use crate::system::locale::locale;
use crate::system::play;
use crate::system::terminal::view;

messages! {
    enum ExplainNote { OnlyFirstDrawn { cases: usize } }
}

#[derive(clap::Args)]
pub struct Arguments {
    problem: String,
    #[arg(value_name = "FILE", num_args = 0..=2)]
    files: Vec<PathBuf>,
    #[arg(long, conflicts_with = "json")]
    play: bool,
    #[command(flatten)]
    outputs: OutputFlags,
    #[arg(long, value_name = "N")]
    step: Option<u32>,
    #[arg(long, value_name = "NAME", value_parser = method())]
    #[arg(conflicts_with_all = ["json", "heat_map"])]
    method: Option<Method>,
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    cases: CaseFlags,
}

fn method() -> impl TypedValueParser<Value = Method> {
    let names = PossibleValuesParser::new(Method::ALL.map(Method::name));
    names.map(|name| Method::named(&name).expect("a possible value"))
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    if arguments.play {
        play::require_terminal()?;
    }
    let asked = Cases::open(&arguments.problem, &arguments.files, &arguments.cases)?;
    let mut outputs = arguments.outputs.open(|path| asked.reads(path))?;

    let (problem, cases) = (&*asked.problem, asked.read()?);
    let wording = problem.wording(locale());
    let view = view(&wording);
    let shows_first = arguments.play || arguments.step.is_some() || outputs.show_one_case();
    if cases.len() > 1 && shows_first {
        warn(ExplainNote::OnlyFirstDrawn { cases: cases.len() });
    }
    // The folders above the file are nobody else's business, and pages get published.
    let file_name = arguments.files.first().and_then(|path| path.file_name());
    let source = printable(&file_name.map_or(problem.name().into(), |name| name.to_string_lossy()));

    let (mut proofs, mut texts) = (Vec::new(), Vec::new());
    for (place, (index, puzzle)) in cases.iter().enumerate() {
        let reasons = puzzle.explain().map_err(|it| Failure::reading(&asked.inputs[0].name, it))?;
        let explanation = Explanation::new(problem, puzzle, &reasons);
        if arguments.json || outputs.have_proofs() {
            proofs.push(explanation.proof());
        }
        if arguments.json && (place > 0 || !outputs.show_one_case()) {
            continue;
        }
        let scene = match arguments.method {
            Some(method) => explanation.method_scene(method, &wording).map_err(Failure::of)?,
            None => explanation.scene(&wording),
        };
        let step = arguments.step.filter(|_| place == 0);
        if place == 0 {
            step.map_or(Ok(()), |step| scene.check_step(step)).map_err(Failure::of)?;
            outputs.write_case(&explanation, &scene, step, &source, &wording)?;
            if arguments.play {
                play::play(Player::new(&scene, step), &wording)?;
            }
        }
        let heading = (cases.len() > 1).then(|| answer::case_heading(view, *index, cases.len()));
        let mut lines = Vec::from_iter(heading);
        lines.push(explanation.short_output(*index));
        lines.push(format!("\n{}\n", terminal::summary(&scene, view.window)));
        if outputs.is_empty() {
            lines.extend(answer::picture(view, &scene, step));
        }
        texts.push(lines.join("\n"));
    }
    outputs.write_proofs(&proofs)?;
    Ok(if arguments.json {
        print_proofs(&proofs)
    } else {
        print_texts(&texts, outputs.notes(&wording))
    }?)
}

fn print_proofs(proofs: &[Proof]) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    proofs.iter().try_for_each(|proof| json::write_line(&mut out, proof))?;
    out.flush()
}

fn print_texts(texts: &[String], mut notes: impl Iterator<Item = String>) -> io::Result<()> {
    let mut out = anstream::stdout().lock();
    writeln!(out, "{}", texts.join("\n\n"))?;
    notes.try_for_each(|note| writeln!(out, "{note}"))
}
