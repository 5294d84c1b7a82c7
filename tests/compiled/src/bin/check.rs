//! Checks every built-in variant's compiled rules against its loaded ones.

include!(concat!(env!("OUT_DIR"), "/checks.rs"));

fn main() {
    check_all();
    println!("Compiled and loaded rules agree.");
}
