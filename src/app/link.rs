//! The moment, as it stands in the address after `#`.

use std::fmt;

use crate::Error;
use crate::coloring::RunOptions;
use crate::error::excerpt;
use crate::puzzle::Puzzle;
use crate::scene::Layout;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Link {
    pub puzzle: Option<Puzzle>,
    pub options: RunOptions,
    pub step: u64,
    pub layout: Layout,
}

impl Link {
    /// Every key is optional. Unknown keys are passed over: other sites add their own to links.
    pub fn parse(fragment: &str) -> Result<Self, Error> {
        let mut link = Self::default();
        for (key, value) in form_urlencoded::parse(fragment.trim_start_matches('#').as_bytes()) {
            let at_key = |cause: Error| Error::Link { key: key.to_string(), cause: cause.to_string() };
            match &*key {
                _ if value.is_empty() => {}
                "view" if value != "solve" => return Err(at_key(Error::unknown("view", &value, &["solve"]))),
                "p" => link.puzzle = Some(value.parse().map_err(at_key)?),
                "algo" => link.options.algorithm = value.parse().map_err(at_key)?,
                "tie" => link.options.tie_break = value.parse().map_err(at_key)?,
                "step" => link.step = whole(&key, &value)?,
                "layout" => link.layout = value.parse().map_err(at_key)?,
                _ => {}
            }
        }
        Ok(link)
    }
}

fn whole(key: &str, value: &str) -> Result<u64, Error> {
    let cause = || format!("\"{}\" is not a whole number.", excerpt(value));
    value.parse().map_err(|_| Error::Link { key: key.to_owned(), cause: cause() })
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut pairs = form_urlencoded::Serializer::new(String::new());
        if let Some(puzzle) = &self.puzzle {
            pairs.append_pair("p", &puzzle.to_string());
            pairs.append_pair("algo", self.options.algorithm.name());
            pairs.append_pair("tie", self.options.tie_break.name());
            pairs.append_pair("step", &self.step.to_string());
        }
        if self.layout != Layout::default() {
            pairs.append_pair("layout", self.layout.name());
        }
        f.write_str(&pairs.finish())
    }
}
