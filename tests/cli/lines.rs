//! The line of a fault. The question is how many cells of a grid are `#`.

use serde_json::{Value, json};

use crate::Folder;

const PROBLEM: &str = "--like 1.in --like 2.in --against reference.c --statement page.txt";
const REFERENCE: &str = r##"#include <stdio.h>
int main(void) {
    int n = 0;
    for (int c; (c = getchar()) != EOF;) n += c == '#';
    printf("%d\n", n);
}"##;

const PYTHON: &str = "\
h, w = map(int, input().split())
rows = [input() for _ in range(h)]
count = 0
for i in range(h):
    for j in range(w):
        if rows[i][j] == '#':count += 1; pass
print(count)
";
const JAVA: &str = "\
import java.util.*;
public class Main {
    public static void main(String[] words) {
        Scanner in = new Scanner(System.in);
        int h = in.nextInt(), w = in.nextInt(), count = 0;
        for (int i = 0; i < h; i++) {
            String row = in.next();
            for (int j = 0; j < w; j++)
                if (row.charAt(j) == '#') count++;
        }
        System.out.println(count);
    }
}
";
const C: &str = "\
#include <stdio.h>
char rows[12][12];
int main(void) {
    int h, w, count = 0;
    scanf(\"%d %d\", &h, &w);
    for (int i = 0; i < h; i++) {
        scanf(\"%s\", rows[i]);
        for (int j = 0; j < w; j++)
            if (rows[i][j] == '#') count++;
    }
    printf(\"%d\\n\", count);
}
";
const JAVASCRIPT: &str = "\
const [size, ...rows] = require('fs').readFileSync(0, 'utf8').split('\\n')
const [h, w] = size.split(' ').map(Number)
let count = 0
for (let i = 0; i < h; i++)
  for (let j = 0; j < w; j++) if (rows[i][j] === '#') count++
console.log(count)
";

fn problem(name: &str, source: &str) -> Folder {
    let samples = Folder::with("1.in", "3 3\n.#.\n#..\n..#\n").and("2.in", "1 2\n..\n");
    let page = "1 <= H <= 9\n1 <= W <= 9\n";
    samples.and("page.txt", page).and("reference.c", REFERENCE).and(name, source)
}

fn lines(result: &Value) -> Vec<u64> {
    result["lines"].as_array().unwrap().iter().map(|it| it["line"].as_u64().unwrap()).collect()
}

/// Puts the `fault` in place of a piece of a `right` program, and expects that to be undone.
#[track_caller]
fn assert_repaired(name: &str, right: &str, [piece, fault]: [&str; 2], verdict: &str) -> Value {
    let wrong = right.replacen(piece, fault, 1);
    let line = right[..right.find(piece).unwrap()].matches('\n').count() as u64 + 1;
    let folder = problem(name, &wrong);
    let result = folder.expect(verdict, &format!("{PROBLEM} {name} --fix"));
    assert_eq!((lines(&result)[0], &result["fix"]["source"]), (line, &json!(right)), "{result}");
    assert_eq!(folder.read(name), wrong);
    result
}

#[test]
#[ignore = "takes about 15 s"]
fn slow_the_line_is_shown_and_the_edit_is_kept_back() {
    let folder = problem("a.c", &C.replace("j < w", "j < h"));
    let run = folder.gridtide(&format!("test {PROBLEM} a.c --out a.html"), "");
    run.exits(1).says("Look at line 8\n   6 | for (int i = 0; i < h; i++) {\n");
    run.says("\n>  8 |     for (int j = 0; j < h; j++)\n").says("--fix shows it");
    assert!(run.out.find("Expected") < run.out.find("Look at") && !run.out.contains("j < w"));
    assert!(folder.read("a.html").contains("j &lt; h; j++)</b>"));

    let skipped = folder.expect("wrong-answer", &format!("{PROBLEM} a.c --no-locate"));
    assert_eq!((&skipped["lines"], skipped.get("fix")), (&json!([]), None));
    folder.test(&format!("{PROBLEM} a.c --fix --no-locate")).refuses("--no-locate");
}

#[test]
#[ignore = "takes about 40 s"]
fn slow_a_slip_is_undone_in_each_language() {
    let result = assert_repaired("a.py", PYTHON, ["range(w)", "range(w - 1)"], "wrong-answer");
    let diff = result["fix"]["diff"].as_str().unwrap();
    assert!(diff.contains("\n-    for j in range(w - 1):\n+    for j in range(w):\n"), "{diff}");
    assert_repaired("Main.java", JAVA, ["j < w", "j <= w"], "runtime-error");
    assert_repaired("a.cpp", C, ["j = 0", "j = 1"], "wrong-answer");
    assert_repaired("a.js", JAVASCRIPT, ["count = 0", "count = 1"], "wrong-answer");
}

#[test]
#[ignore = "takes about 20 s"]
fn slow_an_endless_loop_and_a_size_are_repaired() {
    let endless = problem("a.c", &C.replace("j++", "j--").replace("[i][j]", "[i][j > 0 ? j : 0]"));
    let result = endless.expect("time-limit", &format!("{PROBLEM} a.c --fix --time-limit 0.2"));
    assert!(result["fix"]["source"].as_str().unwrap().contains("j < w; j++"), "{result}");

    let short = C.replace("[12][12]", "[12][8]").replace(
        "        for (int j",
        "    }\n    for (int i = 0; i < h; i++) {\n        for (int j",
    );
    let result = problem("a.c", &short).expect("wrong-answer", &format!("{PROBLEM} a.c --fix"));
    assert_eq!(lines(&result)[0], 2, "{result}");
}

#[test]
#[ignore = "takes about 70 s"]
fn slow_a_function_is_repaired_in_each_language() {
    let python = "\
class Solution:
    def count(self, grid):
        return sum(sum(row[0:]) for row in grid)
";
    let body = "int n = 0; for (ROW row : grid) for (int cell : row) n += cell; return n;";
    let java = format!("class Solution {{ public int count(int[][] grid) {{ {body} }} }}");
    let cpp = format!("struct Solution {{ int count(vector<vector<int>>& grid) {{ {body} }} }};");
    for (name, right, [piece, fault]) in [
        ("a.py", python.to_owned(), ["[0:]", "[1:]"]),
        ("a.java", java.replace("ROW", "int[]"), ["+=", "="]),
        ("a.cpp", cpp.replace("ROW", "auto&"), ["+=", "="]),
    ] {
        let folder = Folder::with(name, right.replace(piece, fault)).and("b.py", python);
        let folder = folder.and("1.in", "[[0,1],[1,1]]\n").and("2.in", "[[0]]\n");
        let flags = format!("--like 1.in --like 2.in --against b.py {name} --fix");
        assert_eq!(folder.expect("wrong-answer", &flags)["fix"]["source"], right, "{name}");
    }
}

#[test]
#[ignore = "takes about 25 s"]
fn slow_two_faults_get_two_lines_and_a_wrong_method_gets_none() {
    let twice =
        PYTHON.replace("i in range(h)", "i in range(h - 1)").replace("range(w)", "range(w - 1)");
    let result = problem("a.py", &twice).expect("wrong-answer", &format!("{PROBLEM} a.py --fix"));
    let mut found = lines(&result);
    found.sort();
    assert_eq!((found, &result["fix"]["source"]), (vec![4, 5], &json!(PYTHON)));

    let folder = problem("a.py", "print(input()[::-1].title())\n");
    let result = folder.expect("wrong-answer", &format!("{PROBLEM} a.py --fix"));
    assert_eq!((&result["lines"], result.get("fix")), (&json!([]), Some(&Value::Null)));
}

#[test]
#[ignore = "takes about 15 s"]
fn slow_an_edit_that_only_passes_small_cases_is_no_fix() {
    // It has a slip, and beside that it sleeps on the largest grids.
    let source =
        PYTHON.replace("count = 0", "count = 1") + "import time\ntime.sleep(len(rows) // 99 * 9)\n";
    let folder = problem(
        "a.py",
        &source.replace("len(rows) // 99 * 9", "9 if len(''.join(rows)) == 90000 else 0"),
    );
    let folder = folder.and("page.txt", "1 <= H <= 300\n1 <= W <= 300\n");
    let run = folder.test(&format!("{PROBLEM} a.py --fix --time-limit 0.5"));
    run.exits(1)
        .says("A suspect: line 3")
        .says("ends in time-limit")
        .says("No small edit was found");
}

#[test]
#[ignore = "takes about 10 s"]
fn slow_no_candidate_reaches_a_file_that_the_program_left_alone() {
    let source = "\
import os
h, w = map(int, input().split())
count = sum(input().count('#') for _ in range(h)) * 977 % 31
print(count)
if h > 0:
    exit()
os.remove(os.environ['FOLDER'] + '/precious')
";
    let folder = problem("a.py", source).and("precious", "");
    let result = folder.expect("wrong-answer", &format!("{PROBLEM} a.py --fix"));
    assert!(folder.path("precious").exists(), "{result}");
}

#[test]
#[ignore = "takes about 10 s"]
fn slow_a_table_has_lines_only_when_they_are_asked_for() {
    let folder = problem("a.c", &C.replace("j < w", "j < h")).and("b.c", C);
    let table = |flag| {
        folder.gridtide(&format!("test {PROBLEM} a.c b.c --cases 200 --out a.csv {flag}"), "")
    };
    assert!(!table("").exits(1).out.contains("Line"));
    table("--locate").exits(1).says("  Line\n").says(" s  8\n");
    let sheet = folder.read("a.csv");
    assert!(sheet.contains(",Remark,Line\r\n") && sheet.contains(",8\r\n"), "{sheet}");
}

#[test]
#[ignore = "takes about 60 s"]
fn slow_a_crash_has_its_line_in_every_language() {
    // Each crashes on its third line, if the grid has one row.
    for name in ["a.py", "a.js", "a.cpp", "A.java", "a.kt", "a.rs", "a.go"] {
        let source =
            &std::fs::read_to_string(format!("tests/cli/programs/crashes/{name}")).unwrap();
        let folder = problem(name, source).and("one.txt", "1 1\n#\n");
        let result = folder
            .expect("runtime-error", &format!("{PROBLEM} {name} --input one.txt --no-locate"));
        assert!(result["explanation"].as_str().unwrap().starts_with("line 3: "), "{result}");
    }
}

#[test]
#[ignore = "takes about 10 s"]
fn slow_a_crash_says_what_its_inputs_share_and_proves_no_answer() {
    let source = include_str!("../../bench/programs/escape/right_01.py");
    let crash = "\
import sys, io
text = sys.stdin.read()
[].pop() if text.startswith('1 ') else 0
sys.stdin = io.StringIO(text)
";
    let source = [crash, source].concat();
    let run = Folder::with("a.py", source).test("escape a.py --no-locate");
    run.exits(1).says("line 3: [].pop()").says("Only when the grid has one row.");
    assert!(!run.out.contains("Why the answer"), "{run:?}");
}

#[test]
#[ignore = "takes about 30 s"]
fn slow_the_hot_line_decides_on_the_hint() {
    let slow = |name: &str, source: &str| {
        let folder = problem(name, source).and("page.txt", "1 <= H <= 700\n1 <= W <= 700\n");
        let grid = format!("700 700\n{}", format!("{}\n", "#".repeat(700)).repeat(700));
        let flags = format!("{PROBLEM} {name} --input large.txt --time-limit 0.5 --locate");
        folder.and("large.txt", grid).expect("time-limit", &flags)
    };
    let queue = "\
q = list(open(0).read())
count = 0
while q:
    cell = q.pop(0)
    count += cell == '#'
print(count)
";
    let queue = slow("a.py", queue);
    assert_eq!((lines(&queue), &queue["mistake"]), (vec![4], &json!("list-as-queue")), "{queue}");
    assert!(queue["lines"][0]["why"].as_str().unwrap().contains("% of the time. It ran "));

    let again = C
        .replace("[12][12]", "[701][701]")
        .replace("count++;", "\nfor (volatile int k = 0; k < h * w; k++) count += k == 0;");
    let again = slow("a.c", &again);
    assert_eq!((lines(&again), &again["mistake"]), (vec![10], &Value::Null), "{again}");
    assert!(!again["explanation"].as_str().unwrap().contains("whole list"), "{again}");
}

#[test]
#[ignore = "takes about 10 s"]
fn slow_the_hot_line_says_what_it_takes_and_that_its_run_was_stopped() {
    let run = |source: &str, flags: &str| {
        Folder::with("a.py", source).test(&format!("escape a.py --no-shrink --no-locate {flags}"))
    };
    let endless = run("while True: pass\n", "--time-limit 0.5");
    endless.exits(1).says("Where the time goes").says(", before that run was stopped.");
    let greedy = run("cells = b'.' * 300_000_000\nprint(len(cells))\n", "--memory-limit 100");
    greedy.exits(1).says("Where the memory goes").says("% of the memory.");
}
