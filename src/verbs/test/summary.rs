//! The result of a test as JSON. `docs/test.md` describes the fields.

use gridtide_judge::{Conclusion, Finding, Report, Tally};
use gridtide_problems::Exercise;
use serde::Serialize;

use super::findings;
use crate::voice::{Language, Voice};

#[derive(Default, Serialize)]
pub struct Summary<'a> {
    problem: &'a str,
    verdict: &'a str,
    mistake: Option<&'a str>,
    explanation: Option<String>,
    expected: Option<&'a str>,
    got: Option<&'a str>,
    complaint: Option<&'a str>,
    stderr: Option<&'a str>,
    runs: usize,
    cases: usize,
    dropped: usize,
    seed: u64,
    finished_answers_right: bool,
    cpu_seconds: f64,
    memory_bytes: u64,
    time_limit_seconds: f64,
    memory_limit_bytes: u64,
    doubt: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    assumed: Option<Vec<String>>,
    input: Option<String>,
}

impl<'a> Summary<'a> {
    pub fn new(
        exercise: &'a Exercise,
        report: &'a Report,
        tally: Tally,
        seed: u64,
        assumed: Option<Vec<String>>,
    ) -> Self {
        let common = Self {
            problem: &exercise.name,
            verdict: report.conclusion.verdict().name(),
            runs: tally.runs,
            dropped: tally.dropped.iter().sum(),
            assumed,
            seed,
            finished_answers_right: tally.wrong == 0,
            cpu_seconds: tally.slowest.as_secs_f64(),
            memory_bytes: tally.largest,
            time_limit_seconds: report.limits.time.as_secs_f64(),
            memory_limit_bytes: report.limits.memory,
            ..Self::default()
        };
        match &report.conclusion {
            &Conclusion::Accepted(cases) => Self { cases, ..common },
            Conclusion::CompileError(complaint) => Self { stderr: Some(complaint), ..common },
            Conclusion::Failed(found) => {
                let explain = |finding| {
                    findings::explain(
                        finding,
                        Voice { language: Language::En, problem: exercise.problem },
                        report.limits,
                    )
                    .1
                    .join("\n")
                };
                let explanations: Vec<_> = found.findings.iter().map(explain).collect();
                Self {
                    mistake: found.findings.iter().find_map(Finding::mistake),
                    explanation: (!explanations.is_empty()).then(|| explanations.join("\n")),
                    expected: Some(&found.trial.expected),
                    got: Some(found.trial.run.output.trim_end()),
                    complaint: found.trial.complaint.as_ref().and_then(|it| it.reason.as_deref()),
                    stderr: Some(&found.trial.run.errors),
                    cases: found.number + 1,
                    doubt: found.doubt.map(findings::doubt),
                    cpu_seconds: found.trial.run.time.as_secs_f64(),
                    memory_bytes: found.trial.run.memory,
                    input: Some(exercise.format.text(&found.trial.input)),
                    ..common
                }
            }
        }
    }
}
