//! The test of one program, once or each time that it is saved.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Mutex;

use gridtide_hunt::{Conclusion, Location, Referees, Report, Tally, Verdict};
use gridtide_messages::messages;
use gridtide_report::class::{Class, Row};
use gridtide_report::test::{Located, Locating, Status, TestReport};
use gridtide_report::{Document, Subject, json, printable};
use gridtide_runner::{Executable, Submission};

use super::tester::Built;
use super::{Arguments, Outputs, Tester};
use crate::failure::{Failure, tell, warn};
use crate::files::history::History;
use crate::files::output::OutputFile;
use crate::system::locale::{locale, say};
use crate::system::terminal::{progress_bar, window, with_status};
use crate::system::watch::Watch;

messages! {
    enum Watching { Waiting { path: PathBuf }, Saved { path: PathBuf } }
}

pub(super) fn run<T: Subject>(
    tester: &Tester<T>,
    submission: &Submission,
    referees: &Referees<Executable>,
) -> Result<ExitCode, Failure> {
    let test = || {
        let (built, report) = search(tester, submission, referees)?;
        let locate = || {
            let bar = progress_bar(0);
            tester.locate(&built, referees, &report, &|progress| {
                bar.set_length(progress.most as u64);
                bar.set_position(progress.done as u64);
                if !bar.is_hidden() {
                    bar.set_message(say(&Locating::of(progress)));
                }
            })
        };
        let printed = show(tester, &name_of(submission), &report, locate)?;
        Ok((report.conclusion.verdict() == Verdict::Accepted, printed))
    };
    match submission {
        Submission::Source(path) if tester.arguments.watch => watch(path, test),
        _ => test().and_then(|(is_right, printed)| Failure::judged(is_right, printed)),
    }
}

/// Runs `test` until it is interrupted or nobody reads it. An error that an edit may mend is told.
fn watch(
    path: &Path,
    test: impl Fn() -> Result<(bool, io::Result<()>), Failure>,
) -> Result<ExitCode, Failure> {
    let mut source = Watch::new(path);
    loop {
        match test() {
            Ok((_, printed)) => printed?,
            Err(failure @ Failure::Refused(_)) if source.has_existed() => drop(failure.report()),
            Err(failure) => return Err(failure),
        }
        tell(&format!("\n{}", printable(&say(&Watching::Waiting { path: path.into() }))));
        source.wait_for_save()?;
        tell(&format!("\n{}\n", printable(&say(&Watching::Saved { path: path.into() }))));
    }
}

/// Builds the program and searches, under a status line.
fn search<'a, T: Subject>(
    tester: &Tester<'a, T>,
    submission: &Submission,
    referees: &Referees<Executable>,
) -> Result<(Built<'a>, Report<T::Input>), Failure> {
    let Arguments { fresh, seed, json, input, stack_limit, .. } = tester.arguments;
    let (info, mut less_stack) = tester.describe(submission);
    less_stack.take_if(|_| stack_limit.is_some()).into_iter().for_each(warn);
    let mut history = History::open(tester.task, submission);
    let is_fresh = *fresh || *json || seed.is_some() || input.is_some();
    let earlier = if is_fresh { Vec::new() } else { history.inputs(tester.task) };

    let status = Mutex::new(Status::Building);
    let lock = || status.lock().expect("nothing panics with the lock");
    let show_progress = |tally: &Tally| *lock() = Status::of(tally);
    let work = || {
        let built = tester.runner.build(submission, info);
        let report = tester.test((&built, info), referees, earlier, &show_progress);
        report.map(|report| (built, report))
    };
    let (mut built, report) = with_status(|| lock().clone(), work)?;
    if let Conclusion::Failed(found) = &report.conclusion {
        let trials = found.others.iter().map(|other| &other.trial);
        [&found.trial]
            .into_iter()
            .chain(trials)
            .for_each(|it| history.add(tester.task.print(&it.input)));
    }
    // A stack that nobody asked for is worth a word only if it may be to blame.
    let has_crashed = report.conclusion.verdict() == Verdict::RuntimeError;
    let warning = built.as_mut().ok().and_then(|program| program.warning.take());
    warning.into_iter().chain(less_stack.filter(|_| has_crashed)).for_each(warn);
    Ok((built, report))
}

/// Prints the counterexample, and then what `locate` adds to it. The files are written even if
/// whoever reads has hung up, or that search is interrupted. Gives how printing went.
fn show<T: Subject>(
    tester: &Tester<T>,
    name: &str,
    report: &Report<T::Input>,
    locate: impl FnOnce() -> Result<Option<Location<T::Input>>, Failure>,
) -> Result<io::Result<()>, Failure> {
    let (&Tester { arguments, task, .. }, Outputs { save, pages, sheets }) =
        (tester, tester.outputs);
    let saved = match (save, &report.conclusion) {
        (Some(file), Conclusion::Failed(found)) => {
            file.write(|out| out.write_all(task.print(&found.trial.input).as_bytes()))
        }
        _ => Ok(()),
    };
    let saved_as = arguments.save.as_deref().filter(|_| saved.is_ok());
    let (shown, wording) = (TestReport { task, report, saved_as }, &task.wording(locale()));
    let print = |document: &Document| document.write(&mut anstream::stdout().lock(), window());
    let first = (!arguments.json || !pages.is_empty()).then(|| shown.document(wording));
    let printed = first.iter().filter(|_| !arguments.json).try_for_each(print);

    let is_wanted = !arguments.no_locate && (printed.is_ok() || !pages.is_empty());
    let searched = if is_wanted { locate() } else { Ok(None) };
    let location = searched.as_ref().ok().and_then(Option::as_ref);
    let located = location.map(|location| Located { location, name, shows_fix: arguments.fix });
    let second = located.as_ref().map(|located| shown.on_lines(located, wording));
    let printed = printed.and_then(|()| match arguments.json {
        true => {
            json::write_line(&mut io::stdout().lock(), &tester.summary(report, located.as_ref()))
        }
        false => second.iter().try_for_each(print),
    });

    let whole = first.map(|first| first.and(second));
    let write_page =
        |(file, whole): (&OutputFile, &Document)| file.write(|out| whole.write_page(out, name));
    let pages = pages.iter().zip(whole.iter().cycle()).try_for_each(write_page);
    let sheets = sheets.iter().try_for_each(|file| {
        let rows = &[Row::new(name, task, report, None, wording).with_line(location)];
        let has_lines = arguments.locate;
        file.write(|out| Class { rows, unfinished: 0, has_lines, wording }.write_sheet(out))
    });
    shown.warning().into_iter().for_each(warn);
    searched.and(saved).and(pages).and(sheets).map(|()| printed)
}

/// The folders above a source are nobody else's business, and pages get passed on.
fn name_of(submission: &Submission) -> String {
    let path = match submission {
        Submission::Source(path) => path,
        Submission::Command(words) => Path::new(words.last().expect("a command has a word")),
    };
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}
