//! Ways through a tree of tree-sitter's.

use tree_sitter::Node;

/// The kinds of node that define a class, in all the grammars.
pub const CLASSES: &[&str] =
    &["class_definition", "class_declaration", "class_specifier", "struct_specifier"];
/// The kinds of node that define a function or a method.
pub const FUNCTIONS: &[&str] = &[
    "function_definition",
    "function_declaration",
    "function_expression",
    "arrow_function",
    "method_declaration",
    "method_definition",
];

pub fn is(node: Node, kinds: &[&str]) -> bool {
    kinds.contains(&node.kind())
}

/// The first of these fields that `node` has.
pub fn field<'a>(node: Node<'a>, names: &[&str]) -> Option<Node<'a>> {
    names.iter().find_map(|name| node.child_by_field_name(name))
}

/// Whether `node` is in one of these fields of its parent.
pub(crate) fn fills(node: Node, names: &[&str]) -> bool {
    let Some(parent) = node.parent() else { return false };
    let cursor = &mut parent.walk();
    names.iter().any(|name| parent.children_by_field_name(name, cursor).any(|it| it == node))
}

pub(crate) fn has_parent(node: Node, kinds: &[&str]) -> bool {
    node.parent().is_some_and(|parent| is(parent, kinds))
}

/// The named nodes just below `node`, without comments.
pub fn children(node: Node) -> Vec<Node> {
    node.named_children(&mut node.walk()).filter(|child| !child.is_extra()).collect()
}

/// The keywords, operators and punctuation just below `node`.
pub(crate) fn tokens(node: Node) -> Vec<Node> {
    node.children(&mut node.walk()).filter(|child| !child.is_named()).collect()
}

/// `node` and the nodes around it, the innermost first.
pub fn ancestors(node: Node) -> impl Iterator<Item = Node> {
    std::iter::successors(Some(node), Node::parent)
}

/// `root` and the nodes in it, in the order of the text. Only those that are `entered` are opened.
pub fn descendants(root: Node, is_entered: impl Fn(&Node) -> bool) -> impl Iterator<Item = Node> {
    let mut waiting = vec![root];
    std::iter::from_fn(move || {
        let node = waiting.pop()?;
        if is_entered(&node) {
            waiting.extend(children(node).into_iter().rev());
        }
        Some(node)
    })
}

/// `root` and all the nodes in it, in the order of the text.
pub fn within(root: Node) -> impl Iterator<Item = Node> {
    descendants(root, |_| true)
}

/// The number of the line, from 1, on which `node` starts.
pub(crate) fn line_of(node: Node) -> usize {
    node.start_position().row + 1
}
