//! Tables as JSON.

use crate::codegen::Table;
use crate::codegen::section::{Described, Section};

pub fn document(sections: &[Section]) -> String {
    let mut objects = Vec::new();
    for section in sections {
        for Described { table, about } in &section.tables {
            let shape: Vec<String> = table.shape.iter().map(usize::to_string).collect();
            objects.push(format!(
                r#"{{"name":{},"values":{},"about":{},"type":"{}","shape":[{}]}}"#,
                string(&section.part.prefixed(&table.name)),
                table.json(),
                string(about),
                table.number,
                shape.join(",")
            ));
        }
    }
    match &objects[..] {
        [only] => format!("{only}\n"),
        several => format!("[{}]\n", several.join(",")),
    }
}

fn string(text: &str) -> String {
    let mut quoted = String::from('"');
    for letter in text.chars() {
        match letter {
            '"' | '\\' => quoted.extend(['\\', letter]),
            '\n' => quoted += "\\n",
            ..' ' => quoted += &format!("\\u{:04x}", u32::from(letter)),
            _ => quoted.push(letter),
        }
    }
    quoted + "\""
}

impl Table {
    /// The numbers alone, as JSON. One of 64 bits or more is a string, as JavaScript cannot hold it:
    /// in hex if its type is unsigned, and otherwise in decimal.
    pub fn json(&self) -> String {
        self.nested(&self.shape, &self.values)
    }

    fn nested(&self, shape: &[usize], values: &[u128]) -> String {
        match shape {
            [] if self.number.bytes() >= 8 => string(&self.number.literal(values[0], true)),
            [] => self.number.literal(values[0], false),
            [length, inner @ ..] => {
                let items = values.chunks(values.len() / length);
                let items: Vec<String> = items.map(|item| self.nested(inner, item)).collect();
                format!("[{}]", items.join(","))
            }
        }
    }
}
