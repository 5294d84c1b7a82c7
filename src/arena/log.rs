//! The record of all that the referee and the engines say.

use super::lock;
use std::io::{self, Write};
use std::sync::{Arc, Mutex};
use std::time::Instant;

struct Sink {
    output: Box<dyn Write + Send>,
    started: Instant,
    /// The first failure, after which nothing more is written.
    failure: Option<io::Error>,
}

/// A handle on the match's log, if it has one, with the label of one engine in one game.
#[derive(Clone, Default)]
pub struct Log {
    sink: Option<Arc<Mutex<Sink>>>,
    label: String,
}

/// The signs that say who a line is from.
pub const SENT: char = '<';
pub const RECEIVED: char = '>';
pub const STANDARD_ERROR: char = '!';

impl Log {
    /// A log of every line to and from the engines, with its time, game and engine.
    pub fn new(output: impl Write + Send + 'static) -> Self {
        let sink = Sink { output: Box::new(output), started: Instant::now(), failure: None };
        Self { sink: Some(Arc::new(Mutex::new(sink))), label: String::new() }
    }

    pub(super) fn labelled(&self, label: String) -> Self {
        Self { sink: self.sink.clone(), label }
    }

    pub(super) fn note(&self, sign: char, line: &str) {
        let Some(mut sink) = self.sink.as_deref().map(lock).filter(|sink| sink.failure.is_none())
        else {
            return;
        };
        let seconds = sink.started.elapsed().as_secs_f64();
        let entry = format!(
            "{seconds:9.3} {} {sign} {}\n",
            self.label,
            line.replace(char::is_control, " ")
        );
        sink.failure = sink.output.write_all(entry.as_bytes()).err();
    }

    /// Fails if anything could not be written.
    pub(super) fn check(&self) -> io::Result<()> {
        let Some(mut sink) = self.sink.as_deref().map(lock) else { return Ok(()) };
        let written = sink.failure.take().map_or_else(|| sink.output.flush(), Err);
        written
            .map_err(|error| io::Error::new(error.kind(), format!("cannot write the log: {error}")))
    }
}
