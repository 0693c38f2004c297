//! The pigeonhole argument behind pointing, claiming, naked and hidden subsets, and fish.
//!
//! Take *n* demands that share no option, the *bases*: it takes *n* different assignments to meet them. If
//! each of their options also meets one of *n* other demands, the *covers*, those assignments use the covers
//! up. So the other options of the covers can go.

use super::strategy::CoverKind;
use super::{Deduction, Demand, Evidence, Position, Strategy};
use crate::graph::{CliqueKind, Color};
use crate::timeline::Assignment;

impl CoverKind {
    fn crosses(self, base: CliqueKind, cover: CliqueKind) -> bool {
        let is_line = |kind| matches!(kind, CliqueKind::Row | CliqueKind::Column);
        base != cover
            && match self {
                Self::Pointing => base.is_patch(),
                Self::Claiming => !base.is_patch(),
                _ => is_line(base) && is_line(cover),
            }
    }
}

/// Possible bases, against the covers that their options meet.
#[derive(Default)]
struct CoverTable {
    /// Each base, with bit *i* set if it needs `covers[i]`.
    bases: Vec<(Demand, u64)>,
    covers: Vec<Demand>,
}

/// A search for `size` bases within as many covers.
pub(super) struct CoverSearch<'a> {
    pub position: &'a Position,
    pub strategy: Strategy,
    pub size: u32,
    /// Whether the removals must uncover a hidden single.
    pub direct: bool,
}

impl CoverSearch<'_> {
    pub fn find(&self, cover_kind: CoverKind) -> Option<Deduction> {
        let table = &mut CoverTable::default();
        if matches!(cover_kind, CoverKind::Naked | CoverKind::Hidden) {
            let mut cliques = 0..self.position.graph().cliques().len();
            return cliques.find_map(|clique| self.within(table, clique, cover_kind));
        }
        let kinds: Vec<_> = self.position.board().clique_kinds().collect();
        for &base in &kinds {
            for &cover in kinds.iter().filter(|&&cover| cover_kind.crosses(base, cover)) {
                let mut colors = Color::up_to(self.position.board().k());
                if let Some(found) = colors.find_map(|color| self.across(table, color, base, cover)) {
                    return Some(found);
                }
            }
        }
        None
    }

    /// Looks among the vertices and colors of one clique.
    fn within(&self, table: &mut CoverTable, clique: usize, cover_kind: CoverKind) -> Option<Deduction> {
        if cover_kind == CoverKind::Naked {
            for &vertex in self.position.graph().clique(clique) {
                self.enter(table, Demand::Vertex(vertex), |option| {
                    Some(Demand::Clique(clique, option.color))
                });
            }
        } else {
            for color in self.position.census(clique).lacking.iter() {
                self.enter(table, Demand::Clique(clique, color), |option| {
                    Some(Demand::Vertex(option.vertex))
                });
            }
        }
        self.drain(table)
    }

    /// Looks among the places of one color, in two kinds of clique.
    fn across(
        &self,
        table: &mut CoverTable,
        color: Color,
        base: CliqueKind,
        cover: CliqueKind,
    ) -> Option<Deduction> {
        let (board, graph) = (self.position.board(), self.position.graph());
        let cover_of = |option: Assignment| {
            let clique =
                graph.cliques_of(option.vertex).iter().find(|&&clique| board.clique_kind(clique) == cover);
            Some(Demand::Clique(*clique?, color))
        };
        for clique in (0..graph.cliques().len()).filter(|&clique| board.clique_kind(clique) == base) {
            self.enter(table, Demand::Clique(clique, color), cover_of);
        }
        self.drain(table)
    }

    /// Adds `base` to the table, unless it is met already or needs too many covers.
    fn enter(&self, table: &mut CoverTable, base: Demand, cover_of: impl Fn(Assignment) -> Option<Demand>) {
        let mut needs = 0u64;
        for option in self.position.options(base) {
            let Some(cover) = cover_of(option) else { return };
            let index = table.covers.iter().position(|&known| known == cover).unwrap_or_else(|| {
                table.covers.push(cover);
                table.covers.len() - 1
            });
            needs |= 1 << index;
            if needs.count_ones() > self.size {
                return;
            }
        }
        if needs != 0 {
            table.bases.push((base, needs));
        }
    }

    /// Searches the table, and empties it for its next use.
    fn drain(&self, table: &mut CoverTable) -> Option<Deduction> {
        let found = self.extend(table, 0, 0, 0);
        table.bases.clear();
        table.covers.clear();
        found
    }

    /// Tries each way to complete the `chosen` bases, which have these `needs`, with bases from `next` on.
    fn extend(&self, table: &CoverTable, next: usize, chosen: u64, needs: u64) -> Option<Deduction> {
        if needs.count_ones() > self.size {
            return None;
        }
        if chosen.count_ones() == self.size {
            let bases = bits(chosen).map(|index| table.bases[index].0).collect();
            return self.conclude(bases, bits(needs).map(|index| table.covers[index]).collect());
        }
        (next..table.bases.len()).find_map(|index| {
            self.extend(table, index + 1, chosen | 1 << index, needs | table.bases[index].1)
        })
    }

    fn conclude(&self, bases: Vec<Demand>, covers: Vec<Demand>) -> Option<Deduction> {
        let (premises, mut removals) = (self.options(&bases), self.options(&covers));
        removals.retain(|option| !premises.contains(option));
        let single = if self.direct { Some(self.uncovered(bases[0].clique()?, &removals)?) } else { None };
        let evidence = Evidence::Cover { bases, covers, uncovers: single.map(|(demand, _)| demand) };
        let deduction = Deduction::removing(self.strategy, evidence, premises, removals)?;
        Some(Deduction { placement: single.map(|(_, option)| option), ..deduction })
    }

    fn options(&self, demands: &[Demand]) -> Vec<Assignment> {
        let mut options = Vec::new();
        for &demand in demands {
            options.extend(self.position.options(demand));
        }
        options
    }

    /// A hidden single that the `removals` leave in a clique of the same kind as `base`.
    fn uncovered(&self, base: usize, removals: &[Assignment]) -> Option<(Demand, Assignment)> {
        let board = self.position.board();
        removals.iter().find_map(|removal| {
            let mut cliques = board.graph().cliques_of(removal.vertex).iter();
            let clique = cliques.find(|&&clique| board.clique_kind(clique) == board.clique_kind(base))?;
            let demand = Demand::Clique(*clique, removal.color);
            let mut left = self.position.options(demand).filter(|option| !removals.contains(option));
            let option = left.next()?;
            left.next().is_none().then_some((demand, option))
        })
    }
}

/// The indices of the bits that are set.
fn bits(set: u64) -> impl Iterator<Item = usize> {
    (0..(u64::BITS - set.leading_zeros()) as usize).filter(move |index| set >> index & 1 != 0)
}
