//! Names that a student would expect, for the variables of a layout.

use gridtide_schema::{Roles, Schema};
use regex_lite::{Captures, Regex};

/// `schema` with the names that are `stated` for its variables, and usual ones for the others.
pub(crate) fn named(schema: &Schema, stated: &[Option<String>]) -> Schema {
    let (roles, mut names) = (Roles::of(schema), stated.to_vec());
    names.resize(schema.variables.len(), None);
    // The sides choose first, so that they are `N` and `M` wherever they stand.
    for index in roles.sides.into_iter().flatten().chain(0..names.len()) {
        let variable = &schema.variables[index];
        let usual = match variable.rank() {
            0 if schema.counts_cases(index) => "T",
            0 if roles.sides.is_some_and(|sides| sides.contains(&index)) => "NM",
            0 if !variable.is_written => "LWK",
            0 if roles.is_length(index) => "KQLHP",
            0 => "abcdefghpqstuvwxyz",
            1 => "VSUW",
            _ => "ABCDEFG",
        };
        let numbered = (2..).map(|number| format!("{}{number}", &usual[..1]));
        let mut choices = usual.chars().map(String::from).chain(numbered);
        if names[index].is_none() {
            names[index] = choices.find(|choice| !names.iter().flatten().any(|it| it == choice));
        }
    }
    let renamed = |found: &Captures| {
        let name = schema.variable(&found[0]).and_then(|variable| names[variable].clone());
        name.unwrap_or_else(|| found[0].to_owned())
    };
    let words = Regex::new(r#""[^"]*"|\w+"#).expect("a pattern");
    Schema::new(&words.replace_all(&schema.layout, renamed)).expect("the same layout")
}
