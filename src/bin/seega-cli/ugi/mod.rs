//! The Universal Game Interface. Whatever is wrong gets an error line, and the engine carries on.

mod command;
mod search_thread;

use std::fmt::Display;
use std::io::{self, BufRead, Read, Write};

use anyhow::{Context, Result, anyhow, ensure};

use command::{Command, Go, HASH_MEGABYTES, Query, Setting};
use search_thread::SearchThread;
use seega::engine::{Engine, Level, Limits};
use seega::internals::Model;
use seega::{Ending, MAX_RECORD_BYTES, Position, Rules, Side, Size, Turn};

const USUAL_HASH: usize = 16;
/// With a clock for the whole game, a turn takes this part of what is left.
const TURNS_TO_GO: u64 = 25;

pub fn run() -> Result<()> {
    let seed = getrandom::u64().map_err(|error| anyhow!("no source of random seeds: {error}"))?;
    let (mut session, mut input) = (Session::new(seed), io::stdin().lock());
    loop {
        let mut line = Vec::new();
        if (&mut input).take(MAX_RECORD_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            // A script's last search deserves its answer.
            session.search_thread.finish();
            return Ok(());
        }
        let command = if line.len() > MAX_RECORD_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            Err(anyhow!("a line may be at most {MAX_RECORD_BYTES} bytes"))
        } else {
            Command::parse(&String::from_utf8_lossy(&line))
        };
        let quits = matches!(command, Ok(Some(Command::Quit)));
        if let Err(error) = command.and_then(|command| command.map_or(Ok(()), |command| session.obey(command))) {
            say(format!("info string error: {error:#}"));
        }
        if quits {
            return Ok(());
        }
    }
}

/// With nobody left to listen, there is nothing left to do.
fn say(line: impl Display) {
    if writeln!(io::stdout(), "{line}").is_err() {
        std::process::exit(0);
    }
}

struct Session {
    search_thread: SearchThread,
    position: Position,
    size: Size,
    ending: Ending,
    level: Option<Level>,
    hash: usize,
    /// The next search's. Each search adds one.
    seed: u64,
}

impl Session {
    fn new(seed: u64) -> Self {
        let (search_thread, size, ending) = Default::default();
        Self { search_thread, position: Position::start(size), size, ending, level: None, hash: USUAL_HASH, seed }
    }

    fn obey(&mut self, command: Command) -> Result<()> {
        match command {
            Command::Ugi => introduce(),
            Command::IsReady => {
                if !self.search_thread.is_searching() {
                    Model::shipped(self.size).full_boards();
                }
                say("readyok");
            }
            Command::NewGame => {
                self.search_thread.replace_engine(Engine::new(self.hash));
                self.position = Position::start(self.size);
            }
            Command::Set(setting) => self.set(setting),
            Command::Position(start, turns) => {
                self.position = play(start.unwrap_or(Position::start(self.size)), &turns)?
            }
            Command::Go(go) => self.go(&go)?,
            Command::Perft(depth) => {
                self.search_thread.finish();
                say(format!("nodes {}", self.position.perft(depth)));
            }
            Command::Query(query) => say(format!("response {}", self.answer(&query))),
            Command::Stop | Command::Quit => self.search_thread.stop(),
        }
        Ok(())
    }

    fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Level(level) => self.level = level,
            Setting::Hash(megabytes) => {
                self.hash = megabytes;
                self.search_thread.replace_engine(Engine::new(megabytes));
            }
            Setting::Ending(ending) => self.ending = ending,
            Setting::Size(size) if size != self.size => (self.size, self.position) = (size, Position::start(size)),
            Setting::Size(_) => {}
            Setting::Seed(seed) => self.seed = seed,
        }
    }

    fn go(&mut self, go: &Go) -> Result<()> {
        ensure!(!self.position.is_over(), "the game is over");
        let side = self.position.side() as usize;
        let share = go.time_left[side].map(|left| {
            let share = left / go.turns_to_go.unwrap_or(TURNS_TO_GO).max(1);
            share.saturating_add(go.increment[side].unwrap_or(0)).min(left / 2)
        });
        let millis = go.movetime.into_iter().chain(share).min();
        let is_limited = millis.or(go.nodes).or(go.depth).is_some() || go.is_infinite;
        let level = self.level.or((!is_limited).then_some(Level::TOP));
        let limits = level.map_or(Limits::NONE, Limits::level).seed(self.seed);
        let limits = limits.millis(millis.unwrap_or(u64::MAX)).nodes(go.nodes.unwrap_or(u64::MAX));
        let limits = limits.depth(go.depth.and_then(|depth| depth.try_into().ok()).unwrap_or(u8::MAX));
        self.seed = self.seed.wrapping_add(1);
        self.search_thread.start(self.position, Rules::default().with_ending(self.ending), limits, go.is_infinite);
        Ok(())
    }

    fn answer(&self, query: &Query) -> String {
        match query {
            Query::DarkToPlay => (self.position.side() == Side::Dark).to_string(),
            Query::GameOver => self.position.is_over().to_string(),
            Query::Result => String::from(
                match Rules::default().with_ending(self.ending).outcome(self.position).map(|outcome| outcome.winner) {
                    None => "none",
                    Some(None) => "draw",
                    Some(Some(Side::Dark)) => "p1win",
                    Some(Some(Side::Light)) => "p2win",
                },
            ),
        }
    }
}

fn introduce() {
    say(format!("id name Seega {}", env!("CARGO_PKG_VERSION")));
    say("id author the Seega project");
    say("option name level type spin default 0 min 0 max 6");
    say(format!(
        "option name hash type spin default {USUAL_HASH} min {} max {}",
        HASH_MEGABYTES.start(),
        HASH_MEGABYTES.end()
    ));
    say("option name ending type combo default count var count var draw");
    say("option name size type combo default 5 var 5 var 7 var 9");
    say("option name seed type string default <empty>");
    say("ugiok");
}

fn play(start: Position, turns: &[Turn]) -> Result<Position> {
    let mut numbered = turns.iter().zip(1..);
    numbered.try_fold(start, |position, (turn, number)| {
        position.play(turn).with_context(|| format!("turn {number}, \"{turn}\""))
    })
}
