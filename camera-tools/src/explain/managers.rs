//! What the sequence or the choice that shows is doing.

use super::{id, width_of};
use camera_runtime::__private::{ChoiceMut, Generated, ManagerMut, Sight};
use camera_runtime::host::SequenceMut;
use core::fmt::{self, Formatter};

pub(super) fn write_showing<R: Generated>(rig: &R, f: &mut Formatter<'_>) -> fmt::Result {
    let (cameras, _, director) = rig.__parts();
    let Some(index) = director.picker() else {
        return Ok(());
    };
    let written = R::__read_manager(cameras, index, |manager| match manager {
        ManagerMut::Sequence(sequence) => write_sequence::<R>(index, sequence, f),
        ManagerMut::Choice(choice) => write_choice::<R>(index, &choice, f),
        ManagerMut::Mix(..) => Ok(()),
    });
    written.unwrap_or(Ok(()))
}

fn write_sequence<R: Generated>(
    index: usize,
    mut sequence: SequenceMut<'_, R::__Camera>,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    let Some(take) = sequence.take() else {
        return Ok(());
    };
    let (id, (time, whole)) = (R::__CAMERAS[index], sequence.progress());
    let state = match (*sequence.paused_mut(), sequence.is_over()) {
        (true, _) => "is paused",
        (_, true) => "holds",
        _ => "plays",
    };
    let camera = sequence.takes()[take].camera;
    writeln!(
        f,
        "\n`{id}` {state} at {time:.2}s of {whole:.2}s, in take {take}: `{camera}`."
    )
}

fn write_choice<R: Generated>(
    index: usize,
    choice: &ChoiceMut<'_>,
    f: &mut Formatter<'_>,
) -> fmt::Result {
    let members = R::__TABLE.camera(index).members().iter();
    let ids = members.map(|&member| id::<R>(member));
    let width = ids.clone().map(width_of).fold("member".len(), usize::max);
    let choice_id = id::<R>(index);
    writeln!(
        f,
        "\n  {:width$}  score  distance  what it sees for `{choice_id}`",
        "member"
    )?;
    for (place, (id, rating)) in ids.zip(&*choice.ratings).enumerate() {
        let holds = choice.tenure.holder == Some(place);
        let mark = if holds { '>' } else { ' ' };
        write!(f, "{mark} {id:width$}  ")?;
        match choice.score(place) {
            Some(score) => write!(f, "{score:>5.2}  {:>8.2}  ", rating.distance),
            None => write!(f, "{:>5}  {:>8}  ", "-", "-"),
        }?;
        f.write_str(match rating.sight {
            Sight::Unable => "nothing: it lacks a target, or is not filled\n",
            Sight::OffScreen => "the subject is off screen\n",
            Sight::Hidden => "the subject is hidden\n",
            Sight::Clear => "the subject is in sight\n",
        })?;
    }
    Ok(())
}
