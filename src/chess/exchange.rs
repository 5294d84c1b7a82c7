//! Static exchange evaluation.

use super::{Bitboard, Color, LegalMove, Piece, Position, Square};

/// For this many recaptures every piece is tried, and after them only the least one. That bounds the
/// work on boards crowded with queens.
const FREE_CHOICES: u32 = 8;

impl LegalMove<'_> {
    /// Static exchange evaluation: the material that the move gains if both sides go on capturing on its square for as
    /// long as that pays.
    ///
    /// `worth` gives each piece's value. Only legal captures count, so pins and discovered checks are
    /// respected, and a pawn that captures on the last rank becomes a queen. Castling gains nothing.
    ///
    /// ```
    /// use rookfive::chess::{Piece, Position};
    ///
    /// let worth = |piece: Piece| [100, 300, 300, 500, 900, 0][piece as usize];
    /// let guarded: Position = "3k4/8/2p5/3p4/8/8/8/3RK3 w - -".parse()?;
    /// assert_eq!(guarded.parse_move("Rxd5")?.exchange(worth), -400);
    /// let pinned: Position = "2k5/8/2p5/3p4/8/8/8/2RRK3 w - -".parse()?;
    /// assert_eq!(pinned.parse_move("Rxd5")?.exchange(worth), 100);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "see")]
    pub fn exchange(self, worth: impl Fn(Piece) -> i32) -> i32 {
        if self.is_castling() {
            return 0;
        }
        let position = self.position;
        let exchange = Exchange {
            position,
            square: self.to(),
            worth: Piece::ALL.map(|piece| worth(piece).into()),
        };
        let gain = self.captured().map_or(0, |victim| exchange.worth(victim))
            + exchange.worth(self.placed())
            - exchange.worth(self.piece());
        let turn = Turn {
            color: !position.turn,
            victim: self.placed(),
            others: position.occupied().without(self.from()).without(self.captured_on()),
            choices: FREE_CHOICES,
        };
        let net = gain - exchange.best(turn, 0, i64::MAX);
        net.clamp(i32::MIN.into(), i32::MAX.into()) as i32
    }
}

struct Exchange<'a> {
    position: &'a Position,
    square: Square,
    worth: [i64; 6],
}

/// One side's chance to capture.
#[derive(Clone, Copy)]
struct Turn {
    color: Color,
    /// What stands on the square.
    victim: Piece,
    /// The pieces that still stand where they did.
    others: Bitboard,
    choices: u32,
}

impl Exchange<'_> {
    fn worth(&self, piece: Piece) -> i64 {
        self.worth[piece as usize]
    }

    /// The most that a side gains, by alpha-beta search. It may always stop, and gain nothing.
    fn best(&self, turn: Turn, alpha: i64, beta: i64) -> i64 {
        let attackers = self.position.attackers(self.square, turn.color, turn.others);
        let mut best = alpha.max(0);
        if attackers.is_empty() {
            return best;
        }
        for piece in Piece::ALL {
            let promotes = piece == Piece::Pawn && matches!(self.square.rank(), 0 | 7);
            let placed = if promotes { Piece::Queen } else { piece };
            let gain = self.worth(turn.victim) + self.worth(placed) - self.worth(piece);
            for from in attackers & self.position.by_piece(piece) {
                let others = turn.others.without(from);
                if best >= beta.min(gain) || !self.is_safe(turn.color, piece, others) {
                    continue;
                }
                let reply = Turn {
                    color: !turn.color,
                    victim: placed,
                    others,
                    choices: turn.choices.saturating_sub(1),
                };
                best = best.max(gain - self.best(reply, gain.saturating_sub(beta), gain - best));
                if turn.choices == 0 {
                    return best;
                }
            }
        }
        best
    }

    /// Whether a side's king is safe once this piece has captured, leaving the `others`.
    fn is_safe(&self, color: Color, piece: Piece, others: Bitboard) -> bool {
        let king = if piece == Piece::King { self.square } else { self.position.king(color) };
        self.position
            .attackers(king, !color, others.with(self.square))
            .without(self.square)
            .is_empty()
    }
}
