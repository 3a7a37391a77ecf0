//! What a saved game holds of a rig.
//!
//! Keys are stored for good: add new ones, and never change what one means. The book lists them.

mod managers;
mod stages;

use super::Director;
use super::calls::call;
use super::storage::{CameraTable, Size};
use crate::contract::stage::save::store::{Place, Sink, Source};
use crate::rig::Generated;
use crate::rig::tree::Owner;
use crate::stage::{SaveReader, SaveWriter};

/// Writes a rig's state.
pub fn save<R: Generated>(rig: &R, sink: &mut dyn Sink) {
    let (director, table) = (rig.__parts().2, R::__TABLE);
    let (place, axes) = (place_of(None), table.plan.axes);
    let save = &mut SaveWriter { sink, place, axes };
    director.input.write_save(save);
    director.write_lists(table, save.sink);
    stages::write(rig, Owner::Rig, save);
    for index in 0..R::__CAMERAS.len() {
        save.place = place_of(Some(id(index, table)));
        director.chooser.write_save(index, table, save);
        if director.runner.running().contains(index) {
            save.put("running", true);
        }
        stages::write(rig, Owner::Camera(index), save);
    }
    managers::write(rig, save);
}

/// Resets a rig, and gives it what fits of a save.
pub fn restore<R: Generated>(rig: &mut R, source: &mut dyn Source) {
    // Games save and load from a menu, so whether input is muted is no part of a save.
    let look_enabled = rig.__parts().2.input.is_look_enabled();
    call(rig, |rig| rig.reset());
    let (director, table) = (rig.__parts_mut().2, R::__TABLE);
    director.input.set_look_enabled(look_enabled);
    director.output.note_restored();
    let place = place_of(None);
    let save = &mut SaveReader { source, place };
    director.input.read_save(save, table.plan.axes);
    director.read_lists(table, save.source);
    stages::read(rig, Owner::Rig, save);
    for index in 0..R::__CAMERAS.len() {
        save.place = place_of(Some(id(index, table)));
        let director = rig.__parts_mut().2;
        director.chooser.read_save(index, table, save);
        if !table.managers.contains(index) && save.get("running") == Some(true) {
            director.runner.resume(index);
        }
        stages::read(rig, Owner::Camera(index), save);
    }
    managers::read(rig, save);
}

fn place_of(camera: Option<&'static str>) -> Place<'static> {
    let prefix = &"";
    Place { camera, prefix }
}

fn id(index: usize, table: &CameraTable<impl Size>) -> &'static str {
    table.plan.id(table.plan.variant(index))
}

impl<S: Size, C> Director<S, C> {
    fn write_lists(&self, table: &CameraTable<S>, sink: &mut dyn Sink) {
        let mut switches = self.chooser.switches.clone();
        if let Some(index) = switches.requested() {
            sink.push_id("request", id(index, table));
        }
        while let Some(bottom) = switches.bottom() {
            sink.push_id("pushed", id(bottom, table));
            switches.remove(bottom);
        }
    }

    fn read_lists(&mut self, table: &CameraTable<S>, source: &mut dyn Source) {
        let switches = &mut self.chooser.switches;
        let index = |id: &str| table.plan.parse_id(id);
        source.each_id("request", &mut |id| {
            index(id).map(|index| switches.request(Some(index))).is_ok()
        });
        source.each_id("pushed", &mut |id| {
            index(id).map(|index| switches.push(index)).is_ok()
        });
    }
}
