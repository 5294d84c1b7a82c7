//! Rewrites a lookup on whole sets as one on the words that a language has.
//!
//! Each wide value becomes a list of words, the lowest first, and each operation on it one for each word:
//!
//! ```text
//! let low = set >> 3;    ─▶    let low_w0 = (set[0] >> 3) | (set[1] << 61);
//!                              let low_w1 = set[1] >> 3;
//! ```

use super::Operator::{
    Add, And, Equal, Less, Multiply, Or, ShiftDown, ShiftUp, Subtract, Unequal, Xor,
};
use super::{
    Body, Expression, Function, Lookup, Node, Operator, Parameter, Source, Statement, Type,
};
use crate::codegen::board::SetType;
use std::collections::{BTreeMap, BTreeSet};

/// The integers that a language offers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    /// Up to 128 bits, and references into tables.
    Rust,
    /// Of any size.
    Unlimited,
    Bits64,
    /// 32 bits, in tables that are flat.
    Bits32,
}

impl Target {
    /// The bits in each word of a set, or `None` if a set is one integer.
    pub fn word_bits(self, sets: SetType) -> Option<usize> {
        match (self, sets) {
            (Self::Bits32, _) => Some(32),
            (_, SetType::U64) => Some(64),
            (Self::Unlimited, _) | (Self::Rust, SetType::U128) => None,
            _ => Some(64),
        }
    }

    /// The length of a set, if it is an array.
    pub fn array(self, sets: SetType) -> Option<usize> {
        let words = 64 * sets.words() / self.word_bits(sets)?;
        (words > 1 || sets != SetType::U64).then_some(words)
    }
}

/// The lookup for this target, and any function that it needs beside it.
pub fn lower(lookup: &Lookup, target: Target) -> (Lookup, Option<Lookup>) {
    let sets = lookup.board.set_type();
    let mut lowering = Lowering { target, sets, body: Body::default(), locals: BTreeMap::new() };
    lowering.statements(&lookup.body);
    let mut body = std::mem::take(&mut lowering.body.statements);
    drop_unread(&mut body, &mut BTreeSet::new());
    let lowered = Lookup { body, ..lookup.clone() };
    let helper = lowering.bits_from(lookup);
    let helper = lowered.calls(&Function::Named(helper.name.clone())).then_some(helper);
    (lowered, helper)
}

/// Removes the locals that nothing reads, which several compilers refuse.
fn drop_unread(statements: &mut Vec<Statement>, read: &mut BTreeSet<String>) {
    for index in (0..statements.len()).rev() {
        match &mut statements[index] {
            Statement::Let(name, _) | Statement::Array(name, _) if !read.contains(name) => {
                statements.remove(index);
                continue;
            }
            Statement::If(_, body) => drop_unread(body, read),
            _ => {}
        }
        statements[index].visit(&mut |expression| {
            if let Node::Name(name) | Node::Element(name, _) = &expression.node {
                read.insert(name.clone());
            }
        });
    }
}

struct Lowering {
    target: Target,
    sets: SetType,
    body: Body,
    /// The words of each local.
    locals: BTreeMap<String, Vec<Expression>>,
}

impl Lowering {
    /// The bits in a set's word, which may be the whole set.
    fn bits(&self) -> usize {
        self.target.word_bits(self.sets).unwrap_or(64 * self.sets.words())
    }

    /// How many words a value of this type becomes.
    fn count(&self, kind: Type) -> usize {
        match kind {
            Type::Set => 64 * self.sets.words() / self.bits(),
            Type::Word => 64_usize.div_ceil(self.bits()),
            _ => 1,
        }
    }

    /// The type of each of them.
    fn kind(&self, kind: Type) -> Type {
        let is_split = kind == Type::Set && self.target.word_bits(self.sets).is_some();
        if is_split { Type::Word } else { kind }
    }

    fn zero(&self, kind: Type) -> Expression {
        Expression::new(self.kind(kind), Node::Bits(vec![0]))
    }

    fn statements(&mut self, statements: &[Statement]) {
        for statement in statements {
            match statement {
                Statement::Let(name, value) => {
                    let words = self.words(value);
                    let words = self.named(name, words);
                    self.locals.insert(name.clone(), words);
                }
                Statement::If(condition, body) => {
                    let condition = self.one(condition);
                    let start = self.body.statements.len();
                    self.statements(body);
                    let body = self.body.statements.split_off(start);
                    self.body.statements.push(Statement::If(condition, body));
                }
                Statement::Return(value) => self.give(value),
                _ => unreachable!("only the lowering writes {statement:?}"),
            }
        }
    }

    fn give(&mut self, value: &Expression) {
        let mut words = self.words(value);
        if value.kind != Type::Set || self.target.array(self.sets).is_none() {
            return self.body.give(words.remove(0));
        }
        // The caller may pass one array as both a parameter and the result, so all reads come first.
        let mut reads_array = false;
        Statement::ReturnWords(words.clone()).visit(&mut |expression| {
            reads_array |= matches!(expression.node, Node::Element(..) | Node::Call(..));
        });
        let words = if reads_array { self.named("result", words) } else { words };
        self.body.statements.push(Statement::ReturnWords(words));
    }

    /// Puts each word that is not constant in a local.
    fn named(&mut self, name: &str, words: Vec<Expression>) -> Vec<Expression> {
        let count = words.len();
        let name_word = |(index, word): (usize, Expression)| match count {
            _ if word.is_zero() => word,
            1 => self.body.local(name, word),
            _ => self.body.local(&format!("{name}-w{index}"), word),
        };
        words.into_iter().enumerate().map(name_word).collect()
    }

    /// A value that is one word in every language, or the lowest word of a wider one.
    fn one(&mut self, value: &Expression) -> Expression {
        self.words(value).remove(0)
    }

    fn words(&mut self, value: &Expression) -> Vec<Expression> {
        let (count, kind) = (self.count(value.kind), self.kind(value.kind));
        match &value.node {
            Node::Bits(bits) => (0..count).map(|at| self.constant(kind, bits, at)).collect(),
            Node::Name(name) if self.locals.contains_key(name) => self.locals[name].clone(),
            Node::Name(name)
                if value.kind == Type::Set && self.target.array(self.sets).is_some() =>
            {
                (0..count).map(|at| element(name, Expression::index(at))).collect()
            }
            Node::Name(_) | Node::Number(_) | Node::Element(..) => {
                vec![Expression { kind, ..value.clone() }]
            }
            Node::Entry(table, indices) => {
                let indices: Vec<Expression> =
                    indices.iter().map(|index| self.one(index)).collect();
                (0..count).map(|at| self.entry(kind, table, &indices, at)).collect()
            }
            Node::InRow(rows, indices) if self.target == Target::Rust => {
                let indices = Box::new([self.one(&indices[0]), self.one(&indices[1])]);
                vec![Expression::new(kind, Node::InRow(rows.clone(), indices))]
            }
            Node::InRow(rows, indices) => {
                let [row, slot] = (**indices).clone();
                self.words(&rows.entry(row, slot))
            }
            Node::Not(inner) => self.words(inner).into_iter().map(|word| !word).collect(),
            Node::Convert(inner) => {
                let mut words = self.words(inner);
                words.resize(count, self.zero(inner.kind));
                words.into_iter().map(|word| word.to(kind)).collect()
            }
            Node::Binary(left, operator, right) => self.binary(left, *operator, right),
            Node::Call(function, arguments) => self.call(function, arguments),
        }
    }

    fn constant(&self, kind: Type, bits: &[u64], at: usize) -> Expression {
        let word = |index: usize| bits.get(index).copied().unwrap_or(0);
        match self.target.word_bits(self.sets) {
            Some(32) => Expression::word(word(at / 2) >> (at % 2 * 32) & 0xffff_ffff),
            Some(_) => Expression::word(word(at)),
            None => Expression::new(kind, Node::Bits(bits.into())),
        }
    }

    /// One word of a table's entry.
    fn entry(&self, kind: Type, table: &Source, indices: &[Expression], at: usize) -> Expression {
        let numbers = |depth: usize| table.shape[depth..].iter().product::<usize>();
        let entry_bits = numbers(indices.len()) * table.number.bits();
        if at * self.bits() >= entry_bits {
            return self.zero(kind);
        }
        let mut indices = indices.to_vec();
        if self.target == Target::Bits32 {
            let size = |depth| Expression::index(numbers(depth) * table.number.bits().div_ceil(32));
            let scaled = (1..).zip(indices).map(|(depth, index)| index * size(depth));
            indices = vec![
                scaled.fold(Expression::index(0), |sum, part| sum + part) + Expression::index(at),
            ];
        } else if kind == Type::Word && (entry_bits > 64 || indices.len() < table.shape.len()) {
            indices.push(Expression::index(at));
        }
        let entry = Expression::new(kind, Node::Entry(table.clone(), indices));
        match table.number.bits() {
            64.. => entry,
            _ => Expression::new(kind, Node::Convert(Box::new(entry))),
        }
    }

    fn binary(
        &mut self,
        left: &Expression,
        operator: Operator,
        right: &Expression,
    ) -> Vec<Expression> {
        let (lefts, rights) = (self.words(left), self.words(right));
        match (operator, &right.node) {
            _ if lefts.len() == 1 => {}
            (ShiftUp, &Node::Number(distance)) => return self.words_from(&lefts, -distance),
            (ShiftDown, &Node::Number(distance)) => return self.words_from(&lefts, distance),
            (ShiftUp, _) => return self.shifted_up(lefts, &rights[0]),
            (ShiftDown, _) => {
                return self
                    .call(&Function::BitsFrom, &[left.clone(), right.clone().to(Type::Signed)]);
            }
            (Multiply, _) => {
                // Products are only ever read through `Top`, so the low half is not needed.
                let high = Node::Call(Function::ProductHigh, [lefts, rights].concat());
                return vec![Expression::word(0), Expression::new(Type::Word, high)];
            }
            (Subtract, _) => return self.less_one(lefts),
            (Add | Less, _) => {
                unreachable!("no lookup does arithmetic on a value of several words")
            }
            (And | Or | Xor | Equal | Unequal, _) => {}
        }
        let ones = Expression::word(u64::MAX >> (64 - self.bits().min(64)));
        let each = |(left, right): (Expression, Expression)| match operator {
            And if right == ones => left,
            _ => left.with(operator, right),
        };
        let words = lefts.into_iter().zip(rights).map(each);
        match operator {
            Equal => Vec::from_iter(words.reduce(|all, word| all & word)),
            Unequal => Vec::from_iter(words.reduce(|any, word| any | word)),
            _ => words.collect(),
        }
    }

    /// A value's words as they are when it is shifted down by a constant, which may be negative.
    fn words_from(&self, words: &[Expression], first: isize) -> Vec<Expression> {
        let bits = self.bits() as isize;
        let word = |at: isize| {
            let known = usize::try_from(at).ok().and_then(|at| words.get(at));
            known.cloned().unwrap_or(Expression::word(0))
        };
        let (skipped, bit) = (first.div_euclid(bits), first.rem_euclid(bits) as usize);
        let shifted = |at: isize| match bit {
            0 => word(at + skipped),
            _ => {
                let high = word(at + skipped + 1) << Expression::index(self.bits() - bit);
                (word(at + skipped) >> Expression::index(bit)) | high
            }
        };
        (0..words.len() as isize).map(shifted).collect()
    }

    /// A value's words when it is shifted up by a distance that is known only at run time. The bits move
    /// first, and then the whole words.
    fn shifted_up(&mut self, words: Vec<Expression>, distance: &Expression) -> Vec<Expression> {
        let (index, bits) = (Expression::index, self.bits());
        let bit = self.body.local("bit", distance.clone() & index(bits - 1));
        let shifted = |at: usize| {
            let below = at.checked_sub(1).map_or(Expression::word(0), |below| words[below].clone());
            // One shift would be by a whole word where `bit` is 0.
            let carried = (below >> index(1)) >> (index(bits - 1) - bit.clone());
            (words[at].clone() << bit.clone()) | carried
        };
        let names =
            Vec::from_iter((0..words.len()).map(|at| self.body.fresh(&format!("up-w{at}"))));
        for (at, name) in names.iter().enumerate() {
            self.body.statements.push(Statement::Let(name.clone(), shifted(at)));
        }
        let word = |at: usize| Expression::name(Type::Word, &names[at]);
        for skipped in 1..names.len() {
            let moved = |at: usize| at.checked_sub(skipped).map_or(Expression::word(0), word);
            let assign = |at: usize| Statement::Assign(names[at].clone(), moved(at));
            let is_this_far =
                (distance.clone() >> index(bits.ilog2() as usize)).with(Equal, index(skipped));
            self.body
                .statements
                .push(Statement::If(is_this_far, (0..names.len()).rev().map(assign).collect()));
        }
        (0..names.len()).map(word).collect()
    }

    /// Subtracts one, which is all that is ever subtracted from a set. A word passes the borrow on if
    /// that sets its top bit.
    fn less_one(&mut self, words: Vec<Expression>) -> Vec<Expression> {
        let mut borrow = Expression::word(1);
        let mut result = Vec::new();
        for word in words {
            let less = self.body.local("less", word.clone() - borrow);
            borrow = (!word & less.clone()) >> Expression::index(self.bits() - 1);
            result.push(less);
        }
        result
    }

    fn call(&mut self, function: &Function, arguments: &[Expression]) -> Vec<Expression> {
        let mut words = self.words(&arguments[0]);
        let call = |kind, arguments| Expression::new(kind, Node::Call(function.clone(), arguments));
        match function {
            Function::Lowest | Function::Highest => vec![self.end_square(function, words)],
            Function::Top => {
                let (skipped, top) = (32 * (words.len() - 1), words.remove(words.len() - 1));
                let shift = match self.one(&arguments[1]) {
                    Expression { node: Node::Number(shift), .. } => {
                        Expression::index(shift as usize - skipped)
                    }
                    shift => shift - Expression::index(skipped),
                };
                vec![(top >> shift).to(Type::Index)]
            }
            Function::BitsFrom => {
                let (count, first) = (words.len(), self.one(&arguments[1]));
                let set = match (self.target.array(self.sets), &words[0].node) {
                    (None, _) => words.remove(0),
                    (_, Node::Element(name, _)) => Expression::name(Type::Set, name),
                    _ => {
                        let name = self.body.fresh("words");
                        self.body.statements.push(Statement::Array(name.clone(), words));
                        Expression::name(Type::Set, &name)
                    }
                };
                let word = |at: usize| {
                    let first = first.clone() + Expression::signed((at * self.bits()) as isize);
                    let function = Function::Named(self.bits_from_name());
                    Expression::call(self.kind(Type::Set), function, [set.clone(), first])
                };
                (0..count).map(word).collect()
            }
            _ => vec![call(Type::Index, [words, self.words(&arguments[1])].concat())],
        }
    }

    /// The lowest or the highest square. The words are tried from the far end, so that the nearest wins.
    fn end_square(&mut self, function: &Function, words: Vec<Expression>) -> Expression {
        let bits = self.bits();
        let square = |at: usize, word: Expression| {
            Expression::call(Type::Index, function.clone(), [word]) + Expression::index(at * bits)
        };
        // A set of one word, or with squares in one word only, needs no choice.
        let mut words: Vec<(usize, Expression)> = words.into_iter().enumerate().collect();
        words.retain(|(_, word)| !word.is_zero());
        if *function == Function::Lowest {
            words.reverse();
        }
        let (at, farthest) = words.remove(0);
        if words.is_empty() {
            return square(at, farthest);
        }
        let name = self.body.fresh("found");
        self.body.statements.push(Statement::Let(name.clone(), square(at, farthest)));
        for (at, word) in words {
            let word = self.body.local("word", word);
            let assign = Statement::Assign(name.clone(), square(at, word.clone()));
            self.body
                .statements
                .push(Statement::If(word.with(Unequal, Expression::word(0)), vec![assign]));
        }
        Expression::name(Type::Index, &name)
    }

    fn bits_from_name(&self) -> String {
        let form = if self.target.array(self.sets).is_some() { "words" } else { "set" };
        format!("bits-from-{form}-of-{}", 64 * self.sets.words())
    }

    /// The function that reads one word of a set, from any bit.
    fn bits_from(&self, caller: &Lookup) -> Lookup {
        let parameters =
            [Parameter::any("squares", Type::Set), Parameter::any("first", Type::Signed)];
        let (kind, bits, count) = (self.kind(Type::Set), self.bits(), self.count(Type::Set));
        let word = |at: Expression| match self.target.array(self.sets) {
            Some(_) => element("squares", at),
            None => Expression::name(kind, "squares"),
        };
        let (index, signed, first) =
            (Expression::index, Expression::signed, || parameters[1].value());
        let mut body = Body::default();
        let is_before = first().with(Less, signed(1 - bits as isize));
        let is_after = signed((bits * count) as isize - 1).with(Less, first());
        body.when(is_before.with(Or, is_after), |body| body.give(self.zero(Type::Set)));
        let missing = (signed(0) - first()).to(Type::Index);
        body.when(first().with(Less, signed(0)), |body| body.give(word(index(0)) << missing));
        let first = first().to(Type::Index);
        if count == 1 {
            body.give(word(index(0)) >> first);
        } else {
            let at = body.local("at", first.clone() >> index(bits.ilog2() as usize));
            let bit = body.local("bit", first & index(bits - 1));
            let low = body.local("low", word(at.clone()) >> bit.clone());
            let is_all =
                bit.clone().with(Equal, index(0)) | at.clone().with(Equal, index(count - 1));
            body.when(is_all, |body| body.give(low.clone()));
            body.give(low | (word(at.with(Add, index(1))) << (index(bits) - bit)));
        }
        Lookup {
            name: self.bits_from_name(),
            about: format!(
                "The {bits} bits of a set from bit `first` up, with zeros beyond its ends."
            ),
            board: caller.board,
            parameters: parameters.into(),
            result: kind,
            body: body.statements,
        }
    }
}

fn element(array: &str, at: Expression) -> Expression {
    Expression::new(Type::Word, Node::Element(array.into(), Box::new(at)))
}
