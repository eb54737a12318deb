use gridtide_hunt::{EditCosts, Effort};
use gridtide_syntax::Dialect;

use super::Script;
use crate::{Call, Callable, Editable, Files};

pub const JAVASCRIPT: Script = Script {
    name: "JavaScript",
    effort: Effort {
        cases: 3000,
        shrink_runs: 200,
        probes: 70,
        repeats: 12,
        cold_repeats: 2,
        size_per_run: 200_000,
    },
    editable: Editable {
        dialect: Dialect::JavaScript,
        costs: EditCosts { steps_per_run: 100_000, runs_per_build: 80 },
        callable: Some(Callable {
            has_main: false,
            lists_self: false,
            readers: &["readFileSync", "readSync", "readFile", "stdin", "openStdin"],
            harness,
        }),
    },
    probes: ("probes.cjs", include_str!("probes.cjs")),
    main: |source| ("main.js".to_owned(), source.to_owned()),
};

fn harness(source: &str, call: &Call) -> Files {
    let main = format!("{}\nexports.run({});\n", include_str!("call.cjs"), call.settings());
    vec![("solution.js".to_owned(), source.to_owned()), ("main.js".to_owned(), main)]
}
