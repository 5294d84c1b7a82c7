//! Scores as a line of JSON. It is written by hand because printing, not scoring, bounds a large run.

use super::collection::Place;
use rookfive::gomoku::scoring::Scores;
use rookfive::gomoku::{Board, Plane, Point, Rule, STRIDE, Size, Stone};
use std::io::Write;

/// Where a position comes from, in a run over many.
pub struct Origin<'a> {
    pub place: &'a Place<'a>,
    /// The origin, written as the members of a JSON object.
    pub members: &'a str,
    pub ply: usize,
    /// The move that was played here.
    pub next: Option<Point>,
    /// Whether the game has ended under the rule, here or earlier.
    pub is_over: bool,
}

/// A number with its comma.
#[derive(Clone, Copy)]
struct Digits {
    text: [u8; 4],
    length: u8,
}

static SMALL: [Digits; 1000] = {
    let mut table = [Digits { text: [0; 4], length: 0 }; 1000];
    let mut number = 0;
    while number < 1000 {
        let [hundreds, tens, ones] = [
            b'0' + (number / 100) as u8,
            b'0' + (number / 10 % 10) as u8,
            b'0' + (number % 10) as u8,
        ];
        table[number] = match number {
            0..10 => Digits { text: [ones, b',', 0, 0], length: 2 },
            10..100 => Digits { text: [tens, ones, b',', 0], length: 3 },
            _ => Digits { text: [hundreds, tens, ones, b','], length: 4 },
        };
        number += 1;
    }
    table
};

pub fn write(
    out: &mut Vec<u8>,
    origin: Option<Origin<'_>>,
    board: &Board,
    turn: Stone,
    rule: Rule,
    scores: &Scores,
) {
    const INFALLIBLE: &str = "writing to a vector succeeds";
    let size = board.size();
    out.push(b'{');
    if let Some(Origin { members, ply, next, is_over, .. }) = origin {
        let next = next.map_or("null".into(), |point| format!("\"{point}\""));
        write!(out, "{members},\"ply\":{ply},\"next\":{next},\"game_over\":{is_over},")
            .expect(INFALLIBLE);
    }
    write!(out, "\"size\":{},\"to_move\":\"{turn}\",\"rule\":\"{rule}\",\"rows\":[", size.side())
        .expect(INFALLIBLE);
    let start = out.len();
    let pitch = size.side() + 3;
    for _ in 0..size.side() {
        out.push(b'"');
        out.resize(out.len() + size.side(), b'.');
        out.extend(b"\",");
    }
    for (point, stone) in board.stones() {
        out[start + (size.side() - 1 - point.row()) * pitch + 1 + point.column()] =
            b"XO"[stone as usize];
    }
    close(out);
    for (stone, key) in [(Stone::X, b",\"X\":{\"flags\":"), (Stone::O, b",\"O\":{\"flags\":")] {
        out.extend(key);
        write_plane(out, scores.flags(stone), size);
        out.extend(b",\"values\":");
        write_plane(out, scores.values(stone), size);
        out.push(b'}');
    }
    out.extend(b"}\n");
}

fn write_plane(out: &mut Vec<u8>, plane: &Plane<u16>, size: Size) {
    out.push(b'[');
    let mut line = [0; 256];
    for row in plane.as_slice().chunks(STRIDE).take(size.side()).rev() {
        let mut at = 0;
        for &number in &row[..size.side()] {
            let thousands = usize::from(number / 1000);
            let rest = usize::from(number % 1000);
            if thousands > 0 {
                line[at..at + 4].copy_from_slice(&SMALL[thousands].text);
                at += usize::from(SMALL[thousands].length) - 1;
                line[at..at + 2].fill(b'0');
                at += 4 - usize::from(SMALL[rest].length);
            }
            line[at..at + 4].copy_from_slice(&SMALL[rest].text);
            at += usize::from(SMALL[rest].length);
        }
        out.push(b'[');
        out.extend(&line[..at - 1]);
        out.extend(b"],");
    }
    close(out);
}

/// Turns the last comma into the end of its array.
fn close(out: &mut Vec<u8>) {
    out.pop();
    out.push(b']');
}
