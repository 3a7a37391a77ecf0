//! A stage's parameters: declared once, then used for defaults, checks, tuning and docs.

mod info;
mod list;
pub(crate) mod literal;
pub(crate) mod number;
pub(crate) mod shape;
mod tree;
mod unset;
mod value;

pub use crate::base::Fresh;
pub use info::{ParamInfo, ParamRange};
pub use list::List;
pub use tree::{Node, Param, ParamValue};
pub use unset::Unset;

/// A struct of parameters, and of the private state that goes with them. Derive it; see
/// [the derive](macro@crate::Params).
#[diagnostic::on_unimplemented(
    message = "`{Self}` does not declare its parameters",
    note = "add `#[derive(Clone, Debug, Params)]` to it"
)]
pub trait Params: Param + Clone + Send + Sync + 'static {
    /// The type's name.
    const NAME: &'static str;
    /// The type's doc comment.
    const DOCS: &'static str;
    /// Each parameter's name, docs, default and range.
    const PARAMS: &'static [ParamInfo];
    /// Default parameters for the default axes, with fresh state.
    const DEFAULT: Self;

    /// Takes all the parameters of `preset`, and keeps its own state.
    fn set_params(&mut self, preset: Self);

    /// Makes the state fresh, and keeps the parameters. A stage with fresh state snaps.
    fn reset_state(&mut self);
}
