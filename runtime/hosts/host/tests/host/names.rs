use mudverb_host::NameError::{MixedScripts, NotAWord, Taken};
use mudverb_host::{NameError, Names, check_name};

const TAKEN: [&str; 7] = ["Keeper", "Ape", "Ian", "Zoé", "Mary", "Lelia", "tom"];

/// Both ways of checking must agree.
fn check(name: &str) -> Result<String, NameError> {
    let mut names = Names::default();
    TAKEN.into_iter().for_each(|taken| names.insert(taken));
    assert_eq!(names.check(name), check_name(name, TAKEN), "{name:?}");
    names.check(name)
}

#[test]
fn a_name_that_could_pass_for_another_or_for_none_is_refused() {
    for (name, why) in [
        ("Kee\u{200d}per", NotAWord),
        ("Keeper\u{fe0f}", NotAWord),
        ("Keeper\u{34f}", NotAWord),
        ("\u{3164}", NotAWord),
        ("", NotAWord),
        ("two words", NotAWord),
        ("9lives", NotAWord),
        (&"x".repeat(21), NotAWord),
        ("K\u{435}eper", MixedScripts),
        ("\u{410}\u{440}\u{435}", Taken),
        ("ｋeeper", Taken),
        ("Магу", Taken),
        ("магу", Taken),
        ("ТОМ", Taken),
        ("T0m", Taken),
        ("Torn", Taken),
        ("LeIia", Taken),
        ("lan", Taken),
        ("iAN", Taken),
        ("ZOE\u{301}", Taken),
    ] {
        assert_eq!(check(name), Err(why), "{name:?}");
    }
}

#[test]
fn a_name_in_any_one_language_is_taken_as_it_is() {
    for name in [
        "Zoe",
        "Leila",
        "Lan",
        "Маша",
        "P10",
        "Лена",
        "山田たろう",
        "민수",
        "अर्जुन",
        "محمد",
        "Nguyễn",
    ] {
        assert_eq!(check(name).as_deref(), Ok(name));
    }
}

#[test]
fn a_name_is_free_again_once_all_that_are_like_it_are_removed() {
    let mut names = Names::default();
    ["Tom", "Tom", "T0m"].into_iter().for_each(|name| names.insert(name));
    ["Tom", "Tom", "tom"].into_iter().for_each(|name| names.remove(name));
    assert_eq!(names.check("Tom"), Err(Taken));
    names.remove("T0m");
    assert_eq!(names.check("Tom").as_deref(), Ok("Tom"));
}
