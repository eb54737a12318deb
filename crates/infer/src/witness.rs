//! How a reference takes the inputs of a reading. Under a wrong one it crashes, wants more input
//! than there is, leaves some unread, or ignores some values.

use std::time::Duration;

use gridtide_hunt::{Dice, Ending, Error, Inputs, Job, Limits, Program, Start, same_words};
use gridtide_schema::{SchemaTask, Tree, Value};

/// No probe is large, so a longer run is a hang.
const PATIENCE: Duration = Duration::from_millis(700);
/// So is one that takes this much longer than a few runs on a sample.
const LEAST_PATIENCE: Duration = Duration::from_millis(60);
/// A share of misread inputs that is enough to prefer another layout, but not to doubt the only
/// one. Ignored cells count for this much, since a right program may ignore some too.
pub(crate) const TOLERATED: f32 = 0.25;

/// The shares of a reading's inputs that a program took badly.
#[derive(Clone, Copy, Default)]
pub(crate) struct Objections {
    pub(crate) failed: f32,
    pub(crate) misread: f32,
}

fn jobs(
    program: &dyn Program,
    texts: impl IntoIterator<Item = String>,
    patience: Duration,
) -> Vec<Job> {
    let limits = program.info().limits;
    let limits = Limits { time: limits.time.min(patience), ..limits };
    texts.into_iter().map(|text| Job { start: Start::Warm, ..Job::new(text, limits) }).collect()
}

pub(crate) fn refused_share(validator: &dyn Program, texts: &[String]) -> Result<f32, Error> {
    let runs =
        validator.run(jobs(validator, texts.to_vec(), PATIENCE)).collect::<Result<Vec<_>, _>>()?;
    Ok(share(runs.iter().map(|run| !matches!(run.ending, Ending::Exit(0 | 42)))))
}

fn share(answers: impl ExactSizeIterator<Item = bool>) -> f32 {
    let all = answers.len().max(1);
    answers.filter(|&it| it).count() as f32 / all as f32
}

/// What a run printed, unless it failed.
type Output = Option<String>;

pub(crate) struct Witness<'a> {
    program: &'a dyn Program,
    patience: Duration,
    /// Text to put after an input. `None` if the program would read it even after a right one.
    extra: Option<String>,
    /// Whether the program misses the last line of a sample when that is left out.
    needs_last_line: bool,
}

impl<'a> Witness<'a> {
    /// `None` if the `program` fails on the `sample` itself, and so can tell nothing.
    pub(crate) fn new(program: &'a dyn Program, sample: &str) -> Result<Option<Self>, Error> {
        let extra = sample
            .lines()
            .rev()
            .take(30)
            .map(|line| format!("{line}\n"))
            .collect::<String>()
            .repeat(3);
        let usual = program.run_one(Job::new(sample.to_owned(), program.info().limits))?.time;
        let patience = PATIENCE.min(LEAST_PATIENCE + 8 * usual);
        let witness = Self { program, patience, extra: None, needs_last_line: false };
        let texts = [sample.to_owned(), format!("{sample}{extra}"), without_last_line(sample)];
        let [whole, longer, shorter] = &witness.outputs(texts)?[..] else {
            unreachable!("three runs")
        };
        let extra = are_same(whole, longer).then_some(extra);
        Ok(whole.as_ref().map(|_| Self {
            extra,
            needs_last_line: !are_same(whole, shorter),
            ..witness
        }))
    }

    fn outputs(&self, texts: impl IntoIterator<Item = String>) -> Result<Vec<Output>, Error> {
        let output = |run: gridtide_hunt::Run| {
            (run.ending == Ending::Exit(0) && !run.output.trim().is_empty()).then_some(run.output)
        };
        self.program
            .run(jobs(self.program, texts, self.patience))
            .map(|run| run.map(output))
            .collect()
    }

    pub(crate) fn objections(
        &self,
        task: &SchemaTask,
        probes: &[Tree],
    ) -> Result<Objections, Error> {
        let texts: Vec<_> = probes.iter().map(|probe| task.print(probe)).collect();
        let outputs = self.outputs(texts.clone())?;
        let failed = share(outputs.iter().map(Option::is_none));
        let answered = probes.iter().zip(texts).zip(outputs).filter(|(_, output)| output.is_some());
        let ((probes, texts), outputs): ((Vec<_>, Vec<_>), Vec<_>) = answered.unzip();
        let changed_by = |change: &dyn Fn(&String) -> String| -> Result<f32, Error> {
            let others = self.outputs(texts.iter().map(change))?;
            Ok(share(outputs.iter().zip(&others).map(|(one, other)| !are_same(one, other))))
        };
        let wants_more = match &self.extra {
            // An input that breaks a promise may give another output each time.
            Some(extra) => (changed_by(&|text| format!("{text}{extra}"))?
                - changed_by(&String::clone)?)
            .max(0.0),
            None => 0.0,
        };
        let leaves_unread = match task.schema.case_block() {
            Some(_) => f32::from(self.ignores_second_case(task, &probes, &outputs)?),
            // The last line of a grid often changes nothing, so this says little.
            None if self.needs_last_line && changed_by(&|text| without_last_line(text))? == 0.0 => {
                0.04
            }
            None => 0.0,
        };
        let mut misread = wants_more.max(leaves_unread);
        if misread < TOLERATED && self.ignores_added_cells(task)? {
            misread = TOLERATED;
        }
        Ok(Objections { failed, misread })
    }

    /// Whether the end of a sample's main array matters, but not once some length is greater. If
    /// that is no real length, reading by lines misses the last column, and by words the last row.
    fn ignores_added_cells(&self, task: &SchemaTask) -> Result<bool, Error> {
        let (sample, variables) = (&task.samples()[0], &task.schema.variables);
        let first = |rank| variables.iter().position(|it| it.rank() >= rank);
        let Some(array) = first(2).or(first(1)) else { return Ok(false) };
        let changes = |tree: &Tree, edge: Edge, draws: u64| -> Result<f32, Error> {
            let redrawn = |seed| task.print(&edge.redrawn(tree, array, &mut Dice::new(seed, 0)));
            let outputs = self.outputs((0..draws).map(redrawn))?;
            Ok(share(outputs.iter().map(|it| !are_same(it, &outputs[0]))))
        };
        for longer in task.lengthenings(sample) {
            for (start, end) in [(Edge::Left, Edge::Right), (Edge::Top, Edge::Bottom)] {
                // Many answers hardly depend on an edge, so "never" takes strong evidence.
                if changes(&longer, end, 3)? == 0.0
                    && changes(sample, end, 12)? > 0.3
                    && changes(&longer, start, 12)? > 0.0
                    && changes(&longer, end, 60)? == 0.0
                {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Whether a second case after each of the `probes` neither adds to its output nor matters.
    fn ignores_second_case(
        &self,
        task: &SchemaTask,
        probes: &[&Tree],
        outputs: &[Output],
    ) -> Result<bool, Error> {
        let followed = |step: usize| {
            let both = |at: usize| {
                task.joined(probes[at].clone(), probes[(at + step) % probes.len()].clone())
            };
            self.outputs((0..probes.len()).map(|at| task.print(&both(at))))
        };
        let words = |output: &Output| output.as_ref().map(|it| it.split_whitespace().count());
        let (ones, others) = (followed(1)?, followed(2)?);
        let is_ignored =
            |at: usize| words(&ones[at]) <= words(&outputs[at]) && are_same(&ones[at], &others[at]);
        Ok(share((0..probes.len()).map(is_ignored)) > 0.8)
    }
}

#[derive(Clone, Copy)]
enum Edge {
    Left,
    Right,
    Top,
    Bottom,
}

impl Edge {
    /// `tree` with this edge of its first `array` filled with values from anywhere in it.
    fn redrawn(self, tree: &Tree, array: usize, dice: &mut Dice) -> Tree {
        let mut tree = tree.clone();
        if let Some(Value::Array { sides, cells }) = tree.values[array].first_mut() {
            let (width, old) = (sides[sides.len() - 1], cells.clone());
            let is_on_edge = |at: &usize| match self {
                Self::Left => at.is_multiple_of(width),
                Self::Right => (at + 1).is_multiple_of(width),
                Self::Top => *at < width,
                Self::Bottom => at + width >= old.len(),
            };
            // One value throughout makes a wall or a greatest sum, which chance seldom does.
            let values = if dice.percent(40) { &[dice.pick(&old)][..] } else { &old };
            (0..old.len()).filter(is_on_edge).for_each(|at| cells[at] = dice.pick(values));
        }
        tree
    }
}

fn are_same(one: &Output, other: &Output) -> bool {
    one.as_ref().zip(other.as_ref()).is_some_and(|(one, other)| same_words(one, other))
}

fn without_last_line(text: &str) -> String {
    text.trim_end().rsplit_once('\n').map_or(String::new(), |(start, _)| format!("{start}\n"))
}
