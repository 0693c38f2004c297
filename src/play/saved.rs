//! Games and sheets as text. `docs/formats.md` describes both. Users keep this text, so every later release
//! must read what any release wrote.

use itertools::Itertools;

use super::sheet::SheetCell;
use super::{Game, History, MOST_COLORS, Sheet};
use crate::graph::{Color, ColorSet};
use crate::logic::Level;
use crate::puzzle::Puzzle;

const VERSION: &str = "1";
/// The change that switches automatic notes on or off.
const AUTO: &str = "auto";
/// Far more than anyone makes. It bounds the memory that a file can claim.
const MOST_MOVES: usize = 100_000;

/// When a game was saved. The greater is the later.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Stamp {
    /// In seconds since 1970, or 0 if the game is from a release that did not say.
    pub played: u32,
    /// It counts the saves of all games.
    pub turn: u32,
}

impl Sheet {
    /// What differs from `before`: `vertex.color.noted.struck` for each cell, joined by `_`.
    pub fn changes_from(&self, before: &Self) -> String {
        let changed = self.cells.iter().zip(&before.cells).enumerate().filter(|(_, (now, then))| now != then);
        let cells = changed.map(|(vertex, (cell, _))| {
            format!("{vertex}.{}.{}.{}", cell.color, digits(cell.noted), digits(cell.struck))
        });
        let cells = cells.map(|cell| cell.trim_end_matches('.').to_owned());
        cells.chain((self.auto_notes != before.auto_notes).then(|| AUTO.to_owned())).join("_")
    }

    /// This sheet after the `changes`, or the first change that does not fit `puzzle`.
    pub fn changed<'a>(&self, puzzle: &Puzzle, changes: &'a str) -> Result<Self, &'a str> {
        let mut sheet = self.clone();
        for change in changes.split('_').filter(|change| !change.is_empty()) {
            if change == AUTO {
                sheet.auto_notes = !sheet.auto_notes;
            } else {
                let (vertex, cell) = read_cell(puzzle, change).ok_or(change)?;
                sheet.cells[vertex] = cell;
            }
        }
        Ok(sheet)
    }
}

fn digits(colors: ColorSet) -> String {
    colors.iter().filter_map(|color| char::from_digit(color.get().into(), 36)).collect()
}

fn read_cell(puzzle: &Puzzle, text: &str) -> Option<(usize, SheetCell)> {
    let mut fields = text.split('.');
    let vertex =
        fields.next()?.parse().ok().filter(|&vertex| puzzle.givens().get(vertex) == Some(&Color::NONE))?;
    let highest = puzzle.color_limit().unwrap_or(MOST_COLORS);
    let color = Color::new(fields.next()?.parse().ok().filter(|&number| number <= highest)?);
    let note = |digit: char| {
        digit.to_digit(36).map(|number| Color::new(number as u16)).filter(|note| note.get() <= puzzle.k())
    };
    let mut set = || fields.next().unwrap_or("").chars().map(note).collect::<Option<ColorSet>>();
    let cell = SheetCell { color, noted: set()?, struck: set()? };
    fields.next().is_none().then_some((vertex, cell))
}

/// The start of `game` and each of its moves. A game that has gone on from it has this text as its beginning.
pub(super) fn moves_of(game: &Game) -> String {
    let (blank, states) = (Sheet::new(&game.puzzle), game.history.states());
    states
        .iter()
        .zip([&blank].into_iter().chain(states))
        .map(|(sheet, before)| sheet.changes_from(before) + "*")
        .collect()
}

impl Game {
    /// The whole game.
    pub(super) fn save(&self, Stamp { played, turn }: Stamp) -> String {
        let (Self { puzzle, seconds, hints, history, .. }, at) = (self, self.history.cursor());
        let moves = history.states().windows(2).map(|pair| pair[1].changes_from(&pair[0])).join("*");
        let puzzle: String = form_urlencoded::byte_serialize(puzzle.to_string().as_bytes()).collect();
        let level = self.level.map_or("", Level::name);
        let start = if self.history.states()[0].auto_notes { "&start=auto" } else { "" };
        let played = if played > 0 { format!("&played={played}") } else { String::new() };
        // `end` comes last, so that text cut short is never taken for a whole game.
        format!(
            "v={VERSION}&p={puzzle}&level={level}&turn={turn}&seconds={seconds}&hints={hints}&moves={moves}&at={at}{start}{played}&end"
        )
    }

    /// The game and its stamp, or what is wrong with the text.
    pub(super) fn restore(text: &str) -> Result<(Self, Stamp), &'static str> {
        let field = |name| {
            form_urlencoded::parse(text.as_bytes()).find(|(key, _)| key == name).map(|(_, value)| value)
        };
        if field("v").is_some_and(|version| version != VERSION) {
            return Err("it is from a later version of this page");
        }
        let read = || {
            let number = |name| field(name)?.parse::<u32>().ok();
            field("end")?;
            let puzzle = Puzzle::from_stored(&field("p")?).ok().filter(Self::suits)?;
            let mut sheets =
                vec![Sheet::new(&puzzle).changed(&puzzle, &field("start").unwrap_or_default()).ok()?];
            let moves = field("moves").filter(|moves| moves.matches('*').count() < MOST_MOVES)?;
            for changes in moves.split_terminator('*') {
                sheets.push(sheets.last()?.changed(&puzzle, changes).ok()?);
            }
            let history = History::restore(sheets, number("at")? as usize)?;
            let (level, seconds, hints) =
                (field("level")?.parse().ok(), number("seconds")?, number("hints")?);
            let stamp = Stamp { played: number("played").unwrap_or(0), turn: number("turn")? };
            Some((Self { puzzle, history, level, seconds, hints }, stamp))
        };
        read().ok_or("it is damaged")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graph::Vertex;

    /// As the first release wrote it. Never change this text: add another beside it.
    const VERSION_1: &str = "v=1&p=1.....2..3.....4&level=easy&turn=7&seconds=75&hints=2&moves=2.0.34*1.4_2.0.3*auto*4.0..3&at=3&end";

    #[test]
    fn a_game_saved_in_version_1_opens_whole() {
        let (mut game, stamp) = Game::restore(VERSION_1).unwrap();
        assert_eq!((stamp.turn, game.seconds, game.hints, game.save(stamp).as_str()), (7, 75, 2, VERSION_1));
        assert_eq!((game.sheet().colors()[1], game.sheet().auto_notes), (Color::new(4), true));
        let notes = |game: &Game, vertex| digits(game.sheet().notes(&game.puzzle, Vertex::new(vertex)));
        assert_eq!(notes(&game, 4), "3");
        game.history.redo();
        assert_eq!(notes(&game, 4), "");
        for _ in 0..3 {
            game.history.undo();
        }
        assert_eq!(notes(&game, 2), "34");
    }

    #[test]
    fn a_game_keeps_its_date_and_the_notes_that_it_began_with() {
        let text = "v=1&p=1.....2..3.....4&level=&turn=1&seconds=9&hints=0&moves=1.4&at=0&start=auto&played=1700000000&end";
        let (game, stamp) = Game::restore(text).unwrap();
        assert_eq!(
            (game.sheet().auto_notes, stamp.played, game.save(stamp).as_str()),
            (true, 1_700_000_000, text)
        );
    }

    #[test]
    fn text_that_is_cut_short_or_does_not_fit_is_damaged() {
        for cut in 4..VERSION_1.len() {
            assert_eq!(Game::restore(&VERSION_1[..cut]), Err("it is damaged"));
        }
        for (right, wrong) in
            [("1.4_", "0.4_"), ("1.4_", "1.5_"), ("1.4_", "16.4_"), (".34", ".35"), ("at=3", "at=5")]
        {
            assert_eq!(Game::restore(&VERSION_1.replace(right, wrong)), Err("it is damaged"));
        }
        assert_eq!(Game::restore("v=2"), Err("it is from a later version of this page"));
    }
}
