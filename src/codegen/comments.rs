//! Any text as comments that stay comments, whatever it holds.

/// Everything that ends a line in one language or another.
const LINE_ENDS: [char; 7] = ['\n', '\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];

/// How a language writes comments.
#[derive(Clone, Copy)]
pub struct Comments {
    pub opener: &'static str,
    /// Rewrites one line so that the language's tools find no meaning in it.
    pub disarm: fn(String) -> String,
}

impl Comments {
    pub const RUST: Self = Self { opener: "//", disarm: |line| line };
    pub const DOC: Self = Self { opener: "///", ..Self::RUST };

    /// A comment for each line of the text, with no line ends.
    pub fn lines(self, text: &str) -> Vec<String> {
        split(text).iter().map(|line| self.line(line)).collect()
    }

    /// The text as whole lines of source.
    pub fn block(self, text: &str) -> String {
        self.lines(text).into_iter().map(|line| line + "\n").collect()
    }

    /// The text as one comment, in which line ends become spaces.
    pub fn line(self, text: &str) -> String {
        let mut line = format!("{} ", self.opener);
        if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
            line += text;
        } else {
            text.chars().for_each(|letter| push_visible(&mut line, letter));
        }
        line.truncate(line.trim_end().len());
        (self.disarm)(line)
    }
}

/// The lines of a Rust doc comment. A picture, and text that Markdown would take for more than
/// prose, go in a fence: rustdoc would otherwise run indented lines as a test.
pub fn doc(text: &str, picture: &str) -> Vec<String> {
    let prose = if is_prose(text) { text.into() } else { fenced(text) };
    let picture = if picture.is_empty() { String::new() } else { fenced(picture) };
    Comments::DOC.lines(format!("{prose}\n\n{picture}").trim())
}

fn split(text: &str) -> Vec<String> {
    text.replace("\r\n", "\n").split_terminator(LINE_ENDS).map(String::from).collect()
}

/// Compilers refuse control characters, byte order marks and the marks that reverse text.
fn push_visible(line: &mut String, letter: char) {
    let reorders = matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if letter == '\t' || LINE_ENDS.contains(&letter) {
        line.push(' ');
    } else if letter.is_control() || reorders || letter == '\u{feff}' {
        *line += &format!("(U+{:04X})", u32::from(letter));
    } else {
        line.push(letter);
    }
}

fn is_prose(text: &str) -> bool {
    let starts_block = |line: &String| {
        let after_digits = line.trim_start_matches(|letter: char| letter.is_ascii_digit());
        line.starts_with([' ', '\t', '-', '*', '+', '>', '#', '~'])
            || after_digits.starts_with(['.', ')'])
    };
    let has_markup = |words: &str| words.contains(['[', '<', '\\']) || words.contains("://");
    !text.contains("``")
        && text.matches('`').count().is_multiple_of(2)
        && !text.split('`').step_by(2).any(has_markup)
        && !split(text).iter().any(starts_block)
}

/// A fence can be closed only by as many backticks as opened it.
fn fenced(text: &str) -> String {
    let longest = text.split(|letter| letter != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}text\n{}\n{fence}", text.trim_end())
}
