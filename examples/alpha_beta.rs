//! A small alpha-beta searcher: `cargo run --release --example alpha_beta -- 6 "FEN"`.

use rookfive::chess::{Filter, LegalMove, Piece, Placed, Position, Square};
use std::error::Error;

const MATE: i32 = 100_000;

fn worth(piece: Piece) -> i32 {
    [100, 300, 320, 500, 900, 0][piece as usize]
}

/// What a move gains in material and in nearness to the middle, from the pieces that it changes.
fn gain(mv: LegalMove<'_>, position: &Position) -> i32 {
    let value = |Placed { color, piece, square }| {
        let remoteness = square.relative_to(color).distance(Square::D5) as i32;
        let value = worth(piece) - if piece < Piece::Rook { 5 * remoteness } else { 0 };
        if color == position.turn() { value } else { -value }
    };
    mv.changes().added().map(value).sum::<i32>() - mv.changes().removed().map(value).sum::<i32>()
}

/// A position's value, given its `balance` for the side to move and the hashes of those before it.
fn search(
    position: &Position,
    balance: i32,
    path: &mut Vec<u64>,
    depth: i32,
    window: [i32; 2],
) -> i32 {
    let [mut alpha, beta] = window;
    if position.repetitions(path) > 0 || position.is_insufficient_material() {
        return 0;
    }
    let in_check = !position.checkers().is_empty();
    let is_quiescent = depth <= 0 && !in_check;
    let mut moves = position.moves_where(if is_quiescent { Filter::NOISY } else { Filter::ALL });
    if is_quiescent {
        alpha = alpha.max(balance);
        moves.retain(|mv| mv.exchange(worth) >= 0);
    } else if moves.is_empty() {
        return if in_check { path.len() as i32 - MATE } else { 0 };
    }
    moves.sort_by_key(|mv| (-mv.exchange(worth), !mv.gives_check(), -gain(mv, position)));
    path.push(position.zobrist());
    for mv in moves {
        if alpha < beta {
            let balance = -balance - gain(mv, position);
            alpha = alpha.max(-search(&mv.play(), balance, path, depth - 1, [-beta, -alpha]));
        }
    }
    path.pop();
    alpha
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let deepest = arguments.next().map_or(Ok(5), |depth| depth.parse())?;
    let position = arguments.next().map_or(Ok(Position::default()), |fen| fen.parse())?;
    let material =
        |color| Piece::ALL.map(|piece| worth(piece) * position.pieces(color, piece).len() as i32);
    let balance = material(position.turn()).iter().sum::<i32>()
        - material(!position.turn()).iter().sum::<i32>();
    for depth in 1..=deepest {
        let score = |mv: LegalMove<'_>| {
            let path = &mut vec![position.zobrist()];
            -search(&mv.play(), -balance - gain(mv, &position), path, depth - 1, [-MATE, MATE])
        };
        let scored = position.moves().into_iter().map(|mv| (score(mv), mv));
        let (score, best) = scored.max_by_key(|&(score, _)| score).ok_or("the game is over")?;
        println!("depth {depth}: {:7} {score:+}", best.san());
    }
    Ok(())
}
