//! An engine's process, which never outlives the match.

use crate::parallel::lock;
use anyhow::{Context, Result, bail};
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, Weak};
use std::time::{Duration, Instant};

static RUNNING: Mutex<Vec<Weak<Mutex<Child>>>> = Mutex::new(Vec::new());

/// Each engine has its own process group, which the terminal's signals do not reach.
pub fn end_all_on_interrupt() -> Result<()> {
    Ok(ctrlc::set_handler(|| {
        // Holding the list keeps new engines from starting.
        let running = lock(&RUNNING);
        running.iter().filter_map(Weak::upgrade).for_each(|child| end(&mut lock(&child)));
        std::process::exit(130);
    })?)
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

/// Its pipes have threads of their own, so that an engine that stops reading or writing blocks nobody.
pub struct Process {
    child: Arc<Mutex<Child>>,
    commands: Sender<String>,
    replies: Receiver<String>,
}

impl Process {
    pub fn start(words: &[String]) -> Result<Self> {
        let mut command = Command::new(&words[0]);
        command
            .args(&words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut running = lock(&RUNNING);
        let mut child = command.spawn().with_context(|| format!("cannot start {}", words[0]))?;
        let (mut input, output) =
            child.stdin.take().zip(child.stdout.take()).context("the engine has no pipes")?;
        let child = Arc::new(Mutex::new(child));
        running.retain(|child| child.strong_count() > 0);
        running.push(Arc::downgrade(&child));

        let ((commands, to_write), (read, replies)) =
            (mpsc::channel::<String>(), mpsc::sync_channel(64));
        std::thread::spawn(move || {
            to_write.iter().try_for_each(|text| input.write_all(text.as_bytes()))
        });
        std::thread::spawn(move || {
            let (mut output, mut line) = (BufReader::new(output), Vec::new());
            while output
                .by_ref()
                .take(1 << 16)
                .read_until(b'\n', &mut line)
                .is_ok_and(|length| length > 0)
            {
                // The protocol also lets a bare CR end a line.
                if String::from_utf8_lossy(&line)
                    .split('\r')
                    .any(|part| read.send(part.trim().to_owned()).is_err())
                {
                    return;
                }
                line.clear();
            }
        });
        Ok(Self { child, commands, replies })
    }

    /// Sends lines. If the engine has gone, the next reply says so.
    pub fn send(&self, text: &str) {
        let _ = self.commands.send(format!("{text}\n").replace('\n', "\r\n"));
    }

    /// The next line that is not a comment.
    pub fn reply(&self, limit: Duration) -> Result<String> {
        let deadline = Instant::now() + limit;
        loop {
            let left =
                deadline.checked_duration_since(Instant::now()).ok_or(RecvTimeoutError::Timeout);
            match left.and_then(|left| self.replies.recv_timeout(left)) {
                Ok(line)
                    if ["", "MESSAGE", "DEBUG"].iter().any(|word| {
                        line.split(' ').next().is_some_and(|first| first.eq_ignore_ascii_case(word))
                    }) => {}
                Ok(line) => return Ok(line.chars().take(200).collect()),
                Err(RecvTimeoutError::Timeout) => {
                    bail!("no answer within {} ms", limit.as_millis())
                }
                Err(RecvTimeoutError::Disconnected) => bail!("it crashed or exited"),
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send("END");
        // An engine gets a moment to remove its files; its output closes when it exits.
        let deadline = Instant::now() + Duration::from_millis(500);
        while deadline
            .checked_duration_since(Instant::now())
            .is_some_and(|left| self.reply(left).is_ok())
        {}
        end(&mut lock(&self.child));
    }
}
