//! The generator.

use crate::common::*;
use proptest::prelude::*;
use sudoku_graph::{
    BoardKind, Color, GenerateOptions, Generation, Level, Outcome, Puzzle, Step, Symmetry, generate,
};

fn has_symmetry(puzzle: &Puzzle, symmetry: Symmetry) -> bool {
    let side = puzzle.givens().len().isqrt();
    let given = |(row, column): (usize, usize)| puzzle.givens()[row * side + column] != Color::NONE;
    (0..side * side).map(|cell| (cell / side, cell % side)).all(|(r, c)| {
        let (quarter_turn, mirrored) = ((c, side - 1 - r), (r, side - 1 - c));
        let images = match symmetry.name() {
            "rotate180" => vec![(side - 1 - r, side - 1 - c)],
            "rotate90" => vec![quarter_turn],
            "mirror" => vec![mirrored],
            "diagonal" => vec![(c, r)],
            "dihedral" => vec![quarter_turn, mirrored],
            _ => vec![],
        };
        images.into_iter().all(|image| given(image) == given((r, c)))
    })
}

#[test]
fn a_seed_fixes_the_puzzle_and_no_seed_does_not() {
    let with = |seed| generate(&GenerateOptions::default().seed(seed)).unwrap();
    assert_eq!(with("a"), with("a"));
    assert_ne!(with("a").solution(), with("b").solution());
    assert_ne!(generate(&GenerateOptions::default()), generate(&GenerateOptions::default()));
}

/// The browser tests hold WebAssembly to the same file.
#[test]
fn a_seed_gives_the_same_puzzle_on_every_platform() {
    for line in include_str!("../fixtures/seeds.tsv").lines() {
        let [seed, clues, symmetry, expected] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let options = GenerateOptions::default()
            .seed(seed)
            .clues(clues.parse().unwrap())
            .symmetry(symmetry.parse().unwrap());
        assert_eq!(generate(&options).unwrap().to_string(), expected);
    }
}

#[test]
fn what_cannot_exist_is_refused_with_the_reason_and_the_nearest_count() {
    for (clues, symmetry, reason, nearest) in [
        (16, Symmetry::None, "fewer than 17", 17),
        (81, Symmetry::None, "at most 80", 80),
        (26, Symmetry::Rotate90, "groups of 4", 25),
        (27, Symmetry::Dihedral, "groups of 4", 28),
    ] {
        let refusal =
            generate(&GenerateOptions::default().clues(clues).symmetry(symmetry)).unwrap_err().to_string();
        assert!(refusal.contains(reason) && refusal.ends_with(&format!("works is {nearest}.")), "{refusal}");
    }
}

#[test]
fn every_count_is_either_made_exactly_or_refused_for_one_that_is() {
    for (board, counts) in [(BoardKind::Four, 0..=17), (BoardKind::Nine, 24..=82)] {
        for (clues, &symmetry) in
            counts.flat_map(|clues| Symmetry::ALL.iter().map(move |symmetry| (clues, symmetry)))
        {
            let options =
                GenerateOptions::default().board(board).symmetry(symmetry).seed("all").effort(100_000);
            let (puzzle, clues) = match generate(&options.clone().clues(clues)) {
                Err(sudoku_graph::Error::Clues { nearest, .. }) => {
                    (generate(&options.clues(nearest)), nearest)
                }
                made => (made, clues),
            };
            let puzzle = puzzle.unwrap_or_else(|error| panic!("{board} {symmetry} {clues}: {error}"));
            assert_eq!((clue_count(&puzzle), puzzle.count(2)), (clues as usize, 1));
            assert!(has_symmetry(&puzzle, symmetry));
        }
    }
}

#[test]
fn the_fewest_clues_leave_one_solution_at_the_level_asked_for() {
    for (clues, level) in [(17, Level::Medium), (18, Level::Medium), (18, Level::Hard)] {
        let puzzle = generate(&GenerateOptions::default().clues(clues).level(level).seed("few")).unwrap();
        // Rating refuses a puzzle that has not exactly one solution.
        let rated = puzzle.rate(Default::default()).unwrap().level();
        assert_eq!((clue_count(&puzzle), rated), (clues as usize, level));
    }
}

#[test]
fn too_little_effort_ends_in_an_error_and_more_never_changes_the_puzzle() {
    let options = GenerateOptions::default().clues(20).seed("effort");
    let error = generate(&options.clone().effort(120)).unwrap_err().to_string();
    assert!(
        error.starts_with("Gave up at the effort of 120 puzzles tried; the fewest clues reached were 2"),
        "{error}"
    );
    assert_eq!(generate(&options.clone().effort(100_000)).unwrap(), generate(&options).unwrap());
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn puzzles_have_one_solution_and_the_clues_asked_for(seed in ".{0,8}", clues in 20..26_u32) {
        let puzzle = generate(&GenerateOptions::default().clues(clues).seed(seed)).unwrap();
        prop_assert_eq!(clue_count(&puzzle), clues as usize);
        prop_assert_eq!(brute_force_count(&puzzle, 2), 1);
    }

    #[test]
    fn without_a_clue_count_no_clue_can_go(seed in ".{0,8}") {
        let text = generate(&GenerateOptions::default().seed(seed)).unwrap().to_string();
        prop_assert_eq!(puzzle(&text).count(2), 1);
        for (cell, _) in text.match_indices(char::is_numeric) {
            prop_assert_eq!(puzzle(&format!("{}.{}", &text[..cell], &text[cell + 1..])).count(2), 2);
        }
    }

    #[test]
    fn a_generation_passes_a_full_board_and_ends_on_the_generated_puzzle(
        seed in ".{0,8}",
        (clues, symmetry) in prop::sample::select(vec![(21, Symmetry::None), (40, Symmetry::None), (24, Symmetry::Mirror)]),
    ) {
        let options = GenerateOptions::default().clues(clues).symmetry(symmetry).seed(seed);
        let mut generation = Generation::new(&options).unwrap();
        let (mut colors, mut was_full) = (vec![Color::NONE; 81], false);
        while let Some(step) = generation.next() {
            match step {
                Step::Color { vertex, color, .. } => colors[vertex.index()] = color,
                Step::Uncolor { vertex, .. } => colors[vertex.index()] = Color::NONE,
                Step::Walk { removed, added, .. } => {
                    removed.iter().for_each(|clue| colors[clue.vertex.index()] = Color::NONE);
                    added.iter().for_each(|clue| colors[clue.vertex.index()] = clue.color);
                }
                other => panic!("{other:?}"),
            }
            prop_assert!(is_proper(&colors) && colors == generation.state().colors());
            was_full |= !colors.contains(&Color::NONE);
        }
        prop_assert!(was_full && generation.state().outcome() == Outcome::Solved);
        prop_assert_eq!(colors, generate(&options).unwrap().givens().to_vec());
    }
}

#[test]
fn a_level_out_of_reach_with_many_clues_asks_for_fewer() {
    use sudoku_graph::Level;
    let options = GenerateOptions::default().clues(70).level(Level::Hard).seed("a").effort(500);
    assert!(generate(&options).unwrap_err().to_string().ends_with("ask for fewer clues."));
}
