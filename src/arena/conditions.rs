//! What must stay the same through a match for its games to make one result.

use super::Entrant;
use crate::gomoku::record::Record;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::time::Duration;

/// Our own SGF property, with a line of `name=value` for each condition.
const PROPERTY: &str = "XC";

/// The settings that must stay the same throughout a match, each under the name of its flag in `rookfive gomoku match`.
#[derive(Default)]
pub struct Conditions(BTreeMap<String, String>);

impl Conditions {
    /// The engines' limits and options. B's limits are listed only where they are not A's.
    pub fn of(entrants: &[Entrant; 2]) -> Self {
        let milliseconds = |time: Duration| time.as_millis();
        let [a, b] = entrants.each_ref().map(|entrant| {
            [
                ("time-ms", entrant.turn.map(milliseconds)),
                ("clock-ms", entrant.clock.map(milliseconds)),
                ("increment-ms", entrant.clock.map(|_| milliseconds(entrant.increment))),
                ("nodes", entrant.nodes.map(u128::from)),
                ("tolerance-ms", Some(milliseconds(entrant.tolerance))),
            ]
        });
        let mut conditions = Self::default();
        for ((name, a), (_, b)) in a.into_iter().zip(b) {
            conditions.add(name, a);
            conditions.add(
                &format!("{name}-b"),
                (a != b).then(|| b.map_or("none".into(), |b| b.to_string())),
            );
        }
        for (name, entrant) in ["option-a", "option-b"].into_iter().zip(entrants) {
            conditions
                .add(name, Some(entrant.options.join(", ")).filter(|options| !options.is_empty()));
        }
        conditions
    }

    pub fn add(&mut self, name: &str, value: Option<impl Display>) {
        self.0.extend(value.map(|value| (name.into(), value.to_string())));
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    pub fn save_in(&self, record: &mut Record) {
        let lines: Vec<String> =
            self.0.iter().map(|(name, value)| format!("{name}={value}")).collect();
        record.add_property(0, PROPERTY, &lines.join("\n"));
    }

    pub fn saved_in(record: &Record) -> Option<Self> {
        let text = record.root_property(PROPERTY)?;
        let pairs = text.lines().filter_map(|line| line.split_once('='));
        Some(Self(pairs.map(|(name, value)| (name.into(), value.into())).collect()))
    }

    /// Names each condition that is different now, if any is.
    pub fn changes_to(&self, now: &Self) -> Option<String> {
        let names: BTreeSet<&String> = self.0.keys().chain(now.0.keys()).collect();
        let change = |name: &String| {
            let [was, is] =
                [self, now].map(|conditions| conditions.get(name).unwrap_or("not given"));
            (was != is).then(|| format!("--{name} was {was}, and is now {is}"))
        };
        names.into_iter().filter_map(change).reduce(|all, one| format!("{all}; {one}"))
    }
}
