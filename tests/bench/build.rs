//! Writes the tables of verbs that the benchmarks include.

#[path = "common/vocabulary.rs"]
mod vocabulary;

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    for count in [750, 7500] {
        let mut table = String::from("verbs! {\n");
        for (number, verb) in vocabulary::verbs(count).iter().enumerate() {
            let (role, level) = match number % 10 {
                0 => ("admin", 106),
                1 => ("immortal", 101),
                _ => ("player", 1),
            };
            let flag = if verb.len() > 3 { "-3" } else { "AA_VERB" };
            writeln!(table, "    verb{number} {number} {verb:?} {role} {level} [{flag}]").unwrap();
        }
        let file = Path::new(&env::var("OUT_DIR").unwrap()).join(format!("verbs{count}.rs"));
        fs::write(file, table + "}\n").unwrap();
    }
}
