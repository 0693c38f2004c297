//! The phrases that a deduction's sentence and those of its links share.

use itertools::Itertools;

use crate::graph::{Board, ColorSet};
use crate::timeline::Assignment;
use crate::words::prose::{Chip, Strong, chips, joined, list};

/// `r1c2 is 3 or r7c8 is 5`.
pub(super) fn alternatives(board: &Board, options: &[Assignment]) -> String {
    let claim =
        |option: &Assignment| format!("{} is {}", board.vertex_name(option.vertex), Chip(option.color));
    joined(options.iter().map(claim).collect(), "or")
}

/// `r1c2 and r1c5 cannot be 3 or 4, and r1c2 cannot be 5`.
pub(super) fn losses(board: &Board, removals: &[Assignment]) -> String {
    let mut groups: Vec<(String, Vec<String>)> = Vec::new();
    for color in removals.iter().map(|removal| removal.color).collect::<ColorSet>().iter() {
        let losers = removals.iter().filter(|removal| removal.color == color);
        let (cells, digit) =
            (list(losers.map(|removal| board.vertex_name(removal.vertex))), Chip(color).to_string());
        match groups.iter_mut().find(|(known, _)| *known == cells) {
            Some((_, digits)) => digits.push(digit),
            None => groups.push((cells, vec![digit])),
        }
    }
    let loss = |(cells, digits)| format!("{} cannot be {}", Strong(cells), joined(digits, "or"));
    groups.into_iter().map(loss).join(", and ")
}

pub(super) fn capitalized(words: &str) -> String {
    words[..1].to_ascii_uppercase() + &words[1..]
}

pub(super) fn digits(options: &[Assignment]) -> String {
    chips(options.iter().map(|option| option.color).collect::<ColorSet>().iter())
}
