//! `segue modules` and `segue schema`: the references, made from the modules and the vocabulary.

use std::fmt::Write;
use std::path::Path;
use std::sync::Arc;

use serde_json::{Value, json};

use crate::diagnostic::{Diagnostic, Result};
use crate::files::Files;
use crate::module::{Kind, Library, Module, Param};
use crate::show::schema;
use crate::show::vocabulary::{self, Form, Key};

/// Every module that a file at this path could use. One that is broken is reported and left out.
fn every_module(holder: &Path) -> Vec<Arc<Module>> {
    let (library, mut files) = (Library::of(holder), Files::default());
    let names = Kind::ALL.into_iter().flat_map(|kind| {
        library
            .names(kind.name())
            .into_iter()
            .map(move |name| (kind, name))
    });
    names
        .filter_map(|(kind, name)| {
            library
                .module(&mut files, kind, &name)
                .map_err(|error| error.warning().print())
                .ok()
        })
        .collect()
}

pub fn schema(holder: &Path) -> String {
    format!("{:#}\n", schema::schema(&every_module(holder)))
}

fn settable(module: &Module) -> impl Iterator<Item = &Param> {
    module.params.iter().filter(|param| param.is_settable())
}

pub fn modules(holder: &Path, name: Option<&str>, json: bool, markdown: bool) -> Result<String> {
    let all = every_module(holder);
    let chosen: Vec<&Arc<Module>> = all
        .iter()
        .filter(|module| name.is_none_or(|name| module.name == name))
        .collect();
    if let (Some(name), []) = (name, &chosen[..]) {
        return Err(Diagnostic::new(format!("there is no module `{name}`"))
            .suggest(name, all.iter().map(|module| &module.name)));
    }
    if json {
        let param = |param: &Param| json!({ "name": param.name, "type": param.ty.wgsl(), "default": param.default.as_ref().map(schema::to_json), "doc": param.doc });
        let entry = |module: &&Arc<Module>| json!({ "kind": module.kind.name(), "name": module.name, "summary": module.summary(), "params": settable(module).map(param).collect::<Value>() });
        return Ok(format!(
            "{:#}\n",
            chosen.iter().map(entry).collect::<Value>()
        ));
    }
    let mut text = String::from(if markdown {
        "# Module reference\n\nMade from the WGSL by `segue modules --markdown`. [Writing modules](modules.md) explains the kinds.\n\n"
    } else {
        ""
    });
    for group in chosen.chunk_by(|a, b| a.kind == b.kind) {
        let _ = writeln!(
            text,
            "{}{}\n",
            if markdown { "## " } else { "" },
            group[0].kind.name()
        );
        for module in group {
            text += &match (markdown, name) {
                (true, _) => section(module),
                (false, Some(_)) => page(module),
                (false, None) => format!("  {:22}{}\n", module.name, module.summary()),
            };
        }
        text += if markdown { "" } else { "\n" };
    }
    Ok(format!("{}\n", text.trim_end()))
}

fn page(module: &Module) -> String {
    let params = settable(module).map(|param| {
        format!(
            "\n  {} = {}  ({})\n      {}\n",
            param.name,
            param.default_text(),
            param.ty.describe(),
            param.doc
        )
    });
    format!(
        "{}: {}\n{}",
        module.name,
        module.doc,
        params.collect::<String>()
    )
}

fn table<'a>(rows: impl Iterator<Item = (&'a str, String, &'a str, &'a str)>) -> String {
    let code = |text: &str| {
        if text.is_empty() {
            String::new()
        } else {
            format!("`{text}`")
        }
    };
    let rows: String = rows
        .map(|(name, ty, default, doc)| {
            format!(
                "| `{name}` | {ty} | {} | {} |\n",
                code(default),
                doc.replace('\n', " ").replace('|', "\\|")
            )
        })
        .collect();
    if rows.is_empty() {
        rows
    } else {
        format!("| Key | Takes | Default | Meaning |\n| --- | --- | --- | --- |\n{rows}\n")
    }
}

fn section(module: &Module) -> String {
    format!(
        "### `{}`\n\n{}\n\n{}",
        module.name,
        module.doc.trim(),
        table(settable(module).map(|param| (
            &*param.name,
            param.ty.describe(),
            param.default_text(),
            &*param.doc
        )))
    )
}

fn takes(key: &Key) -> String {
    match (key.form, key.typed()) {
        (Form::Background, _) => "colour or modules".into(),
        (Form::Whole(..), Some((ty, ..))) => format!("whole {}", ty.describe()),
        (Form::Fixed(..) | Form::Flag, Some((ty, ..))) => format!("fixed {}", ty.describe()),
        (_, Some((ty, ..))) => ty.describe(),
        (Form::Entry(kind), _) => format!("{} module", kind.name()),
        (Form::Stack(kind), _) => format!("{} modules", kind.name()),
        (Form::Text, _) => "text".into(),
        (Form::Texts, _) => "texts".into(),
        (Form::Ease, _) => "ease".into(),
        (Form::TextOr(_), _) => "text or table".into(),
        (Form::Tables(_), _) => "tables".into(),
        (Form::Rows, _) => "rows".into(),
        _ => "table".into(),
    }
}

pub fn keys() -> String {
    use vocabulary::*;
    let sections: [&Section; 19] = [
        &SHOW,
        &INPUT,
        &CUE,
        &TRANSITION_ENTRY,
        &SCENE,
        &CAMERA,
        &ENVIRONMENT,
        &POINTER,
        &LIGHT,
        &FIELD,
        &OBJECT,
        &MESH,
        &INSTANCES,
        &PARTICLES,
        &ENTRY,
        &BLENDED_ENTRY,
        &TEXT,
        &PLACED_MESH,
        &PLACED_TEXT,
    ];
    let each = sections.map(|section| {
        format!(
            "## Keys of {}\n\n{}",
            section.name,
            table(
                section
                    .keys()
                    .map(|key| (key.name, takes(key), key.default, key.doc))
            )
        )
    });
    let opening = "Made by `segue schema --markdown`. A number, vector, colour or bool can be [keyed](shows.md#keys) unless it is fixed or whole.";
    format!(
        "# Key reference\n\n{opening}\n\n{}\n",
        each.concat().trim_end()
    )
}
