//! Diagrams: a row to a line, or all rows run together, with or without labels and a title.

use super::{Cursor, ReadError, Record, Warning, moves, rule_named, text};
use crate::gomoku::{Board, Rule, Size, Stone};

/// More rows or squares than any diagram has, which bounds the work on a large file.
const MANY: usize = 1024;
/// The crossings of a drawn grid.
const CROSSINGS: &str = "┌┬┐├┼┤└┴┘┏┯┓┠┨┗┷┛┳┣┫┻╋╔╤╗╟╢╚╧╝╬";

#[derive(Clone, Copy, PartialEq)]
enum Square {
    Vacant,
    Stone(Stone),
    /// `*`, which may be a marked empty point or a black stone.
    Star,
}

struct Row<'a> {
    line: usize,
    written: &'a str,
    label: Option<usize>,
    squares: Vec<Square>,
}

impl<'a> Row<'a> {
    /// A line's squares, or the character that shows it to be no row.
    fn read((line, written): (usize, &'a str)) -> Result<Self, char> {
        let is_digit = |c: char| text::narrow(c).is_ascii_digit();
        let after_label = written.trim_start_matches(is_digit);
        let inside =
            after_label.strip_prefix(':').unwrap_or(after_label).trim_end_matches(is_digit);
        let left = &written[..written.len() - after_label.len()];
        let right = &written[written.trim_end_matches(is_digit).len()..];
        let label = text::integer(left).or(text::integer(right)).map(|label| label as usize);
        let mut squares = Vec::new();
        for character in inside.chars().take(8 * MANY) {
            match text::narrow(character).to_ascii_uppercase() {
                'X' | '●' => squares.push(Square::Stone(Stone::X)),
                'O' | '○' | '◯' => squares.push(Square::Stone(Stone::O)),
                '*' => squares.push(Square::Star),
                'N' | '.' | '-' | '_' | '+' | '·' | '・' => squares.push(Square::Vacant),
                // Word processors turn three dots into one character.
                '…' => squares.extend([Square::Vacant; 3]),
                other if CROSSINGS.contains(other) => squares.push(Square::Vacant),
                other if text::is_separator(other) || "()[]│┃║─━═".contains(other) => {}
                _ => return Err(character),
            }
        }
        Ok(Self { line, written, label, squares })
    }

    /// Whether this could be a frame or an underline.
    fn is_rule(&self) -> bool {
        self.written.chars().all(|c| "+-_*".contains(c))
    }
}

fn rows(text: &str) -> impl Iterator<Item = Row<'_>> {
    text::lines(text)
        .take(MANY)
        .filter_map(|line| Row::read(line).ok())
        .filter(|row| row.squares.len() > 2)
}

/// Whether a text holds a diagram. Beside a list of moves, a few rules or underlines make none.
pub fn is_diagram(text: &str, has_moves: bool) -> bool {
    let rows: Vec<Row<'_>> = rows(text).collect();
    let is_only_line = text::lines(text).nth(1).is_none();
    let is_whole = |row: &Row<'_>| {
        row.squares.len() >= 9
            && (is_only_line || !row.is_rule() || !has_moves && row.written.contains('+'))
    };
    let is_drawn = |row: &Row<'_>| !has_moves || !row.is_rule();
    rows.len() > 2 && rows.iter().any(is_drawn) || rows.iter().any(is_whole)
}

pub fn read(text: &str) -> Result<Record, ReadError> {
    let mut rows: Vec<Row<'_>> = rows(text).collect();
    remove_frame(&mut rows);
    let (Some(top), Some(bottom)) = (rows.first(), rows.last()) else {
        return Err(ReadError::Empty);
    };
    let lines = top.line..=bottom.line;
    let width = common_width(&rows);
    for (line, written) in text::lines(text).take(MANY).filter(|(line, _)| lines.contains(line)) {
        let squares = match Row::read((line, written)) {
            Ok(row) => row.squares.len(),
            Err(found) => {
                let expected = "X, O or one of N . - _ + for each square";
                return Err(ReadError::syntax(line, expected, &found.to_string()));
            }
        };
        // A drawn grid may have lines of uprights between its rows.
        if squares != width && squares > 0 {
            let fault = format!(
                "the diagram is ragged: this row has {squares} squares, and others have {width}"
            );
            return Err(ReadError::Board { line, fault });
        }
    }
    let line = *lines.start();
    let is_run_together = rows.len() == 1 && width.isqrt().pow(2) == width;
    let (columns, height) =
        if is_run_together { (width.isqrt(), width.isqrt()) } else { (width, rows.len()) };
    let size = super::square(columns, height, line)?;
    sort_by_labels(&mut rows)?;
    let squares: Vec<Square> = rows.iter().flat_map(|row| row.squares.iter().copied()).collect();
    let has = |kind| squares.contains(&kind);
    // Where X has stones, a star marks an empty point. Where only O has, black's must be the stars.
    let stars_are_black = has(Square::Star) && !has(Square::Stone(Stone::X));
    if stars_are_black && !(has(Square::Stone(Stone::O)) && has(Square::Vacant)) {
        return Err(ReadError::Ambiguous {
            line,
            doubt: "the diagram's * could be a black stone or an empty point",
            advice: "write X for a stone, and . for an empty point",
        });
    }

    let captions = text::lines(text).take(MANY).filter(|(line, _)| !lines.contains(line));
    let mut record = with_captions(board(size, &squares, stars_are_black), captions)?;
    record.partial |= text::has_comments(text);
    record.warnings.extend(stars_are_black.then_some(Warning::StarsAreBlack));
    Ok(record)
}

/// A frame or an underline is a line of dashes that the square has no room for.
fn remove_frame(rows: &mut Vec<Row<'_>>) {
    let width = common_width(rows);
    if rows.len() > 1 && rows.len() != width {
        if rows[0].is_rule() && (rows.len() > width || rows[0].squares.len() != width) {
            rows.remove(0);
        }
        let spare = rows.len() > common_width(rows);
        rows.pop_if(|row| spare && row.is_rule());
    }
}

fn common_width(rows: &[Row<'_>]) -> usize {
    let widths = rows.iter().map(|row| row.squares.len());
    let count = |width: &usize| widths.clone().filter(|other| other == width).count();
    widths.clone().max_by_key(count).unwrap_or(0)
}

/// Puts row 1 at the bottom. Numbers from 0 are coordinates that count downward, so those rows stay.
fn sort_by_labels(rows: &mut [Row<'_>]) -> Result<(), ReadError> {
    let labels = rows.iter().map(|row| row.label).collect::<Option<Vec<usize>>>();
    let Some(mut labels) = labels else { return Ok(()) };
    labels.sort_unstable();
    if labels.iter().copied().eq(1..=rows.len()) {
        rows.sort_by_key(|row| std::cmp::Reverse(row.label));
    } else if !labels.iter().copied().eq(0..rows.len()) {
        return Err(ReadError::Ambiguous {
            line: rows[0].line,
            doubt: "the row numbers do not count the rows, so a row may be missing or repeated",
            advice: "number the rows from 1, or remove the numbers",
        });
    }
    Ok(())
}

fn board(size: Size, squares: &[Square], stars_are_black: bool) -> Board {
    let mut board = Board::new(size);
    for (point, square) in size.rows().flatten().zip(squares) {
        match *square {
            Square::Stone(stone) => board.toggle(point, stone),
            Square::Star if stars_are_black => board.toggle(point, Stone::X),
            _ => {}
        }
    }
    board
}

/// The player in such words as `White to move`, `X to play` or `black's turn`.
fn stated_turn(line: &str) -> Option<Stone> {
    let line = line.to_lowercase();
    let words: Vec<&str> =
        line.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let player = words.windows(3).find_map(|words| match *words {
        [player, "to", "move" | "play" | "win"]
        | [player, "s", "turn" | "move"]
        | ["to", "move" | "play", player] => {
            ["x", "black", "o", "white"].iter().position(|&name| name == player)
        }
        _ => None,
    });
    player.map(|at| Stone::ALL[at / 2])
}

/// The rule in such words as `15x15, renju rule` or `Rule: caro`.
fn stated_rule(line: &str) -> Option<Rule> {
    line.to_lowercase().split([',', ';', '.']).find_map(|phrase| {
        let phrase = phrase.trim();
        let before = phrase.strip_suffix(" rule").or(phrase.strip_suffix(" rules"));
        rule_named(before.or(phrase.strip_prefix("rule:"))?)
    })
}

/// Takes the turn and the rule from the captions, and the move order from a line of moves that fits the board.
fn with_captions<'a>(
    board: Board,
    captions: impl Iterator<Item = (usize, &'a str)> + Clone,
) -> Result<Record, ReadError> {
    let turn = captions.clone().find_map(|(_, line)| stated_turn(line));
    let rule = captions.clone().find_map(|(_, line)| stated_rule(line));
    let mut record = Record::new(board.clone(), turn.unwrap_or(board.implied_turn()));
    let mut partial = false;
    for (line, caption) in captions {
        let is_labelled =
            caption.get(..6).is_some_and(|label| label.eq_ignore_ascii_case("moves:"));
        let listed = Cursor { rest: if is_labelled { &caption[6..] } else { caption }, line };
        match moves::read_one(listed, board.size()) {
            Ok(played)
                if !played.moves().is_empty()
                    && *played.board() == board
                    && turn.is_none_or(|turn| turn == played.to_move()) =>
            {
                record = played;
            }
            Ok(played) if played.moves().len() > 1 && *played.board() == board => partial = true,
            Ok(played) if played.moves().len() > 1 => {
                return Err(ReadError::Ambiguous {
                    line,
                    doubt: "these moves do not lead to the diagram",
                    advice: "remove one of the two, or put # before the moves",
                });
            }
            _ => partial |= stated_turn(caption).is_none() || text::fields(caption).count() > 3,
        }
    }
    if let Some(rule) = rule {
        record.set_rule(rule);
    }
    record.partial |= partial;
    Ok(record)
}

pub fn write(record: &Record) -> String {
    let board = record.board();
    let turn = record.to_move();
    if turn == board.implied_turn() {
        board.to_string()
    } else {
        format!("{board}{turn} to move\n")
    }
}
