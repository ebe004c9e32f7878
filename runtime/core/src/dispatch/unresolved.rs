//! The failure for a line that no candidate handled.

use super::{Asked, Call};
use crate::args::{ArgFailure, Usage, explain, is_placeholder, unclosed_quote};
use crate::failure::{Failure, FailureKind, Reason};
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
    if let message @ Some(_) = call.notes.notice().filter(|_| !is_question) {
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
        let forms =
            candidates.iter().filter(|it| it.is_listed() && !it.command.signature.takes_any_text);
        let others = forms.clone().filter(|it| it.command.address() != owner.command.address());
        let others = Vec::from_iter(
            others.map(|it| it.input(input.scan, viewer.syntax(), input.memory, input.is_order)),
        );
        let mut usage = Vec::new();
        for form in forms
            .chain((!owner.is_listed()).then_some(owner))
            .flat_map(|it| it.command.info.usage())
        {
            if !usage.contains(form) {
                usage.push(form.clone());
            }
        }
        let usage = Usage { path: owner.command.info.path(), forms: &usage };
        let mut reason = explain(&failure, input, &others, viewer.world.subject(), usage);
        if let Reason::BadArgument(bad) = &mut reason
            && let Some(secret) = viewer.world.secret_start(line).filter(|&at| at < bad.range.end)
            && !bad.word.is_empty()
        {
            bad.word = echo(line.get(bad.range.start..secret).unwrap_or_default()) + "…";
            bad.suggestions.clear();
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
            let tied = std::iter::once(picked.command).chain(picked.rivals(viewer));
            let commands = sorted(&mut tied.map(|command| command.info.path()));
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
    let names = viewer.names(&namespace, Wanted::All);
    let names = names.iter().filter(|name| !name.is_alias()).map(|name| name.word);
    let arguments = viewer.behind_argument(&namespace).into_iter().filter_map(|inner| {
        let command = inner.listed.iter().find(|command| viewer.may_use(command))?;
        command.info.namespace().nth(words.len())
    });
    Reason::Incomplete { children: sorted(&mut names.chain(arguments)), namespace }.into()
}

fn unknown(viewer: &Viewer<'_>, namespace: &str, word: Word<'_>) -> Reason {
    let word = word.verb(viewer.syntax());
    let typed = Spelling::new(word.text());
    let names = viewer.names(namespace, Wanted::Near(&typed));
    let near = nearest(&typed, names.iter().map(|name| (name.spelling, name.word)));
    let in_full = |word: &str| {
        if namespace.is_empty() { word.to_owned() } else { [namespace, word].join(" ") }
    };
    let suggestions = near.into_iter().map(in_full).collect();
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

fn sorted(words: &mut dyn Iterator<Item = &str>) -> Vec<String> {
    let mut words: Vec<_> = words.map(str::to_owned).collect();
    words.sort();
    words.dedup();
    words
}
