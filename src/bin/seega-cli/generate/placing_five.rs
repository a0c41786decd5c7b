//! Trains the 5×5 placing network afresh, on the exact results of the full boards.

use anyhow::Result;
use rayon::prelude::*;
use seega::Size;
use seega::internals::grade::{self, Grade};
use seega::internals::opponent_model::apparent_utility;
use seega::internals::partial::PartialBoard;
use seega::internals::set::board_of;
use seega::internals::{Model, Rng};

use super::board_map::BoardMap;
use super::networks::{PARTS, rate};
use super::placing_game::PlacingGame;
use super::run::Run;
use super::self_play::{Player, seed};
use super::trainer::{Sample, Trainer};

const ROUNDS: u64 = 120;
const GAMES_A_PART: usize = 120;
/// How much a board's appearance adds to its result, so that the network can tell a large win from a small one.
const APPEARANCE: f32 = 0.2;

pub fn train(run: &Run, results: &BoardMap<Grade>) -> Result<()> {
    let weights = run.weights(Size::Five)?;
    let moving = &weights[..weights.len() / 2];
    let trainer = run.rounds("placing-5", ROUNDS, Trainer::new(Size::Five, &mut Rng::new(0)), |trainer, round| {
        let model = Model::new(Size::Five, &[moving, &trainer.to_bytes()].concat());
        let part = |part| {
            let mut player = Player::of(run.variant, &model, seed(1, Size::Five, round, part));
            (0..GAMES_A_PART).flat_map(move |_| samples(&mut player, results))
        };
        let mut samples: Vec<_> = (0..PARTS).into_par_iter().flat_map_iter(part).collect();
        trainer.train_epoch(&mut samples, rate(round, ROUNDS), &mut Rng::new(round));
    })?;
    run.write_weights(Size::Five, &[moving, &trainer.to_bytes()].concat())
}

fn samples(player: &mut Player, results: &BoardMap<Grade>) -> Vec<Sample<u32>> {
    let error_rates = player.draw_error_rates();
    let game = PlacingGame::<u32>::play(player, error_rates);
    let board = PartialBoard::of_board(&game.board).light;
    let lead = APPEARANCE * f32::from(apparent_utility(&board_of(player.variant, board)));
    game.samples(grade::utility(results.get(board)) as f32 + lead)
}
