//! The moment, as it stands in the address after `#`.

use std::fmt;
use std::sync::Arc;

use itertools::Itertools;

use super::keys::{Keys, dashed, name, ordinal, pair, whole};
use super::{Findings, View};
use crate::Error;
use crate::graph::CliqueKind;
use crate::puzzle::Puzzle;
use crate::read::linked_cells;
use crate::scene::Layout;
use crate::words::link as words;

/// For each `tour=N` of a link without a puzzle, the moment that shows what that stop claimed.
const TOUR: [&str; 8] = [
    "view=learn&scene=cells",
    "view=learn&scene=degree",
    "view=learn&scene=clique",
    "view=learn&scene=coloring",
    "view=learn&scene=saturation",
    "view=learn&scene=failed",
    // No chapter argues about tie-breaks.
    "p=.................................................................................\
     &view=compare&algo=dsatur&algo2=dsatur&tie2=index&step=81",
    "view=learn&scene=worst-end",
];

/// The keys that pages share, and those that only the page of `view` understands.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Link {
    pub puzzle: Option<LinkedPuzzle>,
    /// The number of colors of a run on a bare graph.
    pub colors: Option<u16>,
    pub findings: Findings,
    /// The saved game. The browser's history keeps it beside the address, so no link gives it away.
    /// It is the id and, if storage has fallen behind the address, a space and the time since when.
    pub game: Option<String>,
    pub view: View,
    pub keys: Keys,
    /// Nothing leaves the selection as the page begins it.
    pub focus: Option<Focus>,
    /// Under Why?, the link of the argument that is showing.
    pub why: Option<usize>,
    /// Step 0 is left out, unless a page names it.
    pub step: Option<u64>,
    pub layout: Option<Layout>,
    pub hidden_edges: Vec<CliqueKind>,
    /// Whether the page is in another site's frame.
    pub embed: bool,
}

/// The selected vertex, and the clique that is shown alone.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Focus {
    pub vertex: Option<usize>,
    /// Whether the vertex shows its edges. Otherwise it is only a cursor.
    pub leads: bool,
    pub clique: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum LinkedPuzzle {
    /// With its text, which is kept because packing a graph takes a moment.
    Whole(Puzzle, Arc<str>),
    /// A graph that is too large for a link, and so opens only where it is still at hand.
    Large(GraphId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GraphId {
    pub vertices: u64,
    pub edges: u64,
    /// Some links have only the counts.
    pub fingerprint: Option<u64>,
}

impl Link {
    /// Every key is optional. Unknown keys are passed over: other sites add their own to links.
    pub fn parse(fragment: &str) -> Result<Self, Error> {
        let keys = Keys::parse(without_punctuation(fragment));
        let puzzle = LinkedPuzzle::read(&keys)?;
        let stop =
            |value: &str| TOUR.get(whole::<usize>(value)?.wrapping_sub(1)).ok_or(words::TOUR.to_owned());
        if let Some(stop) = keys.get("tour", stop)?.filter(|_| puzzle.is_none()) {
            return Ok(Self { embed: keys.is_on("embed"), ..Self::parse(stop)? });
        }
        Ok(Self {
            puzzle,
            colors: keys.get("colors", whole)?,
            findings: Findings::read(&keys)?,
            game: None,
            view: keys.choice("view")?,
            focus: Focus::read(&keys)?,
            why: keys.get("why", ordinal)?,
            step: keys.get("step", whole)?,
            layout: keys.get("layout", name)?,
            hidden_edges: keys.get("hide", |kinds| kinds.split('_').map(name).collect())?.unwrap_or_default(),
            embed: keys.is_on("embed"),
            keys,
        })
    }

    pub fn step(&self) -> u64 {
        self.step.unwrap_or(0)
    }

    /// The link, if `text` is short and has one address of a moment on this page, wherever that is hosted.
    pub fn in_text(text: &[u8]) -> Option<Result<Self, Error>> {
        const LONGEST: usize = 200_000;
        if text.len() > LONGEST {
            return None;
        }
        // It may stand in HTML, as in an embed snippet, or in Markdown.
        let text = str::from_utf8(text).ok()?.replace("&amp;", "&");
        let words = text.split(|c: char| c.is_whitespace() || matches!(c, '"' | '<' | '>' | ']'));
        let fragments = words.filter_map(|word| Some(word.split_once("://")?.1.split_once('#')?.1));
        let is_ours = |fragment: &&str| Keys::parse(fragment).last_of(&["p", "g", "view", "tour"]).is_some();
        let mut fragments: Vec<_> = fragments.map(without_punctuation).filter(is_ours).collect();
        fragments.dedup();
        match fragments[..] {
            [only] => Some(Self::parse(only)),
            _ => None,
        }
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut keys = Keys::default();
        // The puzzle never comes last: mail and chat programs cut the dots off the end of a link.
        if let Some(puzzle) = &self.puzzle {
            puzzle.write(&mut keys);
        }
        keys.put_some("colors", self.colors);
        keys.append(&self.findings.keys());
        keys.put_unless_default("view", &self.view);
        keys.append(&self.keys);
        if let Some(focus) = self.focus {
            focus.write(&mut keys);
        }
        keys.put_some("why", self.why.map(|at| at + 1));
        keys.put_some("step", self.step);
        keys.put_some("layout", self.layout);
        keys.put_unless_default("hide", &self.hidden_edges.iter().join("_"));
        keys.put_on("embed", self.embed);
        keys.fmt(f)
    }
}

impl Focus {
    /// In place of a vertex, where the page would otherwise select one.
    const NONE: &str = "none";

    /// For the link of a page that begins with nothing selected.
    pub fn if_any(self) -> Option<Self> {
        (self != Self::default()).then_some(self)
    }

    fn read(keys: &Keys) -> Result<Option<Self>, Error> {
        let vertex = keys.get("vertex", |value| (value != Self::NONE).then(|| whole(value)).transpose())?;
        let (cursor, clique) = (keys.get("cursor", whole)?, keys.get("clique", whole)?);
        let focus = Self { vertex: vertex.flatten().or(cursor), leads: vertex.flatten().is_some(), clique };
        Ok((vertex.is_some() || focus != Self::default()).then_some(focus))
    }

    fn write(self, keys: &mut Keys) {
        keys.put_some(if self.leads { "vertex" } else { "cursor" }, self.vertex);
        keys.put_some("clique", self.clique);
        keys.put_some("vertex", (self == Self::default()).then_some(Self::NONE));
    }
}

impl LinkedPuzzle {
    /// A link holds every graph that can be drawn, so that each stage of a drawing has an address of its own.
    pub fn of(puzzle: &Puzzle) -> Self {
        let fits = !puzzle.is_bare() || puzzle.is_drawable();
        if fits { Self::whole(puzzle.clone()) } else { Self::Large(GraphId::of(puzzle)) }
    }

    fn whole(puzzle: Puzzle) -> Self {
        let text = if puzzle.is_bare() { puzzle.to_packed() } else { puzzle.to_string() };
        Self::Whole(puzzle, text.into())
    }

    fn read(keys: &Keys) -> Result<Option<Self>, Error> {
        if let Some((vertices, edges)) = keys.get("graph", pair)? {
            let fingerprint = keys.get("hash", hexadecimal)?;
            return Ok(Some(Self::Large(GraphId { vertices, edges, fingerprint })));
        }
        // The last two are how Sudoku Exchange and SudokuWiki write a puzzle.
        let Some(key) = keys.last_of(&["g", "p", "s", "bd"]) else { return Ok(None) };
        let read = |text: &str| match key {
            "g" => Puzzle::from_packed(text).ok_or_else(|| words::DAMAGED.into()),
            // People also write links by hand, in any form that the reader knows.
            _ => Puzzle::from_stored(text)
                .or_else(|_| name(linked_cells(key, text).as_deref().unwrap_or(text))),
        };
        Ok(keys.get(key, read)?.map(Self::whole))
    }

    fn write(&self, keys: &mut Keys) {
        match self {
            Self::Whole(puzzle, text) => keys.put(if puzzle.is_bare() { "g" } else { "p" }, text),
            Self::Large(GraphId { vertices, edges, fingerprint }) => {
                keys.put("graph", dashed((vertices, edges)));
                keys.put_some("hash", fingerprint.map(|hash| format!("{hash:016x}")));
            }
        }
    }
}

impl GraphId {
    pub fn of(puzzle: &Puzzle) -> Self {
        let graph = puzzle.graph();
        Self {
            vertices: graph.vertex_count() as u64,
            edges: graph.edge_count() as u64,
            fingerprint: Some(puzzle.fingerprint()),
        }
    }

    /// Whether it may stand for the graph whose `own` id is whole.
    pub fn fits(self, own: Self) -> bool {
        self == own || self == Self { fingerprint: None, ..own }
    }
}

/// `fragment` without what the sentence around a link may have left at its end.
fn without_punctuation(fragment: &str) -> &str {
    // These values may end in anything that a link leaves unescaped, and of punctuation that is the dot.
    let last_pair = fragment.rsplit(['&', '#']).next().unwrap_or_default();
    let keeps_dots = ["p=", "s=", "bd=", "seed="].iter().any(|key| last_pair.starts_with(key));
    if keeps_dots {
        return fragment.strip_suffix(").").unwrap_or(fragment).trim_end_matches([')', '>']);
    }
    let trimmed = fragment.trim_end_matches(['.', ',', ';', ':', '!', '?', ')', ']', '>', '\'', '"']);
    // As the address bar writes `>`.
    trimmed.strip_suffix("%3E").unwrap_or(trimmed)
}

fn hexadecimal(value: &str) -> Result<u64, String> {
    u64::from_str_radix(value, 16).map_err(|_| words::not_a(value, "16 hexadecimal digits"))
}
