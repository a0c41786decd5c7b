//! Trains the 5×5 placing network further on the searched full boards: for best play, and against short sight.

use anyhow::Result;
use rayon::prelude::*;

use super::filling::{Filling, any_square};
use super::learner::{Learner, Sample};
use super::networks::{PARTS, rate};
use super::self_play::{Player, seed};
use super::workshop::{Workshop, networks_path, write};
use seega::internals::Bits;
use seega::internals::Dice;
use seega::internals::Knowledge;
use seega::internals::full_boards::{self, Atlas, FullBoards, SQUARES, Set, board_of};
use seega::internals::hope::Hope;
use seega::internals::partial::Partial;
use seega::internals::short_sight::apparent_worth;
use seega::{Side, Size};

const ROUNDS: u64 = 250;
/// The short-sighted side in each of some games. Dark has the more need of hope.
const SHORT_SIGHTED: [Option<Side>; 6] = [None, None, None, Some(Side::Light), Some(Side::Light), Some(Side::Dark)];
const GAMES_A_PART: usize = 200;
/// From this many free squares on, a game against short sight is worked out rather than played.
const WORKED_OUT: i32 = 10;
/// Before that, the short-sighted side imagines this many full boards for each stone.
const IMAGINED_BOARDS: usize = 150;

/// All that is known of the full boards, to Light.
struct Boards {
    searched: Atlas<Option<i16>>,
    apparent: Atlas<Option<i16>>,
    grades: FullBoards,
}

pub fn refit(workshop: &Workshop, searched: Atlas<Option<i16>>, grades: FullBoards) -> Result<()> {
    let apparent = Atlas::survey(|family| Some(apparent_worth(&board_of(family[0]))));
    let boards = Boards { searched, apparent, grades };
    let weights = workshop.weights(Size::Five)?;
    let (moving, placing) = weights.split_at(weights.len() / 2);
    let learner = workshop.rounds("placing-5", ROUNDS, Learner::from_bytes(placing), |learner, round| {
        let (knowledge, boards) = (Knowledge::new(Size::Five, &[moving, &learner.to_bytes()].concat(), &[]), &boards);
        let play = |part| {
            let mut player = Player::new(&knowledge, seed(1, Size::Five, round, part));
            SHORT_SIGHTED.into_iter().cycle().take(GAMES_A_PART).flat_map(move |side| boards.play(&mut player, side))
        };
        let mut samples: Vec<_> = (0..PARTS).into_par_iter().flat_map_iter(play).collect();
        learner.study(&mut samples, rate(round, ROUNDS) / 2.0, &mut Dice::new(round));
    })?;
    write(&networks_path(Size::Five), &[moving, &learner.to_bytes()].concat())
}

impl Boards {
    fn play(&self, player: &mut Player, short_sighted: Option<Side>) -> Vec<Sample<u32>> {
        let partial = |filling: &Filling<u32>| Partial::of_board(&filling.board);
        let Some(short_sighted) = short_sighted else {
            let filling = Filling::<u32>::by_network(player, [0; 2]);
            return filling.samples(self.searched.get(partial(&filling).light).unwrap_or(0).into());
        };
        let mut filling =
            Filling::<u32>::new(player, [Side::Dark, Side::Light].map(|side| 100 * u8::from(side == short_sighted)));
        while filling.board.free().count() > WORKED_OUT {
            let square = if filling.board.side == short_sighted {
                self.best_on_average(partial(&filling), &mut player.dice)
            } else {
                filling.favourite(&mut player.dice)
            };
            filling.place(square, &mut player.dice);
        }
        let (end, mut appearance) = (partial(&filling), |light| self.apparent.get(light).unwrap_or(0));
        filling.samples(Hope::new(end, !short_sighted, &self.grades, &mut appearance).worth(end).into())
    }

    /// The free square that appears to matter most when the rest are filled at random. It is as urgent for both sides.
    fn best_on_average(&self, position: Partial, dice: &mut Dice) -> u32 {
        let imagine = |_| {
            let mut light: Set = position.light;
            while light.count() < SQUARES as i32 / 2 {
                light |= any_square(position.free & !light, dice);
            }
            (light, i32::from(self.apparent.get(light).unwrap_or(0)))
        };
        let boards: [_; IMAGINED_BOARDS] = std::array::from_fn(imagine);
        let mean = boards.iter().map(|(_, worth)| worth).sum::<i32>() / IMAGINED_BOARDS as i32;
        let gain =
            |bit: &usize| boards.iter().map(|(light, worth)| (light >> bit & 1) as i32 * (worth - mean)).sum::<i32>();
        full_boards::bits(position.free).max_by_key(gain).map_or(0, full_boards::on_board)
    }
}
