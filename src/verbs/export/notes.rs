//! What each exported case is called, and what it is for.

use gridtide_judge::{Origin, TestCase};
use gridtide_problems::Exercise;

/// For the case at this `index` of its set.
pub fn name(index: usize, case: &TestCase) -> String {
    let kind = match case.origin {
        Origin::Given | Origin::Sample => "sample".to_owned(),
        Origin::Aimed => "trap".to_owned(),
        Origin::Tiny => "tiny".to_owned(),
        Origin::Crowd => "many-cases".to_owned(),
        Origin::Random(shape) => shape.name.to_owned(),
        Origin::AtLimits(shape) => format!("limit-{}", shape.name),
    };
    format!("{:02}-{kind}", index + 1)
}

pub fn purpose(exercise: &Exercise, case: &TestCase) -> String {
    let about = match case.origin {
        Origin::Given | Origin::Sample => "A sample".to_owned(),
        Origin::Aimed => "Aims at a known trap".to_owned(),
        Origin::Tiny => "One of the smallest inputs there are".to_owned(),
        Origin::Crowd => "As many cases as an input is likely to have".to_owned(),
        Origin::Random(shape) => exercise.retell(shape.about),
        Origin::AtLimits(shape) => format!(
            "At the limits, for time, memory and array sizes. {}",
            exercise.retell(shape.about)
        ),
    };
    let size = match case.input.cases.len() {
        1 => case.input.size().to_string(),
        cases => format!("{cases} cases of up to {}", case.input.size()),
    };
    let catches = match Vec::from_iter(case.catches.iter().copied()).join(", ") {
        names if names.is_empty() => names,
        names => format!(" Catches {names}."),
    };
    format!("{size}. {about}.{catches}")
}
