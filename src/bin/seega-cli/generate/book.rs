//! Makes the book of the first turns from the grades of the full boards.

use anyhow::Result;
use rayon::prelude::*;
use seega::internals::book::{INDEX, RIGHT_TURN_CLASSES, TURNS};
use seega::internals::full_boards::FullBoards;
use seega::internals::grade::{self, CLEAR_WIN, GRADES, Grade};
use seega::internals::partial::PartialBoard;
use seega::internals::set::{self, SQUARES, Set, VIEWS};
use seega::{Side, Variant};

use super::board_map::pack;
use super::retrograde::{Half, Solution};
use super::run::Run;

const HALF: usize = SQUARES / 2;
/// The view that mirrors both files and ranks.
const HALF_TURN: usize = 3;

/// For one grade and one position: whether Light can force it, and how many turns get the side to play its way.
type Answer = (bool, u16);

pub fn make(run: &Run) -> Result<()> {
    let (full_boards, positions) = (run.full_boards()?, positions(run.variant));
    let by_grade = run.rounds("book", CLEAR_WIN.into(), Vec::new(), |by_grade: &mut Vec<Vec<Answer>>, round| {
        by_grade.push(answers(run.variant, &positions, &full_boards, round as Grade + 1));
    })?;
    let entry = |(index, position): (usize, &Option<PartialBoard>)| {
        let Some(position) = position else { return (0, 0) };
        let grade = by_grade.iter().filter(|answers| answers[index].0).count() as Grade;
        let kept = grade::worth_keeping(grade::for_side(position.side(), grade));
        let threshold = usize::from(if position.side() == Side::Light { kept } else { GRADES - kept });
        // Where there is nothing to keep, every turn is right.
        let answers = threshold.checked_sub(1).and_then(|round| by_grade.get(round));
        let right_turns = answers.map_or(usize::MAX, |answers| answers[index].1.into());
        (grade, (RIGHT_TURN_CLASSES.partition_point(|&most| most < right_turns) as Grade).min(GRADES - 1))
    };
    let (grades, classes): (Vec<_>, Vec<_>) = positions.iter().enumerate().map(entry).unzip();
    run.write_data("book.bin", &pack(&[grades, classes].concat()))
}

/// No variant has a rule for placing once so many stones are down.
const FIRST_STONES: usize = 4;

fn stones(position: PartialBoard) -> usize {
    SQUARES - position.free.count_ones() as usize
}

fn children(variant: Variant, position: PartialBoard) -> impl Iterator<Item = PartialBoard> {
    position.children().filter(move |child| stones(position) >= FIRST_STONES || child.can_arise(variant))
}

/// A position for each number of the book's index, where `variant` has one.
fn positions(variant: Variant) -> Vec<Option<PartialBoard>> {
    let (mut positions, mut pending) = (vec![None; INDEX.len], vec![PartialBoard::EMPTY]);
    while let Some(position) = pending.pop() {
        let Some(index) = INDEX.of(position) else { continue };
        positions[index] = Some(position);
        if stones(position) < 2 * TURNS {
            pending.extend(children(variant, position));
        }
    }
    positions
}

fn answers(
    variant: Variant,
    positions: &[Option<PartialBoard>],
    full_boards: &FullBoards,
    threshold: Grade,
) -> Vec<Answer> {
    let turned = |set| VIEWS[HALF_TURN].apply(set);
    let first_half: Vec<Set> = (0..SQUARES).map(|bit| 1 << bit).filter(|&square| square < turned(square)).collect();
    let spread = |half: u32| set::bits(half).map(|bit| first_half[bit]).sum::<Set>();
    let gather = |set: Set| (0..HALF).map(|bit| u32::from(set & first_half[bit] != 0) << bit).sum();
    let is_goal = |first, second| full_boards.grade(spread(first) | turned(spread(second))) >= threshold;
    let solution = Solution::new(HALF, 2 * (TURNS + 1), is_goal);
    let by_solution = |position: PartialBoard| {
        let sides: Half = [position.dark(), position.light];
        solution.light_succeeds(sides.map(gather), sides.map(turned).map(gather))
    };
    let answer = |position: &Option<PartialBoard>| position.map(|position| answer(variant, position, &by_solution));
    positions.par_iter().map(|position| answer(position).unwrap_or_default()).collect()
}

/// The solution places freely, so it is asked only once the first stones are down.
fn answer(variant: Variant, position: PartialBoard, by_solution: &impl Fn(PartialBoard) -> bool) -> Answer {
    let light_succeeds = |child| match stones(child) < FIRST_STONES {
        true => answer(variant, child, by_solution).0,
        false => by_solution(child),
    };
    let is_light = position.side() == Side::Light;
    let right_turns = children(variant, position).filter(|&child| light_succeeds(child) == is_light).count();
    ((right_turns > 0) == is_light, right_turns as u16)
}
