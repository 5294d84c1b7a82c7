//! `rookfive tables`.

mod board;
mod export;
mod list;
mod pieces;
mod show;

use crate::output::Format;
use anyhow::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    /// List every table by purpose, with its entries and bytes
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
  rookfive tables export windows windows-through --width 7 --height 6 --length 4 --lang python
  rookfive tables export pieces --width 9 --height 10 --piece cannon=mRcpR --piece horse=nN --lang go
  rookfive tables export pieces between sets --size 9 --piece gold=WfF --colours --attackers --lang java
  rookfive tables export scoring --lang c > scoring.h")]
    Export(export::Arguments),
}

impl Command {
    pub fn run(self, format: Format) -> Result<()> {
        match self {
            Self::List => list::run(format),
            Self::Show(arguments) => arguments.run(format),
            Self::Export(arguments) => arguments.run(format),
        }
    }
}
