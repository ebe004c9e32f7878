//! What commands cost a user's build, beside the same commands under `clap`'s derive.
//!
//! With the argument `small` or `large`, it measures only the game of 30 commands or that of 750.

#[path = "common/vocabulary.rs"]
mod vocabulary;

use std::collections::HashSet;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const SMALL: usize = 30;
const LARGE: usize = 750;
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

const DISPATCH: &str = "fn main() {
    Commands::load().unwrap().dispatch(&mut Realm, 0, &std::env::args().collect::<String>()).unwrap()
}";

const SHELL: &str = "fn main() {
    let mut shell = Shell::new(Commands::load().unwrap(), 0);
    for line in std::io::stdin().lines().map(Result::unwrap) {
        println!(\"{:?}\", shell.complete(&Realm, &line));
        shell.input(&mut Realm, &line).unwrap();
    }
}";

/// Three more commands, which name things in three scopes.
const THINGS: &str = "
    impl Naming for Realm {
        fn name(&self, thing: u32, _: u32) -> std::borrow::Cow<'_, str> { thing.to_string().into() }
    }
    scope! {
        Here = |_: &Realm, who| 0..who;
        Carried = |_: &Realm, who| (0..who).rev();
        Worn = |_: &Realm, who| (0..who).step_by(2);
    }
    #[command(role = admin)] fn zapthing(_: &mut Cx<Realm>, _thing: One<Here>) {}
    #[command(role = admin)] fn dropthing(_: &mut Cx<Realm>, _things: Many<Carried>) {}
    #[command(role = admin)] fn doffthing(_: &mut Cx<Realm>, _thing: Option<One<Worn>>) {}";

fn mudverb_source(count: usize, main: &str) -> String {
    let mut source = format!(
        "use mudverb::prelude::*;
        struct Realm;
        impl Game for Realm {{ type Id = u32; fn tell(&mut self, _: u32, _: &str) {{}} }}
        role! {{ admin = |_: &Realm, who| who == 0; }}
        {main}\n"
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

fn clap_source(count: usize) -> String {
    let (mut variants, mut arms) = (String::new(), String::new());
    for (number, verb) in vocabulary::verbs(count).iter().enumerate() {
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
        // Cargo builds a crate from the registry, as clap is, without incremental compilation.
        let package = "[package]\nname = \"game\"\nedition = \"2024\"\n[workspace]\n[profile.release]\nstrip = true\n\
            [profile.dev.package.\"*\"]\nincremental = false";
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

    /// Gives the seconds of CPU time taken.
    fn cargo(&self, arguments: &[&str]) -> f64 {
        let before = cpu_seconds_of_children();
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(arguments).arg("--quiet").current_dir(&self.0).env("CARGO_TARGET_DIR", "target");
        assert!(cargo.status().unwrap().success());
        cpu_seconds_of_children() - before
    }

    /// Builds the source once for each of several edits, each of which adds a line to the first handler.
    fn edits<'a>(&'a self, arguments: &'a [&str], source: &'a str) -> impl FnMut() -> f64 + 'a {
        self.write(source);
        self.cargo(arguments);
        let mut added = String::new();
        move || {
            added += "std::hint::black_box(1);
";
            self.write(&source.replacen("std::hint", &format!("{added}std::hint"), 1));
            self.cargo(arguments)
        }
    }

    fn cold(&self, source: &str) -> f64 {
        self.write(source);
        self.cargo(&["clean", "--profile", "dev"]);
        self.cargo(&["build"])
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

/// Linux counts it in hundredths of a second, in the 16th and 17th fields.
fn cpu_seconds_of_children() -> f64 {
    let status = fs::read_to_string("/proc/self/stat").expect("this benchmark needs Linux");
    let after_name = status.rsplit(") ").next().unwrap().split(' ');
    after_name.skip(13).take(2).map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
}

/// Takes turns between two builds, so that a slow minute of the machine's falls on both, and prints their medians.
fn compare(
    title: &str,
    rounds: usize,
    mut ours: impl FnMut() -> f64,
    mut theirs: impl FnMut() -> f64,
) {
    let times = Vec::from_iter((0..rounds).map(|_| (ours(), theirs())));
    let median = |figure: fn(&(f64, f64)) -> f64| {
        let mut figures = Vec::from_iter(times.iter().map(figure));
        figures.sort_by(f64::total_cmp);
        figures[rounds / 2]
    };
    let [ours, theirs, ratio] = [median(|it| it.0), median(|it| it.1), median(|it| it.0 / it.1)];
    println!("{title}: {ours:.2} s, {theirs:.2} s with clap, ratio {ratio:.2}");
}

fn small_game(game: &Crate, clap: &Crate) {
    let (ours, theirs) = (mudverb_source(SMALL, SHELL), clap_source(SMALL));
    let with_things = format!("{ours}{THINGS}");
    compare(
        &format!("{SMALL} commands, debug, cold"),
        5,
        || game.cold(&ours),
        || clap.cold(&theirs),
    );
    for (build, arguments) in [("debug", &["build"][..]), ("release", &["build", "--release"])] {
        let title = format!("{SMALL} commands, {build}, after an edit");
        for (title, ours) in [(&*title, &ours), ("  with things in three scopes", &with_things)] {
            compare(title, 9, game.edits(arguments, ours), clap.edits(arguments, &theirs));
        }
    }
}

fn large_game(game: &Crate, clap: &Crate) {
    let (source, theirs) = (mudverb_source(LARGE, DISPATCH), clap_source(LARGE));
    let title = format!("{LARGE} commands, cargo check after an edit");
    compare(&title, 5, game.edits(&["check"], &source), clap.edits(&["check"], &theirs));

    let few = SIGNATURES.len();
    let added = game.release_bytes(&source) - game.release_bytes(&mudverb_source(few, DISPATCH));
    println!("stripped release binary: {} bytes a command", added / (LARGE - few) as u64);

    let readme = fs::read_to_string(format!("{ROOT}/README.md")).unwrap();
    let (_, program) = readme.split("```rust").nth(1).and_then(|it| it.split_once('\n')).unwrap();
    let seconds = game.cold(program.split("```").next().unwrap());
    let crates = game.dependencies();
    println!("cold debug build of the README's program: {seconds:.1} s, with {crates} crates");
}

fn main() {
    let game = Crate::new("mudverb", &format!("mudverb = {{ path = '{ROOT}/runtime' }}"), "");
    let clap = Crate::new("clap", "clap = { version = '4.6', features = ['derive'] }", "");
    let is_only = |name| std::env::args().any(|argument| argument == name);
    if !is_only("large") {
        small_game(&game, &clap);
    }
    if !is_only("small") {
        large_game(&game, &clap);
    }
}
