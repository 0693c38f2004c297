//! What the Compare page shows outside its canvases.

use super::Compare;
use crate::app::protocol::compare::{ComparePanel, Part};
use crate::app::shared::Model;
use crate::app::shared::recipes::{self, OwnOrdering};
use crate::coloring::Preset;

impl Compare {
    pub(super) fn showing_part(&self, model: &Model) -> ComparePanel {
        let (puzzle, is_pair) = (model.puzzle(), self.part == Part::Pair);
        let recipe = |recipe| recipes::panel(recipe, puzzle.board(), OwnOrdering::Unavailable);
        ComparePanel {
            part: self.part,
            as_graphs: self.as_graphs || puzzle.is_bare(),
            unsuited: Preset::ALL
                .iter()
                .copied()
                .filter(|preset| !preset.recipe().algorithm.suits(puzzle))
                .collect(),
            recipes: [0, 1].map(|side| recipe(&self.pair.side(side).0.recipe)).into(),
            has_log: !model.log().entries.is_empty(),
            log_side: self.log_side,
            sides: if is_pair { vec![self.side_panel(0), self.side_panel(1)] } else { Vec::new() },
            has_parting: self.pair.shared_steps().is_some(),
            budget: self.table.budget,
            charts: match self.part {
                Part::Pair => Vec::new(),
                Part::Table => vec![self.table.chart()],
                Part::Experiment => self.experiment.charts(),
            },
            experiment: (self.part == Part::Experiment).then(|| self.experiment.panel()),
        }
    }
}
