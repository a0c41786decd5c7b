//! Trains the networks by rounds of self-play, each followed by training on its games.
//!
//! Those of `standard` start from nothing. Another variant's start from them, and need only learn the difference.

use anyhow::Result;
use rayon::prelude::*;

use super::placing_game::PlacingGame;
use super::run::{Run, networks_stage};
use super::self_play::{Player, seed};
use super::trainer::{Sample, Trainer};
use seega::internals::Bits;
use seega::internals::Model;
use seega::internals::Rng;
use seega::internals::data;
use seega::internals::score::WIN;
use seega::{Size, Variant};

/// The work of one round is split into this many seeded parts.
pub const PARTS: u64 = 20;

/// A variant takes one in so many of a plan's rounds.
const RETRAINING: u64 = 5;

struct Plan {
    rounds: u64,
    /// Boards filled in each part of a round.
    placings: usize,
    /// How many of them are played on.
    games: usize,
    nodes: u64,
}

const fn plan(size: Size) -> Plan {
    match size {
        Size::Five => Plan { rounds: 220, placings: 60, games: 30, nodes: 500 },
        Size::Seven => Plan { rounds: 300, placings: 80, games: 12, nodes: 500 },
        Size::Nine => Plan { rounds: 280, placings: 50, games: 8, nodes: 600 },
    }
}

pub fn train<B: Bits>(run: &Run) -> Result<()> {
    let (size, plan) = (B::SIZE, plan(B::SIZE));
    let mut rng = Rng::new(size.width().into());
    let (fresh, rounds) = if run.variant == Variant::Standard {
        ([Trainer::new(size, &mut rng), Trainer::new(size, &mut rng)], plan.rounds)
    } else {
        let weights = data::networks(Variant::Standard, size);
        (<[_; 2]>::from(weights.split_at(weights.len() / 2)).map(Trainer::from_bytes), plan.rounds / RETRAINING)
    };
    let weights = |trainers: &[Trainer; 2]| trainers.iter().flat_map(Trainer::to_bytes).collect::<Vec<_>>();
    let trainers = run.rounds(&networks_stage(size), rounds, fresh, |trainers, round| {
        let model = Model::new(size, &weights(trainers));
        // Early networks learn as much from quick games.
        let nodes = plan.nodes / 4 + plan.nodes * round / rounds;
        let play = |part| play_part::<B>(Player::of(run.variant, &model, seed(0, size, round, part)), &plan, nodes);
        let (moving, placing): (Vec<_>, Vec<_>) = (0..PARTS).into_par_iter().map(play).unzip();
        trainers.par_iter_mut().zip([(moving, 2), (placing, 1)]).for_each(|(trainer, (parts, passes))| {
            let (mut samples, mut rng) = (parts.into_iter().flatten().collect::<Vec<_>>(), Rng::new(round));
            (0..passes).for_each(|_| trainer.train_epoch(&mut samples, rate(round, rounds), &mut rng));
        });
    })?;
    run.write_weights(size, &weights(&trainers))
}

/// Samples for the moving network, and for the placing one.
fn play_part<B: Bits>(mut player: Player, plan: &Plan, nodes: u64) -> (Vec<Sample<B>>, Vec<Sample<B>>) {
    let (mut boards, mut placing_samples) = (Vec::new(), Vec::new());
    for _ in 0..plan.placings {
        let error_rates = player.draw_error_rates();
        let game = PlacingGame::<B>::play(&mut player, error_rates);
        let utility = player.searched_utility(game.board, 2 * nodes, error_rates);
        placing_samples.extend(game.samples(utility));
        // Close games teach most, but the network must know lopsided ones too.
        boards.push((utility.abs() as i32 + player.rng.spread(WIN), game.board));
    }
    boards.sort_by_key(|&(imbalance, _)| imbalance);
    (boards[..plan.games].iter().flat_map(|&(_, board)| player.play_out(board, nodes)).collect(), placing_samples)
}

/// Large steps at first, shrinking to nearly nothing.
pub fn rate(round: u64, rounds: u64) -> f32 {
    0.003 * (rounds - round) as f32 / rounds as f32
}
