//! A learner's program, which the host builds and runs in a worker.

use std::cell::Cell;
use std::path::Path;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use gridtide_hunt::{
    Arguments, Clues, CompileError, CountedJob, CrashSite, EditCosts, Editor, Ending, Error,
    Finding, Job, Limits, Line, Meter, Program, ProgramInfo, Run, Runs, Start, Task, Trace,
};
use gridtide_messages::messages;
use gridtide_source::scripts::{JAVASCRIPT, PYTHON, Script};
use gridtide_source::{Call, Calls, Code, Rebuild, files, reported_overflow};
use gridtide_syntax::{Dialect, Source};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};

use crate::Host;

/// The global function through which `site/src/programs/javascript` stops a loop.
const CHECK: &str = "_gridtideCheck()";
/// Python in a browser is given so many times the usual wait, unless the input is tiny.
const PYTHON_SLOWDOWN: u32 = 3;
/// A busy device may hold a worker up for so long, and a browser has no clock for CPU time.
const LONGEST_STALL: Duration = Duration::from_secs(1);
/// On a tiny input, a profile that takes longer than this is of a loop without end.
const LONGEST_PROFILE: Duration = Duration::from_secs(4);
/// The most bytes of a tiny input.
const TINY_INPUT: usize = 64;

messages! {
    /// Why the browser cannot run a program that may well be right.
    enum BrowserFault {
        Lacks { name: String },
        NoRuntime { language: &'static str, cause: String },
    }
}

/// A program as the page sends it.
#[derive(Deserialize)]
pub(crate) struct Submission {
    language: Language,
    text: String,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Language {
    Python,
    JavaScript,
}

#[derive(Clone)]
pub(crate) struct WorkerProgram<'a> {
    host: &'a dyn Host,
    script: &'static Script,
    info: ProgramInfo,
    text: String,
    call: Option<Call>,
    /// The name of the source's file, and the host's number for the build.
    name: String,
    id: u32,
    is_edited: bool,
    has_finished_any: Cell<bool>,
    /// Whether two runs in a row have passed a short limit.
    has_hung: Cell<bool>,
}

/// What the host answers to any question.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Answer<T> {
    Done(T),
    /// The program needs this module or function, which the browser's runtime does not have.
    Lacks(String),
    NoRuntime(String),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Outcome {
    ending: Ending,
    seconds: f64,
    output: String,
    errors: String,
    files: Vec<String>,
    trace: String,
    is_warm: bool,
}

impl Submission {
    fn script(&self) -> &'static Script {
        match self.language {
            Language::Python => &PYTHON,
            Language::JavaScript => &JAVASCRIPT,
        }
    }

    /// Its code, which errors call by this `name`.
    pub(crate) fn code<'a>(&'a self, name: &'a str) -> Code<'a> {
        Code { path: Path::new(name), text: &self.text, language: Some(&self.script().editable) }
    }

    pub(crate) fn info(&self, task: &impl Task) -> ProgramInfo {
        let Script { name, effort, .. } = *self.script();
        let judge = task.judge_limits(Some(name));
        let limits = Limits::new(judge.time, judge.memory, judge.stack.unwrap_or(judge.memory));
        ProgramInfo { language: Some(name), limits, effort, parallel_jobs: 1 }
    }

    /// Builds it, as a function if there are `calls` for it.
    pub(crate) fn build<'a>(
        &self,
        host: &'a dyn Host,
        info: ProgramInfo,
        calls: Option<(&Calls, &str)>,
    ) -> Result<Result<WorkerProgram<'a>, (CompileError, Option<usize>)>, Error> {
        let call = calls.map(|(calls, name)| calls.of(self.code(name))).transpose()?.flatten();
        let mut program = WorkerProgram {
            host,
            script: self.script(),
            info,
            text: self.text.clone(),
            call,
            name: String::new(),
            id: 0,
            is_edited: false,
            has_finished_any: Cell::new(false),
            has_hung: Cell::new(false),
        };
        Ok(match (program.send()?, program.call.as_ref().and_then(|it| it.fault.clone())) {
            (Some(output), _) => {
                let line = program.own_code().lines_named_in(&output).first().copied();
                Err((CompileError { output, note: None }, line))
            }
            (None, Some(fault)) => return Err(fault.into()),
            (None, None) => Ok(program),
        })
    }
}

impl WorkerProgram<'_> {
    fn own_code(&self) -> Code<'_> {
        let language = Some(&self.script.editable);
        Code { path: Path::new(&self.name), text: &self.text, language }
    }

    fn is_python(&self) -> bool {
        self.script.editable.dialect == Dialect::Python
    }

    fn ask<T: DeserializeOwned>(&self, question: Json) -> Result<T, Error> {
        match serde_json::from_value(self.host.ask(question)).expect("an answer") {
            Answer::Done(answer) => Ok(answer),
            Answer::Lacks(name) => Err(BrowserFault::Lacks { name }.into()),
            Answer::NoRuntime(cause) => {
                Err(BrowserFault::NoRuntime { language: self.script.name, cause }.into())
            }
        }
    }

    /// Has the host build its files. Gives the errors, if that refuses them.
    fn send(&mut self) -> Result<Option<String>, Error> {
        static BUILDS: AtomicU32 = AtomicU32::new(0);
        let mut files = self.script.files(&self.with_checks(), self.call.as_ref());
        (self.name, self.id) = (files[0].0.clone(), BUILDS.fetch_add(1, Ordering::Relaxed));
        let main = files[files.len() - 1].0.clone();
        files.push((self.script.probes.0.to_owned(), self.script.probes.1.to_owned()));
        self.ask(json!({"build": {
            "id": self.id,
            "language": self.script.name,
            "source": self.name,
            "main": main,
            "files": Json::from_iter(files),
        }}))
    }

    /// A browser takes seconds to end a busy worker, so JavaScript is made to stop by itself.
    fn with_checks(&self) -> String {
        let source = (!self.is_python()).then(|| Source::new(&self.text, Dialect::JavaScript));
        let source = source.filter(|source| !source.root().has_error());
        source.map_or(self.text.clone(), |source| source.with_checks(CHECK))
    }

    fn run_job(&self, job: &Job) -> Result<Run, Error> {
        let run = self.run_once(job)?;
        let may_have_stalled = run.ending == Ending::OutOfTime && job.limits.time < LONGEST_STALL;
        if !may_have_stalled || self.has_hung.get() {
            return Ok(run);
        }
        let again = self.run_once(job)?;
        self.has_hung.set(again.ending == Ending::OutOfTime);
        Ok(again)
    }

    /// How long a run may go on. A limit below the judge's was measured here, so it is kept to.
    fn wait(&self, Job { input, limits, .. }: &Job) -> Duration {
        let decides_verdict = limits.time >= self.info.limits.time && !limits.overtime.is_zero();
        let is_slowed = self.is_python() && decides_verdict && !is_tiny(input);
        (limits.time + limits.overtime) * if is_slowed { PYTHON_SLOWDOWN } else { 1 }
    }

    fn run_once(&self, job: &Job) -> Result<Run, Error> {
        let Job { input, arguments, limits, start } = job;
        let probes = if let Arguments::Probes(it) = arguments { Some(it) } else { None };
        let outcome: Outcome = self.ask(json!({"run": {
            "id": self.id,
            "input": input,
            "probes": probes,
            "isEdited": self.is_edited,
            "seconds": self.wait(job).as_secs_f64(),
            "memory": limits.memory,
            "output": limits.output,
            "isCold": *start == Start::Cold,
        }}))?;
        let Outcome { mut ending, seconds, output, errors, files, trace, is_warm } = outcome;
        self.has_finished_any.update(|it| it || ending == Ending::Exit(0));
        // A program that overflows on every input may only be filling an array of a fixed size.
        if ending == Ending::ShallowStack && is_tiny(input) && self.has_finished_any.get() {
            ending = Ending::Exit(1);
        }
        let time = Duration::from_secs_f64(seconds);
        Ok(Run { ending, time, memory: 0, output, errors, has_read: true, files, trace, is_warm })
    }
}

/// Whether no right program runs long or goes deep on it. Its length alone does not say, since a
/// few numbers can stand for a large grid.
fn is_tiny(input: &str) -> bool {
    let mut numbers = input.split(|it: char| !it.is_ascii_digit());
    input.len() <= TINY_INPUT && numbers.all(|number| number.len() <= 2)
}

impl Rebuild for WorkerProgram<'_> {
    fn code(&self) -> Option<Code<'_>> {
        Some(self.own_code())
    }

    fn rebuild(&self, text: String, _: Option<Meter>) -> Result<Result<Self, String>, Error> {
        let mut program = Self { text, is_edited: true, ..self.clone() };
        Ok(program.send()?.map_or(Ok(program), Err))
    }
}

impl Program for WorkerProgram<'_> {
    fn info(&self) -> ProgramInfo {
        self.info
    }

    fn run(&self, jobs: Vec<Job>) -> Runs<'_> {
        Box::new(jobs.into_iter().map(|job| self.run_job(&job)))
    }

    fn explain(&self, _: &Job, run: &Run) -> Result<Vec<Finding>, Error> {
        let read = files::input_names(&self.text).find(|name| files::is_missed(name, run));
        let misused = read.map(|name| Finding::ReadsFile(name.to_owned()));
        if let Some(misused) = misused.or(files::written(&self.text, run).map(Finding::WritesFile))
        {
            return Ok(vec![misused]);
        }
        let site = self.crash_line(run).map(|line| CrashSite { fault: None, line: Some(line) });
        let findings = reported_overflow(run).into_iter().chain(site.map(Finding::Crash));
        Ok(findings.filter(|_| matches!(run.ending, Ending::Exit(1..))).collect())
    }

    fn source(&self) -> Option<&str> {
        Some(&self.text)
    }

    fn crash_line(&self, run: &Run) -> Option<Line> {
        self.own_code().crash_line(run).filter(|_| matches!(run.ending, Ending::Exit(_)))
    }

    fn edit_costs(&self) -> Option<EditCosts> {
        Some(self.script.editable.costs)
    }

    /// A browser does not tell a worker how much memory it uses.
    fn trace(&self, mut jobs: Vec<CountedJob>, meter: Meter) -> Result<Vec<Trace>, Error> {
        if meter == Meter::Memory {
            return Ok(Vec::new());
        }
        for CountedJob { job, .. } in jobs.iter_mut().filter(|it| is_tiny(&it.job.input)) {
            job.limits.time = LONGEST_PROFILE.min(job.limits.time);
        }
        gridtide_source::trace(self, jobs, meter)
    }

    fn editor(&self, clues: Clues) -> Option<Box<dyn Editor + '_>> {
        gridtide_source::editor(self, clues)
    }
}
