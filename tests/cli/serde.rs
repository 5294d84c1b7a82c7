//! The written forms that the JSON output rests on.

use rookfive::chess::{Bitboard, Position, Square, Variant};
use rookfive::gomoku::record::Record;
use rookfive::gomoku::{Board, Point, Rule, Size};
use serde_json::{from_value, json, to_value};

#[test]
fn values_read_back_and_bad_ones_are_refused() {
    let position =
        Position::from_fen("3k4/8/8/8/8/8/8/qR1K4 w Q - 0 1", Variant::Chess960).unwrap();
    let board = "h8 i9 a1".parse::<Record>().unwrap().board().clone();
    let values = (
        Square::E4,
        Bitboard(5),
        Size::MAX.center(),
        Size::MIN,
        Rule::CaroLoose,
        position,
        position.moves().as_slice()[0],
        board,
    );
    let written = to_value(&values).unwrap();
    assert_eq!(
        written.as_array().unwrap()[..5],
        [json!("e4"), json!("0x0000000000000005"), json!("n13"), json!(5), json!("caro-loose")]
    );
    assert_eq!(values, from_value(written).unwrap());
    assert!(from_value::<Point>(json!("a27")).is_err() && from_value::<Size>(json!(4)).is_err());
    assert!(
        from_value::<Board>(json!("..\n..")).is_err()
            && from_value::<Position>(json!("8/8/8/8/8/8/8/8 w - -")).is_err()
    );
}
