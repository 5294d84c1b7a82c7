//! A table as the commands present it, with the window tables cut to one board.

use super::Choice;
use anyhow::{Context, Result, bail};
use rookfive::gomoku::{self, Point, Size};
use rookfive::tables::{self, Values};
use serde_json::Value;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Number {
    U64,
    U16,
    I16,
    U8,
}

pub struct View {
    pub name: &'static str,
    pub about: String,
    pub number: Number,
    pub shape: Vec<usize>,
    pub values: Vec<i128>,
    /// The board, if this is a window table.
    pub size: Option<Size>,
}

impl View {
    pub fn new(choice: &Choice) -> Result<Self> {
        fn widen<T: Copy + Into<i128>>(values: &[T]) -> Vec<i128> {
            values.iter().map(|&value| value.into()).collect()
        }
        let table = tables::find(&choice.name).context("there is no such table")?;
        let (number, values) = match table.values {
            Values::U64(values) => (Number::U64, widen(values)),
            Values::U16(values) => (Number::U16, widen(values)),
            Values::I16(values) => (Number::I16, widen(values)),
            Values::U8(values) => (Number::U8, widen(values)),
            _ => bail!("{} has numbers of an unknown type", table.name),
        };
        let view = Self {
            name: table.name,
            about: table.about.into(),
            number,
            shape: table.shape.to_vec(),
            values,
            size: None,
        };
        let size = || Size::new(choice.size.unwrap_or(15)).context("--size");
        Ok(match table.name {
            "windows" => view.windows(size()?),
            "windows-through" => view.windows_through(size()?),
            _ if choice.size.is_some() => bail!("--size applies only to the window tables"),
            _ => view,
        })
    }

    fn windows(self, size: Size) -> Self {
        let offset = |point: Point| (point.row() * size.side() + point.column()) as i128;
        Self {
            about: format!(
                "Every five-square window of the {size} board, as five ascending offsets `row * {} + column`.",
                size.side()
            ),
            shape: vec![gomoku::windows(size).len(), 5],
            values: gomoku::windows(size).flat_map(|window| window.points().map(offset)).collect(),
            size: Some(size),
            ..self
        }
    }

    fn windows_through(self, size: Size) -> Self {
        let on_board = |&index: &i128| {
            if index < gomoku::windows(size).len() as i128 { index } else { u16::MAX.into() }
        };
        Self {
            about: format!(
                "The windows through each square of the {size} board, indexed by `row * {} + column`.\n\
                 An entry lists indices into the `windows` table of the same size, padded with 65535.",
                size.side()
            ),
            shape: vec![size.side().pow(2), 20],
            values: size
                .points()
                .flat_map(|point| self.entry(point.offset()).iter().map(on_board))
                .collect(),
            size: Some(size),
            ..self
        }
    }

    pub fn entry(&self, index: usize) -> &[i128] {
        let length = self.values.len() / self.shape[0];
        &self.values[index * length..][..length]
    }

    pub fn literal(&self, value: i128) -> String {
        if self.number == Number::U64 { format!("{value:#018x}") } else { value.to_string() }
    }

    /// Values as nested arrays. A 64-bit number is a string, since JavaScript cannot hold one.
    pub fn json(&self, shape: &[usize], values: &[i128]) -> Value {
        match shape {
            [] if self.number == Number::U64 => self.literal(values[0]).into(),
            [] => (values[0] as i64).into(),
            [length, inner @ ..] => {
                values.chunks(values.len() / length).map(|row| self.json(inner, row)).collect()
            }
        }
    }

    pub fn whole_json(&self) -> Value {
        serde_json::json!({"name": self.name, "values": self.json(&self.shape, &self.values), "about": self.about})
    }
}
