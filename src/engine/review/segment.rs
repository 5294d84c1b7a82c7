//! One segment of a reviewed game, which is a run of moves with no pass, and the proofs that its positions share.

use super::{BestTry, Mark, ReviewedMove};
use crate::engine::search::WIN;
use crate::engine::{Analysis, Engine, Limits};
use crate::gomoku::{Game, Outcome, Point, Stone};

/// A forced win, by either player, from some position.
#[derive(Clone)]
pub struct Win {
    pub winner: Stone,
    /// The winning line. It is empty if the win follows from an earlier position's proof, and no search found it here.
    pub line: Vec<Point>,
    /// The most plies that the win takes.
    pub plies: i32,
}

/// One position of the game, and what the review knows about it.
pub struct Stage {
    pub turn: Stone,
    /// The search's result, or `None` if the game is over.
    pub analysis: Option<Analysis>,
    pub win: Option<Win>,
    /// A move from this position that the opponent's search has failed to refute.
    pub defence: Option<BestTry>,
    /// Whether the position's search finished before any request to stop.
    pub is_searched: bool,
}

pub struct Segment {
    pub game: Game,
    /// The position before each move, and the last.
    pub stages: Vec<Stage>,
}

impl Segment {
    pub fn new(
        game: Game,
        engine: &mut Engine,
        limits: &Limits,
        progress: &mut dyn FnMut(),
    ) -> Self {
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
            let [before, after] = around(&mut stages, index);
            if before.implies_win(played) && after.win.is_none() {
                if !limits.is_stopped() {
                    *after = Stage::new(&position, engine, limits);
                }
                after.follow(played, before);
            }
        }
        let mut segment = Self { game, stages };
        segment.carry_proofs_back();
        segment
    }

    pub fn carry_proofs_back(&mut self) {
        for (index, &played) in self.game.moves().iter().enumerate().rev() {
            let [before, after] = around(&mut self.stages, index);
            before.inherit(played, after);
        }
    }

    /// The game after this many moves.
    pub fn position(&self, plies: usize) -> Game {
        let mut game = self.game.clone();
        game.rewind(plies);
        game
    }

    /// Who is known to win from the last position.
    pub fn winner(&self) -> Option<Stone> {
        Some(self.stages.last()?.win.as_ref()?.winner)
    }

    /// Reviews the move at `index` in this segment. `ply` is its number in the whole game.
    pub fn judge(&self, index: usize, ply: usize) -> ReviewedMove {
        let [before, after] = [&self.stages[index], &self.stages[index + 1]];
        let player = before.turn;
        let point = self.game.moves()[index];
        let analysis = before.analysis.clone().expect("the game was not over");
        let win_of = |index: usize, stone| self.stages.get(index)?.win_of(stone);
        // A win on both sides of a position was probably there all along, unless a defence is known.
        let kept =
            after.win_of(player).or(win_of(index + 2, player).filter(|_| after.defence.is_none()));
        let opponent_had = before
            .win_of(!player)
            .or(win_of(index.wrapping_sub(1), !player).filter(|_| before.defence.is_none()));
        let fall = before.win_rate(player) - after.win_rate(player);
        ReviewedMove {
            ply,
            player,
            point,
            mark: Mark::of(fall).filter(|_| before.is_searched && analysis.best != point),
            analysis,
            missed_win: before.win_of(player).filter(|_| kept.is_none()).map(Vec::from),
            allowed_win: after.win_of(!player).filter(|_| opponent_had.is_none()).map(Vec::from),
            defence: before.defence,
        }
    }
}

/// The stages before and after a move.
fn around(stages: &mut [Stage], index: usize) -> [&mut Stage; 2] {
    stages.get_disjoint_mut([index, index + 1]).expect("each move has a stage after it")
}

impl Stage {
    fn new(game: &Game, engine: &mut Engine, limits: &Limits) -> Self {
        let turn = game.to_move();
        let analysis = game.outcome().is_none().then(|| engine.search(game, limits)).flatten();
        let won = game.outcome().and_then(Outcome::winner).map(|winner| Win {
            winner,
            line: Vec::new(),
            plies: 0,
        });
        let win = won.or_else(|| Win::found(analysis.as_ref()?, turn));
        Self { turn, analysis, win, defence: None, is_searched: !limits.is_stopped() }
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

    /// Takes what the next position's proof says about this one. If the move led to the mover's win, the mover had a
    /// win here. And a win here that goes through the move is no shorter than the next position's.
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

    pub fn settle(&mut self, win: Win) {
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

    pub fn win_rate(&self, stone: Stone) -> f64 {
        match (&self.win, &self.analysis) {
            (Some(win), _) => f64::from(win.winner == stone),
            (None, Some(found)) if self.turn == stone => found.win_rate(),
            (None, Some(found)) => 1.0 - found.win_rate(),
            (None, None) => 0.5,
        }
    }

    pub fn win_of(&self, stone: Stone) -> Option<&[Point]> {
        self.win.as_ref().filter(|win| win.winner == stone).map(|win| win.line.as_slice())
    }
}

impl Win {
    /// The win that a search proved, for the player to move or against that player.
    pub fn found(analysis: &Analysis, turn: Stone) -> Option<Self> {
        let plies = analysis.win_in?;
        let winner = if plies > 0 { turn } else { !turn };
        Some(Self { winner, line: analysis.line.clone(), plies: plies.abs() })
    }
}
