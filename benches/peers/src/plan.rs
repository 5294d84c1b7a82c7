//! What is measured, and in which builds.

use crate::{chess, gomoku, pgn, shogi, variants};
use rookfive::Simd;
use rookfive::chess::Piece;
use rookfive::gomoku::Size;
use work::lookups::{Mode, Source};
use work::{Job, games::games, scoring};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Build {
    Default,
    Native,
}

#[derive(PartialEq)]
pub struct Pairing {
    pub ours: Build,
    pub theirs: Build,
    /// What the row says about the builds.
    pub remark: &'static str,
}

const DEFAULT: Pairing = Pairing { ours: Build::Default, theirs: Build::Default, remark: "" };
const PLAIN: &[Pairing] = &[DEFAULT];
const NATIVE_PEER: &[Pairing] =
    &[Pairing { ours: Build::Default, theirs: Build::Native, remark: ", peer native" }];
const EITHER_PEER: &[Pairing] =
    &[DEFAULT, Pairing { ours: Build::Default, theirs: Build::Native, remark: ", peer native" }];
const SAME_FLAGS: &[Pairing] =
    &[DEFAULT, Pairing { ours: Build::Native, theirs: Build::Native, remark: ", both native" }];

pub struct Entry {
    /// The word that selects it on the command line.
    pub key: &'static str,
    pub job: Box<dyn Fn() -> Job>,
    pub pairings: &'static [Pairing],
    /// Whether only the fastest of the other ways gets a row.
    pub fastest_only: bool,
}

fn entry(
    key: &'static str,
    pairings: &'static [Pairing],
    job: impl Fn() -> Job + 'static,
) -> Entry {
    Entry { key, job: Box::new(job), pairings, fastest_only: pairings != PLAIN }
}

pub fn entries() -> Vec<Entry> {
    let mut entries = Vec::new();
    for piece in [Piece::Rook, Piece::Bishop, Piece::Queen] {
        for source in [Source::Games(piece), Source::Random] {
            for mode in [Mode::Throughput, Mode::Chain] {
                entries.push(entry("attacks", PLAIN, move || chess::slider(piece, source, mode)));
            }
        }
        let pressed = move || chess::slider(piece, Source::Games(piece), Mode::Pressure);
        entries.push(entry("attacks", PLAIN, pressed));
    }
    for rider in shogi::RIDERS {
        for in_games in [true, false] {
            for mode in [Mode::Throughput, Mode::Chain] {
                entries.push(entry("shogi", PLAIN, move || shogi::attacks(rider, in_games, mode)));
            }
        }
    }
    entries.extend([
        entry("scoring", PLAIN, || scoring::whole_boards(&games(""), Size::STANDARD)),
        entry("scoring", PLAIN, || scoring::fresh_scores(&games(""))),
    ]);
    for simd in Simd::available() {
        let live = move || scoring::after_each_move(&games(""), Size::STANDARD, simd);
        entries.push(entry("scoring", PLAIN, live));
        entries.push(entry("scoring", PLAIN, move || scoring::whole_games(&games(""), simd)));
    }
    for tree in chess::PERFTS {
        for simd in Simd::available().filter(|&simd| simd != Simd::PORTABLE || simd == Simd::best())
        {
            entries.push(entry("perft", NATIVE_PEER, move || chess::perft(tree, simd)));
        }
    }
    for game in work::variants::GAMES {
        entries.push(entry("variants", PLAIN, move || variants::perft(game)));
        entries.push(entry("loading", PLAIN, move || variants::loading(game.0)));
    }
    entries.extend([
        entry("by-hand", EITHER_PEER, variants::chess),
        entry("by-hand", EITHER_PEER, variants::shogi),
        entry("by-hand", EITHER_PEER, variants::shogi_games),
    ]);
    for (name, text) in pgn::files() {
        let [same, skipped] = [text.clone(), text.clone()];
        entries.push(entry("skip", PLAIN, move || pgn::skip(name, &skipped)));
        entries.push(entry("pgn", SAME_FLAGS, move || pgn::read(name, &text)));
        entries.push(entry("pgn", PLAIN, move || pgn::read_on_two_threads(name, &same)));
    }
    entries.extend([
        entry("play", SAME_FLAGS, chess::play),
        entry("fen", SAME_FLAGS, chess::fen),
        entry("make", SAME_FLAGS, gomoku::make_and_undo),
        entry("forbidden", SAME_FLAGS, gomoku::forbidden),
        entry("fours", PLAIN, gomoku::fours),
    ]);
    entries
}
