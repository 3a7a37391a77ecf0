//! The form that each plain type has in a scene. Values are spelt as in a rig.

use super::{PlainType, Reflected};
use camera_rig::stage::ImpulseKind;
use camera_rig::tree::{Node, Param};
use camera_rig::tuning::{TuneError, set_text};
use camera_rig::{
    Angle, Bezier, Blend, BlendShape, BlendSource, Easing, Fade, Impulse, Lens, Params, Seconds,
    ViewKind, Views,
};
use core::convert::Infallible;
use core::fmt::Display;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

pub trait SceneForm: Sized {
    /// The long and the short type path of its `Reflected`.
    const PATHS: [&'static str; 2];
    type Form: Serialize + DeserializeOwned;

    fn to_form(&self) -> Self::Form;
    fn from_form(form: Self::Form) -> Result<Self, impl Display>;
}

macro_rules! stored {
    ($Type:ident as $Form:ty, $to_form:expr, $from_form:expr) => {
        impl PlainType for $Type {}

        impl SceneForm for $Type {
            const PATHS: [&'static str; 2] = [
                concat!(
                    "camera_bevy::Reflected<camera_rig::",
                    stringify!($Type),
                    ">"
                ),
                concat!("Reflected<", stringify!($Type), ">"),
            ];
            type Form = $Form;

            fn to_form(&self) -> $Form {
                $to_form(self)
            }

            fn from_form(form: $Form) -> Result<Self, impl Display> {
                $from_form(form)
            }
        }
    };
}

/// Each comes with any value of its type, for the text to be read into.
macro_rules! stored_as_text {
    ($($Type:ident::$any:ident),+) => {
        $(stored!($Type as String, text_of, |text| read_text($Type::$any, text));)+
    };
}

stored_as_text!(Angle::ZERO, Seconds::ZERO, Easing::Linear, ViewKind::Other);
stored_as_text!(BlendShape::Linear, BlendSource::Live);
stored!(Bezier as ChangedFields, fields_of, read_fields);
stored!(Blend as ChangedFields, fields_of, read_fields);
stored!(Fade as ChangedFields, fields_of, read_fields);
stored!(Lens as LensForm, LensForm::of, LensForm::read);
stored!(Impulse as ImpulseForm, ImpulseForm::of, ImpulseForm::read);
stored!(Views as Vec<Reflected<ViewKind>>, kinds_of, read_kinds);
#[cfg(feature = "serde")]
use camera_rig::PlayerSettings;
#[cfg(feature = "serde")]
stored!(PlayerSettings as Self, Clone::clone, Ok::<_, Infallible>);

fn text_of(param: &dyn Param) -> String {
    let mut fields = ChangedFields::new();
    flatten(param, "", &mut fields);
    let own = fields.remove("").unwrap_or_default();
    if fields.is_empty() {
        own
    } else {
        in_braces(&fields)
    }
}

fn in_braces(fields: &ChangedFields) -> String {
    let fields = Vec::from_iter(fields.iter().map(|(path, text)| format!("{path} = {text}")));
    format!("{{{}}}", fields.join(", "))
}

fn read_text<T: Param>(mut value: T, text: String) -> Result<T, String> {
    match set_text(&mut value, None, &text) {
        Ok(()) => Ok(value),
        Err(error) => Err(format!("cannot read `{text}`: {error}")),
    }
}

/// The values that differ from the default, by their tuning paths.
type ChangedFields = BTreeMap<String, String>;

fn fields_of<T: Params>(value: &T) -> ChangedFields {
    let (mut fields, mut defaults) = (ChangedFields::new(), ChangedFields::new());
    flatten(value, "", &mut fields);
    flatten(&T::DEFAULT, "", &mut defaults);
    fields.retain(|path, text| defaults.get(path) != Some(text));
    fields
}

fn flatten(param: &dyn Param, path: &str, fields: &mut ChangedFields) {
    let node = param.node();
    fields.extend(node.value().map(|value| (path.into(), value.to_string())));
    let names = match node {
        Node::Enum(_, variants, index, _) => vec![variants[index].to_lowercase()],
        Node::Optional(_) => vec!["some".into()],
        _ => node.fields().iter().map(|info| info.name.into()).collect(),
    };
    for (index, name) in names.into_iter().enumerate() {
        if let Some(part) = param.part(index) {
            flatten(
                part,
                format!("{path}.{name}").trim_start_matches('.'),
                fields,
            );
        }
    }
}

/// In the map's order, an option is made present before its parts are set.
fn read_fields<T: Params>(fields: ChangedFields) -> Result<T, TuneError> {
    let mut value = T::DEFAULT;
    set_text(&mut value, None, &in_braces(&fields))?;
    Ok(value)
}

fn kinds_of(views: &Views) -> Vec<Reflected<ViewKind>> {
    views.iter().map(Reflected).collect()
}

fn read_kinds(kinds: Vec<Reflected<ViewKind>>) -> Result<Views, Infallible> {
    Ok(Views::of(&Vec::from_iter(kinds.iter().map(|kind| kind.0))))
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename = "Lens")]
pub enum LensForm {
    Fov(Reflected<Angle>),
    Ortho(f32),
}

impl LensForm {
    fn of(lens: &Lens) -> Self {
        match lens.fov() {
            Some(fov) => Self::Fov(fov.into()),
            None => Self::Ortho(lens.height_at(0.0)),
        }
    }

    fn read(self) -> Result<Lens, Infallible> {
        Ok(match self {
            Self::Fov(fov) => Lens::perspective(*fov),
            Self::Ortho(height) => Lens::orthographic(height),
        })
    }
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename = "Impulse", deny_unknown_fields)]
pub struct ImpulseForm {
    kind: KindForm,
    /// Its place and its radius.
    #[serde(default)]
    at: Option<([f32; 3], f32)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    speed: Option<f32>,
}

#[derive(Debug, Serialize, Deserialize)]
enum KindForm {
    Shake(f32),
    Recoil(Reflected<Angle>, Reflected<Angle>),
    Landing(f32),
    Bump([f32; 3]),
    Rumble([f32; 3]),
    /// A kind of a later `camera-rig`. Writing it is an error.
    #[serde(skip)]
    Unknown,
}

impl ImpulseForm {
    fn of(impulse: &Impulse) -> Self {
        let kind = match impulse.kind() {
            ImpulseKind::Shake { strength } => KindForm::Shake(strength),
            ImpulseKind::Recoil { pitch, yaw } => KindForm::Recoil(pitch.into(), yaw.into()),
            ImpulseKind::Landing { speed } => KindForm::Landing(speed),
            ImpulseKind::Bump { offset } => KindForm::Bump(offset.into()),
            ImpulseKind::Rumble { offset } => KindForm::Rumble(offset.into()),
            _ => KindForm::Unknown,
        };
        Self {
            kind,
            at: impulse.source(),
            speed: impulse.speed(),
        }
    }

    fn read(self) -> Result<Impulse, &'static str> {
        let impulse = match self.kind {
            KindForm::Shake(strength) => Impulse::shake(strength),
            KindForm::Recoil(pitch, yaw) => Impulse::recoil(*pitch, *yaw),
            KindForm::Landing(speed) => Impulse::landing(speed),
            KindForm::Bump(offset) => Impulse::bump(offset),
            KindForm::Rumble(offset) => Impulse::rumble(offset),
            KindForm::Unknown => return Err("an unknown kind of impulse"),
        };
        let impulse = self
            .speed
            .map_or(impulse, |speed| impulse.travelling(speed));
        Ok(self
            .at
            .map_or(impulse, |(position, radius)| impulse.at(position, radius)))
    }
}
