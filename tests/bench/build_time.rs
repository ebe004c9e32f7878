//! What 750 commands cost a user's build, beside the same commands under `clap`'s derive.

#[path = "common/vocabulary.rs"]
mod vocabulary;

use std::collections::HashSet;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

const COMMANDS: usize = 750;
const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// Each signature as mudverb's parameters, as clap's fields, and by its names.
const SIGNATURES: [(&str, &str, &str); 6] = [
    ("", "", ""),
    ("text: Rest", "#[arg(required = true)] text: Vec<String>", "text"),
    ("name: &str", "name: String", "name"),
    ("id: u32, count: Option<u32>", "id: u32, count: Option<u32>", "id, count"),
    (
        "x: f32, y: f32, #[arg(switch)] quiet: bool",
        "x: f32, y: f32, #[arg(long)] quiet: bool",
        "x, y, quiet",
    ),
    (
        "name: String, #[arg(named)] days: Option<u8>",
        "name: String, #[arg(long)] days: Option<u8>",
        "name, days",
    ),
];

fn mudverb_source(count: usize) -> String {
    let mut source = String::from(
        "use mudverb::prelude::*;
        struct Realm;
        impl Game for Realm { type Id = u32; fn tell(&mut self, _: u32, _: &str) {} }
        role! { admin = |_: &Realm, who| who == 0; }
        fn main() { Commands::load().unwrap().dispatch(&mut Realm, 0, &std::env::args().collect::<String>()).unwrap() }\n",
    );
    for (number, verb) in vocabulary::verbs(count).iter().enumerate() {
        let (params, _, names) = SIGNATURES[number % SIGNATURES.len()];
        writeln!(source, "/// Does {verb}.\n#[command(role = admin, name = {verb:?})]").unwrap();
        writeln!(
            source,
            "fn verb{number}(_: &mut Cx<Realm>, {params}) {{ {} }}",
            body(number, names)
        )
        .unwrap();
    }
    source
}

fn clap_source() -> String {
    let (mut variants, mut arms) = (String::new(), String::new());
    for (number, verb) in vocabulary::verbs(COMMANDS).iter().enumerate() {
        let (_, fields, names) = SIGNATURES[number % SIGNATURES.len()];
        writeln!(
            variants,
            "/// Does {verb}.\n#[command(name = {verb:?})] Verb{number} {{ {fields} }},"
        )
        .unwrap();
        writeln!(arms, "Line::Verb{number} {{ {names} }} => {{ {} }}", body(number, names))
            .unwrap();
    }
    format!(
        "use clap::Parser;
        #[derive(Parser)] #[command(multicall = true)] enum Line {{ {variants} }}
        fn main() {{ match Line::parse() {{ {arms} }} }}\n"
    )
}

fn body(number: usize, names: &str) -> String {
    format!("std::hint::black_box(({number}, {names}));")
}

/// A crate of one file, with its own target directory.
struct Crate(PathBuf);

impl Crate {
    fn new(name: &str, dependency: &str, source: &str) -> Self {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        fs::create_dir_all(folder.join("src")).unwrap();
        let package = "[package]\nname = \"game\"\nedition = \"2024\"\n[workspace]\n[profile.release]\nstrip = true";
        fs::write(folder.join("Cargo.toml"), format!("{package}\n[dependencies]\n{dependency}"))
            .unwrap();
        let new = Self(folder);
        new.write(source);
        new.cargo(&["fetch"]);
        new
    }

    fn write(&self, source: &str) {
        fs::write(self.0.join("src/main.rs"), source).unwrap();
    }

    /// Gives the seconds taken.
    fn cargo(&self, arguments: &[&str]) -> f64 {
        let started = Instant::now();
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(arguments).arg("--quiet").current_dir(&self.0).env("CARGO_TARGET_DIR", "target");
        assert!(cargo.status().unwrap().success());
        started.elapsed().as_secs_f64()
    }

    /// The median of five edits, each of which adds a line to the first handler.
    fn check_after_edit(&self, source: &str) -> f64 {
        self.cargo(&["check"]);
        let edit = |lines| {
            let added = "std::hint::black_box(1);\n".repeat(lines) + "std::hint";
            self.write(&source.replacen("std::hint", &added, 1));
            self.cargo(&["check"])
        };
        let mut times: Vec<_> = (1..=5).map(edit).collect();
        times.sort_by(f64::total_cmp);
        times[2]
    }

    fn dependencies(&self) -> usize {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["tree", "--prefix", "none", "--no-dedupe"]).current_dir(&self.0);
        let tree = String::from_utf8(cargo.output().unwrap().stdout).unwrap();
        tree.lines().skip(1).collect::<HashSet<_>>().len()
    }

    fn release_bytes(&self, source: &str) -> u64 {
        self.write(source);
        self.cargo(&["build", "--release"]);
        let binary = format!("target/release/game{}", std::env::consts::EXE_SUFFIX);
        fs::metadata(self.0.join(binary)).unwrap().len()
    }
}

fn main() {
    let ours = format!("mudverb = {{ path = '{ROOT}/runtime' }}");
    let source = mudverb_source(COMMANDS);
    let game = Crate::new("mudverb", &ours, &source);
    let seconds = game.check_after_edit(&source);
    let clap =
        Crate::new("clap", "clap = { version = '4.6', features = ['derive'] }", &clap_source());
    println!(
        "cargo check after an edit: {seconds:.2} s, and {:.2} s with clap",
        clap.check_after_edit(&clap_source())
    );

    let few = SIGNATURES.len();
    let added = game.release_bytes(&source) - game.release_bytes(&mudverb_source(few));
    println!("stripped release binary: {} bytes a command", added / (COMMANDS - few) as u64);

    let readme = fs::read_to_string(format!("{ROOT}/README.md")).unwrap();
    let (_, program) = readme.split("```rust").nth(1).and_then(|it| it.split_once('\n')).unwrap();
    let program = program.split("```").next().unwrap();
    let cold = Crate::new("readme", &ours, program);
    cold.cargo(&["clean"]);
    let seconds = cold.cargo(&["build"]);
    let crates = cold.dependencies();
    println!("cold debug build of the README's program: {seconds:.1} s, with {crates} crates");
}
