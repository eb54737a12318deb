//! The expressions that might be a length, with their values in each sample.

use super::Position;
use super::draft::Draft;

/// Only so many of the latest numbers are tried.
const MOST_NUMBERS: usize = 9;
/// What a length costs that is the same in all the samples for no reason that they show.
pub(super) const CONSTANT: f32 = 4.0;

/// How to write an expression of one number, its cost and its value.
type Form = (&'static str, f32, fn(usize) -> Option<usize>);

const FORMS: &[Form] = &[
    ("N", 0.5, Some),
    ("N+1", 3.0, |n| Some(n + 1)),
    ("N-1", 3.0, |n| n.checked_sub(1)),
    ("N*N", 3.0, |n| Some(n * n)),
    ("2^N", 3.2, |n| 2_usize.checked_pow(n.try_into().ok()?)),
    ("2*N", 3.4, |n| Some(2 * n)),
    ("2*N+1", 3.8, |n| Some(2 * n + 1)),
    ("2*N-1", 3.9, |n| (2 * n).checked_sub(1)),
    ("N+2", 4.5, |n| Some(n + 2)),
    ("3*N", 4.5, |n| Some(3 * n)),
    ("4*N", 5.5, |n| Some(4 * n)),
    ("5*N", 5.5, |n| Some(5 * n)),
    ("8*N", 5.5, |n| Some(8 * n)),
    ("3*N+1", 5.5, |n| Some(3 * n + 1)),
];

#[derive(Clone)]
pub(super) struct Length {
    pub(super) text: String,
    pub(super) cost: f32,
    /// The indices of the draft's numbers that it depends on.
    pub(super) numbers: Vec<usize>,
    pub(super) values: Vec<usize>,
}

impl Length {
    pub(super) fn constant(value: usize, samples: usize, cost: f32) -> Self {
        Self { text: value.to_string(), cost, numbers: Vec::new(), values: vec![value; samples] }
    }

    /// The number, if it is nothing else.
    pub(super) fn as_number(&self) -> Option<usize> {
        self.numbers.first().copied().filter(|_| self.text.chars().all(char::is_alphanumeric))
    }

    /// Charges `draft` for it, and gives its text.
    pub(super) fn used_in(&self, draft: &mut Draft) -> &str {
        self.numbers.iter().for_each(|&number| draft.explain(number));
        draft.cost += self.cost;
        &self.text
    }
}

impl Position<'_> {
    pub(super) fn lengths(&self) -> Vec<Length> {
        let numbers = self.draft.numbers.iter().enumerate().rev().take(MOST_NUMBERS).rev();
        let numbers = numbers.filter_map(|(index, number)| {
            let variable = self.schema.variable(&number.name)?;
            let value = |tree: &gridtide_schema::Tree| {
                u16::try_from(tree.values[variable][0].integer()?).ok()
            };
            let values = self.trees.iter().map(|tree| value(tree).map(usize::from));
            Some((index, &number.name, values.collect::<Option<Vec<_>>>()?))
        });
        let (numbers, mut lengths): (Vec<_>, _) = (numbers.collect(), Vec::new());
        for (place, (index, name, values)) in numbers.iter().enumerate() {
            lengths.extend(FORMS.iter().filter_map(|&(form, cost, value)| {
                let values = values.iter().copied().map(value).collect::<Option<_>>()?;
                Some(Length { text: form.replace('N', name), cost, numbers: vec![*index], values })
            }));
            for (other, other_name, others) in &numbers[place + 1..] {
                let both = |sign, cost, value: fn(usize, usize) -> usize| Length {
                    text: format!("{name}{sign}{other_name}"),
                    cost,
                    numbers: vec![*index, *other],
                    values: values.iter().zip(others).map(|(&a, &b)| value(a, b)).collect(),
                };
                lengths.extend([both('*', 5.5, |a, b| a * b), both('+', 7.0, |a, b| a + b)]);
            }
        }
        lengths
    }
}

/// Those of the `lengths` that have these `values`, and the constant if they are all the same.
pub(super) fn matching(lengths: &[Length], values: &[usize]) -> Vec<Length> {
    let is_constant = values.iter().all(|&value| value == values[0]);
    let constant = is_constant.then(|| Length::constant(values[0], values.len(), CONSTANT));
    lengths.iter().filter(|length| length.values == values).cloned().chain(constant).collect()
}
