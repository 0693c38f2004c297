//! Cuts a text into rows of names. The whole text has one separator.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use crate::error::excerpt;
use crate::graph::MAX_NAME_LENGTH;
use crate::numbers::grouped;
use crate::read::graph::draft::{ATTRIBUTES, DIRECTIONS, Draft};
use crate::read::graph::row::Row;
use crate::text;

/// Of those that stand on equally many lines, the first is the separator.
const SEPARATORS: [&str; 10] = ["\t", "->", ":", "=", ";", "|", ",", "--", " - ", " – "];
/// What stands between a name and a list of its neighbors.
pub const BEFORE_LIST: [&str; 3] = ["->", ":", "="];
/// What says that two names are joined.
pub const LINKS: [&str; 5] = ["->", "--", " - ", " – ", "-"];
/// Enough for the most edges, listed from both ends.
const MOST_LINES: usize = 3_000_000;

/// The rows that are not empty, and their separator.
pub fn rows(text: &str, draft: &mut Draft) -> Result<(Vec<Row>, &'static str), String> {
    if text.lines().count() > MOST_LINES {
        return Err(format!("the table has more than the limit of {} lines", grouped(MOST_LINES as u64)));
    }
    let lines = content(text, draft);
    let separator = separator(&lines);
    if separator == "->" {
        draft.ignore(DIRECTIONS);
    }
    let (table, delimiter) = match separator {
        _ if BEFORE_LIST.contains(&separator) => (lists_to_tabs(&lines, separator), "\t"),
        _ if LINKS.contains(&separator) => (lines.join("\n").replace(separator, "\t"), "\t"),
        " " => (lines.join("\n").replace('\t', " "), " "),
        _ => (lines.join("\n"), separator),
    };
    let mut rows = records(&table, delimiter, draft)?;
    let margin = rows.iter().filter_map(|row| row.cells.iter().position(|cell| !cell.is_empty())).min();
    for row in &mut rows {
        row.cells.drain(..margin.unwrap_or(0));
    }
    drop_punctuation(&mut rows);
    Ok((rows, separator))
}

/// The lines of `text`, with those emptied that are comments or frames. `%rax` and `#1` are names.
fn content<'a>(text: &'a str, draft: &mut Draft) -> Vec<&'a str> {
    let is_comment = |line: &str| {
        let rest = line.trim_start_matches(['#', '%']);
        let signs = line.len() - rest.len();
        signs > 1 || signs == 1 && (rest.is_empty() || rest.starts_with(' ')) || line.starts_with("//")
    };
    let is_frame = |line: &str| {
        let is_ruled = line.contains("---") && line.chars().all(|ch| "-|:+ ".contains(ch));
        is_ruled || line.starts_with("```") || line.starts_with("sep=")
    };
    let mut lines: Vec<_> = text.lines().map(|line| line.trim_matches(' ')).collect();
    // Typed on one line, edges are `A-B, B-C, and C-A`.
    if let [line] = lines[..]
        && line.split(',').count() > 2
        && line.split_terminator(',').all(|edge| edge.contains('-'))
    {
        lines = line.split(',').map(|edge| edge.trim().trim_start_matches("and ")).collect();
    }
    // In a block of comments at the top, as networkx writes it, not every one has its space.
    let block = lines.iter().take_while(|line| line.starts_with('#')).count();
    let top = lines[..block].iter().rposition(|line| is_comment(line)).unwrap_or(0);
    for (index, line) in lines.iter_mut().enumerate() {
        if index < top || is_comment(line) || is_frame(line) {
            *line = "";
        }
    }
    // networkx also ends each edge with its attributes.
    if lines.iter().all(|line| line.is_empty() || line.ends_with('}') && line.contains(" {")) {
        lines.iter_mut().for_each(|line| *line = line.split(" {").next().unwrap_or_default());
        draft.ignore(ATTRIBUTES);
    }
    lines
}

fn separator(lines: &[&str]) -> &'static str {
    let sample: Vec<_> =
        lines.iter().filter(|line| !line.is_empty()).take(1000).map(|line| unquoted(line)).collect();
    let parts = |line: &str, sign: &str| match line.split_once(sign) {
        _ if sign == ":" && line.starts_with("- ") => true,
        // Not so in `Math,9:00` or `9:00,10:00`.
        Some((head, list)) if BEFORE_LIST.contains(&sign) => {
            !head.contains([',', ';']) && (sign == "->" || !list.contains(sign))
        }
        // A sign that only closes a line parts nothing, unless it follows the only name.
        Some((head, rest)) => !rest.is_empty() || !head.contains([' ', ',', ';', '-']),
        None => false,
    };
    let count = |sign: &str| sample.iter().filter(|line| parts(line, sign)).count();
    // A few lines such as `Vertices: 7` make no lists of the others.
    let has_other = |line: &str, sign: &str| !parts(line, sign) && line.contains([' ', ',']);
    let is_usual = |sign: &&str| {
        !BEFORE_LIST.contains(sign)
            || count(sign) > 2 * sample.iter().filter(|line| has_other(line, sign)).count()
    };
    let best = SEPARATORS.into_iter().rev().filter(is_usual).max_by_key(|sign| count(sign)).unwrap_or(",");
    // Names have spaces and hyphens too, so those count only where most lines have nothing better.
    let weak = if count("-") > count(" ") { "-" } else { " " };
    if count(best) > 0 && 2 * count(best) >= count(weak) { best } else { weak }
}

/// What stands outside the quotes of `line`.
fn unquoted(line: &str) -> String {
    if line.matches('"').count() % 2 == 1 {
        line.into()
    } else {
        line.split('"').step_by(2).collect::<Vec<_>>().join("\"")
    }
}

/// Writes `A: B, C`, `A = B and C`, `A: B C`, and YAML's `A:` above `- B`, with tabs between the names.
fn lists_to_tabs(lines: &[&str], sign: &str) -> String {
    let heads: HashSet<_> = lines.iter().filter_map(|line| Some(line.split_once(sign)?.0.trim())).collect();
    let has_commas = lines
        .iter()
        .any(|line| line.trim_end_matches(';').contains([',', ';', '"']) || line.contains(" and "));
    let is_spaced = sign != "->" && !has_commas && !heads.iter().any(|head| head.contains(' '));
    let (mut table, mut head) = (String::new(), "");
    for line in lines {
        if let Some(item) = line.strip_prefix("- ") {
            // The head is written for each item, so one that is too long for a name is cut, and stays too long.
            table += &format!(
                "{}\t{}",
                text::head(head, 5 * MAX_NAME_LENGTH),
                item.split(" #").next().unwrap_or(item).trim_matches('\'')
            );
        } else if !line.is_empty() {
            let list;
            (head, list) = line.split_once(sign).unwrap_or((line, ""));
            table += head;
            // Without a word for no neighbors, `D:` would pass for a title.
            let list = list.trim_matches([' ', '[', ']', '{', '}']);
            let items = if list.is_empty() && head != *line { "∅" } else { list }.split(sign);

            for item in items.flat_map(|item| item.split([';', if is_spaced { ' ' } else { ',' }])) {
                let names =
                    if heads.contains(item.trim()) { item.into() } else { item.replace(" and ", "\t") };
                table += &format!("\t{names}");
            }
        }
        table.push('\n');
    }
    table
}

fn records(table: &str, delimiter: &str, draft: &mut Draft) -> Result<Vec<Row>, String> {
    // People type a space after a delimiter, where CSV would take the quote for a part of the name.
    let table = table.replace(&format!("{delimiter} \""), &format!("{delimiter}\""));
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter.as_bytes()[0]).has_headers(false).flexible(true);
    let (mut reader, mut record) = (builder.from_reader(table.as_bytes()), csv::StringRecord::new());
    let (mut rows, mut names) = (Vec::<Row>::new(), HashMap::<String, Rc<str>>::new());
    let mut start = reader.position().clone();
    while reader.read_record(&mut record).map_err(|error| error.to_string())? {
        let span = &table[start.byte() as usize..reader.position().byte() as usize];
        let raw = span.trim_matches('\n');
        draft.line = start.line() as usize + span.len() - span.trim_start_matches('\n').len();
        start = reader.position().clone();
        if raw.contains('\n') && raw.matches('"').count() % 2 == 1 {
            return Err("a quote is not closed".into());
        }
        let is_uncut = delimiter == " " || record.len() == 1 && !rows.is_empty();
        if is_uncut && unquoted(raw.trim_end_matches([',', ';'])).contains(['\t', ',', ';']) {
            return Err(format!("\"{}\" has another separator than the other lines", excerpt(raw)));
        }
        let name = |field: &str| match names.get(field) {
            Some(name) => Rc::clone(name),
            None => Rc::clone(names.entry(field.into()).or_insert(text::name(field).into())),
        };
        let mut cells: Vec<_> =
            record.iter().filter(|field| delimiter != " " || !field.is_empty()).map(name).collect();
        while cells.pop_if(|cell| cell.is_empty()).is_some() {}
        if !cells.is_empty() {
            rows.push(Row { line: draft.line, cells });
        }
    }
    Ok(rows)
}

/// What closes a line is no part of its last name, if the table has that name without it.
fn drop_punctuation(rows: &mut [Row]) {
    const CLOSERS: [char; 3] = ['.', ',', ';'];
    let is_closed = |row: &Row| row.cell(row.cells.len() - 1).ends_with(CLOSERS);
    if !rows.iter().any(is_closed) {
        return;
    }
    let unclosed = |row: &Row| row.cells[..row.cells.len() - usize::from(is_closed(row))].to_vec();
    let known: HashSet<_> = rows.iter().flat_map(unclosed).collect();
    for last in rows.iter_mut().filter_map(|row| row.cells.last_mut()).filter(|last| !known.contains(*last)) {
        let bare = last.trim_end_matches(CLOSERS);
        if !bare.is_empty() && (known.contains(bare) || !last.ends_with('.')) {
            *last = bare.into();
        }
    }
}
