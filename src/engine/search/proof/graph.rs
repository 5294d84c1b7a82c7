//! The positions that the proof search has met, and the moves between them. It outlasts a search.

use super::cost::Cost;
use crate::gomoku::{Point, Stone};
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::num::NonZeroU32;
use std::ops::{Index, IndexMut};

/// The attacker's proven win.
#[derive(Clone, Copy)]
pub struct Win {
    pub plies: u16,
    /// The winning attack, or the defence that lasts longest, where one was tried.
    pub best: Option<Point>,
}

impl Win {
    /// The same win, seen from before the move that led to it.
    pub fn before(self, point: Point) -> Self {
        Self { plies: self.plies + 1, best: Some(point) }
    }
}

#[derive(Clone, Copy)]
pub enum Status {
    /// The cost is zero until the vertex has been weighed.
    Open(Cost),
    Won(Win),
    /// The attacker has lost, or has run out of moves worth trying.
    Failed,
}

#[derive(Clone, Copy)]
pub struct VertexId(NonZeroU32);

/// A position, with one player as the attacker.
#[derive(Clone, Copy)]
pub struct Vertex {
    pub status: Status,
    /// The vertices that have been made below it.
    pub work: u32,
    /// The win against the most stubborn of the defences that have been refuted.
    pub longest: Win,
    /// The defences that have been refuted, if no threat limits them.
    pub refuted: Option<u16>,
    /// Whether the defender's idle moves have yet to be listed.
    pub lacks_rest: bool,
    first_edge: u32,
    edges: u16,
}

impl Vertex {
    pub fn new(status: Status) -> Self {
        let longest = Win { plies: 2, best: None };
        Self { status, work: 0, longest, refuted: None, lacks_rest: false, first_edge: 0, edges: 0 }
    }

    pub fn costs_more_than(&self, limit: Cost) -> bool {
        matches!(self.status, Status::Open(cost) if cost > limit)
    }

    pub fn note_refuted(&mut self, win: Win) {
        if win.plies >= self.longest.plies {
            self.longest = win;
        }
    }
}

/// A move whose outcome is not yet settled.
#[derive(Clone, Copy)]
pub struct Edge {
    pub point: Point,
    /// A guess, until the move has a vertex.
    pub cost: Cost,
    pub to: Option<VertexId>,
}

pub struct ProofGraph {
    vertices: Vec<Vertex>,
    /// Each vertex has one run of these.
    edges: Vec<Edge>,
    by_key: HashMap<u64, VertexId, BuildHasherDefault<KeyHasher>>,
    memory: usize,
}

impl ProofGraph {
    /// A graph that grows to about this many bytes.
    pub fn new(memory: usize) -> Self {
        let memory = memory.min(u32::MAX as usize);
        Self { vertices: Vec::new(), edges: Vec::new(), by_key: HashMap::default(), memory }
    }

    pub fn clear(&mut self) {
        self.vertices.clear();
        self.edges.clear();
        self.by_key.clear();
    }

    /// Starts again if earlier searches have taken more than a quarter of the memory.
    pub fn make_room(&mut self) {
        if self.bytes() > self.memory / 4 {
            self.clear();
        }
    }

    pub fn is_full(&self) -> bool {
        self.bytes() > self.memory
    }

    /// Twice what is stored, since a collection grows by doubling.
    fn bytes(&self) -> usize {
        let vertex = size_of::<Vertex>() + size_of::<(u64, VertexId)>();
        2 * (self.vertices.len() * vertex + self.edges.len() * size_of::<Edge>())
    }

    pub fn len(&self) -> u32 {
        self.vertices.len() as u32
    }

    pub fn find(&self, hash: u64, attacker: Stone) -> Option<VertexId> {
        self.by_key.get(&(hash ^ attacker as u64)).copied()
    }

    pub fn add(&mut self, hash: u64, attacker: Stone, vertex: Vertex) -> VertexId {
        let id = VertexId(NonZeroU32::MIN.saturating_add(self.len()));
        self.vertices.push(vertex);
        self.by_key.insert(hash ^ attacker as u64, id);
        id
    }

    pub fn status_after(&self, edge: Edge) -> Status {
        edge.to.map_or(Status::Open(edge.cost), |child| self[child].status)
    }

    pub fn edges(&mut self, id: VertexId) -> &mut [Edge] {
        let Vertex { first_edge, edges, .. } = self[id];
        &mut self.edges[first_edge as usize..][..usize::from(edges)]
    }

    /// Adds an edge, first moving the vertex's run to the end if it is not there.
    pub fn add_edge(&mut self, id: VertexId, edge: Edge) {
        let first = self[id].first_edge as usize;
        let end = first + usize::from(self[id].edges);
        if end != self.edges.len() {
            self[id].first_edge = self.edges.len() as u32;
            self.edges.extend_from_within(first..end);
        }
        self.edges.push(edge);
        self[id].edges += 1;
    }

    /// Drops an edge. The last takes its place.
    pub fn remove_edge(&mut self, id: VertexId, index: usize) {
        let edges = self.edges(id);
        edges[index] = edges[edges.len() - 1];
        self[id].edges -= 1;
    }
}

impl Index<VertexId> for ProofGraph {
    type Output = Vertex;

    fn index(&self, id: VertexId) -> &Vertex {
        &self.vertices[id.0.get() as usize - 1]
    }
}

impl IndexMut<VertexId> for ProofGraph {
    fn index_mut(&mut self, id: VertexId) -> &mut Vertex {
        &mut self.vertices[id.0.get() as usize - 1]
    }
}

/// Passes a Zobrist key on, as it is a hash already.
#[derive(Default)]
struct KeyHasher(u64);

impl Hasher for KeyHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |key, &byte| key.rotate_left(8) ^ u64::from(byte));
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
