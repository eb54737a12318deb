//! The Test tab: what `gridtide test` does, told to the page as it goes.

use std::cell::Cell;
use std::time::Duration;

use gridtide_format::Input;
use gridtide_hunt::{
    Conclusion, Error, Finding, Inputs, Location, Options, Referees, Report, Tally, Validity, hunt,
    locate,
};
use gridtide_kits::Kit;
use gridtide_messages::{ToMessage, messages};
use gridtide_problems::Problem;
use gridtide_report::test::{LocateWarning, Located, Locating, Status, TestReport};
use gridtide_report::{Diagnostic, Subject};
use gridtide_source::Calls;
use serde::Deserialize;
use serde_json::{Value as Json, json};

use crate::Host;
use crate::draw::{read_unfinished, unfinished};
use crate::pasted::{Pasted, Setup};
use crate::program::{Submission, WorkerProgram};
use crate::words::{Words, html};

/// What errors and diffs call the program under test.
const NAME: &str = "solution";
/// The page hears of progress no more often than this.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(100);

messages! {
    /// What keeps a test in the playground from starting.
    pub(crate) enum TestFault {
        NoProgram,
        NoReference,
        NoSample,
        ReferenceRefused,
        GridNotAllowed,
        NeverCalled,
    }
}

#[derive(Deserialize)]
pub(crate) struct Request {
    problem: Chosen,
    program: Submission,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Chosen {
    /// With the one `input` to try, if there is to be no search.
    Named {
        name: String,
        input: Option<String>,
    },
    Pasted(Pasted),
}

/// Why there is no verdict.
pub(crate) enum Refusal {
    Said(Diagnostic),
    /// In these words of its compiler.
    ReferenceRefused(String),
}

impl From<Diagnostic> for Refusal {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Said(diagnostic)
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        match error {
            Error::Failed(cause) => Self::Said(cause.into()),
            Error::Interrupted => unreachable!("the page stops a test by ending its worker"),
        }
    }
}

impl Request {
    /// The parts of the report are told as they come, so the reply has only a refusal to give.
    pub(crate) fn reply(self, host: &dyn Host) -> Json {
        let named = |name: &str| Problem::named(name).expect("a problem of the catalogue");
        let words = Words::about(match &self.problem {
            Chosen::Named { name, .. } => Some(named(name)),
            Chosen::Pasted(_) => None,
        });
        let tester = Tester { host, words, program: &self.program, told: Cell::default() };
        let result = match &self.problem {
            _ if self.program.code(NAME).text.trim().is_empty() => {
                Err(Diagnostic::from(TestFault::NoProgram).into())
            }
            Chosen::Named { name, input } => tester.by_name(named(name), input.as_deref()),
            Chosen::Pasted(pasted) => tester.by_samples(pasted),
        };
        let (said, errors) = match result {
            Ok(()) => return Json::Null,
            Err(Refusal::Said(said)) => (said, None),
            Err(Refusal::ReferenceRefused(it)) => (TestFault::ReferenceRefused.into(), Some(it)),
        };
        json!({"html": tester.words.html(|wording| said.document(wording)), "errors": errors})
    }
}

struct Tester<'a> {
    host: &'a dyn Host,
    words: Words,
    program: &'a Submission,
    /// When progress was last told.
    told: Cell<Duration>,
}

impl Tester<'_> {
    fn by_name(&self, problem: &'static Problem, text: Option<&str>) -> Result<(), Refusal> {
        let kit = &Kit::of(problem);
        let input = text.map(|text| drawn_input(text, kit)).transpose()?;
        self.test(kit, &Referees::default(), None, &Options { input, ..Options::default() })
    }

    fn by_samples(&self, pasted: &Pasted) -> Result<(), Refusal> {
        let Setup { task, assumptions, referees, calls } = pasted.set_up(self.host)?;
        self.host.tell(json!({"assumptions": self.words.html(|it| assumptions.document(it))}));
        self.test(&task, &referees, calls.as_ref(), &Options::default())
    }

    fn test<T: Subject>(
        &self,
        task: &T,
        referees: &Referees<WorkerProgram>,
        calls: Option<&Calls>,
        options: &Options<T::Input>,
    ) -> Result<(), Refusal> {
        let info = self.program.info(task);
        let program = match self.program.build(self.host, info, calls.map(|it| (it, NAME)))? {
            Ok(program) => program,
            Err((error, line)) => {
                let report = &Report::of_compile_error(info, error);
                self.tell_report(&TestReport { task, report, saved_as: None }, line);
                return Ok(());
            }
        };
        let show = |tally: &Tally| self.tell_progress(&Status::of(tally), None);
        let report = &hunt(task, &program, referees, options, &show)?;
        let shown = &TestReport { task, report, saved_as: None };
        self.tell_report(shown, report.conclusion.findings().iter().find_map(Finding::line));

        let Conclusion::Failed(found) = &report.conclusion else { return Ok(()) };
        let location = locate(task, &program, referees, options, found, &|progress| {
            let share = progress.done as f64 / progress.most as f64;
            self.tell_progress(&Locating::of(progress), Some(share));
        });
        match location {
            Ok(location) => location.iter().for_each(|it| self.tell_location(shown, it)),
            Err(Error::Failed(cause)) => Err(Error::from(LocateWarning::Stopped { cause }))?,
            Err(error) => Err(error)?,
        }
        Ok(())
    }

    fn tell_progress(&self, status: &impl ToMessage, share: Option<f64>) {
        let now = self.host.now();
        if now >= self.told.get() + PROGRESS_INTERVAL {
            self.told.set(now);
            self.host.tell(json!({"progress": {"text": self.words.say(status), "share": share}}));
        }
    }

    fn tell_report<T: Subject>(&self, shown: &TestReport<T>, line: Option<usize>) {
        let trial = match &shown.report.conclusion {
            Conclusion::Failed(found) => Some(&found.trial),
            _ => None,
        };
        let is_uncalled = trial.is_some_and(|it| it.run.output.is_empty())
            && !shown.task.is_function()
            && self.program.code(NAME).parameters(None).is_some();
        let warning = shown.warning().or(is_uncalled.then(|| TestFault::NeverCalled.into()));
        let document = |wording| match &warning {
            Some(warning) => warning.document(wording).and(Some(shown.document(wording))),
            None => shown.document(wording),
        };
        self.host.tell(json!({"report": {
            "verdict": shown.report.conclusion.verdict().name(),
            "html": self.words.each(|it| Vec::from(document(it).split_at_replay().map(html))),
            "input": trial.map(|it| shown.task.print(&it.input)),
            "lines": Vec::from_iter(line),
        }}));
    }

    fn tell_location<T: Subject>(&self, shown: &TestReport<T>, location: &Location<T::Input>) {
        let lines = |shows_fix| {
            self.words.html(|it| shown.on_lines(&Located { location, name: NAME, shows_fix }, it))
        };
        self.host.tell(json!({"location": {
            "html": lines(false),
            "withFix": location.fix.as_ref().map(|_| lines(true)),
            "lines": Vec::from_iter(location.lines.iter().map(|suspect| suspect.line)),
        }}));
    }
}

fn drawn_input(text: &str, kit: &Kit) -> Result<Input, Diagnostic> {
    let input = read_unfinished(text, &kit.format)?;
    match input.cases.iter().find_map(|case| unfinished(case, &kit.format)) {
        Some(hint) => Err(hint),
        None if kit.validity(&input) == Validity::Valid => Ok(input),
        None => Err(TestFault::GridNotAllowed.into()),
    }
}
