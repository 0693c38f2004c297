//! The keys in a link that belong to Compare.

use super::{Compare, DEFAULT_PAIR};
use crate::Error;
use crate::app::protocol::compare::{Part, Setup, Source};
use crate::app::protocol::keys::{count, look};
use crate::app::protocol::{Keys, Link, RecipeKeys};
use crate::app::shared::Model;
use crate::check::Log;
use crate::coloring::Recipe;
use crate::words;

const SIDES: [&str; 2] = ["left", "right"];
/// A plain `seed` is the experiment's.
const SIDE_KEYS: [RecipeKeys; 2] =
    [RecipeKeys { suffix: "", seed: "seed1" }, RecipeKeys { suffix: "2", seed: "seed2" }];
/// Of the pair that the experiment was begun with, if a side has been changed since.
const TRIED_KEYS: [RecipeKeys; 2] =
    [RecipeKeys { suffix: "3", seed: "seed3" }, RecipeKeys { suffix: "4", seed: "seed4" }];

fn side(value: &str) -> Result<usize, String> {
    SIDES
        .iter()
        .position(|&side| side == value)
        .ok_or_else(|| Error::unknown("side", value, &SIDES).to_string())
}

fn put_pair(keys: &mut Keys, sides: [RecipeKeys; 2], pair: &[Recipe; 2]) {
    sides.iter().zip(pair).for_each(|(side, recipe)| side.write(keys, recipe, recipe.ties()));
}

impl Compare {
    pub fn open(&mut self, link: &Link, model: &mut Model) -> Result<(), Error> {
        let (keys, puzzle) = (&link.keys, model.puzzle_or_first(link)?);
        let read_pair = |[left, right]: [RecipeKeys; 2]| {
            Ok::<_, Error>([
                left.read(keys, DEFAULT_PAIR[0], &puzzle)?,
                right.read(keys, DEFAULT_PAIR[1], &puzzle)?,
            ])
        };
        let pair = read_pair(SIDE_KEYS)?;
        let tried = read_pair(if keys.text("algo3").is_some() { TRIED_KEYS } else { SIDE_KEYS })?;
        let (part, setup, stop) = (keys.choice("show")?, Setup::read(keys)?, keys.get("stop", count)?);
        let (as_graphs, log_side) = (keys.get("look", look)?, keys.get("mine", side)?);
        let log = Log::from_link(log_side.and(keys.text("log")).unwrap_or_default(), puzzle.board())?;
        match part {
            Part::Pair => {}
            Part::Table => self.table.budget = setup.budget,
            Part::Experiment => self.experiment.open(setup, tried, stop, model)?,
        }
        model.open_puzzle(puzzle, link);
        if log_side.is_some() {
            model.linked_log = log;
        }
        (self.part, self.as_graphs, self.log_side) = (part, as_graphs == Some(true), log_side);
        self.start(pair, link.colors, model);
        self.pair.playback.seek(link.step());
        Ok(())
    }

    pub(super) fn link(&self, model: &Model) -> Link {
        let (mut keys, pair) = (Keys::default(), self.pair.recipes());
        let begun = self.experiment.showing().filter(|_| self.part == Part::Experiment);
        put_pair(&mut keys, SIDE_KEYS, &pair);
        if let Some(begun) = begun.filter(|begun| begun.pair != pair) {
            put_pair(&mut keys, TRIED_KEYS, &begun.pair);
        }
        if let Some(logged) = &self.pair.logged {
            keys.put("mine", SIDES[logged.side]);
            model.put_log(&mut keys, &logged.linked);
        }
        keys.put_some("look", self.as_graphs.then_some("graph"));
        keys.put_unless_default("show", &self.part);
        match self.part {
            Part::Pair => {}
            Part::Table => keys.put("budget", self.table.budget),
            Part::Experiment => self.experiment.form.write(&mut keys),
        }
        keys.put_some("stop", begun.and_then(|begun| begun.stop));
        Link {
            colors: self.colors,
            step: Some(self.pair.step()).filter(|&step| step > 0),
            ..model.link(keys)
        }
    }

    pub(super) fn left_out(&self, model: &Model) -> Vec<&'static str> {
        match (self.part, self.experiment.form.source) {
            (Part::Experiment, Source::File) => vec![words::link::RESULTS_OF_LIST],
            (Part::Experiment, Source::Generated) => Vec::new(),
            _ => model.left_out().into_iter().chain(self.log_side.and(model.log().left_out())).collect(),
        }
    }
}
