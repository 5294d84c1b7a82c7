//! What a tree says of its game as a whole.

use super::{Tree, text};
use crate::gomoku::Rule;

#[derive(Default)]
pub struct Heading {
    pub names: [Option<String>; 2],
    pub rule: Option<Rule>,
    /// The line of a rule that is named, but not known.
    pub unknown_rule: Option<usize>,
    pub result: Option<String>,
    pub comment: Option<String>,
}

impl Heading {
    pub fn of(tree: &Tree) -> Self {
        let comment = tree.root().comment().filter(|text| !text.trim().is_empty());
        let mut heading = Self { comment, ..Self::default() };
        for property in tree.main_line().flat_map(|node| node.written()) {
            let words = || (!property.is_blank()).then(|| property.text());
            match property.name {
                "PB" => heading.names[0] = words(),
                "PW" => heading.names[1] = words(),
                "RU" => {
                    heading.rule = text::named_rule(property.value);
                    let is_unknown = heading.rule.is_none() && !property.is_blank();
                    heading.unknown_rule = is_unknown.then_some(property.line);
                }
                "RE" => heading.result = words(),
                "GC" => heading.comment = words().or(heading.comment),
                _ => {}
            }
        }
        heading
    }
}
