//! Input of absurd size or depth. Work that grew faster than it would not finish here.

use super::{Choices, defines, expand, lex};
use quote::quote;

/// The expansion of a rig with these items, which must still define it.
fn output(items: &str) -> String {
    let items = expand(
        &lex(&format!("rig Game {{ {items} }}")),
        &mut Choices([].iter()),
    );
    assert!(defines(&items, "Game") && defines(&items, "GameCamera"));
    quote!(#(#items)*).to_string()
}

fn camera(keys: &str) -> String {
    format!("camera Main {{ body: Follow, {keys} }}")
}

fn numbered(count: usize, pattern: &str) -> String {
    (0..count)
        .map(|index| pattern.replace('%', &index.to_string()))
        .collect()
}

#[test]
fn each_limit_is_stated_when_it_is_passed() {
    let cases = [
        (
            camera(&format!("aim: A::<{}B>", "&".repeat(99))),
            "the limit is 96",
        ),
        (
            numbered(513, "camera C% { priority: %, body: Follow }"),
            "declares at most 512",
        ),
        (camera("") + "zone Room[4097] {}", "at most 4096"),
        (
            format!("targets: [{}]", numbered(65, "t%,")),
            "the limit is 64",
        ),
        (
            camera(&format!("modifiers: [{}]", numbered(65, "m%: Shake,"))),
            "at most 64",
        ),
        (
            format!("zone Hall {{ volume: [{}] }}", "Trigger,".repeat(13)),
            "from 1 to 12",
        ),
        (numbered(49, "#[cfg(c%)] zone Z% {}"), "the limit is 48"),
        (
            camera(&format!("fov: {}1{}", "(".repeat(500), ")".repeat(500))),
            "the limit is 32",
        ),
        (
            camera(&format!("fov: [{}]", "1,".repeat(100_000))),
            "the limit is 200000",
        ),
        (
            camera(&format!("fov: {}1", "1 + ".repeat(20_000))),
            "the limit is 256",
        ),
        (
            camera(&format!("fov: {}", "9".repeat(200_000))),
            "the limit is 100",
        ),
    ];
    for (items, limit) in cases {
        assert!(output(&items).contains(limit), "{limit}");
    }
}

#[test]
fn there_is_a_limit_to_the_rigs_in_one_call() {
    let rigs = lex(&numbered(65, "rig R% { camera Main { body: Follow } }"));
    let items = expand(&rigs, &mut Choices([].iter()));
    assert!(defines(&items, "R63") && !defines(&items, "R64"));
    assert!(quote!(#(#items)*).to_string().contains("at most 64"));
}

#[test]
fn a_rig_at_the_limits_has_no_error() {
    let zones = numbered(
        510,
        "zone Z% { priority: %, volume: Trigger, body: Follow }",
    );
    let pool = "zone Room[3585] { priority: -1, volume: Trigger, body: Follow }";
    assert!(!output(&(camera("") + &zones + pool)).contains("compile_error"));
}

#[test]
fn long_runs_of_one_mistake_give_a_bounded_number_of_errors() {
    const RUN: usize = 5_000;
    let cases = [
        camera(&format!("aim: LookAt {{ {} }}", numbered(RUN, "p%: 1 "))),
        camera(&numbered(RUN, "key%: 1 ")),
        camera(&format!("aim: {}", "A::<".repeat(RUN))),
        camera(&format!("aim: A::<{}B>", "&".repeat(RUN))),
        camera(&format!("modifiers: [{}]", "Shake ".repeat(RUN))),
        camera("") + &format!("blends {{ {} }}", numbered(RUN, "A% -> B%: cut ")),
        camera("") + &format!("blends {{ {} }}", "A -> ".repeat(RUN)),
        format!("#[doc = {}1]", "-".repeat(RUN)) + &camera(""),
        camera("").repeat(RUN),
    ];
    for (index, items) in cases.iter().enumerate() {
        let errors = output(items).matches("compile_error").count();
        assert!((1..150).contains(&errors), "case {index} has {errors}");
    }
}
