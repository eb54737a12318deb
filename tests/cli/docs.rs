//! The docs' `console` examples, and their links.

use std::fs;
use std::path::PathBuf;

fn pages() -> Vec<PathBuf> {
    let files =
        [".", "docs", "docs/ko"].into_iter().flat_map(|folder| fs::read_dir(folder).unwrap());
    let paths = files.map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|it| it == "md")).collect()
}

/// An example is a command after `$ `, and its output. `…` stands for any text that is left out.
/// Runs those that `is_wanted`, and gives their number.
#[cfg(unix)]
fn run_examples(is_wanted: fn(&str) -> bool) -> usize {
    let mut tried = 0;
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let blocks = text.split("```console").skip(1).filter_map(|rest| rest.split("```").next());
        for example in
            blocks.flat_map(|block| block.split("\n$ ").skip(1)).filter(|it| is_wanted(it))
        {
            let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
            let script = format!("gridtide() {{ \"$0\" \"$@\"; }}\n{command} 2>&1");
            let out = crate::shell(&script, "").out;
            assert!(fits(shown.trim_end(), out.trim_end()), "{page:?}: {command}\n{out}");
            tried += 1;
        }
    }
    tried
}

#[cfg(unix)]
#[test]
fn console_examples_print_what_they_show() {
    assert!(run_examples(|example| !example.starts_with("gridtide test")) >= 10);
}

#[cfg(unix)]
#[test]
#[ignore = "takes about 70 s"]
fn slow_console_examples_of_test_print_what_they_show() {
    assert!(run_examples(|example| example.starts_with("gridtide test")) >= 6);
}

#[cfg(unix)]
fn fits(shown: &str, printed: &str) -> bool {
    let Some((start, rest)) = shown.split_once('…') else { return shown == printed };
    let Some(printed) = printed.strip_prefix(start) else { return false };
    (0..=printed.len()).filter_map(|skipped| printed.get(skipped..)).any(|end| fits(rest, end))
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

/// What GitHub calls a heading in a link.
fn anchor(heading: &str) -> String {
    let kept = heading.chars().filter(|&it| it.is_alphanumeric() || " -_".contains(it));
    kept.collect::<String>().trim().to_lowercase().replace(' ', "-")
}

#[test]
fn links_to_sections_find_their_headings() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let targets = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for (file, section) in targets.filter_map(|target| target.split_once('#')) {
            let path = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let other = fs::read_to_string(path).unwrap();
            let mut headings = other.lines().filter(|line| line.starts_with('#'));
            assert!(headings.any(|it| anchor(it) == section), "{page:?} links to {file}#{section}");
        }
    }
}
