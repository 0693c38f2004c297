//! A log on its way in. A short one is read at once, so that a refusal can stay in the box that it was pasted in.

use crate::Error;
use crate::check::{Log, LogReader};
use crate::puzzle::Puzzle;
use crate::words::reading;

/// So many slices are read at once: half a megabyte.
const AT_ONCE: usize = 64;

pub(crate) enum Incoming {
    Read(Log),
    Reading(Box<LogReader>),
}

impl Incoming {
    pub fn read(bytes: &[u8], puzzle: &Puzzle) -> Result<Self, Error> {
        let (reader, is_done) = begin(bytes, puzzle)?;
        Self::of(reader, is_done)
    }

    /// Nothing if the text may as well be a puzzle or a graph.
    pub fn if_unmistakable(bytes: &[u8], puzzle: &Puzzle) -> Option<Result<Self, Error>> {
        let (reader, is_done) = begin(bytes, puzzle).ok()?;
        (reader.is_unmistakable || is_done && reader.is_full_grid()).then(|| Self::of(reader, is_done))
    }

    fn of(reader: LogReader, is_done: bool) -> Result<Self, Error> {
        if is_done { finish(reader).map(Self::Read) } else { Ok(Self::Reading(reader.into())) }
    }
}

fn begin(bytes: &[u8], puzzle: &Puzzle) -> Result<(LogReader, bool), Error> {
    let mut reader = LogReader::new(bytes, puzzle).map_err(reading::refusal)?;
    let is_done = (0..AT_ONCE).any(|_| reader.work().is_done());
    Ok((reader, is_done))
}

pub(super) fn finish(reader: LogReader) -> Result<Log, Error> {
    let puzzle = reader.puzzle.clone();
    reading::readable(reader.finish().map_err(reading::refusal)?, &puzzle)
}
