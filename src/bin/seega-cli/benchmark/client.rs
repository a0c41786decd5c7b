//! Asks any UGI engine for turns.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, bail};
use seega::{Game, Turn, Variant};

/// The engine to measure, and its limits.
#[derive(clap::Args)]
pub struct Arguments {
    /// What follows `go`, such as "nodes 200000"
    #[arg(long, default_value = "movetime 100", value_name = "LIMITS")]
    go: String,
    /// The engine's option `level`
    #[arg(long)]
    level: Option<u8>,
    /// The command of a UGI engine [default: this program]
    #[arg(last = true, value_name = "ENGINE")]
    command: Vec<String>,
}

pub struct Client {
    child: Child,
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
    go: String,
}

impl Client {
    pub fn start(arguments: &Arguments, variant: Variant) -> Result<Self> {
        let program = arguments.command.first().map_or_else(std::env::current_exe, |program| Ok(program.into()))?;
        let mut command = Command::new(&program);
        command.args(arguments.command.iter().skip(1)).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().with_context(|| format!("cannot run {}", program.display()))?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).context("the engine has no pipes")?;
        let mut client =
            Self { child, input, output: BufReader::new(output).lines(), go: format!("go {}", arguments.go) };
        client.ask("ugi", "ugiok")?;
        client.send("setoption name seed value 0")?;
        // An engine that knows no variant can still be measured on `standard`.
        if variant != Variant::Standard {
            client.send(&format!("setoption name variant value {variant}"))?;
        }
        arguments.level.map(|level| client.send(&format!("setoption name level value {level}"))).transpose()?;
        Ok(client)
    }

    pub fn new_game(&mut self) -> Result<()> {
        self.send("uginewgame")?;
        self.ask("isready", "readyok").map(drop)
    }

    pub fn best_turn(&mut self, game: &Game) -> Result<Turn> {
        let turns: String = game.history().iter().map(|played| format!(" {}", played.turn)).collect();
        self.send(&format!("position fen {}{}{turns}", game.start(), if turns.is_empty() { "" } else { " moves" }))?;
        let answer = self.ask(&self.go.clone(), "bestmove")?;
        answer.trim().parse().with_context(|| format!("the engine answered {answer:?}"))
    }

    fn send(&mut self, line: &str) -> Result<()> {
        writeln!(self.input, "{line}").context("the engine has ended")
    }

    /// The rest of the first line that begins with `answer`.
    fn ask(&mut self, line: &str, answer: &str) -> Result<String> {
        self.send(line)?;
        loop {
            let reply =
                self.output.next().with_context(|| format!("the engine ended without answering {line:?}"))??;
            if let Some(cause) = reply.strip_prefix("info string error: ") {
                bail!("the engine refused a command: {cause}");
            }
            if let Some(rest) = reply.strip_prefix(answer) {
                return Ok(rest.into());
            }
        }
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        // An engine that has ended already needs neither.
        self.send("quit").ok();
        self.child.wait().ok();
    }
}
