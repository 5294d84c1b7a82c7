//! Reads commands on a thread of its own, so that `YXSTOP` and `END` reach a running search.

use std::io::{self, BufRead, Read};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

const MAX_LINE: u64 = 4096;
/// An `END` this soon after the line before it comes from a script, which still wants its answers.
const SCRIPTED: Duration = Duration::from_millis(20);
/// How long requests that are already in may still search, after such an `END` and after the input closes.
const AFTER_END: Duration = Duration::from_millis(250);
const AFTER_CLOSE: Duration = Duration::from_millis(750);

pub struct Line {
    /// The first word, in upper case.
    pub command: String,
    pub arguments: String,
    /// Set when a search for this line must stop.
    pub stop: Arc<AtomicBool>,
}

impl Line {
    pub fn new(text: &str, stop: &Arc<AtomicBool>) -> Self {
        let (command, arguments) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        Self {
            command: command.to_ascii_uppercase(),
            arguments: arguments.trim().into(),
            stop: stop.clone(),
        }
    }
}

/// The lines of standard input, up to `END` or its close.
pub fn listen() -> mpsc::Receiver<Line> {
    let (sender, receiver) = mpsc::sync_channel(1 << 14);
    std::thread::spawn(move || {
        let (mut stop, mut previous) = (Arc::new(AtomicBool::new(false)), Instant::now());
        let grace = loop {
            let Some(text) = read_line(&mut io::stdin().lock()) else { break AFTER_CLOSE };
            let line = Line::new(&text, &stop);
            match line.command.as_str() {
                "" => {}
                "END" if previous.elapsed() > SCRIPTED => std::process::exit(0),
                "END" => break AFTER_END,
                "YXSTOP" | "STOP" => std::mem::take(&mut stop).store(true, Ordering::Relaxed),
                _ => drop(sender.send(line)),
            }
            previous = Instant::now();
        };
        drop(sender);
        std::thread::sleep(grace);
        stop.store(true, Ordering::Relaxed);
    });
    receiver
}

/// One line, trimmed. The rest of an overlong line is dropped.
fn read_line(input: &mut impl BufRead) -> Option<String> {
    let mut bytes = Vec::new();
    let length =
        input.take(MAX_LINE).read_until(b'\n', &mut bytes).ok().filter(|&length| length > 0)?;
    if length as u64 == MAX_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
    }
    Some(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().into())
}
