//! From a tree to the stones, the moves and the names of its main line, and back.

use super::property::{self, Property};
use super::tree::Id;
use super::{Node, ReadError, Record, Tree, Turn, Warning, text};
use crate::gomoku::{Board, Rule, Size, Stone};

/// More set-up values than any main line has. One value can cover the board, so this bounds the work.
const MOST_SET_UPS: usize = 20_000;

/// What a tree says of its game as a whole.
#[derive(Default)]
pub struct Heading {
    pub names: [Option<String>; 2],
    pub rule: Option<Rule>,
    pub result: Option<String>,
    pub comment: Option<String>,
}

impl Heading {
    pub fn of(tree: &Tree) -> Self {
        let comment = tree.root().comment().filter(|text| !text.trim().is_empty());
        let mut heading = Self { comment, ..Self::default() };
        for property in tree.main_line().flat_map(|node| node.written()) {
            let words = || (!property.is_blank()).then(|| property.text());
            match property.name {
                "PB" => heading.names[0] = words(),
                "PW" => heading.names[1] = words(),
                "RU" => heading.rule = text::named_rule(property.value),
                "RE" => heading.result = words(),
                "GC" => heading.comment = words().or(heading.comment),
                _ => {}
            }
        }
        heading
    }
}

/// The record that plays a tree's main line.
pub fn follow(tree: Tree) -> Result<Record, ReadError> {
    let record = play(tree.size(), tree.main_line())?;
    let Heading { names, rule, result, comment } = Heading::of(&tree);
    Ok(Record { names, rule, result, comment, tree: Some(tree), ..record })
}

/// The stones and the moves of a line of nodes from the root.
pub fn play<'a>(size: Size, nodes: impl Iterator<Item = Node<'a>>) -> Result<Record, ReadError> {
    let mut record = Record::empty(size);
    let mut stated_turn = None;
    let mut last_pass = None;
    let mut set_ups = 0;
    for property in nodes.flat_map(|node| node.written()) {
        let line = property.line;
        if let Some(turn) = property.turn(size) {
            let Turn { stone, point } =
                turn.map_err(|bad| property.error(bad, record.moves.len() + 1, size))?;
            stated_turn = Some(!stone);
            last_pass = point.is_none().then_some(line);
            if point.is_some() {
                if stone != record.to_move() {
                    restart(&mut record, stone, line);
                }
                record.push_read(point, line, property.value)?;
            }
        } else if property::SET_UP.contains(&property.name) {
            set_ups += 1;
            if set_ups > MOST_SET_UPS {
                return Err(ReadError::syntax(
                    line,
                    "at most 20,000 set-up values",
                    property.value,
                ));
            }
            restart(&mut record, Stone::X, line);
            set_up(&mut record, property)?;
        } else if property.name == "PL" && record.moves.is_empty() {
            let is_white = matches!(property.value.trim(), "W" | "w" | "2");
            stated_turn = Some(if is_white { Stone::O } else { Stone::X });
        }
    }
    if record.moves.is_empty() {
        record.first = stated_turn.unwrap_or(record.start.implied_turn());
    } else if let Some(line) = last_pass.filter(|_| stated_turn != Some(record.to_move())) {
        record.passed = true;
        record.warnings.push(Warning::EndsInPass(line));
    }
    Ok(record)
}

/// Turns the moves so far into set-up stones, since a record's moves alternate.
fn restart(record: &mut Record, first: Stone, line: usize) {
    if !record.moves.is_empty() {
        record.warnings = vec![Warning::OrderLost(line)];
    }
    record.restart(first);
}

/// Places or clears stones, whatever stands on their points.
fn set_up(record: &mut Record, property: Property<'_>) -> Result<(), ReadError> {
    if property.is_blank() {
        return Ok(());
    }
    let size = record.size();
    let number = record.end.count(Stone::X) + record.end.count(Stone::O) + 1;
    for point in property.points(size).map_err(|bad| property.error(bad, number, size))? {
        record.end.remove(point);
        match property.name {
            "AB" => record.end.toggle(point, Stone::X),
            "AW" => record.end.toggle(point, Stone::O),
            _ => {}
        }
    }
    record.start = record.end.clone();
    Ok(())
}

/// The tree of a record that has only its set-up stones and its moves.
pub fn plant(record: &Record) -> Tree {
    let size = record.size();
    let mut tree = Tree::new(size);
    for (stone, mut name) in [(Stone::X, "AB"), (Stone::O, "AW")] {
        for (point, _) in record.start.stones().filter(|&(_, placed)| placed == stone) {
            tree.add_text(Id::ROOT, std::mem::take(&mut name), &property::letters(point, size));
        }
    }
    if record.first == Stone::O || record.start != Board::new(size) {
        tree.add_text(Id::ROOT, "PL", property::color(record.first));
    }
    let mut last = Id::ROOT;
    let mut stone = record.first;
    for &point in &record.moves {
        last = tree.add_turn(last, Turn { stone, point: Some(point) }, 1);
        stone = !stone;
    }
    tree
}
