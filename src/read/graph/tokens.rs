//! The words and signs of DOT and of Python's literals.

use std::iter::Peekable;

const SIGNS: &str = "()[]{},;:=+";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    Word(String),
    /// What stood in quotes, and so is no keyword.
    Quoted(String),
    Sign(char),
    /// `--` or `->`.
    Link {
        is_directed: bool,
    },
    /// A quote or a comment that runs to the end of the text.
    Unclosed,
    End,
}

/// A text, with one token in view.
pub struct Tokens<'a> {
    pub next: Token,
    /// The line of that token, and of the one before.
    pub line: usize,
    pub last_line: usize,
    /// The line ends within that token.
    breaks: usize,
    rest: &'a str,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut tokens = Self { next: Token::End, line: 1, last_line: 1, breaks: 0, rest: text };
        tokens.take();
        tokens
    }

    pub fn take(&mut self) -> Token {
        let breaks = |from: &str, to: &str| from[..from.len() - to.len()].matches('\n').count();
        let start = after_gaps(self.rest);
        let (token, rest) = first(start).unwrap_or((Token::Unclosed, ""));
        self.last_line = self.line;
        self.line += self.breaks + breaks(self.rest, start);
        (self.breaks, self.rest) = (breaks(start, rest), rest);
        std::mem::replace(&mut self.next, token)
    }

    /// Takes the next token if it is `sign`.
    pub fn skip(&mut self, sign: char) -> bool {
        (self.next == Token::Sign(sign)).then(|| self.take()).is_some()
    }

    /// Takes the next token if it is one of `keywords`, in any case.
    pub fn skip_word(&mut self, keywords: &[&str]) -> bool {
        let is_keyword = matches!(&self.next, Token::Word(word) if keywords.contains(&&*word.to_lowercase()));
        is_keyword.then(|| self.take()).is_some()
    }

    /// Takes the next token if it is a name.
    pub fn name(&mut self) -> Option<String> {
        let (Token::Word(name) | Token::Quoted(name)) = &mut self.next else { return None };
        let mut name = std::mem::take(name);
        self.take();
        while self.skip('+') {
            let Token::Quoted(more) = self.take() else { return None };
            name += &more;
        }
        Some(name)
    }

    /// What is wrong where `wanted` should have come.
    pub fn expected(&self, wanted: &str) -> String {
        match self.next {
            Token::Unclosed => "a quote or a comment is not closed".into(),
            Token::End => "a bracket is not closed, so the text is cut short".into(),
            _ => format!("expected {wanted}"),
        }
    }
}

fn after_gaps(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        if ["#", "//", "```"].iter().any(|start| text.starts_with(start)) {
            text = text.split_once('\n').map_or("", |(_, rest)| rest);
        } else if let Some((_, rest)) = text.strip_prefix("/*").and_then(|rest| rest.split_once("*/")) {
            text = rest;
        } else {
            return text;
        }
    }
}

/// The first token of `text` and what follows it, unless it is not closed.
fn first(text: &str) -> Option<(Token, &str)> {
    let Some(start) = text.chars().next() else { return Some((Token::End, "")) };
    let rest = &text[start.len_utf8()..];
    match (start, rest.chars().next()) {
        ('/', Some('*')) => None,
        ('-', Some(end @ ('-' | '>'))) => Some((Token::Link { is_directed: end == '>' }, &rest[1..])),
        _ if SIGNS.contains(start) => Some((Token::Sign(start), rest)),
        ('"' | '\'', _) => quoted(rest, start),
        ('“', _) => quoted(rest, '”'),
        ('‘', _) => quoted(rest, '’'),
        ('<', _) => markup(text),
        _ => {
            let ends = |&(index, ch): &(usize, char)| {
                let is_pair = ["--", "->", "//", "/*"].iter().any(|pair| text[index..].starts_with(pair));
                ch.is_whitespace() || ch != '+' && SIGNS.contains(ch) || is_pair
            };
            let end = text.char_indices().skip(1).find(ends).map_or(text.len(), |(index, _)| index);
            Some((Token::Word(text[..end].into()), &text[end..]))
        }
    }
}

fn quoted(text: &str, closing: char) -> Option<(Token, &str)> {
    let (mut name, mut chars) = (String::new(), text.char_indices().peekable());
    loop {
        match chars.next()? {
            (end, ch) if ch == closing => return Some((Token::Quoted(name), &text[end + ch.len_utf8()..])),
            (_, '\\') => name.extend(unescape(&mut chars)),
            (_, ch) => name.push(ch),
        }
    }
}

/// The character that follows a backslash stands for. Before a line end, it stands for none.
fn unescape(chars: &mut Peekable<std::str::CharIndices>) -> Option<char> {
    let length = match chars.next()?.1 {
        '\n' => return None,
        'n' | 'r' | 't' => return Some(' '),
        'x' => 2,
        'u' => 4,
        'U' => 8,
        other => return Some(other),
    };
    let digits = (0..length).map_while(|_| chars.next_if(|(_, ch)| ch.is_ascii_hexdigit())?.1.to_digit(16));
    char::from_u32(digits.fold(0, |code, digit| 16 * code + digit)).or(Some(char::REPLACEMENT_CHARACTER))
}

/// DOT's `<…>`, which may have more of those inside.
fn markup(text: &str) -> Option<(Token, &str)> {
    let mut depth = 0;
    let (end, _) = text.match_indices(['<', '>']).find(|&(_, sign)| {
        depth += if sign == "<" { 1 } else { -1 };
        depth == 0
    })?;
    Some((Token::Quoted(text[1..end].into()), &text[end + 1..]))
}
