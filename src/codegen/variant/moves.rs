//! Each role's moves as routes on the variant's board, with all that the keys add to its Betza.

use super::description::{Description, PieceEntry, Region, Slot};
use crate::codegen::Board;
use crate::codegen::board::Step;
use crate::codegen::pieces::{betza, in_order};
use crate::codegen::plan::{Bounds, Manner, Route};
use crate::variant::{Mask, Set, Square};

/// One way to move, and what it may do.
#[derive(Clone, Debug)]
pub struct Way {
    pub route: Route,
    pub is_quiet: bool,
    pub captures: bool,
    /// Whether it is a first move, after which the piece may be captured en passant.
    pub is_first: bool,
}

#[derive(Clone, Debug)]
pub struct RoleMoves {
    /// Such as `shogi-knight` or `custom-n`.
    pub name: String,
    pub betza: String,
    /// White's, and then black's.
    pub ways: [Vec<Way>; 2],
}

impl RoleMoves {
    /// Each colour's routes of the ways that pass a test.
    pub fn routes(&self, test: impl Fn(&Way) -> bool) -> [Vec<Route>; 2] {
        self.ways.each_ref().map(|ways| {
            in_order(ways.iter().filter(|way| test(way)).map(|way| way.route.clone()).collect())
        })
    }
}

pub fn mask(squares: impl IntoIterator<Item = usize>) -> Mask {
    squares.into_iter().fold(Mask::NONE, |mask, square| mask | Mask::of(Square(square as u8)))
}

/// For each square, all that some routes might reach from it.
pub fn reach(board: &Board, routes: &[Route]) -> Vec<Mask> {
    board
        .squares()
        .map(|square| mask(routes.iter().flat_map(|route| route.targets(board, square))))
        .collect()
}

pub fn of_each_role(description: &Description, board: &Board) -> Vec<RoleMoves> {
    let of_role = |(&slot, piece): (&Slot, &PieceEntry)| RoleMoves {
        name: match slot.betza() {
            Some(_) => slot
                .key()
                .chars()
                .flat_map(|letter| letter.is_uppercase().then_some('-').into_iter().chain([letter]))
                .collect::<String>()
                .to_lowercase(),
            None => format!("custom-{}", piece.letter),
        },
        betza: piece.betza.clone(),
        ways: [0, 1].map(|side| ways(description, board, slot, side)),
    };
    description.pieces.iter().map(of_role).collect()
}

fn ways(description: &Description, board: &Board, slot: Slot, side: usize) -> Vec<Way> {
    let piece = &description.pieces[&slot];
    let is = |key: &str| piece.moves_as == Slot::named(key);
    let mobility = description
        .mobility
        .get(&slot)
        .map(|regions| regions[side])
        .filter(|&region| region != Region::default());
    let double_steps = if description.double_step {
        description.double_step_region[side]
    } else {
        Region::default()
    };
    let mut ways = Vec::new();
    let mut add = |one: betza::Move, from: Option<Region>, home: Option<Region>| {
        let betza::Move { step, manner, is_quiet, captures, is_first } = one;
        let route = Route { step, manner, bounds: Bounds::default() };
        let route = if side == 0 { route } else { route.turned(board) };
        let zone = |region: Region| region.zone(board);
        let bounds = Bounds {
            from: from.map(zone),
            to: mobility.map(zone),
            homes: Vec::from_iter(home.map(zone)),
        };
        let route = Route { bounds, ..route };
        if board.squares().any(|square| !route.targets(board, square).is_empty()) {
            ways.push(Way { route, is_quiet, captures, is_first });
        }
    };
    let moves = |text: &str| betza::in_a_game(text).expect("the moves have been read before");

    let last = description.height - 1;
    let past_the_river =
        Region::ranks(|rank| [rank, last.saturating_sub(rank)][side] >= description.soldier_rank);
    for one in moves(&piece.betza) {
        let is_sideways = is("soldier") && one.step.up == 0;
        let from = one.is_first.then_some(double_steps).or(is_sideways.then_some(past_the_river));
        add(one, from, None);
    }
    if slot == Slot::PAWN {
        for (length, region) in [(2, double_steps), (3, description.triple_step_region[side])] {
            let (step, manner) = (
                Step::new(0, length),
                Manner::Lame((1..length).map(|up| Step::new(0, up)).collect()),
            );
            // The squares on the way must be within the pawn's zone too.
            let is_open = |rank: usize, up: usize| {
                let passed = if side == 0 { rank.checked_add(up) } else { rank.checked_sub(up) };
                mobility.map_or(u16::MAX, |zone| {
                    passed.and_then(|passed| zone.0.get(passed).copied()).unwrap_or(0)
                })
            };
            let region = Region(std::array::from_fn(|rank| {
                (1..length as usize).fold(region.0[rank], |files, up| files & is_open(rank, up))
            }));
            add(
                betza::Move { step, manner, is_quiet: true, captures: false, is_first: true },
                Some(region),
                None,
            );
        }
    }
    for (key, diagonals) in
        [("wazir", "F"), ("soldier", "fF"), ("rook", "B"), ("janggiCannon", "pB")]
    {
        if is(key) {
            moves(diagonals)
                .into_iter()
                .for_each(|one| add(one, None, Some(description.diagonal_lines)));
        }
    }
    ways
}
