//! Disk and memory. A build that would run out of either later is refused at the start.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use indicatif::DecimalBytes;
use memmap2::MmapMut;
use seega::Variant;
use sysinfo::System;

use super::sweeps;
use crate::tables::file;
use crate::tables::layer::Layer;

#[derive(Clone, Copy)]
struct Room {
    disk: u64,
    memory: u64,
}

pub fn check(folder: &Path, variant: Variant, layers: &[&Layer]) -> Result<()> {
    let disk = fs4::available_space(folder).with_context(|| format!("cannot measure {}", folder.display()))?;
    let mut system = System::new();
    system.refresh_memory();
    // A container's own free figure leaves out the page cache, which it would give back, so go by its limit.
    let limit = system.cgroup_limits().map_or(u64::MAX, |limits| limits.total_memory);
    Room { disk, memory: system.available_memory().min(limit) }.holds(variant, layers)
}

pub fn allocate(bytes: usize) -> Result<MmapMut> {
    let memory = MmapMut::map_anon(bytes).context("there is not enough memory")?;
    // Only a hint: it makes the sweeps faster where the system follows it.
    #[cfg(target_os = "linux")]
    memory.advise(memmap2::Advice::HugePage).ok();
    Ok(memory)
}

impl Room {
    fn holds(self, variant: Variant, layers: &[&Layer]) -> Result<()> {
        let disk = layers.iter().map(|layer| file::size(layer, variant)).sum();
        let memory = layers.iter().map(|layer| sweeps::memory(layer)).max().unwrap_or(0);
        for (what, needed, free) in [("disk", disk, self.disk), ("memory", memory, self.memory)] {
            ensure!(
                needed <= free,
                "this needs {} of {what}, and {} is free; fewer --stones need less",
                DecimalBytes(needed),
                DecimalBytes(free)
            );
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lack_of_disk_or_memory_is_named() {
        let layers = [Layer::of(3), Layer::of(4)];
        let refusal =
            |disk, memory| Room { disk, memory }.holds(Variant::Standard, &layers).err().map(|error| error.to_string());
        assert_eq!(refusal(1 << 30, 1 << 30), None);
        assert!(refusal(1000, 1 << 30).unwrap().contains("of disk, and 1.00 kB is free"));
        assert!(refusal(1 << 30, 1000).unwrap().contains("of memory, and 1.00 kB is free"));
    }
}
