//! The places that can be shown.

use crate::named::named_enum;

named_enum! {
    /// A page, or a mode of one.
    #[derive(Default)]
    pub(crate) enum View as "view" {
        Learn = "learn",
        #[default]
        Solve = "solve",
        Predict = "predict",
        Check = "check",
        Compare = "compare",
        Generate = "generate",
        Play = "play",
        Edit = "edit",
        Clues = "clues",
        Draw = "draw",
    }
}

impl View {
    /// The page that it is, or is a mode of.
    pub fn page(self) -> Self {
        match self {
            Self::Predict | Self::Check => Self::Solve,
            Self::Clues => Self::Edit,
            page => page,
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Learn => "Learn",
            Self::Solve => "Solve",
            Self::Predict => "Predict",
            Self::Check => "Check steps",
            Self::Compare => "Compare",
            Self::Generate => "Generate",
            Self::Play => "Play",
            Self::Edit => "Type",
            Self::Clues => "Clues",
            Self::Draw => "Draw",
        }
    }
}

named_enum! {
    /// A place that shapes are painted on.
    pub(crate) enum Canvas as "canvas" {
        FirstPane = "firstPane",
        SecondPane = "secondPane",
        Scrubber = "scrubber",
        Tree = "tree",
        Chart = "chart",
        Preview = "preview",
    }
}

impl Canvas {
    /// Its number among the panes, if it is one.
    pub fn pane(self) -> Option<usize> {
        match self {
            Self::FirstPane => Some(0),
            Self::SecondPane => Some(1),
            Self::Scrubber | Self::Tree | Self::Chart | Self::Preview => None,
        }
    }
}
