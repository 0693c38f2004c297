//! What an experiment has found. The charts and the CSV are made of the same trials, so they cannot disagree.

use std::collections::BTreeMap;
use std::fmt::Write;

use crate::app::protocol::compare::{Chart, Entry, Trial, TrialRun};
use crate::coloring::{Algorithm, Recipe, TieBreak};
use crate::numbers::{counted, grouped};
use crate::timeline::Outcome;
use crate::words::experiment as words;

/// Stands for the steps of a run that was cut short, and so sorts after all others.
const UNFINISHED: u64 = u64::MAX;

#[derive(Debug, Default)]
pub(crate) struct Results {
    /// In the order of a trial's runs.
    recipes: Vec<Recipe>,
    trials: Vec<Trial>,
    /// For each number of clues, a tally for each recipe.
    tallies: BTreeMap<usize, Vec<Tally>>,
}

#[derive(Debug, Default)]
struct Tally {
    solved: u64,
    /// How many puzzles it proved to have no solution.
    refuted: u64,
    unfinished: u64,
    /// The length of each run, in ascending order.
    steps: Vec<u64>,
}

impl Results {
    pub fn new(recipes: Vec<Recipe>) -> Self {
        Self { recipes, ..Self::default() }
    }

    pub fn puzzles(&self) -> u64 {
        self.trials.len() as u64
    }

    /// A job that was interrupted and taken up again may repeat a trial, which is dropped.
    pub fn add(&mut self, trial: Trial) {
        if trial.number != self.puzzles() + 1 {
            return;
        }
        let tallies = self.tallies.entry(trial.clues).or_default();
        tallies.resize_with(trial.runs.len(), Tally::default);
        for (tally, &run) in tallies.iter_mut().zip(&trial.runs) {
            tally.add(run);
        }
        self.trials.push(trial);
    }

    pub fn csv(&self) -> String {
        let mut csv = String::from(
            "number,clues,algorithm,tie_break,outcome,colors,steps,puzzle,order,lookahead,color_order\n",
        );
        for Trial { number, puzzle, clues, runs } in &self.trials {
            for (recipe, TrialRun { outcome, colors, steps }) in self.recipes.iter().zip(runs) {
                let (algorithm, tie_break) = (recipe.algorithm, recipe.ties().map_or("", TieBreak::name));
                let parts = parts(recipe);
                let outcome = if *outcome == Outcome::Running { "not-finished" } else { outcome.name() };
                _ = writeln!(
                    csv,
                    "{number},{clues},{algorithm},{tie_break},{outcome},{colors},{steps},{puzzle},{parts}"
                );
            }
        }
        csv
    }

    /// One chart of the greedy algorithms and one of the searches; none until there is a result.
    pub fn charts(&self, k: u16, budget: u64) -> Vec<Chart> {
        let medians = self.tallies.values().flatten().map(|tally| tally.median().min(budget));
        let Some(most) = medians.max() else { return Vec::new() };
        let decades = (most.max(2) - 1).ilog10() + 1;
        let percents = (0..=4).map(|quarter| format!("{}%", quarter * 25)).collect();
        let powers = (0..=decades).map(|power| grouped(10_u64.saturating_pow(power))).collect();
        let rows = self.rows(true, |tally| tally.cost(decades, budget));
        let caption = words::search_chart(rows.iter().flatten().any(|entry| entry.alarm));
        vec![
            Chart { caption: words::greedy_chart(k), rows: self.rows(false, Tally::share), axis: percents },
            Chart { caption, rows, axis: powers },
        ]
    }

    /// How greedy DSatur fares at either end, and how far the searches lie apart on the fewest clues.
    pub fn finding(&self, budget: u64) -> Option<String> {
        let dsatur = self.recipes.iter().position(|recipe| *recipe == Recipe::of(Algorithm::Dsatur))?;
        let ends = [self.tallies.first_key_value()?, self.tallies.last_key_value()?];
        let searches =
            || self.recipes.iter().zip(ends[0].1).filter(|(recipe, _)| recipe.algorithm.searches());
        let median = |(_, tally): &(&Recipe, &Tally)| tally.median();
        let extremes = [searches().max_by_key(median)?, searches().min_by_key(median)?];
        Some(words::finding(
            ends.map(|(&clues, tallies)| (clues, tallies[dsatur].share().text)),
            extremes.map(|(recipe, tally)| (recipe.title(), tally.cost(1, budget).text)),
        ))
    }

    fn rows(&self, backtracks: bool, entry: impl Fn(&Tally) -> Entry) -> Vec<Vec<Entry>> {
        let mut rows = vec![vec![Entry::plain("Clues")]];
        for (&clues, tallies) in &self.tallies {
            let mut note = counted(tallies[0].steps.len() as u64, "puzzle");
            if let Some(refuted @ 1..) = tallies.iter().map(|tally| tally.refuted).max() {
                note = format!("{note}, {} with no solution", grouped(refuted));
            }
            rows.push(vec![Entry::plain(&grouped(clues as u64)).noted(&note)]);
        }
        for (column, recipe) in self.recipes.iter().enumerate() {
            if recipe.algorithm.searches() == backtracks {
                rows[0].push(Entry::plain(&recipe.title()));
                for (row, tallies) in rows[1..].iter_mut().zip(self.tallies.values()) {
                    row.push(entry(&tallies[column]));
                }
            }
        }
        rows
    }
}

/// The fields `order,lookahead,color_order`, each empty where it does not apply.
fn parts(recipe: &Recipe) -> String {
    let field = |takes: fn(Algorithm) -> bool, name| if takes(recipe.algorithm) { name } else { "" };
    let order = if recipe.own_order.is_empty() { recipe.order.name() } else { "own" };
    [
        field(Algorithm::takes_order, order),
        field(Algorithm::searches, recipe.lookahead.name()),
        field(Algorithm::searches, recipe.color_order.name()),
    ]
    .join(",")
}

impl Tally {
    fn add(&mut self, run: TrialRun) {
        match run.outcome {
            Outcome::Solved => self.solved += 1,
            Outcome::NoSolution => self.refuted += 1,
            Outcome::Running => self.unfinished += 1,
            Outcome::ExtraColors | Outcome::Stuck => {}
        }
        let steps = if run.outcome == Outcome::Running { UNFINISHED } else { run.steps };
        self.steps.insert(self.steps.partition_point(|&other| other <= steps), steps);
    }

    /// Of two in the middle, the higher.
    fn median(&self) -> u64 {
        self.steps.get(self.steps.len() / 2).copied().unwrap_or(0)
    }

    /// Rounded down, so that 100% means every puzzle.
    fn share(&self) -> Entry {
        let runs = self.steps.len().max(1) as u64;
        let percent = match 1000 * self.solved / runs {
            tenths if runs > 100 => format!("{}.{}%", tenths / 10, tenths % 10),
            tenths => format!("{}%", tenths / 10),
        };
        let entry = Entry::measured(&percent, Some(self.solved as f64 / runs as f64));
        if self.unfinished > 0 { entry.noted(&self.note()) } else { entry }
    }

    /// `3 not finished` if any are, and otherwise `worst 1,441`.
    fn note(&self) -> String {
        match self.unfinished {
            0 => format!("worst {}", grouped(self.steps.last().copied().unwrap_or(0))),
            count => format!("{} not finished", grouped(count)),
        }
    }

    /// The median, on a scale of so many powers of ten.
    fn cost(&self, decades: u32, budget: u64) -> Entry {
        let median = self.median();
        let text = if median == UNFINISHED { format!("over {}", grouped(budget)) } else { grouped(median) };
        let height = (median.min(budget).max(1) as f64).log10() / f64::from(decades);
        Entry { alarm: median == UNFINISHED, ..Entry::measured(&text, Some(height)).noted(&self.note()) }
    }
}
