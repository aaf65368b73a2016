//! A JSON Schema (draft 4, which Taplo reads) of show and scene files, with every module's
//! parameters.

use std::sync::Arc;

use serde_json::{Map, Value, json};

use super::form::{Form, Section};
use super::vocabulary::{self, FOLLOWING, SCENE, SHOW, entry_section};
use crate::anim::Ease;
use crate::files::toml_tree::{Content, Node};
use crate::module::{Kind, Module, ParamType, Scalar};

pub fn to_json(node: &Node) -> Value {
    match &node.content {
        Content::Text(text) => json!(text),
        Content::Number(number) if number.fract() == 0.0 && number.abs() < 1e15 => {
            json!(*number as i64)
        }
        Content::Number(number) => json!(number),
        Content::Bool(flag) => json!(flag),
        Content::List(items) => items.iter().map(to_json).collect(),
        Content::Table(members) => members
            .iter()
            .map(|member| (member.key.clone(), to_json(&member.node)))
            .collect(),
        Content::Date => Value::Null,
    }
}

fn refer(name: impl std::fmt::Display) -> Value {
    json!({ "$ref": format!("#/definitions/{name}") })
}

fn of_type(name: &str) -> Value {
    json!({ "type": name })
}

fn any_of<const N: usize>(choices: [Value; N]) -> Value {
    json!({ "anyOf": choices.as_slice() })
}

fn list_of(item: Value) -> Value {
    json!({ "type": "array", "items": item })
}

fn bounded_list(item: Value, least: usize, most: usize) -> Value {
    json!({ "type": "array", "items": item, "minItems": least, "maxItems": most })
}

/// A table that has only these keys, and must have one of them.
fn requiring(required: &str, properties: Value) -> Value {
    json!({
            "type": "object",
            "properties": properties,
            "required": [required],
            "additionalProperties": false,
    })
}

fn closed(properties: Map<String, Value>) -> Value {
    json!({ "type": "object", "properties": properties, "additionalProperties": false })
}

fn one_or_many(item: Value) -> Value {
    any_of([item.clone(), list_of(item)])
}

/// A value of this type with no keys.
fn plain(ty: &ParamType) -> Value {
    match ty {
        ParamType::Numbers(Scalar::Bool, 1) => refer("flag"),
        ParamType::Numbers(_, 1) | ParamType::Rate(_) | ParamType::Count(_) => refer("number"),
        ParamType::Numbers(scalar, width) => {
            let one = plain(&ParamType::Numbers(*scalar, 1));
            any_of([one.clone(), bounded_list(one, 2, *width)])
        }
        ParamType::Screen => plain(&ParamType::Numbers(Scalar::Float, 2)),
        ParamType::Color(_) => refer("color"),
        ParamType::Choice(words) => any_of([json!({ "enum": words }), refer("signal")]),
        ParamType::List(length) => json!({ "type": "array", "maxItems": length }),
        ParamType::Texture { .. } => refer("texture"),
        ParamType::Text { .. } => refer("text"),
        ParamType::Shape => refer("shape"),
    }
}

fn keyable(ty: &ParamType) -> Value {
    match ty {
        ParamType::List(_) | ParamType::Shape => plain(ty),
        ParamType::Texture { .. } | ParamType::Text { .. } => plain(ty),
        _ if ty.may_follow_an_object() => any_of([plain(ty), refer("moving"), refer("anchored")]),
        _ => any_of([plain(ty), refer("moving")]),
    }
}

fn described(schema: Value, doc: &str, default: Option<&Node>) -> Value {
    let mut wrapped = if schema.get("$ref").is_some() {
        json!({ "allOf": [schema] })
    } else {
        schema
    };
    wrapped["description"] = json!(doc);
    if let Some(default) = default {
        wrapped["default"] = to_json(default);
    }
    wrapped
}

fn of_form(form: Form) -> Value {
    match (form, form.ty()) {
        (Form::Background, Some(color)) => {
            any_of([keyable(&color), one_or_many(refer(Kind::Post))])
        }
        (Form::Number(..) | Form::Vector(_) | Form::Color | Form::Switch, Some(ty)) => keyable(&ty),
        (Form::Distance, Some(ty)) => any_of([keyable(&ty), refer("text"), refer("anchored")]),
        (_, Some(ty)) => plain(&ty),
        (Form::Texts, _) => one_or_many(refer("text")),
        (Form::Ease, _) => refer("ease"),
        (Form::Entry(kind), _) => refer(kind),
        (Form::Stack(kind), _) => one_or_many(refer(kind)),
        (Form::Table(section), _) => closed(properties(section)),
        (Form::Tables(section), _) => list_of(closed(properties(section))),
        (Form::TextOr(section), _) => any_of([refer("text"), closed(properties(section))]),
        (Form::TextsOr(section), _) => one_or_many(of_form(Form::TextOr(section))),
        (Form::SwitchOr(section), _) => any_of([
            of_form(Form::Flag),
            keyable(&ParamType::FLOAT),
            closed(properties(section)),
        ]),
        (Form::Plain, _) => json!({}),
        (Form::PlainOr(section), _) => {
            let no_table = json!({ "not": of_type("object") });
            any_of([no_table, refer("signal"), closed(properties(section))])
        }
        (Form::Keys, _) => refer("keys"),
        (Form::Named(each), _) => {
            json!({ "type": "object", "additionalProperties": of_form(*each) })
        }
        (Form::Mesh, _) => refer("mesh"),
        (Form::Rows, _) => list_of(list_of(refer("number"))),
        _ => refer("text"),
    }
}

fn properties(section: &Section) -> Map<String, Value> {
    let mut properties = Map::new();
    for key in section.keys() {
        let schema = described(of_form(key.form), key.doc, key.default_node().as_ref());
        properties.insert(key.name.to_owned(), schema);
    }
    properties
}

/// An entry that is a table and uses this module.
fn module_table(module: &Module) -> Value {
    let mut keys = properties(entry_section(module));
    keys.insert(
        "use".into(),
        json!({ "enum": [module.name], "description": module.doc }),
    );
    for param in module.settable() {
        let schema = described(keyable(&param.ty), &param.doc, param.default.as_ref());
        keys.insert(param.name.clone(), schema);
    }
    closed(keys)
}

fn entry(kind: Kind, modules: &[Arc<Module>]) -> Value {
    let own = || modules.iter().filter(|module| module.kind == kind);
    let mut choices = Vec::new();
    for module in own() {
        choices.push(json!({ "enum": [module.name], "description": module.summary() }));
    }
    choices.extend(own().map(|module| module_table(module)));
    // A module that was written after this schema is still allowed.
    let names: Vec<&String> = own().map(|module| &module.name).collect();
    let other = json!({ "type": "string", "not": { "enum": names } });
    choices.push(other.clone());
    choices.push(json!({ "type": "object", "required": ["use"], "properties": { "use": other } }));
    if kind == Kind::Material {
        let name = described(of_type("string"), "A name from `[stacks]`.", None);
        choices.push(closed(Map::from_iter([("stack".into(), name)])));
    }
    json!({ "anyOf": choices })
}

/// What the keys refer to by name.
fn definitions(modules: &[Arc<Module>]) -> Value {
    let text = || refer("text");
    let eases: Vec<String> = Ease::all().map(Ease::name).collect();
    let key = bounded_list(json!([refer("number"), {}, refer("ease")]), 2, 3);
    let keyed = json!({
        "keys": refer("keys"),
        "loop": refer("flag"),
        "smooth": refer("flag"),
        "add": {},
    });
    let following = requiring("signal", properties(&FOLLOWING).into());
    let beats = json!({ "type": "string", "pattern": "^[-+0-9./ ]+(beat|bar)s? *$" });
    let sound = requiring("sound", json!({ "sound": text() }));
    let field = requiring("field", json!({ "field": text() }));
    let table = |section: &Section| closed(properties(section));
    let mut definitions = json!({
        "signal": requiring("signal", json!({ "signal": of_type("string") })),
        "text": any_of([of_type("string"), refer("signal")]),
        "flag": any_of([of_type("boolean"), refer("signal")]),
        "number": any_of([of_type("number"), beats, refer("signal")]),
        "color": any_of([text(), bounded_list(refer("number"), 3, 4)]),
        "ease": any_of([json!({ "enum": eases }), bounded_list(of_type("number"), 4, 4)]),
        "keys": { "type": "array", "items": key, "minItems": 1 },
        "moving": any_of([requiring("keys", keyed), following]),
        "anchored": requiring("object", json!({ "object": text(), "offset": {}, "add": {} })),
        "texture": any_of([
            text(),
            field,
            sound,
            table(&vocabulary::TEXT),
            table(&vocabulary::IMAGE),
            table(&vocabulary::VIDEO),
            table(&vocabulary::SCENE_TEXTURE),
        ]),
        "mesh": any_of([
            text(),
            table(&vocabulary::MESH),
            table(&vocabulary::SOLID_TEXT),
            table(&vocabulary::SOLID_SVG),
        ]),
        "shape": any_of([
            text(),
            table(&vocabulary::PLACED_MESH),
            table(&vocabulary::PLACED_TEXT),
            table(&vocabulary::PLACED_IMAGE),
        ]),
    });
    for kind in Kind::ALL {
        definitions[kind.to_string()] = entry(kind, modules);
    }
    definitions
}

/// One schema serves both kinds of file, whose keys do not clash.
pub fn schema(modules: &[Arc<Module>]) -> Value {
    let mut keys = properties(&SHOW);
    keys.extend(properties(&SCENE));
    let mut root = closed(keys);
    root["$schema"] = json!("http://json-schema.org/draft-04/schema#");
    root["title"] = json!("A Segue show or scene");
    root["definitions"] = definitions(modules);
    root
}
