//! Keeping the two ends of a stream that may have no end.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{ErrorKind, Read};
use std::os::fd::OwnedFd;

/// Bytes kept from each end of a stream that is too long.
const KEPT: usize = 16 << 10;

pub(super) struct Capture {
    /// Until it is closed.
    pub(super) pipe: Option<File>,
    pub(super) total: usize,
    /// Up to so many bytes are kept whole.
    whole: usize,
    head: Vec<u8>,
    tail: VecDeque<u8>,
}

impl Capture {
    pub(super) fn new(pipe: Option<impl Into<OwnedFd>>, whole: usize) -> Self {
        let pipe = pipe.map(|pipe| File::from(pipe.into()));
        Self { pipe, total: 0, whole, head: Vec::new(), tail: VecDeque::new() }
    }

    /// Reads once. The pipe must be ready.
    pub(super) fn read(&mut self) {
        let mut buffer = [0; KEPT];
        match self.pipe.as_mut().map(|pipe| pipe.read(&mut buffer)) {
            Some(Ok(count @ 1..)) => {
                let (first, rest) = buffer[..count].split_at(count.min(KEPT - self.head.len()));
                self.head.extend(first);
                self.tail.extend(rest);
                self.total += count;
                if self.total > self.whole {
                    self.tail.drain(..self.tail.len().saturating_sub(KEPT));
                }
            }
            Some(Err(error)) if error.kind() == ErrorKind::Interrupted => {}
            _ => self.pipe = None,
        }
    }

    pub(super) fn into_text(mut self) -> String {
        if let left_out @ 1.. = self.total - self.head.len() - self.tail.len() {
            self.head.extend(format!("\n[{left_out} bytes left out]\n").bytes());
        }
        self.head.extend(self.tail);
        String::from_utf8_lossy(&self.head).into_owned()
    }
}
