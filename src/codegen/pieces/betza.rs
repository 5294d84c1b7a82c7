//! Betza's notation, in which variant designers describe a piece by its leaps. The dialect is
//! Fairy-Stockfish's.

use crate::codegen::Error;
use crate::codegen::board::Step;
use crate::codegen::plan::{Hop, Manner, Ride, UNLIMITED};

const VERTICALS: &str = "fbvh";
const HORIZONTALS: &str = "lrsh";
const DIRECTIONS: &str = "fbvlrsh";
const MODIFIERS: &str = "mcnpgie";

/// One way to move, in one direction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    pub step: Step,
    pub manner: Manner,
    /// Whether it may end on an empty square.
    pub is_quiet: bool,
    pub captures: bool,
    /// Whether a piece has it only before it has moved.
    pub is_first: bool,
}

/// A letter, and where it stands, from 1.
#[derive(Clone, Copy)]
struct Letter {
    sign: char,
    place: usize,
}

/// A letter at fault, and what is wrong with it.
struct Fault(Letter, &'static str);

/// One part of a description, such as `fsW` or `pR3`.
struct Part {
    prefixes: Vec<Letter>,
    atom: Letter,
    /// Each leap by its longer and its shorter side.
    leaps: &'static [(isize, isize)],
    /// The most leaps, if the part is written as a rider.
    limit: Option<usize>,
}

/// The moves of a piece that stands alone.
pub fn moves(text: &str) -> Result<Vec<Move>, Error> {
    let error = |place, reason| Err(Error::Betza { text: text.into(), place, reason });
    match text.chars().zip(1..).find(|(sign, _)| "ie".contains(*sign)) {
        _ if text.is_empty() => error(1, "is empty: a piece needs a letter such as W, N or R"),
        Some(('i', place)) => {
            error(place, "marks a first move, which only a whole variant can have")
        }
        Some((_, place)) => {
            error(place, "marks a capture en passant, which only a whole variant can have")
        }
        None => in_a_game(text),
    }
}

/// The moves of a variant's piece, which may have none, and may have `i` and `e`.
pub fn in_a_game(text: &str) -> Result<Vec<Move>, Error> {
    let error = |place, reason| Error::Betza { text: text.into(), place, reason };
    let letters: Vec<Letter> =
        text.chars().zip(1..).map(|(sign, place)| Letter { sign, place }).collect();
    let mut rest = &letters[..];
    let mut moves = Vec::new();
    while !rest.is_empty() {
        let part = Part::read(&mut rest).and_then(|part| part.moves());
        for one in part.map_err(|Fault(letter, reason)| error(letter.place, reason))? {
            moves.extend((!moves.contains(&one)).then_some(one));
        }
    }
    Ok(moves)
}

fn leaps(atom: char) -> Option<&'static [(isize, isize)]> {
    Some(match atom {
        'W' | 'R' => &[(1, 0)],
        'F' | 'B' => &[(1, 1)],
        'K' | 'Q' => &[(1, 0), (1, 1)],
        'D' => &[(2, 0)],
        'N' => &[(2, 1)],
        'A' => &[(2, 2)],
        'H' => &[(3, 0)],
        'C' | 'L' => &[(3, 1)],
        'Z' | 'J' => &[(3, 2)],
        'G' => &[(3, 3)],
        _ => return None,
    })
}

/// Takes the letters at the start that pass a test.
fn take<'a>(rest: &mut &'a [Letter], test: impl Fn(char) -> bool) -> &'a [Letter] {
    let (taken, after) = rest.split_at(rest.iter().take_while(|letter| test(letter.sign)).count());
    *rest = after;
    taken
}

impl Part {
    fn read(rest: &mut &[Letter]) -> Result<Self, Fault> {
        let prefixes =
            take(rest, |sign| DIRECTIONS.contains(sign) || MODIFIERS.contains(sign)).to_vec();
        let Some(&atom) = rest.split_off_first() else {
            let last = prefixes[prefixes.len() - 1];
            return Err(Fault(
                last,
                match last.sign {
                    'r' => "means right, and needs a capital letter after it; the rook is R",
                    'b' => "means backward, and needs a capital letter after it; the bishop is B",
                    'n' => "means lame, and needs a capital letter after it; the knight is N",
                    _ => "needs a capital letter after it",
                },
            ));
        };
        let leaps = leaps(atom.sign).ok_or(match atom.sign {
            sign if rest.is_empty() && leaps(sign.to_ascii_uppercase()).is_some() => {
                Fault(atom, "must be a capital letter to name a move")
            }
            _ => Fault(atom, "is not in the supported part of Betza's notation"),
        })?;
        let is_rider = "RBQ".contains(atom.sign);
        let is_doubled = rest.first().is_some_and(|next| next.sign == atom.sign);
        *rest = &rest[usize::from(is_doubled)..];
        let limit = match take(rest, |sign| sign.is_ascii_digit()) {
            [] => (is_doubled || is_rider).then_some(UNLIMITED),
            [first, ..] if is_doubled && is_rider => {
                return Err(Fault(
                    *first,
                    "has no agreed meaning after a doubled R, B or Q: write that once",
                ));
            }
            digits => {
                let add = |number: usize, digit: &Letter| {
                    10 * number + digit.sign as usize - '0' as usize
                };
                let number =
                    digits.iter().fold(0, |number, digit| add(number, digit).min(UNLIMITED));
                Some(if number == 0 { UNLIMITED } else { number })
            }
        };
        Ok(Self { prefixes, atom, leaps, limit })
    }

    fn has(&self, sign: char) -> bool {
        self.prefixes.iter().any(|letter| letter.sign == sign)
    }

    fn moves(&self) -> Result<Vec<Move>, Fault> {
        self.check_modifiers()?;
        let directions = self.directions()?;
        let (is_quiet, captures) =
            (self.has('m') || !self.has('c'), (self.has('c') || !self.has('m')) && !self.has('i'));
        let mut moves = Vec::new();
        for &(long, short) in self.leaps {
            for (right, up) in [(long, short), (short, long)] {
                for (right, up) in [(right, up), (-right, up), (right, -up), (-right, -up)] {
                    let step = Step::new(right, up);
                    if directions.is_empty() || directions.iter().any(|&pair| picks(pair, step)) {
                        moves.push(Move {
                            step,
                            manner: self.manner(step),
                            is_quiet,
                            captures,
                            is_first: self.has('i'),
                        });
                    }
                }
            }
        }
        Ok(moves)
    }

    fn check_modifiers(&self) -> Result<(), Fault> {
        for (index, &letter) in self.prefixes.iter().enumerate() {
            let follows =
                |signs: &str| self.prefixes[..index].iter().any(|other| signs.contains(other.sign));
            let reason = match letter.sign {
                sign if MODIFIERS.contains(sign) && follows(&sign.to_string()) => "is given twice",
                'n' if self.limit > Some(1) || !"NADZJ".contains(self.atom.sign) => {
                    "makes only a single leap of N, A, D or Z lame"
                }
                'n' | 'p' | 'g' if follows("npg") => "cannot stand with another of n, p and g",
                'i' if self.has('c') => "marks a first move, which never captures",
                'p' | 'g' if self.limit.is_none() => "needs a rider after it, such as R or NN",
                'g' if self.limit != Some(UNLIMITED) => {
                    "lands straight behind a piece, and takes no number"
                }
                _ => continue,
            };
            return Err(Fault(letter, reason));
        }
        Ok(())
    }

    fn manner(&self, step: Step) -> Manner {
        match self.limit {
            Some(limit) if self.has('g') || self.has('p') && limit == 1 => {
                Manner::Ride(Ride { hop: Some(Hop::Grasshopper), limit: UNLIMITED })
            }
            Some(limit @ 2..) => {
                Manner::Ride(Ride { hop: self.has('p').then_some(Hop::Cannon), limit })
            }
            _ if self.has('n') => Manner::lame(step),
            _ => Manner::Leap,
        }
    }

    /// The direction letters in pairs. A letter that stands alone is doubled, which means the same.
    fn directions(&self) -> Result<Vec<[char; 2]>, Fault> {
        let (long, short) = self.leaps[0];
        let mut pairs = Vec::new();
        let mut letters = self.prefixes.iter().peekable();
        while let Some(&first) = letters.next() {
            let a = first.sign;
            let crosses = |one, other| VERTICALS.contains(one) && HORIZONTALS.contains(other);
            let partner = letters
                .next_if(|next| next.sign == a || crosses(a, next.sign) || crosses(next.sign, a));
            let second = *partner.unwrap_or(&first);
            match (a, second.sign) {
                _ if MODIFIERS.contains(a) => {}
                ('h', 'l' | 'r') if short != 0 && short != long => pairs.push([a, second.sign]),
                ('h', _) => {
                    return Err(Fault(
                        first,
                        "stands after f, b, l or r, or on a leap such as N before l or r",
                    ));
                }
                (_, b) if a == b => pairs.push([a, a]),
                _ if self.leaps.len() > 1 => {
                    return Err(Fault(
                        second,
                        "has no agreed meaning on K or Q: describe the straight and the diagonal moves apart",
                    ));
                }
                (_, 'h') if short == 0 => pairs.push([a, a]),
                (_, b) if short == 0 => pairs.extend([[a, a], [b, b]]),
                ('v' | 's', _) => {
                    return Err(Fault(first, "comes second in such a pair, as in fs and lv"));
                }
                (_, b) => pairs.push([a, b]),
            }
        }
        Ok(pairs)
    }
}

/// Whether a pair of direction letters takes a leap in. The first letter picks a half of the board,
/// and the second the way in which the leap is longest.
fn picks([first, second]: [char; 2], Step { right, up }: Step) -> bool {
    let along = |sign: char| match sign {
        'f' => up,
        'b' => -up,
        'l' => -right,
        'r' => right,
        'v' => up.abs(),
        _ => right.abs(),
    };
    let is_longest = |sign: char| along(sign) == right.abs().max(up.abs());
    match (first, second) {
        ('h', hand) => ((right * up > 0) == is_longest('v')) == (hand == 'r'),
        (half, 'h') => along(half) > 0,
        (half, way) => along(half) > 0 && is_longest(way),
    }
}
