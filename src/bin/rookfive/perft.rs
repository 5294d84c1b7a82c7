//! The report of a perft, for chess and for variants.

use crate::output;
use anyhow::Result;
use serde_json::{Map, json};

pub struct Report {
    /// The count under each first move, or `None` at depth 0.
    pub divided: Option<Vec<(String, u64)>>,
    pub seconds: f64,
}

impl Report {
    pub fn print(self, divide: bool, is_json: bool) -> Result<()> {
        let Self { divided, seconds } = self;
        let nodes = divided.as_ref().map_or(1, |moves| moves.iter().map(|(_, nodes)| nodes).sum());
        let mut divided = divided.filter(|_| divide).unwrap_or_default();
        divided.sort();
        if is_json {
            let mut result = json!({"nodes": nodes, "seconds": seconds});
            if divide {
                let moves = divided.into_iter().map(|(mv, nodes)| (mv, nodes.into()));
                result["divide"] = Map::from_iter(moves).into();
            }
            return output::json(result);
        }
        let lines: String = divided.iter().map(|(mv, nodes)| format!("{mv}: {nodes}\n")).collect();
        let speed = nodes as f64 / seconds.max(1e-9) / 1e6;
        output::text(format!(
            "{lines}{nodes} nodes in {seconds:.3} s ({speed:.0} million a second)\n"
        ))
    }
}
