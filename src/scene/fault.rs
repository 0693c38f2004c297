//! A step that breaks the rule, in a picture.

use super::{Mark, Picture, Tone};
use crate::coloring::Violation;
use crate::timeline::Assignment;

/// Outlines the vertex at fault, and what speaks against it.
pub(crate) fn illustrate(picture: &mut Picture, proposal: Assignment, fault: Violation) {
    picture.marks.push(Mark::Outline(proposal.vertex, Tone::Trouble));
    if let Violation::Blocked(neighbor) = fault {
        picture.marks.extend([
            Mark::Link(neighbor, proposal.vertex, Tone::Trouble),
            Mark::Outline(neighbor, Tone::Trouble),
        ]);
    }
}
