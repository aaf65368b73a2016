use std::path::Path;
use std::sync::Arc;

use super::*;
use crate::diagnostic::{Result, Source};
use crate::files::{self, Files};

const PAINT: &str = "struct Params {\n    ink: vec3f, // = \"#f00\"\n}\nfn helper() -> f32 { return 1.0; }\nfn surface(s: Surface, params: Params) -> Surface {\n    var o = s;\n    o.color = params.ink * helper();\n    return o;\n}\n";

fn link(files: &mut Files, texts: &[(&str, &str)], stack: &[&str]) -> Result<Arc<Program>> {
    files.begin(
        &texts
            .iter()
            .map(|(path, text)| Source::new(format!("nowhere/shaders/{path}.wgsl"), *text))
            .collect::<Vec<_>>(),
    );
    let library = Library::of(Path::new("nowhere/scene.toml"));
    let part = |module: Arc<Module>| Part {
        given: vec![false; module.params.len()],
        counts: vec![None; module.params.len()],
        fades: false,
        module,
        role: Role::Hooks,
        blend: Blend::Replace,
    };
    let parts = stack
        .iter()
        .map(|name| library.module(files, Kind::Material, name).map(part))
        .collect::<Result<_>>()?;
    library.link(
        files,
        &Recipe {
            parts,
            ..Recipe::new("draw")
        },
    )
}

#[test]
fn one_module_may_stand_twice_and_names_may_clash() {
    let shadowing = PAINT.replace("helper", "random");
    let program = link(
        &mut Files::default(),
        &[("material/a", PAINT), ("material/b", &shadowing)],
        &["a", "a", "b"],
    )
    .unwrap();
    assert_eq!(program.code.matches("fn helper").count(), 2);
}

#[test]
fn only_a_changed_import_links_anew() {
    let (files, user) = (
        &mut Files::default(),
        PAINT
            .replace("fn helper() -> f32 { return 1.0; }", "")
            .replace("struct", "import package::lib::mine::helper;\nstruct"),
    );
    let mut with = |body: &str| {
        link(
            files,
            &[
                ("material/a", &user),
                ("lib/mine", &format!("fn helper() -> f32 {{ {body} }}")),
            ],
            &["a"],
        )
    };
    let [first, same, other] =
        ["return 1.0;", "return 1.0;", "return 0.25;"].map(|body| with(body).unwrap());
    assert!(Arc::ptr_eq(&first, &same) && other.code.contains("0.25") && first.code != other.code);
    assert!(
        with("return nothing;")
            .unwrap_err()
            .to_string()
            .contains("lib/mine.wgsl:1:29")
    );
}

#[test]
fn an_error_is_at_the_authors_line_and_column() {
    let error = link(
        &mut Files::default(),
        &[("material/a", &PAINT.replace("* helper", "* helpr"))],
        &["wave", "a"],
    )
    .unwrap_err()
    .to_string();
    assert!(
        error.contains("material/a.wgsl:7:28") && error.contains("did you mean `helper`?"),
        "{error}"
    );
}

#[test]
fn a_hook_knows_what_it_can_reach() {
    let (library, files) = (
        Library::of(&Path::new(files::BUILT_IN).join("scenes/show.toml")),
        &mut Files::default(),
    );
    let [bloom, outline] =
        ["bloom", "outline"].map(|name| library.module(files, Kind::Post, name).unwrap());
    assert_eq!(
        [&bloom, &outline].map(|module| (
            module.mentions(&["input_blurred"]),
            module.mentions(&["pixel_at"])
        )),
        [(true, false), (false, true)]
    );
}
