//! The steps that a transcript stands for, by its own evidence and the user's answers.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::names::plain_number;
use super::transcript::{LogForm, NO_COLOR, Place, Transcript, Written};
use crate::graph::{Board, Color, Vertex};
use crate::timeline::Assignment;
use crate::wire::{apply, incoming};

/// How a log is to be read, as far as that has been said.
#[apply(incoming)]
#[derive(Default, Eq)]
pub(crate) struct LogReading {
    pub vertices_from: Option<u8>,
    pub colors_from: Option<u8>,
    /// For each of the first wordings, whether its lines are steps. Those of the rest count as steps meanwhile.
    pub is_step: Vec<bool>,
}

/// What the text does not settle, with a step to show it on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    VerticesFrom(Written),
    ColorsFrom(Written),
    /// Whether the lines that are worded like this one are steps.
    IsStep(Written),
}

/// Cheap to clone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Log {
    pub transcript: Arc<Transcript>,
    /// What the user has said.
    pub told: LogReading,
    /// How positions count, if there are any, and how colors do, if that could be in doubt.
    pub vertices_from: Option<u8>,
    pub colors_from: Option<u8>,
    /// While there is one, there are no entries.
    pub question: Option<Question>,
    /// The color that a vertex has from then on; none for an uncoloring.
    pub entries: Arc<Vec<Assignment>>,
    /// The step after the entries, if it has no vertex of the puzzle or no color.
    pub unreadable: Option<Written>,
    pub is_answer: bool,
}

impl Log {
    /// Whether none has been brought. One that waits for an answer has no entries, and yet is there.
    pub fn is_empty(&self) -> bool {
        self.transcript.steps.is_empty()
    }

    pub fn new(transcript: Arc<Transcript>, told: LogReading, board: &Board) -> Self {
        let mut log = Self { transcript, told, ..Self::default() };
        log.question = log.read(board).err();
        log
    }

    /// The same text, read as `told`.
    pub fn read_as(&self, told: LogReading, board: &Board) -> Self {
        Self::new(Arc::clone(&self.transcript), told, board)
    }

    /// What is written for each of the entries, and after them.
    pub fn steps(&self) -> impl Iterator<Item = &Written> + Clone {
        let is_step = |step: &&Written| self.told.is_step.get(usize::from(step.wording)) != Some(&false);
        self.transcript.steps.iter().filter(is_step)
    }

    /// The line of an entry, unless a link has not kept it.
    pub fn line(&self, entry: usize) -> Option<u32> {
        let is_whole = !self.told.is_step.contains(&false);
        let step = if is_whole { self.transcript.steps.get(entry) } else { self.steps().nth(entry) };
        step.map(|step| step.line).filter(|&line| line > 0)
    }

    /// What to ask before the log is blamed, if its colorings come in several wordings.
    pub fn wording_question(&self) -> Option<Question> {
        if self.transcript.wordings.len() <= self.told.is_step.len().max(1) {
            return None;
        }
        let mut colorings =
            self.steps().filter(|step| step.color > 0 || self.colors_from == Some(0) && step.color == 0);
        let open = *colorings.clone().find(|step| usize::from(step.wording) >= self.told.is_step.len())?;
        colorings.any(|step| step.wording != open.wording).then_some(Question::IsStep(open))
    }

    fn read(&mut self, board: &Board) -> Result<(), Question> {
        let named = board.names().iter().zip(board.graph().vertices());
        let names: HashMap<u32, _> =
            named.filter_map(|(name, vertex)| Some((plain_number(name)?, vertex))).collect();
        self.vertices_from = self.first_position(&names, board)?;
        let first = self.vertices_from;
        let vertex = |step: &Written| match (step.place, first) {
            (Place::Number(name), None) => names.get(&name).copied(),
            (place, first) => place.vertex(first.unwrap_or(0), board),
        };
        self.colors_from = self.first_color(vertex, board)?;
        let entry = |step: &Written| {
            let shift = i32::from(self.colors_from == Some(0));
            let color = if step.color == NO_COLOR { 0 } else { step.color.saturating_add(shift) };
            Some(Assignment { vertex: vertex(step)?, color: Color::new(color.try_into().ok()?) })
        };
        let (mut entries, mut seen): (Vec<_>, _) = (self.steps().map_while(entry).collect(), HashSet::new());
        let different = entries.iter().take_while(|entry| seen.insert(entry.vertex)).count();
        // Rows that come back to a vertex before all have had one are steps after all.
        self.is_answer = self.transcript.form == LogForm::Answer
            && [entries.len(), board.graph().vertex_count()].contains(&different);
        if self.is_answer {
            entries.truncate(different);
        }
        let unreadable = self.steps().nth(entries.len()).copied();
        (self.entries, self.unreadable) = (entries.into(), unreadable);
        Ok(())
    }

    /// Nothing if the log has only names, of which some may be among the numeric `names`.
    fn first_position(&self, names: &HashMap<u32, Vertex>, board: &Board) -> Result<Option<u8>, Question> {
        let numbered = self.steps().filter(|step| matches!(step.place, Place::Number(_) | Place::Cell(..)));
        let is_name = |step: &Written| matches!(step.place, Place::Number(name) if names.contains_key(&name));
        let Some(&sample) = numbered.clone().next().filter(|_| !numbered.clone().all(is_name)) else {
            return Ok(None);
        };
        // A 0 fits only from 0, and the highest position only from 1.
        let fits = |step: &Written, first| step.place.vertex(first, board).is_some();
        let proves = |first: u8| numbered.clone().any(|step| fits(step, first) && !fits(step, 1 - first));
        if !names.is_empty() && numbered.clone().any(is_name) {
            // Either the names are positions too, or one of the other numbers is a slip.
            let can_be = (0..2).any(|first| numbered.clone().all(|step| fits(step, first)));
            return can_be.then(|| self.told.vertices_from.ok_or(Question::VerticesFrom(sample))).transpose();
        }
        let proven = || Some(proves(1)).filter(|&from_1| from_1 != proves(0)).map(u8::from);
        self.told.vertices_from.or_else(proven).map(Some).ok_or(Question::VerticesFrom(sample))
    }

    /// Nothing if the colors are a board's digits, or our own.
    fn first_color(
        &self,
        vertex: impl Fn(&Written) -> Option<Vertex>,
        board: &Board,
    ) -> Result<Option<u8>, Question> {
        let Some(&first) = self.steps().next().filter(|_| self.transcript.form != LogForm::Ours) else {
            return Ok(None);
        };
        if self.told.colors_from.is_some() || board.is_grid() {
            return Ok(self.told.colors_from);
        } else if first.color == 0 {
            return Ok(Some(0));
        }
        let mut is_colored = vec![false; board.graph().vertex_count()];
        for (step, vertex) in self.steps().map_while(|step| Some((step, vertex(step)?))) {
            let was_colored = std::mem::replace(&mut is_colored[vertex.index()], step.color > 0);
            if step.color == 0 && !was_colored {
                return Err(Question::ColorsFrom(*step));
            }
        }
        Ok(Some(1))
    }
}
