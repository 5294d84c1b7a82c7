//! One game of a file.

use super::main_line::MainLine;
use super::{Node, ReadError, Tree, Turn, Warning, property, text};
use crate::Encoding;
use crate::gomoku::{Board, Game, PlaceError, Point, Rule, Size, Stone};

/// The text around the moves of a `.psq` file. It is written back as it was, while it still says what the record does.
#[derive(Clone, Debug)]
pub struct Frame {
    pub after_size: String,
    pub ending: Vec<String>,
}

/// A game as a file holds it: any set-up stones, then alternating moves on vacant points.
///
/// Those are the main line of its [`tree`](Self::tree), which has the rest. Two records are equal when
/// their main lines, names, rules, results and comments are. A record knows nothing of wins, so its moves may go on past a five.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Record {
    pub(super) tree: Tree,
    /// Follows from the tree, and is kept only so that it can be borrowed.
    pub(super) line: MainLine,
    /// The milliseconds of each move, as far as the file gives them.
    pub(super) times: Vec<u64>,
    pub(super) frame: Option<Box<Frame>>,
    /// That of the library that it was read from, if any of its text showed one.
    pub(super) code_page: Option<Encoding>,
    /// Whether the file held more than the record does.
    pub(super) partial: bool,
    /// Whether the file was a RenLib library, whose branches are games.
    pub(super) is_library: bool,
    /// What was odd about the file, but did not stop it being read.
    pub warnings: Vec<Warning>,
}

impl Record {
    /// A record with no moves yet, from these stones with this player to move.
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

    /// A record with no more than these stones and moves.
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

    /// Adds a move from a file; `None` stands for coordinates that are no point of the board.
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

    /// Keeps only the first `plies` turns of the main line, passes included, and the variations that leave
    /// it before them.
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

    /// Takes back a player's last move and all after it, with the result. Returns that move, if there is one.
    pub fn take_back(&mut self, player: Stone) -> Option<Point> {
        let own =
            self.moves().iter().rposition(|&point| self.board().get(point) == Some(player))?;
        let point = self.moves()[own];
        self.truncate(self.plies_before()[own]);
        self.set_result(None);
        Some(point)
    }

    /// Makes set-up stones of the last position, with this player to move, so that no order of moves can end
    /// the game. The variations and the comments on moves go with that order.
    pub fn set_up(&mut self, to_move: Stone) {
        self.partial |= !self.moves().is_empty() || self.has_more_than_stones();
        let Self { tree, line, .. } = Self::new(self.board().clone(), to_move);
        let comment = self.comment();
        self.keeping_heading(|record| (record.tree, record.line) = (tree, line));
        self.state("GC", comment);
        self.times.clear();
    }

    /// Makes a variation the main line: at each branching in turn the branch of that index, from 0, and
    /// after the last index the first branch. The other branches stay, in their order.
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

    /// Follows a tree whose main line is another now.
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

    /// The stones before the first move.
    pub fn start(&self) -> &Board {
        &self.line.start
    }

    /// The player of the first move.
    pub fn first(&self) -> Stone {
        self.line.first
    }

    /// The moves, in order.
    pub fn moves(&self) -> &[Point] {
        &self.line.moves
    }

    /// The runs of alternating moves that make up the main line. The last has the record's own moves.
    pub(crate) fn stretches(&self) -> impl Iterator<Item = &MainLine> {
        self.line.earlier.iter().chain([&self.line])
    }

    /// The game of each stretch, as far as the first that ends under the rule.
    pub(crate) fn games_to_the_end(&self, rule: Rule) -> impl Iterator<Item = Game> {
        let mut is_over = false;
        let games = self.stretches().map(move |stretch| stretch.game(rule));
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

    /// The game with its variations, and what the file says of each move.
    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// The game after the last move, under a rule. Its outcome is the first ending on the way.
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

/// The game's starting stones, its moves and its rule.
impl From<&Game> for Record {
    fn from(game: &Game) -> Self {
        let mut start = game.clone();
        while start.undo().is_some() {}
        let mut record = Self::of_moves(start.board().clone(), start.to_move(), game.moves());
        record.set_rule(game.rule());
        record
    }
}
