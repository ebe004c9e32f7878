//! Turns the pages into doctests, and each program that has a transcript or a session into a module.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// Their programs need Bevy, so `bevy_mudverb` runs them.
const TESTED_ELSEWHERE: [&str; 3] = ["bevy.md", "bevy-cvars.md", "bevy-console.md"];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // `docs` and `README.md` are links here, so that the crate also builds from its package.
    let (root, out) = (Path::new("."), PathBuf::from(env::var("OUT_DIR")?));
    println!("cargo::rerun-if-changed=docs\ncargo::rerun-if-changed=README.md");
    let mut paths: Vec<_> = fs::read_dir(root.join("docs"))?
        .map(|it| Ok(it?.path()))
        .collect::<std::io::Result<_>>()?;
    paths.retain(|it| {
        it.extension().is_some_and(|it| it == "md")
            && !TESTED_ELSEWHERE.iter().any(|page| it.ends_with(page))
    });
    paths.push(root.join("README.md"));
    paths.sort();

    let [mut pages, mut programs, mut arms, mut transcripts, mut sessions] =
        [const { String::new() }; 5];
    for path in paths {
        let name = path.file_stem().ok_or("a page has a name")?.to_string_lossy();
        let name = name.to_lowercase().replace('-', "_");
        let text = fs::read_to_string(&path)?.replace("\r\n", "\n");
        let blocks = blocks(&text);
        if blocks.iter().any(|(language, _)| *language == "session") {
            let game = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join(format!("games/{name}.rs"));
            writeln!(programs, "#[path = {game:?}] mod {name};")?;
            writeln!(arms, "{name:?} => {name}::main().unwrap(),")?;
        }
        for (number, (language, code)) in blocks.iter().enumerate() {
            let module = format!("{name}_{number}");
            match blocks.get(number + 1) {
                Some(("text", transcript)) if *language == "rust,no_run" => {
                    let run = "pub fn run() { main().unwrap() }";
                    writeln!(programs, "mod {module} {{\n{code}\n{run}\n}}")?;
                    writeln!(arms, "{module:?} => {module}::run(),")?;
                    writeln!(transcripts, "({module:?}, {transcript:?}),")?;
                }
                _ if *language == "session" => writeln!(sessions, "({name:?}, {code:?}),")?,
                _ if language.starts_with("rust") => {
                    writeln!(pages, "#[doc = {:?}] mod {module} {{}}", doctest(language, code))?;
                }
                _ => {}
            }
        }
    }
    writeln!(
        programs,
        "fn run(name: &str) {{ match name {{ {arms} _ => panic!(\"no {{name}}\") }} }}"
    )?;
    fs::write(out.join("pages.rs"), pages)?;
    fs::write(out.join("programs.rs"), programs)?;
    fs::write(out.join("sessions.rs"), format!("&[{sessions}]"))?;
    Ok(fs::write(out.join("transcripts.rs"), format!("&[{transcripts}]"))?)
}

/// The language and the text of each fenced block.
fn blocks(page: &str) -> Vec<(&str, &str)> {
    page.split("\n```").skip(1).step_by(2).filter_map(|block| block.split_once('\n')).collect()
}

/// A page shows no hidden lines, so statements that stand outside a `main` get its result here.
fn doctest(language: &str, code: &str) -> String {
    let ending =
        if code.contains("fn main(") { "" } else { "Ok::<(), Box<dyn std::error::Error>>(())" };
    format!("```{language}\n{code}\n{ending}\n```")
}
