/// The words of the players' language that [`One`](crate::One) and [`Many`](crate::Many) know.
///
/// They compare as [all words](crate::text::same) do, and an entry may be several words. Start from
/// [`ENGLISH`](Self::ENGLISH) or [`NONE`](Self::NONE):
///
/// ```
/// use mudverb::Vocabulary;
///
/// const FRENCH: Vocabulary = Vocabulary {
///     articles: &["le", "la", "l'", "les", "un", "une"],
///     all: &["tout", "tous", "toutes"],
///     and: &["et"],
///     except: &["sauf", "à part"],
///     numbers: &[("deux", 2), ("trois", 3)],
///     plurals: &[("", "s"), ("al", "aux")],
///     ..Vocabulary::NONE
/// };
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vocabulary {
    /// Words that say nothing about which thing is meant. One that ends in `'` needs no space.
    pub articles: &'static [&'static str],
    /// Every thing, or every thing of the name that follows.
    pub all: &'static [&'static str],
    /// The answer that takes the two choices of a question.
    pub both: &'static [&'static str],
    /// What joins a list, as a comma does.
    pub and: &'static [&'static str],
    /// What comes before the things to leave out.
    pub except: &'static [&'static str],
    /// The last thing used.
    pub it: &'static [&'static str],
    /// The last thing used that the game [says](crate::Naming::gender) is a he.
    pub him: &'static [&'static str],
    /// The same for a she.
    pub her: &'static [&'static str],
    /// The last several things used.
    pub them: &'static [&'static str],
    /// Counts in words. Digits always work.
    pub numbers: &'static [(&'static str, usize)],
    /// Positions in words. `2.sword` always works.
    pub ordinals: &'static [(&'static str, usize)],
    /// What makes a position of digits, as in `2nd`.
    pub ordinal_endings: &'static [&'static str],
    /// Measure words, which may follow a count or a position, as `个` does.
    pub counters: &'static [&'static str],
    /// Each ending of a singular, and what takes its place in the plural.
    pub plurals: &'static [(&'static str, &'static str)],
    /// Which word of a name is its noun. Plurals are made from that.
    pub noun: NounPlace,
    /// Whether `PlayerCamera` and `HTTPServer2` are several words, as in a program's names.
    pub splits_identifiers: bool,
    /// Whether spaces part the words. If not, each character beyond ASCII counts as a word of a
    /// name, and those of a phrase must come in the name's order.
    pub has_spaces: bool,
}

/// Where a language puts the noun of a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NounPlace {
    /// As in "a coin purse". A number, a single letter or a part in brackets after it does not count.
    Last {
        /// The words that end a name's main part, as `of` does in "a bag of holding".
        before: &'static [&'static str],
    },
    /// As in "une épée rouillée".
    First,
    /// Any word may be the noun.
    Anywhere,
}

/// Which pronoun stands for a thing. See [`Naming::gender`](crate::Naming::gender).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Gender {
    /// `him`.
    He,
    /// `her`.
    She,
    /// Neither.
    It,
}

impl Vocabulary {
    /// No words at all. Names, digits and commas still work.
    pub const NONE: Self = Self {
        articles: &[],
        all: &[],
        both: &[],
        and: &[],
        except: &[],
        it: &[],
        him: &[],
        her: &[],
        them: &[],
        numbers: &[],
        ordinals: &[],
        ordinal_endings: &[],
        counters: &[],
        plurals: &[],
        noun: NounPlace::Anywhere,
        splits_identifiers: false,
        has_spaces: true,
    };

    /// The default.
    #[rustfmt::skip]
    pub const ENGLISH: Self = Self {
        articles: &["the", "a", "an", "some", "my", "of"],
        all: &["all", "everything", "every", "each"],
        both: &["both"],
        and: &["and"],
        except: &["except", "except for", "but", "but not", "apart from"],
        it: &["it"],
        him: &["him"],
        her: &["her"],
        them: &["them"],
        numbers: &[
            ("zero", 0), ("one", 1), ("two", 2), ("three", 3), ("four", 4), ("five", 5), ("six", 6),
            ("seven", 7), ("eight", 8), ("nine", 9), ("ten", 10), ("eleven", 11), ("twelve", 12),
            ("thirteen", 13), ("fourteen", 14), ("fifteen", 15), ("sixteen", 16), ("seventeen", 17),
            ("eighteen", 18), ("nineteen", 19), ("twenty", 20),
        ],
        ordinals: &[
            ("first", 1), ("second", 2), ("third", 3), ("fourth", 4), ("fifth", 5), ("sixth", 6),
            ("seventh", 7), ("eighth", 8), ("ninth", 9), ("tenth", 10),
        ],
        ordinal_endings: &["st", "nd", "rd", "th"],
        plurals: &[
            ("", "s"), ("s", "ses"), ("x", "xes"), ("z", "zes"), ("ch", "ches"), ("sh", "shes"),
            ("o", "oes"), ("y", "ies"), ("f", "ves"), ("fe", "ves"), ("ff", "ves"), ("man", "men"),
        ],
        noun: NounPlace::Last {
            before: &["of", "in", "on", "with", "from", "for", "to", "named", "called"],
        },
        ..Self::NONE
    };
}
