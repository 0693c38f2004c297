//! Every algorithm on one puzzle, run to its end or to the step budget.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::trials::is_over;
use crate::app::protocol::compare::{Chart, Entry};
use crate::app::shared::Analysis;
use crate::coloring::{Guesses, Lookahead, Preset, Recipe, RunSpec};
use crate::graph::Coloring;
use crate::timeline::{Outcome, State};
use crate::words::compare as words;
use crate::work::Work;

const HEADINGS: [&str; 6] = ["Algorithm", "Outcome", "Colors", "Colors placed", "Taken back", "Guesses"];

#[derive(Debug)]
pub(super) struct Table {
    pub budget: u64,
    recipes: Vec<Recipe>,
    /// The runs begun so far, in the order of their recipes.
    rows: Vec<Row>,
}

#[derive(Debug)]
struct Row {
    spec: RunSpec,
    state: State,
    follower: Guesses,
    guesses: u64,
    /// Of all its steps so far.
    digest: DefaultHasher,
}

impl Table {
    pub fn new(recipes: Vec<Recipe>, budget: u64) -> Self {
        Self { budget, recipes, rows: Vec::new() }
    }

    /// Begins a run, or takes one a slice further. Searches on a bare graph get so many `colors`.
    pub fn work(&mut self, known: &Analysis, colors: Option<u16>) -> Work {
        if let Some(recipe) = self.recipes.get(self.rows.len()) {
            let spec = known.spec(recipe.clone(), colors);
            // A greedy run has no number of colors, so its guesses are among those of the searches.
            let follower =
                Guesses::new(&RunSpec::new(&known.puzzle, recipe.clone(), colors), spec.puzzle.givens());
            let (state, digest) = (spec.start(), DefaultHasher::new());
            self.rows.push(Row { spec, state, follower, guesses: 0, digest });
            return Work::Remaining;
        }
        // The run that is farthest behind goes first, so that a long one holds up no other.
        let open = self.rows.iter_mut().filter(|row| !is_over(&row.state, self.budget));
        let Some(row) = open.min_by_key(|row| row.state.step()) else { return Work::Done };
        row.advance(self.budget);
        Work::Remaining
    }

    pub fn runs(&self) -> impl Iterator<Item = (&RunSpec, &State)> {
        self.rows.iter().map(|row| (&row.spec, &row.state))
    }

    pub fn is_complete(&self) -> bool {
        self.rows.len() == self.recipes.len() && self.rows.iter().all(|row| is_over(&row.state, self.budget))
    }

    /// Runs that have ended after the very same steps share a row.
    pub fn chart(&self) -> Chart {
        let most = self.rows.iter().map(|row| colorings(&row.state)).max().unwrap_or(0);
        let mut groups: Vec<Vec<&Row>> = Vec::new();
        for row in &self.rows {
            match groups.iter_mut().find(|group| group[0].is_twin_of(row)) {
                Some(group) => group.push(row),
                None => groups.push(vec![row]),
            }
        }
        let entries = |group: Vec<&Row>| {
            let titles: Vec<_> = group.iter().map(|row| row.spec.recipe.title()).collect();
            [vec![Entry::plain(&titles.join("\n"))], group[0].figures(self.budget, most)].concat()
        };
        Chart {
            caption: words::table_caption(self.budget),
            rows: [HEADINGS.map(Entry::plain).into()]
                .into_iter()
                .chain(groups.into_iter().map(entries))
                .collect(),
            axis: Vec::new(),
        }
    }
}

/// What the table and the experiment run: every algorithm of the menu, the last lookahead, and whatever else the
/// `pair` is.
pub(super) fn lineup(pair: &[Recipe; 2]) -> Vec<Recipe> {
    let mut recipes = Vec::new();
    for &preset in Preset::ALL {
        recipes.push(preset.recipe());
        if preset == Preset::ArcConsistency {
            recipes.push(Recipe { lookahead: Lookahead::Cliques, ..preset.recipe() });
        }
    }
    for recipe in pair {
        if !recipes.contains(recipe) {
            recipes.push(recipe.clone());
        }
    }
    recipes
}

impl Row {
    /// A step that is a guess to one run may be forced for another that looks further, and a row has one count.
    fn is_twin_of(&self, other: &Self) -> bool {
        let ending = |row: &Self| (row.digest.finish(), row.state.outcome(), row.guesses);
        self.state.is_final() && ending(self) == ending(other)
    }

    /// Its entries after the first, with bars that are full at `most`.
    fn figures(&self, budget: u64, most: u64) -> Vec<Entry> {
        let (state, outcome) = (&self.state, self.state.outcome());
        let verdict = if is_over(state, budget) {
            words::outcome(outcome, self.spec.puzzle.is_bare())
        } else {
            "running…"
        };
        // Only a whole coloring has a number of colors.
        let colors = match outcome {
            Outcome::Solved | Outcome::ExtraColors => state.colors().color_count().to_string(),
            _ => "–".into(),
        };
        vec![
            Entry { alarm: state.is_final() && outcome != Outcome::Solved, ..Entry::plain(verdict) },
            Entry { alarm: outcome == Outcome::ExtraColors, ..Entry::plain(&colors) },
            Entry::logarithmic(colorings(state), most),
            Entry::logarithmic(state.uncolorings(), most),
            Entry::logarithmic(self.guesses, most),
        ]
    }

    fn advance(&mut self, budget: u64) {
        let slice = self.state.pace().div_ceil(4).min(budget - self.state.step());
        let can_guess = self.spec.recipe.algorithm.has_rule();
        self.state.watch(slice, &mut |step| {
            step.hash(&mut self.digest);
            if can_guess && self.follower.is_guess(step) {
                self.guesses += 1;
            }
        });
    }
}

/// Each step of a local search gives a vertex a color.
fn colorings(state: &State) -> u64 {
    if state.clashes().is_some() { state.step() } else { state.colorings() }
}
