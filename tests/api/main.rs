//! The tests of the public API. They are one program, so that they are linked once.

mod common;

mod bare_graphs;
mod boards;
mod check;
mod data;
mod enrollments;
mod exact;
mod from_edges;
mod generate;
mod graph;
mod graph_reading;
mod logs;
mod parts;
mod reading;
mod released_steps;
mod runs;
mod strategies;
