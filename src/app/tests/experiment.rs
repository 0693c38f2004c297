//! Compare's experiment.

use super::compare::comparing;
use super::*;
use crate::app::protocol::{Keys, RecipeKeys};
use crate::{GenerateOptions, generate};

const SMALL: &str = "show=experiment&counts=30+45&each=5&seed=s";
/// How many runs a puzzle gets: five greedy ones and five searches.
const RUNS: usize = 10;

/// Fills in the form with these `fields`, under their keys in a link, and submits it.
pub(super) fn submit(fields: &str) -> Action {
    CompareAction::Experiment(fields.into()).into()
}

impl App {
    fn records(&self) -> Vec<Vec<String>> {
        let csv = self.export(Export::Results);
        csv.lines().skip(1).map(|line| line.split(',').map(String::from).collect()).collect()
    }
}

fn run_on_list(list: &str) -> App {
    let mut app = comparing(0, "show=experiment");
    app.read("list.txt".into(), list.into(), None, Intent::Open);
    app.settle().perform(submit("source=file"));
    app
}

#[test]
fn each_record_is_a_real_run_on_the_puzzle_of_its_seed() {
    let records = comparing(0, SMALL).records();
    assert_eq!(records.len(), 2 * 5 * RUNS);
    for record in records {
        let index = record[0].parse::<usize>().unwrap() - 1;
        let clues = [30, 45][index % 2];
        let seed = format!("s-{clues}-{}", index / 2 + 1);
        let puzzle = generate(&GenerateOptions::default().clues(clues).seed(seed)).unwrap();
        let [algorithm, tie, order, lookahead] = [2, 3, 8, 9].map(|field| &record[field]);
        let keys = Keys::parse(&format!("algo={algorithm}&tie={tie}&order={order}&lookahead={lookahead}"));
        let recipe = RecipeKeys::ONLY.read(&keys, Algorithm::Tabu, &puzzle).unwrap();
        let mut run = Run::of(RunSpec::new(&puzzle, recipe, None));
        run.seek(u64::MAX);
        let (outcome, steps) = (run.state().outcome().name(), run.state().step().to_string());
        assert_eq!([&record[1], &record[4], &record[6]], [&clues.to_string(), outcome, &steps]);
        assert_eq!(record[7], puzzle.to_string());
    }
}

#[test]
fn the_charts_give_the_shares_and_medians_of_the_records() {
    // Of five runs the third is the median, and of four too: the longer of the two in the middle.
    for each in [5, 4] {
        let app = comparing(0, &format!("show=experiment&counts=30+45&each={each}&seed=s"));
        let records = app.records();
        for (row, clues) in ["30", "45"].into_iter().enumerate() {
            let (mut shares, mut medians) = (vec![clues.to_owned()], vec![clues.to_owned()]);
            for entrant in &records[..RUNS] {
                let runs = records
                    .iter()
                    .filter(|run| run[1] == clues && run[2..4] == entrant[2..4] && run[8..] == entrant[8..]);
                if entrant[2].ends_with("backtracking") {
                    let mut steps: Vec<u64> = runs.map(|run| run[6].parse().unwrap()).collect();
                    steps.sort_unstable();
                    medians.push(steps[2].to_string());
                } else {
                    shares.push(format!("{}%", runs.filter(|run| run[5] == "9").count() * 100 / each));
                }
            }
            assert_eq!([&app.figures(0)[row], &app.figures(1)[row]], [&shares, &medians]);
        }
    }
}

#[test]
fn an_experiment_takes_the_loaded_list() {
    let mut app = comparing(0, "show=experiment");
    let on_file = submit("source=file&budget=50000");
    let refusal = app.perform(on_file.clone()).compare_panel().experiment.unwrap().refusal;
    assert!(refusal.unwrap().starts_with("No list is loaded."));

    let list = format!("{}\n{}\n", examples::puzzle(0), examples::puzzle(GREEDY_FAILS));
    app.read("two.txt".into(), list.into(), None, Intent::Open);
    app.settle().perform(on_file);
    let hard = ["21", "over 50000", "44074", "1210", "152", "18282"];
    assert_eq!(app.figures(1), [hard, ["31", "1232", "286", "50", "50", "50"]]);
    let chart = &app.compare_panel().charts[1];
    assert!(chart.rows[1][1].alarm && !chart.rows[2][1].alarm && chart.caption.ends_with("over the budget"));
    assert_eq!(
        app.compare_panel().experiment.unwrap().finding,
        "With 21 clues, greedy DSatur solves 0% of the puzzles (100% with 31 clues), and the median number of steps \
         falls from over 50,000 with “Backtracking” to 152 with “Clique lookahead”."
    );
    assert_eq!(app.records()[RUNS + 5][2..7], ["backtracking", "", "not-finished", "9", "50000"]);
}

#[test]
fn a_greedy_run_that_is_cut_short_is_said_to_be() {
    let charts = comparing(0, "show=experiment&counts=40&each=2&seed=s&budget=40").compare_panel().charts;
    assert_eq!(charts[0].rows[1][1].note, "2 not finished");
}

#[test]
fn cancel_keeps_what_is_done_and_late_or_repeated_rows_are_dropped() {
    let mut app = App::new();
    app.act(open(format!("view=compare&{SMALL}"))).unwrap();
    let (early, late) = (app.news_after(200), app.news_after(9999));
    app.act(early.clone()).unwrap();
    let first = app.records();
    assert!((RUNS..10 * RUNS).contains(&first.len()));
    app.act(early).unwrap();
    assert_eq!(app.records(), first);

    // Taken up again, it goes on from there.
    app.act(app.news_after(200)).unwrap();
    let kept = app.perform(Action::Cancel).records();
    assert!(kept.len() > first.len() && comparing(0, SMALL).records().starts_with(&kept));
    assert_eq!(app.perform(late).records(), kept);
    assert_eq!(app.screen().story.heading, "Stopped");
}

#[test]
fn a_bad_setup_is_refused_with_its_cause_and_loses_no_results() {
    let mut app = comparing(0, SMALL);
    let records = app.records();
    for (form, cause) in [
        ("counts=16", "fewer than 17"),
        ("counts=30+x", "\"x\" is not a whole number"),
        ("counts=30,30", "30 is there twice"),
        ("each=0", "from 1 to 20,000"),
        ("each=18446744073709551615", "from 1 to 20,000"),
    ] {
        let panel = app.perform(submit(form)).compare_panel();
        assert!(panel.experiment.unwrap().refusal.unwrap().contains(cause), "{form}");
        let link = format!("view=compare&show=experiment&seed=t&{form}");
        assert!(app.act(open(link)).unwrap_err().to_string().contains(cause), "{form}");
        assert_eq!(app.records(), records);
    }
}

#[test]
fn a_refusal_names_its_field() {
    let mut app = comparing(0, "show=experiment");
    for (form, field) in [("counts=16", "Clue counts: "), ("each=1,5", "Puzzles per count: ")] {
        let panel = app.perform(submit(form)).compare_panel();
        assert!(panel.experiment.unwrap().refusal.unwrap().starts_with(field), "{form}");
    }
}

#[test]
fn a_link_without_a_seed_fills_in_the_form_and_leaves_the_job_and_its_results() {
    let mut app = App::new();
    app.act(open(format!("view=compare&{SMALL}"))).unwrap();
    app.perform(open("view=compare&show=experiment&each=1,000"));
    assert!(app.address().contains("each=1000"));
    assert_eq!(app.records(), comparing(0, SMALL).records());
}

#[test]
fn the_usual_clue_counts_lie_in_the_range_of_the_forms_board() {
    let mut app = comparing(0, "show=experiment");
    for (board, counts) in [("4x4", "5+6+7+8+9+10"), ("9x9", "22+24+27+30+35+40+45+50")] {
        app.perform(submit(&format!("board={board}&each=1&seed=s&budget=99")));
        assert!(app.address().contains(&format!("counts={counts}&")), "{board}");
    }
}

#[test]
fn a_list_is_charted_without_its_clashes_and_other_boards_and_says_what_has_no_solution() {
    // In the last, r1c4 can only be 4, which its column has.
    let list = format!("11{:.<79}\n1.....2..3......\n{}\n123....4........\n", "", examples::puzzle(0));
    let app = run_on_list(&list);
    assert_eq!(
        app.sentence(),
        "2 of 2 puzzles, from the loaded list. Left out: 1 puzzle whose givens clash. \
         Left out: 1 puzzle on another board than the first."
    );
    let chart = app.compare_panel().charts.remove(0);
    assert!(chart.caption.ends_with("within 4 colors"));
    assert_eq!(chart.rows[2][0].note, "1 puzzle, 1 with no solution");
}

#[test]
fn another_page_neither_cancels_an_experiment_nor_waits_for_it() {
    let mut app = App::new();
    app.act(open(format!("view=compare&{SMALL}"))).unwrap();
    let request = app.screen().job;
    for action in [Action::Show(View::Generate), Action::Cancel, Action::Generate(GenerateAction::Another)] {
        app.act(action).unwrap();
    }
    assert!(matches!(app.job().unwrap().task, Task::Search(_)));
    let failure = |app: &App| Action::Job { id: app.screen().job.unwrap(), news: News::Failed };
    app.act(failure(&app)).unwrap();
    assert_eq!(app.screen().job, request);
    app.act(failure(&app)).unwrap();
    assert_eq!(app.screen().job, None);
}
