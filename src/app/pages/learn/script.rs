//! What each scene is.

use crate::app::protocol::learn::Scene;
use crate::coloring::{Algorithm, Lookahead, Preset, Recipe};
use crate::graph::Vertex;
use crate::words::{examples, learn as words};

pub(super) struct Setting {
    pub example: usize,
    pub as_graph: bool,
    pub activity: Activity,
    /// The vertex whose neighbors are shown, or the clique that is shown alone.
    pub vertex: Option<Vertex>,
    pub clique: Option<usize>,
}

impl Setting {
    /// Whether the scene opens in the middle of a timeline, or at its end.
    pub fn begins_later(&self) -> bool {
        matches!(
            self.activity,
            Activity::Watch(_, Cue::At(_) | Cue::DeadEnd | Cue::End)
                | Activity::Make(Phase::Remove | Phase::PutBack | Phase::Done)
        )
    }
}

pub(super) enum Activity {
    /// The reader colors.
    Hand(Brush),
    /// The givens stand still, under a sentence, with some vertices marked.
    Look(&'static str, &'static [&'static str]),
    /// The reader looks for the first step of the human strategies, and is then shown it.
    Find(Scene),
    Watch(Recipe, Cue),
    Make(Phase),
}

/// What a press on a vertex does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Brush {
    /// Each gives it the next of four colors.
    Cycle,
    /// It takes its lowest free color.
    Greedy,
    /// The same, with every vertex's candidates in view.
    Informed,
}

#[derive(Clone, Copy)]
pub(super) enum Cue {
    Run,
    /// Runs at a speed that is too fast to follow.
    Hurry,
    At(u64),
    DeadEnd,
    End,
}

/// Of a generation.
#[derive(Clone, Copy)]
pub(super) enum Phase {
    Fill,
    Remove,
    PutBack,
    Done,
}

pub(super) fn setting(scene: Scene) -> Setting {
    use Activity::{Find, Hand, Look, Make};
    use examples::{BACKTRACKING_SUFFERS as WORST, CROWN, GREEDY_FAILS as HARD, MAP, SMALL};
    const EASY: usize = 0;
    let grid = |example, activity| Setting { example, as_graph: false, activity, vertex: None, clique: None };
    let graph = |example, activity| Setting { as_graph: true, ..grid(example, activity) };
    let at = |vertex, setting| Setting { vertex: Some(Vertex::new(vertex)), ..setting };
    let watch = |preset: Preset, cue| Activity::Watch(preset.recipe(), cue);
    let looking =
        |lookahead, cue| Activity::Watch(Recipe { lookahead, ..Recipe::of(Algorithm::Backtracking) }, cue);
    let say = |sentence| Look(sentence, &[]);
    match scene {
        Scene::Map => grid(MAP, Hand(Brush::Cycle)),
        Scene::MapGraph => graph(MAP, Hand(Brush::Cycle)),
        Scene::MapFour => {
            let four = &["Brazil", "Bolivia", "Paraguay", "Argentina"];
            graph(MAP, Look(words::FOUR_COUNTRIES, four))
        }

        Scene::Small => grid(SMALL, Hand(Brush::Cycle)),
        Scene::SmallCell => at(5, grid(SMALL, say(words::ONE_CELL))),
        Scene::SmallGraph => graph(SMALL, Hand(Brush::Cycle)),

        Scene::Cells => at(0, grid(EASY, say(words::ANY_CELL))),
        Scene::Vertices => graph(EASY, say(words::VERTICES)),
        Scene::Degree => at(40, graph(EASY, say(words::DEGREE))),
        Scene::Clique => Setting { clique: Some(22), ..graph(EASY, say(words::ANY_VERTEX)) },
        Scene::Coloring => graph(EASY, watch(Preset::Dsatur, Cue::End)),

        Scene::WhichPlace => grid(EASY, Find(Scene::OnlyPlace)),
        Scene::OnlyPlace => grid(EASY, watch(Preset::Strategies, Cue::At(0))),
        Scene::WhichDigit => at(79, grid(EASY, say(words::WHICH_DIGIT))),
        Scene::OnlyDigit => grid(EASY, watch(Preset::Dsatur, Cue::At(0))),
        Scene::Human => grid(EASY, watch(Preset::Strategies, Cue::Run)),

        Scene::Crown => graph(CROWN, Hand(Brush::Greedy)),
        Scene::BadOrder => graph(CROWN, watch(Preset::FirstFit, Cue::Run)),
        Scene::GoodOrder => {
            let top_row = [0, 2, 4, 6].map(Vertex::new).into();
            graph(
                CROWN,
                Activity::Watch(Recipe { own_order: top_row, ..Recipe::of(Algorithm::Greedy) }, Cue::Run),
            )
        }
        Scene::FirstFit => grid(EASY, watch(Preset::FirstFit, Cue::End)),

        Scene::Choose => grid(EASY, Hand(Brush::Informed)),
        Scene::Saturation => graph(EASY, watch(Preset::Dsatur, Cue::At(14))),
        Scene::Dsatur => graph(EASY, watch(Preset::Dsatur, Cue::Run)),
        Scene::Hard => grid(HARD, watch(Preset::Dsatur, Cue::At(0))),
        Scene::Failed => grid(HARD, watch(Preset::Dsatur, Cue::End)),

        Scene::DeadEnd => grid(HARD, watch(Preset::Backtracking, Cue::DeadEnd)),
        Scene::Backtracking => grid(HARD, watch(Preset::Backtracking, Cue::Hurry)),
        Scene::Worst => grid(WORST, watch(Preset::Backtracking, Cue::Run)),
        Scene::WorstEnd => grid(WORST, watch(Preset::Backtracking, Cue::End)),

        Scene::Together => grid(WORST, watch(Preset::DsaturBacktracking, Cue::At(0))),
        Scene::Australia => grid(examples::AUSTRALIA, looking(Lookahead::Forward, Cue::At(0))),
        Scene::Forward => grid(HARD, watch(Preset::ForwardChecking, Cue::At(5))),
        Scene::Wave => grid(HARD, watch(Preset::ArcConsistency, Cue::At(46))),
        Scene::AllParts => {
            let recipe = Recipe { lookahead: Lookahead::Arc, ..Recipe::of(Algorithm::DsaturBacktracking) };
            grid(WORST, Activity::Watch(recipe, Cue::End))
        }
        Scene::Cliques => grid(WORST, looking(Lookahead::Cliques, Cue::At(13))),
        Scene::TrapForward => grid(WORST, looking(Lookahead::Forward, Cue::Run)),
        Scene::TrapArc => grid(WORST, looking(Lookahead::Arc, Cue::Run)),
        Scene::TrapCliques => grid(WORST, looking(Lookahead::Cliques, Cue::Run)),
        Scene::StillGuessing => grid(HARD, looking(Lookahead::Cliques, Cue::At(0))),

        Scene::Fill => grid(EASY, Make(Phase::Fill)),
        Scene::Remove => grid(EASY, Make(Phase::Remove)),
        Scene::PutBack => grid(EASY, Make(Phase::PutBack)),
        Scene::Made => grid(EASY, Make(Phase::Done)),

        Scene::Large => grid(examples::LARGE, say(words::LARGE)),
        Scene::Timetable => grid(examples::TIMETABLE, watch(Preset::Dsatur, Cue::Run)),
        Scene::Radio => grid(examples::RADIO, watch(Preset::Dsatur, Cue::Run)),
        Scene::Registers => grid(examples::REGISTERS, watch(Preset::Dsatur, Cue::Run)),
    }
}
