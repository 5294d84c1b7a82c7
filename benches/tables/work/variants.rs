//! Perft of some variants, under compiled rules and under the same rules loaded at run time.

use super::{Job, Way};
use rookfive::codegen::Variant;
use rookfive::variant::{AnyGame, Position, Rules};

/// The plies of seeded play that lead to the middle games.
const MIDDLE_GAMES: [usize; 5] = [20, 24, 30, 36, 44];

/// The start and some middle games, each with its depth.
#[derive(Clone)]
pub struct Trees {
    pub name: &'static str,
    pub roots: Vec<(String, u32)>,
    pub nodes: u64,
}

pub fn load(name: &str) -> AnyGame {
    AnyGame::new(&Variant::built_in(name).expect("it is built in")).expect("its tables fit")
}

impl Trees {
    /// Each tree is the first with this many leaves.
    pub fn new(name: &'static str, least_nodes: u64) -> Self {
        let (start, mut random) = (load(name), fastrand::Rng::with_seed(41));
        let mut middle_game = |plies: usize| loop {
            let mut game = start.clone();
            let mut step = |_| random.choice(game.moves()).is_some_and(|mv| game.play(mv).is_ok());
            if (0..plies).all(&mut step) && game.perft(2) > 100 && !game.is_check() {
                return game;
            }
        };
        let mut trees = Self { name, roots: Vec::new(), nodes: 0 };
        for game in [start.clone()].into_iter().chain(MIDDLE_GAMES.map(&mut middle_game)) {
            let counts = (3..).map(|depth| (depth, game.perft(depth)));
            let (depth, nodes) = counts
                .into_iter()
                .find(|&(_, nodes)| nodes >= least_nodes)
                .expect("the tree grows");
            trees.roots.push((game.fen(), depth));
            trees.nodes += nodes;
        }
        trees
    }

    pub fn compiled<R: Rules + Default + 'static>(&self) -> Way {
        let parse =
            |(fen, depth): &(String, u32)| (fen.parse().expect("it is our own FEN"), *depth);
        let roots: Vec<(Position<R>, u32)> = self.roots.iter().map(parse).collect();
        Way::new("generated", move || {
            roots.iter().map(|(position, depth)| position.perft(*depth)).sum()
        })
    }

    pub fn loaded(&self) -> Way {
        let (mut game, roots) = (load(self.name), self.roots.clone());
        let mut perft = move |(fen, depth): &(String, u32)| {
            game.set_fen(fen).expect("it is our own FEN");
            game.perft(*depth)
        };
        Way::new("loaded", move || roots.iter().map(&mut perft).sum())
    }

    pub fn job(&self, ways: Vec<Way>) -> Job {
        Job { name: format!("{} perft", self.name), count: self.nodes as usize, ways }
    }
}

/// A game's name, and its perft under compiled rules.
pub type Compiled = (&'static str, fn(&Trees) -> Way);

macro_rules! games {
    ($($name:ident)*) => { [$((stringify!($name), Trees::compiled::<compiled::$name::Variant>)),*] };
}

pub const GAMES: [Compiled; 11] =
    games!(chess xiangqi shogi janggi makruk capablanca grand crazyhouse atomic shako grasshopper);

pub fn jobs() -> impl Iterator<Item = Job> {
    GAMES.into_iter().map(|(name, compiled)| {
        let trees = Trees::new(name, 50_000);
        trees.job(vec![compiled(&trees), trees.loaded()])
    })
}
