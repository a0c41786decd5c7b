//! A goal of the placing phase, decided by the solution.

use super::{Attempt, Progress};
use crate::Game;
use crate::engine::placing::oracle::turn_values;
use crate::engine::{Engine, Limits, Value, value};

pub fn attempt(game: &Game, turns: u8) -> Option<Attempt> {
    let (start, rules, solver) = (game.start(), game.rules(), game.start().side());
    let target = value(start, rules).filter(|_| start.is_placing())?;
    let mut engine = Engine::new(1);
    let own_turns = game.history().iter().filter(|played| played.before.side() == solver);
    for (played, number) in own_turns.zip(1..) {
        let holds = Value::of(value(played.after, rules)?.winner(played.after.side()), solver) >= target;
        if !holds || number == turns || !played.after.is_placing() {
            let consequence =
                engine.consequence(played.turn, played.after, rules, if holds { solver } else { !solver }, None);
            let refutation = if holds { Vec::new() } else { consequence.line.clone() };
            let progress = if holds { Progress::Solved } else { Progress::Failed };
            return Some(Attempt { refutation, consequence: Some(consequence), ..Attempt::new(progress) });
        }
    }
    let (position, open) = (game.position(), Attempt::new(Progress::Open));
    Some(if position.side() == solver {
        let right = turn_values(position, rules)?.into_iter().filter(|&(_, value)| value >= target);
        Attempt { solutions: right.map(|(turn, _)| turn).collect(), ..open }
    } else {
        Attempt { reply: engine.search(position, rules, Limits::NONE, &()).map(|choice| choice.turn), ..open }
    })
}
