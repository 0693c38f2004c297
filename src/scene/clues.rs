//! Pictures of why a puzzle has one solution, or more.

use itertools::Itertools;

use super::{Mark, Picture};
use crate::exact::{Census, Needs, Trade, pinned_loop};
use crate::graph::{Color, Vertex};
use crate::puzzle::Puzzle;
use crate::words::clues as words;

/// Each clue as needed or spare, and the loops of four that they pin in `solution`.
pub(crate) fn needs(puzzle: &Puzzle, solution: &[Color], needs: &Needs) -> Picture {
    let mut picture = Picture::still(puzzle, puzzle.givens());
    picture.marks.extend(needs.spare().map(Mark::Faded));
    picture.marks.extend(needs.needed().map(|(clue, count)| Mark::Needed(clue, count)));
    let loops: Vec<_> = needs.needed().filter_map(|(clue, _)| pinned_loop(puzzle, solution, clue)).collect();
    for members in &loops {
        let joined = members.iter().tuple_combinations().filter(|&(&a, &b)| puzzle.graph().adjacent(a, b));
        picture.marks.extend(joined.map(|(&a, &b)| Mark::Thread(a, b, solution[members[0].index()])));
    }
    Picture { subject: Some(words::loops_caption(loops.len())), ..picture }
}

/// The givens and, of several solutions, what they share and the clue that would help most.
pub(crate) fn shared(puzzle: &Puzzle, census: Option<&Census>) -> Picture {
    let mut picture = Picture::still(puzzle, puzzle.givens());
    if let Some(census) = census
        && let Some(clue) = census.best_clue()
    {
        picture.marks.extend(census.settled().map(|(vertex, color)| Mark::Ghost(vertex, color)));
        picture.marks.push(Mark::Swell { vertex: clue.vertex, color: clue.color, scale: 0.75 });
        picture.marks.push(Mark::Tie(clue.vertex));
    }
    picture
}

/// `solution`, with the vertices of `trade` in both their colors and all else in the background.
pub(crate) fn trade(puzzle: &Puzzle, solution: &[Color], trade: &Trade) -> Picture {
    let mut picture = Picture::still(puzzle, puzzle.givens());
    picture.show_trade(solution, trade);
    let clues: Vec<_> = puzzle.graph().vertices().filter(|&vertex| picture.is_given(vertex)).collect();
    picture.marks.extend(clues.into_iter().map(Mark::Faded));
    Picture { subject: Some(words::trade_caption(puzzle.board(), trade)), ..picture }
}

/// What these pictures show at `vertex`, for those who cannot see them.
pub(crate) fn remark(picture: &Picture, vertex: Vertex) -> Option<String> {
    let is_trade = |mark: &Mark| matches!(mark, Mark::Either(..));
    picture.marks.iter().find_map(|&mark| match mark {
        Mark::Needed(at, Some(count)) if at == vertex => Some(words::without_it(count)),
        Mark::Faded(at) if at == vertex && !picture.marks.iter().any(is_trade) => Some(words::FADED.into()),
        Mark::Ghost(at, color) if at == vertex => Some(words::could_be(&[color])),
        Mark::Either(at, colors) if at == vertex => Some(words::could_be(&colors)),
        _ => None,
    })
}
