//! The workloads that put each table beside its runtime-computed version.
//!
//! The criterion benches and the ratio table in `peers/` both run these.

pub mod computed;
pub mod games;
pub mod lookups;
pub mod scoring;
pub mod table_free;
pub mod timing;
pub mod variants;
pub mod wide;
pub mod windows;

/// One way of doing a job. `run` returns a checksum, which every way must agree on.
pub struct Way {
    pub name: String,
    pub run: Box<dyn FnMut() -> u64>,
    /// Whether it is another form of the job's first way, rather than a rival to it.
    pub variant: bool,
}

impl Way {
    pub fn new(name: impl ToString, run: impl FnMut() -> u64 + 'static) -> Self {
        Self { name: name.to_string(), run: Box::new(run), variant: false }
    }

    pub fn into_variant(self) -> Self {
        Self { variant: true, ..self }
    }
}

/// Some work, and the ways of doing it. The first is the one that the others are compared with.
pub struct Job {
    pub name: String,
    /// The operations in one run.
    pub count: usize,
    pub ways: Vec<Way>,
}
