//! The edits that are proposed, and those that never are.

use gridtide_hunt::Clues;
use gridtide_syntax::Dialect::{self, C, Cpp, Java, JavaScript, Python};
use gridtide_syntax::Source;

/// The line and the text of each edit.
fn edits(dialect: Dialect, text: &str) -> Vec<(usize, String)> {
    let source = Source::new(text, dialect);
    let expected_words = vec!["No".to_owned()];
    let clues = Clues { expected_words, has_large_numbers: true, ..Clues::default() };
    let edited =
        |it: &gridtide_syntax::Proposal| Some((it.edit.line, source.with_changes(&it.changes)?));
    source.edits(&clues).iter().filter_map(edited).collect()
}

/// Each of the `wanted` is a line, a piece of the `text`, and what an edit must turn that into.
#[track_caller]
fn assert_proposes(dialect: Dialect, text: &str, wanted: &[(usize, &str, &str)]) {
    let edits = edits(dialect, text);
    let is_missing = |&&(line, old, new): &&(usize, &str, &str)| {
        assert!(text.contains(old), "{old}");
        !edits.contains(&(line, text.replacen(old, new, 1)))
    };
    assert_eq!(Vec::from_iter(wanted.iter().filter(is_missing)), [&(0, "", ""); 0]);
}

const PYTHON: &str = "\
h, w = map(int, input().split())
a = [[0] * w] * h
q, best = deque(), 0
for i in range(h):
    for j in range(w):
        if i < h and a[i][j] == 1:
            continue
        best = i + j  # so far
    x = q.pop()
print('NO')
";

#[test]
fn python_gets_each_kind_of_edit() {
    assert_proposes(
        Python,
        PYTHON,
        &[
            (6, "== 1", "== 0"),
            (4, "range(h)", "range(h + 1)"),
            (5, "range(w)", "range(h)"),
            (6, "i < h", "i <= h"),
            (6, "i < h", "0 <= i < h"),
            (9, "    x = q.pop()\n", "x = q.pop()\n"),
            (9, "    x = q.pop()\n", "        x = q.pop()\n"),
            (10, "'NO'", "'No'"),
            (8, "        best = i + j  # so far\n", ""),
            (8, "i + j", "i - j"),
            (8, "i + j", "max(best, i + j)"),
            (9, "pop", "popleft"),
            (7, "continue", "break"),
            (7, "continue", "pass"),
            (6, " and ", " or "),
            (6, "a[i][j]", "a[j][i]"),
            (1, "h, w", "w, h"),
            (2, "[[0] * w] * h", "[[0] * w for _ in range(h)]"),
        ],
    );
}

#[test]
fn some_edits_change_several_places() {
    let text = "\
for y, x, ny, nx in moves:
    seen[ny][nx] = seen[ny][nx]
    best = max(a[0], b[0])
print('NO' if best else 'NO')
";
    let both = ("'NO' if best else 'NO'", "'No' if best else 'No'");
    let wanted = [
        (2, "= seen[ny][nx]", "= seen[y][x]"),
        (3, "a[0], b[0]", "a[1], b[1]"),
        (4, both.0, both.1),
    ];
    assert_proposes(Python, &format!("{text}seen[y][x] = 1\n"), &wanted);
}

#[test]
fn a_source_with_windows_line_ends_keeps_them() {
    let text = PYTHON.replace('\n', "\r\n");
    assert_proposes(Python, &text, &[(9, "    x = q.pop()\r\n", "x = q.pop()\r\n")]);
    assert!(edits(Python, &text).iter().all(|it| !it.1.replace("\r\n", "").contains(['\r', '\n'])));
}

#[test]
fn the_languages_with_braces_get_them_too() {
    let body = "
    int sum = 0;
    for (int i = 0; i < n; i++) {
        if (a[i][m] > 0 && i != m) continue;
        sum += n * m;
    }
    return sum;
}";
    let shared = [
        (3, "i < n", "i <= n"),
        (3, "i < n", "i < m"),
        (3, "i = 0", "i = 1"),
        (4, "a[i][m]", "a[m][i]"),
        (4, "a[i][m]", "a[i - 1][m]"),
        (4, "&&", "||"),
        (4, "continue", "break"),
        (5, "        sum += n * m;\n    }\n", "    }\n    sum += n * m;\n"),
    ];
    let java = format!("class Main {{ int f(int n, int m, int[][] a) {{{body} }}");
    assert_proposes(Java, &java, &shared);
    assert_proposes(Java, &java, &[(2, "int sum", "long sum"), (5, "n * m", "(long) n * m")]);
    for dialect in [C, Cpp] {
        let text = format!("int a[9][9]; int f(int n, int m) {{{body}");
        assert_proposes(dialect, &text, &shared);
        assert_proposes(dialect, &text, &[(2, "int sum", "long long sum"), (1, "[9]", "[10]")]);
    }
    let script = format!("function f(n, m, a) {{{}", body.replace("int ", "let "));
    assert_proposes(JavaScript, &script, &shared);
}

#[test]
fn no_edit_touches_a_path_a_command_or_what_leads_to_one() {
    // Every line but the last either has an effect outside or decides on one.
    let sources = [
        (
            Python,
            "import os as system
from shutil import rmtree as wipe
depth = 3
name = 'logs/' + 'a' * depth
def save(where): open(where, 'w').close()
save(name)
if depth > 5: system.remove('b.txt')
wipe('cache' + str(1))
print(depth + 7)",
        ),
        (
            Cpp,
            r#"#define NAME "a.txt"
#define LOUD 0
void dump() { system("rm x"); }
int level = 2; int main() {
if (level > 1) freopen(NAME, "w", stdout);
remove("b.txt"); system("ls -1"); if (LOUD) dump();
std::ofstream log("c.txt", 1);
return level + 7; }"#,
        ),
        (
            Java,
            r#"class Main { static String name = "a.txt"; static boolean local = false;
void f() throws Exception { if (local) new File(name).delete();
Files.delete(Paths.get("b" + 1)); new PrintWriter("c.txt");
Runtime.getRuntime().exec("ls" + 1);
int n = 7; } }"#,
        ),
        (
            JavaScript,
            "const fs = require('fs'); const name = 'a' + 1;
fs.writeFileSync(name, 'x'); fs.rmSync('b', { force: false });
require('child_process').execSync('ls' + 1);
console.log(7);",
        ),
    ];
    for (dialect, text) in sources {
        let (edits, (kept, _)) = (edits(dialect, text), text.rsplit_once('\n').unwrap());
        assert!(edits.iter().any(|it| it.1.contains('8')), "{dialect:?} has no edit at all");
        for (_, edited) in edits {
            assert!(edited.starts_with(kept), "{edited}");
        }
    }
}

#[test]
fn code_that_never_ran_gets_no_edit() {
    let source = Source::new("def unused():\n    return 1 + 2\nprint(3)\n", Python);
    let (_, lines) = source.with_probes();
    assert_eq!(lines, [2, 3]);
    let edits = source.edits(&Clues { have_run: vec![false, true], ..Clues::default() });
    assert!(!edits.is_empty() && edits.iter().all(|it| it.edit.line == 3));
}

#[test]
fn a_writer_that_could_take_a_file_does_not_shield_what_it_prints() {
    let text = r#"class Main {
void f() { Printer out = new Printer(System.out); out.print("NO"); }
void g() { new Printer("a" + 1); } }
class Printer { Printer(String name) { this(new FileOutputStream(name)); } }"#;
    assert_proposes(Java, text, &[(2, "NO", "No")]);
    assert!(edits(Java, text).iter().all(|it| it.0 == 2));
}

#[test]
fn a_check_starts_each_loop_and_each_function_and_moves_no_line() {
    let text = "for (;;) while (a) b;\ndo {} while (c);\nfunction f() { return x => x; }";
    let checked = "for (;;) {k();while (a) {k();b;}}\ndo {k();} while (c);\n\
        function f() {k(); return x => (k(),x); }";
    assert_eq!(Source::new(text, JavaScript).with_checks("k()"), checked);
}
