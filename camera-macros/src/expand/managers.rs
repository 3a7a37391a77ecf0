//! The types, values and plans of managers.

use super::constants::blend;
use super::items::{CameraItems, Items, word};
use super::{generated, number, option};
use crate::ast::{Manager, ManagerKind};
use crate::limits;
use crate::model::{self, Member};
use crate::tokens::generated_at;
use proc_macro2::{Ident, Literal, TokenStream};
use quote::{quote, quote_spanned};

fn type_name(kind: ManagerKind) -> Ident {
    word(&format!("{kind:?}"))
}

pub fn type_of(manager: &Manager, camera: &CameraItems<'_>, items: &Items<'_>) -> TokenStream {
    let runtime = items.runtime();
    let name = type_name(manager.kind);
    let len = camera.model.members.len();
    if manager.kind != ManagerKind::Sequence {
        let len = number(len);
        return quote!(#runtime::managers::#name<#len>);
    }
    let room = manager
        .max_takes
        .map_or(limits::DEFAULT_TAKES, |(room, _)| room);
    let (camera_enum, room) = (&items.camera_enum, number(room.max(len)));
    quote!(#runtime::managers::#name<#camera_enum, #room>)
}

/// A member as a value of the camera enum.
fn variant(member: Member, items: &Items<'_>) -> TokenStream {
    let camera_enum = &items.camera_enum;
    let name = generated(&items.rig.cameras[member.camera].written.name);
    let slot = member.slot.map(number).map(|slot| quote!((#slot)));
    quote!(#camera_enum::#name #slot)
}

/// The manager's first value, and those that it is made of.
pub fn constants(manager: &Manager, camera: &CameraItems<'_>, items: &Items<'_>) -> TokenStream {
    let runtime = items.runtime();
    let scope = &items.scope;
    let ty = type_of(manager, camera, items);
    let parts = camera.takes().map(|(take, [time, via])| {
        let value = take
            .time
            .as_ref()
            .map_or_else(|| items.unknown.clone(), |time| scope.value(time));
        let blend = take.via.as_ref().map(|written| blend(written, scope));
        let blend = blend.map(|blend| quote!(const #via: #runtime::Blend = #blend;));
        quote!(const #time: #runtime::Seconds = #value; #blend)
    });
    let takes = camera
        .takes()
        .zip(&camera.model.members)
        .map(|((take, [time, via]), &member)| {
            let member = variant(member, items);
            let via = take.via.as_ref().map(|_| quote!(.via(Self::#via)));
            quote!(#runtime::managers::Take::new(#member, Self::#time) #via)
        });
    let takes = (!camera.takes.is_empty()).then(|| quote!(.__with(&[#(#takes),*])));
    let at = camera.model.written.name.span();
    let start = quote_spanned!(generated_at(at)=> <#ty>::defaults(Self::AXES) #takes);
    let constant = &camera.manager;
    let value = scope.assign(start, None, &manager.settings, at);
    quote!(#(#parts)* const #constant: #ty = #value;)
}

/// Its `ManagerPlan`.
pub fn plan(manager: &Manager, camera: &CameraItems<'_>, items: &Items<'_>) -> TokenStream {
    let (runtime, cameras) = (items.runtime(), &items.rig.cameras);
    let members = camera.model.members.iter().map(|member| {
        let name = generated(&cameras[member.camera].written.name);
        let slot = member
            .slot
            .filter(|&slot| slot > 0)
            .map(number)
            .map(|slot| quote!(+ #slot));
        quote!(__First::#name #slot)
    });
    let takes = camera.takes().map(|(take, [time, via])| {
        let via = option(take.via.as_ref().map(|_| quote!(Self::#via)));
        quote!((Self::#time, #via))
    });
    let before = cameras
        .iter()
        .take_while(|other| !std::ptr::eq(*other, camera.model));
    let ordinal = number(
        before
            .filter(|other| other.written.is_a(manager.kind))
            .count(),
    );
    let kind = type_name(manager.kind);
    let needs = Literal::u64_unsuffixed(camera.model.needs);
    quote!(#runtime::__private::ManagerPlan {
        kind: #runtime::__private::ManagerKind::#kind,
        members: &[#(#members),*],
        takes: &[#(#takes),*],
        ordinal: #ordinal,
        needs: #needs,
    })
}

pub fn count(kind: ManagerKind, items: &Items<'_>) -> usize {
    let cameras = items.rig.cameras.iter();
    cameras.filter(|camera| camera.written.is_a(kind)).count()
}

/// Lets the camera enum be that of a take.
pub fn member_impl(items: &Items<'_>) -> TokenStream {
    if count(ManagerKind::Sequence, items) == 0 {
        return TokenStream::new();
    }
    let (runtime, camera_enum) = (items.runtime(), &items.camera_enum);
    let any = variant(model::any_member(&items.rig.cameras), items);
    quote!(impl #runtime::__private::Member for #camera_enum { const ANY: Self = #any; })
}
