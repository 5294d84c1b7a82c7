//! Lays tokens out as readable source.
//!
//! Tokens have no comments or line breaks, so the generator marks them with [`comment`] and
//! [`line_break`]. A group that holds a mark is indented as a block; any other stays on its line.

use proc_macro2::{Delimiter, Group, Literal, Punct, Spacing, TokenStream, TokenTree};
use std::fmt::Write;

const LINE_BREAK: char = '$';
const COMMENT: char = '@';

/// Ends the line. Two in a row leave a blank one.
pub fn line_break() -> TokenTree {
    Punct::new(LINE_BREAK, Spacing::Alone).into()
}

/// A comment that ends the line. The text is printed as it is, so it starts with such as `//`.
pub fn comment(text: &str) -> [TokenTree; 2] {
    [Punct::new(COMMENT, Spacing::Alone).into(), Literal::string(text).into()]
}

/// Returns the tokens as source text.
pub fn print(tokens: TokenStream) -> String {
    let mut printer = Printer { text: String::new(), depth: 0, space: false, fresh: true };
    printer.stream(tokens.into_iter().collect());
    printer.text
}

struct Printer {
    text: String,
    depth: usize,
    /// Whether the last token wants a space after it.
    space: bool,
    /// Whether the line is still empty.
    fresh: bool,
}

impl Printer {
    fn stream(&mut self, tokens: Vec<TokenTree>) {
        let mut tokens = tokens.into_iter();
        while let Some(token) = tokens.next() {
            match token {
                TokenTree::Literal(_) | TokenTree::Ident(_) => {
                    self.start(true);
                    write!(self.text, "{token}").expect("writing to a string succeeds");
                    self.space = true;
                }
                TokenTree::Group(group) => self.group(group),
                TokenTree::Punct(punct) => match punct.as_char() {
                    LINE_BREAK => self.end_line(),
                    COMMENT => self.remark(tokens.next()),
                    '#' => self.attribute(tokens.next()),
                    _ => self.sign(&punct),
                },
            }
        }
    }

    fn sign(&mut self, punct: &Punct) {
        let sign = punct.as_char();
        self.start(matches!(sign, '=' | '&' | '-'));
        self.text.push(sign);
        let in_path =
            sign == ':' && (punct.spacing() == Spacing::Joint || self.text.ends_with("::"));
        self.space = matches!(sign, ',' | ';' | ':' | '=') && !in_path;
    }

    fn group(&mut self, group: Group) {
        let delimiter = group.delimiter();
        let stream = group.stream();
        drop(group); // Leaves the stream unshared, so that its tokens move instead of being cloned.
        let (open, close) = match delimiter {
            Delimiter::Parenthesis => ('(', ')'),
            Delimiter::Brace => ('{', '}'),
            _ => ('[', ']'),
        };
        let tokens: Vec<TokenTree> = stream.into_iter().collect();
        let block = tokens.iter().any(is_mark);
        self.start(open != '(');
        self.text.push(open);
        self.space = false;
        if block {
            self.depth += 1;
            self.end_line();
        }
        self.stream(tokens);
        self.depth -= usize::from(block);
        self.start(false);
        self.text.push(close);
        self.space = true;
    }

    /// Prints what follows a `#` on a line of its own.
    fn attribute(&mut self, brackets: Option<TokenTree>) {
        let Some(TokenTree::Group(brackets)) = brackets else { panic!("`#` starts an attribute") };
        self.start(true);
        self.text.push('#');
        self.space = false;
        self.group(brackets);
        self.end_line();
    }

    /// Prints a string literal's contents as the rest of the line.
    fn remark(&mut self, literal: Option<TokenTree>) {
        let quoted = literal.expect("a comment has text").to_string();
        self.start(true);
        unescape(&quoted[1..quoted.len() - 1], &mut self.text);
        self.end_line();
    }

    fn start(&mut self, spaced: bool) {
        if self.fresh {
            for _ in 0..self.depth {
                self.text += "    ";
            }
        } else if self.space && spaced {
            self.text.push(' ');
        }
        self.fresh = false;
    }

    fn end_line(&mut self) {
        self.text.push('\n');
        self.fresh = true;
    }
}

fn is_mark(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Punct(punct) if matches!(punct.as_char(), LINE_BREAK | COMMENT))
}

/// Undoes `Literal::string`, for text that has no control characters.
fn unescape(mut escaped: &str, text: &mut String) {
    while let Some((before, after)) = escaped.split_once('\\') {
        *text += before;
        escaped = match after.strip_prefix("u{").and_then(|code| code.split_once('}')) {
            Some((digits, rest)) => {
                text.extend(u32::from_str_radix(digits, 16).ok().and_then(char::from_u32));
                rest
            }
            None => {
                *text += &after[..1];
                &after[1..]
            }
        };
    }
    *text += escaped;
}
