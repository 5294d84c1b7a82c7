//! A variant's plain data as Rust expressions that a reader can check by eye.

use super::Variant;
use crate::codegen::names::upper_case;
use crate::codegen::printer::{comment, line_break};
use crate::variant::spec::{
    Castling, Connect, Extinction, Flag, Manner, RoleSpec, Spec, Step, Threat, Unjudged, Value,
};
use crate::variant::{Mask, Role, Roles, Set};
use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};

/// A value that can be written as a constant, with the names of a variant's roles and squares.
pub trait Bake {
    fn bake(&self, variant: &Variant) -> TokenStream;

    /// What to say at the end of its line.
    fn remark(&self, _: &Variant) -> Option<String> {
        None
    }
}

/// A value, a comma and the end of the line.
pub fn line(value: &impl Bake, variant: &Variant) -> TokenStream {
    let baked = value.bake(variant);
    match value.remark(variant) {
        Some(remark) => TokenStream::from_iter([
            quote!(#baked,),
            comment(&format!("// {remark}")).into_iter().collect(),
        ]),
        None => TokenStream::from_iter([quote!(#baked,), line_break().into()]),
    }
}

macro_rules! bake_as {
    ($($kind:ty: |$value:ident| $tokens:expr;)*) => {$(
        impl Bake for $kind {
            fn bake(&self, _: &Variant) -> TokenStream {
                let $value = *self;
                let tokens = $tokens;
                quote!(#tokens)
            }
        }
    )*};
}

bake_as! {
    bool: |value| value;
    char: |value| value;
    u8: |value| Literal::u8_unsuffixed(value);
    u16: |value| Literal::u16_unsuffixed(value);
    u32: |value| Literal::u32_unsuffixed(value);
    i32: |value| Literal::i32_unsuffixed(value);
    Value: |value| { let name = format_ident!("{}", format!("{value:?}")); quote!(spec::Value::#name) };
    Manner: |value| { let name = format_ident!("{}", format!("{value:?}")); quote!(spec::Manner::#name) };
}

impl Bake for Role {
    fn bake(&self, variant: &Variant) -> TokenStream {
        let name = format_ident!("{}", upper_case(None, &variant.moves[self.index()].name));
        quote!(#name)
    }
}

impl Bake for Roles {
    fn bake(&self, variant: &Variant) -> TokenStream {
        let roles = self.iter().map(|role| role.bake(variant));
        quote!(Roles::of(&[#(#roles),*]))
    }
}

impl Bake for Mask {
    fn bake(&self, variant: &Variant) -> TokenStream {
        let words = self.0[..variant.board.set_type().words()]
            .iter()
            .map(|word| format!("{word:#x}").parse::<Literal>().ok());
        quote!(Mask::of_words([#(#words),*]))
    }

    /// The squares as a description would list them, with `*8` for a whole rank.
    fn remark(&self, variant: &Variant) -> Option<String> {
        let board = variant.board;
        let rank = |rank: usize| {
            let squares = Vec::from_iter(
                self.squares()
                    .map(|square| square.index())
                    .filter(|square| square / board.width() == rank),
            );
            match squares.len() {
                0 => None,
                all if all == board.width() => Some(format!("*{}", rank + 1)),
                _ => Some(board.names(&squares)),
            }
        };
        Some(if self.is_empty() {
            "none".into()
        } else {
            Vec::from_iter((0..board.height()).filter_map(rank)).join(" ")
        })
    }
}

impl<T: Bake> Bake for Option<T> {
    fn bake(&self, variant: &Variant) -> TokenStream {
        self.as_ref()
            .map(|value| value.bake(variant))
            .map_or(quote!(None), |value| quote!(Some(#value)))
    }
}

impl Bake for (Role, u8) {
    fn bake(&self, variant: &Variant) -> TokenStream {
        let (role, count) = (self.0.bake(variant), self.1.bake(variant));
        quote!((#role, #count))
    }
}

impl<T: Bake, const N: usize> Bake for [T; N] {
    fn bake(&self, variant: &Variant) -> TokenStream {
        if self[0].remark(variant).is_some() {
            let lines = self.iter().map(|value| line(value, variant));
            return quote!([#(#lines)*]);
        }
        let values = self.iter().map(|value| value.bake(variant));
        quote!([#(#values),*])
    }
}

/// Bakes a struct with a line for each field. Those that are as in a default are left to it.
macro_rules! bake_fields {
    ($kind:ident $(: $default:ident)? { $($field:ident),* }) => {
        impl Bake for $kind {
            fn bake(&self, variant: &Variant) -> TokenStream {
                let Self { $($field),* } = self;
                let default: Option<Self> = None$(.or(Some(Self::$default)))?;
                let mut fields = TokenStream::new();
                $(if default.as_ref().is_none_or(|default| default.$field != *$field) {
                    fields.extend([quote!($field:), line($field, variant)]);
                })*
                quote!(spec::$kind { #fields $(..spec::$kind::$default)? })
            }
        }
    };
}

bake_fields!(Spec: PLAIN {
    width, height, board, holes, first_file, most_weight, most_moves, king, makes_kings, only_royal, janggi_cannon,
    checking,
    flying_general, bikjang, must_capture, blast, pass, pass_on_stalemate, pawn, has_first_moves, en_passant, en_passant_region,
    promotion_region, promoters, promotions, demotion, must_promote, must_flip, has_flips, castling, drops,
    captures_to_hand, drop_loop, drop_checks, drops_fall, no_doubled, no_drop_mate, checkmate, stalemate,
    counts_checks, extinction, flag, connect, clock_roles, move_limit, repetitions, repetition,
    repetition_is_whites, no_perpetual_check, unjudged
});
bake_fields!(RoleSpec: PLAIN {
    letter, synonym, weight, is_divergent, has_first_moves, is_reversible, flips_to, limit, dead_squares, drop_region
});
bake_fields!(Castling { king, rooks, rank, king_file, rook_files, landing_files, is_960 });
bake_fields!(Extinction { value, roles, all, count, opponent_count, is_claimed, is_pseudo_royal });
bake_fields!(Flag { roles, region, count, has_reply, must_be_safe });
bake_fields!(Connect { value, length, roles, lines });
bake_fields!(Unjudged { chasing, counting, material, move_repetition });
bake_fields!(Step { offset, legs, from, is_quiet, captures });
bake_fields!(Threat { manner, roles });
