//! Where a command ends. That is decided once, at its turn, by the command that its first words pick.

use std::ops::Range;

use smallvec::SmallVec;

use super::aliases::{ALIAS, Alias, Aliases, is_alias_verb};
use super::definition::Definition;
use super::script::{Filling, Script, Spare};
use super::template::{APPENDED, AliasPart, pieces};
use crate::failure::{Failure, Reason};
use crate::matching::Split;
use crate::resolve::{Candidate, Viewer, shortcut};
use crate::settings::Settings;
use crate::text::{CleanLine, Scan, Word, after_letter, same, skip_space};

/// Reads one line's commands as the player sees the world, and runs nothing.
pub(super) struct Cutter<'a> {
    pub viewer: Viewer<'a>,
    aliases: &'a Aliases,
    /// The ids of the aliases that are being expanded. Within its own text, a name is an ordinary word.
    pub open: SmallVec<[u64; 16]>,
    /// How many bytes the line's aliases have expanded to.
    pub expanded: usize,
    spare: &'a mut Spare,
}

/// The first command of some text. Offsets count from the start of its script.
pub(super) struct Front<'a> {
    pub command: Range<usize>,
    /// Where the next command starts, or else the end.
    pub next: usize,
    /// The alias that it names, and where the arguments start.
    pub alias: Option<(&'a Alias, usize)>,
    /// Whether it has no word.
    pub is_blank: bool,
    /// Whether its verb is `alias` or `unalias`.
    pub has_alias_verb: bool,
    /// Whether it goes on past a separator.
    pub has_taken_separator: bool,
    /// `Words` too if nothing depended on it, and so nobody asked.
    takes: Takes,
}

/// What a command makes of a separator among its arguments.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Takes {
    /// The command ends there, and has all its text already.
    Nothing,
    /// The command ends there.
    Words,
    Text,
    /// It is text in `alias`'s definition, which may hold any command.
    Definition,
    /// It is part of a private command's word, or of a secret that the game names. Half of a password
    /// must not become a command.
    Secret,
}

impl Front<'_> {
    /// Whether another candidate may have wanted more text than the command has got.
    pub fn may_be_short(&self) -> bool {
        self.takes != Takes::Nothing
    }
}

impl<'a> Cutter<'a> {
    #[inline]
    pub fn new(viewer: Viewer<'a>, aliases: &'a Aliases, spare: &'a mut Spare) -> Self {
        Self { viewer, aliases, open: SmallVec::new(), expanded: 0, spare }
    }

    /// The command at `start`. It fails if free text would swallow a private command.
    #[inline]
    pub fn front(&mut self, script: &Script, start: usize) -> Result<Front<'a>, Failure> {
        if !script.possible_ends(start).is_empty() {
            return self.front_with_takes(script, start);
        }
        let (word, end) = (self.first_word(&script.text[start..]), script.text.len());
        Ok(Front {
            command: start..end,
            next: end,
            alias: self.alias_named(&word).map(|alias| (alias, start + word.end)),
            is_blank: word.is_empty(),
            has_alias_verb: is_alias_verb(&word),
            has_taken_separator: false,
            takes: Takes::Words,
        })
    }

    fn front_with_takes(&mut self, script: &Script, start: usize) -> Result<Front<'a>, Failure> {
        let (rest, syntax) = (&script.text[start..], self.viewer.syntax());
        let mut scan = Scan::of(rest, syntax);
        let head_of = |scan: &Scan<'_>, from| {
            script.separators(start, scan).find(|&at| at >= from).unwrap_or(rest.len())
        };
        let first = head_of(&scan, 0);
        let (mut head, mut after_verb) = (first, 0);

        let word = self.first_word(&rest[..head]);
        let alias = self.alias_named(&word);
        let takes = match alias {
            Some(alias) => self.alias_takes(alias, &rest[word.end..head])?,
            None => {
                // A game may have a verb such as `;`.
                let words = if word.is_empty() { rest } else { &rest[..head] };
                let (takes, verb) = self.command_takes(words, word.is_empty());
                // The verb may be a quote or a separator itself, and a quote may open right after it.
                if let Some(verb) = verb {
                    (after_verb, scan) = (verb.end, Scan::around(rest, verb, syntax));
                    head = head_of(&scan, after_verb);
                }
                let has_secret = || self.viewer.world.secret_start(&rest[..head]).is_some();
                if takes == Takes::Words && has_secret() { Takes::Secret } else { takes }
            }
        };

        let end = match (takes, script.alias) {
            (Takes::Nothing | Takes::Words, _) => head,
            (_, None) => rest.len(),
            (_, Some(_)) => {
                self.end_of_own_text(rest, script.separators(start, &scan).filter(|&at| at >= head))
            }
        };
        // Most typed commands have no separator before their end, and need no second scan.
        let has_any = script.alias.is_some()
            || script.possible_ends(start).first().is_some_and(|&at| at < start + end);
        let taken = has_any
            .then(|| scan.separators().find(|&at| at >= after_verb))
            .flatten()
            .filter(|&at| at < end);
        if let Some(at) = taken.filter(|_| takes <= Takes::Text && script.alias.is_none())
            && self.holds_private(&rest[at..end])?
        {
            return Err(Reason::SendAlone.into());
        }
        Ok(Front {
            command: start..start + end,
            next: start + skip_space(rest, after_letter(rest, end)),
            alias: alias.map(|alias| (alias, start + word.end)),
            is_blank: word.is_empty() && end <= first,
            has_alias_verb: is_alias_verb(&word),
            has_taken_separator: taken.is_some(),
            takes,
        })
    }

    /// The alias that a command's first word names, and where its arguments start.
    pub fn alias_of(&self, command: &str) -> Option<(&'a Alias, usize)> {
        let word = self.first_word(command);
        Some((self.alias_named(&word)?, word.end))
    }

    #[inline]
    fn alias_named(&self, word: &Word<'_>) -> Option<&'a Alias> {
        self.aliases.named(word).filter(|alias| self.may_expand(alias, *word))
    }

    #[inline]
    pub fn first_word<'t>(&self, command: &'t str) -> Word<'t> {
        match self.viewer.settings.syntax.prefix {
            Some(_) => CleanLine::trusted(command).first_word(self.viewer.syntax()),
            None => Word::at(command, skip_space(command, 0)),
        }
    }

    #[inline]
    pub fn has_alias(&self, word: &Word<'_>) -> bool {
        self.aliases.named(word).is_some()
    }

    /// Whether the alias that `word` names takes its place.
    pub fn may_expand(&self, alias: &Alias, word: Word<'_>) -> bool {
        !self.open.contains(&alias.id) && !alias.is_reserved && !self.viewer.names_nomask(word)
    }

    /// What the command takes that these words begin. It also gives the verb, if the arguments can touch
    /// that. `is_blank` if they begin with a separator.
    fn command_takes(&self, words: &str, is_blank: bool) -> (Takes, Option<Range<usize>>) {
        let touched = |split: &Split| {
            let has_switch = words[split.after_verb..].starts_with(|it: char| !it.is_whitespace());
            (is_blank || has_switch || !split.verb_ends_word()).then(|| split.verb_range())
        };
        if let Some(only) = &shortcut(self.viewer.world, self.viewer.table, words) {
            return (self.takes(only, words), touched(&only.split));
        }
        let decided = self.decide(words, is_blank);
        decided.map_or((Takes::Words, None), |(takes, split)| (takes, touched(&split)))
    }

    /// Of several candidates, the global verb decides, or else the first other.
    #[inline(never)]
    fn decide(&self, words: &str, is_blank: bool) -> Option<(Takes, Split)> {
        let (candidates, _) = self.viewer.candidates(CleanLine::trusted(words));
        // An object's catch-all has had the line as it was typed, and now only looks at each command.
        let last_resort = || {
            candidates.iter().find(|it| it.is_catch_all() && !it.is_object_catch_all() && !is_blank)
        };
        let decider = (candidates.iter().find(|it| it.is_named() && it.is_global()))
            .or_else(|| candidates.iter().find(|it| it.is_named()))
            .or_else(last_resort)?;
        let mut most = None;
        for it in &candidates {
            if it.is_overload_of(decider) && it.is_named() == decider.is_named() {
                most = most.max(Some(self.takes(it, words)));
            }
        }
        Some((most?, decider.split))
    }

    #[inline]
    fn takes(&self, candidate: &Candidate, words: &str) -> Takes {
        let (command, split) = (&*candidate.command, candidate.split);
        // In `look;north` the separator touches the verb, so `look` has no text to go on with.
        if split.verb_ends_word() && split.after_verb == words.len() && candidate.is_named() {
            Takes::Words
        } else if command.is_private() {
            Takes::Secret
        } else if same(command.info.path(), ALIAS) {
            // `alias q "god on; jump"` has all its text in the quotes.
            let definition =
                Definition::new(&words[split.after_verb..], self.viewer.syntax(), &|_| false);
            if definition.is_quoted { Takes::Nothing } else { Takes::Definition }
        } else if command.signature.takes_rest {
            Takes::Text
        } else {
            Takes::Words
        }
    }

    /// What the commands take that an alias hands these arguments to.
    fn alias_takes(&mut self, alias: &Alias, arguments: &str) -> Result<Takes, Failure> {
        if arguments.is_empty() {
            return Ok(Takes::Words);
        } else if arguments.trim().is_empty() {
            // In `pw ;abc` the separator may begin a password, so ask as if a word were there.
            let is_secret = self.alias_takes(alias, "_")? == Takes::Secret;
            return Ok(if is_secret { Takes::Secret } else { Takes::Words });
        }
        self.within(alias, arguments, |cutter, script| {
            let (mut most, mut at) = (Takes::Words, 0);
            while script.filling_in(at..script.text.len()).is_some() {
                let Front { command, next, takes, .. } = cutter.front_with_takes(script, at)?;
                most = most.max(match script.filling_in(command) {
                    Some(Filling::All) => takes,
                    Some(Filling::Word) if takes == Takes::Secret => takes,
                    _ => Takes::Words,
                });
                at = next;
            }
            Ok(most)
        })
    }

    /// In an alias, `say hi;bow` is two commands and `say hi ;)` is one: free text ends before a verb.
    fn end_of_own_text(&self, text: &str, separators: impl Iterator<Item = usize>) -> usize {
        let mut separators = separators.peekable();
        while let Some(at) = separators.next() {
            let end = separators.peek().copied().unwrap_or(text.len());
            if self.is_command(&text[after_letter(text, at)..end]) {
                return at;
            }
        }
        text.len()
    }

    /// Whether the text starts with a verb or an alias.
    pub fn is_command(&self, text: &str) -> bool {
        let (word, line) = (self.first_word(text), CleanLine::trusted(text));
        !word.is_empty() && (self.has_alias(&word) || self.viewer.names_command(line))
    }

    /// An alias's text, with its arguments in their places or else after it.
    pub fn expand(&mut self, alias: &Alias, arguments: &str) -> Result<Box<Script>, Failure> {
        let arguments = arguments[skip_space(arguments, 0)..].trim_end();
        let own = || pieces(&alias.text, self.viewer.settings.syntax.separator);
        let has_place = alias.text.contains('$') && own().any(AliasPart::is_placeholder);
        let appended = if has_place || arguments.is_empty() || alias.text.is_empty() {
            &[][..]
        } else {
            &APPENDED
        };
        self.fill(alias, own().chain(appended.iter().copied()), arguments)
    }

    /// The same, for some of its pieces.
    pub fn fill<'p>(
        &mut self,
        alias: &Alias,
        pieces: impl Iterator<Item = AliasPart<'p>>,
        arguments: &str,
    ) -> Result<Box<Script>, Failure> {
        let Settings { max_depth, max_expanded, .. } = *self.viewer.settings;
        if self.open.len() >= max_depth {
            return Err(Reason::TooDeep { limit: max_depth }.into());
        }
        let mut script = self.spare.pop().unwrap_or_default();
        script.fill(alias.id, pieces, arguments, self.viewer.settings)?;
        self.expanded += script.text.len();
        match self.expanded <= max_expanded {
            true => Ok(script),
            false => Err(Reason::TooMuchExpansion { limit: max_expanded }.into()),
        }
    }

    /// Lends an alias's expansion, to look ahead in.
    pub fn within<T>(
        &mut self,
        alias: &Alias,
        arguments: &str,
        look: impl FnOnce(&mut Self, &Script) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let script = self.expand(alias, arguments)?;
        self.open.push(alias.id);
        let found = look(self, &script);
        self.open.pop();
        self.recycle(script);
        found
    }

    pub fn recycle(&mut self, script: Box<Script>) {
        self.spare.push(script);
    }
}
