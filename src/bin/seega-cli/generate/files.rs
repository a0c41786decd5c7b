//! The files that the stages read and write, and the loop that lets each of them resume.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use serde::de::DeserializeOwned;

use seega::Size;
use seega::internals::Model;
use seega::internals::network::Layout;

pub const DATA: &str = "src/engine/data";

pub struct Files {
    progress: PathBuf,
}

impl Files {
    pub fn open(progress: &Path) -> Result<Self> {
        ensure!(Path::new(DATA).is_dir(), "there is no folder {DATA} here: run this at the root of a checkout");
        fs::create_dir_all(progress).with_context(|| format!("cannot make {}", progress.display()))?;
        Ok(Self { progress: progress.into() })
    }

    /// Applies each round that `name` has not yet done to its state, which is saved after every one.
    pub fn rounds<State: Serialize + DeserializeOwned>(
        &self,
        name: &str,
        rounds: u64,
        fresh: State,
        mut round: impl FnMut(&mut State, u64),
    ) -> Result<State> {
        let path = self.progress.join(name);
        let (done, mut state) = match fs::read(&path) {
            Ok(saved) => {
                postcard::from_bytes(&saved).with_context(|| format!("{} is damaged; delete it", path.display()))?
            }
            Err(_) => (0, fresh),
        };
        let style = ProgressStyle::with_template("{msg:12} {wide_bar} {pos}/{len} {elapsed}, {eta} left")?;
        let bar = ProgressBar::new(rounds).with_style(style).with_message(name.to_owned()).with_position(done);
        bar.reset_eta();
        for number in done..rounds {
            round(&mut state, number);
            write(&path, &postcard::to_stdvec(&(number + 1, &state))?)?;
            bar.inc(1);
        }
        bar.finish();
        Ok(state)
    }

    /// The networks as the data folder has them now, which may be newer than those built into this program.
    pub fn model(&self, size: Size) -> Result<Model> {
        Ok(Model::new(size, &self.weights(size)?, &[]))
    }

    pub fn weights(&self, size: Size) -> Result<Vec<u8>> {
        let path = networks_path(size);
        let weights = fs::read(&path).with_context(|| format!("cannot read {}", path.display()))?;
        ensure!(weights.len() == 2 * Layout::of(size).outputs.end, "{} does not fit the networks", path.display());
        Ok(weights)
    }
}

pub fn networks_path(size: Size) -> PathBuf {
    Path::new(DATA).join(format!("networks-{}.bin", size.width()))
}

/// Replaces a file in one step, so that a stopped run never leaves half of it.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    let draft = path.with_extension("draft");
    fs::write(&draft, bytes)
        .and_then(|()| fs::rename(&draft, path))
        .with_context(|| format!("cannot write {}", path.display()))
}
