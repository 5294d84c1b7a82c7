//! `rookfive tables`.

mod board;
mod export;
mod show;

use crate::output::{self, BOLD, Format};
use anyhow::Result;
use rookfive::tables;
use serde_json::json;

#[derive(clap::Subcommand)]
pub enum Command {
    /// List every table with its entries and bytes
    #[command(after_help = "Example:\n  rookfive tables list")]
    List,
    /// Draw one entry of a table, or all
    #[command(after_help = "Examples:
  rookfive tables show rook-masks 9
  rookfive tables show windows 0 --size 9
  rookfive tables show windows-through d3 --width 7 --height 6 --length 4")]
    Show(show::Arguments),
    /// Print tables as source code
    #[command(after_help = "Examples:
  rookfive tables export rook-masks --lang c > rook_masks.h
  rookfive tables export chess --lang csharp > Attacks.cs
  rookfive tables export windows windows-through --width 7 --height 6 --length 4 --lang python")]
    Export(export::Arguments),
}

impl Command {
    pub fn run(self, format: Format) -> Result<()> {
        match self {
            Self::List => list(format),
            Self::Show(arguments) => arguments.run(format),
            Self::Export(arguments) => arguments.run(format),
        }
    }
}

fn list(format: Format) -> Result<()> {
    if format.is_json()? {
        let row = |table: &tables::Table| json!({"name": table.name, "entries": table.entries, "bytes": table.bytes, "file": table.file});
        return output::json(tables::all().iter().map(row).collect());
    }
    let mut text = format!("{BOLD}{:22} {:>8} {:>10}  file{BOLD:#}\n", "name", "entries", "bytes");
    for table in tables::all() {
        let [entries, bytes] =
            [table.entries, table.bytes].map(|number| output::count(number as u64));
        text += &format!("{:22} {entries:>8} {bytes:>10}  {}\n", table.name, table.file);
    }
    output::text(text)
}
