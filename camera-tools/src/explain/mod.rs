//! The text of [`RigTools::explain`](crate::RigTools::explain).

mod cameras;
mod managers;
mod modifiers;

use camera_runtime::__private::{Criterion, Generated, Reason, display, turn_between};
use camera_runtime::Rig;
use camera_runtime::stage::math::rotate;
use core::fmt::{self, Display, Formatter};

pub(crate) fn write<R: Rig>(rig: &R, f: &mut Formatter<'_>) -> fmt::Result {
    let (name, director, shot) = (R::__PLAN.name, rig.__parts().2, rig.shot());
    if !director.has_updated() {
        return writeln!(f, "{name} has not been updated yet.");
    }
    let decision = director.decision(R::__TABLE);
    let (winner, reason) = decision.winner();
    write!(f, "{name} shows `{}`", shot.camera)?;
    let last_winner = director.winner().map(|index| R::__CAMERAS[index]);
    if let Some(manager) = last_winner.filter(|&winner| winner != shot.camera) {
        write!(f, " for `{manager}`")?;
    }
    let now = R::__CAMERAS[winner];
    if Some(now) != last_winner {
        write!(f, ". Since that update, `{now}` has come to win")?;
    }
    write_reason::<R>(winner, reason, f)?;

    write!(f, "The shot is at {}, with ", point(shot.position))?;
    match shot.fov() {
        Some(fov) => write!(f, "a field of view of {:.1}deg.", fov.as_degrees()),
        None => write!(f, "a view {:.2} high.", shot.lens.height_at(0.0)),
    }?;
    match shot.blend_remaining.as_secs() {
        _ if shot.cut => writeln!(f, " It is a cut."),
        0.0 => writeln!(f),
        seconds => writeln!(f, " A blend has {seconds:.2}s to go."),
    }?;
    if R::__PLAN.turns {
        let axes = R::__PLAN.axes;
        let up = rotate(director.carried_rotation(), axes.up());
        let lag = turn_between(up, director.wanted_up().unwrap_or(axes.up())).length();
        let (up, lag) = (point(up.into()), lag.to_degrees());
        writeln!(f, "Up is {up}, which is {lag:.1}deg from the game's.")?;
    }
    for issue in shot.issues.iter() {
        writeln!(f, "Issue: {}.", rig.describe(issue))?;
    }
    cameras::write_table(rig, &decision, f)?;
    managers::write_showing(rig, f)?;
    modifiers::write_table(rig, f)
}

fn write_reason<R: Generated>(winner: usize, reason: Reason, f: &mut Formatter<'_>) -> fmt::Result {
    let (cause, rival) = match reason {
        Reason::Pushed => return writeln!(f, ": it is on top of the push stack."),
        Reason::Default => return writeln!(f, ": it is the default, and nothing claims the view."),
        Reason::Unopposed => return writeln!(f, ": nothing else claims the view."),
        Reason::Beats(rival, Criterion::Priority) => {
            let priority = R::__PLAN.priority(R::__variant(R::__CAMERAS[winner]));
            let rival = R::__CAMERAS[rival];
            return writeln!(f, ": its priority, {priority}, is above that of `{rival}`.");
        }
        Reason::Beats(rival, Criterion::Rank) => ("has the higher rank", rival),
        Reason::Beats(rival, Criterion::Request) => ("is requested", rival),
        Reason::Beats(rival, Criterion::Newer) => ("claimed the view later", rival),
        Reason::Beats(rival, Criterion::DeclaredFirst) => ("is declared first", rival),
    };
    writeln!(f, ": it ties with `{}`, and {cause}.", R::__CAMERAS[rival])
}

/// A point to two decimals, with no sign on a number that rounds to 0.
fn point(point: [f32; 3]) -> impl Display {
    let [x, y, z] = point.map(|it| if it.abs() < 0.005 { 0.0 } else { it });
    display(move |f| write!(f, "({x:.2}, {y:.2}, {z:.2})"))
}

/// The id of a camera index.
fn id<R: Generated>(index: usize) -> &'static str {
    R::__PLAN.id(R::__PLAN.variant(index))
}

/// The room that text takes in a column.
fn width_of(text: &str) -> usize {
    text.chars().count()
}
