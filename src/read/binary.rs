//! Files that are not text, known by how they start.

use super::graph::is_dimacs;

/// Why `bytes` cannot be read and what to do instead, if they are such a file.
pub fn cause(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => Some(
            "This is a workbook, a document or a ZIP archive, not text. Copy the cells and paste them, or save them as CSV.",
        ),
        [0x1f, 0x8b, ..] => Some("This file is compressed. Unpack it first."),
        _ if is_binary_dimacs(bytes) => Some(
            "This is a binary DIMACS file. Convert it to the text form, which has lines such as \"e 1 2\".",
        ),
        _ => None,
    }
}

/// Its first line is the length of a preamble in the text form. A bit for each pair of vertices follows that.
fn is_binary_dimacs(bytes: &[u8]) -> bool {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(1 << 16)]);
    let (length, preamble) = start.split_once('\n').unwrap_or_default();
    length.trim().parse::<usize>().is_ok() && is_dimacs(preamble) && preamble.contains("p ")
}
