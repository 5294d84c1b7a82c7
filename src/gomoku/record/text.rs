//! Text as people type it: lines, separators and numbers.

/// The text that is still to be read, and the line that it starts on.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub rest: &'a str,
    pub line: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1 }
    }

    pub fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.line += line_ends(taken);
        self.rest = rest;
        taken
    }

    /// Takes characters while their [`narrow`] forms pass a test.
    pub fn take_while(&mut self, test: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|c| !test(narrow(c))).unwrap_or(self.rest.len()))
    }

    /// Moves past some text, and returns the first of its lines that is not blank.
    pub fn skip(&mut self, bytes: usize) -> Option<usize> {
        let first = self.line;
        let skipped = self.take(bytes);
        let at = skipped.find(|c| !is_separator(c))?;
        Some(first + line_ends(&skipped[..at]))
    }

    /// The rest of the line, without its end.
    pub fn peek_line(self) -> &'a str {
        self.rest.split('\n').next().unwrap_or_default()
    }

    /// Takes the next line that is not blank or a comment, with its number.
    pub fn next_line(&mut self) -> Option<(usize, &'a str)> {
        while !self.rest.is_empty() {
            let number = self.line;
            let line = self.take(self.rest.find('\n').map_or(self.rest.len(), |end| end + 1));
            let line = line.trim_matches(is_separator);
            if !line.is_empty() && !is_comment(line) {
                return Some((number, line));
            }
        }
        None
    }

    pub fn lines(mut self) -> impl Iterator<Item = (usize, &'a str)> + Clone {
        std::iter::from_fn(move || self.next_line())
    }
}

/// The lines that hold something other than a comment, with their numbers.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    Cursor::new(text).lines()
}

pub fn line_ends(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'\n').count()
}

/// Whether a line is a `#` comment or a Markdown fence.
pub fn is_comment(line: &str) -> bool {
    line.starts_with('#') || line.starts_with("```")
}

pub fn has_comments(text: &str) -> bool {
    text.lines().any(|line| is_comment(line.trim_start()))
}

/// The ASCII twin of a full-width character; any other as it is.
pub fn narrow(character: char) -> char {
    const FULL_WIDTH: u32 = '！' as u32 - '!' as u32;
    match character {
        '！'..='～' => char::from((u32::from(character) - FULL_WIDTH) as u8),
        _ => character,
    }
}

/// Whether a character only parts one field from the next.
pub fn is_separator(character: char) -> bool {
    character.is_whitespace()
        || matches!(narrow(character), ',' | ';' | '|' | '"' | '\'' | '、' | '“' | '”' | '‘' | '’')
        || matches!(character, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

pub fn fields(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(is_separator).filter(|field| !field.is_empty())
}

pub fn integer(field: &str) -> Option<i64> {
    let plain = |character| if character == '−' { '-' } else { narrow(character) };
    field.parse().or_else(|_| field.chars().map(plain).collect::<String>().parse()).ok()
}

/// The columns and rows of `15x15`.
pub fn sides(field: &str) -> Option<(usize, usize)> {
    let (columns, rows) = field.split_once(['x', 'X', '×'])?;
    columns.trim().parse().ok().zip(rows.trim().parse().ok())
}

/// Whether a line reads as words rather than as a mistyped move.
pub fn is_wordy(line: &str) -> bool {
    let is_word = |word: &str| word.chars().count() > 2 || word.chars().any(is_syllable);
    line.split(|character: char| !character.is_alphabetic()).any(is_word)
        || !line.contains(|character| narrow(character).is_ascii_digit())
}

/// Chinese, Japanese and Korean characters have no case, and one of them can be a word.
fn is_syllable(letter: char) -> bool {
    !letter.is_lowercase() && !letter.is_uppercase()
}

/// Enough of a text to recognise it in a message.
pub fn excerpt(text: &str) -> String {
    text.chars().take_while(|&character| character != '\n').take(40).collect()
}
