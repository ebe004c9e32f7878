//! A German game in which everything can go wrong.

use mudverb::prelude::*;

use super::german::translate;

#[derive(Default)]
pub struct Realm {
    pub failures: Vec<String>,
    pub resigned: bool,
}

impl Game for Realm {
    type Id = usize;

    const MAX_LINE: usize = 60;
    const MAX_DEPTH: usize = 4;
    const MAX_STACKED: usize = 3;
    const MAX_ALIASES: usize = 2;

    fn tell(&mut self, _to: usize, _text: &str) {}

    fn tell_failure(&mut self, _to: usize, failure: &Failure) {
        // The English text holds nothing that the data lacks.
        let text = failure.to_string();
        let text = text.trim_end_matches(&format!(" Dropped: {}", failure.dropped().join(", ")));
        assert_eq!(Failure::from(failure.reason().clone()).to_string(), text);
        self.failures.push(translate(failure.reason()));
    }
}

role! { staff = |realm: &Realm, _| !realm.resigned; }

#[derive(FromArg)]
enum Farbe {
    Rot,
    Blau,
}

struct Niemand;

impl FromArg<Realm> for Niemand {
    fn from_arg(_: &str, _: &Realm, _: usize) -> Result<Self, ArgError> {
        Err(ArgError::invalid("Niemand da."))
    }
}

#[command(role = anyone, ns = "haus", flag = -1)]
fn bauen(
    cx: &mut Cx<Realm>,
    #[arg(range = 1..=9)] etagen: u8,
    #[arg(named)] breite: Option<f32>,
    #[arg(named)] farbe: Option<Farbe>,
) {
    cx.reply(format!("{etagen} {breite:?} {}", farbe.is_some()));
}

#[command(role = anyone, ns = "haus", flag = -1)]
fn betreten(cx: &mut Cx<Realm>) -> bool {
    cx.notify_fail("Verschlossen.")
}

#[command(role = anyone, pattern = "{ding} an {wen}")]
fn gib(cx: &mut Cx<Realm>, ding: &str, wen: Niemand) {
    let Niemand = wen;
    cx.reply(ding);
}

#[command(role = anyone)]
fn zaudere(_: &mut Cx<Realm>) -> bool {
    false
}

#[command(role = anyone, nomask)]
fn ende(_: &mut Cx<Realm>) -> Result<(), &'static str> {
    Err("Bleib doch.")
}

#[command(role = anyone)]
fn speichere(_: &mut Cx<Realm>) -> Result<(), Failure> {
    Err(Failure::fault("disk full"))
}

#[command(role = anyone)]
fn stolpere(_: &mut Cx<Realm>) {
    panic!("a bug in the game");
}

#[command(role = anyone)]
fn kreise(cx: &mut Cx<Realm>) -> Result<(), Failure> {
    cx.run("kreise")
}

#[command(role = anyone)]
fn zwinge(cx: &mut Cx<Realm>, zeile: Rest) -> Result<(), Failure> {
    cx.force(1, &zeile)
}

#[command(role = anyone)]
async fn frage(task: Task<Realm>) {
    task.ask("Wirklich?").await;
}

#[command(role = anyone)]
async fn warte(_: Task<Realm>) {
    std::future::pending::<()>().await;
}

#[command(role = staff)]
async fn regieren(task: Task<Realm>) {
    task.ask("Weiter?").await;
}
