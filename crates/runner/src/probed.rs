//! Builds of a source with probes or switches in it, which `gridtide_syntax` puts there.
//!
//! Each language has a small library for them to call, beside its file in `languages`. That reads
//! numbers from the file `probes` of the launcher's home: the most steps, the [`Meter`], how many
//! probes there are, and then a site and an alternative for each choice of a switch. It appends a
//! line `PROBE COUNT COST` to the file `trace` whenever a count doubles and whenever it takes a
//! sample, so a trace survives a crash or a kill.

use gridtide_hunt::{Arguments, CountedJob, Error, Job, Meter, Probe, Program, Start, Trace};
use gridtide_syntax::Source;

use crate::source_file::SourceFile;
use crate::{BuildError, Executable, Runner};

/// A longer source than this is not read for its statements.
const LONGEST_SOURCE: usize = 256 << 10;

/// How a source with probes is to be built.
#[derive(Clone, Copy)]
pub(crate) struct Probing {
    /// Whether its speed matters more than that of its build.
    pub(crate) is_measured: bool,
    /// The index of the other standard or flags that the source needed without probes.
    pub(crate) fallback: Option<usize>,
}

impl<'a> Executable<'a> {
    pub(crate) fn parse(&self) -> Option<Source> {
        let source = self.source.as_ref().filter(|it| it.text.len() <= LONGEST_SOURCE)?;
        Some(Source::new(&source.text, source.language.editable.as_ref()?.dialect))
    }

    /// This program with another `text`. If the compiler refuses that, its words.
    pub(crate) fn rebuild(
        &self,
        text: String,
        meter: Option<Meter>,
    ) -> Result<Result<Self, String>, Error> {
        let probing =
            meter.map(|it| Probing { is_measured: it != Meter::Nothing, fallback: self.fallback });
        let source = SourceFile { text, probing, ..self.source.clone().expect("a source to edit") };
        let start = if self.runs_warm() { Start::Warm } else { Start::Cold };
        match (Runner { start, ..self.runner }).build_source(source, self.info) {
            Ok(program) => Ok(Ok(program)),
            Err(BuildError::Refused(error)) => Ok(Err(error.output)),
            Err(BuildError::Stopped(error)) => Err(error),
        }
    }
}

/// The `job` for a build with so many `probes`, or with switches that are to make these `choices`.
pub(crate) fn with_settings(
    CountedJob { job, most_steps }: CountedJob,
    meter: Meter,
    probes: usize,
    choices: &[(usize, usize)],
) -> Job {
    let choices: String =
        choices.iter().map(|(site, number)| format!(" {site} {number}")).collect();
    let settings = format!("{} {} {probes}{choices}", most_steps.min(1 << 52), meter as u8);
    Job { arguments: Arguments::Probes(settings), ..job }
}

pub(crate) fn trace(
    program: &Executable,
    jobs: Vec<CountedJob>,
    meter: Meter,
) -> Result<Vec<Trace>, Error> {
    let Some((text, lines)) = program.parse().map(|source| source.with_probes()) else {
        return Ok(Vec::new());
    };
    let Ok(probed) = program.rebuild(text, Some(meter))? else { return Ok(Vec::new()) };
    let jobs = jobs.into_iter().map(|job| with_settings(job, meter, lines.len(), &[])).collect();
    probed
        .run(jobs)
        .map(|run| run.map(|run| Trace { probes: read_trace(&run.trace, &lines), run }))
        .collect()
}

/// The probes on these `lines`, after what a `trace` says of them.
fn read_trace(trace: &str, lines: &[usize]) -> Vec<Probe> {
    let mut probes: Vec<_> = lines.iter().map(|&line| Probe { line, ..Probe::default() }).collect();
    for note in trace.lines() {
        let numbers: Vec<u64> =
            note.split(' ').filter_map(|word| word.trim().parse().ok()).collect();
        if let [number, count, cost] = numbers[..]
            && let Some(probe) = probes.get_mut(number as usize)
        {
            (probe.count, probe.cost) = (probe.count.max(count), probe.cost.saturating_add(cost));
        }
    }
    probes
}
