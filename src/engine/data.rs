//! The files in `data/`, which `seega-cli generate` makes. Each begins with the name of its variant.

use crate::{Size, Variant};

/// What a file of `variant` begins with.
pub const fn header(variant: Variant) -> [u8; 8] {
    let mut header = [0; 8];
    header.split_at_mut(variant.name().len()).0.copy_from_slice(variant.name().as_bytes());
    header
}

/// What follows the header, if that names `variant`.
pub const fn body(variant: Variant, file: &[u8]) -> Option<&[u8]> {
    match file.split_first_chunk() {
        Some((found, body)) if u64::from_le_bytes(*found) == u64::from_le_bytes(header(variant)) => Some(body),
        _ => None,
    }
}

/// A file that names another variant stops the build.
macro_rules! shipped {
    ($variant:expr, $name:literal) => {
        match $variant {
            Variant::Standard => shipped!(Standard in "standard/", $name),
            Variant::Egyptian => shipped!(Egyptian in "egyptian/", $name),
            Variant::Kharbga => shipped!(Kharbga in "kharbga/", $name),
        }
    };
    ($variant:ident in $folder:literal, $name:literal) => {{
        static BODY: &[u8] = body(Variant::$variant, include_bytes!(concat!("data/", $folder, $name))).expect($name);
        BODY
    }};
}

/// The weights of the moving network, then those of the placing network.
pub fn networks(variant: Variant, size: Size) -> &'static [u8] {
    match size {
        Size::Five => shipped!(variant, "networks-5.bin"),
        Size::Seven => shipped!(variant, "networks-7.bin"),
        Size::Nine => shipped!(variant, "networks-9.bin"),
    }
}

/// The weights of the result network, which only `standard` on 5×5 has.
pub fn results(variant: Variant, size: Size) -> &'static [u8] {
    match (variant, size) {
        (Variant::Standard, Size::Five) => shipped!(Standard in "standard/", "results-5.bin"),
        _ => &[],
    }
}

/// The grades of the full 5×5 boards.
pub fn full_boards(variant: Variant) -> &'static [u8] {
    shipped!(variant, "full-boards.bin")
}

/// The grades of the first turns on 5×5.
pub fn book(variant: Variant) -> &'static [u8] {
    shipped!(variant, "book.bin")
}
