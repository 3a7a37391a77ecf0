//! A rig after its checks: plain data that can be expanded, whatever mistakes it had.

use crate::ast::{self, Attributes, BlendValue, Given, List, Target};
use crate::value::Value;
use proc_macro2::{Ident, TokenStream};

pub struct Rig {
    pub attributes: Attributes,
    pub visibility: TokenStream,
    pub name: Ident,
    pub axes: Given<Value>,
    /// At least one; the first is not optional.
    pub targets: Vec<Target>,
    /// At least one.
    pub cameras: Vec<Camera>,
    pub default: usize,
    pub blends: Vec<Blend>,
    pub modifiers: List,
}

pub struct Camera {
    pub written: ast::Camera,
    pub field: Ident,
    pub id: String,
    pub follow: usize,
    pub look_at: usize,
}

/// One line of the table.
pub struct Blend {
    pub attributes: Attributes,
    /// From and to, as indices of cameras; `None` is any. A `<->` has two.
    pub pairs: Vec<[Option<usize>; 2]>,
    pub value: BlendValue,
}
