//! Results go to standard output; errors, warnings and progress go to standard error.

use anstyle::{AnsiColor, Style};
use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rookfive::draw::printable;
use std::io::{self, Write};
use std::process::ExitCode;
use std::{fmt, time::Duration};

pub const BOLD: Style = Style::new().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const NOTICE: Style = AnsiColor::Yellow.on_default().bold();

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    #[default]
    Text,
    Json,
    Svg,
}

impl Format {
    /// Whether JSON is wanted, from a command that has no picture.
    pub fn is_json(self) -> Result<bool> {
        if self == Self::Svg {
            bail!("--format svg needs one board to draw; use text or json here");
        }
        Ok(self == Self::Json)
    }
}

/// Prints text, with its colours only on a terminal that wants them.
pub fn text(text: impl AsRef<str>) -> Result<()> {
    let mut out = anstream::stdout().lock();
    out.write_all(text.as_ref().as_bytes())?;
    Ok(out.flush()?)
}

pub fn raw(bytes: impl AsRef<[u8]>) -> Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(bytes.as_ref())?;
    Ok(out.flush()?)
}

/// Writes whole lines of a file's text, with nothing left in them that could steer a terminal.
pub fn write_printable(out: &mut impl Write, text: &[u8]) -> io::Result<()> {
    String::from_utf8_lossy(text).lines().try_for_each(|line| writeln!(out, "{}", printable(line)))
}

pub fn json(value: serde_json::Value) -> Result<()> {
    raw(format!("{value}\n"))
}

/// The items with a space between each two.
pub fn spaced(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

/// A number with its thousands marked.
pub fn count(number: u64) -> String {
    indicatif::HumanCount(number).to_string()
}

pub fn remark(style: Style, label: &str, message: &str) {
    // With standard error gone there is nowhere left to complain.
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {}", printable(message));
}

pub fn warn(message: impl AsRef<str>) {
    remark(NOTICE, "warning", message.as_ref());
}

/// Reports an error, whose exit code is 2. A closed pipe is no error.
pub fn fail(error: &anyhow::Error) -> ExitCode {
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    remark(BAD, "error", &format!("{error:#}"));
    ExitCode::from(2)
}

/// A progress bar, drawn only on a terminal and cleared when dropped.
pub fn progress(length: usize, unit: &str) -> ProgressBar {
    let template =
        format!("{{elapsed:>4}} [{{bar:30}}] {{pos}}/{{len}} {unit}, {{eta}} left  {{wide_msg}}");
    let style =
        ProgressStyle::with_template(&template).unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(length as u64)
        .with_style(style.progress_chars("=> "))
        .with_finish(ProgressFinish::AndClear);
    if !bar.is_hidden() {
        bar.enable_steady_tick(Duration::from_millis(200));
    }
    bar
}

/// A progress indicator for work of no known length, drawn only on a terminal.
pub fn spinner(message: &'static str) -> ProgressBar {
    let spinner = progress(0, "").with_message(message);
    spinner.set_style(
        ProgressStyle::with_template("{elapsed:>4} {spinner} {wide_msg}")
            .unwrap_or_else(|_| ProgressStyle::default_spinner()),
    );
    spinner
}

/// A flag with its value after a space, or nothing if it was not given.
pub fn flag(name: &str, value: Option<impl fmt::Display>) -> String {
    value.map_or(String::new(), |value| format!(" --{name} {value}"))
}
