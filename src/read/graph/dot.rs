//! Graphviz's language: vertices, edges and subgraphs. Attributes and ports are passed over.

use super::draft::{ATTRIBUTES, DIRECTIONS, Draft};
use super::tokens::{Token, Tokens};
use crate::graph::Vertex;

const DEEPEST: usize = 32;
const PLAIN_DOT: &str = "plain DOT, such as \"graph { a -- b; b -- {c d} }\"";

pub fn is_dot(text: &str) -> bool {
    body(text).is_some()
}

/// What follows `graph {` or `strict digraph G {`.
fn body(text: &str) -> Option<Tokens<'_>> {
    let mut tokens = Tokens::new(text);
    tokens.skip_word(&["strict"]);
    let is_graph = tokens.skip_word(&["graph", "digraph"]);
    tokens.name();
    (is_graph && tokens.skip('{')).then_some(tokens)
}

pub fn read(text: &str, draft: &mut Draft) -> Result<(), String> {
    let mut tokens = body(text).ok_or(PLAIN_DOT)?;
    block(&mut tokens, 0, draft).inspect_err(|_| draft.line = tokens.last_line)?;
    tokens.skip(';');
    draft.line = tokens.line;
    if tokens.next != Token::End {
        return Err("more follows the graph's last }; a file holds one graph".into());
    }
    Ok(())
}

/// Reads statements up to their `}`, and gives the vertices in them.
fn block(tokens: &mut Tokens, depth: usize, draft: &mut Draft) -> Result<Vec<Vertex>, String> {
    let mut members = Vec::new();
    while !tokens.skip('}') {
        draft.line = tokens.line;
        if tokens.skip('[') {
            draft.ignore(ATTRIBUTES);
            while !tokens.skip(']') {
                if tokens.take() == Token::End {
                    return Err(tokens.expected("]"));
                }
            }
        } else if !tokens.skip(';') && !tokens.skip_word(&["graph", "node", "edge"]) {
            members.extend(statement(tokens, depth, draft)?);
        }
    }
    members.sort_unstable();
    members.dedup();
    Ok(members)
}

/// Reads `a -- b -- {c d}`, or `a, b`. Graphviz takes `a -- b, c -- d` for four edges, which nobody means.
fn statement(tokens: &mut Tokens, depth: usize, draft: &mut Draft) -> Result<Vec<Vertex>, String> {
    let mut latest = operand(tokens, depth, draft)?;
    let mut members = latest.clone();
    if tokens.next == Token::Sign(',') {
        while tokens.skip(',') {
            members.extend(operand(tokens, depth, draft)?);
        }
        return Ok(members);
    }
    while let Token::Link { is_directed } = tokens.next {
        tokens.take();
        if is_directed {
            draft.ignore(DIRECTIONS);
        }
        let next = operand(tokens, depth, draft)?;
        for &a in &latest {
            next.iter().try_for_each(|&b| draft.join(a, b))?;
        }
        members.extend(&next);
        latest = next;
    }
    Ok(members)
}

/// Reads a vertex or a subgraph. A setting, such as `rankdir=LR`, has no vertices.
fn operand(tokens: &mut Tokens, depth: usize, draft: &mut Draft) -> Result<Vec<Vertex>, String> {
    if tokens.skip_word(&["subgraph"]) {
        tokens.name();
    }
    if depth < DEEPEST && tokens.skip('{') {
        return block(tokens, depth + 1, draft);
    }
    let name = tokens.name().ok_or_else(|| tokens.expected(PLAIN_DOT))?;
    let is_setting = tokens.next == Token::Sign('=');
    while tokens.skip('=') || tokens.skip(':') {
        tokens.name();
    }
    Ok(if is_setting { Vec::new() } else { vec![draft.vertex(&name)?] })
}
