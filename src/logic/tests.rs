//! Each strategy on a textbook position: an empty grid, narrowed until only its pattern is there.

use super::Strategy::*;
use super::*;
use crate::graph::{Color, ColorSet, Vertex};
use crate::puzzle::Puzzle;
use crate::timeline::{Assignment, Step};

/// The strategy, its rating, the position and the step. `r1c15` is two cells.
const TEXTBOOK: &[(Strategy, u8, &str, &str)] = &[
    (LastCell, 10, "r1c1=1; r1c2=2; r1c3=3; r1c4=4; r1c5=5; r1c6=6; r1c7=7; r1c8=8", "r1c9=9"),
    (HiddenSingleInBox, 12, "5 in box 1: r1c1", "r1c1=5"),
    (HiddenSingleInLine, 15, "5 in row 1: r1c1", "r1c1=5"),
    (DirectPointing, 17, "5 in box 1: r1c12; 5 in box 2: r1c4 r2c5", "r2c5=5"),
    (DirectClaiming, 19, "5 in row 1: r1c12; 5 in row 2: r2c37", "r2c7=5"),
    (DirectHiddenPair, 20, "12 in row 1: r1c15; 3 in row 1: r1c19", "r1c9=3"),
    (NakedSingle, 23, "r1c1 has 5", "r1c1=5"),
    (DirectHiddenTriple, 25, "123 in row 1: r1c147; 4 in row 1: r1c19", "r1c9=4"),
    (Pointing, 26, "5 in box 1: r1c12", "r1c456789-5"),
    (Claiming, 28, "5 in row 1: r1c12", "r23c123-5"),
    (NakedPair, 30, "r1c15 has 12", "r1c2346789-12"),
    (XWing, 32, "5 in row 1: r1c15; 5 in row 5: r5c15", "r2346789c15-5"),
    (HiddenPair, 34, "12 in row 1: r1c15", "r1c15-3456789"),
    (NakedTriple, 36, "r1c1 has 12; r1c4 has 23; r1c7 has 13", "r1c235689-123"),
    (Swordfish, 38, "5 in row 1: r1c14; 5 in row 4: r4c47; 5 in row 7: r7c17", "r235689c147-5"),
    (HiddenTriple, 40, "123 in row 1: r1c147", "r1c147-456789"),
    (Skyscraper, 40, "5 in row 1: r1c14; 5 in row 5: r5c15", "r23c5 r46c4-5"),
    (Kite, 41, "5 in row 1: r1c27; 5 in column 1: r27c1", "r7c7-5"),
    (TurbotFish, 42, "5 in box 1: r1c3 r3c1; 5 in column 7: r17c7", "r7c1-5"),
    (XyWing, 42, "r1c1 has 12; r1c5 has 13; r5c1 has 23", "r5c5-3"),
    (EmptyRectangle, 43, "5 in box 1: r1c23 r23c1; 5 in column 7: r17c7", "r7c1-5"),
    (XyzWing, 44, "r1c1 has 123; r1c5 has 13; r2c2 has 23", "r1c23-3"),
    (UniqueRectangle, 45, "r1c14 r2c1 has 12", "r2c4-12"),
    (UniqueLoop, 46, "r1c14 r2c47 r3c7 has 12", "r3c1-12"),
    (NakedQuad, 50, "r1c1247 has 1234", "r1c35689-1234"),
    (
        Jellyfish,
        52,
        "5 in row 1: r1c1247; 5 in row 2: r2c1247; 5 in row 4: r4c1247; 5 in row 7: r7c1247",
        "r35689c1247-5",
    ),
    (HiddenQuad, 54, "1234 in row 1: r1c1247", "r1c1247-56789"),
    (
        SimpleColoring,
        67,
        "5 in row 1: r1c15; 5 in column 5: r15c5; 5 in row 5: r5c58; 5 in column 8: r58c8; 5 in row 8: r8c38",
        "r23c3 r79c1-5",
    ),
    (XChain, 67, "5 in row 1: r1c15; 5 in row 5: r5c58; 5 in row 8: r8c38", "r23c3 r79c1-5"),
    (XyChain, 66, "r1c1 has 12; r1c5 has 23; r5c5 has 34; r5c1 has 14", "r2346789c1-1"),
    (XyChain, 72, "r1c1 has 12; r1c5 has 23; r5c5 has 34; r5c9 has 14", "r1c9 r5c1-1"),
    (WWing, 71, "r1c1 r5c9 has 12; 2 in row 9: r9c19", "r1c9 r5c1-1"),
    (InferenceChain, 72, "r1c1 has 12; 2 in row 5: r5c15; 3 in column 5: r59c5; r9c9 has 13", "r1c9 r9c1-1"),
    (Contradiction, 78, "r1c1 has 123; r1c5 has 14; r5c1 has 24; r2c2 has 35; r2c5 has 45", "r5c5-4"),
];

fn colors(digits: &str) -> ColorSet {
    digits.bytes().map(|digit| Color::new((digit - b'0').into())).collect()
}

fn cells(names: &str) -> Vec<Vertex> {
    let block = |name: &str| {
        let (rows, columns) = name[1..].split_once('c').unwrap();
        let cell = |row, column| Vertex::at(usize::from((row - b'1') * 9 + column - b'1'));
        rows.bytes().flat_map(|row| columns.bytes().map(move |column| cell(row, column))).collect::<Vec<_>>()
    };
    names.split(' ').flat_map(block).collect()
}

/// `r1c1=5` or `r1c23-45`, with the removals in ascending order.
fn step(text: &str) -> Step {
    let (names, digits) = text.split_once(['=', '-']).unwrap();
    let at = |vertex| colors(digits).iter().map(move |color| Assignment { vertex, color });
    let removals: Vec<_> = cells(names).into_iter().flat_map(at).collect();
    let Assignment { vertex, color } = removals[0];
    if text.contains('=') { Step::Color { vertex, color } } else { sorted(Step::Eliminate { removals }) }
}

fn sorted(mut step: Step) -> Step {
    if let Step::Eliminate { removals } = &mut step {
        removals.sort_by_key(|removal| (removal.vertex, removal.color.get()));
    }
    step
}

fn position(facts: &str) -> Position {
    let empty: Puzzle = ".".repeat(81).parse().unwrap();
    let mut position = Position::new(&empty, empty.givens());
    for fact in facts.split("; ") {
        if let Some((names, digits)) = fact.split_once(" has ") {
            for vertex in cells(names) {
                position.restrict(vertex, colors(digits));
            }
        } else if let Some((digits, rest)) = fact.split_once(" in ") {
            let (name, places) = rest.split_once(": ").unwrap();
            let clique = (0..27).find(|&clique| empty.board().clique_name(clique) == name).unwrap();
            for &vertex in
                empty.graph().clique(clique).iter().filter(|vertex| !cells(places).contains(vertex))
            {
                position.restrict(vertex, position.at(vertex) - colors(digits));
            }
        } else {
            position.apply(&step(fact));
        }
    }
    position
}

#[test]
fn each_strategy_takes_the_textbooks_step() {
    let mut wrong = Vec::new();
    for &(strategy, tenths, facts, expected) in TEXTBOOK {
        let mut finder = Finder::new(position(facts), true);
        let mut found = finder.clone().finish_within(u32::MAX).unwrap();
        // With three boxes to a line, a direct claiming is always a direct pointing too.
        if strategy == DirectClaiming {
            found = strategy.find(finder.position(), true).unwrap();
        }
        // The cells of a uniqueness pattern are naked pairs too, and those go first.
        while found.rating() < strategy.rating() && matches!(strategy, UniqueRectangle | UniqueLoop) {
            finder = finder.after(&found.step());
            found = finder.clone().finish_within(u32::MAX).unwrap();
        }
        let taken = (found.strategy, found.rating().tenths(), sorted(found.step()));
        if taken != (strategy, tenths, step(expected)) {
            wrong.push((facts, taken));
        }
    }
    assert_eq!(wrong, []);
}

#[test]
fn the_strategies_are_declared_in_the_order_of_their_ratings() {
    assert!(Strategy::ALL.is_sorted_by_key(|strategy| strategy.rating()));
}

/// This pattern takes in every open cell, so it cannot stand on an empty grid.
#[test]
fn bug_plus_one_places_the_digit_that_its_row_has_three_times() {
    // Only r9c1 has three candidates. The open cells of its row have 246, 56, 24 and 25.
    let puzzle: Puzzle =
        "..5319472349725186127846359974263815516487923...5917647..15.6.8..1638..7..897..31".parse().unwrap();
    let found = Bug.find(&Position::new(&puzzle, puzzle.givens()), true).unwrap();
    assert_eq!((found.rating().tenths(), found.step()), (56, step("r9c1=2")));
}

#[test]
fn simple_coloring_shades_the_conjugate_pairs_by_turns() {
    let &(.., facts, _) = TEXTBOOK.iter().find(|row| row.0 == SimpleColoring).unwrap();
    let Evidence::Chain { pairs, .. } =
        Finder::new(position(facts), true).finish_within(u32::MAX).unwrap().evidence
    else {
        panic!()
    };
    let (first, second) = (cells("r1c1 r5c5 r8c8"), cells("r1c5 r5c8 r8c3"));
    assert_eq!(pairs.len(), 5);
    assert!(pairs.iter().all(|(a, b)| first.contains(a) && second.contains(b)));
}

#[test]
fn a_route_leaves_out_the_eliminations_that_its_placement_does_not_need() {
    // The pointing in box 9 is easier and comes first, but only the pair narrows r1c9.
    let mut route = Route::new(Finder::new(position("5 in box 9: r9c78; r1c15 has 12; r1c9 has 13"), false));
    while !route.work().is_done() {}
    let legs: Vec<_> = route.legs().unwrap().iter().map(|leg| sorted(leg.deduction.step())).collect();
    assert_eq!((legs.len(), &legs[1]), (2, &step("r1c9=3")));
    assert!(
        matches!(&legs[0], Step::Eliminate { removals } if removals.iter().all(|gone| gone.vertex.index() < 9))
    );
}
