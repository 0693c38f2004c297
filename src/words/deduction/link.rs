//! One link of a deduction in words.

use super::phrase::{alternatives, capitalized, digits, losses};
use crate::graph::Board;
use crate::logic::{Deduction, Demand, Escape, Evidence, Inference, Link};
use crate::numbers::counted;
use crate::timeline::Assignment;
use crate::words::prose::{Chip, Strong, chips, joined, list};

/// The sentence for one `link` of the argument for `deduction`.
pub(crate) fn link(board: &Board, deduction: &Deduction, link: &Link) -> String {
    let Link { inference, from, to, .. } = link;
    let (cell, digit) = match to.first() {
        Some(first) => (Strong(board.vertex_name(first.vertex)), Chip(first.color)),
        None => (Strong(String::new()), Chip(deduction.premises[0].color)),
    };
    match *inference {
        Inference::Suppose => format!("Suppose {cell} is {digit}."),
        Inference::SupposeNot => format!("Suppose {cell} is not {digit}."),
        Inference::Case(number, count) => format!("Case {number} of {count}: suppose {cell} is {digit}."),
        Inference::RulesOut => {
            let effect = if from[0].vertex == to[0].vertex {
                format!("it is not {digit}")
            } else {
                let verb = if to.len() == 1 { "is" } else { "are" };
                format!("{} {verb} not", Strong(cells(board, to, "and")))
            };
            format!("{} is {}, so {effect}.", cells(board, from, "or"), Chip(from[0].color))
        }
        Inference::Leaves(demand) => options(board, demand, to, !from.is_empty()),
        Inference::Pattern => pattern(board, deduction),
        Inference::Concludes => format!("{} {}.", grounds(board, deduction, from), losses(board, to)),
    }
}

fn cells(board: &Board, options: &[Assignment], conjunction: &str) -> String {
    joined(options.iter().map(|option| board.vertex_name(option.vertex)).collect(), conjunction)
}

/// `Row 7 then has one place left for 3: r7c1.`
fn options(board: &Board, demand: Demand, left: &[Assignment], has_lost_some: bool) -> String {
    let (then, still) = if has_lost_some { (" then", " left") } else { ("", "") };
    let amount = |noun| match left.len() {
        0 => format!("no {noun}{still}"),
        1 => format!("one {noun}{still}"),
        count => counted(count as u64, noun) + still,
    };
    let (claim, which) = match demand {
        Demand::Vertex(vertex) => {
            (format!("{}{then} has {}", Strong(board.vertex_name(vertex)), amount("candidate")), digits(left))
        }
        Demand::Clique(clique, color) => {
            let (name, places) = (capitalized(&board.clique_name(clique)), Strong(cells(board, left, "and")));
            (format!("{name}{then} has {} for {}", amount("place"), Chip(color)), places.to_string())
        }
    };
    if left.is_empty() { claim + "." } else { format!("{claim}: {which}.") }
}

fn pattern(board: &Board, deduction: &Deduction) -> String {
    match &deduction.evidence {
        Evidence::Cover { covers, .. } => {
            let name = |cover: &Demand| match *cover {
                Demand::Vertex(vertex) => board.vertex_name(vertex),
                Demand::Clique(clique, color) => {
                    format!("the {} of {}", Chip(color), board.clique_name(clique))
                }
            };
            let subject =
                if covers.len() == 1 { "Wherever it goes, it uses" } else { "Between them, they use" };
            format!("{subject} up {}.", list(covers.iter().map(name)))
        }
        Evidence::Cycle { cycle, pair, .. } => format!(
            "If {} held only {}, the two could swap, for a second solution.",
            list(cycle.iter().map(|&vertex| board.vertex_name(vertex))),
            chips(pair.iter()),
        ),
        _ => format!(
            "Unless {}, every cell has two candidates and every digit two places, and solutions come in pairs.",
            alternatives(board, &deduction.premises),
        ),
    }
}

/// The words that lead to the removals.
fn grounds(board: &Board, deduction: &Deduction, ends: &[Assignment]) -> String {
    match deduction.evidence {
        Evidence::Chain { .. } => format!("Either {}, so", alternatives(board, ends)),
        Evidence::Fork { .. } => "In every case,".into(),
        Evidence::Contradiction { cases: 1, .. } => "That is impossible, so".into(),
        Evidence::Contradiction { .. } => "Every case fails, so".into(),
        Evidence::Cycle { escape: Escape::Color(color), .. } => format!("One of them is {}, so", Chip(color)),
        Evidence::Cycle { escape: Escape::Subset(clique, colors), .. } => {
            format!("One of them helps use up {} in {}, so", chips(colors.iter()), board.clique_name(clique))
        }
        Evidence::Cycle { escape: Escape::Locked(_, color), .. } => {
            format!("One of those two is {}, and the other must break the pattern, so", Chip(color))
        }
        _ => "So".into(),
    }
}
