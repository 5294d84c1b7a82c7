//! Reading `variants.ini`, however it was typed.

use super::sorted;
use crate::support::public;
use rookfive::codegen::{Variant, Variants};
use rookfive::variant::AnyGame;

fn refusal(ini: &str) -> String {
    Variant::read(ini, "a").unwrap_err().to_string()
}

#[test]
fn a_description_is_read_however_it_was_typed() {
    let plain = "[a:chess]\nmaxFile = 9\ncustomPiece1 = c:NC\npromotionPieceTypes = cq\nmustCapture = true\n\
                 startFen = c3k4/1P7/9/9/9/9/9/4K3C w - - 0 1\n";
    let typed = "\u{feff}; mine\r\n[ a : chess ]  # a comment\r\n  maxFile=i \r\ncustomPiece1 = C:N\r\n\
                 customPiece1 = C:NC # the last counts\r\npromotionPieceTypes = c q\r\nmustCapture = True \r\n\
                 pieceValueMg = c:900\r\nstartFen = c3k4/1P7/9/9/9/9/9/4K3C[-] w 0 1";
    for ini in [plain, typed, &plain.replace('\n', "\r")] {
        assert_eq!(
            sorted(&AnyGame::new(&Variant::read(ini, "a").unwrap()).unwrap()),
            ["b7a8c", "b7a8q"]
        );
    }
}

#[test]
fn older_spellings_mean_the_same() {
    let spec = |keys: &str| {
        let variant = Variant::read(&format!("[a:crazyhouse]\n{keys}"), "a").unwrap();
        (variant.spec().clone(), variant.roles().to_vec(), AnyGame::new(&variant).unwrap().perft(3))
    };
    let older = "promotionRank = 7\ndoubleStepRank = 3\nwhiteFlag = e5\nblackFlag = e4\nwhiteDropRegion = a*\n\
                 blackDropRegion = b*\ncastlingRookPiece = rn\ndropOnTop = true";
    let newer = "promotionRegionWhite = *7 *8\npromotionRegionBlack = *1 *2\ndoubleStepRegionWhite = *2 *3\n\
                 doubleStepRegionBlack = *6 *7\nflagRegionWhite = e5\nflagRegionBlack = e4\ndropRegionWhite = a*\n\
                 dropRegionBlack = b*\ncastlingRookPieces = rn\nenclosingDrop = top";
    assert_eq!(spec(older), spec(newer));
    assert_ne!(spec(older), spec(""));
}

#[test]
fn nothing_is_silently_ignored() {
    for (ini, message) in [
        (
            "[a:chess]\n\nmustcapture = true",
            "line 3: mustcapture is no key; the nearest is mustCapture",
        ),
        (
            "[a:chess]\nmustCapture = ture",
            "line 2: mustCapture must be one of true, false; the nearest is true",
        ),
        (
            "[a:chess]\ngating = true",
            "line 2: gating is a rule of Fairy-Stockfish that rookfive does not have",
        ),
        ("[b:chess]\ngating = true\n[a:b]", "variant \"a\", line 2: gating"),
        (
            "[a:xianqi]",
            "line 1: its parent \"xianqi\" is neither built in nor described above it; the nearest is xiangqi",
        ),
        ("[a:chess]\nmaxRank = 17", "line 2: maxRank must be a number from 1 to 16"),
        (
            "[a:chess]\nmaxRank = 9",
            "line 1: the startFen that it inherits does not fit: the FEN's board has 8 ranks",
        ),
        (
            "[a:chess]\nstartFen = k7/8/8/8/8/8/8/X6K",
            "line 2: startFen does not fit: the FEN's board has 'X'",
        ),
        (
            "[a:chess]\ncustomPiece1 = x:NXC",
            "line 2: customPiece1 has the moves \"NXC\": 'X' at place 2",
        ),
        ("[a:chess]\ncustomPiece1 = x", "needs a letter, a colon and the moves"),
        ("[a:chess]\nknight = n:NC", "takes only a letter"),
        (
            "[a:chess]\npromotionPieceTypes = nx",
            "has 'x', which is none of this variant's pieces (pnbrqk)",
        ),
        ("[a:chess]\nflagRegion = e5 z9", "has \"z9\""),
        ("[a:chess]\nblastOnCapture = true", "cannot remove a king"),
        ("[a:chess]\ncastlingKingsideFile = k", "would leave the board"),
        ("[a:chess]\ncastling false", "line 2: a rule is written as key = value"),
        ("[a:chess]\n[a:shogi]", "line 2: it is described twice"),
        ("[a]", "it has no pieces"),
        ("castling = false", "line 1: a line such as [mine:chess] must come first"),
        ("[a:chess", "line 1: a variant starts with"),
        ("[ab:chess]", "variant \"a\" is not known; the nearest is ab"),
        (&"#".repeat(2 << 20), "over the limit of 1 MB"),
        (&"[a]\n".repeat(3000), "over the limit of 2,000 variants"),
    ] {
        assert!(refusal(ini).contains(message), "{}", refusal(ini));
    }
}

#[test]
fn a_faulty_variant_leaves_the_others_alone() {
    let variants =
        Variants::read("[a:chess]\ngating = true\n[b:chess]\nmaxRank = 2\n[c:b]\nstartFen = k7/7K")
            .unwrap();
    assert!(variants.names().map(|name| variants.get(name).is_ok()).eq([false, false, true]));
}

#[test]
#[ignore = "needs the public data"]
fn the_public_collections_load_as_far_as_they_are_in_scope() {
    for (file, in_scope) in [("fairy-stockfish.ini", 116), ("pychess.ini", 31)] {
        let text = std::fs::read_to_string(public(&format!("variants/{file}"))).unwrap();
        let variants = Variants::read(&text).unwrap();
        let loaded = variants.names().filter_map(|name| variants.get(name).ok());
        assert_eq!(
            loaded.filter(|variant| AnyGame::new(variant).unwrap().perft(2) > 0).count(),
            in_scope
        );
    }
}
