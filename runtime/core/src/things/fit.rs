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
pub(super) struct NameFit {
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

/// The same, for a phrase that ends at a known piece.
#[derive(Clone, Copy)]
// Two whole words, which are quicker to copy than thirteen bytes.
#[repr(align(8))]
pub(super) struct Fitness {
    fit: NameFit,
    last: u8,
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

impl NameFit {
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
        if self.ends >> last & 1 == 1 {
            Some(Fitness { fit: *self, last: last as u8 })
        } else {
            None
        }
    }
}

impl Fitness {
    fn is(self, since: Since) -> bool {
        since.0 <= self.last
    }

    pub fn grade(self) -> Grade {
        match self.is(self.fit.whole) && !self.is_abbreviated() {
            true if self.fit.printed == Some(self.last) => Grade::Printed,
            true if self.is_loose() || self.is(self.fit.keyword) => Grade::Whole,
            true => Grade::InOrder,
            false => Grade::Part,
        }
    }

    pub fn has_noun(self) -> bool {
        self.is(self.fit.noun) || self.is(self.fit.whole)
    }

    /// Whether it has only words that come before the noun.
    pub fn is_modifier(self) -> bool {
        !self.is(self.fit.head) && !self.is(self.fit.whole)
    }

    pub fn is_plural(self) -> bool {
        self.is(self.fit.plural)
    }

    pub fn is_abbreviated(self) -> bool {
        self.is(self.fit.abbreviated)
    }

    pub fn is_loose(self) -> bool {
        self.is(self.fit.loose)
    }

    /// Whether its words could hardly be two phrases.
    pub fn is_one_name(self) -> bool {
        !(self.is_loose() || self.is(self.fit.broken) || self.is_abbreviated())
    }

    /// Whether the phrase is the thing's whole name, and not a plural of it.
    pub fn is_name(self) -> bool {
        self.grade() > Grade::Part && !self.is_plural()
    }
}
