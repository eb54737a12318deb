//! The module's imports and exports, whose other side is `site/src/engine/module.ts`.
//!
//! A search waits for each run, but a worker cannot wait for another on a plain file server. So
//! the build passes this module through Binaryen's Asyncify, by which `ask` suspends the whole
//! stack. The glue of wasm-bindgen cannot be suspended, so there is none.

#![allow(unsafe_code, reason = "WebAssembly reaches its host through foreign functions")]

use std::time::Duration;

use serde_json::Value as Json;

use crate::Host;

/// The words of a suspended stack. A search takes a few thousand.
const SAVED_WORDS: usize = 1 << 16;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Gives the length of the answer, which is then there to `take`.
    safe fn ask(start: *const u8, length: usize) -> usize;
    safe fn tell(start: *const u8, length: usize);
    /// Writes the waiting request or answer, which must have room.
    fn take(start: *mut u8);
    safe fn milliseconds() -> f64;
}

/// Takes a request of this `length`, and tells the reply.
#[unsafe(no_mangle)]
extern "C" fn serve(length: usize) {
    Worker.tell(serde_json::json!({"reply": crate::reply(receive(length), &Worker)}));
}

/// Makes room for a suspended stack. As Asyncify wants, its first two words say where the rest is.
#[unsafe(no_mangle)]
extern "C" fn stack_room() -> *mut usize {
    let words = vec![0; SAVED_WORDS].leak();
    let rest = words[2..].as_ptr_range();
    words[..2].copy_from_slice(&[rest.start.addr(), rest.end.addr()]);
    words.as_mut_ptr()
}

fn receive(length: usize) -> Json {
    let mut bytes = vec![0; length];
    // SAFETY: the host has said that it will write so many bytes.
    unsafe { take(bytes.as_mut_ptr()) };
    serde_json::from_slice(&bytes).expect("the host writes JSON")
}

struct Worker;

impl Host for Worker {
    fn ask(&self, question: Json) -> Json {
        let text = question.to_string();
        receive(ask(text.as_ptr(), text.len()))
    }

    fn tell(&self, news: Json) {
        let text = news.to_string();
        tell(text.as_ptr(), text.len());
    }

    fn now(&self) -> Duration {
        Duration::from_secs_f64(milliseconds() / 1000.0)
    }
}
