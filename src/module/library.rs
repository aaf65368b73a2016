//! Finds modules and imports by name, and loads them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use wesl::syntax::GlobalDeclaration;

use super::reach::{self, FilePath, Outline};
use super::{HookUse, Kind, Module, ParamType, declare, glsl};
use crate::diagnostic::{Diagnostic, Result};
use crate::files::{self, Files};

/// The `shaders/` folders that one TOML file sees, nearest first.
#[derive(Clone, Debug, Hash)]
pub struct Library {
    folders: Vec<PathBuf>,
    holder: PathBuf,
}

impl Library {
    pub fn of(holder: &Path) -> Self {
        let folders = vec![
            files::beside(holder, "shaders"),
            files::beside(holder, "../shaders"),
            Path::new(files::BUILT_IN).join("shaders"),
        ];
        Self {
            folders,
            holder: holder.to_owned(),
        }
    }

    /// The nearest file with this path within `shaders/`.
    pub fn find(&self, files: &mut Files, inside: &str) -> Option<PathBuf> {
        self.folders
            .iter()
            .map(|folder| folder.join(inside))
            .find(|path| files.exists(path))
    }

    /// The names of the WGSL files in one folder of the library.
    pub fn names(&self, folder: &str) -> BTreeSet<String> {
        let paths = self
            .folders
            .iter()
            .flat_map(|root| files::list(&root.join(folder)));
        paths
            .filter(|path| files::extension(path) == "wgsl")
            .map(|path| files::stem(&path))
            .collect()
    }

    /// The module that a `use` names.
    pub fn module(&self, files: &mut Files, kind: Kind, name: &str) -> Result<Arc<Module>> {
        let path = match files::extension(Path::new(name)).as_str() {
            "wgsl" => files::beside(&self.holder, name),
            "glsl" if kind == Kind::Transition => files::beside(&self.holder, name),
            _ => self
                .find(files, &format!("{}/{name}.wgsl", kind.name()))
                .ok_or_else(|| self.unknown(kind, name))?,
        };
        files.memo((&path, kind, &self.folders), |files| {
            self.load(files, kind, &path)
        })
    }

    fn unknown(&self, kind: Kind, name: &str) -> Diagnostic {
        let error = Diagnostic::new(format!("there is no {} module `{name}`", kind.name()));
        match Kind::ALL
            .iter()
            .find(|other| self.names(other.name()).contains(name))
        {
            Some(other) => error.hint(format!("`{name}` is a {} module", other.name())),
            None => error.suggest(name, self.names(kind.name())),
        }
    }

    /// The outline of a file that code imports, or `None` if the library has no such file.
    pub(super) fn outline(
        &self,
        files: &mut Files,
        file: &[String],
    ) -> Result<Option<Arc<Outline>>> {
        let Some(path) = self.find(files, &format!("{}.wgsl", file.join("/"))) else {
            return Ok(None);
        };
        let outline = files.memo((&path, file), |files| {
            let source = files.text(&path)?;
            Outline::new(&source, &reach::parse(&source)?, file)
        });
        outline.map(Some)
    }

    /// Adds everything that `outline` imports, directly or not, to `found`.
    pub(super) fn gather(
        &self,
        files: &mut Files,
        outline: &Outline,
        found: &mut BTreeMap<FilePath, Arc<Outline>>,
    ) -> Result<()> {
        for (file, item) in outline
            .imports
            .values()
            .filter(|(file, _)| *file != ["glue"])
        {
            if !found.contains_key(file) {
                let imported = self.outline(files, file)?.ok_or_else(|| {
                    let (name, folder) = file.split_last().unwrap_or((item, &[]));
                    let error = outline.place(name).error(format!("there is no file {}.wgsl to import from", file.join("/")));
                    error
                        .hint("an import names a file and then what it takes: `package::lib::noise::curl`")
                        .suggest(name, self.names(&folder.join("/")))
                })?;
                found.insert(file.clone(), imported.clone());
                self.gather(files, &imported, found)?;
            }
            let declarations = &found[file].declarations;
            if !declarations.contains_key(item) {
                return Err(outline
                    .place(item)
                    .error(format!("{}.wgsl declares no `{item}`", file.join("/")))
                    .suggest(item, declarations.keys()));
            }
        }
        Ok(())
    }

    fn load(&self, files: &mut Files, kind: Kind, path: &Path) -> Result<Module> {
        let mut source = files.text(path)?;
        let mut translated = None;
        if files::extension(path) == "glsl" {
            let (wgsl, params) = glsl::translate(&source)?;
            (source, translated) = (wgsl, Some(params));
        }
        let unit = reach::parse(&source)?;
        let params = translated.map_or_else(|| declare::params(&source, &unit), Ok)?;
        let outline = Outline::new(&source, &unit, &[kind.name().into(), files::stem(path)])?;
        if let Some(shape) = params
            .iter()
            .find(|param| param.ty == ParamType::Shape && kind != Kind::Particle)
        {
            return Err(outline
                .place(&shape.name)
                .error("only a particle module can take a shape"));
        }
        let mut imports = BTreeMap::new();
        self.gather(files, &outline, &mut imports)?;
        let mut hooks = Vec::new();
        for declaration in &unit.global_declarations {
            let GlobalDeclaration::Function(function) = declaration.node() else {
                continue;
            };
            let Some(hook) = kind
                .hooks()
                .iter()
                .find(|hook| *function.ident.name() == hook.0)
            else {
                continue;
            };
            let takes_params = declare::check_hook(
                function,
                hook,
                outline.declarations.contains_key("Params"),
                &source.span(declaration.span().range()),
            )?;
            hooks.push(HookUse {
                name: hook.0,
                takes_params,
                words: reach::reachable(&outline, hook.0, &imports),
                sets_normal: reach::sets_normal(function),
            });
        }
        if hooks.iter().all(|hook| hook.name == "draft") {
            return Err(declare::no_hooks(&source, kind));
        }
        let texts: Vec<(&PathBuf, &String)> = imports
            .values()
            .map(|import| &import.source)
            .chain([&source])
            .map(|source| (&source.path, &source.text))
            .collect();
        let fingerprint = files::hash(&texts);
        Ok(Module {
            kind,
            name: files::stem(path),
            doc: declare::doc(&source.text),
            params,
            hooks,
            outline: Arc::new(outline),
            imports,
            fingerprint,
        })
    }
}
