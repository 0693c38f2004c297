//! Building an algorithm from parts, and seeing each at work.

use super::compare::comparing;
use super::*;
use crate::words::examples::AUSTRALIA;

/// Every search with parts that no preset has.
pub(super) fn searches() -> Vec<Recipe> {
    let mut recipes = Vec::new();
    for &lookahead in Lookahead::ALL {
        for &color_order in ColorOrder::ALL {
            let of = |algorithm| Recipe { lookahead, color_order, ..Recipe::of(algorithm) };
            recipes.extend([
                of(Algorithm::DsaturBacktracking),
                Recipe { order: Order::Random, ..of(Algorithm::Backtracking) },
            ]);
        }
    }
    recipes
}

impl App {
    fn title(&self) -> String {
        let Panel::Solve(panel) = self.screen().panel else { panic!("Solve is not showing") };
        panel.recipe.title
    }
}

#[test]
fn the_title_the_pseudocode_and_the_link_follow_each_part() {
    let mut app = inkala("algo=greedy");
    for (change, title, code) in [
        (Change::Order(Order::LargestFirst), "Welsh–Powell", "highest degree"),
        (Change::Algorithm(Algorithm::Backtracking), "Backtracking, largest first", "uncolor v"),
        (Change::Lookahead(Lookahead::Forward), "Forward checking, largest first", "strike c"),
        (Change::Order(Order::Random), "Forward checking, random order", "as shuffled"),
        (Change::NextSeed, "Forward checking, random order", "as shuffled"),
        (Change::Algorithm(Algorithm::DsaturBacktracking), "DSatur with forward checking", "fewest"),
        (Change::Lookahead(Lookahead::Arc), "DSatur with arc consistency", "one color left"),
        (
            Change::ColorOrder(ColorOrder::LeastConstraining),
            "DSatur with arc consistency, least-constraining",
            "least",
        ),
        (Change::Preset(Preset::FirstFit), "First-fit", "first uncolored"),
    ] {
        let before = app.address();
        app.act(change).unwrap();
        assert_eq!(app.title(), title);
        assert!(app.screen().listing.lines.concat().contains(code), "{title}");
        assert_ne!(app.address(), before);
        let mut again = App::new();
        again.act(open(app.address())).unwrap();
        assert_eq!((again.address(), again.title()), (app.address(), app.title()));
    }
}

#[test]
fn a_link_with_a_part_that_does_not_fit_is_refused_with_the_cause() {
    let refusal = |link: &str| App::new().act(open(link)).unwrap_err().to_string();
    assert_eq!(
        refusal("algo=dsatur&order=index"),
        "The option \"order\" does not apply to dsatur; it applies to backtracking, greedy."
    );
    assert!(refusal("algo=greedy&lookahead=arc").contains("does not apply to greedy"));
    assert_eq!(refusal("algo=greedy&order=3_4_3"), "The order has vertex 3 twice.");
    assert!(
        refusal("view=compare&algo2=greedy&order2=81")
            .starts_with("The order has vertex 81, but the graph has only 81")
    );
}

#[test]
fn the_crown_takes_four_colors_pair_by_pair_and_two_side_by_side() {
    let mut app = example("Crown graph");
    assert!(app.marks().contains(&Mark::Place(Vertex::new(7), 8)));
    assert!(app.ending().starts_with("Colored with 4 colors, where 2 will do."));
    app.perform(Action::TakeOffer(0));
    for vertex in [6, 1, 4, 2, 1, 0] {
        app.perform(Action::Press(vertex));
    }
    assert!(app.address().contains("order=6_4_2_0&about=order"), "{}", app.address());
    assert!(app.reopened().sentence().starts_with("4 of 8 placed."));
    assert!(app.marks().contains(&Mark::Place(Vertex::new(4), 2)));
    assert!(app.ending().starts_with("Colored with 2 colors"));
    app.perform(Change::Order(Order::Index));
    assert_eq!(app.title(), "First-fit");
}

/// r1c2 may take 2, 3 or 4, r1c3 only 2 or 3, and r1c4 only 2.
const TIGHT: &str = "p=1..........3...4&algo=backtracking";

#[test]
fn forward_checking_shows_the_vertex_that_it_empties() {
    let mut app = App::at(&format!("{TIGHT}&lookahead=forward"));
    assert!(app.sentence().ends_with("and leaves r1c4 with no color."), "{}", app.sentence());
    assert!(app.marks().contains(&Mark::Outline(Vertex::new(3), Tone::Trouble)));
    assert!(app.marks().contains(&Mark::Candidate(Vertex::new(2), Color::new(2), Tone::Trouble)));
    assert_eq!(
        app.perform(Move::Step).sentence(),
        "Dead end ahead. r1c4 has no color left, so r1c2, colored last, gives up 2."
    );
}

#[test]
fn arc_consistency_plays_its_wave_within_the_step() {
    // On a path with two colors, the first vertex forces each of the others in turn.
    let mut app = App::at("p=p edge 4 3%0Ae 1 2%0Ae 2 3%0Ae 3 4&algo=backtracking&lookahead=arc&colors=2");
    assert!(
        app.sentence().ends_with("That rules it out for 1 neighbor, and forces 3 more colors."),
        "{}",
        app.sentence()
    );
    let forced = |app: &App| app.marks().iter().filter(|mark| matches!(mark, Mark::Link(..))).count();
    assert!(app.marks().contains(&Mark::Candidate(Vertex::new(3), Color::new(2), Tone::Attention)));
    app.act(Move::RunOrPause).unwrap();
    let mut counts = Vec::new();
    while app.frame() && app.step() == 0 {
        counts.push(forced(&app));
    }
    counts.dedup();
    assert_eq!(counts, [0, 1, 2, 3]);
}

#[test]
fn arc_consistency_says_where_a_free_color_has_gone() {
    // r1c2 sees all but 2, 6 and 7. In the solution, its box and its row have 6 and 7 elsewhere.
    let sentence = App::at("algo=backtracking&lookahead=arc").sentence();
    assert!(sentence.contains("Looking ahead rules out 6 and 7, so only 2 remains."), "{sentence}");
}

#[test]
fn the_only_place_in_a_clique_is_shown_with_what_rules_out_the_others() {
    // The 1 at r2c3 keeps 1 out of r1c3 and r1c4, and the one at r3c2 out of r1c2.
    let app = App::at("p=......1..1......&algo=backtracking&lookahead=cliques");
    assert_eq!(app.sentence(), "In row 1, only r1c1 can still take 1.");
    assert!(app.marks().contains(&Mark::Clique(0, Tone::Attention)));
    for (by, place) in [(9, 1), (6, 2), (6, 3)].map(|(by, place)| (Vertex::new(by), Vertex::new(place))) {
        assert!(app.marks().contains(&Mark::Link(by, place, Tone::Attention)));
        assert!(app.marks().contains(&Mark::Candidate(place, Color::new(1), Tone::Trouble)));
    }
}

#[test]
fn a_dead_end_shows_the_clique_in_which_a_color_has_no_place() {
    let mut app = inkala("algo=dsatur-backtracking&lookahead=cliques");
    while !app.sentence().starts_with("Dead end ahead. In ") {
        assert!(app.perform(Move::Step).step() < 640);
    }
    let Some(&Mark::Clique(clique, Tone::Trouble)) = app.marks().first() else { panic!("{:?}", app.marks()) };
    assert!(app.sentence().contains(&format!("{}, no cell", app.model.puzzle().board().clique_name(clique))));
}

#[test]
fn the_regions_of_australia_show_the_colors_that_they_have_left() {
    let app = App::at("view=learn&scene=australia&step=1");
    let left = |vertex| {
        let is_shown =
            |&color: &u16| app.marks().contains(&Mark::Candidate(vertex, Color::new(color), Tone::Attention));
        (1..=3).filter(is_shown).collect::<Vec<_>>()
    };
    // Western Australia has 1. It borders the Northern Territory, and not Tasmania.
    assert_eq!([2, 5].map(Vertex::new).map(left), [vec![2, 3], vec![1, 2, 3]]);
}

#[test]
fn on_the_map_of_australia_forward_checking_takes_17_steps_and_plain_backtracking_49() {
    let map = examples::puzzle(AUSTRALIA);
    let plain = RunOptions::default().algorithm(Algorithm::Backtracking).colors(3);
    let steps = |lookahead| Run::new(&map, &plain.clone().lookahead(lookahead)).unwrap().count();
    assert_eq!([Lookahead::Forward, Lookahead::None].map(steps), [17, 49]);
}

#[test]
fn the_length_of_a_run_of_a_few_seconds_is_known_whatever_its_lookahead() {
    for (lookahead, length) in [("forward", "41,745,204"), ("arc", "2,135,214")] {
        let puzzle = examples::puzzle(BACKTRACKING_SUFFERS);
        let app = App::at(&format!("p={puzzle}&algo=backtracking&lookahead={lookahead}"));
        assert_eq!(app.screen().transport.unwrap().length_text, length);
    }
}

#[test]
fn least_constraining_shows_the_count_of_each_color() {
    let app = App::at(&format!("{TIGHT}&colorOrder=least-constraining"));
    // Of its neighbors, all six blanks could take 2, r3c2 and r1c4 not 3, and r4c2 and r1c4 not 4.
    let counts = [(3, 4), (4, 4), (2, 6)].map(|(color, count)| Mark::Count(Color::new(color), count));
    assert!(app.marks().windows(3).any(|marks| marks == counts), "{:?}", app.marks());
}

#[test]
fn the_table_and_the_experiment_take_the_combination_on_a_side() {
    let side = "algo2=dsatur-backtracking&lookahead2=arc&colorOrder2=least-constraining";
    let name = "DSatur with arc consistency, least-constraining";
    let table = comparing(GREEDY_FAILS, &format!("{side}&show=table")).compare_panel().charts.remove(0);
    let row = table.rows.iter().find(|row| row[0].text.starts_with(name)).unwrap();
    assert_eq!([&row[3].text, &row[4].text], ["1,460", "1,400"]);
    let charts =
        comparing(0, &format!("{side}&show=experiment&counts=40&each=1&seed=s")).compare_panel().charts;
    assert_eq!(charts[1].rows[0].last().unwrap().text, name);
}

#[test]
fn the_referee_accepts_the_steps_of_every_search_and_no_other_color() {
    for recipe in searches() {
        let mut run = Run::of(RunSpec::new(&examples::puzzle(GREEDY_FAILS), recipe.clone(), None));
        let mut referee = crate::coloring::Referee::new(run.spec()).unwrap();
        for _ in 0..300 {
            let (Some(at_once), Some(step)) = (crate::coloring::Referee::at(&run), run.next()) else { break };
            let (vertex, color) = match step {
                Step::Color { vertex, color } => (vertex, color),
                Step::Uncolor { vertex, .. } => (vertex, Color::NONE),
                _ => unreachable!(),
            };
            for judge in [&referee, &at_once] {
                let is_legal = |&color: &Color| {
                    judge.judge(crate::Assignment { vertex, color }, recipe.tie_break).is_ok()
                };
                assert_eq!(
                    (0..=10).map(Color::new).filter(is_legal).collect::<Vec<_>>(),
                    [color],
                    "{recipe:?}"
                );
            }
            referee.take(&step, vertex);
        }
    }
}
