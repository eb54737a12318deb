//! Asking for memory before it is needed.
//!
//! The engine and the reader survive a refusal. Scenes, proofs and shapes are ordinary vectors, so
//! a refusal there would end the process with no useful word.

use crate::failure::Message;

/// Fails unless the system would give so many `bytes` more. Asking does not use them.
pub fn require(bytes: u64) -> Result<(), Message> {
    let mut trial = Vec::<u8>::new();
    if trial.try_reserve_exact(bytes.try_into().unwrap_or(usize::MAX)).is_ok() {
        std::hint::black_box(trial);
        return Ok(());
    }
    Err(Message::new(gridtide::Error::OutOfMemory).help(format!(
        "it may need {} MiB more; free some, or use a smaller grid",
        bytes.div_ceil(1 << 20)
    )))
}

/// The most that a scene, its pictures and a proof take for a grid of this `size`.
pub fn to_explain(size: gridtide::Size) -> u64 {
    (16 << 20) + 112 * size.area() + 64 * size.rows() as u64
}
