//! Finds modules and imports by name, and loads them.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use wesl::syntax::GlobalDeclaration;

use super::definition::{HookFunction, Module};
use super::kind::Kind;
use super::outline::{self, Import, Outline, Outlines};
use super::param::ParamType;
use super::trace::{Surroundings, Tracer};
use super::{declare, gl_transition, shadertoy, usage};
use crate::diagnostic::{Diagnostic, Result};
use crate::files::{self, Extras, Files};

/// Says which engine the files beside it belong to. They must match the Rust that runs them.
const ENGINE_VERSION: &str = "engine/VERSION";

/// The `shaders/` folders that one TOML file sees.
#[derive(Clone, Debug)]
pub struct Library {
    /// Nearest first. The last is the built-in one.
    folders: [PathBuf; 3],
    holder: PathBuf,
}

impl Library {
    pub fn of(files: &mut Files, holder: &Path) -> Self {
        let folders = [
            files.beside(holder, "shaders"),
            files.beside(holder, "../shaders"),
            files::built_in_shaders(),
        ];
        Self {
            folders,
            holder: holder.to_owned(),
        }
    }

    /// Equal for libraries that find the same files.
    pub(super) fn identity(&self) -> &[PathBuf] {
        &self.folders
    }

    pub(super) fn is_in_a_pack(&self, files: &Files) -> bool {
        files.pack_of(&self.holder).is_some()
    }

    /// The nearest file with this path within `shaders/`.
    pub fn find(&self, files: &mut Files, inside: &str) -> Option<PathBuf> {
        let is_of_engine = inside.starts_with("engine/");
        for folder in &self.folders {
            let path = folder.join(inside);
            if files.is_file(&path) && (!is_of_engine || self.has_this_engine(files, folder)) {
                return Some(path);
            }
        }
        None
    }

    fn has_this_engine(&self, files: &mut Files, folder: &Path) -> bool {
        let [.., built_in] = &self.folders;
        let [theirs, ours] = [folder, built_in].map(|folder| {
            let path = folder.join(ENGINE_VERSION);
            if !files.is_file(&path) {
                return None;
            }
            files
                .text(&path)
                .ok()
                .map(|version| version.text.trim().to_owned())
        });
        theirs == ours
    }

    /// The folders that engine files may come from, nearest first.
    pub(super) fn engine_folders(&self, files: &mut Files) -> Vec<&PathBuf> {
        let folders = self.folders.iter();
        folders
            .filter(|folder| self.has_this_engine(files, folder))
            .collect()
    }

    /// A warning for each `engine/` folder that is passed over.
    pub fn ignored_engines(&self, files: &mut Files) -> Vec<Diagnostic> {
        let mut warnings = Vec::new();
        for folder in &self.folders {
            let engine = folder.join("engine");
            if files.is_folder(&engine) && !self.has_this_engine(files, folder) {
                let warning = Diagnostic::about(
                    &engine,
                    "this is from another version of Segue, so the built-in engine is used",
                )
                .warning();
                warnings.push(
                    warning.hint(
                        "remove the folder, or copy this version's `shaders/engine/` over it",
                    ),
                );
            }
        }
        warnings
    }

    /// The names of the WGSL files in one folder of the library.
    pub fn names(&self, files: &Files, folder: &str) -> BTreeSet<String> {
        let paths = self
            .folders
            .iter()
            .flat_map(|root| files.list(&root.join(folder)));
        let shaders = paths.filter(|path| files::extension(path) == "wgsl");
        shaders.map(|path| files::stem(&path)).collect()
    }

    /// The module that a `use` names.
    pub fn module(&self, files: &mut Files, kind: Kind, name: &str) -> Result<Arc<Module>> {
        let path = match files::extension(Path::new(name)).as_str() {
            "wgsl" => files.beside(&self.holder, name),
            "glsl" if matches!(kind, Kind::Transition | Kind::Post) => {
                files.beside(&self.holder, name)
            }
            _ => match self.find(files, &format!("{kind}/{name}.wgsl")) {
                Some(path) => path,
                None => return Err(self.unknown(files, kind, name)),
            },
        };
        files.memo((&path, kind, self.identity()), |files| {
            self.load(files, kind, &path)
        })
    }

    /// Every module of a kind that has a name, or its mistake.
    pub fn modules(&self, files: &mut Files, kind: Kind) -> Vec<Result<Arc<Module>>> {
        let names = self.names(files, &kind.to_string()).into_iter();
        names.map(|name| self.module(files, kind, &name)).collect()
    }

    fn unknown(&self, files: &Files, kind: Kind, name: &str) -> Diagnostic {
        let names_of = |kind: Kind| self.names(files, &kind.to_string());
        let error = Diagnostic::new(format!("there is no {kind} module `{name}`"));
        match Kind::ALL
            .into_iter()
            .find(|other| names_of(*other).contains(name))
        {
            Some(other) => error.hint(format!("`{name}` is a {other} module")),
            None => error.suggest(name, names_of(kind)),
        }
    }

    /// The outline of a file that code imports, or `None` if the library has no such file.
    fn outline(&self, files: &mut Files, file: &[String]) -> Result<Option<Arc<Outline>>> {
        let Some(path) = self.find(files, &format!("{}.wgsl", file.join("/"))) else {
            return Ok(None);
        };
        let outline = files.memo((&path, file), |files| {
            Outline::new(&files.text(&path)?, file.to_vec())
        })?;
        Ok(Some(outline))
    }

    pub(super) fn engine_outline(
        &self,
        files: &mut Files,
        file: &[String],
    ) -> Result<Arc<Outline>> {
        let missing =
            || Diagnostic::new(format!("the engine's {}.wgsl is missing", file.join("/")));
        self.outline(files, file)?.ok_or_else(missing)
    }

    /// Adds everything that `importer` imports, directly or not, to `found`.
    pub(super) fn gather(
        &self,
        files: &mut Files,
        importer: &Outline,
        found: &mut Outlines,
    ) -> Result<()> {
        for import in importer.imports().filter(|import| import.file != ["glue"]) {
            let Import { file, name } = import;
            if !found.contains_key(file) {
                let Some(imported) = self.outline(files, file)? else {
                    return Err(self.missing_import(files, importer, import));
                };
                found.insert(file.clone(), imported.clone());
                self.gather(files, &imported, found)?;
            }
            if !found[file].declares(name) {
                let error = importer
                    .place(name)
                    .error(format!("{}.wgsl declares no `{name}`", file.join("/")));
                return Err(error.suggest(name, found[file].declared_names()));
            }
        }
        Ok(())
    }

    fn missing_import(&self, files: &Files, importer: &Outline, import: &Import) -> Diagnostic {
        let (stem, folder) = import.file.split_last().unwrap_or((&import.name, &[]));
        let message = format!(
            "there is no file {}.wgsl to import from",
            import.file.join("/")
        );
        importer
            .place(stem)
            .error(message)
            .hint("an import names a file and then what it takes: `package::lib::noise::curl`")
            .suggest(stem, self.names(files, &folder.join("/")))
    }

    fn load(&self, files: &mut Files, kind: Kind, path: &Path) -> Result<Module> {
        let name = files::stem(path);
        let own_path = vec![kind.to_string(), name.clone()];
        let source = files.text(path)?;
        let (outline, params) = if files::extension(path) == "glsl" {
            if let Err(cause) = files.use_extras(Extras::Media) {
                return Err(Diagnostic::about(path, cause));
            }
            let (translated, params) = match kind {
                Kind::Transition => gl_transition::translate(&source)?,
                _ => shadertoy::translate(&source)?,
            };
            (Outline::new(&translated, own_path)?, params)
        } else {
            let outline = Outline::new(&source, own_path)?;
            let params = declare::params(&outline)?;
            (outline, params)
        };
        for param in &params {
            let refusal = match param.ty {
                ParamType::Shape if kind != Kind::Particle => {
                    "only a particle module can take a shape"
                }
                ParamType::Text { .. } if kind != Kind::Post => {
                    "only a post module can set a text; a texture takes `{ text = … }`"
                }
                _ => continue,
            };
            return Err(outline.place(&param.name).error(refusal));
        }

        let mut imports = Outlines::new();
        self.gather(files, &outline, &mut imports)?;
        let hooks = self.hooks(files, kind, &outline, &imports)?;

        let sources = imports
            .values()
            .map(|import| &import.source)
            .chain([&outline.source]);
        let texts: Vec<_> = sources.map(|source| (&source.path, &source.text)).collect();
        Ok(Module {
            kind,
            name,
            doc: declare::doc(&outline.source.text),
            params,
            usage: hooks.iter().map(|function| &function.usage).collect(),
            hooks,
            fingerprint: files::hash(&texts),
            outline: Arc::new(outline),
            imports,
        })
    }

    fn hooks(
        &self,
        files: &mut Files,
        kind: Kind,
        outline: &Outline,
        imports: &Outlines,
    ) -> Result<Vec<HookFunction>> {
        let mut apis = Vec::new();
        for api in kind.apis() {
            apis.push(self.engine_outline(files, &outline::api_path(api))?);
        }
        let surroundings = Surroundings {
            imports,
            apis: &apis,
        };
        let tracer = Tracer::new(&surroundings);

        let mut hooks = Vec::new();
        for declaration in &outline.tree.global_declarations {
            let GlobalDeclaration::Function(function) = declaration.node() else {
                continue;
            };
            let name = function.ident.to_string();
            let Some(&hook) = kind.hooks().iter().find(|hook| hook.to_string() == name) else {
                continue;
            };
            let span = outline.source.span(declaration.span().range());
            let checked = declare::check_hook(function, hook, outline.declares("Params"), &span);
            if hook.gives_way() && (checked.is_err() || outline.calls(&name)) {
                continue;
            }
            hooks.push(HookFunction {
                hook,
                takes_params: checked?,
                usage: usage::of(outline, &name, tracer),
                sets_normal: usage::sets_normal(outline, function, tracer),
            });
        }
        if !hooks.iter().any(|function| function.hook.stands_alone()) {
            return Err(declare::no_hooks(&outline.source, kind));
        }
        Ok(hooks)
    }
}
