//! Keyword arguments that change a problem's rules, as the command's flags of the same names do.

use std::borrow::Cow;
use std::num::NonZeroU32;
use std::ops::RangeInclusive;

use gridtide_engine::{Edge, EscapeQuestion, Stamp, StampFault, ThawQuestion};
use gridtide_format::UNLIMITED;
use gridtide_messages::{Message, ToMessage, messages};
use gridtide_problems::{Family, Problem, Variation, WayOut};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use crate::arrays::Array;
use crate::error::{shown, type_error, value_error, wording};
use crate::memory::require_room;

/// In the order in which they are applied.
const NAMES: [&str; 9] =
    ["ice_gone", "swans", "rock", "exit", "dens", "speed", "longest_wait", "stamp", "edge"];

messages! {
    enum RuleFault {
        UnknownProblem { error: Message, names: Vec<String> },
        UnknownRule { name: String, names: Vec<&'static str> },
        DoesNotApply { name: &'static str, problem: String },
        Unexpected { name: &'static str, expected: Expected, value: String },
        BadStamp { fault: String },
    }

    /// What an argument should have been.
    pub enum Expected {
        Truth,
        Between { least: u32, most: u32 },
        CountOrAny,
        Text,
        OneOf { choices: Vec<String> },
    }
}

/// The problem of the catalogue with this `name` or number, under the `rules`.
pub fn problem(name: &str, rules: &Bound<PyDict>) -> PyResult<Cow<'static, Problem>> {
    require_room(0)?;
    let mut problem = Cow::Borrowed(Problem::named(name).map_err(|error| {
        let names = Problem::all().map(|problem| problem.name().to_owned()).collect();
        value_error(RuleFault::UnknownProblem { error: error.to_message(), names })
    })?);
    if let Some(key) = rules.keys().iter().find(|key| !NAMES.contains(&&*key.to_string())) {
        return Err(type_error(RuleFault::UnknownRule { name: shown(&key)?, names: NAMES.into() }));
    }
    for name in NAMES {
        let Some(value) = rules.get_item(name)?.filter(|value| !value.is_none()) else { continue };
        let Some(variation) = (Argument { name, value: &value }).variation()? else { continue };
        let misfit = RuleFault::DoesNotApply { name, problem: problem.name().to_owned() };
        let varied = variation.apply(problem.into_owned());
        problem = Cow::Owned(varied.ok_or_else(|| value_error(misfit))?);
    }
    if let Family::Flip { stamp: Some(stamp), edge: Edge::Clipped } = problem.family() {
        stamp.clipping_fault().map_or(Ok(()), |fault| Err(bad_stamp(fault)))?;
    }
    Ok(problem)
}

/// An argument that is not an array.
pub struct Argument<'a, 'py> {
    pub name: &'static str,
    pub value: &'a Bound<'py, PyAny>,
}

impl Argument<'_, '_> {
    /// `None` for a switch that is off.
    fn variation(&self) -> PyResult<Option<Variation>> {
        use Variation::{Asking, Dens, Exit, Rock, Speed, Swans, Until};
        let exits =
            [("den", WayOut::Den), ("border", WayOut::Border), ("outside", WayOut::Outside)];
        let edges = [("inside", Edge::Inside), ("clipped", Edge::Clipped)];
        Ok(match self.name {
            "ice_gone" => self.truth()?.then_some(Until(ThawQuestion::IceGone)),
            "swans" => Some(Swans(self.count_or_any()?)),
            "rock" => self.truth()?.then_some(Rock),
            "exit" => Some(Exit(self.one_of(&exits)?)),
            "dens" => Some(Dens(self.count_or_any()?)),
            "speed" => Some(Speed(self.count(Expected::Between { least: 1, most: u32::MAX })?)),
            "longest_wait" => self.truth()?.then_some(Asking(EscapeQuestion::LongestWait)),
            "stamp" => Some(Variation::Stamp(self.stamp()?)),
            _ => Some(Variation::Edge(self.one_of(&edges)?)),
        })
    }

    /// The error for a value that is not as `expected`, though it may have the `right_type`.
    pub fn unexpected(&self, expected: Expected, right_type: bool) -> PyErr {
        let fault = |value| RuleFault::Unexpected { name: self.name, expected, value };
        match shown(self.value).map(fault) {
            Ok(fault) if right_type => value_error(fault),
            Ok(fault) => type_error(fault),
            Err(error) => error,
        }
    }

    pub fn truth(&self) -> PyResult<bool> {
        self.value.extract().map_err(|_| self.unexpected(Expected::Truth, false))
    }

    pub fn one_of<T: Copy>(&self, choices: &[(&str, T)]) -> PyResult<T> {
        let text = self.text();
        let chosen = choices.iter().find(|(name, _)| text.as_deref() == Some(name));
        chosen.map(|&(_, choice)| choice).ok_or_else(|| {
            let choices = choices.iter().map(|(name, _)| format!("'{name}'")).collect();
            self.unexpected(Expected::OneOf { choices }, text.is_some())
        })
    }

    fn text(&self) -> Option<Cow<'_, str>> {
        self.value.cast::<PyString>().ok().map(|text| text.to_string_lossy())
    }

    pub fn within(&self, range: RangeInclusive<u32>) -> PyResult<u32> {
        let expected = Expected::Between { least: *range.start(), most: *range.end() };
        self.integer(expected, |number| range.contains(number))
    }

    fn count(&self, expected: Expected) -> PyResult<NonZeroU32> {
        self.integer(expected, |_| true)
    }

    fn integer<T>(&self, expected: Expected, suits: impl Fn(&T) -> bool) -> PyResult<T>
    where
        T: for<'a, 'py> FromPyObject<'a, 'py>,
    {
        let is_integer = self.value.hasattr("__index__")?;
        self.value.extract().ok().filter(suits).ok_or_else(|| self.unexpected(expected, is_integer))
    }

    fn count_or_any(&self) -> PyResult<RangeInclusive<usize>> {
        if self.text().as_deref() == Some("any") {
            return Ok(0..=UNLIMITED);
        }
        let count = self.count(Expected::CountOrAny)?.get() as usize;
        Ok(count..=count)
    }

    fn stamp(&self) -> PyResult<Stamp> {
        if let Some(rows) = self.text() {
            return Stamp::parse(&rows).map_err(bad_stamp);
        }
        let array = Array::new(self.name, self.value)?;
        let cells = array.pack(array.size()?)?;
        Stamp::build(cells.size(), |cell| cells.get(cell)).map_err(bad_stamp)
    }
}

/// Leaves out the fault's own help, which names the command's flags.
fn bad_stamp(fault: StampFault) -> PyErr {
    value_error(RuleFault::BadStamp { fault: wording().say(&fault) })
}
