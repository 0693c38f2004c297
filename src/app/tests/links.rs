//! A link is the moment, or says what it lacks.

use super::*;
use crate::graph::CliqueKind;

/// An odd cycle needs three colors, and its largest clique has two vertices.
const PENTAGON: &str = "p=p+edge+5+5%0Ae+1+2%0Ae+2+3%0Ae+3+4%0Ae+4+5%0Ae+1+5%0A";

#[test]
fn a_link_keeps_hidden_edges_the_first_wrong_choice_and_a_proved_chromatic_number() {
    let mut app = inkala("step=60");
    for kind in [CliqueKind::Row, CliqueKind::Box] {
        app.perform(StageAction::ToggleEdges(kind));
    }
    let again = App::at(&app.perform(WatchAction::FirstWrongChoice).address());
    assert!(again.sentence().starts_with("The first wrong choice."));
    let shown: Vec<_> = again.screen().graph.edge_kinds.into_iter().filter(|kind| kind.is_shown).collect();
    assert!(matches!(&shown[..], [only] if only.kind == CliqueKind::Column));

    let mut app = App::at(PENTAGON);
    app.perform(WatchAction::FewestColors).perform(Change::Algorithm(Algorithm::Dsatur));
    for view in [View::Solve, View::Compare] {
        let again = App::at(&app.perform(Action::Show(view)).address());
        assert!(again.facts().ends_with("chromatic\u{a0}number\u{a0}3"));
    }
}

#[test]
fn bounds_in_a_link_are_proved_and_never_believed() {
    for claim in ["2-2", "4-4", "3-2", "0-0"] {
        let app = App::at(&format!("{PENTAGON}&bounds={claim}"));
        assert_eq!(app.model.current.bounds().unwrap().upper, 3, "{claim}");
        assert!(!app.address().contains(claim));
    }
}

#[test]
fn a_link_opens_its_step_whatever_text_stands_around_it() {
    let link = format!("https://example.org/#{}", inkala("step=17").address());
    let escaped = link.replace('&', "&amp;");
    for text in [
        format!("See {link}."),
        format!("(see {link})"),
        format!("(see {link}), please"),
        format!("<{link}>"),
        format!("[this step]({link})."),
        format!("[{link}]({link})"),
        format!(
            "<iframe title=\"Sudoku Graph\" src=\"{escaped}&amp;embed=1\" style=\"border: 0px;\"></iframe>"
        ),
    ] {
        let mut app = App::new();
        assert_eq!((app.bring(&text).step(), app.screen().embed), (17, false), "{text}");
    }
    for end in [".", ")", "%3E", ")."] {
        assert_eq!(inkala(&format!("step=17{end}")).step(), 17);
    }
    assert!(App::at("view=generate&board=4x4&seed=a.").address().contains("seed=a.&"));
}

#[test]
fn what_a_link_cannot_hold_is_named() {
    let left_out = |app: &mut App| app.settle().screen().address.left_out.concat();
    let mut app = App::at("view=check");
    for (entries, expected) in [(1000, false), (1001, true)] {
        app.act(SolveAction::CheckSteps("r1c2=.\n".repeat(entries).into())).unwrap();
        assert_eq!(left_out(&mut app).contains("over 1,000 entries"), expected);
    }

    let mut app = App::new();
    assert_eq!(left_out(app.bring("1.....2..3.....4\n2.....1..3.....4\n")), "");
    assert!(left_out(app.perform(Action::OpenListed(1))).contains("not the list"));
    assert!(left_out(app.perform(open("view=compare&show=experiment&source=file"))).contains("loaded list"));

    let star: String = (2..=1001).map(|vertex| format!("e 1 {vertex}\n")).collect();
    app.perform(Action::Show(View::Solve)).bring(&format!("p edge 1001 1000\n{star}"));
    assert!(left_out(&mut app).contains("too large"));
}

#[test]
fn a_timetable_of_100_exams_and_2500_clashes_fits_in_4000_characters_with_its_best_coloring() {
    let subjects = "Algebra Biochemistry Chaucer Databases Econometrics French Geology Histology Immunology \
        Jurisprudence Kinematics Linguistics Marketing Neuroscience Optics Pharmacy Rhetoric Statistics Topology Zoology";
    let levels = ["Foundations of", "Applied", "Advanced", "Seminar in", "Research Methods in"];
    let titles = subjects.split_whitespace().flat_map(|subject| levels.map(|level| (level, subject)));
    let names = titles
        .zip(0..)
        .map(|((level, subject), at)| format!("{} {level} {subject}", 1000 + at * 7919 % 4000));
    let mut pairs: Vec<_> =
        Vertex::first(100).flat_map(|a| Vertex::first(a.index()).map(move |b| (a, b))).collect();
    crate::random::Random::new("exams").shuffle(&mut pairs);
    let options = crate::GraphOptions::default().names(names);
    let timetable = Puzzle::from_edges(100, pairs.into_iter().take(2500), options).unwrap();

    let mut app = App::new();
    let greedy = app.bring(&timetable.to_string()).answer().len();
    app.act(WatchAction::FewestColors).unwrap();
    while app.answer().len() == greedy {
        app.work();
    }
    let address = app.perform(WatchAction::StopFewest).address();
    assert!(address.len() <= 4000, "{}", address.len());
    let mut again = App::new();
    again.act(open(address)).unwrap();
    assert_eq!((again.model.puzzle(), again.answer()), (&timetable, app.answer()));
}

#[test]
fn a_packed_graph_opens_in_its_documented_format_and_is_refused_when_cut() {
    // Packed with Python's zlib, by the format in `docs/formats.md`.
    const PATH: &str = "Y2Z2LCph8U0syWBxP7wyn4GZnYGBmZGBkYEBAA";
    let text = "p edge 3 2\nc name 1 Art\nc name 2 Math\nc name 3 Géo\nc given 1 7\ne 1 2\ne 2 3\n";
    assert_eq!(App::at(&format!("g={PATH}")).puzzle_text(), text);
    for cut in 1..PATH.len() {
        let error = App::new().act(open(format!("g={}", &PATH[..cut]))).unwrap_err();
        assert!(error.to_string().contains("cut short"));
    }
}

#[test]
fn an_experiments_link_shows_its_figures_after_a_change_of_side_after_cancel_and_after_back() {
    let figures = |app: &App| (app.compare_panel().charts, app.sentence());
    let form = "view=compare&show=experiment&board=4x4&counts=6";
    let mut app = App::at(&format!("{form}&each=3&seed=a"));
    let change = Change::Lookahead(Lookahead::Forward);
    app.perform(CompareAction::Change { side: 1, change });
    assert_eq!(figures(&app.reopened()), figures(&app));

    app.act(open(format!("{form}&each=500&seed=b"))).unwrap();
    app.act(app.news_after(200)).unwrap();
    assert!(app.perform(Action::Cancel).sentence().starts_with("Stopped at"));
    assert_eq!(figures(&app.reopened()), figures(&app));

    let (stopped, results) = (app.address(), figures(&app));
    assert_eq!(figures(app.perform(open(form))), figures(&App::at(form)));
    assert_eq!(figures(app.perform(open(stopped))), results);
}

#[test]
fn share_pauses_a_run() {
    let mut app = inkala("algo=backtracking");
    app.act(Move::RunOrPause).unwrap();
    (0..200).for_each(|_| _ = app.frame());
    app.act(Action::Rest).unwrap();
    let copied = app.export(Export::FullLink);
    assert_eq!(App::at(&copied).step(), app.settle().step());
}

/// The view, the step and the colors in each pane that a link showed in the first release, or `refused`.
#[test]
fn every_released_link_opens_on_its_moment() {
    let released = include_str!("../../../tests/fixtures/released-links.tsv");
    assert!(released.lines().count() > 100);
    for row in released.lines().skip(1).map(|line| line.split('\t').collect::<Vec<_>>()) {
        let mut app = App::new();
        assert_eq!(app.act(open(row[0])).is_err(), row[1] == "refused", "{}", row[0]);
        let [link, view, step, panes] = row[..] else { continue };
        // One names no moment, and opens on a puzzle being made. The other has only a seed, which may give another.
        if link == "#view=generate" || link.contains("clues=17&seed=") {
            continue;
        }
        let screen = app.settle().screen();
        let digits = |picture: &crate::scene::Picture| -> String {
            picture.colors.iter().filter_map(|color| char::from_digit(color.get().into(), 36)).collect()
        };
        let shown: Vec<_> = [&app.panes.picture].into_iter().chain(&app.panes.second).map(digits).collect();
        assert_eq!(shown.join(" "), panes, "{link}");
        // Learn has taken the tour's place.
        if !link.contains("tour=") {
            let shown_step = screen.transport.map_or(String::new(), |transport| transport.step.to_string());
            assert_eq!((screen.view.name(), shown_step.as_str()), (view, step), "{link}");
        }
    }
}

#[test]
fn an_embed_offers_nothing_that_needs_the_full_page() {
    assert_eq!(App::at("embed=1").screen().story.offers, ["Color it"]);
    assert!(App::at("embed=1&view=compare&show=table").screen().story.offers.is_empty());
}
