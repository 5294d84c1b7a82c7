//! What the keys of a variant and its parents come to, before a board and roles are made of it.

use crate::codegen::{Board, Zone};
use crate::variant::spec::{Spec, Value};
use std::collections::BTreeMap;

/// The most files, and the most ranks.
pub const MOST_SIDE: usize = 16;
const CUSTOM_PIECES: usize = 25;

/// The pieces that a description may name, with their moves. A FEN lists a hand in the reverse of this order.
#[rustfmt::skip]
const NAMED: [(&str, &str); 36] = [
    ("pawn", "fmWfcF"), ("knight", "N"), ("bishop", "B"), ("rook", "R"), ("queen", "Q"), ("fers", "F"),
    ("alfil", "A"), ("fersAlfil", "FA"), ("silver", "FfW"), ("aiwok", "RNF"), ("bers", "RF"), ("archbishop", "BN"),
    ("chancellor", "RN"), ("amazon", "QN"), ("knibis", "mNcB"), ("biskni", "mBcN"), ("kniroo", "mNcR"),
    ("rookni", "mRcN"), ("shogiPawn", "fW"), ("lance", "fR"), ("shogiKnight", "fN"), ("gold", "WfF"),
    ("dragonHorse", "BW"), ("clobber", "cW"), ("breakthrough", "fmWfF"), ("immobile", ""), ("cannon", "mRcpR"),
    ("janggiCannon", "pR"), ("soldier", "fsW"), ("horse", "nN"), ("elephant", "nA"), ("janggiElephant", "nZ"),
    ("banner", "RcpRnN"), ("wazir", "W"), ("commoner", "K"), ("centaur", "KN"),
];

/// The key that a piece is described under: a named piece, then `customPiece1` to 25, and last `king`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot(usize);

impl Slot {
    pub const PAWN: Self = Self(0);
    pub const KING: Self = Self(NAMED.len() + CUSTOM_PIECES);
    /// What `*` means in a list of pieces.
    pub const ANY: Self = Self(Self::KING.0 + 1);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..=Self::KING.0).map(Self)
    }

    pub fn named(key: &str) -> Self {
        Self(NAMED.iter().position(|(name, _)| *name == key).expect("it is a named piece"))
    }

    pub fn key(self) -> String {
        match NAMED.get(self.0) {
            Some((name, _)) => (*name).into(),
            None if self == Self::KING => "king".into(),
            None => format!("customPiece{}", self.0 - NAMED.len() + 1),
        }
    }

    /// The piece's moves in Betza's notation, unless the description must give them.
    pub fn betza(self) -> Option<&'static str> {
        NAMED.get(self.0).map(|named| named.1).or((self == Self::KING).then_some("K"))
    }
}

#[derive(Clone, Debug)]
pub struct PieceEntry {
    pub letter: char,
    pub synonym: Option<char>,
    pub betza: String,
    /// The piece whose special moves it has. Only a king's is not its own.
    pub moves_as: Slot,
}

/// Squares of the largest board, as the bits of each rank's files.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Region(pub [u16; MOST_SIDE]);

impl Region {
    pub const ALL: Self = Self([u16::MAX; MOST_SIDE]);

    /// The ranks that pass a test, counted from 0.
    pub fn ranks(test: impl Fn(usize) -> bool) -> Self {
        Self(std::array::from_fn(|rank| if test(rank) { u16::MAX } else { 0 }))
    }

    pub fn holds(self, file: usize, rank: usize) -> bool {
        self.0[rank] >> file & 1 == 1
    }

    pub fn zone(self, board: &Board) -> Zone {
        board.zone_where(|file, rank| self.holds(file, rank))
    }
}

/// A pair has white's value and then black's. Files and ranks count from 0.
#[derive(Clone, Debug)]
pub struct Description {
    /// The line of the variant's heading, and that of its own `startFen` or else the same.
    pub line: usize,
    pub start_line: usize,
    pub width: usize,
    pub height: usize,
    pub start_fen: String,
    /// Holds the rules that need no board and no roles. The rest of it is filled in later.
    pub spec: Spec,

    pub pieces: BTreeMap<Slot, PieceEntry>,
    pub mobility: BTreeMap<Slot, [Region; 2]>,
    pub diagonal_lines: Region,
    pub soldier_rank: usize,

    pub double_step: bool,
    pub double_step_region: [Region; 2],
    pub triple_step_region: [Region; 2],
    pub en_passant: [Vec<Slot>; 2],
    pub en_passant_region: [Region; 2],

    pub promotion_region: [Region; 2],
    pub promoters: [Vec<Slot>; 2],
    pub promotions: [Vec<Slot>; 2],
    pub promotion_limits: BTreeMap<Slot, u8>,
    pub flips: BTreeMap<Slot, Option<Slot>>,
    pub immobility_illegal: bool,

    pub castling: bool,
    pub is_960: bool,
    pub castling_king: [Option<Slot>; 2],
    pub castling_rooks: [Vec<Slot>; 2],
    pub castling_rank: usize,
    pub castling_king_file: usize,
    /// Kingside, and then queenside.
    pub castling_rook_files: [usize; 2],
    pub castling_files: [usize; 2],

    pub drop_region: [Region; 2],
    pub first_rank_pawn_drops: bool,
    pub promotion_zone_pawn_drops: bool,
    pub no_doubled: Option<Slot>,
    pub no_doubled_count: u8,
    pub no_pawn_drop_mate: bool,

    pub extinction_value: Option<Value>,
    pub extinction_pieces: Vec<Slot>,
    pub extinction_count: u8,
    pub extinction_opponent_count: u8,
    pub extinction_claim: bool,
    pub pseudo_royal: bool,

    pub flag_piece: [Option<Slot>; 2],
    pub flag_region: [Region; 2],
    pub flag_count: u8,
    pub flag_move: bool,
    pub flag_safe: bool,

    pub connect_length: u8,
    pub connect_pieces: Vec<Slot>,
    pub connect_lines: [bool; 3],
    pub connect_value: Value,
    pub clock_pieces: [Vec<Slot>; 2],
}

/// Chess with no pieces, as Fairy-Stockfish has it.
impl Default for Description {
    fn default() -> Self {
        let rank = |wanted: usize| Region::ranks(|rank| rank == wanted);
        let both = |slot: Slot| [vec![slot], vec![slot]];
        Self {
            line: 0,
            start_line: 0,
            width: 8,
            height: 8,
            start_fen: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1".into(),
            spec: Spec { move_limit: 50, repetitions: 3, ..Spec::PLAIN },
            pieces: BTreeMap::new(),
            mobility: BTreeMap::new(),
            diagonal_lines: Region::default(),
            soldier_rank: 0,
            double_step: true,
            double_step_region: [rank(1), rank(6)],
            triple_step_region: Default::default(),
            en_passant: both(Slot::PAWN),
            en_passant_region: [Region::ALL; 2],
            promotion_region: [rank(7), rank(0)],
            promoters: both(Slot::PAWN),
            promotions: Default::default(),
            promotion_limits: BTreeMap::new(),
            flips: BTreeMap::new(),
            immobility_illegal: false,
            castling: true,
            is_960: false,
            castling_king: [Some(Slot::KING); 2],
            castling_rooks: both(Slot::named("rook")),
            castling_rank: 0,
            castling_king_file: 4,
            castling_rook_files: [MOST_SIDE - 1, 0],
            castling_files: [6, 2],
            drop_region: [Region::ALL; 2],
            first_rank_pawn_drops: false,
            promotion_zone_pawn_drops: false,
            no_doubled: None,
            no_doubled_count: 1,
            no_pawn_drop_mate: false,
            extinction_value: None,
            extinction_pieces: Vec::new(),
            extinction_count: 0,
            extinction_opponent_count: 0,
            extinction_claim: false,
            pseudo_royal: false,
            flag_piece: [Some(Slot::ANY); 2],
            flag_region: Default::default(),
            flag_count: 1,
            flag_move: false,
            flag_safe: false,
            connect_length: 0,
            connect_pieces: vec![Slot::ANY],
            connect_lines: [true; 3],
            connect_value: Value::Win,
            clock_pieces: both(Slot::PAWN),
        }
    }
}

impl Description {
    /// Removes a piece, and every promotion of a pawn to it.
    pub fn remove(&mut self, slot: Slot) {
        self.pieces.remove(&slot);
        self.promotions.iter_mut().for_each(|promotions| promotions.retain(|&other| other != slot));
    }
}
