//! A checker for the sentences that explain a step. It knows the rules of a 9×9 grid or jigsaw, and no strategy.

use std::collections::BTreeSet;

use sudoku_graph::{Algorithm, Assignment, Explanation, Puzzle, Run, RunOptions, Step};

/// A cell from 0 and a digit from 1.
type Candidate = (usize, usize);
type Set = BTreeSet<Candidate>;

/// Checks every step of the human strategies, and returns their explanations.
pub fn check_run(puzzle: &Puzzle) -> Vec<Explanation> {
    let mut run = Run::new(puzzle, &RunOptions::default().algorithm(Algorithm::Strategies)).unwrap();
    let (mut grid, mut explanations) = (Grid::new(puzzle), Vec::new());
    while let (why, Some(step)) = (run.explanation(), run.next()) {
        let why = why.unwrap();
        if let Err(sentence) = grid.check(&why.reasons, &step) {
            panic!("\"{sentence}\" does not follow, in {why:#?} for {step:?} on {puzzle}");
        }
        grid.apply(&step);
        explanations.push(why);
    }
    explanations
}

pub struct Grid {
    /// The box or region of each cell, from 0.
    patches: Vec<usize>,
    placed: Set,
    open: Set,
}

impl Grid {
    pub fn new(puzzle: &Puzzle) -> Self {
        let text = puzzle.to_string();
        let patches = match text.split_once('|') {
            Some((_, regions)) => digits(regions).into_iter().map(|region| region - 1).collect(),
            None => (0..81).map(|cell| cell / 27 * 3 + cell % 9 / 3).collect(),
        };
        let mut grid = Self { patches, placed: Set::new(), open: product(0..81, &digits("123456789")) };
        for (cell, digit) in text.chars().take(81).enumerate() {
            if let Some(digit) = digit.to_digit(10) {
                grid.place((cell, digit as usize));
            }
        }
        grid
    }

    pub fn apply(&mut self, step: &Step) {
        match effect(step) {
            (Some(placement), _) => self.place(placement),
            (None, removals) => self.open = &self.open - &removals,
        }
    }

    /// Fails with the first sentence that does not follow.
    pub fn check<'a>(&self, reasons: &'a [String], step: &Step) -> Result<(), &'a str> {
        let mut reader = Reader::default();
        for sentence in reasons {
            if reader.read(self, sentence.trim_end_matches('.')) != Some(true) {
                return Err(sentence);
            }
        }
        let is_proved = match effect(step) {
            (Some(placement), _) => reader.is_certain() && reader.known.one_of.contains(&[placement].into()),
            (None, removals) => reader.concluded == removals,
        };
        if is_proved { Ok(()) } else { Err("the step") }
    }

    fn place(&mut self, placement: Candidate) {
        let is_left = |other: &Candidate| *other != placement && !self.clash(placement, *other);
        self.open = self.open.iter().copied().filter(is_left).collect();
        self.placed.insert(placement);
    }

    /// The row, the column and the patch, as numbers below 27.
    fn units(&self, cell: usize) -> [usize; 3] {
        [cell / 9, 9 + cell % 9, 18 + self.patches[cell]]
    }

    fn clash(&self, (a, x): Candidate, (b, y): Candidate) -> bool {
        if a == b { x != y } else { x == y && self.units(a).iter().any(|unit| self.units(b).contains(unit)) }
    }

    fn all_clash(&self, some: &Set, others: &Set) -> bool {
        some.iter().all(|&a| others.iter().all(|&b| self.clash(a, b)))
    }

    fn in_unit(&self, unit: usize, digit: usize) -> Set {
        product((0..81).filter(|&cell| self.units(cell).contains(&unit)), &[digit])
    }

    /// The nine assignments of which exactly one is true: those of the cell `name`, or of a digit in `row 7`.
    fn one_of(&self, name: &str, digit: &str) -> Option<Set> {
        let first = match name.to_lowercase().split(' ').next()? {
            "row" => 0,
            "column" => 9,
            "box" | "region" => 18,
            _ => return Some(product(cells(name), &digits("123456789"))),
        };
        Some(self.in_unit(first + digits(name).first()? - 1, *digits(digit).first()?))
    }
}

#[derive(Clone, Default)]
struct Knowledge {
    /// Sets that hold a true candidate.
    one_of: Vec<Set>,
    /// After a contradiction, all.
    ruled_out: Set,
}

struct Split {
    before: Knowledge,
    untried: Set,
    /// What every finished case has ruled out.
    ruled_out: Set,
}

#[derive(Default)]
struct Reader {
    known: Knowledge,
    supposed: Set,
    denied: Set,
    splits: Vec<Split>,
    /// Candidates that would give a second solution if they filled their cells.
    deadly: Set,
    concluded: Set,
}

impl Reader {
    fn is_certain(&self) -> bool {
        self.supposed.is_empty() && self.denied.is_empty() && self.splits.is_empty()
    }

    /// Whether `sentence` follows; `None` if it cannot be read.
    fn read(&mut self, grid: &Grid, sentence: &str) -> Option<bool> {
        if let Some(claim) = sentence.strip_prefix("Suppose ") {
            let is_first = self.is_certain();
            if let Some(denied) = claim_of(claim, " is not ") {
                self.known.ruled_out.extend(&denied);
                self.denied = denied;
            } else {
                self.supposed = claim_of(claim, " is ")?;
                self.known.one_of.push(self.supposed.clone());
            }
            Some(is_first)
        } else if let Some((case, claim)) = sentence.split_once(": suppose ") {
            self.open_case(grid, case.starts_with("Case 1 "), claim_of(claim, " is ")?)
        } else if sentence.contains(" cannot be ") {
            self.conclude(grid, sentence)
        } else if let Some((_, covers)) = sentence.split_once(" up ") {
            self.use_up(grid, covers)
        } else if sentence.starts_with("If ") {
            self.deadly = claim_of(sentence, " held only ")?;
            let count =
                |unit| cells(sentence).iter().filter(|&&cell| grid.units(cell).contains(&unit)).count();
            let is_pair = self.deadly.len() == 2 * cells(sentence).len();
            let is_open = |&(cell, _): &Candidate| grid.placed.iter().all(|placed| placed.0 != cell);
            Some(
                is_pair
                    && self.deadly.iter().all(is_open)
                    && (0..27).all(|unit| matches!(count(unit), 0 | 2)),
            )
        } else if sentence.starts_with("Unless ") {
            let claim = claim_of(sentence, " is ")?;
            let rest = &grid.open - &claim;
            self.known.one_of.push(claim);
            Some(rest.iter().all(|&(cell, digit)| {
                let has_two = |unit| (&grid.in_unit(unit, digit) & &rest).len() == 2;
                rest.iter().filter(|other| other.0 == cell).count() == 2
                    && grid.units(cell).map(has_two) == [true; 3]
            }))
        } else if let Some((cause, effect)) = sentence.split_once(", so ") {
            let from = claim_of(cause, " is ")?;
            let to = match effect.strip_prefix("it is not ") {
                Some(digit) => product(cells(cause), &digits(digit)),
                None => product(cells(effect), &[from.first()?.1]),
            };
            self.known.ruled_out.extend(&to);
            Some(
                (self.known.one_of.contains(&from) || from.is_subset(&grid.placed))
                    && grid.all_clash(&from, &to),
            )
        } else {
            self.count(grid, sentence)
        }
    }

    /// `Row 7 then has one place left for 3: r7c1`.
    fn count(&mut self, grid: &Grid, sentence: &str) -> Option<bool> {
        let (claim, listed) = sentence.split_once(": ").unwrap_or((sentence, ""));
        let (subject, amount) = claim.split_once(" has ")?;
        let (amount, digit) = amount.split_once(" for ").unwrap_or((amount, ""));
        let all = grid.one_of(subject, digit)?;
        let left = &(&all & &grid.open) - &self.known.ruled_out;
        let listed = if digit.is_empty() {
            product(cells(subject), &digits(listed))
        } else {
            product(cells(listed), &digits(digit))
        };
        let number = ["no".into(), "one".into()].get(left.len()).cloned().unwrap_or(left.len().to_string());
        if left.is_empty() {
            self.known.ruled_out = grid.open.clone();
        }
        self.known.one_of.push(listed.clone());
        Some(all.is_disjoint(&grid.placed) && listed == left && amount.starts_with(&number))
    }

    /// The pigeonhole principle, on all the sets so far.
    fn use_up(&mut self, grid: &Grid, covers: &str) -> Option<bool> {
        let covers: Vec<_> = covers.split(", ").flat_map(|part| part.split(" and ")).collect();
        let (mut covered, bases) = (Set::new(), &self.known.one_of);
        for cover in &covers {
            let (digit, name) = cover.split_once(" of ").unwrap_or(("", cover));
            covered.extend(grid.one_of(name, digit)?);
        }
        let options: Set = bases.iter().flatten().copied().collect();
        let are_disjoint = options.len() == bases.iter().map(Set::len).sum::<usize>();
        self.known.ruled_out.extend(&covered - &options);
        Some(are_disjoint && covers.len() == bases.len() && options.is_subset(&covered))
    }

    fn open_case(&mut self, grid: &Grid, is_first: bool, case: Set) -> Option<bool> {
        if is_first {
            let untried = self.known.one_of.last()?.clone();
            self.splits.push(Split { before: self.known.clone(), untried, ruled_out: grid.open.clone() });
        } else {
            self.close_case();
        }
        let split = self.splits.last_mut()?;
        let is_untried = case.len() == 1 && split.untried.remove(case.first()?);
        self.known = split.before.clone();
        self.known.one_of.push(case);
        Some(is_untried)
    }

    /// Ends the case at hand, and every split of which that was the last.
    fn close_case(&mut self) {
        while let Some(mut split) = self.splits.pop() {
            split.ruled_out = &split.ruled_out & &self.known.ruled_out;
            if !split.untried.is_empty() {
                return self.splits.push(split);
            }
            self.known = Knowledge { ruled_out: split.ruled_out, ..split.before };
        }
    }

    fn conclude(&mut self, grid: &Grid, sentence: &str) -> Option<bool> {
        let (grounds, losses) = sentence.split_once(", so ").unwrap_or(("", sentence));
        for loss in losses.split(", and ") {
            self.concluded.extend(claim_of(loss, " cannot be ")?);
        }
        self.close_case();
        let Self { known, concluded, .. } = &*self;
        Some(if let Some((first, last)) = grounds.split_once(" or ") {
            let (first, last) = (claim_of(first, " is ")?, claim_of(last, " is ")?);
            first == self.denied
                && known.one_of.contains(&last)
                && grid.all_clash(&(&first | &last), concluded)
        } else if !self.supposed.is_empty() {
            self.splits.is_empty() && known.ruled_out == grid.open && *concluded == self.supposed
        } else if !self.deadly.is_empty() {
            let is_listed =
                |&(cell, _): &Candidate| known.one_of.iter().any(|set| set.iter().all(|at| at.0 == cell));
            self.deadly.iter().all(is_listed)
                && concluded.iter().all(|&removal| !self.escapes(grid, &known.one_of, &[removal].into()))
        } else {
            self.is_certain() && concluded.is_subset(&known.ruled_out)
        })
    }

    /// Whether one of each of the `sets` can join the `chosen`, with another digit in some deadly cell.
    fn escapes(&self, grid: &Grid, sets: &[Set], chosen: &Set) -> bool {
        let Some((set, rest)) = sets.split_first() else {
            return (chosen - &self.deadly)
                .iter()
                .any(|other| self.deadly.iter().any(|deadly| deadly.0 == other.0));
        };
        let mut fitting = set.iter().filter(|&&next| chosen.iter().all(|&other| !grid.clash(next, other)));
        fitting.any(|&next| self.escapes(grid, rest, &(chosen | &[next].into())))
    }
}

/// What a step places, or else removes.
fn effect(step: &Step) -> (Option<Candidate>, Set) {
    let candidate = |at: &Assignment| (at.vertex.index(), at.color.get().into());
    match step {
        Step::Color { vertex, color, .. } => (Some((vertex.index(), color.get().into())), Set::new()),
        Step::Eliminate { removals, .. } => (None, removals.iter().map(candidate).collect()),
        _ => panic!("{step:?} is no deduction"),
    }
}

/// The cells before `verb` with the digits after it.
fn claim_of(text: &str, verb: &str) -> Option<Set> {
    let (subject, object) = text.split_once(verb)?;
    Some(product(cells(subject), &digits(object))).filter(|claim| !claim.is_empty())
}

fn cells(text: &str) -> Vec<usize> {
    let cell = |name: &[u8]| match *name {
        [b'r', row @ b'1'..=b'9', b'c', column @ b'1'..=b'9'] => {
            Some(usize::from((row - b'1') * 9 + column - b'1'))
        }
        _ => None,
    };
    text.as_bytes().windows(4).filter_map(cell).collect()
}

fn digits(text: &str) -> Vec<usize> {
    text.chars().filter_map(|ch| Some(ch.to_digit(10)? as usize)).collect()
}

fn product(cells: impl IntoIterator<Item = usize>, digits: &[usize]) -> Set {
    cells.into_iter().flat_map(|cell| digits.iter().map(move |&digit| (cell, digit))).collect()
}
