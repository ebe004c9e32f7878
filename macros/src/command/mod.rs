//! `#[command]`: parse the options and the function, check them together, then expand.

mod expand;
mod flag;
mod function;
mod glue;
mod options;
mod param;
mod pattern;

use proc_macro2::TokenStream;
use quote::quote;
use syn::ItemFn;

use crate::syntax::Errors;
use function::Function;
use options::Options;
use pattern::Pattern;

/// A command that has passed every check that a macro can make.
struct Command {
    options: Options,
    function: Function,
    patterns: Vec<Pattern>,
}

pub fn expand(options: TokenStream, item: TokenStream) -> TokenStream {
    let mut errors = Errors::default();
    let Ok(mut item_fn) = syn::parse2::<ItemFn>(item.clone()) else {
        // If this is a function with a syntax error, rustc has said so already.
        errors.add_here(
            "`#[command]` goes on a function, such as `fn look(cx: &mut Cx<YourGame>) { .. }`",
        );
        return quote!(#errors #item);
    };
    let options = Options::parse(options, &item_fn.sig.ident, &mut errors);
    let function = Function::parse(&mut item_fn, &mut errors);

    // The function comes back whatever happens, so that one mistake is one error.
    let registration = match function {
        Some(function) => {
            let patterns = pattern::parse_all(&options, &function.params, &mut errors);
            let command = Command { options, function, patterns };
            if errors.is_empty() {
                command.expand()
            } else {
                command.function.stand_in(&command.options.rt)
            }
        }
        None => TokenStream::new(),
    };
    quote!(#errors #item_fn #registration)
}
