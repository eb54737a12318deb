//! Programs that a judge accepts. Each prints 0, which is right for the one case that it is given.

use serde_json::Value;

use crate::{Folder, is_installed};

fn with_case(name: &str, source: impl AsRef<[u8]>) -> Folder {
    Folder::with(name, source).and("case", "1 1\n0\n0\n")
}

#[track_caller]
fn accepts(folder: &Folder, arguments: &str) -> Value {
    folder.expect("accepted", &format!("flip --input case {arguments}"))
}

const DEEP_C: &str = "#include <stdio.h>\nint down(int n) { volatile char pad[200] = {1}; \
    return n ? down(n - 1) * pad[n % 9] : 0; }\nint main() { printf(\"%d\", down(400000)); }";

#[test]
fn the_stack_is_the_judges() {
    let java = "class Main { static int down(int n) { return n == 0 ? 0 : down(n - 1) / 2; } \
                public static void main(String[] a) { System.out.print(down(2000000)); } }";
    let js = "const down = (n) => (n ? down(n - 1) / 2 : 0); console.log(down(400000))";
    let programs =
        [("cc", "a.c", DEEP_C, 128), ("javac", "a.java", java, 512), ("node", "a.js", js, 64)];
    for (_, name, source, mib) in programs.into_iter().filter(|(tool, ..)| is_installed(tool)) {
        assert_eq!(accepts(&with_case(name, source), name)["stack_limit_bytes"], mib << 20);
    }
}

#[test]
#[ignore = "takes about 6 s"]
fn slow_a_stack_that_the_system_will_not_grant_is_mentioned() {
    let folder = with_case("a.c", DEEP_C);
    let test = |words| {
        folder.shell(&format!("ulimit -s 16384; \"$0\" test flip --input case {words}"), "")
    };
    test("--stack-limit 100 -- echo 0").exits(0).warns("only 16 MiB, not 100 MiB");
    test("a.c").exits(1).warns("only 16 MiB, not 128 MiB");
    assert_eq!(test("-- echo 0").exits(0).err, "");
}

#[test]
#[ignore = "takes about 8 s"]
fn slow_each_judge_has_its_allowances() {
    let table = [
        ("escape", "a.cpp", 1, 128),
        ("escape", "a.rs", 1, 128 + 16),
        ("escape", "a.go", 1 + 2, 128 + 512),
        ("flip", "a.kt", 2 * 2 + 1, 2 * 128 + 16),
        ("flip", "a.js", 3 * 2 + 2, 2 * 128),
        ("thaw", "a.py", 3 + 2, 2 * 256 + 32),
        ("thaw", "pypy3", 3 + 2, 2 * 256 + 128),
        ("building-fire", "java", 2 + 1, 2 * 256 + 16),
        ("fire-uva", "java", 1, 256),
        ("monsters", "a.py", 1, 512),
        ("monsters --judge boj", "a.py", 3 + 2, 2 * 512 + 32),
    ];
    for (problem, word, seconds, mib) in table {
        let arguments = format!("{problem} --cases 1 --no-shrink -- true {word}");
        let result = Folder::new().expect("wrong-answer", &arguments);
        assert_eq!(result["time_limit_seconds"], f64::from(seconds), "{arguments}");
        assert_eq!(result["memory_limit_bytes"], mib << 20, "{arguments}");
    }
    Folder::new().test("flip --judge poj -- true").refuses("BOJ");
}

/// Python that prints an `answer` after so much CPU time, or at once under PyPy.
fn burning(seconds: f64, answer: &str) -> String {
    let is_busy = format!("'PyPy' not in sys.version and time.process_time() < {seconds}");
    format!("import sys, time\nwhile {is_busy}: pass\nprint('{answer}')")
}

#[test]
#[ignore = "takes about 5 s"]
fn slow_a_time_within_twice_the_limit_may_pass_at_the_judge() {
    if is_installed("python3") && is_installed("pypy3") {
        let near = Folder::with("a.py", burning(1.2, "YES 0")).and("case", "1 1\nA\n");
        let run = near.test("monsters --input case a.py");
        run.exits(0).starts("accepted: every answer was right").says("Near the limit");
        run.says("The textbook method").says("Under PyPy the same source takes");
    }
}

#[test]
#[ignore = "takes about 6 s"]
fn slow_a_time_limit_that_is_given_is_exact() {
    if is_installed("python3") {
        for (seconds, is_near) in [(0.6, true), (1.2, false)] {
            let folder = with_case("a.py", burning(seconds, "0"));
            let arguments = "flip --input case --time-limit 0.5 --no-shrink a.py";
            assert_eq!(folder.expect("time-limit", arguments)["near_limit"], is_near);
        }
    }
}

#[test]
fn java_sees_no_neighbour() {
    if is_installed("javac") {
        let source = "import java.util.*; class Main { public static void main(String[] a) { \
                      Queue<Long> queue = new ArrayDeque<>(); System.out.print(queue.size()); } }";
        accepts(&with_case("Main.java", source).and("Queue.java", "class Queue {}"), "Main.java");
    }
}

#[test]
fn cpp_may_use_a_name_that_a_later_standard_took() {
    if is_installed("c++") {
        let source = "#include <cstdio>\n#include <variant>\nusing namespace std;\nint visit[9];\n\
                      int main() { printf(\"%d\", visit[0]); }";
        with_case("a.cpp", source).test("flip --input case a.cpp").exits(0).warns("built as C++14");
    }
}

#[test]
fn c_may_call_what_it_has_not_declared() {
    // As gcc 14 does.
    let strict = "exec cc -Werror=implicit-function-declaration -Werror=implicit-int \"$@\"";
    let source = "main() { printf(\"%d\", zero()); }\nint zero() { return 0; }";
    accepts(&with_case("a.c", source).and_tool("cc", strict), "a.c");
}

#[test]
fn bits_stdcpp_is_there_if_the_compiler_has_none() {
    if is_installed("c++") {
        // This hides the compiler's own.
        let ours_first = "cp -r ../include ../ours && exec c++ -I ../ours \"$@\"";
        let source = "#include <bits/stdc++.h>\n#ifndef GRIDTIDE_STDCXX_H\n#error\n#endif\n\
                      int main() { std::cout << std::queue<std::optional<int>>().size(); }";
        accepts(&with_case("a.cpp", source).and_tool("c++", ours_first), "a.cpp");
    }
}

#[test]
fn node_finds_linux_and_its_input_on_any_system() {
    if !is_installed("node") {
        return;
    }
    let reads = "const path = process.platform === 'linux' ? '/dev/stdin' : './input.txt';\n\
                 const words = require('fs').readFileSync(path, 'utf8').split(/\\s/);";
    let folder = with_case("a.js", format!("{reads}console.log(words[2])"))
        .and("mac.js", "Object.defineProperty(process, 'platform', { value: 'darwin' })")
        .and_tool("node", "exec node --require \"$FOLDER/mac.js\" \"$@\"");
    accepts(&folder, "a.js");
    let relative = format!("{}console.log(words[2])", reads.replace("'/dev", "'./dev"));
    accepts(&with_case("a.js", relative), "a.js");
    let silent = with_case("a.js", reads);
    assert!(silent.expect("wrong-answer", "flip --input case a.js")["mistake"].is_null());
}

#[test]
fn node_may_exit_straight_after_a_long_output() {
    if is_installed("node") {
        accepts(&with_case("a.js", "console.log(' '.repeat(900000) + 0); process.exit()"), "a.js");
    }
}

#[test]
fn a_program_that_waits_for_a_processor_is_not_asleep() {
    // Both share one processor, of which the program gets less than a fiftieth.
    let script = "taskset -pc \"$(taskset -pc $$ | sed 's/.*[ ,-]//')\" $$ > /dev/null
        timeout 1.5 sh -c 'while :; do :; done' &
        \"$0\" test flip --input case --time-limit 0.3 -- chrt --idle 0 sh count.sh; status=$?
        wait; exit $status";
    let count = "n=0; while [ $n -lt 15000 ]; do n=$((n + 1)); done; echo 0";
    with_case("count.sh", count).shell(script, "").exits(0);
}

#[test]
#[ignore = "takes about 5 s"]
fn slow_memory_that_forks_share_counts_once() {
    let source = "#include <stdio.h>\n#include <unistd.h>\n#include <sys/wait.h>\n\
        volatile char bytes[60 << 20];\nint main() {\n\
        for (int at = 0; at < 60 << 20; at += 4096) bytes[at] = 1;\n\
        for (int child = 0; child < 3; child++) if (!fork()) return usleep(200000);\n\
        while (wait(0) > 0);\nputs(\"0\"); }";
    let result = accepts(&with_case("a.c", source), "a.c");
    assert!((60 << 20..80 << 20).contains(&result["memory_bytes"].as_u64().unwrap()), "{result}");
    let own = source
        .replace(
            "return usleep",
            "{ for (int at = 0; at < 60 << 20; at += 4096) bytes[at] = 2; return usleep",
        )
        .replace("200000);", "1500000); }");
    with_case("a.c", own).expect("memory-limit", "flip --input case a.c --no-shrink");
}

#[test]
fn comments_may_be_in_cp949() {
    let programs: [(_, _, &[u8]); 4] = [
        ("python3", "a.py", b"print(0)  # \xc7\xe0\xb7\xc4"),
        ("python3", "b.py", b"# -*- coding: cp949 -*-\nprint(len('\xc7\xe0\xb7\xc4') - 2)"),
        ("rustc", "a.rs", b"fn main() { print!(\"0\") } // \xc7\xe0\xb7\xc4"),
        ("node", "a.js", b"console.log('\xc7\xe0\xb7\xc4'.length - 2) // \xc7\xe0\xb7\xc4"),
    ];
    for (_, name, source) in programs.into_iter().filter(|(tool, ..)| is_installed(tool)) {
        accepts(&with_case(name, source), name);
    }
}
