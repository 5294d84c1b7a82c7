//! Lays tokens out as readable source.
//!
//! Tokens have no comments or line breaks, so the generator marks them with [`comment`] and
//! [`line_break`]. A statement ends its line too. A group that holds a mark or a statement is indented
//! as a block, and any other stays on its line.

use proc_macro2::{Delimiter, Group, Literal, Punct, Spacing, TokenStream, TokenTree};
use quote::quote;
use std::iter::Peekable;

const LINE_BREAK: char = '$';
const COMMENT: char = '@';
/// The keywords that a value may follow.
const KEYWORDS: [&str; 6] = ["if", "in", "let", "mut", "return", "while"];

type Tokens = Peekable<std::vec::IntoIter<TokenTree>>;

/// Ends the line. On an empty line, it leaves that blank.
pub fn line_break() -> TokenTree {
    Punct::new(LINE_BREAK, Spacing::Alone).into()
}

/// A comment that ends the line. The text is printed as it is, so it starts with such as `//`.
pub fn comment(text: &str) -> [TokenTree; 2] {
    [Punct::new(COMMENT, Spacing::Alone).into(), Literal::string(text).into()]
}

/// Returns the tokens as source text.
pub fn print(tokens: TokenStream) -> String {
    let mut printer = Printer { text: String::new(), depth: 0, last: Last::LineEnd, angles: 0 };
    printer.stream(tokens.into_iter().collect(), true);
    printer.text
}

/// The tokens as the compiler takes them: with no marks, and with doc comments as attributes.
pub fn without_marks(tokens: TokenStream) -> TokenStream {
    let mut plain = TokenStream::new();
    let mut tokens = tokens.into_iter();
    while let Some(token) = tokens.next() {
        match token {
            TokenTree::Group(group) => {
                plain.extend([Group::new(group.delimiter(), without_marks(group.stream()))])
            }
            _ if is_sign(&token, LINE_BREAK) => {}
            _ if is_sign(&token, COMMENT) => {
                let text = comment_text(tokens.next());
                plain.extend(text.strip_prefix("///").map(|text| quote!(#[doc = #text])));
            }
            _ => plain.extend([token]),
        }
    }
    plain
}

/// What was printed last, which decides on a space before the next token.
#[derive(Clone, Copy, PartialEq)]
enum Last {
    LineEnd,
    /// A name, a number or a closing bracket. Brackets after it are a call or an index.
    Operand,
    /// A keyword, a separator or a binary operator.
    Spaced,
    /// An opening bracket, a dot or a unary operator.
    Tight,
}

struct Printer {
    text: String,
    depth: usize,
    last: Last,
    /// How many lists of generic arguments are open.
    angles: usize,
}

impl Printer {
    /// Prints tokens among which a `;` may end a statement, or else is part of an array's type.
    fn stream(&mut self, tokens: Vec<TokenTree>, has_statements: bool) {
        let mut tokens = tokens.into_iter().peekable();
        while let Some(token) = tokens.next() {
            match token {
                TokenTree::Literal(literal) => self.put(true, &literal.to_string(), Last::Operand),
                TokenTree::Ident(name) => {
                    let name = name.to_string();
                    self.put(
                        true,
                        &name,
                        if KEYWORDS.contains(&&*name) { Last::Spaced } else { Last::Operand },
                    );
                }
                TokenTree::Group(group) => self.group(group, tokens.peek(), has_statements),
                TokenTree::Punct(punct) => match punct.as_char() {
                    LINE_BREAK => self.end_line(),
                    COMMENT => {
                        self.put(true, &comment_text(tokens.next()), Last::Tight);
                        self.end_line();
                    }
                    '#' => {
                        self.put(true, "#", Last::Tight);
                        self.stream(Vec::from_iter(tokens.next()), false);
                        self.end_line();
                    }
                    ';' if has_statements => {
                        self.put(false, ";", Last::Tight);
                        self.end_line();
                    }
                    _ => self.operator(punct, &mut tokens),
                },
            }
        }
    }

    fn operator(&mut self, mut punct: Punct, rest: &mut Tokens) {
        let mut sign = String::from(punct.as_char());
        while punct.spacing() == Spacing::Joint {
            let Some(TokenTree::Punct(next)) =
                rest.next_if(|next| matches!(next, TokenTree::Punct(_)))
            else {
                break;
            };
            sign.push(next.as_char());
            punct = next;
        }
        match &*sign {
            "<" if self.ends_in_a_type() => {
                self.angles += 1;
                self.put(false, &sign, Last::Tight);
            }
            ">" if self.angles > 0 => {
                self.angles -= 1;
                self.put(false, &sign, Last::Operand);
            }
            "," | ";" | ":" => self.put(false, &sign, Last::Spaced),
            "." | "::" | ".." => self.put(false, &sign, Last::Tight),
            "!" if self.last == Last::Operand => self.put(false, &sign, Last::Tight),
            _ if self.last == Last::Operand => self.put(true, &sign, Last::Spaced),
            _ => self.put(true, &sign, Last::Tight),
        }
    }

    fn ends_in_a_type(&self) -> bool {
        let word =
            self.text.rsplit(|sign: char| !sign.is_alphanumeric()).next().unwrap_or_default();
        word.starts_with(char::is_uppercase) && word.ends_with(char::is_lowercase)
    }

    fn group(&mut self, group: Group, next: Option<&TokenTree>, ends_item: bool) {
        let (delimiter, stream) = (group.delimiter(), group.stream());
        drop(group); // Leaves the stream unshared, so that its tokens move instead of being cloned.
        let (open, close) = match delimiter {
            Delimiter::Parenthesis => ("(", ")"),
            Delimiter::Brace => ("{", "}"),
            _ => ("[", "]"),
        };
        let tokens: Vec<TokenTree> = stream.into_iter().collect();
        let is_brace = delimiter == Delimiter::Brace;
        let ends_line = |token| {
            is_sign(token, LINE_BREAK) || is_sign(token, COMMENT) || is_brace && is_sign(token, ';')
        };
        let is_block = tokens.iter().any(ends_line);
        // Braces after a name are code, and any others hold an array.
        let is_code = is_brace && self.last == Last::Operand;
        self.put(
            is_code || self.last != Last::Operand,
            open,
            if is_code { Last::Spaced } else { Last::Tight },
        );
        if is_block {
            self.depth += 1;
            self.end_line();
        }
        self.stream(tokens, is_brace);
        if is_block {
            self.depth -= 1;
            if self.last != Last::LineEnd {
                self.end_line();
            }
        }
        self.put(is_code, close, Last::Operand);
        let starts_line =
            |next: &TokenTree| ![',', ';', LINE_BREAK].iter().any(|&sign| is_sign(next, sign));
        if is_block && is_code && next.map_or(ends_item, starts_line) {
            self.end_line();
        }
    }

    fn put(&mut self, may_follow_space: bool, text: &str, kind: Last) {
        match self.last {
            Last::LineEnd => (0..self.depth).for_each(|_| self.text += "    "),
            Last::Operand | Last::Spaced if may_follow_space => self.text.push(' '),
            _ => {}
        }
        self.text += text;
        self.last = kind;
    }

    fn end_line(&mut self) {
        self.text.push('\n');
        self.last = Last::LineEnd;
    }
}

fn is_sign(token: &TokenTree, sign: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == sign)
}

/// Undoes `Literal::string`, for text that has no control characters.
fn comment_text(literal: Option<TokenTree>) -> String {
    let quoted = literal.expect("a comment has text").to_string();
    let (mut escaped, mut text) = (&quoted[1..quoted.len() - 1], String::new());
    while let Some((before, after)) = escaped.split_once('\\') {
        text += before;
        escaped = match after.strip_prefix("u{").and_then(|code| code.split_once('}')) {
            Some((digits, rest)) => {
                text.extend(u32::from_str_radix(digits, 16).ok().and_then(char::from_u32));
                rest
            }
            None => {
                text += &after[..1];
                &after[1..]
            }
        };
    }
    text + escaped
}
