//! JavaScript, under Node. Its build only checks the syntax.

use gridtide_hunt::Effort;
use gridtide_source::scripts::JAVASCRIPT as SCRIPT;

use super::{Language, Runtime};
use crate::BuildError;
use crate::build::{Builder, Built};
use crate::command::Command;

pub(super) const JAVASCRIPT: Language = Language {
    name: SCRIPT.name,
    extensions: &["js", "cjs", "mjs"],
    interpreters: &["node", "nodejs"],
    runtime: Runtime {
        // Node's own code is resident here, and BOJ does not count that.
        extra_memory: 32 << 20,
        extra_stack: 1 << 20,
        most_stack: None,
        cold_effort: Effort { cases: 400, ..SCRIPT.effort },
    },
    empty_program: "",
    build,
    build_with_sanitizers: None,
    editable: Some(SCRIPT.editable),
};

fn build(builder: &Builder) -> Result<Built, BuildError> {
    let paths = match &builder.source.call {
        call @ Some(_) => {
            builder.supply_harness("source", SCRIPT.files(&builder.source.text, call.as_ref()))?
        }
        None => vec![builder.copy("main")?],
    };
    builder.supply_probes("source", SCRIPT.probes.0, SCRIPT.probes.1)?;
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
