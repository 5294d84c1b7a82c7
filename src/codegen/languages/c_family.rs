//! What the lookups of C, C# and Java have in common.

use super::expression::Syntax;
use crate::codegen::lookup::{Helper, Lookup, Parameter};

/// The parts of a function, beside its name and its comment.
pub struct Function {
    pub result: &'static str,
    pub parameters: String,
    pub body: String,
}

pub trait CFamily: Syntax {
    /// The type of 64 bits.
    const WORD: &'static str;
    /// What stands before a loop's opening brace.
    const BEFORE_BRACE: &'static str = " ";

    /// The parameters `occupied` and `attacks`, for a set of this many words.
    fn arrays(_words: usize) -> [String; 2] {
        ["occupied", "attacks"].map(|name| format!("{}[] {name}", Self::WORD))
    }

    fn helper_parameters(helper: Helper) -> String {
        let declared = helper.parameters().iter().map(|name| format!("{} {name}", Self::WORD));
        declared.collect::<Vec<_>>().join(", ")
    }

    /// A lookup returns a set of one word, and writes a wider one into its last parameter.
    fn lookup_function(&self, lookup: &Lookup) -> Function {
        let word = Self::WORD;
        let narrow = lookup.narrow_body();
        let steps = self.steps(&narrow, &|name, value| format!("{word} {name} = {value};"));
        let Some(words) = lookup.words() else {
            return Function {
                result: word,
                parameters: parameters(lookup, &format!("{word} occupied")),
                body: format!("{steps}return {};", self.result(&narrow.terms)),
            };
        };
        let [occupied, attacks] = Self::arrays(words);
        let opening = format!("for (int word = 0; word < {words}; word++){}", Self::BEFORE_BRACE);
        Function {
            result: "void",
            parameters: format!("{}, {attacks}", parameters(lookup, &occupied)),
            body: steps + &self.fill(&narrow, words, &opening),
        }
    }
}

fn parameters(lookup: &Lookup, occupied: &str) -> String {
    let declare = |parameter| match parameter {
        Parameter::Index(name) => format!("int {name}"),
        Parameter::Occupied => occupied.into(),
    };
    lookup.parameters().map(declare).collect::<Vec<_>>().join(", ")
}
