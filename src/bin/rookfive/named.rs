//! Flags that choose one of the library's values by its name.

use clap::builder::{PossibleValuesParser, TypedValueParser};

/// A value, and the name that a flag has for it.
pub type Named<T> = (&'static str, T);

pub fn one_of<T: Copy + Send + Sync>(
    choices: &'static [Named<T>],
) -> impl TypedValueParser<Value = Named<T>> {
    PossibleValuesParser::new(choices.iter().map(|choice| choice.0)).map(|name| {
        let chosen = choices.iter().find(|choice| choice.0.eq_ignore_ascii_case(&name));
        *chosen.expect("only these names are possible")
    })
}
