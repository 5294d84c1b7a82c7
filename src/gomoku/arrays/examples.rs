//! Recorded games as arrays to train on.

use super::{area, cell, index, turned, write_board};
use crate::gomoku::record::{Ending, Record};
use crate::gomoku::{Board, Game, Point, Rule, Size, Stone, Symmetry};

/// Positions of one size, each with the move that was played there and the game's result.
///
/// ```
/// use rookfive::gomoku::arrays::Examples;
/// use rookfive::gomoku::{Rule, Size};
///
/// let mut examples = Examples::new(Size::STANDARD);
/// examples.add(&"h8 i9 h9 0-1".parse()?, Rule::Freestyle, false);
/// assert_eq!(examples.moves, [112, 98, 97]);
/// assert_eq!(examples.results, [Some(-1), Some(1), Some(-1)]);
/// # Ok::<(), rookfive::gomoku::record::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Examples {
    /// The size of every board.
    pub size: Size,
    /// The boards, one after another.
    pub boards: Vec<u8>,
    /// The mover, as its cell: 1 or 2.
    pub movers: Vec<u8>,
    /// The index of the move.
    pub moves: Vec<u16>,
    /// The result for the mover: 1, 0 or -1. `None` where the game has no end and its file states none,
    /// where the board contradicts the file, or where it was lost on time or by forfeit.
    pub results: Vec<Option<i8>>,
    /// Where each position comes from.
    pub details: Vec<Detail>,
    /// The number that the next game gets.
    pub next_game: u64,
}

/// Where a position comes from, and how far its labels can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Detail {
    /// The number of its game.
    pub game: u64,
    /// A hash of the game's last position, which its copies share in any orientation.
    pub game_key: u64,
    /// The turns before it, passes included.
    pub ply: usize,
    /// The rule of its game.
    pub rule: Rule,
    /// How the game ended.
    pub ending: Ending,
    /// False if the file shows that nobody chose the move: it was of a given opening, or made by chance.
    pub is_chosen: bool,
    /// The evaluation that self-play saved with the move, from the mover's side.
    pub eval: Option<i32>,
}

impl Examples {
    /// No positions yet.
    pub fn new(size: Size) -> Self {
        Self {
            size,
            boards: Vec::new(),
            movers: Vec::new(),
            moves: Vec::new(),
            results: Vec::new(),
            details: Vec::new(),
            next_game: 0,
        }
    }

    /// Adds the position before each move, up to the game's end under the rule, and before passes too.
    /// With `symmetries`, each is followed by its seven turns and reflections.
    ///
    /// # Panics
    /// If the record has another size.
    pub fn add(&mut self, record: &Record, rule: Rule, symmetries: bool) {
        assert_eq!(record.size(), self.size, "the boards must have one size");
        let games: Vec<Game> = record.games_to_the_end(rule).collect();
        let (ending, result) = record.ending(rule);
        let result = result.filter(|_| !matches!(ending, Ending::Time | Ending::Forfeit));
        let symmetries = &Symmetry::ALL[..if symmetries { 8 } else { 1 }];
        let game_key = Symmetry::key(record.board());
        let mut origins = record.origins().into_iter();
        for (game, stretch) in games.iter().zip(record.stretches()) {
            let moves = &game.moves()[..game.ended_at().unwrap_or(game.moves().len())];
            self.add_boards(&stretch.start, stretch.first, moves, symmetries);
            let movers = [stretch.first, !stretch.first].into_iter().cycle().take(moves.len());
            for (mover, origin) in movers.zip(origins.by_ref()) {
                let for_mover = |winner| if winner == mover { 1 } else { -1 };
                let detail = Detail {
                    game: self.next_game,
                    game_key,
                    ply: origin.number - 1,
                    rule,
                    ending,
                    is_chosen: origin.is_chosen,
                    eval: origin.eval.map(|eval| eval.saturating_mul(for_mover(Stone::X).into())),
                };
                for _ in symmetries {
                    self.results.push(result.map(|result| result.winner().map_or(0, for_mover)));
                    self.details.push(detail);
                }
            }
        }
        self.next_game += 1;
    }

    fn add_boards(
        &mut self,
        start: &Board,
        mut mover: Stone,
        moves: &[Point],
        symmetries: &[Symmetry],
    ) {
        let size = self.size;
        // Each view has its own board, so that a move is one write to each.
        let mut views = vec![vec![0; area(size)]; symmetries.len()];
        for (symmetry, view) in symmetries.iter().zip(&mut views) {
            write_board(&symmetry.board(start), view);
        }
        for played in moves.iter().filter_map(|&point| index(size, point)) {
            for (&symmetry, view) in symmetries.iter().zip(&mut views) {
                let played = turned(size, played, symmetry).expect("the move is on the board");
                self.boards.extend_from_slice(view);
                self.movers.push(cell(mover));
                self.moves.push(played as u16);
                view[played] = cell(mover);
            }
            mover = !mover;
        }
    }

    /// Keeps the positions from this one on, and returns those before it.
    pub fn take_first(&mut self, count: usize) -> Self {
        let count = count.min(self.moves.len());
        Self {
            size: self.size,
            boards: self.boards.drain(..count * area(self.size)).collect(),
            movers: self.movers.drain(..count).collect(),
            moves: self.moves.drain(..count).collect(),
            results: self.results.drain(..count).collect(),
            details: self.details.drain(..count).collect(),
            next_game: self.next_game,
        }
    }
}
