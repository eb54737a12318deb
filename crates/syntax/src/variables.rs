//! The variables of a source: where each is known, and which could be mistaken for each other.

use std::collections::HashSet;

use tree_sitter::Node;

use crate::Source;
use crate::statements::{
    CALLS, LOOPS, MEMBERS, SUBSCRIPTS, function_around, is_block, is_function, is_statement,
    is_target,
};
use crate::tree::{ancestors, field, fills, has_parent, is, within};

/// What a variable's type is called in a language without types, if it has elements or methods.
const COLLECTION: &str = "[]";
const CLASS_BODIES: &[&str] = &["class_body", "field_declaration_list"];
/// The letters that people use for the two sides of a grid, or for the two indices of a cell.
const PAIRS: &[&str] = &["hw", "mn", "cr", "xy", "ij"];
const NUMBER_TYPES: &[&str] =
    &["int", "long", "ll", "short", "double", "size_t", "int64_t", "Integer", "Long"];

pub(crate) struct Variable<'a> {
    pub(crate) name: &'a str,
    /// Its declared type, with `[]` for each dimension.
    pub(crate) kind: String,
    /// Its name where it is first declared or given a value.
    pub(crate) first: Node<'a>,
    pub(crate) scope: Node<'a>,
    /// The statement or the list of parameters that brings it in.
    pub(crate) origin: Node<'a>,
    /// Whether it is a local of Java with no first value. The compiler refuses a source in which
    /// such a one might be read too early.
    pub(crate) starts_unset: bool,
}

pub(crate) struct Variables<'a> {
    source: &'a Source,
    all: Vec<Variable<'a>>,
    /// Each name that is given a value, with the function in which that happens.
    assigned: HashSet<(&'a str, Option<Node<'a>>)>,
}

impl<'a> Variables<'a> {
    pub(crate) fn of(source: &'a Source) -> Self {
        let is_name = |it: &Node| is(*it, &["identifier", "field_identifier"]);
        let names: Vec<_> = within(source.root()).filter(is_name).collect();
        let text = |&name: &Node| source.text_of(name);
        let collections: HashSet<_> = names.iter().filter(|&&it| has_parts(it)).map(text).collect();
        let targets = names.iter().filter(|&&it| is_target(it));
        let assigned = targets.map(|it| (text(it), function_around(*it))).collect();

        let declared = names.iter().filter(|&&it| is_declared(source, it));
        let variable =
            |name: &Node<'a>| Variable::new(source, *name, collections.contains(text(name)));
        let (mut all, mut seen) = (Vec::from_iter(declared.map(variable)), HashSet::new());
        all.retain(|it| seen.insert((it.name, it.scope)));
        Self { source, all, assigned }
    }

    /// The variables that can be used at `place`, the innermost first.
    pub(crate) fn known_at(&self, place: Node) -> Vec<&Variable<'a>> {
        let is_known = |it: &&Variable| {
            let is_hoisted = it.scope.kind().ends_with("comprehension")
                || it.scope.kind() == "generator_expression"
                || (is(it.scope, CLASS_BODIES) && function_around(place).is_some())
                || (!self.source.dialect.is_typed()
                    && function_around(it.first) != function_around(place));
            let is_being_declared =
                |it: Node| it.kind().ends_with("declarator") && holds(it, place);
            let is_ready = it.first.end_byte() <= place.start_byte()
                && !it.first.parent().is_some_and(is_being_declared);
            holds(it.scope, place) && (is_ready || is_hoisted) && !it.starts_unset
        };
        let mut known: Vec<_> = self.all.iter().filter(is_known).collect();
        known.sort_by_key(|it| it.scope.byte_range().len());
        let mut names = HashSet::new();
        known.retain(|it| names.insert(it.name));
        known
    }

    /// The variable that `name` stands for, unless it is a member or a function.
    pub(crate) fn used_by(&self, name: Node) -> Option<&Variable<'a>> {
        let is_other = name.kind() != "identifier"
            || fills(name, &["attribute", "field", "function", "name", "declarator"]);
        let text = self.source.text_of(name);
        let named =
            self.all.iter().filter(|it| !is_other && it.name == text && holds(it.scope, name));
        named.min_by_key(|it| it.scope.byte_range().len())
    }

    pub(crate) fn is_number_field(&self, name: &str) -> bool {
        self.fields().any(|it| it.name == name && it.is_number())
    }

    fn fields(&self) -> impl Iterator<Item = &Variable<'a>> + Clone {
        self.all.iter().filter(|it| is(it.scope, CLASS_BODIES))
    }

    /// The fields that are declared in one class with a field called `name`, and have its type.
    pub(crate) fn fields_beside(&self, name: &str) -> Vec<&'a str> {
        let fields = self.fields();
        let beside = |one: &Variable| {
            let alike = fields.clone().filter(|it| it.scope == one.scope && it.kind == one.kind);
            Vec::from_iter(alike.map(|it| it.name).filter(|&it| it != name))
        };
        fields.clone().filter(|it| it.name == name).flat_map(beside).collect()
    }

    /// Whether the function around `place` gives `name` a value. Only then can an edit give it
    /// another: the name might become a local in Python, or stop being final in Java.
    pub(crate) fn is_assigned(&self, name: &str, place: Node<'a>) -> bool {
        self.assigned.iter().any(|&(it, function)| it == name && function == function_around(place))
    }
}

impl<'a> Variable<'a> {
    fn new(source: &'a Source, first: Node<'a>, has_parts: bool) -> Self {
        let untyped = if has_parts { COLLECTION } else { "" };
        let is_origin = |it: &Node| {
            is_statement(*it)
                || it.kind().ends_with("parameters")
                || is(*it, &["parameter_list", "field_declaration", "declaration"])
        };
        let local = first.parent().filter(|&it| has_parent(it, &["local_variable_declaration"]));
        Self {
            name: source.text_of(first),
            kind: declared_type(source, first).unwrap_or(untyped.to_owned()),
            first,
            scope: scope_of(source, first),
            origin: ancestors(first).find(is_origin).unwrap_or(first),
            starts_unset: local.is_some_and(|it| field(it, &["value"]).is_none()),
        }
    }

    pub(crate) fn is_number(&self) -> bool {
        self.kind.is_empty() || (self.holds_numbers() && !self.kind.contains(['[', '<']))
    }

    pub(crate) fn fits_any_number(&self) -> bool {
        ["", "int"].contains(&&*self.kind)
    }

    /// Whether it or its elements may be numbers.
    pub(crate) fn holds_numbers(&self) -> bool {
        let mut words = self.kind.split(|it: char| !it.is_alphanumeric() && it != '_');
        self.kind == COLLECTION || words.any(|word| NUMBER_TYPES.contains(&word))
    }

    /// How easily one is written for the `other`, from 0 to 1.
    pub(crate) fn likeness(&self, other: &Self) -> f64 {
        let (one, two) = (self.name.as_bytes(), other.name.as_bytes());
        let unlike =
            one.iter().zip(two).filter(|(a, b)| a != b).count() + one.len().abs_diff(two.len());
        let is_counter = |it: &Self| is(it.origin, LOOPS) || has_parent(it.origin, LOOPS);
        let lines_apart =
            self.first.start_position().row.abs_diff(other.first.start_position().row);
        let mut letters = [self.name, other.name].map(str::to_lowercase);
        letters.sort();
        match () {
            _ if self.kind != other.kind && !(self.is_number() && other.fits_any_number()) => 0.0,
            _ if self.origin == other.origin || (unlike == 1 && one.len().max(two.len()) > 1) => {
                1.0
            }
            _ if PAIRS.contains(&&*letters.concat()) => 1.0,
            _ if is_counter(self) && is_counter(other) => 0.8,
            _ if lines_apart <= 2 => 0.5,
            _ => 0.2,
        }
    }
}

fn holds(outer: Node, inner: Node) -> bool {
    outer.start_byte() <= inner.start_byte() && inner.end_byte() <= outer.end_byte()
}

/// Whether this use of a name takes an element or a member of it.
fn has_parts(name: Node) -> bool {
    let is_first = name.prev_named_sibling().is_none();
    is_first && (has_parent(name, SUBSCRIPTS) || has_parent(name, MEMBERS))
}

fn is_declared(source: &Source, name: Node) -> bool {
    let lists = ["parameters", "lambda_parameters", "formal_parameters", "typed_parameter"];
    let groups = ["structured_binding_declarator", "reference_declarator", "array_pattern"];
    let declarers = [
        "variable_declarator",
        "formal_parameter",
        "enhanced_for_statement",
        "default_parameter",
        "preproc_def",
    ];
    // In a function, the parser takes `vector<int> a(n)` for the declaration of another.
    let is_prototype = has_parent(name, &["function_declarator"])
        && !ancestors(name).nth(2).is_some_and(is_statement);
    has_parent(name, &lists)
        || has_parent(name, &groups)
        || (fills(name, &["name"]) && has_parent(name, &declarers) && !has_parent(name, CALLS))
        || (fills(name, &["declarator"]) && !is_prototype)
        || (is_target(name)
            && (source.dialect.is_python() || has_parent(name, &["for_in_statement"])))
}

fn scope_of<'a>(source: &Source, name: Node<'a>) -> Node<'a> {
    let in_python = |it: Node| {
        it.kind().ends_with("comprehension") || is(it, &["module", "generator_expression"])
    };
    let others = ["class_body", "field_declaration_list", "translation_unit", "parameter_list"];
    let elsewhere = |it: Node| is_block(it) || is(it, LOOPS) || is(it, &others);
    let is_scope = |&it: &Node| {
        is_function(it) || if source.dialect.is_python() { in_python(it) } else { elsewhere(it) }
    };
    let mut scopes = ancestors(name).filter(is_scope);
    match scopes.next().unwrap_or(name) {
        // The parameters of a prototype are known nowhere.
        list if list.kind() == "parameter_list" => {
            scopes.next().filter(|&it| is_function(it)).unwrap_or(list)
        }
        scope => scope,
    }
}

fn declared_type(source: &Source, name: Node) -> Option<String> {
    let around = ancestors(name).filter(|_| source.dialect.is_typed());
    let declarators = around.take_while(|&it| field(it, &["type"]).is_none() && !is_block(it));
    let (mut dimensions, mut declaration) = (0, None);
    for declarator in declarators {
        dimensions += usize::from(is(declarator, &["array_declarator", "pointer_declarator"]));
        dimensions +=
            field(declarator, &["dimensions"]).map_or(0, |it| it.child_count() / 2) as usize;
        declaration = declarator.parent();
    }
    let written = source.text_of(field(declaration?, &["type"])?);
    (!["auto", "var"].contains(&written)).then(|| written.to_owned() + &"[]".repeat(dimensions))
}
