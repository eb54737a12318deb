//! What do the inputs on which the program crashes have in common?

use gridtide_messages::{Message, ToMessage, messages};

use super::{Evidence, FEWEST_FAILURES, Finding};
use crate::survey::SMALL;
use crate::{Task, Trial, Verdict};

/// A feature is given only if so many crashes would share it by chance less often than this.
const MOST_CHANCE: f64 = 1e-3;
/// And only if so many inputs lack it, and this share of those that have it crash.
const FEWEST_WITHOUT: usize = 15;
const LEAST_SHARE: f64 = 0.25;

messages! {
    /// The features that an input of any problem can have.
    enum Circumstance { NoAnswer, SeveralCases, Large { dimensions: String } }
}

pub(super) fn shared_feature<T: Task>(evidence: &Evidence<T>) -> Option<Finding> {
    let (task, failure) = (evidence.task(), evidence.failure);
    if failure.verdict != Verdict::RuntimeError {
        return None;
    }
    let line = |trial: &Trial<_>| evidence.examiner.context.program.crash_line(&trial.run);
    let is_alike = |it: &&Trial<_>| it.verdict == failure.verdict && line(it) == line(failure);
    let (mut crashes, others): (Vec<_>, Vec<_>) = evidence.survey.iter().partition(is_alike);
    if crashes.is_empty() && others.len() >= FEWEST_WITHOUT && task.size(&failure.input) > SMALL {
        let feature = Circumstance::Large { dimensions: task.dimensions(&failure.input) };
        let (feature, without) = (feature.to_message(), others.len());
        return Some(Finding::OnlyWhen { feature, without });
    }
    crashes.push(failure);
    let [crashes, others] =
        [crashes, others].map(|it| Vec::from_iter(it.iter().map(|it| features(task, it))));
    let is_shared = |feature: &&Message| crashes.iter().all(|it| it.contains(feature));
    let having = |feature: &Message| others.iter().filter(|it| it.contains(feature)).count();
    let feature = crashes[0].iter().filter(is_shared).min_by_key(|it| having(it))?;

    let (crashed, with) = (crashes.len() as f64, (crashes.len() + having(feature)) as f64);
    let chance = (with / (crashed + others.len() as f64)).powf(crashed);
    let without = others.len() - having(feature);
    let is_telling = crashes.len() >= FEWEST_FAILURES
        && without >= FEWEST_WITHOUT
        && chance < MOST_CHANCE
        && crashed / with >= LEAST_SHARE;
    is_telling.then(|| Finding::OnlyWhen { feature: feature.clone(), without })
}

fn features<T: Task>(task: &T, trial: &Trial<T::Input>) -> Vec<Message> {
    let general = [
        (trial.expected.lines().any(|it| it.ends_with(task.no_answer())), Circumstance::NoAnswer),
        (task.case_count(&trial.input) > 1, Circumstance::SeveralCases),
    ];
    let general = general.into_iter().filter(|it| it.0).map(|it| it.1.to_message());
    task.features(&trial.input).into_iter().chain(general).collect()
}
