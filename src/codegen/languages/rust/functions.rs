//! Lookups as Rust functions.

use super::{Rust, doc_comment};
use crate::codegen::board::SetType;
use crate::codegen::lookup::lower::Target;
use crate::codegen::lookup::{
    Expression, Function, Lookup, Node, Operator, Rows, Statement, Type, assigns,
};
use crate::codegen::names::snake_case;
use crate::codegen::printer::{comment, line_break};
use crate::codegen::section::Section;
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote};

fn local(name: &str) -> Ident {
    format_ident!("{}", snake_case(None, name))
}

fn number(value: usize) -> Literal {
    Literal::usize_unsuffixed(value)
}

fn type_of(kind: Type, sets: SetType) -> TokenStream {
    match (kind, sets) {
        (Type::Index, _) => quote!(usize),
        (Type::Signed, _) => quote!(isize),
        (Type::Truth, _) => quote!(bool),
        (Type::Word, _) | (Type::Set, SetType::U64) => quote!(u64),
        (Type::Set, SetType::U128) => quote!(u128),
        (Type::Set, SetType::Words(words)) => {
            let words = number(words);
            quote!([u64; #words])
        }
    }
}

impl Rust<'_> {
    /// A section's lookups, and then the private items that they need.
    pub(super) fn functions(&self, section: &Section) -> Vec<TokenStream> {
        let functions = section.functions(Target::Rust);
        let mut items = Vec::from_iter(
            functions.lookups.iter().map(|lookup| self.function(lookup, self.visibility())),
        );
        items.extend(functions.helpers.iter().map(|helper| self.function(helper, quote!())));
        items.extend(functions.built_in.contains(&Function::Extract).then(|| self.extract()));
        items.extend(functions.rows.iter().map(|rows| self.rows(rows)));
        items
    }

    fn function_name(&self, name: &str) -> Ident {
        format_ident!("{}", snake_case(self.part.prefix.as_deref(), name))
    }

    fn function(&self, lookup: &Lookup, visibility: TokenStream) -> TokenStream {
        let sets = lookup.board.set_type();
        let parameters = lookup.parameters.iter().map(|parameter| {
            let unused = if lookup.reads(parameter.name) { "" } else { "_" };
            let (name, kind) =
                (format_ident!("{unused}{}", parameter.name), type_of(parameter.kind, sets));
            quote!(#name: #kind)
        });
        let (about, allowances) = (doc_comment(&lookup.about, ""), self.allowances());
        let inline = if sets.words() <= 2 { quote!(inline(always)) } else { quote!(inline) };
        // PEXT cannot be run at compile time.
        let constness = (!lookup.calls(&Function::Extract)).then(|| quote!(const));
        let (name, result) = (self.function_name(&lookup.name), type_of(lookup.result, sets));
        let body = Code { rust: self, lookup }.block(&lookup.body, true);
        quote! {
            #about #allowances #[#inline]
            #visibility #constness fn #name(#(#parameters),*) -> #result { #body }
        }
    }

    fn extract(&self) -> TokenStream {
        let (name, allowances) = (self.function_name("extract"), self.allowances());
        let about = doc_comment(Function::Extract.about(), "");
        let safety = TokenStream::from_iter(comment(
            "// SAFETY: the target that this is compiled for has the instruction.",
        ));
        quote! {
            #about #allowances #[inline]
            fn #name(bits: u64, mask: u64) -> usize {
                #[cfg(all(target_arch = "x86_64", target_feature = "bmi2"))]
                #safety
                let packed = unsafe { core::arch::x86_64::_pext_u64(bits, mask) };
                #[cfg(not(all(target_arch = "x86_64", target_feature = "bmi2")))]
                let packed = {
                    let (mut packed, mut rest) = (0, mask);
                    for bit in 0..mask.count_ones() {
                        packed |= u64::from(bits & rest & rest.wrapping_neg() != 0) << bit;
                        rest &= rest - 1;
                    }
                    packed
                };
                packed as usize
            }
        }
    }

    fn rows_name(&self, rows: &Rows) -> Ident {
        self.constant(&format!("{}-rows", rows.table.name))
    }

    fn rows(&self, rows: &Rows) -> TokenStream {
        let (name, table, starts) = (
            self.rows_name(rows),
            self.constant(&rows.table.name),
            self.constant(&rows.starts.name),
        );
        let (length, count, allowances) =
            (number(rows.length), number(rows.starts.shape[0]), self.allowances());
        let about = format!(
            "Each square's part of `{table}`. Holding its address saves a lookup an addition and a check."
        );
        let about = doc_comment(&about, "");
        quote! {
            #about #allowances
            static #name: [&[u64; #length]; #count] = {
                let mut rows = [&[0; #length]; #count];
                let mut row = 0;
                while row < #count {
                    let (_, rest) = #table.split_at(#starts[row] as usize);
                    rows[row] = rest.first_chunk().expect("the table runs on past its last start");
                    row += 1;
                }
                rows
            };
        }
    }
}

/// Prints the body of one lowered lookup.
struct Code<'a> {
    rust: &'a Rust<'a>,
    lookup: &'a Lookup,
}

impl Code<'_> {
    /// The statements of the function's own block, which ends in its value, or of an inner one.
    fn block(&self, statements: &[Statement], is_outermost: bool) -> TokenStream {
        let end = line_break();
        let give = |value: TokenStream| {
            if is_outermost { quote!(#value #end) } else { quote!(return #value;) }
        };
        let statement = |statement: &Statement| match statement {
            Statement::Let(name, value) => {
                let mutable = assigns(&self.lookup.body, name).then(|| quote!(mut));
                // A number alone does not say its type.
                let kind = type_of(value.kind, self.lookup.board.set_type());
                let kind = matches!(value.node, Node::Bits(_)).then(|| quote!(: #kind));
                let (name, value) = (local(name), self.value(value));
                quote!(let #mutable #name #kind = #value;)
            }
            Statement::Assign(name, value) => {
                let (name, value) = (local(name), self.value(value));
                quote!(#name = #value;)
            }
            Statement::If(condition, body) => {
                let (condition, body) = (self.value(condition), self.block(body, false));
                quote!(if #condition { #body })
            }
            Statement::Array(name, words) => {
                let (name, words) = (local(name), self.array(words));
                quote!(let #name = #words;)
            }
            Statement::Return(value) => give(self.value(value)),
            Statement::ReturnWords(words) => give(self.array(words)),
        };
        statements.iter().map(statement).collect()
    }

    fn array(&self, words: &[Expression]) -> TokenStream {
        let end = words.iter().any(|word| matches!(word.node, Node::Binary(..))).then(line_break);
        let words = words.iter().map(|word| self.value(word));
        match end {
            Some(end) => quote!([#(#words, #end)*]),
            None => quote!([#(#words),*]),
        }
    }

    fn value(&self, expression: &Expression) -> TokenStream {
        let indexed = |name: Ident, indices: &[Expression]| {
            let indices = indices.iter().map(|index| self.value(index));
            quote!(#name #([#indices])*)
        };
        match &expression.node {
            Node::Number(number) => TokenStream::from_iter(
                [Literal::isize_unsuffixed(*number)].map(proc_macro2::TokenTree::from),
            ),
            Node::Bits(words) => {
                super::super::hex(words).parse().expect("hex digits are a literal")
            }
            Node::Name(name) => indexed(local(name), &[]),
            Node::Entry(table, indices) => indexed(self.rust.constant(&table.name), indices),
            Node::InRow(rows, indices) => indexed(self.rust.rows_name(rows), &indices[..]),
            Node::Element(name, at) => indexed(local(name), std::slice::from_ref(at)),
            Node::Not(inner) => {
                let inner = self.operand(inner, None);
                quote!(!#inner)
            }
            Node::Convert(inner) => {
                let (inner, kind) = (
                    self.operand(inner, None),
                    type_of(expression.kind, self.lookup.board.set_type()),
                );
                quote!(#inner as #kind)
            }
            Node::Binary(left, operator, right) => match wrapping(expression) {
                Some(method) => {
                    let (left, right) = (self.operand(left, None), self.value(right));
                    quote!(#left.#method(#right))
                }
                None => {
                    let sign: TokenStream =
                        operator.sign(left.kind).parse().expect("a sign is tokens");
                    let (left, right) =
                        (self.operand(left, Some(*operator)), self.operand(right, None));
                    quote!(#left #sign #right)
                }
            },
            Node::Call(function, arguments) => {
                let (first, arguments) = (
                    self.operand(&arguments[0], None),
                    arguments.iter().map(|argument| self.value(argument)),
                );
                match function {
                    Function::Lowest => quote!(#first.trailing_zeros() as usize),
                    Function::Highest => quote!(#first.ilog2() as usize),
                    _ => {
                        let name = self.rust.function_name(function.name());
                        quote!(#name(#(#arguments),*))
                    }
                }
            }
        }
    }

    fn operand(&self, operand: &Expression, after: Option<Operator>) -> TokenStream {
        let is_cast = matches!(
            operand.node,
            Node::Convert(_) | Node::Call(Function::Lowest | Function::Highest, _)
        );
        let value = self.value(operand);
        if is_cast || operand.needs_parentheses(after) && wrapping(operand).is_none() {
            quote!((#value))
        } else {
            value
        }
    }
}

/// The method that stands for an operator whose result may wrap.
fn wrapping(expression: &Expression) -> Option<TokenStream> {
    match (expression.kind, &expression.node) {
        (Type::Word | Type::Set, Node::Binary(_, Operator::Multiply, _)) => {
            Some(quote!(wrapping_mul))
        }
        (Type::Word | Type::Set, Node::Binary(_, Operator::Subtract, _)) => {
            Some(quote!(wrapping_sub))
        }
        _ => None,
    }
}
