//! A small SVG canvas.
//!
//! Every picture has its own light page, so it reads the same on a dark one. Nothing is told by
//! hue alone: marks differ in shape, lightness or label.

pub const INK: &str = "#1c1b19";
pub const FAINT: &str = "#6b655c";
pub const PAPER: &str = "#fbf8f1";
pub const WHITE: &str = "#ffffff";
pub const BLUE: &str = "#0b5cad";
pub const RED: &str = "#b3261e";
/// The distance between neighbouring points.
pub const UNIT: f32 = 36.0;

const COMMON: &str = "xmlns=\"http://www.w3.org/2000/svg\" font-family=\"'DejaVu Sans', Verdana, sans-serif\" \
                      text-anchor=\"middle\" role=\"img\"";

#[derive(Clone, Copy)]
pub struct Place {
    pub x: f32,
    pub y: f32,
}

impl Place {
    pub fn moved(self, right: f32, down: f32) -> Self {
        Self { x: self.x + right, y: self.y + down }
    }
}

#[derive(Default)]
pub struct Canvas(String);

impl Canvas {
    /// A square around a place. `paint` holds its other attributes.
    pub fn square(&mut self, Place { x, y }: Place, side: f32, paint: &str) {
        self.0 += &format!(
            "<rect x=\"{}\" y=\"{}\" width=\"{side}\" height=\"{side}\" {paint}/>\n",
            x - side / 2.0,
            y - side / 2.0
        );
    }

    pub fn circle(&mut self, Place { x, y }: Place, radius: f32, paint: &str) {
        self.0 += &format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" {paint}/>\n");
    }

    pub fn line(
        &mut self,
        Place { x: x1, y: y1 }: Place,
        Place { x: x2, y: y2 }: Place,
        color: &str,
        width: f32,
    ) {
        self.0 += &format!(
            "<path d=\"M{x1} {y1}L{x2} {y2}\" stroke=\"{color}\" stroke-width=\"{width}\" stroke-linecap=\"round\"/>\n"
        );
    }

    /// Text centred on a place.
    pub fn label(&mut self, Place { x, y }: Place, size: f32, paint: &str, text: &str) {
        self.0 += &format!(
            "<text x=\"{x}\" y=\"{:.1}\" font-size=\"{size}\" {paint}>{}</text>\n",
            y + 0.36 * size,
            escape(text)
        );
    }

    /// Adds another canvas, scaled, with its top left corner at a place.
    #[cfg(all(feature = "engine", feature = "records"))]
    pub fn insert(&mut self, other: Self, Place { x, y }: Place, scale: f32) {
        self.0 +=
            &format!("<g transform=\"translate({x} {y}) scale({scale})\">\n{}</g>\n", other.0);
    }

    /// Finishes white A4 pages that lie one under another.
    #[cfg(all(feature = "engine", feature = "records"))]
    pub fn finish_pages(self, width: f32, height: f32, units_per_mm: f32, title: &str) -> String {
        let size =
            format!("width=\"{}mm\" height=\"{}mm\"", width / units_per_mm, height / units_per_mm);
        format!(
            "<svg {COMMON} {size} viewBox=\"0 0 {width} {height}\">\n<title>{}</title>\n\
             <style>@page {{ size: A4; margin: 0 }}</style>\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"{WHITE}\"/>\n{}</svg>\n",
            escape(title),
            self.0
        )
    }

    /// Finishes a picture of this size, with captions under it. The first is its title.
    pub fn finish(mut self, width: f32, mut height: f32, captions: &[&str]) -> String {
        for (index, caption) in captions.iter().enumerate() {
            let paint =
                if index == 0 { format!("{} font-weight=\"bold\"", fill(INK)) } else { fill(INK) };
            for line in wrap(caption, (width / 8.4) as usize) {
                self.label(Place { x: width / 2.0, y: height + 6.0 }, 14.0, &paint, &line);
                height += 21.0;
            }
        }
        height += 10.0;
        format!(
            "<svg {COMMON} width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\">\n<title>{}</title>\n\
             <rect width=\"{width}\" height=\"{height}\" rx=\"8\" fill=\"{PAPER}\"/>\n{}</svg>\n",
            escape(captions.first().unwrap_or(&"")),
            self.0
        )
    }
}

pub fn fill(color: &str) -> String {
    format!("fill=\"{color}\"")
}

pub fn outline(fill: &str, stroke: &str, width: f32) -> String {
    format!("fill=\"{fill}\" stroke=\"{stroke}\" stroke-width=\"{width}\"")
}

fn escape(text: &str) -> String {
    let text = super::printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// At most four lines of about this many characters, broken at spaces where there are any.
fn wrap(text: &str, width: usize) -> Vec<String> {
    const MOST_LINES: usize = 4;
    let text = text.replace(char::is_whitespace, " ");
    let mut lines: Vec<String> =
        textwrap::wrap(&text, width).into_iter().map(String::from).collect();
    if lines.len() > MOST_LINES {
        lines.truncate(MOST_LINES);
        lines[MOST_LINES - 1].push('…');
    }
    lines
}
