//! Turning what a statement says into promises about a layout that has its names.

use gridtide_schema::{Atom, Bound, Certainty, Roles};
use regex_lite::Captures;

use super::formulas::{Comparison, is_constant};
use super::prose::Range;
use super::{Statement, pattern};
use crate::theory::Theory;

impl Statement {
    /// Adds its promises to `theory`, and returns those that a sample breaks. If the user
    /// `limits_sides`, it does not.
    pub(crate) fn add_promises(&self, theory: &mut Theory, limits_sides: bool) -> Vec<String> {
        let mut unused = Vec::new();
        let sides = Roles::of(&theory.schema).sides.into_iter().flatten().map(|it| theory.name(it));
        let overridden: Vec<_> = sides.filter(|_| limits_sides).collect();
        let is_overridden =
            |it: &Comparison| overridden.contains(&it.left) && is_constant(&it.right);
        for (place, comparison) in self.comparisons.iter().enumerate() {
            if !self.comparisons[..place].contains(comparison) && !is_overridden(comparison) {
                let Comparison { left, sign, right } = &resolved(comparison, theory);
                let text = format!("{left} {sign} {right}");
                if !(is_constant(left) && is_constant(right))
                    && theory.test(&text).is_some()
                    && !theory.state(left, sign, right)
                {
                    unused.push(text);
                }
            }
        }
        self.add_alphabets(theory);
        for range in &self.unnamed {
            let subjects = subjects(range, theory);
            if subjects.is_empty() && range.is_count {
                guess_counts(range, theory);
            }
            for subject in subjects {
                let comparisons =
                    range.comparisons(&subject).into_iter().filter(|it| !is_overridden(it));
                for Comparison { left, sign, right } in
                    comparisons.map(|it| resolved(&it, theory)).collect::<Vec<_>>()
                {
                    theory.state(&left, sign, &right);
                }
            }
        }
        for found in pattern(r"\b(\w+)\|? ?[은는] (\d+)의 배수|\b(\w+) is a multiple of (\d+)")
            .captures_iter(&self.input)
        {
            let parts: Vec<_> = found.iter().skip(1).flatten().map(|it| it.as_str()).collect();
            theory.add(&format!("{} % {} = 0", parts[0], parts[1]), Certainty::Stated);
        }
        unused
    }
}

/// A number of things that have no symbol in the sentence may be the count of any symbol.
fn guess_counts(range: &Range, theory: &mut Theory) {
    for grid in theory.variables(|rank| rank > 1) {
        let symbols = Some(theory.kinds(grid)).filter(|symbols| symbols.len() <= 6);
        for symbol in symbols.unwrap_or_default() {
            let count = format!("count({}, {})", theory.name(grid), symbol.literal());
            for Comparison { left, sign, right } in range.comparisons(&count) {
                theory.guess(&format!("{left} {sign} {right}"));
            }
        }
    }
}

/// With `N2` as `N^2` and `NM` as `N*M`, where the longer name is none.
fn resolved(comparison: &Comparison, theory: &Theory) -> Comparison {
    let is_known = |name: &str| theory.schema.variable(name).is_some();
    let spell_out = |found: &Captures| match found.extract() {
        (whole, _) if is_known(whole) => whole.to_owned(),
        (_, [base, exponent @ ("2" | "3")]) if is_known(base) => format!("{base}^{exponent}"),
        (_, [one, other]) if is_known(one) && is_known(other) => format!("{one}*{other}"),
        (whole, _) => whole.to_owned(),
    };
    let resolve = |term| pattern(r"\b([A-Za-z])(\w)\b").replace_all(term, spell_out).into_owned();
    Comparison::new(&resolve(&comparison.left), comparison.sign, &resolve(&comparison.right))
}

/// What a range without a name is about, as terms.
fn subjects(range: &Range, theory: &Theory) -> Vec<String> {
    let (schema, roles) = (&theory.schema, Roles::of(&theory.schema));
    let says = |words| pattern(words).is_match(&range.subject);
    let fits = |subject: &str| {
        let mut comparisons =
            range.comparisons(subject).into_iter().map(|it| resolved(&it, theory));
        comparisons.all(|it| theory.holds(&format!("{} {} {}", it.left, it.sign, it.right)))
    };
    let grids = theory.variables(|rank| rank > 1);
    if let Some(found) =
        pattern(r#"(^|[ '"‘“])([!-~]|-1)['"’”]?의 (개)?수"#).captures(&range.subject)
        && let Some(symbol) = Atom::parse(&found[2])
        && let Some(&grid) = grids.iter().find(|&&grid| theory.kinds(grid).contains(&symbol))
    {
        return Vec::from_iter(
            Some(format!("count({}, {})", theory.name(grid), symbol.literal()))
                .filter(|it| fits(it)),
        );
    }
    let is_open = |&it: &usize| {
        let Some((sign, most)) = range.most.as_ref().filter(|_| theory.lacks(it, Bound::Most))
        else {
            return false;
        };
        let (name, variable) = (theory.name(it), &schema.variables[it]);
        // A grid may also have a value below the range, such as -1 for a wall.
        let has_mark =
            variable.rank() > 1 && theory.seen(it).is_some_and(|it| (-1..=0).contains(&it.least));
        let is_wide = variable.is_packed && most.len() > 1;
        !is_wide && (fits(&name) || (has_mark && theory.holds(&format!("{name} {sign} {most}"))))
    };
    let open: Vec<_> = (0..schema.variables.len()).filter(is_open).collect();
    let all = |is_meant: &dyn Fn(usize) -> bool| {
        open.iter().copied().filter(|&it| is_meant(it)).collect::<Vec<_>>()
    };
    let first = |is_meant: &dyn Fn(usize) -> bool| Vec::from_iter(all(is_meant).first().copied());
    let is_single = |it: usize| schema.variables[it].rank() == 0;
    let meant = if says("케이스|test cases|data ?sets") {
        first(&|it| schema.counts_cases(it))
    } else if says("(행|열) ?(의 )?번호|좌표|coordinate") {
        Vec::new()
    } else if says("가로|세로|너비|한 변|[행열]의 (개)?수|rows|columns|width|dimensions")
    {
        let mut sides = Vec::from_iter(roles.sides.into_iter().flatten());
        if sides.is_empty() {
            sides = theory
                .variables(|rank| rank == 0)
                .into_iter()
                .filter(|&it| !schema.counts_cases(it))
                .take(2)
                .collect();
        }
        all(&|it| sides.contains(&it))
    } else if says("길이|length") {
        first(&|it| !schema.variables[it].is_written && !schema.counts_repeats(it))
    } else if range.is_count {
        first(&|it| schema.counts_repeats(it) && !schema.counts_cases(it) && says("개수|의 수"))
    } else {
        // The cells of all the arrays that it fits, or else the next number.
        let arrays = all(&|it| !is_single(it) && theory.kinds(it).last() > Some(&Atom::Integer(1)));
        if arrays.is_empty() { first(&|it| is_single(it) && !roles.is_length(it)) } else { arrays }
    };
    meant.into_iter().map(|it| theory.name(it)).collect()
}
