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
        let source = std::fs::read_to_string(root.join(table.file)).unwrap();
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
    refused("tables show windows --size 27", "", "board side 27");
}
