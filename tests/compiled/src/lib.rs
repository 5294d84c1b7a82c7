//! Generated code for the tests and the benches. It is a package of its own, as a user's would be.

use rookfive::codegen::Variant;
use rookfive::variant::{AnyGame, Game, Position, Rules};

include!(concat!(env!("OUT_DIR"), "/games.rs"));

pub mod pieces {
    include!(concat!(env!("OUT_DIR"), "/pieces.rs"));
}

/// Plays seeded games under compiled and loaded rules together, and panics where they differ.
pub fn check<R: Rules + std::fmt::Debug>(name: &str, rules: R, games: u64) {
    let variant =
        Variant::read(include_str!("../variants.ini"), name).expect("it has been compiled");
    let start = AnyGame::new(&variant).expect("it has been compiled");
    for seed in 0..games {
        let mut random = fastrand::Rng::with_seed(seed);
        let (mut compiled, mut loaded) = (Game::new(Position::start(rules.clone())), start.clone());
        for _ in 0..200 {
            let position = compiled.position();
            let [mut ours, mut theirs] = [position.moves().as_slice().to_vec(), loaded.moves()];
            ours.sort();
            theirs.sort();
            assert_eq!(
                (
                    &ours,
                    position.to_string(),
                    position.key(),
                    position.is_check(),
                    compiled.outcome()
                ),
                (&theirs, loaded.fen(), loaded.key(), loaded.is_check(), loaded.outcome()),
                "{name}"
            );
            let Some(&mv) = random.choice(&ours) else { break };
            compiled.play(mv).and(loaded.play(mv)).expect("a listed move is legal");
        }
    }
}
