//! One step of a generation, in a picture.

use super::{Mark, Picture, Tone, step};
use crate::exact::Trade;
use crate::generate::{Generation, GenerationReason};
use crate::puzzle::Puzzle;
use crate::timeline::{Assignment, Step};

/// The picture of a generation, and of its next step at `phase`. At its end it has none.
pub(crate) fn picture(generation: &Generation, phase: f32, fleeting: bool) -> Option<Picture> {
    let ((step, why), colors) = (generation.upcoming()?, generation.state().colors());
    let mut picture = match why {
        GenerationReason::Fill => Picture::new(&Puzzle::empty(generation.puzzle().board().clone()), colors),
        _ => Picture {
            candidates: None,
            ..Picture::new(&generation.puzzle().with_givens(colors.to_vec()), colors)
        },
    };
    picture.begin();
    picture.fleeting = fleeting;
    illustrate(&mut picture, step, why, phase);
    Some(picture)
}

fn illustrate(picture: &mut Picture, upcoming: &Step, why: &GenerationReason, phase: f32) {
    if picture.fleeting {
        return;
    }
    let one = |vertex, color| vec![Assignment { vertex, color }];
    let (going, coming) = match *upcoming {
        Step::Color { vertex, color } => (Vec::new(), one(vertex, color)),
        Step::Uncolor { vertex, color } => (one(vertex, color), Vec::new()),
        Step::Recolor { .. } | Step::Interchange { .. } | Step::Eliminate { .. } => return,
        Step::Walk { ref removed, ref added } => (removed.clone(), added.clone()),
    };
    match (why, going.first().or(coming.first())) {
        (
            GenerationReason::Fill
            | GenerationReason::Remove { .. }
            | GenerationReason::GoBack
            | GenerationReason::Follow,
            Some(clue),
        ) => {
            picture.active = Some((clue.vertex, Tone::Attention));
        }
        (GenerationReason::PutBack { solutions }, Some(clue)) => {
            picture.marks.push(Mark::Outline(clue.vertex, Tone::Attention));
            picture.show_trade(&solutions[0], &Trade::between(&solutions[0], &solutions[1]));
        }
        _ => {
            picture.marks.extend(going.iter().map(|clue| Mark::Outline(clue.vertex, Tone::Trouble)));
            picture.marks.extend(coming.iter().map(|clue| Mark::Outline(clue.vertex, Tone::Attention)));
        }
    }
    for clue in going.iter() {
        step::shrink(picture, clue.vertex, phase);
    }
    for clue in coming.iter() {
        step::swell(picture, clue.vertex, clue.color, phase);
    }
}
