//! The engine as its users meet it: a position in, a turn out.

use super::budget::Budget;
use super::judge::features::Carelessness;
use super::judge::{MovingJudge, PlacingJudge};
use super::knowledge::Knowledge;
use super::memory::{Memory, Window, key};
use super::placing::beam::Beam;
use super::placing::exact::{self, Exact};
use super::root::{Lookahead, Root};
use super::search::Search;
use super::{Host, Limits, score};
use crate::rules::bits::{Bits, with_bits};
use crate::{Ending, Position, Side, Turn};

/// A turn with no rival is searched just far enough to give it a score.
const FORCED_TURN_NODES: u64 = 20_000;

/// The turn that a search settled on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// The turn to play.
    pub turn: Turn,
    /// The turns that the search expects to follow it.
    pub replies: Vec<Turn>,
    /// For the side to play: 0 is level, 700 a sure win on the count, 1000 a sure capture of every stone.
    /// Above 1000 that capture is proved, in `2000 - score` turns.
    pub score: i32,
    /// How many turns ahead it looked.
    pub depth: u8,
    /// How many positions it visited.
    pub nodes: u64,
}

/// A computer player.
pub struct Engine {
    memory: Memory,
    /// What the scores in the memory forecast, if the next search may build on them.
    remembers: Option<(Ending, Carelessness)>,
}

impl Default for Engine {
    /// An engine with a hash table of 16 megabytes.
    fn default() -> Self {
        Self::new(16)
    }
}

impl Engine {
    /// An engine whose hash table grows to at most `megabytes`.
    pub fn new(megabytes: usize) -> Self {
        Self { memory: Memory::new(megabytes), remembers: None }
    }

    /// The best turn found within `limits`, unless the game is over.
    pub fn choose(&mut self, position: Position, ending: Ending, limits: Limits, host: &dyn Host) -> Option<Choice> {
        let knowledge = (!limits.manner.is_novice).then(|| Knowledge::shipped(position.size()));
        self.choose_knowing(knowledge, position, ending, limits, host)
    }

    /// Without `knowledge` it judges as a novice.
    pub(crate) fn choose_knowing(
        &mut self,
        knowledge: Option<&Knowledge>,
        position: Position,
        ending: Ending,
        limits: Limits,
        host: &dyn Host,
    ) -> Option<Choice> {
        if position.is_over() {
            return None;
        }
        let budget = Budget::new(&limits, host);
        let mut carelessness = limits.manner.carelessness;
        carelessness.swap(0, position.side() as usize);
        // A search that is limited by nodes must be repeatable, so it starts from nothing.
        let remembers = (limits.nodes == u64::MAX).then_some((ending, carelessness));
        if remembers.is_none() || remembers != self.remembers {
            self.memory.reset(limits.nodes);
        }
        self.remembers = remembers;
        with_bits!(position.size(), B => {
            let judge = MovingJudge::<B>::new(knowledge, ending, carelessness);
            let search = Search::new(judge, &mut self.memory, budget, ending);
            let mut beam = Beam::new(PlacingJudge::new(knowledge, carelessness), search);
            Some(think(position, &limits, knowledge, &mut beam))
        })
    }
}

fn think(position: Position, limits: &Limits, knowledge: Option<&Knowledge>, lookahead: &mut dyn Lookahead) -> Choice {
    let mut root = Root::new(position, limits, lookahead);
    if root.candidates.len() == 1 {
        lookahead.budget().cap_nodes(FORCED_TURN_NODES);
    }
    if !position.is_placing() {
        root.deepen(limits.depth, lookahead);
        return root.choice(lookahead);
    }
    let turns_left = (position.free().len() / 2) as u8;
    let share = exact::share_needed(&position, limits).filter(|_| turns_left <= limits.depth);
    let exact = share.and_then(|share| Some((share, knowledge?.full_boards()?)));
    // The last pair is forced, so the one before it can set no problem.
    let gambles = limits.manner.carelessness != [0; 2] && turns_left > 2;
    lookahead.budget().allow(exact.map_or(1.0, |(share, _)| 1.0 - share));
    root.deepen(limits.depth.min(turns_left), lookahead);
    lookahead.budget().allow(1.0);
    if let Some((_, full_boards)) = exact {
        let mut exact = Exact { root: &mut root, full_boards, budget: lookahead.budget() };
        if gambles {
            exact.rank_by_hope();
        }
        if exact.find_best(gambles).is_some() {
            root.depth = turns_left;
        }
    }
    root.choice(lookahead)
}

impl<'a, B: Bits> Lookahead<'a> for Beam<'a, B> {
    fn glance(&mut self, position: &Position, side: Side) -> i32 {
        let board = position.board::<B>();
        let sign = if board.side == side { 1 } else { -1 };
        if position.is_placing() {
            self.judge.score(&board, side)
        } else if board.is_over() {
            sign * score::finished(&board, self.search.ending, 1)
        } else {
            sign * self.search.judge.score(&board)
        }
    }

    fn search(&mut self, position: &Position, side: Side, window: Window) -> Option<i32> {
        let board = position.board::<B>();
        if position.is_placing() {
            self.value(&board, side, window)
        } else {
            self.search.value_for(&board, side, window)
        }
    }

    fn expected(&self, position: &Position) -> Option<Turn> {
        let note = self.search.memory.get(key(&position.board::<B>())).filter(|_| !position.is_placing())?;
        position.turns().get(usize::from(note.best)).copied()
    }

    fn budget(&mut self) -> &mut Budget<'a> {
        &mut self.search.budget
    }
}
