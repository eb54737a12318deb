//! Blocks, statements and their parts, under the names that the grammars have for them.

use tree_sitter::Node;

use crate::tree::{self, ancestors, children, field, fills, has_parent, is};

const BLOCKS: &[&str] = &[
    "module",
    "program",
    "block",
    "compound_statement",
    "statement_block",
    "constructor_body",
    "case_statement",
    "switch_block_statement_group",
    "switch_case",
    "switch_default",
];
pub(crate) const LOOPS: &[&str] = &[
    "for_statement",
    "while_statement",
    "do_statement",
    "enhanced_for_statement",
    "for_range_loop",
    "for_in_statement",
];
const OTHER_COMPOUNDS: &[&str] = &[
    "if_statement",
    "switch_statement",
    "try_statement",
    "try_with_resources_statement",
    "with_statement",
    "match_statement",
    "labeled_statement",
    "synchronized_statement",
];
pub(crate) const DECLARATIONS: &[&str] =
    &["declaration", "local_variable_declaration", "lexical_declaration", "variable_declaration"];
pub(crate) const JUMPS: &[&str] = &[
    "break_statement",
    "continue_statement",
    "return_statement",
    "throw_statement",
    "raise_statement",
];
pub(crate) const ASSIGNMENTS: &[&str] = &[
    "assignment",
    "augmented_assignment",
    "assignment_expression",
    "augmented_assignment_expression",
];
pub(crate) const CALLS: &[&str] = &["call", "call_expression", "method_invocation"];
pub(crate) const SUBSCRIPTS: &[&str] = &["subscript", "subscript_expression", "array_access"];
pub(crate) const MEMBERS: &[&str] =
    &["attribute", "field_access", "field_expression", "member_expression"];
pub(crate) const IMPORTS: &[&str] =
    &["import_statement", "import_from_statement", "future_import_statement", "import_declaration"];
/// These look like statements, but only say what a name stands for.
const BINDINGS: &[&str] = &["global_statement", "nonlocal_statement", "export_statement"];

pub(crate) fn is_block(node: Node) -> bool {
    is(node, BLOCKS)
}

pub(crate) fn is_in_block(node: Node) -> bool {
    has_parent(node, BLOCKS)
}

pub(crate) fn is_compound(node: Node) -> bool {
    is(node, LOOPS) || is(node, OTHER_COMPOUNDS)
}

pub(crate) fn is_function(node: Node) -> bool {
    is(node, tree::FUNCTIONS)
        || is(node, &["lambda", "lambda_expression", "constructor_declaration"])
}

pub(crate) fn function_around(node: Node) -> Option<Node> {
    ancestors(node).find(|&it| is_function(it))
}

pub(crate) fn loop_around(node: Node) -> Option<Node> {
    ancestors(node).skip(1).take_while(|&it| !is_function(it)).find(|&it| is(it, LOOPS))
}

/// Whether `node` runs as a step of a block, or as the whole of a branch or of a loop's body.
pub(crate) fn is_statement(node: Node) -> bool {
    let has_form =
        node.kind().ends_with("_statement") || is_compound(node) || is(node, DECLARATIONS);
    let has_place = || {
        is_in_block(node)
            || has_parent(node, &["else_clause"])
            || fills(node, &["body", "consequence", "alternative"])
    };
    has_form && !is_block(node) && !is(node, IMPORTS) && !is(node, BINDINGS) && has_place()
}

/// A statement that holds no block of its own, and that the parser has understood.
pub(crate) fn is_simple(node: Node) -> bool {
    is_statement(node) && !is_compound(node) && !node.has_error()
}

/// Whether another statement can stand beside `node`. After a macro that starts a loop, which the
/// parser takes for an error, it cannot.
pub(crate) fn has_room_beside(node: Node) -> bool {
    let is_unclear = |it: Node| it.has_error() && !is_compound(it) && !is_block(it);
    is_in_block(node) && !is_unclear(node) && !node.prev_named_sibling().is_some_and(is_unclear)
}

pub(crate) fn statements_of(block: Node) -> Vec<Node> {
    children(block).into_iter().filter(|&it| is_statement(it)).collect()
}

/// The blocks of a loop or of the branches of an `if`, in the order of the text.
pub(crate) fn blocks_of(compound: Node) -> Vec<Node> {
    let is_link = |it: &Node| {
        *it == compound
            || is(*it, &["else_clause", "elif_clause"])
            || (it.kind() == "if_statement" && !is_in_block(*it))
    };
    tree::descendants(compound, is_link).filter(|&it| is_block(it)).collect()
}

/// The test of an `if` or of a loop, unless it is a constant.
pub(crate) fn condition_of(node: Node) -> Option<Node> {
    let has_test = is(node, LOOPS) || is(node, &["if_statement", "elif_clause"]);
    let mut test = field(node, &["condition"]).filter(|_| has_test)?;
    let is_python = field(node, &["body", "consequence"])?.prev_sibling()?.kind() == ":";
    if !is_python && is(test, &["condition_clause", "parenthesized_expression"]) {
        test = *children(test).last()?;
    }
    let others = ["true", "integer", "number_literal", "declaration", "empty_statement"];
    (!is(test, &others) && !test.has_error()).then_some(test)
}

pub(crate) fn is_condition(node: Node) -> bool {
    ancestors(node).skip(1).take(2).any(|it| condition_of(it) == Some(node))
}

/// Whether `node` is what a `for` statement of Python goes through.
pub(crate) fn is_iterable(node: Node) -> bool {
    has_parent(node, &["for_statement"]) && fills(node, &["right"])
}

/// The name of the function or the method that `call` calls, without what stands before it.
pub(crate) fn callee(call: Node) -> Option<Node> {
    let parts = ["name", "function", "attribute", "field", "property"];
    std::iter::successors(field(call, &parts), |&it| field(it, &parts)).last()
}

pub(crate) fn arguments(call: Node) -> Vec<Node> {
    let list = field(call, &["arguments"]).filter(|it| it.kind() != "generator_expression");
    list.map(children).unwrap_or_default()
}

/// The variable at the root of `a[i].b`.
pub(crate) fn base_of(node: Node) -> Node {
    let inner = |it: &Node<'_>| is(*it, SUBSCRIPTS) || is(*it, MEMBERS);
    let bases = std::iter::successors(Some(node), |it| it.named_child(0).filter(|_| inner(it)));
    bases.last().unwrap_or(node)
}

/// Whether `node` is a variable, or one of several, that a statement gives a value.
pub(crate) fn is_target(node: Node) -> bool {
    let patterns =
        ["pattern_list", "tuple_pattern", "list_pattern", "list_splat_pattern", "array_pattern"];
    let whole = ancestors(node).find(|&it| !has_parent(it, &patterns)).unwrap_or(node);
    let binds = has_parent(whole, ASSIGNMENTS)
        || has_parent(whole, &["for_statement", "for_in_clause", "for_in_statement"]);
    has_parent(node, &["update_expression"]) || (binds && fills(whole, &["left"]))
}
