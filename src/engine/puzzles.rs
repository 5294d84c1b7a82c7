//! Exercises from played games: the positions where a forced win began.

use super::limits::Budget;
use super::{Engine, Kind, Limits, Solver};
use crate::gomoku::record::Record;
use crate::gomoku::{Game, Point, Rule, Stone, Symmetry};

/// A look for any win gets the nodes of a whole puzzle, divided by this.
const GLANCE_DIVISOR: u64 = 16;
const MEMORY: usize = 32 << 20;

/// A position with a proven win, whose shortest length and first moves are all known.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Puzzle {
    /// The stones, with the winner to move.
    pub position: Game,
    /// How many turns of the puzzle's game lead to its position, passes included.
    pub ply: usize,
    /// The kind of win: by fours (VCF) if there is one, and otherwise by threes (VCT).
    pub kind: Kind,
    /// The length of the shortest win of that kind, the five included.
    pub plies: usize,
    /// A line for each first move that wins in `plies`, against the longest defence. They are in the order of their
    /// first points.
    pub solutions: Vec<Vec<Point>>,
    /// Whether the player in the game failed to carry the win through.
    pub missed: bool,
}

impl Puzzle {
    /// Every move that wins in the shortest way.
    pub fn first_moves(&self) -> Vec<Point> {
        self.solutions.iter().map(|line| line[0]).collect()
    }

    /// The task in words, such as `Black to play and win by fours in 3 moves`. It counts only the winner's moves.
    pub fn task(&self) -> String {
        let color = if self.position.to_move() == Stone::X { "Black" } else { "White" };
        match self.plies.div_ceil(2) {
            1 => format!("{color} to play and win at once"),
            moves => format!("{color} to play and win by {} in {moves} moves", self.kind),
        }
    }

    /// A hash that is the same for all rotations and reflections of the position, for leaving out duplicates.
    pub fn key(&self) -> u64 {
        Symmetry::key(self.position.board()) ^ self.position.to_move() as u64
    }

    /// The puzzle as set-up stones, with the task as the comment and each solution as a variation.
    pub fn record(&self) -> Record {
        let mut record = Record::new(self.position.board().clone(), self.position.to_move());
        record.set_rule(self.position.rule());
        record.set_comment(&(self.task() + "."));
        for (index, line) in self.solutions.iter().enumerate() {
            let ending = self.position.forbidden_block_in(line).map(|(point, foul)| {
                format!("In the end, black's block at {point} is a forbidden {foul}.")
            });
            if index == 0 {
                let pushed = line.iter().try_for_each(|&point| record.push(point));
                pushed.expect("a solution's moves are on vacant points");
                ending.iter().for_each(|ending| record.add_comment(1, ending));
            } else {
                let comment = format!("This wins as fast. {}", ending.unwrap_or_default());
                record.line_mut().add_alternative(1, line, comment.trim_end());
            }
        }
        record
    }
}

/// Finds the puzzles of games. The same game and settings always give the same puzzles.
///
/// One win gives one puzzle, from where it began. If that is too long to settle within the nodes, the
/// puzzle starts where only fours were left to play.
///
/// ```
/// use rookfive::engine::PuzzleFinder;
/// use rookfive::gomoku::Rule;
///
/// let record = "h8 h9 i8 i9 j8 a1 o15 g8".parse()?;
/// let puzzles = PuzzleFinder::new(100_000).find(&record, Rule::Freestyle);
/// assert_eq!((puzzles[0].ply, puzzles[0].plies, puzzles[0].missed), (6, 3, true));
/// # Ok::<(), rookfive::gomoku::record::ReadError>(())
/// ```
#[derive(Debug)]
pub struct PuzzleFinder {
    nodes: u64,
    /// The only kind of win to find, if any. A win by fours is then taken even where it ends a win by threes.
    pub kind: Option<Kind>,
    solver: Solver,
    engine: Engine,
}

/// A player's turn: the position, how many moves of the game led to it, and what was played.
struct Turn {
    position: Game,
    ply: usize,
    played: Option<Point>,
}

impl PuzzleFinder {
    /// A finder that keeps only the puzzles that it can settle within this many nodes each.
    pub fn new(nodes: u64) -> Self {
        Self {
            nodes,
            kind: None,
            solver: Solver::with_memory(MEMORY),
            engine: Engine::with_memory(MEMORY),
        }
    }

    /// The puzzles of a record's main line, in its order.
    pub fn find(&mut self, record: &Record, rule: Rule) -> Vec<Puzzle> {
        self.engine.clear();
        let mut puzzles = Vec::new();
        let mut plies = record.all_plies_before();
        for game in record.games_to_the_end(rule) {
            let mut found: Vec<Puzzle> = Stone::ALL
                .into_iter()
                .flat_map(|stone| self.of_player(&turns(&game, stone)))
                .collect();
            found.sort_by_key(|puzzle| puzzle.ply);
            puzzles.extend(
                found.into_iter().map(|puzzle| Puzzle { ply: plies[puzzle.ply], ..puzzle }),
            );
            plies.drain(..game.moves().len());
        }
        puzzles
    }

    fn of_player(&mut self, turns: &[Turn]) -> Vec<Puzzle> {
        let widest = self.kind.unwrap_or(Kind::Threes);
        let has_win: Vec<bool> = turns.iter().map(|turn| self.has_win(turn, widest)).collect();
        let mut puzzles = Vec::new();
        let mut start = 0;
        while let Some(first) = (start..turns.len()).find(|&index| has_win[index]) {
            // The win lasts while a glance finds it, and then while the moves are proven to keep it.
            let seen = (first..turns.len()).take_while(|&index| has_win[index]).count();
            let run = &turns[first..first + seen];
            let last_slip = run.iter().rposition(|turn| self.slips(turn));
            if let Some((index, puzzle)) = self.puzzle_of(run) {
                puzzles
                    .push(Puzzle { missed: last_slip.is_some_and(|slip| slip >= index), ..puzzle });
            }
            start = (first + seen - 1..turns.len())
                .find(|&index| self.slips(&turns[index]))
                .map_or(turns.len(), |slip| slip + 1);
        }
        puzzles
    }

    /// The puzzle of one win's turns, with the index of its turn.
    fn puzzle_of(&mut self, run: &[Turn]) -> Option<(usize, Puzzle)> {
        let by_fours = run.iter().position(|turn| self.has_win(turn, Kind::Fours));
        if by_fours != Some(0)
            && let Some(puzzle) = self.settle(&run[0], Kind::Threes)
        {
            return Some((0, puzzle));
        }
        let index = by_fours.filter(|_| self.kind != Some(Kind::Threes))?;
        Some((index, self.settle(&run[index], Kind::Fours)?))
    }

    fn glance(&self) -> Limits {
        Limits::new().with_nodes(self.nodes / GLANCE_DIVISOR).brief()
    }

    fn has_win(&mut self, turn: &Turn, kind: Kind) -> bool {
        let budget = &mut Budget::new(&self.glance());
        self.solver.has_plain_win(&turn.position, kind, budget)
    }

    /// Whether a move was played that no search shows to win.
    fn slips(&mut self, turn: &Turn) -> bool {
        let Some(played) = turn.played else { return false };
        let mut after = turn.position.clone();
        after.play(played).expect("the move was played here");
        if let Some(outcome) = after.outcome() {
            return outcome.winner() != Some(turn.position.to_move());
        }
        let limits = Limits::new().with_nodes(self.nodes / 2).brief();
        let is_lost = |plies: i32| plies < 0;
        self.solver.wins_by_threes_with(&turn.position, played, &mut Budget::new(&limits))
            != Some(true)
            && !self
                .engine
                .search(&after, &limits)
                .and_then(|found| found.win_in)
                .is_some_and(is_lost)
    }

    fn settle(&mut self, turn: &Turn, kind: Kind) -> Option<Puzzle> {
        let position =
            Game::from_board(turn.position.board(), turn.position.to_move(), turn.position.rule());
        let limits = Limits::new().with_nodes(self.nodes);
        let shortest = self.solver.shortest(&position, kind, &limits);
        let plies = shortest.plies.filter(|_| shortest.complete)?;
        let solutions = self.solver.solutions(&position, kind, plies, &mut Budget::new(&limits))?;
        Some(Puzzle { position, ply: turn.ply, kind, plies, solutions, missed: false })
    }
}

/// One player's turns, up to the end of the game.
fn turns(game: &Game, stone: Stone) -> Vec<Turn> {
    let turn = |ply| {
        let mut position = game.clone();
        position.rewind(ply);
        Turn { position, ply, played: game.moves().get(ply).copied() }
    };
    let open =
        (0..=game.moves().len()).map(turn).take_while(|turn| turn.position.outcome().is_none());
    open.filter(|turn| turn.position.to_move() == stone).collect()
}
