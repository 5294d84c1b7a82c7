//! Analysing every move of a game.

use super::search::WIN;
use super::{Analysis, Engine, Limits};
use crate::gomoku::{Game, Outcome, Point, Stone};
#[cfg(feature = "records")]
use crate::gomoku::{PlaceError, record::Record};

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
/// A proof carries to the positions before and after it, so neighbouring moves agree on who wins and how fast.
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
    win_rates: Vec<f64>,
}

/// A forced win, by either player, from some position.
#[derive(Clone)]
struct Win {
    winner: Stone,
    /// Empty where the win follows from an earlier position's proof, and no search here found it.
    line: Vec<Point>,
    /// The most plies that it takes.
    plies: i32,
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
        game.rewind(game.ended_at().unwrap_or(usize::MAX));
        // From the end backward, so that each search builds on what the later ones proved.
        let mut position = game.clone();
        let mut stages = vec![Stage::new(&position, engine, limits)];
        progress();
        while position.undo().is_some() {
            stages.push(Stage::new(&position, engine, limits));
            progress();
        }
        stages.reverse();
        for (index, &played) in game.moves().iter().enumerate() {
            position.replay(played).expect("the move was played here");
            let [before, after] = stages
                .get_disjoint_mut([index, index + 1])
                .expect("each move has a stage after it");
            if before.implies_win(played) && after.win.is_none() {
                *after = Stage::new(&position, engine, limits);
                after.follow(played, before);
            }
        }
        for (index, &played) in game.moves().iter().enumerate().rev() {
            let [before, after] = stages
                .get_disjoint_mut([index, index + 1])
                .expect("each move has a stage after it");
            before.inherit(played, after);
        }
        let win_rates = stages.iter().map(Stage::win_rate_of_x).collect();
        let winner = stages[stages.len() - 1].win.as_ref().map(|win| win.winner);
        let mut review = Self { game, moves: Vec::new(), winner, win_rates };
        for index in 0..review.game.moves().len() {
            let Some(mut reviewed) = judge(&review.game, &stages, index) else { continue };
            for (plies, line) in
                [(index, &mut reviewed.missed_win), (index + 1, &mut reviewed.allowed_win)]
            {
                line.iter_mut()
                    .for_each(|line| play_out(review.position_after(plies), line, engine, limits));
            }
            review.moves.push(reviewed);
        }
        review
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

    /// X's expected score in each position, from the one before the first move to the last.
    pub fn win_rates(&self) -> &[f64] {
        &self.win_rates
    }

    /// Adds a comment to each move of the game's record, and each missed or allowed win as a variation.
    ///
    /// # Errors
    /// If the record is of another game, so that a variation does not fit it.
    #[cfg(feature = "records")]
    pub fn annotate(&self, record: &mut Record) -> Result<(), PlaceError> {
        for reviewed in &self.moves {
            let ReviewedMove { ply, player, point, ref analysis, .. } = *reviewed;
            let mut comment = format!("Black's win rate: {:.0}%.", 100.0 * self.win_rates[ply]);
            if analysis.best != point {
                comment += &format!(" The engine's choice was {}.", analysis.best);
            }
            if let Some(line) = &reviewed.missed_win {
                comment += " This misses a win.";
                record.add_variation(
                    ply - 1,
                    line,
                    &format!("The win that {} missed.", color(player)),
                )?;
            }
            if let Some(line) = &reviewed.allowed_win {
                let lost = self.losing_move() == Some(reviewed);
                comment += if lost { " This loses the game." } else { " This allows a win." };
                record.add_variation(
                    ply,
                    line,
                    &format!("The win that {} allowed.", color(player)),
                )?;
            }
            record.add_comment(ply, &comment);
        }
        Ok(())
    }

    /// The game after this many moves.
    pub fn position_after(&self, plies: usize) -> Game {
        let mut game = self.game.clone();
        game.rewind(plies);
        game
    }
}

impl Stage {
    fn new(game: &Game, engine: &mut Engine, limits: &Limits) -> Self {
        let turn = game.to_move();
        if let Some(outcome) = game.outcome() {
            let win =
                Outcome::winner(outcome).map(|winner| Win { winner, line: Vec::new(), plies: 0 });
            return Self { turn, analysis: None, win };
        }
        let analysis = engine.search(game, limits);
        let win = analysis.as_ref().and_then(|found| {
            let plies = found.win_in?;
            let winner = if plies > 0 { turn } else { !turn };
            Some(Win { winner, line: found.line.clone(), plies: plies.abs() })
        });
        Self { turn, analysis, win }
    }

    /// Whether this position's proof covers the position after a move.
    fn implies_win(&self, played: Point) -> bool {
        self.win
            .as_ref()
            .is_some_and(|win| win.winner != self.turn || win.line.first() == Some(&played))
    }

    /// Takes over the proof of the position before, if this one has none of its own.
    fn follow(&mut self, played: Point, before: &Self) {
        if let Some(win) =
            before.win.as_ref().filter(|_| self.win.is_none() && self.analysis.is_some())
        {
            let line = win.line.strip_prefix(&[played]).unwrap_or_default().to_vec();
            self.settle(Win { winner: win.winner, line, plies: (win.plies - 1).max(1) });
        }
    }

    /// A move that leads to the mover's win shows that there was one. A proof here is no faster than its sequel.
    fn inherit(&mut self, played: Point, next: &Self) {
        let Some(sequel) = &next.win else { return };
        let plies = sequel.plies + 1;
        let by_played =
            Win { winner: sequel.winner, line: [&[played], &sequel.line[..]].concat(), plies };
        match &self.win {
            Some(win)
                if win.winner == sequel.winner && self.implies_win(played) && win.plies < plies =>
            {
                self.settle(by_played);
            }
            Some(win) if win.plies <= plies => {}
            _ if sequel.winner == self.turn => self.settle(by_played),
            _ => {}
        }
    }

    fn settle(&mut self, win: Win) {
        let sign = if win.winner == self.turn { 1 } else { -1 };
        if let Some(analysis) = &mut self.analysis {
            analysis.win_in = Some(sign * win.plies);
            analysis.eval = sign * (WIN - win.plies);
            if let Some(&best) = win.line.first() {
                analysis.best = best;
                analysis.line = win.line.clone();
            }
        }
        self.win = Some(win);
    }

    fn win_rate_of_x(&self) -> f64 {
        match (&self.win, &self.analysis) {
            (Some(win), _) => f64::from(win.winner == Stone::X),
            (None, Some(found)) if self.turn == Stone::X => found.win_rate(),
            (None, Some(found)) => 1.0 - found.win_rate(),
            (None, None) => 0.5,
        }
    }

    fn win_of(&self, stone: Stone) -> Option<&[Point]> {
        self.win.as_ref().filter(|win| win.winner == stone).map(|win| win.line.as_slice())
    }
}

#[cfg(feature = "records")]
fn color(stone: Stone) -> &'static str {
    if stone == Stone::X { "black" } else { "white" }
}

/// Takes a winning line on to the end, since the search's table may have kept only its start.
fn play_out(mut game: Game, line: &mut Vec<Point>, engine: &mut Engine, limits: &Limits) {
    if line.iter().any(|&point| game.play(point).is_err()) {
        return;
    }
    while game.outcome().is_none()
        && let Some(found) = engine.search(&game, limits).filter(|found| found.win_in.is_some())
        && game.play(found.best).is_ok()
    {
        line.push(found.best);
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
