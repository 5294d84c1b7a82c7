use crate::{json, refused, run};
use rookfive::tables::{self, Values};
use serde_json::json;
use std::path::Path;

#[test]
fn the_index_tells_the_truth() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    assert_eq!(
        json("tables list", "")[0],
        json!({"name": "rook-masks", "entries": 64, "bytes": 512, "file": "generated/rook_masks.rs"})
    );
    for table in tables::all() {
        let bytes = match table.values {
            Values::U64(values) => size_of_val(values),
            Values::U16(values) => size_of_val(values),
            Values::I16(values) => size_of_val(values),
            Values::U8(values) => size_of_val(values),
            _ => unreachable!(),
        };
        // A table too large to read names its weights, and `generated/` only includes it.
        assert!(root.join(table.file).is_file());
        let file =
            if table.file.starts_with("generated/") { table.file } else { "generated/network.rs" };
        let source = std::fs::read_to_string(root.join(file)).unwrap();
        assert!(
            bytes == table.bytes
                && source.starts_with("// @generated")
                && source.contains(&table.name.to_uppercase().replace('-', "_"))
        );
        assert_eq!(run(&format!("tables show {} 0", table.name), "").code, 0, "{}", table.name);
    }
    let sizes =
        root.join("generated").read_dir().unwrap().map(|entry| entry.unwrap().metadata().unwrap());
    assert!(
        sizes.inspect(|entry| assert!(entry.is_file())).map(|entry| entry.len()).sum::<u64>()
            < 6_000_000
    );
    assert!(
        tables::all()
            .iter()
            .filter(|table| table.file.ends_with("compact.rs"))
            .map(|table| table.bytes)
            .sum::<usize>()
            <= 16_000
    );
}

#[test]
fn the_two_fixed_tables_have_their_forms() {
    assert_eq!(json("tables show rook-masks b2", ""), "0x020202020202fd02");
    assert_eq!(json("tables export rook-masks --lang json", "")["values"][9], "0x020202020202fd02");
    assert!(run("tables show rook-masks 9", "").out.contains("2  x R x x x x x x\n"));
    let windows = json("tables export windows --lang json --size 19", "")["values"].clone();
    assert!(
        windows.as_array().unwrap().len() == 1020
            && windows.as_array().unwrap().contains(&json!([4, 22, 40, 58, 76]))
    );
    assert_eq!(json("tables show windows", "").as_array().unwrap().len(), 572);
    refused("tables show rook-masks 64", "", "0 to 63");
    refused("tables show windows --size 65", "", "width 65");
}

#[test]
fn the_cores_slider_tables_are_small() {
    let sliders = ["rook_lines.rs", "bishop_slots.rs", "compact.rs"];
    let tables =
        tables::all().iter().filter(|table| sliders.iter().any(|file| table.file.ends_with(file)));
    assert!((100_000..=160_000).contains(&tables.map(|table| table.bytes).sum::<usize>()));
}

#[test]
fn windows_are_exported_for_any_board() {
    let board = "--width 7 --height 6 --length 4";
    let both =
        json(&format!("tables export windows windows-through {board} --stride 8 --lang json"), "");
    assert_eq!([&both[0]["name"], &both[1]["name"]], ["windows", "windows-through"]);
    assert_eq!(both[0]["values"].as_array().unwrap().len(), 69);
    assert_eq!(both[0]["values"][4], json!([0, 8, 16, 24]));
    assert_eq!(both[1]["values"][7], json!(vec![255; 13]));
    let header = run(&format!("tables export windows {board} --lang c --prefix c4"), "").out;
    assert!(header.contains("static const uint8_t C4_WINDOWS[69][4]"), "{header}");
    assert!(
        header.contains(&format!("`rookfive tables export windows {board} --prefix c4 --lang c`"))
    );
    let shown = run(&format!("tables show window-masks 0 {board}"), "").out;
    assert!(shown.ends_with(" 2  . . . . . . .\n 1  X X X X . . .\n"), "{shown}");
}

#[test]
fn a_gomoku_boards_exports_keep_their_type_and_padding() {
    let header = run("tables export windows windows-through --size 5 --lang c", "").out;
    assert!(header.contains("uint16_t ROOKFIVE_WINDOWS[12][5]"));
    assert!(header.contains("uint16_t ROOKFIVE_WINDOWS_THROUGH[25][20]"));
    assert!(header.contains("{0, 5, 10, 65535, "));
}

#[test]
fn impossible_exports_name_the_parameter() {
    for (flags, cause) in [
        ("windows --width 65 --height 5", "width 65"),
        ("windows --width 5 --height 0", "height 0"),
        ("windows --length 17", "length 17"),
        ("windows --size 4", "length 5"),
        ("windows --stride 14", "stride 14"),
        ("windows-through --stride 100000", "stride 100000"),
        ("windows --size 19 --type u8", "type u8"),
        ("window-masks --size 12", "144 bits"),
        ("windows --prefix 9;", "prefix"),
        ("rook-masks --length 4", "--length applies only"),
        ("rook-masks --sliders pext", "--sliders applies only"),
    ] {
        refused(&format!("tables export {flags} --lang c"), "", cause);
    }
}

#[test]
fn renjus_best_points_skip_fouls() {
    let best = |rule: &str| {
        let text =
            run(&format!("gomoku score a8_a1_b8_c1_c8_e1_e8_g1_f8_i1 --rule {rule}"), "").out;
        text.lines().find(|line| line.starts_with("Best for X")).unwrap().to_owned()
    };
    assert!(best("freestyle").contains(": d8 (300"));
    assert!(!best("renju").contains("d8"));
}
