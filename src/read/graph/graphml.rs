//! GraphML. A vertex is named by its id.

use roxmltree::{Document, Node, ParsingOptions};

use super::draft::{ATTRIBUTES, DIRECTIONS, Draft};

pub fn is_xml(text: &str) -> bool {
    ["<?xml", "<graphml", "<gexf", "<!"].iter().any(|start| text.trim_start().starts_with(start))
}

pub fn read(text: &str, draft: &mut Draft) -> Result<(), String> {
    // A short text could repeat an entity without end.
    if text.contains("<!ENTITY") {
        return Err("this XML defines entities, which cannot be read. Export the graph without them".into());
    }
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(text.trim_start(), options)
        .map_err(|error| format!("this XML is damaged: {error}"))?;
    let root = document.root_element();
    if !root.has_tag_name("graphml") {
        return Err("this XML is not GraphML. Export the graph as GraphML or as an edge list".into());
    }
    if root.children().filter(|child| child.has_tag_name("graph")).count() > 1 {
        return Err("this GraphML has several graphs; a file holds one".into());
    }
    // An edge may stand before its ends, but the vertices keep their own order.
    let (nodes, others): (Vec<_>, Vec<_>) = root.descendants().partition(|node| node.has_tag_name("node"));
    for element in nodes.into_iter().chain(others) {
        read_element(element, draft)
            .inspect_err(|_| draft.line = document.text_pos_at(element.range().start).row as usize)?;
    }
    Ok(())
}

fn read_element(element: Node, draft: &mut Draft) -> Result<(), String> {
    let tag = element.tag_name().name();
    let get = |key| element.attribute(key).ok_or_else(|| format!("this <{tag}> has no {key}"));
    match tag {
        "node" => _ = draft.vertex(get("id")?)?,
        "edge" => draft.join_names(get("source")?, get("target")?)?,
        "hyperedge" => return Err("a <hyperedge> cannot be read. Export plain edges".into()),
        "graph" if get("edgedefault") == Ok("directed") => draft.ignore(DIRECTIONS),
        "data" => draft.ignore(ATTRIBUTES),
        _ => {}
    }
    Ok(())
}
