//! An engine's command, and the limits that it plays under.

use std::io;
use std::path::{self, Path, PathBuf};
use std::time::Duration;

/// The time for a move when there is no limit of any kind.
const DEFAULT_TURN: Duration = Duration::from_secs(1);
/// The time for a move under a limit on nodes alone, so that an engine that hangs still loses.
const NODES_TURN: Duration = Duration::from_secs(60);
const DEFAULT_TOLERANCE: Duration = Duration::from_secs(1);

/// An engine's settings in a match: its command and its limits. With no limit set, it has a second for each move.
#[doc(alias = "EngineSettings", alias = "EngineConfig")]
#[derive(Clone, Debug)]
pub struct Entrant {
    pub(super) command: String,
    pub(super) program: PathBuf,
    pub(super) arguments: Vec<String>,
    /// Where it runs, if not in the current folder.
    pub(super) folder: Option<PathBuf>,
    /// The time for each move.
    pub turn: Option<Duration>,
    /// The time for the whole game.
    pub clock: Option<Duration>,
    /// What each move adds to that clock.
    pub increment: Duration,
    /// The most nodes for each move, which `INFO max_node` asks for.
    pub nodes: Option<u64>,
    /// How far the engine may overrun a move's time, or its clock in total, before it loses.
    pub tolerance: Duration,
    /// Settings as `KEY VALUE`, each sent as one `INFO` line after the referee's own.
    pub options: Vec<String>,
}

impl Entrant {
    /// An engine that this command starts.
    ///
    /// A command that is the path of a file runs in that file's folder, where engines look for their
    /// data. Any other is split into words as a shell would, and runs in the current folder. A
    /// backslash escapes only a space or a quote, so that Windows paths stay whole.
    ///
    /// # Errors
    /// If the command is empty, or a quote is not closed.
    pub fn new(command: &str) -> io::Result<Self> {
        let mut entrant = Self {
            command: command.into(),
            program: PathBuf::new(),
            arguments: Vec::new(),
            folder: None,
            turn: None,
            clock: None,
            increment: Duration::ZERO,
            nodes: None,
            tolerance: DEFAULT_TOLERANCE,
            options: Vec::new(),
        };
        if Path::new(command).is_file() {
            entrant.program = path::absolute(command)?;
            entrant.folder = entrant.program.parent().map(Path::to_owned);
            return Ok(entrant);
        }
        let words = shlex::split(&with_plain_backslashes(command)).unwrap_or_default();
        let Some((program, arguments)) = words.split_first() else {
            return Err(io::Error::new(
                io::ErrorKind::InvalidInput,
                format!("`{command}` is not a command"),
            ));
        };
        Ok(Self { program: program.into(), arguments: arguments.into(), ..entrant })
    }

    /// The limit for one move, given the time left on any clock.
    pub(super) fn turn(&self, left: Option<Duration>) -> Duration {
        self.turn.or(left).unwrap_or(if self.nodes.is_some() { NODES_TURN } else { DEFAULT_TURN })
    }
}

/// Doubles each backslash that a shell would drop, unless it escapes a space or a quote.
fn with_plain_backslashes(command: &str) -> String {
    let mut text = String::new();
    let mut quote = None;
    let mut characters = command.chars().peekable();
    while let Some(character) = characters.next() {
        text.push(character);
        match character {
            '\\' if quote == Some('\'') => {}
            '\\' => text.push(characters.next_if(|next| " \"'".contains(*next)).unwrap_or('\\')),
            '"' | '\'' if quote.is_none() => quote = Some(character),
            _ if quote == Some(character) => quote = None,
            _ => {}
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn backslashes_survive_and_escapes_still_work() {
        let entrant =
            Entrant::new(r#"C:\go\x.exe "D:\my nets\a.bin" '\\host\b' c\ d "it's \e""#).unwrap();
        assert_eq!(entrant.program, Path::new(r"C:\go\x.exe"));
        assert_eq!(entrant.arguments, [r"D:\my nets\a.bin", r"\\host\b", "c d", r"it's \e"]);
        assert!(Entrant::new("a 'b").is_err() && Entrant::new(" ").is_err());
    }
}
