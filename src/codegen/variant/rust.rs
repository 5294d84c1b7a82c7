//! A variant as Rust: its rules as constants, and a type that hands them and the lookups to the move generator.

use super::Variant;
use super::bake::{Bake, line};
use super::tables::Tables;
use crate::codegen::board::SetType;
use crate::codegen::names::snake_case;
use crate::codegen::plan::{Plan, Sliders};
use crate::codegen::printer::{comment, line_break, print};
use crate::codegen::{Error, Module};
use crate::variant::Role;
use proc_macro2::{Literal, TokenStream};
use quote::{format_ident, quote};

/// A table with more numbers than this is stored as bytes, since nobody reads it and it would slow the compiler.
const MOST_READABLE: usize = 2_048;

struct Code<'a> {
    variant: &'a Variant,
    tables: &'a Tables,
}

fn number(value: usize) -> Literal {
    Literal::usize_unsuffixed(value)
}

fn doc(text: &str) -> TokenStream {
    comment(&format!("/// {text}")).into_iter().collect()
}

pub fn module(variant: &Variant) -> Result<Module, Error> {
    let tables = Tables::new(variant, Sliders::Packed)?;
    let code = Code { variant, tables: &tables };
    let items = Vec::from_iter(
        [code.names(), code.constants(), vec![code.rules()]].concat().into_iter().map(print),
    );
    let rules = Module::new().with_rust(&items.join("\n"));
    let lookups = tables.lookups.module_with_bytes_over(MOST_READABLE)?;
    rules
        .with_header(&format!(
            "The rules of the variant {:?}, and then its lookups and tables.",
            variant.name
        ))
        .join(lookups)
}

impl Code<'_> {
    fn roles(&self) -> impl Iterator<Item = Role> + use<> {
        (0..self.variant.roles.len() as u8).map(Role)
    }

    /// What a program uses by name.
    fn names(&self) -> Vec<TokenStream> {
        let mut roles = TokenStream::new();
        for (role, (name, betza)) in self.roles().zip(self.variant.piece_names()) {
            let about = doc(&format!(
                "The {name}, with the letter `{}` and the moves `{betza}`.",
                self.variant.roles[role.index()].letter
            ));
            let (name, index) = (role.bake(self.variant), number(role.index()));
            roles.extend(quote!(#about pub const #name: Role = Role(#index);));
        }
        let about = [
            doc("The variant's rules, as constants."),
            doc("A position of the variant. `default` gives the start, and `parse` reads a FEN."),
        ];
        let [rules, position] = about;
        vec![
            quote! {
                #[allow(unused_imports)]
                use rookfive::variant::{Color, Mask, Role, Roles, Set as _, Square, spec};
            },
            quote!(#rules #[derive(Clone, Copy, Debug, Default)] pub struct Variant;),
            quote!(#position #[allow(dead_code)] pub type Position = rookfive::variant::Position<Variant>;),
            roles,
        ]
    }

    fn constants(&self) -> Vec<TokenStream> {
        let (variant, end) = (self.variant, line_break());
        let spec = variant.spec.bake(variant);
        let roles = variant.roles.iter().map(|role| line(role, variant));
        let threats = self.tables.threats.iter().map(|threat| line(&threat.threat, variant));
        let mut constants = vec![
            quote!(const SPEC: &spec::Spec = &#spec;),
            quote!(const ROLES: &[spec::RoleSpec] = &[#(#roles)*];),
            quote!(const THREATS: &[spec::Threat] = &[#(#threats)*];),
        ];
        for (role, tables) in
            self.roles().zip(&self.tables.roles).filter(|(_, tables)| tables.steps != [[], []])
        {
            let name = format_ident!("{}_STEPS", role.bake(variant).to_string());
            let [white, black] = tables
                .steps
                .each_ref()
                .map(|steps| TokenStream::from_iter(steps.iter().map(|step| line(step, variant))));
            constants.push(quote!(const #name: [&[spec::Step]; 2] = [&[#white], #end &[#black],];));
        }
        constants
    }

    /// A `match` on a number, with an arm for each call that is given. Any other number has no squares.
    fn dispatch(
        &self,
        key: TokenStream,
        calls: impl Iterator<Item = (TokenStream, Option<TokenStream>)>,
    ) -> TokenStream {
        let (end, is_wide) = (line_break(), self.variant.board.set_type().words() > 2);
        let arms = calls.filter_map(|(pattern, call)| {
            let call = if is_wide {
                call.map(|call| quote!(rookfive::variant::Wide(#call)))
            } else {
                call
            }?;
            Some(quote!(#pattern => #call, #end))
        });
        quote!(match #key { #(#arms)* _ => Self::Set::EMPTY, #end })
    }

    /// The call of one of a role's lookups, which takes the occupied squares if any of its plans does.
    fn call(&self, name: &str, kind: &str, plans: &[Plan]) -> TokenStream {
        let function = format_ident!("{}", snake_case(None, &format!("{name}-{kind}")));
        let occupied = if self.variant.board.set_type().words() > 2 {
            quote!(, occupied.0)
        } else {
            quote!(, occupied)
        };
        let occupied = plans.iter().any(Plan::can_be_blocked).then_some(occupied);
        quote!(#function(color as usize, square.index() #occupied))
    }

    /// The methods that each lead to one of several lookups.
    fn lookups(&self) -> Vec<TokenStream> {
        let by_role = |call: &dyn Fn(&str, &super::tables::RoleTables) -> Option<TokenStream>| {
            let roles = self.roles().zip(&self.variant.moves).zip(&self.tables.roles);
            self.dispatch(
                quote!(role),
                roles.map(|((role, moves), tables)| {
                    (role.bake(self.variant), call(&moves.name, tables))
                }),
            )
        };
        let attacks = by_role(&|name, role| Some(self.call(name, "attacks", &role.attacks)));
        let quiets = by_role(&|name, role| match &role.quiets {
            Some(plans) => Some(self.call(name, "moves", plans)),
            None => Some(self.call(name, "attacks", &role.attacks)),
        });
        let first_moves = by_role(&|name, role| {
            role.first_moves.as_ref().map(|_| self.call(name, "first-moves", &[]))
        });
        let near = by_role(&|name, role| role.near.as_ref().map(|_| self.call(name, "near", &[])));
        let threats = || (0..).map(number).map(|index| quote!(#index)).zip(&self.tables.threats);
        let sources = self.dispatch(
            quote!(threat),
            threats().map(|(index, threat)| (index, Some(self.call(&threat.name, "sources", &[])))),
        );
        let path = threats().map(|(index, threat)| {
            let function = threat
                .path
                .as_ref()
                .map(|(name, _)| format_ident!("{}_path", snake_case(None, name)));
            (index, function.map(|function| quote!(#function(source.index(), target.index()))))
        });
        let (path, end) = (self.dispatch(quote!(threat), path), line_break());
        let piece = quote!(&self, role: Role, color: Color, square: Square);
        let methods = [
            (quote!(attacks(#piece, occupied: Self::Set)), attacks),
            (quote!(quiets(#piece, occupied: Self::Set)), quiets),
            (quote!(first_moves(#piece)), first_moves),
            (quote!(near(#piece)), near),
            (quote!(sources(&self, threat: usize, color: Color, square: Square)), sources),
            (quote!(path(&self, threat: usize, source: Square, target: Square)), path),
        ];
        methods.map(|(signature, body)| quote!(fn #signature -> Self::Set { #body #end })).into()
    }

    /// The methods that give constants, or visit them one by one.
    fn getters(&self) -> Vec<TokenStream> {
        let (variant, end, start) = (self.variant, line_break(), &self.variant.start_fen);
        let roles = self.roles().map(|role| role.bake(variant));
        let threats = (0..self.tables.threats.len()).map(number);
        let most_steps =
            self.tables.roles.iter().flat_map(|role| &role.steps).map(Vec::len).max().unwrap_or(0);
        let indices = (0..most_steps).map(number);
        let steppers =
            self.roles().zip(&self.tables.roles).filter(|(_, tables)| tables.steps != [[], []]);
        let steps = steppers.map(|(role, _)| {
            let name = format_ident!("{}_STEPS", role.bake(variant).to_string());
            let role = role.bake(variant);
            quote!(#role => #name[color as usize], #end)
        });
        vec![
            quote!(fn start_fen(&self) -> &str { #start #end }),
            quote!(fn spec(&self) -> &spec::Spec { SPEC #end }),
            quote!(fn roles(&self) -> &[spec::RoleSpec] { ROLES #end }),
            quote!(fn threats(&self) -> &[spec::Threat] { THREATS #end }),
            quote!(fn steps(&self, role: Role, color: Color) -> &[spec::Step] { match role { #(#steps)* _ => &[], #end } #end }),
            quote!(fn each_role(&self, mut visit: impl FnMut(Role)) { #(visit(#roles);)* }),
            quote!(fn each_threat(&self, mut visit: impl FnMut(usize)) { #(visit(#threats);)* }),
            quote!(fn each_step(&self, steps: &[spec::Step], mut visit: impl FnMut(&spec::Step)) {
                #(if let Some(step) = steps.get(#indices) { visit(step); })* #end
            }),
        ]
    }

    fn rules(&self) -> TokenStream {
        let (variant, end) = (self.variant, line_break());
        let set = match variant.board.set_type() {
            SetType::U64 => quote!(u64),
            SetType::U128 => quote!(u128),
            SetType::Words(words) => {
                let words = number(words);
                quote!(rookfive::variant::Wide<#words>)
            }
        };
        let hand = if variant.spec.has_hands() { variant.roles.len() } else { 0 };
        let [roles, squares, hand, moves] =
            [variant.roles.len(), variant.board.span(), hand, variant.spec.most_moves as usize]
                .map(number);
        let methods = [self.getters(), self.lookups()].concat();
        quote! {
            #[allow(unused, clippy::all, clippy::pedantic)]
            impl rookfive::variant::Rules for Variant {
                type Set = #set;
                type Sets = [Self::Set; #roles];
                type Board = [rookfive::variant::Piece; #squares];
                type Hand = [u8; #hand];
                type Moves = [core::mem::MaybeUninit<rookfive::variant::Move>; #moves];
                #end
                const IS_COMPILED: bool = true;
                #(#end #[inline(always)] #methods)*
            }
        }
    }
}
