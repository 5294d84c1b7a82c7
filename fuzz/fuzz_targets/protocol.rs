//! The tournament program's commands, with every search stopped at once.
#![no_main]

#[allow(dead_code)]
#[path = "../../src/bin/pbrain-rookfive"]
mod pbrain {
    pub mod brain;
    pub mod input;
    pub mod settings;
    pub mod swap2;
}

use pbrain::{brain::Brain, input, settings, swap2};
use std::sync::{Arc, atomic::AtomicBool, mpsc};

fn say(_: &str) {}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let ((sender, receiver), stop) = (mpsc::channel(), Arc::new(AtomicBool::new(true)));
    // Memory and threads are held down, or the fuzzer would only find how slow they are to set up.
    for line in
        ["INFO hash_size 1"].into_iter().chain(text.lines()).take(60).flat_map(|line| {
            [line, "INFO hash_size 1", "INFO thread_num 1"]
                .into_iter()
                .take(if line.contains('_') { 3 } else { 1 })
        })
    {
        sender.send(input::Line::new(line, &stop)).expect("the receiver is alive");
    }
    drop(sender);
    let mut brain = Brain::new(receiver);
    while let Some(reply) = brain.next_reply() {
        assert!(
            !reply
                .unwrap_or_else(|error| Some(error.to_string()))
                .unwrap_or_default()
                .contains('\n')
        );
    }
});
