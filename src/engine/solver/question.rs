//! Several questions about one position, within one set of limits.

use super::{Answers, Kind, Shortest, Solver, Verdict};
use crate::engine::limits::{Budget, Limits};
use crate::gomoku::Game;

/// Which moves a [`Question`] asks the solver to list, beside its verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Listing {
    /// Every first move that wins; if the shortest win is asked for, every one that wins that fast.
    FirstMoves,
    /// Every move after which the opponent has no win. The verdict is then about the opponent's threat.
    Defences,
}

/// What to ask [`Solver::answer`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Question {
    /// The kind of win.
    pub kind: Kind,
    /// Whether to find the shortest win, against the longest defence.
    pub shortest: bool,
    /// The moves to list, if any.
    pub listing: Option<Listing>,
}

impl Question {
    /// A question that asks only whether there is a win of this kind.
    pub fn new(kind: Kind) -> Self {
        Self { kind, shortest: false, listing: None }
    }

    /// The game that the verdict is about. If defences are asked for, that is the game with the opponent to move.
    pub fn attacked(self, game: &Game) -> Game {
        match self.listing {
            Some(Listing::Defences) => Game::from_board(game.board(), !game.to_move(), game.rule()),
            _ => game.clone(),
        }
    }
}

/// What the solver found, to each part of a [`Question`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Findings {
    /// Whether there is a win, and its line.
    pub verdict: Verdict,
    /// The shortest win, if it was asked for.
    pub shortest: Option<Shortest>,
    /// The moves, if a listing was asked for.
    pub answers: Option<Answers>,
    /// The positions that were visited in all.
    pub nodes: u64,
}

impl Solver {
    /// Answers a question about a position. If moves are to be listed, at least half of the limits are kept for them.
    ///
    /// ```
    /// use rookfive::engine::{Kind, Limits, Listing, Question, Solver};
    /// use rookfive::gomoku::{Rule, record::Record};
    ///
    /// let game = "h8 a1 i8 a15 j8".parse::<Record>()?.game(Rule::Freestyle);
    /// let mut question = Question::new(Kind::Fours);
    /// question.listing = Some(Listing::Defences);
    /// let found = Solver::new().answer(&game, question, &Limits::new());
    /// assert_eq!(found.answers.unwrap().points.len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn answer(&mut self, game: &Game, question: Question, limits: &Limits) -> Findings {
        let Question { kind, shortest, listing } = question;
        let whole = Budget::new(limits);
        let first = limits.clone().scaled(1, if listing.is_some() { 2 } else { 1 });
        let attacked = question.attacked(game);
        let shortest = shortest.then(|| self.shortest(&attacked, kind, &first));
        let (verdict, nodes) = match &shortest {
            Some(shortest) => (shortest.verdict.clone(), shortest.nodes),
            None => {
                let solution = match kind {
                    Kind::Fours => self.by_fours(&attacked, &first),
                    Kind::Threes => self.by_threes(&attacked, &first),
                };
                (solution.verdict, solution.nodes)
            }
        };

        let mut rest = limits.clone();
        rest.nodes = limits.nodes.map(|most| most.saturating_sub(nodes));
        rest.time = whole.time_left().or(limits.time);
        let plies = shortest.as_ref().and_then(|shortest| shortest.plies);
        let answers = listing.map(|listing| match listing {
            Listing::Defences => self.defences(game, kind, &rest),
            Listing::FirstMoves if verdict == Verdict::None => Answers::default(),
            Listing::FirstMoves => self.first_moves(game, kind, plies, &rest),
        });
        let nodes = nodes + answers.as_ref().map_or(0, |answers| answers.nodes);
        Findings { verdict, shortest, answers, nodes }
    }
}
