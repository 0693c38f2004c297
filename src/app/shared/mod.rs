//! What the pages share. Nothing here imports a page, though an offer may carry the action of any.

mod analysis;
pub(crate) mod answer;
mod bounds_search;
pub(crate) mod catalog;
pub(crate) mod choices;
pub(crate) mod csv;
mod drafts;
pub(crate) mod examples;
pub(crate) mod import;
mod model;
mod narration;
mod page;
mod panes;
pub(crate) mod paper;
mod playback;
pub(crate) mod recipes;
pub(crate) mod run_facts;
pub(crate) mod screen;
mod speed;
mod step_filter;
mod why;

pub(crate) use analysis::Analysis;
pub(crate) use bounds_search::BoundsSearch;
pub(crate) use drafts::Drafts;
pub(crate) use model::Model;
pub(crate) use narration::{Narration, RUN};
pub(crate) use page::{Event, Next, Page, Pictures, Shown};
pub(crate) use panes::Panes;
pub(crate) use playback::Playback;
pub(crate) use speed::Speed;
pub(crate) use step_filter::StepFilter;
pub(crate) use why::Why;
