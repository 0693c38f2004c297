//! Compare's pair and table. Expected runs are those of `tests/fixtures/reference-steps.tsv`.

use super::experiment::submit;
use super::*;
use crate::app::protocol::compare::Entry;
use CompareAction::{Budget, GoToParting, Show};

const REFERENCE: &str = include_str!("../../../tests/fixtures/reference-steps.tsv");

pub(super) fn comparing(example: usize, rest: &str) -> App {
    App::at(&format!("view=compare&p={}&{rest}", examples::puzzle(example)))
}

impl App {
    /// The texts of a chart, without its headings.
    pub(super) fn figures(&self, chart: usize) -> Vec<Vec<String>> {
        let texts = |row: &Vec<Entry>| row.iter().map(|entry| entry.text.replace(',', "")).collect();
        unmerged(&self.compare_panel(), chart).iter().map(texts).collect()
    }
}

/// The rows of a chart without its headings. In the table, each recipe gets the row that names it.
fn unmerged(panel: &ComparePanel, chart: usize) -> Vec<Vec<Entry>> {
    let rows = &panel.charts[chart].rows[1..];
    if panel.part != Part::Table {
        return rows.to_vec();
    }
    let row_of = |recipe: Recipe| {
        let mut row = rows.iter().find(|row| row[0].text.lines().any(|line| line == recipe.title()))?.clone();
        row[0] = Entry::plain(&recipe.title());
        Some(row)
    };
    Preset::ALL.iter().map(|preset| preset.recipe()).filter_map(row_of).collect()
}

pub(super) fn options(algorithm: &str, tie_break: &str) -> RunOptions {
    RunOptions {
        algorithm: algorithm.parse().unwrap(),
        tie_break: tie_break.parse().unwrap_or_default(),
        ..RunOptions::default()
    }
}

/// What the table of a Sudoku runs.
fn lineup() -> Vec<Recipe> {
    Preset::ALL
        .iter()
        .map(|preset| preset.recipe())
        .filter(|recipe| recipe.algorithm != Algorithm::Tabu)
        .collect()
}

/// The row of the table that has the runs with `options`.
fn place(options: RunOptions) -> usize {
    let wanted = Recipe { tie_break: options.tie_break, ..Recipe::of(options.algorithm) };
    lineup().iter().position(|recipe| *recipe == wanted).unwrap()
}

/// The fields of each reference run on `puzzle`.
fn reference_runs(puzzle: &Puzzle) -> Vec<Vec<&'static str>> {
    let rows = REFERENCE.lines().map(|line| line.split('\t').collect::<Vec<_>>());
    let runs: Vec<_> = rows.filter(|row| row[1] == puzzle.to_string()).collect();
    assert!(!runs.is_empty());
    runs
}

#[test]
fn the_two_tie_breaks_part_at_the_third_step_on_inkalas_puzzle() {
    // +69:3 +60:5, and then +80:2 against +79:2.
    let mut app = comparing(GREEDY_FAILS, "algo=dsatur&algo2=dsatur&tie2=index");
    assert_eq!(app.sentence(), "They agree for 2 steps, and then differ.");
    app.perform(Move::End).perform(GoToParting);
    assert_eq!(app.step(), 2);
    assert_eq!(
        app.sentence(),
        "They first differ at step 3: the left gives r9c9 color 2, but the right gives r9c8 color 2."
    );
}

#[test]
fn runs_with_the_same_steps_never_part() {
    let mut app = comparing(0, "algo=dsatur&algo2=dsatur-backtracking");
    assert!(!app.compare_panel().has_parting);
    let ending = app.ending();
    assert_eq!(ending, "Both solved the puzzle in 50 steps, by the very same steps.");
}

#[test]
fn each_pane_shows_its_own_run_and_the_shorter_waits_at_its_end() {
    let puzzle = examples::puzzle(GREEDY_FAILS);
    for algorithms in [["dsatur", "backtracking"], ["dsatur-backtracking", "strategies"]] {
        let mut app = comparing(GREEDY_FAILS, &format!("algo={}&algo2={}", algorithms[0], algorithms[1]));
        for step in [7, 18_000, 59, 61, 0] {
            assert_eq!(app.perform(Move::Seek(step)).step(), step);
            for (pane, algorithm) in algorithms.into_iter().enumerate() {
                let mut alone = Run::new(&puzzle, &options(algorithm, "")).unwrap();
                alone.seek(step);
                assert_eq!(app.panes.picture_in(pane).colors, alone.state().colors());
            }
        }
    }
    let app = comparing(GREEDY_FAILS, "algo=dsatur&algo2=backtracking&step=999999");
    assert_eq!(app.step(), 49_558 + 49_498);
    assert_eq!(app.sentence(), "The left needed 11 colors; the right solved the puzzle in 99,056 steps.");
}

#[test]
fn the_table_has_the_counts_of_the_reference_runs() {
    for run in reference_runs(&examples::puzzle(GREEDY_FAILS)) {
        let outcome = if run[7] == "9" { "solved" } else { "extra colors" };
        let recipe = options(run[2], run[3]).recipe().unwrap();
        let keys = format!("show=table&budget=100000&algo={}&tie={}", run[2], recipe.tie_break);
        let rows = comparing(GREEDY_FAILS, &keys).compare_panel().charts.remove(0).rows;
        let row = rows.iter().find(|row| row[0].text.lines().any(|line| line == recipe.title())).unwrap();
        assert_eq!(
            [1, 2, 3, 4].map(|column| row[column].text.replace(',', "")),
            [outcome, run[7], run[4], run[5]]
        );
    }
}

#[test]
fn guesses_are_the_colorings_of_vertices_with_several_free_colors() {
    let puzzle = examples::puzzle(GREEDY_FAILS);
    let table = comparing(GREEDY_FAILS, "show=table&budget=3000").figures(0);
    // Under arc consistency not every free color is left.
    for (recipe, row) in
        lineup().into_iter().zip(table).filter(|(recipe, _)| recipe.lookahead != Lookahead::Arc)
    {
        let (mut colors, mut guesses) = (puzzle.givens().to_vec(), 0);
        for step in Run::of(RunSpec::new(&puzzle, recipe, None)).take(3000) {
            if let Step::Color { vertex, .. } = step {
                let neighbors = puzzle.graph().neighbors(vertex);
                let is_free = |&color: &Color| neighbors.iter().all(|other| colors[other.index()] != color);
                guesses += u32::from(Color::up_to(9).filter(is_free).count() > 1);
            }
            step.apply(&mut colors);
        }
        assert_eq!(row[5], if row[0] == "Human strategies" { 0 } else { guesses }.to_string(), "{row:?}");
    }
}

#[test]
fn a_run_that_passes_its_budget_is_not_finished_and_one_that_just_meets_it_is() {
    let row = place(options("backtracking", ""));
    assert_eq!(comparing(BACKTRACKING_SUFFERS, "show=table&budget=1000").figures(0)[row][1], "not finished");
    let mut app = comparing(0, "show=table&budget=1231");
    assert_eq!(app.figures(0)[row][1], "not finished");
    assert_eq!(app.perform(Budget(1232)).figures(0)[row][1], "solved");
}

#[test]
fn compare_and_solve_share_their_puzzle() {
    let mut app = App::new();
    app.perform(Action::OpenExample(GREEDY_FAILS)).perform(Action::Show(View::Compare));
    assert_eq!(app.screen().puzzle.example, Some(GREEDY_FAILS));
    assert_eq!(app.perform(Action::OpenExample(0)).screen().view, View::Compare);
    app.read("pasted".into(), b"1.....2..3......".to_vec(), None, Intent::Open);
    assert_eq!(app.settle().screen().view, View::Compare);
    assert_eq!(app.perform(Action::Show(View::Solve)).puzzle_text(), "1.....2..3......");
}

#[test]
fn every_part_reopens_from_its_link() {
    let mut app = comparing(GREEDY_FAILS, "look=graph");
    for action in [
        Action::Compare(CompareAction::Change { side: 1, change: Change::Preset(Preset::DsaturInterchange) }),
        Action::Compare(CompareAction::Change { side: 1, change: Change::TieBreak(TieBreak::Index) }),
        Action::Compare(CompareAction::Change { side: 0, change: Change::Preset(Preset::FirstFit) }),
        Action::Compare(CompareAction::Change { side: 0, change: Change::Order(Order::Random) }),
        Action::Move(Move::Seek(40)),
        Action::Compare(Show(Part::Table)),
        Action::Compare(Budget(500)),
        Action::Compare(Show(Part::Experiment)),
        submit("counts=40&each=3&budget=70"),
    ] {
        let screen = app.perform(action).screen();
        let reopened = App::at(&screen.address.fragment);
        let (panel, again) = (app.compare_panel(), reopened.compare_panel());
        assert_eq!((panel.sides, panel.charts), (again.sides, again.charts));
        assert_eq!((reopened.address(), reopened.screen().story), (screen.address.fragment, screen.story));
    }
}

#[test]
fn only_a_whole_coloring_has_colors_and_only_a_failure_is_an_alarm() {
    let row = place(options("backtracking", ""));
    let cells = |panel: ComparePanel| {
        let cells = unmerged(&panel, 0).remove(row);
        (cells[1].text.clone(), cells[1].alarm, cells[2].text.clone())
    };
    let cut_short = comparing(GREEDY_FAILS, "show=table&budget=1,000").compare_panel();
    assert_eq!(cells(cut_short), ("not finished".into(), false, "–".into()));
    let clashing = App::at("view=compare&show=table&p=11..............").compare_panel();
    assert_eq!(cells(clashing), ("no solution".into(), true, "–".into()));
}

#[test]
fn a_bare_graph_is_colored_and_not_solved_and_the_strategies_stay_out() {
    let mut app = comparing(0, "algo=strategies&algo2=backtracking");
    app.read("triangle".into(), b"p edge 3 3\ne 1 2\ne 2 3\ne 1 3\n".to_vec(), None, Intent::Open);
    let ending = app.settle().ending();
    assert_eq!(ending, "Both colored the graph with 3 colors in 3 steps, by the very same steps.");
    assert_eq!(app.compare_panel().unsuited, [Preset::Strategies]);

    // Each of the two colors of the first vertex leaves one for the second, and all four are taken back.
    let ending = app.perform(Action::Colors(2)).ending();
    assert!(ending.ends_with("the right proved in 8 steps that 2 colors will not do."), "{ending}");
    let sentence = app.perform(Show(Part::Table)).sentence();
    assert!(sentence.starts_with("0 of 10 color this graph within 2 colors."), "{sentence}");
    assert_eq!(app.figures(0).len(), 10);
}

#[test]
fn runs_with_the_same_steps_share_a_row_and_unfinished_ones_never_do() {
    // On the first puzzle, DSatur never has to guess, so neither backtracking nor interchanges come into it.
    let rows = comparing(0, "show=table").compare_panel().charts.remove(0).rows;
    let names: Vec<_> = rows[2][0].text.lines().collect();
    // The human strategies have the same figures, but color the cells in another order.
    assert_eq!(names, ["DSatur", "DSatur with interchanges", "DSatur with backtracking"]);
    assert_eq!(comparing(0, "show=table&budget=0").compare_panel().charts[0].rows.len(), 1 + 11);
}

#[test]
fn clashing_givens_are_offered_to_an_editor_only_if_one_can_open_them() {
    for view in ["solve", "compare"] {
        let clashing = |cells: usize| App::at(&format!("p=11{}&view={view}", ".".repeat(cells - 2)));
        assert_eq!(clashing(81).perform(Action::TakeOffer(0)).screen().view, View::Edit);
        assert!(clashing(256).screen().story.offers.is_empty());
    }
}
