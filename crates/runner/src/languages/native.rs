//! The languages that are compiled to machine code, except for C and C++.

use gridtide_hunt::Effort;

use super::{Language, Runtime};
use crate::BuildError;
use crate::build::{Builder, Built};
use crate::command::Command;

/// Whether the stack's size is given to the linker. macOS lets a process ask for only 64 MiB.
const LINKS_STACK: bool = cfg!(any(windows, target_os = "macos"));

pub(crate) const NATIVE: Runtime = Runtime {
    extra_memory: 0,
    extra_stack: 0,
    most_stack: if LINKS_STACK { Some(512 << 20) } else { None },
    cold_effort: Effort {
        cases: 3000,
        shrink_runs: 2000,
        probes: 300,
        repeats: 24,
        cold_repeats: 24,
        size_per_run: 40_000,
    },
};

pub(super) const RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    interpreters: &[],
    runtime: NATIVE,
    empty_program: "fn main() {}",
    build: rust,
    build_with_sanitizers: None,
    editable: None,
};

pub(super) const GO: Language = Language {
    name: "Go",
    extensions: &["go"],
    // Its stacks are on its heap, where they grow to 1 GB.
    runtime: Runtime { most_stack: Some(1 << 30), ..NATIVE },
    empty_program: "package main\nfunc main() {}",
    build: go,
    ..RUST
};

/// The flag with which gcc or clang has the linker set the stack's size, where that is the way.
pub(super) fn stack_flag(builder: &Builder) -> Option<String> {
    let option = if cfg!(windows) { "--stack" } else { "-stack_size" };
    // macOS wants whole pages.
    let bytes = builder.limits.stack.next_multiple_of(16 << 10);
    LINKS_STACK.then(|| format!("-Wl,{option},{bytes:#x}"))
}

fn rust(builder: &Builder) -> Result<Built, BuildError> {
    let (copy, program) = (builder.copy("main")?, builder.executable("program")?);
    let mut stack_flag = stack_flag(builder);
    if cfg!(windows) && builder.run_tool(Command::new("rustc").arg("-vV"))?.output.contains("-msvc")
    {
        stack_flag = Some(format!("/STACK:{}", builder.limits.stack));
    }
    let rustc = Command::new("rustc").args(["-O", "--edition=2021"]);
    let rustc = rustc.args(stack_flag.map(|flag| format!("-Clink-arg={flag}")));
    builder.compile(rustc.arg(&copy).arg("-o").arg(&program), &copy)?;
    Ok(Command::new(program).env("RUST_BACKTRACE", "0").into())
}

fn go(builder: &Builder) -> Result<Built, BuildError> {
    let (copy, program) = (builder.copy("main")?, builder.executable("program")?);
    let go = Command::new("go").env("GOCACHE", builder.output("go-cache")?).env("GOPROXY", "off");
    builder.compile(go.args(["build", "-o"]).args([&program, &copy]), &copy)?;
    Ok(Command::new(program).into())
}
