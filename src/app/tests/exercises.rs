//! Predict and Check my steps.

use super::search::inkalas_run;
use super::*;

const EMPTY_4X4: &str = "p=................";

const GREEDY_4X4: &str = "p=................&algo=greedy";

const STUCK: &str = "p=1..............4&algo=backtracking";

fn coloring_algorithms() -> impl Iterator<Item = Algorithm> {
    Algorithm::ALL.iter().copied().filter(|algorithm| algorithm.has_rule())
}

impl App {
    fn predict(&mut self, vertex: usize, color: u16) -> String {
        self.press(vertex, Input::Digit(color)).sentence()
    }

    /// The verdict, once the work is done.
    fn checked(&mut self) -> String {
        while self.work() == Work::Remaining {}
        self.ending()
    }

    fn verdict(&mut self, log: &str) -> String {
        self.act(SolveAction::CheckSteps(log.into())).unwrap();
        self.checked()
    }

    /// As Ctrl+V on the page does.
    fn paste_log(&mut self, text: &str) -> String {
        self.read(String::new(), text.into(), None, Intent::OpenIfClean);
        self.checked()
    }
}

#[test]
fn the_steps_of_every_run_are_right_predictions() {
    for algorithm in coloring_algorithms() {
        let mut app = inkala(&format!("view=predict&algo={algorithm}"));
        for step in inkalas_run(algorithm).take(150) {
            let sentence = match step {
                Step::Color { vertex, color } => app.predict(vertex.index(), color.get()),
                Step::Uncolor { vertex, .. } => app.predict(vertex.index(), 0),
                _ => continue,
            };
            assert!(
                sentence.starts_with("Right.") && !sentence.contains("because it ties"),
                "{algorithm}: {sentence}"
            );
        }
    }
}

#[test]
fn a_tie_is_right_and_the_run_goes_on_with_its_own_choice() {
    let mut app = App::at(&format!("{EMPTY_4X4}&view=predict"));
    assert!(app.predict(5, 1).ends_with("the first of the tied vertices: r1c1 takes 1."));
    assert!(app.predict(15, 1).starts_with("Not quite. r4c4 has saturation 0, but r1c2 has 1."));
    assert!(app.address().contains("score=1-2&answer=15-1&cursor=15&step=1"));
    assert_eq!(app.perform(Action::Show(View::Solve)).step(), 2);
    app.perform(Move::Step).perform(Action::Show(View::Predict));
    assert_eq!((app.key("step"), app.key("score")), ("3".into(), "1-2".into()));
}

#[test]
fn under_the_degree_rule_a_tie_in_saturation_alone_is_not_enough() {
    // The givens are r1c1 and r2c4. Both are neighbors of r1c3, but only one of r3c1.
    for (tie, verdict) in [("degree", "Not quite. r1c3 ties in saturation, but has 5"), ("index", "Right.")] {
        let sentence = App::at(&format!("p=1......1........&view=predict&tie={tie}")).predict(2, 2);
        assert!(sentence.starts_with(verdict), "{sentence}");
    }
}

#[test]
fn a_new_color_is_refused_where_an_interchange_would_save_it() {
    let puzzle = examples::puzzle(GREEDY_FAILS);
    let steps: Vec<_> = inkalas_run(Algorithm::DsaturInterchange).collect();
    let at = steps.iter().position(|step| matches!(step, Step::Interchange { .. })).unwrap();
    let Step::Color { vertex, .. } = steps[at + 1] else { panic!("a coloring follows an interchange") };
    let mut app = inkala("algo=dsatur-interchange");
    let log = app.csv(1, at as u64).unwrap().collect::<String>()
        + &format!("{}=12", puzzle.board().vertex_name(vertex));
    let verdict = app.perform(Action::Show(View::Check)).paste_log(&log);
    assert!(verdict.contains("needs no new color"), "{verdict}");
}

#[test]
fn a_question_shows_nothing_of_the_steps_ahead() {
    let app = inkala("view=predict&algo=dsatur-backtracking&step=5303&heat=1");
    let screen = app.screen();
    assert!(screen.transport.is_none() && app.watch_panel().is_none() && screen.listing.current.is_none());
    assert!(
        app.panes.picture.active.is_none()
            && app.marks().iter().all(|mark| matches!(mark, Mark::Saturation(_)))
            && screen.inspector.is_empty()
    );
    assert!(app.sentence().starts_with("What is step 5,304?") && app.csv(1, 9).is_err());
}

#[test]
fn our_own_csv_passes_and_its_tie_break_is_named() {
    for algorithm in coloring_algorithms().filter(|algorithm| !algorithm.takes_order()) {
        for (tie, title) in [("degree", "Uncolored degree"), ("index", "First cell")] {
            let mut app = inkala(&format!("algo={algorithm}&tie={tie}"));
            let verdict = app.verdict(&app.csv(1, 40_000).unwrap().collect::<String>());
            assert!(
                verdict.contains(&format!("The run is complete. Your ties match “{title}”.")),
                "{verdict}"
            );
        }
    }
}

/// The backtracker of most homework, which logs as `clear` says when it takes a digit back.
fn homework(cells: &mut [u16], clear: &str, log: &mut String) -> bool {
    let Some(at) = cells.iter().position(|&cell| cell == 0) else { return true };
    let name = format!("R{}C{}", at / 9 + 1, at % 9 + 1);
    let sees = |b: usize| at / 9 == b / 9 || at % 9 == b % 9 || (at / 27, at % 9 / 3) == (b / 27, b % 9 / 3);
    for digit in 1..=9 {
        if !(0..81).any(|other| other != at && sees(other) && cells[other] == digit) {
            cells[at] = digit;
            *log += &format!("{name} = {digit}\r\n");
            if homework(cells, clear, log) {
                return true;
            }
            log.extend((clear == "each").then(|| format!("{name}=0\r\n")));
        }
    }
    cells[at] = 0;
    log.extend((clear == "last").then(|| format!("{name}=.\r\n")));
    false
}

#[test]
fn a_homework_backtracker_passes_however_it_logs_its_uncolorings() {
    for clear in ["each", "last", "never"] {
        let mut log = String::new();
        homework(&mut [0; 81], clear, &mut log);
        let mut app = App::at(&format!("p={}&view=check", ".".repeat(81)));
        assert_eq!(
            app.verdict(&log),
            "No fault in 701 steps. The run is complete. Your log takes colors back, so it is checked against the closest \
             search, Backtracking. Your log was read by the names in the picture."
        );
        assert_eq!(app.reopened().sentence(), app.sentence());

        let mut app = App::at(&format!("p={}&view=check&algo=greedy", ".".repeat(81)));
        assert!(app.verdict(&log).contains("Your log fits Backtracking better."));
        assert!(
            app.choose("Check against that")
                .sentence()
                .starts_with("No fault in 701 steps. The run is complete.")
        );
        assert_eq!(app.reopened().sentence(), app.sentence());
    }
}

#[test]
fn the_first_step_against_the_rule_is_named_with_its_reason() {
    for (keys, log, line, reason) in [
        (EMPTY_4X4, "r1c1=2", 1, "Colors are tried lowest first, so the next for r1c1 is 1, not 2."),
        (EMPTY_4X4, "r1c1=1\n\n# next\nr1c2=1", 4, "1 is not free at r1c2: its neighbor r1c1 has it."),
        (EMPTY_4X4, "r1c1=1\nr3c3=1", 2, "r3c3 has saturation 0, but r1c2 has 1."),
        (GREEDY_4X4, "r1c1=1\nr1c1=0", 2, "A greedy algorithm never takes"),
        (STUCK, "r1c2=2 r1c2=0", 1, "It is too early to uncolor r1c2: r1c3 can still take 3."),
        (GREEDY_4X4, "r1c1=1\nr1c1=2", 2, "r1c1 has a color already."),
        ("p=1...............&algo=backtracking", "r1c1=2", 1, "r1c1 is a given"),
        ("p=1...............&algo=backtracking", "r1c3=2", 1, "r1c2 is uncolored and comes before r1c3."),
        ("p=11..............", "r4c4=1", 1, "The run has ended before it."),
        // After these two, r1c4 sees 1, 2, 3 and 4.
        (STUCK, "r1c2=2 r1c3=3 r1c4=4", 1, "4 is not free at r1c4: its neighbor r4c4 has it."),
        (STUCK, "r1c2=2 r1c3=3 r2c1=3", 1, "r1c4 has no color left to try, so r1c3, colored last,"),
        (STUCK, "r1c2=2 r1c3=3 r1c2=3", 1, "It is too early to uncolor r1c2: r1c3 can still take 4."),
        // The first vertex is the first that Matula's order takes away.
        ("p=................&algo=matula-dsatur", "r1c1=1", 1, "Matula's clique goes first:"),
    ] {
        let verdict = App::at(keys).verdict(log);
        assert!(verdict.starts_with(&format!("Line {line} breaks the rule. {reason}")), "{verdict}");
    }
}

#[test]
fn a_log_without_a_fault_is_told_where_it_ends() {
    let expected =
        "No fault in 2 steps. Your log stops before the run ends. Your ties go by uncolored degree, but";
    assert!(App::at(EMPTY_4X4).verdict("r4c4=1 r4c3=2").starts_with(expected));
    let verdict = App::at("p=123434122143432.").verdict("r4c4=1\nr4c4=1");
    assert!(verdict.starts_with("No fault in 1 step. The run is complete."), "{verdict}");
}

#[test]
fn a_log_that_cannot_be_read_names_the_line_and_changes_nothing() {
    let mut app = inkala("step=7");
    for (log, expected) in [
        ("", "No steps found."),
        ("r1c2=1\nr1c10=2", "Line 2: This puzzle has no such vertex: its names go from r1c1 to r9c9."),
        ("r1c2=x", "No steps found."),
        ("r1c2=99999", "Line 1: 99999 is not a color."),
        ("1,color,81,9,9,1", "Line 1: The vertex, row and column name no vertex"),
        ("1,color,2,1,2,1", "Line 1: The vertex, row and column name no vertex"),
    ] {
        let error = app.act(SolveAction::CheckSteps(log.into())).unwrap_err().to_string();
        assert!(error.starts_with(expected), "{error}");
        assert_eq!((app.view, app.step()), (View::Solve, 7));
    }
}

#[test]
fn a_second_round_of_predictions_has_a_score_of_its_own_and_never_opens_on_a_given() {
    let mut app = App::at("p=1.....2..3.....4&view=predict&step=12&score=2-12");
    app.perform(Action::Show(View::Solve)).perform(select(0)).perform(Action::Show(View::Predict));
    assert_eq!(app.address(), "p=1.....2..3.....4&view=predict&algo=dsatur&tie=degree");
}

#[test]
fn any_legal_coloring_plays_a_log_with_its_tree_and_keeps_all_that_in_the_link() {
    let mut log = String::new();
    homework(&mut [0; 81], "never", &mut log);
    let empty = ".".repeat(81);
    let mut app = App::at(&format!("p={empty}&view=check&algo=any"));
    let verdict = app.verdict(&log);
    assert!(verdict.contains("The run is complete. It equals “Backtracking”."), "{verdict}");
    let counters: Vec<_> = app.screen().counters.into_iter().map(|counter| counter.value).collect();
    assert_eq!(counters, ["391", "310", "81 / 81", "391 / 391"]);

    let tree = |app: &App| app.screen().tree;
    app.perform(Move::Seek(300)).perform(TreeAction::Heat);
    let ours = App::at(&format!("p={empty}&algo=backtracking&step=300&heat=1"));
    assert!(tree(&app).is_some() && tree(&app) == tree(&ours));
    assert_eq!(tree(&app.reopened()), tree(&ours));
}

#[test]
fn a_log_is_one_side_of_compare_for_as_long_as_its_puzzle_stays() {
    let mut app = App::at("p=1..............4&view=check&algo=any");
    app.verdict("r1c2=2 r4c1=3");
    app.perform(Action::TakeOffer(0))
        .perform(CompareAction::Change { side: 1, change: Change::Preset(Preset::Backtracking) });
    app.perform(CompareAction::GoToParting);
    let parting =
        "They first differ at step 2: the left gives r4c1 color 3, but the right gives r1c3 color 3.";
    assert_eq!([app.sentence(), app.reopened().sentence()], [parting; 2]);
    assert!(app.ending().starts_with("The left stopped after 2 steps;"));
    let panel = app.perform(Action::OpenExample(0)).compare_panel();
    assert_eq!((panel.has_log, panel.log_side), (false, None));
}

#[test]
fn our_own_csv_passes_from_any_step_and_from_the_strategies() {
    for (keys, first) in [("algo=backtracking", 99_000), ("algo=dsatur", 20), ("algo=strategies", 1)] {
        let mut app =
            App::at(&format!("p={}&{keys}", examples::puzzle(usize::from(first > 1) * GREEDY_FAILS)));
        let verdict = app.verdict(&app.csv(first, 100_000).unwrap().collect::<String>());
        assert!(verdict.starts_with("No fault") && verdict.contains("is complete"), "{verdict}");
        assert_eq!(app.reopened().sentence(), verdict);
    }
}

#[test]
fn a_color_far_beyond_the_board_can_be_shown() {
    for color in [40, 5000, 65535] {
        let mut app = App::at(&format!("{EMPTY_4X4}&view=check&algo=any&log=0.{color}_1.1&step=2"));
        app.resize_pane(0, 400.0);
        app.settle().draw(Canvas::FirstPane, Point::new(400.0, 400.0));
        assert_eq!(app.step(), if color > 5000 { 0 } else { 2 });
    }
}

fn checking_a_path() -> App {
    let mut app = App::new();
    app.bring("p edge 5 4\ne 1 2\ne 2 3\ne 3 4\ne 4 5");
    app.perform(Action::Show(View::Check)).perform(SolveAction::AcceptAny);
    app
}

#[test]
fn each_question_and_each_reading_is_one_press_and_stays_in_the_link() {
    let mut app = checking_a_path();
    let question = app.verdict("start\ntry 3=1\nput 3=1\ntry 4=1\ntry 4=0\nput 4=0");
    assert!(question.ends_with("In line 2, is “try 3=1” v4 (from 0) or v3 (from 1)?"), "{question}");
    for (label, expected) in [
        ("From 1", "Do your colors count from 0 or from 1?"),
        ("From 0", "Is a line such as “try 3=1” a step"),
        ("No", "Read with vertices from 1 and colors from 0"),
        ("Positions from 0", "Read with vertices from 0 and colors from 0"),
        ("Choose the steps again", "Is a line such as “try 3=1” a step"),
        ("All are steps", "Line 4 breaks the rule. 2 is not free at v5"),
    ] {
        assert_eq!(app.reopened().sentence(), app.sentence());
        let sentence = app.choose(label).sentence();
        assert!(sentence.contains(expected), "{label}: {sentence}");
    }
}

#[test]
fn a_long_log_is_read_in_slices_and_comes_back_whole_from_its_link_text() {
    let mut app = checking_a_path();
    let log = "12:00 a*b v1=1\n\n12:00 a*b v1=0\n".repeat(40_000) + "v1=1 v2=1";
    app.act(SolveAction::CheckSteps(log.into())).unwrap();
    assert_eq!(app.sentence(), "Reading your log…");
    while app.work() == Work::Remaining {}
    let verdict = app.choose("All are steps").sentence();
    assert!(verdict.starts_with("Line 120001 breaks the rule."), "{verdict}");
    let log = &app.model.log();
    let again = crate::check::Log::from_link(&log.to_link(), app.model.puzzle().board()).unwrap();
    assert!(again.transcript.steps == log.transcript.steps && again.told == log.told);
}

#[test]
fn a_pasted_log_or_answer_is_checked_and_a_pasted_puzzle_is_opened() {
    let board = "4 1 2 3\n2 3 1 4\n1 4 3 2\n3 2 4 1";
    let mut app = App::at("p=4123231414..32.1&view=check&algo=backtracking");
    for steps in ["r3c3=3\nr3c4=2\nr4c3=4", "3 3 3\n3 4 2\n4 3 4"] {
        assert!(app.paste_log(&format!("{steps}\nSolved:\n{board}")).starts_with("No fault in 3 steps."));
    }
    let right = "Your answer is a solution. It is proper, is complete, keeps the givens and uses 4 colors.";
    assert_eq!([app.paste_log(board), app.reopened().sentence()], [right; 2]);
    assert!(
        app.paste_log(&board.replace("2 4 1", "2 3 1")).starts_with("Your answer is wrong. It has 2 clashes")
    );
    assert!(app.marks().iter().any(|mark| matches!(mark, Mark::Link(..))));
    app.paste_log("1.....2..3.....4");
    assert_eq!(app.model.puzzle().to_string(), "1.....2..3.....4");
}

#[test]
fn our_own_csv_of_a_tabu_run_is_told_that_it_cannot_be_checked() {
    let mut app = inkala("algo=tabu");
    let csv: String = app.csv(1, 200).unwrap().collect();
    let error = app.act(SolveAction::CheckSteps(csv.into())).unwrap_err();
    assert!(error.to_string().starts_with("The steps of tabu search cannot be checked"));
}

#[test]
fn the_forced_colorings_that_a_log_leaves_out_are_played() {
    let mut app = App::at("p=4123231414..32.1&view=check&algo=backtracking&lookahead=arc");
    assert!(app.verdict("r3c4=2").contains("Filled in 2 colorings that the lookahead has forced."));
    assert!(app.perform(Move::Start).sentence().starts_with("r3c3 takes 3, the only color"));
}
