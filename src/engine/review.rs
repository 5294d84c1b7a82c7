//! Analysing every move of a game.

use super::{Analysis, Engine, Limits};
use crate::gomoku::{Game, Outcome, Point, Stone};

/// A move of a game, and what the engine makes of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// The number of the move, from 1.
    pub ply: usize,
    /// Who played it.
    pub player: Stone,
    /// Where it was played.
    pub point: Point,
    /// The position before it, from the player's side.
    pub analysis: Analysis,
    /// The win that the player had before this move, and was not found to have after it.
    pub missed_win: Option<Vec<Point>>,
    /// The rival's win after this move, if the rival had none before it.
    pub allowed_win: Option<Vec<Point>>,
}

/// The engine's view of a whole game. It knows only the wins that its searches find.
///
/// ```
/// use rookfive::engine::{Engine, Limits, Review};
/// use rookfive::gomoku::{Game, Rule, Size};
///
/// let mut game = Game::new(Size::STANDARD, Rule::Freestyle);
/// for point in "h8 h9 i8 i9 j8 a1 k8 g8 l8".split(' ') {
///     game.play(point.parse()?)?;
/// }
/// let review = Review::new(&game, &mut Engine::new(), &Limits::new().with_nodes(300), || {});
/// assert_eq!(review.losing_move().unwrap().point, "a1".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Review {
    game: Game,
    moves: Vec<ReviewedMove>,
    /// Who is known to win from the last position.
    winner: Option<Stone>,
}

/// A forced win, by either player, from some position.
#[derive(Clone)]
struct Win {
    winner: Stone,
    line: Vec<Point>,
}

/// A position of the game.
struct Stage {
    turn: Stone,
    /// `None` once the game is over.
    analysis: Option<Analysis>,
    win: Option<Win>,
}

impl Review {
    /// Searches each position up to the end of the game, within the limits, and calls `progress`
    /// after each. Any moves after the end are left out.
    pub fn new(
        game: &Game,
        engine: &mut Engine,
        limits: &Limits,
        mut progress: impl FnMut(),
    ) -> Self {
        let mut game = game.clone();
        while game.ended_at().is_some_and(|played| played < game.moves().len()) {
            game.undo();
        }
        // From the end backward, so that each search builds on what the later ones proved.
        let mut position = game.clone();
        let mut stages = vec![Stage::new(&position, engine, limits)];
        progress();
        while let Some(played) = position.undo() {
            let mut stage = Stage::new(&position, engine, limits);
            stage.inherit(played, &stages[stages.len() - 1]);
            stages.push(stage);
            progress();
        }
        stages.reverse();
        let winner = stages[stages.len() - 1].win.as_ref().map(|win| win.winner);
        let moves =
            (0..game.moves().len()).filter_map(|index| judge(&game, &stages, index)).collect();
        Self { game, moves, winner }
    }

    /// The game, up to its end.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Its moves, in order.
    pub fn moves(&self) -> &[ReviewedMove] {
        &self.moves
    }

    /// The last move that allowed a win to the player who has it at the end.
    pub fn losing_move(&self) -> Option<&ReviewedMove> {
        let loser = !self.winner?;
        self.moves
            .iter()
            .rfind(|reviewed| reviewed.player == loser && reviewed.allowed_win.is_some())
    }

    /// The game after this many moves.
    pub fn position_after(&self, plies: usize) -> Game {
        let mut game = self.game.clone();
        while game.moves().len() > plies {
            game.undo();
        }
        game
    }
}

impl Stage {
    fn new(game: &Game, engine: &mut Engine, limits: &Limits) -> Self {
        let turn = game.to_move();
        if let Some(outcome) = game.outcome() {
            let win = Outcome::winner(outcome).map(|winner| Win { winner, line: Vec::new() });
            return Self { turn, analysis: None, win };
        }
        let analysis = engine.search(game, limits);
        let win = analysis.as_ref().and_then(|found| {
            let winner = if found.win_in? > 0 { turn } else { !turn };
            Some(Win { winner, line: found.line.clone() })
        });
        Self { turn, analysis, win }
    }

    /// A move that leads to the mover's win shows that there was one.
    fn inherit(&mut self, played: Point, next: &Self) {
        if self.win.is_none()
            && let Some(line) = next.win_of(self.turn)
        {
            self.win = Some(Win { winner: self.turn, line: [&[played], line].concat() });
        }
    }

    fn win_of(&self, stone: Stone) -> Option<&[Point]> {
        self.win.as_ref().filter(|win| win.winner == stone).map(|win| win.line.as_slice())
    }
}

fn judge(game: &Game, stages: &[Stage], index: usize) -> Option<ReviewedMove> {
    let player = stages[index].turn;
    let win_of = |index: usize, stone| stages.get(index)?.win_of(stone);
    let kept = win_of(index + 1, player).or(win_of(index + 2, player));
    let rival_had = win_of(index, !player).or(win_of(index.wrapping_sub(1), !player));
    Some(ReviewedMove {
        ply: index + 1,
        player,
        point: game.moves()[index],
        analysis: stages[index].analysis.clone()?,
        missed_win: win_of(index, player).filter(|_| kept.is_none()).map(Vec::from),
        allowed_win: win_of(index + 1, !player).filter(|_| rival_had.is_none()).map(Vec::from),
    })
}
