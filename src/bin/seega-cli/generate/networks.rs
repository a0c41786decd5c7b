//! Trains the networks from nothing: rounds of self-play, each followed by study of its games.

use anyhow::Result;
use rayon::prelude::*;

use super::filling::Filling;
use super::learner::{Learner, Sample};
use super::self_play::{Player, seed};
use super::workshop::{Workshop, networks_path, write};
use seega::Size;
use seega::internals::Bits;
use seega::internals::Dice;
use seega::internals::Knowledge;
use seega::internals::score::WIN;

/// The work of one round is split into this many seeded parts.
pub const PARTS: u64 = 20;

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

pub fn train<B: Bits>(workshop: &Workshop) -> Result<()> {
    let (size, plan) = (B::SIZE, plan(B::SIZE));
    let mut dice = Dice::new(size.width().into());
    let fresh = [Learner::new(size, &mut dice), Learner::new(size, &mut dice)];
    let weights = |learners: &[Learner; 2]| learners.iter().flat_map(Learner::to_bytes).collect::<Vec<_>>();
    let learners = workshop.rounds(&format!("networks-{}", size.width()), plan.rounds, fresh, |learners, round| {
        let knowledge = Knowledge::new(size, &weights(learners), &[]);
        // Early networks learn as much from quick games.
        let nodes = plan.nodes / 4 + plan.nodes * round / plan.rounds;
        let play = |part| play_part::<B>(Player::new(&knowledge, seed(0, size, round, part)), &plan, nodes);
        let (moving, placing): (Vec<_>, Vec<_>) = (0..PARTS).into_par_iter().map(play).unzip();
        learners.par_iter_mut().zip([(moving, 2), (placing, 1)]).for_each(|(learner, (parts, passes))| {
            let (mut samples, mut dice) = (parts.into_iter().flatten().collect::<Vec<_>>(), Dice::new(round));
            (0..passes).for_each(|_| learner.study(&mut samples, rate(round, plan.rounds), &mut dice));
        });
    })?;
    write(&networks_path(size), &weights(&learners))
}

/// Samples for the moving network, and for the placing one.
fn play_part<B: Bits>(mut player: Player, plan: &Plan, nodes: u64) -> (Vec<Sample<B>>, Vec<Sample<B>>) {
    let (mut boards, mut placing_samples) = (Vec::new(), Vec::new());
    for _ in 0..plan.placings {
        let carelessness = player.draw_carelessness();
        let filling = Filling::<B>::by_network(&mut player, carelessness);
        let worth = player.appraise(filling.board, 2 * nodes, carelessness);
        placing_samples.extend(filling.samples(worth));
        // Close games teach most, but the network must know lopsided ones too.
        boards.push((worth.abs() as i32 + player.dice.spread(WIN), filling.board));
    }
    boards.sort_by_key(|&(imbalance, _)| imbalance);
    (boards[..plan.games].iter().flat_map(|&(_, board)| player.play_out(board, nodes)).collect(), placing_samples)
}

/// Large steps at first, shrinking to nearly nothing.
pub fn rate(round: u64, rounds: u64) -> f32 {
    0.003 * (rounds - round) as f32 / rounds as f32
}
