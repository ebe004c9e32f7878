include!("../../realm.rs");

enum Rank {
    Admin,
}

fn is_admin(_: &Realm, who: usize) -> bool {
    who == 0
}

#[command(role = is_admin)] // error, error
fn function(_: &mut Cx<Realm>) {}

#[command(role = Rank::Admin)] // error, error
fn variant(_: &mut Cx<Realm>) {}

role! { staff = any(admin, crate::is_admin); } // error, error

#[command(role = staff)]
fn uses_add_no_errors(_: &mut Cx<Realm>) {}

fn main() {}
