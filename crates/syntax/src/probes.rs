//! Calls that are put into a source, to count what runs and to stop what runs too long.

use tree_sitter::Node;

use crate::change::Patch;
use crate::statements::{
    ASSIGNMENTS, LOOPS, has_room_beside, is_block, is_compound, is_condition, is_function,
    is_iterable, is_simple,
};
use crate::tree::{children, descendants, field, has_parent, is, line_of, within};
use crate::{Dialect, Source};

impl Source {
    /// The text with a call of `at(N)` before each probed node, and the line of each of those.
    pub fn with_probes(&self) -> (String, Vec<usize>) {
        let nodes = self.probed();
        let probes = nodes.iter().enumerate().flat_map(|(number, &node)| self.probe(number, node));
        let patches = [self.import()].into_iter().chain(probes).collect();
        let text = self.patched(0..self.text.len(), patches).expect("insertions do not overlap");
        (text, nodes.into_iter().map(line_of).collect())
    }

    /// The nodes that get a probe, in the order of the text.
    pub(crate) fn probed(&self) -> Vec<Node<'_>> {
        // After a probe, Java no longer sees that a test has given a variable its value.
        let assigns =
            |it: Node| self.dialect == Dialect::Java && within(it).any(|it| is(it, ASSIGNMENTS));
        let is_probed = |&it: &Node| {
            is_simple(it)
                || (is_condition(it) && !assigns(it))
                || is_iterable(it)
                || self.allocates_globally(it)
        };
        self.run_time_nodes().filter(is_probed).collect()
    }

    pub(crate) fn run_time_nodes(&self) -> impl Iterator<Item = Node<'_>> {
        descendants(self.root(), |&it| !self.is_compile_time(it))
    }

    /// Whether `node` declares an array or a container outside of any function.
    fn allocates_globally(&self, node: Node) -> bool {
        let holds = |kinds: &[&str]| within(node).any(|it| is(it, kinds));
        match (self.dialect, node.kind()) {
            (Dialect::Cpp, "declaration") if has_parent(node, &["translation_unit"]) => {
                holds(&["array_declarator", "argument_list"])
            }
            (Dialect::Java, "field_declaration") if has_parent(node, &["class_body"]) => {
                holds(&["array_creation_expression"])
            }
            _ => false,
        }
    }

    fn probe(&self, number: usize, node: Node) -> Vec<Patch> {
        let call = format!("{}at({number})", self.dialect.library());
        let is_static =
            || children(node).first().is_some_and(|&it| self.text_of(it).contains("static"));
        match node.kind() {
            _ if is_simple(node) => self.preceded(node, &call),
            "declaration" => enclosed(node, format!("static int gridtide_{number} = {call}; "), ""),
            "field_declaration" if is_static() => {
                enclosed(node, format!("static {{ {call}; }} "), "")
            }
            "field_declaration" => enclosed(node, format!("{{ {call}; }} "), ""),
            _ => enclosed(node, format!(" {call} {} (", self.dialect.and()), ")"),
        }
    }

    fn preceded(&self, statement: Node, call: &str) -> Vec<Patch> {
        match self.dialect.is_python() || has_room_beside(statement) {
            true => enclosed(statement, format!("{call}; "), ""),
            false => enclosed(statement, format!("{{ {call}; "), "}"),
        }
    }

    /// The patch that imports the probes' library, on a line of its own.
    pub(crate) fn import(&self) -> Patch {
        let line = self.dialect.library_import();
        let mut first = children(self.root()).into_iter().rev();
        match first.find(|&it| is(it, &["future_import_statement", "hash_bang_line"])) {
            Some(first) => (first.end_byte()..first.end_byte(), format!("\n{line}")),
            None => (0..0, format!("{line}\n")),
        }
    }

    /// The text with a call of `step()` in each round of a loop and in each call of a function.
    /// Every line keeps its number.
    pub(crate) fn with_steps(&self) -> String {
        let nodes = self.run_time_nodes().filter(|&it| !self.is_compile_time(it));
        let patches = nodes.flat_map(|node| self.step(node).unwrap_or_default()).collect();
        self.patched(0..self.text.len(), patches).expect("insertions do not overlap")
    }

    /// The text of a JavaScript source, with a `call` that starts each round of a loop and each
    /// function. Every line keeps its number, and every declaration its scope.
    pub fn with_checks(&self, call: &str) -> String {
        let check = |node: Node| {
            let body = field(node, &["body"])?;
            let inside = body.start_byte() + 1;
            match (is_block(body), is(node, LOOPS)) {
                (true, _) => Some(vec![(inside..inside, format!("{call};"))]),
                (false, true) => Some(enclosed(body, format!("{{{call};"), "}")),
                (false, false) => Some(enclosed(body, format!("({call},"), ")")),
            }
        };
        let nodes = within(self.root()).filter(|&it| is(it, LOOPS) || is_function(it));
        let patches = nodes.filter_map(check).flatten().collect();
        self.patched(0..self.text.len(), patches).expect("insertions do not overlap")
    }

    fn step(&self, node: Node) -> Option<Vec<Patch>> {
        let (library, is_loop) = (self.dialect.library(), is(node, LOOPS));
        let (call, body) = (format!("{library}step()"), field(node, &["body"])?);
        if !self.dialect.is_python() {
            let is_counted = is_loop || (is_function(node) && is_block(body));
            return (is_counted && body.kind() != "constructor_body")
                .then(|| enclosed(body, format!("{{ {call}; "), "}"));
        }
        Some(match node.kind() {
            "for_statement" => {
                enclosed(field(node, &["right"])?, format!(" {library}steps(("), "))")
            }
            "while_statement" => {
                enclosed(field(node, &["condition"])?, format!(" {call} and ("), ")")
            }
            "function_definition" => {
                let first = *children(body).first()?;
                match field(first, &["condition"]) {
                    Some(test) if first.kind() == "if_statement" => {
                        enclosed(test, format!(" {call} and ("), ")")
                    }
                    _ if is_compound(first) || !is_simple(first) => return None,
                    _ => self.preceded(first, &call),
                }
            }
            _ => return None,
        })
    }
}

fn enclosed(node: Node, before: String, after: &str) -> Vec<Patch> {
    let (start, end) = (node.start_byte(), node.end_byte());
    let after = (!after.is_empty()).then(|| (end..end, after.to_owned()));
    [(start..start, before)].into_iter().chain(after).collect()
}
