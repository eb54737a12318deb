//! A problem, as the search sees it. Each provided method has a default that only makes the
//! search find or say less.

use std::hash::Hash;
use std::ops::Range;
use std::time::Duration;

use gridtide_messages::{Message, ToMessage};

use crate::{Dice, Doubt, Origin, Result, SearchError, is_more_than_verdict, same_words};

/// A problem's valid inputs: how to make, simplify and print them.
pub trait Inputs {
    /// All that a program is given in one run.
    type Input: Clone + Eq + Hash;

    /// The input as a program is given it.
    fn print(&self, input: &Self::Input) -> String;

    /// The input that a generator has printed as `text`.
    fn read(&self, _text: &str) -> Result<Self::Input> {
        Err(SearchError::TakesNoGenerator.into())
    }

    /// The greatest size to ask a generator for.
    fn longest_side(&self) -> usize {
        10
    }

    fn validity(&self, input: &Self::Input) -> Validity;

    /// The doubts about every input but the samples. They are no reason to prefer one to another.
    fn general_doubts(&self) -> Vec<Doubt> {
        Vec::new()
    }

    /// How many values it holds, such as the cells of its grids.
    fn size(&self, input: &Self::Input) -> u64;

    /// The ways in which it might be outside the real problem, though it is valid.
    fn doubts(&self, _input: &Self::Input) -> Vec<Doubt> {
        Vec::new()
    }

    /// Its size for a reader of any language, such as `3×4`.
    fn dimensions(&self, input: &Self::Input) -> String {
        self.size(input).to_string()
    }

    /// What can be said of it at a glance, such as that its grid has one row. Of two features that
    /// explain as much, the earlier is given.
    fn features(&self, _input: &Self::Input) -> Vec<Message> {
        Vec::new()
    }

    /// The inputs that the problem's statement shows.
    fn samples(&self) -> &[Self::Input];

    /// Small inputs that each aim at a known mistake.
    fn edge_cases(&self) -> &[Self::Input] {
        &[]
    }

    /// All of the very smallest inputs, the smallest first.
    fn tiniest(&self) -> impl Iterator<Item = Self::Input> {
        std::iter::empty()
    }

    /// A valid input with one case, and the name of its shape.
    fn random(&self, scale: Scale, dice: &mut Dice) -> (&'static str, Self::Input);

    /// The inputs at the problem's limits, the quickest to run first.
    fn large(&self) -> Vec<LargeInput<'_, Self::Input>> {
        Vec::new()
    }

    /// The inputs at the limits with the longest answer, the fullest queue and the deepest
    /// recursion, if the [large](Self::large) ones have those only by luck.
    fn extremes(&self) -> Vec<LargeInput<'_, Self::Input>> {
        Vec::new()
    }

    /// The ways to simplify `input` towards `goal`, the boldest first.
    fn passes(&self, input: &Self::Input, goal: Goal) -> Vec<Pass<'_, Self::Input>>;

    /// A little smaller than `input` and a little different, for when no pass works.
    fn smaller_variant(&self, _input: &Self::Input, _dice: &mut Dice) -> Option<Self::Input> {
        None
    }

    /// `input` after a small change, which is likely to keep whatever a validator asks for.
    fn variant(&self, _input: &Self::Input, _dice: &mut Dice) -> Option<Self::Input> {
        None
    }

    /// `input` with one of its symbols turned into another throughout, if it is still valid.
    fn without_a_symbol(&self, _input: &Self::Input, _dice: &mut Dice) -> Option<Self::Input> {
        None
    }

    /// How many independent cases `input` holds.
    fn case_count(&self, _input: &Self::Input) -> usize {
        1
    }

    /// `input` with only the cases whose index `is_kept`. At least one is.
    fn keep_cases(&self, input: &Self::Input, _is_kept: impl Fn(usize) -> bool) -> Self::Input {
        input.clone()
    }

    /// `input`, often followed by more cases if the problem has several to an input.
    fn add_cases(&self, input: Self::Input, _dice: &mut Dice) -> Self::Input {
        input
    }
}

/// What is known of a problem's answers, and of the ways in which programs get them wrong.
pub trait Task: Inputs {
    /// What the judge allows a program in the language with this name, or else in native code.
    fn judge_limits(&self, language: Option<&str>) -> JudgeLimits;

    /// Whether [`solve`](Self::solve) works. If not, a reference program gives the answers.
    fn has_solver(&self) -> bool {
        false
    }

    /// A right output for `input`.
    fn solve(&self, _input: &Self::Input) -> Result<String> {
        Err(SearchError::NoReference.into())
    }

    /// A right output by the method that textbooks teach, to compare a program's time with.
    fn solve_by_the_book(&self, _input: &Self::Input) -> Option<String> {
        None
    }

    /// The output that the statement shows for the sample with this index.
    fn sample_output(&self, _sample: usize) -> Option<&str> {
        None
    }

    /// The answers that the statement names, such as `-1` for no route.
    fn stated_answers(&self) -> &[String] {
        &[]
    }

    /// Whether the problem promises that no input has this `answer`.
    fn rules_out(&self, _answer: &str) -> bool {
        false
    }

    /// Whether the statement allows several outputs, which only a checker can judge.
    fn needs_checker(&self) -> bool {
        false
    }

    /// Whether two outputs come to the same conclusion.
    fn agree(&self, one: &str, other: &str) -> bool {
        same_words(one, other)
    }

    /// Whether two outputs that do not agree hold the same values.
    fn differ_only_in_order(&self, _one: &str, _other: &str) -> bool {
        false
    }

    /// Whether `output` could be one of several right ones.
    fn could_be_solution(&self, output: &str) -> bool {
        is_more_than_verdict(output)
    }

    /// What is wrong with an `output` that agrees with a right one, such as an illegal route.
    fn complaint(&self, _input: &Self::Input, _output: &str) -> Option<Complaint> {
        None
    }

    /// What a program prints where there is no answer.
    fn no_answer(&self) -> &str {
        "-1"
    }

    /// The wrong rules that people follow. Rules that differ only in a detail share a name.
    fn wrong_rules(&self) -> Vec<Mistake> {
        Vec::new()
    }

    /// What a program prints if it follows the wrong rule with this index, if that can be told.
    fn predict(&self, _rule: usize, _input: &Self::Input) -> Option<String> {
        None
    }

    /// The mistakes that would make a program fail on the size of `input` alone. Testing them must
    /// not take inputs that are larger than `most`.
    fn size_suspects(
        &self,
        _input: &Self::Input,
        _has_crashed: bool,
        _most: u64,
    ) -> Vec<SizeSuspect<'_, Self::Input>> {
        Vec::new()
    }

    /// An input of this shape with the size of that input, halved so many times. Without a `model`,
    /// the shape is the one that takes the most steps to solve, and the size is the largest.
    fn halved(
        &self,
        _model: Option<(&str, &Self::Input)>,
        _times: i32,
        _dice: &mut Dice,
    ) -> Option<Self::Input> {
        None
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct JudgeLimits {
    pub time: Duration,
    pub memory: u64,
    /// Bytes of stack, unless it may take all of the memory.
    pub stack: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Validity {
    /// It makes no sense.
    Invalid,
    /// It makes sense, but is outside the judge's limits.
    BeyondLimits,
    /// The judge could have it.
    Valid,
}

/// About how large a random input should be, as far as the problem allows.
#[derive(Clone, Copy, Debug)]
pub enum Scale {
    /// Its [size](Inputs::size) is at most this.
    Size(usize),
    /// Each of its lists, and each side of its grids, is at most so long.
    Length(usize),
}

/// An input at the problem's limits, which is made only when its turn comes.
pub struct LargeInput<'a, I> {
    pub origin: Origin,
    pub importance: Importance,
    /// Inputs with the same number here get the same dice. Others get dice of their own.
    pub shared_dice: Option<usize>,
    pub make: Box<dyn Fn(&mut Dice) -> I + 'a>,
}

/// Which large inputs to keep when there is no room for all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Importance {
    /// It is the likeliest to find a slow program out.
    First,
    /// It has the largest size.
    Full,
    /// It is at the limits in one way only.
    Partial,
    /// It is much like a partial one.
    Minor,
}

/// What a [`Pass`] of shrinking is for.
#[derive(Clone, Copy, Debug)]
pub enum Goal {
    /// Fewer [doubts](Inputs::doubts).
    Surer,
    /// Fewer values.
    Smaller,
    /// Plainer values, many at a time. Each pass is tried once.
    Plainer,
    /// Plainer values, a step at a time. The passes are repeated until none works.
    Tidier,
}

/// A numbered list of edits of one kind. It gives an input after each of the edits with the wanted
/// numbers: `None` for one that does not apply, and nothing past the end of the list.
pub type Pass<'a, I> = Box<dyn Fn(&I, Range<usize>) -> Vec<Option<I>> + 'a>;

/// A mistake that people really make, by its stable name. The message `mistake-NAME` says what the
/// program does, and what it should do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake(pub &'static str);

impl ToMessage for Mistake {
    fn to_message(&self) -> Message {
        Message::named(format!("mistake-{}", self.0))
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Complaint {
    /// The first thing that is wrong with it, unless it is simply not what was expected.
    pub reason: Option<Message>,
    /// A mistake in printing that would account for it.
    pub mistake: Option<Mistake>,
}

/// A mistake that shows at some sizes and at no others, whatever the values.
pub struct SizeSuspect<'a, I> {
    pub mistake: Mistake,
    /// Tries to make an input on which it shows.
    pub affected: TryMake<'a, I>,
    /// Tries to make a similar input on which it does not.
    pub unaffected: TryMake<'a, I>,
}

type TryMake<'a, I> = Box<dyn Fn(&mut Dice) -> Option<I> + 'a>;
