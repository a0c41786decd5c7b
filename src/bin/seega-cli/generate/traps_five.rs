//! Trains the 5×5 placing network further against short sight, so that it knows where an opponent is likely to err.

use anyhow::Result;
use rayon::prelude::*;

use super::board_map::BoardMap;
use super::networks::{PARTS, rate};
use super::placing_game::{PlacingGame, any_square};
use super::run::Run;
use super::self_play::{Player, seed};
use super::trainer::{Sample, Trainer};
use seega::internals::expectimax::Expectimax;
use seega::internals::full_boards::FullBoards;
use seega::internals::grade;
use seega::internals::opponent_model::apparent_utility;
use seega::internals::partial::PartialBoard;
use seega::internals::set::{self, SQUARES, Set, board_of};
use seega::internals::{Bits, Budget, Effort, Model, Rng};
use seega::{Side, Size};

const ROUNDS: u64 = 100;
/// The short-sighted side in each of some games. Dark has the more need of it.
const SHORT_SIGHTED: [Option<Side>; 5] = [None, None, Some(Side::Light), Some(Side::Light), Some(Side::Dark)];
const GAMES_A_PART: usize = 200;
/// From this many free squares on, a game against short sight is worked out rather than played.
const WORKED_OUT: i32 = 10;
/// Before that, the short-sighted side imagines this many full boards for each stone.
const IMAGINED_BOARDS: usize = 150;

/// All that is known of the full boards, to Light.
struct Boards {
    apparent: BoardMap<i16>,
    grades: FullBoards,
}

pub fn train(run: &Run) -> Result<()> {
    let apparent = BoardMap::compute(run, "apparent", |board| apparent_utility(&board_of(run.variant, board)))?;
    let boards = Boards { apparent, grades: run.full_boards()? };
    let weights = run.weights(Size::Five)?;
    let (moving, placing) = weights.split_at(weights.len() / 2);
    let trainer = run.rounds("traps-5", ROUNDS, Trainer::from_bytes(placing), |trainer, round| {
        let (model, boards) = (Model::new(Size::Five, &[moving, &trainer.to_bytes()].concat()), &boards);
        let play = |part| {
            let mut player = Player::of(run.variant, &model, seed(6, Size::Five, round, part));
            SHORT_SIGHTED.into_iter().cycle().take(GAMES_A_PART).flat_map(move |side| boards.play(&mut player, side))
        };
        let mut samples: Vec<_> = (0..PARTS).into_par_iter().flat_map_iter(play).collect();
        trainer.train_epoch(&mut samples, rate(round, ROUNDS) / 2.0, &mut Rng::new(round));
    })?;
    run.write_weights(Size::Five, &[moving, &trainer.to_bytes()].concat())
}

impl Boards {
    fn play(&self, player: &mut Player, short_sighted: Option<Side>) -> Vec<Sample<u32>> {
        let partial = |game: &PlacingGame<u32>| PartialBoard::of_board(&game.board);
        let Some(short_sighted) = short_sighted else {
            let game = PlacingGame::<u32>::play(player, [0; 2]);
            return game.samples(grade::utility(self.grades.grade(partial(&game).light)) as f32);
        };
        let mut game = PlacingGame::<u32>::new(
            player,
            [Side::Dark, Side::Light].map(|side| 100 * u8::from(side == short_sighted)),
        );
        while game.board.free().count() > WORKED_OUT {
            let square = if game.board.side == short_sighted && game.board.places() == game.board.free() {
                self.best_on_average(partial(&game), &mut player.rng)
            } else {
                game.favourite(&mut player.rng)
            };
            game.place(square, &mut player.rng);
        }
        let (end, mut appearance) = (partial(&game), |light| self.apparent.get(light));
        let budget = &mut Budget::new(Effort::UNLIMITED, &());
        let expectimax = Expectimax::new(end, !short_sighted, &self.grades, &mut appearance, budget);
        let utility = expectimax.and_then(|mut expectimax| expectimax.utility(end, budget));
        game.samples(utility.expect("nothing limits it").into())
    }

    /// The free square that appears to matter most when the rest are filled at random. It is as urgent for both sides.
    fn best_on_average(&self, position: PartialBoard, rng: &mut Rng) -> u32 {
        let imagine = |_| {
            let mut light: Set = position.light;
            while light.count() < SQUARES as i32 / 2 {
                light |= any_square(position.free & !light, rng);
            }
            (light, i32::from(self.apparent.get(light)))
        };
        let boards: [_; IMAGINED_BOARDS] = std::array::from_fn(imagine);
        let mean = boards.iter().map(|(_, utility)| utility).sum::<i32>() / IMAGINED_BOARDS as i32;
        let gain = |bit: &usize| {
            boards.iter().map(|(light, utility)| (light >> bit & 1) as i32 * (utility - mean)).sum::<i32>()
        };
        set::bits(position.free).max_by_key(gain).map_or(0, set::on_board)
    }
}
