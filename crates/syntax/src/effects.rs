//! The parts of a source that no edit may touch: those that name a file or a command, that write or
//! delete, and whatever decides on their arguments or on whether they run.

use std::collections::HashSet;
use std::ops::Range;

use tree_sitter::Node;

use crate::statements::{
    ASSIGNMENTS, CALLS, IMPORTS, MEMBERS, arguments, base_of, callee, function_around, is_block,
    is_compound, is_function, is_statement,
};
use crate::tree::{ancestors, children, descendants, field, fills, has_parent, is, within};
use crate::{Dialect, Source};

/// The functions, modules and types that reach beyond the standard streams.
const OUTSIDE: &str = "\
    open fopen freopen creat fstream ofstream ifstream filesystem unlink rmdir mkdir truncate \
    system popen fork exec eval execl execlp execv execvp execFile spawn kill \
    os shutil subprocess pathlib tempfile socket ctypes importlib __import__ write_text \
    write_bytes savetxt tofile File Files Path Paths FileWriter FileReader FileInputStream \
    FileOutputStream RandomAccessFile ProcessBuilder Runtime Socket \
    promises readFile writeFile appendFile createWriteStream copyFile rm";
/// These do so only as free functions: a list has a method `remove` too.
const OUTSIDE_IF_FREE: &[&str] = &["remove", "rename"];
/// These do so unless they are made around a standard stream.
const WRITERS: &[&str] = &["PrintWriter", "PrintStream", "Formatter"];

pub(crate) struct Effects<'a> {
    /// The statements and declarations with an effect outside, or that call a function with one.
    pub(crate) statements: Vec<Node<'a>>,
    /// The variables whose values may reach one of those.
    pub(crate) names: HashSet<&'a str>,
    frozen: Vec<Range<usize>>,
}

impl<'a> Effects<'a> {
    pub(crate) fn of(source: &'a Source) -> Self {
        let uses: Vec<_> = uses_of_outside(source).into_iter().map(outermost_call).collect();
        let mut names: HashSet<_> = uses.iter().flat_map(|&it| variables_in(source, it)).collect();
        let statements: Vec<_> = uses.into_iter().map(unit_around).collect();
        let mut units: Vec<_> = within(source.root()).filter(|&it| is_unit(it)).collect();
        let (mut frozen, mut found) = (Vec::new(), statements.clone());
        while !found.is_empty() {
            for unit in found {
                let guards =
                    ancestors(unit).filter(|&it| is_compound(it) || it.kind() == "elif_clause");
                for guard in guards {
                    names.extend(variables_in(source, guard));
                    frozen.push(header_of(guard));
                }
                frozen.extend((!is_compound(unit)).then(|| unit.byte_range()));
            }
            found = units.extract_if(.., |it| feeds(source, *it, &names)).collect();
            names.extend(found.iter().flat_map(|&it| variables_in(source, it)));
        }
        Self { statements, names, frozen }
    }

    pub(crate) fn forbids(&self, range: &Range<usize>) -> bool {
        self.frozen.iter().any(|it| it.start < range.end && range.start < it.end)
    }
}

/// The names that reach outside, and the calls of each function that uses one.
fn uses_of_outside(source: &Source) -> Vec<Node<'_>> {
    let mut outside: HashSet<_> = OUTSIDE.split_whitespace().collect();
    outside.retain(|name| !source.defines(name));
    for import in within(source.root()).filter(|&it| is(it, IMPORTS) && source.dialect.is_python())
    {
        let aliases = within(import).filter(|&it| fills(it, &["alias"]));
        let is_outside = source.names_in(import).any(|name| outside.contains(name));
        match import.kind() {
            "import_from_statement" if is_outside => outside.extend(source.names_in(import)),
            _ if is_outside => outside.extend(aliases.map(|it| source.text_of(it))),
            _ => {}
        }
    }
    let names = descendants(source.root(), |&it| !is(it, IMPORTS));
    let names: Vec<_> = names.filter(|it| it.kind().ends_with("identifier")).collect();
    loop {
        let uses = names.iter().copied().filter(|&it| reaches_outside(source, it, &outside));
        let (uses, known): (Vec<_>, _) = (uses.collect(), outside.len());
        outside.extend(uses.iter().filter_map(|&it| caller(source, it)));
        if outside.len() == known {
            return uses;
        }
    }
}

fn reaches_outside(source: &Source, name: Node, outside: &HashSet<&str>) -> bool {
    let (text, call) = (source.text_of(name), outermost_call(name));
    let is_called = ancestors(name).take(3).any(|it| is(it, CALLS) && callee(it) == Some(name));
    let is_type = name.kind() == "type_identifier";
    let is_owner = is_type || fills(name, &["object", "scope"]);
    let is_listed = OUTSIDE.split_whitespace().any(|it| it == text);
    let is_free = !has_parent(name, MEMBERS) && !has_parent(name, &["method_invocation"]);
    let is_stream =
        |it: &Node| it.kind().contains("creation") || source.text_of(*it).contains("System.");
    if reads_standard_input(source, name) {
        return false;
    }
    // People's own readers and writers take a file or a stream, as Java's do.
    if WRITERS.contains(&text) || (is_type && outside.contains(text) && !is_listed) {
        return arguments(call).first().is_some_and(|it| !is_stream(it));
    }
    ((is_called || is_owner) && outside.contains(text))
        || (is_called && is_free && OUTSIDE_IF_FREE.contains(&text) && !source.defines(text))
        // Node names the blocking form of each of its functions so.
        || (is_called && text.ends_with("Sync"))
}

/// Whether `name` is part of what is called with the descriptor 0, as in `os.read(0, n)`.
fn reads_standard_input(source: &Source, name: Node) -> bool {
    ancestors(name).find(|&it| is(it, CALLS)).is_some_and(|call| {
        let first = arguments(call).into_iter().next();
        first.is_some_and(|it| source.text_of(it) == "0" && name.end_byte() <= it.start_byte())
    })
}

/// The name of the function that `node` is in.
fn caller<'a>(source: &'a Source, node: Node<'a>) -> Option<&'a str> {
    let function = function_around(node)?;
    let holder = function.parent().filter(|it| is(*it, &["variable_declarator", "assignment"]));
    let head = holder.or(field(function, &["declarator"])).unwrap_or(function);
    Some(source.text_of(field(head, &["name", "declarator", "left"])?))
}

/// The call, the `new` or the declaration that `name` stands at the head of.
fn outermost_call(name: Node) -> Node {
    let heads = ["function", "object", "attribute", "property", "field", "name", "scope", "type"];
    let is_head = |it: Node| fills(it, &heads) && !it.parent().is_some_and(is_function);
    ancestors(name).find(|&it| !is_head(it)).unwrap_or(name)
}

/// A simple statement, or what declares a field, a global or a macro, or a loop over elements.
fn is_unit(node: Node) -> bool {
    is_statement(node) || is(node, &["field_declaration", "declaration", "preproc_def"])
}

fn unit_around(node: Node) -> Node {
    ancestors(node).find(|&it| is_unit(it)).unwrap_or(node)
}

/// The nodes of `unit` outside of its blocks.
fn own_nodes(unit: Node) -> impl Iterator<Item = Node> {
    descendants(unit, move |&it| it == unit || !(is_block(it) || is_statement(it)))
}

fn variables_in<'a>(source: &'a Source, node: Node<'a>) -> impl Iterator<Item = &'a str> {
    let is_variable = |&it: &Node| {
        let is_member = fills(it, &["function", "attribute", "field"]);
        it.kind() == "identifier" && !is_member && !(has_parent(it, CALLS) && fills(it, &["name"]))
    };
    own_nodes(node).filter(is_variable).map(|it| source.text_of(it))
}

/// Whether `unit` gives a value to one of the `names`, or calls a method of one.
fn feeds(source: &Source, unit: Node, names: &HashSet<&str>) -> bool {
    let is_written = |&it: &Node| {
        let is_call = unit.kind() == "expression_statement"
            && unit
                .named_child(0)
                .is_some_and(|call| is(call, CALLS) && call.named_child(0) == Some(it));
        is_call
            || has_parent(it, &["update_expression"])
            || (fills(it, &["left"]) && (has_parent(it, ASSIGNMENTS) || it.parent() == Some(unit)))
            || (fills(it, &["name", "declarator"]) && !has_parent(it, CALLS))
    };
    let mut written = own_nodes(unit).filter(is_written).flat_map(|it| within(base_of(it)));
    written.any(|it| it.kind() == "identifier" && names.contains(source.text_of(it)))
}

/// The text of a branch or a loop before its body.
fn header_of(compound: Node) -> Range<usize> {
    let body =
        field(compound, &["body", "consequence"]).filter(|_| compound.kind() != "do_statement");
    compound.start_byte()..body.map_or(compound.end_byte(), |it| it.start_byte())
}

impl Source {
    /// Whether it has a function of its own with this `name`, outside of any class. Such a one
    /// hides the library's, and its body is looked at like any other.
    fn defines(&self, name: &str) -> bool {
        let is_named = |function: Node| {
            let head = field(function, &["declarator"]).unwrap_or(function);
            field(head, &["name", "declarator"]).is_some_and(|it| self.text_of(it) == name)
        };
        // In C++ it might only be one more overload.
        self.dialect != Dialect::Cpp
            && children(self.root()).into_iter().any(|it| is_function(it) && is_named(it))
    }
}
