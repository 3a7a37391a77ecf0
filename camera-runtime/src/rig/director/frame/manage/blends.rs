//! Picks the blend for a change of camera, where more than the table has a say.

use super::ManagedFrame;
use crate::parts::visit::{Cameras, visit};
use crate::rig::Generated;
use crate::rig::director::choose::Selection;
use crate::rig::director::frame::select::{Change, TakeChange};

use crate::rig::managers::sequence_mut;
use crate::rig::plan::End;
use crate::{Blend, Surroundings};

impl<R: Generated, W: Surroundings + ?Sized> ManagedFrame<'_, R, W> {
    /// The blend is the game's, the take's, a slot's own or the table's, in that order.
    pub(super) fn head_for(
        &mut self,
        selection: &Selection<R::__Size>,
        take: TakeChange,
        sequence_index: Option<usize>,
    ) -> Change {
        let (cameras, table) = (&mut *self.cameras, R::__TABLE);
        let starting = sequence_index.and_then(|index| sequence_mut::<R>(cameras, index));
        let starting = starting.filter(|sequence| take.next_take || !sequence.has_begun());
        let (via, is_opening) = starting.map_or((None, false), |sequence| {
            (sequence.via(), !sequence.has_begun())
        });
        let (mut picked, mut is_valid, rows) = (None, true, self.director.rows);
        let pick = |ends @ [from, to]: [End; 2], asked: Option<Blend>| {
            let [blend_in, _] = own_blends(cameras, to.camera);
            let [_, blend_out] = own_blends(cameras, from.camera);
            let own = asked.or(via).or(blend_in).or(blend_out);
            is_valid = own.is_none_or(|blend| blend.is_valid());
            let mut blend = own
                .filter(|_| is_valid)
                .unwrap_or_else(|| rows.blend(table, ends));
            for manager in ends.iter().filter_map(|end| end.manager) {
                blend.real_time |=
                    sequence_mut::<R>(cameras, manager).is_some_and(|it| it.real_time);
            }
            picked = Some((from.camera, blend));
            blend
        };
        let change = self
            .director
            .head_for(selection, take, table, self.absent, pick);
        self.director.input.accepts(is_valid, &"blends");
        if is_opening
            && let Some(mut sequence) =
                sequence_index.and_then(|index| sequence_mut::<R>(cameras, index))
        {
            sequence.open(picked.filter(|_| !change.motion.cut));
        }
        change
    }
}

/// A slot's own blends, in and out.
fn own_blends(cameras: &impl Cameras, index: usize) -> [Option<Blend>; 2] {
    visit!(cameras, index, |camera| -> [Option<Blend>; 2] {
        camera
            .as_slot()
            .map_or([None; 2], |slot| [slot.blend_in, slot.blend_out])
    })
}
