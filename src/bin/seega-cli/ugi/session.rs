//! What the commands do, and which of them can be done during a search.

use std::collections::VecDeque;
use std::mem::take;
use std::sync::mpsc::Sender;
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result, anyhow, ensure};
use seega::engine::{Character, Engine, Host, Level, Limits};
use seega::{Position, Rules, Side, Turn, Variant};

use super::command::{Command, Go, HASH_MEGABYTES, MOST_LINES, Query, Setting};
use super::job::{self, Finished, Job, Kind};
use super::{Event, error_line, say};
use crate::tables::{TablePlayer, Tables, variant_in};

const USUAL_HASH: usize = 16;
/// With a clock for the whole game, a turn takes this part of what is left.
const TURNS_TO_GO: u64 = 25;

pub struct Session {
    events: Sender<Event>,
    /// A job borrows it, and leaves an empty one here.
    engine: Engine,
    job: Option<Job>,
    tables: Option<Arc<Mutex<TablePlayer>>>,
    /// What was asked of the engine, which may have been away: another size of table, and to forget the last game.
    new_hash: Option<usize>,
    is_new_game: bool,
    position: Position,
    /// Those of `startpos`. Position text sets its own size.
    rules: Rules,
    level: Option<Level>,
    character: Option<Character>,
    lines: usize,
    /// The next search's. Each search adds one.
    seed: u64,
}

impl Session {
    pub fn new(events: Sender<Event>) -> Result<Self> {
        let (engine, rules, seed) = (Engine::new(USUAL_HASH), Rules::default(), random_seed()?);
        let position = rules.start();
        Ok(Self {
            events,
            engine,
            job: None,
            tables: None,
            new_hash: None,
            is_new_game: false,
            position,
            rules,
            level: None,
            character: None,
            lines: 1,
            seed,
        })
    }

    /// Whether `command` must be put off until the job has answered.
    pub fn must_wait(&self, command: &Command) -> bool {
        let Some(job) = &self.job else { return false };
        match command {
            Command::Stop => false,
            Command::Go(_) | Command::Perft(_) | Command::Quit | Command::EndOfInput => true,
            Command::NewGame if job.kind == Kind::InfiniteSearch => true,
            // Scripts rely on getting a count, or the turn of a stopped search, before any later answer.
            _ => job.kind == Kind::Perft || job.is_stopping(),
        }
    }

    /// Hears what is urgent among the commands that have been put off.
    pub fn attend_to(&self, backlog: &mut VecDeque<Command>) {
        let Some(job) = self.job.as_ref().filter(|_| !backlog.is_empty()) else { return };
        let is_search = job.kind != Kind::Perft;
        let stops =
            |command: &Command| matches!(command, Command::Stop) || is_search && matches!(command, Command::Quit);
        if job.kind == Kind::InfiniteSearch || backlog.iter().any(stops) {
            job.stop();
        }
        if is_search && !job.is_stopping() {
            let waiting = backlog.len();
            backlog.retain(|command| !matches!(command, Command::IsReady));
            (backlog.len()..waiting).for_each(|_| say("readyok"));
        }
    }

    pub fn finish(&mut self, Finished { answer, engine }: Finished) {
        (self.engine, self.job) = (engine, None);
        say(answer);
    }

    pub fn obey(&mut self, command: Command) -> Result<()> {
        match command {
            Command::Ugi => introduce(),
            Command::IsReady => {
                if self.job.is_none() {
                    self.engine().prepare();
                }
                say("readyok");
            }
            Command::NewGame => (self.is_new_game, self.position) = (true, self.rules.start()),
            Command::Set(setting) => self.set(setting)?,
            Command::Position(start, turns) => {
                let start = start.map_or(Ok(self.rules.start()), |text| Position::read(&text, self.rules))?;
                self.position = play(start, &turns)?
            }
            Command::Go(go) => self.go(&go)?,
            Command::Perft(depth) => self.perft(depth),
            Command::Query(query) => say(format!("response {}", self.answer(&query))),
            Command::Stop | Command::Quit | Command::EndOfInput => self.job.iter().for_each(Job::stop),
            Command::Invalid(error) => return Err(error),
        }
        Ok(())
    }

    /// The engine, brought up to date. No job may be running.
    fn engine(&mut self) -> &mut Engine {
        if let Some(megabytes) = self.new_hash.take() {
            self.engine = Engine::new(megabytes);
        }
        if take(&mut self.is_new_game) {
            self.engine.clear();
        }
        &mut self.engine
    }

    fn set(&mut self, setting: Setting) -> Result<()> {
        match setting {
            Setting::Level(level) => self.level = level,
            Setting::Character(character) => self.character = character,
            Setting::MultiPv(lines) => self.lines = lines,
            Setting::Hash(megabytes) if self.job.is_some() => self.new_hash = Some(megabytes),
            Setting::Hash(megabytes) => (self.engine, self.new_hash) = (Engine::new(megabytes), None),
            Setting::Ending(ending) => {
                self.rules = self.rules.with_ending(ending);
                self.position = self.position.with_rules(self.rules);
            }
            Setting::Size(size) if size == self.rules.size() => {}
            Setting::Size(size) => {
                (self.rules, self.position) = (self.rules.with_size(size), self.rules.with_size(size).start())
            }
            Setting::Variant(variant) if variant == self.rules.variant() => {}
            Setting::Variant(variant) => {
                self.rules = self.rules.with_variant(variant);
                self.position = self.rules.start();
            }
            Setting::Seed(seed) => self.seed = seed.map_or_else(random_seed, Ok)?,
            Setting::Tables(None) => self.tables = None,
            Setting::Tables(Some(folder)) => {
                let tables = Tables::open(&folder, variant_in(&folder).unwrap_or_default())?;
                tables.prepare()?;
                self.tables = Some(Arc::new(Mutex::new(TablePlayer::new(Arc::new(tables)))));
            }
        }
        Ok(())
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
        let limits = self.character.map(Limits::character).or(level.map(Limits::level)).unwrap_or(Limits::NONE);
        let limits = limits.seed(self.seed).lines(self.lines);
        let limits = limits.millis(millis.unwrap_or(u64::MAX)).nodes(go.nodes.unwrap_or(u64::MAX));
        let limits = limits.depth(go.depth.and_then(|depth| depth.try_into().ok()).unwrap_or(u8::MAX));
        self.seed = self.seed.wrapping_add(1);
        let (position, tables) = (self.position, self.tables.clone());
        let kind = if go.is_infinite { Kind::InfiniteSearch } else { Kind::Search };
        self.job = Some(Job::start(kind, take(self.engine()), self.events.clone(), move |engine, console| {
            let tabled = tables.and_then(|player| {
                let choice =
                    player.lock().expect("no search has panicked").best_turn(engine, position, limits, console);
                choice.inspect_err(|error| say(error_line(error))).ok()
            });
            let choice = tabled.unwrap_or_else(|| engine.best_turn(position, limits, console));
            let choice = choice.expect("the game is not over");
            console.report(&choice);
            format!("bestmove {}", choice.turn)
        }));
        Ok(())
    }

    fn perft(&mut self, depth: u32) {
        let position = self.position;
        self.job = Some(Job::start(Kind::Perft, take(self.engine()), self.events.clone(), move |_, console| {
            let leaves = job::perft(position, depth, console);
            leaves.map_or_else(|| error_line(&anyhow!("perft was stopped")), |leaves| format!("nodes {leaves}"))
        }));
    }

    fn answer(&self, query: &Query) -> String {
        match query {
            Query::DarkToPlay => (self.position.side() == Side::Dark).to_string(),
            Query::GameOver => self.position.is_over().to_string(),
            Query::Result => String::from(match self.position.outcome().map(|outcome| outcome.winner) {
                None => "none",
                Some(None) => "draw",
                Some(Some(Side::Dark)) => "p1win",
                Some(Some(Side::Light)) => "p2win",
            }),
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
    say("option name tables type string default <empty>");
    say(format!("option name multipv type spin default 1 min 1 max {MOST_LINES}"));
    say("option name character type string default <empty>");
    let variants = Variant::ALL.map(|variant| format!(" var {variant}")).concat();
    say(format!("option name variant type combo default standard{variants}"));
    say("ugiok");
}

fn play(start: Position, turns: &[Turn]) -> Result<Position> {
    let mut numbered = turns.iter().zip(1..);
    numbered.try_fold(start, |position, (turn, number)| {
        position.play(turn).with_context(|| format!("turn {number}, \"{turn}\""))
    })
}

fn random_seed() -> Result<u64> {
    getrandom::u64().map_err(|error| anyhow!("no source of random seeds: {error}"))
}
