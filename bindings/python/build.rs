//! With the feature `command`, builds the `gridtide` command and leaves it where maturin adds it to
//! the wheel's scripts. maturin itself builds a module or a command, but not both.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let root = Path::new("../..");
    for source in ["Cargo.lock", "Cargo.toml", "crates", "solutions", "src"] {
        println!("cargo::rerun-if-changed={}", root.join(source).display());
    }
    if cfg!(not(feature = "command")) {
        return Ok(());
    }

    // The Cargo that runs this script has locked its own folder, so this build takes another.
    let (out, target) = (PathBuf::from(env::var("OUT_DIR")?), env::var("TARGET")?);
    let build = out.join("command");
    let status = Command::new(env::var("CARGO")?)
        .args(["build", "--release", "--locked", "--bin", "gridtide", "--target", &target])
        .env("CARGO_TARGET_DIR", &build)
        .env("CARGO_BUILD_BUILD_DIR", &build)
        .current_dir(root)
        .status()?;
    if !status.success() {
        return Err("the gridtide command did not build".into());
    }

    let name = if target.contains("windows") { "gridtide.exe" } else { "gridtide" };
    let scripts = out.join(concat!("gridtide-", env!("CARGO_PKG_VERSION"), ".data/scripts"));
    fs::create_dir_all(&scripts)?;
    fs::copy(build.join(target).join("release").join(name), scripts.join(name))?;
    Ok(())
}
