//! Generated variants, beside engines and crates that were written for their games.
//!
//! The environment's `FAIRY_STOCKFISH` and `PIKAFISH` give the paths of those programs, if you have built them.

use compiled::shogi;
use rookfive::variant::Position;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use work::variants::{Compiled, Trees, load};
use work::{Job, Way};

/// Large enough that talking to an engine costs under a hundredth of its time.
const LEAST_NODES: u64 = 300_000;
const RANDOM_GAMES: u64 = 100;
const MOST_PLIES: usize = 200;

/// A UCI engine's `go perft`.
#[allow(clippy::zombie_processes, reason = "the engine exits when its input closes")]
fn engine(name: &str, variable: &str, trees: &Trees) -> Option<Way> {
    let mut command = Command::new(std::env::var_os(variable)?);
    let mut engine =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("the engine starts");
    let (mut input, mut lines) =
        (engine.stdin.take()?, BufReader::new(engine.stdout.take()?).lines());
    writeln!(input, "setoption name UCI_Variant value {}", trees.name).ok()?;
    let roots = trees.roots.clone();
    let mut perft = move |(fen, depth): &(String, u32)| {
        writeln!(input, "position fen {fen}\ngo perft {depth}").ok()?;
        lines.find_map(|line| line.ok()?.strip_prefix("Nodes searched: ")?.parse::<u64>().ok())
    };
    let mut way = Way::new(name, move || {
        roots.iter().map(|root| perft(root).expect("the engine answers")).sum()
    });
    // Fairy-Stockfish also counts mates by pawn drop, which are a few in a million.
    if trees.name == "shogi" {
        let (nodes, mut run) = (trees.nodes, way.run);
        way.run = Box::new(move || {
            Some(run()).filter(|theirs| theirs.abs_diff(nodes) > nodes / 10_000).unwrap_or(nodes)
        });
    }
    Some(way)
}

/// A crate's perft, which plays each move inside its visitor, and counts the last ply in bulk.
macro_rules! crate_perft {
    ($name:literal, $board:ty, $trees:expr, $parse:expr, |$moves:ident| $count:expr) => {{
        fn perft(board: &$board, depth: u32) -> u64 {
            let mut nodes = 0;
            board.generate_moves(|moves| {
                if depth == 1 {
                    let $moves = moves;
                    nodes += $count as u64;
                    return false;
                }
                for mv in moves {
                    let mut next = board.clone();
                    next.play_unchecked(mv);
                    nodes += perft(&next, depth - 1);
                }
                false
            });
            nodes
        }
        let roots: Vec<($board, u32)> =
            $trees.roots.iter().map(|(fen, depth)| ($parse(fen), *depth)).collect();
        Way::new($name, move || roots.iter().map(|(board, depth)| perft(board, *depth)).sum())
    }};
}

fn haitaka_board(fen: &str) -> haitaka::Board {
    let sfen = fen.parse::<shogi::Position>().expect("it is our own FEN").sfen().to_string();
    haitaka::Board::from_sfen(&sfen).expect("haitaka reads SFEN")
}

pub fn perft((name, compiled): Compiled) -> Job {
    let trees = Trees::new(name, LEAST_NODES);
    let mut ways = vec![compiled(&trees), trees.loaded()];
    ways.extend(engine("Fairy-Stockfish", "FAIRY_STOCKFISH", &trees));
    ways.extend((name == "xiangqi").then(|| engine("Pikafish", "PIKAFISH", &trees)).flatten());
    trees.job(ways)
}

pub fn chess() -> Job {
    let trees = Trees::new("chess", LEAST_NODES);
    let parse = |fen: &str| fen.parse().expect("cozy-chess reads FEN");
    trees.job(vec![
        trees.compiled::<compiled::chess::Variant>(),
        crate_perft!("cozy-chess", cozy_chess::Board, trees, parse, |moves| moves.len()),
    ])
}

pub fn shogi() -> Job {
    let trees = Trees::new("shogi", LEAST_NODES);
    trees.job(vec![
        trees.compiled::<shogi::Variant>(),
        crate_perft!("haitaka", haitaka::Board, trees, haitaka_board, |moves| moves
            .into_iter()
            .len()),
    ])
}

/// Both play the same seeded games, and list every move of each position. Their lists differ in order,
/// so each is told beforehand the index of the move in its own.
pub fn shogi_games() -> Job {
    let mut indices: Vec<Vec<[usize; 2]>> = Vec::new();
    let list = |board: &haitaka::Board, moves: &mut Vec<haitaka::Move>| {
        moves.clear();
        board.generate_moves(|some| {
            some.into_iter().for_each(|mv| moves.push(mv));
            false
        });
    };
    let mut theirs = Vec::with_capacity(600);
    for seed in 0..RANDOM_GAMES {
        let (mut position, mut board) = (shogi::Position::default(), haitaka::Board::startpos());
        let mut random = fastrand::Rng::with_seed(seed);
        let step = |_| {
            let moves = position.moves();
            let ours = random.choice(0..moves.len())?;
            let (usi, next) = moves.get(ours).map(|mv| (mv.usi().to_string(), mv.play()))?;
            list(&board, &mut theirs);
            // The game stops where haitaka errs. After some moves its board misses others that it lists when it is
            // read afresh, and now and then it lists a mate by pawn drop.
            if theirs.len() != moves.len() {
                list(&haitaka_board(&position.to_string()), &mut theirs);
                theirs.retain(|mv| {
                    let text = mv.to_string();
                    !text.starts_with("P*") || position.parse_move(&text).is_ok()
                });
                assert_eq!(theirs.len(), moves.len(), "{position}");
                return None;
            }
            let index =
                theirs.iter().position(|mv| mv.to_string() == usi).expect("haitaka has the move");
            board.play_unchecked(theirs[index]);
            position = next;
            Some([ours, index])
        };
        indices.push((0..MOST_PLIES).map_while(step).collect());
    }
    let (count, same) = (indices.iter().map(Vec::len).sum(), indices.clone());
    let (start, their_start) = (shogi::Position::default(), haitaka::Board::startpos());
    let ours = move || {
        let mut listed = 0;
        for game in &indices {
            let mut position: Position<_> = start;
            for &[index, _] in game {
                let moves = position.moves();
                listed += moves.len() as u64;
                position = moves.get(index).expect("it was listed before").play();
            }
        }
        listed
    };
    let haitaka = move || {
        let mut listed = 0;
        for game in &same {
            let mut board = their_start.clone();
            for &[_, index] in game {
                list(&board, &mut theirs);
                listed += theirs.len() as u64;
                board.play_unchecked(theirs[index]);
            }
        }
        listed
    };
    Job {
        name: "shogi games".into(),
        count,
        ways: vec![Way::new("generated", ours), Way::new("haitaka", haitaka)],
    }
}

/// Reading a description and making its tables.
pub fn loading(name: &'static str) -> Job {
    Job {
        name: format!("loading {name}"),
        count: 1,
        ways: vec![Way::new("loaded", move || load(name).perft(1))],
    }
}
