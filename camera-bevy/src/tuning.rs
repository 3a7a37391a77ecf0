//! Tuning files as assets.

use crate::CameraRig;
use bevy_app::App;
use bevy_asset::io::Reader;
use bevy_asset::{Asset, AssetApp, AssetLoader, AssetServer, Assets, Handle, LoadContext};
use bevy_ecs::prelude::*;
use bevy_reflect::prelude::*;
use camera_rig::Rig;
use camera_rig::tuning_file::Tuning;
use std::io;
use std::sync::Arc;

/// The text of a [tuning file](camera_rig::tuning_file). `AssetServer::load` reads one of any name.
#[derive(Asset, TypePath, Clone, Debug)]
pub struct TuningFile(Arc<str>);

impl TuningFile {
    /// A file with this text.
    #[must_use]
    pub fn new(text: &str) -> Self {
        Self(text.into())
    }

    /// Its text.
    #[must_use]
    pub fn text(&self) -> &str {
        &self.0
    }
}

/// Put it beside a [`CameraRig`], and the rig takes up this file whenever it loads or changes.
///
/// The mistakes of a bad file are logged, and the last good one stays.
#[derive(Component, FromTemplate, Reflect, Clone, Debug, Default)]
#[reflect(Component, Default, Clone)]
#[type_path = "camera_bevy"]
pub struct RigTuning(pub Handle<TuningFile>);

#[derive(TypePath)]
struct Loader;

impl AssetLoader for Loader {
    type Asset = TuningFile;
    type Settings = ();
    type Error = io::Error;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        (): &(),
        _: &mut LoadContext<'_>,
    ) -> io::Result<TuningFile> {
        read(reader).await
    }

    fn extensions(&self) -> &[&str] {
        &["camera.toml"]
    }
}

async fn read(reader: &mut dyn Reader) -> io::Result<TuningFile> {
    let mut bytes = Vec::new();
    reader.read_to_end(&mut bytes).await?;
    str::from_utf8(&bytes)
        .map(TuningFile::new)
        .map_err(io::Error::other)
}

/// Does nothing until Bevy's `AssetPlugin` has been added, and nothing a second time.
pub(crate) fn register(app: &mut App) {
    let world = app.world();
    if world.contains_resource::<AssetServer>() && !world.contains_resource::<Assets<TuningFile>>()
    {
        app.init_asset::<TuningFile>()
            .register_asset_loader(Loader)
            .register_type::<RigTuning>();
    }
}

pub(crate) fn apply<R: Rig>(
    mut rigs: Query<(Entity, &mut CameraRig<R>, &RigTuning)>,
    files: Option<Res<Assets<TuningFile>>>,
) {
    for (entity, mut rig, RigTuning(handle)) in &mut rigs {
        let Some(file) = files.as_ref().and_then(|files| files.get(handle)) else {
            continue;
        };
        if rig
            .file
            .as_ref()
            .is_some_and(|last| Arc::ptr_eq(&last.0, &file.0))
        {
            continue;
        }
        rig.file = Some(file.clone());
        #[cfg(feature = "playtest")]
        {
            rig.actions.jump = true;
        }
        let name = handle
            .path()
            .map_or("its tuning file".into(), |path| format!("`{path}`"));
        let (tuning, tuned) = rig.tuning_mut();
        match tuning.load(tuned, file.text()) {
            Ok(ignored) => ignored.iter().for_each(|line| log::warn!("{name}, {line}")),
            Err(error) => log::error!(
                "the rig `{}` on {entity} stays as it was, since {name} has mistakes:\n{error}",
                R::LAYOUT.name()
            ),
        }
    }
}

impl<R: Rig> CameraRig<R> {
    /// The rig's tuning, with the rig for it to work on. Edit through it in a console of your own.
    pub fn tuning_mut(&mut self) -> (&mut Tuning<R>, &mut R) {
        // A level's bounds stand in for the camera's own, which are the ones to tune.
        self.bounds.lift(&mut self.rig);
        (&mut self.tuning, &mut self.rig)
    }
}

/// Writes the designer's edits to a rig's file, and gives that file's path.
#[cfg(feature = "egui")]
pub(crate) fn save<R: Rig>(
    rig: &mut CameraRig<R>,
    RigTuning(handle): &RigTuning,
    server: &AssetServer,
) -> Result<String, Box<dyn core::error::Error>> {
    let path = handle
        .path()
        .ok_or("the tuning file was not loaded from a path")?;
    let source = server.get_source(path.source())?;
    // A browser has no writer, and waiting for a read there would never end. So this comes first.
    let writer = source
        .writer()
        .map_err(|_| "assets cannot be written here, so use Copy")?;
    bevy_tasks::block_on(async {
        let stored = match source.reader().read(path.path()).await {
            Ok(mut reader) => Some(read(&mut *reader).await?),
            Err(bevy_asset::io::AssetReaderError::NotFound(_)) => None,
            Err(error) => return Err(error.into()),
        };
        // The file may have lines that the rig has not seen, which must not be written over.
        let (tuning, tuned) = rig.tuning_mut();
        tuning.load(tuned, stored.as_ref().map_or("", TuningFile::text))?;
        let text = tuning.clone().save()?.to_owned();
        writer.write_bytes(path.path(), text.as_bytes()).await?;
        tuning.save()?;
        server.reload(path);
        Ok(path.to_string())
    })
}
