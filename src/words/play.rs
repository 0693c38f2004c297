//! What is said to a player.

use super::prose::{Strong, extra_rule, list};
use super::solve::PROPER;
use crate::graph::{Board, Color, Coloring, Vertex};
use crate::numbers::{clock, counted, grouped, vertices};
use crate::play::{Game, Imported, MOST_LINES, Summary};

pub(crate) const MAKING: &str = "Making a puzzle…";
pub(crate) const PLAYED_ON: &str =
    "You have played on since this link was made, so here is your later position.";
pub(crate) const ALL_RIGHT: &str = "So far, so good. Every entry fits a solution.";
pub(crate) const BAD_GIVENS: &str = "The givens themselves cannot be completed.";
pub(crate) const BAD_ENTRIES: &str = "No solution has all of these entries. Undo until one does.";
pub(crate) const UNDECIDED: &str =
    "A quick search neither found a solution nor ruled one out. Try again with more cells filled.";
pub(crate) const SEEKING_STEP: &str = "Looking for the easiest step…";
pub(crate) const SEEKING_DIGIT: &str = "Looking for the next digit…";
pub(crate) const NO_HINT: &str =
    "No digit follows for certain from these entries and notes, and this puzzle has several solutions.";
pub(crate) const RESTS_ON_NOTES: &str = "This assumes that your notes are right.";
pub(crate) const TWO_VERSIONS: &str =
    "Another tab changed this game too. Both versions are under Saved games.";

pub(crate) fn your_move(game: &Game, notes_mode: bool) -> String {
    let (puzzle, colors) = (&game.puzzle, game.sheet().colors());
    match (puzzle.is_bare(), colors == puzzle.givens()) {
        (true, true) => {
            "Pick a vertex, then a color. No two neighbors may have the same one. How few colors do you need?"
                .into()
        }
        (true, false) => {
            let used = Strong(counted(colors.color_count().into(), "color"));
            format!("{} to go, with {used} so far.", vertices(game.blanks()))
        }
        _ if notes_mode => {
            let on = Strong("Notes are on.");
            format!("{on} Digits are written small, as the colors that a vertex might take.")
        }
        (false, true) => {
            let rule = extra_rule(puzzle.board()).unwrap_or_default();
            format!("Pick a cell or a vertex, then a digit. No two neighbors may have the same color. {rule}")
        }
        (false, false) => format!("{} to go.", counted(game.blanks() as u64, "cell")),
    }
}

/// What `vertex` holds after a move. Without it, a screen reader would say nothing of that.
pub(crate) fn cell(game: &Game, vertex: Vertex) -> String {
    let (puzzle, sheet) = (&game.puzzle, game.sheet());
    let (name, notes) = (puzzle.board().vertex_name(vertex), sheet.notes(puzzle, vertex));
    match sheet.colors()[vertex.index()] {
        color if puzzle.givens()[vertex.index()].is_some() => format!("{name} is a given {color}. "),
        color if color.is_some() => format!("{name} is {color}. "),
        _ if puzzle.is_bare() => format!("{name} is uncolored. "),
        _ if notes.is_empty() => format!("{name} is empty. "),
        _ => format!("{name} has the notes {}. ", list(notes.iter())),
    }
}

/// Why `color` cannot be noted at `vertex`, if it is a digit of the puzzle and cannot.
pub(crate) fn why_no_note(game: &Game, vertex: Vertex, color: Color) -> Option<String> {
    let (puzzle, colors) = (&game.puzzle, game.sheet().colors());
    if color.is_none() || color.get() > puzzle.k() {
        return None;
    }
    let (name, own) = (puzzle.board().vertex_name(vertex), colors[vertex.index()]);
    if own.is_some() {
        return Some(format!("{name} is {own}, and only an empty cell takes notes. "));
    }
    let holder = puzzle.graph().neighbors_with(vertex, color, &colors).next()?;
    let holder = puzzle.board().vertex_name(holder);
    Some(format!("{name} cannot take the note {color}: its neighbor {holder} is {color}. "))
}

/// The time and the hints are not known of a game that came solved in a link.
pub(crate) fn solved(seconds: Option<u32>, hints: Option<u32>) -> String {
    let time = seconds.map_or(String::new(), |seconds| format!(" in {}", clock(seconds)));
    let hints = match hints {
        None => String::new(),
        Some(0) => ", with no hint".into(),
        Some(hints) => format!(", with {}", counted(hints.into(), "hint")),
    };
    format!("{}{time}{hints}. {PROPER}", Strong("Solved"))
}

pub(crate) fn wrong_entries(board: &Board, wrong: &[Vertex]) -> String {
    let names = list(wrong.iter().map(|&vertex| Strong(board.vertex_name(vertex))));
    match wrong.len() {
        1 => format!("The entry at {names} is wrong."),
        ..=4 => format!("The entries at {names} are wrong."),
        many => format!("The {many} marked entries are wrong."),
    }
}

/// The `sentence` on one leg, from 0, of the way to the next digit.
pub(crate) fn leg(leg: usize, legs: usize, sentence: &str) -> String {
    format!("{} {sentence}", Strong(format!("Step {} of {legs}.", leg + 1)))
}

pub(crate) fn unreadable(cause: &str) -> String {
    format!("A saved game cannot be opened because {cause}. It stays under Saved games until you delete it.")
}

/// Its line in the list: `easy · 31 givens · 12 cells left · 4:05`.
pub(crate) fn saved_game(game: &Summary) -> String {
    if game.puzzle.is_bare() {
        let count = game.puzzle.givens().len();
        let colored = if game.solved { "colored".into() } else { format!("{} colored", count - game.blanks) };
        return format!("A graph · {} · {colored} · {}", vertices(count), clock(game.seconds));
    }
    let left =
        if game.solved { "solved".into() } else { format!("{} left", counted(game.blanks as u64, "cell")) };
    let givens = counted(game.puzzle.given_count() as u64, "given");
    let level = game.level.map_or(String::new(), |level| format!("{level} · "));
    let kind = game.puzzle.board().kind().filter(|&kind| kind != Default::default());
    let board = kind.map_or(String::new(), |kind| format!("{} · ", kind.spec().title));
    format!("{board}{level}{givens} · {left} · {}", clock(game.seconds))
}

pub(crate) fn imported(imported: Imported) -> String {
    /// More lines that cannot be read are only counted.
    const MOST_NAMED: usize = 10;
    let (added, updated, known, faults) = match imported {
        Imported::NoGames => return "This file holds no saved game. Choose one that Export has made.".into(),
        Imported::TooLong => {
            let limit = grouped(MOST_LINES as u64);
            return format!("This file has more than the limit of {limit} lines, so nothing was added.");
        }
        Imported::Read { added, updated, known, faults } => (added, updated, known, faults),
    };
    let mut report = format!("Added {}.", counted(added, "game"));
    if updated > 0 {
        report += &format!(" Brought {updated} up to date.");
    }
    if known > 0 {
        report += &format!(" Skipped {known} that you have already.");
    }
    if faults.len() > MOST_NAMED {
        report += &format!(" {} lines cannot be read; these are the first.", faults.len());
    }
    report.extend(
        faults.iter().take(MOST_NAMED).map(|(line, cause)| format!(" Line {line} cannot be read: {cause}.")),
    );
    report
}
