//! A bare graph in few characters, for a link. Users keep links, so this format must never change.

use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use serde::{Deserialize, Serialize};

use super::{Puzzle, name_fault};
use crate::graph::{Board, Color, EdgeSet, Graph, MAX_VERTICES, Place, Vertex};

/// The usual balance of size and speed. A drawing is packed anew with each stroke.
const COMPRESSION_LEVEL: u8 = 6;
/// More than any graph takes that goes into a link. It bounds the memory that a link can claim.
const MOST_BYTES: usize = 1 << 20;

#[derive(Serialize, Deserialize)]
struct Packed {
    names: Vec<String>,
    places: Vec<[u16; 2]>,
    givens: Vec<Color>,
    /// For each vertex, its higher neighbors. Each is the count of vertices skipped since the one before,
    /// since small numbers compress well.
    skips: Vec<Vec<u16>>,
}

impl Puzzle {
    /// A bare graph in postcard's encoding, deflated, in URL-safe Base64.
    pub(crate) fn to_packed(&self) -> String {
        let skips_from = |vertex: Vertex| {
            let higher = self.graph().neighbors(vertex).iter().filter(move |&&other| other > vertex);
            let before = [&vertex].into_iter().chain(higher.clone());
            higher.zip(before).map(|(other, before)| (other.index() - before.index() - 1) as u16).collect()
        };
        let packed = Packed {
            names: self.board.names().to_vec(),
            places: self.board.places().iter().map(|place| [place.x, place.y]).collect(),
            givens: self.givens.clone(),
            skips: self.graph().vertices().map(skips_from).collect(),
        };
        let bytes = postcard::to_allocvec(&packed).expect("lists of numbers and text can be encoded");
        URL_SAFE_NO_PAD.encode(compress_to_vec(&bytes, COMPRESSION_LEVEL))
    }

    /// The inverse of [`to_packed`](Self::to_packed); `None` if the text is damaged.
    pub(crate) fn from_packed(text: &str) -> Option<Self> {
        let bytes = decompress_to_vec_with_limit(&URL_SAFE_NO_PAD.decode(text).ok()?, MOST_BYTES).ok()?;
        let Packed { names, places, givens, skips } =
            postcard::from_bytes(&bytes).ok().filter(Packed::is_sound)?;
        let mut edges = EdgeSet::default();
        for (low, skips) in skips.iter().enumerate() {
            let mut higher = Vertex::first(givens.len()).skip(low + 1);
            for &skip in skips {
                edges.insert(Vertex::at(low), higher.nth(skip.into())?);
            }
        }
        let places = places.into_iter().map(|[x, y]| Place::new(x, y)).collect();
        let board = Board::bare(Graph::from_edges(givens.len(), &edges), names).with_places(places);
        Some(Self::new(Arc::new(board), givens))
    }
}

impl Packed {
    fn is_sound(&self) -> bool {
        let count = self.givens.len();
        count <= MAX_VERTICES
            && self.skips.len() == count
            && self.names.len() <= count
            && [0, count].contains(&self.places.len())
            && self.names.iter().all(|name| name_fault(name).is_none())
            && self.places.as_flattened().iter().all(|&along| along <= Place::SIDE)
            && self.givens.iter().all(|given| usize::from(given.get()) <= MAX_VERTICES)
    }
}
