//! `rookfive chess perft`.

use super::Start;
use crate::perft::Report;
use crate::{output, threads};
use anyhow::Result;
use rookfive::chess::perft::{MAX_DEPTH, Perft};
use std::time::Instant;

#[derive(clap::Args)]
pub struct Arguments {
    /// The number of plies, at most 32
    #[arg(value_parser = clap::value_parser!(u8).range(..=i64::from(MAX_DEPTH)))]
    depth: u8,
    #[command(flatten)]
    start: Start,
    /// Give the count under each first move
    #[arg(long)]
    divide: bool,
    #[command(flatten)]
    resources: Resources,
}

#[derive(clap::Args)]
pub struct Resources {
    /// The number of threads, up to one for each core
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = threads::parser())]
    threads: usize,
    /// Megabytes of hash table; 0 for none
    #[arg(long, value_name = "MB", default_value_t = 0)]
    hash: usize,
}

impl Resources {
    pub fn perft(&self) -> Result<Perft> {
        Ok(Perft::new(threads::for_cores(Some(self.threads)), self.hash)?)
    }
}

impl Arguments {
    pub fn run(self, json: bool) -> Result<()> {
        let position = self.start.position()?;
        let perft = self.resources.perft()?;
        let bar = output::progress(1, "parts");
        let started = Instant::now();
        let divided = perft.divide(&position, self.depth, |_, parts| {
            bar.set_length(parts as u64);
            bar.inc(1);
        })?;
        let seconds = started.elapsed().as_secs_f64();
        drop(bar);
        let named = position.moves().into_iter().zip(divided);
        let divided = named.map(|(mv, (_, nodes))| (mv.to_string(), nodes)).collect();
        Report { divided: (self.depth > 0).then_some(divided), seconds }.print(self.divide, json)
    }
}
