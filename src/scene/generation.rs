//! One step of a generation, in a picture.

use super::{Mark, Picture, Tone, step};
use crate::exact::Trade;
use crate::generate::{Generation, GenerationReason as Why};
use crate::puzzle::Puzzle;
use crate::timeline::{Assignment, Step};

/// The picture of a generation, and of its next step at `phase`. At its end it has none.
pub(crate) fn picture(generation: &Generation, phase: f32, fleeting: bool) -> Option<Picture> {
    let ((step, why), colors) = (generation.upcoming()?, generation.state().colors());
    let mut picture = match why {
        Why::Fill => Picture::new(&Puzzle::empty(generation.puzzle().board().clone()), colors),
        _ => Picture::still(&generation.puzzle().with_givens(colors.to_vec()), colors),
    };
    picture.begin();
    picture.fleeting = fleeting;
    if !fleeting {
        illustrate(&mut picture, step, why, phase);
    }
    Some(picture)
}

fn illustrate(picture: &mut Picture, upcoming: &Step, why: &Why, phase: f32) {
    let one = |vertex, color| vec![Assignment { vertex, color }];
    let (going, coming) = match *upcoming {
        Step::Color { vertex, color } => (Vec::new(), one(vertex, color)),
        Step::Uncolor { vertex, color } => (one(vertex, color), Vec::new()),
        Step::Recolor { .. } | Step::Interchange { .. } | Step::Eliminate { .. } => return,
        Step::Walk { ref removed, ref added } => (removed.clone(), added.clone()),
    };
    let first = going.first().or(coming.first()).map(|clue| clue.vertex);
    match why {
        Why::Fill | Why::Remove { .. } | Why::GoBack | Why::Follow => {
            picture.active = first.map(|vertex| (vertex, Tone::Attention));
        }
        Why::PutBack { solutions } => {
            picture.marks.extend(first.map(|vertex| Mark::Outline(vertex, Tone::Attention)));
            picture.show_trade(&solutions[0], &Trade::between(&solutions[0], &solutions[1]));
        }
        _ => {
            picture.marks.extend(going.iter().map(|clue| Mark::Outline(clue.vertex, Tone::Trouble)));
            picture.marks.extend(coming.iter().map(|clue| Mark::Outline(clue.vertex, Tone::Attention)));
        }
    }
    for clue in going {
        step::shrink(picture, clue.vertex, phase);
    }
    for clue in coming {
        step::swell(picture, clue.vertex, clue.color, phase);
    }
}
