//! How a game has ended.

use super::spec::{Connect, Extinction, Flag, Value};
use super::{Action, Color, Move, Position, Role, Roles, Rules, Set};
use core::fmt;

/// Who has won a game that is over. `Display` writes `white`, `black`, `draw` or `unjudged`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// This side has won.
    Winner(Color),
    /// Neither side has.
    Draw,
    /// A rule that this crate does not apply decides, such as janggi's count of material.
    Unjudged,
}

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// The side to move is in check, and has no legal move.
    Checkmate,
    /// The side to move is not in check, and has no legal move.
    Stalemate,
    /// A side has lost its last pieces of some kind.
    Extinction,
    /// A side has reached its goal.
    Flag,
    /// A side has given enough checks.
    Checks,
    /// A side has enough pieces in a row.
    Connection,
    /// Both sides have passed in turn.
    Passes,
    /// Janggi's kings have faced each other for two positions in a row.
    Bikjang,
    /// A position has occurred too often.
    Repetition,
    /// A position has occurred too often, and one side gave check with every move in between.
    PerpetualCheck,
    /// Too many moves have passed without progress.
    MoveLimit,
}

/// The end of a game. `Display` writes such as `white wins by checkmate`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    /// Who has won.
    pub verdict: Verdict,
    /// Why the game is over.
    pub ending: Ending,
}

impl Outcome {
    /// An ending with its result for one side.
    #[inline(always)]
    pub(super) fn of(ending: Ending, color: Color, value: Value) -> Self {
        let verdict = match value {
            Value::Win => Verdict::Winner(color),
            Value::Loss => Verdict::Winner(!color),
            Value::Draw => Verdict::Draw,
        };
        Self { verdict, ending }
    }
}

impl<R: Rules> Position<R> {
    /// How the position itself has ended the game, if it has. Repetitions and the count of moves need a `Game`.
    pub fn outcome(&self) -> Option<Outcome> {
        let spec = self.rules.spec();
        match self.settled() {
            None if self.has_any_move() => None,
            None if self.is_check() => {
                Some(Outcome::of(Ending::Checkmate, self.turn, spec.checkmate))
            }
            None => Some(Outcome::of(Ending::Stalemate, self.turn, spec.stalemate)),
            settled => settled,
        }
    }

    /// A draw, unless a count of material would decide it.
    #[inline(always)]
    pub(super) fn drawn(&self, ending: Ending) -> Outcome {
        let verdict =
            if self.rules.spec().unjudged.material { Verdict::Unjudged } else { Verdict::Draw };
        Outcome { verdict, ending }
    }

    /// The endings that hold whatever moves the pieces have.
    #[inline(always)]
    pub(super) fn settled(&self) -> Option<Outcome> {
        let (spec, us) = (self.rules.spec(), self.turn);
        // A pseudo-royal piece cannot be captured, but it can be blown up.
        if let Some(rule) =
            spec.extinction.as_ref().filter(|rule| !rule.is_pseudo_royal || spec.blast)
        {
            for color in [!us, us] {
                if self.is_extinct(rule, color) {
                    return Some(Outcome::of(Ending::Extinction, color, rule.value));
                }
            }
        }
        if let Some(value) = spec.flag.as_ref().and_then(|flag| self.flag_value(flag)) {
            return Some(Outcome::of(Ending::Flag, us, value));
        }
        if spec.counts_checks && self.checks_left[!us as usize] == 0 {
            return Some(Outcome::of(Ending::Checks, us, Value::Loss));
        }
        if let Some(rule) = spec.connect.as_ref().filter(|rule| self.is_connected(rule, !us)) {
            return Some(Outcome::of(Ending::Connection, !us, rule.value));
        }
        if spec.bikjang && self.facings >= 2 {
            return Some(self.drawn(Ending::Bikjang));
        }
        (spec.pass != [false, false] && self.passes >= 2).then(|| self.drawn(Ending::Passes))
    }

    #[inline(always)]
    fn is_extinct(&self, rule: &Extinction, color: Color) -> bool {
        let opponents_needed =
            usize::from(rule.opponent_count) + usize::from(rule.is_claimed && color == self.turn);
        let holds = |[own, opponents]: [usize; 2]| {
            own <= rule.count.into() && opponents >= opponents_needed
        };
        let of_role = |side: Color, role: Role| {
            self.pieces(side, role).len() + usize::from(self.in_hand(side, role))
        };
        let of_all = |side: Color| {
            self.by_color(side).len()
                + self.hands[side as usize]
                    .as_ref()
                    .iter()
                    .map(|&count| usize::from(count))
                    .sum::<usize>()
        };
        for role in rule.roles.iter() {
            if holds([of_role(color, role), of_role(!color, role)]) {
                return true;
            }
        }
        rule.all && holds([of_all(color), of_all(!color)])
    }

    /// The result for the side to move, if the race for the flag is over.
    #[inline(always)]
    fn flag_value(&self, flag: &Flag) -> Option<Value> {
        let us = self.turn;
        let [we_have, they_have] =
            [us, !us].map(|color| self.has_flag(flag, color, flag.must_be_safe));
        if !flag.has_reply {
            // A piece can become safe on the other side's move.
            return match (we_have && flag.must_be_safe, they_have) {
                (true, true) => Some(Value::Draw),
                (true, false) => Some(Value::Win),
                (false, _) => they_have.then_some(Value::Loss),
            };
        }
        // In a race of kings, black draws by arriving straight after white.
        let is_race = self
            .rules
            .spec()
            .king
            .is_some_and(|king| flag.roles[us as usize] == Roles::of(&[king]));
        if self.has_flag(flag, us, false) {
            let is_level =
                is_race && us == Color::White && self.has_flag(flag, Color::Black, false);
            return Some(if is_level { Value::Draw } else { Value::Win });
        }
        let is_over = they_have
            && if is_race {
                us == Color::White || !self.can_king_arrive(flag)
            } else {
                flag.must_be_safe
            };
        is_over.then_some(Value::Loss)
    }

    #[inline(always)]
    fn has_flag(&self, flag: &Flag, color: Color, must_be_safe: bool) -> bool {
        let region = R::Set::of_mask(&flag.region[color as usize]);
        let there = self.by_roles(flag.roles[color as usize]) & self.by_color(color) & region;
        let is_safe = |square| !must_be_safe || self.attackers(square, !color).is_empty();
        // With a piece to spare, one capture changes nothing.
        let needed = usize::from(flag.count);
        !there.is_empty()
            && (there.len() > needed || there.len() == needed && there.squares().all(is_safe))
    }

    /// Whether the side to move can bring its king to the flag.
    fn can_king_arrive(&self, flag: &Flag) -> bool {
        let (us, occupied) = (self.turn, self.occupied());
        let region = R::Set::of_mask(&flag.region[us as usize]);
        (self.by_roles(flag.roles[us as usize]) & self.by_color(us)).squares().any(|from| {
            let role = self.role_on(from);
            let targets = self.attacks_of(role, us, from, occupied) & self.by_color(!us)
                | self.rules.quiets(role, us, from, occupied) & !occupied;
            (targets & region).squares().any(|to| self.is_sound(Move::new(from, to, Action::Plain)))
        })
    }

    #[inline(always)]
    fn is_connected(&self, rule: &Connect, color: Color) -> bool {
        let (spec, pieces) = (self.rules.spec(), self.by_roles(rule.roles) & self.by_color(color));
        let [ranks, files, diagonals] = rule.lines;
        [(ranks, 1, 0), (files, 0, 1), (diagonals, 1, 1), (diagonals, -1, 1)].into_iter().any(
            |(counts, right, up)| {
                counts
                    && !(1..rule.length)
                        .fold(pieces, |ends, _| spec.stepped(ends, right, up) & pieces)
                        .is_empty()
            },
        )
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Winner(color) => color.fmt(f),
            Self::Draw => f.pad("draw"),
            Self::Unjudged => f.pad("unjudged"),
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Checkmate => "checkmate",
            Self::Stalemate => "stalemate",
            Self::Extinction => "extinction",
            Self::Flag => "reaching the goal",
            Self::Checks => "the count of checks",
            Self::Connection => "pieces in a row",
            Self::Passes => "two passes",
            Self::Bikjang => "bikjang",
            Self::Repetition => "repetition",
            Self::PerpetualCheck => "perpetual check",
            Self::MoveLimit => "the count of moves",
        })
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ending = self.ending;
        match self.verdict {
            Verdict::Winner(color) => write!(f, "{color} wins by {ending}"),
            Verdict::Draw => write!(f, "drawn by {ending}"),
            Verdict::Unjudged => {
                write!(f, "ended by {ending}, with a result that rookfive does not judge")
            }
        }
    }
}
