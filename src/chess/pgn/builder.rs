//! Making a game step by step.

use super::steps::{Line, Ply};
use super::stored::{Item, Span, Tag};
use super::{Fault, Game, GameResult, MAX_NESTING, Warning, error, tags};
use crate::chess::{Color, IllegalMove, Move, Position, Variant};

/// Makes a [`Game`] in the order that PGN writes it.
///
/// ```
/// use rookfive::chess::Position;
/// use rookfive::chess::pgn::{Builder, GameResult};
///
/// let mut builder = Builder::new(Position::default());
/// builder.set_tag("White", "an engine")?;
/// builder.play(*builder.position().parse_move("e2e4")?)?;
/// builder.comment("+0.31/20");
/// let game = builder.finish(GameResult::Draw);
/// assert_eq!(game.to_string(), "[White \"an engine\"]\n[Result \"1/2-1/2\"]\n\n1. e4 {+0.31/20} 1/2-1/2\n\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Builder {
    pub(super) text: String,
    pub(super) tags: Vec<Tag>,
    pub(super) items: Vec<Item>,
    start: Position,
    /// The reader leaves its hash wrong, as only the last is wanted.
    pub(super) position: Position,
    pub(super) plies: usize,
    /// The present line as it was after `replayed` items. It catches up only when a variation starts.
    line: Line,
    replayed: usize,
    /// The lines that the open variations branch from.
    pub(super) outer: Vec<Line>,
    pub(super) warnings: Vec<Warning>,
}

impl Builder {
    /// Starts a game from a position. Any `FEN`, `SetUp` and `Variant` tags are added when it is finished.
    pub fn new(start: Position) -> Self {
        Self {
            text: String::new(),
            tags: Vec::new(),
            items: Vec::new(),
            start,
            position: start,
            plies: 0,
            line: Line::new(start),
            replayed: 0,
            outer: Vec::new(),
            warnings: Vec::new(),
        }
    }

    /// Changes the start, before any move.
    pub(super) fn start_from(&mut self, start: Position) {
        self.start = start;
        self.position = start;
        self.line = Line::new(start);
    }

    /// Whether black has made a move in the main line, and that is where the game stands.
    pub(super) fn is_after_black(&self) -> bool {
        self.outer.is_empty() && self.plies > usize::from(self.start.turn() == Color::White)
    }

    /// The position that the next move is played in.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Adds a tag, or changes its value. Control characters in the value become spaces.
    ///
    /// # Errors
    /// If the name is not made of letters, digits and underscores, or is one that follows from the game:
    /// `FEN`, `SetUp`, `Variant` or `Result`.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<(), Fault> {
        let is_derived =
            ["FEN", "SetUp", "Variant", "Result"].iter().any(|own| own.eq_ignore_ascii_case(name));
        if name.is_empty() || is_derived || !name.bytes().all(tags::is_in_name) {
            return Err(Fault::Tag(error::excerpt(name.as_bytes())));
        }
        self.put_tag(name, value);
        Ok(())
    }

    fn put_tag(&mut self, name: &str, value: &str) {
        let tag = Tag {
            name: self.keep(name),
            value: self.keep(&tags::escape(&value.replace(char::is_control, " "))),
        };
        match self.tags.iter_mut().find(|old| &self.text[old.name.range()] == name) {
            Some(old) => *old = tag,
            None => self.tags.push(tag),
        }
    }

    fn keep(&mut self, text: &str) -> Span {
        Span::append(&mut self.text, text)
    }

    /// Plays a move.
    ///
    /// # Errors
    /// If it is not legal.
    pub fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.position.legal(mv).ok_or(IllegalMove(mv))?;
        self.play_legal(mv);
        Ok(())
    }

    #[inline(always)]
    pub(super) fn play_legal(&mut self, mv: Move) {
        self.position = self.position.after(mv);
        self.plies += 1;
        self.items.push(Item::Move(mv));
    }

    /// Plays a null move, unless the side to move is in check, and says whether it did.
    pub fn pass(&mut self) -> bool {
        let Some(next) = self.position.null_move() else { return false };
        self.position = next;
        self.plies += 1;
        self.items.push(Item::Null);
        true
    }

    /// Adds a comment.
    pub fn comment(&mut self, text: &str) {
        let span = self.keep(text);
        self.items.push(Item::Comment(span));
    }

    /// Adds an annotation glyph, by its number.
    pub fn glyph(&mut self, number: u8) {
        self.items.push(Item::Glyph(number));
    }

    /// Starts an alternative to the last move.
    ///
    /// # Errors
    /// If this line has no move yet, or [`MAX_NESTING`] variations are open.
    pub fn begin_variation(&mut self) -> Result<(), Fault> {
        for &item in &self.items[self.replayed..] {
            if let Some(ply) = Ply::of(item, &self.line.now) {
                self.line.advance(ply.after());
            }
        }
        self.replayed = self.items.len();
        if !self.line.has_move {
            return Err(Fault::EarlyVariation);
        }
        if self.outer.len() == MAX_NESTING {
            return Err(Fault::TooDeep);
        }
        self.outer.push(self.line);
        self.enter(self.line.branch(), Item::Begin);
        Ok(())
    }

    /// Goes back to the line that the last variation left.
    ///
    /// # Errors
    /// If no variation is open.
    pub fn end_variation(&mut self) -> Result<(), Fault> {
        let outer = self.outer.pop().ok_or(Fault::NoVariation)?;
        self.enter(outer, Item::End);
        Ok(())
    }

    fn enter(&mut self, line: Line, bracket: Item) {
        self.items.push(bracket);
        self.replayed = self.items.len();
        self.position = line.now;
        self.plies = line.plies;
        self.line = line;
    }

    /// Closes any open variations, and returns the game.
    pub fn finish(mut self, result: GameResult) -> Game {
        while self.end_variation().is_ok() {}
        self.put_tag("Result", &result.to_string());
        if self.start.variant() == Variant::Chess960 {
            self.put_tag("Variant", "Chess960");
        }
        if self.start != *tags::USUAL_START {
            self.put_tag("SetUp", "1");
            self.put_tag("FEN", &self.start.to_string());
        }
        self.into_game(result)
    }

    #[inline]
    pub(super) fn into_game(self, result: GameResult) -> Game {
        let Self { text, tags, items, start, position, plies, warnings, .. } = self;
        Game { text, tags, items, start, end: position.rehashed(), plies, result, warnings }
    }
}
