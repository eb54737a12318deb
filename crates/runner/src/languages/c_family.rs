//! C and C++, by gcc or clang.

use gridtide_hunt::{EditCosts, Ending, Run};
use gridtide_source::{Call, Callable, Editable, Files, Function};
use gridtide_syntax::Dialect;

use super::Language;
use super::native::{NATIVE, stack_flag};
use crate::build::{Builder, Built, JUDGE_FLAGS};
use crate::command::Command;
use crate::source_file::{Probing, SourceFile};
use crate::{BuildError, RunnerWarning};

pub(super) const C: Language = Language {
    name: "C",
    extensions: &["c"],
    interpreters: &[],
    runtime: NATIVE,
    empty_program: "#include <stdio.h>\nint main(void) { return 0; }",
    build: |builder| c(builder, OPTIMISED),
    build_with_sanitizers: Some(|builder| c(builder, SANITIZED)),
    editable: Some(Editable {
        dialect: Dialect::C,
        costs: EditCosts { steps_per_run: 300_000, runs_per_build: 70 },
        callable: None,
    }),
};

pub(super) const CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++", "C"],
    empty_program: "#include <string>\nint main() {}",
    build: |builder| cpp(builder, OPTIMISED),
    build_with_sanitizers: Some(|builder| cpp(builder, SANITIZED)),
    editable: Some(Editable {
        dialect: Dialect::Cpp,
        costs: EditCosts { steps_per_run: 100_000, runs_per_build: 700 },
        callable: Some(Callable {
            has_main: true,
            lists_self: false,
            readers: &["cin", "stdin", "scanf", "getchar", "getchar_unlocked", "gets", "read"],
            harness,
        }),
    }),
    ..C
};

/// One way to build a program and to run it.
#[derive(Clone, Copy)]
struct Profile {
    name: &'static str,
    flags: &'static [&'static str],
    environment: &'static [(&'static str, &'static str)],
}

const OPTIMISED: Profile = Profile { name: "program", flags: &["-O2"], environment: &[] };
/// For thousands of short runs. Indices are checked, so that no edit passes by luck.
const QUICK: Profile = Profile { flags: &["-D_GLIBCXX_ASSERTIONS"], ..OPTIMISED };
const SANITIZED: Profile = Profile {
    name: "sanitized",
    flags: &[
        "-g1",
        "-fsanitize=address,undefined",
        "-fno-sanitize-recover=all",
        "-D_GLIBCXX_ASSERTIONS",
    ],
    environment: &[
        ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1:print_legend=0"),
        ("UBSAN_OPTIONS", "print_stacktrace=1"),
    ],
};

// MinGW need not have the generic names.
const CC: &str = if cfg!(windows) { "gcc" } else { "cc" };
const CXX: &str = if cfg!(windows) { "g++" } else { "c++" };

/// The judges' compilers only warn of these. From gcc 14 and clang 16 on, they are errors.
const ONLY_WARNINGS: [&str; 4] = [
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-pointer-types",
];
/// These allow the rest, such as a bare `return` in `main`, but add noise to a compiler's errors.
const PERMISSIVE: [&str; 2] = ["-fpermissive", "-Wno-return-type"];

const LIBRARY: &str = "#include <bits/stdc++.h>\nusing namespace std;\n";

/// A standard of C++, and its flag.
type Standard = (&'static str, &'static str);

const USUAL: Standard = ("C++17", "-std=gnu++17");
/// Judges offer these too. Each standard takes names that older programs use for themselves, such
/// as `visit` in C++17.
const OTHERS: [Standard; 4] = [
    ("C++20", "-std=gnu++20"),
    ("C++14", "-std=gnu++14"),
    ("C++11", "-std=gnu++11"),
    ("C++98", "-std=gnu++98"),
];

fn c(builder: &Builder, profile: Profile) -> Result<Built, BuildError> {
    let cc = compiler(builder, CC, "c").arg("-std=gnu11").args(ONLY_WARNINGS);
    first_that_builds(builder, cc.clone(), [cc.args(PERMISSIVE)], profile)
}

fn cpp(builder: &Builder, profile: Profile) -> Result<Built, BuildError> {
    builder.supply("include/bits", "stdc++.h", include_str!("stdc++.h"))?;
    // It is searched last, so the compiler's own `bits/stdc++.h` is taken if there is one.
    let cxx = compiler(builder, CXX, "c++").arg("-idirafter").arg(builder.pool.folder("include")?);
    if let Some(call) = &builder.source.call {
        return function(builder, call, cxx, profile);
    }
    let with = |(_, flag): Standard| cxx.clone().arg(flag);
    let built = first_that_builds(builder, with(USUAL), OTHERS.map(with), profile)?;
    let warn =
        |index: usize| RunnerWarning::OtherDialect { dialect: OTHERS[index].0, usual: USUAL.0 };
    Ok(Built { warning: built.fallback.map(warn), ..built })
}

/// LeetCode compiles a class as C++20 or later, after all of the standard library. Programmers
/// adds nothing, so its sources may use that library's names for their own variables.
fn function(
    builder: &Builder,
    call: &Call,
    cxx: Command,
    profile: Profile,
) -> Result<Built, BuildError> {
    let supply = |name, text| builder.supply("harness", name, text);
    let library = supply("library.hpp", LIBRARY)?;
    // A source may keep a `main` of its own, to try the function with.
    let cxx = cxx.arg("-Dmain=own_main");
    let cxx = cxx.arg("-include").arg(supply("call.hpp", include_str!("call.hpp"))?);
    let with_library = cxx.clone().args([OTHERS[0].1, "-include"]).arg(library);
    let (usual, other) = match wants_library(&builder.source.text, call) {
        true => (with_library, cxx.arg(USUAL.1)),
        false => (cxx.arg(USUAL.1), with_library),
    };
    let source =
        SourceFile { text: with_main(&builder.source.text, call), ..builder.source.clone() };
    let whole = &Builder { source: &source, ..*builder };
    let built = first_that_builds(whole, usual.clone(), [other], profile);
    if let (Err(BuildError::Refused(_)), None) = (&built, builder.source.probing) {
        // An unclosed brace would be reported in the `main` that was added after it.
        let copy = builder.copy("main")?;
        builder.compile(usual.arg("-fsyntax-only").arg(&copy), &copy)?;
    }
    built
}

fn wants_library(source: &str, call: &Call) -> bool {
    call.function.class.is_some() || !source.contains("#include")
}

/// The same as one file. A build gives its first parts as flags, so that lines keep their numbers.
fn harness(source: &str, call: &Call) -> Files {
    let library = if wants_library(source, call) { LIBRARY } else { "" };
    let parts =
        [include_str!("call.hpp"), library, "#define main own_main\n", &with_main(source, call)];
    vec![("main.cpp".to_owned(), parts.concat())]
}

/// The `source`, followed by a `main` that makes the `call`.
fn with_main(source: &str, call: &Call) -> String {
    let Function { name, class, parameters, .. } = &call.function;
    let object = class.as_ref().map_or(String::new(), |class| format!("(new {class}())->"));
    let parameters = Vec::from_iter(parameters.iter().map(|it| &*it.declaration)).join(", ");
    let body = match call.fault {
        Some(_) => "0".to_owned(),
        None => format!(
            "gridtide::Call<{}, void({parameters})>::run(\
             [](auto&... all) {{ return {object}{name}(all...); }})",
            call.answer()
        ),
    };
    format!("{source}\n#undef main\nsigned main() {{ return {body}; }}\n")
}

/// The program from the `usual` compiler, or else from the first of the `others` that takes the
/// source. If none does, the words of the usual one are given.
fn first_that_builds<const N: usize>(
    builder: &Builder,
    usual: Command,
    others: [Command; N],
    profile: Profile,
) -> Result<Built, BuildError> {
    if let Some(Probing { is_measured, fallback }) = builder.source.probing {
        let compiler = fallback.map_or(usual, |index| others[index].clone());
        let compiler = with_probes(builder, compiler)?;
        return Ok(build(builder, compiler, if is_measured { profile } else { QUICK })?.into());
    }
    let refusal = match build(builder, usual, profile) {
        Err(BuildError::Refused(refusal)) if refusal.note.is_none() => BuildError::Refused(refusal),
        built => return built.map(Built::from),
    };
    // Most such sources have a plain error, so the others only take a quick look, all at once.
    let copy = builder.copy("main")?;
    let look = |compiler: Command| compiler.args(["-fsyntax-only", "-Wfatal-errors"]).arg(&copy);
    let looks = builder.run_tools(others.clone().map(look))?;
    let takes_it = |look: &Result<Run, _>| matches!(look, Ok(run) if run.ending == Ending::Exit(0));
    let Some(index) = looks.iter().position(takes_it) else { return Err(refusal) };
    match build(builder, others[index].clone(), profile) {
        Err(BuildError::Refused(_)) => Err(refusal),
        built => built.map(|program| Built { fallback: Some(index), ..program.into() }),
    }
}

/// The `compiler`, with the library that probes call.
fn with_probes(builder: &Builder, compiler: Command) -> Result<Command, BuildError> {
    let library = builder.supply("harness", "probes.c", include_str!("probes.c"))?;
    let object = builder.output("probes.o")?;
    builder
        .compile(Command::new(CC).args(["-O2", "-c", "-o"]).args([&object, &library]), &library)?;
    Ok(compiler.args(["-w", "-pthread", "-Xlinker"]).arg(object))
}

/// A compiler for a source in this `language`, as a judge sets it up.
fn compiler(builder: &Builder, name: &str, language: &str) -> Command {
    let compiler = Command::new(name).args(["-x", language]).args(JUDGE_FLAGS);
    compiler.arg("-iquote").arg(builder.source.folder())
}

fn build(builder: &Builder, compiler: Command, profile: Profile) -> Result<Command, BuildError> {
    let (copy, program) = (builder.copy("main")?, builder.executable(profile.name)?);
    let compiler = compiler.args(profile.flags).args(stack_flag(builder));
    // Static linking keeps other copies of MinGW's libraries on the PATH from being loaded.
    let compiler = compiler.args(cfg!(windows).then_some("-static"));
    builder.compile(compiler.arg(&copy).arg("-o").arg(&program).arg("-lm"), &copy)?;
    let variables = profile.environment.iter();
    Ok(variables.fold(Command::new(program), |program, (name, value)| program.env(name, value)))
}
