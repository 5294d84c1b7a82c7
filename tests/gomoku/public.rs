//! Checks on the public data.

use crate::support::recount::Followers;
use crate::support::{board, point, public, public_game, public_rows};
use rookfive::Simd;
use rookfive::gomoku::record::{Format, Reader, Record};
use rookfive::gomoku::scoring::{Method, Scorer, Weights};
use rookfive::gomoku::{Board, Foul, Game, Outcome, Rule, Size, Stone};

fn verdict(foul: Option<Foul>) -> &'static str {
    foul.map_or("ok", |foul| ["6", "44", "33"][foul as usize])
}

#[test]
#[ignore = "needs the public data in ../shared"]
fn tournament_games_end_as_recorded_and_score_alike() {
    for row in public_rows("gomoku/psq/INDEX.tsv") {
        let mut record = public_game(&row[0]);
        let rule =
            [Rule::Freestyle, Rule::Standard, Rule::Renju][row[1].parse::<usize>().unwrap().min(2)];
        let game = record.game(rule);
        let illegal = usize::from(row[5] == "illegal_last_move");
        assert_eq!(
            [record.size().side(), record.moves().len() + illegal, record.warnings.len()],
            [row[2].parse().unwrap(), row[3].parse().unwrap(), illegal],
            "{row:?}"
        );
        let winner = ["five", "overline_win"]
            .contains(&row[5].as_str())
            .then_some(if row[4] == "black" { Stone::X } else { Stone::O });
        assert_eq!(game.outcome().and_then(Outcome::winner), winner, "{row:?}");
        if let Some((block, kind)) = row[6].split_once(':') {
            // This column, unlike the other tables, counts its rows from the top.
            let block = game.size().point_at_xy(point(block).column(), point(block).row()).unwrap();
            assert_eq!(verdict(game.foul(block)), kind, "{row:?}");
        }
        record.warnings.clear();
        assert_eq!(record.write(Format::Psq).unwrap().parse::<Record>().unwrap(), record);
        for ply in (0..=record.moves().len()).rev() {
            record.truncate(ply);
            let plain = Scorer::new().with_method(Method::Plain).score(record.board());
            let mut others = Simd::available().map(Method::Vector).chain([Method::Tables]);
            assert!(
                others
                    .all(|method| Scorer::new().with_method(method).score(record.board()) == plain),
                "{row:?} at ply {ply}"
            );
        }
    }
}

#[test]
#[ignore = "needs the public data in ../shared"]
fn live_scores_and_window_counts_follow_every_tournament_game() {
    let rows = public_rows("gomoku/psq/INDEX.tsv");
    let indexed = rows.iter().map(|row| row[0].as_str());
    let paths: Vec<&str> = indexed.chain(["piskvork_native/1x0-16(2).psq"]).collect();
    assert_eq!(paths.len(), 431);
    for path in paths {
        let record = public_game(path);
        let mut followers = Followers::new(&Board::new(record.size()), [Weights::DEFAULT; 2]);
        for (&point, &stone) in record.moves().iter().zip(Stone::ALL.iter().cycle()) {
            followers.place(point, stone);
            followers.check();
        }
        for &point in record.moves().iter().rev() {
            followers.remove(point);
            followers.check();
        }
    }
}

#[test]
#[ignore = "needs the public data in ../shared"]
fn forbidden_points_match_every_verdict() {
    for row in public_rows("gomoku/forbidden/points.tsv") {
        let found = verdict(
            Game::from_board(&board(&row[2], &row[3]), Stone::X, Rule::Renju).foul(point(&row[4])),
        );
        assert!(found == row[5] || row[5] == "forbidden" && found != "ok", "{found} for {row:?}");
    }
    for row in public_rows("gomoku/forbidden/whole_boards.tsv") {
        let game = Game::from_board(&board(&row[2], &row[3]), Stone::X, Rule::Renju);
        let mut found: Vec<String> =
            game.fouls().map(|(point, foul)| format!("{point}:{}", verdict(Some(foul)))).collect();
        let mut expected: Vec<&str> = row[4].split(' ').filter(|&word| word != "-").collect();
        found.sort();
        expected.sort_unstable();
        assert_eq!(found, expected, "{}", row[0]);
    }
}

#[test]
#[ignore = "needs the public data in ../shared"]
fn other_programs_files_load_and_read_back() {
    let folder = public("gomoku");
    for path in ["sgf", "rif", "openings"]
        .iter()
        .flat_map(|kind| folder.join(kind).read_dir().unwrap())
        .map(|entry| entry.unwrap().path())
    {
        let records: Vec<Record> =
            Reader::new(std::fs::File::open(&path).unwrap(), Size::new(20).unwrap())
                .unwrap()
                .map(|record| record.unwrap_or_else(|error| panic!("{path:?}: {error}")))
                .collect();
        if path.extension().unwrap() == "txt" {
            assert_eq!(
                records.len(),
                std::fs::read_to_string(&path)
                    .unwrap()
                    .lines()
                    .filter(|line| !line.trim().is_empty())
                    .count(),
                "{path:?}"
            );
        }
        for mut record in records {
            assert!(record.board().count(Stone::X) > 0, "{path:?}");
            record.warnings.clear();
            assert_eq!(
                record.write(Format::Sgf).unwrap().parse::<Record>().unwrap(),
                record,
                "{path:?}"
            );
        }
    }
}
