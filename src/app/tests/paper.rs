//! What is printed for a class.

use super::*;
use crate::GenerateOptions;
use crate::read::Format;

/// A triangle, with a tail at C.
const KITE: &str = "A B\nB C\nC A\nC D\n";

fn kite() -> App {
    let mut app = App::new();
    app.read(String::new(), KITE.into(), Some(Format::Graph.into()), Intent::Open);
    app.resize_pane(0, 500.0);
    app.settle();
    app
}

fn digits(svg: &str) -> String {
    svg.split("</text>").filter_map(|before| before.rsplit('>').next()).collect()
}

#[test]
fn the_key_has_each_step_with_the_saturation_of_its_vertex() {
    let worksheet = kite().worksheet(20).unwrap();
    assert_eq!(worksheet.trace, [["C", "0", "1"], ["A", "1", "2"], ["B", "2", "3"], ["D", "1", "2"]]);
    assert!(worksheet.rules.contains(&"The order is A, B, C, D.".into()));
    assert_eq!(kite().worksheet(2).unwrap().trace.len(), 2);
}

#[test]
fn a_question_is_the_same_at_every_moment_of_the_run() {
    let mut app = kite();
    let question = app.export(Export::Print);
    assert_eq!(digits(&question), "ABCD");
    for action in [Action::Move(Move::Step), select(1), Action::Move(Move::End)] {
        app.perform(action);
        assert_eq!(app.export(Export::Print), question);
        assert_eq!(app.worksheet(3).unwrap().question, question);
    }
}

#[test]
fn an_algorithm_without_a_rule_makes_no_worksheet() {
    assert!(inkala("algo=tabu").worksheet(5).unwrap_err().to_string().contains("no rule"));
}

#[test]
fn a_graph_whose_names_do_not_fit_makes_no_worksheet() {
    let path: String = (0..100).map(|index| format!("v{index} v{}\n", index + 1)).collect();
    let mut app = kite();
    app.read(String::new(), path.into(), Some(Format::Graph.into()), Intent::Open);
    assert!(app.settle().worksheet(5).unwrap_err().to_string().contains("no room for the name “v0”"));
}

#[test]
fn a_handout_has_the_puzzle_of_its_seed_and_the_solution() {
    let options = GenerateOptions::default().clues(30).seed("monday");
    let puzzle = crate::generate(&options).unwrap();
    let mut worker = Worker::new(Task::Search(options.clone())).unwrap();
    while !worker.work().unwrap().is_done() {}
    let News::Search(report) = worker.news() else { panic!("a search reports on a search") };
    let sheet = handout(&options, report).unwrap();
    assert_eq!(digits(&sheet.question), puzzle.to_string().replace('.', ""));
    assert_eq!(digits(&sheet.answer), puzzle.solution().unwrap().to_string());
}
