//! Reading values from a folder of tables.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Result, ensure};
use seega::engine::Value;
use seega::internals::{Board, to_board};
use seega::{Position, Side, Size, Variant};

use super::cube::LANES;
use super::file::{Table, check_variant};
use super::grid::{ALL, SQUARES, around, from_bitboard};
use super::layer::{FULL, LAYERS};

/// Exact values of the 5×5 moving phase at count 0, under the ending `count`. Any layers may be missing.
///
/// A look-up fails if what it reads is damaged.
pub struct Tables {
    pub variant: Variant,
    folder: PathBuf,
    /// By the number of stones. Each is opened when it is first needed.
    layers: [OnceLock<Option<Table>>; SQUARES],
}

impl Tables {
    pub fn open(folder: &Path, variant: Variant) -> Result<Self> {
        let has_any = LAYERS.into_iter().any(|stones| Table::exists(folder, stones));
        ensure!(has_any, "{} has no tables; `seega-cli tables` builds them", folder.display());
        check_variant(folder, variant)?;
        Ok(Self { variant, folder: folder.into(), layers: Default::default() })
    }

    /// Opens every layer now, which would otherwise delay the first look-up in each.
    pub fn prepare(&self) -> Result<()> {
        LAYERS.into_iter().try_for_each(|stones| self.layer(stones).map(drop))
    }

    /// Whether every layer of up to `stones` is there.
    pub fn covers(&self, stones: u32) -> bool {
        (*LAYERS.start()..=stones).all(|stones| Table::exists(&self.folder, stones))
    }

    /// The value for the side to play, on 5×5, if the count is 0 or the game is over.
    pub fn value(&self, position: &Position) -> Result<Option<Value>> {
        match (position.size(), position.quiet_turns()) {
            (Size::Five, _) if position.is_over() => Ok(Some(by_count(to_board(position)))),
            (Size::Five, Some(0)) => self.probe(to_board(position)),
            _ => Ok(None),
        }
    }

    /// The value for the side to play, were the count 0. `None` if the layer is missing.
    pub fn probe(&self, board: Board<u32>) -> Result<Option<Value>> {
        let named = board.rules.variant();
        ensure!(named == self.variant, "the tables are those of the variant {}, not of {named}", self.variant);
        let (us, them) = (from_bitboard(board.us), from_bitboard(board.them));
        if us == 0 || them == 0 {
            return Ok(Some(by_count(board)));
        }
        let Some(table) = self.layer((us | them).count_ones())? else { return Ok(None) };
        if table.layer.first_count(self.variant) > 0 {
            return if board.quiet > 0 { read(table, us, them).map(Some) } else { self.by_turns(board) };
        }
        // On a full board a blocked side's entry holds the opponent's first move, which owes nothing.
        let is_blocked = |side| around(ALL & !(us | them)) & side == 0;
        Ok(Some(match (table.layer.stones == FULL, is_blocked(us), is_blocked(them)) {
            (true, _, true) if board.is_first_move() => opposite(read(table, them, us)?),
            (true, true, _) if !board.flipped().is_first_move() => opposite(read(table, them, us)?),
            _ => read(table, us, them)?,
        }))
    }

    /// The best that a turn gets. A side that has none has lost.
    fn by_turns(&self, board: Board<u32>) -> Result<Option<Value>> {
        let mut values = Vec::new();
        board.turns(&mut |(), after| values.push(self.probe_for(board.side, after)));
        let values: Option<Vec<_>> = values.into_iter().collect::<Result<_>>()?;
        Ok(values.map(|values| values.into_iter().fold(Value::Loss, Value::max)))
    }

    /// As [`Self::probe`], for either side.
    pub fn probe_for(&self, side: Side, board: Board<u32>) -> Result<Option<Value>> {
        Ok(self.probe(board)?.map(|value| if side == board.side { value } else { opposite(value) }))
    }

    /// The value without a capture this turn, which is what a search asks of a network. Nothing if one is forced.
    pub fn quiet_value(&self, board: &Board<u32>) -> Result<Option<Value>> {
        if board.prey() == 0 {
            return self.probe(*board);
        }
        let mut children = Vec::new();
        board.quiet_steps(&mut |(), child| children.push(child));
        children.into_iter().try_fold(None, |best, child| match best {
            Some(Value::Win) => Ok(best),
            _ => Ok(best.max(self.probe_for(board.side, child)?)),
        })
    }

    /// Brings a layer into the system's cache in one pass, which is far quicker than page by page.
    pub fn read_ahead(&self, stones: u32) -> Result<()> {
        self.layer(stones)?.map_or(Ok(()), Table::read_ahead)
    }

    fn layer(&self, stones: u32) -> Result<Option<&Table>> {
        let layer = &self.layers[stones as usize];
        if let Some(table) = layer.get() {
            return Ok(table.as_ref());
        }
        let table = Table::open(&self.folder, self.variant, stones)?.inspect(Table::expect_single_lines);
        Ok(layer.get_or_init(|| table).as_ref())
    }
}

/// What a stall would give the side to play, or what the end has given it.
pub fn by_count(board: Board<u32>) -> Value {
    [Value::Loss, Value::Draw, Value::Win][(board.verdict().signum() + 1) as usize]
}

/// `dark`, `light` or `draw`, given the value for `side`.
pub fn result_name(side: Side, value: Value) -> &'static str {
    match (side, value) {
        (_, Value::Draw) => "draw",
        (Side::Dark, Value::Win) | (Side::Light, Value::Loss) => "dark",
        _ => "light",
    }
}

/// The same result, as the other side sees it.
fn opposite(value: Value) -> Value {
    match value {
        Value::Win => Value::Loss,
        Value::Draw => Value::Draw,
        Value::Loss => Value::Win,
    }
}

fn read(table: &Table, us: u32, them: u32) -> Result<Value> {
    let (block, squares) = table.layer.locate(us | them);
    let colouring: u32 = squares.enumerate().map(|(stone, square)| (us >> square & 1) << stone).sum();
    let line = table.line(block * table.layer.block_lines() + (colouring / LANES) as usize)?;
    Ok(match (line.wins.get(colouring), line.holds.get(colouring)) {
        (true, _) => Value::Win,
        (false, true) => Value::Draw,
        (false, false) => Value::Loss,
    })
}
