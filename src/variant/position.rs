//! A position, and what stands where in it.

use super::{Array, Color, Piece, Role, Roles, Rules, Set, Square};
use crate::generated::variant_keys::{FEATURE_KEYS, SQUARE_KEYS};
use core::fmt;

/// A position of a variant. It is always a valid one: only a checked FEN or a legal move makes it.
///
/// `Display` writes its FEN. With compiled rules it is `Copy`, and has `Default` and `FromStr`.
#[derive(Clone, Copy)]
pub struct Position<R: Rules> {
    pub(super) rules: R,
    /// The pieces that move as each role, flipped ones included.
    pub(super) by_role: R::Sets,
    pub(super) by_color: [R::Set; 2],
    /// The kings and rooks that can still castle.
    pub(super) castlers: R::Set,
    /// The squares that the last move passed, if it can be captured en passant. They include the
    /// `passer` itself unless that is a pawn, since a FEN must then name it.
    pub(super) passed: R::Set,
    pub(super) key: u64,
    pub(super) board: R::Board,
    pub(super) hands: [R::Hand; 2],
    pub(super) move_number: u32,
    /// The plies since the last capture or other progress.
    pub(super) clock: u16,
    pub(super) turn: Color,
    pub(super) passer: Square,
    pub(super) castling_kings: [Square; 2],
    /// How many more checks each side must give to win.
    pub(super) checks_left: [u8; 2],
    /// How many of the last moves were passes.
    pub(super) passes: u8,
    /// In how many of the last positions, up to this one, the kings have faced each other.
    pub(super) facings: u8,
}

/// A part of a position, as a byte that no piece has: a piece's role and promotion never both use all their bits.
#[derive(Clone, Copy)]
pub(super) enum Feature {
    Piece(Piece),
    InHand(Color, Role),
    Castler,
    Passed,
    ChecksLeft(Color),
    BlackToMove,
}

impl Feature {
    /// The feature's part in a Zobrist key, on a square or at a count.
    ///
    /// A table for every piece on every square would crowd the cache. So two small tables' keys are
    /// multiplied, and the halves of the product are folded together.
    #[inline(always)]
    pub fn key(self, place: u8) -> u64 {
        const NO_PROMOTION: u8 = 3 << 5;
        const NO_ROLE: u8 = Role::MOST as u8;
        let feature = match self {
            Self::Piece(piece) => piece.0,
            Self::InHand(color, role) => role.0 | NO_PROMOTION | (color as u8) << 7,
            Self::Castler => NO_ROLE,
            Self::Passed => NO_ROLE + 1,
            Self::BlackToMove => NO_ROLE + 2,
            Self::ChecksLeft(color) => NO_ROLE + 3 + color as u8,
        };
        let product = u128::from(FEATURE_KEYS[usize::from(feature)])
            * u128::from(SQUARE_KEYS[usize::from(place)]);
        product as u64 ^ (product >> 64) as u64
    }

    /// The XOR of this piece's keys on each square of a set.
    #[inline(always)]
    pub fn keys<S: Set>(self, squares: S) -> u64 {
        squares.squares().fold(0, |key, square| key ^ self.key(square.0))
    }
}

impl<R: Rules> Position<R> {
    /// An empty board with white to move.
    pub(super) fn empty(rules: R) -> Self {
        Self {
            rules,
            by_role: Array::filled(R::Set::EMPTY),
            by_color: [R::Set::EMPTY; 2],
            castlers: R::Set::EMPTY,
            passed: R::Set::EMPTY,
            key: 0,
            board: Array::filled(Piece::NONE),
            hands: [Array::filled(0); 2],
            move_number: 1,
            clock: 0,
            turn: Color::White,
            passer: Square(0),
            castling_kings: [Square(0); 2],
            checks_left: [0; 2],
            passes: 0,
            facings: 0,
        }
    }

    /// The variant's rules.
    #[inline(always)]
    pub fn rules(&self) -> &R {
        &self.rules
    }

    /// The side to move.
    #[inline(always)]
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// A Zobrist key of the pieces, the hands, the turn, the rights to castle and to capture en passant,
    /// and the checks left. It is the same for compiled and loaded rules.
    #[inline(always)]
    pub fn key(&self) -> u64 {
        self.key
    }

    /// The plies since the last capture, drop, promotion or pawn move.
    #[inline(always)]
    pub fn halfmove_clock(&self) -> u32 {
        self.clock.into()
    }

    /// The number of the move, which starts at 1 and rises after black's.
    #[inline(always)]
    pub fn move_number(&self) -> u32 {
        self.move_number
    }

    /// How many more checks a side must give to win, in a variant that counts them.
    #[inline(always)]
    pub fn checks_left(&self, color: Color) -> Option<u8> {
        self.rules.spec().counts_checks.then_some(self.checks_left[color as usize])
    }

    /// The piece on a square.
    #[inline(always)]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.board.as_ref().get(square.index()).copied().filter(|&piece| piece != Piece::NONE)
    }

    /// The squares of a side's pieces.
    #[inline(always)]
    pub fn by_color(&self, color: Color) -> R::Set {
        self.by_color[color as usize]
    }

    /// The squares of both sides' pieces that move as a role.
    #[inline(always)]
    pub fn by_role(&self, role: Role) -> R::Set {
        self.by_role.as_ref().get(role.index()).copied().unwrap_or(R::Set::EMPTY)
    }

    /// The squares of one side's pieces that move as a role.
    #[inline(always)]
    pub fn pieces(&self, color: Color, role: Role) -> R::Set {
        self.by_color(color) & self.by_role(role)
    }

    /// The squares of all the pieces, and any holes in the board.
    #[inline(always)]
    pub fn occupied(&self) -> R::Set {
        self.by_color[0] | self.by_color[1] | R::Set::of_mask(&self.rules.spec().holes)
    }

    /// How many pieces of a role a side has in hand.
    #[inline(always)]
    pub fn in_hand(&self, color: Color, role: Role) -> u8 {
        self.hands[color as usize].as_ref().get(role.index()).copied().unwrap_or(0)
    }

    /// The pieces of a role that the variant may lack, in which case there are none.
    #[inline(always)]
    pub(super) fn by_special_role(&self, role: Option<Role>) -> R::Set {
        match role {
            Some(role) => self.by_role(role),
            None => R::Set::EMPTY,
        }
    }

    /// The squares of both sides' pieces that move as any of a set of roles.
    #[inline(always)]
    pub(super) fn by_roles(&self, roles: Roles) -> R::Set {
        let mut all = R::Set::EMPTY;
        if R::IS_COMPILED {
            self.rules.each_role(
                #[inline(always)]
                |role| {
                    if roles.has(role) {
                        all |= self.by_role(role);
                    }
                },
            );
        } else {
            roles.iter().for_each(|role| all |= self.by_role(role));
        }
        all
    }

    /// The role that a piece moves as.
    #[inline(always)]
    pub(super) fn moving_role(&self, piece: Piece) -> Role {
        if self.rules.spec().has_flips { piece.moves_as(self.rules.roles()) } else { piece.role() }
    }

    /// The role that the piece on a square moves as. The square must have a piece.
    #[inline(always)]
    pub(super) fn role_on(&self, square: Square) -> Role {
        self.moving_role(self.board.as_ref()[square.index()])
    }

    #[inline(always)]
    pub(super) fn put(&mut self, square: Square, piece: Piece) {
        self.board.as_mut()[square.index()] = piece;
        self.toggle(square, piece);
    }

    /// Lifts the piece from a square that has one.
    #[inline(always)]
    pub(super) fn take(&mut self, square: Square) -> Piece {
        let piece = core::mem::replace(&mut self.board.as_mut()[square.index()], Piece::NONE);
        self.toggle(square, piece);
        piece
    }

    #[inline(always)]
    fn toggle(&mut self, square: Square, piece: Piece) {
        let role = self.moving_role(piece);
        self.by_role.as_mut()[role.index()] ^= R::Set::of(square);
        self.by_color[piece.color() as usize] ^= R::Set::of(square);
        self.key ^= Feature::Piece(piece).key(square.0);
    }

    #[inline(always)]
    pub(super) fn add_to_hand(&mut self, color: Color, role: Role) {
        let count = &mut self.hands[color as usize].as_mut()[role.index()];
        self.key ^= Feature::InHand(color, role).key(*count);
        *count += 1;
    }

    #[inline(always)]
    pub(super) fn take_from_hand(&mut self, color: Color, role: Role) {
        let count = &mut self.hands[color as usize].as_mut()[role.index()];
        *count -= 1;
        self.key ^= Feature::InHand(color, role).key(*count);
    }
}

impl<R: Rules> fmt::Debug for Position<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}

/// Two positions are equal if they are the same for a repetition, whatever their move counts.
impl<R: Rules> PartialEq for Position<R> {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
            && self.turn == other.turn
            && self.board.as_ref() == other.board.as_ref()
            && (0..2).all(|side| self.hands[side].as_ref() == other.hands[side].as_ref())
    }
}

impl<R: Rules> Eq for Position<R> {}
