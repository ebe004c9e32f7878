//! Each link in the manual leads to a file, and to a heading in it.

use std::fs;
use std::path::{Path, PathBuf};

const RUSTDOC: &str = "https://docs.rs/mudverb/latest/mudverb/manual/";

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn pages() -> Vec<PathBuf> {
    let files = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    files.filter(|path| path.extension().is_some_and(|it| it == "md")).collect()
}

/// A page without its blocks of code.
fn prose(page: &Path) -> String {
    fs::read_to_string(page).unwrap().split("\n```").step_by(2).collect()
}

fn has_heading(page: &Path, anchor: &str) -> bool {
    prose(page).lines().filter(|line| line.starts_with('#')).any(|line| {
        let mut words = line.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.retain(|it| it.is_alphanumeric() || "-_".contains(it));
        words == anchor
    })
}

fn leads_somewhere(page: &Path, target: &str) -> bool {
    if let Some(module) = target.strip_prefix(RUSTDOC).and_then(|it| it.strip_suffix("/index.html"))
    {
        return root().join(format!("docs/{module}.md")).exists();
    }
    let (file, anchor) = target.split_once('#').unwrap_or((target, ""));
    let file = if file.is_empty() { page.into() } else { page.with_file_name(file) };
    target.starts_with("https://")
        || file.exists() && (anchor.is_empty() || has_heading(&file, anchor))
}

#[test]
fn each_link_leads_somewhere() {
    let others = ["README.md", "CHANGELOG.md", "runtime/README.md"].map(|it| root().join(it));
    let mut broken = Vec::new();
    for page in pages().iter().chain(&others) {
        let text = prose(page);
        let targets = text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        let targets = targets.filter(|target| !leads_somewhere(page, target));
        broken.extend(
            targets.map(|target| format!("{}: {target}", page.file_name().unwrap().display())),
        );
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn the_readme_links_to_each_page() {
    let readme = prose(&root().join("README.md"));
    assert!(pages().len() > 20);
    for page in pages() {
        let name = page.file_name().unwrap().display();
        assert!(readme.contains(&format!("(docs/{name})")), "README.md has no link to {name}");
    }
}
