//! The names of renju's 26 openings.

use crate::gomoku::{Point, Size, Symmetry};

/// Black's second move after h8 h9, from D1 to D13.
const DIRECT: [(&str, &str); 13] = [
    ("h10", "Kansei"),
    ("i10", "Keigetsu"),
    ("j10", "Sosei"),
    ("i9", "Kagetsu"),
    ("j9", "Zangetsu"),
    ("i8", "Ugetsu"),
    ("j8", "Kinsei"),
    ("h7", "Shogetsu"),
    ("i7", "Kyugetsu"),
    ("j7", "Shingetsu"),
    ("h6", "Zuisei"),
    ("i6", "Sangetsu"),
    ("j6", "Yusei"),
];

/// Black's second move after h8 i9, from I1 to I13.
const INDIRECT: [(&str, &str); 13] = [
    ("j10", "Chosei"),
    ("j9", "Kyogetsu"),
    ("j8", "Kosei"),
    ("j7", "Suigetsu"),
    ("j6", "Ryusei"),
    ("i8", "Ungetsu"),
    ("i7", "Hogetsu"),
    ("i6", "Rangetsu"),
    ("h7", "Gingetsu"),
    ("h6", "Myojo"),
    ("g7", "Shagetsu"),
    ("g6", "Meigetsu"),
    ("f6", "Suisei"),
];

/// The name of a game's first three moves on 15×15, in any orientation, and with black's in either order.
pub fn name(size: Size, moves: &[Point]) -> Option<&'static str> {
    let &[first, white, third] = moves.first_chunk().filter(|_| size == Size::STANDARD)?;
    let black =
        [(first, third), (third, first)].into_iter().find(|&(one, _)| one == size.center())?.1;
    Symmetry::ALL.into_iter().find_map(|symmetry| {
        let names = match symmetry.apply(size, white)?.to_string().as_str() {
            "h9" => DIRECT,
            "i9" => INDIRECT,
            _ => return None,
        };
        let black = symmetry.apply(size, black)?.to_string();
        names.into_iter().find(|&(point, _)| point == black).map(|(_, name)| name)
    })
}
