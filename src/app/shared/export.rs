//! What can be copied, saved and printed.

use super::screen::Showing;
use super::{Model, Shown, answer, paper};
use crate::app::protocol::{Export, Link};
use crate::play::Summary;
use crate::scene::{Point, Theme, Thumbnail, svg};

pub fn text(what: Export, showing: Showing, results: impl Fn() -> String) -> String {
    let Shown { puzzle, link, .. } = showing.shown;
    match what {
        Export::Line => puzzle.to_string(),
        // The rows of a nearly empty large grid would pass for as many small puzzles.
        Export::Grid if puzzle.to_grid().parse().as_ref() == Ok(puzzle) => puzzle.to_grid(),
        Export::Grid => puzzle.to_string(),
        Export::Dimacs => puzzle.to_dimacs(),
        Export::Print => paper::question(puzzle, &showing.model.stage),
        Export::Answer => answer::text(&showing.model.current),
        Export::AnswerCsv => answer::csv(&showing.model.current),
        Export::Results => results(),
        Export::EmbedLink => Link { embed: true, ..link }.to_string(),
        Export::FullLink => Link { embed: false, ..link }.to_string(),
        Export::Games => showing.model.saved_games.export(),
    }
}

/// A picture of the saved game with this `id`, in SVG.
pub fn thumbnail(id: &str, model: &Model, theme: &Theme) -> Option<String> {
    const SIZE: f32 = 136.0;
    let game = model.saved_games.get(id).and_then(Summary::game)?;
    let mut thumbnail = Thumbnail::new(game.puzzle.clone());
    while !thumbnail.work().is_done() {}
    Some(svg::write(&thumbnail.draw_colored(&game.sheet().colors(), SIZE), Point::splat(SIZE), theme))
}
