//! Every named problem. To add one, give it a file here and a place in [`CATALOGUE`].

mod escape;
mod flip;
mod lights;
mod thaw;

use std::sync::LazyLock;

use crate::Problem;

/// Each is built when it is first looked at, since a small `solve` is all start-up.
static CATALOGUE: [LazyLock<Problem>; 15] = [
    LazyLock::new(thaw::thaw),
    LazyLock::new(escape::escape),
    LazyLock::new(flip::flip),
    LazyLock::new(thaw::civilization::problem),
    LazyLock::new(thaw::tomato::problem),
    LazyLock::new(escape::fire::problem),
    LazyLock::new(escape::fire::uva),
    LazyLock::new(escape::fire::building),
    LazyLock::new(escape::monsters::problem),
    LazyLock::new(escape::mecho::problem),
    LazyLock::new(lights::lights_out::problem),
    LazyLock::new(lights::lights_out::of_any_size),
    LazyLock::new(lights::fliptile::problem),
    LazyLock::new(lights::bulbs::problem),
    LazyLock::new(flip::pancakes::problem),
];

impl Problem {
    /// Every problem that gridtide knows.
    ///
    /// ```
    /// # use gridtide_problems::Problem;
    /// assert!(Problem::all().any(|problem| problem.name() == "flip"));
    /// ```
    pub fn all() -> impl Iterator<Item = &'static Self> {
        CATALOGUE.iter().map(LazyLock::force)
    }

    /// The problem with this name or alias, in any case. Linear in the catalogue.
    ///
    /// # Errors
    /// If there is none. The error suggests a name that is spelt much like it.
    ///
    /// ```
    /// # use gridtide_problems::Problem;
    /// assert_eq!(Problem::named("3197").unwrap().name(), "thaw");
    /// assert_eq!(Problem::named("excape").unwrap_err().suggestion(), Some("escape"));
    /// ```
    pub fn named(name: &str) -> Result<&'static Self, UnknownProblem> {
        let wanted = name.to_lowercase();
        let spellings = || {
            Self::all().flat_map(|problem| {
                problem.aliases().chain([problem.name()]).map(move |spelling| (spelling, problem))
            })
        };
        if let Some((_, problem)) = spellings().find(|&(spelling, _)| spelling == wanted) {
            return Ok(problem);
        }
        let suggestion = spellings()
            .map(|(spelling, _)| (strsim::jaro(spelling, &wanted), spelling))
            .filter(|&(likeness, _)| likeness > 0.7)
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, spelling)| spelling);
        Err(UnknownProblem { name: name.to_owned(), suggestion })
    }
}

/// No problem has the name that was given to [`Problem::named`].
#[derive(Clone, Debug, thiserror::Error)]
#[error("there is no problem named {name:?}")]
pub struct UnknownProblem {
    name: String,
    suggestion: Option<&'static str>,
}

impl UnknownProblem {
    /// The name or alias that was probably meant. Constant time.
    pub fn suggestion(&self) -> Option<&str> {
        self.suggestion
    }
}
