//! Compiles some variants, and some pieces on their own.

use rookfive::codegen::{Board, Error, Module, Piece, Variants};

/// The games that the benches time, and then those that only the tests play.
const USUAL: &str = "chess xiangqi shogi janggi makruk capablanca grand crazyhouse atomic shako grasshopper berolina vast";

fn main() -> Result<(), Error> {
    let variants = Variants::read(include_str!("variants.ini"))?;
    let names = match cfg!(feature = "every-variant") {
        true => Vec::from_iter(Variants::built_in().names().chain(variants.names())),
        false => USUAL.split(' ').collect(),
    };
    let (mut modules, mut checks) = (String::new(), String::new());
    for name in names {
        let module = name.replace('3', "three_");
        variants.get(name)?.module()?.write(&format!("{module}.rs"))?;
        modules += &format!(
            "pub mod {module} {{ include!(concat!(env!(\"OUT_DIR\"), \"/{module}.rs\")); }}\n"
        );
        checks += &format!("compiled::check({name:?}, compiled::{module}::Variant, 20);\n");
    }
    Module::new().with_rust(&modules).write("games.rs")?;
    Module::new().with_rust(&format!("fn check_all() {{\n{checks}}}")).write("checks.rs")?;

    let shogi = Board::new(9, 9)?.pieces(&[Piece::new("rook", "R")?])?;
    let xiangqi =
        Board::new(9, 10)?.pieces(&[Piece::new("cannon", "pR")?, Piece::new("horse", "nN")?])?;
    shogi.with_prefix("shogi")?.join(xiangqi)?.write("pieces.rs")
}
