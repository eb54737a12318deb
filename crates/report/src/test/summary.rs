//! The result of a test as JSON.

use gridtide_hunt::{Conclusion, Fault, Finding, Report, Suspect, Trial};
use gridtide_messages::{Locale, Message, Wording};
use serde::Serialize;

use super::doubts::queries;
use super::findings::describe;
use super::location::{Located, why};
use crate::class::NOT_TESTED;
use crate::{Assumptions, Subject};

/// What `test --json` prints. `docs/test.md` describes the fields.
#[derive(Default, Serialize)]
pub struct Summary<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    source: Option<&'a str>,
    problem: &'a str,
    verdict: &'a str,
    mistake: Option<&'a str>,
    explanation: Option<String>,
    expected: Option<&'a str>,
    got: Option<&'a str>,
    complaint: Option<String>,
    stderr: Option<String>,
    runs: usize,
    cases: usize,
    dropped: usize,
    seed: u64,
    finished_answers_right: bool,
    flaky: bool,
    near_limit: bool,
    cpu_seconds: f64,
    memory_bytes: u64,
    time_limit_seconds: f64,
    memory_limit_bytes: u64,
    stack_limit_bytes: u64,
    doubt: Option<String>,
    promises: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    assumed: Option<Vec<String>>,
    input: Option<String>,
    others: Vec<OtherFailure<'a>>,
    lines: Vec<SuspectLine>,
    /// Present only if it was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    fix: Option<Option<Fix<'a>>>,
}

#[derive(Serialize)]
struct OtherFailure<'a> {
    verdict: &'a str,
    mistake: Option<&'a str>,
    explanation: Option<String>,
    expected: &'a str,
    got: &'a str,
    input: String,
}

#[derive(Serialize)]
struct SuspectLine {
    line: usize,
    why: String,
}

#[derive(Serialize)]
struct Fix<'a> {
    diff: String,
    source: &'a str,
}

impl<'a> OtherFailure<'a> {
    fn new<T: Subject>(task: &T, trial: &'a Trial<T::Input>) -> Self {
        let (expected, got, input) =
            (&trial.expected, trial.run.output.trim_end(), task.print(&trial.input));
        Self {
            verdict: trial.verdict.name(),
            mistake: None,
            explanation: None,
            expected,
            got,
            input,
        }
    }
}

impl<'a> Summary<'a> {
    /// The line of one of several programs.
    pub fn of_source(self, source: &'a str) -> Self {
        Self { source: Some(source), ..self }
    }

    /// With a field for the fix, even if there is none.
    pub fn with_fix_asked(self, is_asked: bool) -> Self {
        Self { fix: is_asked.then_some(None), ..self }
    }

    pub fn with_lines<T: Subject>(mut self, task: &T, located: &Located<'a, T::Input>) -> Self {
        let (location, english) = (located.location, task.wording(Locale::ENGLISH));
        let line = |it: &Suspect| SuspectLine { line: it.line, why: english.say(&why(it)) };
        let fix =
            located.diff().zip(location.fix.as_deref()).map(|(diff, source)| Fix { diff, source });
        self.others.extend(location.other_failure.iter().map(|it| OtherFailure::new(task, it)));
        Self {
            lines: location.lines.iter().map(line).collect(),
            fix: located.shows_fix.then_some(fix),
            ..self
        }
    }

    /// The summary for a file that could not be tested, for this `cause`.
    pub fn untested(task: &'a impl Subject, cause: &Message, seed: u64) -> Self {
        let explanation = Some(Wording::english().say(cause));
        Self { problem: task.name(), verdict: NOT_TESTED, explanation, seed, ..Self::default() }
    }

    /// The summary of a test with this `seed`, and with these assumptions if it had only samples.
    pub fn new<T: Subject>(
        task: &'a T,
        report: &'a Report<T::Input>,
        seed: u64,
        assumed: Option<&Assumptions>,
    ) -> Self {
        let Report { program, tally, conclusion, .. } = report;
        let english = &task.wording(Locale::ENGLISH);
        let findings = conclusion.findings();
        let describe = |finding| describe(finding, program.limits, english);
        let explain = |findings: &'a [Finding]| {
            let paragraphs: Vec<_> = findings.iter().flat_map(describe).collect();
            (!paragraphs.is_empty()).then(|| paragraphs.join("\n"))
        };
        let common = Self {
            problem: task.name(),
            verdict: conclusion.verdict().name(),
            mistake: conclusion.mistake().and_then(Finding::mistake),
            explanation: explain(findings),
            runs: tally.runs,
            dropped: tally.dropped_total(),
            assumed: assumed.map(Assumptions::sentences),
            seed,
            finished_answers_right: tally.wrong == 0,
            flaky: findings.iter().any(|it| matches!(it, Finding::Flaky { .. })),
            near_limit: findings.iter().any(|it| matches!(it, Finding::NearLimit(_))),
            cpu_seconds: tally.slowest.as_secs_f64(),
            memory_bytes: tally.largest,
            time_limit_seconds: program.limits.time.as_secs_f64(),
            memory_limit_bytes: program.limits.memory,
            stack_limit_bytes: program.limits.stack,
            ..Self::default()
        };
        match conclusion {
            &Conclusion::Accepted { cases, .. } => Self { cases, ..common },
            Conclusion::CompileError(error) => Self { stderr: Some(error.text(english)), ..common },
            Conclusion::Failed(found) => {
                let trial = &found.trial;
                let reason = trial.complaint.as_ref().and_then(|it| it.reason.as_ref());
                let queries = queries(task, found);
                let questions: Vec<_> =
                    queries.iter().map(|it| english.say(&it.question)).collect();
                let other = |Fault { trial, findings }: &'a Fault<_>| OtherFailure {
                    mistake: findings.iter().find_map(Finding::mistake),
                    explanation: explain(findings),
                    ..OtherFailure::new(task, trial)
                };
                Self {
                    others: found.others.iter().map(other).collect(),
                    expected: Some(&trial.expected),
                    got: Some(trial.run.output.trim_end()),
                    complaint: reason.map(|reason| english.say(reason)),
                    stderr: Some(trial.run.errors.clone()),
                    cases: found.number + 1,
                    doubt: (!questions.is_empty()).then(|| questions.join(" ")),
                    promises: queries.into_iter().filter_map(|query| query.promise).collect(),
                    cpu_seconds: trial.run.time.as_secs_f64(),
                    memory_bytes: trial.run.memory,
                    input: Some(task.print(&trial.input)),
                    ..common
                }
            }
        }
    }
}
