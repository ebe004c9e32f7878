//! Puts the manual into rustdoc, from the Markdown that people read in the repository.

use std::path::PathBuf;
use std::{env, fs, io};

/// A module for each page in `docs`, with the page as its documentation.
pub fn modules() -> io::Result<String> {
    let root = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    // A package has the pages inside it, through a link. Git on Windows checks that link out as a file.
    let docs = root.join(if root.join("docs").is_dir() { "docs" } else { "../docs" });
    let mut modules = String::new();
    for entry in fs::read_dir(docs)? {
        let entry = entry?;
        let (path, file) = (entry.path(), entry.file_name().to_string_lossy().replace('-', "_"));
        let Some(name) = file.strip_suffix(".md") else { continue };
        let page = for_rustdoc(&fs::read_to_string(&path)?);
        // The constant makes Cargo document the crate again when the page changes.
        modules += &format!(
            "#[doc = {page:?}] pub mod {name} {{ const _: &str = include_str!({path:?}); }}"
        );
    }
    Ok(modules)
}

fn for_rustdoc(page: &str) -> String {
    let parts = page.split("\n```").enumerate();
    let parts =
        parts.map(|(number, part)| if number % 2 == 0 { relink(part) } else { part.into() });
    parts.collect::<Vec<_>>().join("\n```")
}

/// Points each link to a page at that page's module. Of a link to any other file, or a picture, the words stay.
fn relink(mut prose: &str) -> String {
    let mut done = String::new();
    while let Some((before, label, target, after)) = first_link(prose) {
        let (file, heading) = target.split_at(target.find('#').unwrap_or(target.len()));
        done += before.strip_suffix('!').unwrap_or(before);
        done += &match file.strip_suffix(".md") {
            _ if file.is_empty() || file.contains("://") => format!("[{label}]({target})"),
            Some(page) if !page.contains('/') => {
                format!("[{label}](crate::manual::{}{heading})", page.replace('-', "_"))
            }
            _ => label.into(),
        };
        prose = after;
    }
    done + prose
}

/// The text before the first `[label](target)`, its label, its target, and the text after it.
fn first_link(prose: &str) -> Option<(&str, &str, &str, &str)> {
    let outside_code = blank_code(prose);
    let middle = outside_code.find("](")?;
    let start = outside_code[..middle].rfind('[')?;
    let (target, after) = prose[middle + 2..].split_once(')')?;
    Some((&prose[..start], &prose[start + 1..middle], target, after))
}

/// `prose`, with a space for each byte of its `code`. A run of backticks is closed by a run as long.
fn blank_code(mut prose: &str) -> String {
    let mut done = String::new();
    while let Some(start) = prose.find('`') {
        let code = prose[start..].trim_start_matches('`');
        let ticks = &prose[start..prose.len() - code.len()];
        let after = code.split_once(ticks).map_or(code, |(_, after)| after);
        done += &prose[..start];
        done += &" ".repeat(prose.len() - start - after.len());
        prose = after;
    }
    done + prose
}

#[cfg(test)]
mod tests {
    use super::for_rustdoc;

    #[test]
    fn links_lead_to_modules() {
        let pairs = [
            ("[a](things.md#shops)", "[a](crate::manual::things#shops)"),
            ("[`#[b]`](bevy-console.md).", "[`#[b]`](crate::manual::bevy_console)."),
            (
                "[c](#here), [d](https://example.org/e.md)",
                "[c](#here), [d](https://example.org/e.md)",
            ),
            ("`` ` `` [e](help.md)", "`` ` `` [e](crate::manual::help)"),
            ("[f](../tests/README.md) ![g](web.png)", "f g"),
            ("`h[0](i)`\n```rust\nj[0](k.md)\n```\n", "`h[0](i)`\n```rust\nj[0](k.md)\n```\n"),
        ];
        for (page, expected) in pairs {
            assert_eq!(for_rustdoc(page), expected);
        }
    }
}
