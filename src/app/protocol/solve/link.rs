//! The keys in a link that belong to Solve.

use crate::Error;
use crate::app::protocol::View;
use crate::app::protocol::keys::{Keys, name, pair};
use crate::app::protocol::recipe::RecipeKeys;
use crate::check::Log;
use crate::coloring::{Algorithm, Recipe};
use crate::named::named_enum;
use crate::timeline::Window;
use crate::words;

/// In place of an algorithm: any legal coloring.
const ANY: &str = "any";
/// A longer log is left out of the link.
const MAX_LINKED: usize = 1000;

impl Log {
    /// What to say of a link that cannot hold it.
    pub(crate) fn left_out(&self) -> Option<&'static str> {
        (self.transcript.steps.len() > MAX_LINKED).then_some(words::link::LONG_LOG)
    }

    /// The value of its key, which is empty if it is too long.
    pub(crate) fn linked(&self) -> String {
        if self.left_out().is_some() { String::new() } else { self.to_link() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mode {
    #[default]
    Watch,
    Predict,
    Check,
}

impl Mode {
    pub fn view(self) -> View {
        match self {
            Self::Watch => View::Solve,
            Self::Predict => View::Predict,
            Self::Check => View::Check,
        }
    }

    pub fn of(view: View) -> Self {
        match view {
            View::Predict => Self::Predict,
            View::Check => Self::Check,
            _ => Self::Watch,
        }
    }
}

named_enum! {
    /// What is told in place of the next step.
    pub(crate) enum Topic as "topic" {
        /// What can be done with a puzzle that has just been brought.
        Choices = "choices",
        Solution = "solution",
        /// Why the next step is the first that no solution agrees with.
        WrongChoice = "wrong-choice",
        /// The order that the user is clicking together.
        Order = "order",
        /// The best coloring of a bare graph, and the search for a better.
        Fewest = "fewest",
    }
}

/// How the search as a whole is looked at.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct TreeLook {
    /// The steps in view; `None` for all that are known.
    pub zoom: Option<Window>,
    /// Whether the tree stands in the graph's place.
    pub large: bool,
    pub heat: bool,
}

/// How many predictions were right, and how many were made.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Score {
    pub right: u64,
    pub asked: u64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct SolveLink {
    pub mode: Mode,
    pub recipe: Recipe,
    pub topic: Option<Topic>,
    pub tree: TreeLook,
    pub score: Score,
    /// In Predict, the vertex and the color that were given for the step.
    pub answer: Option<(u16, u16)>,
    /// The steps of a student's program.
    pub log: String,
    /// Whether they are held to no algorithm.
    pub accepts_any: bool,
}

impl SolveLink {
    pub(in crate::app::protocol) fn read(keys: &Keys, mode: Mode) -> Result<Self, Error> {
        let zoom = keys.get("zoom", pair::<u64>)?.filter(|(a, b)| a != b);
        let (right, asked) = keys.get("score", pair::<u64>)?.unwrap_or_default();
        let accepts_any = mode == Mode::Check && keys.text("algo") == Some(ANY);
        Ok(Self {
            mode,
            accepts_any,
            recipe: if accepts_any {
                Recipe::default()
            } else {
                RecipeKeys::ONLY.read(keys, Algorithm::default())?
            },
            topic: keys.get("about", name)?,
            tree: TreeLook {
                zoom: zoom.map(|(a, b)| Window { first: a.min(b), last: a.max(b) }),
                large: keys.text("tree") == Some("large"),
                heat: keys.is_on("heat"),
            },
            score: Score { right: right.min(asked), asked },
            answer: keys.get("answer", pair)?,
            log: keys.text("log").unwrap_or_default().to_owned(),
        })
    }

    pub(in crate::app::protocol) fn write(&self, keys: &mut Keys) {
        let Self { tree, score: Score { right, asked }, .. } = self;
        if self.accepts_any {
            keys.put("algo", ANY);
        } else {
            RecipeKeys::ONLY.write(keys, &self.recipe, Some(self.recipe.tie_break));
        }
        keys.put_some("about", self.topic);
        keys.put_some("zoom", tree.zoom.map(|zoom| format!("{}-{}", zoom.first, zoom.last)));
        keys.put_some("tree", tree.large.then_some("large"));
        keys.put_on("heat", tree.heat);
        keys.put_some("score", (*asked > 0).then(|| format!("{right}-{asked}")));
        keys.put_some("answer", self.answer.map(|(vertex, color)| format!("{vertex}-{color}")));
        keys.put_unless_default("log", &self.log);
    }
}
