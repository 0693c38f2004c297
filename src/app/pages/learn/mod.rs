//! The Learn page: the stage beside an article, whose phrases each set a scene. It has puzzles of its own, and
//! leaves the current one alone.

mod exhibit;
mod hand;
mod script;

use exhibit::Exhibit;
use hand::Hand;
use script::{Activity, setting};

use crate::app::protocol::learn::{Colorings, LearnAction, LearnLink, LearnPanel, Scene};
use crate::app::protocol::solve::SolveLink;
use crate::app::protocol::{Facts, Focus, Link, LinkedPuzzle, Listing, PageLink, Panel, View};
use crate::app::shared::{Event, Model, Next, Page, Pictures, Playback, Shown, run_facts};
use crate::graph::Vertex;
use crate::scene::Picture;
use crate::timeline::Timeline;

pub(crate) struct Learn {
    scene: Scene,
    exhibit: Exhibit,
    as_graph: bool,
    /// What each scene that the reader colors shows.
    colorings: Colorings,
    /// Those that the reader has made here. One that came in a link is not stored over them.
    own: Colorings,
}

impl Learn {
    pub fn new() -> Self {
        Self {
            scene: Scene::default(),
            exhibit: Exhibit::new(setting(Scene::default())),
            as_graph: false,
            colorings: Colorings::default(),
            own: Colorings::default(),
        }
    }

    pub fn act(&mut self, action: LearnAction) -> Next {
        match action {
            LearnAction::Show(scene) => self.show(scene),
            LearnAction::Reach(chapter) => self.reach(chapter),
            LearnAction::AsGraph(as_graph) => {
                self.as_graph = as_graph;
                return Next::Stay;
            }
            LearnAction::Clear => {
                self.exhibit = Exhibit::new(setting(self.scene));
                self.keep_coloring();
            }
            LearnAction::Recall(text) => {
                self.own = Colorings::parse(&text);
                self.colorings = self.own.clone();
                self.restore_coloring();
                return Next::Stay;
            }
            LearnAction::OpenInSolve(chapter) => {
                self.reach(chapter);
                return Next::Follow(Box::new(self.in_solve()));
            }
        }
        Next::Show(View::Learn)
    }

    pub fn open(&mut self, link: &Link, own: &LearnLink) {
        // A link without colors, such as a chapter's dot, leaves the reader's as they are.
        if !own.colors.is_empty() {
            self.colorings.0.insert(first_with_hand(own.scene), own.colors.clone());
        }
        self.show(own.scene);
        self.as_graph = own.as_graph.unwrap_or(self.as_graph);
        let pressed = own.pressed.filter(|&index| index < self.exhibit.puzzle().givens().len());
        if let Exhibit::Hand(Hand { latest: last, .. }) | Exhibit::Find { missed: last, .. } =
            &mut self.exhibit
        {
            *last = pressed.map(Vertex::at);
        }
        // A link opens paused, and one without a step where its scene begins.
        if let Some((playback, _)) =
            self.exhibit.playback_mut().filter(|(playback, _)| own.has_step || playback.is_moving())
        {
            playback.seek(link.step);
        }
    }

    fn reach(&mut self, chapter: usize) {
        if let Some(opening) = Scene::opening(chapter).filter(|_| chapter != self.scene.chapter()) {
            self.show(opening);
        }
    }

    fn show(&mut self, scene: Scene) {
        let setting = setting(scene);
        (self.scene, self.as_graph, self.exhibit) = (scene, setting.as_graph, Exhibit::new(setting));
        self.restore_coloring();
    }

    fn restore_coloring(&mut self) {
        if let (Exhibit::Hand(hand), Some(colors)) =
            (&mut self.exhibit, self.colorings.0.get(&first_with_hand(self.scene)))
        {
            hand.restore(colors);
        }
    }

    fn keep_coloring(&mut self) {
        if let Exhibit::Hand(hand) = &self.exhibit {
            for colorings in [&mut self.colorings, &mut self.own] {
                colorings.0.insert(first_with_hand(self.scene), hand.colors.clone());
            }
        }
    }

    fn press(&mut self, vertex: Vertex, model: &mut Model) {
        match &mut self.exhibit {
            Exhibit::Hand(hand) => hand.press(vertex),
            Exhibit::Find { deduction, missed, .. } if deduction.premises[0].vertex != vertex => {
                *missed = Some(vertex);
            }
            &mut Exhibit::Find { answer, .. } => self.show(answer),
            _ => return,
        }
        self.keep_coloring();
        // The press was a move, and not a question about its neighbors.
        model.stage.follow_picture();
    }

    /// The same puzzle in Solve: for a run at the same step, and with the reader's colors as givens.
    fn in_solve(&self) -> Link {
        let (recipe, step) = match &self.exhibit {
            Exhibit::Watch(run, playback) => (run.recipe().clone(), playback.destination(run.timeline())),
            _ => (setting(self.scene).example.recipe(), 0),
        };
        let puzzle = match &self.exhibit {
            Exhibit::Hand(hand) => &hand.as_givens(),
            exhibit => exhibit.puzzle(),
        };
        let page = PageLink::Solve(SolveLink { recipe, ..SolveLink::default() });
        Link { puzzle: Some(LinkedPuzzle::of(puzzle)), page, step, ..Link::default() }
    }

    fn link(&self, model: &Model) -> Link {
        let setting = setting(self.scene);
        let (colors, pressed) = match &self.exhibit {
            Exhibit::Hand(hand) if hand.is_begun() => (hand.colors.clone(), hand.latest),
            Exhibit::Find { missed, .. } => (Vec::new(), *missed),
            _ => (Vec::new(), None),
        };
        let own = LearnLink {
            scene: self.scene,
            colors,
            pressed: pressed.map(Vertex::index),
            as_graph: (self.as_graph != setting.as_graph).then_some(self.as_graph),
            has_step: setting.begins_later(),
        };
        let vertex = setting.vertex.map(Vertex::index);
        let at_start = Focus { vertex, leads: vertex.is_some(), clique: setting.clique };
        let focus = Some(model.focus()).filter(|&focus| focus != at_start);
        Link { page: PageLink::Learn(own), focus, ..Link::default() }
    }
}

/// The scene under which the reader's coloring in `scene` is kept. A map and its graph share one.
fn first_with_hand(scene: Scene) -> Scene {
    match scene {
        Scene::MapGraph => Scene::Map,
        Scene::SmallGraph => Scene::Small,
        scene => scene,
    }
}

impl Page for Learn {
    fn shown<'a>(&'a self, model: &'a Model) -> Shown<'a> {
        let setting = setting(self.scene);
        let has_two_looks = !setting.example.is_graph() || setting.example.illustration.is_some();
        let title = match &setting.activity {
            Activity::Watch(recipe, _) if self.scene.chapter() >= Scene::Crown.chapter() => recipe.name(),
            _ => String::new(),
        };
        Shown {
            puzzle: self.exhibit.puzzle(),
            // The text says what else there is to know.
            facts: Facts::plain(title.clone()),
            title,
            listing: match &self.exhibit {
                Exhibit::Watch(run, _) => run_facts::listing(run.spec(), None),
                _ => Listing::default(),
            },
            panel: Panel::Learn(LearnPanel {
                chapter: self.scene.chapter(),
                scene: self.scene,
                as_graph: has_two_looks.then_some(self.as_graph),
                colorings: self.own.to_string(),
            }),
            link: self.link(model),
            left_out: Vec::new(),
            // Back leaves the article, as it would any other.
            place: String::new(),
            ..Shown::new(model, self.exhibit.narration())
        }
    }

    fn pictures(&self, _: &Model) -> Pictures {
        let first =
            Picture { illustration: setting(self.scene).example.illustration, ..self.exhibit.picture() };
        Pictures { first, second: None, as_graphs: Some(self.as_graph) }
    }

    fn handle(&mut self, event: Event, model: &mut Model) {
        match event {
            Event::Enter(_) => {
                let setting = setting(self.scene);
                model.stage_board(self.exhibit.puzzle().board());
                model.stage.select(setting.vertex);
                model.stage.clique = setting.clique;
            }
            Event::Pressed(vertex) => self.press(vertex, model),
            _ => {}
        }
    }

    fn playback(&self) -> Option<(&Playback, &Timeline)> {
        self.exhibit.playback()
    }

    fn playback_mut(&mut self) -> Option<(&mut Playback, &mut Timeline)> {
        self.exhibit.playback_mut()
    }
}
