//! Trying inputs on a program, many at once but with the result of trying them in order.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use crate::doubt::{UsualAnswers, weigh};
use crate::referee::Referee;
use crate::{
    Doubt, Dropped, Effort, Ending, Job, Limits, Options, Program, Referees, Result, Run, Start,
    Tally, Task, Trial, Verdict,
};

/// What stays the same throughout one test.
pub(crate) struct Context<'a, T> {
    pub(crate) task: &'a T,
    pub(crate) program: &'a dyn Program,
    pub(crate) referee: Referee<'a, T>,
    pub(crate) generator: Option<&'a dyn Program>,
    /// Present if the problem is known only by its samples, so that inputs can be in doubt.
    pub(crate) usual_answers: Option<UsualAnswers>,
    pub(crate) effort: Effort,
    pub(crate) seed: u64,
    /// Whether a failure may be made smaller.
    pub(crate) shrinks: bool,
    /// It turns cold for good once a cold run has not borne out a failure.
    pub(crate) start: Cell<Start>,
    pub(crate) tally: RefCell<Tally>,
    pub(crate) show_progress: &'a dyn Fn(&Tally),
}

impl<'a, T: Task> Context<'a, T> {
    pub(crate) fn new(
        task: &'a T,
        program: &'a dyn Program,
        referees: &'a Referees<impl Program>,
        options: &Options<T::Input>,
        show_progress: &'a dyn Fn(&Tally),
    ) -> Result<Self> {
        let generator = referees.generator.as_ref().filter(|_| options.input.is_none());
        let mut context = Self {
            task,
            program,
            referee: Referee::new(task, referees),
            generator: generator.map(|it| it as &dyn Program),
            usual_answers: None,
            effort: program.info().effort,
            seed: options.seed,
            shrinks: false,
            start: Start::Warm.into(),
            tally: RefCell::default(),
            show_progress,
        };
        context.shrinks = options.shrinks && context.can_edit_inputs();
        // A generator knows what the problem allows too, so nothing is left to guess.
        if !context.knows_validity() && generator.is_none() {
            let answers = context.referee.expected(task.samples(), Start::Warm)?;
            let answers = answers.iter().flatten().chain(task.stated_answers());
            context.usual_answers = Some(UsualAnswers::new(answers));
        }
        Ok(context)
    }

    fn knows_validity(&self) -> bool {
        self.task.has_solver() || self.referee.has_validator()
    }

    /// An edit could break a promise that only a generator knows of.
    pub(crate) fn can_edit_inputs(&self) -> bool {
        self.knows_validity() || self.generator.is_none()
    }

    pub(crate) fn update_tally(&self, change: impl FnOnce(&mut Tally)) {
        change(&mut self.tally.borrow_mut());
        (self.show_progress)(&self.tally.borrow());
    }

    /// What is in doubt about `input`, whatever its answer.
    pub(crate) fn doubts_about(&self, input: &T::Input) -> Vec<Doubt> {
        self.usual_answers.as_ref().map_or(Vec::new(), |_| self.task.doubts(input))
    }

    pub(crate) fn doubts(&self, input: &T::Input, expected: &str) -> Vec<Doubt> {
        let answer = self.usual_answers.as_ref().and_then(|it| it.doubt(expected));
        self.doubts_about(input).into_iter().chain(answer).collect()
    }

    /// The doubts to report with a failure.
    pub(crate) fn all_doubts(&self, Trial { input, expected, .. }: &Trial<T::Input>) -> Vec<Doubt> {
        let mut doubts = self.doubts(input, expected);
        if self.usual_answers.is_some() && !self.task.samples().contains(input) {
            let general = self.task.general_doubts().into_iter();
            doubts.extend(general.filter(|doubt| !doubts.contains(doubt)).collect::<Vec<_>>());
        }
        doubts
    }
}

pub(crate) struct Examiner<'a, T> {
    pub(crate) context: &'a Context<'a, T>,
    pub(crate) limits: Limits,
    start: Start,
    /// Inputs whose doubts weigh more than this are left out.
    most_doubt: Option<u32>,
    is_one_at_a_time: bool,
}

/// The number of an input among those that were to be tried, and its trial.
type Hit<I> = Option<(usize, Trial<I>)>;

impl<'a, T: Task> Examiner<'a, T> {
    pub(crate) fn new(context: &'a Context<'a, T>) -> Self {
        let (limits, start) = (context.program.info().limits, context.start.get());
        Self { context, limits, start, most_doubt: None, is_one_at_a_time: false }
    }

    /// Leaves out the inputs that are in more doubt than this, on which the program may well hang.
    pub(crate) fn with_most_doubt(&self, weight: u32) -> Self {
        Self { most_doubt: Some(weight), ..*self }
    }

    pub(crate) fn cold(&self) -> Self {
        Self { start: Start::Cold, ..*self }
    }

    /// Runs cold, and one input at a time, for when the time that a run takes matters.
    pub(crate) fn timed(&self) -> Self {
        Self { is_one_at_a_time: true, ..self.cold() }
    }

    /// Lets a run go on to twice the time limit, since a judge's machine may be so much faster.
    pub(crate) fn with_overtime(&self) -> Self {
        Self { limits: Limits { overtime: self.limits.time, ..self.limits }, ..*self }
    }

    pub(crate) fn within(&self, time: Duration) -> Self {
        Self { limits: Limits { time: time.min(self.limits.time), ..self.limits }, ..*self }
    }

    /// Gives up on a run that takes far longer than `usual`. Inputs near a failing one may well
    /// hang the program, and waiting out the limit on each is too slow.
    pub(crate) fn impatient(&self, usual: Duration) -> Self {
        let start_up = self.context.tally.borrow().quickest.unwrap_or(Duration::from_millis(50));
        self.within(Duration::from_millis(150) + 5 * start_up + 3 * usual)
    }

    pub(crate) fn job(&self, input: &T::Input, expected: &str) -> Job {
        let output = self.limits.output.max(2 * expected.len());
        let job = Job::new(self.context.task.print(input), Limits { output, ..self.limits });
        Job { start: self.start, ..job }
    }

    /// The trial of `input`, unless it is left out.
    pub(crate) fn try_one(&self, input: T::Input) -> Result<Option<Trial<T::Input>>> {
        Ok(self.first_hit([input], |_| true)?.map(|(_, trial)| trial))
    }

    /// The first of the `inputs` whose trial `is_hit`. Only the runs up to that one are counted.
    pub(crate) fn first_hit(
        &self,
        inputs: impl IntoIterator<Item = T::Input>,
        mut is_hit: impl FnMut(&Trial<T::Input>) -> bool,
    ) -> Result<Hit<T::Input>> {
        // Batches start small, since all of a batch is prepared though its first input may hit.
        let parallel = self.context.program.info().parallel_jobs;
        let (mut length, longest) =
            if self.is_one_at_a_time { (1, 1) } else { (parallel, 16 * parallel) };
        let (mut inputs, mut first) = (inputs.into_iter(), 0);
        loop {
            let batch: Vec<_> = inputs.by_ref().take(length).collect();
            if batch.is_empty() {
                return Ok(None);
            }
            if let Some(hit) = self.try_batch(first, batch, &mut is_hit)? {
                return Ok(Some(hit));
            }
            first += length;
            length = longest.min(2 * length);
        }
    }

    fn try_batch(
        &self,
        first_number: usize,
        inputs: Vec<T::Input>,
        is_hit: &mut impl FnMut(&Trial<T::Input>) -> bool,
    ) -> Result<Hit<T::Input>> {
        let context = self.context;
        let allows = |doubts: &dyn Fn() -> Vec<Doubt>| {
            self.most_doubt.is_none_or(|most| weigh(&doubts()) <= most)
        };
        let numbered = (first_number..).zip(inputs);
        let (numbers, inputs): (Vec<_>, Vec<_>) =
            numbered.filter(|(_, input)| allows(&|| context.doubts_about(input))).unzip();
        let expected = context.referee.expected(&inputs, self.start)?;
        let mut batch: Vec<_> = numbers.into_iter().zip(inputs).zip(expected).collect();
        batch.retain(|((_, input), expected)| {
            expected.as_ref().map_or(true, |it| allows(&|| context.doubts(input, it)))
        });
        let jobs = batch
            .iter()
            .filter_map(|((_, input), expected)| Some(self.job(input, expected.as_ref().ok()?)));
        let mut runs = self.context.program.run(jobs.collect());

        for ((number, input), expected) in batch {
            let trial = match expected {
                Ok(expected) => self.judge(input, expected, runs.next().expect("a result")?)?,
                Err(reason) => self.drop_input(reason),
            };
            if let Some(trial) = trial.filter(&mut *is_hit) {
                return Ok(Some((number, trial)));
            }
        }
        Ok(None)
    }

    fn judge(
        &self,
        input: T::Input,
        expected: String,
        run: Run,
    ) -> Result<Option<Trial<T::Input>>> {
        let Context { referee, usual_answers, .. } = self.context;
        if run.ending == Ending::ShallowStack {
            return Ok(self.drop_input(Dropped::ShallowStack));
        }
        let (mut verdict, mut complaint) = (run.verdict_on_ending(), None);
        if verdict == Verdict::Accepted {
            complaint = referee.complaint(&input, &expected, &run.output, self.start)?;
        }
        let has_failed = complaint.is_some() || verdict != Verdict::Accepted;
        if has_failed && usual_answers.as_ref().is_some_and(|it| it.is_infinite(&expected)) {
            return Ok(self.drop_input(Dropped::UnlikeSamples));
        }
        if complaint.is_some() {
            if usual_answers.as_ref().is_some_and(|it| it.say_no_answer(&expected, &run.output)) {
                return Ok(self.drop_input(Dropped::UnlikeSamples));
            }
            if referee.may_also_be_right(&expected, &run.output) {
                return Ok(self.drop_input(Dropped::NeedsChecker));
            }
            verdict = Verdict::WrongAnswer;
        }
        self.context.update_tally(|tally| tally.count_run(&run, verdict));
        Ok(Some(Trial { input, expected, run, verdict, complaint }))
    }

    fn drop_input(&self, reason: Dropped) -> Option<Trial<T::Input>> {
        self.context.update_tally(|tally| tally.count_dropped(reason));
        None
    }
}
