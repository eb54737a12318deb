//! The patches that are waiting to be claimed.

use super::tiles::Patch;
use crate::Error;

/// What the water or the hedgehog reaches at the present level, and at the next.
#[derive(Default)]
pub(super) struct Front {
    pub(super) now: Patches,
    pub(super) next: Patches,
}

impl Front {
    /// For all that one visit to a tile can add.
    #[inline(always)]
    pub(super) fn make_room(&mut self) -> Result<(), Error> {
        self.now.reserve(4)?;
        self.next.reserve(5)
    }

    /// Goes on to the next level.
    #[inline(always)]
    pub(super) fn advance(&mut self, merger: &mut Merger) -> Result<(), Error> {
        if self.next.len == 0 {
            return Ok(());
        }
        if self.next.len >= Merger::WORTHWHILE {
            merger.merge(&mut self.next);
        }
        self.now.reserve(self.next.len)?;
        // One by one, since there is often just one, and it has only just been written.
        while let Some(patch) = self.next.pop() {
            self.now.push_unless_empty(patch);
        }
        Ok(())
    }
}

/// A stack of patches.
#[derive(Default)]
pub(super) struct Patches {
    slots: Vec<Patch>,
    len: usize,
}

impl Patches {
    /// Makes room for `count` more.
    #[inline(always)]
    pub(super) fn reserve(&mut self, count: usize) -> Result<(), Error> {
        if self.len + count > self.slots.len() { self.grow(count.max(64)) } else { Ok(()) }
    }

    /// It has no branch, since no processor could predict one. There must be room.
    #[inline(always)]
    pub(super) fn push_unless_empty(&mut self, patch: Patch) {
        self.slots[self.len] = patch;
        self.len += usize::from(patch.cells != 0);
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

    #[cold]
    fn grow(&mut self, count: usize) -> Result<(), Error> {
        self.slots.try_reserve(count)?;
        self.slots.resize(self.slots.len() + count, Patch::default());
        Ok(())
    }
}

/// Joins patches of one tile. Left apart, the pieces of a front would never meet again, and each
/// would cost a visit at every level.
pub(super) struct Merger {
    /// By a hash of the tile, where in the list it was last seen. A stale entry only misses a join.
    places: [u32; 1024],
}

impl Merger {
    const WORTHWHILE: usize = 4;

    pub(super) fn new() -> Self {
        Self { places: [0; _] }
    }

    #[inline(always)]
    fn merge(&mut self, patches: &mut Patches) {
        let (slots, mut kept) = (&mut patches.slots[..patches.len], 0);
        for index in 0..slots.len() {
            let patch = slots[index];
            let place = &mut self.places[(patch.tile.wrapping_mul(0x9E37_79B9) >> 22) as usize];
            slots[kept] = patch;
            let seen = kept.min(*place as usize);
            let target =
                std::hint::select_unpredictable(slots[seen].tile == patch.tile, seen, kept);
            slots[target].cells |= patch.cells;
            *place = target as u32;
            kept += usize::from(target == kept);
        }
        patches.len = kept;
    }
}
