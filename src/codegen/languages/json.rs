//! Tables as JSON.

use crate::codegen::{Module, Table};

pub fn document(module: &Module) -> String {
    // Names are identifiers and descriptions are plain ASCII, which Rust and JSON quote alike.
    let object = |table: &Table| {
        let prefix = module.prefix.iter().map(|prefix| format!("{prefix}-"));
        let name = prefix.collect::<String>() + &table.name;
        format!(r#"{{"name":{name:?},"values":{},"about":{:?}}}"#, table.json(), table.about)
    };
    let objects: Vec<String> = module.tables.iter().map(object).collect();
    match &objects[..] {
        [only] => format!("{only}\n"),
        several => format!("[{}]\n", several.join(",")),
    }
}

impl Table {
    /// The numbers alone, as JSON. One of 64 bits or more is a string, as JavaScript cannot hold it.
    pub fn json(&self) -> String {
        self.nested(&self.shape, &self.values)
    }

    fn nested(&self, shape: &[usize], values: &[u128]) -> String {
        match shape {
            [] if self.number.bytes() >= 8 => format!("{:?}", self.number.literal(values[0], true)),
            [] => self.number.literal(values[0], false),
            [length, inner @ ..] => {
                let items = values.chunks(values.len() / length);
                let items: Vec<String> = items.map(|item| self.nested(inner, item)).collect();
                format!("[{}]", items.join(","))
            }
        }
    }
}
