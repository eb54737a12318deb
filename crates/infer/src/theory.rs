//! A schema that grows by the promises that the samples bear out.

use gridtide_schema::{Atom, Bound, Certainty, Limits, Lines, Schema, Tree, Value};

pub(crate) struct Theory {
    pub(crate) schema: Schema,
    pub(crate) samples: Vec<Tree>,
    /// A bound joins no promise before this one on its line.
    section: usize,
}

impl Theory {
    pub(crate) fn new(schema: Schema, samples: &[Lines]) -> Self {
        let read = |sample| schema.read_lines(sample).expect("the layout fits every sample");
        Self { samples: samples.iter().map(read).collect(), schema, section: 0 }
    }

    pub(crate) fn start_section(&mut self) {
        self.section = self.schema.promises.len();
    }

    pub(crate) fn name(&self, variable: usize) -> String {
        self.schema.variables[variable].name.clone()
    }

    /// The variables whose rank `is_wanted`.
    pub(crate) fn variables(&self, is_wanted: impl Fn(usize) -> bool) -> Vec<usize> {
        let all = 0..self.schema.variables.len();
        all.filter(|&it| is_wanted(self.schema.variables[it].rank())).collect()
    }

    pub(crate) fn values(&self, variable: usize) -> impl Iterator<Item = &Value> + Clone {
        self.samples.iter().flat_map(move |sample| &sample.values[variable])
    }

    pub(crate) fn atoms(&self, variable: usize) -> impl Iterator<Item = Atom> + Clone {
        self.values(variable).flat_map(Value::cells).copied()
    }

    /// The different values of `variable` in the samples, in order.
    pub(crate) fn kinds(&self, variable: usize) -> Vec<Atom> {
        let kinds: std::collections::BTreeSet<_> = self.atoms(variable).collect();
        kinds.into_iter().collect()
    }

    /// The least and the greatest value of `variable` in the samples, if it has only integers.
    pub(crate) fn seen(&self, variable: usize) -> Option<Limits> {
        let (least, most) = self.atoms(variable).min().zip(self.atoms(variable).max())?;
        Some(Limits { least: least.integer()?, most: most.integer()? })
    }

    /// Whether the samples keep a promise. `None` if it is not one, as when a name is unknown.
    pub(crate) fn test(&self, text: &str) -> Option<bool> {
        let promises = self.schema.parse_promises(text, Certainty::Stated).ok()?;
        let is_kept = |sample| promises.iter().all(|(it, _)| self.schema.keeps(sample, it));
        Some(self.samples.iter().all(is_kept))
    }

    pub(crate) fn holds(&self, text: &str) -> bool {
        self.test(text) == Some(true)
    }

    /// Adds a promise if the samples keep it, and says whether they do.
    pub(crate) fn add(&mut self, text: &str, certainty: Certainty) -> bool {
        let is_known = self.schema.promises.iter().any(|promise| promise.text == text);
        is_known || (self.holds(text) && self.schema.promise(text, certainty).is_ok())
    }

    pub(crate) fn guess(&mut self, text: &str) -> bool {
        self.add(text, Certainty::Guessed)
    }

    /// States `left sign right` if the samples keep it. It joins a line that ends in `left`, so
    /// that `1 <= N` and `N <= 9` become `1 <= N <= 9`.
    pub(crate) fn state(&mut self, left: &str, sign: &str, right: &str) -> bool {
        let holds = self.holds(&format!("{left} {sign} {right}"));
        holds.then(|| self.impose(left, sign, right)).is_some()
    }

    /// As [`state`](Self::state), whatever the samples say.
    pub(crate) fn impose(&mut self, left: &str, sign: &str, right: &str) {
        let promises = &mut self.schema.promises;
        let leads_up = |text: &str| {
            let start = text.strip_suffix(left).unwrap_or_default();
            sign.starts_with('<') && (start.ends_with(" <= ") || start.ends_with(" < "))
        };
        let is_open = |&at: &usize| {
            promises[at].certainty == Certainty::Stated && leads_up(&promises[at].text)
        };
        let open = (self.section..promises.len()).filter(is_open);
        let start = open.min_by_key(|&at| promises[at].text.len()).filter(|_| !is_constant(left));
        let start = start.map(|at| promises.remove(at).text);
        let text = format!("{} {sign} {right}", start.as_deref().unwrap_or(left));
        self.schema.promise(&text, Certainty::Stated).expect("a comparison of known terms");
    }

    pub(crate) fn lacks(&self, variable: usize, bound: Bound) -> bool {
        !self.schema.has_bound(variable, bound)
    }
}

pub(crate) fn is_constant(term: &str) -> bool {
    !term.contains(char::is_alphabetic)
}

/// Whether a `side` such as `2*N+1` has this `name` in it.
pub(crate) fn depends_on(side: &str, name: &str) -> bool {
    side.split(['+', '-', '*', '^']).any(|it| it == name)
}

/// `A in 1, 2`, with runs such as `"a".."z"` written short.
pub(crate) fn one_of(name: &str, atoms: &[Atom]) -> String {
    let follows = |one: &Atom, next: &Atom| match (one, next) {
        (Atom::Integer(one), Atom::Integer(next)) => one.checked_add(1) == Some(*next),
        (Atom::Word(one), Atom::Word(next)) => match (one.as_bytes(), next.as_bytes()) {
            (&[one], &[next]) => one.is_ascii_alphabetic() && one + 1 == next,
            _ => false,
        },
        _ => false,
    };
    let runs = atoms.chunk_by(follows).flat_map(|run| run.chunks(900)).map(|run| match run {
        [first, _, _, .., last] => format!("{}..{}", first.literal(), last.literal()),
        _ => run.iter().map(|atom| atom.literal()).collect::<Vec<_>>().join(", "),
    });
    format!("{name} in {}", runs.collect::<Vec<_>>().join(", "))
}
