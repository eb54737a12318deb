//! What the tests use to hold the catalogues to the code, and to each other.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use include_dir::File;

use crate::Locale;

/// What a message or a term refers to.
#[derive(Debug, Default, PartialEq)]
struct Uses {
    arguments: BTreeSet<&'static str>,
    /// The ids of other messages, and of terms with their dash.
    entries: BTreeSet<String>,
    /// The words by which it chooses among variants.
    keys: BTreeSet<&'static str>,
    has_help: bool,
}

impl Uses {
    fn add_pattern(&mut self, pattern: &Pattern<&'static str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.add_expression(expression);
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&'static str>) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline),
            Expression::Select { selector, variants } => {
                self.add_inline(selector);
                for variant in variants {
                    if let VariantKey::Identifier { name } = variant.key {
                        self.keys.insert(name);
                    }
                    self.add_pattern(&variant.value);
                }
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&'static str>) {
        match inline {
            InlineExpression::VariableReference { id } => self.arguments.extend([id.name]),
            InlineExpression::MessageReference { id, .. } => self.entries.extend([id.name.into()]),
            InlineExpression::TermReference { id, .. } => {
                self.entries.insert(format!("-{}", id.name));
            }
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|argument| self.add_inline(argument));
            }
            InlineExpression::Placeable { expression } => self.add_expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        }
    }
}

/// The messages and terms of `files`, by id. Panics at bad syntax, or at an id that is used twice.
fn entries(files: impl IntoIterator<Item = &'static File<'static>>) -> BTreeMap<String, Uses> {
    let mut found = BTreeMap::new();
    for file in files {
        let resource = fluent_syntax::parser::parse(file.contents_utf8().expect("UTF-8"))
            .unwrap_or_else(|(_, errors)| panic!("{:?}: {errors:?}", file.path()));
        for entry in resource.body {
            let (id, value, attributes) = match entry {
                Entry::Message(it) => (it.id.name.to_owned(), it.value, it.attributes),
                Entry::Term(it) => (format!("-{}", it.id.name), Some(it.value), it.attributes),
                _ => continue,
            };
            let has_help = attributes.iter().any(|attribute| attribute.id.name == "help");
            let mut uses = Uses { has_help, ..Uses::default() };
            value.iter().for_each(|pattern| uses.add_pattern(pattern));
            attributes.iter().for_each(|attribute| uses.add_pattern(&attribute.value));
            assert!(found.insert(id.clone(), uses).is_none(), "{id} again in {:?}", file.path());
        }
    }
    found
}

/// Panics unless every language words exactly these variants of the enum `name`, each with exactly
/// its arguments.
pub fn assert_worded(name: &str, variants: &[(&str, &[&str])]) {
    for locale in Locale::all() {
        let mut worded = entries(locale.topics());
        for (id, fields) in variants {
            let uses = worded.remove(*id).unwrap_or_else(|| panic!("{locale:?} lacks {id}"));
            let fields = BTreeSet::from_iter(fields.iter().copied());
            assert_eq!(uses.arguments, fields, "the arguments of {id} in {locale:?}");
        }
        let unused = worded.keys().find(|id| id.starts_with(&format!("{name}-")));
        assert_eq!(unused, None, "{locale:?} words what {name} does not declare");
    }
}

#[cfg(test)]
mod tests;
