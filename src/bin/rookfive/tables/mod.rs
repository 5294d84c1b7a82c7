//! `rookfive tables`.

mod export;
mod show;
mod view;

use crate::output::{self, BOLD, Format};
use anyhow::Result;
use clap::builder::PossibleValuesParser;
use rookfive::tables;
use serde_json::json;
use view::View;

#[derive(clap::Subcommand)]
pub enum Command {
    /// List every table with its entries and bytes
    #[command(after_help = "Example:\n  rookfive tables list")]
    List,
    /// Draw one entry of a table, or all
    #[command(
        after_help = "Examples:\n  rookfive tables show rook-masks 9\n  rookfive tables show windows 0 --size 9"
    )]
    Show {
        #[command(flatten)]
        choice: Choice,
        /// The entry, from 0, or the name of its square
        index: Option<String>,
    },
    /// Print a table as source code
    #[command(after_help = "Example:\n  rookfive tables export rook-masks --lang c > rook_masks.h")]
    Export {
        #[command(flatten)]
        choice: Choice,
        /// The language to write
        #[arg(long, ignore_case = true)]
        lang: export::Language,
    },
}

#[derive(clap::Args)]
pub struct Choice {
    /// A name from `tables list`
    #[arg(value_parser = PossibleValuesParser::new(tables::all().iter().map(|table| table.name)), hide_possible_values = true)]
    name: String,
    /// The board's side, for the window tables [default: 15]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
}

impl Command {
    pub fn run(self, format: Format) -> Result<()> {
        match self {
            Self::List => list(format),
            Self::Show { choice, index } => {
                show::run(&View::new(&choice)?, index.as_deref(), format)
            }
            Self::Export { choice, lang } => {
                format.is_json()?;
                output::raw(export::source(&View::new(&choice)?, lang))
            }
        }
    }
}

fn list(format: Format) -> Result<()> {
    if format.is_json()? {
        let row = |table: &tables::Table| json!({"name": table.name, "entries": table.entries, "bytes": table.bytes, "file": table.file});
        return output::json(tables::all().iter().map(row).collect());
    }
    let mut text = format!("{BOLD}{:16} {:>8} {:>10}  file{BOLD:#}\n", "name", "entries", "bytes");
    for table in tables::all() {
        let [entries, bytes] =
            [table.entries, table.bytes].map(|number| output::count(number as u64));
        text += &format!("{:16} {entries:>8} {bytes:>10}  {}\n", table.name, table.file);
    }
    output::text(text)
}
