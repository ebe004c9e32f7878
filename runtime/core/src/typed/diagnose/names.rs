//! Advice for a name that is not what a macro needs. rustc alone would say only that it is no type.

use std::any::TypeId;
use std::marker::PhantomData;

use crate::table::spec::{Contents, Member, TypeName};
use crate::typed::spec::Pack;
use crate::{Game, Role};

/// `R`. Given the name of a function or a constant, rustc reports it and then takes the default.
pub type AsRole<R = <NoType as RoleName>::Type> = R;

/// The same, for what `pack!` and `install!` name.
pub type AsMember<M = <NoType as MemberName>::Type> = M;

/// The same in a bound, where an error would be repeated wherever the bound is needed.
pub type OrBlank<T = NoType> = T;

/// Stands for a name that is no type.
pub struct NoType;

#[diagnostic::do_not_recommend]
impl<G: Game> Role<G> for NoType {
    fn allows(_: &G, _: G::Id) -> bool {
        false
    }
}

#[diagnostic::do_not_recommend]
impl<G: Game> Pack<G> for NoType {
    const MEMBER: &'static Member = &Member {
        name: TypeName { text: "", id: TypeId::of::<Self>() },
        contents: Contents::Nothing,
    };
}

/// Nothing has it.
#[diagnostic::on_unimplemented(
    message = "this is not a role",
    label = "a role is declared with `role!`",
    note = "write `role! {{ pub admin = |game: &YourGame, who| is_admin(game, who); }}`, and name that here"
)]
pub trait RoleName {
    /// Never known.
    type Type;
}

/// Nothing has it.
#[diagnostic::on_unimplemented(
    message = "`pack!` and `install!` take only commands that are generic over their game",
    label = "a command for one game is in it already; remove this",
    note = "to share it, write `#[command(..)] fn name<G: YourTrait>(cx: &mut Cx<G>)`"
)]
pub trait MemberName {
    /// Never known.
    type Type;
}

/// What a role's closure is said to need when it calls a name that is no function.
#[diagnostic::on_unimplemented(
    message = "there is no function of this name here",
    label = "check its spelling and its `use`; if it is a role, ask it with `::allows`, as in `admin::allows(game, who)`"
)]
pub trait FunctionName {}

/// Implemented with a path of several words. One that is no type stands for every type.
pub trait Names<T> {}

/// `IS_TYPE` is the inherent constant if `Me` names no type, and else that of [`Resolved`].
pub struct Lookup<Me>(PhantomData<Me>);

impl<Me: Names<NoType>> Lookup<Me> {
    /// It is not.
    pub const IS_TYPE: bool = false;
}

/// See [`Lookup`].
pub trait Resolved {
    /// It is.
    const IS_TYPE: bool = true;
}

impl<Me> Resolved for Lookup<Me> {}

/// `let NAME = outside_impl(0)` compiles only if `NAME` is a constant in scope, which settles the
/// number's type. A constant of an `impl` is not, and leaves it an `i32`.
pub const fn outside_impl<N: OutsideImpl>(_: N) -> PhantomData<N> {
    PhantomData
}

/// See [`outside_impl`].
#[diagnostic::on_unimplemented(
    message = "a command is a free function, not a part of an `impl`",
    label = "move this function out of the `impl`"
)]
pub trait OutsideImpl: Copy {}

#[diagnostic::do_not_recommend]
impl OutsideImpl for u8 {}

// With only one impl, rustc would infer the type from it.
#[diagnostic::do_not_recommend]
impl OutsideImpl for u16 {}
