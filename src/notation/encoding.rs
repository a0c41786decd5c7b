//! The encodings that a record's file may have.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The encoding to hand to a decoder: `encoding_rs` natively, and the platform's `TextDecoder` in wasm.
pub fn of(file: &[u8]) -> &'static Encoding {
    match (Encoding::for_bom(file), file) {
        (Some((marked, _)), _) => marked,
        (None, [0, 1..=255, ..]) => UTF_16BE,
        (None, [1..=255, 0, ..]) => UTF_16LE,
        _ if str::from_utf8(file).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
}
