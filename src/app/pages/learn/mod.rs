//! The Learn page: the stage beside an article, whose phrases each set a scene. It has puzzles of its own, and
//! leaves the current one alone.

mod exhibit;
mod hand;
mod script;

use exhibit::Exhibit;
use hand::Hand;
use script::{Activity, setting};

use crate::Error;
use crate::app::protocol::keys::{coloring, dotted, look, name, whole};
use crate::app::protocol::learn::{LearnAction, LearnPanel, Scene};
use crate::app::protocol::{Facts, Focus, Keys, Link, LinkedPuzzle, Listing, Panel, RecipeKeys, View};
use crate::app::shared::{Event, Model, Next, Page, Pictures, Playback, Shown, examples, run_facts};
use crate::graph::Vertex;
use crate::scene::Picture;
use crate::timeline::Timeline;
use crate::words::{self, examples::EXAMPLES};

pub(crate) struct Learn {
    scene: Scene,
    exhibit: Exhibit,
    as_graph: bool,
    /// What each scene that the reader colors shows, under the name of the scene.
    colorings: Keys,
    /// Those that the reader has made here. One that came in a link is not stored over them.
    own: Keys,
}

impl Learn {
    pub fn new() -> Self {
        Self {
            scene: Scene::default(),
            exhibit: Exhibit::new(setting(Scene::default())),
            as_graph: false,
            colorings: Keys::default(),
            own: Keys::default(),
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
                self.own = Keys::parse(&text);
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

    pub fn open(&mut self, link: &Link) -> Result<(), Error> {
        let opening =
            |value: &str| Scene::opening(whole(value)?).ok_or(words::link::chapters(Scene::OPENINGS.len()));
        let keys = &link.keys;
        let scene = keys.get("scene", name)?.or(keys.get("chapter", opening)?).unwrap_or_default();
        let (pressed, as_graph) = (keys.get("pressed", whole)?, keys.get("look", look)?);
        // A link without colors, such as a chapter's dot, leaves the reader's as they are.
        self.colorings.put_some(coloring_key(scene), keys.get("own", coloring)?.as_deref().map(dotted));
        self.show(scene);
        self.as_graph = as_graph.unwrap_or(self.as_graph);
        let pressed = pressed.filter(|&index| index < self.exhibit.puzzle().givens().len());
        if let Exhibit::Hand(Hand { latest: last, .. }) | Exhibit::Find { missed: last, .. } =
            &mut self.exhibit
        {
            *last = pressed.map(Vertex::at);
        }
        // A link opens paused, and one without a step where its scene begins.
        if let Some((playback, _)) =
            self.exhibit.playback_mut().filter(|(playback, _)| link.step.is_some() || playback.is_moving())
        {
            playback.seek(link.step());
        }
        Ok(())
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
        if let (Exhibit::Hand(hand), Ok(Some(colors))) =
            (&mut self.exhibit, self.colorings.get(coloring_key(self.scene), coloring))
        {
            hand.restore(&colors);
        }
    }

    fn keep_coloring(&mut self) {
        if let Exhibit::Hand(hand) = &self.exhibit {
            for colorings in [&mut self.colorings, &mut self.own] {
                colorings.put(coloring_key(self.scene), dotted(&hand.colors));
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
            Exhibit::Watch(run, playback, _) => (run.recipe().clone(), playback.destination(run.timeline())),
            _ => (EXAMPLES[setting(self.scene).example].recipe(), 0),
        };
        let puzzle = match &self.exhibit {
            Exhibit::Hand(hand) => &hand.as_givens(),
            exhibit => exhibit.puzzle(),
        };
        let mut keys = Keys::default();
        RecipeKeys::ONLY.write(&mut keys, &recipe, None);
        Link { puzzle: Some(LinkedPuzzle::of(puzzle)), keys, step: Some(step), ..Link::default() }
    }

    fn link(&self, model: &Model) -> Link {
        let setting = setting(self.scene);
        let (colors, pressed) = match &self.exhibit {
            Exhibit::Hand(hand) if hand.is_begun() => (Some(dotted(&hand.colors)), hand.latest),
            Exhibit::Find { missed, .. } => (None, *missed),
            _ => (None, None),
        };
        let mut keys = Keys::default();
        keys.put("chapter", self.scene.chapter());
        keys.put_some("scene", Some(self.scene).filter(|scene| !Scene::OPENINGS.contains(scene)));
        keys.put_some("own", colors);
        keys.put_some("pressed", pressed.map(Vertex::index));
        let look = if self.as_graph { "graph" } else { "grid" };
        keys.put_some("look", (self.as_graph != setting.as_graph).then_some(look));
        let vertex = setting.vertex.map(Vertex::index);
        let at_start = Focus { vertex, leads: vertex.is_some(), clique: setting.clique };
        let focus = Some(model.focus()).filter(|&focus| focus != at_start);
        Link { keys, focus, step: setting.begins_later().then_some(0), ..Link::default() }
    }
}

/// What the reader's coloring in `scene` is kept under. A map and its graph share one.
fn coloring_key(scene: Scene) -> &'static str {
    scene.name().trim_end_matches("-graph")
}

impl Page for Learn {
    fn shown<'a>(&'a self, model: &'a Model) -> Shown<'a> {
        let setting = setting(self.scene);
        let has_two_looks =
            !self.exhibit.puzzle().is_bare() || examples::illustration(setting.example).is_some();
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
                Exhibit::Watch(run, ..) => run_facts::listing(run.spec(), None),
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
        let first = Picture {
            illustration: examples::illustration(setting(self.scene).example),
            ..self.exhibit.picture()
        };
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
