//! A deduction in words, as a player would say it.

use itertools::Itertools;

use super::phrase::{alternatives, capitalized, digits, losses};
use crate::graph::{Board, Vertex};
use crate::logic::{Deduction, Demand, Escape, Evidence, Strategy, cliques};
use crate::named::named_enum;
use crate::numbers::counted;
use crate::timeline::Assignment;
use crate::words::prose::{Chip, Strong, chips, list};

/// Longer lists of cells are counted instead: the picture shows which they are.
const MOST_NAMES: usize = 4;

named_enum! {
    /// How much of a deduction to give away.
    pub(crate) enum Reveal as "advice" {
        /// Where to look.
        Where = "where",
        /// Also what to look for.
        Strategy = "strategy",
        /// The step, with its evidence.
        Step = "step",
    }
}

/// As much of a deduction as `reveal` allows.
pub(crate) fn sentence(board: &Board, deduction: &Deduction, reveal: Reveal) -> String {
    let words = SentenceWriter { board, deduction };
    let place = Strong(words.cliques(&deduction.region(board)));
    let title = Strong(capitalized(&words.name()) + ".");
    match reveal {
        Reveal::Where => format!("Look at {place}."),
        Reveal::Strategy if matches!(deduction.evidence, Evidence::Single(_)) => {
            format!("{title} In {place}, look for {}.", words.pattern())
        }
        Reveal::Strategy => format!("{title} Starting from {place}, look for {}.", words.pattern()),
        Reveal::Step => format!("{title} {}.", words.step()),
    }
}

/// That a demand has no option: `r1c2 has no candidate`.
pub(crate) fn unmet(board: &Board, demand: Demand) -> String {
    match demand {
        Demand::Vertex(vertex) => format!("{} has no candidate", board.vertex_name(vertex)),
        Demand::Clique(clique, color) => {
            format!("{} has no place for {}", board.clique_name(clique), Chip(color))
        }
    }
}

struct SentenceWriter<'a> {
    board: &'a Board,
    deduction: &'a Deduction,
}

impl SentenceWriter<'_> {
    /// The strategy's name, with this board's own word for a box or a line.
    fn name(&self) -> String {
        match (self.deduction.strategy, &self.deduction.evidence) {
            (Strategy::LastCell, _) => Strategy::LastCell.to_string(),
            (_, &Evidence::Single(Demand::Clique(clique, _))) => {
                format!("hidden single in a {}", self.board.clique_kind(clique))
            }
            (strategy, _) => strategy.to_string(),
        }
    }

    /// What the strategy looks like, with nothing of this use of it.
    fn pattern(&self) -> &'static str {
        match &self.deduction.evidence {
            _ if self.deduction.strategy == Strategy::LastCell => "the one digit that is missing",
            Evidence::Single(Demand::Clique(..)) => "a digit that has only one place",
            Evidence::Single(Demand::Vertex(_)) => "a cell that has only one candidate",
            Evidence::Cover { bases, covers, .. } => match (bases[0], covers[0]) {
                (Demand::Vertex(_), _) => "a few cells that share just as few candidates",
                (_, Demand::Vertex(_)) => "a few digits that fit in just as few cells",
                _ if self.board.clique_kind(cliques(bases)[0]).is_patch() => {
                    "a digit whose places all line up"
                }
                _ if bases.len() == 1 => "a digit whose places all lie close together",
                _ => "a digit whose places there lie in just as many crossing lines",
            },
            Evidence::Fork { pivot: Demand::Clique(..), .. } => {
                "a digit with two places, and what each would force"
            }
            Evidence::Fork { .. } => "a cell whose every candidate puts the same digit nearby",
            Evidence::Cycle { .. } => "a ring of cells in which two candidates could swap",
            Evidence::Chain { .. } => match self.deduction.strategy {
                Strategy::SimpleColoring => {
                    "a digit that often has just two places, and shade those by turns"
                }
                Strategy::XChain => "a digit that often has just two places, and a path through them",
                Strategy::XyChain => "a path of cells that have two candidates each",
                Strategy::WWing => {
                    "two cells with the same two candidates, and a digit that ties them together"
                }
                _ => "a path of candidates that are false and true by turns",
            },
            Evidence::AllPairsButOne => "the only cell that has three candidates",
            Evidence::Contradiction { .. } => {
                "a candidate that fails when you suppose it and follow what it forces"
            }
        }
    }

    fn step(&self) -> String {
        let Deduction { evidence, premises, .. } = self.deduction;
        let (cell, digit) = (self.board.vertex_name(premises[0].vertex), Chip(premises[0].color));
        let reason = match evidence {
            Evidence::Single(Demand::Vertex(_)) => {
                return format!("{digit} is the only candidate left in {}", Strong(cell));
            }
            Evidence::Single(demand) => return self.only_place(premises[0], *demand),
            Evidence::Cover { bases, covers, .. } => self.confinement(bases, covers),
            Evidence::Fork { pivot, tips, color, .. } => {
                let cases = match *pivot {
                    Demand::Vertex(_) => format!("Whatever {cell} is"),
                    Demand::Clique(clique, _) => {
                        format!("Wherever {} has its {digit}", self.board.clique_name(clique))
                    }
                };
                format!("{cases}, one of {} is {}", self.cells(tips), Chip(*color))
            }
            Evidence::Chain { pairs, .. } => {
                let losses = losses(self.board, &self.deduction.removals);
                return if pairs.is_empty() {
                    let ends = alternatives(self.board, &[premises[0], premises[premises.len() - 1]]);
                    format!("The arrows show that {ends}, so {losses}")
                } else {
                    format!(
                        "Each line joins the only two places for {digit}, so all cells of one shade are {digit}. A neighbor of both shades is not, so {losses}"
                    )
                };
            }
            Evidence::Cycle { pair, escape, .. } => {
                format!("The linked cells cannot hold only {}{}", chips(pair.iter()), self.escape(*escape))
            }
            Evidence::AllPairsButOne => {
                let cell = Strong(cell);
                return format!("{cell} must be {digit}, or every cell and digit would have two choices");
            }
            Evidence::Contradiction { failure, cases: 1, .. } => {
                let forced =
                    |at: &Assignment| format!("{} in {}", Chip(at.color), self.board.vertex_name(at.vertex));
                let moves = match premises.len() - 1 {
                    0 => "then".into(),
                    1..MOST_NAMES => {
                        format!("that forces {}, and then", list(premises[1..].iter().map(forced)))
                    }
                    count => format!("after {count} forced moves,"),
                };
                format!("Suppose {cell} is {digit}: {moves} {}", unmet(self.board, *failure))
            }
            Evidence::Contradiction { .. } => {
                format!("Suppose {cell} is {digit}: then every way to go on fails")
            }
        };
        format!("{reason}, so {}", self.conclusion())
    }

    /// `In box 1, 5 fits only in row 2`.
    fn confinement(&self, bases: &[Demand], covers: &[Demand]) -> String {
        let premises = &self.deduction.premises;
        let (cells, digits) = (self.cells(&self.vertices(premises)), digits(premises));
        let (within, across) = (self.cliques(&cliques(bases)), self.cliques(&cliques(covers)));
        match (bases[0], covers[0]) {
            (Demand::Vertex(_), _) => format!("In {across}, {cells} have only {digits}"),
            (_, Demand::Vertex(_)) => format!("In {within}, {digits} fit only in {cells}"),
            _ => format!("In {within}, {digits} fits only in {across}"),
        }
    }

    fn escape(&self, escape: Escape) -> String {
        match escape {
            Escape::Alone => String::new(),
            Escape::Color(color) => format!(": one is {}", Chip(color)),
            Escape::Subset(clique, colors) => {
                format!(": one helps use up {} in {}", chips(colors.iter()), self.board.clique_name(clique))
            }
            Escape::Locked(clique, color) => {
                format!(", and {} has its {} in one of them", self.board.clique_name(clique), Chip(color))
            }
        }
    }

    /// `r2c5 and r2c6 cannot hold 5`, or the single that this uncovers.
    fn conclusion(&self) -> String {
        let Deduction { evidence, removals, placement, .. } = self.deduction;
        if let (Evidence::Cover { uncovers: Some(demand), .. }, Some(placement)) = (evidence, placement) {
            return self.only_place(*placement, *demand);
        }
        format!("{} cannot hold {}", Strong(self.cells(&self.vertices(removals))), digits(removals))
    }

    fn only_place(&self, single: Assignment, demand: Demand) -> String {
        let cell = Strong(self.board.vertex_name(single.vertex));
        let clique = self.cliques(demand.clique().as_slice());
        format!("{cell} is the only place for {} in {clique}", Chip(single.color))
    }

    /// The vertices of `options`, each once and in ascending order.
    fn vertices(&self, options: &[Assignment]) -> Vec<Vertex> {
        options.iter().map(|option| option.vertex).sorted().dedup().collect()
    }

    fn cells(&self, vertices: &[Vertex]) -> String {
        if vertices.len() > MOST_NAMES {
            return counted(vertices.len() as u64, "other cell");
        }
        list(vertices.iter().map(|&vertex| self.board.vertex_name(vertex)))
    }

    fn cliques(&self, cliques: &[usize]) -> String {
        list(cliques.iter().map(|&clique| self.board.clique_name(clique)))
    }
}
