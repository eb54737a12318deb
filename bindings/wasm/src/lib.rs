//! What the playground asks of gridtide. Requests and replies are JSON, and
//! `site/src/engine/protocol.ts` has their types as the page sees them.

mod board;
mod catalogue;
mod draw;
#[cfg(any(target_family = "wasm", clippy))]
mod exports;
mod host;
mod pasted;
mod program;
mod test;
mod words;

pub use host::Host;
use serde::Deserialize;
use serde_json::Value as Json;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Request {
    Catalogue {},
    Draw(draw::Request),
    Test(Box<test::Request>),
}

/// The reply to a `request`.
///
/// # Panics
/// If it is not one of the page's requests, or is for the other module.
pub fn reply(request: Json, host: &dyn Host) -> Json {
    match (serde_json::from_value(request).expect("a request"), cfg!(feature = "tester")) {
        (Request::Draw(request), false) => request.reply(),
        (Request::Catalogue {}, true) => catalogue::reply(),
        (Request::Test(request), true) => request.reply(host),
        _ => panic!("this request is for the other module"),
    }
}
