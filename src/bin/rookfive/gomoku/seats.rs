//! The players' names in a game of `play`. They say which side the engine has, and at what level.
//!
//! A side that changes hands keeps its earlier player, as in `Anna, then rookfive level 3`.

use rookfive::engine::Level;
use rookfive::gomoku::Stone;

const ENGINE: &str = "rookfive level ";
const PERSON: &str = "Player";
const THEN: &str = ", then ";

/// The name without the engine at its end, and that engine's level.
fn split_engine(name: &str) -> Option<(&str, Level)> {
    // A `.psq` joins the words of a name that has several numbers.
    let spaced = name.replace('_', " ");
    let (earlier, level) = spaced.rsplit_once(ENGINE)?;
    Some((&name[..earlier.len()], Level::new(level.parse().ok()?)?))
}

/// The engine's side and level, if it has a side.
pub fn engine_in(names: &[Option<String>; 2]) -> Option<(Stone, Level)> {
    let seat = |stone: Stone| Some((stone, split_engine(names[stone as usize].as_ref()?)?.1));
    Stone::ALL.into_iter().find_map(seat)
}

/// The names once a person has this side, and the engine the other.
pub fn names(earlier: &[Option<String>; 2], person: Stone, level: Level) -> [Option<String>; 2] {
    Stone::ALL.map(|stone| {
        let name = earlier[stone as usize].as_deref();
        Some(match (name, name.and_then(split_engine), stone == person) {
            (None, _, true) => PERSON.into(),
            (None, _, false) => format!("{ENGINE}{level}"),
            (Some(name), None, true) => name.into(),
            (Some(name), None, false) => format!("{name}{THEN}{ENGINE}{level}"),
            (Some(name), Some(_), true) => format!("{name}{THEN}{PERSON}"),
            (Some(_), Some((before, _)), false) => format!("{before}{ENGINE}{level}"),
        })
    })
}
