//! Keeping a failed allocation from aborting the interpreter.
//!
//! The engine and the reader allocate fallibly whatever grows with the grid. Their small buffers do
//! not, and nor do scenes, proofs and pictures. Stable Rust cannot catch such a failure, so more
//! than they can need is allocated first, and freed untouched.

use gridtide_engine::Error;
use pyo3::prelude::*;

use crate::error::engine_error;

/// Raises `MemoryError` unless there is room for so many `bytes`, and for small buffers besides.
pub fn require_room(bytes: u64) -> PyResult<()> {
    let (mut room, bytes) = (Vec::<u8>::new(), usize::try_from(bytes + (2 << 20)));
    room.try_reserve_exact(bytes.unwrap_or(usize::MAX))
        .map_err(|_| engine_error(Error::OutOfMemory))?;
    // Or the compiler would leave the allocation out.
    drop(std::hint::black_box(room));
    Ok(())
}
