//! Ctrl-C, and the signals like it, in the verbs that have something to clean up.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError};

use gridtide_judge::Watch;

use crate::failure::Failure;

struct Plan {
    /// Tells the verb to wind down. Without it, the process ends at once.
    watch: Option<Arc<Watch>>,
    /// An unfinished file to remove in that case.
    draft: Option<PathBuf>,
}

static PLAN: Mutex<Plan> = Mutex::new(Plan { watch: None, draft: None });

fn plan() -> MutexGuard<'static, Plan> {
    static LISTEN: Once = Once::new();
    LISTEN.call_once(|| {
        // Without a handler every program is still stopped, but temporary files may be left.
        let _ = ctrlc::set_handler(react);
        // A limit on the size of files then fails the write, like a full disk.
        #[cfg(unix)]
        let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
    });
    PLAN.lock().unwrap_or_else(PoisonError::into_inner)
}

fn react() {
    let plan = plan();
    if let Some(watch) = &plan.watch {
        return watch.interrupt();
    }
    plan.draft.iter().for_each(|draft| drop(std::fs::remove_file(draft)));
    std::process::exit(Failure::Interrupted.report().into());
}

/// From now on, an interruption only tells this watch.
pub fn watch() -> Arc<Watch> {
    Arc::clone(plan().watch.get_or_insert_default())
}

/// Makes a file that is removed if the process is interrupted before it has been renamed.
pub fn draft(
    make: impl FnOnce() -> std::io::Result<tempfile::NamedTempFile>,
) -> std::io::Result<tempfile::NamedTempFile> {
    let mut plan = plan();
    make().inspect(|draft| plan.draft = Some(draft.path().to_owned()))
}
