//! What generated code calls. None of it is public API.

pub use crate::__rust as rust;
pub use crate::check::*;
pub use crate::params::literal::*;
pub use crate::params::{Node, Param, ParamValue, Unset};
