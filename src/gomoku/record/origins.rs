//! What a file tells of how each move came about.

use super::{Node, Record, Turn};

/// How self-play names its players.
pub(crate) const SELF_PLAYER: &str = "rookfive at ";
/// Our own SGF properties, for the microseconds of a match's moves by A and by B.
pub(crate) const MATCH_TIMES: [&str; 2] = ["XA", "XB"];

/// One move of a main line.
pub(crate) struct Origin {
    /// Its number in the whole game, from 1, with passes counted.
    pub number: usize,
    /// SGF's `V`, from X's side.
    pub eval: Option<i32>,
    /// False for the moves of a given opening, and for those that self-play makes by chance.
    pub is_chosen: bool,
}

impl Record {
    /// The main line's turns, passes included.
    pub(super) fn turns(&self) -> impl Iterator<Item = (Node<'_>, Turn)> {
        self.tree.main_line().filter_map(|node| Some((node, node.played()?)))
    }

    /// For each of the record's [`moves`](Self::moves), how many turns of the main line come before it, passes
    /// included. A final entry has the total. These are the numbers that [`truncate`](Self::truncate) takes.
    pub fn plies_before(&self) -> Vec<usize> {
        let mut plies = self.all_plies_before();
        plies.split_off(plies.len() - 1 - self.moves().len())
    }

    /// What [`plies_before`](Self::plies_before) gives, but for the moves of every segment.
    pub(crate) fn all_plies_before(&self) -> Vec<usize> {
        let moves = self.turns().enumerate().filter(|(_, (_, turn))| turn.point.is_some());
        moves.map(|(before, _)| before).chain([self.turns().count()]).collect()
    }

    /// That of each move of every segment.
    pub(crate) fn origins(&self) -> Vec<Origin> {
        let is_self_play = self
            .names()
            .iter()
            .all(|name| name.as_ref().is_some_and(|name| name.starts_with(SELF_PLAYER)));
        let given = self.given_moves();
        let origin = |(number, (node, turn)): (usize, (Node<'_>, Turn))| {
            turn.point?;
            let value = node.values("V").find_map(|text| text.trim().parse::<f64>().ok());
            let eval = value.map(|value| value.round() as i32);
            Some(Origin {
                number,
                eval,
                is_chosen: number > given && (!is_self_play || eval.is_some()),
            })
        };
        (1..).zip(self.turns()).filter_map(origin).collect()
    }

    /// The first moves that no player was timed for, in a game whose moves were timed.
    pub(crate) fn given_moves(&self) -> usize {
        let lists = MATCH_TIMES.into_iter().flat_map(|name| self.tree.root().values(name));
        match lists.map(|times| times.split_whitespace().count()).reduce(|a, b| a + b) {
            Some(timed) => self.moves().len().saturating_sub(timed),
            None => self.times.iter().position(|&time| time > 0).unwrap_or(0),
        }
    }
}
