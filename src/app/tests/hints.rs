//! Why?, the way to the next digit, and the words of a hint.

use super::search::inkalas_run;
use super::*;

impl App {
    fn offers_to(&self, label: &str) -> bool {
        self.screen().story.offers.contains(&label)
    }
}

/// The first step on Inkala's puzzle is a nested contradiction.
#[test]
fn why_tells_the_reasons_of_the_api_forward_and_back_and_leaves_the_run_where_it_is() {
    let reasons = inkalas_run(Algorithm::Strategies).explanation().unwrap().reasons;
    let told = |index: usize| format!("Link {} of {}. {}", index + 1, reasons.len(), reasons[index]);
    let mut app = inkala("algo=strategies");
    let summary = app.sentence();
    assert_eq!(app.choose("Why?").sentence(), told(0));
    for index in 1..reasons.len() {
        assert_eq!(app.choose("Next link").sentence(), told(index));
    }
    assert_eq!(app.choose("Previous link").sentence(), told(reasons.len() - 2));
    assert_eq!((app.choose("Done").sentence(), app.step()), (summary, 0));
    assert_eq!(app.choose("Why?").perform(Move::Step).sentence(), told(1));
    assert_eq!(app.perform(Move::Back).sentence(), told(0));
    assert!(app.perform(Move::Seek(1)).offers_to("Why?"));
}

#[test]
fn quick_presses_of_step_add_up_where_each_step_is_slow() {
    let mut app = inkala("algo=strategies");
    for _ in 0..3 {
        app.act(Move::Step).unwrap();
    }
    assert_eq!(app.settle().step(), 3);
}

#[test]
fn the_way_to_the_next_digit_writes_one_digit_in_one_move() {
    let mut app = inkala("view=play");
    let (before, colors) = (app.screen().cells, app.colors().to_vec());
    app.hint().choose("My next digit");
    assert!(app.sentence().starts_with("Step 1 of"));
    assert!(app.choose("Why?").sentence().starts_with("Link 1 of"));
    assert!(app.choose("Previous link").sentence().starts_with("Link 1 of"));
    assert!(app.hint().sentence().starts_with("Link 2 of"));
    app.choose("Done");
    while app.offers_to("Next step") {
        app.choose("Next step");
    }
    app.choose("Write it all in");
    let solution = examples::puzzle(GREEDY_FAILS).solution().unwrap();
    let now = app.colors();
    let written: Vec<_> = (0..81).filter(|&cell| now[cell] != colors[cell]).collect();
    assert!(matches!(written[..], [cell] if now[cell] == solution.givens()[cell]));
    assert_eq!(app.perform(Input::Undo).screen().cells, before);
}

#[test]
fn a_hint_speaks_of_cells_on_the_grid_and_of_vertices_on_the_graph() {
    let mut app = App::at("view=play&p=12343412214.4321");
    app.hint().choose("Which strategy?").choose("Show the step");
    assert_eq!(app.sentence(), "Last cell. r3c4 is the only place for 3 in row 3.");
    app.perform(StageAction::ShowGraph { pane: 0, graph: true });
    assert_eq!(app.sentence(), "Last vertex. r3c4 is the only vertex for 3 in row clique 3.");
}

#[test]
fn a_hint_rests_on_the_notes_only_if_it_needs_them_and_selects_the_cell_that_it_writes() {
    let puzzle = "4.8.1.........65....6.24..8.....8.796....7.4..839....61.9................4.5...6.";
    let mut app = App::at(&format!("view=play&p={puzzle}"));
    let mut steps = Vec::new();
    while !app.sentence().starts_with("Solved") {
        app.hint().choose("Which strategy?").choose("Show the step");
        steps.push(app.sentence());
        app.choose("Write it in");
    }
    assert!(steps[0].contains("r1c6"));
    assert_eq!(app.screen().selected, Some(5));
    let rests = |step: &String| step.ends_with("This assumes that your notes are right.");
    // By then a note has struck a 1, which has no bearing on the places of 3.
    assert!(!rests(steps.iter().find(|step| step.contains("In box 2, 3 fits only in column 4")).unwrap()));
    assert!(steps.iter().any(rests));
}
