//! Python's literals, and JavaScript's, as the JSON that they would be. Tuples and sets are arrays.

use serde_json::{Map, Value};

use super::tokens::{Token, Tokens};

const DEEPEST: usize = 16;
const KEYWORDS: [&str; 3] = ["const", "let", "var"];

/// Whether `text` opens with a bracket, perhaps after `edges =` or `array(`.
pub fn is_literal(text: &str) -> bool {
    let mut tokens = Tokens::new(text);
    tokens.skip_word(&KEYWORDS);
    let is_call = tokens.name().is_some() && (!tokens.skip('=') || tokens.name().is_some());
    if is_call {
        tokens.skip('(') && tokens.skip('[')
    } else {
        matches!(tokens.next, Token::Sign('(' | '[' | '{'))
    }
}

/// The value of `text`, or the cause of a fault, whose `line` is then set. Several assignments are one object.
pub fn parse(text: &str, line: &mut usize) -> Result<Value, String> {
    let mut parser = Parser { tokens: Tokens::new(text), has_commas: text.contains(',') };
    match parser.items(&Token::End, 0).inspect_err(|_| *line = parser.tokens.last_line)? {
        Value::Object(assigned) if assigned.len() == 1 => {
            Ok(assigned.into_values().collect::<Value>()[0].take())
        }
        Value::Array(mut items) if items.len() == 1 && !text.trim_start().starts_with('(') => {
            Ok(items.remove(0))
        }
        several => Ok(several),
    }
}

struct Parser<'a> {
    tokens: Tokens<'a>,
    /// NumPy prints none.
    has_commas: bool,
}

impl Parser<'_> {
    /// The values up to `closing`: an object if they have keys.
    fn items(&mut self, closing: &Token, depth: usize) -> Result<Value, String> {
        let (mut array, mut object) = (Vec::new(), Map::new());
        while self.tokens.next != *closing {
            if depth == 0 {
                self.tokens.skip_word(&KEYWORDS);
            }
            match self.value(depth)? {
                Value::String(key) if self.tokens.skip(':') || self.tokens.skip('=') => {
                    object.insert(key, self.value(depth)?);
                }
                value => array.push(value),
            }
            let is_parted =
                self.tokens.skip(',') || self.tokens.skip(';') || self.tokens.line > self.tokens.last_line;
            if !is_parted && self.has_commas && self.tokens.next != *closing {
                return Err(self.tokens.expected("a comma, or quotes around a name that has a space"));
            }
        }
        self.tokens.take();
        match (array.is_empty(), object.is_empty()) {
            (_, true) => Ok(Value::Array(array)),
            (true, false) => Ok(Value::Object(object)),
            (false, false) => Err("some of these values have a key, and others have none".into()),
        }
    }

    fn value(&mut self, depth: usize) -> Result<Value, String> {
        if depth == DEEPEST {
            return Err("the brackets are nested too deeply for a graph".into());
        }
        for (opening, closing) in [('(', ')'), ('[', ']'), ('{', '}')] {
            if self.tokens.skip(opening) {
                return self.items(&Token::Sign(closing), depth + 1);
            }
        }
        if self.tokens.skip_word(&["none", "null"]) {
            return Ok(Value::Null);
        }
        let name = self.tokens.name().ok_or_else(|| self.tokens.expected("a name or a bracket"))?;
        if self.tokens.line > self.tokens.last_line || !self.tokens.skip('(') {
            return Ok(Value::String(name));
        }
        // A call that only converts stands for its argument: `set([1, 2])`, `np.int64(3)`.
        let converts = ["set", "frozenset", "list", "tuple", "array", "EdgeView"].contains(&&*name)
            || name.starts_with("np.");
        match self.items(&Token::Sign(')'), depth + 1)? {
            Value::Array(mut arguments) if converts && arguments.len() <= 1 => {
                Ok(arguments.pop().unwrap_or_default())
            }
            _ => Err("a script cannot be read. Have it print the list of edges".into()),
        }
    }
}
