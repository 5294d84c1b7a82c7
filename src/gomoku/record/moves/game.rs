//! From the tokens of one game to its record.

use super::numbers::{self, Numbered};
use super::tokens::{self, Kind, Token};
use super::{colours, decoration, doubts};
use crate::gomoku::record::tree::Id;
use crate::gomoku::record::{
    self, GameResult, ReadError, Record, Tree, Turn, Warning, WonBy, text,
};
use crate::gomoku::{Point, Rule, Size, Stone};
use std::collections::HashMap;

/// The tags that SGF has a property for, besides the names and the result.
const TAGS: [(&str, &str); 6] = [
    ("Event", "EV"),
    ("Site", "PC"),
    ("Date", "DT"),
    ("Round", "RO"),
    ("Rule", "RU"),
    ("Rules", "RU"),
];

/// The end of a line of play.
#[derive(Clone, Copy)]
struct Tip {
    node: Id,
    to_move: Stone,
}

struct Builder<'a> {
    tree: Tree,
    tip: Tip,
    /// For each open variation, the place to return to when it closes, and the bracket that opened it.
    forks: Vec<(Tip, Token<'a>)>,
    /// How many brackets are open that only group moves, as in `[h8, i9]`.
    groups: usize,
    /// Whether a move has stood outside all brackets, which makes later brackets variations.
    bare: bool,
    numbers: Vec<Numbered<'a>>,
    comments: HashMap<Id, Vec<&'a str>>,
    /// How many turns the main line has had: moves, passes and choices of colour.
    turns: usize,
    stones: usize,
    set_up: Vec<(Point, Stone)>,
    /// Whether turns belong to players rather than to colours, as on PlayOK, where a swap can change a player's colour.
    /// `swapped` is whether the first player now has O.
    seated: bool,
    swapped: bool,
    names: [Option<&'a str>; 2],
    /// The stated result. If turns belong to players, X in it means the first player.
    score: Option<GameResult>,
    resigned: Option<Stone>,
    rule: Option<Rule>,
    warnings: Vec<Warning>,
    partial: bool,
}

pub fn read(mut tokens: Vec<Token<'_>>, default: Size) -> Result<Record, ReadError> {
    let mut builder = Builder {
        tree: Tree::new(size(&tokens)?.unwrap_or(default)),
        tip: Tip { node: Id::ROOT, to_move: Stone::X },
        forks: Vec::new(),
        groups: 0,
        bare: false,
        numbers: Vec::new(),
        comments: HashMap::new(),
        turns: 0,
        stones: 0,
        set_up: Vec::new(),
        seated: tokens.iter().any(|token| token.kind == Kind::Tag),
        swapped: false,
        names: [None; 2],
        score: None,
        resigned: None,
        rule: None,
        warnings: Vec::new(),
        partial: false,
    };
    doubts::check(&tokens)?;
    decoration::remove(&mut tokens);
    numbers::sort_columns(&mut tokens);
    colours::settle(&mut tokens);
    for token in tokens {
        builder.take(token)?;
    }
    builder.finish()
}

/// The size that a title such as `15x15` or a `GameType` tag gives.
fn size(tokens: &[Token<'_>]) -> Result<Option<Size>, ReadError> {
    let stated = |token: &Token<'_>| {
        let (columns, rows) = match token.kind {
            Kind::Title => text::sides(token.text)?,
            Kind::Tag => {
                let (_, value) = tokens::tag(token.text).filter(|(name, _)| *name == "GameType")?;
                let side = value.rsplit_once(',')?.1.trim().parse().ok()?;
                (side, side)
            }
            _ => return None,
        };
        Some(record::square(columns, rows, token.line))
    };
    tokens.iter().find_map(stated).transpose()
}

impl<'a> Builder<'a> {
    fn take(&mut self, token: Token<'a>) -> Result<(), ReadError> {
        let Token { kind, text, line } = token;
        let on_main_line = self.forks.is_empty();
        match kind {
            Kind::Move(point) => self.play(point, token)?,
            Kind::Pass if self.seated && text == "--" => self.turns += 1,
            Kind::Offer => {
                self.turns += 1;
                self.rule = Some(Rule::Renju);
                self.partial = true;
            }
            Kind::Mover(stone) => self.tip.to_move = stone,
            Kind::SetUp(stone, point) => self.set_up(stone, point, token)?,
            Kind::Braces => {
                for (stone, half) in
                    Stone::ALL.into_iter().zip(tokens::braced(text).unwrap_or_default())
                {
                    let points = tokens::points(half).unwrap_or_default();
                    points.into_iter().try_for_each(|point| self.set_up(stone, point, token))?;
                }
            }
            Kind::Slash if self.stones == 0 => {}
            Kind::Slash => {
                return Err(ReadError::syntax(
                    line,
                    "stones by colour to be a game of their own",
                    text,
                ));
            }
            Kind::Resign(loser) if on_main_line => self.resigned = loser.or(Some(self.tip.to_move)),
            Kind::Pass => self.add_turn(None, line),
            Kind::Choice(stone) if self.seated || !self.numbers.is_empty() => {
                self.seated = true;
                self.partial = true;
                self.count_turn(stone);
            }
            Kind::Number { value, .. } if on_main_line => {
                self.numbers.push(Numbered { token, value, turns: self.turns });
            }
            Kind::Number { dotted: true, .. } => {}
            Kind::Remark | Kind::Heading => {
                self.partial |= text.contains(|c: char| c.is_alphabetic() || "!?".contains(c))
                    && !text.starts_with("```");
            }
            Kind::Figure => self.warn(Warning::Skipped(line)),
            Kind::Title if text::sides(text).is_some() => {}
            Kind::Title => self.warn(Warning::Title(line)),
            Kind::Result(score) if on_main_line => self.score = score.or(self.score),
            Kind::Comment => {
                self.comments
                    .entry(self.tip.node)
                    .or_default()
                    .push(text[1..text.len() - 1].trim());
            }
            Kind::Open if self.bare => self.fork(token),
            Kind::Open => self.groups += 1,
            Kind::Close => match self.forks.pop() {
                Some((tip, _)) => self.tip = tip,
                None => self.groups = self.groups.saturating_sub(1),
            },
            Kind::Tag => self.tag(text),
            Kind::BlankLine | Kind::LineEnd => {}
            Kind::Unknown if text == "{" => {
                return Err(ReadError::syntax(line, "`}` to close this comment", text));
            }
            Kind::Number { .. }
            | Kind::Result(_)
            | Kind::Resign(_)
            | Kind::Choice(_)
            | Kind::Initial(_)
            | Kind::Unknown => {
                return Err(ReadError::syntax(line, "a move such as h8", text));
            }
        }
        Ok(())
    }

    /// Warns of something that the record leaves out, once for each line.
    fn warn(&mut self, warning: Warning) {
        self.partial = true;
        if self.warnings.last() != Some(&warning) && self.warnings.len() < record::MOST_WARNINGS {
            self.warnings.push(warning);
        }
    }

    fn on_board(&self, point: Option<Point>, token: Token<'_>) -> Result<Point, ReadError> {
        let size = self.tree.size();
        point.filter(|&point| size.contains(point)).ok_or_else(|| {
            let written = text::excerpt(token.text);
            ReadError::OffBoard { line: token.line, number: self.stones + 1, written, size }
        })
    }

    fn set_up(
        &mut self,
        stone: Stone,
        point: Option<Point>,
        token: Token<'_>,
    ) -> Result<(), ReadError> {
        let point = self.on_board(point, token)?;
        if self.set_up.iter().any(|&(other, _)| other == point) {
            return Err(ReadError::Occupied {
                line: token.line,
                number: self.set_up.len() + 1,
                point,
            });
        }
        if self.set_up.is_empty() {
            self.warnings.push(Warning::ByColour(token.line));
        }
        self.set_up.push((point, stone));
        Ok(())
    }

    fn play(&mut self, point: Option<Point>, token: Token<'_>) -> Result<(), ReadError> {
        let line = token.line;
        self.on_board(point, token)?;
        let is_first_variation =
            !self.warnings.iter().any(|known| matches!(known, Warning::Variation(_)));
        if !self.forks.is_empty() && self.numbers.is_empty() && is_first_variation {
            self.warnings.push(Warning::Variation(line));
        }
        self.stones += usize::from(self.forks.is_empty());
        self.bare |= self.groups == 0;
        self.add_turn(point, line);
        Ok(())
    }

    fn add_turn(&mut self, point: Option<Point>, line: usize) {
        let Tip { node, to_move: stone } = self.tip;
        self.tip =
            Tip { node: self.tree.add_turn(node, Turn { stone, point }, line), to_move: !stone };
        self.count_turn(stone);
    }

    /// Counts a turn of the main line, and notes which colour its player has.
    fn count_turn(&mut self, stone: Stone) {
        if self.forks.is_empty() {
            self.swapped = self.seated && self.turns.is_multiple_of(2) != (stone == Stone::X);
            self.turns += 1;
        }
    }

    /// Opens a variation, which takes the place of the move before it.
    fn fork(&mut self, bracket: Token<'a>) {
        self.forks.push((self.tip, bracket));
        if let Some(parent) = self.tree.node(self.tip.node).parent() {
            self.tip = Tip { node: parent.id, to_move: !self.tip.to_move };
        }
    }

    fn tag(&mut self, line: &'a str) {
        let Some((name, value)) =
            tokens::tag(line).filter(|(_, value)| !["", "?", "-"].contains(value))
        else {
            return;
        };
        match (name, TAGS.iter().find(|(tag, _)| *tag == name)) {
            (_, Some((_, property))) => self.tree.add_text(Id::ROOT, property, value),
            ("Black", _) => self.names[0] = Some(value),
            ("White", _) => self.names[1] = Some(value),
            ("Result", _) => self.score = value.parse().ok(),
            ("GameType", _) => {}
            _ => self.partial = true,
        }
    }

    fn finish(mut self) -> Result<Record, ReadError> {
        if let Some((_, bracket)) = self.forks.last() {
            return Err(ReadError::syntax(
                bracket.line,
                "this variation to be closed",
                bracket.text,
            ));
        }
        numbers::check(&self.numbers)?;
        for (node, parts) in self.comments {
            self.tree.add_comment(node, &parts.join("\n"));
        }
        self.tree.set_up(&self.set_up);
        let mut record = Record::of(self.tree)?;
        if self.swapped {
            self.names.reverse();
        }
        if let Some(rule) = self.rule.filter(|_| record.rule().is_none()) {
            record.set_rule(rule);
        }
        record.set_names(self.names.map(|name| name.map(String::from)));
        let result = match (self.score, self.resigned) {
            (Some(GameResult::Win(seat, how)), resigned) => Some(GameResult::Win(
                if self.swapped { !seat } else { seat },
                resigned.map_or(how, |_| WonBy::Resignation),
            )),
            (None, Some(loser)) => Some(GameResult::Win(!loser, WonBy::Resignation)),
            (score, _) => score,
        };
        record.set_result(result);
        record.warnings.append(&mut self.warnings);
        record.partial = self.partial;
        Ok(record)
    }
}
