//! The generator's public API. `scripts/exports` compiles what it writes.

use crate::support::Random;
use quote::ToTokens;
use rookfive::codegen::{
    self, Edges, Error, Language, Module, Number, Sliders, Table, Visibility, Windows,
};
use std::collections::BTreeSet;

fn rows(table: &Table) -> Vec<Vec<u128>> {
    table.values().chunks(table.shape()[1]).map(<[u128]>::to_vec).collect()
}

/// From every square in all eight directions, so that each window is found twice.
fn enumerated(width: i64, height: i64, length: i64, stride: i64) -> BTreeSet<Vec<u128>> {
    let mut all = BTreeSet::new();
    for start in 0..width * height {
        for (dx, dy) in (0..9).filter(|&step| step != 4).map(|step| (step % 3 - 1, step / 3 - 1)) {
            let squares = (0..length).map(|n| (start % width + n * dx, start / width + n * dy));
            let inside = squares.filter(|(x, y)| (0..width).contains(x) && (0..height).contains(y));
            let offsets: BTreeSet<u128> = inside.map(|(x, y)| (y * stride + x) as u128).collect();
            if offsets.len() == length as usize {
                all.insert(offsets.into_iter().collect());
            }
        }
    }
    all
}

#[test]
fn the_known_games_have_their_counts() {
    for (width, height, length, count) in
        [(3, 3, 3, 8), (7, 6, 4, 69), (15, 15, 5, 572), (19, 19, 6, 924)]
    {
        let table = Windows::new(width, height).with_length(length).offsets().unwrap();
        assert_eq!(table.shape(), [count, length]);
    }
}

#[test]
fn windows_of_any_board_match_an_enumeration() {
    let mut random = Random::new(12);
    let mut boards =
        vec![[64, 64, 16, 64], [1, 64, 2, 1], [64, 1, 16, 70], [8, 8, 8, 8], [8, 16, 5, 8]];
    for _ in 0..150 {
        let width = 1 + random.below(13);
        let height = 2 + random.below(12);
        boards.push([
            width,
            height,
            2 + random.below(width.max(height) - 1),
            width + random.below(3),
        ]);
    }
    for [width, height, length, stride] in boards {
        let windows = Windows::new(width, height).with_length(length).with_stride(stride);
        let offsets = rows(&windows.offsets().unwrap());
        let expected = enumerated(width as i64, height as i64, length as i64, stride as i64);
        assert_eq!(offsets.len(), expected.len());
        assert_eq!(offsets.iter().cloned().collect::<BTreeSet<_>>(), expected, "{windows:?}");

        let mut holding = vec![Vec::new(); height * stride];
        for (index, window) in offsets.iter().enumerate() {
            window.iter().for_each(|&offset| holding[offset as usize].push(index));
        }
        let check_lists = |table: Table, value: &dyn Fn(usize) -> u128| {
            let padding = u128::MAX >> (128 - 8 * table.number().bytes());
            let expected = holding.iter().map(|list| {
                let mut list: Vec<u128> = list.iter().map(|&index| value(index)).collect();
                list.resize(table.shape()[1].max(list.len()), padding);
                list
            });
            assert!(rows(&table).into_iter().eq(expected), "{windows:?}");
        };
        check_lists(windows.through().unwrap(), &|index| index as u128);
        match (height - 1) * stride + width {
            bits @ 129.. => {
                let refusal = windows.with_number(Number::U128).masks().unwrap_err();
                assert!(refusal.to_string().starts_with("type u128 does not suit"), "{refusal}");
                let words = bits.div_ceil(64);
                let mask = |index: usize| {
                    let mut mask = vec![0; words];
                    offsets[index].iter().for_each(|&at| mask[at as usize / 64] |= 1 << (at % 64));
                    mask
                };
                assert!(
                    rows(&windows.masks().unwrap()).into_iter().eq((0..offsets.len()).map(mask))
                );
                let through = match windows.masks_through() {
                    Err(Error::TooLarge(_)) if width == 64 => continue,
                    table => table.unwrap(),
                };
                for (list, entry) in
                    holding.iter().zip(through.values().chunks(through.shape()[1] * words))
                {
                    let mut expected: Vec<u128> = list.iter().copied().flat_map(mask).collect();
                    expected.resize(entry.len(), u64::MAX.into());
                    assert_eq!(entry, expected);
                }
            }
            _ => {
                let mask =
                    |index: usize| offsets[index].iter().map(|offset| 1 << offset).sum::<u128>();
                assert!(
                    windows
                        .masks()
                        .unwrap()
                        .values()
                        .iter()
                        .copied()
                        .eq((0..offsets.len()).map(mask))
                );
                check_lists(windows.masks_through().unwrap(), &mask);
            }
        }
    }
}

#[test]
fn the_smallest_type_is_picked_unless_told_otherwise() {
    let number = |table: Result<Table, Error>| table.unwrap().number();
    assert_eq!(number(Windows::new(16, 16).offsets()), Number::U8);
    assert_eq!(number(Windows::new(16, 16).with_stride(17).offsets()), Number::U16);
    assert_eq!(number(Windows::new(5, 5).with_stride(1 << 20).offsets()), Number::U32);
    assert_eq!(number(Windows::new(10, 10).through()), Number::U8);
    assert_eq!(number(Windows::new(15, 15).through()), Number::U16);
    assert_eq!(number(Windows::new(8, 8).masks()), Number::U64);
    assert_eq!(number(Windows::new(13, 5).masks()), Number::U128);
    assert_eq!(number(Windows::new(5, 5).with_number(Number::U64).offsets()), Number::U64);
}

#[test]
fn an_impossible_request_names_its_parameter() {
    let windows = Windows::new(7, 6);
    for (result, start) in [
        (Windows::new(0, 6).offsets(), "width 0 "),
        (Windows::new(7, usize::MAX).through(), "height "),
        (windows.with_length(1).offsets(), "length 1 "),
        (windows.with_length(8).offsets(), "length 8 "),
        (windows.with_stride(6).offsets(), "stride 6 "),
        (windows.with_stride(usize::MAX).masks(), "stride "),
        (windows.with_number(Number::U32).masks(), "type u32 is too small: it takes u64"),
        (windows.offsets().unwrap().with_name("a b"), "name \"a b\" "),
    ] {
        let message = result.unwrap_err().to_string();
        assert!(message.starts_with(start), "{message}");
    }
    let module = Module::from(windows.offsets().unwrap());
    assert_eq!(module.clone().with(windows.offsets().unwrap()).unwrap().tables().len(), 1);
    assert_eq!(
        module.with(Windows::new(9, 9).offsets().unwrap()).unwrap_err(),
        Error::Clash("windows".into())
    );
    assert!(codegen::sliders(Sliders::Split).with(codegen::sliders(Sliders::Magic)).is_err());
}

#[test]
fn inner_rook_masks_leave_out_each_rays_end() {
    let masks = codegen::rook_masks(Edges::Excluded);
    assert_eq!(masks.values()[0], 0x0001_0101_0101_017e);
    assert_eq!(masks.values()[27], 0x0008_0808_7608_0800);
    assert_eq!(masks.values().iter().map(|mask| 1 << mask.count_ones()).sum::<u32>(), 102_400);
}

#[test]
fn tokens_and_source_carry_the_callers_names() {
    let table = Windows::new(2, 1).with_length(2).offsets().unwrap().with_name("pairs").unwrap();
    let module = Module::from(table.into_constant())
        .with_prefix("My_")
        .unwrap()
        .with_visibility(Visibility::Super);
    let module = module.with_header("Made for a test.\rSecond line \\");
    let tokens = quote::quote! {
        #[doc = " Every window of 2 squares, as its offsets in ascending order."]
        #[doc = " An offset is `row * 2 + column` on the 2x1 board."]
        #[allow(clippy::pedantic)]
        pub(super) const MY_PAIRS: [[u8; 2]; 1] = [[0, 1],];
    };
    assert_eq!(module.to_token_stream().to_string(), tokens.to_string());
    assert!(module.to_string().ends_with("= [\n    [0, 1], // 0: from a1 going east\n];\n"));
    assert!(module.source(Language::C).starts_with("// Made for a test.\n// Second line\n"));
    assert!(module.source(Language::CSharp).contains("class MyTables"));
}
