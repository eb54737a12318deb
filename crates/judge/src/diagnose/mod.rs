//! Saying why a program fails. A wrong diagnosis is worse than none, so each is put to the test
//! on fresh cases before it is given.

mod crash;
mod files;
mod growth;
mod output;
mod rules;
mod sizes;

use gridtide_problems::kit::{Case, Rule};

pub use crash::CrashSite;
pub(crate) use crash::explain_crash;
pub(crate) use files::opened_file;
pub use growth::{Growth, Trend};

use crate::examiner::Examiner;
use crate::plan::{Generator, Purpose};
use crate::{Error, Origin, Trial};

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
    pub(crate) generator: Generator,
    pub(crate) failure: &'a Trial,
    pub(crate) origin: Origin,
    /// Some cases that the program got right.
    pub(crate) passed: &'a [Case],
}

impl Evidence<'_> {
    /// Small cases that the search has not used.
    fn fresh_cases(self, count: usize) -> Vec<Case> {
        let case = |number| {
            let dice = &mut Purpose::Diagnose.dice(self.examiner.seed, number);
            let size = self.generator.size_up_to(dice.pick(&[4, 5, 6, 8, 12]), dice);
            self.generator.case(size, dice)
        };
        (0..count).map(case).collect()
    }

    /// Whether the trial of every one of the `cases` is `as_predicted`.
    fn bears_out(
        self,
        cases: &[Case],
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
    for diagnose in [rules::wrong_rule, output::bad_habit, sizes::blind_spot, growth::measure] {
        if let Some(finding) = diagnose(evidence)? {
            return Ok(Some(finding));
        }
    }
    Ok(None)
}
