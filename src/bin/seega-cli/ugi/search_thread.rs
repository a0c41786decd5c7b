//! Runs searches on a thread of their own, so that `isready` and `stop` are heard meanwhile.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use super::say;
use seega::engine::{Choice, Engine, Host, Limits};
use seega::{Position, Rules};

/// Holds the engine, or the search that has borrowed it.
#[derive(Default)]
pub struct SearchThread {
    engine: Engine,
    search: Option<Search>,
}

struct Search {
    thread: JoinHandle<Engine>,
    stop: Arc<AtomicBool>,
    is_endless: bool,
}

impl SearchThread {
    /// An endless search gives its answer only when stopped.
    pub fn start(&mut self, position: Position, rules: Rules, limits: Limits, is_endless: bool) {
        self.finish();
        let (mut engine, stop) = (std::mem::take(&mut self.engine), Arc::<AtomicBool>::default());
        let console = Console { began: Instant::now(), stop: stop.clone() };
        let thread = thread::spawn(move || {
            if let Some(choice) = engine.search(position, rules, limits, &console) {
                while is_endless && !console.is_cancelled() {
                    thread::park();
                }
                console.report(&choice);
                say(format!("bestmove {}", choice.turn));
            }
            engine
        });
        self.search = Some(Search { thread, stop, is_endless });
    }

    pub fn is_searching(&self) -> bool {
        self.search.as_ref().is_some_and(|search| !search.thread.is_finished())
    }

    /// Has the search answer now.
    pub fn stop(&mut self) {
        if let Some(search) = &self.search {
            search.stop.store(true, Ordering::Relaxed);
            search.thread.thread().unpark();
        }
        self.join();
    }

    /// Waits for the search's answer. One that would never come is asked for now.
    pub fn finish(&mut self) {
        if self.search.as_ref().is_some_and(|search| search.is_endless) { self.stop() } else { self.join() }
    }

    pub fn replace_engine(&mut self, engine: Engine) {
        self.finish();
        self.engine = engine;
    }

    fn join(&mut self) {
        if let Some(search) = self.search.take() {
            self.engine = search.thread.join().unwrap_or_default();
        }
    }
}

struct Console {
    began: Instant,
    stop: Arc<AtomicBool>,
}

impl Host for Console {
    fn millis(&self) -> f64 {
        1000.0 * self.began.elapsed().as_secs_f64()
    }

    fn is_cancelled(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    fn report(&self, Choice { turn, replies, score, depth, nodes, .. }: &Choice) {
        let replies: String = replies.iter().map(|reply| format!(" {reply}")).collect();
        say(format!("info depth {depth} score cp {score} nodes {nodes} time {:.0} pv {turn}{replies}", self.millis()));
    }
}
