//! The warnings about modifiers and blends, which a rig's plan is enough for.
//!
//! A modifier is given by its index in a list: that of a camera, or with `None` the rig's.

use crate::rig::plan::{BlendRule, CameraPlan, ModifierPlan, Plan};

impl Plan {
    /// Whether a modifier smooths a sharp one away, for any camera.
    pub const fn mutes(&self, camera: Option<usize>, index: usize) -> bool {
        let (modifier, mut cameras) = self.listed(camera, index);
        while modifier.smooths
            && let [own, others @ ..] = cameras
        {
            // Within a phase the camera's list runs first, and then the rig's.
            let place = match camera {
                Some(_) => index,
                None => own.modifiers.len() + index,
            };
            let applies = own.manager.is_none() && modifier.views.contains(own.view);
            if applies && self.has_sharp_before(own, modifier, place) {
                return true;
            }
            cameras = others;
        }
        false
    }

    /// Whether a modifier applies to none of the cameras that it runs for.
    pub const fn is_dead(&self, camera: Option<usize>, index: usize) -> bool {
        let (modifier, mut cameras) = self.listed(camera, index);
        while let [own, others @ ..] = cameras {
            // A type under the wrong key is an error already, and has no name here.
            if own.manager.is_none() && (modifier.views.contains(own.view) || own.body.is_empty()) {
                return false;
            }
            cameras = others;
        }
        true
    }

    /// Whether the rows from `first` to `last` say `inherit`, and lead to no body that adopts.
    pub const fn inherits_in_vain(&self, first: usize, last: usize) -> bool {
        let (first, last) = (&self.blends[first], &self.blends[last]);
        (first.blend.inherit || first.blend.keep_aim)
            && !self.reaches_adopter(first)
            && !self.reaches_adopter(last)
    }

    /// A modifier, and the cameras that it runs for.
    const fn listed(&self, camera: Option<usize>, index: usize) -> (&ModifierPlan, &[CameraPlan]) {
        match camera {
            Some(camera) => {
                let own = &self.cameras[camera];
                (&own.modifiers[index], core::slice::from_ref(own))
            }
            None => (&self.modifiers[index], self.cameras),
        }
    }

    const fn has_sharp_before(
        &self,
        camera: &CameraPlan,
        later: &ModifierPlan,
        place: usize,
    ) -> bool {
        let (own, mut index) = (camera.modifiers, 0);
        while index < own.len() + self.modifiers.len() {
            let other = match index.checked_sub(own.len()) {
                Some(in_rig) => &self.modifiers[in_rig],
                None => &own[index],
            };
            let (phase, later_phase) = (other.kind as u8, later.kind as u8);
            let runs_before = phase < later_phase || (phase == later_phase && index < place);
            if runs_before && other.sharp && other.views.contains(camera.view) {
                return true;
            }
            index += 1;
        }
        false
    }

    const fn reaches_adopter(&self, rule: &BlendRule) -> bool {
        if let Some(to) = rule.to {
            let mut members = self.cameras[to].members();
            while let [member, others @ ..] = members {
                if self.declaration(*member).adopts {
                    return true;
                }
                members = others;
            }
            return self.cameras[to].adopts && self.cameras[to].members().is_empty();
        }
        let mut index = 0;
        while index < self.cameras.len() {
            let camera = &self.cameras[index];
            let is_source = matches!(rule.from, Some(from) if from == index);
            if camera.adopts && camera.manager.is_none() && (!is_source || camera.pool.is_some()) {
                return true;
            }
            index += 1;
        }
        false
    }
}
