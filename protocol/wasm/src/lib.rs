//! The protocol as a WebAssembly module. `page/engine.js` is its other half.
//!
//! One line goes in and one comes out, through one buffer. That is too little for `wasm-bindgen`, whose
//! tool everybody who builds the site would have to install first.
#![cfg(target_family = "wasm")]

use spielzug::{
    Limits, Stop,
    protocol::{self, Request, Settings},
};
use std::cell::RefCell;

/// Each worker has a table of its own, and a phone has little memory.
const TABLE_MIB: usize = 32;

thread_local! {
    /// The request, and then its reply, in UTF-8.
    static LINE: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

#[link(wasm_import_module = "clock")]
unsafe extern "C" {
    /// Milliseconds since some moment in the past.
    safe fn now() -> f64;
}

/// Makes the buffer `length` bytes long, and says where it is.
#[unsafe(no_mangle)]
pub extern "C" fn buffer(length: usize) -> *mut u8 {
    LINE.with_borrow_mut(|line| {
        line.resize(length, 0);
        line.as_mut_ptr()
    })
}

/// Puts the reply in the request's place, and gives its length. The `seed` is for a request that has none.
#[unsafe(no_mangle)]
pub extern "C" fn answer(seed: u64) -> usize {
    let request = LINE.take();
    let reply = reply(&String::from_utf8_lossy(&request), seed).unwrap_or_default();
    let length = reply.len();
    LINE.set(reply.into_bytes());
    length
}

fn reply(line: &str, seed: u64) -> Option<String> {
    let mut limits = Limits::default().with_table_mib(TABLE_MIB);
    if let Ok(request) = Request::read(line)?
        && let Some(time) = request.search_time()
    {
        let deadline = now() + 1000.0 * time.as_secs_f64();
        let stop = Stop::when(move || now() >= deadline);
        limits = limits.with_stop(stop).without_node_limit();
    }
    let settings = Settings::default().with_seed(seed).with_limits(limits);
    protocol::reply(line, &settings)
}
