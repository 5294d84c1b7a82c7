//! A variant's rules as plain data. Generated code holds them as constants, which the compiler folds
//! into the move generator.
//!
//! A pair has white's value and then black's.

use super::{Mask, Role, Roles, Set, Square};

/// A game's result for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// The side to move has won.
    Win,
    /// The side to move has lost.
    Loss,
    /// Neither side has.
    Draw,
}

/// The rules that are not about one kind of piece.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spec {
    /// The number of files.
    pub width: u8,
    /// The number of ranks.
    pub height: u8,
    /// The squares that a piece can stand on.
    pub board: Mask,
    /// The squares that no piece enters, and that block as a piece does.
    pub holes: Mask,
    /// The squares of the a-file.
    pub first_file: Mask,
    /// The most that a position's pieces may weigh together; see [`RoleSpec::weight`].
    pub most_weight: u32,
    /// The most legal moves that a position of that weight can have.
    pub most_moves: u32,

    /// The role that must never be left in check.
    pub king: Option<Role>,
    /// Whether a promotion can make a king, so that a side may have several.
    pub makes_kings: bool,
    /// The king or pseudo-royal role, if only one role can be either.
    pub only_royal: Option<Role>,
    /// The role that neither passes nor captures another of its kind.
    pub janggi_cannon: Option<Role>,
    /// Whether a move may give check.
    pub checking: bool,
    /// Whether the kings may never face each other on an open line.
    pub flying_general: bool,
    /// Whether facing kings must be parted at once, or else a pass ends the game.
    pub bikjang: bool,
    /// Whether a side that can capture must.
    pub must_capture: bool,
    /// Whether a capture removes the capturer and every neighbour that is not a pawn.
    pub blast: bool,
    /// Whether a side may pass.
    pub pass: [bool; 2],
    /// Whether a side may pass only if it has no other move.
    pub pass_on_stalemate: [bool; 2],

    /// The role that is chess's pawn, with a double step.
    pub pawn: Option<Role>,
    /// Whether any role has first moves, after which the squares that it passed are noted.
    pub has_first_moves: bool,
    /// The roles that can capture en passant.
    pub en_passant: [Roles; 2],
    /// The squares on which a side may capture en passant.
    pub en_passant_region: [Mask; 2],
    /// Where pieces promote.
    pub promotion_region: [Mask; 2],
    /// The roles that promote as chess's pawn does.
    pub promoters: [Roles; 2],
    /// The roles that they may become.
    pub promotions: [Roles; 2],
    /// What a promoted pawn becomes again when it is captured to a hand.
    pub demotion: [Option<Role>; 2],
    /// Whether a pawn that reaches the region must promote.
    pub must_promote: bool,
    /// Whether a piece that can be flipped must be.
    pub must_flip: bool,
    /// Whether any role can be flipped.
    pub has_flips: bool,

    /// The castling rules, if the variant has castling.
    pub castling: Option<Castling>,

    /// Whether pieces in hand can be dropped.
    pub drops: bool,
    /// Whether a captured piece goes to the capturer's hand.
    pub captures_to_hand: bool,
    /// Whether it stays promoted there.
    pub drop_loop: bool,
    /// Whether a drop may give check.
    pub drop_checks: bool,
    /// Whether a dropped piece falls to the lowest empty square of its file.
    pub drops_fall: bool,
    /// The role of which a drop may bring a side's pieces on one file only up to a count.
    pub no_doubled: Option<(Role, u8)>,
    /// The role, shogi's pawn, that may not be dropped to give mate.
    pub no_drop_mate: Option<Role>,

    /// The result of being checkmated.
    pub checkmate: Value,
    /// The result of being stalemated.
    pub stalemate: Value,
    /// Whether giving a number of checks wins. The FEN has the numbers.
    pub counts_checks: bool,
    /// The end of the game by the loss of some pieces.
    pub extinction: Option<Extinction>,
    /// The end of the game by reaching some squares.
    pub flag: Option<Flag>,
    /// The end of the game by pieces in a row.
    pub connect: Option<Connect>,

    /// The roles whose moves restart the count of moves without progress, if they cannot be undone.
    pub clock_roles: [Roles; 2],
    /// The moves by each side without progress that draw the game, or 0 for no such rule.
    pub move_limit: u16,
    /// How often a position must occur to end the game, or 0 for no such rule.
    pub repetitions: u8,
    /// The result of that.
    pub repetition: Value,
    /// Whether that result is white's, whoever is to move.
    pub repetition_is_whites: bool,
    /// Whether a side that repeats by checking on every move loses.
    pub no_perpetual_check: bool,
    /// The rules that decide some long games, and are not applied here.
    pub unjudged: Unjudged,
}

/// Where and with which pieces a side castles. Files and ranks count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Castling {
    /// The role that castles as the king.
    pub king: [Option<Role>; 2],
    /// The roles that castle as the rook.
    pub rooks: [Roles; 2],
    /// The rank, from the side's own end of the board.
    pub rank: u8,
    /// The king's file, where the rank has several of its role.
    pub king_file: u8,
    /// The files from which a FEN's `K` and `Q` look for their rooks.
    pub rook_files: [u8; 2],
    /// The king's file after castling on the kingside and on the queenside.
    pub landing_files: [u8; 2],
    /// Whether castling is written as the king taking its rook, and rights as the rooks' files.
    pub is_960: bool,
}

/// A side whose pieces of some role fall to a count has ended the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Extinction {
    /// The result for that side.
    pub value: Value,
    /// The roles that are each counted.
    pub roles: Roles,
    /// Whether all of a side's pieces are also counted together.
    pub all: bool,
    /// The count at which they are extinct.
    pub count: u8,
    /// How many such pieces the other side must have.
    pub opponent_count: u8,
    /// Whether the other side needs one more while the extinct side can still answer.
    pub is_claimed: bool,
    /// Whether the last pieces above the count are royal, as a king is.
    pub is_pseudo_royal: bool,
}

/// A side wins by bringing pieces to a region.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Flag {
    /// The roles that count.
    pub roles: [Roles; 2],
    /// Each side's goal.
    pub region: [Mask; 2],
    /// How many pieces must be there.
    pub count: u8,
    /// Whether the other side has one more move, to capture the piece, or with a black king to draw by arriving too.
    pub has_reply: bool,
    /// Whether only pieces that are not attacked count.
    pub must_be_safe: bool,
}

/// A side ends the game by having pieces in a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Connect {
    /// The result for that side.
    pub value: Value,
    /// How many pieces it takes.
    pub length: u8,
    /// The roles that count.
    pub roles: Roles,
    /// Whether ranks, files and diagonals count.
    pub lines: [bool; 3],
}

/// The rules of a description that this crate does not apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unjudged {
    /// `chasingRule`, which decides some repetitions.
    pub chasing: bool,
    /// `countingRule`, which limits an endgame's moves.
    pub counting: bool,
    /// `materialCounting`, which decides what would be draws.
    pub material: bool,
    /// `moveRepetitionIllegal`, which forbids moving to and fro.
    pub move_repetition: bool,
}

/// The rules of one kind of piece, apart from its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoleSpec {
    /// The piece's letter in a FEN, in lower case.
    pub letter: char,
    /// Another letter that a FEN may give it.
    pub synonym: Option<char>,
    /// The most moves that one such piece can have, now or after any promotion.
    pub weight: u32,
    /// Whether it captures otherwise than it moves.
    pub is_divergent: bool,
    /// Whether it has first moves, after which it can be captured en passant.
    pub has_first_moves: bool,
    /// Whether it moves backward wherever it moves forward, so that none of its moves is progress.
    pub is_reversible: bool,
    /// The role that it moves as once it is flipped, as in shogi.
    pub flips_to: Option<Role>,
    /// How many of its kind a side may have, for a promotion to make another. 0 is no limit.
    pub limit: u8,
    /// The squares that it may not reach unpromoted, since it could never move again.
    pub dead_squares: [Mask; 2],
    /// Where it may be dropped.
    pub drop_region: [Mask; 2],
}

/// One move that all the pieces of a role make at once, as a shift of their set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// What it adds to a square's number.
    pub offset: i32,
    /// The offsets of the squares on its way that must be empty. 0 stands for none.
    pub legs: [i32; 2],
    /// The squares from which it can be made.
    pub from: Mask,
    /// Whether it may end on an empty square.
    pub is_quiet: bool,
    /// Whether it may capture.
    pub captures: bool,
}

/// One way in which some roles attack, with at most one path from any square to any other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Threat {
    /// What must stand on the path.
    pub manner: Manner,
    /// The roles that attack so.
    pub roles: Roles,
}

/// What must stand on an attack's path for it to reach its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Manner {
    /// The attack has no path.
    Leap,
    /// Nothing, as for a rook or a lame horse.
    Clear,
    /// One piece.
    Cannon,
    /// One piece that is no janggi cannon.
    JanggiCannon,
    /// One piece, on the last square.
    Grasshopper,
    /// Nothing, between two kings. It is no attack, but the rules may forbid it as if it were.
    Facing,
}

impl Spec {
    /// An empty board with no special rules. Generated code lists only what differs from it.
    pub const PLAIN: Self = Self {
        width: 0,
        height: 0,
        board: Mask::NONE,
        holes: Mask::NONE,
        first_file: Mask::NONE,
        most_weight: 0,
        most_moves: 0,
        king: None,
        makes_kings: false,
        only_royal: None,
        janggi_cannon: None,
        checking: true,
        flying_general: false,
        bikjang: false,
        must_capture: false,
        blast: false,
        pass: [false; 2],
        pass_on_stalemate: [false; 2],
        pawn: None,
        has_first_moves: false,
        en_passant: [Roles::NONE; 2],
        en_passant_region: [Mask::NONE; 2],
        promotion_region: [Mask::NONE; 2],
        promoters: [Roles::NONE; 2],
        promotions: [Roles::NONE; 2],
        demotion: [None; 2],
        must_promote: true,
        must_flip: false,
        has_flips: false,
        castling: None,
        drops: false,
        captures_to_hand: false,
        drop_loop: false,
        drop_checks: true,
        drops_fall: false,
        no_doubled: None,
        no_drop_mate: None,
        checkmate: Value::Loss,
        stalemate: Value::Draw,
        counts_checks: false,
        extinction: None,
        flag: None,
        connect: None,
        clock_roles: [Roles::NONE; 2],
        move_limit: 0,
        repetitions: 0,
        repetition: Value::Draw,
        repetition_is_whites: false,
        no_perpetual_check: false,
        unjudged: Unjudged {
            chasing: false,
            counting: false,
            material: false,
            move_repetition: false,
        },
    };

    /// The square on a file and a rank, each counted from 0.
    #[inline(always)]
    pub fn square(&self, file: usize, rank: usize) -> Option<Square> {
        let (width, height) = (usize::from(self.width), usize::from(self.height));
        (file < width && rank < height).then(|| Square((rank * width + file) as u8))
    }

    /// A square's file and rank, each counted from 0.
    #[inline(always)]
    pub fn coordinates(&self, square: Square) -> (usize, usize) {
        (usize::from(square.0 % self.width), usize::from(square.0 / self.width))
    }

    /// Whether a position has pieces in hand.
    #[inline(always)]
    pub fn has_hands(&self) -> bool {
        self.drops || self.captures_to_hand
    }

    /// The squares of a set, each moved by at most one file and one rank.
    #[inline(always)]
    pub(super) fn stepped<S: Set>(&self, squares: S, files: i32, ranks: i32) -> S {
        let (first_file, width) = (S::of_mask(&self.first_file), i32::from(self.width));
        let edge = match files {
            -1 => first_file,
            1 => first_file.shifted(width - 1),
            _ => S::EMPTY,
        };
        (squares & !edge).shifted(files + ranks * width)
            & (S::of_mask(&self.board) | S::of_mask(&self.holes))
    }

    /// The squares of a set, and all that touch them.
    #[inline(always)]
    pub(super) fn around<S: Set>(&self, squares: S) -> S {
        let row = squares | self.stepped(squares, -1, 0) | self.stepped(squares, 1, 0);
        row | self.stepped(row, 0, -1) | self.stepped(row, 0, 1)
    }
}

impl RoleSpec {
    /// A role with no special rules. Generated code lists only what differs from it.
    pub const PLAIN: Self = Self {
        letter: ' ',
        synonym: None,
        weight: 0,
        is_divergent: false,
        has_first_moves: false,
        is_reversible: true,
        flips_to: None,
        limit: 0,
        dead_squares: [Mask::NONE; 2],
        drop_region: [Mask::NONE; 2],
    };
}

impl Step {
    /// The squares that some pieces reach by the step, whatever stands there.
    #[inline(always)]
    pub(super) fn targets<S: Set>(&self, pieces: S, occupied: S) -> S {
        let mut free = pieces & S::of_mask(&self.from);
        for leg in self.legs {
            if leg != 0 {
                free &= !occupied.shifted(-leg);
            }
        }
        free.shifted(self.offset)
    }
}

impl Unjudged {
    /// The rules' keys, as a description spells them.
    pub fn keys(self) -> impl Iterator<Item = &'static str> {
        let keys = [
            (self.chasing, "chasingRule"),
            (self.counting, "countingRule"),
            (self.material, "materialCounting"),
            (self.move_repetition, "moveRepetitionIllegal"),
        ];
        keys.into_iter().filter_map(|(is_set, key)| is_set.then_some(key))
    }
}
