//! Lines from a person or a script.

use crate::output;
use anyhow::Result;
use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;
use std::io::{self, BufRead, IsTerminal, Read};

const PROMPT: &str = "> ";
const LONGEST_LINE: u64 = 4096;

/// On a terminal, lines can be edited and recalled.
pub struct Prompt(Option<DefaultEditor>);

impl Prompt {
    pub fn new() -> Result<Self> {
        Ok(Self(io::stdin().is_terminal().then(DefaultEditor::new).transpose()?))
    }

    /// The next line, until the input ends or is interrupted.
    pub fn read(&mut self) -> Result<Option<String>> {
        let Some(editor) = &mut self.0 else {
            output::text(PROMPT)?;
            let mut line = Vec::new();
            io::stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut line)?;
            return Ok((!line.is_empty()).then(|| String::from_utf8_lossy(&line).into()));
        };
        match editor.readline(PROMPT) {
            Ok(line) => {
                editor.add_history_entry(&line)?;
                Ok(Some(line))
            }
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => Ok(None),
            Err(error) => Err(error.into()),
        }
    }
}
