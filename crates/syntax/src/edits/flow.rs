//! A statement too many, another jump or a missing one, and another way to join branches.

use tree_sitter::Node;

use super::operators::operator_of;
use super::{Edits, Proposer, replaced, rewritten};
use crate::Dialect;
use crate::change::{Change, Side};
use crate::statements::{
    DECLARATIONS, JUMPS, LOOPS, SUBSCRIPTS, base_of, blocks_of, function_around, has_room_beside,
    is_simple, is_statement, is_target, loop_around, statements_of,
};
use crate::tree::{children, field, fills, has_parent, is, tokens, within};

const PRINTERS: &[&str] = &["print", "println", "printf", "puts", "cout", "log"];
const MOST_REMOVED: usize = 4;

pub(super) fn edits<'a>(proposer: &Proposer<'a>, node: Node<'a>) -> Edits {
    match node.kind() {
        "elif_clause" => node.child(0).map(|word| replaced(0.5, word, "if")).into_iter().collect(),
        _ if !is_statement(node) => Vec::new(),
        "if_statement" => {
            [branches(proposer, node), missing_jumps(proposer, node), removal(proposer, node)]
                .concat()
        }
        "break_statement" | "continue_statement" => {
            let others = jumps_at(proposer, node).into_iter().map(|it| replaced(0.6, node, it));
            others.chain(removal(proposer, node)).collect()
        }
        "return_statement" if children(node).is_empty() => {
            let others = jumps_at(proposer, node).into_iter().map(|it| replaced(0.4, node, it));
            others.chain(removal(proposer, node)).collect()
        }
        _ if is(node, LOOPS) => [missing_guards(proposer, node), removal(proposer, node)].concat(),
        _ => removal(proposer, node),
    }
}

/// Whether the rest of the source still compiles when `statement` is not in its place.
pub(super) fn can_leave<'a>(proposer: &Proposer<'a>, statement: Node<'a>) -> bool {
    let is_needed = |it: Node<'a>| match it.kind() {
        "return_statement" => it == statement && !children(it).is_empty(),
        "throw_statement" => it == statement,
        _ => is_target(it) && proposer.variables.used_by(it).is_some_and(|it| it.starts_unset),
    };
    let is_java = proposer.source.dialect == Dialect::Java;
    let is_plain =
        !is(statement, DECLARATIONS) && !is(statement, &["pass_statement", "empty_statement"]);
    is_plain && !statement.has_error() && (!is_java || !within(statement).any(is_needed))
}

pub(super) fn prints(proposer: &Proposer, statement: Node) -> bool {
    proposer.source.names_in(statement).any(|name| PRINTERS.contains(&name))
}

fn removal<'a>(proposer: &Proposer<'a>, statement: Node<'a>) -> Edits {
    let weight = match is_simple(statement) {
        _ if !can_leave(proposer, statement) => 0.0,
        true if prints(proposer, statement) => 1.0,
        true if is(statement, JUMPS) => 0.4,
        true => 0.25,
        false if statement.kind() == "if_statement" => 0.25,
        false if prints(proposer, statement) => 0.3,
        false => 0.03,
    };
    // Debugging output often takes several statements in a row.
    let is_output =
        |it: &Node<'a>| is_simple(*it) && prints(proposer, *it) && can_leave(proposer, *it);
    let output =
        std::iter::successors(Some(statement), Node::next_named_sibling).take_while(is_output);
    let output: Vec<_> = output.take(MOST_REMOVED).map(Change::remove).collect();
    let several = (2..=output.len()).map(|count| (0.5, output[..count].to_vec()));
    [(weight, vec![Change::remove(statement)])].into_iter().chain(several).collect()
}

/// The jumps that can stand at `place`.
fn jumps_at(proposer: &Proposer, place: Node) -> Vec<String> {
    let in_loop = ["break", "continue"].into_iter().filter(|_| loop_around(place).is_some());
    let declared =
        function_around(place).map(|it| field(it, &["type"]).map(|it| proposer.text(it)));
    let leaving = match declared {
        Some(None | Some("void")) => Some("return"),
        Some(_) if prints(proposer, place) => Some("return 0"),
        None if proposer.is_python() => Some("exit()"),
        _ => None,
    };
    in_loop
        .chain(leaving)
        .map(|it| format!("{it}{}", proposer.source.dialect.terminator()))
        .collect()
}

/// A jump at the end of a branch.
fn missing_jumps(proposer: &Proposer, choice: Node) -> Edits {
    let lasts = blocks_of(choice).into_iter().filter_map(|block| statements_of(block).pop());
    let lasts = lasts.filter(|&it| is_simple(it) && !is(it, JUMPS) && has_room_beside(it));
    let after = |last: Node| {
        let weight = if prints(proposer, last) { 0.5 } else { 0.12 };
        let jumps = jumps_at(proposer, last).into_iter();
        Vec::from_iter(jumps.map(|jump| (weight, vec![Change::insert(Side::After, last, jump)])))
    };
    lasts.flat_map(after).collect()
}

/// A cell that an innermost loop should pass over, such as one that was never reached.
fn missing_guards<'a>(proposer: &Proposer<'a>, round: Node<'a>) -> Edits {
    let body =
        blocks_of(round).into_iter().next().filter(|&it| !within(it).any(|it| is(it, LOOPS)));
    let Some((body, &first)) = body.zip(body.map(statements_of).unwrap_or_default().first()) else {
        return Vec::new();
    };
    let known = proposer.variables.known_at(first);
    let is_cell = |&it: &Node<'a>| {
        is(it, SUBSCRIPTS)
            && !has_parent(it, SUBSCRIPTS)
            && proposer.variables.used_by(base_of(it)).is_some_and(|it| it.holds_numbers())
            && within(it).all(|it| operator_of(it).is_none())
            && proposer.source.names_in(it).all(|name| known.iter().any(|it| it.name == name))
    };
    let guard = |cell: Node, test| match proposer.is_python() {
        true => format!("if {} {test}: continue", proposer.text(cell)),
        false => format!("if ({} {test}) continue;", proposer.text(cell)),
    };
    let has_room = has_room_beside(first) && proposer.source.starts_line(first.start_byte());
    let cells = within(body).filter(is_cell).filter(|_| has_room);
    let guards = cells.flat_map(|cell| ["== 0", "!= 0", "< 0"].map(|test| guard(cell, test)));
    guards.map(|guard| (0.2, vec![Change::insert(Side::Before, first, guard)])).collect()
}

/// `while` for `if`, and an `else` more or less between two tests.
fn branches(proposer: &Proposer, choice: Node) -> Edits {
    let (Some(word), otherwise) = (choice.child(0), field(choice, &["alternative"])) else {
        return Vec::new();
    };
    let has_jump = within(choice).any(|it| is(it, JUMPS));
    let mut edits =
        vec![replaced(if otherwise.is_none() && !has_jump { 0.1 } else { 0.0 }, word, "while")];
    let earlier = choice.prev_named_sibling().filter(|it| it.kind() == "if_statement");
    let (source, start) = (proposer.source, choice.start_byte());
    if let Some(earlier) =
        earlier.filter(|&it| lacks_else(it) && has_room_beside(choice) && source.starts_line(start))
    {
        // A switch takes a statement whole, so the second is moved into the first.
        let link = if proposer.is_python() { "el" } else { "else " };
        let parts =
            [proposer.text(earlier), "\n", source.indentation(start), link, proposer.text(choice)];
        edits.push((0.35, vec![Change::remove(choice), Change::replace(earlier, parts.concat())]));
    }
    let next = otherwise
        .map(|it| if it.kind() == "else_clause" { it.named_child(0).unwrap_or(it) } else { it });
    let word = tokens(choice).pop().filter(|it| it.kind() == "else").or(otherwise);
    if let Some((word, next)) = word.zip(next.filter(|it| it.kind() == "if_statement")) {
        edits.push(rewritten(0.5, word.start_byte()..next.start_byte() + "if".len(), "if"));
    }
    edits
}

/// Whether the last branch of an `if` has a test of its own.
fn lacks_else(choice: Node) -> bool {
    let last = children(choice).pop().filter(|&it| fills(it, &["alternative"]));
    last.is_none_or(|last| match last.kind() {
        "elif_clause" => true,
        "if_statement" => lacks_else(last),
        _ => last.named_child(0).is_some_and(|it| {
            last.kind() == "else_clause" && it.kind() == "if_statement" && lacks_else(it)
        }),
    })
}
