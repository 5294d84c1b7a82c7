//! `rookfive tables show`.

use super::board::Board;
use crate::output::{self, BOLD, Format};
use anyhow::{Context, Result};
use clap::builder::PossibleValuesParser;
use rookfive::chess::{Bitboard, Color, Piece, Square};
use rookfive::codegen::{self, Table};
use rookfive::draw::{ChessDiagram, GomokuDiagram, Picture};
use rookfive::gomoku::{self, Game, Rule, Size, Stone};
use rookfive::tables::{self, Scope};

const SVG_NEEDS: &str =
    "--format svg needs one entry that is a board, as in `tables show rook-masks b2`";

/// The exports that are more than one table.
const WITH_LOOKUPS: [&str; 4] = ["chess", "sets", "in-a-row", "scoring"];

#[derive(clap::Args)]
pub struct Arguments {
    /// A table's name from `tables list`
    #[arg(value_parser = PossibleValuesParser::new(tables::names().filter(|name| !WITH_LOOKUPS.contains(name))), hide_possible_values = true)]
    name: String,
    /// The entry, from 0, or the name of its square
    index: Option<String>,
    #[command(flatten)]
    board: Board,
}

impl Arguments {
    pub fn run(self, format: Format) -> Result<()> {
        let view = View::new(self.name, self.board)?;
        let entry = self.index.map(|text| view.find(&text)).transpose()?;
        match format {
            Format::Json => {
                let table = entry.as_ref().map_or(&view.table, |entry| &entry.numbers);
                output::raw(table.json() + "\n")
            }
            Format::Svg => {
                output::raw(entry.and_then(|entry| view.svg(&entry)).context(SVG_NEEDS)?)
            }
            Format::Text => {
                output::text(format!("{}\n", view.table.about()))?;
                match entry {
                    Some(entry) => output::text(view.text(&entry)),
                    None => (0..)
                        .map_while(|index| view.entry(index))
                        .try_for_each(|entry| output::text(view.text(&entry))),
                }
            }
        }
    }
}

struct Entry {
    index: usize,
    numbers: Table,
}

struct View {
    table: Table,
    board: codegen::Board,
    /// For a window table, the offsets of every window.
    windows: Option<Table>,
}

impl View {
    fn new(name: String, flags: Board) -> Result<Self> {
        let (options, scope) = (flags.options(std::slice::from_ref(&name))?, Scope::of(&name));
        let table =
            |name: &str| tables::module(name, &options).map(|module| module.tables()[0].clone());
        Ok(Self {
            table: table(&name)?,
            board: options.board(scope)?,
            windows: (scope == Scope::Windows).then(|| table("windows")).transpose()?,
        })
    }

    fn entry(&self, index: usize) -> Option<Entry> {
        Some(Entry { index, numbers: self.table.entry(index)? })
    }

    fn is_by_square(&self) -> bool {
        self.windows.is_none() && self.table.shape()[0] == self.board.span()
    }

    fn is_by_point(&self) -> bool {
        self.table.name().ends_with("-through")
    }

    fn find(&self, text: &str) -> Result<Entry> {
        let square =
            || self.board.square(text).filter(|_| self.is_by_square() || self.is_by_point());
        let index = text.parse().ok().or_else(square);
        index.and_then(|index| self.entry(index)).with_context(|| {
            let last = self.table.shape()[0] - 1;
            format!("{} has no entry {text:?}; its entries are 0 to {last}", self.table.name())
        })
    }

    fn heading(&self, entry: &Entry) -> String {
        let square = if self.is_by_square() {
            format!(" ({})", self.board.name(entry.index))
        } else {
            String::new()
        };
        format!("{}[{}]{square}", self.table.name(), entry.index)
    }

    fn text(&self, entry: &Entry) -> String {
        let mut pictures: Vec<String> =
            self.bitboards(entry).iter().map(Picture::colored_text).collect();
        if let Some(game) = self.gomoku_board(entry) {
            pictures.push(GomokuDiagram::new(&game).colored_text());
        } else if let Some(offsets) = self.offsets(entry) {
            pictures.push(self.grid(&offsets));
        }
        let numbers = entry.numbers.literal();
        format!("\n{BOLD}{}{BOLD:#} = {numbers}\n{}", self.heading(entry), pictures.join("\n"))
    }

    fn svg(&self, entry: &Entry) -> Option<String> {
        let title = self.heading(entry);
        if let Some(game) = self.gomoku_board(entry) {
            return Some(GomokuDiagram::new(&game).svg(&[&title]));
        }
        match &self.bitboards(entry)[..] {
            [single] => Some(single.svg(&[&title])),
            _ => None,
        }
    }

    /// The entry's boards, if it holds sets of chess squares.
    fn bitboards(&self, entry: &Entry) -> Vec<ChessDiagram> {
        let piece = match self.table.name() {
            _ if codegen::Board::new(8, 8) != Ok(self.board) => return Vec::new(),
            "rook-masks" | "rook-inner-masks" | "file-rides" => Some(Piece::Rook),
            "knight-attacks" => Some(Piece::Knight),
            "king-attacks" => Some(Piece::King),
            "pawn-attacks" => Some(Piece::Pawn),
            "diagonals" => Some(Piece::Bishop),
            "rook-attacks" | "bishop-attacks" | "bishop-slots" | "between" | "line" | "rays"
            | "across-attacks" | "upright-attacks" => None,
            _ => return Vec::new(),
        };
        let diagram = |(at, &value): (usize, &u128)| {
            let color = Color::ALL[if piece == Some(Piece::Pawn) { at } else { 0 }];
            let placed = Square::from_index(entry.index).zip(piece.map(|piece| (color, piece)));
            let marked = Bitboard(value as u64);
            ChessDiagram { pieces: placed.into_iter().collect(), marked, ..Default::default() }
        };
        entry.numbers.values().iter().enumerate().map(diagram).collect()
    }

    /// The offsets that the entry's windows cover.
    fn offsets(&self, entry: &Entry) -> Option<Vec<u128>> {
        let windows = self.windows.as_ref()?;
        let chosen = |&(index, offsets): &(usize, &[u128])| match self.is_by_point() {
            true => offsets.contains(&(entry.index as u128)),
            false => index == entry.index,
        };
        let all = windows.values().chunks(windows.shape()[1]).enumerate();
        Some(all.filter(chosen).flat_map(|(_, offsets)| offsets).copied().collect())
    }

    /// The entry's windows as stones, if the board is one of gomoku's.
    fn gomoku_board(&self, entry: &Entry) -> Option<Game> {
        let offsets = self.offsets(entry).filter(|_| self.board.width() == self.board.height())?;
        let mut board = gomoku::Board::new(Size::new(self.board.width()).ok()?);
        for point in board.size().points() {
            if offsets.contains(&(self.board.square_at(point.column(), point.row())? as u128)) {
                board.place(point, Stone::X).ok()?;
            }
        }
        Some(Game::from_board(&board, Stone::X, Rule::Freestyle))
    }

    fn grid(&self, offsets: &[u128]) -> String {
        let mut text = String::new();
        for row in (0..self.board.height()).rev() {
            text += &format!("{:2} ", row + 1);
            for column in 0..self.board.width() {
                let square = self.board.square_at(column, row);
                text += if square.is_some_and(|square| offsets.contains(&(square as u128))) {
                    " X"
                } else {
                    " ."
                };
            }
            text.push('\n');
        }
        text
    }
}
