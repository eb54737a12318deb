//! A source with its tree.

use std::ops::Range;

use tree_sitter::{Node, Parser, Tree};

use crate::Dialect;
use crate::tree::{ancestors, is, within};

pub struct Source {
    /// With bare line feeds, since a comment of Python would take in a carriage return.
    pub(crate) text: String,
    pub(crate) line_end: &'static str,
    pub(crate) dialect: Dialect,
    tree: Tree,
}

impl Source {
    pub fn new(text: &str, dialect: Dialect) -> Self {
        let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let text = text.replace(line_end, "\n");
        let mut parser = Parser::new();
        parser.set_language(&dialect.grammar()).expect("a grammar for this tree-sitter");
        let tree = parser.parse(&text, None).expect("a parser with a language and no time limit");
        Self { text, line_end, dialect, tree }
    }

    pub fn root(&self) -> Node<'_> {
        self.tree.root_node()
    }

    pub fn text_of(&self, node: Node) -> &str {
        &self.text[node.byte_range()]
    }

    /// The names of variables, types and members within `node`.
    pub fn names_in(&self, node: Node) -> impl Iterator<Item = &str> {
        within(node).filter(|it| it.kind().ends_with("identifier")).map(|it| self.text_of(it))
    }

    /// The nodes that hold all of `range`, the innermost first.
    pub(crate) fn around(&self, range: &Range<usize>) -> impl Iterator<Item = Node<'_>> + use<'_> {
        self.root()
            .descendant_for_byte_range(range.start, range.end)
            .into_iter()
            .flat_map(ancestors)
    }

    /// What stands on the line before the byte `at`.
    pub(crate) fn before(&self, at: usize) -> &str {
        self.text[..at].rsplit('\n').next().unwrap_or_default()
    }

    /// What stands on the line from the byte `at` on.
    pub(crate) fn after(&self, at: usize) -> &str {
        self.text[at..].lines().next().unwrap_or_default()
    }

    pub(crate) fn starts_line(&self, at: usize) -> bool {
        self.before(at).trim().is_empty()
    }

    /// The blanks that start the line with the byte `at`.
    pub(crate) fn indentation(&self, at: usize) -> &str {
        let before = self.before(at);
        &before[..before.len() - before.trim_start().len()]
    }

    /// Whether `node` is work for the preprocessor or the compiler, in which nothing can be called.
    pub(crate) fn is_compile_time(&self, node: Node) -> bool {
        let says_constexpr = |it: Node| self.after(it.start_byte()).contains("constexpr");
        node.kind().starts_with("preproc_if")
            || (is(node, &["function_definition", "if_statement"]) && says_constexpr(node))
    }
}
