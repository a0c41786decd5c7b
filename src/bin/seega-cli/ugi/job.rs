//! Work that may take long, on a thread of its own.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::thread::{self, Thread};
use std::time::Instant;

use seega::Position;
use seega::engine::{Choice, Engine, Host};

use super::{Event, say};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Search,
    /// It gives its answer only when stopped.
    InfiniteSearch,
    Perft,
}

pub struct Job {
    pub kind: Kind,
    thread: Thread,
    stop: Arc<AtomicBool>,
}

/// A job's last line, and the engine that it had borrowed.
pub struct Finished {
    pub answer: String,
    pub engine: Engine,
}

impl Job {
    pub fn start(
        kind: Kind,
        mut engine: Engine,
        events: Sender<Event>,
        work: impl FnOnce(&mut Engine, &Console) -> String + Send + 'static,
    ) -> Self {
        let stop = Arc::<AtomicBool>::default();
        let console = Console { began: Instant::now(), stop: stop.clone() };
        let handle = thread::spawn(move || {
            let answer = work(&mut engine, &console);
            while kind == Kind::InfiniteSearch && !console.is_cancelled() {
                thread::park();
            }
            // This fails only when the program is ending.
            events.send(Event::Finished(Finished { answer, engine })).ok();
        });
        Self { kind, thread: handle.thread().clone(), stop }
    }

    /// Has the job answer now.
    pub fn stop(&self) {
        self.stop.store(true, Ordering::Relaxed);
        self.thread.unpark();
    }

    pub fn is_stopping(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }
}

pub struct Console {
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

    fn report(&self, best: &Choice) {
        for (Choice { turn, replies, score, depth, nodes, .. }, rank) in
            std::iter::once(best).chain(&best.others).zip(1..)
        {
            let rank = if best.others.is_empty() { String::new() } else { format!(" multipv {rank}") };
            let (replies, millis): (String, _) =
                (replies.iter().map(|reply| format!(" {reply}")).collect(), self.millis());
            say(format!("info depth {depth}{rank} score cp {score} nodes {nodes} time {millis:.0} pv {turn}{replies}"));
        }
    }
}

/// [`Position::perft`] in parts that take milliseconds, or nothing if it is cancelled between two of them.
pub fn perft(position: Position, depth: u32, host: &dyn Host) -> Option<u64> {
    if depth <= if position.is_placing() { 1 } else { 3 } {
        return Some(position.perft(depth));
    }
    let mut leaves = (!host.is_cancelled()).then_some(0);
    position.each_turn(|_, after| leaves = leaves.and_then(|leaves| Some(leaves + perft(after, depth - 1, host)?)));
    leaves
}
