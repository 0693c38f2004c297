//! What Share says of each thing on screen that a link cannot hold.

pub(crate) const LARGE_GRAPH: &str =
    "This graph is too large for a link, which opens only in this browser. Share it as DIMACS too.";
pub(crate) const LONG_LINK: &str =
    "This link is so long that mail and chat may cut it. Share the graph as DIMACS too.";
pub(crate) const LONG_LOG: &str =
    "Your log has over 1,000 entries, too many for a link, which opens without it. Share the log too.";
pub(crate) const LIST: &str = "The link holds this puzzle, but not the list that it came from.";
pub(crate) const RESULTS_OF_LIST: &str =
    "The link cannot hold the loaded list, so it opens without these results. Share the list too.";
pub(crate) const RECORD: &str = "The link holds the grid, but not your time or your hints.";
pub(crate) const REARRANGED: &str = "The link leaves out how you have zoomed or dragged the picture.";
pub(crate) const ONLY_SIZE: &str =
    "This link knows its graph only by its size. The graph shown is the latest of that size.";
