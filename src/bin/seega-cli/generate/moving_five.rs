//! Trains the 5×5 moving network further on exact values.

use anyhow::Result;
use rayon::prelude::*;
use seega::Size;
use seega::engine::Value;
use seega::internals::network::{Accumulator, Prediction};
use seega::internals::score::{self, MARGIN, STONE, WIN};
use seega::internals::{Board, Model, Rng, features};

use super::networks::{PARTS, rate};
use super::positions;
use super::run::Run;
use super::self_play::{Player, seed};
use super::trainer::{Sample, Trainer};
use crate::tables::Tables;

const ROUNDS: u64 = 80;
const GAMES_A_PART: usize = 20;
const GAME_NODES: u64 = 120;
/// A search meets far more positions than a game does. So each of a game's brings this many, a few random turns away.
const NEIGHBOURS: usize = 6;
const EPOCHS: usize = 2;
/// The rest of a target is the opinion of the network that self-play made. It knows what exact values do not: which
/// wins are near, and which positions a careless side gets wrong.
const EXACT_SHARE: f32 = 0.8;

pub fn train(run: &Run, tables: &Tables) -> Result<()> {
    let weights = run.weights(Size::Five)?;
    let (moving, placing) = weights.split_at(weights.len() / 2);
    let teacher = Model::new(Size::Five, &weights);
    let trainer = run.try_rounds("moving-5", ROUNDS, Trainer::from_bytes(moving), |trainer, round| {
        let model = Model::new(Size::Five, &[&trainer.to_bytes(), placing].concat());
        let part = |part| samples(Player::of(run.variant, &model, seed(3, Size::Five, round, part)), &teacher, tables);
        let parts = (0..PARTS).into_par_iter().map(part).collect::<Result<Vec<_>>>()?;
        let (mut samples, mut rng) = (parts.into_iter().flatten().collect::<Vec<_>>(), Rng::new(round));
        (0..EPOCHS).for_each(|_| trainer.train_epoch(&mut samples, rate(round, ROUNDS), &mut rng));
        Ok(())
    })?;
    run.write_weights(Size::Five, &[&trainer.to_bytes(), placing].concat())
}

fn samples(mut player: Player, teacher: &Model, tables: &Tables) -> Result<Vec<Sample<u32>>> {
    let (mut samples, mut teacher) = (Vec::new(), Accumulator::<u32>::new(&teacher.moving));
    for _ in 0..GAMES_A_PART {
        for played in positions::game(&mut player, GAME_NODES) {
            for neighbour in 0..=NEIGHBOURS {
                let board = (0..neighbour.div_ceil(2)).fold(played, |board, _| random_turn(board, &mut player.rng));
                if board.is_over() || positions::is_held_out(&board) {
                    continue;
                }
                let Some(value) = tables.quiet_value(&board)? else { continue };
                let features = features::moving(&board, player.draw_error_rates());
                let count = Prediction { score: (STONE * board.lead()) as f32, margin: score::margin(&board) };
                let taught = teacher.predict(board.us, board.them, &features);
                let margin = (count.margin + taught.margin).clamp(-1.0, 1.0);
                let exact = (WIN * (value as i32 - Value::Draw as i32)) as f32 + MARGIN as f32 * margin;
                let utility = EXACT_SHARE * exact + (1.0 - EXACT_SHARE) * score::utility(count.score + taught.score);
                samples.push(Sample { stones: [board.us, board.them], features, count, margin: Some(margin), utility });
            }
        }
    }
    Ok(samples)
}

fn random_turn(board: Board<u32>, rng: &mut Rng) -> Board<u32> {
    let mut children = Vec::new();
    board.turns(&mut |(), child| children.push(child));
    children.get(rng.below(children.len())).map_or(board, |&child| Board { quiet: 0, ..child })
}
