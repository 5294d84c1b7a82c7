//! A description's rules, and the positions that the page shows under them.

use rookfive::codegen::{Error, Variants};
use rookfive::variant::{Action, AnyGame, Color, Move, Promotion, Role, Set, Square};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A way to a position: moves from a FEN, or from the start if that is empty.
#[derive(Deserialize, Tsify)]
pub struct Line {
    fen: String,
    moves: Vec<String>,
}

/// Why a description cannot be played.
#[derive(Serialize, Tsify)]
pub struct Fault {
    line: Option<usize>,
    text: String,
}

#[derive(Serialize, Tsify)]
pub struct About {
    name: String,
    width: u8,
    height: u8,
    holes: Vec<String>,
    kinds: Vec<Kind>,
    /// The keys that are accepted but not applied.
    unjudged: Vec<&'static str>,
}

#[derive(Serialize, Tsify)]
pub struct Kind {
    letter: char,
    name: String,
    betza: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Shown {
    fen: String,
    status: String,
    is_over: bool,
    is_whites_turn: bool,
    pieces: Vec<Standing>,
    /// White's and black's, with a count for each kind, if the variant has hands.
    hands: Vec<Vec<u8>>,
    checkers: Vec<String>,
    legal: Vec<Legal>,
    /// The line's moves, up to the first that is not legal.
    played: Vec<String>,
    /// The squares of the last of those.
    last: Vec<String>,
    /// Why the line's FEN or a move was left out.
    remark: Option<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    square: String,
    /// An index into the kinds.
    kind: usize,
    is_white: bool,
    is_flipped: bool,
    is_promoted: bool,
}

#[derive(Serialize, Tsify)]
pub struct Legal {
    text: String,
    /// A square, or for a drop such as `P@`, or `pass`.
    from: String,
    /// The squares on which a click plays it. Castling has the king's target and the rook.
    targets: Vec<String>,
    /// What tells it from other moves between the same squares.
    label: String,
}

#[wasm_bindgen]
pub struct Rules(AnyGame);

#[wasm_bindgen(js_name = namesIn)]
pub fn names_in(ini: &str) -> Vec<String> {
    Variants::read(ini).iter().flat_map(Variants::names).map(String::from).collect()
}

fn fault(error: Error) -> JsValue {
    let fault = match error {
        Error::Description { line, fault, .. } => Fault { line: Some(line), text: fault },
        other => Fault { line: None, text: other.to_string() },
    };
    fault.into_ts().map_or(JsValue::NULL, Into::into)
}

#[wasm_bindgen]
impl Rules {
    /// Throws a `Fault`.
    #[wasm_bindgen(constructor)]
    pub fn new(ini: &str, name: &str) -> Result<Self, JsValue> {
        let variants = Variants::read(ini).map_err(fault)?;
        if variants.names().next().is_none() {
            let text = "a description starts with a line such as [mine:chess]".into();
            return Err(fault(Error::Description { variant: String::new(), line: 1, fault: text }));
        }
        variants.get(name).and_then(|variant| AnyGame::new(&variant)).map(Self).map_err(fault)
    }

    pub fn about(&self) -> Result<Ts<About>, JsError> {
        let (variant, spec) = (self.0.variant(), self.0.variant().spec());
        let kinds =
            variant.roles().iter().zip(variant.piece_names()).map(|(role, (name, betza))| Kind {
                letter: role.letter.to_ascii_uppercase(),
                name: name.replace('-', " "),
                betza: betza.into(),
            });
        let about = About {
            name: variant.name().into(),
            width: spec.width,
            height: spec.height,
            holes: spec.holes.squares().map(|square| self.name(square)).collect(),
            kinds: kinds.collect(),
            unjudged: spec.unjudged.keys().collect(),
        };
        Ok(about.into_ts()?)
    }

    pub fn show(&self, line: Ts<Line>) -> Result<Ts<Shown>, JsError> {
        let (mut game, remark) = self.follow(&line.to_rust()?);
        let (spec, roles) = (self.0.variant().spec(), self.0.variant().roles().len() as u8);
        let standing = |square: Square| {
            game.piece_at(square).map(|piece| Standing {
                square: self.name(square),
                kind: piece.role().index(),
                is_white: piece.color() == Color::White,
                is_flipped: piece.promotion() == Promotion::Flipped,
                is_promoted: piece.promotion() != Promotion::None,
            })
        };
        let hand = |color| (0..roles).map(|role| game.in_hand(color, Role(role))).collect();
        let mut legal = Vec::new();
        game.visit_texts(|mv, target, text| legal.push(self.legal(mv, target, text.to_string())));
        let mut shown = Shown {
            fen: game.fen(),
            status: game.status(),
            is_over: game.outcome().is_some(),
            is_whites_turn: game.turn() == Color::White,
            pieces: spec.board.squares().filter_map(standing).collect(),
            hands: Color::ALL.into_iter().filter(|_| spec.has_hands()).map(hand).collect(),
            checkers: game.checkers().into_iter().map(|square| self.name(square)).collect(),
            legal,
            played: game.played(),
            last: Vec::new(),
            remark,
        };
        shown.last.extend(
            game.undo().into_iter().flat_map(|mv| [mv.from(), mv.to()].map(|at| self.name(at))),
        );
        shown.last.dedup();
        Ok(shown.into_ts()?)
    }

    pub fn perft(&self, line: Ts<Line>, depth: u32) -> Result<u64, JsError> {
        Ok(self.follow(&line.to_rust()?).0.perft(depth))
    }
}

impl Rules {
    fn name(&self, square: Square) -> String {
        self.0.variant().spec().name(square).to_string()
    }

    /// Goes as far along a line as these rules allow, and says what stopped it.
    fn follow(&self, Line { fen, moves }: &Line) -> (AnyGame, Option<String>) {
        let mut game = self.0.clone();
        if let Some(Err(error)) = (!fen.trim().is_empty()).then(|| game.set_fen(fen)) {
            return (game, Some(format!("The board shows the usual start, because {error}.")));
        }
        for (number, text) in (1..).zip(moves) {
            if let Err(error) = game.parse_move(text).and_then(|mv| game.play(mv)) {
                return (
                    game,
                    Some(format!("The board stops before move {number}, {text}: {error}.")),
                );
            }
        }
        (game, None)
    }

    fn legal(&self, mv: Move, written_target: Square, text: String) -> Legal {
        let variant = self.0.variant();
        let letter = |role: Role| variant.roles()[role.index()].letter.to_ascii_uppercase();
        let from = match mv.action() {
            Action::Drop(role) => format!("{}@", letter(role)),
            Action::Pass => "pass".into(),
            _ => self.name(mv.from()),
        };
        let label = match mv.action() {
            Action::Promote(role) => format!("Promote to {}", letter(role)),
            Action::Flip => "Promote".into(),
            Action::Castle if mv.to() > mv.from() => "Castle kingside".into(),
            Action::Castle => "Castle queenside".into(),
            _ => "Do not promote".into(),
        };
        let mut targets = Vec::from([written_target, mv.to()].map(|square| self.name(square)));
        targets.dedup();
        targets.retain(|target| *target != from);
        Legal { text, from, targets, label }
    }
}
