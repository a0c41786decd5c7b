//! A layer on disk: a page that names its variant, its lines, then a CRC-32 of each 4 KiB page of them.
//!
//! As in a record, `standard` is the variant that goes unnamed: its files begin with their lines.

use std::fs::{self, File};
use std::io::{self, BufReader, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use bytemuck::cast_slice;
use memmap2::Mmap;
use seega::Variant;
use sha2::{Digest, Sha256};

use super::cube::Line;
use super::layer::{LAYERS, Layer};
use super::machine;

const PAGE: usize = 4096;

/// The digest of each file, as `sha256sum` writes it.
fn checksums(variant: Variant) -> &'static str {
    match variant {
        Variant::Egyptian => include_str!("checksums/egyptian.sha256"),
        Variant::Kharbga => include_str!("checksums/kharbga.sha256"),
        _ => include_str!("checksums/standard.sha256"),
    }
}

fn header(variant: Variant) -> Vec<u8> {
    if variant == Variant::Standard { Vec::new() } else { format!("{:\0<PAGE$}", format!("seega {variant}\n")).into() }
}

fn variant_named_by(file: &[u8]) -> Variant {
    Variant::ALL.into_iter().rfind(|&variant| file.starts_with(&header(variant))).unwrap_or_default()
}

/// Whose tables `folder` holds, if any. A file that is cut short or has a damaged header says nothing.
pub fn variant_in(folder: &Path) -> Option<Variant> {
    LAYERS.into_iter().find_map(|stones| {
        let (file, mut start) = (File::open(folder.join(name(stones))).ok()?, [0; PAGE]);
        (&file).read_exact(&mut start).ok()?;
        let length = file.metadata().ok()?.len();
        Some(variant_named_by(&start)).filter(|&variant| length == size(Layer::of(stones), variant))
    })
}

/// Refuses a folder that holds the tables of another variant.
pub fn check_variant(folder: &Path, variant: Variant) -> Result<()> {
    let found = variant_in(folder).unwrap_or(variant);
    ensure!(found == variant, "{} holds the tables of the variant {found}, not of {variant}", folder.display());
    Ok(())
}

fn name(stones: u32) -> String {
    format!("stones-{stones:02}.bin")
}

pub fn size(layer: &Layer, variant: Variant) -> u64 {
    (header(variant).len() + layer.bytes() + 4 * layer.bytes().div_ceil(PAGE)) as u64
}

pub struct Table {
    pub layer: &'static Layer,
    variant: Variant,
    path: PathBuf,
    map: Mmap,
    /// Where the lines begin.
    start: usize,
}

impl Table {
    /// Whether `folder` has a file for the layer, whatever its state.
    pub fn exists(folder: &Path, stones: u32) -> bool {
        folder.join(name(stones)).exists()
    }

    /// Opens a layer if `folder` has it. Of its contents, only the header and the length are checked.
    pub fn open(folder: &Path, variant: Variant, stones: u32) -> Result<Option<Self>> {
        let path = folder.join(name(stones));
        let map = match File::open(&path).and_then(|file| machine::map(&file)) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            map => map.with_context(|| format!("cannot read {}", path.display()))?,
        };
        let layer = Layer::of(stones);
        let (found, whole) = (map.len() as u64, size(layer, variant));
        ensure!(found == whole, "{} is damaged: it has {found} bytes, and should have {whole}", path.display());
        let named = variant_named_by(&map);
        ensure!(named == variant, "{} is not a table of the variant {variant}", path.display());
        Ok(Some(Self { layer, variant, path, map, start: header(variant).len() }))
    }

    /// Hints to the system that reading ahead would be a waste.
    pub fn expect_single_lines(&self) {
        #[cfg(unix)]
        self.map.advise(memmap2::Advice::Random).ok();
    }

    pub fn read_ahead(&self) -> Result<()> {
        let read = File::open(&self.path)
            .and_then(|file| io::copy(&mut BufReader::with_capacity(1 << 20, file), &mut io::sink()));
        read.map(drop).with_context(|| format!("cannot read {}", self.path.display()))
    }

    /// Every line, unchecked.
    pub fn lines(&self) -> &[Line] {
        cast_slice(&self.map[self.start..][..self.layer.bytes()])
    }

    /// One line, after checking its page.
    pub fn line(&self, index: usize) -> Result<&Line> {
        let (lines, sums) = self.map[self.start..].split_at(self.layer.bytes());
        let page = index * size_of::<Line>() / PAGE;
        let sum = crc32fast::hash(&lines[page * PAGE..lines.len().min((page + 1) * PAGE)]);
        ensure!(sums[4 * page..][..4] == sum.to_le_bytes(), "{} is damaged in page {page}", self.path.display());
        Ok(&self.lines()[index])
    }

    /// Reads the whole file, and compares it with the published one.
    pub fn check(&self) -> Result<()> {
        let is_sound = is_published(self.layer, self.variant, Sha256::new_with_prefix(&self.map));
        ensure!(is_sound, "{} is damaged: its checksum is not the published one", self.path.display());
        Ok(())
    }
}

fn is_published(layer: &Layer, variant: Variant, digest: Sha256) -> bool {
    let entry = format!("{:x}  {}", digest.finalize(), name(layer.stones));
    !checksums(variant).contains(&name(layer.stones)) || checksums(variant).lines().any(|line| line == entry)
}

/// A layer being written. It takes its name only when it is whole, so a kill leaves no table that is partial.
pub struct Draft {
    layer: &'static Layer,
    variant: Variant,
    path: PathBuf,
    file: File,
    digest: Sha256,
    sums: Vec<u8>,
    page: crc32fast::Hasher,
    written: usize,
}

impl Draft {
    pub fn create(folder: &Path, variant: Variant, layer: &'static Layer) -> Result<Self> {
        let path = folder.join(name(layer.stones)).with_extension("part");
        let file = File::create(&path).with_context(|| format!("cannot write {}", path.display()))?;
        let (digest, page) = Default::default();
        let mut draft = Self { layer, variant, path, file, digest, sums: Vec::new(), page, written: 0 };
        draft.write(&header(variant)).map(|()| draft)
    }

    pub fn append(&mut self, lines: &[Line]) -> Result<()> {
        let mut bytes: &[u8] = cast_slice(lines);
        self.write(bytes)?;
        while !bytes.is_empty() {
            let (part, rest) = bytes.split_at(bytes.len().min(PAGE - self.written % PAGE));
            self.page.update(part);
            self.written += part.len();
            if self.written.is_multiple_of(PAGE) || self.written == self.layer.bytes() {
                self.sums.extend(std::mem::take(&mut self.page).finalize().to_le_bytes());
            }
            bytes = rest;
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<()> {
        let sums = std::mem::take(&mut self.sums);
        self.write(&sums)?;
        let path = self.path.display();
        ensure!(
            is_published(self.layer, self.variant, self.digest),
            "{path} came out different from the published table"
        );
        let renamed = self.file.sync_all().and_then(|()| fs::rename(&self.path, self.path.with_extension("bin")));
        renamed.with_context(|| format!("cannot finish {path}"))
    }

    fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.digest.update(bytes);
        self.file.write_all(bytes).with_context(|| format!("cannot write {}", self.path.display()))
    }
}
