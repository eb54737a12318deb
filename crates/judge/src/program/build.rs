//! From a source file to a command, in each language. Nothing is written outside the runner's folder.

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
            Language::C => ("cc", "c", "-std=gnu11"),
            _ => ("c++", "c++", "-std=gnu++17"),
        };
        let (copy, program) = (self.copy("main", &self.source.bytes)?, self.output(name)?);
        let compile = |standard: &str| {
            let command = Command::new(compiler)
                .args(flags)
                .args(JUDGE_FLAGS)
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

    fn rust(&self) -> Result<Built, Error> {
        let (copy, program) = (self.copy("main", &self.source.bytes)?, self.output("program")?);
        let command =
            Command::new("rustc").args(["-O", "--edition=2021"]).arg(&copy).arg("-o").arg(&program);
        Ok(self.compile(command, &copy)?.map(|_| Command::new(program).env("RUST_BACKTRACE", "0")))
    }

    fn go(&self) -> Result<Built, Error> {
        let (copy, program) = (self.copy("main", &self.source.bytes)?, self.output("program")?);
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
        let command = Command::new("kotlinc").arg(&copy).args(["-include-runtime", "-d"]).arg(&jar);
        Ok(self.compile(in_unicode(command), &copy)?.map(|_| self.jvm().arg("-jar").arg(jar)))
    }

    fn jvm(&self) -> Command {
        let Limits { memory, stack, .. } = self.limits;
        let sizes = [format!("-Xmx{}k", memory >> 10), format!("-Xss{}k", stack >> 10)];
        // One collector thread, since CPU time counts them all, and no statistics file in /tmp.
        let java = Command::new("java").args(sizes).args(["-XX:+UseSerialGC", "-XX:-UsePerfData"]);
        Command {
            install: Some(Language::Java.what_to_install()),
            ..in_unicode(java.args(JUDGE_FLAGS))
        }
    }

    fn python(&self, interpreter: &Path) -> Result<Built, Error> {
        let copy = self.copy("main", &self.source.bytes)?;
        let prepare = Command::new(interpreter).args(["-B", "-c", include_str!("prepare.py")]);
        let prepared = self.compile(prepare.arg(&copy).arg(self.output("python")?), &copy)?;
        Ok(prepared.map(|run| {
            let found = Some(Path::new(run.output.trim())).filter(|path| path.is_file());
            let python = Command::new(found.unwrap_or(interpreter)).arg("-B").arg(copy);
            python.env("PYTHONUTF8", "1")
        }))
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

    fn compile(&self, command: Command, copy: &Path) -> Result<Result<Run, String>, Error> {
        let limits = Limits {
            time: Duration::from_secs(120),
            memory: 4 << 30,
            stack: 8 << 20,
            output: 1 << 20,
        };
        let folder = Some(self.runner.folder("source")?);
        let command =
            Command { install: Some(self.source.language.what_to_install()), folder, ..command };
        let run = self.runner.run(&command, None, limits, &|| false)?;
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
