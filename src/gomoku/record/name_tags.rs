//! The players' names as lines such as `[Black "Anna"]`, for the formats that have no place of their own for them.
//!
//! In a move list they stand above the moves, as PlayOK has them. In a library they start the root's comment.

use super::tree::Id;
use super::{Format, Record, WriteError, moves};

const SIDES: [&str; 2] = ["Black", "White"];
/// The bytes of a name that fit a tag. A longer name keeps its end, which says who is playing now.
const LONGEST: usize = 250;

impl Record {
    /// The bytes of a file in a format, as [`to_bytes`](Self::to_bytes) gives them. But a move list and a library hold
    /// the players' names too, which other programs may show as a comment.
    ///
    /// # Errors
    /// As for `to_bytes`.
    pub fn to_bytes_with_names(&self, format: Format) -> Result<Vec<u8>, WriteError> {
        let line = |(side, name): (&str, Option<String>)| {
            let name = name?.replace(char::is_control, " ").replace("\"]", "']");
            let name = &name[name.ceil_char_boundary(name.len().saturating_sub(LONGEST))..];
            Some(format!("[{side} \"{name}\"]\n"))
        };
        let tags: String = SIDES.into_iter().zip(self.names()).filter_map(line).collect();
        match format {
            Format::Moves => Ok([tags.into_bytes(), self.to_bytes(format)?].concat()),
            Format::Lib if !tags.is_empty() => {
                let comment = self.stated("GC").map(|comment| comment.text()).unwrap_or_default();
                let mut named = self.clone();
                named.set_comment((tags + &comment).trim_end());
                named.to_bytes(format)
            }
            _ => self.to_bytes(format),
        }
    }

    /// Makes names of the tags that start the root's comment.
    pub(super) fn take_name_tags(&mut self) {
        let comment = self.tree.root().comment().unwrap_or_default();
        let mut lines = comment.lines();
        let names = SIDES.map(|side| {
            let (_, name) = moves::tag(lines.next()?).filter(|&(tag, _)| tag == side)?;
            Some(name.into())
        });
        if names.iter().all(Option::is_some) {
            self.set_names(names);
            self.tree.remove_property(Id::ROOT, "C");
            let rest = lines.collect::<Vec<_>>().join("\n");
            if !rest.is_empty() {
                self.tree.add_comment(Id::ROOT, &rest);
            }
        }
    }
}
