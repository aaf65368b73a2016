use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::native::thread;

const IDIOMS: &str = include_str!("../../../tests/seeds/idioms.glsl");

/// The words that an error points at, and its message.
fn fault_in(text: &str) -> (String, String) {
    let translated = thread::isolated("translating", || to_wgsl(text)).unwrap();
    let fault = translated.expect_err(text);
    (text[fault.at].to_owned(), fault.message)
}

fn with_body(body: &str) -> String {
    format!("void mainImage(out vec4 O, in vec2 U) {{\n{body}\n}}\n")
}

#[test]
fn a_mistake_is_placed_at_the_authors_own_words() {
    for (body, words, message) in [
        ("O = vec4(iTme);", "iTme", "no variable `iTme`"),
        ("O = vec4(lenght(U));", "lenght", "no function `lenght`"),
        (
            "O = vec4(U * 2, 0, 1);",
            "*",
            "cannot take `vec2` and `int`",
        ),
        ("O = vec4(U);", "vec4", "cannot be made of (vec2)"),
        ("O.xy = U\nO.z = 1.;", "U", "expected `;` after this"),
        ("O = U.xyzz;", "xyzz", "`vec2` has no `xyzz`"),
        ("O.x = U[2];", "2", "`vec2` has no element 2"),
        ("iTime = 1.;", "iTime", "cannot be changed"),
        ("float a = 1;", "a", "expected `float`, found `int`"),
        ("float a[iFrame];", "a", "a constant `int`"),
        ("float a[1 << 20];", "a", "past the limit"),
        ("break;", "break", "in no loop"),
        ("mainImage(O, U);", "mainImage", "cannot call itself"),
        ("O = vec4(1.5.2);", "1.5.2", "not a number"),
        ("O = vec4(\u{2212}1.);", "\u{2212}", "expected a value"),
        ("#if 1\nO = O;", "if", "no `#endif`"),
        (
            "#define F(a, b) a\nO = F(O);",
            "F",
            "takes 2 arguments, not 1",
        ),
    ] {
        let (found, said) = fault_in(&with_body(body));
        assert_eq!(found, words, "{said}");
        assert!(said.contains(message), "{said}");
    }
}

#[test]
fn a_file_with_no_main_image_is_told_what_it_needs() {
    let source = Source::new("toy.glsl", "void main() {}");
    let error = translate(&source).unwrap_err();
    assert!(error.hint.unwrap().contains("void mainImage("));
}

#[test]
fn what_would_grow_without_end_is_refused() {
    let doubled = format!("{}1.{}", "D(".repeat(60), ")".repeat(60));
    for body in [
        format!("#define D(x) x + x\nO.x = {doubled};"),
        format!("O.x = {}1.;", "(".repeat(100_000)),
        format!("O.x = {}1.;", "1. + ".repeat(100_000)),
        "{".repeat(100_000),
        format!("float a[4000];\n{}", "a == a;".repeat(1000)),
    ] {
        let (_, said) = fault_in(&with_body(&body));
        assert!(said.contains("limit"), "{said}");
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn a_slip_is_refused_or_gives_valid_wgsl(gone: prop::sample::Index, from: prop::sample::Index) {
        let tokens = lexer::tokens(IDIOMS);
        let mut text = IDIOMS.to_owned();
        text.replace_range(gone.get(&tokens).at.clone(), &format!(" {} ", from.get(&tokens).text));
        match to_wgsl(&text) {
            Ok(wgsl) => prop_assert!(wgsl.parse::<wesl::syntax::TranslationUnit>().is_ok()),
            Err(fault) => prop_assert!(text.get(fault.at).is_some()),
        }
    }
}
