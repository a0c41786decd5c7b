//! The Universal Game Interface. Whatever is wrong gets an error line, and the engine carries on.
//!
//! One thread reads the input and another searches. Both tell this one what has happened, so it never waits for either.

mod command;
mod job;
mod session;

use std::collections::VecDeque;
use std::fmt::Display;
use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc::{self, Sender};
use std::thread;

use anyhow::{Result, anyhow};
use seega::MAX_RECORD_BYTES;

use command::Command;
use job::Finished;
use session::Session;

enum Event {
    Read(Command),
    ReadFailed(io::Error),
    Finished(Finished),
}

pub fn run() -> Result<()> {
    let (sender, events) = mpsc::channel();
    let (mut session, mut backlog) = (Session::new(sender.clone())?, VecDeque::new());
    thread::spawn(move || read_commands(&sender).unwrap_or_else(|error| drop(sender.send(Event::ReadFailed(error)))));
    loop {
        match events.recv()? {
            Event::Read(command) => backlog.push_back(command),
            Event::ReadFailed(error) => return Err(error.into()),
            Event::Finished(finished) => session.finish(finished),
        }
        while backlog.front().is_some_and(|command| !session.must_wait(command))
            && let Some(command) = backlog.pop_front()
        {
            if matches!(command, Command::Quit | Command::EndOfInput) {
                return Ok(());
            }
            session.obey(command).unwrap_or_else(|error| say(error_line(&error)));
        }
        session.attend_to(&mut backlog);
    }
}

fn read_commands(events: &Sender<Event>) -> io::Result<()> {
    let mut input = io::stdin().lock();
    loop {
        let mut line = Vec::new();
        let is_end = (&mut input).take(MAX_RECORD_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0;
        let command = if is_end {
            Ok(Some(Command::EndOfInput))
        } else if line.len() > MAX_RECORD_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            Err(anyhow!("a line may be at most {MAX_RECORD_BYTES} bytes"))
        } else {
            Command::parse(&String::from_utf8_lossy(&line))
        };
        let Some(command) = command.unwrap_or_else(|error| Some(Command::Invalid(error))) else { continue };
        if events.send(Event::Read(command)).is_err() || is_end {
            return Ok(());
        }
    }
}

fn error_line(error: &anyhow::Error) -> String {
    format!("info string error: {error:#}")
}

/// With nobody left to listen, there is nothing left to do.
fn say(line: impl Display) {
    if writeln!(io::stdout(), "{line}").is_err() {
        std::process::exit(0);
    }
}
