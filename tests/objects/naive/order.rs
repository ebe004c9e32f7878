//! Who is asked about a line, and in what order: objects, a global verb, the fallback, and guards.

use super::rules::{Match, Pick, Rule, pick, same};

/// The rules behind a game: its table, and the actions of its objects and fallback, oldest first.
pub struct Model<'a> {
    pub table: &'a [Rule],
    pub objects: &'a [Vec<Rule>],
    pub fallback: &'a [Rule],
}

/// What should come of a line.
pub struct Expected<'a> {
    pub calls: Vec<Match<'a>>,
    /// The failure's kind. To the scan, as to the player, a denied command is an unknown one.
    pub failure: Option<&'static str>,
}

fn is_catch_all(rule: &Rule) -> bool {
    rule.verbs[0].is_empty()
}

fn has_path(action: &Rule, global: &Rule) -> bool {
    global.namespace.is_empty() && same(&global.verbs[0], &action.verbs[0])
}

fn names(guard: &Rule, command: &Rule) -> bool {
    let verb = &guard.verbs[0];
    match command.namespace.first() {
        _ if verb.is_empty() => true,
        Some(namespace) => same(namespace, verb),
        None => command.verbs.iter().any(|own| same(own, verb)),
    }
}

/// The actions that match by their own verb, or by the path of the global command, newest first.
fn offers<'a>(
    actions: &'a [Rule],
    global: &Pick<'a>,
    rank: usize,
    line: &'a str,
) -> Vec<Match<'a>> {
    let through_global = |action: &'a Rule| {
        let Pick::Verb(overloads) = global else { return None };
        let picked = overloads.first()?;
        let mut found = picked.clone();
        found.rule = action;
        has_path(action, picked.rule).then_some(found)
    };
    let usable = actions.iter().rev().filter(|action| !action.guard && action.rank <= rank);
    usable.filter_map(|action| action.matches(line).or_else(|| through_global(action))).collect()
}

impl<'a> Model<'a> {
    /// What comes of `who`'s line, typed or forced. Ids are ranks too.
    pub fn expect(&self, who: usize, forcer: Option<usize>, line: &'a str) -> Expected<'a> {
        let chain = forcer.map_or(who, |forcer| forcer.min(who));
        let global = pick(self.table.iter(), chain, line);
        let overloads = if let Pick::Verb(overloads) = &global { &overloads[..] } else { &[] };
        let nomask = overloads.iter().any(|picked| picked.rule.nomask);
        if nomask && forcer.is_some() {
            return Expected { calls: Vec::new(), failure: Some("Unknown") };
        }

        let objects = if nomask { &[] } else { self.objects };
        let visible = self.table.iter().filter(|rule| !rule.hidden);
        let (unknown, known_priority) = match pick(visible, chain, line) {
            Pick::Nothing => (true, None),
            Pick::Verb(known) => (false, Some(known[0].rule.priority)),
            Pick::Stop(_) => (false, Some(0)),
        };
        let fallback = if unknown && !nomask { self.fallback } else { &[] };

        // Forcing never skips, so objects make their offers to the actor alone, unless the actor's
        // own line would have gone past them all.
        let own_is_nomask = chain < who
            && matches!(pick(self.table.iter(), who, line), Pick::Verb(own) if own[0].rule.nomask);
        let offered_to = if own_is_nomask { chain } else { who };
        let mut candidates: Vec<_> =
            objects.iter().flat_map(|actions| offers(actions, &global, offered_to, line)).collect();
        candidates.extend_from_slice(overloads);
        candidates.extend(offers(fallback, &global, chain, line));

        // An abbreviation reaches a hidden command only if it means nothing else, or by priority.
        let known = candidates.iter().map(|found| found.rule);
        let known = known.filter(|rule| !rule.hidden && !is_catch_all(rule) && rule.rank <= chain);
        let known = known.filter(|rule| rule.matches(line).is_some());
        let known: Vec<_> = known.collect();
        let best = known.iter().map(|rule| rule.priority).chain(known_priority).max();
        let loses = |it: &Match| {
            let has_namesake = known.iter().any(|known| has_path(known, it.rule));
            it.is_hidden_abbreviation() && Some(it.rule.priority) <= best && !has_namesake
        };
        let picked = overloads.first().filter(|picked| !loses(picked));
        candidates.retain(|it| {
            let by_own_verb = it.rule.matches(line).is_some_and(|own| !loses(&own));
            by_own_verb || picked.is_some_and(|picked| has_path(it.rule, picked.rule))
        });

        let lists = objects.iter().map(|actions| &actions[..]).chain([fallback]);
        let mut guards: Vec<_> = lists.flat_map(|actions| actions.iter().rev()).collect();
        guards.retain(|rule| rule.guard && rule.rank <= who);

        let mut calls = Vec::new();
        let mut failure = if let Pick::Stop(kind) = global { kind } else { "Unknown" };
        for candidate in candidates {
            if candidate.rule.rank > chain {
                return Expected { calls, failure: Some("Unknown") };
            }
            // An action may be for any word that it matches, unless it is a catch-all.
            let is_action = !overloads.iter().any(|global| global.rule.id == candidate.rule.id);
            let is_spelling =
                |it: &&Match| it.rule.verbs.iter().any(|verb| same(verb, &candidate.rule.verbs[0]));
            let respelled = overloads.first().filter(is_spelling);
            let is_due = |guard: &mut &Rule| {
                is_action && !is_catch_all(candidate.rule) && guard.matches(line).is_some()
                    || names(guard, candidate.rule)
                    || respelled.is_some_and(|global| names(guard, global.rule))
            };
            let due = guards.extract_if(.., is_due).map(|guard| {
                let mut found = candidate.clone();
                found.rule = guard;
                found
            });
            for found in due.chain([candidate.clone()]) {
                let rule = found.rule;
                calls.push(found);
                if rule.handles {
                    return Expected { calls, failure: None };
                }
                // A guard or a catch-all that declines leaves no trace, and a list of choices stays.
                if !rule.guard && !is_catch_all(rule) && failure == "Unknown" {
                    failure = "Declined";
                }
            }
        }
        Expected { calls, failure: Some(failure) }
    }
}
