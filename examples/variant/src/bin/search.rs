//! An alpha-beta searcher that plays any variant against itself. The argument is the depth.

use rookfive::variant::{Color, Game, LegalMove, Piece, Position, Role, Rules, Set, Verdict};

const WIN: i32 = 1_000_000;
const MOST_PLIES: usize = 200;

/// A piece is worth about as much as it has squares to go to, on average, on a board with every
/// fourth square taken.
fn piece_values<R: Rules>(rules: &R) -> Vec<i32> {
    let spec = rules.spec();
    let squares = R::Set::of_mask(&spec.board).squares();
    let blockers =
        squares.clone().step_by(4).fold(R::Set::EMPTY, |all, square| all | R::Set::of(square));
    let value = |role: Role| {
        let reach = |from| rules.attacks(role, Color::White, from, blockers).len();
        (100 * squares.clone().map(reach).sum::<usize>() / squares.clone().count()) as i32
    };
    (0..rules.roles().len() as u8).map(Role).map(value).collect()
}

struct Searcher {
    values: Vec<i32>,
}

impl Searcher {
    /// The material of the side to move, less the other's.
    fn evaluate<R: Rules>(&self, position: &Position<R>) -> i32 {
        let material = |color: Color| {
            let count = |role: Role| {
                position.pieces(color, role).len() + usize::from(position.in_hand(color, role))
            };
            (0..)
                .map(Role)
                .zip(&self.values)
                .map(|(role, value)| value * count(role) as i32)
                .sum::<i32>()
        };
        material(position.turn()) - material(!position.turn())
    }

    fn search<R: Rules>(
        &self,
        position: &Position<R>,
        depth: i32,
        mut alpha: i32,
        beta: i32,
    ) -> i32 {
        if depth == 0 {
            return self.evaluate(position);
        }
        let mut moves = position.moves();
        if moves.is_empty() {
            return match position.outcome().map(|outcome| outcome.verdict) {
                Some(Verdict::Winner(color)) if color == position.turn() => WIN + depth,
                Some(Verdict::Winner(_)) => -WIN - depth,
                _ => 0,
            };
        }
        // Trying the largest captures first cuts off the most.
        let value = |piece: Piece| self.values[piece.role().index()];
        moves.sort_by_key(|mv| -mv.captured().map_or(0, value));
        for mv in moves.iter() {
            alpha = alpha.max(-self.search(&mv.play(), depth - 1, -beta, -alpha));
            if alpha >= beta {
                break;
            }
        }
        alpha
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let depth: u8 = std::env::args().nth(1).map_or(Ok(3), |depth| depth.parse())?;
    let mut game = Game::new(variant::Position::default());
    let searcher = Searcher { values: piece_values(game.position().rules()) };
    while game.outcome().is_none() && game.played().len() < MOST_PLIES {
        let moves = game.position().moves();
        let reply = |mv: &LegalMove<_>| {
            searcher.search(&mv.play(), i32::from(depth.max(1)) - 1, -2 * WIN, 2 * WIN)
        };
        let best = moves.iter().min_by_key(reply).ok_or("a game that goes on has a move")?;
        print!("{best} ");
        game.play(best.get())?;
    }
    let ending = game.outcome().map_or("unfinished".into(), |outcome| outcome.to_string());
    println!("\n\n{}\nThe game: {ending}", game.position().diagram());
    Ok(())
}
