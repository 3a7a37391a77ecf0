//! The members of a group, as the game last gave them.

use camera_rig::stage::{Context, Fresh, List, Vec3};
use camera_rig::{Issue, Target};

const MOST: usize = 8;

/// A sphere that must be in view.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ball {
    pub center: Vec3,
    pub radius: f32,
}

impl Fresh for Ball {
    const FRESH: Self = Self {
        center: Vec3::ZERO,
        radius: 0.0,
    };
}

impl Ball {
    fn of(target: Target) -> Option<Self> {
        target.sphere().map(|(center, radius)| Self {
            center: center.into(),
            radius,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Age {
    /// Given since the last update.
    New,
    Used,
    /// The targets have warped since, and the members have not.
    LeftBehind,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct GroupMembers {
    pub balls: List<Ball, MOST>,
    age: Age,
    /// What was wrong with the last members, until an update can report it.
    issue: Option<Issue>,
}

impl Fresh for GroupMembers {
    const FRESH: Self = Self {
        balls: List::FRESH,
        age: Age::New,
        issue: None,
    };
}

impl GroupMembers {
    pub fn set(&mut self, members: impl Iterator<Item = (Target, f32)> + Clone) {
        let Some(group) = Target::group(members.clone()) else {
            *self = Self::FRESH;
            return;
        };
        let Some(whole) = Ball::of(group) else {
            self.issue = Some(Issue::InvalidTarget);
            return;
        };
        *self = Self::FRESH;
        let members = members.filter(|&(_, weight)| weight > 0.0);
        let heaviest = members.clone().fold(0.0, |most, (_, w)| w.max(most));
        // A light member shrinks toward the centre. That lies among the others, so it fades to
        // where it needs no room.
        let mut balls = members.filter_map(|(member, weight)| {
            let (ball, share) = (Ball::of(member)?, (weight / heaviest.min(1.0)).min(1.0));
            Some(Ball {
                center: whole.center.lerp(ball.center, share),
                radius: ball.radius * share,
            })
        });
        if balls.any(|ball| self.balls.push(ball).is_err()) {
            self.balls = List::from_slice(&[whole]).unwrap_or_default();
            self.issue = Some(Issue::InvalidInput);
        }
    }

    pub fn warp(&mut self, delta: Vec3) {
        if self.age == Age::Used && delta != Vec3::ZERO && !self.balls.is_empty() {
            self.age = Age::LeftBehind;
        }
    }

    /// Reports any issue, and returns whether a warp has left them behind. Call it once a frame.
    #[inline]
    pub fn begin_frame(&mut self, cx: &mut impl Context) -> bool {
        if let Some(issue) = self.issue.take() {
            cx.report(issue);
        }
        core::mem::replace(&mut self.age, Age::Used) == Age::LeftBehind
    }
}
