//! What a hint or a check has found.

use super::hint::Hint;
use crate::app::protocol::play::Asked;
use crate::graph::Vertex;
use crate::scene::{Mark, Picture, Tone};
use crate::work::Work;

#[derive(Clone, Debug)]
pub(super) enum Advice {
    /// The check found nothing wrong.
    AllRight,
    WrongEntries(Vec<Vertex>),
    /// The position has no solution, and there is no one solution to compare it with.
    Unsolvable,
    /// Whether the position has a solution takes too long to find out.
    Undecided,
    Hint(Box<Hint>),
}

impl Advice {
    /// Looks for the hint for a slice.
    pub fn work(&mut self) -> Work {
        if let Self::Hint(hint) = self { hint.work() } else { Work::Done }
    }

    /// What to ask for, to be given it again.
    pub fn asked(&self) -> Asked {
        match self {
            Self::AllRight => Asked::Check,
            Self::Hint(hint) => hint.stage(),
            _ => Asked::Where,
        }
    }

    pub fn illustrate(&self, picture: &mut Picture) {
        match self {
            Self::WrongEntries(vertices) => {
                picture.marks.extend(vertices.iter().map(|&v| Mark::Outline(v, Tone::Trouble)));
            }
            Self::Hint(hint) => hint.illustrate(picture),
            Self::AllRight | Self::Unsolvable | Self::Undecided => {}
        }
    }
}
