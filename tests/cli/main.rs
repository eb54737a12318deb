//! Drives the real binary, as a user's shell would.

#[cfg(unix)]
mod class;
mod docs;
#[cfg(unix)]
mod drawn_maps;
mod edits;
mod every_problem;
mod explain;
#[cfg(unix)]
mod export;
mod folder;
#[cfg(unix)]
mod functions;
mod generate;
mod korean;
#[cfg(unix)]
mod languages;
mod lessons;
#[cfg(unix)]
mod like;
#[cfg(unix)]
mod lines;
mod list;
mod manuals;
mod maps;
mod outside_cases;
#[cfg(target_os = "linux")]
mod resources;
#[cfg(target_os = "linux")]
mod right_programs;
mod rules;
#[cfg(target_os = "linux")]
mod runner;
mod solve;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod textbook;
#[cfg(unix)]
mod times;
mod tools;
mod verify;
#[cfg(target_os = "linux")]
mod warm;
#[cfg(windows)]
mod windows;

use std::io::Write;
use std::process::{Command, Stdio};

use folder::Folder;

const GRIDTIDE: &str = env!("CARGO_BIN_EXE_gridtide");

#[derive(Debug)]
struct Run {
    status: Option<i32>,
    out: String,
    err: String,
}

fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = std::thread::scope(|scope| {
        // A program may rightly stop reading early.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

/// A command that prints in English and without colour, whatever the tester's settings.
fn plain(program: &str) -> Command {
    let mut command = Command::new(program);
    command.env("LC_ALL", "C");
    // No folder can be made there, so no test meets the failures of another.
    command.env("XDG_CACHE_HOME", GRIDTIDE);
    command.env_remove("CLICOLOR_FORCE").env_remove("COLUMNS").env_remove("LINES");
    command
}

/// gridtide with `arguments`, which are split into words as a shell would split them.
fn command(arguments: &str) -> Command {
    let mut command = plain(GRIDTIDE);
    command.args(shlex::split(arguments).unwrap());
    command
}

fn gridtide(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    feed(&mut command(arguments), input)
}

/// Runs a shell script in which `$0` is gridtide.
#[cfg(unix)]
fn shell(script: &str, input: impl AsRef<[u8]>) -> Run {
    feed(plain("sh").args(["-c", script, GRIDTIDE]), input)
}

/// The README's test command needs only Rust. `.ci/run` installs every tool, and skips no test.
fn is_installed(tool: &str) -> bool {
    let folders = std::env::var_os("PATH").unwrap_or_default();
    let file = format!("{tool}{}", std::env::consts::EXE_SUFFIX);
    let is_there = std::env::split_paths(&folders).any(|folder| folder.join(&file).is_file());
    if !is_there {
        assert!(std::env::var_os("GRIDTIDE_ALL_TOOLS").is_none(), "{tool} is not installed");
        eprintln!("skipped: {tool} is not installed");
    }
    is_there
}

impl Run {
    #[track_caller]
    fn exits(&self, status: i32) -> &Self {
        assert_eq!(self.status, Some(status), "{self:?}");
        self
    }

    #[track_caller]
    fn starts(&self, text: &str) -> &Self {
        assert!(self.out.starts_with(text), "{text:?} does not start {self:?}");
        self
    }

    #[track_caller]
    fn says(&self, text: &str) -> &Self {
        assert!(self.out.contains(text), "no {text:?} in {self:?}");
        self
    }

    #[track_caller]
    fn warns(&self, text: &str) -> &Self {
        assert!(self.err.contains(text), "no {text:?} in {self:?}");
        self
    }

    #[track_caller]
    fn prints(&self, out: &str) {
        assert_eq!((self.status, &*self.out, &*self.err), (Some(0), out, ""));
    }

    #[track_caller]
    fn refuses(&self, words: &str) {
        assert_eq!(self.exits(2).warns(words).out, "");
    }
}
