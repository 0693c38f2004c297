//! Pasted text and files: what opens at once, and what is shown first.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::read::Format;
use crate::{GraphOptions, RunOptions};

/// What the preview of `text` says, if it gets one.
fn preview(app: &mut App, text: &str, format: Option<Format>, intent: Intent) -> Option<String> {
    app.read(String::new(), text.into(), format.map(Into::into), intent);
    match app.settle().take_notices().pop()? {
        Notice::Preview { found, read_as, problems, .. } => {
            Some(format!("{}, {read_as}. {}", found.unwrap_or_default(), problems.concat()))
        }
        _ => None,
    }
}

#[test]
fn only_a_clean_sudoku_or_dimacs_file_opens_unseen() {
    for (text, shown) in [
        ("1.....2..3.....4", None),
        ("p edge 2 1\ne 1 2", None),
        ("p edge 2 2\ne 1 2\ne 2 2", Some("2 vertices, 1 edge, DIMACS. Line 3: the self-loop")),
        ("from,to\n0,1\n1,2", Some("3 vertices, 2 edges, pairs that clash. Line 1: took")),
        ("0 1 0 1\n1 0 1 0\n0 1 0 1\n1 0 1 0", Some("4 vertices, 4 edges, a matrix. ")),
        ("{0: [1, 2],\n 1: [0, 2],\n 2: [0, 1, 3],\n 3: [2]}", Some("4 vertices, 4 edges, JSON or Python. ")),
    ] {
        let mut app = App::new();
        let before = app.model.puzzle().clone();
        let said = preview(&mut app, text, None, Intent::OpenIfClean);
        assert!(said.as_deref().unwrap_or("").starts_with(shown.unwrap_or("")), "{text}\n{said:?}");
        assert_eq!(
            (said.is_some(), *app.model.puzzle() == before),
            (shown.is_some(), shown.is_some()),
            "{text}"
        );
    }
}

#[test]
fn a_preview_names_the_first_vertices() {
    for (text, expected) in [
        ("Student,Exam\nAnn,Math\nAnn,Art", "Math · Art"),
        ("a b\nc d\ne f", "a · b · c · d · e …"),
        ("1.....2..3.....4", ""),
    ] {
        let mut app = App::new();
        app.read(String::new(), text.into(), None, Intent::Preview);
        let Some(Notice::Preview { names, .. }) = app.settle().take_notices().pop() else { panic!("{text}") };
        assert_eq!(names, expected);
    }
}

#[test]
fn a_form_that_is_asked_for_overrules_the_guess() {
    let (mut app, text) = (App::new(), "3 2\n1 2\n1 3");
    assert!(preview(&mut app, text, None, Intent::Preview).unwrap().starts_with("3 vertices, 2 edges"));
    let edges = Some(Format::Edges);
    assert_eq!(
        preview(&mut app, text, edges, Intent::Preview).unwrap(),
        "3 vertices, 3 edges, pairs that clash. "
    );
    assert!(!app.draw(Canvas::Preview, Point::splat(120.0)).is_empty());
    assert_eq!(preview(&mut app, text, edges, Intent::Open), None);
    assert_eq!(app.model.puzzle().graph().edge_count(), 3);
}

#[test]
fn any_text_can_be_taken_for_any_form() {
    for text in
        ["", "\n,\n", "a", "1 2", "0 1\n1 0", "a: b\n", "[[", "graph{a}", "a,b,c\n\"", "x\n1\n2\n3 4 5"]
    {
        for &form in Format::ALL {
            assert!(
                preview(&mut App::new(), text, Some(form), Intent::Preview).is_some(),
                "{text} as {form}"
            );
        }
    }
}

#[test]
fn a_broken_sudoku_or_a_word_is_not_taken_for_a_graph() {
    for (text, cause) in [
        ("1 0 0 0\n0 0 2 0\n0 3 0\n0 0 0 4", "row 3 has 3 cells"),
        ("hello", "No puzzle found"),
        ("see you on Monday", "No puzzle found"),
    ] {
        assert!(preview(&mut App::new(), text, None, Intent::Preview).unwrap().contains(cause), "{text}");
    }
}

#[test]
fn the_abbreviations_of_other_sites_open_in_the_address() {
    let line = format!("1{}2..", ".".repeat(77));
    for link in [format!("s=p{}M", "o".repeat(12)), format!("bd=S9B01{}02epep", "0b".repeat(77))] {
        assert_eq!(App::at(&link).puzzle_text(), line);
    }
}

#[test]
fn who_takes_what_opens_as_the_clashes_between_exams() {
    let groups = ReadOptions::from(Format::Groups);
    let ticks = "Student,Math,Art,Music,Latin\nAnn,x,x,x,\nBo,x,,,x\nCy,,x,x,\nDi,x,x,,";
    for (text, form) in [
        (ticks, None),
        (",Math,Art,Music,Latin\nAnn,x,x,x,\nBo,x,,,x\nCy,,x,x,", None),
        ("Ann: Math, Art, Music\nBo: Math, Latin", Some(groups.clone())),
        ("Name,Fach\nAnn,Math\nAnn,Art\nAnn,Music\nBo,Math\nBo,Latin", Some(groups.clone().header(true))),
        ("Exam,Students\nAnn,Math,Art,Music\nBo,Math,Latin", Some(groups.clone().header(true))),
    ] {
        let mut app = App::new();
        app.read(String::new(), text.into(), form, Intent::Open);
        app.settle();
        let graph = app.model.puzzle().graph();
        assert_eq!((graph.vertex_count(), graph.edge_count()), (4, 4), "{text}");
    }
}

#[test]
fn a_table_that_proves_nothing_is_shown_with_a_question_and_never_opened() {
    let mut app = App::new();
    let before = app.model.puzzle().clone();
    let text =
        "Campus_id,Student_id,Section_id\n07B211,300400107,611\n07B211,300400107,612\n07B210,300400114,613";
    app.read(String::new(), text.into(), None, Intent::Open);
    let Some(Notice::Preview { found: None, table: Some(table), .. }) = app.settle().take_notices().pop()
    else {
        panic!("no question")
    };
    assert!(table.is_question && *app.model.puzzle() == before);
    assert_eq!(table.rows[1], ["07B211", "300400107", "611"]);
    assert_eq!(table.options, ReadOptions::from(Format::Groups).header(true));
}

#[test]
fn a_large_input_goes_to_the_worker_and_comes_back_whole() {
    let lines =
        [format!("1{}||X", ".".repeat(80)), format!("{}9", ".".repeat(80)), "1.....2..3.....4".into()];
    let mut app = App::new();
    app.read(String::new(), (lines.join("\n") + "\n").repeat(1000).into(), None, Intent::Open);
    assert!(matches!(app.job().unwrap().task, Task::Read { .. }));
    let listed = app.settle().model.import.puzzles().iter().map(ToString::to_string);
    assert!(listed.eq(lines.iter().cycle().take(3000).cloned()));
    assert!(app.job().is_none());
}

#[test]
fn a_file_of_saved_games_is_offered_for_import() {
    let mut app = App::new();
    let file = "# Saved games of Sudoku Graph\nv=1&p=1.....2..3.....4&level=&turn=1&end\n";
    app.read(String::new(), file.into(), None, Intent::OpenIfClean);
    assert_eq!(app.settle().take_notices(), [Notice::Games]);
}

#[test]
fn a_toronto_file_is_known_by_its_name() {
    let mut app = App::new();
    app.read("car91.stu".into(), "0001 0002 0003\n0003 0004".into(), None, Intent::Open);
    assert_eq!(app.settle().model.puzzle().graph().edge_count(), 4);
}

/// A `column` of `csv`, as a spreadsheet shows it.
fn names_in(csv: &str, column: usize) -> Vec<String> {
    let mut reader = csv::Reader::from_reader(csv.as_bytes());
    let is_guarded = |name: &&str| name.starts_with(['=', '+', '-', '@']);
    let shown = |field: &str| field.strip_prefix('\'').filter(is_guarded).unwrap_or(field).to_owned();
    reader.records().map(|record| shown(&record.unwrap()[column])).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(23),
        failure_persistence: None,
        ..ProptestConfig::with_cases(200)
    })]

    #[test]
    fn any_name_that_is_accepted_survives_dimacs_a_link_the_csvs_and_a_log(
        typed in "[a-e1-3#%&=+,;:.\"()é数😀\t \u{301}\u{a0}\u{3000}\u{200f}\u{2028}-]{1,8}",
    ) {
        let edge = [(Vertex::new(0), Vertex::new(1))];
        let Ok(graph) = Puzzle::from_edges(2, edge, GraphOptions::default().names([&typed, "Zoë"])) else {
            return Ok(());
        };
        let names = graph.board().names();
        let mut app = App::new();
        app.read(String::new(), graph.to_string().into(), None, Intent::Open);
        prop_assert_eq!(app.settle().model.puzzle(), &graph);
        let linked = app.reopened();
        prop_assert_eq!(linked.model.puzzle(), &graph);

        let steps: String = app.csv(1, 2).unwrap().collect();
        prop_assert_eq!(names_in(&steps, 6), names);
        let mut answered = names_in(&app.export(Export::AnswerCsv), 0);
        answered.sort_by_key(|name| name == "Zoë");
        prop_assert_eq!(answered, names);
        for log in [steps, format!("{}=1\nZoë=2", names[0])] {
            let verdict = crate::check(&graph, &log, RunOptions::default()).unwrap();
            prop_assert!(verdict.complete && verdict.fault.is_none(), "{}", log);
        }
    }
}
