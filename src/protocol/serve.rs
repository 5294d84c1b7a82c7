//! Runs a [`Brain`] on a pair of pipes. A thread reads ahead, so that `YXSTOP` and `END` reach a search.

use super::Brain;
use super::message::{self, Message};
use super::yixin::CommentBox;
use std::io::{self, Read, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};
use std::{mem, thread};

/// No command is longer, and so the waiting lines take little memory.
const MAX_COMMAND: usize = 4096;
/// The lines that may wait for their turn.
const MAX_WAITING: usize = 1 << 14;
/// An `END` this soon after the line before it comes from a script, which still wants its answers.
const SCRIPTED: Duration = Duration::from_millis(20);
/// How long requests that are already in may still search, after such an `END` and after the input closes.
const AFTER_END: Duration = Duration::from_millis(250);
const AFTER_CLOSE: Duration = Duration::from_millis(750);

struct Line {
    text: String,
    /// Set when a search for this line must stop.
    stop: Arc<AtomicBool>,
}

/// Answers the input's commands, up to `END` or its close.
///
/// The brain is the caller's, so that a program can exit without waiting for its tables to be freed.
///
/// # Errors
/// If the output fails, or no thread can be started.
pub fn serve(
    brain: &mut Brain,
    input: impl Read + Send + 'static,
    mut output: impl Write,
) -> io::Result<()> {
    let (sender, lines) = mpsc::sync_channel(MAX_WAITING);
    let silenced = Arc::new(AtomicBool::new(false));
    let listener = Listener { sender, stop: Arc::default(), silenced: silenced.clone() };
    thread::Builder::new().spawn(move || listener.run(input))?;
    let mut written = Ok(());
    for Line { text, stop } in lines {
        brain.set_stop(stop.clone());
        brain.obey(&text, |answer| {
            if written.is_ok() && !silenced.load(Relaxed) {
                written = writeln!(output, "{answer}").and_then(|()| output.flush());
                stop.fetch_or(written.is_err(), Relaxed);
            }
        });
        if written.is_err() || silenced.load(Relaxed) {
            break;
        }
    }
    written
}

struct Listener {
    sender: mpsc::SyncSender<Line>,
    /// The flag of the lines since the last `YXSTOP`.
    stop: Arc<AtomicBool>,
    /// Set when a manager has sent `END`, and wants no more answers.
    silenced: Arc<AtomicBool>,
}

impl Listener {
    fn run(mut self, input: impl Read) {
        let mut comment_box = CommentBox::default();
        let mut lines = message::lines(input).filter(|line| !comment_box.takes(line));
        let mut previous = Instant::now();
        let grace = loop {
            let Some(line) = lines.next() else { break AFTER_CLOSE };
            let text = line[..line.floor_char_boundary(MAX_COMMAND)].to_owned();
            match Message::new(&text).word.as_str() {
                "END" if previous.elapsed() > SCRIPTED => {
                    self.silenced.store(true, Relaxed);
                    break Duration::ZERO;
                }
                "END" => break AFTER_END,
                "YXSTOP" | "STOP" => mem::take(&mut self.stop).store(true, Relaxed),
                _ => drop(self.sender.send(Line { text, stop: self.stop.clone() })),
            }
            previous = Instant::now();
        };
        drop(self.sender);
        thread::sleep(grace);
        self.stop.store(true, Relaxed);
    }
}
