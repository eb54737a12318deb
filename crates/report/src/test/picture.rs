//! The pictures that go with a counterexample: where the wrong rule strays, and the right answer.

use std::io::{Error, Result, Write};
use std::iter::zip;

use anstyle::Style;
use gridtide_explain::Explanation;
use gridtide_format::{Format, Grid, Input};
use gridtide_hunt::{Counterexample, Finding, Trial};
use gridtide_kits::{Kit, Timeline, TimelineLabel};
use gridtide_messages::messages;
use gridtide_problems::Problem;
use gridtide_render::terminal::{Panel, overview, side_by_side};

use super::TestReport;
use crate::text::{BAD, shell_word};

/// A larger input has no place in a command line, nor two copies of it side by side.
const MOST_CELLS: u64 = 150;

messages! {
    enum PictureNote {
        DivergenceHeading,
        SameGrids { step: TimelineLabel },
        Diverges { step: TimelineLabel },
        RulesStopFirst { step: TimelineLabel },
        ProgramStopsFirst { step: TimelineLabel },
        Rules,
        Program,
        Why { answer: String },
        WhyInCase { answer: String, number: usize },
        Replay,
        SaveFirst,
    }
}

impl TestReport<'_, Kit> {
    pub(crate) fn write_story(
        self,
        out: &mut impl Write,
        found: &Counterexample<Input>,
    ) -> Result<()> {
        let (Self { task: kit, view, .. }, input) = (self, &found.trial.input);
        let Some(problem) = kit.problem else { return Ok(()) };
        let index = first_wrong_case(&found.trial);
        let case = &input.cases[index];
        for finding in &found.findings {
            match *finding {
                // No grid is to blame for this mistake.
                Finding::ReadsFile(_) => return Ok(()),
                Finding::Mistake { rule: Some(rule), .. } if input.area() <= MOST_CELLS => {
                    let record = |solver| Timeline::record(solver, problem.family(), case);
                    let (right, wrong) = (record(kit.solver), record(kit.mistakes[rule].solver));
                    self.write_divergence(out, &right, &wrong)?;
                }
                _ => {}
            }
        }

        let puzzle = problem.puzzle(case).map_err(Error::other)?;
        let explanation = Explanation::new(problem, &puzzle).map_err(Error::other)?;
        let scene = explanation.scene(view.wording);
        let answer = problem.spell(explanation.outcome());
        let number = (input.cases.len() > 1).then_some(index + 1);
        let why = match number {
            Some(number) => PictureNote::WhyInCase { answer, number },
            None => PictureNote::Why { answer },
        };
        let story = format!("{} {}", scene.headline, scene.reasons.join(" "));
        writeln!(out, "\n{}\n{}\n", view.heading(&why), view.window.paragraph(&story))?;
        overview(&scene, view.window).iter().try_for_each(|line| writeln!(out, "{line}"))?;
        let command = self.replay_command(problem, input, number);
        writeln!(out, "\n{}\n{command}", view.heading(&PictureNote::Replay))
    }

    fn replay_command(self, problem: &Problem, input: &Input, case: Option<usize>) -> String {
        let case = case.map(|number| format!(" --case {number}")).unwrap_or_default();
        let explain = format!("gridtide explain {}{case} --play", problem.name());
        match self.saved_as {
            Some(path) => {
                let path = path.to_string_lossy();
                // A name that starts with a dash would be taken for a flag.
                let folder = if path.starts_with('-') { "./" } else { "" };
                format!("{explain} {folder}{}", shell_word(&path))
            }
            // Windows has no `printf`.
            None if input.area() <= MOST_CELLS && cfg!(unix) => {
                let text = self.task.format.text(input).replace('\n', "\\n");
                format!("printf '{text}' | {explain}")
            }
            None => format!("{explain} FILE   # {}", self.view.line(&PictureNote::SaveFirst)),
        }
    }

    /// Shows the first step at which the `right` and the `wrong` timeline differ.
    fn write_divergence(self, out: &mut impl Write, right: &[Grid], wrong: &[Grid]) -> Result<()> {
        let (Some(last_right), Some(last_wrong)) = (right.last(), wrong.last()) else {
            return Ok(());
        };
        let view = self.view;
        let grids_at =
            |step| (right.get(step).unwrap_or(last_right), wrong.get(step).unwrap_or(last_wrong));
        writeln!(out, "\n{}", view.heading(&PictureNote::DivergenceHeading))?;
        let mut steps = 0..right.len().max(wrong.len());
        let Some(first) = steps.find(|&step| grids_at(step).0 != grids_at(step).1) else {
            let step = TimelineLabel::Step { step: right.len() - 1 };
            return writeln!(out, "{}", view.paragraph(&PictureNote::SameGrids { step }));
        };

        let step = TimelineLabel::Step { step: first };
        let when = if first >= right.len() {
            PictureNote::RulesStopFirst { step }
        } else if first >= wrong.len() {
            PictureNote::ProgramStopsFirst { step }
        } else {
            PictureNote::Diverges { step }
        };
        let caption = format!("{} {}", view.line(&when), view.line(&TimelineLabel::Key));
        writeln!(out, "{}\n", view.window.paragraph(caption.trim_end()))?;
        let (right, wrong) = grids_at(first);
        let panels = [(PictureNote::Rules, right), (PictureNote::Program, wrong)]
            .map(|(heading, grid)| panel(view.line(&heading), grid, right, &self.task.format));
        writeln!(out, "{}", side_by_side(&panels, view.window.width).join("\n").trim_end())
    }
}

/// Every problem with several cases has a line of output for each.
fn first_wrong_case(trial: &Trial<Input>) -> usize {
    let pairs = trial.expected.lines().zip(trial.run.output.lines());
    let right =
        pairs.take_while(|(expected, got)| expected.split_whitespace().eq(got.split_whitespace()));
    right.count().min(trial.input.cases.len() - 1)
}

/// `grid`, with the cells in which it differs from the `right` one in colour.
fn panel(heading: String, grid: &Grid, right: &Grid, format: &Format) -> Panel {
    let width = format.symbols().map(|symbol| symbol.text.len()).max().unwrap_or(1);
    let cell = |(&letter, &right): (&u8, &u8)| {
        let text = format.symbol(letter).map_or(char::from(letter).into(), |it| it.text.clone());
        let style = if letter == right { Style::new() } else { BAD };
        format!("{style}{text:>width$}{style:#}")
    };
    let line = |(row, right)| zip(row, right).map(cell).collect::<Vec<_>>().join(" ");
    let lines = zip(grid.rows(), right.rows()).map(line);
    Panel { heading, lines: lines.collect(), width: (width + 1) * grid.size().columns() - 1 }
}
