//! A log as the value of a link's key, with all that its verdict needs.
//!
//! The steps come last, as `vertex.color` joined by `_`, after `12-` if they begin with step 12. Alone they are a
//! whole log. Otherwise the facts come first, then the words and the sample of each wording, each followed by `*`.

use std::fmt::Write;

use super::log::{Log, LogReading};
use super::transcript::{Place, Transcript, Wording, Written};
use crate::Error;
use crate::error::excerpt;
use crate::graph::Board;

impl Log {
    pub fn to_link(&self) -> String {
        let Transcript { form, steps, wordings, steps_before, skipped, first_skipped, last_line } =
            &*self.transcript;
        let mut link = String::new();
        if self.line(0).is_some() || !wordings.is_empty() {
            let [vertices, colors] = [self.told.vertices_from, self.told.colors_from]
                .map(|first| first.map_or(String::new(), |first| first.to_string()));
            let is_step: String = self.told.is_step.iter().map(|&is| if is { 'y' } else { 'n' }).collect();
            link = format!("{form}.{skipped}.{first_skipped}.{last_line}.{vertices}.{colors}.{is_step}*");
        }
        link.extend(
            wordings.iter().map(|Wording { words, sample }| format!("{words}*{}*", sample.replace('*', "∗"))),
        );
        link.extend((*steps_before > 0).then(|| format!("{}-", steps_before + 1)));
        let mut line = 0;
        for step in steps {
            write_step(&mut link, step, line).expect("a string takes any text");
            line = step.line;
        }
        link.pop();
        link
    }

    pub fn from_link(text: &str, board: &Board) -> Result<Self, Error> {
        let wrong =
            |text: &str, what: &str| Error::link("log", format!("\"{}\" is not {what}.", excerpt(text)));
        let (head, steps) = text.rsplit_once('*').map_or((None, text), |(head, steps)| (Some(head), steps));
        let facts = head.map(|head| read_facts(head).ok_or_else(|| wrong(head, "the start of a log")));
        let (mut transcript, told) = facts.transpose()?.unwrap_or_default();
        let late = steps.split_once('-').and_then(|(first, rest)| Some((first.parse::<u64>().ok()?, rest)));
        let (first_step, steps) = late.unwrap_or((1, steps));
        transcript.steps_before = first_step.saturating_sub(1);
        let mut line = head.map(|_| 0);
        for text in steps.split_terminator('_') {
            let step = read_step(text, line, board)
                .ok_or_else(|| wrong(text, "a vertex of this puzzle and a color, such as 3.5"))?;
            line = line.and(Some(step.line));
            transcript.steps.push(step);
        }
        Ok(Self::new(transcript.into(), told, board))
    }
}

/// `place.color_`, or `place.color.lines.wording_` unless it has the first wording and the line after `before`.
fn write_step(link: &mut String, step: &Written, before: u32) -> std::fmt::Result {
    match step.place {
        Place::Named(vertex) => write!(link, "{}.{}", vertex.index(), step.color),
        Place::Number(number) => write!(link, "n{number}.{}", step.color),
        Place::Cell(row, column) => write!(link, "{row}x{column}.{}", step.color),
        Place::Unknown => write!(link, "u.{}", step.color),
    }?;
    if step.line > 0 && (step.line - before, step.wording) != (1, 0) {
        write!(link, ".{}.{}", step.line - before, step.wording)?;
    }
    write!(link, "_")
}

fn read_step(text: &str, before: Option<u32>, board: &Board) -> Option<Written> {
    let (place, color, lines, wording) = match text.split('.').collect::<Vec<_>>()[..] {
        [place, color] => (place, color, 1, 0),
        [place, color, lines, wording] => (place, color, lines.parse().ok()?, wording.parse().ok()?),
        _ => return None,
    };
    let place = match (place.strip_prefix('n'), place.split_once('x')) {
        _ if place == "u" => Place::Unknown,
        (Some(number), _) => Place::Number(number.parse().ok()?),
        (_, Some((row, column))) => Place::Cell(row.parse().ok()?, column.parse().ok()?),
        _ => Place::Named(Place::Number(place.parse().ok()?).vertex(0, board)?),
    };
    let line = before.map_or(0, |before| before.saturating_add(lines));
    Some(Written { line, place, color: color.parse().ok()?, wording })
}

fn read_facts(head: &str) -> Option<(Transcript, LogReading)> {
    let parts: Vec<_> = head.split('*').collect();
    let facts: [_; 7] = parts[0].split('.').collect::<Vec<_>>().try_into().ok()?;
    let [form, skipped, first_skipped, last_line, vertices, colors, is_step] = facts;
    let wording = |&[words, sample]: &[&str; 2]| Wording { words: words.into(), sample: sample.into() };
    let transcript = Transcript {
        form: form.parse().ok()?,
        wordings: parts[1..].as_chunks().0.iter().map(wording).collect(),
        skipped: skipped.parse().ok()?,
        first_skipped: first_skipped.parse().ok()?,
        last_line: last_line.parse().ok()?,
        ..Transcript::default()
    };
    let [vertices_from, colors_from] =
        [vertices, colors].map(|first| first.parse().ok().filter(|&first| first < 2));
    Some((
        transcript,
        LogReading { vertices_from, colors_from, is_step: is_step.chars().map(|is| is == 'y').collect() },
    ))
}
