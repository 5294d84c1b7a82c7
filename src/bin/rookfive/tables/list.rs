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
            ("rank-rides", "a rook's attacks along its rank"),
            ("file-rides", "a rook's attacks along its file"),
            ("bishop-slots", "a bishop's attacks"),
            ("bishop-slot-keys", "what turns its blockers into a slot"),
            ("bishop-slot-starts", "where each square's slots start"),
            ("knight-attacks", "a knight's attacks"),
            ("king-attacks", "a king's attacks"),
            ("pawn-attacks", "a pawn's attacks, for each colour"),
            ("between", "the squares between two squares"),
            ("line", "the whole line through two squares"),
            ("king-zones", "the lines that pass near a king"),
        ],
    ),
    (
        "Sliders in 9 KB",
        &[
            ("across-attacks", "along a rank or a diagonal"),
            ("upright-attacks", "along a file"),
            ("diagonals", "the diagonals of each square"),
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
            ("feature-keys", "variants: pieces, hands and rights"),
            ("square-keys", "variants: squares and counts"),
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

/// The exports that are no part of the crate.
const ON_REQUEST: &str = "  chess                  every chess attack table, with lookups
  pieces                 tables and lookups for each --piece, on any board
  sets                   masks, shifts and fills of whole sets of squares
  in-a-row               tests for --length squares in a row
  scoring                five-square scoring along one line
  rays, distances, manhattan-distances, symmetries, zobrist-keys, window-masks, window-masks-through
                         for any board, as between, line, windows and windows-through are
  rook-inner-masks, rook-attacks, rook-magics, bishop-attacks, bishop-magics
                         the tables of magic lookups
";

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
    groups.push(format!("{BOLD}Made on request by `tables export`{BOLD:#}\n{ON_REQUEST}"));
    output::text(groups.join("\n"))
}
