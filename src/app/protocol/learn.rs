//! The protocol of the Learn page. Its text stands in `index.html`, and names these scenes.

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
    pub const OPENINGS: [Self; 10] = [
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
    /// What the reader has colored, for storage.
    pub colorings: String,
}
