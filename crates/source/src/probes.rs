//! Builds of a source with probes or switches in it, which `gridtide_syntax` puts there.
//!
//! Each language has a small library for them to call. That reads numbers from the file `probes` in
//! the folder `$GRIDTIDE_RUN`: the most steps, the [`Meter`], how many probes there are, and then a
//! site and an alternative for each choice of a switch. It appends a line `PROBE COUNT COST` to the
//! file `trace` whenever a count doubles and whenever it takes a sample, so a trace survives a
//! crash or a kill.

use gridtide_hunt::{Arguments, CountedJob, Error, Job, Meter, Probe, Trace};

use crate::{Code, Rebuild};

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

/// What [`Program::trace`](gridtide_hunt::Program::trace) gives.
pub fn trace(
    program: &impl Rebuild,
    jobs: Vec<CountedJob>,
    meter: Meter,
) -> Result<Vec<Trace>, Error> {
    let Some((text, lines)) = program.code().and_then(Code::parse).map(|it| it.with_probes())
    else {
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
