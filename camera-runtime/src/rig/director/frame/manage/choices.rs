//! Rates the members of the choice that shows.

use super::ManagedFrame;
use crate::base::issue::Culprit;
use crate::base::math::rotate;
use crate::rig::Generated;
use crate::rig::director::run::{Contexts, RolesOf};
use crate::rig::director::turn::Space;
use crate::rig::managers::ManagerMut;
use crate::rig::managers::choice::{ChoiceMut, Sight};
use crate::rig::parts::visit::Cameras;
use crate::stage::Vec3;
use crate::{Issue, Surroundings};

/// The most members that are rated in an ordinary frame.
const RATED: usize = 8;
/// A camera that a wall brings within this many of the subject's heights shows little but its back.
const CRAMPED: f32 = 0.7;

fn choice_mut<R: Generated>(cameras: &mut R::__Cameras, index: usize) -> Option<ChoiceMut<'_>> {
    match R::__manager(cameras, index)? {
        ManagerMut::Choice(choice) => Some(choice),
        _ => None,
    }
}

impl<R: Generated, W: Surroundings + ?Sized> ManagedFrame<'_, R, W> {
    /// Keeps each choice that has no member to show from taking the view.
    pub(super) fn withhold_empty_choices(&mut self) {
        let table = R::__TABLE;
        let choices = table.managers - table.sequences - table.mixes;
        let mut willing = self.director.chooser.willing_or_pushed(table) & choices;
        willing.remove(table.plan.default_index());
        self.director.chooser.withheld = willing.filter(|index| !self.has_member(index));
    }

    fn has_member(&mut self, index: usize) -> bool {
        let members = R::__TABLE.camera(index).members().iter().enumerate();
        let mut lack = None;
        for (place, &camera) in members {
            if choice_mut::<R>(self.cameras, index).is_some_and(|it| it.leaves_out(place)) {
                continue;
            } else if self.absent.target_of(camera, R::__TABLE).is_some() {
                lack = Some(Issue::MissingTarget);
            } else if R::__TABLE.camera(camera).pool.is_some() && !self.can_start(camera) {
                lack = lack.or(Some(Issue::StageFailed));
            } else {
                return true;
            }
        }
        if let Some(issue) = lack {
            self.director.input.shared.issues.insert(issue);
        }
        false
    }

    /// The member that is to show, if any can.
    pub(super) fn best_member(&mut self, index: usize, is_new: bool) -> Option<usize> {
        let (table, members) = (R::__TABLE, R::__TABLE.camera(index).members());
        let afresh = is_new || self.director.blender.pending.cut;
        let choice = choice_mut::<R>(self.cameras, index)?;
        if afresh {
            choice.tenure.holder = None;
        }
        let lacks = |camera| self.absent.target_of(camera, table).is_some();
        let input = &mut self.director.input;
        let can_rate = input.accepts_for(choice.is_valid(), index, &"")
            && input.require(!lacks(index), Issue::MissingTarget);
        can_rate.then_some(())?;
        let any_lacks = members.iter().copied().any(lacks);

        let target = input.target(table.camera(index).look_at.into());
        let offset = rotate(input.space(Space::Carried).rotation, choice.offset.into());
        let subject = (target.position() + offset, target.radius());
        let layers = choice.by_sight.then_some(choice.layers);
        let (last, most) = (choice.tenure.rated, if afresh { usize::MAX } else { RATED });
        for place in (1..=members.len().min(most)).map(|step| (last + step) % members.len()) {
            let view = self.look_through(members[place], subject, layers, afresh);
            let choice = choice_mut::<R>(self.cameras, index)?;
            (choice.ratings[place].sight, choice.ratings[place].distance) = view;
            choice.tenure.rated = place;
        }

        let mut choice = choice_mut::<R>(self.cameras, index)?;
        let any_able = choice.ratings.iter().any(|it| it.sight != Sight::Unable);
        let issue = match any_lacks {
            true => Issue::MissingTarget,
            false => Issue::StageFailed,
        };
        let input = &mut self.director.input;
        input.require_of(any_able, issue, Culprit::of(index, &"of"));
        choice.decide(self.left.game).map(|place| members[place])
    }

    /// How well a camera sees a subject of this position and radius, and how far away it is.
    /// With no layers to hide the subject, sight does not count.
    fn look_through(
        &mut self,
        camera: usize,
        (point, radius): (Vec3, f32),
        layers: Option<u32>,
        afresh: bool,
    ) -> (Sight, f32) {
        let (axes, aspect) = (R::__PLAN.axes, self.director.aspect());
        let cramped = CRAMPED * self.director.input.shared.subject_height;
        let last = self.director.runner.pose(camera).filter(|_| !afresh);
        let contexts = &mut Contexts::<R, W>::new(&mut self.director.input, self.surroundings);
        if self.absent.target_of(camera, R::__TABLE).is_some() {
            return (Sight::Unable, 0.0);
        }
        let Some(mut pose) = last.or_else(|| contexts.preview(self.cameras, camera)) else {
            return (Sight::Unable, 0.0);
        };
        let Some(layers) = layers else {
            return (Sight::Clear, pose.position.distance(point));
        };
        // A camera that keeps out of walls would show from in front of them.
        let (roles, mut is_pressed) = (self.cameras.visit(camera, RolesOf), false);
        if let Some(clearance) = roles.clearance.filter(|it| !it.roams) {
            let start = point.move_towards(pose.position, radius);
            if let Some(room) = contexts.ray(start, pose.position, clearance.layers) {
                pose.position = start.move_towards(pose.position, 0.95 * room);
                is_pressed = pose.position.distance(point) < cramped;
            }
        }
        let distance = pose.position.distance(point);
        // A perspective lens projects nothing that is behind it.
        let is_ahead = axes.is_2d()
            || pose.lens.fov().is_some()
            || (point - pose.position).dot(pose.forward(axes)) > 0.0;
        let on_screen = pose.project(point, aspect, axes);
        // The ray stops short, or it would hit the subject or the floor that it stands on.
        let near = point.move_towards(pose.position, radius.max(0.01 * distance));
        let sight = match is_ahead && on_screen.is_some_and(|at| at.abs().max_element() <= 1.0) {
            _ if is_pressed => Sight::Hidden,
            false => Sight::OffScreen,
            true if !axes.is_2d() && contexts.ray(pose.position, near, layers).is_some() => {
                Sight::Hidden
            }
            true => Sight::Clear,
        };
        (sight, distance)
    }
}
