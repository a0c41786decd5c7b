//! One run of the generators: the files that it reads and writes, and the loop that lets each stage resume.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use seega::internals::full_boards::{self, FullBoards};
use seega::internals::grade::DIGITS;
use seega::internals::network::Layout;
use seega::internals::{Model, book, data};
use seega::{Size, Variant};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Where a checkout keeps the engine's data, the benchmark's sample and the site's puzzles, ratings, drills and summaries.
const DATA: &str = "src/engine/data";
const SAMPLE: &str = "src/bin/seega-cli/benchmark";
const PUZZLES: &str = "www/site/puzzles";
const LADDER: &str = "www/site/ladder";
const DRILLS: &str = "www/site/drills";
const SUMMARIES: &str = "www/site/solved";

#[derive(clap::Args)]
pub struct Run {
    /// Whose data to make: standard, egyptian or kharbga
    #[arg(long, default_value_t)]
    pub variant: Variant,
    /// Where to write, and to read what earlier stages wrote [default: each file's place in the checkout]
    #[arg(long, short, value_name = "FOLDER")]
    output: Option<PathBuf>,
    /// Where progress is kept, so that a stopped run resumes; delete it to start afresh
    #[arg(long, value_name = "FOLDER", default_value = "target/generate")]
    progress: PathBuf,
    /// A trial: do at most this many rounds of each stage, and write what they give
    #[arg(long, requires = "output", value_parser = clap::value_parser!(u64).range(1..))]
    rounds: Option<u64>,
}

impl Run {
    /// Makes the folders, so that a wrong one is found before the work is done.
    pub fn prepare(&self) -> Result<()> {
        ensure!(
            self.output.is_some() || Path::new(DATA).is_dir(),
            "there is no folder {DATA} here: run this at the root of a checkout, or give --output"
        );
        let make =
            |folder: &PathBuf| fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()));
        [self.data_folder(), self.progress_folder()].iter().try_for_each(make)
    }

    pub fn is_trial(&self) -> bool {
        self.rounds.is_some()
    }

    /// Applies each round that `name` has not yet done to its state, which is saved after every one.
    pub fn rounds<State: Serialize + DeserializeOwned>(
        &self,
        name: &str,
        rounds: u64,
        fresh: State,
        mut round: impl FnMut(&mut State, u64),
    ) -> Result<State> {
        self.try_rounds(name, rounds, fresh, |state, number| {
            round(state, number);
            Ok(())
        })
    }

    /// The same for rounds that can fail.
    pub fn try_rounds<State: Serialize + DeserializeOwned>(
        &self,
        name: &str,
        rounds: u64,
        fresh: State,
        mut round: impl FnMut(&mut State, u64) -> Result<()>,
    ) -> Result<State> {
        let rounds = rounds.min(self.rounds.unwrap_or(u64::MAX));
        // What a trial builds on is unfinished, so a whole run must not resume from it.
        let path = self.progress_folder().join(if self.is_trial() { format!("{name}-trial") } else { name.into() });
        let (done, mut state) = match fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => (0, fresh),
            saved => postcard::from_bytes(&saved.with_context(|| format!("cannot read {}", path.display()))?)
                .with_context(|| format!("{} is damaged; delete it", path.display()))?,
        };
        let style = ProgressStyle::with_template("{msg:12} {wide_bar} {pos}/{len} {elapsed}, {eta} left")?;
        let bar = ProgressBar::new(rounds).with_style(style).with_message(name.to_owned()).with_position(done);
        bar.reset_eta();
        for number in done..rounds {
            round(&mut state, number)?;
            write(&path, &postcard::to_stdvec(&(number + 1, &state))?)?;
            bar.inc(1);
        }
        bar.finish();
        Ok(state)
    }

    /// The networks as an earlier stage left them, which may be newer than those built into this program.
    pub fn model(&self, size: Size) -> Result<Model> {
        Ok(Model::new(size, &self.weights(size)?))
    }

    pub fn weights(&self, size: Size) -> Result<Vec<u8>> {
        self.read_data(&networks_stage(size), 2 * Layout::of(size).outputs.end)
    }

    pub fn full_boards(&self) -> Result<FullBoards> {
        let len = full_boards::INDEX.len.div_ceil(DIGITS.len());
        Ok(FullBoards::new(self.read_data("full-boards", len)?.into()))
    }

    pub fn book(&self) -> Result<Vec<u8>> {
        self.read_data("book", (2 * book::INDEX.len).div_ceil(DIGITS.len()))
    }

    /// The file that `stage` makes.
    fn read_data(&self, stage: &str, len: usize) -> Result<Vec<u8>> {
        let path = self.data_folder().join(format!("{stage}.bin"));
        let file = fs::read(&path)
            .with_context(|| format!("cannot read {}, which the stage {stage} makes", path.display()))?;
        let bytes = data::body(self.variant, &file)
            .with_context(|| format!("{} is not of the variant {}", path.display(), self.variant))?;
        ensure!(bytes.len() == len, "{} has {} bytes, and should have {len}", path.display(), bytes.len());
        Ok(bytes.into())
    }

    pub fn write_weights(&self, size: Size, weights: &[u8]) -> Result<()> {
        self.write_data(&(networks_stage(size) + ".bin"), weights)
    }

    pub fn write_data(&self, name: &str, bytes: &[u8]) -> Result<()> {
        write(&self.data_folder().join(name), &[&data::header(self.variant), bytes].concat())
    }

    pub fn read_puzzles(&self) -> Result<String> {
        let path = self.folder(PUZZLES).join("puzzles.json");
        fs::read_to_string(&path)
            .with_context(|| format!("cannot read {}, which the stage puzzles makes", path.display()))
    }

    pub fn read_ratings(&self) -> Result<String> {
        let path = self.folder(LADDER).join("ratings.json");
        fs::read_to_string(&path)
            .with_context(|| format!("cannot read {}, which `seega-cli tournament` makes", path.display()))
    }

    pub fn write_puzzles(&self, json: &str) -> Result<()> {
        write(&self.folder(PUZZLES).join("puzzles.json"), json.as_bytes())
    }

    pub fn write_drills(&self, json: &str) -> Result<()> {
        write(&self.folder(DRILLS).join("drills.json"), json.as_bytes())
    }

    pub fn write_summary(&self, summary: &serde_json::Value) -> Result<()> {
        write(&self.folder(SUMMARIES).join(format!("{}.json", self.variant)), format!("{summary:#}\n").as_bytes())
    }

    pub fn write_sample(&self, text: &str) -> Result<()> {
        write(&self.folder(SAMPLE).join("moving-sample.txt"), text.as_bytes())
    }

    fn data_folder(&self) -> PathBuf {
        self.output.clone().unwrap_or_else(|| Path::new(DATA).join(self.variant.name()))
    }

    fn progress_folder(&self) -> PathBuf {
        self.progress.join(self.variant.name())
    }

    fn folder(&self, in_checkout: &'static str) -> &Path {
        self.output.as_deref().unwrap_or(Path::new(in_checkout))
    }
}

pub fn networks_stage(size: Size) -> String {
    format!("networks-{}", size.width())
}

/// Replaces a file in one step, so that a stopped run never leaves half of it.
fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let draft = path.with_extension("draft");
    fs::write(&draft, bytes)
        .and_then(|()| fs::rename(&draft, path))
        .with_context(|| format!("cannot write {}", path.display()))
}
