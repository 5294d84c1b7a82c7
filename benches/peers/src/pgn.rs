//! Reading PGN and playing every main-line move, beside pgn-reader with shakmaty.

use pgn_reader::{RawTag, SanPlus, Visitor};
use rookfive::chess::pgn::{Batch, Batches, Game, Reader, TagTest};
use shakmaty::{CastlingMode, Chess, Position, fen::Fen};
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::{Arc, Mutex};
use work::{Job, Way};

/// A file is repeated up to this size.
const BYTES: usize = 16 << 20;

/// The public files that are timed, where they are beside the checkout.
pub fn files() -> impl Iterator<Item = (&'static str, Arc<[u8]>)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data/chess/pgn");
    ["Morphy_UTF8.pgn", "cup.pgn", "redqueen.pgn"].into_iter().filter_map(move |name| {
        let text = with_equals_signs(&std::fs::read(folder.join(name)).ok()?);
        let text =
            [text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&text), b"\r\n\r\n"].concat();
        Some((name, text.repeat(BYTES / text.len()).into()))
    })
}

/// pgn-reader does not take `c8Q` for a promotion, so both readers get `c8=Q`.
fn with_equals_signs(text: &[u8]) -> Vec<u8> {
    let mut mended = Vec::new();
    for &byte in text {
        if matches!(mended[..], [.., b'a'..=b'h', b'1' | b'8']) && b"QRBN".contains(&byte) {
            mended.push(b'=');
        }
        mended.push(byte);
    }
    mended
}

/// Skips comments and variations, and keeps no tag but the FEN.
struct LastPosition;

impl Visitor for LastPosition {
    type Tags = Option<Chess>;
    type Movetext = Chess;
    type Output = u64;

    fn begin_tags(&mut self) -> ControlFlow<u64, Self::Tags> {
        ControlFlow::Continue(None)
    }

    fn tag(&mut self, start: &mut Self::Tags, name: &[u8], value: RawTag<'_>) -> ControlFlow<u64> {
        if name == b"FEN" {
            *start = Fen::from_ascii(value.as_bytes())
                .ok()
                .and_then(|fen| fen.into_position(CastlingMode::Chess960).ok());
        }
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, start: Self::Tags) -> ControlFlow<u64, Chess> {
        ControlFlow::Continue(start.unwrap_or_default())
    }

    fn san(&mut self, position: &mut Chess, san: SanPlus) -> ControlFlow<u64> {
        position.play_unchecked(san.san.to_move(position).expect("legal"));
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, position: Chess) -> u64 {
        u64::from(position.board().occupied().0 as u32)
    }
}

fn checksum<E: std::fmt::Debug>(games: impl Iterator<Item = Result<Game, E>>) -> u64 {
    games.map(|game| u64::from(game.expect("legal").end().occupied().0 as u32)).sum()
}

fn job(name: String, text: &Arc<[u8]>, ways: Vec<Way>) -> Job {
    Job { name, count: Reader::new(&text[..]).flatten().map(|game| game.plies()).sum(), ways }
}

fn one_thread(name: &'static str, text: Arc<[u8]>) -> Way {
    Way::new(name, move || checksum(Reader::new(&text[..])))
}

pub fn read(name: &str, text: &Arc<[u8]>) -> Job {
    let same = text.clone();
    let theirs = Way::new("pgn-reader", move || {
        let mut reader = pgn_reader::Reader::new(&same[..]);
        std::iter::from_fn(|| reader.read_game(&mut LastPosition).expect("in memory")).sum()
    });
    job(format!("a ply of `{name}`"), text, vec![one_thread("", text.clone()), theirs])
}

pub fn read_on_two_threads(name: &str, text: &Arc<[u8]>) -> Job {
    let same = text.clone();
    let two = Way::new("two threads", move || {
        let batches = Mutex::new(Batches::new(&same[..]));
        let next = || -> Option<Batch> { batches.lock().expect("no thread panics").next() };
        let work = || checksum(std::iter::from_fn(next).flatten());
        std::thread::scope(|scope| {
            let other = scope.spawn(work);
            work() + other.join().expect("no thread panics")
        })
    });
    job(format!("a ply of `{name}`"), text, vec![two, one_thread("one thread", text.clone())])
}

/// Rejects every game by its result, and counts it.
struct Skip;

impl Visitor for Skip {
    type Tags = bool;
    type Movetext = ();
    type Output = u64;

    fn begin_tags(&mut self) -> ControlFlow<u64, bool> {
        ControlFlow::Continue(false)
    }

    fn tag(&mut self, passes: &mut bool, name: &[u8], value: RawTag<'_>) -> ControlFlow<u64> {
        *passes |= name == b"Result" && value.as_bytes() == b"none";
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, passes: bool) -> ControlFlow<u64> {
        if passes { ControlFlow::Continue(()) } else { ControlFlow::Break(1) }
    }

    fn end_game(&mut self, (): ()) -> u64 {
        0
    }
}

pub fn skip(name: &str, text: &Arc<[u8]>) -> Job {
    let same = text.clone();
    let tests: [TagTest; 1] = ["Result=none".parse().expect("it is a test")];
    let ours = Way::new("", move || {
        Batches::new(&same[..])
            .flat_map(|batch| batch.passing(&tests))
            .filter(Option::is_none)
            .count() as u64
    });
    let same = text.clone();
    let theirs = Way::new("pgn-reader", move || {
        let mut reader = pgn_reader::Reader::new(&same[..]);
        std::iter::from_fn(|| reader.read_game(&mut Skip).expect("in memory")).sum()
    });
    Job {
        name: format!("skipping a game of `{name}`"),
        count: Reader::new(&text[..]).count(),
        ways: vec![ours, theirs],
    }
}
