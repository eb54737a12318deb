//! The patches that are waiting to be claimed.

use super::tiles::Patch;
use crate::Error;
use crate::memory::Zeroed;

/// A list of patches that drops empty ones without a branch, since no processor could predict it.
#[derive(Default)]
pub(super) struct Patches {
    slots: Zeroed<Patch>,
    len: usize,
}

impl Patches {
    /// Makes room for `count` more calls of [`push`](Self::push).
    #[inline(always)]
    pub(super) fn reserve(&mut self, count: usize) -> Result<(), Error> {
        if self.len + count > self.slots.len() {
            self.slots.grow(self.len, 2 * (self.len + count))?;
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn push(&mut self, patch: Patch) {
        self.slots[self.len] = patch;
        self.len += usize::from(patch.cells != 0);
    }

    pub(super) fn add(&mut self, patch: Patch) -> Result<(), Error> {
        self.reserve(1)?;
        self.push(patch);
        Ok(())
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<Patch> {
        self.len = self.len.checked_sub(1)?;
        Some(self.slots[self.len])
    }

    pub(super) fn as_slice(&self) -> &[Patch] {
        &self.slots[..self.len]
    }

    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.len
    }
}

/// What the water or the hedgehog reaches at the present level, and at the next.
#[derive(Default)]
pub(super) struct Front {
    pub(super) now: Patches,
    pub(super) next: Patches,
}
