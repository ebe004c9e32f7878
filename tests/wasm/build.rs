//! Lets the page put the stack pointer back after a trap.

fn main() {
    if std::env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm") {
        println!("cargo::rustc-link-arg=--export=__stack_pointer");
    }
}
