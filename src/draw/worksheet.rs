//! Exercises on pages to print, with their answers on pages of their own.

use super::GomokuDiagram;
use super::svg::{Canvas, FAINT, INK, Place, WHITE, fill};
use crate::engine::Puzzle;

/// An A4 page, in fifths of a millimetre.
const WIDTH: f32 = 1050.0;
const HEIGHT: f32 = 1485.0;
const UNITS_PER_MM: f32 = 5.0;
const MARGIN: f32 = 60.0;
const HEADING: f32 = 30.0;
const COLUMNS: usize = 2;
const ROWS: usize = 3;
/// The side of a diagram, which leaves room for two lines under it.
const DIAGRAM: f32 = 390.0;
/// The most other first moves that an answer names.
const MOST_OTHERS: usize = 8;

/// A sheet of puzzles, as one SVG document of A4 pages. The answers start on a new page.
pub fn worksheet<'a>(puzzles: impl IntoIterator<Item = &'a Puzzle>) -> String {
    let numbered: Vec<(usize, &Puzzle)> = (1..).zip(puzzles).collect();
    let mut canvas = Canvas::default();
    let mut top = 0.0;
    for (heading, shows_answers) in [("Exercises", false), ("Answers", true)] {
        for page in numbered.chunks(COLUMNS * ROWS) {
            let place = Place { x: WIDTH / 2.0, y: top + MARGIN };
            canvas.label(place, 26.0, &format!("{} font-weight=\"bold\"", fill(INK)), heading);
            for (cell, &(number, puzzle)) in page.iter().enumerate() {
                puzzle.draw(&mut canvas, top_of_cell(cell).moved(0.0, top), number, shows_answers);
            }
            top += HEIGHT;
        }
    }
    canvas.finish_pages(WIDTH, top.max(HEIGHT), UNITS_PER_MM, "Exercises and answers")
}

/// The middle of the top edge of a page's cell.
fn top_of_cell(cell: usize) -> Place {
    let width = (WIDTH - 2.0 * MARGIN) / COLUMNS as f32;
    let height = (HEIGHT - 2.0 * MARGIN - HEADING) / ROWS as f32;
    let column = (cell % COLUMNS) as f32;
    let row = (cell / COLUMNS) as f32;
    Place { x: MARGIN + (column + 0.5) * width, y: MARGIN + HEADING + row * height }
}

impl Puzzle {
    fn draw(&self, canvas: &mut Canvas, top: Place, number: usize, shows_answer: bool) {
        let line = self.solutions.first().filter(|_| shows_answer).map_or(&[][..], Vec::as_slice);
        let mut diagram = Canvas::default();
        let extent = GomokuDiagram { line, ..GomokuDiagram::new(&self.position) }
            .draw_plain(&mut diagram, WHITE);
        canvas.insert(diagram, top.moved(-DIAGRAM / 2.0, 0.0), DIAGRAM / extent);
        let [caption, detail] = if shows_answer {
            self.answer()
        } else {
            [self.task(), format!("{} rule", self.position.rule())]
        };
        canvas.label(
            top.moved(0.0, DIAGRAM + 8.0),
            16.0,
            &fill(INK),
            &format!("{number}. {caption}"),
        );
        canvas.label(top.moved(0.0, DIAGRAM + 30.0), 14.0, &fill(FAINT), &detail);
    }

    fn answer(&self) -> [String; 2] {
        let firsts = Vec::from_iter(self.first_moves().iter().map(ToString::to_string));
        let Some((first, others)) = firsts.split_first() else { return Default::default() };
        let detail = match others.len() {
            0 => "the only move that wins so fast".into(),
            1..=MOST_OTHERS => format!("as fast: {}", others.join(", ")),
            count => format!("{count} other moves win as fast"),
        };
        match self.position.forbidden_block_in(&self.solutions[0]) {
            Some((point, foul)) => {
                [format!("{first}; the block at {point} is a forbidden {foul}"), detail]
            }
            None => [first.clone(), detail],
        }
    }
}
