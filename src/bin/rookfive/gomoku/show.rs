//! `rookfive gomoku show`.

use super::input::{self, Input, Loaded};
use crate::output::{self, BOLD, Format, spaced};
use anyhow::Result;
use rookfive::draw::{GomokuDiagram, Picture, printable};
use rookfive::gomoku::{Outcome, record::Record};
use serde_json::{Map, Value, json};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
}

impl Arguments {
    pub fn run(self, format: Format) -> Result<()> {
        let Loaded { record, game, .. } = self.input.load()?;
        if let Some(later) =
            game.ended_at().map(|played| game.moves().len() - played).filter(|&later| later > 0)
        {
            output::warn(format!(
                "{} under the {} rule, but the record goes on (later moves: {later}); pass --set-up if the stones are in no order",
                input::state(&game),
                game.rule()
            ));
        }
        let diagram = GomokuDiagram::new(&game);
        match format {
            Format::Json => {
                let forbidden: Map<String, Value> =
                    game.fouls().map(|(point, foul)| (point.to_string(), json!(foul))).collect();
                output::json(json!({
                    "size": game.size(), "rows": Vec::from_iter(game.board().to_string().lines()), "moves": record.moves(), "to_move": game.to_move(),
                    "winner": game.outcome().and_then(Outcome::winner), "forbidden": forbidden,
                    "rule": game.rule(), "ended_at": game.ended_at(), "names": {"X": record.names()[0], "O": record.names()[1]},
                }))
            }
            Format::Svg => {
                let title = format!("{}. {}", input::setting(&game), input::state(&game));
                let notes = notes(&record);
                let captions: Vec<&str> =
                    [&title].into_iter().chain(&notes).map(String::as_str).collect();
                output::raw(diagram.svg(&captions))
            }
            Format::Text => {
                // The diagram reader takes the turn and the moves back from these lines.
                let mut text =
                    format!("{BOLD}{}{BOLD:#}\n{}", input::setting(&game), diagram.colored_text());
                if game.outcome().is_some() {
                    text += &format!("{BOLD}{}{BOLD:#}\n", input::state(&game));
                }
                text += &format!(
                    "{} to move{}\n",
                    game.to_move(),
                    if game.outcome().is_some() { ", were the game to go on" } else { "" }
                );
                let fouls: Vec<String> =
                    game.fouls().map(|(point, foul)| format!("{point} {foul}")).collect();
                text.extend(
                    (!fouls.is_empty())
                        .then(|| format!("Forbidden to X (*): {}\n", fouls.join(", "))),
                );
                text.extend(
                    (!record.moves().is_empty())
                        .then(|| format!("Moves: {}\n", spaced(record.moves()))),
                );
                text.extend(notes(&record).iter().map(|note| printable(note) + "\n"));
                output::text(text)
            }
        }
    }
}

/// What the file says about the game.
fn notes(record: &Record) -> Vec<String> {
    let [x, o] = record.names().map(|name| name.unwrap_or("?".into()));
    let players = (record.names() != [None, None]).then(|| format!("Players: {x} (X) and {o} (O)"));
    let result = record.stated_result().map(|result| format!("Recorded result: {result}"));
    let comment = record
        .comment()
        .as_ref()
        .map(|comment| format!("Comment: {}", spaced(comment.split_whitespace().take(200))));
    [players, result, comment].into_iter().flatten().collect()
}
