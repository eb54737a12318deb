//! Sources that hold only a function. Most answer how many cells of a grid are at least `k`.

use std::fs;

use serde_json::{Value, json};

use crate::{Folder, is_installed};

const EXAMPLES: &str = "Input: grid = [[1,0,2],[0,2,1]], k = 1\nOutput: 4\n\n\
    Input: grid = [[2],[0]], k = 2\nOutput: 1\n\n\
    Constraints:\n1 <= grid.length, grid[0].length <= 6\n0 <= grid[i][j], k <= 2\n";
const RIGHT: &str = "def solution(grid, k):\n    return sum(it >= k for row in grid for it in row)";

fn counting() -> Option<Folder> {
    is_installed("python3").then(|| Folder::with("examples.txt", EXAMPLES).and("right.py", RIGHT))
}

fn like(rest: &str) -> String {
    format!("--like examples.txt --against right.py --cases 30 {rest}")
}

fn value(result: &Value, field: &str) -> Value {
    result[field].as_str().unwrap().parse().unwrap()
}

/// The sample's output checks the program, since that is the reference too.
fn takes_every_type(name: &str) {
    let example = r#"Input: grid = [["1","\\"],[".","1"]], rows = ["ab","c\""], word = "x, y]",
        letter = "z", flag = true, big = 5000000000, ratio = 0.5, pairs = [[2,3],[-1,4],[0,9]]
        Output: ["1\\.1","c\"","x, y]z","yes","5000000004"]"#;
    let source = fs::read(format!("tests/cli/programs/calls/{name}")).unwrap();
    let folder = Folder::with("examples.txt", example).and(name, source);
    let folder = folder.and("null.py", "def solution(a, b, c, d, e, f, g, h): return []");
    folder.expect(
        "wrong-answer",
        &format!("--like examples.txt --against {name} --no-shrink null.py"),
    );
}

#[test]
#[ignore = "takes about 8 s"]
fn slow_every_type_reaches_python_and_javascript() {
    if is_installed("python3") && is_installed("node") {
        ["echo.py", "echo.js"].into_iter().for_each(takes_every_type);
    }
}

#[test]
#[ignore = "compiling takes about 10 s"]
fn slow_every_type_reaches_java_and_cpp() {
    ["echo.java", "echo.cpp", "echo_free.cpp"].into_iter().for_each(takes_every_type);
}

#[test]
fn a_counterexample_is_json_with_a_picture_and_what_the_function_printed() {
    let Some(folder) = counting() else { return };
    let wrong = "class Solution:\n    def count(self, grid, k):\n        \
        print('rows', len(grid))\n        return sum(it >= k for row in grid[:2] for it in row)";
    let folder = folder.and("wrong.py", wrong);
    let result = folder.expect("wrong-answer", &like("wrong.py"));
    assert_eq!(result["input"], "[[0],[0],[0]]\n0\n");
    assert_eq!([value(&result, "expected"), value(&result, "got")], [3, 2]);
    assert_eq!((&result["stderr"], &result["doubt"]), (&json!("rows 3\n"), &Value::Null));

    let folder = folder.and("given.txt", "grid = [[1,2],[0,0],[2,0]], k = 2");
    let report = folder
        .test("--like examples.txt --against right.py --input given.txt --no-shrink wrong.py");
    report.says("Input\n[[1,2],[0,0],[2,0]]\n2\n").says("Debug output\nrows 3\n");
    report.says("The same as a grid\ngrid\n1 2\n0 0\n2 0\n");
}

#[test]
#[ignore = "takes about 4 s"]
fn slow_a_function_that_prints_its_answer_is_told_to_return_it() {
    let Some(folder) = counting() else { return };
    let folder = folder.and("prints.py", RIGHT.replace("return ", "print(") + ")");
    folder
        .test(&like("prints.py"))
        .exits(1)
        .says("Got       null\n\nThe function returned nothing.");
}

#[test]
fn a_samples_output_checks_the_reference() {
    let Some(folder) = counting() else { return };
    let run = folder.and("right.py", RIGHT.replace(">=", ">")).test(&like("right.py"));
    run.exits(2).warns("reference 1 is wrong on sample 1: it should print `4`, but prints `2`");
}

/// Each source fails on its third line, and `words` say so.
fn points_at_line_3(name: &str, verdict: &str, source: &str, words: &str) {
    let folder = counting().unwrap().and(name, source);
    let errors = folder.expect(verdict, &like(&format!("--no-shrink {name}")));
    let errors = format!("{}{}", errors["stderr"], errors["explanation"]);
    assert!(errors.contains(words) && !errors.contains("gridtide-"), "{errors}");
}

#[test]
#[ignore = "takes about 7 s"]
fn slow_errors_have_the_learners_own_line_numbers() {
    if is_installed("python3") && is_installed("node") {
        let python = "class Solution:\n    def count(self, grid, k):\n        return grid[9]";
        points_at_line_3("a.py", "runtime-error", python, r#"last):\n  File \"a.py\", line 3"#);
        points_at_line_3("a.py", "compile-error", "\n\ndef solution(grid, k:", "line 3");
        let script = "\nvar count = (grid, k) => {\n  return grid[9][0];\n};";
        points_at_line_3("a.js", "runtime-error", script, "(a.js:3:");
    }
}

#[test]
#[ignore = "compiling takes about 20 s"]
fn slow_errors_have_the_learners_own_line_numbers_in_java_and_cpp() {
    let java =
        "class Solution {\n  int count(int[][] grid, int k) {\n    return grid[9][0];\n  }\n}";
    points_at_line_3("a.java", "runtime-error", java, "Solution.count(a.java:3)");
    points_at_line_3("a.java", "compile-error", &java.replace(';', ""), "a.java:3: error");
    let cpp = "struct Solution {\n  int count(vector<vector<int>>& grid, int k) {\n    \
        return grid[999999][0];\n  }\n};";
    points_at_line_3("a.cpp", "runtime-error", cpp, "line 3: return grid");
    points_at_line_3("a.cpp", "compile-error", &cpp.replace("grid[9", "grit[9"), "a.cpp:3:");
    let unclosed =
        "struct Solution {\n  int count(vector<vector<int>>& grid, int k) {\n return k; }";
    points_at_line_3("a.cpp", "compile-error", unclosed, "a.cpp:3:13: error: expected");
}

#[test]
#[ignore = "takes about 6 s"]
fn slow_a_tie_is_refused_until_a_function_is_named() {
    let Some(folder) = counting() else { return };
    let two = RIGHT.replace("solution", "fast") + "\ndef slow(grid, k):\n    return -1";
    let folder = folder.and("two.py", two).and("none.py", "x = 1").and("one.py", "def f(x): pass");
    folder.test(&like("two.py")).exits(2).warns("could be the one to call: fast, slow");
    folder.expect("accepted", &like("two.py --function fast"));
    folder.expect("wrong-answer", &like("two.py --function slow --no-shrink"));
    folder.test(&like("two.py --function fats")).exits(2).warns("has a function `fats`");
    folder.test(&like("none.py")).exits(2).warns("none.py has no function to call");
    folder.test(&like("one.py")).exits(2).warns("`f(x)` in one.py does not take the samples' 2");
    let folder = folder.and("tree.py", "def solution(root: Optional[TreeNode], k): pass");
    folder.test(&like("tree.py")).exits(2).warns("a tree or a linked list");
    folder.and("a.go", "").test(&like("a.go")).exits(2).warns("cannot call a function in a.go");
}

#[test]
#[ignore = "takes about 8 s"]
fn slow_a_function_that_returns_nothing_is_judged_by_the_argument_that_the_reference_changes() {
    let Some(folder) = counting() else { return };
    let example = "Input: values = [5], grid = [[1,2,3]]\nOutput: [[3,2,1]]";
    let folder = folder.and("examples.txt", example);
    let source = |body| format!("def mirror(values, grid):\n    {body}");
    let folder = folder.and("right.py", source("for row in grid: row.reverse()"));
    let folder = folder.and("same.py", source("grid[:] = [row[::-1] for row in grid]; return 0"));
    let folder = folder.and("copy.py", source("return [row[::-1] for row in grid]"));
    folder.expect("accepted", &like("same.py"));
    let report = folder.test(&like("copy.py --no-shrink"));
    report.exits(1).says("Expected  [[3,2,1]]\nGot       [[1,2,3]]\n").says("3 2 1       1 2 3");
}

#[test]
#[ignore = "takes about 10 s"]
fn slow_an_answer_in_another_order_is_a_question_until_it_is_unordered() {
    let Some(folder) = counting() else { return };
    let source = |it| format!("def solution(nums):\n    return {it}");
    let folder = folder.and("examples.txt", "[3, 1, 2]").and("right.py", source("nums"));
    let folder = folder.and("sorted.py", source("sorted(nums)"));
    folder.test(&like("sorted.py --no-shrink")).exits(1).says("If not, add: --unordered\n");
    folder.test(&like("sorted.py right.py --no-shrink")).exits(1).says("wrong-answer ?");
    folder.expect("accepted", &like("--unordered sorted.py"));
    let folder = folder.and("examples.out", "[1, 2, 3]");
    folder.test(&like("sorted.py")).exits(2).warns("in another order");
    folder.test("escape sorted.py --unordered").refuses("--unordered is for a problem from --like");
}

#[test]
#[ignore = "takes about 4 s"]
fn slow_a_problem_file_keeps_a_functions_problem() {
    let Some(folder) = counting() else { return };
    let folder = folder.and("wrong.py", RIGHT.replace("in row", "in row[:3]"));
    folder.gridtide("new p.toml --like examples.txt --against right.py", "").exits(0);
    let result = folder.expect("wrong-answer", "p.toml wrong.py --cases 100");
    assert_eq!(result["input"], "[[0,0,0,0]]\n0\n");
    let made = folder.gridtide("gen p.toml --size 2x3", "").out;
    let grid: Vec<Vec<u8>> = serde_json::from_str(made.lines().next().unwrap()).unwrap();
    assert_eq!((grid.len(), grid[1].len(), made.lines().count()), (2, 3, 2));
}

#[test]
fn a_program_with_a_function_called_solution_stays_a_program() {
    let Some(folder) = counting() else { return };
    let program = "def solution(n):\n    return sum(int(input()) for _ in range(n))\n\
        print(solution(int(input())))";
    let folder = folder.and("examples.txt", "3\n5\n6\n9\n").and("right.py", program);
    assert_eq!(folder.expect("accepted", &like("right.py"))["dropped"], 0);
}

#[test]
#[ignore = "compiling takes about 3 s"]
fn slow_numbered_answers_from_a_class_solution_with_a_main() {
    let java = "import java.util.*;\nclass Solution {\n static int best;\n \
        public static void main(String[] a) {\n Scanner in = new Scanner(System.in);\n \
        for (int cases = in.nextInt(), t = 1; t <= cases; t++) {\n int n = in.nextInt();\n \
        for (int i = 0; i < n * n; i++) best = Math.max(best, in.nextInt());\n \
        System.out.println(\"#\" + t + \" \" + best); } } }";
    let python = "for t in range(int(input())):\n    \
        print(f'#{t + 1}', max(max(map(int, input().split())) for _ in range(int(input()))))";
    let folder = Folder::with("sample_input.txt", "2\n2\n1 7\n3 2\n3\n1 2 3\n9 5 6\n7 8 4\n");
    let folder = folder.and("sample_output.txt", "#1 7\n#2 9\n").and("right.py", python);
    let test = "--like sample_input.txt --against right.py Solution.java";
    let result = folder.and("Solution.java", java).expect("wrong-answer", test);
    assert_eq!(result["mistake"], "state-left-over");
    assert!(result["expected"].as_str().unwrap().contains("\n#2 "), "{result}");
}
