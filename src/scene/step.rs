//! One step of a coloring algorithm, in a picture.

use super::{Mark, Picture, Tone, deduction, foresight};
use crate::coloring::{Algorithm, Choice, DecidedBy, Lookahead, Reason, RunSpec, Violation};
use crate::graph::{Color, Vertex};
use crate::timeline::{Assignment, State, Step};
use crate::words::deduction::Reveal;
use crate::words::pseudocode::Operation;
use crate::words::step::{is_brief, tells_of_tie};

/// A step plays out as its phase goes from 0 to 1. The vertex stands chosen until here,
const CHOSEN_UNTIL: f32 = 0.2;
/// its neighbors rule colors out until here, and then the coloring changes.
const RULED_OUT_AT: f32 = 0.7;
/// With lookahead all that is done by here, and what follows from it takes the rest.
const LOOKING_FROM: f32 = 0.4;
/// More colors than these do not fit in a tag.
const MOST_COUNTED: usize = 7;

/// The picture of a run at `state`, and of its next step at `phase`.
pub(crate) fn picture(spec: &RunSpec, state: &State, phase: f32, fleeting: bool) -> Picture {
    let mut picture = Picture { fleeting, ..Picture::new(&spec.puzzle, state.colors()) };
    if state.step() > 0 {
        picture.begin();
    }
    if state.clashes().is_some_and(|count| count > 0) {
        picture.show_only_clashes();
    }
    if let Some(position) = state.position() {
        picture.pencil_in(position.candidates().to_vec());
        picture.marks.extend(position.contradiction().map(|demand| deduction::mark(demand, Tone::Trouble)));
    }
    if let Some(reason) = spec.reason(state) {
        if spec.recipe.lookahead != Lookahead::None && !fleeting {
            foresight::show_domains(&mut picture, || match &reason {
                Reason::Foreseen { foresight, .. } => foresight.domains.clone(),
                _ => spec.domains(state.colors()),
            });
        }
        illustrate(&mut picture, &reason, phase);
        // The order is all that there is to first-fit. In a search, only an unusual one is worth a look.
        let tells_order = spec.recipe.algorithm == Algorithm::Greedy || !spec.recipe.has_usual_order();
        if tells_order && !fleeting {
            picture.number_places(&spec.first);
        }
    }
    picture
}

/// Shows what it takes to tell the next step of a run, and nothing of that step.
pub(crate) fn pose(picture: &mut Picture, spec: &RunSpec) {
    if spec.recipe.has_usual_order() {
        picture.show_saturations();
    } else {
        picture.number_places(&spec.first);
    }
    if let Some(domains) = picture.candidates.as_ref().and_then(|_| spec.domains(&picture.colors)) {
        picture.candidates = Some(domains.clone());
        foresight::show_domains(picture, || Some(domains));
    }
}

/// How far the step itself has got at `phase`, and how far its lookahead. Paused, all of that is shown.
fn phases(reason: &Reason, phase: f32) -> (f32, f32) {
    match reason {
        Reason::Color { foresight: Some(foresight), .. } if phase > 0.0 && !foresight.struck.is_empty() => {
            let looking = (phase - LOOKING_FROM) / (1.0 - LOOKING_FROM);
            // It ends a little early, to be seen.
            ((phase / LOOKING_FROM).min(1.0), (looking * 1.25).clamp(0.0, 1.0))
        }
        _ => (phase, 1.0),
    }
}

/// The part of the algorithm that a step is in at `phase`.
pub(crate) fn operation(reason: &Reason, phase: f32) -> Operation {
    let (phase, _) = phases(reason, phase);
    match reason {
        Reason::Color { foresight: Some(_), .. } if phase >= 1.0 => Operation::LookAhead,
        Reason::Color { .. } if phase >= RULED_OUT_AT => Operation::Color,
        Reason::Color { choice, color, .. }
            if phase >= CHOSEN_UNTIL
                || choice.decided_by == DecidedBy::Freed
                || !choice.tried_before(*color).is_empty() =>
        {
            Operation::RuleOut
        }
        Reason::Color { .. } => Operation::Choose,
        Reason::Retreat { .. } | Reason::Foreseen { .. } | Reason::Interchange { .. }
            if phase >= RULED_OUT_AT =>
        {
            Operation::Uncolor
        }
        Reason::Foreseen { .. } => Operation::Foresee,
        Reason::Retreat { .. } | Reason::Interchange { .. } => Operation::Fail,
        Reason::Repair(repair) if repair.from.is_none() => Operation::Color,
        Reason::Repair(_) if phase < RULED_OUT_AT => Operation::Choose,
        Reason::Repair(_) => Operation::Recolor,
        Reason::Deduce(_) if phase < RULED_OUT_AT => Operation::Choose,
        Reason::Deduce(deduction) if deduction.placement.is_some() => Operation::Color,
        Reason::Deduce(_) => Operation::RuleOut,
    }
}

/// Adds a step's evidence, as it stands at `phase`, to the picture of the state before it.
pub(crate) fn illustrate(picture: &mut Picture, reason: &Reason, phase: f32) {
    let (phase, looking) = phases(reason, phase);
    match *reason {
        Reason::Color { ref choice, color, ref foresight } => {
            let blocked = color.exceeds(picture.board.color_limit());
            show_choice(picture, choice, blocked, phase);
            swell(picture, choice.vertex, color, phase);
            if picture.fleeting {
                return;
            }
            if !is_brief(choice, foresight.as_ref()) && tells_of_tie(&picture.board, choice, color) {
                picture.marks.extend(choice.tied.iter().map(|&vertex| Mark::Tie(vertex)));
            }
            if let Some(foresight) = foresight {
                foresight::show(picture, choice.vertex, foresight, looking);
            }
        }
        Reason::Foreseen { vertex, ref foresight } => {
            picture.active = Some((vertex, Tone::Attention));
            if !picture.fleeting {
                foresight::show(picture, vertex, foresight, looking);
            }
            shrink(picture, vertex, phase);
        }
        Reason::Retreat { ref choice, vertex, .. } => {
            show_choice(picture, choice, true, phase);
            if !picture.fleeting {
                picture.marks.push(Mark::Outline(vertex, Tone::Attention));
            }
            shrink(picture, vertex, phase);
        }
        Reason::Interchange { ref choice, ref vertices, colors } => {
            show_interchange(picture, choice.vertex, vertices, colors, phase);
        }
        Reason::Repair(repair) => {
            picture.active = Some((repair.vertex, Tone::Attention));
            swell(picture, repair.vertex, repair.color, phase);
        }
        Reason::Deduce(_) if picture.fleeting => {}
        Reason::Deduce(ref deduction) => {
            deduction::illustrate(picture, deduction, Reveal::Step);
            if let Some(placement) = deduction.placement {
                swell(picture, placement.vertex, placement.color, phase);
            }
        }
    }
}

/// Shows a step for which there are no reasons.
pub(crate) fn illustrate_bare(picture: &mut Picture, step: &Step, phase: f32) {
    match *step {
        Step::Color { vertex, color } | Step::Recolor { vertex, color, .. } => {
            picture.active = Some((vertex, Tone::Attention));
            swell(picture, vertex, color, phase);
        }
        Step::Uncolor { vertex, .. } => {
            picture.active = Some((vertex, Tone::Attention));
            shrink(picture, vertex, phase);
        }
        Step::Interchange { ref vertices, .. } => {
            picture.marks.extend(vertices.iter().map(|&vertex| Mark::Outline(vertex, Tone::Attention)));
        }
        Step::Eliminate { .. } | Step::Walk { .. } => {}
    }
}

/// Outlines the vertex of a step that breaks the rule, and what speaks against it.
pub(crate) fn illustrate_fault(picture: &mut Picture, proposal: Assignment, fault: Violation) {
    picture.marks.push(Mark::Outline(proposal.vertex, Tone::Trouble));
    if let Violation::Blocked(neighbor) = fault {
        picture.marks.extend([
            Mark::Link(neighbor, proposal.vertex, Tone::Trouble),
            Mark::Outline(neighbor, Tone::Trouble),
        ]);
    }
}

/// Singles out the chosen vertex, and shows its neighbors ruling colors out.
fn show_choice(picture: &mut Picture, choice: &Choice, failing: bool, phase: f32) {
    picture.active =
        Some((choice.vertex, if failing && !picture.fleeting { Tone::Trouble } else { Tone::Attention }));
    if picture.fleeting {
        return;
    }
    if let Some(candidates) = &mut picture.candidates
        && picture.board.color_limit().is_some()
    {
        candidates[choice.vertex.index()] = choice.free.iter().copied().collect();
    }
    if let Some(places) = &choice.only_place {
        picture.marks.push(Mark::Candidate(choice.vertex, places.color, Tone::Attention));
        return foresight::show_places(picture, places, Tone::Attention);
    }
    // With colors struck, what it sees would not tell how many are left.
    if choice.constrained.is_empty() && choice.struck.is_empty() && !picture.shows_all_candidates {
        picture.marks.push(Mark::Saturation(choice.vertex));
    } else if choice.constrained.len() <= MOST_COUNTED && phase < RULED_OUT_AT {
        let counts = choice.free.iter().zip(&choice.constrained);
        picture.marks.extend(counts.map(|(&color, &count)| Mark::Count(color, count)));
    }
    if choice.free.len() == 1 {
        for forced in &choice.struck {
            picture.marks.extend([
                Mark::Candidate(forced.vertex, forced.color, Tone::Attention),
                Mark::Candidate(choice.vertex, forced.color, Tone::Trouble),
            ]);
        }
    }
    let members = choice.within.iter().filter(|&&member| member != choice.vertex);
    picture.marks.extend(members.map(|&member| Mark::Outline(member, Tone::Attention)));
    let progress = (phase - CHOSEN_UNTIL) / (RULED_OUT_AT - CHOSEN_UNTIL);
    if 0.0 < progress && progress < 1.0 {
        let token = |(color, from)| Mark::Token { from, to: choice.vertex, color, progress };
        picture.marks.extend(picture.blockers(choice.vertex).into_iter().map(token));
    }
}

/// Shows the two-color chains that hang on `vertex`, and then swaps them.
fn show_interchange(
    picture: &mut Picture,
    vertex: Vertex,
    chains: &[Vertex],
    [a, b]: [Color; 2],
    phase: f32,
) {
    picture.active = Some((vertex, Tone::Attention));
    if picture.fleeting {
        return;
    }
    for &link in chains {
        let joined = picture
            .board
            .graph()
            .neighbors(link)
            .iter()
            .filter(|&&other| other == vertex || other < link && chains.contains(&other));
        picture.marks.extend(joined.map(|&other| Mark::Link(other, link, Tone::Attention)));
        picture.marks.push(Mark::Outline(link, Tone::Attention));
        swell(picture, link, if picture.colors[link.index()] == a { b } else { a }, phase);
    }
}

/// How far the change itself has got at `phase`, once it has begun. It ends a little early, to be seen.
fn change(phase: f32) -> Option<f32> {
    (phase > RULED_OUT_AT).then(|| ((phase - RULED_OUT_AT) / (1.0 - RULED_OUT_AT) * 1.6).min(1.0))
}

/// Lets `color` grow on `vertex` at the end of a step.
pub(super) fn swell(picture: &mut Picture, vertex: Vertex, color: Color, phase: f32) {
    if let Some(scale) = change(phase) {
        picture.marks.push(Mark::Swell { vertex, color, scale });
    }
}

/// Lets the color of `vertex` shrink away at the end of a step.
pub(super) fn shrink(picture: &mut Picture, vertex: Vertex, phase: f32) {
    if let Some(change) = change(phase) {
        let color = picture.take_color(vertex);
        picture.givens[vertex.index()] = Color::NONE;
        picture.marks.push(Mark::Swell { vertex, color, scale: 1.0 - change });
    }
}
