//! Turning what a statement says into promises about a layout that has its names.

use gridtide_schema::{Certainty, Roles};
use regex_lite::Captures;

use super::formulas::{Comparison, is_constant};
use super::subjects::subjects;
use super::{Account, Statement, pattern, text};
use crate::theory::Theory;

impl Statement {
    /// Adds its promises to `theory`. If the user `limits_sides`, it does not.
    pub(crate) fn add_promises(&self, theory: &mut Theory, limits_sides: bool) -> Account {
        let mut account = Account::default();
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
                    account.unused.push(text);
                }
            }
        }
        self.add_alphabets(theory);
        for range in &self.ranges {
            let counts_things =
                range.is_count && !range.is_about_sides() && !range.is_about_cases();
            let is_counted = counts_things && self.add_count(range, theory, &mut account);
            let is_in_story = !self.input.contains(&range.sentence);
            if is_counted || is_in_story || range.is_exact() || !range.names.is_empty() {
                continue;
            }
            let subjects = subjects(range, theory);
            if subjects.is_empty() && counts_things {
                account.missed.insert(range.sentence.clone());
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
        self.add_multiples(theory, &mut account);
        account
    }

    fn add_multiples(&self, theory: &mut Theory, account: &mut Account) {
        let multiples = pattern(concat!(
            r"(?<multiples>\w+(?:(?:,|[과와]| and) ?\w+)*)\|? ?",
            r"(?:[은는] |(?:is a|are) multiples? of )(?<factor>\w+)(?<korean>의 배수)?",
        ));
        for sentence in text::sentences(&self.input) {
            let is_meant =
                |it: &Captures| it.name("korean").is_some() || it[0].contains("multiple");
            for found in multiples.captures_iter(sentence).filter(is_meant) {
                for name in pattern(r"\w+").find_iter(&found["multiples"]) {
                    let text = format!("{} % {} = 0", name.as_str(), &found["factor"]);
                    if theory.add(&text, Certainty::Stated) {
                        account.understood.insert(sentence.to_owned());
                    }
                }
            }
        }
    }
}

/// With `N2` as `N^2` and `NM` as `N*M`, where the longer name is none.
pub(super) fn resolved(comparison: &Comparison, theory: &Theory) -> Comparison {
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
