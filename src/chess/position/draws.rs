//! Draws by material and by repetition.

use super::Position;
use crate::chess::{Bitboard, Color, Piece};

impl Position {
    /// Whether neither side has the pieces to mate, however badly the other plays.
    pub fn is_insufficient_material(&self) -> bool {
        Color::ALL.into_iter().all(|color| self.has_insufficient_material(color))
    }

    /// Whether one side lacks the pieces to mate, which makes the other's loss on time a draw.
    ///
    /// Only the pieces count, and the colours of the bishops' squares. A blocked position is not recognised.
    pub fn has_insufficient_material(&self, color: Color) -> bool {
        let own = self.by_color(color) - self.by_piece(Piece::King);
        let bishops = self.by_piece(Piece::Bishop);
        if own.is_empty() {
            return true;
        }
        if own.len() == 1 && own.is_subset(self.knights) {
            // A knight mates only a king that its own pieces hem in, and a queen would take it.
            return (self.by_color(!color) - self.by_piece(Piece::Queen)).len() == 1;
        }
        let is_one_shade =
            [Bitboard::LIGHT, Bitboard::DARK].into_iter().any(|shade| bishops.is_subset(shade));
        own.is_subset(bishops) && is_one_shade && (self.pawns | self.knights).is_empty()
    }

    /// How often this position has occurred before, among the given earlier positions. Twice makes a draw by threefold
    /// repetition.
    ///
    /// `earlier` holds the [`zobrist`](Self::zobrist) hashes of the positions before it, oldest first.
    /// Only those since the last capture or pawn move are looked at.
    ///
    /// ```
    /// let mut position = rookfive::chess::Position::default();
    /// let mut earlier = Vec::new();
    /// for text in ["Nf3", "Nf6", "Ng1", "Ng8"] {
    ///     earlier.push(position.zobrist());
    ///     position = position.play_text(text)?;
    /// }
    /// assert_eq!(position.repetitions(&earlier), 1);
    /// # Ok::<(), rookfive::chess::ParseMoveError>(())
    /// ```
    #[inline]
    pub fn repetitions(&self, earlier: &[u64]) -> usize {
        let recent = earlier.iter().rev().take(self.halfmove as usize);
        recent.skip(1).step_by(2).filter(|&&hash| hash == self.hash).count()
    }
}
