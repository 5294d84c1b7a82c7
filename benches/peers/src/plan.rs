//! What is measured, in which builds, and the estimated limit of each.

use crate::work::lookups::{self, Mode};
use crate::work::{Job, games::games, scoring};
use crate::{chess, gomoku};
use rookfive::gomoku::Size;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Build {
    Default,
    Native,
}

/// Our build, the others' build, and what the row says about them.
type Pairing = (Build, Build, &'static str);

const PLAIN: &[Pairing] = &[(Build::Default, Build::Default, "")];
const NATIVE_PEER: &[Pairing] = &[(Build::Default, Build::Native, ", peer native")];
const SAME_FLAGS: &[Pairing] =
    &[(Build::Default, Build::Default, ""), (Build::Native, Build::Native, ", both native")];

pub struct Entry {
    /// The word that selects it on the command line.
    pub key: &'static str,
    pub job: Box<dyn Fn() -> Job>,
    pub pairings: &'static [Pairing],
    /// Whether only the fastest of the other ways gets a row.
    pub fastest_only: bool,
    pub limit: &'static str,
}

impl Entry {
    /// The builds that a way runs in. Way 0 is ours.
    pub fn builds(&self, way: usize) -> impl Iterator<Item = &Build> {
        self.pairings.iter().map(move |(ours, theirs, _)| if way == 0 { ours } else { theirs })
    }
}

fn entry(
    key: &'static str,
    pairings: &'static [Pairing],
    limit: &'static str,
    job: impl Fn() -> Job + 'static,
) -> Entry {
    Entry { key, job: Box::new(job), pairings, fastest_only: pairings != PLAIN, limit }
}

/// The limits are estimates for a Zen 3 core at 3.2 GHz; `docs/performance.md` derives them.
pub fn entries() -> Vec<Entry> {
    let mut entries = Vec::new();
    entries.extend(
        Mode::ALL
            .into_iter()
            .zip(["0.3 ns", "3 ns", ""])
            .map(|(mode, limit)| entry("masks", PLAIN, limit, move || lookups::rook_mask(mode))),
    );
    entries.extend(
        Mode::ALL
            .into_iter()
            .zip(["0.9 ns", "8 ns", ""])
            .map(|(mode, limit)| entry("attacks", PLAIN, limit, move || chess::rook_attacks(mode))),
    );
    entries.extend([
        entry("windows", PLAIN, "", || scoring::windows(&games(""))),
        entry("scoring", PLAIN, "200 ns", || scoring::scoring(&games(""), Size::STANDARD)),
        Entry {
            fastest_only: true,
            ..entry("scoring", PLAIN, "850 ns", || scoring::scoring(&games(""), Size::MAX))
        },
    ]);
    entries.extend(
        chess::PERFTS
            .into_iter()
            .map(|perft| entry("perft", NATIVE_PEER, perft.limit, move || chess::perft(perft))),
    );
    entries.extend([
        entry("threads", PLAIN, "2×", chess::threads),
        entry("play", SAME_FLAGS, "6 ns", chess::play),
        entry("fen", SAME_FLAGS, "70 ns", chess::fen),
        entry("make", SAME_FLAGS, "50 ns", gomoku::make_and_undo),
        entry("forbidden", SAME_FLAGS, "1 ns", gomoku::forbidden),
        entry("fours", PLAIN, "", gomoku::fours),
    ]);
    entries
}
