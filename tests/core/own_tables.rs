//! Tables of a user's own, and modules of them.

use rookfive::codegen::{
    self, Board, Error, Language, Module, Number, Sliders, Table, Visibility, Windows,
};

fn counting(name: &str, length: usize) -> Table {
    Table::from_fn(name, Number::U8, [length], |[index]| index).unwrap()
}

#[test]
fn every_type_holds_its_limits_and_no_more() {
    let fits = |number, value: i128| Table::from_values("t", number, &[1], [value]).is_ok();
    for (number, min, max) in [
        (Number::U8, 0, 255),
        (Number::I8, -128, 127),
        (Number::I16, -32_768, 32_767),
        (Number::U32, 0, u32::MAX.into()),
        (Number::I32, i32::MIN.into(), i32::MAX.into()),
        (Number::I64, i64::MIN.into(), i64::MAX.into()),
        (Number::U64, 0, u64::MAX.into()),
    ] {
        assert_eq!(
            [min - 1, min, max, max + 1].map(|value| fits(number, value)),
            [false, true, true, false],
            "{number}"
        );
    }
    assert!(fits(Number::I128, i128::MIN) && !fits(Number::U128, -1));
    assert!(Table::from_values("t", Number::I128, &[1], [u128::MAX]).is_err());
    assert_eq!(
        Table::from_values("t", Number::I64, &[2], [-1, 2]).unwrap().json(),
        r#"["-1","2"]"#
    );
}

#[test]
fn a_bad_table_names_the_cause() {
    let values = |shape: &[usize], count: usize| {
        Table::from_values("t", Number::U8, shape, std::iter::repeat_n(0, count))
    };
    for (result, message) in [
        (
            Table::from_fn("t", Number::I8, [3, 9], |[a, b]| a * 100 + b * 4),
            "value 128 at index [1, 7] does not fit i8",
        ),
        (values(&[2, 2], 3), "values stop after 3 of the 4"),
        (values(&[2, 2], usize::MAX), "values run past the 4"),
        (values(&[2, 0], 0), "shape [2, 0] "),
        (values(&[], 1), "shape [] "),
        (values(&[usize::MAX; 8], 0), "size of "),
        (Table::from_fn("2d", Number::U8, [1], |_| 0), "name \"2d\" "),
        (counting("t", 2).with_entry_names(|_| "same".into()), "name \"same\" is given to two"),
    ] {
        let error = result.unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
    let error = Module::new().write("../up.rs").unwrap_err();
    assert!(error.to_string().contains("must be a file name"));
}

#[test]
fn every_note_is_written_beside_its_item() {
    let board = Board::new(3, 2).unwrap();
    let sets = board.sets("sets", [2], |[row]| [3 * row + 1, 3 * row + 2]).unwrap();
    let sets = sets
        .with_labels(|[row]| format!("row\n{row}"))
        .with_pictures(&board, |[row]| Some((3 * row, 'R')));
    assert!(sets.literal().starts_with(
        "[\n    // 2 . . .\n    // 1 R x x\n    //   a b c\n    0x0000000000000006, // row 0\n"
    ));

    let headed = counting("t", 5)
        .with_headings(|[index]| if index == 3 { "three".into() } else { String::new() });
    assert_eq!(headed.literal(), "[\n    0, 1, 2,\n    // three\n    3, 4,\n]");
    let lined = counting("t", 5).with_line_labels(2, |[first, unused]| format!("{first}+{unused}"));
    assert_eq!(lined.literal(), "[\n    0, 1, // 0+0\n    2, 3, // 2+0\n    4, // 4+0\n]");
}

#[test]
fn any_text_stays_a_comment() {
    let text = "a \"b\" */ e\u{301} \\u000a ```\n\u{202e}five 五 \\";
    let module = Module::from(counting("t", 1).with_about(text).with_labels(|[_]| text.into()));
    let label = "a \"b\" */ e\u{301} \\u000a ``` (U+202E)five 五 \\";
    assert!(
        module.to_string().starts_with("/// ````text\n")
            && module.to_string().contains(&format!("0, // {label}\n"))
    );
    assert!(module.source(Language::C).contains(&format!("0, // {label} //\n")));
    assert!(module.source(Language::Java).contains(r"e\u0301 \\u000a ``` (U+202E)five \u4e94 \\"));
    let json: serde_json::Value = serde_json::from_str(&module.source(Language::Json)).unwrap();
    assert_eq!(
        json,
        serde_json::json!({"name": "t", "values": [0], "about": text, "type": "u8", "shape": [1]})
    );
}

#[test]
fn a_module_that_is_added_keeps_its_settings() {
    let inner = Module::from(counting("t", 2).into_constant())
        .with_visibility(Visibility::Crate)
        .with_header("Inner.");
    let inner = inner.with_prefix("in").unwrap();
    assert_eq!(Module::new().with(inner.clone()).unwrap().to_string(), inner.to_string());

    let outer = Module::from(counting("t", 1));
    let joined = outer
        .join(inner.clone())
        .unwrap()
        .join(inner.with_header(""))
        .unwrap()
        .with_prefix("out")
        .unwrap();
    assert_eq!(
        joined.to_string().replace("#[allow(clippy::pedantic)]\n", ""),
        "pub static OUT_T: [u8; 1] = [0];\n\n// Inner.\n\npub(crate) const IN_T: [u8; 2] = [0, 1];\n"
    );
    assert!(joined.source(Language::Java).contains("short[] IN_T = "));
    assert_eq!(joined.with_prefix("in").unwrap_err(), Error::Clash("t".into()));
}

#[test]
fn descriptions_follow_new_names() {
    let windows = Windows::new(7, 6).with_length(4);
    let offsets = windows.offsets().unwrap().with_name("LINES").unwrap();
    let module = Module::from(windows.through().unwrap());
    assert!(module.clone().with(offsets).unwrap().to_string().contains("into the `LINES` table"));
    assert!(module.with_prefix("c4").unwrap().to_string().contains("into the `c4-windows` table"));
    let sliders = codegen::sliders(Sliders::Split).with_prefix("my").unwrap().to_string();
    assert!(sliders.contains("`my-rising-rides-keys`") && !sliders.contains("`rising-"));
    assert_eq!(
        counting("t", 1).with_about("`t[0]`, not `to`").with_name("u").unwrap().about(),
        "`u[0]`, not `to`"
    );
}
