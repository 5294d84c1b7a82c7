//! `rookfive tables show`.

use super::export::Layout;
use super::view::View;
use crate::draw;
use crate::output::{self, BOLD, Format};
use anyhow::{Context, Result};
use rookfive::chess::{Bitboard, Color, Piece, Square};
use rookfive::gomoku::{self, Board, Game, Point, Rule, Stone};

const SVG_NEEDS: &str =
    "--format svg needs one entry that is a board, as in `tables show rook-masks b2`";

pub fn run(view: &View, index: Option<&str>, format: Format) -> Result<()> {
    let index = index.map(|text| read_index(view, text)).transpose()?;
    match (format, index) {
        (Format::Json, None) => output::json(view.json(&view.shape, &view.values)),
        (Format::Json, Some(index)) => output::json(view.json(&view.shape[1..], view.entry(index))),
        (Format::Svg, _) => {
            let (index, title) =
                index.map(|index| (index, [heading(view, index)])).context(SVG_NEEDS)?;
            let windows = windows(view, index)
                .map(|game| draw::gomoku::Diagram { game: &game, line: &[] }.svg(&title));
            let single = Some(bitboards(view, index)).filter(|boards| boards.len() == 1);
            output::raw(windows.or(single.map(|boards| boards[0].svg(&title))).context(SVG_NEEDS)?)
        }
        (Format::Text, _) => {
            output::text(format!("{}\n", view.about))?;
            index
                .map_or(0..view.shape[0], |index| index..index + 1)
                .try_for_each(|index| output::text(text(view, index)))
        }
    }
}

fn read_index(view: &View, text: &str) -> Result<usize> {
    let square = || text.parse::<Square>().ok().filter(|_| view.shape[0] == 64).map(Square::index);
    let point = || {
        view.size
            .filter(|_| view.name == "windows-through")?
            .points()
            .position(|point| Ok(point) == text.parse())
    };
    let index =
        text.parse().ok().or_else(square).or_else(point).filter(|&index| index < view.shape[0]);
    index.with_context(|| {
        format!("{} has no entry {text:?}; its entries are 0 to {}", view.name, view.shape[0] - 1)
    })
}

fn heading(view: &View, index: usize) -> String {
    let square = Square::from_index(index)
        .filter(|_| view.shape[0] == 64)
        .map_or(String::new(), |square| format!(" ({square})"));
    format!("{}[{index}]{square}", view.name)
}

fn text(view: &View, index: usize) -> String {
    let numbers = Layout { view, brackets: ['[', ']'], suffix: "" }.array(
        &view.shape[1..],
        view.entry(index),
        0,
    );
    let mut pictures: Vec<String> =
        bitboards(view, index).iter().map(draw::chess::Diagram::text).collect();
    pictures.extend(
        windows(view, index).map(|game| draw::gomoku::Diagram { game: &game, line: &[] }.text()),
    );
    format!("\n{BOLD}{}{BOLD:#} = {numbers}\n{}", heading(view, index), pictures.join("\n"))
}

/// The entry's boards, if it holds sets of chess squares.
fn bitboards(view: &View, index: usize) -> Vec<draw::chess::Diagram> {
    let piece = match view.name {
        "rook-masks" => Some(Piece::Rook),
        "knight-attacks" => Some(Piece::Knight),
        "king-attacks" => Some(Piece::King),
        "pawn-attacks" => Some(Piece::Pawn),
        "diagonals" => Some(Piece::Bishop),
        "rook-attacks" | "bishop-attacks" | "between" | "line" | "across-attacks"
        | "upright-attacks" => None,
        _ => return Vec::new(),
    };
    let diagram = |(at, &value): (usize, &i128)| {
        let color = Color::ALL[if piece == Some(Piece::Pawn) { at } else { 0 }];
        let pieces =
            piece.zip(Square::from_index(index)).map(|(piece, square)| (square, color, piece));
        draw::chess::Diagram {
            pieces: pieces.into_iter().collect(),
            marked: Bitboard(value as u64),
            ..Default::default()
        }
    };
    view.entry(index).iter().enumerate().map(diagram).collect()
}

/// The entry's windows, as stones on a board.
fn windows(view: &View, index: usize) -> Option<Game> {
    let size = view.size?;
    let points: Vec<Point> = match view.name {
        "windows" => gomoku::windows(size).nth(index)?.points().into(),
        _ => gomoku::windows_through(size, size.points().nth(index)?)
            .flat_map(gomoku::Window::points)
            .collect(),
    };
    let mut board = Board::new(size);
    // Windows through one square overlap.
    for point in points {
        let _ = board.place(point, Stone::X);
    }
    Some(Game::from_board(&board, Stone::X, Rule::Freestyle))
}
