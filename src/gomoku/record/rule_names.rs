//! The names that files give to rules.

use crate::gomoku::Rule;

/// Renju in several languages, and its opening rules, in lower case.
#[rustfmt::skip]
const RENJU: [&str; 30] = [
    "renju", "soosyrv", "soosõrv", "soosorv", "taraguchi", "yamaguchi", "sakata", "tarannikov", "taranikov",
    "рэндзю", "рендзю", "соосырв", "тарагучи", "тарагути", "ямагучи", "ямагути", "таранников", "тараников",
    "连珠", "連珠", "聯珠", "有禁", "索索夫", "山口", "れんじゅ", "レンジュ", "ソーソロフ", "タラグチ",
    "렌주", "연주",
];
/// Words that say that nothing is forbidden, so that the name beside them is not renju's.
const NO_FOULS: [&str; 3] = ["free", "无禁", "無禁"];

/// The rule of a protocol number, or of a name such as `Renju`, `Soosyrv-8` or `Freestyle15_1`.
/// `None` if the name is unknown, or fits two rules.
pub fn rule_named(name: &str) -> Option<Rule> {
    let name = name.trim().to_lowercase();
    if let Ok(code) = name.parse() {
        return Rule::from_code(code);
    }
    let has_any = |words: &[&str]| words.iter().any(|word| name.contains(word));
    let leading = Rule::ALL.iter().copied().rfind(|rule| name.starts_with(rule.name()));
    if name != "rif" && !has_any(&RENJU) {
        return leading;
    }
    let is_other = has_any(&NO_FOULS) || leading.is_some_and(|rule| rule != Rule::Renju);
    (!is_other).then_some(Rule::Renju)
}
