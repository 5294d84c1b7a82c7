//! A name in each language's spelling.

use super::Error;

/// Checks that every language can spell a name. `parameter` says what the name is for.
pub fn check_identifier(parameter: &'static str, name: &str) -> Result<(), Error> {
    let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || "_-".contains(letter);
    if name.starts_with(|first: char| first.is_ascii_alphabetic()) && name.chars().all(is_allowed) {
        return Ok(());
    }
    let rule = "must be an ASCII letter and then letters, digits, `_` or `-`";
    Err(Error::parameter(parameter, format_args!("{name:?} {rule}")))
}

/// Such as `my_rook_attacks`.
pub fn snake_case(prefix: Option<&str>, name: &str) -> String {
    let words: Vec<&str> = prefix.into_iter().chain([name]).collect();
    words.join("_").replace('-', "_").to_lowercase()
}

/// Such as `MY_ROOK_MASKS`.
pub fn upper_case(prefix: Option<&str>, name: &str) -> String {
    snake_case(prefix, name).to_uppercase()
}

/// Such as `MyRookAttacks`.
pub fn pascal_case(prefix: Option<&str>, name: &str) -> String {
    let snake = snake_case(prefix, name);
    let words = snake.split('_').filter(|word| !word.is_empty());
    words.map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

/// Whether two names in upper case are one in some language, as `A1` and `A_1` are where words have no `_` between them.
pub fn are_alike(one: &str, other: &str) -> bool {
    fn significant(name: &str) -> impl Iterator<Item = (bool, u8)> {
        let letters = name.split('_').flat_map(|word| word.bytes().enumerate());
        letters.map(|(place, letter)| (place == 0 && letter.is_ascii_alphabetic(), letter))
    }
    significant(one).eq(significant(other))
}

/// Such as `myRookAttacks`.
pub fn camel_case(prefix: Option<&str>, name: &str) -> String {
    let pascal = pascal_case(prefix, name);
    pascal[..1].to_lowercase() + &pascal[1..]
}
