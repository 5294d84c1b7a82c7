//! `rookfive gomoku score` for many games or many positions, in order and on all cores.

use super::collection::{self, Place, Reporter, Ruled};
use super::input::Choice;
use super::score_json::{self, Origin};
use crate::files::Inputs;
use crate::output::{self, BOLD};
use anyhow::Result;
use rookfive::draw::{HeatMap, Picture, printable};
use rookfive::gomoku::record::Warning;
use rookfive::gomoku::scoring::{Scorer, Scores};
use rookfive::gomoku::{Board, Rule, Stone};
use rookfive::in_order;
use std::sync::mpsc;

/// Games go to the threads several at a time, so that a thread seldom has to wake another.
const BATCH: usize = 8;

pub struct Run<'a> {
    pub scorer: &'a Scorer,
    pub choice: &'a Choice,
    pub all_plies: bool,
    pub json: bool,
}

struct Batch<'a> {
    games: Vec<(Place<'a>, Result<Ruled>)>,
    /// Buffers go round, since fresh pages of memory cost more than the scoring does.
    buffer: Vec<u8>,
}

struct Scored<'a> {
    /// For each game, what was odd about it, or why it has no scores.
    reports: Vec<(Place<'a>, Result<Vec<Warning>>)>,
    output: Vec<u8>,
}

impl Run<'_> {
    pub fn print(&self, inputs: &Inputs, threads: usize) -> Result<()> {
        let bar = output::progress(inputs.paths.len(), "files");
        let mut games = collection::games(inputs, self.choice, &bar);
        let (spare, spares) = mpsc::channel();
        let batches = std::iter::from_fn(move || {
            let games: Vec<_> = games.by_ref().take(BATCH).collect();
            (!games.is_empty())
                .then(|| Batch { games, buffer: spares.try_recv().unwrap_or_default() })
        });
        let mut reporter = Reporter::new(inputs, &bar);
        let mut print = |Scored { reports, output }| {
            for (place, report) in reports {
                match report {
                    Ok(warnings) => reporter.warn(&place, &warnings),
                    Err(error) => reporter.fail(&place, &error),
                }
            }
            if self.json {
                output::raw(&output)
            } else {
                output::text(String::from_utf8_lossy(&output))
            }?;
            // After the last batch nobody wants the buffer.
            let _ = spare.send(output);
            anyhow::Ok(())
        };
        let score = |batch| self.score(batch);
        if threads == 1 {
            batches.map(score).try_for_each(&mut print)?;
        } else {
            std::thread::scope(|scope| {
                in_order(scope, threads, batches, score)?.try_for_each(&mut print)
            })?;
        }
        reporter.finish("scored")
    }

    fn score<'a>(&self, Batch { games, buffer: mut output }: Batch<'a>) -> Scored<'a> {
        output.clear();
        let score_game = |(place, game): (Place<'a>, Result<Ruled>)| {
            let scored = game.inspect(|game| self.write_game(&mut output, &place, game));
            (place, scored.map(|game| game.record.warnings))
        };
        Scored { reports: games.into_iter().map(score_game).collect(), output }
    }

    fn write_game(&self, output: &mut Vec<u8>, place: &Place<'_>, game: &Ruled) {
        let &Ruled { ref record, rule } = game;
        let object = place.json(serde_json::Value::Null).to_string();
        let ended_at = record.game(rule).ended_at();
        let plies = record.plies_before();
        let origin = |moves: usize| Origin {
            place,
            members: &object[1..object.len() - 1],
            ply: plies[moves],
            next: record.moves().get(moves).copied(),
            is_over: ended_at.is_some_and(|end| moves >= end),
        };
        if !self.all_plies {
            let turn = self.choice.to_move.unwrap_or(record.to_move());
            let scores = self.scorer.score(record.board());
            return self.write(
                output,
                origin(record.moves().len()),
                record.board(),
                turn,
                rule,
                &scores,
            );
        }
        let mut board = record.start().clone();
        let mut turn = record.first();
        let mut live = self.scorer.live(&board);
        self.write(output, origin(0), &board, turn, rule, live.scores());
        for (ply, &point) in (1..).zip(record.moves()) {
            board
                .place(point, turn)
                .and(live.place(point, turn))
                .expect("a record's moves are on vacant points");
            turn = !turn;
            self.write(output, origin(ply), &board, turn, rule, live.scores());
        }
    }

    fn write(
        &self,
        output: &mut Vec<u8>,
        origin: Origin<'_>,
        board: &Board,
        turn: Stone,
        rule: Rule,
        scores: &Scores,
    ) {
        if self.json {
            return score_json::write(output, Some(origin), board, turn, rule, scores);
        }
        let Origin { place, ply, .. } = origin;
        let title = format!(
            "{}, ply {ply}: {}, {rule} rule. {turn} to move",
            printable(&place.to_string()),
            board.size()
        );
        let map = HeatMap { board, scores, rule }.colored_text();
        output.extend(format!("{BOLD}{title}{BOLD:#}\n{map}\n").bytes());
    }
}
