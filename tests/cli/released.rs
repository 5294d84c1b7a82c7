//! The files that each release wrote still open.

use super::run_in;
use std::{fs, path::Path};

#[test]
fn every_released_game_file_opens_and_its_libraries_keep_their_notes() {
    let release = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/released/c6ed21a");
    for file in ["match.sgf", "review.sgf", "selfplay.sgf", "study.sgf"] {
        let run = run_in(&release, &["gomoku", "convert", file, "--to", "sgf", "--all-games"], "");
        assert_eq!(
            (run.out, run.err),
            (fs::read_to_string(release.join(file)).unwrap(), String::new())
        );
    }
    for (file, ending) in [
        ("noted.lib", ";B[hh];C[a note];W[ii];B[jj])"),
        (
            "study.lib",
            ";B[hh]C[centre](;W[ig];B[ii]C[主要变化](;W[gg])(;W[jj]))(;W[hg]C[direct];B[ig]))",
        ),
    ] {
        let run = run_in(&release, &["gomoku", "convert", file, "--to", "sgf"], "");
        assert!(run.out.replace('\n', "").ends_with(ending), "{}", run.out);
    }
    let run = run_in(&release, &["chess", "games", "games.pgn", "--count"], "");
    assert!(run.out.starts_with("games: 2, plies: 5, errors: 0") && run.err.is_empty());
}
