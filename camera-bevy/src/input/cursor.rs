//! Gives each window's mouse to one camera, and grabs it for one that the player steers.

use super::ui::Taken;
use super::{Hands, Mouse, RigInput, Steering};
use crate::picture::Picture;
use bevy_camera::{Camera, NormalizedRenderTarget, RenderTarget};
use bevy_ecs::entity::EntityHashMap;
use bevy_ecs::prelude::*;
use bevy_input::prelude::*;
use bevy_math::{Rect, Vec2};
use bevy_picking::pointer::PointerId;
use bevy_window::{CursorGrabMode, CursorOptions, PrimaryWindow, Window};

/// Finds each camera's window and viewport. One that draws to an image goes by the primary window.
pub(super) fn locate(
    mut cameras: Query<(&mut Hands, &Picture, Option<&Camera>, Option<&RenderTarget>)>,
    windows: Query<&Window>,
    primary: Query<Entity, With<PrimaryWindow>>,
) {
    let primary = primary.iter().next();
    for (mut hands, picture, camera, target) in &mut cameras {
        let (window, viewport) = match target.and_then(|it| it.normalize(primary)) {
            Some(NormalizedRenderTarget::Window(it)) => (
                Some(it.entity()),
                camera.and_then(|it| it.viewport.as_ref()),
            ),
            _ => (primary, None),
        };
        let Some(it) = window.and_then(|it| windows.get(it).ok()) else {
            (hands.window, hands.mouse) = (None, Mouse::Elsewhere);
            continue;
        };
        let corners = viewport.map_or([Vec2::ZERO, it.size()], |view| {
            [
                view.physical_position,
                view.physical_position + view.physical_size,
            ]
            .map(|at| at.as_vec2() / it.scale_factor())
        });
        (hands.window, hands.viewport) = (window, Rect::from_corners(corners[0], corners[1]));
        hands.steering = picture
            .view
            .as_ref()
            .map_or(Steering::Fixed, |it| it.steering);
    }
}

#[derive(Default)]
pub(super) struct Grab {
    /// While the cursor is grabbed, the mode that the game had given it.
    own_mode: Option<CursorGrabMode>,
    /// Whether the player has asked for the cursor, and has not clicked on the picture since.
    is_let_go: bool,
}

pub(super) fn grab(
    mut windows: Query<(Entity, &Window, &mut CursorOptions)>,
    mut cameras: Query<(Entity, Option<&RigInput>, &mut Hands, Option<&Camera>)>,
    keys: If<Res<ButtonInput<KeyCode>>>,
    buttons: If<Res<ButtonInput<MouseButton>>>,
    taken: Res<Taken>,
    mut grabs: Local<EntityHashMap<Grab>>,
) {
    grabs.retain(|&window, _| windows.contains(window));
    for (id, window, mut options) in &mut windows {
        let (grab, cursor) = (grabs.entry(id).or_default(), window.cursor_position());
        // The game has freed the cursor, or the system has refused it, as a browser does before a click.
        if options.grab_mode != CursorGrabMode::Locked && grab.own_mode.take().is_some() {
            (grab.is_let_go, options.visible) = (true, true);
        }
        let mut claims = Vec::new();
        for (entity, input, mut hands, camera) in
            cameras.iter_mut().filter(|it| it.2.window == Some(id))
        {
            let had_it = core::mem::take(&mut hands.mouse) == Mouse::Grabbed;
            let (is_active, order) = camera.map_or((true, 0), |it| (it.is_active, it.order));
            let is_inside = is_active && cursor.is_some_and(|it| hands.viewport.contains(it));
            if input.is_some_and(|it| it.keyboard_and_pointer) {
                claims.push((is_active, had_it, is_inside, order, entity));
            }
        }
        let owner = claims
            .into_iter()
            .max()
            .and_then(|(_, _, is_inside, _, it)| Some((cameras.get_mut(it).ok()?, is_inside)));
        let Some(((_, Some(input), mut hands, _), is_inside)) = owner else {
            grab.hold(false, &mut options);
            continue;
        };
        let pointed = cursor.filter(|_| is_inside && !taken.has(PointerId::Mouse));
        if !window.focused || input.release_key.is_some_and(|key| keys.just_pressed(key)) {
            grab.is_let_go = true;
        } else if hands.steering == Steering::Muted
            || pointed.is_some() && buttons.just_pressed(MouseButton::Left)
        {
            grab.is_let_go = false;
        }
        let is_wanted = hands.steering == Steering::Looks
            || hands.steering == Steering::Fixed && grab.own_mode.is_some();
        grab.hold(
            input.grabs_cursor && is_wanted && !grab.is_let_go,
            &mut options,
        );
        hands.mouse = match options.grab_mode {
            CursorGrabMode::Locked => Mouse::Grabbed,
            _ => pointed.map_or(Mouse::Elsewhere, Mouse::At),
        };
    }
}

impl Grab {
    fn hold(&mut self, holds: bool, options: &mut Mut<CursorOptions>) {
        if holds != self.own_mode.is_some() {
            let mode = self.own_mode.take().unwrap_or(CursorGrabMode::Locked);
            self.own_mode = holds.then_some(options.grab_mode);
            (options.grab_mode, options.visible) = (mode, !holds);
        }
    }
}
