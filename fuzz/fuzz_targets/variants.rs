//! A `variants.ini`, and after a `|` each a FEN and moves for its last variant.
#![no_main]

use rookfive::codegen::{Variant, Variants};
use rookfive::variant::AnyGame;
use std::sync::LazyLock;

/// Making tables is slow, so input with no description of its own plays one of these.
static GAMES: LazyLock<[AnyGame; 8]> = LazyLock::new(|| {
    let names =
        ["fischerandom", "crazyhouse", "shogi", "janggi", "atomic", "berolina", "3check", "makruk"];
    names.map(|name| {
        AnyGame::new(&Variant::built_in(name).expect("it is built in")).expect("it fits")
    })
});

fn load(ini: &str) -> Option<AnyGame> {
    if let Ok(index) = ini.parse::<usize>() {
        return GAMES.get(index).cloned();
    }
    let variants = Variants::read(ini).ok()?;
    AnyGame::new(&variants.get(variants.names().last()?).ok()?).ok()
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut parts = text.split('|');
    let Some(mut game) = parts.next().and_then(load) else { return };
    let fen = parts.next().unwrap_or_default();
    let _ = game.set_fen(fen).or_else(|_| game.set_sfen(fen));
    for word in parts.flat_map(str::split_whitespace).chain(["", "a", "ab", "abc"]).take(30) {
        let (mut again, moves) = (game.clone(), game.moves());
        if game.outcome().is_none() {
            again.set_fen(&game.fen()).expect("a written FEN reads back");
            assert_eq!((again.key(), again.moves()), (game.key(), moves.clone()));
        }
        let any = moves.get(word.bytes().map(usize::from).sum::<usize>() % moves.len().max(1));
        let Some(mv) = game.parse_move(word).ok().or(any.copied()) else { break };
        for text in game.texts_of(mv).expect("the move is legal") {
            assert_eq!(game.parse_move(&text), Ok(mv));
        }
        game.play(mv).expect("the move is legal");
    }
});
