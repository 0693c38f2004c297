//! A demand with one option left: the last cell, hidden singles and naked singles.

use super::{Deduction, Demand, Evidence, Position, Strategy};
use crate::graph::CliqueKind;

/// The first single that goes by the name of `strategy`.
pub(super) fn find(position: &Position, strategy: Strategy) -> Option<Deduction> {
    let mut singles = Vec::new();
    position.survey(&mut singles).ok()?;
    let demand = singles.into_iter().find(|&demand| name(position, demand) == strategy)?;
    Some(Deduction::placing(strategy, Evidence::Single(demand), position.options(demand).next()?))
}

fn name(position: &Position, single: Demand) -> Strategy {
    match single.clique() {
        None => Strategy::NakedSingle,
        Some(clique) if position.census(clique).lacking.len() == 1 => Strategy::LastCell,
        Some(clique) if position.board().clique_kind(clique) == CliqueKind::Box => {
            Strategy::HiddenSingleInBox
        }
        Some(_) => Strategy::HiddenSingleInLine,
    }
}
