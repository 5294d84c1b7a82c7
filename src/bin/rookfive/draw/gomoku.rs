//! Gomoku boards with numbered moves and forbidden points.

use super::svg::{BLUE, Canvas, FAINT, INK, PAPER, Place, RED, UNIT, fill, outline};
use crate::output::{BAD, DIM};
use anstyle::{AnsiColor, Style};
use rookfive::gomoku::{Board, Game, Point, Size, Stone};

pub fn stone_style(stone: Stone) -> Style {
    [AnsiColor::Cyan, AnsiColor::Yellow][stone as usize].on_default().bold()
}

/// A board with coordinates. `cell` draws a point in `width` columns, spacing included.
pub fn grid(size: Size, width: usize, cell: impl Fn(Point) -> String) -> Vec<String> {
    let letters: String = (0..size.side())
        .map(|column| format!("{:>1$} ", char::from(b'a' + column as u8), width - 1))
        .collect();
    let rows = size.rows().zip((1..=size.side()).rev());
    let rows = rows.map(|(points, number)| {
        format!("{DIM}{number:>2}{DIM:#} {}", points.map(&cell).collect::<String>())
    });
    rows.chain([format!("   {DIM}{letters}{DIM:#}")]).collect()
}

/// A game's position, and a line of play from it.
pub struct Diagram<'a> {
    pub game: &'a Game,
    pub line: &'a [Point],
}

impl Diagram<'_> {
    /// The number in the line, and the player, of a move there.
    fn planned(&self, point: Point) -> Option<(usize, Stone)> {
        let index = self.line.iter().position(|&planned| planned == point)?;
        Some((index + 1, if index % 2 == 0 { self.game.to_move() } else { !self.game.to_move() }))
    }

    /// The last move is in brackets, `*` is forbidden, and the line is numbered.
    pub fn text(&self) -> String {
        let cell = |point| match (self.game.board().get(point), self.planned(point)) {
            (Some(stone), _) => {
                let (style, [open, close]) = (
                    stone_style(stone),
                    if self.game.moves().last() == Some(&point) { ['[', ']'] } else { [' '; 2] },
                );
                format!("{open}{style}{stone}{style:#}{close}")
            }
            (None, Some((number, stone))) => format!(
                "{0}{number:>2}{0:#}{1}",
                stone_style(stone),
                if number < 100 { " " } else { "" }
            ),
            (None, None) if self.game.foul(point).is_some() => format!(" {BAD}*{BAD:#} "),
            (None, None) => format!(" {DIM}.{DIM:#} "),
        };
        grid(self.game.size(), 3, cell).iter().map(|row| format!("{}\n", row.trim_end())).collect()
    }

    /// With a line, only the line is numbered.
    pub fn svg(&self, captions: &[String]) -> String {
        let (mut canvas, game) = (Canvas::default(), self.game);
        let sheet = Sheet { size: game.size(), left: 0.0 };
        sheet.lines(&mut canvas, "#ecd9ae");
        sheet.stones(&mut canvas, game.board());
        if self.line.is_empty() {
            for (number, &point) in (1..).zip(game.moves()) {
                sheet.number(
                    &mut canvas,
                    point,
                    game.board().get(point).unwrap_or(Stone::X),
                    number,
                );
            }
            game.moves().last().into_iter().for_each(|&point| {
                canvas.circle(sheet.place(point), 17.0, &outline("none", BLUE, 3.0))
            });
        }
        for (point, (number, stone)) in
            self.line.iter().filter_map(|&point| Some((point, self.planned(point)?)))
        {
            sheet.stone(&mut canvas, point, stone);
            sheet.number(&mut canvas, point, stone, number);
        }
        let mut captions = captions.to_vec();
        for (point, _) in game.fouls().filter(|&(point, _)| self.planned(point).is_none()) {
            let (x, y) = sheet.place(point);
            [-7.0, 7.0]
                .into_iter()
                .for_each(|side| canvas.line((x - side, y - 7.0), (x + side, y + 7.0), RED, 3.5));
            let legend = "× is forbidden to black".to_string();
            captions.extend((!captions.contains(&legend)).then_some(legend));
        }
        canvas.finish((sheet.extent(), sheet.extent()), &captions)
    }
}

/// Where a board lies on a canvas.
#[derive(Clone, Copy)]
pub(super) struct Sheet {
    pub size: Size,
    pub left: f32,
}

impl Sheet {
    pub fn extent(self) -> f32 {
        (self.size.side() as f32 + 1.5) * UNIT
    }

    fn at(self, column: f32, row: f32) -> Place {
        (self.left + (column + 1.5) * UNIT, (self.size.side() as f32 - row) * UNIT)
    }

    pub fn place(self, point: Point) -> Place {
        self.at(point.column() as f32, point.row() as f32)
    }

    pub fn lines(self, canvas: &mut Canvas, background: &str) {
        let last = self.size.side() as f32 - 1.0;
        canvas.square(
            self.at(last / 2.0, last / 2.0),
            (last + 1.0) * UNIT + 4.0,
            &format!("{} rx=\"4\"", fill(background)),
        );
        for index in 0..self.size.side() {
            let at = index as f32;
            canvas.line(self.at(at, 0.0), self.at(at, last), FAINT, 0.8);
            canvas.line(self.at(0.0, at), self.at(last, at), FAINT, 0.8);
            canvas.label(
                self.at(at, -0.9),
                13.0,
                &fill(FAINT),
                &char::from(b'a' + index as u8).to_string(),
            );
            canvas.label(self.at(-0.98, at), 13.0, &fill(FAINT), &(index + 1).to_string());
        }
        canvas.square(self.at(last / 2.0, last / 2.0), last * UNIT, &outline("none", INK, 1.4));
        if self.size.side() >= 13 {
            let corners =
                [(3.0, 3.0), (3.0, last - 3.0), (last - 3.0, 3.0), (last - 3.0, last - 3.0)];
            let center = (self.size.side() % 2 == 1).then_some((last / 2.0, last / 2.0));
            corners
                .into_iter()
                .chain(center)
                .for_each(|(column, row)| canvas.circle(self.at(column, row), 3.0, &fill(INK)));
        }
    }

    fn stone(self, canvas: &mut Canvas, point: Point, stone: Stone) {
        canvas.circle(
            self.place(point),
            16.0,
            &outline([INK, "#ffffff"][stone as usize], INK, 1.3),
        );
    }

    pub fn stones(self, canvas: &mut Canvas, board: &Board) {
        board.stones().for_each(|(point, stone)| self.stone(canvas, point, stone));
    }

    fn number(self, canvas: &mut Canvas, point: Point, stone: Stone, number: usize) {
        canvas.label(
            self.place(point),
            if number < 100 { 16.0 } else { 13.0 },
            &fill([PAPER, INK][stone as usize]),
            &number.to_string(),
        );
    }
}
