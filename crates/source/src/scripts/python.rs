use gridtide_hunt::{EditCosts, Effort};
use gridtide_syntax::Dialect;

use super::Script;
use crate::{Call, Callable, Editable, Files};

pub const PYTHON: Script = Script {
    name: "Python",
    effort: Effort {
        cases: 3000,
        shrink_runs: 400,
        probes: 120,
        repeats: 12,
        // Forks share the seed of their hashes, so only cold runs show what depends on it.
        cold_repeats: 12,
        size_per_run: 10_000,
    },
    editable: Editable {
        dialect: Dialect::Python,
        costs: EditCosts { steps_per_run: 15_000, runs_per_build: 60 },
        callable: Some(Callable {
            has_main: false,
            lists_self: true,
            readers: &["input", "stdin", "fileinput", "open", "os"],
            harness,
        }),
    },
    probes: ("gridtide_probes.py", include_str!("probes.py")),
    main: |source| ("main.py".to_owned(), without_declared_encoding(source)),
};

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
