//! `rookfive chess suite`.

use super::{Castling, hinted, perft::Resources};
use crate::files;
use crate::output::{self, BAD};
use anyhow::{Context, Result};
use rookfive::chess::perft::{SuiteError, read_suite};
use serde_json::json;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Arguments {
    /// Lines of `FEN ;D1 20`, of `FEN id NAME; perft 1 20;`, or blocks of `epd` and `perft`; - for standard input
    file: PathBuf,
    /// Skip the counts deeper than this
    #[arg(long, value_name = "D")]
    max_depth: Option<u32>,
    /// Skip the counts larger than this
    #[arg(long, value_name = "N")]
    max_nodes: Option<u64>,
    #[command(flatten)]
    castling: Castling,
    #[command(flatten)]
    resources: Resources,
}

impl Arguments {
    pub fn run(self, json: bool) -> Result<()> {
        let hinted = |error| match error {
            SuiteError::Fen(line, error) => hinted(error).context(format!("line {line}")),
            error => error.into(),
        };
        let cases = files::read_text(&self.file)
            .and_then(|text| read_suite(&text, self.castling.variant()).map_err(hinted));
        let cases = cases.with_context(|| files::name(&self.file))?;
        let perft = self.resources.perft()?;
        let wanted = |&&(depth, nodes): &&(u8, u64)| {
            self.max_depth.is_none_or(|most| u32::from(depth) <= most)
                && self.max_nodes.is_none_or(|most| nodes <= most)
        };
        let bar = output::progress(cases.len(), "positions");
        let mut checks = 0;
        let mut failures = Vec::new();
        for case in &cases {
            for &(depth, expected) in case.counts.iter().filter(wanted) {
                let found = perft
                    .count(&case.position, depth)
                    .with_context(|| format!("line {}", case.line))?;
                checks += 1;
                if found != expected {
                    let message = format!(
                        "line {}, depth {depth}: expected {expected}, counted {found}: {}",
                        case.line, case.position
                    );
                    bar.suspend(|| output::remark(BAD, "mismatch", &message));
                    failures.push(json!({"line": case.line, "fen": case.position.to_string(), "depth": depth, "expected": expected, "found": found}));
                }
            }
            bar.inc(1);
        }
        drop(bar);
        let positions = cases.len();
        let failed = failures.len();
        let printed = if json {
            output::json(
                json!({"positions": positions, "checks": checks, "failed": failed, "failures": failures}),
            )
        } else {
            output::text(format!("{positions} positions, {checks} checks, {failed} failed\n"))
        };
        if checks == 0 {
            output::warn("the limits left nothing to check");
        }
        if failed > 0 {
            output::remark(BAD, "error", &format!("{failed} of {checks} checks failed"));
            std::process::exit(1);
        }
        printed
    }
}
