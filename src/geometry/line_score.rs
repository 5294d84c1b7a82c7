//! Five-square scoring of one empty square along one line, straight from the definitions.

/// A square as one player sees it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cell {
    Empty,
    Own,
    /// An opponent's stone or the border.
    Block,
}

/// Nine squares in a line. The square being scored is the middle one, and is empty.
pub type Line = [Cell; 9];

pub const THREE: u16 = 100;
pub const FOUR: u16 = 1000;
pub const OPEN_FOUR: u16 = 5000;
pub const FIVE: u16 = 30000;

/// What the passes start from.
pub struct Inputs {
    pub away: u8,
    pub level: u16,
    pub value: u8,
    pub bridge: bool,
    /// Whether a live window holds exactly two own stones.
    pub two: bool,
}

/// A square's score along one line.
pub struct Score {
    pub flag: u16,
    pub value: u8,
}

/// The own stones in each window through the middle; `None` if the window is not live.
#[inline]
pub fn live_windows(line: &Line) -> [Option<u8>; 5] {
    let mut windows = [None; 5];
    for (start, window) in windows.iter_mut().enumerate() {
        let mut stones = 0;
        let mut live = true;
        for &cell in &line[start..start + 5] {
            stones += u8::from(cell == Cell::Own);
            live &= cell != Cell::Block;
        }
        if live {
            *window = Some(stones);
        }
    }
    windows
}

/// Derives the passes' inputs from a line.
#[inline]
pub fn inputs(line: &Line) -> Inputs {
    let windows = live_windows(line);
    let mut value = 0;
    let mut most = 0;
    let mut two = false;
    for &stones in windows.iter().flatten() {
        value += 1 + stones;
        most = most.max(stones);
        two |= stones == 2;
    }
    let level = match most {
        4 => FIVE,
        3 if completes_twice(line, &windows) => OPEN_FOUR,
        3 => FOUR,
        // A three may be too cramped to lie in any live window; pass 1 then erases it.
        _ if (two || value == 0) && makes_three(line) => THREE,
        _ => 0,
    };
    let room =
        room([line[3], line[2], line[1], line[0]]) + room([line[5], line[6], line[7], line[8]]);
    let bridge = line[3] == Cell::Own && line[5] == Cell::Own;
    Inputs { away: 5 - room.saturating_sub(3), level, value, bridge, two }
}

/// The four passes on one square.
#[inline]
pub fn passes(inputs: &Inputs, keep: u16, demoted: u16) -> Score {
    let cramped = inputs.away > 3;
    let level = if inputs.level == THREE && cramped { 0 } else { inputs.level };
    let value = if !inputs.bridge && level < THREE && cramped { 0 } else { inputs.value };
    let flag = if inputs.two && level < keep { keep } else { level };
    let flag = if keep > demoted && flag == keep && cramped { demoted } else { flag };
    Score { flag, value }
}

/// The room on one side, nearest square first. Stones stacked against a block leave none.
#[inline]
fn room(side: [Cell; 4]) -> u8 {
    let mut stacked = true;
    for (room, cell) in side.into_iter().enumerate() {
        match cell {
            Cell::Block => return if stacked { 0 } else { room as u8 },
            Cell::Empty => stacked = false,
            Cell::Own => {}
        }
    }
    4
}

/// Whether, after the move, two different squares complete five.
fn completes_twice(line: &Line, windows: &[Option<u8>; 5]) -> bool {
    let mut gaps = 0u16;
    for start in (0..5).filter(|&start| windows[start] == Some(3)) {
        for at in (start..start + 5).filter(|&at| at != 4 && line[at] == Cell::Empty) {
            gaps |= 1 << at;
        }
    }
    gaps.count_ones() >= 2
}

/// Whether the line holds `-xx-`, `-x-x-` or `-x--x-`, within four in a row of the middle.
fn makes_three(line: &Line) -> bool {
    for first in 1..7 {
        if line[first] != Cell::Own || line[first - 1] != Cell::Empty {
            continue;
        }
        let mut second = first + 1;
        while second < 8 && line[second] == Cell::Empty {
            second += 1;
        }
        let shape = second < 8 && line[second] == Cell::Own && line[second + 1] == Cell::Empty;
        if shape && second.max(4) - first.min(4) < 4 {
            return true;
        }
    }
    false
}
