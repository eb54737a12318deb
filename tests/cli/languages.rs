//! `gridtide test` on files as people keep them.

use std::fs;

use crate::feed;
use crate::workshop::{Workshop, is_installed};

/// Each prints 0 after reading its input, which is right for some cases of flip and wrong for most.
#[test]
fn every_language_builds_and_runs() {
    let programs = [
        (
            "cc",
            "a b.c",
            "#include <stdio.h>\nint main() { int new; scanf(\"%d\", &new); puts(\"0\"); }",
        ),
        (
            "c++",
            "[풀이].cpp",
            "\u{feff}#include <cstdio>\nconsteval int zero() { return 0; }\nint main() { printf(\"%d\", zero()); }",
        ),
        ("rustc", "1080 flip.rs", "fn main() { println!(\"0\"); }"),
        ("go", "my_test.go", "package main\nimport \"fmt\"\nfunc main() { fmt.Println(0) }"),
        ("python3", "queue.py", "import queue\ninput()\nprint(queue.Queue().qsize())\nexit()"),
        (
            "node",
            "풀이.js",
            "console.log(require('fs').readFileSync('/dev/stdin').length > 0 ? 0 : 1)",
        ),
        (
            "javac",
            "x (1).java",
            "package 백준.a;\npublic class _1080_행렬 { public static void main(String[] a) { System.out.printf(\"%d\", 0); } }",
        ),
        ("kotlinc", "1080.kt", "fun main(args: Array<String>) { println(0) }"),
    ];
    for (_, name, source) in programs.into_iter().filter(|(tool, ..)| is_installed(tool)) {
        let workshop = Workshop::with(name, source);
        fs::write(workshop.path("case"), "1 1\n0\n0\n").unwrap();
        workshop.expect("accepted", &["flip", name, "--input", "case"]);
        assert_eq!(fs::read_dir(workshop.path("")).unwrap().count(), 2, "{name} left files behind");
    }
}

#[test]
fn java_may_be_in_cp949_and_have_no_public_class() {
    if is_installed("javac") {
        let source = b"// \xc7\xe0\xb7\xc4\nclass Node {}\nclass Flip { public static void main(String[] a) { System.out.println(2); } }";
        Workshop::with("Main.java", source)
            .expect("accepted", &["flip", "Main.java", "--cases", "1"]);
    }
}

#[test]
fn the_example_is_caught_shrunk_and_diagnosed() {
    if is_installed("javac") {
        let workshop = Workshop::with("Main.java", fs::read("examples/Main.java").unwrap());
        let result =
            workshop.expect("wrong-answer", &["escape", "Main.java", "--save", "failing.txt"]);
        assert_eq!(
            (&result["mistake"], &result["expected"]),
            (&"water-moves-second".into(), &"KAKTUS".into())
        );
        assert_eq!(result["input"], fs::read_to_string(workshop.path("failing.txt")).unwrap());
    }
}

#[test]
fn a_counterexample_comes_with_its_pictures_and_a_replay() {
    let source = fs::read_to_string("solutions/escape.rs").unwrap();
    let workshop = Workshop::with(
        "a.rs",
        source.replace("letter == b'.' || letter == b'S'", "letter != b'*' && letter != b'D'"),
    );
    fs::write(workshop.path("case"), "2 3\nSX*\n..D\n").unwrap();
    let report =
        workshop.run(&["escape", "a.rs", "--input=case", "--no-shrink", "--save=it's.txt"]).out;
    for part in [
        "Mistake: water-crosses-rock",
        "At minute 1.",
        "The rules      The program\n. X *          . * *\nS . D          S . D\n",
        "Why the answer is 3",
        "gridtide explain escape --play 'it'\\''s.txt'\n",
    ] {
        assert!(report.contains(part), "{part}\n{report}");
    }
}

#[test]
fn a_compile_error_is_shown_under_the_users_name_for_the_file() {
    let run = Workshop::with("my lake.rs", "fn main() { lake }").run(&["thaw", "my lake.rs"]);
    assert_eq!(run.status, Some(1));
    assert!(
        run.out.starts_with("compile-error") && run.out.contains("--> my lake.rs:1:13"),
        "{run:?}"
    );
    if is_installed("python3") {
        let result = Workshop::with("a.py", "print 1").expect("compile-error", &["thaw", "a.py"]);
        assert!(result["stderr"].as_str().unwrap().contains("SyntaxError"));
    }
}

#[test]
fn what_cannot_be_tested_is_not_a_verdict() {
    let workshop = Workshop::with("Main.java", "class Main {}");
    feed(workshop.command(&["thaw", "Main.java"]).env("PATH", ""), "").refuses("install a JDK");
    workshop.run(&["thaw", "notes.txt"]).refuses("cannot tell the language");
    workshop.run(&["thaw", "missing.py"]).refuses("cannot read missing.py");
    workshop.run(&["thaw", "--", "./missing"]).refuses("cannot run `./missing`");
    workshop.run(&["thaw", "Main.java", "--save", "Main.java"]).refuses("it is also an input");
    workshop.run(&["thaw", "Main.java", "--time-limit", "soon"]).refuses("1.5s");
}

#[test]
fn a_program_that_opens_a_file_is_told_so() {
    let programs = [
        (
            "cc",
            "a.c",
            "#include <stdio.h>\nint main() { int n = 0; freopen(\"input.txt\", \"r\", stdin); scanf(\"%d\", &n); printf(\"%d\", n); }",
        ),
        ("python3", "a.py", "import sys\nsys.stdin = open('C:/Users/me/3197.txt')\nprint(input())"),
    ];
    for (_, name, source) in programs.into_iter().filter(|(tool, ..)| is_installed(tool)) {
        let run = Workshop::with(name, source).run(&["thaw", name]);
        assert!(run.out.contains("Mistake: reads-a-file"), "{run:?}");
    }
    let guarded = "#include <stdio.h>\nint main() {\n#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif\nputs(\"9\"); }";
    assert!(
        Workshop::with("a.c", guarded).expect("wrong-answer", &["thaw", "a.c"])["mistake"]
            .is_null()
    );
}

#[test]
fn a_crash_in_c_is_traced_to_its_line() {
    let source =
        "#include <stdio.h>\nint main() {\n  int *volatile none = 0;\n  printf(\"%d\", *none);\n}";
    let run = Workshop::with("a.c", source).run(&["thaw", "a.c"]);
    assert!(run.out.starts_with("runtime-error: it dies of a segmentation fault"), "{run:?}");
    assert!(run.out.contains("line 4: printf(\"%d\", *none);"), "{run:?}");
}

#[test]
fn deep_recursion_is_recognised() {
    let c = "int down(int n) { volatile char pad[200] = {1}; return n ? down(n - 1) * pad[n % 9] + n : 0; }\nint main() { down(300000); }";
    let workshop = Workshop::with("a.c", c);
    assert_eq!(workshop.expect("runtime-error", &["thaw", "a.c"])["mistake"], "stack-overflow");
    workshop.expect("wrong-answer", &["thaw", "a.c", "--stack-limit", "200"]);
    if is_installed("python3") {
        let workshop = Workshop::with("a.py", "def down(): down()\ndown()");
        assert_eq!(
            workshop.expect("runtime-error", &["thaw", "a.py"])["mistake"],
            "recursion-limit"
        );
    }
}
