//! Which of a source's functions is the one that the site would call.

use serde_json::Value as Json;

use super::outline::{Function, Outline, Parameter};

/// The names that LeetCode and Programmers give to the class, and Programmers to the function.
pub(super) const CLASS: &str = "Solution";
const FUNCTION: &str = "solution";

/// The types that add a level of nesting.
const LISTS: &[&str] = &["vector", "List", "list", "ArrayList", "Sequence"];
/// The types of numbers and booleans.
const SCALARS: &[&str] = &["int", "long", "double", "float", "bool", "boolean", "Integer", "Long"];

impl Outline {
    /// The functions that a site might call. A program's own helpers are not among them.
    pub(super) fn candidates(&self) -> Vec<&Function> {
        let is_candidate = |it: &&Function| {
            !["main", CLASS, "__init__", "constructor"].contains(&&*it.name)
                && (it.is_as_on_site() || (it.class.is_none() && !self.is_program))
        };
        self.functions.iter().filter(is_candidate).collect()
    }

    /// Those of the `candidates` that are likeliest to be the entry point. The first of the
    /// `names` that one of them has decides.
    pub(super) fn likeliest<'a>(
        &self,
        mut candidates: Vec<&'a Function>,
        names: &[&str],
    ) -> Vec<&'a Function> {
        let mut prefer = |is_likelier: &dyn Fn(&Function) -> bool| {
            if candidates.iter().any(|it| is_likelier(it)) {
                candidates.retain(|it| is_likelier(it));
            }
        };
        names.iter().chain(&[FUNCTION]).for_each(|name| prefer(&|it| it.name == *name));
        prefer(&|it| it.class.is_some());
        prefer(&|it| !it.is_private);
        prefer(&|it| !self.is_helper(it));
        // Of several with one name, the last replaces the others or is their overload.
        candidates.reverse();
        candidates.dedup_by_key(|it| &it.name);
        candidates.reverse();
        candidates
    }

    /// A learner's own `main` calls the entry point too.
    fn is_helper(&self, function: &Function) -> bool {
        let mut others = self.functions.iter().filter(|it| it.name != function.name);
        others.any(|other| other.name != "main" && other.uses.contains(&function.name))
    }
}

impl Function {
    pub(super) fn is_as_on_site(&self) -> bool {
        self.class.as_ref().map_or(self.name == FUNCTION, |it| it == CLASS)
    }

    /// Whether it can be called with these `arguments`, as far as its types say.
    pub(super) fn takes(&self, arguments: &[Json]) -> bool {
        self.parameters.len() == arguments.len()
            && self.parameters.iter().zip(arguments).all(|(parameter, it)| parameter.takes(it))
    }
}

impl Parameter {
    fn type_names(&self) -> impl Iterator<Item = &str> {
        let words = self.declaration.split(|it: char| !it.is_alphanumeric() && it != '_');
        words.filter(|word| *word != self.name)
    }

    /// Whether it is a tree or a linked list, which the sites write as a plain list.
    pub(super) fn is_linked(&self) -> bool {
        self.type_names().any(|name| name.ends_with("Node"))
    }

    /// Only lists of numbers are told apart, since a string may stand for a list of characters.
    fn takes(&self, argument: &Json) -> bool {
        let lists = self.type_names().filter(|name| LISTS.contains(name)).count();
        let depth = lists + self.declaration.matches("[]").count();
        let innermost = (0..depth).try_fold(argument, |value, _| match value {
            Json::Array(list) => Some(list.first().unwrap_or(&Json::Null)),
            _ => value.is_null().then_some(value),
        });
        !self.type_names().any(|name| SCALARS.contains(&name))
            || innermost.is_some_and(|value| !value.is_array() && !value.is_string())
    }
}
