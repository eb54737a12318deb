//! The languages whose sources can be read.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    C,
    Cpp,
    Java,
    JavaScript,
    Python,
}

impl Dialect {
    pub(crate) fn grammar(self) -> tree_sitter::Language {
        match self {
            #[cfg(target_family = "wasm")]
            Self::C | Self::Cpp | Self::Java => unreachable!("a browser runs only scripts"),
            #[cfg(not(target_family = "wasm"))]
            Self::C | Self::Cpp => tree_sitter_cpp::LANGUAGE,
            #[cfg(not(target_family = "wasm"))]
            Self::Java => tree_sitter_java::LANGUAGE,
            Self::JavaScript => tree_sitter_javascript::LANGUAGE,
            Self::Python => tree_sitter_python::LANGUAGE,
        }
        .into()
    }

    pub(crate) fn is_python(self) -> bool {
        self == Self::Python
    }

    pub(crate) fn is_typed(self) -> bool {
        matches!(self, Self::C | Self::Cpp | Self::Java)
    }

    /// The statement that does nothing.
    pub(crate) fn nothing(self) -> &'static str {
        if self.is_python() { "pass" } else { "{}" }
    }

    pub(crate) fn and(self) -> &'static str {
        if self.is_python() { "and" } else { "&&" }
    }

    /// What ends a simple statement.
    pub(crate) fn terminator(self) -> &'static str {
        if self.is_python() { "" } else { ";" }
    }

    /// What stands before `min`, `max` and `abs`.
    pub(crate) fn math(self) -> &'static str {
        if matches!(self, Self::Java | Self::JavaScript) { "Math." } else { "" }
    }

    /// What stands before the functions of the probes' library, which the runner supplies.
    pub(crate) fn library(self) -> &'static str {
        match self {
            Self::C | Self::Cpp => "gridtide_",
            Self::Java => "gridtide.Probes.",
            Self::JavaScript | Self::Python => "_gridtide.",
        }
    }

    /// The line that makes the probes' library known to a source.
    pub(crate) fn library_import(self) -> &'static str {
        match self {
            Self::C => "int gridtide_at(int), gridtide_pick(int), gridtide_step(void);",
            Self::Cpp => r#"extern "C" int gridtide_at(int), gridtide_pick(int), gridtide_step();"#,
            Self::Java => "",
            Self::JavaScript => r#"const _gridtide = require("./probes.cjs").start(process);"#,
            Self::Python => "import gridtide_probes; _gridtide = gridtide_probes.Probes()",
        }
    }
}
