//! What the stones placed so far settle about the first move. A gate is a square beside the centre.

use crate::{Position, Side, Square};

/// Each gate, with the square behind it.
fn gates(position: Position) -> impl Iterator<Item = [Square; 2]> {
    let middle = position.size().centre().file();
    let square = move |across, up| Square::new(middle.saturating_add_signed(across), middle.saturating_add_signed(up));
    let line = move |(across, up): (i8, i8)| Some([square(across, up)?, square(2 * across, 2 * up)?]);
    [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter().filter_map(line)
}

/// The gates that `side` has.
pub fn held(position: Position, side: Side) -> Vec<Square> {
    gates(position).map(|[gate, _]| gate).filter(|&gate| position.stone(gate) == Some(side)).collect()
}

/// Dark's gates that Light's first move will capture however the rest is placed, each with the light stone behind it.
/// There are none where Dark moves first.
pub fn doomed(position: Position) -> Vec<[Square; 2]> {
    let is_flanked =
        |squares: &[Square; 2]| squares.map(|square| position.stone(square)) == [Some(Side::Dark), Some(Side::Light)];
    let moves_first = position.rules().variant().customs().first_mover == Side::Light;
    gates(position).filter(is_flanked).filter(|_| moves_first && !held(position, Side::Light).is_empty()).collect()
}
