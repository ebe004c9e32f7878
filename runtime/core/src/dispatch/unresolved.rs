//! The failure for a line that no candidate handled.

use super::line_state::LineState;
use crate::args::{Asked, Question, explain, is_placeholder, unclosed_quote};
use crate::resolve::{Asker, Candidate, Pick, Viewer, Wanted};
use crate::sort::sort_by;
use crate::table::Level;
use crate::text::{CleanLine, Quote, Spelling, Token, Word, echo, nearest, skip_space};
use crate::{Failure, FailureKind, Game, Reason};

/// `was_declined` if a command that the line names has run, and declined it.
#[cold]
pub(super) fn failure<G: Game>(
    state: &LineState<'_, G>,
    game: &G,
    candidates: &[Candidate<G>],
    pick: &Pick<'_, G>,
    was_declined: bool,
) -> Failure {
    if let message @ Some(_) = state.notice().filter(|_| !state.has_question()) {
        return Reason::Declined { message }.into();
    }
    let is_named = was_declined || matches!(pick, Pick::Ambiguous(_) | Pick::Namespace(..));
    let bad_argument = state.notes().bad_argument.take();
    if let Some((failure, owner)) =
        bad_argument.filter(|(_, it)| !is_named || !it.command.is_catch_all())
    {
        let input = state.input(&owner);
        if let Some(question) = Question::of(&failure, input, game, state.actor()) {
            let Some(memory) = input.memory.filter(|memory| memory.may_ask) else {
                return question.unasked(&G::SYNTAX).into();
            };
            let reason = question.asked();
            let mut pins = memory.known.pins.clone();
            for meaning in input.meanings(memory.known, game, state.actor()) {
                if meaning.is_clear && !pins.iter().any(|it| it.overlaps(&meaning.pin.range)) {
                    pins.push(meaning.pin);
                }
            }
            memory.ask(Asked { question, asker: Asker::new(&owner, candidates), pins });
            return reason.into();
        }
        let has_form = |it: &&Candidate<G>| it.is_listed() && !it.command.signature.takes_any_text;
        let forms = candidates.iter().filter(has_form);
        let others = forms.clone().map(|it| state.input(it));
        let others = others.filter(|other| !std::ptr::eq(other.signature, input.signature));
        let mut bad = explain(failure, input, others, game, state.actor());
        let own = (!owner.is_listed()).then_some(&owner);
        for usage in forms.chain(own).flat_map(|it| it.command.info.usage()) {
            if !bad.usage.contains(usage) {
                bad.usage.push(usage.clone());
            }
        }
        return Reason::BadArgument(bad).into();
    }
    let viewer = &state.viewer(game);
    let has_nomask = candidates.iter().any(|it| it.command.info.nomask);
    let failure = match pick {
        Pick::Verb(_) if !was_declined && !state.origin.may_reach_nomask && has_nomask => {
            Reason::Unforceable.into()
        }
        Pick::Verb(_) if !was_declined => unmatched(
            viewer,
            state.line,
            &Pick::Nothing,
            candidates.iter().any(Candidate::is_listed),
        ),
        _ => unmatched(viewer, state.line, pick, was_declined),
    };
    with_role_panic(failure, state)
}

/// A forced line has met an object's command that only its actor may use.
#[cold]
pub(super) fn denied_by_object<G: Game>(
    state: &LineState<'_, G>,
    game: &G,
    candidates: &[Candidate<G>],
) -> Failure {
    // The forcer learns that the verb exists only if they know that already.
    let viewer = &state.viewer(game);
    let failure = match candidates.iter().any(Candidate::is_listed) {
        true => Reason::Unforceable.into(),
        false => {
            let (_, pick) = viewer.without_hidden().candidates(state.line);
            unmatched(viewer, state.line, &pick, false).denied()
        }
    };
    with_role_panic(failure, state)
}

#[cold]
pub(super) fn denied_command<G: Game>(state: &LineState<'_, G>, game: &G) -> Option<Candidate<G>> {
    state.viewer(game).all_seeing().candidates(state.line).0.into_iter().find(Candidate::is_named)
}

pub(super) fn with_role_panic<G: Game>(failure: Failure, state: &LineState<'_, G>) -> Failure {
    match state.role_panic.message() {
        Some(message) if failure.kind() == FailureKind::Denied => failure.caused_by(message.into()),
        _ => failure,
    }
}

fn unmatched<G: Game>(
    viewer: &Viewer<'_, G>,
    line: CleanLine<'_>,
    pick: &Pick<'_, G>,
    was_declined: bool,
) -> Failure {
    let first = line.first_word(&G::SYNTAX);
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
        _ if G::SYNTAX.starts_comment(line.words()) => return Reason::Empty.into(),
        _ => unknown(viewer, "", first).into(),
    };
    if !viewer.chain.is_actor_alone() && viewer.chain.needs_actor {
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
fn in_namespace<G: Game>(
    viewer: &Viewer<'_, G>,
    level: &'static Level<G>,
    first: Word<'_>,
    child: Word<'_>,
) -> Failure {
    // The namespace's own words, with the arguments as they were typed.
    let (line, mut at) = (first.line, first.start);
    let mut words = Vec::new();
    for own in level.path.split(' ') {
        let typed = Token::at(line, at, &G::SYNTAX, None);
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

fn unknown<G: Game>(viewer: &Viewer<'_, G>, namespace: &str, word: Word<'_>) -> Reason {
    let word = word.verb(&G::SYNTAX);
    let typed = Spelling::new(word.text());
    let names = viewer.names(namespace, Wanted::Near(&typed));
    let near = nearest(&typed, names.iter().map(|name| (name.spelling, name.word)));
    let in_full = |word: &str| {
        if namespace.is_empty() { word.to_owned() } else { [namespace, word].join(" ") }
    };
    let suggestions = near.into_iter().map(in_full).collect();
    Reason::Unknown { words: in_full(&echo(word.text())), suggestions }
}

fn exists_for_others<G: Game>(viewer: &Viewer<'_, G>, line: CleanLine<'_>) -> bool {
    let is_denied = |it: &Candidate<G>| it.is_named() && !viewer.may_use(&it.command);
    match &viewer.all_seeing().candidates(line) {
        (candidates, _) if candidates.iter().any(is_denied) => true,
        (_, Pick::Namespace(_, child)) => child.is_empty(),
        (_, pick) => matches!(pick, Pick::Ambiguous(_)),
    }
}

fn sorted(words: &mut dyn Iterator<Item = &str>) -> Vec<String> {
    let mut words: Vec<_> = words.map(str::to_owned).collect();
    sort_by(&mut words, Ord::cmp);
    words.dedup();
    words
}
