//! The pictures that go with a counterexample: where the wrong rule strays, and the right answer.

use gridtide_explain::Explanation;
use gridtide_format::{Grid, Input};
use gridtide_hunt::{Counterexample, Finding, Trial, Verdict};
use gridtide_kits::{Kit, Timeline, TimelineLabel};
use gridtide_messages::messages;
use gridtide_problems::Problem;
use gridtide_schema::LONGEST_DRAWN;

use super::TestReport;
use super::grids::MOST_GRIDS;
use crate::document::{Block, Document, Panel};
use crate::text::shell_word;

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
    pub(crate) fn add_story(&self, out: &mut Document, found: &Counterexample<Input>) {
        let (kit, input) = (self.task, &found.trial.input);
        let index = first_wrong_case(&found.trial);
        let case = &input.cases[index];
        let Some(problem) = kit.problem else {
            let is_small = |it: &&Grid| it.size().rows().max(it.size().columns()) <= LONGEST_DRAWN;
            let grids = case.grids.iter().filter(is_small).take(MOST_GRIDS);
            let panels = grids.map(|grid| Panel::new(String::new(), &kit.format.cells(grid)));
            return out.push(Block::Illustration(panels.collect()));
        };
        for finding in &found.findings {
            match *finding {
                // No grid is to blame for this mistake.
                Finding::ReadsFile(_) => return,
                Finding::Mistake { rule: Some(rule), .. } if input.area() <= MOST_CELLS => {
                    let record = |solver| Timeline::record(solver, problem.family(), case);
                    let (right, wrong) = (record(kit.solver), record(kit.mistakes[rule].solver));
                    self.add_divergence(out, &right, &wrong);
                }
                _ => {}
            }
        }

        // Why the answer is right has no bearing on a crash.
        if found.trial.verdict == Verdict::RuntimeError {
            return;
        }
        // Without memory for the pictures, the rest of the report still stands.
        let Ok(puzzle) = problem.puzzle(case) else { return };
        let Ok(proof) = puzzle.explain() else { return };
        let explanation = Explanation::new(problem, &puzzle, &proof);
        let (scene, answer) =
            (explanation.scene(out.wording), problem.spell(explanation.outcome()));
        let number = (input.cases.len() > 1).then_some(index + 1);
        out.heading(&match number {
            Some(number) => PictureNote::WhyInCase { answer, number },
            None => PictureNote::Why { answer },
        });
        out.push(Block::Replay(Box::new(scene)));
        let line = self.replay_command(out, problem, input, number);
        out.push(Block::Command { heading: out.say(&PictureNote::Replay), line });
    }

    fn replay_command(
        &self,
        out: &Document,
        problem: &Problem,
        input: &Input,
        case: Option<usize>,
    ) -> String {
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
            None => format!("{explain} FILE   # {}", out.say(&PictureNote::SaveFirst)),
        }
    }

    /// Shows the first step at which the `right` and the `wrong` timeline differ.
    fn add_divergence(&self, out: &mut Document, right: &[Grid], wrong: &[Grid]) {
        let (Some(last_right), Some(last_wrong)) = (right.last(), wrong.last()) else { return };
        let grids_at =
            |step| (right.get(step).unwrap_or(last_right), wrong.get(step).unwrap_or(last_wrong));
        out.heading(&PictureNote::DivergenceHeading);
        let mut steps = 0..right.len().max(wrong.len());
        let Some(first) = steps.find(|&step| grids_at(step).0 != grids_at(step).1) else {
            let step = TimelineLabel::Step { step: right.len() - 1 };
            return out.add(Block::Paragraph, &PictureNote::SameGrids { step });
        };

        let step = TimelineLabel::Step { step: first };
        let when = if first >= right.len() {
            PictureNote::RulesStopFirst { step }
        } else if first >= wrong.len() {
            PictureNote::ProgramStopsFirst { step }
        } else {
            PictureNote::Diverges { step }
        };
        let caption = format!("{} {}", out.say(&when), out.say(&TimelineLabel::Key));
        out.push(Block::Paragraph(caption.trim_end().to_owned()));
        out.push(Block::Gap);
        let [right, wrong] = <[_; 2]>::from(grids_at(first)).map(|it| self.task.format.cells(it));
        let panels = [(PictureNote::Rules, &right), (PictureNote::Program, &wrong)]
            .map(|(heading, rows)| Panel::compared(out.say(&heading), rows, &right));
        out.push(Block::Grids(panels.into()));
    }
}

/// Every problem with several cases has a line of output for each.
fn first_wrong_case(trial: &Trial<Input>) -> usize {
    let pairs = trial.expected.lines().zip(trial.run.output.lines());
    let right =
        pairs.take_while(|(expected, got)| expected.split_whitespace().eq(got.split_whitespace()));
    right.count().min(trial.input.cases.len() - 1)
}
