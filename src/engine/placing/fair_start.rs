//! A ready-placed board that gives both sides a game.

use super::oracle::exact_value;
use crate::engine::rng::Rng;
use crate::engine::{Engine, Limits, Value};
use crate::{Position, Rules, Size, Variant};

/// A board must look level to a search of each of these numbers of nodes. Most are turned down by the first.
const SEARCHES: [u64; 3] = [100, 1_000, 10_000];
/// A score within this is level.
const LEVEL: i32 = 150;
/// In a quick game from the board, each side must capture within this many turns for each file.
const LIVELY_TURNS: u8 = 3;
const LIVELY_NODES: u64 = 300;

/// A full board, chosen by `seed`, that is level and lively. The same seed gives the same board on every machine.
///
/// On 5×5 it is an exact draw. On the larger boards it is level as far as a search can tell.
pub fn fair_start(size: Size, seed: u64) -> Position {
    fair_start_of(Variant::Standard, size, seed)
}

/// The same under the rules of `variant`.
pub fn fair_start_of(variant: Variant, size: Size, seed: u64) -> Position {
    let (mut rng, mut engine) = (Rng::new(seed), Engine::new(1));
    loop {
        let start = random_board(Rules::new(size).with_variant(variant).start(), &mut rng);
        let is_drawn = exact_value(start).is_none_or(|value| value == Value::Draw);
        if is_drawn && nobody_is_blocked(start) && looks_level(start, &mut engine) && is_lively(start, &mut engine) {
            return start;
        }
    }
}

fn random_board(mut position: Position, rng: &mut Rng) -> Position {
    let mut squares: Vec<_> = position.free().collect();
    rng.shuffle(&mut squares);
    while let Some(&square) =
        squares.iter().find(|&&square| position.is_placing() && position.places().contains(square))
    {
        position = position.placed(square);
    }
    position
}

/// Both sides have a stone beside the centre, the only empty square.
fn nobody_is_blocked(start: Position) -> bool {
    let centre = start.size().centre();
    let touches_centre = |side| start.stones(side).any(|square| start.steps_from(square).contains(centre));
    touches_centre(start.side()) && touches_centre(!start.side())
}

fn looks_level(start: Position, engine: &mut Engine) -> bool {
    SEARCHES.into_iter().all(|nodes| {
        let choice = engine.best_turn(start, Limits::NONE.nodes(nodes).impartial().quick(), &());
        choice.is_some_and(|choice| choice.score.abs() <= LEVEL)
    })
}

fn is_lively(start: Position, engine: &mut Engine) -> bool {
    let mut play = |position: Position| {
        let choice = engine.best_turn(position, Limits::NONE.nodes(LIVELY_NODES).impartial().quick(), &())?;
        position.play(&choice.turn).ok()
    };
    let end = (0..LIVELY_TURNS * start.size().width()).try_fold(start, |position, _| play(position));
    end.is_some_and(|end| {
        [start.side(), !start.side()].into_iter().all(|side| end.stones(side).len() < start.stones(side).len())
    })
}
