//! The languages, and how much is allowed and asked of each.

use std::ffi::OsStr;
use std::path::Path;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    C,
    Cpp,
    Rust,
    Go,
    Java,
    Kotlin,
    Python,
    JavaScript,
}

/// How many runs a test spends. Slow starters get fewer, by count, so that a seed means one thing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {
    pub(crate) cases: usize,
    pub(crate) shrink_runs: usize,
    /// Fresh cases on which a program must agree with a mistake.
    pub(crate) probes: usize,
    /// So many cells take about as long as starting the program.
    pub(crate) cells_per_run: u64,
}

impl Language {
    pub(crate) fn of_file(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?;
        Some(match &*extension.to_ascii_lowercase() {
            "c" if extension == "c" => Self::C,
            "c" | "cc" | "cpp" | "cxx" | "c++" => Self::Cpp,
            "rs" => Self::Rust,
            "go" => Self::Go,
            "java" => Self::Java,
            "kt" => Self::Kotlin,
            "py" => Self::Python,
            "js" | "cjs" | "mjs" => Self::JavaScript,
            _ => return None,
        })
    }

    /// What one word of a command line gives away.
    pub(crate) fn hinted_by(word: &OsStr) -> Option<Self> {
        let path = Path::new(word);
        let name = path.file_name()?.to_str()?.to_ascii_lowercase();
        let name = [".exe", ".bat"].iter().find_map(|end| name.strip_suffix(end)).unwrap_or(&name);
        match name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.') {
            "java" | "kotlin" => Some(Self::Java),
            "python" | "py" | "pypy" => Some(Self::Python),
            "node" | "nodejs" => Some(Self::JavaScript),
            _ => Self::of_file(path),
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Rust => "Rust",
            Self::Go => "Go",
            Self::Java => "Java",
            Self::Kotlin => "Kotlin",
            Self::Python => "Python",
            Self::JavaScript => "JavaScript",
        }
    }

    pub(crate) fn what_to_install(self) -> &'static str {
        match self {
            Self::C | Self::Cpp if cfg!(windows) => {
                "MinGW-w64, and put its gcc and g++ on the PATH"
            }
            Self::Go if cfg!(windows) => "Go, and put it on the PATH",
            Self::Java if cfg!(windows) => "a JDK, and put its bin folder on the PATH",
            Self::Kotlin if cfg!(windows) => {
                "Kotlin and a JDK, and put their bin folders on the PATH"
            }
            Self::Python if cfg!(windows) => "Python, or name another with --python",
            Self::JavaScript if cfg!(windows) => "Node.js, and put it on the PATH",
            Self::C => "a C compiler: `apt install gcc`, or `xcode-select --install` on macOS",
            Self::Cpp => "a C++ compiler: `apt install g++`, or `xcode-select --install` on macOS",
            Self::Rust => "Rust, with rustup",
            Self::Go => "Go: `apt install golang-go` or `brew install go`",
            Self::Java => "a JDK: `apt install default-jdk` or `brew install openjdk`",
            Self::Kotlin => "Kotlin and a JDK: `apt install kotlin` or `brew install kotlin`",
            Self::Python => {
                "Python: `apt install python3` or `brew install python`, or name another with --python"
            }
            Self::JavaScript => "Node.js: `apt install nodejs` or `brew install node`",
        }
    }

    /// The time and the bytes that it gets where the judge's limits are these.
    pub(crate) fn allowance(self, time: Duration, memory: u64) -> (Duration, u64) {
        match self {
            Self::C | Self::Cpp | Self::Rust => (time, memory),
            Self::Go | Self::Java | Self::Kotlin => {
                (2 * time + Duration::from_secs(1), 2 * memory + (16 << 20))
            }
            Self::Python | Self::JavaScript => {
                (3 * time + Duration::from_secs(2), 2 * memory + (32 << 20))
            }
        }
    }

    /// Resident bytes beyond the limit, where the limit is on a heap within the process.
    pub(crate) fn runtime_memory(self) -> u64 {
        if matches!(self, Self::Java | Self::Kotlin) { 256 << 20 } else { 0 }
    }

    pub(crate) fn effort(self) -> Effort {
        let (cases, shrink_runs, probes, cells_per_run) = match self {
            Self::C | Self::Cpp | Self::Rust | Self::Go => (3000, 2000, 300, 40_000),
            Self::Python => (700, 400, 120, 10_000),
            Self::Java | Self::Kotlin | Self::JavaScript => (400, 200, 70, 200_000),
        };
        Effort { cases, shrink_runs, probes, cells_per_run }
    }
}

#[test]
fn a_command_gives_its_language_away_however_it_is_spelt() {
    let hint = |word: &str| Language::hinted_by(word.as_ref());
    for word in ["python3.11", "Python.EXE", "py", "pypy3.exe", "folder/a.py"] {
        assert_eq!(hint(word), Some(Language::Python), "{word}");
    }
    assert_eq!(["java.exe", "kotlin.bat"].map(hint), [Some(Language::Java); 2]);
    assert_eq!(["a.exe", "./a.out"].map(hint), [None; 2]);
}
