//! `rookfive gomoku convert`.

use super::input::{self, Input, Loaded};
use crate::{files, output};
use anyhow::Result;
use rookfive::gomoku::Size;
use rookfive::gomoku::record::{Format, Record};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Target {
    Psq,
    Sgf,
    Moves,
    Board,
}

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    /// The format to write
    #[arg(long, ignore_case = true)]
    to: Target,
    /// Write this file instead of standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace the file if it exists
    #[arg(long, requires = "output")]
    force: bool,
}

/// The format that a file's extension asks for; SGF unless it says otherwise.
pub fn format_of(path: &Path) -> Format {
    match path.extension().map(|extension| extension.to_ascii_lowercase()) {
        Some(extension) if extension == "psq" => Format::Psq,
        Some(extension) if extension == "txt" => Format::Moves,
        _ => Format::Sgf,
    }
}

impl Arguments {
    /// The result is the file itself, whatever `--format` says.
    pub fn run(self) -> Result<()> {
        let Loaded { mut record, game } = self.input.load_quietly()?;
        if game.to_move() != record.to_move() {
            let mut turned = Record::new(record.board().clone(), game.to_move());
            turned.names = record.names;
            turned.rule = record.rule;
            turned.result = record.result;
            turned.comment = record.comment;
            record = turned;
        }
        record.rule = self.input.choice.setting.rule.or(record.rule);
        let format = match self.to {
            Target::Psq => Format::Psq,
            Target::Sgf => Format::Sgf,
            Target::Moves => Format::Moves,
            Target::Board => Format::Board,
        };
        let text = record.write(format)?;
        if format == Format::Moves && record.size() != Size::STANDARD {
            output::warn(format!(
                "a move list holds no board size; read it back with --size {}",
                record.size().side()
            ));
        }
        let Some(path) = self.output.filter(|path| path != "-") else { return output::raw(text) };
        files::write(&path, &text, self.force)?;
        let game = record.game(record.rule.unwrap_or_default());
        output::remark(
            output::GOOD,
            "wrote",
            &format!("{} ({})", path.display(), input::setting(&game)),
        );
        Ok(())
    }
}
