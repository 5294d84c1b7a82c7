//! The sections of a `variants.ini`, and which inherits from which.

use super::description::Description;
use super::{Variant, keys};
use crate::codegen::Error;
use std::sync::LazyLock;

/// The largest description that is read. The largest public one has 60 KB.
const MOST_BYTES: usize = 1 << 20;
const MOST_VARIANTS: usize = 2_000;

static BUILT_IN: LazyLock<Variants> = LazyLock::new(|| {
    Variants::parse(Variants::BUILT_IN_INI, None).expect("the built-in variants are sound")
});

/// What is wrong, and on which line.
#[derive(Clone, Debug)]
pub struct Fault {
    pub line: usize,
    pub text: String,
}

/// A line `key = value`.
pub struct Entry<'a> {
    pub line: usize,
    pub key: &'a str,
    pub value: &'a str,
}

struct Section<'a> {
    line: usize,
    name: &'a str,
    parent: Option<&'a str>,
    entries: Vec<Entry<'a>>,
    /// The first line that is no entry.
    fault: Option<Fault>,
}

/// The variants of one `variants.ini`. A faulty variant does not keep the others from loading.
#[derive(Clone, Debug)]
pub struct Variants(Vec<(String, Result<Description, Fault>)>);

impl Variants {
    /// The text of the `variants.ini` that describes the built-in variants.
    pub const BUILT_IN_INI: &str = include_str!("built_in.ini");

    /// The 43 built-in variants, from which any description may inherit.
    pub fn built_in() -> &'static Self {
        &BUILT_IN
    }

    /// Reads the text of a `variants.ini`.
    ///
    /// # Errors
    /// If it is over 1 MB or 2,000 variants, or has a line that belongs to no variant.
    pub fn read(ini: &str) -> Result<Self, Error> {
        Self::parse(ini, Some(&BUILT_IN)).map_err(|fault| fault.of(""))
    }

    /// The variants' names, in the file's order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(name, _)| name.as_str())
    }

    /// The file's variant of this name, or else the built-in one of that name.
    ///
    /// # Errors
    /// If there is none, or its description or a parent's is faulty. The message has the line.
    pub fn get(&self, name: &str) -> Result<Variant, Error> {
        let Some(description) = self.find(name, Some(&BUILT_IN)) else {
            let nearest = nearest(name, self.names().chain(BUILT_IN.names()));
            return Err(Error::parameter(
                "variant",
                format_args!("{name:?} is not known{nearest}"),
            ));
        };
        let variant = description
            .as_ref()
            .map_err(Clone::clone)
            .and_then(|description| Variant::new(name, description));
        variant.map_err(|fault| fault.of(name))
    }

    fn find<'a>(
        &'a self,
        name: &str,
        others: Option<&'a Self>,
    ) -> Option<&'a Result<Description, Fault>> {
        let mut all = self.0.iter().chain(others.iter().flat_map(|others| &others.0));
        all.find(|(known, _)| known == name).map(|(_, description)| description)
    }

    fn parse(ini: &str, built_in: Option<&Self>) -> Result<Self, Fault> {
        let mut variants = Self(Vec::new());
        for section in sections(ini)? {
            let description = variants.resolve(&section, built_in);
            match variants.0.iter_mut().find(|(name, _)| name == section.name) {
                Some((_, earlier)) => {
                    *earlier = Err(Fault::new(section.line, "it is described twice; rename one"))
                }
                None => variants.0.push((section.name.into(), description)),
            }
        }
        Ok(variants)
    }

    fn resolve(
        &self,
        section: &Section<'_>,
        built_in: Option<&Self>,
    ) -> Result<Description, Fault> {
        let mut description = match section
            .parent
            .map(|parent| (parent, self.find(parent, built_in)))
        {
            None => Description::default(),
            Some((_, Some(parent))) => parent.clone()?,
            Some((parent, None)) => {
                let nearest =
                    nearest(parent, self.names().chain(built_in.into_iter().flat_map(Self::names)));
                let text = format!(
                    "its parent {parent:?} is neither built in nor described above it{nearest}"
                );
                return Err(Fault::new(section.line, text));
            }
        };
        section.fault.clone().map_or(Ok(()), Err)?;
        keys::apply(&mut description, section.line, &section.entries)?;
        Ok(description)
    }
}

impl Fault {
    pub fn new(line: usize, text: impl Into<String>) -> Self {
        Self { line, text: text.into() }
    }

    fn of(self, variant: &str) -> Error {
        Error::Description { variant: variant.into(), line: self.line, fault: self.text }
    }
}

fn sections(ini: &str) -> Result<Vec<Section<'_>>, Fault> {
    if ini.len() > MOST_BYTES {
        return Err(Fault::new(1, "the description is over the limit of 1 MB"));
    }
    let mut sections: Vec<Section<'_>> = Vec::new();
    let ends = if ini.contains('\n') { '\n' } else { '\r' };
    for (line, text) in (1..).zip(ini.split(ends)) {
        let text =
            text.split(['#', ';']).next().unwrap_or_default().trim_start_matches('\u{feff}').trim();
        if let Some(heading) = text.strip_prefix('[') {
            let heading = heading.strip_suffix(']').unwrap_or_default();
            let (name, parent) = heading
                .split_once(':')
                .map_or((heading, None), |(name, parent)| (name, Some(parent.trim())));
            if name.trim().is_empty() {
                return Err(Fault::new(line, "a variant starts with [name] or [name:parent]"));
            }
            if sections.len() == MOST_VARIANTS {
                return Err(Fault::new(
                    line,
                    "the description is over the limit of 2,000 variants",
                ));
            }
            sections.push(Section {
                line,
                name: name.trim(),
                parent,
                entries: Vec::new(),
                fault: None,
            });
        } else if !text.is_empty() {
            let section = sections
                .last_mut()
                .ok_or(Fault::new(line, "a line such as [mine:chess] must come first"))?;
            match text.split_once('=') {
                Some((key, value)) => {
                    section.entries.push(Entry { line, key: key.trim(), value: value.trim() })
                }
                None => drop(
                    section
                        .fault
                        .get_or_insert(Fault::new(line, "a rule is written as key = value")),
                ),
            }
        }
    }
    Ok(sections)
}

/// The end of a message that names the known word with the fewest edits from this one, if any is close.
pub fn nearest<'a>(word: &str, known: impl Iterator<Item = &'a str>) -> String {
    let word = Vec::from_iter(word.bytes().take(64).map(|byte| byte.to_ascii_lowercase()));
    let edits = |other: &str| {
        let mut row = Vec::from_iter(0..=word.len());
        for letter in other.bytes().take(64) {
            let mut diagonal = row[0];
            row[0] += 1;
            for at in 0..word.len() {
                let replaced = diagonal + usize::from(word[at] != letter.to_ascii_lowercase());
                diagonal = row[at + 1];
                row[at + 1] = replaced.min(row[at] + 1).min(diagonal + 1);
            }
        }
        row[word.len()]
    };
    let best = known
        .map(|other| (edits(other), other))
        .min()
        .filter(|&(edits, _)| edits <= word.len().div_ceil(2));
    best.map_or(String::new(), |(_, other)| format!("; the nearest is {other}"))
}
