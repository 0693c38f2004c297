//! The keys in a link that belong to Compare.

use super::{Setup, Source, clue_counts};
use crate::Error;
use crate::app::protocol::keys::{Keys, count, look, name};
use crate::app::protocol::recipe::RecipeKeys;
use crate::coloring::{Algorithm, Recipe};
use crate::named::named_enum;

/// The same search with and without DSatur's choice of vertex.
const DEFAULT_PAIR: [Algorithm; 2] = [Algorithm::Backtracking, Algorithm::DsaturBacktracking];
const SIDES: [&str; 2] = ["left", "right"];
/// A plain `seed` is the experiment's.
const SIDE_KEYS: [RecipeKeys; 2] =
    [RecipeKeys { suffix: "", seed: "seed1" }, RecipeKeys { suffix: "2", seed: "seed2" }];
const TRIED_KEYS: [RecipeKeys; 2] =
    [RecipeKeys { suffix: "3", seed: "seed3" }, RecipeKeys { suffix: "4", seed: "seed4" }];

named_enum! {
    /// Which part of the page is showing.
    #[derive(Default)]
    pub(crate) enum Part as "part" {
        #[default]
        Pair = "pair",
        Table = "table",
        Experiment = "experiment",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct CompareLink {
    pub part: Part,
    pub pair: [Recipe; 2],
    /// The side that a student's log takes, and that log.
    pub logged: Option<(usize, String)>,
    /// Whether the panes show graphs, and not grids.
    pub as_graphs: bool,
    /// The table takes only its budget.
    pub setup: Setup,
    /// The pair that the experiment was begun with, if a side has been changed since.
    pub tried: Option<[Recipe; 2]>,
    /// After how many puzzles the experiment was stopped.
    pub stop: Option<u64>,
}

impl Default for CompareLink {
    fn default() -> Self {
        Self {
            part: Part::Pair,
            pair: DEFAULT_PAIR.map(Recipe::of),
            logged: None,
            as_graphs: false,
            setup: Setup::default(),
            tried: None,
            stop: None,
        }
    }
}

impl CompareLink {
    pub(in crate::app::protocol) fn read(keys: &Keys) -> Result<Self, Error> {
        let pair = |[left, right]: [RecipeKeys; 2]| {
            Ok::<_, Error>([left.read(keys, DEFAULT_PAIR[0])?, right.read(keys, DEFAULT_PAIR[1])?])
        };
        let side_named = |value: &str| {
            SIDES
                .iter()
                .position(|&side| side == value)
                .ok_or_else(|| Error::unknown("side", value, &SIDES).to_string())
        };
        let usual = Setup::default();
        Ok(Self {
            part: keys.get("show", name)?.unwrap_or_default(),
            pair: pair(SIDE_KEYS)?,
            tried: keys.text("algo3").map(|_| pair(TRIED_KEYS)).transpose()?,
            stop: keys.get("stop", count)?,
            logged: keys
                .get("mine", side_named)?
                .map(|side| (side, keys.text("log").unwrap_or_default().into())),
            as_graphs: keys.get("look", look)?.unwrap_or(false),
            setup: Setup {
                budget: keys.get("budget", count)?.unwrap_or(usual.budget),
                source: keys.get("source", name)?.unwrap_or_default(),
                board: keys.get("board", name)?.unwrap_or_default(),
                clue_counts: keys.get("counts", clue_counts)?.unwrap_or_default(),
                each: keys.get("each", count)?.unwrap_or(usual.each),
                seed: keys.text("seed").unwrap_or_default().to_owned(),
            },
        })
    }

    pub(in crate::app::protocol) fn write(&self, keys: &mut Keys) {
        let tried = self.tried.iter().flatten().zip(TRIED_KEYS);
        for (recipe, side) in self.pair.iter().zip(SIDE_KEYS).chain(tried) {
            side.write(keys, recipe, recipe.ties());
        }
        if let Some((side, log)) = &self.logged {
            keys.put("mine", SIDES[*side]);
            keys.put_unless_default("log", log);
        }
        keys.put_some("look", self.as_graphs.then_some("graph"));
        if self.part == Part::Pair {
            return;
        }
        let setup = &self.setup;
        keys.put("show", self.part);
        keys.put("budget", setup.budget);
        match (self.part, setup.source) {
            (Part::Experiment, Source::File) => keys.put("source", Source::File),
            (Part::Experiment, Source::Generated) => {
                let counts: Vec<_> = setup.clue_counts.iter().map(u32::to_string).collect();
                keys.put_unless_default("board", &setup.board);
                keys.put_unless_default("counts", &counts.join(" "));
                keys.put_unless_default("seed", &setup.seed);
                keys.put("each", setup.each);
                keys.put_some("stop", self.stop);
            }
            _ => {}
        }
    }
}
