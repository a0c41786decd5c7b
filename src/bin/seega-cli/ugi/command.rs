//! Reads one line of UGI.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};

use seega::engine::{Character, Level};
use seega::{Ending, Size, Turn, Variant};

pub const MOST_LINES: u64 = 20;
pub const HASH_MEGABYTES: RangeInclusive<u64> = 1..=4096;
/// How the protocol writes an empty string.
const EMPTY: &str = "<empty>";
const PERFT_DEPTH: RangeInclusive<u64> = 0..=30;

pub enum Command {
    Ugi,
    IsReady,
    NewGame,
    Set(Setting),
    /// From the empty board, unless a position is given. How its text reads depends on the variant.
    Position(Option<String>, Vec<Turn>),
    Go(Go),
    Perft(u32),
    Query(Query),
    Stop,
    Quit,
    /// Unlike `quit`, it lets a script's last search finish.
    EndOfInput,
    Invalid(anyhow::Error),
}

pub enum Setting {
    /// None is full strength, limited only by `go`.
    Level(Option<Level>),
    Hash(usize),
    Ending(Ending),
    Size(Size),
    Variant(Variant),
    /// None is a random one.
    Seed(Option<u64>),
    /// None plays without tables.
    Tables(Option<PathBuf>),
    /// How many lines a search reports.
    MultiPv(usize),
    /// A named opponent, which plays in place of the level.
    Character(Option<Character>),
}

pub enum Query {
    DarkToPlay,
    GameOver,
    Result,
}

#[derive(Default)]
pub struct Go {
    pub movetime: Option<u64>,
    pub depth: Option<u64>,
    pub nodes: Option<u64>,
    /// Dark's and Light's.
    pub time_left: [Option<u64>; 2],
    pub increment: [Option<u64>; 2],
    pub turns_to_go: Option<u64>,
    pub is_infinite: bool,
}

impl Command {
    /// Gives nothing for a blank line.
    pub fn parse(line: &str) -> Result<Option<Self>> {
        Ok(Some(match line.split_whitespace().collect::<Vec<_>>()[..] {
            [] => return Ok(None),
            ["ugi"] => Self::Ugi,
            ["isready"] => Self::IsReady,
            ["uginewgame"] => Self::NewGame,
            ["setoption", "name", name, "value", _, ..] => Self::Set(setting(name, after_words(line, 4))?),
            ["setoption", "name", name] | ["setoption", "name", name, "value"] => Self::Set(setting(name, EMPTY)?),
            ["setoption", ..] => bail!("expected: setoption name NAME value VALUE"),
            ["position", "startpos", ref rest @ ..] => Self::Position(None, turns(rest)?),
            ["position", "fen", ref rest @ ..] => {
                let (position, rest) = rest.split_at(rest.iter().take_while(|&&word| word != "moves").count());
                Self::Position(Some(position.join(" ")), turns(rest)?)
            }
            ["position", ..] => bail!("expected: position startpos|fen POSITION [moves TURN...]"),
            ["go", "perft", depth] => Self::Perft(number("perft", depth, PERFT_DEPTH)? as u32),
            ["go", ref limits @ ..] => Self::Go(go(limits)?),
            ["query", "p1turn"] => Self::Query(Query::DarkToPlay),
            ["query", "gameover"] => Self::Query(Query::GameOver),
            ["query", "result"] => Self::Query(Query::Result),
            ["query", ..] => bail!("expected: query p1turn|gameover|result"),
            ["stop"] => Self::Stop,
            ["quit"] => Self::Quit,
            _ => bail!("unknown command {}", quoted(line.trim())),
        }))
    }
}

/// The rest of a line, with its spaces, since a folder's name may have some.
fn after_words(line: &str, words: usize) -> &str {
    (0..words).fold(line.trim(), |rest, _| rest.trim_start_matches(|letter: char| !letter.is_whitespace()).trim_start())
}

fn setting(name: &str, value: &str) -> Result<Setting> {
    Ok(match name.to_ascii_lowercase().as_str() {
        "level" => Setting::Level(Level::new(number(name, value, 0..=6)? as u8)),
        "hash" => Setting::Hash(number(name, value, HASH_MEGABYTES)? as usize),
        "ending" => Setting::Ending(Ending::from_name(value).context("ending must be count or draw")?),
        "size" => Setting::Size(value.parse().ok().and_then(Size::from_width).context("size must be 5, 7 or 9")?),
        "variant" => Setting::Variant(value.parse()?),
        "seed" => Setting::Seed((value != EMPTY).then(|| number(name, value, 0..=u64::MAX)).transpose()?),
        "tables" => Setting::Tables((value != EMPTY).then(|| value.into())),
        "multipv" => Setting::MultiPv(number(name, value, 1..=MOST_LINES)? as usize),
        "character" if value == EMPTY => Setting::Character(None),
        "character" => Setting::Character(Some(
            Character::from_name(value).with_context(|| format!("no opponent is called {}", quoted(value)))?,
        )),
        _ => bail!("unknown option {}", quoted(name)),
    })
}

fn turns(words: &[&str]) -> Result<Vec<Turn>> {
    let Some((&first, turns)) = words.split_first() else { return Ok(Vec::new()) };
    ensure!(first == "moves", "expected moves, not {}", quoted(first));
    turns
        .iter()
        .zip(1..)
        .map(|(turn, number)| turn.parse().with_context(|| format!("turn {number}, {}", quoted(turn))))
        .collect()
}

fn go(words: &[&str]) -> Result<Go> {
    let (mut go, mut words) = (Go::default(), words.iter());
    while let Some(&name) = words.next() {
        let limit = match name {
            "infinite" => {
                go.is_infinite = true;
                continue;
            }
            "movetime" => &mut go.movetime,
            "depth" => &mut go.depth,
            "nodes" => &mut go.nodes,
            "p1time" => &mut go.time_left[0],
            "p2time" => &mut go.time_left[1],
            "p1inc" => &mut go.increment[0],
            "p2inc" => &mut go.increment[1],
            "movestogo" => &mut go.turns_to_go,
            _ => bail!("unknown limit {}", quoted(name)),
        };
        let text = words.next().unwrap_or(&"");
        // A runner that allows a margin reports a clock that has run below zero.
        let is_overdrawn = matches!(name, "p1time" | "p2time") && text.parse::<i64>().is_ok_and(i64::is_negative);
        *limit = Some(if is_overdrawn { 0 } else { number(name, text, 0..=u64::MAX)? });
    }
    Ok(go)
}

fn number(name: &str, text: &str, range: RangeInclusive<u64>) -> Result<u64> {
    let bound =
        if *range.end() == u64::MAX { String::new() } else { format!(" from {} to {}", range.start(), range.end()) };
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.with_context(|| format!("{name} must be a whole number{bound}, not {}", quoted(text)))
}

fn quoted(text: &str) -> impl Display {
    format!("{:?}", text.chars().take(60).collect::<String>())
}
