//! Which variables a range is about, where the statement does not name them.

use gridtide_schema::{Atom, Bound, Roles};

use super::bounds::resolved;
use super::pattern;
use super::prose::Range;
use crate::theory::{Theory, is_constant};

impl Range {
    fn says(&self, words: &str) -> bool {
        pattern(words).is_match(&self.subject)
    }

    pub(super) fn is_about_cases(&self) -> bool {
        self.says("케이스|test cases|data ?sets")
    }

    pub(super) fn is_about_sides(&self) -> bool {
        self.says("가로|세로|너비|한 변|[행열]의 (개)?수|rows|columns|width|dimensions")
    }

    /// Whether `variable` still lacks a limit, and the samples allow it this one.
    fn suits(&self, variable: usize, theory: &Theory) -> bool {
        let Some((sign, most)) = self.most.as_ref() else { return false };
        let (name, declared) = (theory.name(variable), &theory.schema.variables[variable]);
        let mut comparisons = self.comparisons(&name).into_iter().map(|it| resolved(&it, theory));
        let fits = comparisons.all(|it| theory.holds(&it.to_string()));
        // A grid may also have a value below the range, such as -1 for a wall.
        let fits_but_for_mark = declared.rank() > 1
            && is_constant(most)
            && theory.seen(variable).is_some_and(|it| (-1..=0).contains(&it.least))
            && theory.holds(&format!("{name} {sign} {most}"));
        let is_too_wide = declared.is_packed && most.len() > 1;
        theory.lacks(variable, Bound::Most) && !is_too_wide && (fits || fits_but_for_mark)
    }
}

/// The variables that a `range` is about. One that `comes_last` in the statement is rather about
/// the last number than the first.
pub(super) fn subjects(range: &Range, comes_last: bool, theory: &Theory) -> Vec<usize> {
    let (schema, roles) = (&theory.schema, Roles::of(&theory.schema));
    let open: Vec<_> = (0..schema.variables.len()).filter(|&it| range.suits(it, theory)).collect();
    let all = |is_meant: &dyn Fn(usize) -> bool| {
        open.iter().copied().filter(|&it| is_meant(it)).collect::<Vec<_>>()
    };
    let first = |is_meant: &dyn Fn(usize) -> bool| Vec::from_iter(all(is_meant).first().copied());
    let is_single = |it: usize| schema.variables[it].rank() == 0;
    let is_side = |it: usize| roles.sides.is_some_and(|sides| sides.contains(&it));
    let is_number = |it| is_single(it) && !roles.is_length(it);
    let amounts = all(&|it| !is_single(it) && theory.kinds(it).last() > Some(&Atom::Integer(1)));
    // The first of these that is not empty is meant.
    let choices = if range.is_about_cases() {
        vec![first(&|it| schema.counts_cases(it))]
    } else if range.says("(행|열) ?(의 )?번호|좌표|coordinate") {
        Vec::new()
    } else if range.is_about_sides() {
        let mut header = theory.variables(|rank| rank == 0);
        header.retain(|&it| roles.sides.is_none() && !schema.counts_cases(it));
        vec![all(&is_side), all(&|it| header.iter().take(2).any(|&side| side == it))]
    } else if range.says("길이|length") {
        vec![first(&|it| !schema.variables[it].is_written && !schema.counts_repeats(it))]
    } else if range.is_count && range.says("개수| 수") {
        vec![first(&|it| roles.is_length(it) && !is_side(it) && !schema.counts_cases(it)), amounts]
    } else if range.is_count {
        Vec::new()
    } else {
        let is_about_all = range.says("(^|[는힌진든각] )(수|숫자|정수|값)[은는]");
        let is_field = |it: usize| is_number(it) && schema.is_record(schema.variables[it].block);
        let length = first(&|it| is_single(it) && schema.variables[it].is_written);
        let numbers = all(&is_number);
        let number =
            Vec::from_iter(if comes_last { numbers.last() } else { numbers.first() }.copied());
        vec![amounts, all(&|it| is_about_all && is_field(it)), number, length]
    };
    choices.into_iter().find(|it| !it.is_empty()).unwrap_or_default()
}
