//! Who says what is right: gridtide itself, or programs that the user supplies.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

use gridtide_problems::custom::Referees;
use gridtide_problems::kit::Input;
use gridtide_problems::{Complaint, Exercise};

use crate::examiner::Subject;
use crate::program::{Language, Program};
use crate::runner::Runner;
use crate::{Ending, Error, Limits, Run, Submission, Watch};

/// Why a case was left out. None of these is the fault of the program under test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dropped {
    /// The validator refused it.
    Invalid,
    /// The reference crashed.
    Crash,
    /// The reference took too long.
    Hang,
    /// The reference printed nothing.
    Silence,
    /// Neither program gave an answer of a kind that a sample has, so they probably just have
    /// different ways of saying that there is none, in a problem that promises one.
    Moot,
}

impl Dropped {
    /// Every reason.
    pub const ALL: [Self; 5] = [Self::Invalid, Self::Crash, Self::Hang, Self::Silence, Self::Moot];

    /// To follow `because`.
    pub fn reason(self) -> &'static str {
        match self {
            Self::Invalid => "the validator refused it",
            Self::Crash => "the reference crashed",
            Self::Hang => "the reference took too long",
            Self::Silence => "the reference printed nothing",
            Self::Moot => {
                "the two programs differ, but only in answers unlike any sample's, such as 0 and -1 for no route"
            }
        }
    }
}

/// So few cells take no sound method much longer than starting does.
const SMALL: u64 = 400;

pub(crate) struct Referee<'a> {
    exercise: &'a Exercise,
    reference: Option<Helper<'a>>,
    validator: Option<Helper<'a>>,
    checker: Option<Helper<'a>>,
    /// The time of the reference's first good run, which is on a sample.
    usual_time: OnceLock<Duration>,
}

struct Helper<'a> {
    program: Program<'a>,
    limits: Limits,
}

impl<'a> Referee<'a> {
    /// One that needs no other program.
    pub(crate) fn built_in(exercise: &'a Exercise) -> Self {
        Self {
            exercise,
            reference: None,
            validator: None,
            checker: None,
            usual_time: OnceLock::new(),
        }
    }

    pub(crate) fn build(
        exercise: &'a Exercise,
        referees: &Referees,
        python: &Path,
        watch: &'a Watch,
    ) -> Result<Self, Error> {
        if exercise.problem.is_none() && referees.reference.is_none() {
            return Err(Error::NoReference);
        }
        let build = |role, path: &Option<PathBuf>| {
            let Some(path) = path else { return Ok(None) };
            // What is not a source file may be a program as it stands.
            let submission = match Language::of_file(path) {
                Some(_) => Submission::Source(path.clone()),
                None => Submission::Command(vec![std::path::absolute(path)?.into()]),
            };
            let language = submission.language()?.unwrap_or(Language::Cpp);
            let (time, memory) =
                language.allowance(2 * exercise.time_limit, 2 * exercise.memory_limit);
            let limits = Limits { time, memory, stack: 256 << 20, output: 64 << 20 };
            match Program::build(
                Runner::new(watch)?,
                &exercise.format,
                &submission,
                python,
                limits,
            )? {
                Ok(program) => Ok(Some(Helper { program, limits })),
                Err(complaint) => Err(Error::RefereeDoesNotBuild { role, complaint }),
            }
        };
        Ok(Self {
            reference: build("reference", &referees.reference)?,
            validator: build("validator", &referees.validator)?,
            checker: build("checker", &referees.checker)?,
            ..Self::built_in(exercise)
        })
    }

    /// A right output for `input`.
    pub(crate) fn expected(
        &self,
        input: &Input,
        is_unwanted: &dyn Fn() -> bool,
    ) -> Result<Result<String, Dropped>, Error> {
        if let Some(Helper { program, limits }) = &self.validator
            && !matches!(program.run(input, *limits, is_unwanted)?.ending, Ending::Exit(0 | 42))
        {
            return Ok(Err(Dropped::Invalid));
        }
        let Some(Helper { program, limits }) = &self.reference else {
            return self.exercise.solve(input)?.map(Ok).ok_or(Error::NoReference);
        };
        // A reference may hang on many cases that its problem rules out, so waiting must be cheap.
        let usual = self.usual_time.get().filter(|_| input.area() <= SMALL);
        let time = usual
            .map_or(limits.time, |&usual| limits.time.min(Duration::from_millis(150) + 8 * usual));
        let Run { ending, output, time, .. } =
            program.run(input, Limits { time, ..*limits }, is_unwanted)?;
        Ok(match ending {
            Ending::Exit(0) if output.trim().is_empty() => Err(Dropped::Silence),
            Ending::Exit(0) => {
                self.usual_time.get_or_init(|| time);
                Ok(output.trim_end().to_owned())
            }
            Ending::Exit(_) | Ending::Signal(_) => Err(Dropped::Crash),
            Ending::OutOfTime | Ending::Idle | Ending::OutOfMemory | Ending::OutOfOutput => {
                Err(Dropped::Hang)
            }
        })
    }

    /// Why `output` is wrong, if it is.
    pub(crate) fn complaint(
        &self,
        input: &Input,
        expected: &str,
        output: &str,
    ) -> Result<Option<Complaint>, Error> {
        let Some(Helper { program, limits }) = &self.checker else {
            return Ok(self.exercise.check(input, expected, output).err());
        };
        let folder = tempfile::tempdir_in(program.runner.folder("checked-files")?)?;
        let texts = [
            ("input", self.exercise.format.text(input)),
            ("output", output.to_owned()),
            ("expected", format!("{expected}\n")),
        ];
        let mut command = program.command.clone();
        for (name, text) in texts {
            fs::write(folder.path().join(name), text)?;
            command = command.arg(folder.path().join(name));
        }
        let run = program.run_as(&command, input, *limits, &|| false)?;
        let said = format!("{}\n{}", run.errors, run.output).trim().to_owned();
        // An exception that nothing catches also ends in status 1.
        let has_thrown =
            run.complains_of(&["Traceback (most recent call last)", "Exception in thread"]);
        match run.ending {
            Ending::Exit(0 | 42) => Ok(None),
            Ending::Exit(1 | 2 | 43) if !has_thrown => {
                let first_line = said
                    .lines()
                    .next()
                    .map(|line| format!("the checker says: {}", line.trim_end_matches('.')));
                Ok(Some(Complaint { reason: first_line, habit: None }))
            }
            _ => Err(Error::Checker(
                said.lines().last().unwrap_or("it crashed or took too long").to_owned(),
            )),
        }
    }
}
