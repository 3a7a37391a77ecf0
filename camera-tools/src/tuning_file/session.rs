//! The tuning of one rig, as a value that the game owns.

use super::document::{Document, Line};
use super::error::{Error, Mistake};
use super::layer::{Laid, Layer};
use super::values::unshifted;
use super::{VERSION, VERSION_KEY, editor};
use crate::tuning::{self, Input, ParamValue, Path};
use camera_runtime::managers::Take;
use camera_runtime::tree::{Key, Owner};
use camera_runtime::{Rig, host};

/// A rig's tuning file while the game runs: its text, and what each of its lines has replaced.
///
/// Sliders and consoles edit through it, and only their edits are saved. What the game writes into
/// the rig is the game's, and stays until the line for that value changes. Keep one for each rig.
#[derive(Clone, Debug, Default)]
pub struct Tuning<R> {
    document: Document,
    layer: Option<Layer<R>>,
    /// The lines as they were last loaded or saved, and the edits since.
    filed: Vec<Line>,
    unsaved: Vec<Edit>,
    /// Why the last text that was given is not loaded.
    refusal: Option<Error>,
}

#[derive(Clone, Debug)]
struct Edit {
    key: String,
    path: Path,
    value: NewValue,
}

#[derive(Clone, Debug)]
enum NewValue {
    Value(ParamValue),
    Text(String),
}

impl<R: Rig> Tuning<R> {
    /// The tuning of an empty file.
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes up a file, or a new version of it. The cameras keep running.
    ///
    /// A line that is gone gives back what it had replaced, and one that has not changed changes
    /// nothing. Edits that are not saved yet stay, unless the file has a new line for their value.
    /// Positions are as they were declared, before any `shift_origin`.
    ///
    /// It gives what it had to leave out: lines for a parameter that only an earlier release had, and
    /// unsaved edits that no longer fit.
    ///
    /// # Errors
    /// With every mistake in the file. The rig is then as it was.
    pub fn load(&mut self, rig: &mut R, text: &str) -> Result<Vec<Mistake>, Error> {
        let loaded = Document::parse(text).and_then(|document| self.lay(rig, document, &|_| false));
        self.refusal = loaded.as_ref().err().cloned();
        let mut ignored = loaded?;
        let filed = core::mem::replace(&mut self.filed, self.document.lines.clone());
        let is_filed = |line: &Line| filed.iter().any(|it| it.content() == line.content());
        let laid = self.laid().iter().take_while(|_| self.has_unsaved_edits());
        let new = Vec::from_iter(laid.filter(|it| !is_filed(&it.line)).map(|it| it.path));
        for Edit { key, path, value } in core::mem::take(&mut self.unsaved) {
            if !new.iter().any(|it| it.overlaps(&path))
                && let Err(Error(mistakes)) = self.edit(rig, &key, value)
            {
                ignored.extend(mistakes);
            }
        }
        Ok(ignored)
    }

    /// Lays the lines for slots over what the level has put in them since. Call it after filling or
    /// naming slots. Until then, a line for a name that no slot has is waiting.
    ///
    /// # Errors
    /// If a line is at odds with the level's data. The rig is then as it was.
    pub fn refresh(&mut self, rig: &mut R) -> Result<(), Error> {
        let is_in_pool = |path: &Path| matches!(path.owner, Owner::Camera(index) if R::LAYOUT.camera(index).is_pool());
        match self.document.lines.is_empty() {
            true => Ok(()),
            false => self.lay(rig, self.document.clone(), &is_in_pool).map(drop),
        }
    }

    /// As [`set_param`](crate::RigTools::set_param), but for a designer: the file gets a line for it.
    ///
    /// # Errors
    /// If the rig refuses the value, or the line would not load when the game next starts.
    pub fn set(
        &mut self,
        rig: &mut R,
        path: &str,
        value: impl Into<ParamValue>,
    ) -> Result<(), Error> {
        self.edit(rig, path, NewValue::Value(value.into()))
    }

    /// The same from text, as [`set_param_text`](crate::RigTools::set_param_text) reads it.
    ///
    /// # Errors
    /// As for [`set`](Self::set).
    pub fn set_text(&mut self, rig: &mut R, path: &str, text: &str) -> Result<(), Error> {
        self.edit(rig, path, NewValue::Text(text.into()))
    }

    /// Whether there are edits since the last load or save.
    pub const fn has_unsaved_edits(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// The text to write to the file. It keeps every comment, and the spelling of what has not changed.
    ///
    /// # Errors
    /// If the last text that was given had mistakes. Someone is at work on it, so it must not be written over.
    pub fn save(&mut self) -> Result<&str, Error> {
        self.refusal.clone().map_or(Ok(()), Err)?;
        (self.filed, self.unsaved) = (self.document.lines.clone(), Vec::new());
        Ok(&self.document.text)
    }

    fn laid(&self) -> &[Laid] {
        self.layer.as_ref().map_or(&[], |layer| &layer.laid)
    }

    fn lay(
        &mut self,
        rig: &mut R,
        document: Document,
        is_stale: &dyn Fn(&Path) -> bool,
    ) -> Result<Vec<Mistake>, Error> {
        let (layer, ignored) = Layer::replace(self.layer.as_ref(), rig, &document, is_stale)?;
        (self.layer, self.document) = (Some(layer), document);
        Ok(ignored)
    }

    /// Writes the line first and then loads it, so that the rig has just what the file will give.
    fn edit(&mut self, rig: &mut R, key: &str, value: NewValue) -> Result<(), Error> {
        let about = |mistake: Mistake| Mistake {
            line: None,
            cause: format!("{key}: {}", mistake.cause),
            ..mistake
        };
        let input = match &value {
            NewValue::Value(value) => Input::Value(*value),
            NewValue::Text(text) => Input::Text(text),
        };
        let mut wanted = Box::new(rig.clone());
        let path = tuning::set(&mut *wanted, key, input).map_err(|error| about(error.into()))?;
        if let Owner::Camera(index) = path.owner
            && (path.key, path.steps().first()) == (Key::Settings, Some(&0))
            && has_other_takes(rig, index)
        {
            let cause = "these takes are the level's; change them in its data";
            return Err(about(Mistake::new(cause)).into());
        }

        let text = match self.document.text.trim_start_matches('\u{feff}').trim() {
            "" => format!("\"{VERSION_KEY}\" = {VERSION}\n"),
            _ => self.document.text.clone(),
        };
        let text = editor::with_value(&text, self.laid(), &*unshifted(&*wanted), &path)?;
        let document = Document::parse(&text)?;
        if let Err(error) = Layer::replace(None, &mut *Box::<R>::default(), &document, &|_| false) {
            let lead = "this holds only with what the game has set, so it cannot be saved";
            return Err(about(Mistake::new(format!("{lead}: {}", error.0[0].cause))).into());
        }
        self.lay(rig, document, &|it| it.overlaps(&path))?;
        self.unsaved.retain(|it| !path.holds(&it.path));
        let key = key.into();
        self.unsaved.push(Edit { key, path, value });
        Ok(())
    }
}

/// Whether a sequence shows other cameras than any file could give it. A longer list repeats the last.
fn has_other_takes<R: Rig>(rig: &mut R, index: usize) -> bool {
    let declared = R::LAYOUT.camera(index).members();
    let declared = declared.iter().chain(declared.last().into_iter().cycle());
    let declared = declared.map(|&camera| R::CAMERAS[camera]);
    let differs = |(take, camera): (&Take<R::Camera>, _)| take.camera != camera;
    host::sequence(rig, index).is_some_and(|it| it.takes().iter().zip(declared).any(differs))
}
