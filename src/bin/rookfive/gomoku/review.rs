//! `rookfive gomoku review`.

use super::best::{Effort, worth};
use super::input::{self, Input};
use crate::draw::gomoku::Diagram;
use crate::output::{self, BAD, BOLD, Format, NOTICE, spaced};
use anyhow::{Result, ensure};
use rookfive::engine::Analysis;
use rookfive::gomoku::{Game, Outcome, Point, Stone};
use serde_json::{Value, json};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    effort: Effort,
}

/// A position of the game.
struct Stage {
    game: Game,
    /// `None` once the game is over.
    analysis: Option<Analysis>,
    /// Who is known to win from here, and how.
    win: Option<(Stone, Vec<Point>)>,
}

struct Review {
    moves: Vec<Point>,
    /// The position before each move, and the last one.
    stages: Vec<Stage>,
}

impl Arguments {
    pub fn run(self, format: Format) -> Result<()> {
        let mut game = self.input.load()?.game;
        while game.ended_at().is_some_and(|played| played < game.moves().len())
            && game.undo().is_some()
        {}
        ensure!(
            !game.moves().is_empty(),
            "there are no moves to review; for a single position, use `gomoku best`"
        );
        let review = Review::new(&game, &self.effort);
        match format {
            Format::Json => output::json(review.json(&game)),
            Format::Text => output::text(review.text(&game)),
            Format::Svg => output::raw(match review.losing_move() {
                Some((index, line)) => Diagram { game: &review.stages[index + 1].game, line }
                    .svg(&[review.verdict(index), input::setting(&game)]),
                None => Diagram { game: &game, line: &[] }
                    .svg(&["No losing move was found".into(), input::setting(&game)]),
            }),
        }
    }
}

impl Review {
    /// Works from the end backward, so that each search builds on what the later ones proved.
    fn new(game: &Game, effort: &Effort) -> Self {
        let ((mut engine, limits), bar) =
            (effort.prepare(200), output::progress(game.moves().len() + 1, "positions"));
        let (moves, mut game, mut stages) =
            (game.moves().to_vec(), game.clone(), Vec::<Stage>::new());
        loop {
            let (turn, analysis) = (
                game.to_move(),
                game.outcome().is_none().then(|| engine.search(&game, &limits)).flatten(),
            );
            let searched = analysis.as_ref().and_then(|found| {
                Some((if found.win_in? > 0 { turn } else { !turn }, found.line.clone()))
            });
            let ended = game.outcome().and_then(Outcome::winner).map(|winner| (winner, Vec::new()));
            let later = stages
                .last()
                .and_then(|next| next.win.as_ref())
                .filter(|(winner, _)| *winner == turn);
            let played =
                later.map(|(_, line)| (turn, [&moves[game.moves().len()..][..1], line].concat()));
            stages.push(Stage { game: game.clone(), analysis, win: searched.or(ended).or(played) });
            bar.inc(1);
            if game.undo().is_none() {
                stages.reverse();
                return Self { moves, stages };
            }
        }
    }

    fn win_of(&self, index: usize, stone: Stone) -> Option<&[Point]> {
        self.stages
            .get(index)?
            .win
            .as_ref()
            .filter(|(winner, _)| *winner == stone)
            .map(|(_, line)| line.as_slice())
    }

    /// The win that the mover had before this move, and was not found to have after it.
    fn missed(&self, index: usize) -> Option<&[Point]> {
        let own = self.stages[index].game.to_move();
        self.win_of(index, own)
            .filter(|_| self.win_of(index + 1, own).or(self.win_of(index + 2, own)).is_none())
    }

    /// The rival's win after this move, if the rival had none before it.
    fn allowed(&self, index: usize) -> Option<&[Point]> {
        let rival = !self.stages[index].game.to_move();
        let had = self
            .win_of(index, rival)
            .or(index.checked_sub(1).and_then(|before| self.win_of(before, rival)));
        self.win_of(index + 1, rival).filter(|_| had.is_none())
    }

    /// The last move that allowed a win to the player who has it at the end.
    fn losing_move(&self) -> Option<(usize, &[Point])> {
        let (winner, _) = self.stages.last()?.win.as_ref()?;
        let by_loser = |&index: &usize| self.stages[index].game.to_move() != *winner;
        (0..self.moves.len())
            .rev()
            .filter(by_loser)
            .find_map(|index| Some((index, self.allowed(index)?)))
    }

    fn verdict(&self, index: usize) -> String {
        format!(
            "Move {}, {} at {}, lost the game",
            index + 1,
            self.stages[index].game.to_move(),
            self.moves[index]
        )
    }

    fn analysed(&self) -> impl Iterator<Item = (usize, Stone, &Analysis)> {
        let stages = self.stages[..self.moves.len()].iter().enumerate();
        stages.filter_map(|(index, stage)| {
            Some((index, stage.game.to_move(), stage.analysis.as_ref()?))
        })
    }

    fn json(&self, game: &Game) -> Value {
        let row = |(index, player, found): (usize, Stone, &Analysis)| {
            json!({
                "ply": index + 1, "player": player, "move": self.moves[index], "best": found.best, "eval": found.eval,
                "win_in": found.win_in, "missed_win": self.missed(index), "allowed_win": self.allowed(index),
            })
        };
        let losing = self.losing_move().map(
            |(index, line)| json!({"ply": index + 1, "move": self.moves[index], "line": line}),
        );
        let moves: Vec<Value> = self.analysed().map(row).collect();
        json!({"size": game.size(), "rule": game.rule(), "winner": game.outcome().and_then(Outcome::winner), "moves": moves, "losing_move": losing})
    }

    fn text(&self, game: &Game) -> String {
        let mut text = format!(
            "{BOLD}{}\nmove  played  best  before the move{BOLD:#}\n",
            input::setting(game)
        );
        for (index, player, found) in self.analysed() {
            let mut row = format!(
                "{:>4}  {player} {:5} {:5} {:11}",
                index + 1,
                self.moves[index],
                found.best,
                worth(found)
            );
            row.extend(
                self.missed(index)
                    .map(|line| format!(" {NOTICE}? missed a win:{NOTICE:#} {}", spaced(line))),
            );
            if self.losing_move().is_some_and(|(losing, _)| losing == index) {
                row += &format!(" {BAD}?? lost the game{BAD:#}");
            } else {
                row.extend(
                    self.allowed(index).map(|line| {
                        format!(" {NOTICE}? allowed a win:{NOTICE:#} {}", spaced(line))
                    }),
                );
            }
            text += &format!("{}\n", row.trim_end());
        }
        text += &format!("{}\n", input::state(game));
        text + &match self.losing_move() {
            Some((index, [])) => format!("{BOLD}{}.{BOLD:#}\n", self.verdict(index)),
            Some((index, line)) => {
                let diagram = Diagram { game: &self.stages[index + 1].game, line };
                format!(
                    "\n{BOLD}{}.{BOLD:#} The win: {}\n{}",
                    self.verdict(index),
                    spaced(line),
                    diagram.text()
                )
            }
            None => "No losing move was found.\n".into(),
        }
    }
}
