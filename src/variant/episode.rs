//! A game that moves by action numbers, and is small enough to copy for each node of a search tree.

use super::{Actions, LegalMove, Move, Outcome, Plane, Position, Rules};
use std::{cell::OnceCell, sync::Arc};

/// A game for self-play and tree search. A batch of games is a `Vec` of them.
///
/// It always knows its legal actions and its outcome. Unlike a [`Game`](super::Game), it keeps only the keys of
/// its earlier positions, so it has no undo, and a repetition or the limit on moves ends it at once.
///
/// ```
/// use rookfive::codegen::Variant;
/// use rookfive::variant::{Actions, Episode, Loaded, Position};
///
/// let variant = Variant::built_in("minishogi")?;
/// let start = Position::start(Loaded::<u64>::new(&variant)?);
/// let mut episode = Episode::new(start, Actions::new(&variant).into());
/// while episode.outcome().is_none() {
///     let action = episode.legal().min().unwrap();
///     assert!(episode.step(action));
/// }
/// # Ok::<(), rookfive::codegen::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Episode<R: Rules> {
    origin: Arc<Origin<R>>,
    position: Position<R>,
    history: Vec<Ply>,
    legal: Vec<Move>,
    outcome: Option<Outcome>,
}

/// What the copies of an episode share.
#[derive(Debug)]
struct Origin<R: Rules> {
    start: Position<R>,
    actions: Arc<Actions>,
}

/// A move, and the key of the position before it.
#[derive(Clone, Copy, Debug)]
struct Ply {
    mv: Move,
    key: u64,
}

impl<R: Rules> Episode<R> {
    /// Starts from a position. The actions must be those of its variant.
    pub fn new(start: Position<R>, actions: Arc<Actions>) -> Self {
        let position = start.clone();
        let origin = Arc::new(Origin { start, actions });
        let mut episode =
            Self { origin, position, history: Vec::new(), legal: Vec::new(), outcome: None };
        episode.judge();
        episode
    }

    /// The present position.
    pub fn position(&self) -> &Position<R> {
        &self.position
    }

    /// The position that the episode started from.
    pub fn start(&self) -> &Position<R> {
        &self.origin.start
    }

    /// The numbering of its moves.
    pub fn actions(&self) -> &Arc<Actions> {
        &self.origin.actions
    }

    /// The actions that have been played, in order.
    pub fn played(&self) -> impl Iterator<Item = u32> {
        let movers = [self.start().turn, !self.start().turn].into_iter().cycle();
        let number = |(ply, mover): (&Ply, _)| self.origin.actions.number(mover, ply.mv);
        self.history.iter().zip(movers).filter_map(number)
    }

    /// How the game has ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The numbers of the legal moves. There are none once the game has ended.
    pub fn legal(&self) -> impl Iterator<Item = u32> + use<'_, R> {
        let (actions, mover) = (&*self.origin.actions, self.position.turn);
        self.legal.iter().filter_map(move |&mv| actions.number(mover, mv))
    }

    /// The legal move that has this number.
    pub fn move_of(&self, action: u32) -> Option<LegalMove<'_, R>> {
        let mv = self.origin.actions.find(self.position.turn, action, &self.legal)?;
        Some(LegalMove { position: &self.position, mv })
    }

    /// Plays the legal move that has this number, and says whether there was one.
    #[must_use]
    pub fn step(&mut self, action: u32) -> bool {
        let Some(mv) = self.move_of(action).map(LegalMove::get) else { return false };
        self.history.push(Ply { mv, key: self.position.key });
        self.position.make(mv);
        self.judge();
        true
    }

    /// Fills a network's input, with a board for each plane. `number` gives a count, such as 0 or 1, as a cell.
    pub fn write_planes<T: Copy>(
        &self,
        planes: &[Plane],
        cells: &mut [T],
        number: impl Fn(u8) -> T,
    ) {
        let spec = self.position.rules.spec();
        let boards = cells.chunks_exact_mut(usize::from(spec.width) * usize::from(spec.height));
        for (plane, board) in planes.iter().zip(boards) {
            plane.write(&self.position, &self.origin.actions, board, &number);
        }
    }

    /// Finds the legal moves and the outcome of the present position.
    fn judge(&mut self) {
        self.legal.clear();
        self.legal.extend_from_slice(self.position.moves().as_slice());
        // Only the end of a game needs the earlier checks, so they are found then.
        let checks = OnceCell::new();
        let was_check = |ply: usize| checks.get_or_init(|| self.earlier_checks())[ply];
        let plies = self.history.iter().enumerate().rev();
        let past = plies.map(|(at, ply)| (ply.key, move || was_check(at)));
        self.outcome = match self.legal.is_empty() {
            true => self.position.outcome(),
            false => self.position.outcome_after(past),
        };
        if self.outcome.is_some() {
            self.legal.clear();
        }
    }

    /// For each move that was played, whether its mover was in check.
    fn earlier_checks(&self) -> Vec<bool> {
        let mut position = self.start().clone();
        let replay = |ply: &Ply| {
            let is_check = position.is_check();
            position.make(ply.mv);
            is_check
        };
        self.history.iter().map(replay).collect()
    }
}
