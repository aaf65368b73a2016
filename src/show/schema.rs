//! A JSON Schema (draft 4, which Taplo reads) of show and scene files, with every module's parameters.

use std::sync::Arc;

use serde_json::{Map, Value, json};

use super::entry::section_of;
use super::vocabulary::{Form, Key, PLACED_MESH, PLACED_TEXT, SCENE, SHOW, Section, TEXT};
use crate::anim::Ease;
use crate::files::toml_tree::{self, Node};
use crate::module::{Kind, Module, ParamType, Scalar};

pub fn to_json(node: &Node) -> Value {
    match &node.value {
        toml_tree::Value::Text(text) => json!(text),
        toml_tree::Value::Number(number) if number.fract() == 0.0 && number.abs() < 1e15 => {
            json!(*number as i64)
        }
        toml_tree::Value::Number(number) => json!(number),
        toml_tree::Value::Bool(flag) => json!(flag),
        toml_tree::Value::List(items) => items.iter().map(to_json).collect(),
        toml_tree::Value::Table(members) => members
            .iter()
            .map(|member| (member.key.clone(), to_json(&member.node)))
            .collect(),
        toml_tree::Value::Date => Value::Null,
    }
}

fn refer(name: &str) -> Value {
    json!({ "$ref": format!("#/definitions/{name}") })
}

fn closed(properties: Map<String, Value>) -> Value {
    json!({ "type": "object", "properties": properties, "additionalProperties": false })
}

fn one_or_many(item: Value) -> Value {
    json!({ "anyOf": [item, { "type": "array", "items": item }] })
}

fn plain(ty: &ParamType) -> Value {
    match ty {
        ParamType::Numbers(scalar, width) => {
            let one = json!({ "type": if *scalar == Scalar::Bool { "boolean" } else { "number" } });
            if *width == 1 {
                one
            } else {
                json!({ "anyOf": [one, { "type": "array", "items": one, "minItems": 2, "maxItems": width }] })
            }
        }
        ParamType::Rate(_) | ParamType::Count(_) => json!({ "type": "number" }),
        ParamType::Color(_) => refer("color"),
        ParamType::Choice(words) => json!({ "enum": words }),
        ParamType::List(length) => json!({ "type": "array", "maxItems": length }),
        ParamType::Texture { .. } => refer("texture"),
        ParamType::Shape => refer("shape"),
    }
}

fn keyable(ty: &ParamType) -> Value {
    match ty {
        ParamType::List(_) | ParamType::Texture { .. } | ParamType::Shape => plain(ty),
        ParamType::Numbers(Scalar::Float, 3) => {
            json!({ "anyOf": [plain(ty), refer("keyed"), refer("anchored")] })
        }
        _ => json!({ "anyOf": [plain(ty), refer("keyed")] }),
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

fn form(form: Form, typed: Option<&ParamType>) -> Value {
    match (form, typed) {
        (Form::Background, _) => {
            json!({ "anyOf": [keyable(&ParamType::Color(3)), one_or_many(refer("post"))] })
        }
        (Form::Color, _) => keyable(&ParamType::Color(3)),
        (Form::Number(..) | Form::Vector(_) | Form::Switch, Some(ty)) => keyable(ty),
        (_, Some(ty)) => plain(ty),
        (Form::Texts, _) => one_or_many(json!({ "type": "string" })),
        (Form::Ease, _) => refer("ease"),
        (Form::Entry(kind), _) => refer(kind.name()),
        (Form::Stack(kind), _) => one_or_many(refer(kind.name())),
        (Form::Table(section), _) => closed(properties(section)),
        (Form::Tables(section), _) => {
            json!({ "type": "array", "items": closed(properties(section)) })
        }
        (Form::TextOr(section), _) => {
            json!({ "anyOf": [{ "type": "string" }, closed(properties(section))] })
        }
        (Form::Named(each), _) => {
            json!({ "type": "object", "additionalProperties": self::form(*each, None) })
        }
        (Form::Rows, _) => {
            json!({ "type": "array", "items": { "type": "array", "items": { "type": "number" } } })
        }
        _ => json!({ "type": "string" }),
    }
}

fn properties(section: &Section) -> Map<String, Value> {
    let property = |key: &Key| {
        described(
            form(key.form, key.typed().map(|(ty, ..)| ty).as_ref()),
            key.doc,
            key.default_node().as_ref(),
        )
    };
    section
        .keys()
        .map(|key| (key.name.to_owned(), property(key)))
        .collect()
}

fn entry(kind: Kind, modules: &[Arc<Module>]) -> Value {
    let own: Vec<&Arc<Module>> = modules
        .iter()
        .filter(|module| module.kind == kind)
        .collect();
    let names: Vec<&String> = own.iter().map(|module| &module.name).collect();
    let mut choices: Vec<Value> = own
        .iter()
        .map(|module| json!({ "enum": [module.name], "description": module.summary() }))
        .collect();
    for module in &own {
        let mut keys = properties(section_of(module));
        keys.insert(
            "use".into(),
            json!({ "enum": [module.name], "description": module.doc }),
        );
        let params = module.params.iter().filter(|param| param.is_settable());
        keys.extend(params.map(|param| {
            (
                param.name.clone(),
                described(keyable(&param.ty), &param.doc, param.default.as_ref()),
            )
        }));
        choices.push(closed(keys));
    }
    // A module that was written after this schema is still allowed.
    let other = json!({ "type": "string", "not": { "enum": names } });
    choices.extend([
        other.clone(),
        json!({ "type": "object", "required": ["use"], "properties": { "use": other } }),
    ]);
    choices.extend((kind == Kind::Material).then(|| {
        closed(Map::from_iter([(
            "stack".into(),
            json!({ "type": "string", "description": "A name from `[stacks]`." }),
        )]))
    }));
    json!({ "anyOf": choices })
}

/// One schema serves both kinds of file, whose keys do not clash.
pub fn schema(modules: &[Arc<Module>]) -> Value {
    let numbers = |least: usize, most: usize| json!({ "type": "array", "items": { "type": "number" }, "minItems": least, "maxItems": most });
    let object = |properties: Value, required: &str| json!({ "type": "object", "properties": properties, "required": [required], "additionalProperties": false });
    let key = json!({ "type": "array", "items": [{ "type": "number" }, {}, refer("ease")], "minItems": 2, "maxItems": 3 });
    let mut definitions = json!({
        "color": { "anyOf": [{ "type": "string" }, numbers(3, 4)] },
        "ease": { "anyOf": [{ "enum": Ease::all().map(Ease::name).collect::<Vec<String>>() }, numbers(4, 4)] },
        "keyed": object(json!({ "keys": { "type": "array", "items": key, "minItems": 1 }, "loop": { "type": "boolean" }, "smooth": { "type": "boolean" } }), "keys"),
        "anchored": object(json!({ "object": { "type": "string" }, "offset": {} }), "object"),
        "texture": { "anyOf": [{ "type": "string" }, object(json!({ "field": { "type": "string" } }), "field"), closed(properties(&TEXT))] },
        "shape": { "anyOf": [{ "type": "string" }, closed(properties(&PLACED_MESH)), closed(properties(&PLACED_TEXT))] },
    });
    Kind::ALL
        .into_iter()
        .for_each(|kind| definitions[kind.name()] = entry(kind, modules));
    let mut root = closed(
        properties(&SHOW)
            .into_iter()
            .chain(properties(&SCENE))
            .collect(),
    );
    root["$schema"] = json!("http://json-schema.org/draft-04/schema#");
    root["title"] = json!("A Segue show or scene");
    root["definitions"] = definitions;
    root
}
