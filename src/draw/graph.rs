//! A game's win rate, move by move.

use super::svg::{BLUE, Canvas, FAINT, INK, Place, RED, fill, outline};

const HEIGHT: f32 = 190.0;
const PLOT_HEIGHT: f32 = 130.0;
const TOP: f32 = 30.0;
const LEFT: f32 = 56.0;
const RIGHT: f32 = 24.0;
const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// X's expected score in each position of a game, from the one before the first move.
#[derive(Clone, Copy, Debug)]
pub struct WinRateGraph<'a> {
    /// The win rates, each from 0 to 1.
    pub rates: &'a [f64],
    /// The index of a position to mark.
    pub marked: Option<usize>,
}

impl WinRateGraph<'_> {
    /// Draws the graph under `top`, and returns its height.
    pub(super) fn draw(&self, canvas: &mut Canvas, top: f32, width: f32) -> f32 {
        let last = self.rates.len().saturating_sub(1).max(1);
        let place = |ply: usize, rate: f64| Place {
            x: (LEFT + (width - LEFT - RIGHT) * ply as f32 / last as f32).round(),
            y: (top + TOP + PLOT_HEIGHT * (1.0 - rate.clamp(0.0, 1.0) as f32)).round(),
        };
        canvas.label(Place { x: width / 2.0, y: top + 12.0 }, 13.0, &fill(INK), "Black's win rate");
        for rate in [0.0, 0.5, 1.0] {
            canvas.line(place(0, rate), place(last, rate), FAINT, 0.6);
            canvas.label(
                place(0, rate).moved(-26.0, 0.0),
                12.0,
                &fill(FAINT),
                &format!("{}%", 100.0 * rate),
            );
        }
        let step =
            last.div_ceil((width / 50.0) as usize).next_multiple_of(if last > 20 { 5 } else { 1 });
        for ply in (0..=last).step_by(step) {
            canvas.label(place(ply, 0.0).moved(0.0, 16.0), 12.0, &fill(FAINT), &ply.to_string());
        }
        for (ply, pair) in self.rates.windows(2).enumerate() {
            canvas.line(place(ply, pair[0]), place(ply + 1, pair[1]), BLUE, 2.2);
        }
        if let Some((ply, &rate)) = self.marked.and_then(|ply| Some((ply, self.rates.get(ply)?))) {
            canvas.square(place(ply, rate), 10.0, &outline("none", RED, 2.5));
        }
        HEIGHT
    }

    /// The graph as a line of bars.
    pub fn text(&self) -> String {
        let bar = |rate: &f64| BARS[((rate * BARS.len() as f64) as usize).min(BARS.len() - 1)];
        self.rates.iter().map(bar).chain(['\n']).collect()
    }
}
