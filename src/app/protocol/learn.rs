//! The protocol of the Learn page. Its text stands in `index.html`, and names these scenes.

use std::collections::BTreeMap;
use std::fmt;

use super::keys::{Keys, coloring, dotted, look, name, whole};
use crate::Error;
use crate::graph::Color;
use crate::named::named_enum;
use crate::wire::{apply, incoming, outgoing};

named_enum! {
    /// What the stage shows beside the text, in the order in which the text comes to it.
    #[derive(Default, PartialOrd, Ord)]
    pub(crate) enum Scene as "scene" {
        #[default]
        Map = "map",
        MapGraph = "map-graph",
        MapFour = "map-four",

        Small = "small",
        SmallCell = "small-cell",
        SmallGraph = "small-graph",

        Cells = "cells",
        Vertices = "vertices",
        Degree = "degree",
        Clique = "clique",
        Coloring = "coloring",

        WhichPlace = "which-place",
        OnlyPlace = "only-place",
        WhichDigit = "which-digit",
        OnlyDigit = "only-digit",
        Human = "human",

        Crown = "crown",
        BadOrder = "bad-order",
        GoodOrder = "good-order",
        FirstFit = "first-fit",

        Choose = "choose",
        Saturation = "saturation",
        Dsatur = "dsatur",
        Hard = "hard",
        Failed = "failed",

        DeadEnd = "dead-end",
        Backtracking = "backtracking",
        Worst = "worst",
        WorstEnd = "worst-end",

        Together = "together",
        Australia = "australia",
        Forward = "forward",
        Wave = "wave",
        AllParts = "all-parts",
        Cliques = "cliques",
        TrapForward = "trap-forward",
        TrapArc = "trap-arc",
        TrapCliques = "trap-cliques",
        StillGuessing = "still-guessing",

        Fill = "fill",
        Remove = "remove",
        PutBack = "put-back",
        Made = "made",

        Large = "large",
        Timetable = "timetable",
        Radio = "radio",
        Registers = "registers",
    }
}

impl Scene {
    /// The first scene of each chapter.
    const OPENINGS: [Self; 10] = [
        Self::Map,
        Self::Small,
        Self::Cells,
        Self::WhichPlace,
        Self::Crown,
        Self::Choose,
        Self::DeadEnd,
        Self::Together,
        Self::Fill,
        Self::Large,
    ];

    /// The first of a chapter, which count from 1.
    pub fn opening(chapter: usize) -> Option<Self> {
        Self::OPENINGS.get(chapter.checked_sub(1)?).copied()
    }

    pub fn chapter(self) -> usize {
        Self::OPENINGS.partition_point(|&opening| opening <= self)
    }
}

#[apply(incoming)]
pub(crate) enum LearnAction {
    /// A phrase is pressed.
    Show(Scene),
    /// The reader has come to a chapter.
    Reach(usize),
    AsGraph(bool),
    /// Takes all colors away that the reader has given.
    Clear,
    /// Takes what a chapter shows to Solve.
    OpenInSolve(usize),
    /// What the browser has stored of the panel's `colorings`.
    Recall(String),
}

#[apply(outgoing)]
pub(crate) struct LearnPanel {
    pub chapter: usize,
    pub scene: Scene,
    /// Whether the stage shows the graph; nothing if there is no other way to show it.
    pub as_graph: Option<bool>,
    /// The reader's [`Colorings`], for storage.
    pub colorings: String,
}

/// What the reader has colored, each under the first scene that shows it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Colorings(pub BTreeMap<Scene, Vec<Color>>);

impl Colorings {
    /// What cannot be read is left out.
    pub fn parse(text: &str) -> Self {
        let keys = Keys::parse(text);
        let read = |&scene: &Scene| Some((scene, keys.get(scene.name(), coloring).ok()??));
        Self(Scene::ALL.iter().filter_map(read).collect())
    }
}

impl fmt::Display for Colorings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut keys = Keys::default();
        self.0.iter().for_each(|(scene, colors)| keys.put(scene.name(), dotted(colors)));
        f.write_str(&keys.encode())
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct LearnLink {
    pub scene: Scene,
    /// The reader's own coloring, if there is one.
    pub colors: Vec<Color>,
    /// The vertex that the reader has pressed last, where the sentence tells of it.
    pub pressed: Option<usize>,
    /// Whether the stage shows the graph; nothing if it is as the scene begins.
    pub as_graph: Option<bool>,
    /// Whether it names a step. If not, the scene opens where it begins, which need not be step 0.
    pub has_step: bool,
}

impl LearnLink {
    pub(super) fn read(keys: &Keys) -> Result<Self, Error> {
        let opening = |value: &str| {
            Scene::opening(whole(value)?)
                .ok_or_else(|| format!("The chapters are 1 to {}.", Scene::OPENINGS.len()))
        };
        Ok(Self {
            scene: keys.get("scene", name)?.or(keys.get("chapter", opening)?).unwrap_or_default(),
            colors: keys.get("own", coloring)?.unwrap_or_default(),
            pressed: keys.get("pressed", whole)?,
            as_graph: keys.get("look", look)?,
            has_step: keys.text("step").is_some(),
        })
    }

    pub(super) fn write(&self, keys: &mut Keys) {
        keys.put("chapter", self.scene.chapter());
        keys.put_some("scene", Some(self.scene).filter(|scene| !Scene::OPENINGS.contains(scene)));
        keys.put_unless_default("own", &dotted(&self.colors));
        keys.put_some("pressed", self.pressed);
        keys.put_some("look", self.as_graph.map(|as_graph| if as_graph { "graph" } else { "grid" }));
    }
}

/// For each `tour=N` of a link without a puzzle, the keys of the moment that shows what that stop claimed.
pub(super) fn tour_stop(value: &str) -> Result<String, String> {
    let scene = match whole(value)? {
        1 => Scene::Cells,
        2 => Scene::Degree,
        3 => Scene::Clique,
        4 => Scene::Coloring,
        5 => Scene::Saturation,
        6 => Scene::Failed,
        // No chapter argues about tie-breaks.
        7_u64 => {
            return Ok(format!(
                "p={}&view=compare&algo=dsatur&algo2=dsatur&tie2=index&step=81",
                ".".repeat(81)
            ));
        }
        8 => Scene::WorstEnd,
        _ => return Err("The tour has stops 1 to 8.".into()),
    };
    Ok(format!("view=learn&scene={scene}"))
}
