//! What a tree says of its game as a whole.

use super::{Tree, rule_named, text};
use crate::gomoku::Rule;

/// A rule that a file names, and we do not know.
#[derive(Clone, Debug)]
pub struct UnknownRule {
    pub line: usize,
    pub name: String,
}

#[derive(Default)]
pub struct Heading {
    pub names: [Option<String>; 2],
    pub rule: Option<Rule>,
    pub unknown_rule: Option<UnknownRule>,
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
                    heading.rule = rule_named(property.value);
                    let unknown = words().filter(|name| heading.rule.is_none() && name != "?");
                    heading.unknown_rule = unknown.map(|name| UnknownRule {
                        line: property.line,
                        name: text::excerpt(&name),
                    });
                }
                "RE" => heading.result = words(),
                "GC" => heading.comment = words().or(heading.comment),
                _ => {}
            }
        }
        heading
    }
}
