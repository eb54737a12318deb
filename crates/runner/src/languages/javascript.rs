//! JavaScript, under Node. Its build only checks the syntax.

use gridtide_hunt::EditCosts;
use gridtide_syntax::Dialect;

use super::{Editable, Language, Runtime, jvm};
use crate::BuildError;
use crate::build::{Builder, Built};
use crate::calls::{Call, Callable, Files};
use crate::command::Command;

pub(super) const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js", "cjs", "mjs"],
    interpreters: &["node", "nodejs"],
    runtime: Runtime {
        // Node's own code is resident here, and BOJ does not count that.
        extra_memory: 32 << 20,
        extra_stack: 1 << 20,
        most_stack: None,
        cold_effort: jvm::JAVA.runtime.cold_effort,
    },
    empty_program: "",
    build,
    build_with_sanitizers: None,
    callable: Some(Callable {
        has_main: false,
        lists_self: false,
        readers: &["readFileSync", "readSync", "readFile", "stdin", "openStdin"],
        harness,
    }),
    editable: Some(Editable {
        dialect: Dialect::JavaScript,
        costs: EditCosts { steps_per_run: 100_000, runs_per_build: 80 },
    }),
};

fn build(builder: &Builder) -> Result<Built, BuildError> {
    let paths = match &builder.source.call {
        Some(call) => builder.supply_harness("source", harness(&builder.source.text, call))?,
        None => vec![builder.copy("main")?],
    };
    builder.supply_probes("source", "probes.cjs", include_str!("probes.cjs"))?;
    let (copy, main) = (&paths[0], &paths[paths.len() - 1]);
    builder.compile(Command::new("node").arg("--check").arg(copy), copy)?;
    let as_on_judge =
        builder.supply("worker", "as_on_judge.cjs", include_str!("as_on_judge.cjs"))?;
    let worker = builder.supply("worker", "worker.cjs", include_str!("worker.cjs"))?;
    // Node does not know the stack's real size, so it is told.
    let node = Command::new("node").arg(format!("--stack-size={}", builder.limits.stack >> 10));
    let node = node.arg("--require").arg(as_on_judge);
    Ok(Built::with_worker(node.clone().arg(main), Some(node.arg(worker).arg(main))))
}

fn harness(source: &str, call: &Call) -> Files {
    let main = format!("{}\nexports.run({});\n", include_str!("call.cjs"), call.settings());
    vec![("solution.js".to_owned(), source.to_owned()), ("main.js".to_owned(), main)]
}
