//! Runs the program that `PROGRAM` names, of those that the manual shows with a transcript.

include!(concat!(env!("OUT_DIR"), "/programs.rs"));

fn main() {
    run(&std::env::var("PROGRAM").expect("PROGRAM names a page and a block, as `tutorial_1` does"));
}
