//! The names that the macro makes from the user's.

use crate::tokens::{generated_at, plain_name};
use proc_macro2::Ident;

/// `third_person` for `ThirdPerson`, and `hud_camera` for `HUDCamera`.
pub fn snake_case(name: &Ident) -> String {
    let letters: Vec<_> = plain_name(name).chars().collect();
    let mut snake = String::new();
    for (index, &letter) in letters.iter().enumerate() {
        let last = index.checked_sub(1).map(|last| letters[last]);
        let ends_acronym = letters
            .get(index + 1)
            .is_some_and(|next| next.is_lowercase());
        let starts_word = |last: char| last != '_' && (!last.is_uppercase() || ends_acronym);
        if letter.is_uppercase() && last.is_some_and(starts_word) {
            snake.push('_');
        }
        // A few letters have a lower case with a combining mark, which the first alone does without.
        snake.extend(letter.to_lowercase().next());
    }
    snake
}

/// `FovKick` for `fov_kick`.
pub fn camel_case(name: &Ident) -> String {
    let name = plain_name(name);
    let capitalized = name.split('_').flat_map(|word| {
        let mut letters = word.chars();
        let first = letters.next().and_then(|first| first.to_uppercase().next());
        first.into_iter().chain(letters)
    });
    capitalized.collect()
}

/// The field for a camera or a stage of this name.
pub fn field(name: &Ident) -> Ident {
    identifier(&snake_case(name), name)
}

/// An identifier that stands where `user` does. A keyword is raw, or else ends in `_`.
pub fn identifier(text: &str, user: &Ident) -> Ident {
    let span = generated_at(user.span());
    let is_plain = |text: &str| text != "gen" && syn::parse_str::<Ident>(text).is_ok();
    if is_plain(text) {
        Ident::new(text, span)
    } else if syn::parse_str::<Ident>(&format!("r#{text}")).is_ok() {
        Ident::new_raw(text, span)
    } else if is_plain(&format!("{text}_")) {
        Ident::new(&format!("{text}_"), span)
    } else {
        user.clone()
    }
}

/// Whether the user may call an item or a field this.
pub fn is_usable(name: &Ident) -> bool {
    syn::parse2::<Ident>(quote::quote!(#name)).is_ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fields_are_in_snake_case_and_never_keywords() {
        let cases = [
            ("ThirdPerson", "third_person"),
            ("HUDCamera", "hud_camera"),
            ("Room2B", "room2_b"),
            ("Type", "r#type"),
            ("Gen", "r#gen"),
            ("Super", "super_"),
            ("ÜberSicht", "über_sicht"),
            ("部屋", "部屋"),
        ];
        for (name, expected) in cases {
            assert_eq!(field(&syn::parse_str(name).unwrap()).to_string(), expected);
        }
    }
}
