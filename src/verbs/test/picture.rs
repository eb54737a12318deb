//! The pictures that go with a counterexample: where the wrong rule strays, and the right answer.

use std::io::{self, Write};
use std::path::Path;

use gridtide_explain::Explanation;
use gridtide_judge::{Counterexample, Finding, Trial};
use gridtide_problems::format::Format;
use gridtide_problems::kit::{Case, Film, Grid, Rule};
use gridtide_problems::{Exercise, Family};
use gridtide_render::terminal::{Panel, overview, side_by_side};

use crate::terminal::{BAD, STRONG, paragraph, printable, window};
use crate::voice::Voice;

/// A larger case has no place in a command line, nor two copies of it side by side.
const MOST_CELLS: u64 = 150;

pub fn write(
    out: &mut impl Write,
    exercise: &Exercise,
    voice: Voice,
    found: &Counterexample,
    saved_as: Option<&Path>,
) -> io::Result<()> {
    let (Some(problem), input) = (exercise.problem, &found.trial.input) else { return Ok(()) };
    let index = first_wrong_case(&found.trial);
    let (case, is_small) = (&input.cases[index], input.area() <= MOST_CELLS);
    for finding in &found.findings {
        match finding {
            // No grid is to blame for this one.
            Finding::ReadsFile(_) => return Ok(()),
            &Finding::Mistake { rule: Some(rule), .. } if is_small => {
                parting(out, exercise, voice, Family::of(problem), case, rule)?
            }
            _ => {}
        }
    }

    let puzzle = case.puzzle(problem).map_err(io::Error::other)?;
    let explanation = Explanation::new(problem, &puzzle).map_err(io::Error::other)?;
    let (scene, answer) =
        (explanation.scene_told(|text| voice.tell(text)), problem.spell(explanation.outcome()));
    let (of_case, flag) = match input.cases.len() {
        1 => Default::default(),
        _ => (format!(" to case {}", index + 1), format!(" --case {}", index + 1)),
    };
    writeln!(
        out,
        "\n{STRONG}{}{STRONG:#}",
        voice.say(format!("Why the answer{of_case} is {answer}"))
    )?;
    writeln!(out, "{}\n", paragraph(&format!("{} {}", scene.headline, scene.reasons.join(" "))))?;
    overview(&scene, window()).iter().try_for_each(|line| writeln!(out, "{line}"))?;

    let explain = format!("gridtide explain {}{flag}", problem.name());
    let command = match saved_as {
        Some(path) => format!("{explain} --play {}", shell_word(path)),
        // Windows has no `printf`.
        None if is_small && cfg!(unix) => format!(
            "printf '{}' | {explain} --play",
            exercise.format.text(input).replace('\n', "\\n")
        ),
        None => format!("{explain} --play FILE   # {}", voice.say("after a run with --save FILE")),
    };
    writeln!(out, "\n{STRONG}{}{STRONG:#}\n{command}", voice.say("Replay"))
}

/// Every problem with several cases has a line of output for each.
fn first_wrong_case(trial: &Trial) -> usize {
    let pairs = trial.expected.lines().zip(trial.run.output.lines());
    let right =
        pairs.take_while(|(expected, got)| expected.split_whitespace().eq(got.split_whitespace()));
    right.count().min(trial.input.cases.len() - 1)
}

fn parting(
    out: &mut impl Write,
    exercise: &Exercise,
    voice: Voice,
    family: &Family,
    case: &Case,
    wrong_rule: Rule,
) -> io::Result<()> {
    let (unit, key) = (exercise.kit.film_key.0, voice.tell(exercise.kit.film_key.1));
    let [right, wrong] =
        [exercise.kit.right_rule, wrong_rule].map(|rule| Film::shoot(rule, family, case));
    if right.is_empty() || wrong.is_empty() {
        return Ok(());
    }
    let at = |film: &[Grid], step: usize| film[step.min(film.len() - 1)].clone();
    writeln!(out, "\n{STRONG}{}{STRONG:#}", voice.say("Where it parts from the rules"))?;

    let Some(step) =
        (0..right.len().max(wrong.len())).find(|&step| at(&right, step) != at(&wrong, step))
    else {
        let text = format!(
            "Its grid is right all the way to {unit} {}. Only what it concludes there is wrong.",
            right.len() - 1
        );
        return writeln!(out, "{}", paragraph(&voice.tell(&text)));
    };
    let last = right.len().min(wrong.len()) - 1;
    let when = match (step > last, right.len() < wrong.len()) {
        (false, _) => format!("At {unit} {step}."),
        (true, true) => {
            format!("At {unit} {step}: the rules stop before it, and the program goes on.")
        }
        (true, false) => {
            format!("At {unit} {step}: the program stops before it, and the rules go on.")
        }
    };
    writeln!(out, "{}\n", paragraph(format!("{} {key}", voice.tell(&when)).trim_end()))?;
    let (right, wrong) = (at(&right, step), at(&wrong, step));
    let panels = [("The rules", &right), ("The program", &wrong)]
        .map(|(heading, grid)| panel(&voice.say(heading), grid, &right, &exercise.format));
    side_by_side(&panels, window().width)
        .split_last()
        .into_iter()
        .flat_map(|(_, lines)| lines)
        .try_for_each(|line| writeln!(out, "{line}"))
}

/// `grid`, with the cells in which it differs from the `right` one in colour.
fn panel(heading: &str, grid: &Grid, right: &Grid, format: &Format) -> Panel {
    let width = format.symbols().map(|symbol| symbol.text.len()).max().unwrap_or(1);
    let cell = |(&letter, &right): (&u8, &u8)| {
        let text =
            format.symbol(letter).map_or(char::from(letter).into(), |symbol| symbol.text.clone());
        if letter == right {
            format!("{text:>width$}")
        } else {
            format!("{BAD}{text:>width$}{BAD:#}")
        }
    };
    let lines = grid
        .rows()
        .zip(right.rows())
        .map(|(row, right)| row.iter().zip(right).map(cell).collect::<Vec<_>>().join(" "));
    Panel {
        heading: heading.to_owned(),
        lines: lines.collect(),
        width: (width + 1) * grid.size().columns() - 1,
    }
}

/// `path` as a shell takes it for one word that is not a flag.
fn shell_word(path: &Path) -> String {
    let text = printable(&path.to_string_lossy());
    let text = if text.starts_with('-') { format!("./{text}") } else { text };
    let is_plain = text.chars().all(|c| c.is_alphanumeric() || "_-./".contains(c));
    if is_plain { text } else { format!("'{}'", text.replace('\'', r"'\''")) }
}
