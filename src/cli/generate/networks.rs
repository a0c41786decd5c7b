//! Trains the networks from nothing: rounds of self-play, each followed by study of its games.

use anyhow::Result;
use rayon::prelude::*;

use super::learner::{Learner, Sample};
use super::self_play::{Player, seed};
use super::workshop::{Workshop, networks_path, write};
use crate::engine::dice::Dice;
use crate::engine::knowledge::Knowledge;
use crate::engine::placing::full_boards::{Atlas, set_of};
use crate::engine::score::WIN;
use crate::rules::bits::Bits;
use crate::{Position, Side, Size};

/// The work of one round is split into this many seeded parts.
const PARTS: u64 = 20;

struct Plan {
    rounds: u64,
    /// Boards filled in each part of a round.
    placings: usize,
    /// How many of them are played to the end.
    games: usize,
    nodes: u64,
}

const fn plan(size: Size) -> Plan {
    match size {
        Size::Five => Plan { rounds: 200, placings: 60, games: 25, nodes: 500 },
        Size::Seven => Plan { rounds: 120, placings: 75, games: 6, nodes: 500 },
        Size::Nine => Plan { rounds: 300, placings: 40, games: 2, nodes: 600 },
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
        let placing = player.place::<B>();
        let score = player.appraise(Position::moving(placing.full), 2 * nodes);
        placing_samples.extend(placing.samples(score));
        // Close games teach most, but the network must know lopsided ones too.
        boards.push((score.abs() + player.dice.spread(WIN), placing.full));
    }
    boards.sort_by_key(|&(imbalance, _)| imbalance);
    (boards[..plan.games].iter().flat_map(|&(_, board)| player.play_out(board, nodes)).collect(), placing_samples)
}

/// Trains the 5×5 placing network further, on the deeply searched `scores` of the full boards.
pub fn refit_placing(workshop: &Workshop, scores: &Atlas<Option<i16>>) -> Result<()> {
    const ROUNDS: u64 = 400;
    const PLACINGS: usize = 300;
    let weights = workshop.weights(Size::Five)?;
    let (moving, placing) = weights.split_at(weights.len() / 2);
    let learner = workshop.rounds("placing-5", ROUNDS, Learner::from_bytes(placing), |learner, round| {
        let knowledge = Knowledge::new(Size::Five, &[moving, &learner.to_bytes()].concat(), &[]);
        let play = |part| {
            let mut player = Player::new(&knowledge, seed(1, Size::Five, round, part));
            (0..PLACINGS).flat_map(move |_| {
                let placing = player.place::<u32>();
                let board = set_of(&Position::moving(placing.full).stones(Side::Light));
                placing.samples(scores.get(board).unwrap_or(0).into())
            })
        };
        let mut samples: Vec<_> = (0..PARTS).into_par_iter().flat_map_iter(play).collect();
        learner.study(&mut samples, rate(round, ROUNDS) / 3.0, &mut Dice::new(round));
    })?;
    write(&networks_path(Size::Five), &[moving, &learner.to_bytes()].concat())
}

/// Large steps at first, shrinking to nearly nothing.
fn rate(round: u64, rounds: u64) -> f32 {
    0.003 * (rounds - round) as f32 / rounds as f32
}
