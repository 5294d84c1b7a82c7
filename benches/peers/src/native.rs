//! The copy of this program that is built for the native CPU.

use anyhow::{Context, Result, ensure};
use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use work::timing::Run;

pub const SERVE: &str = "--serve";

#[derive(Default)]
pub struct Native(Option<Child>);

impl Native {
    /// Times one way of one entry there. The copy is built and started on first use.
    pub fn time(&mut self, entry: usize, way: usize) -> Result<Run> {
        let child = match &mut self.0 {
            Some(child) => child,
            none => none.insert(start()?),
        };
        writeln!(child.stdin.as_mut().context("no pipe")?, "{entry} {way}")?;
        let mut reply = String::new();
        BufReader::new(child.stdout.as_mut().context("no pipe")?).read_line(&mut reply)?;
        let (seconds, checksum) =
            reply.trim().split_once(' ').context("the native build stopped")?;
        Ok(Run { seconds: seconds.parse()?, checksum: checksum.parse()? })
    }
}

fn start() -> Result<Child> {
    let package = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut build = Command::new(env!("CARGO"));
    build.current_dir(package).env("RUSTFLAGS", "-C target-cpu=native").args([
        "build",
        "--release",
        "--target-dir",
        "target/native",
    ]);
    #[cfg(target_arch = "x86_64")]
    build.args(is_x86_feature_detected!("bmi2").then_some("--features=pext"));
    ensure!(build.status()?.success(), "the native build failed");
    Ok(Command::new(package.join("target/native/release/rookfive-peers"))
        .arg(SERVE)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()?)
}

/// Answers each line `ENTRY WAY` with the seconds and the checksum.
pub fn serve() -> Result<()> {
    let entries = crate::plan::entries();
    let mut current = None;
    for line in io::stdin().lock().lines() {
        let line = line?;
        let (entry, way) = line.split_once(' ').context("a bad request")?;
        let entry: usize = entry.parse()?;
        current.take_if(|(index, _)| *index != entry);
        let (_, job) = current.get_or_insert_with(|| (entry, (entries[entry].job)()));
        let Run { seconds, checksum } = job.ways[way.parse::<usize>()?].time();
        println!("{seconds} {checksum}");
    }
    Ok(())
}
