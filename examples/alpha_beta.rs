//! A small alpha-beta searcher: `cargo run --release --example alpha_beta -- 6 "FEN"`.

use rookfive::chess::{Filter, LegalMove, Move, Piece, Position};
use std::error::Error;

const MATE: i32 = 100_000;

fn worth(piece: Piece) -> i32 {
    [100, 300, 320, 500, 900, 0][piece as usize]
}

/// Material and mobility, for the side to move.
fn evaluate(position: &Position) -> i32 {
    let material = |color| {
        Piece::ALL
            .iter()
            .map(|&piece| worth(piece) * position.pieces(color, piece).len() as i32)
            .sum::<i32>()
    };
    let mobility = position
        .null_move()
        .map_or(0, |passed| position.count_moves() as i32 - passed.count_moves() as i32);
    material(position.turn()) - material(!position.turn()) + 3 * mobility
}

/// The most valuable victim first, taken by the least valuable attacker.
fn order(mv: LegalMove<'_>) -> i32 {
    mv.captured().map_or(0, |victim| worth(mv.piece()) / 10 - worth(victim))
}

fn quiesce(position: &Position, mut alpha: i32, beta: i32) -> i32 {
    alpha = alpha.max(evaluate(position));
    let mut captures = position.moves_where(Filter::CAPTURES);
    captures.sort_by_key(order);
    for mv in &captures {
        if alpha >= beta {
            break;
        }
        alpha = alpha.max(-quiesce(&mv.play(), -beta, -alpha));
    }
    alpha
}

fn search(position: &Position, depth: i32, mut alpha: i32, beta: i32) -> (i32, Option<Move>) {
    let mut moves = position.moves();
    if moves.is_empty() {
        return (if position.checkers().is_empty() { 0 } else { -MATE - depth }, None);
    }
    if depth <= 0 {
        return (quiesce(position, alpha, beta), None);
    }
    moves.sort_by_key(order);
    let mut best = None;
    for mv in &moves {
        let score = -search(&mv.play(), depth - 1, -beta, -alpha).0;
        if score > alpha {
            alpha = score;
            best = Some(*mv);
        }
        if alpha >= beta {
            break;
        }
    }
    (alpha, best)
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let deepest = arguments.next().map_or(Ok(5), |depth| depth.parse())?;
    let position = arguments.next().map_or(Ok(Position::default()), |fen| fen.parse())?;
    for depth in 1..=deepest {
        let (score, best) = search(&position, depth, -2 * MATE, 2 * MATE);
        let best = best.and_then(|mv| position.legal(mv)).ok_or("the game is over")?;
        println!("depth {depth}: {} ({score:+})", best.san());
    }
    Ok(())
}
