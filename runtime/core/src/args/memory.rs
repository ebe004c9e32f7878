//! What `it`, `them`, `him` and `her` mean.

use std::borrow::Cow;
use std::cell::RefCell;

use super::{Args, Ids, Meaning, Named};
use crate::vocabulary::Gender;

/// The things that a shell's player has used last. Each list but `them` has at most one.
#[derive(Clone, Default)]
pub(crate) struct Pronouns {
    pub it: Ids,
    /// What the game says of `it`.
    pub gender_of_it: Option<Gender>,
    /// The last `it` that was neither a he nor a she.
    pub neuter: Ids,
    pub him: Ids,
    pub her: Ids,
    pub them: Ids,
}

/// What one command has used. A shell lends the same one to each, so that none allocates.
#[derive(Default)]
pub(crate) struct Used {
    named: Option<Box<Named>>,
    /// `None` until a phrase has been read.
    began_with_pronoun: Option<bool>,
    /// Whether a line that the command ran has failed.
    has_nested_failure: bool,
}

/// Lent to one command. The pronouns and the pins stay the same however often its line is read.
pub(crate) struct Memory<'a> {
    pub pronouns: &'a Pronouns,
    pub pins: Option<&'a Named>,
    /// Whether the player typed this very line, so that an answer can run it again.
    pub may_ask: bool,
    used: RefCell<Used>,
}

impl Pronouns {
    /// Takes in what a command has used, and leaves that empty for the next one.
    ///
    /// After `get rock` has failed, `junk it` must not mean what `it` meant before. After `eat it`
    /// has failed, it still may.
    #[inline]
    pub fn learn(&mut self, used: &mut Used, has_failed: bool) {
        let began_with_pronoun = used.began_with_pronoun.take() == Some(true);
        if (std::mem::take(&mut used.has_nested_failure) || has_failed) && !began_with_pronoun {
            self.forget();
        }
        if let Some(named) = used.named.as_mut().filter(|it| !it.mentions.is_empty()) {
            if !has_failed {
                self.take_from(named);
            }
            named.truncate(0);
        }
    }

    pub fn forget(&mut self) {
        for ids in [&mut self.it, &mut self.neuter, &mut self.him, &mut self.her, &mut self.them] {
            ids.truncate(0);
        }
    }

    fn take_from(&mut self, named: &Named) {
        // As in Inform, `it` and `them` go to the first parameter that names things.
        let mut first = usize::MAX;
        for mention in &named.mentions {
            if mention.is_taken() {
                first = first.min(mention.param);
            }
        }
        let (mut last, mut count, mut is_plural) = (None, 0, false);
        for mention in &named.mentions {
            if !mention.is_taken() {
                continue;
            }
            for at in mention.things.clone() {
                match named.genders[at] {
                    Some(Gender::He) => self.him.set(named.ids.at(at)),
                    Some(Gender::She) => self.her.set(named.ids.at(at)),
                    _ => {}
                }
                if mention.param == first {
                    (last, count) = (Some(at), count + 1);
                }
            }
            is_plural |= mention.param == first && mention.meaning != Meaning::One;
        }

        if let Some(at) = last {
            self.it.set(named.ids.at(at));
            self.gender_of_it = named.genders[at];
            if !matches!(self.gender_of_it, Some(Gender::He | Gender::She)) {
                self.neuter.set(named.ids.at(at));
            }
        }
        if count > 1 || is_plural {
            self.them.truncate(0);
            for mention in &named.mentions {
                if mention.is_taken() && mention.param == first {
                    for at in mention.things.clone() {
                        self.them.push(named.ids.at(at));
                    }
                }
            }
        }
    }
}

impl Used {
    fn things(&self) -> Option<&Named> {
        self.named.as_deref().filter(|it| !it.mentions.is_empty())
    }

    fn take_list(&mut self) -> Option<Box<Named>> {
        self.named.take_if(|it| it.mentions.is_empty())
    }
}

impl<'a> Memory<'a> {
    /// For a line that is only looked at, or that nobody could be asked about.
    #[inline]
    pub fn new(pronouns: &'a Pronouns, pins: Option<&'a Named>) -> Self {
        Self { pronouns, pins, may_ask: false, used: RefCell::default() }
    }

    /// For a command that a shell runs. [`into_used`](Self::into_used) gives `used` back.
    #[inline]
    pub fn for_command(pronouns: &'a Pronouns, pins: Option<&'a Named>, used: Used) -> Self {
        Self { pronouns, pins, may_ask: true, used: RefCell::new(used) }
    }

    #[inline]
    pub fn into_used(self) -> Used {
        self.used.into_inner()
    }

    /// A phrase is about to be read.
    pub fn note_phrase(&self, is_pronoun: bool) {
        self.used.borrow_mut().began_with_pronoun.get_or_insert(is_pronoun);
    }

    /// An empty list to fill.
    pub fn take_list(&self) -> Option<Box<Named>> {
        self.used.borrow_mut().take_list()
    }

    /// Takes a list back. Its things count as used, unless a nested line has used others since.
    pub(super) fn put_list(&self, mut named: Box<Named>, is_used: bool) {
        if !is_used {
            named.truncate(0);
        }
        let mut used = self.used.borrow_mut();
        if used.things().is_none() {
            used.named = Some(named);
        }
    }

    /// Reads other text for a handler, whose own `args` the pronouns there can mean already.
    ///
    /// `read` says whether that text was a command and has failed.
    pub fn nest(&self, args: Option<&Args<'_>>, read: &mut dyn FnMut(&Memory<'_>) -> bool) {
        let mut used = self.used.take();
        let mut pronouns = Cow::Borrowed(self.pronouns);
        if let Some(own) = args.and_then(Args::reading)
            && let Some(named) = &own.named
        {
            pronouns.to_mut().take_from(named);
        }
        if used.has_nested_failure {
            pronouns = Cow::Owned(Pronouns::default());
        }
        if let Some(named) = used.things() {
            pronouns.to_mut().take_from(named);
        }

        let inner = Memory::new(&pronouns, None);
        inner.used.borrow_mut().named = used.take_list();
        let has_failed = read(&inner);
        let inner = inner.into_used();
        used.began_with_pronoun = used.began_with_pronoun.or(inner.began_with_pronoun);
        if inner.has_nested_failure || has_failed && inner.began_with_pronoun != Some(true) {
            (used.has_nested_failure, used.named) = (true, None);
        }
        let is_used = !has_failed && inner.things().is_some();
        if is_used {
            used.named = None;
        }
        self.used.replace(used);
        if let Some(named) = inner.named {
            self.put_list(named, is_used);
        }
    }
}
