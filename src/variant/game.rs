//! A game with its history.

use super::spec::Value;
use super::{Color, Ending, LegalMove, Move, MoveError, Outcome, Position, Rules, Verdict};

/// Under a chasing rule, a side's checks beyond this many do not count towards the limit on moves.
const MOST_COUNTED_CHECKS: usize = 10;

/// A position and the moves that led to it, for undo, repetition, perpetual check and the count of moves.
#[derive(Clone, Debug)]
pub struct Game<R: Rules> {
    /// The position before each move.
    earlier: Vec<Position<R>>,
    moves: Vec<Move>,
    position: Position<R>,
}

impl<R: Rules> Game<R> {
    /// A game that starts from a position.
    pub fn new(position: Position<R>) -> Self {
        Self { earlier: Vec::new(), moves: Vec::new(), position }
    }

    /// The present position.
    pub fn position(&self) -> &Position<R> {
        &self.position
    }

    /// The position that the game started from.
    pub fn start(&self) -> &Position<R> {
        self.earlier.first().unwrap_or(&self.position)
    }

    /// The moves that have been played, in order.
    pub fn played(&self) -> impl DoubleEndedIterator<Item = LegalMove<'_, R>> + ExactSizeIterator {
        self.earlier.iter().zip(&self.moves).map(|(position, &mv)| LegalMove { position, mv })
    }

    /// Plays a move. Play may go on after a repetition or the limit on moves, as nobody need claim those.
    ///
    /// # Errors
    /// If the move is not legal.
    pub fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        let next = self.position.legal(mv).ok_or_else(|| self.position.refusal())?.play();
        self.earlier.push(std::mem::replace(&mut self.position, next));
        self.moves.push(mv);
        Ok(())
    }

    /// Takes back the last move, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        self.position = self.earlier.pop()?;
        self.moves.pop()
    }

    /// How the game has ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        let past = self.earlier.iter().rev().map(|position| (position.key, || position.is_check()));
        self.position.outcome().or_else(|| self.position.outcome_after(past))
    }
}

impl<R: Rules> Position<R> {
    /// The endings that depend on the earlier positions. Those come latest first, each as its key and a
    /// test of whether it was check.
    pub(super) fn outcome_after<C: Fn() -> bool>(
        &self,
        past: impl Iterator<Item = (u64, C)> + Clone,
    ) -> Option<Outcome> {
        let spec = self.rules.spec();
        let reversible = if spec.captures_to_hand { usize::MAX } else { self.clock.into() };
        let past = past.take(reversible);
        // Whether each of a side's turns was check, from this position back, within some plies.
        let checks = |color: Color, plies: usize| {
            let turns =
                past.clone().take(plies - 1).skip(usize::from(color == self.turn)).step_by(2);
            (color == self.turn)
                .then(|| self.is_check())
                .into_iter()
                .chain(turns.map(|(_, is_check)| is_check()))
        };
        if spec.move_limit > 0 && u32::from(self.clock) >= 2 * u32::from(spec.move_limit) {
            let has_many = |color| {
                checks(color, self.clock.into()).filter(|&is_check| is_check).count()
                    > MOST_COUNTED_CHECKS
            };
            if spec.unjudged.chasing && Color::ALL.into_iter().any(has_many) {
                return Some(Outcome { verdict: Verdict::Unjudged, ending: Ending::MoveLimit });
            }
            return Some(self.drawn(Ending::MoveLimit));
        }

        // A position can recur only with the same side to move.
        let mut repeats = (2..)
            .step_by(2)
            .zip(past.clone().skip(1).step_by(2))
            .filter(|(_, (key, _))| *key == self.key);
        let (plies, _) = repeats.nth(usize::from(spec.repetitions).checked_sub(2)?)?;
        let is_hounded =
            |color| spec.no_perpetual_check && checks(color, plies).all(|is_check| is_check);
        let judged_for = if spec.repetition_is_whites { Color::White } else { self.turn };
        Some(match (is_hounded(self.turn), is_hounded(!self.turn)) {
            (true, false) => Outcome::of(Ending::PerpetualCheck, self.turn, Value::Win),
            (false, true) => Outcome::of(Ending::PerpetualCheck, self.turn, Value::Loss),
            (true, true) => self.drawn(Ending::PerpetualCheck),
            _ if spec.unjudged.chasing || spec.unjudged.move_repetition => {
                Outcome { verdict: Verdict::Unjudged, ending: Ending::Repetition }
            }
            _ if spec.repetition == Value::Draw => self.drawn(Ending::Repetition),
            _ => Outcome::of(Ending::Repetition, judged_for, spec.repetition),
        })
    }
}
