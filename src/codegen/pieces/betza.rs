//! Betza's notation, in which variant designers describe a piece by its leaps.

use crate::codegen::Error;
use crate::codegen::board::{Board, Step};

/// More leaps than any board has room for.
pub const UNLIMITED: usize = Board::MAX_SIDE;

const DIRECTIONS: &str = "fblrvs";

/// One way to move, in one direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Move {
    pub step: Step,
    pub manner: Manner,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Manner {
    Leap,
    /// A leap that a piece on the first square stops.
    Lame,
    Ride(Ride),
}

/// A leap that is repeated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ride {
    /// Whether it must pass exactly one piece.
    pub hops: bool,
    /// The most leaps.
    pub limit: usize,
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
    limit: usize,
}

pub fn moves(text: &str) -> Result<Vec<Move>, Error> {
    let error = |place, reason| Error::Betza { text: text.into(), place, reason };
    if text.is_empty() {
        return Err(error(1, "is empty: a piece needs a letter such as W, N or R"));
    }
    let letters: Vec<Letter> =
        text.chars().zip(1..).map(|(sign, place)| Letter { sign, place }).collect();
    let mut rest = &letters[..];
    let mut moves = Vec::new();
    while !rest.is_empty() {
        let part = Part::read(&mut rest).and_then(|part| part.moves());
        moves.extend(part.map_err(|Fault(letter, reason)| error(letter.place, reason))?);
    }
    moves.sort_unstable();
    moves.dedup();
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
        'C' => &[(3, 1)],
        'Z' => &[(3, 2)],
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
        let prefixes = take(rest, |sign| DIRECTIONS.contains(sign) || "np".contains(sign)).to_vec();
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
            'm' | 'c' => Fault(
                atom,
                "tells moves from captures, which a lookup does not: make a piece for each",
            ),
            sign if rest.is_empty() && leaps(sign.to_ascii_uppercase()).is_some() => {
                Fault(atom, "must be a capital letter to name a move")
            }
            _ => Fault(atom, "is not in the supported part of Betza's notation"),
        })?;
        let is_doubled = rest.first().is_some_and(|next| next.sign == atom.sign);
        *rest = &rest[usize::from(is_doubled)..];
        let limit = match take(rest, |sign| sign.is_ascii_digit()) {
            [] if is_doubled || "RBQ".contains(atom.sign) => UNLIMITED,
            [] => 1,
            [first, ..] if first.sign == '0' => {
                return Err(Fault(*first, "is no number of leaps: double the letter for a rider"));
            }
            digits => digits.iter().fold(0, |number, digit| {
                UNLIMITED.min(10 * number + (digit.sign as usize - '0' as usize))
            }),
        };
        Ok(Self { prefixes, atom, leaps, limit })
    }

    fn moves(&self) -> Result<Vec<Move>, Fault> {
        let manner = self.manner()?;
        let mut moves = Vec::new();
        for &(long, short) in self.leaps {
            for (right, up) in [(long, short), (short, long)] {
                for step in [(right, up), (-right, up), (right, -up), (-right, -up)] {
                    let step = Step::new(step.0, step.1);
                    moves.extend(self.allows(step)?.then_some(Move { step, manner }));
                }
            }
        }
        Ok(moves)
    }

    fn manner(&self) -> Result<Manner, Fault> {
        let rides = self.limit > 1;
        let mut manner = if rides {
            Manner::Ride(Ride { hops: false, limit: self.limit })
        } else {
            Manner::Leap
        };
        for &letter in &self.prefixes {
            let wanted = match letter.sign {
                'n' if rides || !"NAD".contains(self.atom.sign) => {
                    return Err(Fault(letter, "makes only a single leap of N, A or D lame"));
                }
                'p' if !rides => {
                    return Err(Fault(letter, "needs a rider after it, such as R or NN"));
                }
                'n' => Manner::Lame,
                'p' => Manner::Ride(Ride { hops: true, limit: self.limit }),
                _ => continue,
            };
            if std::mem::replace(&mut manner, wanted) == wanted {
                return Err(Fault(letter, "is given twice"));
            }
        }
        Ok(manner)
    }

    /// Whether the direction prefixes leave this leap in.
    fn allows(&self, Step { right, up }: Step) -> Result<bool, Fault> {
        let letters = self.prefixes.iter().filter(|letter| DIRECTIONS.contains(letter.sign));
        let letters: Vec<Letter> = letters.copied().collect();
        let signs: String = letters.iter().map(|letter| letter.sign).collect();
        let goes = |sign: char| match sign {
            'f' => up > 0,
            'b' => up < 0,
            'l' => right < 0,
            'r' => right > 0,
            'v' => up != 0,
            _ => right != 0,
        };
        let is_straight = right == 0 || up == 0;
        if letters.is_empty() {
            return Ok(true);
        }
        if !is_straight && right.abs() != up.abs() {
            return match (signs.as_str(), self.atom.sign) {
                ("ff", 'N') => Ok(up == 2),
                ("bb", 'N') => Ok(up == -2),
                _ => Err(Fault(
                    letters[0],
                    "has no agreed meaning on such a leap: only ffN and bbN do",
                )),
            };
        }
        if let Some(again) = (1..letters.len()).find(|&at| signs[..at].contains(letters[at].sign)) {
            return Err(Fault(letters[again], "is given twice, which only ffN and bbN allow"));
        }
        let is_on_one_axis = !(signs.contains(['f', 'b', 'v']) && signs.contains(['l', 'r', 's']));
        if is_straight || is_on_one_axis {
            return Ok(signs.chars().any(goes));
        }
        match signs.as_str() {
            "fl" | "fr" | "bl" | "br" => Ok(signs.chars().all(goes)),
            _ => Err(Fault(
                letters[1],
                "has no agreed meaning there: one diagonal is fl, fr, bl or br",
            )),
        }
    }
}
