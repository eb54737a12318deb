//! The docs' `console` examples, and their links.

use std::fs;
use std::path::{Path, PathBuf};

fn pages() -> Vec<PathBuf> {
    let files = [".", "docs"].into_iter().flat_map(|folder| fs::read_dir(folder).unwrap());
    files
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|it| it == "md"))
        .collect()
}

#[cfg(unix)]
#[test]
fn console_examples_print_what_they_show() {
    let has_tools = ["javac", "python3", "c++"].into_iter().all(crate::workshop::is_installed);
    let cases = trycmd::TestCases::new();
    cases
        .register_bin("gridtide", Path::new(crate::GRIDTIDE))
        .env("LC_ALL", "C")
        .env("COLUMNS", "80");
    for page in pages() {
        if has_tools || !fs::read_to_string(&page).unwrap().contains("$ gridtide test") {
            cases.case(page);
        }
    }
}

#[test]
fn links_lead_somewhere() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        for target in text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next()) {
            assert!(page.with_file_name(target).exists(), "{page:?} links to {target}");
        }
    }
}
