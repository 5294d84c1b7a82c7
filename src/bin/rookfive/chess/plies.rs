//! A line for each position of a game. Its JSON is written by hand, as printing bounds a large run.

use crate::range;
use rookfive::chess::Position;
use rookfive::chess::pgn::{Annotation, Eval, Game, Ply, Score};
use serde_json::{Map, Value};
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::time::Duration;

/// About the bytes of a line.
const LINE: usize = 200;

/// Which positions are written, and with what.
#[derive(clap::Args)]
pub struct Choice {
    /// With --all-plies: only these plies, such as 10..60, both ends included
    #[arg(long, value_name = "RANGE", requires = "all_plies", value_parser = range::parse)]
    plies: Option<RangeInclusive<usize>>,
    /// With --all-plies: only positions out of check whose next move is no capture or promotion
    #[arg(long, requires = "all_plies")]
    only_quiet: bool,
    /// With --all-plies: add these tags to each line of JSON
    #[arg(long, value_name = "TAG,TAG", value_delimiter = ',', requires = "all_plies")]
    pub with_tags: Vec<String>,
}

struct Row<'a> {
    index: usize,
    position: &'a Position,
    next: Option<&'a Ply>,
    annotation: &'a Annotation<'a>,
}

impl Choice {
    fn written<'a>(
        &self,
        game: &Game,
        line: impl Iterator<Item = (Ply, Annotation<'a>)>,
        write: impl Fn(&Row<'_>, &mut Vec<u8>) -> io::Result<()>,
    ) -> Vec<u8> {
        let mut out = Vec::with_capacity(LINE * (game.plies() + 1));
        let mut offer = |row: Row<'_>| {
            let is_in_range = self.plies.as_ref().is_none_or(|plies| plies.contains(&row.index));
            if is_in_range && (!self.only_quiet || row.is_quiet()) {
                write(&row, &mut out).expect("writing to a vector succeeds");
            }
        };
        let mut last = Annotation::default();
        for (index, (ply, annotation)) in line.enumerate() {
            last.eval_before = annotation.eval_after;
            offer(Row { index, position: ply.before(), next: Some(&ply), annotation: &annotation });
        }
        offer(Row { index: game.plies(), position: game.end(), next: None, annotation: &last });
        out
    }

    pub fn fens(&self, game: &Game) -> Vec<u8> {
        let line = game.main_line().map(|ply| (ply, Annotation::default()));
        self.written(game, line, |row, out| writeln!(out, "{}", row.position))
    }

    /// Objects without their opening brace, to follow the file and the game's number.
    pub fn json(&self, game: &Game) -> Vec<u8> {
        let mut ending = format!(",\"result\":\"{}\"", game.result());
        if !self.with_tags.is_empty() {
            let tag = |name: &String| (name.trim().into(), game.tag(name.trim()).into());
            ending += &format!(
                ",\"tags\":{}",
                Value::from(self.with_tags.iter().map(tag).collect::<Map<_, _>>())
            );
        }
        self.written(game, game.annotated_line(), |row, out| row.write(out, &ending))
    }
}

impl Row<'_> {
    fn is_quiet(&self) -> bool {
        let next = self.next.and_then(Ply::legal_move);
        self.position.checkers().is_empty()
            && next.is_some_and(|mv| mv.captured().is_none() && mv.promotion().is_none())
    }

    /// No FEN or move needs escaping.
    fn write(&self, out: &mut Vec<u8>, of_game: &str) -> io::Result<()> {
        out.extend(b"\"ply\":");
        serde_json::to_writer(&mut *out, &self.index)?;
        out.extend(b",\"fen\":\"");
        match self.next {
            Some(ply) => write!(out, "{}\",\"next\":\"{}\"", self.position, ply.uci())?,
            None => write!(out, "{}\",\"next\":null", self.position)?,
        }
        out.extend(of_game.as_bytes());
        let Annotation { comment, clock, elapsed, eval_before: eval, .. } = self.annotation;
        if comment.is_none() && eval.is_none() {
            return out
                .write_all(b",\"clock\":null,\"elapsed\":null,\"eval\":null,\"comment\":null}\n");
        }
        for (key, time) in [(",\"clock\":", clock), (",\"elapsed\":", elapsed)] {
            out.extend(key.as_bytes());
            write_seconds(out, *time)?;
        }
        out.extend(b",\"eval\":");
        write_eval(out, *eval)?;
        out.extend(b",\"comment\":");
        serde_json::to_writer(&mut *out, comment)?;
        out.write_all(b"}\n")
    }
}

fn write_seconds(out: &mut Vec<u8>, time: Option<Duration>) -> serde_json::Result<()> {
    match time {
        Some(time) if time.subsec_micros() == 0 => serde_json::to_writer(out, &time.as_secs()),
        _ => serde_json::to_writer(out, &time.map(|time| time.as_micros() as f64 / 1e6)),
    }
}

fn write_eval(out: &mut Vec<u8>, eval: Option<Eval>) -> io::Result<()> {
    let Some(Eval { score, depth, .. }) = eval else { return out.write_all(b"null") };
    match score {
        Score::Centipawns(centipawns) => write!(out, "{{\"cp\":{centipawns}")?,
        Score::Mate(moves) => write!(out, "{{\"mate\":{moves}")?,
    }
    match depth {
        Some(depth) => write!(out, ",\"depth\":{depth}}}"),
        None => out.write_all(b"}"),
    }
}
