//! Choosing among readings by how a reference takes their inputs. Under a wrong one it crashes,
//! wants more input than there is, or leaves some unread.

use std::time::Duration;

use gridtide_hunt::{
    Dice, Ending, Error, Inputs, Job, Limits, Program, Referees, Scale, Start, same_words,
};
use gridtide_schema::{Facts, Schema, SchemaTask, Tree};

use crate::{Reading, Readings};

const PROBES: u64 = 14;
/// What a reading costs more if a program fails on all of its inputs. That is little, since a
/// promise that nobody knows of has the same effect.
const FAILURE: f32 = 3.0;
/// What it costs more if the reference reads more or less than each of them.
const MISREADING: f32 = 20.0;
/// A reading that costs so little more than the best is not ruled out.
const TIE: f32 = 0.9;
const MOST_RIVALS: usize = 2;
/// No probe is large, so a longer run is a hang.
const PATIENCE: Duration = Duration::from_millis(700);
/// So is one that takes this much longer than a few runs on a sample.
const LEAST_PATIENCE: Duration = Duration::from_millis(60);

/// The best reading, and what speaks against it.
pub struct Inference {
    pub reading: Reading,
    /// Other layouts that are about as likely.
    pub rivals: Vec<Schema>,
    /// Whether even the best layout explains little, or is not what the reference reads.
    pub is_doubted: bool,
}

/// The shares of a reading's inputs that a program took badly.
#[derive(Clone, Copy, Default)]
struct Objections {
    failed: f32,
    misread: f32,
}

impl Readings<'_> {
    pub fn choose(self, referees: &Referees<impl Program>) -> Result<Inference, Error> {
        let samples = &self.evidence.samples;
        let witness = referees
            .references
            .first()
            .map(|it| Witness::new(it, &samples[0].input))
            .transpose()?
            .flatten();
        let mut tried: Vec<(Reading, Objections, Vec<String>)> = Vec::new();
        for mut reading in self.readings {
            if tried.iter().any(|(better, ..)| better.cost + TIE < reading.cost) {
                break;
            }
            let task = SchemaTask::new("", reading.schema.clone(), samples, Facts::default());
            let task = &task.expect("it has samples");
            let probe = |seed| task.probe(Scale::Length(7), &mut Dice::new(seed, 0));
            let probes: Vec<_> = (0..PROBES).filter_map(probe).collect();
            let texts: Vec<_> = probes.iter().map(|probe| task.print(probe)).collect();
            let mut objections = match &witness {
                Some(witness) => witness.objections(task, &probes)?,
                None => Objections::default(),
            };
            if let Some(validator) = &referees.validator {
                objections.failed = objections.failed.max(refused_share(validator, &texts)?);
            }
            reading.cost += FAILURE * objections.failed + MISREADING * objections.misread;
            tried.push((reading, objections, texts));
        }
        tried.sort_by(|one, other| one.0.cost.total_cmp(&other.0.cost));
        let (reading, objections, texts) = tried.remove(0);
        let is_rival = |it: &Reading| {
            it.cost <= reading.cost + TIE && texts.iter().any(|text| it.schema.read(text).is_err())
        };
        let rivals = tried.into_iter().map(|(it, ..)| it).filter(is_rival).map(|it| it.schema);
        Ok(Inference {
            rivals: rivals.take(MOST_RIVALS).collect(),
            is_doubted: objections.misread > 0.25 || reading.is_strained,
            reading,
        })
    }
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

fn refused_share(validator: &dyn Program, texts: &[String]) -> Result<f32, Error> {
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

struct Witness<'a> {
    program: &'a dyn Program,
    patience: Duration,
    /// Text to put after an input. `None` if the program would read it even after a right one.
    extra: Option<String>,
    /// Whether the program misses the last line of a sample when that is left out.
    needs_last_line: bool,
}

impl<'a> Witness<'a> {
    /// `None` if the `program` fails on the `sample` itself, and so can tell nothing.
    fn new(program: &'a dyn Program, sample: &str) -> Result<Option<Self>, Error> {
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

    fn objections(&self, task: &SchemaTask, probes: &[Tree]) -> Result<Objections, Error> {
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
        Ok(Objections { failed, misread: wants_more.max(leaves_unread) })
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

fn are_same(one: &Output, other: &Output) -> bool {
    one.as_ref().zip(other.as_ref()).is_some_and(|(one, other)| same_words(one, other))
}

fn without_last_line(text: &str) -> String {
    text.trim_end().rsplit_once('\n').map_or(String::new(), |(start, _)| format!("{start}\n"))
}
