//! The `key=value` pairs of a link, and the kinds of value.

use std::fmt::{self, Display};
use std::str::FromStr;

use itertools::Itertools;

use crate::Error;
use crate::graph::Color;
use crate::numbers::grouped;
use crate::words::link as words;

/// `Number.MAX_SAFE_INTEGER`: the largest count that JavaScript can carry, and more than any run gets to.
const LARGEST_COUNT: u64 = (1 << 53) - 1;

/// The pairs of a link. A key without a value is not there, and of a repeated key the last counts.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Keys(Vec<(String, String)>);

impl Keys {
    pub fn parse(fragment: &str) -> Self {
        let pairs = form_urlencoded::parse(fragment.trim_start_matches('#').as_bytes());
        Self(pairs.into_owned().filter(|(_, value)| !value.is_empty()).collect())
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        self.0.iter().rev().find(|(known, _)| known == key).map(|(_, value)| value.as_str())
    }

    /// Of `keys` that mean the same, the one that comes last.
    pub fn last_of(&self, keys: &[&str]) -> Option<&str> {
        self.0.iter().rev().map(|(key, _)| key.as_str()).find(|key| keys.contains(key))
    }

    /// The value of `key` as `read` makes it out, or what `read` finds wrong with it.
    pub fn get<T>(&self, key: &str, read: impl Fn(&str) -> Result<T, String>) -> Result<Option<T>, Error> {
        self.text(key).map(read).transpose().map_err(|cause| Error::link(key, cause))
    }

    /// The variant that `key` names, or else the default one.
    pub fn choice<T: FromStr<Err = Error> + Default>(&self, key: &str) -> Result<T, Error> {
        Ok(self.get(key, name)?.unwrap_or_default())
    }

    pub fn is_on(&self, key: &str) -> bool {
        self.text(key).is_some_and(|value| value != "0")
    }

    pub fn put(&mut self, key: &str, value: impl Display) {
        self.0.retain(|(known, _)| known != key);
        self.0.push((key.to_owned(), value.to_string()));
    }

    pub fn put_some(&mut self, key: &str, value: Option<impl Display>) {
        if let Some(value) = value {
            self.put(key, value);
        }
    }

    pub fn put_unless_default<T: Default + PartialEq + Display>(&mut self, key: &str, value: &T) {
        if *value != T::default() {
            self.put(key, value);
        }
    }

    pub fn put_on(&mut self, key: &str, is_on: bool) {
        self.put_some(key, is_on.then_some(1));
    }

    pub fn append(&mut self, other: &Self) {
        other.0.iter().for_each(|(key, value)| self.put(key, value));
    }
}

impl Display for Keys {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.0).finish())
    }
}

/// The name of one of an enum's variants.
pub(crate) fn name<T: FromStr<Err = Error>>(value: &str) -> Result<T, String> {
    value.parse().map_err(|error: Error| error.to_string())
}

pub(crate) fn whole<T: TryFrom<u64>>(value: &str) -> Result<T, String> {
    let number = value.parse::<u64>().ok().and_then(|number| number.try_into().ok());
    number.ok_or_else(|| words::not_a(value, "a whole number, or is too large"))
}

/// A number of steps or puzzles, plain or as the page writes it: `1000` or `1,000`.
pub(crate) fn count(value: &str) -> Result<u64, String> {
    let number = match value.replace(',', "").parse() {
        Ok(number) if grouped(number) == value => number,
        _ => whole(value)?,
    };
    Ok(number.min(LARGEST_COUNT))
}

/// Two whole numbers, written `3-12`.
pub(crate) fn pair<T: TryFrom<u64>>(value: &str) -> Result<(T, T), String> {
    let (a, b) =
        value.split_once('-').ok_or_else(|| words::not_a(value, "two whole numbers, such as 3-12"))?;
    Ok((whole(a)?, whole(b)?))
}

/// The inverse of [`pair`].
pub(crate) fn dashed<T: Display>((a, b): (T, T)) -> String {
    format!("{a}-{b}")
}

/// The color of each vertex in turn, written `1.0.3`.
pub(crate) fn coloring(value: &str) -> Result<Vec<Color>, String> {
    value.split('.').map(|color| whole(color).map(Color::new)).collect()
}

/// The inverse of [`coloring`].
pub(crate) fn dotted(colors: &[Color]) -> String {
    colors.iter().join(".")
}

/// `grid` or `graph`: whether it is the graph.
pub(crate) fn look(value: &str) -> Result<bool, String> {
    match value {
        "grid" => Ok(false),
        "graph" => Ok(true),
        _ => Err(Error::unknown("look", value, &["grid", "graph"]).to_string()),
    }
}

/// A place that links count from 1, and the code from 0.
pub(crate) fn ordinal(value: &str) -> Result<usize, String> {
    whole::<u16>(value).map(|number| number.saturating_sub(1).into())
}
