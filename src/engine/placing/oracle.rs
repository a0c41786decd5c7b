//! Exact answers about placing on 5×5: from the book, and beyond it by search.

use super::book;
use super::full_boards::FullBoards;
use super::grade::{self, CLEAR_LOSS, CLEAR_WIN, DRAW, GRADES, Grade, NARROW_WIN};
use super::partial::PartialBoard;
use super::set::board_of;
use super::threshold_search::ThresholdSearch;
use crate::engine::search::budget::{Budget, Effort};
use crate::engine::{Host, Value};
use crate::{Position, Rules, Side, Size, Turn, Variant};

/// The only rules that the tables of `variant` speak of.
pub const fn solved_rules(variant: Variant) -> Rules {
    Rules::new(Size::Five).with_variant(variant)
}

/// The result of best play for the side to play, where it is known exactly.
///
/// It is known once the game is over, and on 5×5 under the ending `count` from the empty board to the first move.
///
/// ```
/// use seega::Rules;
/// use seega::engine::{Value, value};
///
/// let rules = Rules::default();
/// assert_eq!(value(rules.start(), rules), Some(Value::Loss));
/// ```
pub fn value(position: Position, rules: Rules) -> Option<Value> {
    exact_value(position.with_rules(rules))
}

pub fn exact_value(position: Position) -> Option<Value> {
    exact_value_in_time(position, &())
}

/// Nothing if the host cancels.
pub fn exact_value_in_time(position: Position, host: &dyn Host) -> Option<Value> {
    if let Some(outcome) = position.outcome() {
        return Some(Value::of(outcome.winner, position.side()));
    }
    let start = is_solved(position).then(|| PartialBoard::of(&position))?;
    Oracle::new(position.rules().variant(), start)
        .result(start, position.side(), &mut Budget::new(Effort::UNLIMITED, host))
        .map(grade::value)
}

/// Every placing turn with its result for the side that plays it, where placing is solved.
pub fn turn_values(position: Position) -> Option<Vec<(Turn, Value)>> {
    let grades = turn_grades(position, false, &())?;
    Some(grades.into_iter().map(|(turn, grade)| (turn, grade::value(grade))).collect())
}

/// The same as grades, unless the host cancels. No win is clear unless it `tells_clear_wins`, and every loss is.
pub fn turn_grades(position: Position, tells_clear_wins: bool, host: &dyn Host) -> Option<Vec<(Turn, Grade)>> {
    let mut oracle = (position.is_placing() && is_solved(position))
        .then(|| Oracle::new(position.rules().variant(), PartialBoard::of(&position)))?;
    let (mut turns, side, budget) = (Vec::new(), position.side(), &mut Budget::new(Effort::UNLIMITED, host));
    position.each_turn(|turn, after| turns.push((turn, PartialBoard::of(&after))));
    let graded = |(turn, after)| match oracle.result(after, side, budget)? {
        NARROW_WIN if tells_clear_wins && oracle.can_force(after, side, CLEAR_WIN, budget)? => Some((turn, CLEAR_WIN)),
        grade => Some((turn, grade)),
    };
    turns.into_iter().map(graded).collect()
}

/// Whether the tables speak of `position`: it is being placed, or is just as placing leaves it.
pub fn is_solved(position: Position) -> bool {
    let variant = position.rules().variant();
    let is_just_placed = || {
        let light = PartialBoard::of(&position).light;
        light.count_ones() == Size::Five.stones() && board_of(variant, light) == position.board()
    };
    position.rules() == solved_rules(variant)
        && position.board::<u32>().has_first_stones()
        && (position.is_placing() || is_just_placed())
}

/// Answers for one board and those that lie whole turns beyond it. Each gives nothing once the budget is spent.
pub struct Oracle {
    variant: Variant,
    start: PartialBoard,
    full_boards: FullBoards,
    /// By the grade that Light is to reach. Each remembers what it has found.
    searches: [Option<ThresholdSearch>; GRADES as usize],
}

impl Oracle {
    pub fn new(variant: Variant, start: PartialBoard) -> Self {
        Self { variant, start, full_boards: FullBoards::shipped(variant), searches: Default::default() }
    }

    /// Whether `side` can force, from `board`, a full board that is at least of `grade` for it.
    pub fn can_force(&mut self, board: PartialBoard, side: Side, grade: Grade, budget: &mut Budget) -> Option<bool> {
        if grade == CLEAR_LOSS {
            return Some(true);
        }
        if let Some(known) = book::grade(self.variant, board) {
            return budget.spend(1).map(|()| grade::for_side(side, known) >= grade);
        }
        let threshold = if side == Side::Light { grade } else { GRADES - grade };
        let search = match &mut self.searches[usize::from(threshold)] {
            Some(search) => search,
            none => none.insert(ThresholdSearch::new(self.start, threshold, &self.full_boards, budget)?),
        };
        Some(search.winner_after(board, budget)? == side)
    }

    /// The result of `board` for `side`, as the least grade that has it.
    fn result(&mut self, board: PartialBoard, side: Side, budget: &mut Budget) -> Option<Grade> {
        for grade in [NARROW_WIN, DRAW] {
            if self.can_force(board, side, grade, budget)? {
                return Some(grade);
            }
        }
        Some(CLEAR_LOSS)
    }

    /// The best grade that the side to play can force from the start.
    pub fn grade(&mut self, budget: &mut Budget) -> Option<Grade> {
        let (start, side) = (self.start, self.start.side());
        if let Some(known) = book::grade(self.variant, start) {
            return Some(grade::for_side(side, known));
        }
        let mut grade = CLEAR_WIN;
        while !self.can_force(start, side, grade, budget)? {
            grade -= 1;
        }
        Some(grade)
    }

    /// How many turns from the start keep `grade` for the side to play.
    pub fn right_turns(&mut self, grade: Grade, budget: &mut Budget) -> Option<usize> {
        let (variant, start) = (self.variant, self.start);
        let count =
            || start.children().map(|child| self.can_force(child, start.side(), grade, budget).map(usize::from)).sum();
        book::right_turns(variant, start).or_else(count)
    }
}
