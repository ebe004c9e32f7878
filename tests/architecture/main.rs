//! The runtime's modules depend on one another in one direction only.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// These only re-export.
const FACADES: [&str; 4] = ["lib", "private", "in_errors", "export"];

type Imports = BTreeMap<String, BTreeSet<String>>;

/// For each top module, what its code names after `crate::`. A list in braces counts as `{`.
fn imports() -> Imports {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../runtime/core/src");
    let mut all = Imports::new();
    for entry in fs::read_dir(root).unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap().to_owned();
        if !FACADES.contains(&module.as_str()) {
            let mut named = BTreeSet::new();
            read(&path, &mut named);
            named.remove(&module);
            all.insert(module, named);
        }
    }
    all
}

fn read(path: &Path, named: &mut BTreeSet<String>) {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().for_each(|it| read(&it.unwrap().path(), named));
    }
    let source = fs::read_to_string(path).unwrap();
    let code = source.lines().take_while(|line| *line != "#[cfg(test)]");
    for line in code.filter(|line| !line.trim_start().starts_with("//")) {
        for rest in line.split("crate::").skip(1) {
            let end = rest.find(|it: char| !it.is_alphanumeric() && it != '_');
            named.insert(rest[..end.unwrap_or(rest.len()).max(1)].to_owned());
        }
    }
}

/// A name from the crate's root could come from any module, and so hide a cycle.
#[test]
fn the_engine_names_only_its_own_modules() {
    let all = imports();
    assert!(all["dispatch"].contains("resolve"), "the imports were not read");
    for (module, named) in all.iter().filter(|(module, _)| *module != "typed") {
        for name in named {
            assert!(name != "typed" && all.contains_key(name), "{module} names crate::{name}");
        }
    }
}

#[test]
fn no_modules_import_each_other() {
    let mut left = imports();
    let is_leaf =
        |left: &Imports, module: &str| !left[module].iter().any(|it| left.contains_key(it));
    while let Some(leaf) = left.keys().find(|module| is_leaf(&left, module)).cloned() {
        left.remove(&leaf);
    }
    assert!(left.is_empty(), "there is a cycle among {left:#?}");
}

#[test]
fn each_stage_is_ignorant_of_those_around_it() {
    let all = imports();
    for (module, others) in [
        ("dispatch", &["shell"][..]),
        ("resolve", &["shell", "dispatch"]),
        ("table", &["shell", "dispatch", "resolve"]),
        ("args", &["shell", "dispatch", "resolve", "table", "things"]),
    ] {
        for other in others {
            assert!(!all[module].contains(*other), "{module} imports {other}");
        }
    }
}
