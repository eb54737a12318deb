//! Python. Its build only checks the syntax.

use std::path::{Path, PathBuf};

use gridtide_hunt::{EditCosts, Effort, Ending};
use gridtide_syntax::Dialect;

use super::{Editable, Language, Runtime};
use crate::BuildError;
use crate::build::{Builder, Built};
use crate::calls::{Call, Callable, Files};
use crate::command::Command;

pub(crate) const PYTHON: Language = Language {
    name: "Python",
    extensions: &["py"],
    interpreters: &["python", "py", "pypy"],
    runtime: Runtime {
        extra_memory: 0,
        extra_stack: 0,
        most_stack: None,
        cold_effort: Effort {
            cases: 700,
            shrink_runs: 400,
            probes: 120,
            repeats: 12,
            // Forks share the seed of their hashes, so only cold runs show what depends on it.
            cold_repeats: 12,
            size_per_run: 10_000,
        },
    },
    empty_program: "",
    build,
    build_with_sanitizers: None,
    callable: Some(Callable {
        has_main: false,
        lists_self: true,
        readers: &["input", "stdin", "fileinput", "open", "os"],
        harness,
    }),
    editable: Some(Editable {
        dialect: Dialect::Python,
        costs: EditCosts { steps_per_run: 15_000, runs_per_build: 60 },
    }),
};

/// The name of the faster interpreter, for which judges have other allowances, and its command.
pub(crate) const PYPY: (&str, &str) = ("PyPy", "pypy3");

pub(crate) fn is_pypy(interpreter: &Path) -> bool {
    let name = interpreter.file_name().unwrap_or_default();
    name.to_string_lossy().to_ascii_lowercase().starts_with("pypy")
}

fn build(builder: &Builder) -> Result<Built, BuildError> {
    let (text, interpreter) = (&builder.source.text, interpreter(builder));
    let files = match &builder.source.call {
        Some(call) => harness(text, call),
        None => vec![("main.py".to_owned(), without_declared_encoding(text))],
    };
    let paths = builder.supply_harness("source", files)?;
    builder.supply_probes("source", "gridtide_probes.py", include_str!("probes.py"))?;
    let (copy, main) = (&paths[0], &paths[paths.len() - 1]);
    let python = |path: &Path| Command::new(path).arg("-B").env("PYTHONUTF8", "1");
    let prepare = python(&interpreter).args(["-c", include_str!("prepare.py")]);
    let prepared = builder.compile(prepare.arg(copy).arg(builder.output("python")?), copy)?;
    let (quicker, modules) = prepared.output.split_once('\n').unwrap_or_default();
    let quicker = Some(Path::new(quicker.trim())).filter(|path| path.is_file());
    let python = python(quicker.unwrap_or(&interpreter));
    let modules = format!("{} {modules}", if builder.source.call.is_some() { "call" } else { "" });
    let worker = builder.supply("worker", "worker.py", include_str!("worker.py"))?;
    let worker = python.clone().arg(worker).arg(modules.trim()).arg(main);
    // The worker forks, which Windows cannot.
    Ok(Built::with_worker(python.arg(main), cfg!(unix).then_some(worker)))
}

fn harness(source: &str, call: &Call) -> Files {
    vec![
        ("solution.py".to_owned(), without_declared_encoding(source)),
        ("call.py".to_owned(), include_str!("call.py").to_owned()),
        ("main.py".to_owned(), format!("import call\n\ncall.run({})\n", call.settings())),
    ]
}

/// The copy is in UTF-8 whatever its first two lines say, and Python heeds only a small `c`.
fn without_declared_encoding(source: &str) -> String {
    let line = |(index, line): (usize, &str)| match index < 2 && line.trim_start().starts_with('#')
    {
        true => line.replace("coding", "Coding"),
        false => line.to_owned(),
    };
    source.split_inclusive('\n').enumerate().map(line).collect()
}

fn interpreter(builder: &Builder) -> PathBuf {
    let wanted = builder.python;
    if wanted.components().count() > 1 {
        // Programs run in another folder, where a relative path would be lost.
        return std::path::absolute(wanted).unwrap_or(wanted.to_owned());
    }
    if !cfg!(windows) || wanted != "python3" {
        return wanted.to_owned();
    }
    // On Windows `python3` mostly goes by another name, and a name that starts may be only an
    // advertisement for the Store. That never takes `py`, so `py` is the one to be found missing.
    let works = |name: &&str| {
        let run = builder.run_tool(Command::new(name).args(["-B", "-c", "import venv"]));
        run.is_ok_and(|run| run.ending == Ending::Exit(0))
    };
    ["python3", "python"].into_iter().find(works).unwrap_or("py").into()
}
