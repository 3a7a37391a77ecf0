//! What a saved game holds of a rig.
//!
//! Keys are stored for good: add new ones, and never change what one means. The book lists them.

mod managers;
mod stages;

use super::Director;
use super::calls::call;
use super::storage::Size;
use crate::contract::stage::save::store::{Place, Sink, Source};
use crate::rig::Generated;
use crate::rig::tree::Owner;
use crate::stage::{SaveReader, SaveWriter};

/// Writes a rig's state. `ids` has what the save calls each camera.
pub fn save<R: Generated>(rig: &R, ids: &[&str], sink: &mut dyn Sink) {
    let (director, table) = (rig.__parts().2, R::__TABLE);
    let (place, axes) = (place_of(None), table.plan.axes);
    let save = &mut SaveWriter { sink, place, axes };
    director.input.write_save(save);
    director.write_lists(ids, save.sink);
    let (blender, sources) = (&director.blender, director.sources(axes));
    blender.write_still(managers::is_paused(rig), &sources, save);
    stages::write(rig, Owner::Rig, save);
    for (index, id) in ids.iter().enumerate() {
        save.place = place_of(Some(id));
        // An empty slot is left out, so that a room which a patch puts there stays on.
        let is_known = match table.camera(index).pool {
            Some(_) => stages::is_filled(rig, index),
            None => table.active.contains(index),
        };
        director.chooser.write_save(index, is_known, save);
        director.blender.write_fade(index, save);
        if director.runner.running.contains(index) {
            save.put("running", true);
        }
        stages::write(rig, Owner::Camera(index), save);
        managers::write(rig, index, ids, save);
    }
}

/// Resets a rig, and gives it what fits of a save of this version.
pub fn restore<R: Generated>(rig: &mut R, ids: &[&str], version: u32, source: &mut dyn Source) {
    // Games save and load from a menu, so whether input is muted is no part of a save.
    let look_enabled = rig.__parts().2.input.shared.look_enabled;
    let was_active = *rig.__parts().2.chooser.switches.active();
    call(rig, |rig| rig.reset());
    let (director, table) = (rig.__parts_mut().2, R::__TABLE);
    director.input.shared.look_enabled = look_enabled;
    director.output.is_restored = true;
    let place = place_of(None);
    let save = &mut SaveReader { source, place };
    director.input.read_save(save, table.plan.axes);
    director.read_lists(ids, save.source);
    director.blender.read_still(save);
    // Version 1 left out every slot that was off, and knew nothing of a stage's `enabled`.
    let is_whole = version > 1;
    stages::read(rig, Owner::Rig, is_whole, save);
    for (index, id) in ids.iter().enumerate() {
        save.place = place_of(Some(id));
        let director = rig.__parts_mut().2;
        if is_whole && table.camera(index).pool.is_some() {
            let switches = &mut director.chooser.switches;
            switches.set_active(index, was_active.contains(index));
        }
        director.chooser.read_save(index, table, save);
        if table.zones.contains(index) {
            director.blender.read_fade(index, save);
        }
        if !table.managers.contains(index) && save.get("running") == Some(true) {
            // It then snaps, and does not enter.
            director.runner.running.insert(index);
        }
        stages::read(rig, Owner::Camera(index), is_whole, save);
        managers::read(rig, index, ids, save);
    }
}

fn place_of(camera: Option<&str>) -> Place<'_> {
    let prefix = &"";
    Place { camera, prefix }
}

impl<S: Size> Director<S> {
    fn write_lists(&self, ids: &[&str], sink: &mut dyn Sink) {
        let mut switches = self.chooser.switches.clone();
        if let Some(index) = switches.requested() {
            sink.push_id("request", ids[index]);
        }
        while let Some(bottom) = switches.bottom() {
            sink.push_id("pushed", ids[bottom]);
            switches.remove(bottom);
        }
    }

    fn read_lists(&mut self, ids: &[&str], source: &mut dyn Source) {
        let switches = &mut self.chooser.switches;
        let index = |id: &str| ids.iter().position(|&known| known == id);
        source.each_id("request", &mut |id| {
            index(id)
                .map(|index| switches.request(Some(index)))
                .is_some()
        });
        source.each_id("pushed", &mut |id| {
            index(id).map(|index| switches.push(index)).is_some()
        });
    }
}
