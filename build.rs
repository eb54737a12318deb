//! Links the release binary statically on Linux with glibc, where the static C library is there.
//!
//! Loading shared libraries takes longer than solving a grid of the judges' size. The usual switch,
//! `-C target-feature=+crt-static`, cannot be set for one package, and it breaks procedural macros
//! unless `--target` is given. So each `-lNAME` that rustc passes is answered by a linker script
//! that names the archive instead. Set `GRIDTIDE_DYNAMIC=1` to link as usual.

use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

const SYSTEM_LIBRARIES: [&str; 7] = ["c", "dl", "gcc_s", "m", "pthread", "rt", "util"];
const ARCHIVES: &str = "GROUP(-l:libc.a -l:libm.a -l:libgcc_eh.a -l:libgcc.a)";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-env-changed=GRIDTIDE_DYNAMIC");
    let variable = |name| env::var(name).unwrap_or_default();
    let is_plain_build = variable("TARGET") == variable("HOST")
        && variable("TARGET").ends_with("linux-gnu")
        && variable("PROFILE") == "release"
        && ["GRIDTIDE_DYNAMIC", "CARGO_ENCODED_RUSTFLAGS", "RUSTC_LINKER"]
            .iter()
            .all(|name| variable(name).is_empty());
    if !is_plain_build {
        return Ok(());
    }

    let folder = variable("OUT_DIR");
    for library in SYSTEM_LIBRARIES {
        fs::write(Path::new(&folder).join(format!("lib{library}.so")), ARCHIVES)?;
    }
    let arguments = [format!("-L{folder}"), "-static-pie".to_owned()];
    if makes_a_working_program(Path::new(&folder), &variable("RUSTC"), &arguments).unwrap_or(false)
    {
        arguments.iter().for_each(|argument| println!("cargo::rustc-link-arg-bins={argument}"));
    }
    Ok(())
}

fn makes_a_working_program(folder: &Path, rustc: &str, arguments: &[String]) -> io::Result<bool> {
    let (source, program) = (folder.join("trial.rs"), folder.join("trial"));
    fs::write(&source, "fn main() { std::thread::spawn(|| ()).join().unwrap() }")?;
    let link = arguments.iter().map(|argument| format!("-Clink-arg={argument}"));
    let built = Command::new(rustc).args(link).arg(source).arg("-o").arg(&program).output()?;
    Ok(built.status.success() && Command::new(program).output()?.status.success())
}
