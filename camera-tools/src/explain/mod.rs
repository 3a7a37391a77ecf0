//! The text of [`RigTools::explain`](crate::RigTools::explain).

mod cameras;
mod managers;
mod modifiers;

use camera_runtime::__private::{Criterion, Generated, Reason, turn_between};
use camera_runtime::Lens;
use camera_runtime::stage::math::rotate;
use core::fmt;
use core::fmt::{Display, Formatter};

pub(crate) struct Explanation<'a, R>(pub &'a R);

impl<R: camera_runtime::Rig> Display for Explanation<'_, R> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (rig, name) = (self.0, R::__PLAN.name);
        let (director, shot) = (rig.__parts().2, rig.__parts().2.shot());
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
        if Some(R::__CAMERAS[winner]) != last_winner {
            write!(
                f,
                ". Since that update, `{}` has come to win",
                R::__CAMERAS[winner]
            )?;
        }
        write_reason::<R>(winner, reason, f)?;

        let [x, y, z] = shot.position.map(|number| Rounded(number, 2));
        write!(
            f,
            "The shot is at ({x}, {y}, {z}), with {}.",
            LensText(shot.lens)
        )?;
        match shot.blend_remaining.as_secs() {
            _ if shot.cut => writeln!(f, " It is a cut."),
            0.0 => writeln!(f),
            seconds => writeln!(f, " A blend has {seconds:.2}s to go."),
        }?;
        if R::__PLAN.turns {
            let axes = R::__PLAN.axes;
            let up = rotate(director.carried_rotation(), axes.up());
            let lag = turn_between(up, director.wanted_up().unwrap_or(axes.up())).length();
            let [x, y, z] = up.to_array().map(|number| Rounded(number, 2));
            writeln!(
                f,
                "Up is ({x}, {y}, {z}), which is {:.1}deg from the game's.",
                lag.to_degrees()
            )?;
        }
        for issue in shot.issues.iter() {
            writeln!(f, "Issue: {}.", rig.describe(issue))?;
        }
        cameras::write_table(rig, &decision, f)?;
        managers::write_showing(rig, f)?;
        modifiers::write_table(rig, f)
    }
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

/// A number with this many decimals, and no sign if it rounds to 0.
struct Rounded(f32, u8);

impl Display for Rounded {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let is_zero = self.0.abs() < 0.5 / libm::exp10f(self.1.into());
        let number = if is_zero { 0.0 } else { self.0 };
        write!(f, "{number:.*}", self.1.into())
    }
}

struct LensText(Lens);

impl Display for LensText {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self.0.fov() {
            Some(fov) => write!(f, "a field of view of {:.1}deg", fov.as_degrees()),
            None => write!(f, "a view {:.2} high", self.0.height_at(0.0)),
        }
    }
}

/// The room that text takes in a column.
fn width_of(text: &str) -> usize {
    text.chars().count()
}
