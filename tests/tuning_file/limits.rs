use crate::game::{assert_mistake, loaded, mistakes};

#[test]
fn a_file_may_have_256_kibibytes() {
    let line = "lead.body.height = 6 #";
    let full = format!("{line}{}", "x".repeat(256 * 1024 - line.len()));
    assert_eq!(loaded(&full).cameras.lead.body.height, 6.0);
    assert!(
        mistakes(&(full + "x"))[0]
            .cause
            .contains("the limit is 262144")
    );
}

#[test]
fn deep_or_long_text_is_one_short_mistake() {
    let keys: String = (0..9000).map(|number| format!("k{number} = 1\n")).collect();
    assert_mistake(
        &format!("[{}]\n{keys}", "x".repeat(100_000)),
        1,
        "256 bytes",
    );
    assert_mistake(&format!("{} = 1", ["a"; 33].join(".")), 1, "32 words");
    let nested = |depth| format!("lead.fov = {}{}", "[".repeat(depth), "]".repeat(depth));
    assert_mistake(&nested(80), 1, "takes an angle");
    assert_mistake(&nested(81), 1, "recurs");
    for text in [
        nested(100_000),
        format!("{} = 1", ["a"; 100_000].join(".")),
        format!("a = {}", "{ a = ".repeat(40_000)),
        format!("explore.body.frame = '{}'", "x".repeat(200_000)),
    ] {
        let found = mistakes(&text);
        assert!(
            found.len() <= 2 && found.iter().all(|one| one.cause.len() < 200),
            "{found:?}"
        );
    }
}

#[test]
fn a_message_is_one_line_whatever_the_key_holds() {
    let found = mistakes(r#""a\nb\u001b".fov = 1"#);
    assert!(
        !found[0].to_string().contains(char::is_control),
        "{found:?}"
    );
}

#[test]
fn utf_16_is_refused_at_its_first_line() {
    assert_mistake("[\0l\0e\0a\0d\0]\0", 1, "not TOML");
}
