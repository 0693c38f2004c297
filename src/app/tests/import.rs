//! Pasted text and files: what opens at once, and what is shown first.

use super::*;

/// What the preview of `text` says, if it gets one.
fn preview(app: &mut App, text: &str, form: Option<Form>, intent: Intent) -> Option<String> {
    app.read(String::new(), text.into(), form, intent);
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
        ("from,to\n0,1\n1,2", Some("3 vertices, 2 edges, an edge list with a header. Line 1: took")),
        ("0 1 0 1\n1 0 1 0\n0 1 0 1\n1 0 1 0", Some("4 vertices, 4 edges, an adjacency matrix. ")),
        ("{0: [1, 2],\n 1: [0, 2],\n 2: [0, 1, 3],\n 3: [2]}", Some("4 vertices, 4 edges, Python or JSON. ")),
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
    let edges = Some(Form::EdgeList);
    assert_eq!(
        preview(&mut app, text, edges, Intent::Preview).unwrap(),
        "3 vertices, 3 edges, an edge list. "
    );
    assert!(!app.draw(Canvas::Preview, Point::splat(120.0)).foreground.is_empty());
    assert_eq!(preview(&mut app, text, edges, Intent::Open), None);
    assert_eq!(app.model.puzzle().graph().edge_count(), 3);
}

#[test]
fn any_text_can_be_taken_for_any_form() {
    for text in
        ["", "\n,\n", "a", "1 2", "0 1\n1 0", "a: b\n", "[[", "graph{a}", "a,b,c\n\"", "x\n1\n2\n3 4 5"]
    {
        for &form in Form::ALL {
            assert!(
                preview(&mut App::new(), text, Some(form), Intent::Preview).is_some(),
                "{text} as {form}"
            );
        }
    }
}

#[test]
fn a_broken_sudoku_or_a_word_is_not_taken_for_a_graph() {
    for (text, cause) in
        [("1 0 0 0\n0 0 2 0\n0 3 0\n0 0 0 4", "row 3 has 3 cells"), ("hello", "No puzzle found")]
    {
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
    let ticks = "Student,Math,Art,Music,Latin\nAnn,x,x,x,\nBo,x,,,x\nCy,,x,x,\nDi,x,x,,";
    for (text, form) in [
        (ticks, None),
        (",Math,Art,Music,Latin\nAnn,x,x,x,\nBo,x,,,x\nCy,,x,x,", None),
        ("Ann: Math, Art, Music\nBo: Math, Latin", Some(Form::ByStudent)),
        ("Name,Fach\nAnn,Math\nAnn,Art\nAnn,Music\nBo,Math\nBo,Latin", Some(Form::ByStudent)),
        ("Exam,Students\nAnn,Math,Art,Music\nBo,Math,Latin", Some(Form::ByStudent)),
    ] {
        let mut app = App::new();
        app.read(String::new(), text.into(), form, Intent::Open);
        app.settle();
        let graph = app.model.puzzle().graph();
        assert_eq!((graph.vertex_count(), graph.edge_count()), (4, 4), "{text}");
    }
}
