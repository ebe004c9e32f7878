//! What must compile, and what must not. `TRYBUILD=overwrite cargo test --test compile` rewrites
//! the expected errors.

use std::fs;

const FAILING: [&str; 5] = ["arguments", "commands", "packs", "roles", "shadows"];

fn cases_in(folder: &str) -> Vec<String> {
    let files = fs::read_dir(format!("compile/{folder}")).unwrap();
    let paths = files.map(|file| file.unwrap().path().display().to_string());
    let mut cases: Vec<_> = paths.filter(|path| path.ends_with(".rs")).collect();
    assert!(!cases.is_empty(), "no cases in {folder}");
    cases.sort();
    cases
}

/// With a passing case in the same run, trybuild builds instead of checking, which a forged permit
/// needs in order to fail.
#[test]
fn cases() {
    let cases = trybuild::TestCases::new();
    cases_in("pass").iter().for_each(|case| cases.pass(case));
    for folder in FAILING {
        cases_in(&format!("fail/{folder}")).iter().for_each(|case| cases.compile_fail(case));
    }
}

/// A case marks each of its mistakes with `// error`, with `// error, error` where rustc has its own say
/// before ours, or with `// first error: text` where it repeats itself.
#[test]
fn one_mistake_gives_one_error() {
    for case in FAILING.iter().flat_map(|folder| cases_in(&format!("fail/{folder}"))) {
        let source = fs::read_to_string(&case).unwrap();
        let errors = fs::read_to_string(case.replace(".rs", ".stderr")).unwrap();
        let reported = errors.lines().filter(|line| line.starts_with("error")).count();
        match source.split_once("// first error: ").and_then(|(_, text)| text.lines().next()) {
            Some(text) => assert!(errors.lines().next().unwrap().contains(text), "{case}"),
            None => {
                let marks = ["// error", ", error"].map(|mark| source.matches(mark).count());
                assert_eq!(reported, marks[0] + marks[1], "{case}");
            }
        }
        let has_inner_path = errors.contains("__private") || errors.contains("mudverb_core");
        let is_own = source.contains("__private");
        assert!(is_own || !has_inner_path, "{case} names what `__in_errors` should export");
        assert!(!errors.contains("$RUST"), "{case} would differ where rust-src is installed");
    }
}
