//! A fixed number for every move that a variant allows, as a policy network needs.

use super::spec::Spec;
use super::{Action, Color, Move, Role, Set, Square};
use crate::codegen::Variant;
use std::collections::BTreeSet;

/// The numbering of a variant's moves, as the side to move sees the board.
///
/// White sees the board as it is. Black sees it flipped top to bottom if that turns the starting position into
/// itself with the colours swapped, as in chess, and otherwise turned by half a turn, as in shogi.
///
/// The numbers count from 0 through these groups. They depend only on the rules, and stay the same in every release.
///
/// 1. Each pair of squares between which some piece of either side could move, in the order of the first square
///    and then the second. A pair has the plain move or capture, then the flip if a piece could be flipped by that
///    move, and then each possible promotion, in the order of the roles.
/// 2. If the variant has drops, each role on each square where it may be dropped.
/// 3. If it has castling, the kingside and then the queenside.
/// 4. If it has passes, the pass.
///
/// ```
/// use rookfive::codegen::Variant;
/// use rookfive::variant::{Actions, AnyGame, Color};
///
/// let chess = Variant::built_in("chess")?;
/// let (actions, game) = (Actions::new(&chess), AnyGame::new(&chess)?);
/// assert_eq!(actions.count(), 1882);
/// assert_eq!(actions.number(Color::White, game.parse_move("e2e4")?), Some(322));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Actions {
    /// For each colour, the square at which it sees each square.
    views: [Vec<Square>; 2],
    /// Every action as a move in the mover's view, in the order of the numbers.
    moves: Vec<Move>,
    /// For each pair of squares in that view, the number of its plain move.
    by_pair: Vec<u32>,
    /// For each role and square in that view, the number of the drop.
    by_drop: Vec<u32>,
}

/// The tables' entry for a move that has no number.
const NONE: u32 = u32::MAX;

/// Castling and passing have one number each, wherever the pieces stand.
const KINGSIDE: Move = Move::new(Square(0), Square(1), Action::Castle);
const QUEENSIDE: Move = Move::new(Square(1), Square(0), Action::Castle);
const PASS: Move = Move::new(Square(0), Square(0), Action::Pass);

impl Actions {
    /// Numbers the moves of a variant.
    pub fn new(variant: &Variant) -> Self {
        let (spec, squares) = (variant.spec(), variant.board().span());
        let all = || (0..squares).map(|square| Square(square as u8));
        let turned = |square: Square| Square((squares - 1 - square.index()) as u8);
        let black = match starts_flipped(variant) {
            true => all().map(|square| flipped(spec, square)).collect(),
            false => all().map(turned).collect(),
        };
        let views = [all().collect(), black];

        let mut moves = board_moves(variant, &views);
        moves.extend(drops(variant, &views));
        moves.extend([KINGSIDE, QUEENSIDE].into_iter().filter(|_| spec.castling.is_some()));
        moves.extend(spec.pass.contains(&true).then_some(PASS));

        let mut by_pair = vec![NONE; squares * squares];
        let mut by_drop = vec![NONE; variant.roles().len() * squares];
        for (number, mv) in (0..).zip(&moves) {
            let to = mv.to().index();
            match mv.action() {
                Action::Plain => by_pair[mv.from().index() * squares + to] = number,
                Action::Drop(role) => by_drop[role.index() * squares + to] = number,
                _ => {}
            }
        }
        Self { views, moves, by_pair, by_drop }
    }

    /// How many numbers there are.
    pub fn count(&self) -> usize {
        self.moves.len()
    }

    /// The square at which a side sees a square of the board.
    ///
    /// # Panics
    /// If the square is off the board.
    #[inline]
    pub fn seen_by(&self, color: Color, square: Square) -> Square {
        self.views[color as usize][square.index()]
    }

    /// The number of a move by one side. Every legal move has one, and no two in a position share it.
    #[inline(always)]
    pub fn number(&self, mover: Color, mv: Move) -> Option<u32> {
        let view = &self.views[mover as usize];
        let (from, to) = (*view.get(mv.from().index())?, *view.get(mv.to().index())?);
        let known = |&number: &u32| (number != NONE).then_some(number);
        let plain = || known(&self.by_pair[from.index() * view.len() + to.index()]);
        // Most moves are plain, and a test for that is quicker than the match.
        if mv == Move::new(mv.from(), mv.to(), Action::Plain) {
            return plain();
        }
        match mv.action() {
            Action::Plain | Action::EnPassant => plain(),
            Action::Drop(role) => known(self.by_drop.get(role.index() * view.len() + to.index())?),
            Action::Castle if mv.to() > mv.from() => self.among_the_last(KINGSIDE),
            Action::Castle => self.among_the_last(QUEENSIDE),
            Action::Pass => self.among_the_last(PASS),
            promotion => self.find_from(plain()?, Move::new(from, to, promotion)),
        }
    }

    /// Finds the move that has a number, among the legal moves of one side.
    #[inline]
    pub fn find(&self, mover: Color, number: u32, legal: &[Move]) -> Option<Move> {
        // Seeing the board from black's side twice gives white's view again.
        let seen = *self.moves.get(number as usize)?;
        let [from, to] = [seen.from(), seen.to()].map(|square| self.seen_by(mover, square));
        let mv = Move::new(from, to, seen.action());
        // With no early exit, the comparisons run in vectors.
        let is_listed = legal.iter().fold(false, |is_listed, &other| is_listed | (other == mv));
        if !matches!(seen.action(), Action::Castle | Action::Pass) && is_listed {
            return Some(mv);
        }
        legal.iter().copied().find(|&mv| self.number(mover, mv) == Some(number))
    }

    fn among_the_last(&self, mv: Move) -> Option<u32> {
        self.find_from((self.count() as u32).saturating_sub(3), mv)
    }

    fn find_from(&self, first: u32, mv: Move) -> Option<u32> {
        let after = self.moves[first as usize..].iter().position(|&known| known == mv)?;
        Some(first + after as u32)
    }
}

fn flipped(spec: &Spec, square: Square) -> Square {
    let (file, rank) = spec.coordinates(square);
    spec.square(file, usize::from(spec.height) - 1 - rank).expect("the rank is on the board")
}

/// Whether black's starting pieces are white's, flipped top to bottom.
fn starts_flipped(variant: &Variant) -> bool {
    let pieces = variant.start_pieces();
    pieces.iter().all(|&(square, piece)| {
        pieces.iter().any(|&(other_square, other)| {
            other_square == flipped(variant.spec(), square)
                && other.role() == piece.role()
                && other.color() != piece.color()
        })
    })
}

fn board_moves(variant: &Variant, views: &[Vec<Square>; 2]) -> Vec<Move> {
    let spec = variant.spec();
    let mut all = BTreeSet::new();
    for (side, view) in views.iter().enumerate() {
        let region = spec.promotion_region[side];
        for (role, role_spec) in (0..).map(Role).zip(variant.roles()) {
            for (from, to) in variant.conceivable_moves(role, Color::ALL[side]) {
                let mut add = |action| all.insert((view[from.index()], view[to.index()], action));
                add(Action::Plain);
                if role_spec.flips_to.is_some() && (region.has(from) || region.has(to)) {
                    add(Action::Flip);
                }
                if spec.promoters[side].has(role) && region.has(to) {
                    for new in spec.promotions[side].iter() {
                        add(Action::Promote(new));
                    }
                }
            }
        }
    }
    all.into_iter().map(|(from, to, action)| Move::new(from, to, action)).collect()
}

fn drops(variant: &Variant, views: &[Vec<Square>; 2]) -> Vec<Move> {
    let mut all = BTreeSet::new();
    for (role, role_spec) in (0..).map(Role).zip(variant.roles()).filter(|_| variant.spec().drops) {
        for (view, region) in views.iter().zip(role_spec.drop_region) {
            all.extend(region.squares().map(|square| (role, view[square.index()])));
        }
    }
    all.into_iter().map(|(role, to)| Move::new(to, to, Action::Drop(role))).collect()
}
