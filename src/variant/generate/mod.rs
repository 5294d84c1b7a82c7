//! Legal moves: as a list, as sets, as a count, or one at a time.

mod pieces;
mod special;

use super::moves::Batch;
use super::{Color, LegalMove, Move, MoveList, MoveSet, Position, Rules, Set, Square};
use crate::simd::BitCpu;
use pieces::Generator;

/// Which moves to generate.
#[derive(Clone, Copy)]
struct Wanted<S> {
    /// The pieces whose moves are wanted. Drops are wanted whatever it holds.
    movers: S,
    /// Whether moves that capture nothing are wanted.
    quiets: bool,
    passes: bool,
}

impl<S: Set> Wanted<S> {
    #[inline(always)]
    fn all() -> Self {
        Self { movers: !S::EMPTY, quiets: true, passes: true }
    }

    #[inline(always)]
    fn captures() -> Self {
        Self { quiets: false, ..Self::all() }
    }
}

impl<R: Rules> Position<R> {
    /// Every legal move. There are none once the position itself has ended the game.
    #[inline(always)]
    pub fn moves(&self) -> MoveList<'_, R> {
        MoveList::new(self, |writer| {
            self.fold(
                Wanted::all,
                writer,
                #[inline(always)]
                |writer, batch| writer.add(batch),
            )
        })
    }

    /// The legal moves that capture, en passant included.
    #[inline(always)]
    pub fn captures(&self) -> MoveList<'_, R> {
        MoveList::new(self, |writer| {
            self.fold(
                Wanted::captures,
                writer,
                #[inline(always)]
                |writer, batch| writer.add(batch),
            )
        })
    }

    /// Calls `visit` with the legal moves in sets, without making a list.
    #[inline]
    pub fn visit_moves<'a>(&'a self, mut visit: impl FnMut(MoveSet<'a, R>)) {
        self.generate(
            Wanted::all(),
            #[inline(always)]
            |batch| {
                if !batch.targets.is_empty() {
                    visit(MoveSet { position: self, batch });
                }
            },
        );
    }

    /// The number of legal moves.
    #[inline]
    pub fn count_moves(&self) -> usize {
        self.fold(
            Wanted::all,
            0,
            #[inline(always)]
            |count, batch| *count += batch.targets.len(),
        )
    }

    /// Checks whether a stored move, such as one from a transposition table, is legal here.
    pub fn legal(&self, mv: Move) -> Option<LegalMove<'_, R>> {
        self.rules.spec().board.has(mv.from()).then_some(())?;
        let wanted = self.narrowed(Wanted { movers: R::Set::of(mv.from()), ..Wanted::all() })?;
        let mut is_found = false;
        self.generate_apart(wanted, &mut |batch| {
            is_found |=
                batch.move_to(mv.to()) == mv && batch.targets.squares().any(|to| to == mv.to());
        });
        is_found.then_some(LegalMove { position: self, mv })
    }

    /// The number of sequences of `depth` legal moves from here, which tests a move generator.
    pub fn perft(&self, depth: u32) -> u64 {
        if depth == 0 {
            return 1;
        }
        let moves = self.moves();
        match (depth, BitCpu::detect()) {
            (1, _) => moves.len() as u64,
            (2, Some(cpu)) => cpu.run(
                #[inline(always)]
                || {
                    let mut leaves = 0;
                    for mv in moves.iter() {
                        mv.play().generate(
                            Wanted::all(),
                            #[inline(always)]
                            |batch| leaves += batch.targets.len() as u64,
                        );
                    }
                    leaves
                },
            ),
            _ => moves.iter().map(|mv| mv.play().perft(depth - 1)).sum(),
        }
    }

    /// Counts as [`perft`](Self::perft) does, but returns `None` as soon as `goes_on` returns false.
    pub fn perft_while(&self, depth: u32, goes_on: &mut dyn FnMut() -> bool) -> Option<u64> {
        if depth <= 2 {
            return goes_on().then(|| self.perft(depth));
        }
        self.moves().iter().map(|mv| mv.play().perft_while(depth - 1, goes_on)).sum()
    }

    /// Hands the legal moves to `step` with some state, in a copy of the generator that is made for the two.
    /// An old CPU takes the shared copy instead, which halves the time that a variant takes to compile.
    #[inline(always)]
    fn fold<T>(
        &self,
        wanted: impl Fn() -> Wanted<R::Set>,
        mut state: T,
        step: impl Fn(&mut T, Batch<R::Set>),
    ) -> T {
        let Some(cpu) = BitCpu::detect() else {
            if let Some(wanted) = self.narrowed(wanted()) {
                self.generate_apart(wanted, &mut |batch| step(&mut state, batch));
            }
            return state;
        };
        cpu.run(
            #[inline(always)]
            move || {
                // A local copy can stay in registers.
                let mut state = state;
                self.generate(
                    wanted(),
                    #[inline(always)]
                    |batch| step(&mut state, batch),
                );
                state
            },
        )
    }

    /// Whether the pieces have a legal move, even if the game is over.
    pub(super) fn has_any_move(&self) -> bool {
        self.has(Wanted::all())
    }

    /// Whether the king could go to a square without castling. The text of castling depends on it.
    pub(super) fn could_step(&self, from: Square, to: Square) -> bool {
        self.rules.quiets(self.role_on(from), self.turn, from, self.occupied()).has(to)
    }

    fn has(&self, wanted: Wanted<R::Set>) -> bool {
        let mut has = false;
        self.generate_apart(wanted, &mut |batch| has |= !batch.targets.is_empty());
        has
    }

    /// Leaves out the moves that a duty to capture forbids. `None` if the game is over.
    #[inline(always)]
    fn narrowed(&self, wanted: Wanted<R::Set>) -> Option<Wanted<R::Set>> {
        if self.settled().is_some() {
            return None;
        }
        let must_capture =
            self.rules.spec().must_capture && wanted.quiets && self.has(Wanted::captures());
        Some(Wanted { quiets: wanted.quiets && !must_capture, ..wanted })
    }

    /// Hands the legal moves to `emit`. Some batches may be empty.
    #[inline(always)]
    fn generate(&self, wanted: Wanted<R::Set>, emit: impl FnMut(Batch<R::Set>)) {
        let Some(wanted) = self.narrowed(wanted) else { return };
        if const { !R::IS_COMPILED } {
            Generator::run(self, self.turn, wanted, emit);
        } else if self.turn == Color::White {
            Generator::run(self, Color::White, wanted, emit);
        } else {
            Generator::run(self, Color::Black, wanted, emit);
        }
    }

    /// One more copy of the generator, which all the rarer questions share.
    #[inline(never)]
    fn generate_apart(&self, wanted: Wanted<R::Set>, emit: &mut dyn FnMut(Batch<R::Set>)) {
        Generator::run(self, self.turn, wanted, emit);
    }
}
