//! What a table proves of itself. A rule here needs evidence in the text; where there is none, the user is asked.

use std::collections::HashSet;

use itertools::Itertools;

use super::cut::{BEFORE_LIST, LINKS};
use super::plan::Plan;
use super::titles::{self, has_distinct_heads, list_separators};
use crate::read::graph::draft::number;
use crate::read::graph::matrix::Matrix;
use crate::read::graph::row::{Row, Sides, tick};
use crate::read::options::Format;

/// The plan that `rows` prove, or else a likely one. `has_header` is what the caller has said of `header_row`.
pub fn plan(rows: &[Row], separator: &str, header_row: usize, has_header: Option<bool>) -> Plan {
    if Matrix::find(rows).is_ok_and(|matrix| matrix.is_proved()) {
        return Plan::of(Format::Matrix);
    }
    let (first, below) = (&rows[header_row], &rows[header_row + 1..]);
    if let Some(plan) = titles::plan(first, below).filter(|_| has_header != Some(false)) {
        return plan.under(Some(header_row));
    }
    let top = match has_header {
        Some(has_header) => Plan::default().under(has_header.then_some(header_row)),
        None => top(rows, header_row),
    };
    let body = &rows[top.skipped..];
    let may_be_header = has_header.is_none() && top.header.is_none() && stands_apart(first, below, separator);
    match by_rows(body, separator, top.declared.is_some()) {
        _ if may_be_header => likely(Some(first), below).under(Some(header_row)),
        Some(plan) => Plan { skipped: top.skipped, header: top.header, declared: top.declared, ..plan },
        None if has_header.is_none() && titles::likely_columns(first, below).is_some() => {
            likely(Some(first), below).under(Some(header_row))
        }
        None => likely(top.header.map(|_| first), body).under(top.header),
    }
}

/// What stands above the graph: titles, which are one cell that comes nowhere else, and counts that the rest bears out.
fn top(rows: &[Row], header_row: usize) -> Plan {
    let names: HashSet<_> = rows[header_row..].iter().flat_map(Row::names).collect();
    let is_title = |row: &&Row| number(row.cell(0)).is_none() && !names.contains(row.cell(0));
    let titles = rows[..header_row].iter().take_while(is_title).count();
    let counts = |skipped: usize| {
        let numbers = rows[titles..skipped].iter().flat_map(Row::names).map(|name| name.parse().ok());
        let (numbers, body) = (numbers.collect::<Option<Vec<usize>>>()?, &rows[skipped..]);
        let ends: HashSet<_> = body.iter().flat_map(|row| row.names().take(2)).collect();
        let has_room = |count: usize| {
            ends.len() == count
                || ends.len() < count
                    && ends.iter().all(|end| end.parse().is_ok_and(|end: usize| end <= count))
        };
        let declared = match numbers[..] {
            [vertices, edges] if edges == body.len() && has_room(vertices) => Some(vertices),
            [rows, columns, edges] if rows == columns && edges == body.len() => Some(rows),
            [vertices] if has_room(vertices) => Some(vertices),
            [edges] if edges == body.len() => None,
            _ => return None,
        };
        let header = (skipped > header_row).then_some(header_row);
        (!body.is_empty()).then(|| Plan { skipped, header, declared, ..Plan::default() })
    };
    counts(header_row)
        .or_else(|| counts(header_row + 1))
        .unwrap_or(Plan { skipped: titles, ..Plan::default() })
}

/// Whether the first names of `first` come nowhere `below`, where others come again or are numbers, or are a known title.
fn stands_apart(first: &Row, below: &[Row], separator: &str) -> bool {
    let mut names = HashSet::new();
    let repeats = below.iter().flat_map(Row::names).filter(|name| !names.insert(*name)).count() > 0;
    let is_above_numbers = first.names().all(|name| number(name).is_none())
        && below.iter().any(|row| number(row.cell(0)).is_some());
    let is_odd = (repeats || is_above_numbers) && !BEFORE_LIST.contains(&separator);
    (is_odd || !below.is_empty() && titles::is_known(first.cell(0)))
        && !first.names().take(2).any(|name| names.contains(name))
}

fn by_rows(rows: &[Row], separator: &str, is_counted: bool) -> Option<Plan> {
    let width = rows.iter().map(|row| row.cells.len()).max()?;
    let has_list =
        BEFORE_LIST.contains(&separator) && (separator != "->" || has_distinct_heads(rows) || width == 2);
    let is_cut_wrong =
        |name: &str| name.starts_with(['[', '{']) || name.contains(['(', '[']) != name.contains([')', ']']);
    if rows.iter().flat_map(Row::names).any(is_cut_wrong) {
        return None;
    }
    let (all, ends) = (Sides::of(rows, width), Sides::of(rows, 2));
    let is_distinct = all.heads.len() == rows.len();
    if let Some(split) = list_separators(rows, 1).into_iter().find(|_| width == 2) {
        let lists_a_head = |cell: &&str| {
            !all.heads.contains(cell) && cell.split(&split).any(|name| all.heads.contains(name.trim()))
        };
        if all.others.iter().any(lists_a_head) {
            return is_distinct.then(|| Plan { split: Some(split), ..Plan::of(Format::Adjacency) });
        }
    }
    if width <= 2 || has_list {
        // With nothing on both sides, this may be who takes what, or edges such as `A-B 3` that were cut wrong.
        let repeats = !is_distinct || HashSet::<&&str>::from_iter(&all.others).len() < all.others.len();
        let may_be_groups = !LINKS.contains(&separator) && (repeats || width > 2 && rows.len() > 1);
        let may_be_edge = |row: &Row| {
            row.cell(0).contains('-') && !LINKS.contains(&separator) || has_list && row.cell(1).contains(' ')
        };
        let is_doubtful =
            all.are_apart() && !is_counted && width > 1 && (may_be_groups || rows.iter().any(may_be_edge));
        return (!is_doubtful).then(|| Plan::of(if has_list { Format::Adjacency } else { Format::Edges }));
    }
    let has_loop =
        |width| rows.iter().any(|row| row.names().take(width).skip(1).any(|name| name == row.cell(0)));
    let has_weights =
        rows.iter().all(|row| row.cells.len() == 3 && number(row.cell(2)).is_some()) && !has_loop(2);
    if is_distinct && all.others.iter().all(|name| all.heads.contains(name)) && !has_loop(width) {
        // Three numbers may as well be an edge and its weight, unless each name is listed back.
        let pairs: HashSet<_> =
            rows.iter().flat_map(|row| row.names().map(|name| (row.cell(0), name))).collect();
        let is_mutual = pairs.iter().all(|&(a, b)| pairs.contains(&(b, a)));
        return (is_mutual || !has_weights).then(|| Plan::of(Format::Adjacency));
    }
    // Whole numbers, of which the first is never the same, may be a row's number and an edge.
    let may_be_numbered =
        is_distinct && rows.iter().flat_map(Row::names).all(|name| name.parse::<u64>().is_ok());
    (has_weights && (is_counted || !ends.are_apart() && !may_be_numbered))
        .then(|| Plan { columns: vec![0, 1], ..Plan::of(Format::Edges) })
}

/// The last row, if it is one new name that a header or an empty line sets apart from the edges.
pub fn footer<'a>(rows: &'a [Row], plan: &Plan) -> Option<&'a Row> {
    let (last, above) =
        rows.split_last().filter(|_| matches!(plan.format, Format::Edges | Format::Adjacency))?;
    let lone = above.iter().rev().take_while(|row| row.cells.len() == 1).count();
    let edge = above[..above.len() - lone].last()?;
    let is_apart = plan.header.is_some() && plan.declared.is_none() || last.line > edge.line + lone + 1;
    let is_new =
        |name| number(name).is_none() && !above.iter().flat_map(Row::names).any(|other| other == name);
    (is_apart && last.names().exactly_one().is_ok_and(is_new)).then_some(last)
}

/// The answer to offer first. It is never taken unasked.
pub fn likely(header: Option<&Row>, rows: &[Row]) -> Plan {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let is_even = rows.iter().all(|row| row.cells.len() == width);
    let is_binary = rows.iter().flat_map(Row::names).all(|name| tick(name).is_some());
    let (format, columns) = match header.and_then(|header| titles::likely_columns(header, rows)) {
        Some(columns) => (Format::Groups, columns),
        None if is_binary => (Format::Matrix, Vec::new()),
        None if Sides::of(rows, width).are_apart() => (Format::Groups, Vec::new()),
        None if is_even && width <= 3 => (Format::Edges, vec![0, 1]),
        None if has_distinct_heads(rows) => (Format::Adjacency, Vec::new()),
        None => (Format::Cliques, Vec::new()),
    };
    let split =
        list_separators(rows, *columns.last().unwrap_or(&1)).into_iter().find(|_| has_distinct_heads(rows));
    Plan { format, columns, split, ..Plan::default() }
}
