//! A rig after its checks: plain data that can be expanded, whatever mistakes it had.

use crate::ast::{self, Attributes, BlendValue, Given, List, Target};
use crate::names;
use crate::value::{Field, Value};
use proc_macro2::{Ident, TokenStream};

pub struct Rig {
    pub attributes: Attributes,
    pub visibility: TokenStream,
    pub name: Ident,
    pub axes: Given<Value>,
    pub up: Given<ast::Stage>,
    /// The first is not optional.
    pub targets: Vec<Target>,
    pub settings: Vec<Field>,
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
    /// A manager's members: one for each take, or for each camera of its `of`.
    pub members: Vec<Member>,
    /// The targets that a manager cannot show without, a bit for each.
    pub needs: u64,
    /// Whether it is a member of any manager.
    pub is_member: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Member {
    /// The index of its declaration.
    pub camera: usize,
    /// Its slot, if that is a pool.
    pub slot: Option<usize>,
}

impl Camera {
    pub fn new(written: ast::Camera, [follow, look_at]: [usize; 2]) -> Self {
        Self {
            field: names::field(&written.name),
            id: match &written.id {
                Some((id, _)) => id.clone(),
                None => names::snake_case(&written.name),
            },
            written,
            follow,
            look_at,
            members: Vec::new(),
            needs: 0,
            is_member: false,
        }
    }

    /// The targets that it needs, a bit for each.
    pub fn targets(&self) -> u64 {
        self.needs | 1 << self.follow | 1 << self.look_at
    }

    /// Whether it claims the view while it is switched on.
    pub fn claims(&self, is_default: bool) -> bool {
        is_default || !self.written.priority.is_missing()
    }
}

/// One line of the table.
pub struct Blend {
    pub attributes: Attributes,
    /// From and to, as indices of cameras; `None` is any. A `<->` has two.
    pub pairs: Vec<[Option<usize>; 2]>,
    pub value: BlendValue,
}

/// The first camera that is no manager. A rig has one.
pub fn any_member(cameras: &[Camera]) -> Member {
    let has_stages = |camera: &Camera| camera.written.manager.is_none();
    let camera = cameras.iter().position(has_stages).unwrap_or(0);
    let slot = cameras[camera].written.pool.map(|_| 0);
    Member { camera, slot }
}
