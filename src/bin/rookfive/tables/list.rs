//! `rookfive tables list`.

use crate::output::{self, BOLD, Format};
use anyhow::{Context, Result};
use rookfive::tables::{self, Table};
use serde_json::json;

/// The tables by purpose, each with what it is in a few words.
const GROUPS: &[(&str, &[(&str, &str)])] = &[
    (
        "Start here",
        &[
            ("rook-masks", "a rook's rank and file, for each square"),
            ("windows", "every run of five gomoku points"),
            ("windows-through", "the windows through each point"),
            ("windows-from", "the window that starts on each point"),
        ],
    ),
    (
        "Chess attacks",
        &[
            ("rook-lines", "a rook's attacks along one line"),
            ("rook-line-masks", "where a blocker matters on that line"),
            ("rook-line-multipliers", "what turns those blockers into a slot"),
            ("bishop-slots", "a bishop's attacks"),
            ("bishop-slot-keys", "what turns its blockers into a slot"),
            ("knight-attacks", "a knight's attacks"),
            ("king-attacks", "a king's attacks"),
            ("pawn-attacks", "a pawn's attacks, for each colour"),
            ("between", "the squares between two squares"),
            ("line", "the whole line through two squares"),
            ("king-zones", "the lines that pass near a king"),
        ],
    ),
    (
        "Other layouts of the sliders",
        &[
            ("across-attacks", "compact: along a rank or a diagonal"),
            ("upright-attacks", "compact: along a file"),
            ("diagonals", "compact: the diagonals of each square"),
            ("rook-attacks", "magic: a rook's attacks"),
            ("rook-magics", "magic: a rook's masks and multipliers"),
            ("bishop-attacks", "magic: a bishop's attacks"),
            ("bishop-magics", "magic: a bishop's masks and multipliers"),
        ],
    ),
    (
        "Five-square scoring",
        &[
            ("line-scores", "a point's score along one line"),
            ("side-states", "one side of a point, for one player"),
            ("line-classes", "a whole line, for both players"),
            ("neighbor-terms", "one side of a point, for both players"),
            ("class-scores", "both players' scores for a class"),
            ("class-windows", "both players' live windows for a class"),
            ("empty-values", "the values of an empty board"),
            ("light-flags", "vectors: counts of the small flags"),
            ("heavy-flags", "vectors: sums of the large flags"),
            ("transpose-masks", "vectors: turns bit planes into numbers"),
        ],
    ),
    (
        "Gomoku rules",
        &[
            ("shapes", "the two, three, four or five on a line"),
            ("half-lines", "five points on one side of a point"),
            ("shape-pairs", "a number for each two shapes"),
            ("codes", "a number for each four shapes"),
            ("threats", "the threat that four shapes make"),
        ],
    ),
    (
        "Hash keys",
        &[
            ("piece-keys", "chess pieces"),
            ("state-keys", "castling, en passant and the turn"),
            ("polyglot-piece-keys", "pieces, in Polyglot opening books"),
            ("polyglot-state-keys", "all else, in Polyglot opening books"),
            ("stone-keys", "gomoku stones"),
        ],
    ),
    (
        "The gomoku engine",
        &[
            ("point-weights", "a point's worth in the proof search"),
            ("held-weights", "the worth of holding threats"),
            ("near-states", "network: one side of a point"),
            ("line-features", "network: what a line adds to a point"),
            ("code-features", "network: what four shapes add to it"),
            ("feature-gates", "network: what its neighbours add"),
            ("feature-kernel", "network: what it keeps of its own"),
            ("threat-layer", "network: what a threat is worth"),
            ("threat-biases", "network: that layer's biases"),
            ("region-layer", "network: what a region's threats are worth"),
            ("region-biases", "network: that layer's biases"),
            ("head-first", "network: the head's first layer"),
            ("head-first-biases", "network: that layer's biases"),
            ("head-second", "network: the head's second layer"),
            ("head-second-biases", "network: that layer's biases"),
            ("head-value", "network: the odds of winning"),
            ("head-policy", "network: the ranking of moves"),
            ("head-policy-biases", "network: that ranking's biases"),
        ],
    ),
];

pub fn run(format: Format) -> Result<()> {
    if format.is_json()? {
        let row = |table: &Table| json!({"name": table.name, "entries": table.entries, "bytes": table.bytes, "file": table.file});
        return output::json(tables::all().iter().map(row).collect());
    }
    let mut groups = Vec::new();
    for (purpose, members) in GROUPS {
        let mut text =
            format!("{BOLD}{purpose:64} {:>7} {:>8}  file{BOLD:#}\n", "entries", "bytes");
        for (name, summary) in *members {
            let table = tables::find(name).context("the catalogue lacks a listed table")?;
            let [entries, bytes] =
                [table.entries, table.bytes].map(|number| output::count(number as u64));
            text += &format!("  {name:22} {summary:39} {entries:>7} {bytes:>8}  {}\n", table.file);
        }
        groups.push(text);
    }
    output::text(groups.join("\n"))
}
