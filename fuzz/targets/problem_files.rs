//! Any text is refused at a place inside it, or describes a problem that can be used.
#![no_main]

use std::path::Path;

use gridtide_custom::ProblemFile;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match ProblemFile::from_toml(text, Path::new("")) {
        Ok(ProblemFile::Version1(problem)) => gridtide_fuzz::check_format(&problem),
        Ok(ProblemFile::Version2(problem)) => gridtide_fuzz::check_schema(&problem),
        Err(fault) => assert!(fault.span.end <= text.len()),
    }
});
