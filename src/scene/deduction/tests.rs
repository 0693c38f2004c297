//! Every deduction of many puzzles, as a hint would show it.

use super::*;
use crate::generate::{GenerateOptions, generate};
use crate::logic::{Finder, Level, Position};
use crate::puzzle::Puzzle;
use crate::scene::spans;
use crate::words;

/// Calls `check` on each step of some hard and diabolical puzzles, with the picture and the position before it.
fn for_each_deduction(mut check: impl FnMut(Picture, &Position, &Deduction)) {
    let inkala = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
    let generated = (0..150).map(|seed| {
        let level = if seed % 3 == 0 { Level::Diabolical } else { Level::Hard };
        generate(&GenerateOptions::default().level(level).seed(seed.to_string())).unwrap()
    });
    for puzzle in generated.chain([inkala.parse::<Puzzle>().unwrap()]) {
        let mut position = Position::new(&puzzle, puzzle.givens());
        while let Some(deduction) = Finder::new(position.clone(), true).finish_within(u32::MAX) {
            let candidates = Some(position.candidates().to_vec());
            check(Picture { candidates, ..Picture::new(&puzzle, position.colors()) }, &position, &deduction);
            position.apply(&deduction.step());
        }
    }
}

#[test]
fn the_early_stages_name_and_mark_no_cell_and_no_digit() {
    for_each_deduction(|mut picture, _, deduction| {
        for reveal in [Reveal::Where, Reveal::Strategy] {
            let text = words::deduction::sentence(&picture.board, deduction, reveal);
            assert!(
                spans(&text, picture.board.color_limit()).iter().all(|span| span.chip.is_none()),
                "{text}"
            );
            assert!(!text.contains(&picture.board.vertex_name(deduction.premises[0].vertex)), "{text}");
            illustrate(&mut picture, deduction, reveal);
        }
        assert!(
            !picture.marks.is_empty() && picture.marks.iter().all(|mark| matches!(mark, Mark::Clique(..)))
        );
    });
}

#[test]
fn every_arrow_of_every_link_has_both_its_ends_in_the_picture() {
    for_each_deduction(|_, position, deduction| {
        let links = deduction.argument(position);
        for at in 0..links.len().min(60) {
            let trail = Trail::up_to(&links, at);
            assert_eq!(trail.links.last(), Some(&(at + 1, links[at].clone())));
            for end in trail.links.iter().flat_map(|(_, link)| link.from.iter().chain(&link.to)) {
                assert!(trail.touches(end.vertex) && trail.candidates.iter().any(|(shown, _)| shown == end));
            }
        }
    });
}

#[test]
fn the_last_stage_fits_a_phone_and_draws_only_real_edges_and_candidates() {
    for_each_deduction(|mut picture, _, deduction| {
        let spans = spans(
            &words::deduction::sentence(&picture.board, deduction, Reveal::Step),
            picture.board.color_limit(),
        );
        let text: String = spans.into_iter().map(|span| span.text).collect();
        assert!(text.len() <= 220 && !text.contains("after 0"), "{text}");

        illustrate(&mut picture, deduction, Reveal::Step);
        let candidates = picture.candidates.unwrap();
        for mark in picture.marks {
            match mark {
                Mark::Link(a, b, _) => assert!(picture.board.graph().adjacent(a, b), "{text}"),
                Mark::Candidate(vertex, color, _) => {
                    assert!(candidates[vertex.index()].contains(color), "{text}");
                }
                _ => {}
            }
        }
    });
}
