//! Breaks valid rigs, and checks what the macro makes of them. A test and the fuzzer share this.

#[cfg(test)]
mod absurd;
mod seeds;

use crate::tokens::{group, is_word, stream, trees};
use crate::{compile, names};
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use quote::quote;
use syn::Item;

const MOST_EDITS: usize = 8;

/// Decides everything, so that equal bytes give an equal mutant.
struct Choices<'a>(std::slice::Iter<'a, u8>);

impl Choices<'_> {
    fn below(&mut self, limit: usize) -> usize {
        let bytes = [(); 2].map(|()| self.0.next().copied().unwrap_or(0));
        usize::from(u16::from_le_bytes(bytes)) % limit.max(1)
    }
}

fn lex(text: &str) -> Vec<TokenTree> {
    trees(text.parse().expect("a seed is made of tokens"))
}

/// Every token, at any depth.
fn flattened(tokens: &[TokenTree]) -> Vec<TokenTree> {
    let with_contents = |token: &TokenTree| match token {
        TokenTree::Group(group) => {
            [vec![token.clone()], flattened(&trees(group.stream()))].concat()
        }
        _ => vec![token.clone()],
    };
    tokens.iter().flat_map(with_contents).collect()
}

/// Calls `edit` with the list that holds the token at `place` of the flattened ones, and its index.
fn edit_at(
    tokens: &mut Vec<TokenTree>,
    place: &mut usize,
    edit: &mut dyn FnMut(&mut Vec<TokenTree>, usize),
) -> bool {
    for index in 0..tokens.len() {
        if *place == 0 {
            edit(tokens, index);
            return true;
        }
        *place -= 1;
        if let TokenTree::Group(group) = &tokens[index] {
            let mut inner = trees(group.stream());
            if edit_at(&mut inner, place, edit) {
                tokens[index] = Group::new(group.delimiter(), stream(&inner)).into();
                return true;
            }
        }
    }
    false
}

fn mutate(tokens: &mut Vec<TokenTree>, choices: &mut Choices<'_>) {
    let mut spares = flattened(tokens);
    let mut place = choices.below(spares.len());
    spares.extend(lex(seeds::STRANGERS));
    edit_at(tokens, &mut place, &mut |list, index| {
        let end = list.len().min(index + 1 + choices.below(4));
        let (other, spare) = (
            choices.below(list.len()),
            &spares[choices.below(spares.len())],
        );
        match choices.below(7) {
            0 => drop(list.drain(index..end)),
            1 => list.swap(index, other),
            2 => drop(list.splice(index..index, list[index..end].to_vec())),
            3 => list.truncate(index),
            4 => list.insert(index, spare.clone()),
            5 => list[index] = spare.clone(),
            _ => {
                let delimiters = [
                    Delimiter::None,
                    Delimiter::Parenthesis,
                    Delimiter::Bracket,
                    Delimiter::Brace,
                ];
                let wrapped = Group::new(delimiters[choices.below(4)], stream(&list[index..end]));
                list.splice(index..end, [wrapped.into()]);
            }
        }
    });
}

/// The macro's final output for the tokens, with each `cfg` decided as rustc might.
fn expand(tokens: &[TokenTree], choices: &mut Choices<'_>) -> Vec<Item> {
    let mut input = quote!([camera_rig] [] #(#tokens)*);
    loop {
        let output = compile::rigs(input);
        let items = match syn::parse2::<syn::File>(output.clone()) {
            Ok(file) => file.items,
            Err(error) => panic!("{error}\ninput: {}\noutput: {output}", stream(tokens)),
        };
        match &items[..] {
            [Item::Macro(yes), Item::Macro(no)] if !yes.attrs.is_empty() => {
                input = [yes, no][choices.below(2)].mac.tokens.clone();
            }
            _ => return items,
        }
    }
}

fn defines(items: &[Item], name: &str) -> bool {
    items.iter().any(|item| match item {
        Item::Struct(item) => item.ident == name,
        Item::Enum(item) => item.ident == name,
        Item::Type(item) => item.ident == name,
        _ => false,
    })
}

/// The name of the first rig, if its header is intact and no `cfg` can have switched it off.
fn intact_rig(tokens: &[TokenTree]) -> Option<String> {
    let block = tokens
        .iter()
        .position(|token| group(Some(token), Delimiter::Brace).is_some())?;
    let [before @ .., keyword, TokenTree::Ident(name)] = &tokens[..block] else {
        return None;
    };
    let is_conditional = flattened(before)
        .iter()
        .any(|token| is_word(Some(token), "cfg"));
    let is_plain = names::is_usable(name) && !name.to_string().starts_with("r#");
    (is_word(Some(keyword), "rig") && is_plain && !is_conditional).then(|| name.to_string())
}

/// Expands the mutant that the bytes choose.
///
/// # Panics
/// If the macro does, if its output is not Rust, or if a rig with a header has no types.
pub fn exercise(bytes: &[u8]) {
    let mut choices = Choices(bytes.iter());
    let mut tokens = lex(seeds::RIGS[choices.below(seeds::RIGS.len())]);
    for _ in 0..=choices.below(MOST_EDITS) {
        mutate(&mut tokens, &mut choices);
    }
    let items = expand(&tokens, &mut choices);
    if let Some(rig) = intact_rig(&tokens) {
        for name in ["", "Camera", "Targets"].map(|suffix| format!("{rig}{suffix}")) {
            assert!(
                defines(&items, &name),
                "no `{name}` for {}",
                stream(&tokens)
            );
        }
    }
    let parts = flattened(&tokens);
    let value: TokenStream = parts
        .iter()
        .skip(choices.below(parts.len()))
        .take(2)
        .cloned()
        .collect();
    let output = compile::value(quote!([camera_rig] #value));
    assert!(syn::parse2::<syn::Expr>(output).is_ok(), "params!({value})");
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_seeds_have_no_mistake() {
        for seed in seeds::RIGS {
            let items = expand(&lex(seed), &mut Choices([].iter()));
            assert!(
                !quote!(#(#items)*).to_string().contains("compile_error"),
                "{seed}"
            );
        }
    }

    #[test]
    fn what_the_fuzzer_found_still_expands_to_its_types() {
        let long_doc = format!("#[doc = {{ {} }}] rig Game {{}}", "a: ".repeat(99));
        for rig in [
            &long_doc,
            "rig rig Game {}",
            "rig Game { camera Main { fov: make(1)(:) } }",
        ] {
            assert!(defines(&expand(&lex(rig), &mut Choices([].iter())), "Game"));
        }
    }

    #[test]
    fn a_broken_rig_still_expands_to_its_types() {
        let mut rng = fastrand::Rng::with_seed(5);
        for _ in 0..400 {
            let mut bytes = [0; 128];
            rng.fill(&mut bytes);
            exercise(&bytes);
        }
    }
}
