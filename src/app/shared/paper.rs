//! Questions for paper, and their answers. A question is drawn from the givens alone, so it gives nothing away.

use super::Model;
use crate::Error;
use crate::app::protocol::{Handout, Worksheet};
use crate::coloring::{Run, RunSpec};
use crate::generate::{GenerateOptions, Plan, Report};
use crate::graph::Color;
use crate::puzzle::Puzzle;
use crate::scene::{Drawing, Edges, Picture, Point, Shape, Theme, ViewState, grid, svg};
use crate::timeline::Step;
use crate::words::export::{NO_RULE, names, no_room, rules};
use crate::words::generate::LEVEL_NOT_FOUND;

/// The side that a picture is drawn for. The printer scales it.
const SIDE: f32 = 480.0;

/// The puzzle as people solve it: a plain grid, or the whole graph with its names.
pub fn question(puzzle: &Puzzle, stage: &ViewState) -> String {
    let givens = puzzle.givens();
    if puzzle.is_bare() { on_paper(&labeled(puzzle, givens, stage)) } else { plain(puzzle, givens) }
}

/// The puzzle that a search has found, and its solution.
pub fn handout(options: &GenerateOptions, report: Report) -> Result<Handout, Error> {
    let puzzle = Plan::new(options)?.puzzle(report.best.givens);
    let solution =
        puzzle.solution().filter(|_| report.arrived).ok_or_else(|| Error::Invalid(LEVEL_NOT_FOUND.into()))?;
    Ok(Handout { question: plain(&puzzle, puzzle.givens()), answer: plain(&puzzle, solution.givens()) })
}

/// At most so many `steps` from the start of a `run`.
pub fn worksheet(run: Option<&RunSpec>, model: &Model, steps: usize) -> Result<Worksheet, Error> {
    let spec =
        run.filter(|spec| spec.recipe.algorithm.has_rule()).ok_or_else(|| Error::Invalid(NO_RULE.into()))?;
    let puzzle = &spec.puzzle;
    let question = labeled(puzzle, puzzle.givens(), &model.stage);
    if puzzle.is_bare()
        && let Some(name) = missing_name(puzzle, &question)
    {
        return Err(Error::Invalid(no_room(&name)));
    }
    let mut run = Run::of(spec.clone());
    let trace = (0..steps).map_while(|_| run.next().map(|step| row(puzzle, &step, run.state().colors())));
    Ok(Worksheet {
        trace: trace.collect(),
        rules: rules(spec),
        question: on_paper(&question),
        answer: on_paper(&labeled(puzzle, run.state().colors(), &model.stage)),
    })
}

/// The vertex of a step, its saturation, and its color in the coloring `after` the step.
fn row(puzzle: &Puzzle, step: &Step, after: &[Color]) -> Vec<String> {
    let (vertex, outcome) = match *step {
        Step::Color { vertex, color } => (vertex, color.to_string()),
        Step::Uncolor { vertex, .. } => (vertex, "none".into()),
        Step::Interchange { ref vertices, colors: [a, b] } => {
            return vec![names(puzzle, vertices), String::new(), format!("swap {a}, {b}")];
        }
        // No algorithm with a rule takes these.
        Step::Recolor { .. } | Step::Eliminate { .. } | Step::Walk { .. } => return Vec::new(),
    };
    let saturation = Picture::new(puzzle, after).blockers(vertex).len();
    vec![puzzle.board().vertex_name(vertex), saturation.to_string(), outcome]
}

/// A name that `drawing` leaves out for lack of room.
fn missing_name(puzzle: &Puzzle, drawing: &Drawing) -> Option<String> {
    let is_drawn =
        |name: &String| drawing.iter().any(|shape| matches!(shape, Shape::Text { text, .. } if text == name));
    puzzle.graph().vertices().map(|vertex| puzzle.board().vertex_name(vertex)).find(|name| !is_drawn(name))
}

fn plain(puzzle: &Puzzle, colors: &[Color]) -> String {
    on_paper(&grid::for_paper(puzzle, colors, SIDE))
}

/// `colors` with nothing marked, and with what it takes to name each vertex.
fn labeled(puzzle: &Puzzle, colors: &[Color], stage: &ViewState) -> Drawing {
    stage.draw_whole(&Picture { candidates: None, edges: Edges::All, ..Picture::new(puzzle, colors) }, SIDE)
}

fn on_paper(drawing: &Drawing) -> String {
    svg::write(drawing, Point::splat(SIDE), &Theme::for_paper())
}
