//! A record's file as text: UTF-8, UTF-16 or Windows-1252.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

pub fn decode(file: &[u8]) -> Cow<'_, str> {
    Encoding::for_label(label(file).as_bytes()).unwrap_or(UTF_8).decode(file).0
}

/// The Encoding Standard's name for the file's encoding, which `TextDecoder` takes too.
pub fn label(file: &[u8]) -> &'static str {
    match file {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => "utf-16le",
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => "utf-16be",
        [0xef, 0xbb, 0xbf, ..] => "utf-8",
        _ if str::from_utf8(file).is_ok() => "utf-8",
        _ => "windows-1252",
    }
}
