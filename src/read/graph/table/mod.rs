//! A graph as a table. The text is [`cut`] into rows, and one of the [`formats`] reads them. Which one is told by the
//! caller, or by the [`titles`] or other [`proof`] in the table. Without either, the caller is asked.

mod cut;
mod formats;
mod plan;
mod proof;
mod titles;

use self::plan::Plan;
use super::draft::Draft;
use super::row::Row;
use crate::error::excerpt;
use crate::read::options::{Column, Format, ReadOptions};
use crate::read::reading::Sample;
use crate::text;

/// Reads the table in `text`, and fills in `sample` even if that fails.
pub fn read(text: &str, told: &ReadOptions, sample: &mut Sample, draft: &mut Draft) -> Result<(), String> {
    let (mut rows, separator) = cut::rows(text, draft)?;
    let has_totals = titles::end_in_totals(&rows);
    if let Some(totals) = rows.pop_if(|_| has_totals) {
        draft.line = totals.line;
        draft.notice(&format!("took {} for a row of totals", totals.quoted()));
    }
    read_rows(rows, Some(separator), told, sample, draft)
}

/// The same for `rows`. Those that no `separator` has cut are from another form, and prove nothing.
pub fn read_rows(
    mut rows: Vec<Row>,
    separator: Option<&str>,
    told: &ReadOptions,
    sample: &mut Sample,
    draft: &mut Draft,
) -> Result<(), String> {
    if rows.is_empty() {
        return Ok(());
    }
    let title = told.columns.iter().find_map(title_of);
    let header_row = titles::find_row(&rows, title.as_deref());
    let header = told.header.or(title.map(|_| true));
    *sample = Sample { header_row, options: told.clone(), ..sample_of(&rows) };

    draft.line = rows[header_row].line;
    let place = |column| place_of(column, &rows[header_row], sample.column_count);
    let columns: Vec<_> = told.columns.iter().map(place).collect::<Result<_, _>>()?;
    let mut plan = if told.format.is_open() {
        formats::select(&mut rows, &columns);
        separator
            .map_or_else(|| proof::likely(None, &rows), |sign| proof::plan(&rows, sign, header_row, header))
    } else {
        let header = (header == Some(true)).then_some(header_row);
        Plan { columns, ..Plan::of(told.format) }.under(header)
    };
    plan.split = told.split.clone().or(plan.split);
    (sample.options, sample.is_question) = (plan.options(), !plan.is_proved);
    if !plan.is_proved {
        return Err(question(&plan, &rows[header_row]));
    }
    if let Some(footer) = proof::footer(&rows, &plan).filter(|_| told.format.is_open()) {
        (draft.line, sample.is_question) = (footer.line, true);
        return Err(format!(
            "cannot tell whether {} is a vertex or a footer. Remove the line, or set `format` to \"{}\" to keep it",
            footer.quoted(),
            plan.format
        ));
    }
    for (index, row) in rows[..plan.skipped].iter().enumerate() {
        // A matrix tells of its own first rows, and a header that the caller has named is no news.
        if plan.format == Format::Matrix || header.is_some() && plan.header == Some(index) {
            continue;
        }
        let is_count = plan.declared.is_some() && row.cell(0).parse::<usize>().is_ok();
        let role = if is_count {
            "the size of the graph"
        } else if plan.header == Some(index) {
            "a header"
        } else {
            "a title"
        };
        draft.line = row.line;
        draft.notice(&format!("took {} for {role}", row.quoted()));
    }
    formats::read(rows, &plan, draft)
}

fn title_of(column: &Column) -> Option<String> {
    if let Column::Title(title) = column { Some(text::name(title)) } else { None }
}

fn place_of(column: &Column, header: &Row, count: usize) -> Result<usize, String> {
    let title = match *column {
        Column::Place(place) if place < count => return Ok(place),
        Column::Place(place) => {
            return Err(format!("`columns` has {place}, but the table's columns are 0 to {}", count - 1));
        }
        Column::Title(ref title) => text::name(title),
    };
    let places: Vec<_> = (0..count).filter(|&place| header.cell(place) == title).collect();
    match places[..] {
        [place] => Ok(place),
        [] => Err(format!("`columns` has \"{}\", but the header is {}", excerpt(&title), listed(header))),
        _ => Err(format!("several columns are titled \"{}\"; give `columns` their places", excerpt(&title))),
    }
}

fn sample_of(rows: &[Row]) -> Sample {
    const COLUMNS: usize = 40;
    let cells = |row: &Row| row.cells.iter().take(COLUMNS).map(|cell| excerpt(cell)).collect();
    Sample {
        rows: rows.iter().take(titles::LOWEST_HEADER).map(cells).collect(),
        row_count: rows.len(),
        column_count: rows.iter().map(|row| row.cells.len()).max().unwrap_or(0),
        ..Sample::default()
    }
}

/// `0 "Student", 1 "Exam"`.
fn listed(row: &Row) -> String {
    let cells =
        row.cells.iter().take(12).enumerate().map(|(place, cell)| format!("{place} \"{}\"", excerpt(cell)));
    cells.collect::<Vec<_>>().join(", ")
}

fn question(likely: &Plan, first: &Row) -> String {
    let header = if likely.header.is_some() { ", header: true" } else { "" };
    let columns =
        if likely.columns.is_empty() { String::new() } else { format!(", columns: {:?}", likely.columns) };
    let split = likely.split.as_ref().map_or(String::new(), |split| format!(", split: {split:?}"));
    format!(
        "cannot tell what a row of this table is. Set `format` to \"edges\" (two things that clash), \"groups\" (a \
         person and what they take), \"cliques\" (things taken together), \"adjacency\" (a thing and its neighbors) \
         or \"matrix\". Set `header` if this row is titles, and `columns` to pick from {}. Likely: {{ format: \
         \"{}\"{header}{columns}{split} }}",
        listed(first),
        likely.format,
    )
}
