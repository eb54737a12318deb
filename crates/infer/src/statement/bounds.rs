//! Turning what a statement says into promises about a layout that has its names.

use gridtide_schema::{Atom, Bound, Certainty, Roles};
use regex_lite::Captures;

use super::formulas::{Comparison, is_constant};
use super::prose::Range;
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
            let counts_things = range.is_count && !says_sides(range) && !says_cases(range);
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

fn says_cases(range: &Range) -> bool {
    pattern("케이스|test cases|data ?sets").is_match(&range.subject)
}

fn says_sides(range: &Range) -> bool {
    pattern("가로|세로|너비|한 변|[행열]의 (개)?수|rows|columns|width|dimensions")
        .is_match(&range.subject)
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
    let is_open = |&it: &usize| {
        let Some((sign, most)) = range.most.as_ref().filter(|_| theory.lacks(it, Bound::Most))
        else {
            return false;
        };
        let (name, variable) = (theory.name(it), &schema.variables[it]);
        // A grid may also have a value below the range, such as -1 for a wall.
        let has_mark = variable.rank() > 1
            && is_constant(most)
            && theory.seen(it).is_some_and(|it| (-1..=0).contains(&it.least));
        let is_wide = variable.is_packed && most.len() > 1;
        !is_wide && (fits(&name) || (has_mark && theory.holds(&format!("{name} {sign} {most}"))))
    };
    let open: Vec<_> = (0..schema.variables.len()).filter(is_open).collect();
    let all = |is_meant: &dyn Fn(usize) -> bool| {
        open.iter().copied().filter(|&it| is_meant(it)).collect::<Vec<_>>()
    };
    let first = |is_meant: &dyn Fn(usize) -> bool| Vec::from_iter(all(is_meant).first().copied());
    let is_single = |it: usize| schema.variables[it].rank() == 0;
    let meant = if says_cases(range) {
        first(&|it| schema.counts_cases(it))
    } else if says("(행|열) ?(의 )?번호|좌표|coordinate") {
        Vec::new()
    } else if says_sides(range) {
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
        // It counts records, or else the things in each cell.
        let length = first(&|it| is_single(it) && roles.is_length(it));
        let counted = if length.is_empty() { all(&|it| grids.contains(&it)) } else { length };
        if says("개수|의 수") { counted } else { Vec::new() }
    } else {
        // The cells of all the arrays that it fits, or else the next number.
        let arrays = all(&|it| !is_single(it) && theory.kinds(it).last() > Some(&Atom::Integer(1)));
        let is_number = |it| is_single(it) && !roles.is_length(it);
        let fields = all(&|it| is_number(it) && schema.is_record(schema.variables[it].block));
        let is_about_all = says("^(모든 |각 |[가-힣 ]*주어지는 )?(수|숫자|정수|값)[은는]");
        let length = first(&|it| is_single(it) && schema.variables[it].is_written);
        [arrays, if is_about_all { fields } else { Vec::new() }, first(&is_number), length]
            .into_iter()
            .find(|it| !it.is_empty())
            .unwrap_or_default()
    };
    meant.into_iter().map(|it| theory.name(it)).collect()
}
