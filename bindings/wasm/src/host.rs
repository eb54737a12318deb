//! The worker that this module runs in.

use std::time::Duration;

use serde_json::Value as Json;

pub trait Host {
    /// Waits for the answer to a `question`: how a program builds, or how it runs.
    fn ask(&self, question: Json) -> Json;

    /// Passes on `news` for the page, such as the progress of a test.
    fn tell(&self, news: Json);

    /// The time since some fixed moment.
    fn now(&self) -> Duration;
}
