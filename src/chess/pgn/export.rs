//! The tags of the standard's export form.

use super::stored::{Span, Tag};
use super::{Game, Oddity, tags, words};

/// The seven tags that every game has, in order, with their values when unknown.
const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];

impl Game {
    /// The game with the tags of PGN's export form: the seven of the roster, with `?` where unknown,
    /// and then the others by name. `SetUp` goes with `FEN`, and `Result` is the game's own, unless it
    /// records a forfeit.
    ///
    /// ```
    /// let game: rookfive::chess::pgn::Game = "[White \"Morphy\"]\n\n1. e4 1-0".parse()?;
    /// assert!(game.in_export_form().to_string().starts_with("[Event \"?\"]\n[Site \"?\"]\n"));
    /// # Ok::<(), rookfive::chess::pgn::ReadError>(())
    /// ```
    #[must_use]
    pub fn in_export_form(&self) -> Self {
        let value = |wanted: &str| {
            let named = self.tags().filter(|(name, _)| name.eq_ignore_ascii_case(wanted));
            named
                .last()
                .map(|(_, value)| value.into_owned())
                .filter(|value| !value.trim().is_empty())
        };
        let mut roster =
            ROSTER.map(|(name, unknown)| (name, value(name).unwrap_or(unknown.into())));
        let [.., (_, result)] = &mut roster;
        if self.result != super::GameResult::Unknown || !words::is_forfeit(result.trim().as_bytes())
        {
            *result = self.result.to_string();
        }

        let is_other = |name: &str| {
            let mut own = ROSTER.iter().map(|tag| tag.0).chain(["FEN", "SetUp"]);
            !own.any(|own| own.eq_ignore_ascii_case(name))
        };
        let others = self.tags().filter(|(name, _)| is_other(name));
        let mut others: Vec<(&str, String)> =
            others.map(|(name, value)| (name, value.into())).collect();
        if let Some(fen) = value("FEN") {
            let is_mended =
                self.warnings.iter().any(|warning| matches!(warning.oddity, Oddity::Castling(_)));
            others.push(("FEN", if is_mended { self.start.to_string() } else { fen }));
            others.push(("SetUp", "1".into()));
        }
        others.sort_by_key(|tag| tag.0);

        let mut game = Self { tags: Vec::new(), ..self.clone() };
        game.warnings.retain(|warning| !matches!(warning.oddity, Oddity::Results { .. }));
        for (name, value) in roster.into_iter().chain(others) {
            let name = Span::append(&mut game.text, name);
            game.tags
                .push(Tag { name, value: Span::append(&mut game.text, &tags::escape(&value)) });
        }
        game
    }
}
