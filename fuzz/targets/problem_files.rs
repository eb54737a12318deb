//! Any text is refused at a place inside it, or describes a problem that can be used.
#![no_main]

use gridtide_problems::custom::Description;

libfuzzer_sys::fuzz_target!(|text: &str| {
    match Description::from_toml(text) {
        Ok(description) => gridtide_fuzz::check_description(&description),
        Err(fault) => assert!(fault.offset <= text.len()),
    }
});
