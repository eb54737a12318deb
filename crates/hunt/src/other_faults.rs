//! Further counterexamples, each of which fails for another reason than those before it.

use crate::confirm::{Confirmed, shrink_and_confirm};
use crate::diagnose::{Evidence, PartlyFollowed, explain_crash, explains, partly_followed};
use crate::{Fault, Finding, Result, Task, Trial, Verdict};

/// A report has so many counterexamples in all.
const MOST_FAULTS: usize = 3;

/// As much as can be told of why a run failed.
#[derive(Clone, Copy, PartialEq)]
enum Reason {
    /// The wrong rule with this index.
    Rule(usize),
    /// No known rule, with the line of the crash if there is one.
    Unknown(Verdict, Option<usize>),
}

/// The failure in the `evidence` and up to two more. A known mistake that explains only some of
/// the program's failures is added to the findings of the one that it explains.
pub(crate) fn faults<T: Task>(
    evidence: &Evidence<T>,
    first: Fault<T::Input>,
) -> Result<Vec<Fault<T::Input>>> {
    let context = evidence.examiner.context;
    let PartlyFollowed { rules, trials } =
        match first.findings.iter().find(|it| it.mistake().is_some()) {
            _ if evidence.survey.is_empty() => return Ok(vec![first]),
            None => partly_followed(evidence)?,
            Some(&Finding::Mistake { rule: Some(rule), probes, .. }) => {
                PartlyFollowed { rules: vec![(rule, probes)], trials: Vec::new() }
            }
            // Any other mistake is named only if nothing else was seen to fail.
            Some(_) => return Ok(vec![first]),
        };
    let reason =
        |trial: &Trial<T::Input>| match rules.iter().find(|it| explains(context.task, it.0, trial))
        {
            Some(&(rule, _)) => Reason::Rule(rule),
            None => Reason::Unknown(
                trial.verdict,
                context.program.crash_line(&trial.run).map(|it| it.number),
            ),
        };
    let mut failures: Vec<_> =
        evidence.survey.iter().chain(&trials).filter(|it| it.failed()).collect();
    failures.sort_by_key(|it| context.task.size(&it.input));

    let (mut seen, mut faults) = (vec![reason(&first.trial)], vec![first]);
    for failure in failures {
        let own = reason(failure);
        if faults.len() == MOST_FAULTS || seen.contains(&own) {
            continue;
        }
        seen.push(own);
        let confirmed = shrink_and_confirm(context, failure.clone(), &|it| reason(it) == own)?;
        if let Some(Confirmed { trial, flaky: None }) =
            confirmed.filter(|it| reason(&it.trial) == own)
        {
            let findings = explain_crash(&Evidence {
                failure: &trial,
                examiner: evidence.examiner.cold(),
                ..*evidence
            })?;
            faults.push(Fault { trial, findings });
        }
    }
    if faults.len() == 1 {
        return Ok(faults);
    }
    for Fault { trial, findings } in &mut faults {
        let own = rules.iter().find(|it| Reason::Rule(it.0) == reason(trial));
        if let Some(&(rule, probes)) =
            own.filter(|_| findings.iter().all(|it| it.mistake().is_none()))
        {
            let mistake = context.task.wrong_rules()[rule];
            findings.insert(0, Finding::Mistake { mistake, probes, rule: Some(rule) });
        }
    }
    Ok(faults)
}
