//! Picks the member of a group that the eye hangs on.
//!
//! The middle of a group is empty, and may be in a pillar or a wall. So the arm starts at a member,
//! the *lead*. While the eye is free, a change of lead does not show, and any member will do whose arm stays
//! clear. Once walls hold the eye in, a change is a journey, and is made only to see more of the party.

use crate::Angle;
use crate::base::Fresh;
use crate::rig::director::storage::{Array, Size};
use crate::stage::Member;
use core::ops::Range;
use glam::Vec3;

/// A rival must have had the better view for these seconds before the eye makes that journey.
const PATIENCE: f32 = 1.5;
/// An arm counts as no longer than it will be after these seconds of its member's walk, since the eye
/// comes in early.
const SOON: f32 = 1.0;

#[derive(Clone, Copy, Fresh)]
struct Rating {
    /// The number of members in sight from the end of its arm, and the share of the arm that is clear.
    in_sight: usize,
    room: f32,
}

impl Rating {
    fn score(self) -> f32 {
        self.in_sight as f32 + 0.9 * self.room
    }
}

#[derive(Clone, Fresh)]
pub(crate) struct Party<S: Size> {
    /// The lead's place among those of all groups, and where it last was from the group's target.
    lead: Option<(usize, Vec3)>,
    ratings: S::PerMember<Rating>,
    rated: usize,
    led_for: f32,
}

/// What picking a lead needs to know of a frame. It is in world space.
pub(crate) struct Outlook<'a> {
    pub members: &'a [Option<Member>],
    /// The places of the group that shows, and where its target is.
    pub places: Range<usize>,
    pub middle: Vec3,
    /// Where the rig wants the eye, whether this frame is a cut, and whether walls have left the eye alone.
    pub wish: Vec3,
    pub is_cut: bool,
    pub is_free: bool,
    /// The step from a member's position to its chest.
    pub chest: Vec3,
    pub widest: Angle,
    pub dt: f32,
}

/// How far it is along the line between two points to a wall.
type Ray<'a> = &'a mut dyn FnMut(Vec3, Vec3) -> Option<f32>;

impl<S: Size> Party<S> {
    /// The lead's place among those of all groups.
    pub fn place(&self) -> Option<usize> {
        self.lead.map(|it| it.0)
    }

    /// The step from the group's target to its lead, and the part of its change that is a change of lead.
    /// It rates one member in a frame, with a ray for each member, and all of them when it has no lead.
    pub fn lead(&mut self, outlook: &Outlook<'_>, ray: Ray<'_>) -> (Vec3, Vec3) {
        let able = || outlook.able();
        let stays = |&lead: &usize| !outlook.is_cut && able().any(|place| place == lead);
        let holder = self.place().filter(stays);
        let next = able().find(|&place| place > self.rated);
        self.rated = next.or(able().next()).unwrap_or(0);
        for place in able().filter(|&place| holder.is_none() || place == self.rated) {
            self.ratings.all_mut()[place] = outlook.rate(place, ray);
        }
        let rating = |place: usize| self.ratings.all()[place];
        let by_score = |&a: &usize, &b: &usize| rating(a).score().total_cmp(&rating(b).score());
        let best = able().rev().max_by(by_score);
        let rivals = holder.map(rating).zip(best.map(rating));
        let is_clear = rivals.is_some_and(|(own, best)| best.room == 1.0 && own.room < 1.0);
        let sees_more = rivals.is_some_and(|(own, best)| best.in_sight > own.in_sight);
        self.led_for = match is_clear || sees_more {
            true => self.led_for + outlook.dt,
            false => 0.0,
        };
        let changes = (is_clear && outlook.is_free) || self.led_for > PATIENCE;
        let lead = holder.filter(|_| !changes).or(best);
        let aside = |place| Some(outlook.chest_of(place)? - outlook.chest - outlook.middle);
        let before = core::mem::replace(&mut self.lead, lead.zip(lead.and_then(aside)));
        match (before, self.lead) {
            (Some((old, was)), Some((new, now))) if old != new => {
                self.led_for = 0.0;
                (now, now - aside(old).unwrap_or(was))
            }
            (_, Some((_, now))) => (now, Vec3::ZERO),
            // A group that has emptied leaves the eye where it hung.
            (before, None) => {
                self.lead = before;
                (before.map_or(Vec3::ZERO, |it| it.1), Vec3::ZERO)
            }
        }
    }
}

impl Outlook<'_> {
    /// The places of the members that can lead.
    fn able(&self) -> impl DoubleEndedIterator<Item = usize> {
        let places = self.places.clone();
        places.filter(|&place| self.chest_of(place).is_some())
    }

    fn chest_of(&self, place: usize) -> Option<Vec3> {
        Some(self.members[place].filter(Member::counts)?.place? + self.chest)
    }

    fn rate(&self, place: usize, ray: Ray<'_>) -> Rating {
        let Some(chest) = self.chest_of(place) else {
            return Rating::FRESH;
        };
        let mut room_from = |from: Vec3, to: Vec3| {
            ray(from, to).map_or(1.0, |room| 0.95 * room / from.distance(to))
        };
        let velocity = self.members[place].map_or(Vec3::ZERO, |it| it.velocity);
        let rising = self.chest * (velocity.dot(self.chest) / self.chest.length_squared());
        let stride = (velocity - rising) * SOON;
        let [room, later] =
            [Vec3::ZERO, stride].map(|step| room_from(chest + step, self.wish + step));
        let (end, least_cosine) = (chest.lerp(self.wish, room), self.widest.sin_cos().1);
        let way = |point: Vec3| (point - end).normalize_or_zero();
        let others = self.able().filter(|&other| other != place);
        let others = others.filter_map(|other| self.chest_of(other));
        let in_sight = others.filter(|&other| {
            way(other).dot(way(chest)) > least_cosine && ray(other, end).is_none()
        });
        Rating {
            in_sight: in_sight.count(),
            room: room.min(later),
        }
    }
}
