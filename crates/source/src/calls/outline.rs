//! The functions that a source defines at its top level and in its classes, by tree-sitter.

use std::collections::HashSet;

use gridtide_syntax::Source;
use gridtide_syntax::tree::{CLASSES, FUNCTIONS, ancestors, descendants, field, within};
use tree_sitter::Node;

use super::Callable;
use crate::Code;

/// Parts of the kinds of parameter that a caller may leave out.
const OPTIONAL: &[&str] = &["default", "optional", "assignment", "splat", "rest", "separator"];

pub(super) struct Outline {
    pub(super) functions: Vec<Function>,
    /// Whether it is a whole program, which reads its input by itself.
    pub(super) is_program: bool,
    pub(super) has_errors: bool,
}

#[derive(Clone, Default)]
pub struct Function {
    pub name: String,
    /// The class, if it is a method.
    pub class: Option<String>,
    /// Those that a caller must give.
    pub parameters: Vec<Parameter>,
    /// Whether it is declared to return nothing. `None` if nothing is declared.
    pub(super) is_void: Option<bool>,
    pub(super) is_private: bool,
    /// The names that its body uses.
    pub(super) uses: HashSet<String>,
}

#[derive(Clone)]
pub struct Parameter {
    pub name: String,
    /// Its name and its type, as they are written.
    pub declaration: String,
}

impl Outline {
    /// `None` for a language whose functions cannot be called.
    pub(super) fn of(source: Code) -> Option<Self> {
        let (language, callable) = (source.language?, source.language?.callable.as_ref()?);
        // Many keep this line out of habit, in a function that reads nothing.
        let text = source.text.replace("input = sys.stdin.readline", "pass");
        let source = &Source::new(&text, language.dialect);
        let reader = Reader { source, callable };
        let is_outside = |node: &Node| !FUNCTIONS.contains(&node.kind());
        let nodes = descendants(source.root(), is_outside).filter(|node| !is_outside(node));
        let functions: Vec<_> = nodes.filter_map(|node| reader.function(node)).collect();
        let names = reader.names_in(source.root());
        let reads = callable.readers.iter().any(|&it| names.contains(it));
        // Beside a site's function, a `main` that reads nothing only tries it out.
        let is_program = match callable.has_main {
            true => {
                names.contains("main") && (reads || !functions.iter().any(Function::is_as_on_site))
            }
            false => reads,
        };
        Some(Self { functions, is_program, has_errors: source.root().has_error() })
    }
}

struct Reader<'a> {
    source: &'a Source,
    callable: &'a Callable,
}

impl Reader<'_> {
    fn text(&self, node: Node) -> &str {
        self.source.text_of(node)
    }

    fn names_in(&self, node: Node) -> HashSet<String> {
        self.source.names_in(node).map(str::to_owned).collect()
    }

    fn function(&self, node: Node) -> Option<Function> {
        // In C++ the name and the parameters lie within the declarator.
        let head = match node.child_by_field_name("declarator") {
            Some(declarator) => first_of_kind(declarator, "function_declarator")?,
            None => node,
        };
        let name = self.text(self.name(node, head)?);
        let (class, name) = match name.rsplit_once("::") {
            Some((class, name)) => (Some(class), name),
            None => (self.class_around(node), name),
        };
        let lead = self.lead(node);
        let lists_self =
            self.callable.lists_self && class.is_some() && !lead.contains("@staticmethod");
        let result = field(node, &["type", "return_type"]).map(|it| self.text(it));
        let documented = lead.split_once("@return").and_then(|it| it.1.split(['{', '}']).nth(1));
        Some(Function {
            name: name.to_owned(),
            class: class.map(str::to_owned),
            parameters: self.parameters(head)?.into_iter().skip(lists_self.into()).collect(),
            is_void: result.or(documented).map(|it| ["void", "None"].contains(&it)),
            is_private: name.starts_with('_') || self.is_declared_private(node),
            uses: self.names_in(node.child_by_field_name("body")?),
        })
    }

    /// In JavaScript a function may have its name from the variable that holds it.
    fn name<'a>(&self, node: Node<'a>, head: Node<'a>) -> Option<Node<'a>> {
        let holders = ["variable_declarator", "assignment_expression"];
        let holder = node.parent().filter(|parent| holders.contains(&parent.kind()));
        field(holder.unwrap_or(head), &["name", "declarator", "left"])
    }

    fn class_around(&self, node: Node) -> Option<&str> {
        let class = ancestors(node).find(|it| CLASSES.contains(&it.kind()))?;
        Some(self.text(class.child_by_field_name("name")?))
    }

    /// The decorator or the comment that stands just before a function or its statement.
    fn lead(&self, node: Node) -> &str {
        let before = ancestors(node).take(3).filter_map(|it| it.prev_sibling());
        let mut leads = before.filter(|it| ["decorator", "comment"].contains(&it.kind()));
        leads.next().map_or("", |lead| self.text(lead))
    }

    fn parameters(&self, head: Node) -> Option<Vec<Parameter>> {
        let list = field(head, &["parameters", "parameter"])?;
        let mut nodes: Vec<_> = list.named_children(&mut list.walk()).collect();
        nodes.extend((list.kind() == "identifier").then_some(list));
        nodes.retain(|it| !it.is_extra() && !OPTIONAL.iter().any(|part| it.kind().contains(part)));
        let parameter = |node| Parameter {
            name: first_of_kind(node, "identifier").map_or("", |it| self.text(it)).to_owned(),
            declaration: self.text(node).to_owned(),
        };
        Some(nodes.into_iter().map(parameter).collect())
    }

    /// By a modifier in Java, or by the nearest label above it in C++.
    fn is_declared_private(&self, node: Node) -> bool {
        let mut earlier = std::iter::successors(node.prev_sibling(), Node::prev_sibling);
        let modifiers = node.child(0).filter(|it| it.kind() == "modifiers");
        let access = modifiers.or_else(|| earlier.find(|it| it.kind() == "access_specifier"));
        let is_in_class = || ancestors(node).any(|it| it.kind() == "class_specifier");
        access.map_or_else(is_in_class, |access| !self.text(access).contains("public"))
    }
}

fn first_of_kind<'a>(node: Node<'a>, kind: &str) -> Option<Node<'a>> {
    within(node).find(|it| it.kind() == kind)
}
