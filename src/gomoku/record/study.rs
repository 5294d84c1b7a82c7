//! Walking a record's tree and adding to it, as a board program does.

use super::main_line::MainLine;
use super::tree::Id;
use super::{Node, ReadError, Record, Turn};
use crate::gomoku::{Game, MoveError, Point, Rule};

/// A cursor in a game tree, as a board program has: the tree, one line through it, and the present node on that line.
///
/// ```
/// use rookfive::gomoku::record::{Format, Study};
///
/// let mut study = Study::new("h8 i9 h9".parse()?);
/// study.go(1);
/// study.play(Some("g7".parse()?))?;
/// assert_eq!(study.position().write(Format::Moves)?, "h8 g7\n");
/// assert!(study.record().write(Format::Sgf)?.ends_with("(;W[ig];B[hg])\n(;W[gi]))\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Study {
    /// The game. Its main line is derived again only when a caller asks for the record.
    record: Record,
    /// From the root to a leaf. It has no faulty move.
    line: Vec<Id>,
    depth: usize,
}

impl Study {
    /// Opens a record at the end of its main line. The moves' times become comments, so that SGF can hold them.
    pub fn new(mut record: Record) -> Self {
        let times = std::mem::take(&mut record.times);
        for (ply, time) in (1..).zip(times).filter(|&(_, time)| time > 0) {
            record.add_comment(ply, &format!("Played in {time} ms."));
        }
        let line: Vec<Id> = record.tree.main_line().map(|node| node.id).collect();
        Self { record, depth: line.len() - 1, line }
    }

    /// The rule in force, which is freestyle if the record names none.
    pub fn rule(&self) -> Rule {
        self.record.rule().unwrap_or_default()
    }

    /// Changes the rule, for the record too.
    pub fn set_rule(&mut self, rule: Rule) {
        self.record.set_rule(rule);
    }

    /// The nodes of the line, from the root to its end.
    pub fn line(&self) -> impl ExactSizeIterator<Item = Node<'_>> {
        self.line.iter().map(|&id| self.record.tree.node(id))
    }

    /// The index of the present node in the [`line`](Self::line).
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// The present node.
    pub fn node(&self) -> Node<'_> {
        self.record.tree.node(self.line[self.depth])
    }

    /// Moves to the node at this index of the line, or to the line's end if it is shorter.
    pub fn go(&mut self, depth: usize) {
        self.depth = depth.min(self.line.len() - 1);
    }

    /// The branch that the line takes at each fork, as [`Record::with_variation`] counts them.
    pub fn branches(&self) -> Vec<usize> {
        self.line().filter(|node| node.has_siblings()).map(Node::branch).collect()
    }

    /// Switches to the line that takes these [`branches`](Self::branches), and the first branch at any later fork. The
    /// cursor keeps its depth if the new line is long enough.
    ///
    /// # Errors
    /// If there is no such branch, or it has a faulty move. Nothing changes then.
    pub fn choose(&mut self, branches: &[usize]) -> Result<(), ReadError> {
        self.take(self.line_to(self.record.tree.branch(branches)?))?;
        self.go(self.depth);
        Ok(())
    }

    /// Steps to the present node's child of this index, if it has one, and takes the line through it.
    ///
    /// # Errors
    /// If that line has a faulty move. Nothing changes then.
    pub fn enter(&mut self, branch: usize) -> Result<(), ReadError> {
        let Some(child) = self.node().children().nth(branch) else { return Ok(()) };
        if self.line[self.depth + 1] != child.id {
            self.take(self.line_to(child.id))?;
        }
        self.depth += 1;
        Ok(())
    }

    /// Plays a move from the present node, or passes for `None`. If the tree already has that move, the cursor follows
    /// it. If it has other moves there, this one starts a variation.
    ///
    /// # Errors
    /// If the game is over, or the point is taken or off the board.
    pub fn play(&mut self, point: Option<Point>) -> Result<(), MoveError> {
        let mut game = self.game();
        let turn = Turn { stone: game.to_move(), point };
        match point {
            Some(point) => game.play(point)?,
            None if game.outcome().is_some() => return Err(MoveError::GameOver),
            None => {}
        }
        if self.line().nth(self.depth + 1).and_then(Node::played) != Some(turn) {
            let alike = self.node().children().filter(|child| child.played() == Some(turn));
            let sound =
                alike.map(|child| self.line_to(child.id)).find(|line| self.replay(line).is_ok());
            self.line = sound.unwrap_or_else(|| {
                let child = self.record.tree.add_turn(self.line[self.depth], turn, 1);
                self.line_to(child)
            });
        }
        self.depth += 1;
        Ok(())
    }

    /// Deletes the present node and all that follows it, unless it is the root.
    ///
    /// # Errors
    /// If the variation that would take its place has a faulty move. Nothing changes then.
    pub fn take_back(&mut self) -> Result<(), ReadError> {
        let node = self.node();
        let Some(parent) = node.parent() else { return Ok(()) };
        let line = match parent.children().find(|child| child.id != node.id) {
            Some(heir) => self.line_to(heir.id),
            None => self.line[..self.depth].to_vec(),
        };
        let id = node.id;
        self.take(line)?;
        self.record.tree.remove(id);
        self.depth -= 1;
        Ok(())
    }

    /// A record of the set-up stones, the rule and the moves up to the present node.
    pub fn position(&self) -> Record {
        self.moves_of(&self.line[..=self.depth])
    }

    /// A record like that of [`position`](Self::position), but up to the end of the line.
    pub fn ending(&self) -> Record {
        self.moves_of(&self.line)
    }

    /// The game at the present node.
    pub fn game(&self) -> Game {
        self.position().game(self.rule())
    }

    /// The whole record, with all variations and every change made so far.
    pub fn record(&self) -> Record {
        self.record.clone().with_new_main_line().expect("the main line is never faulty")
    }

    #[cfg(feature = "engine")]
    pub(crate) fn line_mut(&mut self) -> super::annotation::Line<'_> {
        super::annotation::Line { tree: &mut self.record.tree, nodes: self.line.clone() }
    }

    /// The line through a node, which goes on by first children.
    fn line_to(&self, id: Id) -> Vec<Id> {
        let node = self.record.tree.node(id);
        let mut line: Vec<Id> = node.lineage().skip(1).map(|node| node.id).collect();
        line.reverse();
        line.extend(node.onward().map(|node| node.id));
        line
    }

    fn take(&mut self, line: Vec<Id>) -> Result<(), ReadError> {
        self.replay(&line)?;
        self.line = line;
        Ok(())
    }

    fn replay(&self, line: &[Id]) -> Result<MainLine, ReadError> {
        MainLine::play(self.record.tree.size(), line.iter().map(|&id| self.record.tree.node(id)))
    }

    fn moves_of(&self, line: &[Id]) -> Record {
        let line = self.replay(line).expect("the line has no faulty move");
        let mut record = Record::of_moves(line.start.clone(), line.first, &line.moves);
        if line.last_pass.is_some() {
            record.pass();
        }
        record.set_rule(self.rule());
        record.warnings.extend(line.warnings());
        record
    }
}
