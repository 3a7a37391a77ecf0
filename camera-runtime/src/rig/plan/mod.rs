//! A rig's structure as plain const data. The macro writes it and the director reads it.

#![expect(missing_docs, reason = "this is no public API")]

mod blends;
pub mod build;
mod ids;

pub use blends::BlendRule;
pub(crate) use blends::End;
pub use ids::{UnknownCamera, slot_ids};

use crate::base::Fresh;
use crate::stage::{Horizon, ModifierKind, PERSON};
use crate::{Angle, Axes, Blend, Seconds, ViewKind, Views};
use core::ops::Range;

/// All that is fixed about a rig.
#[derive(Debug, Fresh)]
pub struct Plan {
    pub name: &'static str,
    #[fresh(Axes::Y_UP_RH)]
    pub axes: Axes,
    /// Whether it has an `up`.
    pub turns: bool,
    /// How tall its subject is at first.
    #[fresh(PERSON)]
    pub subject_height: f32,
    /// The aspect below which its lenses keep their width, or 0.
    pub min_aspect: f32,
    /// Its targets. The first is the subject.
    pub targets: &'static [TargetPlan],
    /// Its cameras, zones and pools, as declared.
    pub cameras: &'static [CameraPlan],
    /// The index of the default camera in `cameras`.
    pub default: usize,
    pub blends: &'static [BlendRule],
    pub modifiers: &'static [ModifierPlan],
}

#[derive(Debug)]
pub struct TargetPlan {
    pub name: &'static str,
    pub optional: bool,
    /// How many members it has room for, if it is a group. If not, 0.
    pub members: usize,
}

/// A camera, a zone, a pool or a manager.
#[derive(Debug, Fresh)]
pub struct CameraPlan {
    pub name: &'static str,
    pub id: &'static str,
    /// Its first camera index. Each camera, single zone and slot of a pool has one.
    pub first: usize,
    /// `None` ranks below all numbers.
    pub priority: Option<i32>,
    /// Whether it claims the view while it is switched on.
    #[fresh(true)]
    pub claims: bool,
    /// How long it must want the view before it claims.
    pub delay: Seconds,
    /// The field of view below which look input slows, or 0.
    pub look_fov: Angle,
    /// The index of the target that it follows.
    pub follow: u8,
    /// The index of the target that it looks at.
    pub look_at: u8,
    #[fresh(ViewKind::Other)]
    pub view: ViewKind,
    /// Whether it starts switched on.
    pub active: bool,
    #[fresh(true)]
    pub accepts_input: bool,
    /// What its shots say in `cinematic`. Its lens then ignores the player's field of view.
    pub cinematic: bool,
    /// Whether a request for a lower camera is a conflict.
    pub blocks_lower: bool,
    /// Whether it runs while hidden.
    pub always_update: bool,
    /// Whether `inherit` takes anything from it.
    #[fresh(true)]
    pub inheritable: bool,
    pub manager: Option<ManagerPlan>,
    /// The type names of a zone's volumes. A camera has none.
    pub volumes: &'static [&'static str],
    pub pool: Option<PoolPlan>,
    /// The type name of its body.
    pub body: &'static str,
    /// Whether its body takes anything from a blend with `inherit`.
    #[fresh(true)]
    pub adopts: bool,
    /// Whether its body goes along with its targets.
    #[fresh(true)]
    pub follows: bool,
    /// What it stays level with.
    #[fresh(Horizon::Subject)]
    pub horizon: Horizon,
    /// The names of its constraints, each with its type's name.
    pub constraints: &'static [(&'static str, &'static str)],
    /// The type name of its aim.
    pub aim: Option<&'static str>,
    pub modifiers: &'static [ModifierPlan],
}

#[derive(Debug)]
pub struct PoolPlan {
    pub len: usize,
    /// Their ids, from [`slot_ids`].
    pub ids: &'static [u8],
}

#[derive(Debug)]
pub struct ManagerPlan {
    pub kind: ManagerKind,
    /// The camera indices of its members, or of its takes.
    pub members: &'static [usize],
    /// The time and the blend of each take.
    pub takes: &'static [(Seconds, Option<Blend>)],
    /// How many of its kind are declared before it.
    pub ordinal: usize,
    /// The targets without which it does not claim, a bit for each.
    pub needs: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ManagerKind {
    Sequence,
    Choice,
    Mix,
}

#[derive(Debug, Fresh)]
pub struct ModifierPlan {
    /// Its name in the list.
    pub name: &'static str,
    /// Its type's name.
    pub stage: &'static str,
    #[fresh(ModifierKind::Effect)]
    pub kind: ModifierKind,
    /// The views that it starts with.
    #[fresh(Views::ALL)]
    pub views: Views,
    /// Whether it makes quick movements.
    pub sharp: bool,
    /// Whether it smooths all that ran before it.
    pub smooths: bool,
}

/// A value of a rig's camera enum: the index of its declaration, and its slot in its pool or 0.
pub type Variant = (usize, usize);

impl CameraPlan {
    /// What a declaration that says nothing means.
    pub const PLAIN: Self = Self::FRESH;

    pub const fn is_zone(&self) -> bool {
        !self.volumes.is_empty()
    }

    pub fn is_a(&self, kind: ManagerKind) -> bool {
        self.manager.as_ref().is_some_and(|it| it.kind == kind)
    }

    /// Whether it is a pool of plain cameras, whose slots can be asked for while they are empty.
    pub(crate) const fn is_camera_pool(&self) -> bool {
        self.pool.is_some() && !self.is_zone()
    }

    /// The word that declares it.
    pub const fn keyword(&self) -> &'static str {
        match &self.manager {
            Some(manager) => match manager.kind {
                ManagerKind::Sequence => "sequence",
                ManagerKind::Choice => "choice",
                ManagerKind::Mix => "mix",
            },
            None if self.is_zone() => "zone",
            None => "camera",
        }
    }

    /// The camera indices of a manager's members.
    pub const fn members(&self) -> &'static [usize] {
        match &self.manager {
            Some(manager) => manager.members,
            None => &[],
        }
    }

    pub const fn indices(&self) -> Range<usize> {
        let len = match &self.pool {
            Some(pool) => pool.len,
            None => 1,
        };
        self.first..self.first + len
    }
}

impl Plan {
    /// What a rig that says nothing means.
    pub const PLAIN: Self = Self::FRESH;

    /// The axes that its stages take their defaults from.
    pub const fn sized_axes(&self) -> Axes {
        self.axes.sized_for(self.subject_height)
    }

    /// The places of a target's members, among those of all groups.
    #[inline]
    pub(crate) fn seats(&self, target: usize) -> Range<usize> {
        let before = |end| self.targets.iter().take(end).map(|it| it.members).sum();
        before(target)..before(target + 1)
    }

    /// The priority of a variant, where none counts as the lowest number.
    pub const fn priority(&self, (declared, _): Variant) -> i32 {
        match self.cameras[declared].priority {
            Some(priority) => priority,
            None => i32::MIN,
        }
    }

    /// The camera index of a variant, unless that is past the end of its pool.
    #[inline]
    pub(crate) fn index(&self, (declared, slot): Variant) -> Option<usize> {
        self.cameras.get(declared)?.indices().nth(slot)
    }

    /// The variant with this camera index.
    pub const fn variant(&self, index: usize) -> Variant {
        let (mut declared, mut end) = (0, self.cameras.len());
        while end - declared > 1 {
            let middle = declared.midpoint(end);
            match self.cameras[middle].first <= index {
                true => declared = middle,
                false => end = middle,
            }
        }
        (declared, index - self.cameras[declared].first)
    }

    /// The camera, zone or pool that a camera index belongs to.
    pub const fn declaration(&self, index: usize) -> &'static CameraPlan {
        &self.cameras[self.variant(index).0]
    }

    pub(crate) const fn default_index(&self) -> usize {
        self.cameras[self.default].first
    }

    /// The camera that stands for the default one until the first update. It is no manager.
    pub(crate) const fn first_camera(&self) -> usize {
        match &self.cameras[self.default].manager {
            None => self.default_index(),
            Some(manager) if manager.members.is_empty() => self.any_camera(),
            Some(manager) => manager.members[0],
        }
    }

    const fn any_camera(&self) -> usize {
        let mut cameras = self.cameras;
        while let [camera, others @ ..] = cameras {
            if camera.manager.is_none() {
                return camera.first;
            }
            cameras = others;
        }
        0
    }
}
