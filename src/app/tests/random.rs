//! Seeded random links and actions: nothing panics, and the address always opens what is on screen.

use proptest::prelude::*;
use proptest::sample::select as one_of;

use super::keeping::Storage;
use super::*;
use crate::app::protocol::draw::{DrawAction, Pointer, Tool};
use crate::app::protocol::learn::{LearnAction, Scene};
use crate::app::protocol::{CluesAction, WhyAction};
use crate::graph::BoardKind;

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = prop::test_runner::RngSeed::Fixed(81);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Links whose values mostly suit their keys, so that most of them open.
fn fragments() -> impl Strategy<Value = String> {
    let pair = prop_oneof![
        4 => "view=(learn|solve|predict|check|compare|generate|edit|clues|play|draw)",
        1 => "p=p\\+edge\\+3\\+1%0A(c\\+given\\+1\\+[1-4]0?%0A)?(c\\+given\\+2\\+[12]%0A)?e\\+1\\+2%0A",
        3 => "(p|s|bd)=([1-9]\\.{80}|[1-4.]{16}|[0-9.]{81})",
        3 => "(step|vertex|clique|embed|heat|colors|tour|pull|other|swap)=[0-9]{1,2}",
        2 => "layout=(grid|boxes|drawn|force|circle|color)",
        2 => "algo2?=(dsatur|greedy|dsatur-backtracking|matula-dsatur|strategies)",
        2 => "algo=backtracking&(order=(random|smallest-last|[0-9]_[0-9]{1,2})|lookahead=(forward|arc)|about=order)",
        2 => "(tie2?=index|look=graph|tree=large|score=[0-9]-[0-9]|sheet=[0-9]\\.[1-4]|log=[0-9]\\.[1-4])",
        1 => "(show=(table|experiment)&budget=99&each=1|board=4x4|clues=[34][0-9]|seed=[a-z]|effort=[0-9]{1,22})",
        1 => "(view|p|step|layout|board|zoom|counts|each|budget|graph|hash|.{0,3})=([0-9]{1,22}|[0-9._a-z%+-]{0,12}|.{0,9})",
    ];
    prop::collection::vec(pair, 0..5).prop_map(|pairs| pairs.join("&"))
}

fn changes() -> impl Strategy<Value = Change> {
    prop_oneof![
        one_of(Preset::ALL).prop_map(Change::Preset),
        one_of(Algorithm::ALL).prop_map(Change::Algorithm),
        one_of(TieBreak::ALL).prop_map(Change::TieBreak),
        one_of(Order::ALL).prop_map(Change::Order),
        one_of(Lookahead::ALL).prop_map(Change::Lookahead),
        one_of(ColorOrder::ALL).prop_map(Change::ColorOrder),
        one_of(vec![Change::OwnOrder, Change::NextSeed]),
    ]
}

fn drawing() -> impl Strategy<Value = DrawAction> {
    use DrawAction::{Abandon, Add, Join, Leave, Up};
    let along = || (-1..6_i16).prop_map(|step| f32::from(step) * 90.0);
    let pointer =
        move || (along(), along(), any::<bool>()).prop_map(|(x, y, rough)| Pointer { pane: 1, x, y, rough });
    prop_oneof![
        3 => (pointer(), prop::bool::weighted(0.2)).prop_map(|(at, shift)| DrawAction::Down { at, shift }),
        3 => pointer().prop_map(DrawAction::Point),
        7 => one_of(vec![Abandon, Add, Add, Join, Leave, Up, Up, Up]),
        1 => one_of(vec![Tool::Pen, Tool::Move, Tool::Eraser]).prop_map(DrawAction::Tool),
        1 => any::<(i8, i8)>().prop_map(|(x, y)| DrawAction::Nudge { x, y }),
        1 => "[a-z<&=é]{12}".prop_map(DrawAction::Rename),
    ]
}

fn actions() -> impl Strategy<Value = Action> {
    use CluesAction::{AddClue, NextSolution, Swap};
    use Input::{Backspace, Clear, Delete, Redo, Undo};
    use PlayAction::{AutoNotes, Check, Dismiss, Hint, NextDigit, NotesMode, SolveFromHere};
    use WatchAction::{FewestColors, FirstWrongChoice, NextChange, NextDeadEnd, NextGuess};
    let vertex = || prop_oneof![0..16_usize, 0..90_usize];
    let stage = prop_oneof![
        vertex().prop_map(|vertex| StageAction::Select(Some(vertex))),
        vertex().prop_map(|vertex| StageAction::Hover(Some(vertex))),
        vertex().prop_map(|vertex| StageAction::Drag { pane: 1, vertex, x: vertex as f32, y: 40.0 }),
        prop::option::of(0..30_usize).prop_map(StageAction::ShowClique),
        one_of(Layout::ALL).prop_map(StageAction::Layout),
        (-1..2_isize).prop_map(|rows| StageAction::MoveSelection { rows, columns: 1 }),
    ];
    let movement = prop_oneof![
        4 => one_of(vec![Move::RunOrPause, Move::Step, Move::Back, Move::End]),
        1 => (0..90_u64).prop_map(Move::Seek),
    ];
    let input = prop_oneof![
        2 => (0..11_u16).prop_map(Input::Digit),
        1 => (0..11_u16).prop_map(Input::Note),
        1 => one_of(vec![Backspace, Clear, Delete, Redo, Undo]),
    ];
    let compare = prop_oneof![
        (0..3_usize, changes()).prop_map(|(side, change)| CompareAction::Change { side, change }),
        one_of(Part::ALL).prop_map(CompareAction::Show),
        (0..2_usize).prop_map(|side| CompareAction::UseLog { side }),
        Just(CompareAction::GoToParting),
    ];
    let form = "board=(4x4|9x9)&clues=(|40|3)".prop_map(GenerateAction::Form);
    prop_oneof![
        1 => (0..EXAMPLES.len()).prop_map(Action::OpenExample),
        3 => one_of(View::ALL).prop_map(Action::Show),
        1 => one_of(View::ALL).prop_map(Action::TakeTo),
        3 => changes().prop_map(Action::from),
        2 => vertex().prop_map(Action::Press),
        1 => one_of(vec![FewestColors, FirstWrongChoice, NextChange, NextDeadEnd, NextGuess]).prop_map(Action::from),
        1 => prop_oneof![
            one_of(vec![TreeAction::Heat.into(), Action::from(SolveAction::AcceptAny)]),
            "(r[1-3]c[1-4]=[0-4]\n){1,6}".prop_map(|log| SolveAction::CheckSteps(log.into()).into()),
        ],
        2 => movement.prop_map(Action::Move),
        3 => (0..3_usize).prop_map(Action::TakeOffer),
        1 => any::<bool>().prop_map(|as_graph| Action::Learn(LearnAction::AsGraph(as_graph))),
        2 => one_of(vec![WhyAction::Next, WhyAction::Back]).prop_map(Action::Why),
        6 => stage.prop_map(Action::Stage),
        4 => input.prop_map(Action::Input),
        2 => one_of(vec![AutoNotes, Check, Dismiss, Hint, Hint, NextDigit, NotesMode, SolveFromHere]).prop_map(Action::Play),
        1 => one_of(Scene::ALL).prop_filter("long", |scene| *scene != Scene::WorstEnd).prop_map(|scene| Action::Learn(LearnAction::Show(scene))),
        1 => Just(Action::Show(View::Draw)),
        2 => Just(Action::TakeTo(View::Clues)),
        3 => one_of(vec![Swap, NextSolution, AddClue]).prop_map(Action::Clues),
        12 => drawing().prop_map(Action::Draw),
        1 => prop_oneof![form, Just(GenerateAction::Start)].prop_map(Action::Generate),
        2 => compare.prop_map(Action::Compare),
        1 => one_of(vec![Action::Cancel, Action::Edit(BoardKind::Six)]),
    ]
}

/// Works for a while. Some runs would take a lifetime to measure.
fn pass_frames(app: &mut App) {
    (0..5).find(|_| !app.frame());
}

/// Works for a while, and tells whether all work is done.
fn comes_to_rest(app: &mut App) -> bool {
    pass_frames(app);
    if app.view == View::Clues {
        // A trade takes this long to come forward.
        app.tick(1000.0);
        app.frame();
    }
    let is_done = app.job().is_none() && app.work().is_done();
    app.compose(f32::INFINITY);
    is_done
}

fn on_wide_screen(mut app: App) -> App {
    app.resize_pane(0, 400.0);
    app.resize_pane(1, 400.0);
    app.act(StageAction::ShowGraph { pane: 1, graph: true }).unwrap();
    app
}

/// A fresh app on the link of `app`. It has the stored work only if Share says that the link lacks something.
fn opened_elsewhere(app: &mut App) -> App {
    if !app.screen().address.left_out.is_empty() {
        return Storage::default().reload(app);
    }
    let mut again = App::new();
    again.act(open(app.export(Export::FullLink))).unwrap();
    again
}

/// The pictures, how they are looked at, and the sentence.
fn moment(app: &App) -> String {
    let Screen { view, graph, selected, inspector, panel, .. } = app.screen();
    if let Panel::Compare(ComparePanel { part: Part::Table | Part::Experiment, charts, .. }) = panel {
        return format!("{} {charts:?}", app.sentence());
    }
    let pictures = [&app.panes.picture].into_iter().chain(&app.panes.second);
    let pictures: Vec<_> =
        pictures.map(|it| (&it.colors, &it.marks, it.active, it.edges, &it.candidates)).collect();
    format!("{view} {} {selected:?} {inspector:?} {graph:?} {pictures:?}", app.sentence())
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_link_is_refused_without_a_change_or_opens_on_a_moment_that_its_address_opens_again(fragment in fragments()) {
        let mut app = App::new();
        let before = app.address();
        if app.act(open(fragment)).is_err() {
            prop_assert_eq!(app.address(), before);
        }
        pass_frames(&mut app);
        let mut again = App::new();
        again.act(open(app.address())).unwrap();
        pass_frames(&mut again);
        prop_assert_eq!(again.address(), app.address());
        prop_assert_eq!(again.view, app.view);
        prop_assert_eq!(again.colors(), app.colors());
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn after_any_actions_the_shared_link_opens_on_the_same_picture_and_sentence(
        actions in prop::collection::vec((actions(), prop::bool::weighted(0.4)), 120)
    ) {
        let mut app = on_wide_screen(App::new());
        for (action, is_shared) in actions {
            // Only a log can be refused: it may be of another board.
            let is_log = matches!(action, Action::Solve(SolveAction::CheckSteps(_)));
            prop_assert!(app.act(action).is_ok() || is_log);
            app.hit(1, Point::splat(200.0), true);
            app.frame();
            prop_assert_eq!(app.colors().len(), app.showing().shown.puzzle.givens().len());
            if is_shared && app.act(Action::Rest).is_ok() && comes_to_rest(&mut app) {
                let mut again = on_wide_screen(opened_elsewhere(&mut app));
                if comes_to_rest(&mut again) {
                    prop_assert_eq!(moment(&again), moment(&app), "{}", app.address());
                }
            }
            for pane in [Canvas::FirstPane, Canvas::SecondPane] {
                let is_blank = app.draw(pane, Point::splat(400.0)).is_empty();
                prop_assert!(!is_blank || app.colors().is_empty());
            }
        }
    }
}
