//! Saying why a program fails. A wrong diagnosis is worse than none, so each is put to the test
//! on fresh cases before it is given.

mod cases;
mod crash;
mod files;
mod growth;
mod output;
mod rules;
mod sizes;

use gridtide_problems::kit::{Habit, Input, Rule};

pub use crash::CrashSite;
pub(crate) use crash::explain_crash;
pub(crate) use files::opened_file;
pub use growth::{Growth, Trend};

use crate::examiner::Examiner;
use crate::plan::Purpose;
use crate::{Error, Origin, Trial};

/// A mistake is not named on fewer cases on which it is wrong.
const FEWEST_WITNESSES: usize = 5;

/// Something that was found out about a failure.
#[derive(Clone, Debug)]
pub enum Finding {
    /// A known mistake.
    Mistake {
        /// Its stable name.
        name: &'static str,
        /// What the program does, and what it should do.
        explanation: &'static str,
        /// On how many fresh cases the program bore it out.
        probes: usize,
        /// The wrong solver, if the mistake is a wrong rule.
        rule: Option<Rule>,
    },
    /// The program opens this file instead of reading standard input.
    ReadsFile(String),
    /// It ran out of stack.
    StackOverflow,
    /// It ran into Python's limit on recursion.
    RecursionLimit,
    /// Where the sanitizers stopped it.
    Crash(CrashSite),
    /// How its time or memory grows.
    Growth(Growth),
}

impl Finding {
    /// A mistake that has no wrong solver to show.
    fn habit(Habit { name, explanation }: Habit, probes: usize) -> Self {
        Self::Mistake { name, explanation, probes, rule: None }
    }

    /// The stable name of the mistake, if this finding names one.
    pub fn mistake(&self) -> Option<&'static str> {
        match self {
            Self::Mistake { name, .. } => Some(name),
            Self::ReadsFile(_) => Some("reads-a-file"),
            Self::StackOverflow => Some("stack-overflow"),
            Self::RecursionLimit => Some("recursion-limit"),
            Self::Crash(_) | Self::Growth(_) => None,
        }
    }
}

/// What is known of a failure when its diagnosis starts.
#[derive(Clone, Copy)]
pub(crate) struct Evidence<'a> {
    pub(crate) examiner: Examiner<'a>,

    pub(crate) failure: &'a Trial,
    pub(crate) origin: Origin,
    /// Some cases that the program got right.
    pub(crate) passed: &'a [Input],
}

impl Evidence<'_> {
    /// Small cases that the search has not used.
    fn fresh_cases(self, count: usize) -> Vec<Input> {
        let generator = self.examiner.generator();
        let case = |number| {
            let dice = &mut Purpose::Diagnose.dice(self.examiner.seed, number);
            let size = generator.size_up_to(dice.pick(&[4, 5, 6, 8, 12]), dice);
            generator.case(size, dice).into()
        };
        (0..count).map(case).collect()
    }

    /// Whether the trial of every one of the `cases` is `as_predicted`.
    fn bears_out(
        self,
        cases: &[Input],
        as_predicted: impl Fn(&Trial) -> bool + Sync,
    ) -> Result<bool, Error> {
        let examiner = self.examiner.impatient(std::time::Duration::ZERO);
        let surprise = examiner.first_hit(
            0..cases.len(),
            |number| cases[number].clone(),
            |_, trial| !as_predicted(trial),
        );
        Ok(surprise?.is_none())
    }
}

/// What can be learnt from the program's behaviour alone, the most telling first.
pub(crate) fn from_behaviour(evidence: Evidence) -> Result<Option<Finding>, Error> {
    for diagnose in [
        cases::one_spoils_the_next,
        output::known_to_checker,
        rules::wrong_rule,
        output::bad_habit,
        sizes::blind_spot,
        growth::measure,
    ] {
        if let Some(finding) = diagnose(evidence)? {
            return Ok(Some(finding));
        }
    }
    Ok(None)
}
