//! The forms that shadowable functions and shadows may take, in a game whose policy names one
//! module.

use std::collections::HashMap;

use mudverb::{ShadowError, prelude::*};

/// Its ids are not numbers, and its objects can be destroyed.
#[derive(Default)]
struct Keep {
    folk: HashMap<char, Shadows<Keep>>,
    heard: Vec<String>,
}

impl Game for Keep {
    type Id = char;

    fn tell(&mut self, _: char, text: &str) {
        self.heard.push(text.into());
    }
}

impl ShadowHook for Keep {
    fn shadows(&self, id: char) -> Option<&Shadows<Self>> {
        self.folk.get(&id)
    }

    fn shadows_mut(&mut self, id: char) -> Option<&mut Shadows<Self>> {
        self.folk.get_mut(&id)
    }
}

mod looks {
    use super::*;

    #[shadowable]
    pub fn title(_: &Keep, who: char, prefix: &str, suffixes: &[&str]) -> String {
        format!("{prefix} {who} {}", suffixes.join(" "))
    }
}

mod combat {
    use super::*;

    #[shadowable]
    pub fn strike(
        keep: &mut Keep,
        who: char,
        (mut damage, bonus): (u32, u32),
        weapon: Option<&str>,
        wounds: &mut Vec<u32>,
    ) -> Result<u32, String> {
        keep.tell(who, weapon.ok_or("unarmed")?);
        damage += bonus;
        wounds.push(damage);
        Ok(damage)
    }

    #[shadowable]
    pub fn factorial(keep: &Keep, who: char, n: u32) -> u32 {
        if n == 0 { 1 } else { n * factorial(keep, who, n - 1) }
    }
}

#[command(role = anyone)]
fn sing(cx: &mut Cx<Keep>) {
    cx.reply("la");
}

mod shadows {
    use super::{combat::strike as blow, *};

    valid_shadow!(Keep);

    #[derive(Clone)]
    pub struct Bear;

    #[shadow(Keep)]
    impl Bear {
        const FUR: u32 = 2;

        pub fn new() -> Self {
            Self
        }

        pub fn growl(&self) -> &'static str {
            "grr"
        }

        fn rename(
            &self,
            next: Next<looks::title>,
            keep: &Keep,
            who: char,
            prefix: &str,
            suffixes: &[&str],
        ) -> String {
            // Lives shorter than the caller's own arguments.
            let prefix = format!("{prefix} Bear");
            next(keep, who, &prefix, &suffixes[1..])
        }

        fn soak(
            &self,
            next: Next<blow>,
            keep: &mut Keep,
            who: char,
            (damage, _): (u32, u32),
            weapon: Option<&str>,
            wounds: &mut Vec<u32>,
        ) -> Result<u32, String> {
            wounds.push(0);
            let weapon = weapon.map(str::to_uppercase);
            Ok(next(keep, who, (damage - Self::FUR, 0), weapon.as_deref(), wounds)? * 10)
        }

        fn mute(&self, _: Next<AnyCommand<Keep>>, cx: &mut Cx<Keep>) -> Result<bool, Failure> {
            cx.reply(self.growl());
            Ok(true)
        }
    }

    pub mod curses {
        use super::*;

        #[derive(Clone)]
        pub struct Doubled;

        #[shadow(Keep, name = "doubled")]
        impl Doubled {
            #[cfg(test)]
            fn double(
                &self,
                next: mudverb::Next<'_, combat::factorial>,
                keep: &Keep,
                who: char,
                n: u32,
            ) -> u32 {
                2 * next(keep, who, n)
            }

            // Were it compiled, it would be a second hook for one function.
            #[cfg(not(test))]
            fn zero(&self, _: Next<combat::factorial>, _: &Keep, _: char, _: u32) -> u32 {
                0
            }

            #[cfg(not(test))]
            fn absent(&self, _: Next<no_such_function>, _: &Keep, _: char) {}
        }

        #[derive(Clone)]
        pub struct Doom;

        #[shadow(Keep)]
        impl Doom {
            fn destroy(
                &self,
                next: Next<AnyCommand<Keep>>,
                cx: &mut Cx<Keep>,
            ) -> Result<bool, Failure> {
                cx.game.folk.remove(&cx.actor);
                next(cx)
            }
        }
    }
}

use shadows::{Bear, curses};

/// `a` is a bear, and `b` is not.
fn keep() -> Keep {
    let folk = ['a', 'b'].map(|id| (id, Shadows::default())).into();
    let mut keep = Keep { folk, heard: Vec::new() };
    keep.add_shadow('a', Bear::new()).unwrap();
    keep
}

#[test]
fn one_shadow_hooks_functions_of_several_modules_and_commands() {
    let table = [
        ('a', "Sir Bear a II", 30, vec![0, 3], ["AXE", "grr"]),
        ('b', "Sir b Bold II", 6, vec![6], ["axe", "la"]),
    ];
    for (who, title, damage, wounds, heard) in table {
        let (mut keep, mut taken) = (keep(), Vec::new());
        assert_eq!(looks::title(&keep, who, "Sir", &["Bold", "II"]), title);
        assert_eq!(combat::strike(&mut keep, who, (5, 1), Some("axe"), &mut taken), Ok(damage));
        Commands::load().unwrap().dispatch(&mut keep, who, "sing").unwrap();
        assert_eq!(taken, wounds);
        assert_eq!(keep.heard, heard);
    }
}

#[test]
fn an_early_return_goes_back_through_the_hook() {
    let result = combat::strike(&mut keep(), 'a', (5, 1), None, &mut Vec::new());
    assert_eq!(result, Err("unarmed".into()));
}

#[test]
fn a_recursive_function_meets_a_submodules_shadow_at_every_level() {
    let mut keep = keep();
    keep.add_shadow('a', curses::Doubled).unwrap();
    assert_eq!(['a', 'b'].map(|who| combat::factorial(&keep, who, 3)), [6 * 16, 6]);
}

#[test]
fn a_shadow_adds_functions_to_an_object() {
    let keep = keep();
    let growl = |who| keep.shadows(who)?.find::<Bear>().map(|(_, bear)| bear.growl());
    assert_eq!(['a', 'b'].map(growl), [Some("grr"), None]);
}

#[test]
fn a_shadows_name_is_its_types_unless_it_gives_one() {
    let mut keep = keep();
    keep.add_shadow('a', curses::Doubled).unwrap();
    let names: Vec<_> = keep.folk[&'a'].iter().map(|(_, name)| name).collect();
    assert_eq!(names, ["Bear", "doubled"]);
}

#[test]
fn destroying_the_object_in_mid_call_removes_its_shadows() {
    let mut keep = keep();
    keep.add_shadow('a', curses::Doom).unwrap();
    Commands::load().unwrap().dispatch(&mut keep, 'a', "sing").unwrap();
    assert_eq!(keep.heard, ["la"]);
    assert_eq!(keep.add_shadow('a', Bear), Err(ShadowError::NoSuchObject));
}
