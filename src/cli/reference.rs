//! The manual's two reference pages, made from the modules and the vocabulary.

use std::sync::Arc;

use crate::module::Module;
use crate::show::form::{Form, Section};
use crate::show::vocabulary;

const MODULES_OPENING: &str = "Made from the WGSL by `segue modules --markdown`. \
    [Writing modules](modules.md) explains the kinds.";
const KEYS_OPENING: &str = "Made by `segue schema --markdown`. A number, vector, colour or bool \
    can be [keyed](shows.md#keys) or follow any [signal](signals.md), unless it is fixed or whole. \
    Those, texts and paths can follow a plain signal.";

const SECTIONS: [&Section; 37] = [
    &vocabulary::SHOW,
    &vocabulary::INPUT,
    &vocabulary::FRAMING,
    &vocabulary::CUE,
    &vocabulary::LINK,
    &vocabulary::TRANSITION_ENTRY,
    &vocabulary::SIGNAL,
    &vocabulary::MIDI,
    &vocabulary::FOLLOWING,
    &vocabulary::SOUND,
    &vocabulary::TEMPO,
    &vocabulary::SCENE,
    &vocabulary::CAMERA,
    &vocabulary::ENVIRONMENT,
    &vocabulary::AMBIENT_OCCLUSION,
    &vocabulary::POINTER,
    &vocabulary::LIGHT,
    &vocabulary::FIELD,
    &vocabulary::OBJECT,
    &vocabulary::MESH,
    &vocabulary::SOLID_TEXT,
    &vocabulary::SOLID_SVG,
    &vocabulary::CLIP,
    &vocabulary::NODE,
    &vocabulary::MODEL_LIGHTS,
    &vocabulary::INSTANCES,
    &vocabulary::PARTICLES,
    &vocabulary::ENTRY,
    &vocabulary::BLENDED_ENTRY,
    &vocabulary::TEXT_ENTRY,
    &vocabulary::IMAGE,
    &vocabulary::TEXT,
    &vocabulary::VIDEO,
    &vocabulary::SCENE_TEXTURE,
    &vocabulary::PLACED_MESH,
    &vocabulary::PLACED_TEXT,
    &vocabulary::PLACED_IMAGE,
];

pub fn modules(modules: &[Arc<Module>]) -> String {
    let mut text = format!("# Module reference\n\n{MODULES_OPENING}\n\n");
    for of_one_kind in modules.chunk_by(|a, b| a.kind == b.kind) {
        text += &format!("## {}\n\n", of_one_kind[0].kind);
        for module in of_one_kind {
            text += &format!("### `{}`\n\n{}\n\n", module.name, module.doc.trim());
            text += &table(module.settable().map(|param| {
                row(
                    &param.name,
                    &param.ty.describe(),
                    param.default_text(),
                    &param.doc,
                )
            }));
        }
    }
    format!("{}\n", text.trim_end())
}

pub fn keys() -> String {
    let mut text = format!("# Key reference\n\n{KEYS_OPENING}\n\n");
    for section in SECTIONS {
        text += &format!("## Keys of {}\n\n", section.name);
        text += &table(
            section
                .keys()
                .map(|key| row(key.name, &takes(key.form), key.default, key.doc)),
        );
    }
    format!("{}\n", text.trim_end())
}

fn row(name: &str, takes: &str, default: &str, doc: &str) -> String {
    let default = if default.is_empty() {
        String::new()
    } else {
        format!("`{default}`")
    };
    let meaning = doc.replace('\n', " ").replace('|', "\\|");
    format!("| `{name}` | {takes} | {default} | {meaning} |\n")
}

/// Nothing if there are no rows.
fn table(rows: impl Iterator<Item = String>) -> String {
    let rows: String = rows.collect();
    if rows.is_empty() {
        return rows;
    }
    format!("| Key | Takes | Default | Meaning |\n| --- | --- | --- | --- |\n{rows}\n")
}

fn takes(form: Form) -> String {
    match (form, form.ty()) {
        (Form::Background, _) => "colour or modules".into(),
        (Form::Whole(..), Some(ty)) => format!("whole {}", ty.describe()),
        (Form::Fixed(..) | Form::Flag, Some(ty)) => format!("fixed {}", ty.describe()),
        (Form::Distance, _) => "number or object".into(),
        (_, Some(ty)) => ty.describe(),
        (Form::Entry(kind), _) => format!("{kind} module"),
        (Form::Stack(kind), _) => format!("{kind} modules"),
        (Form::Text, _) => "text".into(),
        (Form::Texts, _) => "texts".into(),
        (Form::Ease, _) => "ease".into(),
        (Form::TextOr(_) | Form::Mesh, _) => "text or table".into(),
        (Form::TextsOr(_), _) => "texts or tables".into(),
        (Form::SwitchOr(_), _) => "switch, number or table".into(),
        (Form::Tables(_), _) => "tables".into(),
        (Form::Rows | Form::Keys, _) => "rows".into(),
        (Form::Plain, _) => "value".into(),
        (Form::PlainOr(_), _) => "value or table".into(),
        _ => "table".into(),
    }
}
