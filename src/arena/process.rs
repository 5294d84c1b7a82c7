//! An engine's process, which never outlives the match.

use super::log::{self, Log};
use super::{Entrant, lock};
use crate::protocol::message::lines;
use std::collections::VecDeque;
use std::io::{self, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, Weak};
use std::thread;
use std::time::{Duration, Instant};

/// The lines of an engine's output that may wait to be read.
const MAX_WAITING: usize = 64;
/// How much of the end of standard error is kept.
const LAST_LINES: usize = 3;
const LAST_LINE_LENGTH: usize = 200;
/// How long an engine has to remove its files and exit, after `END` or after closing its output.
const EXIT_TIME: Duration = Duration::from_millis(500);
const EXIT_POLL: Duration = Duration::from_millis(1);

#[derive(Default)]
struct Running {
    children: Vec<Weak<Mutex<Child>>>,
    interrupted: bool,
}

/// Ends a match from another thread, such as one that handles signals.
///
/// On Unix each engine has its own process group, which the terminal's signals do not reach.
#[derive(Clone, Default)]
pub struct Interrupt(Arc<Mutex<Running>>);

impl Interrupt {
    /// Ends every engine and whatever it started. The games in progress are dropped.
    pub fn trigger(&self) {
        let mut running = lock(&self.0);
        running.interrupted = true;
        running.children.iter().filter_map(Weak::upgrade).for_each(|child| end(&mut lock(&child)));
    }

    pub(super) fn is_triggered(&self) -> bool {
        lock(&self.0).interrupted
    }

    /// Holding the list while a process starts leaves no moment in which it could be missed.
    fn spawn(&self, command: &mut Command) -> io::Result<Arc<Mutex<Child>>> {
        let mut running = lock(&self.0);
        if running.interrupted {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let child = Arc::new(Mutex::new(command.spawn()?));
        running.children.retain(|child| child.strong_count() > 0);
        running.children.push(Arc::downgrade(&child));
        Ok(child)
    }
}

/// Ends the process and whatever it started.
fn end(child: &mut Child) {
    #[cfg(unix)]
    let _ = rustix::process::kill_process_group(
        rustix::process::Pid::from_child(child),
        rustix::process::Signal::KILL,
    );
    // Both fail only if the process has gone already.
    let _ = child.kill();
    let _ = child.wait();
}

/// Why no line came.
pub enum Silence {
    Late,
    Gone,
}

/// A running engine. Its pipes have threads of their own, so one that stops reading or writing blocks nobody.
pub struct Process {
    child: Arc<Mutex<Child>>,
    commands: Sender<String>,
    replies: Receiver<String>,
    last_errors: Arc<Mutex<VecDeque<String>>>,
    /// Closes when standard error does.
    errors_open: Receiver<()>,
    log: Log,
}

impl Process {
    pub fn start(entrant: &Entrant, interrupt: &Interrupt, log: Log) -> io::Result<Self> {
        let mut command = Command::new(&entrant.program);
        command.args(&entrant.arguments);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        if let Some(folder) = &entrant.folder {
            command.current_dir(folder);
        }
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let child = interrupt.spawn(&mut command).map_err(|error| {
            io::Error::new(
                error.kind(),
                format!("cannot start {}: {error}", entrant.program.display()),
            )
        })?;

        let (commands, to_write) = mpsc::channel::<String>();
        let (read, replies) = mpsc::sync_channel(MAX_WAITING);
        let (errors_closing, errors_open) = mpsc::channel();
        let process =
            Self { child, commands, replies, last_errors: Arc::default(), errors_open, log };
        let mut input = lock(&process.child).stdin.take().expect("it is piped");
        let output = lock(&process.child).stdout.take().expect("it is piped");
        let errors = lock(&process.child).stderr.take().expect("it is piped");

        let write = move || to_write.iter().try_for_each(|text| input.write_all(text.as_bytes()));
        thread::Builder::new().spawn(write)?;
        let log = process.log.clone();
        thread::Builder::new().spawn(move || {
            lines(output)
                .inspect(|line| log.note(log::RECEIVED, line))
                .try_for_each(|line| read.send(line))
        })?;
        let log = process.log.clone();
        let last_errors = process.last_errors.clone();
        thread::Builder::new().spawn(move || {
            for line in lines(errors) {
                log.note(log::STANDARD_ERROR, &line);
                let mut last = lock(&last_errors);
                if last.len() == LAST_LINES {
                    last.pop_front();
                }
                last.push_back(line.chars().take(LAST_LINE_LENGTH).collect());
            }
            drop(errors_closing);
        })?;
        Ok(process)
    }

    /// Sends lines. If the engine has gone, the next reply says so.
    pub fn send(&self, text: &str) {
        text.lines().for_each(|line| self.log.note(log::SENT, line));
        let _ = self.commands.send(format!("{text}\n").replace('\n', "\r\n"));
    }

    pub fn next_line(&self, deadline: Instant) -> Result<String, Silence> {
        let left = deadline.checked_duration_since(Instant::now()).ok_or(Silence::Late)?;
        self.replies.recv_timeout(left).map_err(|error| match error {
            RecvTimeoutError::Timeout => Silence::Late,
            RecvTimeoutError::Disconnected => Silence::Gone,
        })
    }

    /// Waits a moment for the process to exit, and for the last of its standard error.
    pub fn exit_status(&self) -> Option<ExitStatus> {
        let deadline = Instant::now() + EXIT_TIME;
        let _ = self.errors_open.recv_timeout(EXIT_TIME);
        loop {
            let status = lock(&self.child).try_wait().ok()?;
            if status.is_some() || Instant::now() > deadline {
                return status;
            }
            thread::sleep(EXIT_POLL);
        }
    }

    pub fn last_errors(&self) -> Vec<String> {
        lock(&self.last_errors).iter().cloned().collect()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send("END");
        // Its output closes when it exits.
        let deadline = Instant::now() + EXIT_TIME;
        while self.next_line(deadline).is_ok() {}
        end(&mut lock(&self.child));
    }
}
