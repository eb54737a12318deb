//! The languages that run on a Java virtual machine.

use std::path::Path;

use gridtide_hunt::{CompileError, EditCosts, Effort, Ending, Limits};
use gridtide_messages::ToMessage;
use gridtide_source::{Call, Callable, Editable, Files};
use gridtide_syntax::Dialect;

use super::{Language, Runtime, java_names};
use crate::BuildError;
use crate::build::{Builder, Built, JUDGE_FLAGS};
use crate::command::Command;
use crate::error::CompilerNote;

pub(super) const JAVA: Language = Language {
    name: "Java",
    extensions: &["java"],
    interpreters: &["java", "kotlin"],
    runtime: Runtime {
        // The limit is put on the heap alone.
        extra_memory: 256 << 20,
        extra_stack: 0,
        most_stack: Some(1 << 30),
        cold_effort: Effort {
            cases: 400,
            shrink_runs: 200,
            probes: 70,
            repeats: 12,
            cold_repeats: 2,
            size_per_run: 200_000,
        },
    },
    empty_program: "class Main { public static void main(String[] words) {} }",
    build: java,
    build_with_sanitizers: None,
    editable: Some(Editable {
        dialect: Dialect::Java,
        costs: EditCosts { steps_per_run: 50_000, runs_per_build: 700 },
        callable: Some(Callable {
            has_main: true,
            lists_self: false,
            readers: &["in", "FileInputStream", "FileReader"],
            harness,
        }),
    }),
};

pub(super) const KOTLIN: Language = Language {
    name: "Kotlin",
    extensions: &["kt"],
    interpreters: &[],
    empty_program: "fun main(words: Array<String>) {}",
    build: kotlin,
    editable: None,
    ..JAVA
};

/// On Windows a JVM ignores the locale that it is given, and would print in the system's code page.
const ENCODINGS: &[&str] = if cfg!(windows) {
    &["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"]
} else {
    &[]
};

/// What LeetCode imports for every source.
const SILENT_IMPORTS: &str = "import java.util.*; import java.util.function.*; \
    import java.util.stream.*; import java.math.*; import javafx.util.*; ";

/// One collector thread, since CPU time counts them all, and no statistics file in /tmp.
const FRUGAL: [&str; 2] = ["-XX:+UseSerialGC", "-XX:-UsePerfData"];
/// For a JVM whose code does not live long enough to repay the optimising compiler.
const QUICK_COMPILER: &str = "-XX:TieredStopAtLevel=1";
/// For a source with switches. Otherwise errors of flow would show only once all others are gone.
const EVERY_ERROR: [&str; 4] = ["-nowarn", "-Xmaxerrs", "100000", "-XDshould-stop.ifError=FLOW"];

fn java(builder: &Builder) -> Result<Built, BuildError> {
    let (text, classes) = (&builder.source.text, builder.pool.folder("classes")?);
    let paths = match &builder.source.call {
        Some(call) => builder.supply_harness("harness", harness(text, call))?,
        None => vec![builder.copy(&java_names::file_stem(text))?],
    };
    let mut compiler = javac(&paths[0], &classes).args(&paths[1..]);
    if let Some(probes) =
        builder.supply_probes("harness", "Probes.java", include_str!("Probes.java"))?
    {
        compiler = compiler.arg(probes).args(EVERY_ERROR);
    }
    let worker = compile_with_worker(builder, compiler, &paths[0])?;
    let stem = paths[paths.len() - 1].file_stem().unwrap_or_default().to_string_lossy();
    let Some(main) = java_names::main_class(&classes, &stem)? else {
        let note = Some(CompilerNote::NoMainMethod.to_message());
        return Err(BuildError::Refused(CompileError { output: String::new(), note }));
    };
    let worker = worker.map(|worker| worker.arg(&classes).arg(&main));
    Ok(Built::with_worker(virtual_machine(builder).arg("-cp").arg(classes).arg(main), worker))
}

fn harness(source: &str, call: &Call) -> Files {
    let (package, end) = java_names::package(source);
    // The imports share a line with what is there, so that every line keeps its number.
    let copy = [&source[..end], SILENT_IMPORTS, &source[end..]].concat();
    let mut call = call.clone();
    call.function.class.get_or_insert_default().insert_str(0, &package);
    let main = if source.contains("class Main") { "MainOfHarness" } else { "Main" };
    let stem = java_names::file_stem(source);
    vec![
        (format!("{}.java", if stem == main { "Solution" } else { &stem }), copy),
        ("Call.java".to_owned(), include_str!("Call.java").to_owned()),
        ("Pair.java".to_owned(), include_str!("Pair.java").to_owned()),
        (format!("{main}.java"), format!(include_str!("Main.java.in"), main, call.settings())),
    ]
}

fn kotlin(builder: &Builder) -> Result<Built, BuildError> {
    let (copy, jar) = (builder.copy("Main")?, builder.output("program.jar")?);
    // Windows finds only an `.exe` without its extension.
    let kotlinc = tool(if cfg!(windows) { "kotlinc.bat" } else { "kotlinc" });
    let kotlinc = kotlinc.arg(&copy).args(["-include-runtime", "-d"]).arg(&jar);
    let worker = compile_with_worker(builder, kotlinc, &copy)?.map(|it| it.arg(&jar).arg(""));
    Ok(Built::with_worker(virtual_machine(builder).arg("-jar").arg(jar), worker))
}

/// Compiles a `source` that sees no other file, since a judge is given only one.
fn javac(source: &Path, classes: &Path) -> Command {
    let for_its_jvm = [QUICK_COMPILER].iter().chain(&FRUGAL).chain(ENCODINGS);
    let javac = tool("javac").args(for_its_jvm.map(|flag| format!("-J{flag}")));
    let javac = javac.args(["-proc:none", "-encoding", "UTF-8", "-cp"]).arg(classes);
    javac.arg("-d").arg(classes).arg(source)
}

/// Runs the `compiler`, and meanwhile compiles the worker. Gives the start of its command.
fn compile_with_worker(
    builder: &Builder,
    compiler: Command,
    copy: &Path,
) -> Result<Option<Command>, BuildError> {
    let source = builder.supply("worker", "Worker.java", include_str!("Worker.java"))?;
    let classes = builder.pool.folder("worker-classes")?;
    let [program, worker] = builder.run_tools([compiler, javac(&source, &classes)])?;
    builder.require_success(program?, copy)?;
    let java = virtual_machine(builder).args([QUICK_COMPILER, "-cp"]).arg(classes);
    // Kotlin can be installed without javac, and then it runs cold.
    Ok(worker.is_ok_and(|run| run.ending == Ending::Exit(0)).then(|| java.arg("gridtide.Worker")))
}

fn virtual_machine(builder: &Builder) -> Command {
    let Limits { memory, stack, .. } = builder.limits;
    let sizes = [format!("-Xmx{}k", memory >> 10), format!("-Xss{}k", stack >> 10)];
    let java = tool("java").args(sizes).args(FRUGAL);
    Command { tool_of: Some(&JAVA), ..java.args(ENCODINGS).args(JUDGE_FLAGS) }
}

/// A JVM spells file names, and so class names, as its locale does.
fn tool(name: &str) -> Command {
    Command::new(name).env("LC_ALL", "C.UTF-8")
}
