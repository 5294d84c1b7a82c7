//! What drawing as text needs: styles, and a grid with coordinates.

use crate::gomoku::{Point, Size, Stone};
use anstyle::{AnsiColor, Style};

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const RED: Style = AnsiColor::Red.on_default().bold();
pub const GREEN: Style = AnsiColor::Green.on_default().bold();
pub const YELLOW: Style = AnsiColor::Yellow.on_default().bold();
const CYAN: Style = AnsiColor::Cyan.on_default().bold();

pub fn stone_style(stone: Stone) -> Style {
    match stone {
        Stone::X => CYAN,
        Stone::O => YELLOW,
    }
}

/// Makes text from a file or another program safe to print, by replacing the control characters that could steer a
/// terminal.
pub fn printable(text: &str) -> String {
    let steers = |c: char| {
        c.is_control()
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{2028}' | '\u{2029}')
    };
    text.chars()
        .map(|c| if steers(c) { c.escape_default().to_string() } else { c.to_string() })
        .collect()
}

/// Our own drawing without its styles, each of which runs from an escape to an `m`.
pub fn without_colors(text: &str) -> String {
    let mut parts = text.split('\u{1b}');
    let first = parts.next().unwrap_or_default().to_owned();
    let plain =
        parts.fold(first, |plain, part| plain + part.split_once('m').map_or("", |(_, rest)| rest));
    plain.lines().map(|line| format!("{}\n", line.trim_end())).collect()
}

/// A board with coordinates. `cell` draws a point in `width` columns, spacing included.
pub fn grid(size: Size, width: usize, cell: impl Fn(Point) -> String) -> String {
    let mut text = String::new();
    for (points, number) in size.rows().zip((1..=size.side()).rev()) {
        let cells: String = points.map(&cell).collect();
        text += &format!("{DIM}{number:>2}{DIM:#} {}\n", cells.trim_end());
    }
    let letter = |column: usize| format!("{:>1$} ", char::from(b'a' + column as u8), width - 1);
    let letters: String = (0..size.side()).map(letter).collect();
    text + &format!("   {DIM}{letters}{DIM:#}\n")
}
