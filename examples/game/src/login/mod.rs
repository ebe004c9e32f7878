//! Asks a caller for a name and, if the game keeps accounts, a password.
//!
//! Each question ends in a space, which puts it on the prompt's own line.

mod password;

use mudverb::prelude::*;
use mudverb_host::{NameError, check_name};
use password::Password;

use crate::{Id, Realm};

const TRIES: usize = 3;
const SHORTEST_PASSWORD: usize = 6;

enum Name {
    New(String),
    Saved { name: String, hash: String },
}

pub async fn login(task: Task<Realm>) -> Result<Id, Failure> {
    let has_accounts = task.with(|cx| cx.game.has_accounts()).await;
    loop {
        let typed = task.ask("What is your name? ").await;
        let entered = match task.with(move |cx| look_up(cx.game, &typed)).await {
            Ok(Name::Saved { name, hash }) => {
                check_password(&task, &hash).await?;
                Ok(task.with(move |cx| cx.game.come_back(cx.actor, &name)).await?)
            }
            Ok(Name::New(name)) if has_accounts => {
                let hash = choose_password(&task, &name).await?;
                task.with(move |cx| open_account(cx.game, cx.actor, &name, hash)).await
            }
            Ok(Name::New(name)) => task.with(move |cx| cx.game.enter(cx.actor, &name)).await,
            Err(problem) => Err(problem),
        };
        match entered {
            Ok(who) => return Ok(who),
            Err(problem) => task.with(move |cx| cx.reply(problem.to_string())).await,
        }
    }
}

fn look_up(realm: &Realm, typed: &str) -> Result<Name, NameError> {
    // In its normal form, as it was when it was saved.
    let name = check_name(typed, [""; 0])?;
    match realm.saved(&name).and_then(|saved| saved.password.clone()) {
        Some(hash) => Ok(Name::Saved { name, hash }),
        None => realm.free_name(&name).map(Name::New),
    }
}

async fn check_password(task: &Task<Realm>, hash: &str) -> Result<(), Failure> {
    let mut question = "Password: ";
    for _ in 0..TRIES {
        if Password::new(&task.ask_secret(question).await).fits(hash).await? {
            return Ok(());
        }
        question = "Wrong password.\nPassword: ";
    }
    Err("Wrong password. Goodbye.".into())
}

/// Gives its hash.
async fn choose_password(task: &Task<Realm>, name: &str) -> Result<String, Failure> {
    let mut opening = format!("{name} is a new character.");
    loop {
        let password = task.ask_secret(format!("{opening}\nChoose a password: ")).await;
        let password = Password::new(&password);
        if password.len() < SHORTEST_PASSWORD {
            opening = format!("A password needs at least {SHORTEST_PASSWORD} characters.");
        } else if Password::new(&task.ask_secret("The same password again: ").await)
            .is_same(&password)
        {
            return password.hash().await;
        } else {
            opening = "Those two were not the same.".into();
        }
    }
}

/// Someone else may have taken the name in the meantime.
fn open_account(realm: &mut Realm, guest: Id, name: &str, hash: String) -> Result<Id, NameError> {
    realm.enter(guest, name)?;
    realm.save(guest, Some(hash));
    Ok(guest)
}
