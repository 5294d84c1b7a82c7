//! The flags that say how any game is read: its board, its rule and its encoding.

use anyhow::{Result, anyhow};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use rookfive::Encoding;
use rookfive::gomoku::record::Record;
use rookfive::gomoku::{Rule, Size};

/// The board, the rule and the input's encoding.
#[derive(Clone, Copy, Default, clap::Args)]
pub struct Setting {
    /// The board's side, where the input has none [default: 15]
    #[arg(long, value_name = "N", value_parser = size)]
    pub size: Option<Size>,
    /// The rule in force. By default it is the one that each game's file names, or else freestyle
    #[arg(long, ignore_case = true, default_value = "file", value_parser = rule_choice())]
    pub rule: RuleChoice,
    /// The input's encoding, such as gbk; with --to lib, the library's [default: as the text shows]
    #[arg(long, value_name = "LABEL")]
    pub encoding: Option<Encoding>,
}

/// A rule, or `None` for `file`.
type RuleChoice = Option<Rule>;

fn rule_choice() -> impl TypedValueParser<Value = RuleChoice> {
    let names = Rule::ALL.iter().map(|rule| rule.name()).chain(["file"]);
    PossibleValuesParser::new(names).map(|name| name.parse().ok())
}

impl Setting {
    pub fn size(self) -> Size {
        self.size.unwrap_or(Size::STANDARD)
    }

    pub fn rule_for(self, record: &Record) -> Result<Rule> {
        record.rule_in_force(self.rule).map_err(|error| anyhow!("{error}, with --rule"))
    }
}

fn size(text: &str) -> Result<Size> {
    Ok(Size::new(text.parse()?)?)
}
