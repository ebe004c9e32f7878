//! How well a phrase fits one thing, wherever the phrase may end.

/// The first piece of a phrase from which on something is so.
#[derive(Clone, Copy)]
pub(super) struct Since(u8);

impl Since {
    const ALWAYS: Self = Self(0);
    const NEVER: Self = Self(u8::MAX);

    pub fn note(&mut self, piece: usize, is_so: bool) {
        if is_so {
            self.0 = self.0.min(piece as u8);
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Fit {
    /// A bit for each piece at which the phrase may end.
    pub ends: u64,
    /// The piece at which it is the name as printed.
    pub printed: Option<u8>,
    pub whole: Since,
    pub noun: Since,
    /// It has the noun, a word after that or a keyword.
    pub head: Since,
    pub plural: Since,
    pub keyword: Since,
    pub abbreviated: Since,
    /// A piece is out of the name's order, or is abbreviated and not the first.
    pub loose: Since,
    /// It reads like two phrases, as `dog the bone` does, or `troll axe` for "the troll's axe".
    pub broken: Since,
}

/// The same, for a phrase of a known length.
#[derive(Clone, Copy)]
pub(super) struct Fitness {
    pub grade: Grade,
    pub has_noun: bool,
    /// Whether it has only words that come before the noun.
    pub is_modifier: bool,
    pub is_plural: bool,
    pub is_abbreviated: bool,
    pub is_loose: bool,
    /// Whether its words could hardly be two phrases.
    pub is_one_name: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Grade {
    Part,
    /// It has every word of the name, but in another order or with keywords.
    Whole,
    InOrder,
    /// It is the name as printed.
    Printed,
}

impl Fit {
    pub const NONE: Self = Self {
        ends: 0,
        printed: None,
        whole: Since::NEVER,
        noun: Since::NEVER,
        head: Since::NEVER,
        plural: Since::NEVER,
        keyword: Since::NEVER,
        abbreviated: Since::NEVER,
        loose: Since::NEVER,
        broken: Since::NEVER,
    };

    /// For a thing that is known without its name.
    pub const KNOWN: Self = Self { ends: 1, printed: Some(0), whole: Since::ALWAYS, ..Self::NONE };

    /// For the phrase up to its piece at `last`, if it may end there.
    #[inline]
    pub fn up_to(&self, last: usize) -> Option<Fitness> {
        if self.ends >> last & 1 == 0 {
            return None;
        }
        let is = |since: Since| usize::from(since.0) <= last;
        let grade = match is(self.whole) && !is(self.abbreviated) {
            true if self.printed == Some(last as u8) => Grade::Printed,
            true if is(self.loose) || is(self.keyword) => Grade::Whole,
            true => Grade::InOrder,
            false => Grade::Part,
        };
        Some(Fitness {
            grade,
            has_noun: is(self.noun) || is(self.whole),
            is_modifier: !is(self.head) && !is(self.whole),
            is_plural: is(self.plural),
            is_abbreviated: is(self.abbreviated),
            is_loose: is(self.loose),
            is_one_name: !(is(self.loose) || is(self.broken) || is(self.abbreviated)),
        })
    }
}

impl Fitness {
    /// Whether the phrase is the thing's whole name, and not a plural of it.
    pub fn is_name(self) -> bool {
        self.grade > Grade::Part && !self.is_plural
    }
}
