//! What a handler returns, and the failures that come of it.

use std::{error::Error, io};

use crate::prelude::*;

realm!();

type Aliased = Result<bool, Failure>;

/// Commands that return a value, and an overload of all of them that shows if the search went on.
macro_rules! returning {
    ($($name:ident $verb:tt -> $type:ty = $value:expr;)*) => {
        $(
            #[command(role = anyone, name = $verb, overload, priority = 1)]
            fn $name(_cx: &mut Cx<Realm>) -> $type {
                $value
            }
        )*
        stubs! { next(role = anyone, alias = [$($verb),*], overload) => true; }
    };
}

returning! {
    unit "unit" -> () = ();
    yes "true" -> bool = true;
    no "false" -> bool = false;
    str_unit "str-unit" -> Result<(), &'static str> = Ok(());
    str_true "str-true" -> Result<bool, &'static str> = Ok(true);
    str_false "str-false" -> Result<bool, &'static str> = Ok(false);
    str_err "str-err" -> Result<(), &'static str> = Err("no, {thanks}");
    string_unit "string-unit" -> Result<(), String> = Ok(());
    string_true "string-true" -> Result<bool, String> = Ok(true);
    string_false "string-false" -> Result<bool, String> = Ok(false);
    string_err "string-err" -> Result<bool, String> = Err(" No.\nNever. ".into());
    failure_unit "failure-unit" -> Result<(), Failure> = Ok(());
    failure_true "failure-true" -> Aliased = Ok(true);
    failure_false "failure-false" -> Aliased = Ok(false);
    failure_err "failure-err" -> Aliased = Err(Failure::refused("Not now."));
    fault "fault" -> Aliased = Err(Failure::fault(io::Error::other("disk full")));
}

#[command(role = anyone)]
fn mutter(cx: &mut Cx<Realm>, line: Option<Rest>) -> bool {
    cx.notify_fail("First.");
    cx.notify_fail("Mutter what?");
    line.is_some_and(|line| cx.run(&line).is_ok())
}

#[command(role = anyone)]
fn ramble(cx: &mut Cx<Realm>, length: usize) -> bool {
    cx.notify_fail("é".repeat(length))
}

#[command(role = anyone)]
fn crash(_cx: &mut Cx<Realm>) {
    panic!("on purpose");
}

#[command(role = anyone)]
fn spiral(cx: &mut Cx<Realm>) -> Result<(), Failure> {
    cx.run("spiral")
}

stubs! {
    relay_next(role = anyone, name = "relay", overload) => true;
    shrug(role = anyone, flag = -2) => false;
    shout(role = anyone, flag = -2) => true;
    ban(role = admin) => true;
    list(role = anyone, ns = "area") => true;
}

const EVERY_KIND: [(&str, FailureKind); 12] = [
    (" ", FailureKind::Empty),
    ("shout \u{1b}", FailureKind::BadInput),
    ("dance", FailureKind::Unknown),
    ("ban", FailureKind::Denied),
    ("sh", FailureKind::Ambiguous),
    ("area", FailureKind::Incomplete),
    ("ramble on", FailureKind::BadArgument),
    ("shrug", FailureKind::Declined),
    ("str-err", FailureKind::Refused),
    ("fault", FailureKind::Error),
    ("crash", FailureKind::Panicked),
    ("spiral", FailureKind::TooDeep),
];

/// Runs one of the lines above.
#[command(role = anyone, overload, priority = 1)]
fn relay(cx: &mut Cx<Realm>, index: usize) -> Result<(), Failure> {
    cx.notify_fail("Never shown.");
    cx.run(EVERY_KIND[index].0)
}

fn failure(line: &str) -> Failure {
    Realm::default().play(PLAYER, line).failure()
}

#[test]
fn only_false_passes_the_line_on() {
    for (lines, summary) in [
        ("unit true str-unit str-true string-unit string-true failure-unit failure-true", ""),
        ("false str-false string-false failure-false", "next"),
        ("str-err string-err failure-err", "Refused"),
        ("fault", "Error"),
    ] {
        for line in lines.split(' ') {
            Realm::default().expect(PLAYER, &[(line, summary)]);
        }
    }
}

#[test]
fn a_refusal_reads_exactly_as_the_handler_wrote_it() {
    for (line, text) in
        [("str-err", "no, {thanks}"), ("string-err", " No.\nNever. "), ("failure-err", "Not now.")]
    {
        assert_eq!(failure(line).to_string(), text);
        assert_eq!([failure(line), failure(line)], [text.into(), text.to_owned().into()]);
        assert!(failure(line).source().is_none());
    }
}

#[test]
fn a_fault_gives_its_error_to_the_host_and_not_to_the_player() {
    // `relay 9` passes the same fault on from a nested line.
    for failure in [failure("fault"), failure("relay 9")] {
        let source = failure.source().and_then(|source| source.downcast_ref::<io::Error>());
        assert_eq!(source.unwrap().to_string(), "disk full");
        assert!(!failure.to_string().contains("disk"), "{failure}");
    }
}

#[test]
fn every_kind_of_failure_is_returned_and_nobody_is_told() {
    for (line, kind) in EVERY_KIND {
        let outcome = Realm::default().play(PLAYER, line);
        assert_eq!(outcome.told, []);
        let failure = outcome.failure();
        assert_eq!(failure.kind(), kind);
        assert!(kind == FailureKind::Empty || !failure.to_string().is_empty(), "{kind:?}");
    }
}

#[test]
fn a_nested_failure_of_any_kind_is_passed_on_and_ends_the_search() {
    for (index, (line, _)) in EVERY_KIND.into_iter().enumerate() {
        assert_eq!(failure(&format!("relay {index}")), failure(line));
    }
}

#[test]
fn failures_differ_by_kind_and_by_reason() {
    assert_ne!(failure("str-err"), failure("failure-err"));
    assert_ne!(failure("ban"), Failure::from(failure("ban").reason().clone()));
}

#[test]
fn a_notify_fail_belongs_to_its_own_line() {
    assert_eq!(failure("mutter").to_string(), "Mutter what?");
    assert_eq!(failure("mutter ramble 3").to_string(), "Mutter what?");
    assert_eq!(failure("shrug").reason(), &Reason::Declined { message: None });

    let outcome = Realm::default().play(PLAYER, "mutter shout");
    assert_eq!((outcome.result, outcome.told), (Ok(()), vec![]));
}

#[test]
fn a_notify_fail_of_any_length_is_kept_whole() {
    for length in (0..300).chain([10_000]) {
        assert_eq!(failure(&format!("ramble {length}")).to_string(), "é".repeat(length));
    }
}

#[command(role = anyone)]
fn save(_cx: &mut Cx<Realm>) -> Result<(), Failure> {
    Err(io::Error::other("disk full"))?
}

#[command(role = anyone)]
fn boxed(_cx: &mut Cx<Realm>) -> Result<(), Box<dyn Error>> {
    Err(io::Error::other("disk full"))?
}

#[command(role = anyone)]
fn shared(_cx: &mut Cx<Realm>) -> Result<(), Box<dyn Error + Send + Sync>> {
    Err(io::Error::other("disk full"))?
}

#[command(role = anyone)]
fn nested(cx: &mut Cx<Realm>) -> Result<(), Box<dyn Error>> {
    Ok(cx.run("failure-err")?)
}

#[test]
fn io_and_boxed_errors_are_faults_unless_the_box_holds_a_failure() {
    let mut realm = Realm::default();
    for line in ["save", "boxed", "shared"] {
        let failure = realm.play(0, line).failure();
        assert_eq!(failure.kind(), FailureKind::Error, "{line}");
        assert_eq!(failure.source().unwrap().to_string(), "disk full");
        assert!(!failure.to_string().contains("disk"));
    }
    assert_eq!(realm.play(0, "nested").failure(), Failure::refused("Not now."));
}
