//! Runs every Rust block of the README and the manual.

macro_rules! pages {
    ($($page:ident)*) => {$(
        #[doc = include_str!(concat!("../../docs/", stringify!($page), ".md"))]
        mod $page {}
    )*};
}

#[doc = include_str!("../../README.md")]
mod readme {}

pages!(architecture arguments commands crates dialects export help hosting matching mistakes objects pacing packs patterns performance porting rights shadows shell tasks testing things types);
