//! One game of a file.

use super::main_line::MainLine;
use super::{Node, ReadError, Tree, Turn, Warning, property, text};
use crate::Encoding;
use crate::gomoku::{Board, Game, PlaceError, Point, Rule, Size, Stone};

/// The lines of a `.psq` file before and after its moves. They are written back unchanged, as long as the record still
/// agrees with them.
#[derive(Clone, Debug)]
pub struct Frame {
    pub after_size: String,
    pub ending: Vec<String>,
}

/// One game from a file: any set-up stones, and then alternating moves on vacant points.
///
/// Those moves are the main line of the record's [`tree`](Self::tree), which also holds the variations and
/// comments. A record applies no rule, so its moves may go on after a five. Two records are equal if they have the
/// same main line, times, names, rule, result, comment and warnings.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Record {
    pub(super) tree: Tree,
    /// The main line of the tree. It is derived from the tree, and cached so that methods can return slices of it.
    pub(super) line: MainLine,
    /// The milliseconds that each move took, for as many moves as the file gives times.
    pub(super) times: Vec<u64>,
    pub(super) frame: Option<Box<Frame>>,
    /// The encoding of the RenLib library that the record was read from, if the library had text beyond ASCII.
    pub(super) code_page: Option<Encoding>,
    /// Whether the file held something that the record has dropped, so that saving over the file would lose it.
    pub(super) partial: bool,
    /// Whether the file was a RenLib library, whose branches are games.
    pub(super) is_library: bool,
    /// Oddities of the file that did not stop it from being read.
    pub warnings: Vec<Warning>,
}

impl Record {
    /// A record with no moves yet, which starts from the stones of `start` with `first` to move.
    pub fn new(start: Board, first: Stone) -> Self {
        let tree = Tree::with_stones(&start, first);
        Self::bare(MainLine::of(&tree).expect("a board's stones are on the board"), tree)
    }

    pub(super) fn of(tree: Tree) -> Result<Self, ReadError> {
        let line = MainLine::of(&tree)?;
        Ok(Self { warnings: line.warnings().collect(), ..Self::bare(line, tree) })
    }

    fn bare(line: MainLine, tree: Tree) -> Self {
        Self {
            tree,
            line,
            times: Vec::new(),
            frame: None,
            code_page: None,
            partial: false,
            is_library: false,
            warnings: Vec::new(),
        }
    }

    /// A record of set-up stones and moves, with no names, rule or comments.
    pub(super) fn of_moves(start: Board, first: Stone, moves: &[Point]) -> Self {
        let mut record = Self::new(start, first);
        for &point in moves {
            record.push(point).expect("the moves have been played before");
        }
        record
    }

    pub(super) fn empty(size: Size) -> Self {
        Self::new(Board::new(size), Stone::X)
    }

    /// Adds the next player's move.
    ///
    /// # Errors
    /// If the point is taken or off the board.
    pub fn push(&mut self, point: Point) -> Result<(), PlaceError> {
        let stone = self.to_move();
        self.line.end.check_vacant(point)?;
        if self.line.last_pass.is_some() {
            self.times.clear();
        }
        self.line.tip = self.tree.add_turn(self.line.tip, Turn { stone, point: Some(point) }, 1);
        self.line.add_move(stone, point, 1).expect("the point is vacant");
        Ok(())
    }

    /// Adds a pass after the last move.
    pub fn pass(&mut self) {
        self.tree.add_turn(self.line.tip, Turn { stone: self.to_move(), point: None }, 1);
        self.follow_tree().expect("a pass is never faulty");
    }

    /// Derives the main line again, after a change to the tree.
    fn follow_tree(&mut self) -> Result<(), ReadError> {
        self.line = MainLine::of(&self.tree)?;
        Ok(())
    }

    /// Adds a move that was read from a file. `point` is `None` if the written coordinates are off the board.
    pub(super) fn push_read(
        &mut self,
        point: Option<Point>,
        line: usize,
        written: &str,
    ) -> Result<(), ReadError> {
        let number = self.line.moves.len() + 1;
        let size = self.size();
        match point.filter(|&point| size.contains(point)) {
            Some(point) => {
                self.push(point).map_err(|_| ReadError::Occupied { line, number, point })
            }
            None => {
                Err(ReadError::OffBoard { line, number, written: text::excerpt(written), size })
            }
        }
    }

    /// Warns of a part of the file that the record does not hold.
    pub(super) fn leave_out(&mut self, warning: Warning) {
        self.partial = true;
        self.warnings.push(warning);
    }

    /// Cuts the main line after its first `plies` turns, where a pass counts as a turn. Variations that branch off
    /// before the cut are kept.
    pub fn truncate(&mut self, plies: usize) {
        let Some((next, Turn { stone, .. })) = self.turns().nth(plies) else { return };
        let last = next.parent().map_or(next.id, |parent: Node<'_>| parent.id);
        self.keeping_heading(|record| {
            // A turn on the root cannot be cut off, so it is struck out.
            if plies == 0 {
                record.tree.remove_property(last, property::color(stone));
            }
            record.tree.cut(last);
        });
        self.times.truncate(plies);
        self.follow_tree().expect("the start of a sound line is sound");
        // Only the turn that is gone may have shown that the players do not alternate here.
        if self.to_move() != stone && self.moves().is_empty() {
            self.tree.add_text(last, "PL", property::color(stone));
            self.follow_tree().expect("naming the player to move is sound");
        } else if self.to_move() != stone {
            self.pass();
        }
    }

    /// Takes back a player's last move and every later move, and clears the result. Returns the player's move, or
    /// `None` if the player has made none.
    pub fn take_back(&mut self, player: Stone) -> Option<Point> {
        let own =
            self.moves().iter().rposition(|&point| self.board().get(point) == Some(player))?;
        let point = self.moves()[own];
        self.truncate(self.plies_before()[own]);
        self.set_result(None);
        Some(point)
    }

    /// Replaces the moves by set-up stones for the final position, with `to_move` to move. The order of the moves is
    /// forgotten, and so are the variations and the comments on moves.
    pub fn set_up(&mut self, to_move: Stone) {
        self.partial |= !self.moves().is_empty() || self.has_more_than_stones();
        let Self { tree, line, .. } = Self::new(self.board().clone(), to_move);
        let comment = self.comment();
        self.keeping_heading(|record| (record.tree, record.line) = (tree, line));
        self.state("GC", comment);
        self.times.clear();
    }

    /// Makes a variation the main line. `branches` says which branch to take at each fork in turn, counted from 0. At
    /// any later fork the first branch is taken. The other branches are kept, in their order.
    ///
    /// ```
    /// let record: rookfive::gomoku::record::Record = "h8 i9 (h9 i8) g9".parse()?;
    /// assert_eq!(record.with_variation(&[1])?.moves(), ["h8".parse()?, "h9".parse()?, "i8".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is no such branch, or it has a faulty move.
    pub fn with_variation(mut self, branches: &[usize]) -> Result<Self, ReadError> {
        // A game with no branchings is its own first variation.
        if branches.iter().all(|&branch| branch == 0) {
            return Ok(self);
        }
        let branch = self.tree.branch(branches)?;
        self.keeping_heading(|record| record.tree.choose(branch));
        self.with_new_main_line()
    }

    /// Updates the main line and its warnings, after another branch of the tree has become the main one.
    pub(super) fn with_new_main_line(mut self) -> Result<Self, ReadError> {
        self.follow_tree()?;
        self.warnings
            .retain(|warning| !matches!(warning, Warning::OrderLost(_) | Warning::EndsInPass(_)));
        self.warnings.extend(self.line.warnings());
        Ok(self)
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.line.start.size()
    }

    /// The set-up stones, which stand on the board before the first move.
    pub fn start(&self) -> &Board {
        &self.line.start
    }

    /// The player of the first move.
    pub fn first(&self) -> Stone {
        self.line.first
    }

    /// The moves of the main line, in order. If the game has a pass or later set-up stones, these are only the moves
    /// after them.
    pub fn moves(&self) -> &[Point] {
        &self.line.moves
    }

    /// The segments of the main line, in order. A segment is a run of alternating moves, which a pass or more set-up
    /// stones end. The last segment holds the record's [`moves`](Self::moves).
    pub(crate) fn segments(&self) -> impl Iterator<Item = &MainLine> {
        self.line.earlier.iter().chain([&self.line])
    }

    /// A `Game` for each segment, up to and including the first in which the game ends under the rule.
    pub(crate) fn games_to_the_end(&self, rule: Rule) -> impl Iterator<Item = Game> {
        let mut is_over = false;
        let games = self.segments().map(move |segment| segment.game(rule));
        games.take_while(move |game| !std::mem::replace(&mut is_over, game.outcome().is_some()))
    }

    /// The stones after the last move.
    pub fn board(&self) -> &Board {
        &self.line.end
    }

    /// Whose turn it is after the last move, and any passes after it.
    pub fn to_move(&self) -> Stone {
        self.line.to_move()
    }

    /// The whole game tree, with its variations, comments and other properties.
    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// Plays the moves under a rule, and returns the resulting game. If moves go on after a five or a foul, that first
    /// ending is the game's outcome.
    pub fn game(&self, rule: Rule) -> Game {
        let game = self.line.game(rule);
        // A game has no passes, so it starts afresh after one.
        if self.line.last_pass.is_some() && game.outcome().is_none() {
            return Game::from_board(&self.line.end, self.to_move(), rule);
        }
        game
    }
}

impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        self.line == other.line
            && self.times == other.times
            && self.names() == other.names()
            && self.rule() == other.rule()
            && self.stated_result() == other.stated_result()
            && self.comment() == other.comment()
            && self.warnings == other.warnings
    }
}

impl Eq for Record {}

/// Makes a record of a game's starting stones, moves and rule.
impl From<&Game> for Record {
    fn from(game: &Game) -> Self {
        let mut start = game.clone();
        while start.undo().is_some() {}
        let mut record = Self::of_moves(start.board().clone(), start.to_move(), game.moves());
        record.set_rule(game.rule());
        record
    }
}
