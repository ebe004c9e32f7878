use crate::text::Spelling;

/// Finds the verbs that are one slip from a word, without a scan.
pub(super) struct Omissions(Vec<(u64, usize)>);

impl Omissions {
    pub fn new(verbs: &mut dyn Iterator<Item = Option<&Spelling>>) -> Self {
        let mut all = Vec::new();
        for (at, verb) in verbs.enumerate() {
            if let Some(verb) = verb {
                all.extend(verb.omissions().map(|hash| (hash, at)));
            }
        }
        all.sort_unstable();
        Self(all)
    }

    /// The positions of at least those verbs.
    pub fn near(&self, typed: &Spelling) -> Vec<usize> {
        let mut near = Vec::new();
        for hash in typed.omissions() {
            let from = self.0.partition_point(|&(other, _)| other < hash);
            let sharing = self.0[from..].iter().take_while(|&&(other, _)| other == hash);
            near.extend(sharing.map(|&(_, at)| at));
        }
        near
    }
}
