//! The table of modifiers.

use super::{id, width_of};
use camera_runtime::__private::{Contribution, Generated, NoEffect, replay};
use camera_runtime::stage::math::to_rotation_vector;
use camera_runtime::stage::{Pose, Quat};
use core::fmt::{self, Formatter};

pub(super) fn write_table<R: Generated>(rig: &R, f: &mut Formatter<'_>) -> fmt::Result {
    let (plan, director) = (R::__PLAN, rig.__parts().2);
    let own = |index| {
        let list = plan.declaration(index).modifiers.iter();
        list.map(move |modifier| (Some(index), modifier.name))
    };
    let rigs = plan.modifiers.iter().map(|modifier| (None, modifier.name));
    let name_width = |(index, name): (Option<usize>, &str)| {
        index.map_or(0, |index| width_of(id::<R>(index)) + 1) + width_of(name)
    };
    let all = (0..R::__CAMERAS.len()).flat_map(own).chain(rigs);
    let Some(widest) = all.map(name_width).max() else {
        return Ok(());
    };
    let width = widest.max("modifier".len());
    let write_start = |index: Option<usize>, name: &str, weight: f32, f: &mut Formatter<'_>| {
        let (owner, dot) = index.map_or(("", ""), |index| (id::<R>(index), "."));
        let gap = width - name_width((index, name));
        write!(f, "  {owner}{dot}{name}{:gap$}  {weight:>6.2}  ", "")
    };

    writeln!(f, "\n  {:width$}  weight  contribution", "modifier")?;
    let mut result = Ok(());
    let replayed = replay(rig, &mut |row| {
        result = result
            .and_then(|()| write_start(row.camera, row.name, row.weight, f))
            .and_then(|()| write_contribution(&row, f));
    });
    result?;
    for camera in plan.cameras.iter().filter(|camera| camera.pool.is_none()) {
        for (index, name) in own(camera.first).filter(|_| !director.is_showing(camera.first)) {
            write_start(index, name, 0.0, f)?;
            writeln!(f, "none: its camera does not show")?;
        }
    }

    let shot = director.shot(R::__CAMERAS);
    let is_off = replayed.is_some_and(|pose| {
        let mut shown = pose;
        (shown.position, shown.lens, shown.focus_distance) =
            (shot.position.into(), shot.lens, Some(shot.focus_distance));
        // In stereo the shot has lost its pitch and roll.
        if !director.is_stereo() {
            shown.rotation = Quat::from_array(shot.rotation);
        }
        differences(&pose, &shown).any(|(_, size, _)| size.abs() > 0.01)
    });
    let detour = director.detours()[0].length();
    if director.is_forced_cut() {
        f.write_str("Walls left the eye no way to its place, so the rig has cut.\n")?;
    }
    if detour >= 0.005 {
        writeln!(f, "Walls have moved the eye by {detour:.2}.")?;
    } else if is_off && shot.pull_back == 0.0 {
        writeln!(
            f,
            "  These do not add up to the shot: they are worked out in empty space, as the rig is now."
        )?;
    }
    Ok(())
}

/// Each way in which two poses differ enough to print: a verb, a size and a unit.
fn differences(from: &Pose, to: &Pose) -> impl Iterator<Item = (&'static str, f32, &'static str)> {
    let turn = to_rotation_vector(from.rotation.conjugate() * to.rotation).length();
    let lens = match from.lens.fov().zip(to.lens.fov()) {
        Some((from, to)) => ((to - from).as_degrees(), "deg"),
        None => (to.lens.height_at(0.0) - from.lens.height_at(0.0), ""),
    };
    let widens = if lens.0 > 0.0 { "widens" } else { "narrows" };
    let focus = match to.focus_distance {
        Some(focus) if Some(focus) != from.focus_distance => focus - from.focus(),
        _ => 0.0,
    };
    let all = [
        ("moves", from.position.distance(to.position), ""),
        ("turns", turn.to_degrees(), "deg"),
        (widens, lens.0.abs(), lens.1),
        ("moves the focus", focus, ""),
    ];
    all.into_iter().filter(|(_, size, _)| size.abs() >= 0.0005)
}

fn write_contribution(row: &Contribution, f: &mut Formatter<'_>) -> fmt::Result {
    let mut joint = "";
    for (verb, size, unit) in differences(&row.before, &row.after) {
        write!(f, "{joint}{verb} {size:.3}{unit}")?;
        joint = ", ";
    }
    match row.no_effect {
        _ if !joint.is_empty() => writeln!(f),
        Some(NoEffect::Disabled) => writeln!(f, "none: it is disabled"),
        Some(NoEffect::Stereo) => writeln!(f, "none: it sits out in stereo, without `allow_in_xr`"),
        Some(NoEffect::PlayerSettings) => writeln!(f, "none: the player's settings turn it off"),
        Some(NoEffect::Weight(weight)) => writeln!(f, "none: its own weight is {weight}"),
        Some(NoEffect::NoShare) => writeln!(f, "none: its camera has no share yet"),
        Some(NoEffect::Views(views)) => writeln!(f, "none: it applies only to the views {views:?}"),
        Some(NoEffect::Failed) => writeln!(f, "none: it gives a value that is not finite"),
        Some(NoEffect::AtRest) => writeln!(f, "none: it is at rest"),
        None => writeln!(f, "none: it leaves this pose as it is"),
    }
}
