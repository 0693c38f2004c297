//! One reader for each thing that a row can be.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::plan::Plan;
use super::titles;
use crate::error::excerpt;
use crate::graph::Vertex;
use crate::read::graph::draft::Draft;
use crate::read::graph::matrix::Matrix;
use crate::read::graph::row::{Row, tick};
use crate::read::options::Format;

/// What people write in place of a neighbor where there is none.
const NONE: [&str; 9] = ["none", "(none)", "null", "n/a", "#n/a", "-", "–", "—", "∅"];

/// Keeps only `columns`, in their order, unless there are none.
pub fn select(rows: &mut [Row], columns: &[usize]) {
    for row in rows.iter_mut().filter(|_| !columns.is_empty()) {
        row.cells =
            columns.iter().map(|&column| row.cells.get(column).cloned().unwrap_or_default()).collect();
    }
}

pub fn read(mut rows: Vec<Row>, plan: &Plan, draft: &mut Draft) -> Result<(), String> {
    if let Some(header) = plan.header.map(|index| &rows[index]).filter(|_| !plan.columns.is_empty()) {
        // Such a row has a list that lacks its quotes, so that its cells are not under their titles.
        let is_shifted = |row: &&Row| row.cells.len() > header.cells.len().max(plan.columns.len());
        if let Some(row) = rows.iter().find(is_shifted).filter(|_| plan.declared.is_none()) {
            draft.line = row.line;
            return Err(format!("{} has more cells than the header has titles", row.quoted()));
        }
    }
    if plan.format == Format::Edges && !plan.columns.is_empty() && rows.iter().any(|row| row.cells.len() > 2)
    {
        draft.ignore("the weights or other columns beside the edges");
    }
    select(&mut rows, &plan.columns);
    if plan.format == Format::Matrix {
        return Matrix::find(&rows)?.read(draft);
    }
    let mut body = rows.split_off(plan.skipped);
    let header = plan.header.map(|index| &rows[index]);
    // A long table may repeat its header. Counts on top are none, and an edge may equal them.
    let repeated = header.filter(|_| plan.declared.is_none()).map(|header| &header.cells);
    body.retain(|row| row.names().next().is_some() && Some(&row.cells) != repeated);
    draft.declared = plan.declared;
    match (plan.format, header) {
        (Format::Edges, _) => read_edges(&body, plan, draft),
        (Format::Adjacency, _) => read_adjacency(&body, plan, draft),
        (Format::Groups, Some(header)) if titles::are_ticks(header, &body) => {
            read_ticks(header, &body, draft)
        }
        (Format::Groups, _) => read_groups(&body, plan, draft),
        _ => read_cliques(&body, plan, draft),
    }
}

/// The names in `cell`, which is one unless the plan splits it. Python writes a list as `['Math', 'Art']`.
fn items<'a>(cell: &'a str, plan: &Plan) -> Vec<&'a str> {
    let Some(split) = &plan.split else { return Vec::from_iter(Some(cell).filter(|cell| !cell.is_empty())) };
    let inner = cell.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    let around: &[char] = if inner.is_some() { &[' ', '\'', '"'] } else { &[' '] };
    let names = inner.unwrap_or(cell).split(split).map(|name| name.trim_matches(around));
    names.filter(|name| !name.is_empty()).collect()
}

fn names<'a>(row: &'a Row, plan: &Plan) -> Vec<&'a str> {
    row.names().flat_map(|cell| items(cell, plan)).collect()
}

/// The names in the first cell, and those after it. The cell that is leftmost in the file says what the row is about,
/// and is no list: `"Li, Ann"` is one student.
fn head_and_rest<'a>(row: &'a Row, plan: &Plan) -> Result<(Vec<&'a str>, Vec<&'a str>), String> {
    let leftmost = (0..plan.columns.len()).min_by_key(|&index| plan.columns[index]).unwrap_or(0);
    let names = |index| match row.cell(index) {
        "" if index == leftmost => Err(format!(
            "a name is missing in {}. Fill in each row, also where cells were merged",
            row.quoted()
        )),
        cell if index == leftmost => Ok(vec![cell]),
        cell => Ok(items(cell, plan)),
    };
    Ok((names(0)?, (1..row.cells.len()).map(names).collect::<Result<Vec<_>, _>>()?.concat()))
}

fn read_edges(rows: &[Row], plan: &Plan, draft: &mut Draft) -> Result<(), String> {
    for row in rows {
        draft.line = row.line;
        match names(row, plan)[..] {
            [] => {}
            [name] => {
                draft.vertex(name)?;
                draft.notice(&format!("\"{}\" stands alone, so this line adds no edge", excerpt(name)));
            }
            [a, b] => draft.join_names(a, b)?,
            _ => {
                let advice = "Pick two `columns`, or put a comma between names that have spaces";
                return Err(format!("{} is more than two names. {advice}", row.quoted()));
            }
        }
    }
    Ok(())
}

fn read_adjacency(rows: &[Row], plan: &Plan, draft: &mut Draft) -> Result<(), String> {
    let all_heads: HashSet<_> = rows.iter().map(|row| row.cell(0)).collect();
    let is_vertex = |name: &&&str| all_heads.contains(*name) || !NONE.contains(&&*name.to_lowercase());
    for row in rows {
        draft.line = row.line;
        let (heads, neighbors) = head_and_rest(row, plan)?;
        for head in heads {
            draft.vertex(head)?;
            neighbors.iter().filter(is_vertex).try_for_each(|neighbor| draft.join_names(head, neighbor))?;
        }
    }
    Ok(())
}

fn read_cliques(rows: &[Row], plan: &Plan, draft: &mut Draft) -> Result<(), String> {
    for row in rows {
        draft.line = row.line;
        let mut clique = BTreeSet::new();
        names(row, plan).into_iter().try_for_each(|name| add_to_clique(name, &mut clique, draft))?;
    }
    Ok(())
}

fn read_groups(rows: &[Row], plan: &Plan, draft: &mut Draft) -> Result<(), String> {
    let mut groups = Groups::new();
    for row in rows {
        draft.line = row.line;
        let (students, exams) = head_and_rest(row, plan)?;
        for exam in exams.into_iter().filter(|exam| !NONE.contains(&&*exam.to_lowercase())) {
            draft.vertex(exam)?;
            students.iter().try_for_each(|student| enroll(student, exam, &mut groups, draft))?;
        }
    }
    Ok(())
}

/// A sheet with a row for each student and a column for each exam, or the other way around if its corner says so.
fn read_ticks(header: &Row, rows: &[Row], draft: &mut Draft) -> Result<(), String> {
    let (mut groups, has_exams_in_rows) = (Groups::new(), titles::is_of_exams(header.cell(0)));
    let exams = if has_exams_in_rows {
        rows.iter().map(|row| &row.cells[0]).collect()
    } else {
        Vec::from_iter(&header.cells[1..])
    };
    exams.into_iter().try_for_each(|exam| draft.vertex(exam).map(drop))?;
    for row in rows {
        draft.line = row.line;
        for (column, cell) in row.cells.iter().enumerate().skip(1) {
            let advice = "Leave out totals and other `columns`";
            if tick(cell).ok_or_else(|| format!("\"{}\" is not a tick. {advice}", excerpt(cell)))? {
                let (left, top) = (row.cell(0), header.cell(column));
                let (student, exam) = if has_exams_in_rows { (top, left) } else { (left, top) };
                enroll(student, exam, &mut groups, draft)?;
            }
        }
    }
    Ok(())
}

/// The exams of each student so far.
type Groups<'a> = HashMap<&'a str, BTreeSet<Vertex>>;

fn enroll<'a>(
    student: &'a str,
    exam: &str,
    groups: &mut Groups<'a>,
    draft: &mut Draft,
) -> Result<(), String> {
    if !groups.contains_key(student) && student.contains(char::is_alphabetic) {
        draft.note_spelling(student);
    }
    add_to_clique(exam, groups.entry(student).or_default(), draft)
}

fn add_to_clique(name: &str, clique: &mut BTreeSet<Vertex>, draft: &mut Draft) -> Result<(), String> {
    let new = draft.vertex(name)?;
    if clique.insert(new) {
        clique.iter().filter(|&&other| other != new).try_for_each(|&other| draft.join(other, new))?;
    }
    Ok(())
}
