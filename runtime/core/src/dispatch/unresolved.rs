//! The failure for a line that no candidate handled.

use super::{Asked, Call};
use crate::args::{ArgFailure, Usage, explain, is_placeholder, unclosed_quote};
use crate::failure::{Failure, FailureKind, Reason};
use crate::order::sort_and_dedup;
use crate::resolve::{Candidate, Pick, Viewer, Wanted, World};
use crate::table::Level;
use crate::text::{CleanLine, Quote, Scan, Spelling, Word, echo, nearest, skip_space};
use crate::things::Question;

/// A candidate whose arguments did not fit.
pub(super) struct Misfit<'a> {
    pub failure: ArgFailure,
    pub owner: &'a Candidate,
}

/// Also gives the question that the failure is, if the player can answer it. `was_declined` if a command
/// that the line names has run, and declined it.
pub(super) fn failure(
    viewer: &Viewer<'_>,
    call: &Call<'_>,
    candidates: &[Candidate],
    pick: &Pick<'_>,
    misfit: Option<Misfit<'_>>,
    was_declined: bool,
) -> (Failure, Option<Box<Asked>>) {
    let is_question =
        misfit.as_ref().is_some_and(|it| it.failure.is_question() && !it.owner.is_catch_all());
    if let message @ Some(_) = call.remarks.notice().filter(|_| !is_question) {
        return (Reason::Declined { message }.into(), None);
    }
    let is_named = was_declined || matches!(pick, Pick::Ambiguous(_) | Pick::Namespace(..));
    if let Some(misfit) = misfit.filter(|it| !is_named || !it.owner.command.is_catch_all()) {
        return bad_argument(viewer, call.line.text_for(misfit.owner), candidates, misfit);
    }

    let (line, has_nomask) = (call.line.clean, candidates.iter().any(|it| it.command.info.nomask));
    let failure = match pick {
        Pick::Verb(_) if !was_declined && !call.line.origin.may_reach_nomask && has_nomask => {
            Reason::Unforceable.into()
        }
        Pick::Verb(_) if !was_declined => {
            unmatched(viewer, line, &Pick::Nothing, candidates.iter().any(Candidate::is_listed))
        }
        _ => unmatched(viewer, line, pick, was_declined),
    };
    (with_role_panic(failure, viewer.world), None)
}

fn bad_argument(
    viewer: &Viewer<'_>,
    line: &str,
    candidates: &[Candidate],
    Misfit { failure, owner }: Misfit<'_>,
) -> (Failure, Option<Box<Asked>>) {
    viewer.with_input(owner, line, |input| {
        if let Some(question) = Question::of(&failure, input) {
            return (
                question.reason().into(),
                Some(Box::new(Asked::new(question, viewer, owner, candidates))),
            );
        }
        let (mut others, mut usage) = (Vec::new(), Vec::new());
        let mut add_usage = |candidate: &Candidate| {
            for form in candidate.command.info.usage() {
                if !usage.contains(form) {
                    usage.push(form.clone());
                }
            }
        };
        for it in candidates {
            if it.is_listed() && !it.command.signature.takes_any_text {
                add_usage(it);
                if it.command.address() != owner.command.address() {
                    others.push(it.input(
                        input.scan,
                        viewer.syntax(),
                        input.memory,
                        input.is_order,
                    ));
                }
            }
        }
        if !owner.is_listed() {
            add_usage(owner);
        }
        let usage = Usage { path: owner.command.info.path(), forms: &usage };
        let mut reason = explain(&failure, input, &others, viewer.world.subject(), usage);
        // Logs, and the shadows around `do password x y`, can read a failure.
        let secret = owner.command.is_private().then_some(0).or(viewer.world.secret_start(line));
        if let Reason::BadArgument(bad) = &mut reason
            && let Some(secret) = secret.filter(|&at| at < bad.range.end)
        {
            if !bad.word.is_empty() {
                bad.word = echo(line.get(bad.range.start..secret).unwrap_or_default()) + "…";
            }
            (bad.so_far, bad.suggestions) = (None, Vec::new());
        }
        (reason.into(), None)
    })
}

/// A forced line has met an object's command that only its actor may use.
pub(super) fn denied_by_object(
    viewer: &Viewer<'_>,
    line: CleanLine<'_>,
    candidates: &[Candidate],
) -> Failure {
    // The forcer learns that the verb exists only if they know that already.
    let failure = match candidates.iter().any(Candidate::is_listed) {
        true => Reason::Unforceable.into(),
        false => {
            let (_, pick) = viewer.without_hidden().candidates(line);
            unmatched(viewer, line, &pick, false).denied()
        }
    };
    with_role_panic(failure, viewer.world)
}

pub(super) fn with_role_panic(failure: Failure, world: &dyn World) -> Failure {
    match world.role_panic() {
        Some(message) if failure.kind() == FailureKind::Denied => failure.caused_by(message.into()),
        _ => failure,
    }
}

fn unmatched(
    viewer: &Viewer<'_>,
    line: CleanLine<'_>,
    pick: &Pick<'_>,
    was_declined: bool,
) -> Failure {
    let first = line.first_word(viewer.syntax());
    let unknown = match pick {
        _ if first.is_empty() => return Reason::Empty.into(),
        Pick::Ambiguous(picked) => {
            let mut commands = vec![picked.command.info.path().to_owned()];
            for rival in picked.rivals(viewer) {
                commands.push(rival.info.path().to_owned());
            }
            sort_and_dedup(&mut commands);
            return Reason::Ambiguous { word: echo(picked.word.text()), commands }.into();
        }
        Pick::Namespace(level, child) if child.is_empty() || !was_declined => {
            let failure = in_namespace(viewer, level, first, *child);
            if failure.kind() != FailureKind::Unknown {
                return failure;
            }
            failure
        }
        _ if was_declined => return Reason::Declined { message: None }.into(),
        _ if viewer.syntax().prefix_len(line.words()) == line.words().len() => {
            return Reason::Empty.into();
        }
        _ if viewer.syntax().starts_comment(line.words()) => return Reason::Empty.into(),
        _ => unknown(viewer, "", first).into(),
    };
    if !viewer.world.is_alone() && viewer.world.needs_actor() {
        let (candidates, _) = viewer.forcers().candidates(line);
        if let Some(allowed) =
            candidates.iter().find(|it| it.is_named() && !viewer.may_use(&it.command))
        {
            return Reason::NotAllowed { command: allowed.command.info.path().to_owned() }.into();
        }
    }
    if exists_for_others(viewer, line) { unknown.denied() } else { unknown }
}

/// The line has got from `first` as far as `level`, and `child` is empty or unknown there.
fn in_namespace(
    viewer: &Viewer<'_>,
    level: &'static Level,
    first: Word<'_>,
    child: Word<'_>,
) -> Failure {
    // The namespace's own words, with the arguments as they were typed.
    let (line, mut at) = (first.line, first.start);
    let (scan, mut words) = (Scan::of(line, viewer.syntax()), Vec::new());
    for own in level.path.split(' ') {
        let typed = scan.word_at(at, None);
        if is_placeholder(own) && typed.quote == Quote::Open {
            return Reason::BadArgument(unclosed_quote(own, line, typed)).into();
        } else if is_placeholder(own) {
            // `team crate` is more likely `team create` than a team's name.
            let slip = unknown(viewer, &words.join(" "), Word::at(line, at));
            if matches!(&slip, Reason::Unknown { suggestions, .. } if !suggestions.is_empty()) {
                return slip.into();
            }
        }
        words.push(if is_placeholder(own) { echo(&line[at..typed.end]) } else { own.to_owned() });
        at = skip_space(line, typed.end);
    }
    let namespace = words.join(" ");
    if !child.is_empty() {
        return unknown(viewer, &namespace, child).into();
    }
    let mut children = Vec::new();
    for name in viewer.names(&namespace, Wanted::All) {
        if !name.is_alias() {
            children.push(name.word.to_owned());
        }
    }
    for inner in viewer.behind_argument(&namespace) {
        if let Some(command) = inner.listed.iter().find(|command| viewer.may_use(command))
            && let Some(placeholder) = command.info.namespace().nth(words.len())
        {
            children.push(placeholder.to_owned());
        }
    }
    sort_and_dedup(&mut children);
    Reason::Incomplete { children, namespace }.into()
}

fn unknown(viewer: &Viewer<'_>, namespace: &str, word: Word<'_>) -> Reason {
    let word = word.verb(viewer.syntax());
    let typed = Spelling::new(word.text());
    let mut names = Vec::new();
    for name in viewer.names(namespace, Wanted::Near(&typed)) {
        names.push((name.spelling, name.word));
    }
    let in_full = |word: &str| {
        if namespace.is_empty() { word.to_owned() } else { [namespace, word].join(" ") }
    };
    let mut suggestions = nearest(&typed, &names);
    if !namespace.is_empty() {
        for word in &mut suggestions {
            *word = in_full(word);
        }
    }
    // As in `net.password=hunter2`.
    let before_secret = viewer.world.secret_start(word.text()).and_then(|at| word.text().get(..at));
    let words = before_secret.map_or_else(|| echo(word.text()), |start| echo(start) + "…");
    Reason::Unknown { words: in_full(&words), suggestions }
}

fn exists_for_others(viewer: &Viewer<'_>, line: CleanLine<'_>) -> bool {
    let is_denied = |it: &Candidate| it.is_named() && !viewer.may_use(&it.command);
    match &viewer.all_seeing().candidates(line) {
        (candidates, _) if candidates.iter().any(is_denied) => true,
        (_, Pick::Namespace(_, child)) => child.is_empty(),
        (_, pick) => matches!(pick, Pick::Ambiguous(_)),
    }
}
