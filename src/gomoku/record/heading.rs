//! What a record says of its game as a whole: the players, the rule, the result and a comment.

use super::property::Property;
use super::tree::Id;
use super::{GameResult, Node, ReadError, Record, rule_named, text};
use crate::gomoku::Rule;

const NAMES: [&str; 2] = ["PB", "PW"];
const HEADING: [&str; 5] = ["RU", "PB", "PW", "RE", "GC"];
/// Starts the name of a rule that is none of ours, whatever the rest of the name says.
pub const OTHER_RULE: &str = "not ours: ";

impl Record {
    /// The names of X's and O's players.
    pub fn names(&self) -> [Option<String>; 2] {
        NAMES.map(|name| self.stated(name).map(Property::text))
    }

    /// Names the players, X first.
    pub fn set_names(&mut self, names: [Option<String>; 2]) {
        for (property, name) in NAMES.into_iter().zip(names) {
            self.state(property, name);
        }
    }

    /// The rule that the file names, if this crate knows it. [`rule_in_force`](Self::rule_in_force) gives the one to
    /// play by.
    pub fn rule(&self) -> Option<Rule> {
        let name = self.stated("RU")?.value;
        rule_named(name).filter(|_| !name.starts_with(OTHER_RULE))
    }

    /// Sets the game's rule. If the file already names that rule in other words, its words are kept.
    pub fn set_rule(&mut self, rule: Rule) {
        if self.rule() != Some(rule) {
            self.state("RU", Some(rule.to_string()));
        }
    }

    /// The rule to play by: the `chosen` one, or else the file's, or freestyle if the file names none.
    ///
    /// # Errors
    /// If none is chosen, and the file names a rule that we do not know.
    pub fn rule_in_force(&self, chosen: Option<Rule>) -> Result<Rule, ReadError> {
        match (chosen.or(self.rule()), self.stated("RU")) {
            (None, Some(unknown)) if unknown.value != "?" => Err(ReadError::UnknownRule {
                line: unknown.line,
                name: text::excerpt(unknown.text().trim_start_matches(OTHER_RULE)),
            }),
            (rule, _) => Ok(rule.unwrap_or_default()),
        }
    }

    /// The winner and how the game ended, if the file says.
    pub fn stated_result(&self) -> Option<GameResult> {
        self.stated("RE")?.text().parse().ok()
    }

    /// States a result, or for `None` removes it.
    pub fn set_result(&mut self, result: Option<GameResult>) {
        self.state("RE", result.map(|result| result.to_string()));
    }

    /// The file's comment on the whole game.
    pub fn comment(&self) -> Option<String> {
        let on_root = || self.tree.root().comment().filter(|text| !text.trim().is_empty());
        self.stated("GC").map(Property::text).or_else(on_root)
    }

    /// Sets the comment on the whole game.
    pub fn set_comment(&mut self, comment: &str) {
        self.state("GC", Some(comment.into()));
    }

    /// The last value of a property on the main line, unless it is blank.
    pub(super) fn stated(&self, name: &str) -> Option<Property<'_>> {
        let properties = self.nodes_with_text().flat_map(|node| node.written());
        properties.filter(|found| found.name == name).last().filter(|found| !found.is_blank())
    }

    /// Gives the root a property, in place of any of that name on the main line.
    pub(super) fn state(&mut self, name: &str, text: Option<String>) {
        if self.stated(name).map(Property::text) == text {
            return;
        }
        let holders = self.nodes_with_text().filter(|node| node.values(name).next().is_some());
        for id in Vec::from_iter(holders.map(|node| node.id)) {
            self.tree.remove_property(id, name);
        }
        text.iter().for_each(|text| self.tree.add_text(Id::ROOT, name, text));
        // The end of a `.psq` file says the same in its own way, and so is out of date.
        self.partial |= self.frame.take().is_some_and(|frame| frame.has_codes());
    }

    /// Makes a change that may drop the nodes that hold the heading, and states it again if so.
    pub(super) fn keeping_heading(&mut self, change: impl FnOnce(&mut Self)) {
        let heading = HEADING.map(|name| (name, self.stated(name).map(Property::text)));
        let frame = self.frame.take();
        change(self);
        heading.into_iter().for_each(|(name, text)| self.state(name, text));
        self.frame = frame;
    }

    /// The nodes of the main line that could state something.
    fn nodes_with_text(&self) -> impl Iterator<Item = Node<'_>> {
        self.tree.main_line().filter(|node| !node.is_bare_move())
    }
}
