//! Variations, and what is said about their moves.

use super::records::{read, read_all};
use crate::support::{Random, point, points};
use rookfive::gomoku::record::{Format, Loss, Node, Record, Warning};
use rookfive::gomoku::{Point, Stone};

/// A tree as the test makes it, with no code of the library's.
#[derive(Clone, Debug, Default, PartialEq)]
struct Model {
    /// `None` at the root.
    turn: Option<(Stone, Option<Point>)>,
    comment: Option<String>,
    label: Option<String>,
    marked: bool,
    unknown: Vec<String>,
    children: Vec<Model>,
}

const TEXTS: [&str; 6] = ["a", "two\nlines", "]\\ (;B[aa]) :", "黒の勝ち", "Łódź", "even"];

fn grow(random: &mut Random, free: &[Point], stone: Stone, depth: usize, rich: bool) -> Vec<Model> {
    let count = if depth == 0 { 0 } else { random.pick(&[0, 1, 1, 1, 2, 3]) };
    let child = |_| {
        let point = (random.below(9) > 0).then(|| random.pick(free));
        let rest: Vec<Point> = free.iter().copied().filter(|&other| Some(other) != point).collect();
        let mut text = |odds| (random.below(odds) == 0).then(|| random.pick(&TEXTS).to_string());
        let comment = text(3);
        let label = text(4).filter(|_| point.is_some());
        let unknown = [text(4), text(4)].into_iter().flatten().filter(|_| rich).collect();
        let marked = point.is_some() && random.below(4) == 0;
        let children = grow(random, &rest, !stone, depth - 1, rich);
        Model { turn: Some((stone, point)), comment, label, marked, unknown, children }
    };
    (0..count).map(child).collect()
}

fn sgf(model: &Model) -> String {
    let value = |text: &str| format!("[{}]", text.replace('\\', "\\\\").replace(']', "\\]"));
    let mut text = ";".to_string();
    if let Some((stone, point)) = model.turn {
        let letters = point.map_or(String::new(), |at| {
            [at.column(), 14 - at.row()].map(|index| (b'a' + index as u8) as char).iter().collect()
        });
        text += &format!("{}[{letters}]", ["B", "W"][stone as usize]);
        text.extend(
            model.label.iter().map(|label| format!("LB{}", value(&format!("{letters}:{label}")))),
        );
        text.extend(model.marked.then(|| format!(" MA[{letters}]")));
    }
    text.extend(model.comment.iter().map(|comment| format!("\nC{}", value(comment))));
    if !model.unknown.is_empty() {
        text += "ZQ";
        text.extend(model.unknown.iter().map(|unknown| value(unknown)));
    }
    text.extend(model.children.iter().map(|child| format!("({})", sgf(child))));
    text
}

fn model(node: Node<'_>) -> Model {
    Model {
        turn: node.played().map(|turn| (turn.stone, turn.point)),
        comment: node.comment(),
        label: node.labels().next().map(|(_, label)| label),
        marked: node.marks().next().is_some(),
        unknown: node
            .properties()
            .filter(|(name, _)| *name == "ZQ")
            .map(|(_, text)| text)
            .collect(),
        children: node.children().map(model).collect(),
    }
}

fn through(record: &Record, format: Format) -> Record {
    read_all(&record.to_bytes(format).unwrap()).remove(0).unwrap()
}

#[test]
fn generated_trees_survive_sgf_and_renlib() {
    let mut random = Random::new(21);
    let all: Vec<Point> = rookfive::gomoku::Size::STANDARD.points().collect();
    for round in 0..600 {
        let format = [Format::Sgf, Format::Lib][round % 2];
        let children = grow(&mut random, &all, Stone::X, 9, format == Format::Sgf);
        let made = Model { comment: Some("root".into()), children, ..Model::default() };
        let record = read(&format!("({})", sgf(&made)));
        assert_eq!(model(record.tree().root()), made);
        assert_eq!(record.losses(format), []);
        let again = through(&record, format);
        assert_eq!(model(again.tree().root()), made, "{format:?}");
        assert_eq!(again.to_bytes(format), record.to_bytes(format));
    }
}

#[test]
fn no_depth_of_branches_is_too_deep() {
    let depth = 100_000;
    let text = format!("(;GM[4]{}{}", "(;C[a])(;N[b]".repeat(depth), ")".repeat(depth + 1));
    assert_eq!(through(&read(&text), Format::Sgf).tree().nodes().count(), 2 * depth + 1);
    // A library has no empty nodes, and keeps what they say.
    assert_eq!(through(&read(&text), Format::Lib).comment().unwrap().matches('a').count(), depth);
}

#[test]
fn a_renlib_library_reads_as_its_bytes_say() {
    // No header. h8 has an old comment; i9 a title, a body and a label in Windows-1251; h9 is marked.
    let body = b"\xd5\xee\xf0\xee\xf8\xe8\xe9 \xee\xf2\xe2\xe5\xf2";
    let bytes = [b"\x78\x20old\xff\x69\xc9\x00\x01T\x08", &body[..], b"\0A\0\x68\x50"].concat();
    let record = read_all(&bytes).remove(0).unwrap();
    let expected = "(;GM[4]FF[4]CA[UTF-8]SZ[15]\n;B[hh]C[old]\n(;W[ig]N[T]C[Хороший ответ]LB[ig:A])\n(;W[hg]MA[hg]))\n";
    assert_eq!(record.write(Format::Sgf).unwrap(), expected);
    let whole = record.to_bytes(Format::Lib).unwrap();
    let cut = |bytes: usize| read_all(&whole[..bytes]).remove(0);
    assert!(cut(whole.len() - 1).unwrap_err().to_string().contains("cut short"));
    // A saved position has no flag on its last move.
    let position = [&whole[..20], b"\x78\0\x69\0"].concat();
    assert_eq!(read_all(&position).remove(0).unwrap(), read("h8 i9"));
    let promised = [&whole[..20], b"\x78\x80"].concat();
    assert_eq!(read_all(&promised).remove(0).unwrap().warnings, [Warning::CutShort]);
}

#[test]
fn choosing_cutting_and_extending_keep_the_other_branches() {
    let study = read("(;PB[me]XY[z];B[hh](;W[ig];B[aa])(;W[hg](;B[bb])(;B[cc]C[c];W[dd])))");
    let mut record = study.clone().with_variation(&[1, 1]).unwrap();
    assert_eq!(record.moves(), points("h8 h9 c13 d12"));
    record.truncate(3);
    record.push(point("a1")).unwrap();
    record.set_names([Some("you".into()), None]);
    let expected = "(;GM[4]FF[4]CA[UTF-8]SZ[15]XY[z]PB[you];B[hh](;W[hg](;B[cc]C[c];W[ao])(;B[bb]))(;W[ig];B[aa]))";
    assert_eq!(record.write(Format::Sgf).unwrap().replace('\n', ""), expected);
    assert!(study.clone().with_variation(&[2]).unwrap_err().to_string().contains("has 2 branches"));
    assert!(study.with_variation(&[0, 1]).unwrap_err().to_string().contains("no branching 2"));
}

#[test]
fn each_format_names_what_it_cannot_hold() {
    use Loss::*;
    let study = read("(;SZ[15]PB[me]RU[4]RE[B+]DT[2020];B[hh]C[c]TR[aa](;W[ig];B[];W[])(;W[hg]))");
    assert_eq!(study.losses(Format::Sgf), []);
    assert_eq!(study.losses(Format::Lib), [Marks, Rule, Names, Result, Details]);
    assert_eq!(study.losses(Format::Psq), [Variations, Comments, Marks, Passes, Result, Details]);
    let text = "Piskvorky 9x9, 0:0, 1\n5,5,70\nhomo-Ann\nbrain.exe\n-1\n2,Renju\n";
    let timed = read(text);
    assert_eq!(timed.names(), [Some("brain.exe".into()), Some("Ann".into())]);
    assert_eq!(
        (timed.losses(Format::Psq), timed.write(Format::Psq).unwrap()),
        (vec![], text.into())
    );
    assert_eq!(timed.losses(Format::Moves), [Size, Rule, Names, Times, Unread]);
    assert_eq!(read("A title\nh8").losses(Format::Moves), [Unread]);
}
