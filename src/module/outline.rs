//! A parsed WGSL file, with what it declares, imports and mentions.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use wesl::syntax::{
    GlobalDeclaration, ImportContent, ModulePath, PathOrigin, TranslationUnit, TypeExpression,
};
use wgsl_parse::SyntaxNode;

use super::syntax::{self, Event};
use super::{bounds, explain};
use crate::diagnostic::{Result, Source, Span};

/// A file's path within `shaders/`, without the extension.
pub type FilePath = Vec<String>;
pub type Outlines = BTreeMap<FilePath, Arc<Outline>>;

pub fn file_path(steps: &[&str]) -> FilePath {
    steps.iter().map(|step| (*step).to_owned()).collect()
}

pub fn api_path(api: &str) -> FilePath {
    file_path(&["engine", "api", api])
}

/// Whether a file is the engine's own, or the glue that Rust writes for it.
pub fn is_engine(file: &[String]) -> bool {
    file.first().is_some_and(|first| first == "engine") || file == ["glue"]
}

pub fn is_api(file: &[String]) -> bool {
    matches!(file, [first, second, _] if first == "engine" && second == "api")
}

pub fn parse(source: &Arc<Source>) -> Result<TranslationUnit> {
    bounds::check_text(source, bounds::Language::Wgsl)?;
    source
        .text
        .parse()
        .map_err(|error| explain::syntax_error(source, &error))
}

/// A declaration in another file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Import {
    pub file: FilePath,
    pub name: String,
}

#[derive(Debug)]
pub struct Outline {
    pub source: Arc<Source>,
    pub path: FilePath,
    pub tree: TranslationUnit,
    /// Where in the tree each name is declared: more than once, if under different `@if`s.
    declarations: BTreeMap<String, Vec<usize>>,
    /// What each `import` statement brings in, by its name here.
    imported: BTreeMap<String, Import>,
    /// What is named by its whole path where it is used.
    inline: BTreeSet<Import>,
    /// Every name that is used without a path.
    mentioned: BTreeSet<String>,
    /// Those of them that are called.
    called: BTreeSet<String>,
}

impl Outline {
    pub fn new(source: &Arc<Source>, path: FilePath) -> Result<Self> {
        let tree = parse(source)?;
        let mut outline = Self {
            source: source.clone(),
            path,
            tree: TranslationUnit::default(),
            declarations: BTreeMap::new(),
            imported: BTreeMap::new(),
            inline: BTreeSet::new(),
            mentioned: BTreeSet::new(),
            called: BTreeSet::new(),
        };
        for import in &tree.imports {
            let Some(base) = import.path.as_ref().and_then(|path| outline.file_at(path)) else {
                let error = outline
                    .place("import")
                    .error("an import must start with `package::`");
                return Err(error.hint("`import package::lib::noise::curl;` reads lib/noise.wgsl"));
            };
            outline.add_imports(base, &import.content);
        }
        for (index, declaration) in tree.global_declarations.iter().enumerate() {
            outline.add_declaration(index, declaration);
        }
        // A copy has none of the spare room that the parser leaves in its lists.
        outline.tree = tree.clone();
        Ok(outline)
    }

    fn add_imports(&mut self, file: FilePath, content: &ImportContent) {
        match content {
            ImportContent::Item(item) => {
                let name_here = item.rename.as_ref().unwrap_or(&item.ident).to_string();
                let name = item.ident.to_string();
                self.imported.insert(name_here, Import { file, name });
            }
            ImportContent::Collection(items) => {
                for item in items {
                    self.add_imports([file.as_slice(), &item.path].concat(), &item.content);
                }
            }
        }
    }

    fn add_declaration(&mut self, index: usize, declaration: &GlobalDeclaration) {
        if let Some(name) = declaration.ident() {
            self.declarations
                .entry(name.to_string())
                .or_default()
                .push(index);
        }
        syntax::walk(declaration, |event| match event {
            Event::Name(name) if name.path.is_some() => self.inline.extend(self.import_of(name)),
            Event::Name(name) => self.mentioned.extend([name.ident.to_string()]),
            Event::Call(call) if call.ty.path.is_none() => {
                self.called.extend([call.ty.ident.to_string()])
            }
            _ => {}
        });
    }

    /// The file that a path means, as written in this one.
    fn file_at(&self, path: &ModulePath) -> Option<FilePath> {
        let base = match path.origin {
            PathOrigin::Absolute => &[],
            PathOrigin::Relative(up) => &self.path[..self.path.len().checked_sub(up)?],
            PathOrigin::Package(_) => return None,
        };
        Some([base, &path.components].concat())
    }

    /// What a name stands for, if it is imported or written with a path.
    pub fn import_of(&self, name: &TypeExpression) -> Option<Import> {
        match &name.path {
            Some(path) => Some(Import {
                file: self.file_at(path)?,
                name: name.ident.to_string(),
            }),
            None => self.imported.get(name.ident.name().as_str()).cloned(),
        }
    }

    pub fn imports(&self) -> impl Iterator<Item = &Import> {
        self.imported.values().chain(&self.inline)
    }

    pub fn declared_names(&self) -> impl Iterator<Item = &String> {
        self.declarations.keys()
    }

    pub fn declares(&self, name: &str) -> bool {
        self.declarations.contains_key(name)
    }

    pub fn declarations_of(
        &self,
        name: &str,
    ) -> impl Iterator<Item = &GlobalDeclaration> + use<'_> {
        let places = self.declarations.get(name).into_iter().flatten();
        places.map(|index| self.tree.global_declarations[*index].node())
    }

    pub fn calls(&self, name: &str) -> bool {
        self.called.contains(name)
    }

    /// Whether it uses a name that it neither declares nor imports.
    pub fn lacks(&self, name: &str) -> bool {
        self.mentioned.contains(name) && !self.declares(name) && !self.imported.contains_key(name)
    }

    /// Where `word` first stands outside a comment.
    pub fn place(&self, word: &str) -> Span {
        let code = bounds::without_comments(&self.source.text, bounds::Language::Wgsl);
        let start = code.find(word).unwrap_or(0);
        self.source.span(start..start + word.len())
    }
}
