//! A Sudoku solver as homework has it. It shares no code with the crate.

/// A row and a column from 0, and a digit.
#[derive(Clone, Copy)]
pub enum Event {
    Place(usize, usize, usize),
    Undo(usize, usize, usize),
    /// The digit is not free.
    Refuse(usize, usize, usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bug {
    NeverTriesNine,
    TriesTen,
    IgnoresBoxes,
    GivesUpAfterOneDigit,
    OverwritesGivens,
    /// It still solves, but not by the textbook.
    HighestFirst,
}

#[derive(Clone, Copy, Default)]
pub struct Solver {
    /// Whether it takes the last of the cells with the fewest digits left, and not the first empty one.
    pub is_choosy: bool,
    pub bug: Option<Bug>,
}

/// On a puzzle that it has not settled after so many events, it is stopped.
const PATIENCE: usize = 60_000;

impl Solver {
    pub fn run(self, puzzle: &str) -> Vec<Event> {
        let mut cells: Vec<_> = puzzle.chars().map(|cell| cell.to_digit(10).unwrap_or(0) as usize).collect();
        if self.bug == Some(Bug::OverwritesGivens) {
            cells[0] = 0;
        }
        let mut events = Vec::new();
        self.solve(&mut cells, &mut events);
        events
    }

    fn is_free(self, cells: &[usize], at: usize, digit: usize) -> bool {
        let place = |cell: usize| (cell / 27, cell % 9 / 3);
        let shares_box = |other| self.bug != Some(Bug::IgnoresBoxes) && place(at) == place(other);
        !(0..81).any(|other| {
            cells[other] == digit && (at / 9 == other / 9 || at % 9 == other % 9 || shares_box(other))
        })
    }

    fn solve(self, cells: &mut [usize], events: &mut Vec<Event>) -> bool {
        let mut empty = (0..81).filter(|&at| cells[at] == 0);
        let left = |&at: &usize| (1..=9).filter(|&digit| self.is_free(cells, at, digit)).count();
        let next = if self.is_choosy { empty.rev().min_by_key(left) } else { empty.next() };
        let Some(at) = next.filter(|_| events.len() < PATIENCE) else { return true };
        let digits: Vec<_> = match self.bug {
            Some(Bug::NeverTriesNine) => (1..9).collect(),
            Some(Bug::TriesTen) => (1..=10).collect(),
            Some(Bug::HighestFirst) => (1..=9).rev().collect(),
            _ => (1..=9).collect(),
        };
        for digit in digits {
            if !self.is_free(cells, at, digit) {
                events.push(Event::Refuse(at / 9, at % 9, digit));
                continue;
            }
            cells[at] = digit;
            events.push(Event::Place(at / 9, at % 9, digit));
            if self.solve(cells, events) {
                return true;
            }
            cells[at] = 0;
            events.push(Event::Undo(at / 9, at % 9, digit));
            if self.bug == Some(Bug::GivesUpAfterOneDigit) {
                break;
            }
        }
        false
    }
}

/// The guesses of a solver that fills in each cell with one digit left, and says nothing of those.
pub fn guesses(puzzle: &str, is_choosy: bool) -> Vec<Event> {
    let cells = puzzle.chars().map(|cell| cell.to_digit(10).unwrap_or(0) as usize).collect();
    let mut events = Vec::new();
    guess(cells, is_choosy, &mut events);
    events
}

fn guess(mut cells: Vec<usize>, is_choosy: bool, events: &mut Vec<Event>) -> bool {
    let left = |cells: &[usize], at| -> Vec<_> {
        (1..=9).filter(|&digit| Solver::default().is_free(cells, at, digit)).collect()
    };
    while let Some(at) = (0..81).find(|&at| cells[at] == 0 && left(&cells, at).len() < 2) {
        let [digit] = left(&cells, at)[..] else { return false };
        cells[at] = digit;
    }
    let empty = (0..81).filter(|&at| cells[at] == 0);
    let Some(at) = empty.min_by_key(|&at| if is_choosy { left(&cells, at).len() } else { at }) else {
        return true;
    };
    left(&cells, at).into_iter().any(|digit| {
        cells[at] = digit;
        events.push(Event::Place(at / 9, at % 9, digit));
        let is_solved = guess(cells.clone(), is_choosy, events);
        events.extend((!is_solved).then_some(Event::Undo(at / 9, at % 9, digit)));
        is_solved
    })
}
