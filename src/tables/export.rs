//! Tables by name, ready to be written in any language.

use super::{Table, Values, all, find, scoring};
use crate::codegen::{self, Board, Edges, Error, Module, Number, Sliders, Windows};

/// What the generator makes on request, for each kind of board.
const ON_REQUEST: [(Scope, &[&str]); 4] = [
    (
        Scope::Windows,
        &["windows", "windows-through", "window-masks", "window-masks-through", "in-a-row"],
    ),
    (
        Scope::Board,
        &[
            "between",
            "line",
            "rays",
            "distances",
            "manhattan-distances",
            "symmetries",
            "zobrist-keys",
            "sets",
        ],
    ),
    (
        Scope::Chessboard,
        &[
            "chess",
            "rook-inner-masks",
            "rook-attacks",
            "rook-magics",
            "bishop-attacks",
            "bishop-magics",
        ],
    ),
    (Scope::None, &["scoring"]),
];

/// The board that an export is made for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Any board, by default 15 by 15, with windows of any length.
    Windows,
    /// Any board, by default 8 by 8.
    Board,
    /// Only the chessboard.
    Chessboard,
    /// The export depends on no board.
    None,
}

/// The choices for an export. Whatever is `None` has its default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    /// The board's width and height.
    pub sides: Option<(usize, usize)>,
    /// The distance between the numbers of two rows, as for [`Board::with_stride`].
    pub stride: Option<usize>,
    /// Whether squares are numbered up each column, as for [`Board::by_columns`].
    pub by_columns: bool,
    /// The squares in a window, as for [`Windows::with_length`].
    pub length: Option<usize>,
    /// The type of a window table's numbers, as for [`Windows::with_number`].
    pub number: Option<Number>,
    /// The layout of the export `chess`.
    pub sliders: Sliders,
    /// The kinds of piece in `zobrist-keys`, by default 12.
    pub kinds: Option<usize>,
    /// The seed of `zobrist-keys`, by default 0.
    pub seed: Option<u64>,
}

/// Every name that [`module`] knows.
pub fn names() -> impl Iterator<Item = &'static str> {
    let on_request = ON_REQUEST.iter().flat_map(|(_, names)| *names).copied();
    all().iter().map(|table| table.name).chain(on_request.filter(|name| find(name).is_none()))
}

impl Scope {
    /// The board that the export of this name is made for.
    pub fn of(name: &str) -> Self {
        const CHESS_FILES: [&str; 7] =
            ["rook_", "bishop_", "leapers", "compact", "king_", "chess_", "polyglot_"];
        let is_of_chess = |table: &Table| CHESS_FILES.iter().any(|part| table.file.contains(part));
        match ON_REQUEST.iter().find(|(_, names)| names.contains(&name)) {
            Some(&(scope, _)) => scope,
            None if find(name).is_some_and(is_of_chess) => Self::Chessboard,
            None => Self::None,
        }
    }
}

impl Options {
    /// The board that these choices give an export.
    ///
    /// # Errors
    /// If a side or the stride is out of its range.
    pub fn board(&self, scope: Scope) -> Result<Board, Error> {
        let (width, height) =
            self.sides.unwrap_or(if scope == Scope::Windows { (15, 15) } else { (8, 8) });
        let board = if self.by_columns {
            Board::by_columns(width, height)
        } else {
            Board::new(width, height)
        }?;
        self.stride.map_or(Ok(board), |stride| board.with_stride(stride))
    }

    fn windows(&self) -> Result<Windows, Error> {
        let windows = self.board(Scope::Windows)?.windows();
        let windows = self.length.map_or(windows, |length| windows.with_length(length));
        Ok(self.number.map_or(windows, |number| windows.with_number(number)))
    }
}

/// What `rookfive tables export` writes for a name: one table, or some tables and their lookups.
///
/// # Errors
/// If the name is unknown, or the tables cannot be made with these choices.
pub fn module(name: &str, options: &Options) -> Result<Module, Error> {
    let board = || options.board(Scope::Board);
    let table = match name {
        "chess" => return Ok(codegen::attacks(options.sliders)),
        "scoring" => return scoring::module(),
        "sets" => return board()?.set_operations(),
        "in-a-row" => return options.windows()?.in_a_row(),
        "rook-masks" => codegen::rook_masks(Edges::Included),
        "rook-inner-masks" => codegen::rook_masks(Edges::Excluded),
        "rook-attacks" | "rook-magics" | "bishop-attacks" | "bishop-magics" => {
            let magic = codegen::sliders(Sliders::Magic);
            magic
                .tables()
                .iter()
                .find(|table| table.name() == name)
                .expect("the layout has these")
                .clone()
        }
        "windows" => options.windows()?.offsets()?,
        "windows-through" => options.windows()?.through()?,
        "window-masks" => options.windows()?.masks()?,
        "window-masks-through" => options.windows()?.masks_through()?,
        "between" => board()?.between()?,
        "line" => board()?.line()?,
        "rays" => board()?.rays()?,
        "distances" => board()?.distances()?,
        "manhattan-distances" => board()?.manhattan_distances()?,
        "symmetries" => board()?.symmetries()?,
        "zobrist-keys" => {
            board()?.zobrist_keys(options.kinds.unwrap_or(12), options.seed.unwrap_or(0))?
        }
        _ => find(name)
            .ok_or_else(|| Error::parameter("name", format_args!("{name:?} is no table")))?
            .into(),
    };
    Ok(table.with_relatives(names().collect()).into())
}

/// Copies a catalogued table into the generator, to write it in another language.
impl From<&Table> for codegen::Table {
    fn from(table: &Table) -> Self {
        let &Table { name, shape, .. } = table;
        let made = match table.values {
            Values::U64(values) => Self::from_values(name, Number::U64, shape, values),
            Values::U16(values) => Self::from_values(name, Number::U16, shape, values),
            Values::I16(values) => Self::from_values(name, Number::I16, shape, values),
            Values::U8(values) => Self::from_values(name, Number::U8, shape, values),
        };
        made.expect("a catalogue's table was generated in this shape").with_about(table.about)
    }
}
