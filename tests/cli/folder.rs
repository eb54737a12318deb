//! A temporary folder with a user's files, to run gridtide in.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::{Run, feed};

pub struct Folder {
    root: TempDir,
    /// Where gridtide is told to keep its own temporary files.
    temporary: TempDir,
}

impl Folder {
    pub fn new() -> Self {
        Self { root: TempDir::new().unwrap(), temporary: TempDir::new().unwrap() }
    }

    pub fn with(name: &str, contents: impl AsRef<[u8]>) -> Self {
        Self::new().and(name, contents)
    }

    pub fn and(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        fs::write(self.path(name), contents).unwrap();
        self
    }

    /// With a shell script that can be run as it stands.
    #[cfg(unix)]
    pub fn and_script(self, name: &str, body: &str) -> Self {
        // Another process writes it: a child forked here meanwhile would keep it open, and busy.
        self.shell(&format!("cat > {name} && chmod +x {name}"), &format!("#!/bin/sh\n{body}\n"));
        self
    }

    /// With a script for a `tool`, which [`test`](Self::test) then finds before the real one.
    /// In the script, the name means the real one.
    #[cfg(unix)]
    pub fn and_tool(self, tool: &str, body: &str) -> Self {
        fs::create_dir_all(self.path("bin")).unwrap();
        self.and_script(&format!("bin/{tool}"), &format!("PATH=${{PATH#*:}}\n{body}"))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The names in the folder, sorted.
    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.root).unwrap().map(Result::unwrap);
        let mut names: Vec<_> = entries.map(|it| it.file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// Runs a shell script in which `$0` is gridtide.
    #[cfg(unix)]
    pub fn shell(&self, script: &str, input: &str) -> Run {
        feed(
            crate::plain("sh").args(["-c", script, crate::GRIDTIDE]).current_dir(&self.root),
            input,
        )
    }

    /// gridtide in this folder, which the programs that it runs know as `FOLDER`.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = crate::command(arguments);
        let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
        command.current_dir(&self.root).env(variable, self.temporary.path());
        if self.path("bin").exists() {
            command.env(
                "PATH",
                format!("{}:{}", self.path("bin").display(), std::env::var("PATH").unwrap()),
            );
        }
        command.env("FOLDER", self.root.path());
        command
    }

    pub fn assert_tidy(&self) {
        assert_eq!(fs::read_dir(&self.temporary).unwrap().count(), 0, "temporary files are left");
    }

    pub fn gridtide(&self, arguments: &str, input: &str) -> Run {
        let run = feed(&mut self.command(arguments), input);
        self.assert_tidy();
        run
    }

    /// `gridtide test`, which looks for the line only if one of the `arguments` is about that.
    pub fn test(&self, arguments: &str) -> Run {
        let is_about_lines = arguments.contains("locate") || arguments.contains("--fix");
        let skip = if is_about_lines { "" } else { "--no-locate" };
        self.gridtide(&format!("test {skip} {arguments}"), "")
    }

    /// The JSON of `gridtide test`, which must have this verdict and the exit status to match.
    #[track_caller]
    pub fn expect(&self, verdict: &str, arguments: &str) -> Value {
        let run = self.test(&format!("--json {arguments}"));
        run.exits(i32::from(verdict != "accepted"));
        let result: Value = serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{run:?}"));
        assert_eq!(result["verdict"], verdict, "{run:?}");
        result
    }
}
