//! From a source file to a command, in each language. Nothing is written outside the runner's folder.

use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::language::Language;
use super::{Source, java};
use crate::runner::{Command, Runner};
use crate::{Ending, Error, Limits, Run};

/// The command, or what the compiler said.
pub(super) type Built = Result<Command, String>;

/// Judges define these, and programs use them to switch off their own test files.
const JUDGE_FLAGS: [&str; 2] = ["-DONLINE_JUDGE=1", "-DBOJ=1"];

/// MinGW need not have the generic names, and only an `.exe` is found without its extension.
const CC: &str = if cfg!(windows) { "gcc" } else { "cc" };
const CXX: &str = if cfg!(windows) { "g++" } else { "c++" };
const KOTLINC: &str = if cfg!(windows) { "kotlinc.bat" } else { "kotlinc" };

/// On Windows a JVM ignores the locale that it is given, and would print in the system's code page.
const JVM_ENCODINGS: &[&str] = if cfg!(windows) {
    &["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"]
} else {
    &[]
};

const TOOL_LIMITS: Limits =
    Limits { time: Duration::from_secs(120), memory: 4 << 30, stack: 8 << 20, output: 1 << 20 };

pub(super) struct Builder<'a> {
    pub(super) runner: &'a Runner<'a>,
    pub(super) source: &'a Source,
    pub(super) limits: Limits,
}

impl Builder<'_> {
    pub(super) fn build(&self, python: &Path) -> Result<Built, Error> {
        match self.source.language {
            Language::C | Language::Cpp => self.c_family("program", &["-O2"]),
            Language::Rust => self.rust(),
            Language::Go => self.go(),
            Language::Java => self.java(),
            Language::Kotlin => self.kotlin(),
            Language::Python => self.python(python),
            Language::JavaScript => self.javascript(),
        }
    }

    pub(super) fn c_family(&self, name: &str, flags: &[&str]) -> Result<Built, Error> {
        let (compiler, language, standard) = match self.source.language {
            Language::C => (CC, "c", "-std=gnu11"),
            _ => (CXX, "c++", "-std=gnu++17"),
        };
        let (copy, program) = (self.copy("main", &self.source.bytes)?, self.executable(name)?);
        let compile = |standard: &str| {
            let command = Command::new(compiler)
                .args(flags)
                .args(JUDGE_FLAGS)
                .args(self.mingw_flags())
                .args([standard, "-x", language]);
            let headers = command.arg("-iquote").arg(self.source.folder());
            self.compile(headers.arg(&copy).arg("-o").arg(&program).arg("-lm"), &copy)
        };
        // C++20 takes names that older programs use for themselves, so it is only the second choice.
        let mut compiled = compile(standard)?;
        if compiled.is_err() && self.source.language == Language::Cpp {
            compiled = compile("-std=gnu++20")?.or(compiled);
        }
        Ok(compiled.map(|_| Command::new(program)))
    }

    /// On Windows the stack's size is fixed when a program is linked. Static linking keeps other
    /// copies of MinGW's libraries on the PATH from being loaded.
    fn mingw_flags(&self) -> Vec<String> {
        let flags = [format!("-Wl,--stack,{}", self.limits.stack), "-static".to_owned()];
        if cfg!(windows) { flags.into() } else { Vec::new() }
    }

    /// The same for rustc, which may use either of two linkers there.
    fn rustc_stack_flag(&self) -> Result<Option<String>, Error> {
        if !cfg!(windows) {
            return Ok(None);
        }
        let host = self.run_tool(Command::new("rustc").arg("-vV"))?.output;
        let flag = if host.contains("windows-msvc") { "/STACK:" } else { "-Wl,--stack," };
        Ok(Some(format!("-Clink-arg={flag}{}", self.limits.stack)))
    }

    fn rust(&self) -> Result<Built, Error> {
        let (copy, program) = (self.copy("main", &self.source.bytes)?, self.executable("program")?);
        let rustc = Command::new("rustc").args(["-O", "--edition=2021"]);
        let command = rustc.args(self.rustc_stack_flag()?).arg(&copy).arg("-o").arg(&program);
        Ok(self.compile(command, &copy)?.map(|_| Command::new(program).env("RUST_BACKTRACE", "0")))
    }

    fn go(&self) -> Result<Built, Error> {
        let (copy, program) = (self.copy("main", &self.source.bytes)?, self.executable("program")?);
        let command = Command::new("go").args(["build", "-o"]).args([&program, &copy]);
        let command = command.env("GOCACHE", self.runner.folder("go-cache")?).env("GOPROXY", "off");
        Ok(self.compile(command, &copy)?.map(|_| Command::new(program)))
    }

    fn java(&self) -> Result<Built, Error> {
        let stem = java::file_stem(&self.source.text());
        let (copy, classes) =
            (self.copy(&stem, &self.source.bytes)?, self.runner.folder("classes")?);
        let compile = |encoding: &str| {
            let javac = Command::new("javac").args([
                "-J-XX:TieredStopAtLevel=1",
                "-J-XX:-UsePerfData",
                "-proc:none",
            ]);
            let javac = javac.args(JVM_ENCODINGS.iter().map(|flag| format!("-J{flag}")));
            let paths = javac.arg("-sourcepath").arg(self.source.folder()).arg("-d").arg(&classes);
            self.compile(in_unicode(paths.args(["-encoding", encoding]).arg(&copy)), &copy)
        };
        // What is not UTF-8 is most likely from Korean Windows. Latin-1 at least accepts any comment.
        let is_utf8 = str::from_utf8(&self.source.bytes).is_ok();
        let mut compiled = compile(if is_utf8 { "UTF-8" } else { "MS949" })?;
        if compiled.is_err() && !is_utf8 {
            compiled = compile("ISO-8859-1")?;
        }
        if let Err(complaint) = compiled {
            return Ok(Err(complaint));
        }
        let main = java::main_class(&classes, &stem)?;
        let main = main.ok_or_else(|| {
            "No class has a method `public static void main(String[] args)`.".to_owned()
        });
        Ok(main.map(|main| self.jvm().arg("-cp").arg(classes).arg(main)))
    }

    fn kotlin(&self) -> Result<Built, Error> {
        let (copy, jar) = (self.copy("Main", &self.source.bytes)?, self.output("program.jar")?);
        let command = Command::new(KOTLINC).arg(&copy).args(["-include-runtime", "-d"]).arg(&jar);
        Ok(self.compile(in_unicode(command), &copy)?.map(|_| self.jvm().arg("-jar").arg(jar)))
    }

    fn jvm(&self) -> Command {
        let Limits { memory, stack, .. } = self.limits;
        let sizes = [format!("-Xmx{}k", memory >> 10), format!("-Xss{}k", stack >> 10)];
        // One collector thread, since CPU time counts them all, and no statistics file in /tmp.
        let java = Command::new("java").args(sizes).args(["-XX:+UseSerialGC", "-XX:-UsePerfData"]);
        Command {
            install: Some(Language::Java.what_to_install()),
            ..in_unicode(java.args(JVM_ENCODINGS).args(JUDGE_FLAGS))
        }
    }

    fn python(&self, interpreter: &Path) -> Result<Built, Error> {
        let copy = self.copy("main", &self.source.bytes)?;
        let interpreter = self.installed_python(interpreter);
        let python = |path: &Path| Command::new(path).arg("-B").env("PYTHONUTF8", "1");
        let prepare = python(interpreter).args(["-c", include_str!("prepare.py")]);
        let prepared = self.compile(prepare.arg(&copy).arg(self.output("python")?), &copy)?;
        Ok(prepared.map(|run| {
            let found = Some(Path::new(run.output.trim())).filter(|path| path.is_file());
            python(found.unwrap_or(interpreter)).arg(copy)
        }))
    }

    /// On Windows `python3` mostly goes by another name, and a name that starts may be only an
    /// advertisement for the Store. That never takes `py`, so `py` is the one to be found missing.
    fn installed_python<'p>(&self, wanted: &'p Path) -> &'p Path {
        if !cfg!(windows) || wanted != "python3" {
            return wanted;
        }
        let works = |name: &&str| {
            let run = self.run_tool(Command::new(name).args(["-B", "-c", "import venv"]));
            run.is_ok_and(|run| run.ending == Ending::Exit(0))
        };
        Path::new(["python3", "python"].into_iter().find(works).unwrap_or("py"))
    }

    fn javascript(&self) -> Result<Built, Error> {
        let copy = self.copy("main", &self.source.bytes)?;
        // Node does not know the stack's real size, so it is told, less some room for itself.
        let node =
            Command::new("node").arg(format!("--stack-size={}", (self.limits.stack >> 10) * 7 / 8));
        Ok(self
            .compile(Command::new("node").arg("--check").arg(&copy), &copy)?
            .map(|_| node.arg(copy)))
    }

    /// Tools are fussy about file names and about their neighbours, so they get a copy.
    fn copy(&self, stem: &str, bytes: &[u8]) -> Result<PathBuf, Error> {
        let extension = self.source.path.extension().unwrap_or_default().to_ascii_lowercase();
        let copy = self.runner.folder("source")?.join(stem).with_added_extension(extension);
        fs::write(&copy, bytes)?;
        Ok(copy)
    }

    fn output(&self, name: &str) -> Result<PathBuf, Error> {
        Ok(self.runner.folder("built")?.join(name))
    }

    fn executable(&self, stem: &str) -> Result<PathBuf, Error> {
        self.output(&format!("{stem}{EXE_SUFFIX}"))
    }

    fn run_tool(&self, command: Command) -> Result<Run, Error> {
        let folder = Some(self.runner.folder("source")?);
        let command =
            Command { install: Some(self.source.language.what_to_install()), folder, ..command };
        self.runner.run(&command, None, TOOL_LIMITS, &|| false)
    }

    fn compile(&self, command: Command, copy: &Path) -> Result<Result<Run, String>, Error> {
        let run = self.run_tool(command)?;
        let said = || self.source.rename(copy, &(run.output.clone() + &run.errors));
        Ok(match run.ending {
            Ending::Exit(0) => Ok(run),
            Ending::Exit(_) => Err(said()),
            _ => Err(said() + "\nThe compiler crashed, or needed more than 120 s or 4 GiB."),
        })
    }
}

/// A JVM spells file names, and so class names, as its locale does.
fn in_unicode(command: Command) -> Command {
    command.env("LC_ALL", "C.UTF-8")
}
