//! What crosses the border as a name: squares, and the unions of string literals.

use serde::{Serialize, Serializer};
use tsify::Tsify;

/// Declares a union of literals with one name for each case of a Rust type, which the compiler keeps complete.
macro_rules! union {
    ($(#[$meta:meta])* $name:ident for $source:ty { $($case:ident),* $(,)? }) => {
        union! { $(#[$meta])* $name for $source { $($case = <$source>::$case,)* } }
    };
    ($(#[$meta:meta])* $name:ident for $source:ty { $($case:ident $(= $pattern:pat)?,)* }) => {
        #[derive(Clone, Copy, serde::Serialize, tsify::Tsify)]
        $(#[$meta])*
        #[serde(rename_all = "kebab-case")]
        pub enum $name {
            $($case,)*
        }

        impl From<$source> for $name {
            fn from(source: $source) -> Self {
                match source {
                    $($($pattern => Self::$case,)?)*
                }
            }
        }
    };
}

pub(super) use union;

/// A file letter and a rank number, such as `"c3"`.
#[derive(Serialize, Tsify)]
#[serde(transparent)]
pub struct Square(String);

impl From<crate::Square> for Square {
    fn from(square: crate::Square) -> Self {
        Self(square.to_string())
    }
}

pub fn squares(squares: impl IntoIterator<Item = crate::Square>) -> Vec<Square> {
    squares.into_iter().map(Square::from).collect()
}

union! { Side for crate::Side { Dark, Light } }

union! { Ending for crate::Ending { Count, Draw } }

union! { Variant for crate::Variant { Standard, Egyptian, Kharbga } }

union! {
    #[tsify(rename = "Result")]
    Winner for Option<crate::Side> {
        Dark = Some(crate::Side::Dark),
        Light = Some(crate::Side::Light),
        Draw = None,
    }
}

union! {
    /// `count` and `stall` are a stalled game under the endings `count` and `draw`. In `kharbga`, `no-first-move` is a
    /// full board on which every first move would block Light. The rest, but for `captured-all`, are ends off the
    /// board; `other` is one that only the record's `Termination` names.
    Reason for crate::Reason { CapturedAll, Count, Stall, NoFirstMove, Resignation, Agreement, EarlyCount, TimeForfeit, Other }
}

pub fn turns(turns: &[crate::Turn]) -> Vec<String> {
    turns.iter().map(ToString::to_string).collect()
}

/// Keys and values, which become an object.
pub struct Pairs<Key, Value>(pub Vec<(Key, Value)>);

impl<Key: Serialize, Value: Serialize> Serialize for Pairs<Key, Value> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(key, value)| (key, value)))
    }
}

pub fn stones(size: crate::Size, owner: &dyn Fn(crate::Square) -> Option<crate::Side>) -> Pairs<Square, Side> {
    Pairs(size.squares().filter_map(|square| Some((square.into(), owner(square)?.into()))).collect())
}
