//! Python. Its build only checks the syntax.

use std::path::{Path, PathBuf};

use gridtide_hunt::{Effort, Ending};
use gridtide_source::scripts::PYTHON as SCRIPT;

use super::{Language, Runtime};
use crate::BuildError;
use crate::build::{Builder, Built};
use crate::command::Command;

pub(crate) const PYTHON: Language = Language {
    name: SCRIPT.name,
    extensions: &["py"],
    interpreters: &["python", "py", "pypy"],
    runtime: Runtime {
        extra_memory: 0,
        extra_stack: 0,
        most_stack: None,
        cold_effort: Effort { cases: 700, ..SCRIPT.effort },
    },
    empty_program: "",
    build,
    build_with_sanitizers: None,
    editable: Some(SCRIPT.editable),
};

/// The name of the faster interpreter, for which judges have other allowances, and its command.
pub(crate) const PYPY: (&str, &str) = ("PyPy", "pypy3");

pub(crate) fn is_pypy(interpreter: &Path) -> bool {
    let name = interpreter.file_name().unwrap_or_default();
    name.to_string_lossy().to_ascii_lowercase().starts_with("pypy")
}

fn build(builder: &Builder) -> Result<Built, BuildError> {
    let (source, interpreter) = (builder.source, interpreter(builder));
    let paths =
        builder.supply_harness("source", SCRIPT.files(&source.text, source.call.as_ref()))?;
    builder.supply_probes("source", SCRIPT.probes.0, SCRIPT.probes.1)?;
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
