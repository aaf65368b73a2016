//! `segue modules`: lists and describes the modules that a show can use.

use std::path::Path;
use std::sync::Arc;

use clap::Args;
use serde_json::{Value, json};

use super::{functions, reference};
use crate::diagnostic::{Diagnostic, Result};
use crate::module::{Kind, Library, Module, Param};
use crate::native::{self, terminal, thread};
use crate::show::schema;

#[derive(Args)]
pub struct Modules {
    /// A module's name
    name: Option<String>,
    /// Prints a list of {kind, name, summary, params}
    #[arg(long)]
    json: bool,
    /// Prints the whole reference as Markdown
    #[arg(long, conflicts_with = "json")]
    markdown: bool,
    /// Prints the WGSL functions and structs that a module can use, as Markdown
    #[arg(long, conflicts_with_all = ["name", "json", "markdown"])]
    functions: bool,
}

impl Modules {
    pub fn text(&self, holder: &Path) -> Result<String> {
        if self.functions {
            return Ok(functions::page());
        }
        let mut modules = every_module(holder)?;
        if let Some(name) = &self.name {
            if modules.iter().all(|module| module.name != *name) {
                let error = Diagnostic::new(format!("there is no module `{name}`"));
                return Err(error.suggest(name, modules.iter().map(|module| &module.name)));
            }
            modules.retain(|module| module.name == *name);
        }
        if self.json {
            let list: Value = modules.iter().map(|module| module_json(module)).collect();
            return Ok(format!("{list:#}\n"));
        }
        if self.markdown {
            return Ok(reference::modules(&modules));
        }
        let describe = if self.name.is_some() { page } else { line };
        let mut text = String::new();
        for of_one_kind in modules.chunk_by(|a, b| a.kind == b.kind) {
            text += &format!("{}\n\n", of_one_kind[0].kind);
            text.extend(of_one_kind.iter().map(|module| describe(module)));
            text += "\n";
        }
        Ok(format!("{}\n", text.trim_end()))
    }
}

/// The JSON Schema for a file at this path.
pub fn schema(holder: &Path) -> Result<String> {
    Ok(format!("{:#}\n", schema::schema(&every_module(holder)?)))
}

/// Every module that a file at this path could use. One that is broken is reported and left out.
fn every_module(holder: &Path) -> Result<Vec<Arc<Module>>> {
    thread::isolated("reading the modules", || {
        let files = &mut native::files();
        let library = Library::of(files, holder);
        let mut modules = Vec::new();
        for kind in Kind::ALL {
            for module in library.modules(files, kind) {
                match module {
                    Ok(module) => modules.push(module),
                    Err(error) => terminal::report(&error.warning()),
                }
            }
        }
        modules
    })
}

fn module_json(module: &Module) -> Value {
    json!({
        "kind": module.kind.to_string(),
        "name": module.name,
        "summary": module.summary(),
        "params": module.settable().map(param_json).collect::<Value>(),
    })
}

fn param_json(param: &Param) -> Value {
    json!({
        "name": param.name,
        "type": param.ty.wgsl(),
        "default": param.default.as_ref().map(schema::to_json),
        "doc": param.doc,
    })
}

fn line(module: &Module) -> String {
    format!("  {:22}{}\n", module.name, module.summary())
}

fn page(module: &Module) -> String {
    let mut text = format!("{}: {}\n", module.name, module.doc);
    for param in module.settable() {
        let Param { name, doc, ty, .. } = param;
        text += &format!(
            "\n  {name} = {}  ({})\n",
            param.default_text(),
            ty.describe()
        );
        text += &format!("      {doc}\n");
    }
    text
}
