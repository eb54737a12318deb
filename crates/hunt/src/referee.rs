//! Who says what is right: the task itself, or programs that the user supplies.

use std::cell::{OnceCell, RefCell};
use std::collections::HashSet;
use std::time::Duration;

use gridtide_messages::{messages, shortened};

use crate::checker::Checker;
use crate::shrink::hash;
use crate::{Complaint, Ending, Job, Limits, Program, Result, Run, SearchError, Start, Task};

/// The programs that make inputs and say what is right, or their files.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Referees<P> {
    /// Accepted solutions. The first gives the right answers, and the others must agree.
    pub references: Vec<P>,
    /// Reads an input, and exits with 0 or 42 if the problem allows it.
    pub validator: Option<P>,
    /// Judges an output where several are right, given the input, that output and a right one. It
    /// exits with 0 or 42 if the output is right, and with 1, 2 or 43 if it is wrong.
    pub checker: Option<P>,
    /// Prints a valid input, given a seed and a size.
    pub generator: Option<P>,
}

impl<P> Default for Referees<P> {
    fn default() -> Self {
        Self { references: Vec::new(), validator: None, checker: None, generator: None }
    }
}

impl<P> Referees<P> {
    pub fn iter(&self) -> impl Iterator<Item = &P> {
        self.references.iter().chain(&self.validator).chain(&self.checker).chain(&self.generator)
    }

    pub fn try_map<'a, Q, E>(
        &'a self,
        change: impl Fn(&'a P) -> Result<Q, E>,
    ) -> Result<Referees<Q>, E> {
        Ok(Referees {
            references: self.references.iter().map(&change).collect::<Result<_, _>>()?,
            validator: self.validator.as_ref().map(&change).transpose()?,
            checker: self.checker.as_ref().map(&change).transpose()?,
            generator: self.generator.as_ref().map(&change).transpose()?,
        })
    }
}

messages! {
    /// Why an input was left out. None of these is the fault of the program under test.
    #[derive(Copy, Eq, PartialOrd, Ord)]
    pub enum Dropped {
        Invalid,
        ReferenceCrashed,
        ReferenceTooSlow,
        ReferenceSilent,
        ReferencesDisagree,
        /// The problem promises that there is no such answer.
        RuledOut,
        /// The programs probably just have different ways of saying that there is no answer, in a
        /// problem that promises one.
        UnlikeSamples,
        /// The output is not the reference's, but the problem allows several.
        NeedsChecker,
        ShallowStack,
    }
}

/// A right output for an input, unless the input is left out.
pub(crate) type Expected = Result<String, Dropped>;

/// On an input of at most this size, no sound method takes much longer than starting does.
const SMALL: u64 = 400;
/// A message quotes so many characters of an output.
const MOST_QUOTED: usize = 60;

pub(crate) struct Referee<'a, T> {
    task: &'a T,
    references: Vec<Reference<'a>>,
    validator: Option<&'a dyn Program>,
    checker: Option<Checker<'a>>,
    /// Hashes of the inputs that the validator has accepted.
    known_valid: RefCell<HashSet<u64>>,
}

struct Reference<'a> {
    program: &'a dyn Program,
    /// The time of its first good run, which is on a sample.
    usual_time: OnceCell<Duration>,
}

impl<'a, T: Task> Referee<'a, T> {
    pub(crate) fn new(task: &'a T, programs: &'a Referees<impl Program>) -> Self {
        let references = programs.references.iter().map(|it| it as &dyn Program);
        let reference = |program| Reference { program, usual_time: OnceCell::new() };
        Self {
            task,
            references: references.map(reference).collect(),
            validator: programs.validator.as_ref().map(|it| it as &dyn Program),
            checker: programs.checker.as_ref().map(|it| Checker::new(it)),
            known_valid: RefCell::default(),
        }
    }

    pub(crate) fn has_validator(&self) -> bool {
        self.validator.is_some()
    }

    /// Fails unless each reference prints the output that the statement shows for each sample.
    pub(crate) fn check_references(&self) -> Result<()> {
        for (index, input) in self.task.samples().iter().enumerate() {
            let Some(shown) = self.task.sample_output(index) else { continue };
            for (number, reference) in (1..).zip(&self.references) {
                let job = self.job(input, reference.program.info().limits, Start::Cold);
                let answer = reference.answer_in(&reference.program.run_one(job)?);
                let (got, sample) = (answer.unwrap_or_default(), index + 1);
                if self.complaint(input, shown.trim_end(), &got, Start::Cold)?.is_none()
                    || self.may_also_be_right(shown, &got)
                {
                    continue;
                }
                if self.checker.is_none() && self.task.differ_only_in_order(shown, &got) {
                    return Err(SearchError::SampleInOtherOrder { sample }.into());
                }
                if self.checker.is_none() && self.could_be_alternatives(shown, &got) {
                    return Err(SearchError::SampleNeedsChecker { sample }.into());
                }
                let (expected, got) = (quoted(shown), quoted(&got));
                return Err(SearchError::WrongReference { number, sample, expected, got }.into());
            }
        }
        Ok(())
    }

    pub(crate) fn expected(&self, inputs: &[T::Input], start: Start) -> Result<Vec<Expected>> {
        let are_valid = self.validate(inputs, start)?;
        let valid = inputs.iter().zip(&are_valid).filter(|(_, is_valid)| **is_valid);
        let valid: Vec<_> = valid.map(|(input, _)| input).collect();
        let mut answers = self.answers(&valid, start)?.into_iter();
        let expected =
            |is_valid| if is_valid { answers.next() } else { Some(Err(Dropped::Invalid)) };
        Ok(are_valid.into_iter().filter_map(expected).collect())
    }

    pub(crate) fn validate(&self, inputs: &[T::Input], start: Start) -> Result<Vec<bool>> {
        let Some(validator) = self.validator else { return Ok(vec![true; inputs.len()]) };
        let mut known = self.known_valid.borrow_mut();
        let hashes: Vec<_> = inputs.iter().map(hash).collect();
        let is_new = |&index: &usize| start == Start::Cold || !known.contains(&hashes[index]);
        let new: Vec<_> = (0..inputs.len()).filter(is_new).collect();
        let job = |&index: &usize| self.job(&inputs[index], validator.info().limits, start);
        for (&index, run) in new.iter().zip(validator.run(new.iter().map(job).collect())) {
            match run?.ending {
                Ending::Exit(0 | 42) => known.insert(hashes[index]),
                _ => known.remove(&hashes[index]),
            };
        }
        Ok(hashes.iter().map(|hash| known.contains(hash)).collect())
    }

    fn answers(&self, inputs: &[&T::Input], start: Start) -> Result<Vec<Expected>> {
        let Some((first, others)) = self.references.split_first() else {
            return inputs.iter().map(|input| self.task.solve(input).map(Ok)).collect();
        };
        let mut answers = self.answers_of(first, inputs, start)?;
        for reference in others {
            let theirs = self.answers_of(reference, inputs, start)?;
            for ((input, answer), theirs) in inputs.iter().zip(&mut answers).zip(theirs) {
                match (&*answer, theirs) {
                    (Err(_), _) => {}
                    (_, Err(reason)) => *answer = Err(reason),
                    (Ok(one), Ok(other)) => {
                        let differs = self.complaint(input, one, &other, start)?.is_some();
                        if differs && !self.may_also_be_right(one, &other) {
                            *answer = Err(Dropped::ReferencesDisagree);
                        }
                    }
                }
            }
        }
        let allowed =
            |it: String| (!self.task.rules_out(&it)).then_some(it).ok_or(Dropped::RuledOut);
        Ok(answers.into_iter().map(|answer| answer.and_then(allowed)).collect())
    }

    fn answers_of(
        &self,
        reference: &Reference,
        inputs: &[&T::Input],
        start: Start,
    ) -> Result<Vec<Expected>> {
        let limits = reference.program.info().limits;
        let job = |input: &&T::Input| {
            // A reference may hang on many inputs that its problem rules out, so the wait is short.
            let time = match reference.usual_time.get() {
                Some(&usual) if self.task.size(input) <= SMALL => {
                    limits.time.min(Duration::from_millis(150) + 8 * usual)
                }
                _ => limits.time,
            };
            self.job(input, Limits { time, ..limits }, start)
        };
        let runs = reference.program.run(inputs.iter().map(job).collect());
        runs.map(|run| Ok(reference.answer_in(&run?))).collect()
    }

    fn job(&self, input: &T::Input, limits: Limits, start: Start) -> Job {
        Job { start, ..Job::new(self.task.print(input), limits) }
    }

    /// The CPU time that the reference takes for `input`, if there is one and it finishes.
    pub(crate) fn time_reference(&self, input: &T::Input) -> Result<Option<Duration>> {
        let Some(Reference { program, .. }) = self.references.first() else { return Ok(None) };
        let run = program.run_one(self.job(input, program.info().limits, Start::Cold))?;
        Ok((run.ending == Ending::Exit(0)).then_some(run.time))
    }

    /// Why `output` is wrong, if it is.
    pub(crate) fn complaint(
        &self,
        input: &T::Input,
        expected: &str,
        output: &str,
        start: Start,
    ) -> Result<Option<Complaint>> {
        if let Some(checker) = &self.checker {
            return checker.complaint(&self.task.print(input), expected, output, start);
        }
        let agrees = self.task.agree(expected, output);
        Ok(if agrees { self.task.complaint(input, output) } else { Some(Complaint::default()) })
    }

    /// Whether only the checker that the problem lacks could tell that `output` is wrong.
    pub(crate) fn may_also_be_right(&self, expected: &str, output: &str) -> bool {
        self.checker.is_none()
            && self.task.needs_checker()
            && self.could_be_alternatives(expected, output)
    }

    fn could_be_alternatives(&self, one: &str, other: &str) -> bool {
        self.task.could_be_solution(one) && self.task.could_be_solution(other)
    }
}

impl Reference<'_> {
    fn answer_in(&self, run: &Run) -> Expected {
        match run.ending {
            Ending::Exit(0) if run.output.trim().is_empty() => Err(Dropped::ReferenceSilent),
            Ending::Exit(0) => {
                self.usual_time.get_or_init(|| run.time);
                Ok(run.output.trim_end().to_owned())
            }
            Ending::Exit(_) | Ending::Signal(_) => Err(Dropped::ReferenceCrashed),
            Ending::ShallowStack => Err(Dropped::ShallowStack),
            _ => Err(Dropped::ReferenceTooSlow),
        }
    }
}

fn quoted(output: &str) -> String {
    shortened(&output.split_ascii_whitespace().collect::<Vec<_>>().join(" "), MOST_QUOTED)
}
