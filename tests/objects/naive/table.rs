//! One crowded table, three times over: as global commands, as a set, and as data for the scan.

use super::rules::Rule;
use crate::prelude::*;

/// Names the set.
pub struct Kit;

macro_rules! table {
    ($($id:ident $name:tt $([$($alias:tt),*])? $(in $ns:tt)?,
        $flag:expr, $priority:expr, $role:ident $($hidden:ident)?, $handles:tt $(, $nomask:ident)?;)*) => {
        pub mod global {
            use super::*;
            realm!();
            stubs! {$(
                $id(role = $role, name = $name, flag = $flag, priority = $priority, overload
                    $(, alias = [$($alias),*])? $(, ns = $ns)? $(, $hidden)? $(, $nomask)?) => $handles;
            )*}

            /// No random line spells it, and as `nomask` it is out of the objects' sight.
            #[command(role = anyone, nomask)]
            fn force(cx: &mut Cx<Realm>, who: usize, line: Line) -> Result<(), Failure> {
                cx.force(who, &line)
            }
        }

        pub mod in_set {
            use super::*;
            realm!();
            stubs! {$(
                $id(role = $role, name = $name, flag = $flag, priority = $priority, overload, on = Kit
                    $(, alias = [$($alias),*])? $(, ns = $ns)? $(, $hidden)?) => $handles;
            )*}
        }

        pub fn rules() -> Vec<Rule> {
            vec![$(Rule {
                id: stringify!($id).into(),
                namespace: concat!($($ns)?).split_whitespace().collect(),
                verbs: vec![$name.into() $($(, $alias.into())*)?],
                flag: i32::from($flag),
                priority: $priority,
                rank: ["anyone", "immortal"].iter().take_while(|&&role| role != stringify!($role)).count(),
                nomask: stringify!($($nomask)?) == "nomask",
                hidden: stringify!($($hidden)?) == "hidden",
                guard: false,
                handles: $handles,
            }),*]
        }
    };
}

// id, verb, [aliases], namespace, flag, priority, role and `hidden`, whether it handles the line
table! {
    a1 "a", AA_SHORT, 5, admin, false;
    a2 "ab", AA_IMM_ARGS, 0, anyone, true;
    a3 "abk", AA_NOSPACE, -1, immortal, false;
    a4 "abki" ["ki", "kiba"], -2, 0, anyone, true;
    a5 "abkib", -3, 0, immortal, true;
    a6 "abkibab", -1, -1, anyone, false;
    a7 "abkibaba", AA_VERB, 0, anyone, true;
    a8 "abkibabak", AA_IMM_ARGS, 0, immortal, true;
    a9 "abkibabakibabaki", -8, 1, admin, false;
    a10 "abkibabakibabakib", -9, 0, anyone, true;
    a11 "abkibabakibabakia", -16, 0, anyone, true;
    a12 "abkibabakibabakibabakibab", AA_SHORT, 0, anyone, false;

    b1 "baki", -1, 2, admin, false;
    b2 "BAKI", AA_VERB, 1, anyone, false;
    b3 "baki", AA_IMM_ARGS, 0, anyone, false;
    b4 "Baki", -2, -1, anyone, true;
    b5 "bakka" ["bb"], -2, 0, immortal, true;
    b6 "babi" ["'"], AA_NOSPACE, 0, anyone, false;
    b7 "bik" ["ikka"], -2, 0, anyone, true, nomask;
    b8 "bia", AA_SHORT, 0, admin, false, nomask;

    c1 "да", AA_IMM_ARGS, 0, immortal, true;
    c2 "дать" ["тьд"], -1, 0, anyone, false;
    c3 "ДАТА", -2, 0, anyone, true;
    c4 "датадата", -4, 1, admin, true;
    c5 "σοφος", -2, 0, anyone, true;
    c6 "σος", AA_NOSPACE, 0, anyone, false;
    c7 "ößö", -1, 0, anyone, true;
    c8 "ÖSS", AA_SHORT, 0, immortal, true;
    c9 "ⱥk", AA_IMM_ARGS, 0, anyone, true;
    c10 "𐐨𐐨𐐨", -1, 0, anyone, false;
    c11 "看", AA_NOSPACE, 0, admin, true;
    c12 "看看剑" ["剑"], -2, 0, anyone, true;
    c13 "İki", AA_IMM_ARGS, 0, anyone, false;

    n1 "ab" in "ka", -1, 0, anyone, true;
    n2 "ak" ["b"] in "ka", -1, 0, immortal, false;
    n3 "i" in "ka", AA_IMM_ARGS, 0, anyone, true;
    n4 "да" in "ka ib", AA_SHORT, 0, immortal, true;
    n5 "ⱥⱥ" in "ka ib", -1, 0, admin, true, nomask;
    n6 "ka", AA_VERB, 0, admin, false;
    n7 "kab", -1, 0, anyone, true;
    n8 "σο" in "дата", AA_NOSPACE, 0, immortal, true;
    n9 "a" in "abki", AA_VERB, 0, anyone, false;
    n10 "k" in "bakk", AA_VERB, 0, admin, true;

    h1 "sika", -1, 0, anyone, true;
    h2 "sikba", -1, 0, anyone hidden, true;
    h3 "sikbi", -2, 0, immortal hidden, false;
    h4 "siab", -2, 1, immortal hidden, false;
    h5 "sik", AA_VERB, 0, admin hidden, false;
    h6 "7ab", -1, 0, anyone hidden, false;
    h7 "7ak", -2, 0, anyone hidden, true;
    h8 "77", AA_SHORT, 0, anyone hidden, false;
    h9 "aba" in "ka", -1, 0, anyone hidden, true;
    h10 "ki" in "sb", -1, 0, anyone hidden, false;
}
