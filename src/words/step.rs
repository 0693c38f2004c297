//! Why a step is taken.

use super::deduction::Reveal;
use super::prose::{Chip, Strong, chips};
use super::{algorithm, deduction};
use crate::coloring::{Choice, DecidedBy, Foresight, Reason, Repair};
use crate::graph::{Board, Color, Vertex};
use crate::numbers::{counted, grouped};

/// More colors than these are counted: in a row of chips, and in a list with commas.
const LONGEST_ROW: usize = 10;
const LONGEST_LIST: usize = 3;

pub(crate) fn sentence(board: &Board, reason: &Reason) -> String {
    match *reason {
        Reason::Color { ref choice, color, ref foresight } => {
            let step = coloring(board, choice, color, is_brief(choice, foresight.as_ref()));
            match foresight {
                Some(foresight) if !foresight.struck.is_empty() || foresight.no_place.is_some() => {
                    format!("{step} {}", consequence(board, foresight))
                }
                _ => step,
            }
        }
        Reason::Foreseen { vertex, ref foresight } => foreseen(board, vertex, foresight),
        Reason::Retreat { ref choice, vertex, color } => retreat(board, choice, vertex, color),
        Reason::Interchange { ref choice, ref vertices, colors } => {
            let (name, [a, b]) = (Strong(board.vertex_name(choice.vertex)), colors.map(Chip));
            let chain = match vertices[..] {
                [only] => {
                    format!("Its neighbor {} can change from {a} to {b}", Strong(board.vertex_name(only)))
                }
                _ => format!("Swapping {a} and {b} on the {} marked vertices makes no clash", vertices.len()),
            };
            format!("{} {name} would need a new color. {chain}, and that frees {a}.", Strong("Interchange."))
        }
        Reason::Repair(ref repair) => repairing(board, repair),
        Reason::Deduce(ref deduction) => deduction::sentence(board, deduction, Reveal::Step),
    }
}

/// Whether the choice of vertex gets few words, to leave room for the choice of color or for what follows.
pub(crate) fn is_brief(choice: &Choice, foresight: Option<&Foresight>) -> bool {
    foresight.is_some() || !choice.constrained.is_empty()
}

/// Whether the sentence says how a tie was broken. A cell with one color left takes it whichever goes first.
pub(crate) fn tells_of_tie(board: &Board, choice: &Choice, color: Color) -> bool {
    let is_forced = board.is_grid() && choice.free.len() == 1;
    let has_other_news = !choice.tried_before(color).is_empty()
        || color.exceeds(board.color_limit())
        || !choice.within.is_empty();
    !(choice.tied.is_empty() || choice.seen.is_empty() || is_forced || has_other_news)
}

fn coloring(board: &Board, choice: &Choice, color: Color, is_brief: bool) -> String {
    let (name, chip) = (Strong(board.vertex_name(choice.vertex)), Chip(color));
    if choice.decided_by == DecidedBy::Freed {
        format!("After the swap no neighbor of {name} has {chip}, so it takes that.")
    } else if color.exceeds(board.color_limit()) {
        let lower: Vec<_> = Color::up_to(color.get() - 1).skip(board.k().into()).collect();
        let also = match lower[..] {
            [] => String::new(),
            [first, .., last] if lower.len() > LONGEST_LIST => {
                format!(", and {} to {} too", Chip(first), Chip(last))
            }
            _ => format!(", and {} too", chips(lower)),
        };
        let (verdict, k) = (Strong("Out of colors."), board.k());
        format!(
            "{verdict} The neighbors of {name} have all {k} colors{also}. This algorithm never goes back, so it takes {chip}."
        )
    } else if let tried @ [_, ..] = choice.tried_before(color) {
        format!("Back at {name}: {} led nowhere, so it tries {chip}.", listed(tried))
    } else if let Some(places) = &choice.only_place {
        format!("In {}, only {name} can still take {chip}.", board.clique_name(places.clique))
    } else if is_brief {
        briefly(board, choice, color)
    } else {
        format!("{} {}", why_chosen(board, choice, color), what_is_left(board, choice, color))
    }
}

fn briefly(board: &Board, choice: &Choice, color: Color) -> String {
    let (name, chip, guesses) = (Strong(board.vertex_name(choice.vertex)), Chip(color), Strong("guesses"));
    let ground = match choice.decided_by {
        DecidedBy::Order(order) => algorithm::order_words(order).ground,
        DecidedBy::Saturation => "has the fewest colors left",
        _ => "ties for the fewest colors left",
    };
    match (&choice.free[..], &choice.constrained[..]) {
        ([_], _) if choice.struck.is_empty() => format!("{name} {ground}, and only {chip} remains."),
        ([_], _) => {
            let struck: Vec<_> = choice.struck.iter().map(|forced| forced.color).collect();
            format!("{name} {ground}. Looking ahead rules out {}, so only {chip} remains.", listed(&struck))
        }
        (free, counts @ [least, ..]) => {
            let counts = if counts.len() <= LONGEST_LIST {
                let count = |(&color, count)| format!("{count} for {}", Chip(color));
                free.iter().zip(counts).map(count).collect::<Vec<_>>().join(", ")
            } else {
                least.to_string()
            };
            format!(
                "{name} {ground}. It {guesses} {chip}, the color that the fewest neighbors could take ({counts})."
            )
        }
        (free, _) => format!("{name} {ground}. It could take {}, and {guesses} {chip}.", choices(free)),
    }
}

/// `In row 4, no cell can take 5`
pub(crate) fn no_place(board: &Board, clique: usize, color: Color) -> String {
    format!("In {}, no cell can take {}", board.clique_name(clique), Chip(color))
}

/// What lookahead makes of a coloring.
fn consequence(board: &Board, foresight: &Foresight) -> String {
    if let Some(places) = &foresight.no_place {
        return format!(
            "That forces other colors, and then {} has no place in {}.",
            Chip(places.color),
            board.clique_name(places.clique)
        );
    }
    let struck = format!("That rules it out for {}", counted(foresight.struck.len() as u64, "neighbor"));
    let emptied = foresight.emptied.map(|strike| Strong(board.vertex_name(strike.vertex)));
    match (foresight.forced.len(), emptied) {
        (0, None) => format!("{struck}."),
        (0, Some(emptied)) => format!("{struck}, and leaves {emptied} with no color."),
        (count, None) => format!("{struck}, and forces {}.", counted(count as u64, "more color")),
        (_, Some(emptied)) => format!("That forces other colors, and then {emptied} has none left."),
    }
}

fn foreseen(board: &Board, vertex: Vertex, foresight: &Foresight) -> String {
    let emptied = foresight.emptied.map(|strike| Strong(board.vertex_name(strike.vertex)).to_string());
    let cause = match &foresight.no_place {
        Some(places) => no_place(board, places.clique, places.color),
        None if foresight.forced.is_empty() => format!("{} has no color left", emptied.unwrap_or_default()),
        None => format!("The forced colors leave {} with none", emptied.unwrap_or_default()),
    };
    let (name, chip) = (Strong(board.vertex_name(vertex)), Chip(foresight.color));
    format!("{} {cause}, so {name}, colored last, gives up {chip}.", Strong("Dead end ahead."))
}

fn retreat(board: &Board, choice: &Choice, vertex: Vertex, color: Color) -> String {
    let name = Strong(board.vertex_name(choice.vertex));
    let undo = format!("so {}, colored last, gives up {}.", Strong(board.vertex_name(vertex)), Chip(color));
    if choice.free.is_empty() {
        format!(
            "{} The neighbors of {name} have all {}, {undo}",
            Strong("Dead end."),
            counted(board.k().into(), "color")
        )
    } else {
        format!("{name} has tried {}. Nothing else is left, {undo}", listed(&choice.free))
    }
}

fn repairing(board: &Board, repair: &Repair) -> String {
    let &Repair { vertex, color, from, clashes: [before, after], ban, breaks_ban } = repair;
    let (name, new, old) = (Strong(board.vertex_name(vertex)), Chip(color), Chip(from));
    if from.is_none() {
        return format!("First every vertex gets a random color, even if it clashes. {name} gets {new}.");
    }
    let left = Strong(match after {
        0 => "no clash".into(),
        1 => "1 clash".into(),
        _ => format!("{} clashes", grouped(after.into())),
    });
    let why = if after >= before {
        "No allowed change helps, so it makes the one that hurts least"
    } else if breaks_ban {
        "A forbidden change would beat the best so far, so it is allowed"
    } else {
        "This change removes the most clashes"
    };
    let ban = if after > 0 && ban > 0 {
        format!(" It may not change back for {}.", counted(ban.into(), "step"))
    } else {
        String::new()
    };
    format!("{why}: {name} goes from {old} to {new}, which leaves {left}.{ban}")
}

fn why_chosen(board: &Board, choice: &Choice, color: Color) -> String {
    let (name, seen) = (Strong(board.vertex_name(choice.vertex)), row(&choice.seen));
    if !choice.within.is_empty() {
        let size = choice.within.len();
        return format!(
            "The {size} marked vertices are all joined, so they go first. The neighbors of {name} have {seen}."
        );
    }
    match choice.decided_by {
        DecidedBy::Order(order) => {
            format!("{name} {}. Its neighbors have {seen}.", algorithm::order_words(order).ground)
        }
        _ if choice.seen.is_empty() && choice.tied.is_empty() => {
            format!("{name} is the last vertex. Its neighbors have {seen}.")
        }
        _ if choice.seen.is_empty() => {
            format!("No color is ruled out anywhere yet. {name} {}.", tie_break(choice))
        }
        _ if tells_of_tie(board, choice, color) => {
            let rivals = match choice.tied[..] {
                [only] => Strong(board.vertex_name(only)).to_string(),
                _ => format!("{} others", grouped(choice.tied.len() as u64)),
            };
            let colors = counted(choice.seen.len() as u64, "color");
            format!("{name} and {rivals} each have {colors} ruled out. {name} {}.", tie_break(choice))
        }
        _ if choice.tied.is_empty() => {
            format!("{name} has the most colors ruled out: its neighbors have {seen}.")
        }
        _ => format!("{name} ties for the most colors ruled out: its neighbors have {seen}."),
    }
}

fn tie_break(choice: &Choice) -> String {
    let degree = grouped(choice.uncolored_degree as u64);
    match choice.decided_by {
        DecidedBy::Degree => format!("has the most uncolored neighbors ({degree})"),
        DecidedBy::DegreeThenIndex => format!("is the first with the most uncolored neighbors ({degree})"),
        _ => "comes first".into(),
    }
}

fn what_is_left(board: &Board, choice: &Choice, color: Color) -> String {
    let chip = Chip(color);
    match choice.free.len() {
        0 => format!("It takes the lowest color left, {chip}."),
        1 if board.is_grid() => format!("So it must be {chip}."),
        1 => format!("So it takes {chip}."),
        _ => format!("It could take {}, and {} {chip}.", choices(&choice.free), Strong("guesses")),
    }
}

/// `1, 4 or 5`, or `any of 6 colors`.
fn choices(colors: &[Color]) -> String {
    match colors.len() {
        ..=LONGEST_LIST => listed(colors).replace(" and ", " or "),
        _ => format!("any of {}", listed(colors)),
    }
}

/// `1 4 5 9`, or their number.
fn row(colors: &[Color]) -> String {
    match colors.len() {
        0 => "no color".into(),
        1..=LONGEST_ROW => colors.iter().map(|&color| Chip(color).to_string()).collect::<Vec<_>>().join(" "),
        many => counted(many as u64, "color"),
    }
}

/// `1, 4 and 5`, or their number.
fn listed(colors: &[Color]) -> String {
    match colors.len() {
        ..=LONGEST_LIST => chips(colors.iter().copied()),
        many => counted(many as u64, "color"),
    }
}

#[cfg(test)]
mod tests {
    use super::sentence;
    use crate::coloring::{Algorithm, Run, RunOptions};
    use crate::puzzle::Puzzle;
    use crate::timeline::Step;
    use crate::words::prose::plain;

    const INKALA: &str = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

    /// Each step of a run on Inkala's puzzle, with its sentence and the colors that its vertex sees.
    fn told(algorithm: Algorithm) -> Vec<(Step, String, Vec<u16>)> {
        let puzzle: Puzzle = INKALA.parse().unwrap();
        let mut run = Run::new(&puzzle, &RunOptions::default().algorithm(algorithm)).unwrap();
        let mut told = Vec::new();
        while let Some(reason) = run.reason().filter(|_| told.len() < 200) {
            let words = plain(&sentence(puzzle.board(), &reason));
            let colors = run.state().colors().to_vec();
            let step = run.next().unwrap();
            let (Step::Color { vertex, .. } | Step::Uncolor { vertex, .. }) = step else { unreachable!() };
            let seen = puzzle.graph().neighbors(vertex).iter().map(|neighbor| colors[neighbor.index()].get());
            told.push((step, words, seen.collect()));
        }
        told
    }

    #[test]
    fn a_color_above_nine_is_told_with_each_lower_one_that_is_taken() {
        let told = told(Algorithm::Dsatur);
        let taking = |wanted| {
            let takes = |step: &Step| matches!(step, Step::Color { color, .. } if color.get() == wanted);
            told.iter().find(|(step, ..)| takes(step)).unwrap().1.as_str()
        };
        assert!(taking(10).ends_with("all 9 colors. This algorithm never goes back, so it takes 10."));
        assert!(
            taking(11).ends_with("all 9 colors, and 10 too. This algorithm never goes back, so it takes 11.")
        );
    }

    #[test]
    fn a_color_is_said_to_be_forced_exactly_when_the_neighbors_have_the_other_eight() {
        for (_, words, seen) in told(Algorithm::Dsatur) {
            let taken = (1..=9).filter(|color| seen.contains(color)).count();
            assert_eq!(words.contains("So it must be"), taken == 8, "{words}");
        }
    }

    #[test]
    fn plain_backtracking_tells_of_its_first_guess_and_its_first_dead_end() {
        let told = told(Algorithm::Backtracking);
        // Row 1 has an 8, column 2 has 7, 5 and 9, and the box adds 3.
        assert_eq!(
            told[0].1,
            "r1c2 is the first uncolored vertex. Its neighbors have 3 5 7 8 9. It could take any of 4 colors, and guesses 1."
        );
        let (_, words, _) = told.iter().find(|(step, ..)| matches!(step, Step::Uncolor { .. })).unwrap();
        assert!(words.starts_with("Dead end.") && words.contains("have all 9 colors"), "{words}");
    }
}
