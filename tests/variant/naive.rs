//! A move generator that walks a grid, plays every move, and looks for attacks on the royal pieces.
//! It shares nothing with the library, and never reads a description or a FEN.

pub type Point = (i32, i32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    Free,
    Lame,
    Cannon,
    Grasshopper,
    JanggiCannon,
}

#[derive(Clone, Debug)]
pub struct Part {
    pub steps: Vec<Point>,
    pub limit: i32,
    pub way: Way,
    pub moves: bool,
    pub captures: bool,
}

#[derive(Clone, Debug)]
pub struct Kind {
    pub letter: char,
    pub parts: Vec<Part>,
    /// Each side's lowest and highest file that it may go to.
    pub files: [(i32, i32); 2],
    pub flips_to: Option<char>,
}

/// The pawn is `p`, shogi's pawn `s`, and the king or its stand-in `k`. White is side 0.
#[derive(Clone, Debug, Default)]
pub struct Rules {
    pub width: i32,
    pub height: i32,
    pub holes: Vec<Point>,
    pub kinds: Vec<Kind>,
    pub is_true_king: bool,
    /// The letters whose last piece is royal.
    pub royals: String,
    pub promotions: String,
    pub zone_depth: i32,
    pub must_promote: bool,
    pub must_flip: bool,
    pub immobility_illegal: bool,
    pub must_capture: bool,
    pub blast: bool,
    pub flying_general: bool,
    pub checking: bool,
    pub drops: bool,
    pub drop_checks: bool,
    pub no_doubled: bool,
    pub no_drop_mate: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Man {
    pub side: usize,
    /// What it moves as, and what it returns to a hand as.
    pub letter: char,
    pub origin: char,
    pub at: Point,
    pub can_castle: bool,
}

#[derive(Clone, Debug, Default)]
pub struct State {
    pub men: Vec<Man>,
    pub hands: [Vec<char>; 2],
    pub turn: usize,
    /// The square that a pawn has just passed, and where it stands.
    pub passed: Option<(Point, Point)>,
}

fn name((x, y): Point) -> String {
    format!("{}{}", char::from(b'a' + x as u8), y + 1)
}

impl State {
    fn on(&self, at: Point) -> Option<Man> {
        self.men.iter().copied().find(|man| man.at == at)
    }

    fn take(&mut self, at: Point) -> Option<Man> {
        Some(self.men.remove(self.men.iter().position(|man| man.at == at)?))
    }
}

impl Rules {
    fn kind(&self, letter: char) -> &Kind {
        self.kinds.iter().find(|kind| kind.letter == letter).unwrap()
    }

    fn rank_for(&self, side: usize, (_, y): Point) -> i32 {
        if side == 0 { y } else { self.height - 1 - y }
    }

    fn is_open(&self, (x, y): Point) -> bool {
        (0..self.width).contains(&x)
            && (0..self.height).contains(&y)
            && !self.holes.contains(&(x, y))
    }

    fn is_taken(&self, state: &State, at: Point) -> bool {
        self.holes.contains(&at) || state.on(at).is_some()
    }

    fn may_stand(&self, man: Man, at: Point) -> bool {
        let (low, high) = self.kind(man.letter).files[man.side];
        self.is_open(at) && (low..=high).contains(&at.0)
    }

    /// The squares that a piece reaches by captures, or else by quiet moves, whatever is on them.
    fn reach(&self, state: &State, man: Man, captures: bool) -> Vec<Point> {
        let mut reached = Vec::new();
        for part in self
            .kind(man.letter)
            .parts
            .iter()
            .filter(|part| if captures { part.captures } else { part.moves })
        {
            for &(dx, dy) in &part.steps {
                let (dx, dy) = if man.side == 0 { (dx, dy) } else { (-dx, -dy) };
                let at = |leaps: i32| (man.at.0 + leaps * dx, man.at.1 + leaps * dy);
                for leaps in (1..=part.limit).take_while(|&leaps| leaps < 16) {
                    let to = at(leaps);
                    let between =
                        Vec::from_iter((1..leaps).map(at).filter(|&at| self.is_taken(state, at)));
                    let is_cannon =
                        |at| state.on(at).is_some_and(|other| other.letter == man.letter);
                    let is_clear = match part.way {
                        Way::Free => between.is_empty(),
                        Way::Cannon => between.len() == 1,
                        Way::JanggiCannon => {
                            between.len() == 1 && !is_cannon(between[0]) && !is_cannon(to)
                        }
                        Way::Grasshopper => between == [at(leaps - 1)],
                        Way::Lame if dx.abs().max(dy.abs()) == 2 => {
                            !self.is_taken(state, (man.at.0 + dx / 2, man.at.1 + dy / 2))
                        }
                        Way::Lame => ![
                            (man.at.0 + dx / 3, man.at.1 + dy / 3),
                            (to.0 - dx.signum(), to.1 - dy.signum()),
                        ]
                        .into_iter()
                        .any(|leg| self.is_taken(state, leg)),
                    };
                    if is_clear && self.may_stand(man, to) && !reached.contains(&to) {
                        reached.push(to);
                    }
                }
            }
        }
        reached
    }

    /// Whether a piece could never move again, even on an empty board with no limit on its files.
    fn is_stuck(&self, man: Man) -> bool {
        let sign = if man.side == 0 { 1 } else { -1 };
        let can_move = |part: &Part| {
            let least = if matches!(part.way, Way::Free | Way::Lame) { 1 } else { 2 };
            let lands = |&(dx, dy): &Point| {
                (least..=part.limit)
                    .any(|n| self.is_open((man.at.0 + sign * n * dx, man.at.1 + sign * n * dy)))
            };
            part.moves && part.steps.iter().any(lands)
        };
        self.immobility_illegal && !self.kind(man.letter).parts.iter().any(can_move)
    }

    fn royals(&self, state: &State, side: usize) -> Vec<Point> {
        let is_last = |man: &&Man| {
            state
                .men
                .iter()
                .filter(|other| (other.side, other.letter) == (side, man.letter))
                .count()
                == 1
        };
        let own =
            state.men.iter().filter(|man| man.side == side && self.royals.contains(man.letter));
        own.filter(is_last).map(|man| man.at).collect()
    }

    /// Whether a side's royal piece could be captured on a square. `opponents` are the other side's royal pieces.
    fn is_exposed(&self, state: &State, at: Point, side: usize, opponents: &[Point]) -> bool {
        let touches = |other: &Point| (other.0 - at.0).abs() <= 1 && (other.1 - at.1).abs() <= 1;
        !(self.blast && opponents.iter().any(touches))
            && state
                .men
                .iter()
                .any(|&man| man.side != side && self.reach(state, man, true).contains(&at))
    }

    fn faces(&self, state: &State, at: Point, side: usize) -> bool {
        let is_clear = |to: Point| {
            let (dx, dy) = ((to.0 - at.0).signum(), (to.1 - at.1).signum());
            let line = (1..).map(|n| (at.0 + n * dx, at.1 + n * dy));
            dx * dy == 0
                && line.take_while(|&next| next != to).all(|next| !self.is_taken(state, next))
        };
        self.flying_general && self.royals(state, 1 - side).into_iter().any(is_clear)
    }

    pub fn is_check(&self, state: &State) -> bool {
        let opponents = self.royals(state, 1 - state.turn);
        self.royals(state, state.turn)
            .into_iter()
            .any(|royal| self.is_exposed(state, royal, state.turn, &opponents))
    }

    fn capture(&self, state: &mut State, at: Point) {
        if let Some(man) =
            state.take(at).filter(|man| self.drops && !(self.is_true_king && man.letter == 'k'))
        {
            state.hands[1 - man.side].push(man.origin);
        }
    }

    /// The moves of one piece, before any test of safety.
    fn tries(&self, state: &State, man: Man) -> Vec<(String, State)> {
        let forward =
            |ranks: i32| (man.at.0, man.at.1 + if man.side == 0 { ranks } else { -ranks });
        let mut ends = Vec::new();
        for to in self.reach(state, man, true) {
            match (state.on(to), state.passed) {
                (Some(other), _) if other.side != man.side => ends.push((to, Some(to))),
                (None, Some((passed, pawn))) if passed == to && man.letter == 'p' => {
                    ends.push((to, Some(pawn)))
                }
                _ => {}
            }
        }
        ends.extend(
            self.reach(state, man, false)
                .into_iter()
                .filter(|&to| state.on(to).is_none())
                .map(|to| (to, None)),
        );
        let is_free = |at| self.may_stand(man, at) && state.on(at).is_none();
        if man.letter == 'p'
            && self.rank_for(man.side, man.at) == 1
            && is_free(forward(1))
            && is_free(forward(2))
        {
            ends.push((forward(2), None));
        }
        let mut tries = Vec::new();
        for (to, victim) in ends {
            let in_zone = |at| self.rank_for(man.side, at) >= self.height - self.zone_depth;
            let is_en_passant = victim.is_some_and(|victim| victim != to);
            let promotes = man.letter == 'p' && in_zone(to) && !is_en_passant;
            let flip = self.kind(man.letter).flips_to.filter(|_| in_zone(to) || in_zone(man.at));
            let moved = Man { at: to, can_castle: false, ..man };
            let mut forms = Vec::from_iter(
                flip.map(|letter| ("+".into(), Man { letter, origin: man.letter, ..moved })),
            );
            forms.extend(
                self.promotions
                    .chars()
                    .filter(|_| promotes)
                    .map(|letter| (letter.into(), Man { letter, ..moved })),
            );
            if is_en_passant
                || !(promotes && self.must_promote
                    || flip.is_some() && self.must_flip
                    || self.is_stuck(moved))
            {
                forms.push((String::new(), moved));
            }
            for (suffix, arrived) in forms {
                let is_double = man.letter == 'p' && to == forward(2) && suffix.is_empty();
                let mut next =
                    State { passed: is_double.then(|| (forward(1), to)), ..state.clone() };
                next.take(man.at);
                victim.into_iter().for_each(|victim| self.capture(&mut next, victim));
                next.men.push(arrived);
                if self.blast && victim.is_some() {
                    let is_near = |other: &Man| {
                        (other.at.0 - to.0).abs() <= 1 && (other.at.1 - to.1).abs() <= 1
                    };
                    for other in next
                        .men
                        .clone()
                        .into_iter()
                        .filter(|other| other.at == to || is_near(other) && other.letter != 'p')
                    {
                        self.capture(&mut next, other.at);
                    }
                }
                tries.push((name(man.at) + &name(to) + &suffix, next));
            }
        }
        tries
    }

    fn drops(&self, state: &State) -> Vec<(String, State)> {
        let (side, mut drops) = (state.turn, Vec::new());
        for (index, &letter) in state.hands[side]
            .iter()
            .enumerate()
            .filter(|&(index, letter)| !state.hands[side][..index].contains(letter))
        {
            for at in (0..self.width).flat_map(|x| (0..self.height).map(move |y| (x, y))) {
                let man = Man { side, letter, origin: letter, at, can_castle: false };
                let is_doubled = state
                    .men
                    .iter()
                    .any(|other| (other.side, other.letter, other.at.0) == (side, letter, at.0));
                let is_barred = letter == 's' && self.no_doubled && is_doubled
                    || letter == 'p'
                        && !(1..self.height - self.zone_depth).contains(&self.rank_for(side, at));
                if self.may_stand(man, at)
                    && state.on(at).is_none()
                    && !is_barred
                    && !self.is_stuck(man)
                {
                    let mut next = State { passed: None, ..state.clone() };
                    next.hands[side].remove(index);
                    next.men.push(man);
                    drops.push((format!("{}@{}", letter.to_ascii_uppercase(), name(at)), next));
                }
            }
        }
        drops
    }

    /// Castling as in Chess960, to the second file from the right or the third from the left.
    fn castlings(&self, state: &State) -> Vec<(String, State)> {
        let (side, mut castlings) = (state.turn, Vec::new());
        let ready =
            || state.men.iter().copied().filter(move |man| man.side == side && man.can_castle);
        for (king, rook) in ready()
            .filter(|man| man.letter == 'k')
            .flat_map(|king| ready().map(move |rook| (king, rook)))
        {
            let (king_x, rook_x) =
                if rook.at.0 > king.at.0 { (self.width - 2, self.width - 3) } else { (2, 3) };
            let files = |a: i32, b: i32| (a.min(b)..=a.max(b)).map(move |x| (x, king.at.1));
            let mut next = State { passed: None, ..state.clone() };
            next.take(king.at);
            let (is_royal, opponents) =
                (self.royals(state, side).contains(&king.at), self.royals(state, 1 - side));
            let is_barred = |at: Point| {
                (at == king.at || at.0 != king_x)
                    && (self.is_exposed(&next, at, side, &opponents) || self.faces(&next, at, side))
            };
            let crosses_check = is_royal && files(king.at.0, king_x).any(is_barred);
            next.take(rook.at);
            if rook != king
                && !crosses_check
                && !files(king.at.0, king_x)
                    .chain(files(rook.at.0, rook_x))
                    .any(|at| self.is_taken(&next, at))
            {
                next.men.extend([(king, king_x), (rook, rook_x)].map(|(man, x)| Man {
                    at: (x, man.at.1),
                    can_castle: false,
                    ..man
                }));
                castlings.push((name(king.at) + &name(rook.at), next));
            }
        }
        castlings
    }

    fn is_legal(&self, state: &State, text: &str, next: &State) -> bool {
        let (side, before, opponents) =
            (state.turn, self.royals(state, state.turn), self.royals(state, 1 - state.turn));
        let mut royals = self.royals(next, side);
        if self.blast && next.men.len() < state.men.len() {
            if before.iter().chain(&opponents).any(|&royal| next.on(royal).is_none()) {
                return before.iter().all(|&royal| next.on(royal).is_some());
            }
            royals = before;
        }
        if royals.into_iter().any(|royal| {
            self.is_exposed(next, royal, side, &opponents) || self.faces(next, royal, side)
        }) {
            return false;
        }
        let is_drop = text.contains('@');
        let is_forbidden = || {
            !self.checking
                || is_drop && !self.drop_checks
                || self.no_drop_mate && text.starts_with("S@") && self.is_pawn_mate(next)
        };
        !(self.is_true_king && self.is_check(next) && is_forbidden())
    }

    /// Whether the pawn that was just dropped gives the check itself, and there is no answer.
    fn is_pawn_mate(&self, next: &State) -> bool {
        let pawn = next.men[next.men.len() - 1];
        self.reach(next, pawn, true).iter().any(|at| self.royals(next, next.turn).contains(at))
            && self.moves(next).is_empty()
    }

    /// Every legal move, with the position after it.
    pub fn moves(&self, state: &State) -> Vec<(String, State)> {
        let count = |side: usize, letter| {
            let on_board =
                state.men.iter().filter(|man| (man.side, man.letter) == (side, letter)).count();
            on_board + state.hands[side].iter().filter(|&&held| held == letter).count()
        };
        if self.blast
            && self.royals.chars().any(|letter| count(0, letter) == 0 || count(1, letter) == 0)
        {
            return Vec::new();
        }
        let own = state.men.iter().filter(|man| man.side == state.turn);
        let mut moves = Vec::from_iter(
            own.flat_map(|&man| self.tries(state, man))
                .chain(self.drops(state))
                .chain(self.castlings(state)),
        );
        moves.iter_mut().for_each(|(_, next)| next.turn = 1 - state.turn);
        moves.retain(|(text, next)| self.is_legal(state, text, next));
        let captures = |(_, next): &(String, State)| next.men.len() < state.men.len();
        if self.must_capture && moves.iter().any(captures) {
            moves.retain(captures);
        }
        moves
    }
}
