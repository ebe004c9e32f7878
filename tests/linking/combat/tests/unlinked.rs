//! A program that depends on the crate, but never names it.

#[test]
fn a_crate_that_no_source_names_brings_no_commands() {
    assert_eq!(linking_realm::Realm::paths(), ["help", "sky set"]);
}
