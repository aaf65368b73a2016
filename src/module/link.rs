//! Links an engine entry point, the glue and a stack's modules into one WGSL text, with WESL.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use wesl::syntax::{AddressSpace, DeclarationKind, GlobalDeclaration, PathOrigin, TranslationUnit};
use wesl::{ModulePath, ResolveError};
use wgsl_parse::SyntaxNode;

use super::reach::{self, FilePath, Outline};
use super::source_map::Linked;
use super::{Library, Part, Program, glue};
use crate::diagnostic::{Diagnostic, Result, Source};
use crate::files::Files;

/// Everything that decides a program's code.
#[derive(Clone, Debug, Default)]
pub struct Recipe {
    /// The file in `engine/` that holds the entry points.
    pub entry: &'static str,
    /// The `@if` conditions that hold.
    pub flags: Vec<&'static str>,
    pub light_count: usize,
    pub parts: Vec<Part>,
}

impl Recipe {
    pub fn new(entry: &'static str) -> Self {
        Self {
            entry,
            ..Self::default()
        }
    }

    pub fn flag(mut self, name: &'static str, holds: bool) -> Self {
        self.flags.extend(holds.then_some(name));
        self
    }
}

/// A file as the linker gets it.
struct Input {
    outline: Arc<Outline>,
    /// The files of `engine/api/` whose names it sees.
    apis: Vec<&'static str>,
    appended: String,
}

struct Inputs {
    files: BTreeMap<FilePath, Input>,
    /// Each mangled name's file and plain name.
    mangled: RefCell<HashMap<String, (FilePath, String)>>,
}

fn api_path(api: &str) -> FilePath {
    ["engine", "api", api].map(str::to_owned).into()
}

impl Library {
    /// The program for a recipe: the same `Arc` as last time unless its code has changed.
    pub fn link(&self, files: &mut Files, recipe: &Recipe) -> Result<Arc<Program>> {
        let parts: Vec<_> = recipe
            .parts
            .iter()
            .map(|part| {
                (
                    part.module.fingerprint,
                    part.role,
                    part.blend,
                    &part.given,
                    part.fades,
                    &part.counts,
                )
            })
            .collect();
        let root = self.find(files, &format!("engine/{}.wgsl", recipe.entry));
        files.memo((root, &recipe.flags, recipe.light_count, parts), |files| {
            let root: FilePath = vec!["engine".into(), recipe.entry.into()];
            let inputs = self.inputs(files, recipe, &root)?;
            let names: Vec<&str> = recipe
                .parts
                .iter()
                .map(|part| part.module.name.as_str())
                .collect();
            let own = recipe
                .parts
                .iter()
                .map(|part| &part.module.outline.source)
                .rfind(|source| !crate::files::is_built_in(&source.path));
            Program::new(
                format!("{} [{}]", recipe.entry, names.join(", ")),
                own.map(|source| source.span(0..0)),
                &inputs.link(root, &recipe.flags)?,
            )
        })
    }

    fn inputs(&self, files: &mut Files, recipe: &Recipe, root: &FilePath) -> Result<Inputs> {
        let glue = glue::write(&recipe.parts, recipe.light_count);
        let glue_source = Source::new("<glue>", glue.text);
        let glue_outline = Outline {
            imports: BTreeMap::new(),
            ..Outline::new(&glue_source, &reach::parse(&glue_source)?, &[])?
        };
        let mut inputs = BTreeMap::from([(
            vec!["glue".to_owned()],
            Input {
                outline: Arc::new(glue_outline),
                apis: vec!["common"],
                appended: String::new(),
            },
        )]);
        let mut engine = BTreeMap::new();
        let apis = recipe
            .parts
            .iter()
            .flat_map(|part| part.module.kind.apis())
            .chain(&["common"])
            .map(|api| api_path(api));
        for file in apis.chain([root.clone(), vec!["engine".into(), "hooks".into()]]) {
            let outline = self.outline(files, &file)?.ok_or_else(|| {
                Diagnostic::new(format!("the engine's {}.wgsl is missing", file.join("/")))
            })?;
            engine.insert(file, outline.clone());
            self.gather(files, &outline, &mut engine)?;
        }
        inputs.extend(engine.into_iter().map(|(file, outline)| {
            (
                file,
                Input {
                    outline,
                    apis: vec!["common"],
                    appended: String::new(),
                },
            )
        }));
        for (index, (part, appended)) in recipe.parts.iter().zip(glue.companions).enumerate() {
            let apis = part.module.kind.apis();
            inputs.insert(
                vec![glue::entry_name(index)],
                Input {
                    outline: part.module.outline.clone(),
                    apis: apis.into(),
                    appended,
                },
            );
            for (file, outline) in &part.module.imports {
                inputs
                    .entry(file.clone())
                    .or_insert_with(|| Input {
                        outline: outline.clone(),
                        apis: Vec::new(),
                        appended: String::new(),
                    })
                    .apis
                    .extend(apis);
            }
        }
        Ok(Inputs {
            files: inputs,
            mangled: RefCell::default(),
        })
    }
}

impl Inputs {
    fn link(&self, root: FilePath, flags: &[&str]) -> Result<Linked> {
        let mut options = wesl::CompileOptions {
            validate: false,
            ..wesl::CompileOptions::default()
        };
        options.features.default = wesl::Feature::Disable;
        options.features.flags.extend(
            flags
                .iter()
                .map(|flag| ((*flag).to_owned(), wesl::Feature::Enable)),
        );
        let unit = wesl::compile(
            &ModulePath::new(PathOrigin::Absolute, root.clone()),
            self,
            self,
            &options,
        )
        .map_err(|error| self.place(error))?
        .syntax;
        let mangled = self.mangled.take();
        let mut linked = Linked::new(
            unit.global_directives
                .iter()
                .map(|directive| format!("{directive}\n"))
                .collect(),
        );
        let mut declarations: Vec<_> = unit
            .global_declarations
            .iter()
            .map(|declaration| {
                (
                    declaration
                        .ident()
                        .map(|name| name.to_string())
                        .unwrap_or_default(),
                    declaration,
                )
            })
            .collect();
        // The linker's order follows addresses in memory; sorted, equal input gives equal text.
        declarations.sort_by(|a, b| a.0.cmp(&b.0));
        for (name, declaration) in declarations {
            let (file, plain) = mangled
                .get(&name)
                .cloned()
                .unwrap_or((root.clone(), name.clone()));
            let is_bound = matches!(declaration.node(), GlobalDeclaration::Declaration(global)
                if matches!(global.kind, DeclarationKind::Var(None | Some((AddressSpace::Uniform | AddressSpace::Storage, _)))));
            let binding = is_bound.then(|| {
                if file[0] == "engine" || file[0] == "glue" {
                    plain.clone()
                } else {
                    format!("{}.{plain}", file.join("."))
                }
            });
            linked.push(
                &declaration.to_string(),
                self.files[&file]
                    .outline
                    .source
                    .span(declaration.span().range()),
                binding,
            );
            linked.plain_names.insert(name, plain);
        }
        linked.known_names = self
            .files
            .values()
            .flat_map(|input| input.outline.declarations.keys().cloned())
            .collect();
        Ok(linked)
    }

    fn place(&self, error: wesl::Error) -> Diagnostic {
        let error = wesl::Diagnostic::from(error);
        let source = error
            .detail
            .module_path
            .as_ref()
            .and_then(|path| self.files.get(&path.components))
            .map(|input| &input.outline.source);
        Diagnostic {
            span: source
                .map(|source| source.span(error.detail.span.map_or(0..0, |span| span.range()))),
            ..Diagnostic::new(error.error.to_string())
        }
    }

    /// `import` statements for the engine's names that a file mentions and does not declare.
    fn prelude(&self, own: &FilePath, input: &Input) -> String {
        let Outline {
            declarations,
            imports,
            ..
        } = input.outline.as_ref();
        let apis = input
            .apis
            .iter()
            .map(|api| api_path(api))
            .filter(|path| path != own);
        let offered: BTreeMap<&String, FilePath> = apis
            .flat_map(|path| {
                self.files[&path]
                    .outline
                    .declarations
                    .keys()
                    .map(move |name| (name, path.clone()))
            })
            .collect();
        let wanted = offered.iter().filter(|(name, _)| {
            input.outline.mentions(name)
                && !declarations.contains_key(**name)
                && !imports.contains_key(**name)
        });
        wanted
            .map(|(name, path)| format!("import package::{}::{name};", path.join("::")))
            .collect()
    }
}

impl wesl::Resolver for Inputs {
    fn resolve_source<'a>(&'a self, path: &ModulePath) -> Result<Cow<'a, str>, ResolveError> {
        let input = self
            .files
            .get(&path.components)
            .ok_or_else(|| ResolveError::ModuleNotFound(path.clone(), "no such file".into()))?;
        Ok([input.outline.source.text.as_str(), &input.appended]
            .concat()
            .into())
    }

    fn resolve_module(&self, path: &ModulePath) -> Result<TranslationUnit, ResolveError> {
        let parse = |text: &str| {
            text.parse::<TranslationUnit>()
                .map_err(|error| wesl::Diagnostic::from(error).with_module_path(path.clone(), None))
        };
        let mut unit = parse(&self.resolve_source(path)?)?;
        // Added to the tree rather than to the text, so that every span stays the author's.
        unit.imports
            .extend(parse(&self.prelude(&path.components, &self.files[&path.components]))?.imports);
        for declaration in &mut unit.global_declarations {
            if let GlobalDeclaration::Declaration(global) = declaration.node_mut()
                && global
                    .ty
                    .as_ref()
                    .is_some_and(|ty| *ty.ident.name() == "Shape")
                && super::declare::is_resource(global)
            {
                global.kind = DeclarationKind::Var(Some((AddressSpace::Private, None)));
            }
        }
        Ok(unit)
    }
}

impl wesl::Mangler for Inputs {
    fn mangle(&self, path: &ModulePath, item: &str) -> String {
        let name = format!("{item}__{}", path.components.join("__"));
        self.mangled
            .borrow_mut()
            .insert(name.clone(), (path.components.clone(), item.to_owned()));
        name
    }
}
