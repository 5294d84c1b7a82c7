//! The tournament program's commands, with every search stopped at once.
#![no_main]

use rookfive::protocol::Brain;
use std::sync::{Arc, atomic::AtomicBool};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut brain = Brain::new();
    brain.set_stop(Arc::new(AtomicBool::new(true)));
    let mut obey = |line: &str| brain.obey(line, |answer| assert!(!answer.contains('\n')));
    obey("INFO hash_size 1");
    for line in text.lines().take(60) {
        obey(line);
        // Memory and threads are held down, or the fuzzer would only find how slow they are to set up.
        if line.contains('_') {
            obey("INFO hash_size 1");
            obey("INFO thread_num 1");
        }
    }
});
