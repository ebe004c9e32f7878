include!("../../realm.rs");

const LOW: u8 = 1;
const HIGH: u8 = 9;

#[command(role = admin)]
fn below(_: &mut Cx<Realm>, #[arg(default = 0, range = 1..=99)] _count: u8) {} // error

#[command(role = admin)]
fn at_open_end(_: &mut Cx<Realm>, #[arg(default = 1.0, range = -1.0..1.0)] _share: f32) {} // error

#[command(role = admin)]
fn backwards(_: &mut Cx<Realm>, #[arg(range = 10..=1)] _count: Option<u8>) {} // error

#[command(role = admin)]
fn letters(_: &mut Cx<Realm>, #[arg(range = 'z'..='a')] _letter: char) {} // error

#[command(role = admin)]
fn negative(_: &mut Cx<Realm>, #[arg(range = ..0)] _count: u8) {} // error

#[command(role = admin)]
fn above(_: &mut Cx<Realm>, #[arg(default = 10, range = LOW..=HIGH)] _count: u8) {} // error

#[command(role = admin)]
fn named(_: &mut Cx<Realm>, #[arg(range = HIGH..=LOW)] _counts: Vec<u8>) {} // error

#[command(role = admin)]
fn infinite(_: &mut Cx<Realm>, #[arg(range = f32::INFINITY..)] _speed: f32) {} // error

#[command(role = admin)]
fn too_low(_: &mut Cx<Realm>, #[arg(range = ..i8::MIN)] _depth: i8) {} // error

fn main() {}
