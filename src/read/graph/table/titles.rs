//! The column titles that say what a row is. `docs/formats.md` lists them.

use std::collections::HashSet;

use super::plan::Plan;
use crate::read::graph::draft::number;
use crate::read::graph::row::{Row, tick};
use crate::read::options::Format;

/// A header stands among so many rows.
pub const LOWEST_HEADER: usize = 8;

const ENDS: [[&str; 2]; 4] = [["source", "target"], ["from", "to"], ["src", "dst"], ["u", "v"]];
const VERTICES: [&str; 2] = ["node", "vertex"];
const STUDENTS: [&str; 6] = ["student", "pupil", "participant", "candidate", "person", "name"];
const EXAMS: [&str; 6] = ["exam", "course", "class", "subject", "module", "paper"];

/// A title in lower case, without its number: `Exam_2` is `exam`.
fn stem(title: &str) -> String {
    let title = title.to_lowercase().replace('_', " ");
    title.trim_start_matches('#').trim_end_matches(|ch: char| ch.is_ascii_digit() || ch == ' ').into()
}

/// Whether `title` is one of `words`, perhaps as in `Exams` or `Exam code`.
fn is_among(title: &str, words: &[&str]) -> bool {
    let is_ending = |ending| ["", "s", "es", " id", "id", " code", " name"].contains(&ending);
    let stem = stem(title);
    words.iter().any(|word| stem.strip_prefix(word).is_some_and(is_ending))
}

pub fn is_known(title: &str) -> bool {
    [&VERTICES[..], &STUDENTS, &EXAMS].iter().any(|words| is_among(title, words))
}

pub fn is_of_exams(title: &str) -> bool {
    is_among(title, &EXAMS)
}

/// The row that is the header if there is one: it has `title`, or known titles, or is the first of several cells.
pub fn find_row(rows: &[Row], title: Option<&str>) -> usize {
    let find = |test: &dyn Fn(usize) -> bool| (0..rows.len().min(LOWEST_HEADER)).find(|&index| test(index));
    let has = |index: usize, words| rows[index].names().any(|title| is_among(title, words));
    find(&|index| rows[index].names().any(|name| Some(name) == title))
        .or_else(|| find(&|index| has(index, &STUDENTS) && has(index, &EXAMS)))
        .or_else(|| find(&|index| rows[index].cells.len() > 1 && !rows[index].cell(0).ends_with(':')))
        .unwrap_or(0)
}

/// Whether the last row is a label such as `Total` or `Total entries`, which is no name above, and counts.
pub fn end_in_totals(rows: &[Row]) -> bool {
    let [_, above @ .., last] = rows else { return false };
    let label = last.names().next().unwrap_or_default();
    let words: Vec<_> = last.names().flat_map(|name| name.split([' ', ':'])).map(str::to_lowercase).collect();
    words.iter().take(2).any(|word| ["total", "totals", "sum"].contains(&&**word))
        && words.last().is_some_and(|word| number(word).is_some())
        && last.names().skip(1).all(|cell| number(cell).is_some())
        && !above.iter().flat_map(Row::names).any(|name| name == label)
}

/// The plan that `header` proves for the `rows` under it.
pub fn plan(header: &Row, rows: &[Row]) -> Option<Plan> {
    let stems: Vec<_> = header.cells.iter().map(|title| stem(title)).collect();
    // A title is no name in the table, but for where a long table repeats its header.
    let titles: HashSet<_> = header.names().collect();
    let mut names = rows.iter().filter(|row| row.cells != header.cells).flat_map(Row::names);
    if are_ticks(header, rows) {
        let corner = header.cell(0);
        return (corner.is_empty() || is_known(corner)).then(|| Plan::of(Format::Groups));
    } else if names.any(|name| titles.contains(name)) {
        return None;
    }
    let place = |word| header.names().filter(|title| title.eq_ignore_ascii_case(word)).count() == 1;
    let place = |word| stems.iter().position(|stem| stem == word).filter(|_| place(word));
    if let Some(columns) =
        ENDS.into_iter().filter(|_| !rows.is_empty()).find_map(|[a, b]| Some(vec![place(a)?, place(b)?]))
    {
        return Some(Plan { columns, ..Plan::of(Format::Edges) });
    }
    let (first, second) = (header.cell(0), header.cell(1));
    let are_alike = |stems: &[String]| stems.iter().all(|stem| *stem == stems[0]);
    if stems.len() == 2 && are_alike(&stems) && rows.first().is_some_and(|row| stem(row.cell(0)) != stems[0])
    {
        return (!stems[0].is_empty())
            .then(|| Plan { is_proved: is_known(first), ..Plan::of(Format::Edges) });
    }
    let columns = if is_among(first, &STUDENTS) && is_of_exams(second) && are_alike(&stems[1..]) {
        Vec::new()
    } else if is_of_exams(first) && is_among(second, &STUDENTS) && stems.len() == 2 {
        vec![1, 0]
    } else {
        return None;
    };
    // Under a plural, each student or exam has one row, with a list.
    let (is_plural, is_distinct) = (stems[1].ends_with('s') && stems[1] != "class", has_distinct_heads(rows));
    let signs = list_separators(rows, 1);
    let split = signs.first().cloned();
    if !columns.is_empty() {
        // A student's name may have a comma, so that is no reason to ask.
        return Some(Plan {
            columns,
            split: split.filter(|_| is_plural && is_distinct),
            ..Plan::of(Format::Groups)
        });
    }
    let may_have_lists = is_plural || is_distinct && stems.len() == 2;
    let are_lists_clear = is_plural && is_distinct && signs.len() == 1;
    // A cell too many may be half of a student's name.
    let fits = is_plural || rows.iter().all(|row| row.cells.len() <= stems.len());
    let split = split.filter(|_| may_have_lists);
    Some(Plan { is_proved: fits && (split.is_none() || are_lists_clear), split, ..Plan::of(Format::Groups) })
}

/// The columns whose titles only mention a student and exams. That proves nothing, but is worth a suggestion.
pub fn likely_columns(header: &Row, rows: &[Row]) -> Option<Vec<usize>> {
    let mentioning = |words: &'static [&str]| {
        (0..header.cells.len())
            .filter(|&place| words.iter().any(|word| stem(header.cell(place)).contains(word)))
    };
    let student = STUDENTS.chunks(1).find_map(|word| mentioning(word).next())?;
    // A student with several rows has one exam in each.
    let students: HashSet<_> = rows.iter().map(|row| row.cell(student)).collect();
    let most = if students.len() < rows.len() { 1 } else { usize::MAX };
    let exams: Vec<_> = mentioning(&EXAMS).filter(|&place| place != student).take(most).collect();
    (!exams.is_empty()).then(|| [vec![student], exams].concat())
}

/// Whether most `rows` have only ticks after their first cell, so that the titles are the names.
pub fn are_ticks(header: &Row, rows: &[Row]) -> bool {
    let is_ticked =
        |row: &&Row| row.cells.len() > 1 && row.cells[1..].iter().all(|cell| tick(cell).is_some());
    let filled = rows.iter().filter(|row| row.cells.len() > 1).count();
    header.cells.len() > 2 && 2 * rows.iter().filter(is_ticked).count() > filled
}

pub fn has_distinct_heads(rows: &[Row]) -> bool {
    let mut heads = HashSet::new();
    rows.iter().all(|row| heads.insert(row.cell(0)))
}

/// What could part the names, if the cells of `column` were lists. The likeliest is first.
pub fn list_separators(rows: &[Row], column: usize) -> Vec<String> {
    let is_used = |sign: &&str| rows.iter().any(|row| row.cell(column).contains(sign));
    [";", "|", ","].into_iter().filter(is_used).map(String::from).collect()
}
