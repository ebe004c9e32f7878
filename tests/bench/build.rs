//! Writes the tables of verbs that the benchmarks include.

#[path = "common/vocabulary.rs"]
mod vocabulary;

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-env-changed=MUDVERB_VERBS");
    let from_three = |verb: &str, _| if verb.len() > 3 { "-3" } else { "AA_VERB" }.to_owned();
    write_table("verbs750.rs", &vocabulary::verbs(750), from_three);
    write_table("verbs7500.rs", &vocabulary::verbs(7500), from_three);
    // As in Diku: any beginning will do, and the earlier verb wins.
    write_table("ranked.rs", &vocabulary::ranked_verbs(), |verb, number| {
        format!("{}, priority = -{number}", if verb.len() > 1 { "-1" } else { "AA_VERB" })
    });
}

fn write_table(file: &str, verbs: &[String], options: impl Fn(&str, usize) -> String) {
    let mut table = String::from("verbs! {\n");
    for (number, verb) in verbs.iter().enumerate() {
        let (role, level) = match number % 10 {
            0 => ("admin", 106),
            1 => ("immortal", 101),
            _ => ("player", 1),
        };
        let flag = options(verb, number);
        writeln!(table, "    verb{number} {number} {verb:?} {role} {level} [{flag}]").unwrap();
    }
    fs::write(Path::new(&env::var("OUT_DIR").unwrap()).join(file), table + "}\n").unwrap();
}
