//! Links an engine file, the glue and a stack's modules into one WGSL text, with WESL.
//!
//! Modules from different folders may mean different files by `package::lib::ink`. Each set of
//! files that agree is therefore a WESL package of its own. The engine's files and the glue belong
//! to every package, and get the same names in all of them, so that there is one of each.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use wesl::syntax::{
    AddressSpace, DeclarationKind, GlobalDeclaration, GlobalDeclarationNode, PathOrigin,
    TranslationUnit,
};
use wesl::{ModulePath, ResolveError};
use wgsl_parse::SyntaxNode;

use super::definition::Module;
use super::library::Library;
use super::outline::{self, FilePath, Outline, Outlines};
use super::param::ParamType;
use super::program::Program;
use super::recipe::Recipe;
use super::seam::{BindingName, Flags};
use super::source_map::Linked;
use super::{declare, glue, grown};
use crate::diagnostic::{Diagnostic, Result, Source, Span};
use crate::files::Files;

/// The program for a recipe: the same `Arc` as last time unless its code has changed.
pub fn link(files: &mut Files, library: &Library, recipe: &Recipe) -> Result<Arc<Program>> {
    let root = vec!["engine".to_owned(), recipe.file.to_string()];
    // Libraries that find the same engine share its programs.
    let engine = library.engine_folders(files);
    let is_from_a_pack = library.is_in_a_pack(files);
    files.rationed_memo((engine, is_from_a_pack, recipe), |files| {
        let linker = Linker::new(files, library, recipe, root)?;
        Program::new(files, recipe, linker.link()?, is_from_a_pack)
    })
}

/// A file's package and its path in that. Package 0 also holds the engine and the glue.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Location {
    package: usize,
    file: FilePath,
}

impl Location {
    fn new(package: usize, file: &[String]) -> Self {
        Self {
            package: if outline::is_engine(file) { 0 } else { package },
            file: file.to_vec(),
        }
    }

    fn of(path: &ModulePath) -> Self {
        let package = match &path.origin {
            PathOrigin::Package(name) => name
                .rsplit('_')
                .next()
                .and_then(|number| number.parse().ok()),
            _ => None,
        };
        Self::new(package.unwrap_or(0), &path.components)
    }

    /// As the glue writes it.
    fn written(&self) -> String {
        let package = match self.package {
            0 => "package".to_owned(),
            number => format!("package_{number}"),
        };
        format!("{package}::{}", self.file.join("::"))
    }
}

/// A file as the linker gets it.
struct Unit {
    outline: Arc<Outline>,
    /// The files of `engine/api/` whose names it sees.
    apis: BTreeSet<&'static str>,
    /// If it is a module: its place in the stack, and the declarations that the glue adds to it.
    entry: Option<usize>,
    companions: String,
}

impl Unit {
    fn new(outline: Arc<Outline>) -> Self {
        Self {
            outline,
            apis: BTreeSet::from(["common"]),
            entry: None,
            companions: String::new(),
        }
    }
}

struct Linker<'a> {
    recipe: &'a Recipe,
    /// The recipe's, and the glue's.
    flags: Flags,
    root: FilePath,
    units: BTreeMap<Location, Unit>,
    /// The file and the plain name behind each name that `mangle` has given out.
    mangled: RefCell<HashMap<String, (Location, String)>>,
    /// Where each global `const_assert` was written. It has no name to be found by, so its span in
    /// the tree is replaced by its index here.
    assertions: RefCell<Vec<Span>>,
}

impl<'a> Linker<'a> {
    fn new(
        files: &mut Files,
        library: &Library,
        recipe: &'a Recipe,
        root: FilePath,
    ) -> Result<Self> {
        let mut linker = Self {
            recipe,
            flags: recipe.flags,
            root,
            units: BTreeMap::new(),
            mangled: RefCell::default(),
            assertions: RefCell::default(),
        };
        linker.add_engine(files, library)?;

        let mut locations = Vec::new();
        for (index, entry) in recipe.entries.iter().enumerate() {
            locations.push(linker.add_module(index, &entry.module));
        }

        let paths: Vec<String> = locations.iter().map(Location::written).collect();
        let glue = glue::write(recipe, &paths)?;
        linker.flags = linker.flags.union(glue.flags);
        for (location, companions) in locations.into_iter().zip(glue.companions) {
            linker
                .units
                .entry(location)
                .and_modify(|unit| unit.companions = companions);
        }
        let path = outline::file_path(&["glue"]);
        let outline = Outline::new(&Source::new("<glue>", glue.text), path.clone())?;
        linker
            .units
            .insert(Location::new(0, &path), Unit::new(Arc::new(outline)));
        Ok(linker)
    }

    fn add_engine(&mut self, files: &mut Files, library: &Library) -> Result<()> {
        let mut wanted = vec![
            self.root.clone(),
            outline::file_path(&["engine", "hooks"]),
            grown::path(),
            outline::api_path("common"),
        ];
        for entry in &self.recipe.entries {
            wanted.extend(
                entry
                    .module
                    .kind
                    .apis()
                    .iter()
                    .map(|api| outline::api_path(api)),
            );
        }

        let mut engine = Outlines::new();
        for file in wanted {
            let outline = library.engine_outline(files, &file)?;
            engine.insert(file, outline.clone());
            library.gather(files, &outline, &mut engine)?;
        }
        for (file, outline) in engine {
            self.units
                .insert(Location::new(0, &file), Unit::new(outline));
        }
        Ok(())
    }

    /// Adds a module and its imports to the first package in which no path means another file.
    fn add_module(&mut self, index: usize, module: &Module) -> Location {
        let mut package = 0;
        while self.clashes(package, module) {
            package += 1;
        }
        let apis = module.kind.apis();
        for (file, outline) in &module.imports {
            let unit = self.units.entry(Location::new(package, file));
            unit.or_insert_with(|| Unit::new(outline.clone()))
                .apis
                .extend(apis);
        }

        // Each entry has its own copy of the module, in the module's folder, so that `super::`
        // holds.
        let location = Location::new(package, &[module.kind.to_string(), format!("entry{index}")]);
        let mut unit = Unit::new(module.outline.clone());
        unit.apis.extend(apis);
        unit.entry = Some(index);
        self.units.insert(location.clone(), unit);
        location
    }

    fn clashes(&self, package: usize, module: &Module) -> bool {
        let mut own_files = module
            .imports
            .iter()
            .filter(|(file, _)| !outline::is_engine(file));
        own_files.any(|(file, outline)| {
            let taken = self.units.get(&Location::new(package, file));
            taken.is_some_and(|unit| unit.outline.source.path != outline.source.path)
        })
    }

    fn link(&self) -> Result<Linked> {
        let tree = self.compile()?;
        let mut linked = Linked::new(directives(&tree));

        // WESL's order follows addresses in memory. Sorted, equal input gives equal text.
        let mut declarations = Vec::new();
        let mut assertions = BTreeMap::new();
        for declaration in &tree.global_declarations {
            if let Some(name) = declaration.ident() {
                declarations.push((name.to_string(), declaration));
            } else if let GlobalDeclaration::ConstAssert(_) = declaration.node() {
                let origin = self.assertions.borrow()[declaration.span().start].clone();
                assertions.insert(declaration.to_string(), origin);
            }
        }
        declarations.sort_by(|(a, _), (b, _)| a.cmp(b));
        // What several packages take from the engine comes once for each. A file's own duplicate is
        // an error, and stays.
        declarations.dedup_by(|(a, first), (b, second)| a == b && first.span() == second.span());

        for (name, declaration) in declarations {
            self.add_declaration(&mut linked, name, declaration)?;
        }
        for (code, origin) in assertions {
            linked.push(&code, origin);
        }
        let outlines = self.units.values().map(|unit| &unit.outline);
        linked.known_names = outlines
            .flat_map(|outline| outline.declared_names().cloned())
            .collect();
        Ok(linked)
    }

    fn compile(&self) -> Result<TranslationUnit> {
        let mut options = wesl::CompileOptions {
            validate: false,
            ..wesl::CompileOptions::default()
        };
        options.features.default = wesl::Feature::Disable;
        for flag in self.flags.iter() {
            options
                .features
                .flags
                .insert(flag.to_string(), wesl::Feature::Enable);
        }
        let root = ModulePath::new(PathOrigin::Absolute, self.root.clone());
        match wesl::compile(&root, self, self, &options) {
            Ok(compiled) => Ok(compiled.syntax),
            Err(error) => Err(self.explain(error)),
        }
    }

    fn add_declaration(
        &self,
        linked: &mut Linked,
        name: String,
        declaration: &GlobalDeclarationNode,
    ) -> Result<()> {
        // The root's names are not mangled.
        let known = self.mangled.borrow().get(&name).cloned();
        let (location, plain) = known.unwrap_or((Location::new(0, &self.root), name.clone()));
        let origin = self.units[&location]
            .outline
            .source
            .span(declaration.span().range());

        match declaration.node() {
            GlobalDeclaration::Declaration(global) if global.kind == DeclarationKind::Override => {
                linked.push(&as_constant(global, &origin)?, origin);
            }
            GlobalDeclaration::Declaration(global) if is_bound(global.kind) => {
                linked.push_bound(
                    &declaration.to_string(),
                    origin,
                    self.binding_name(&location, &plain),
                );
            }
            _ => linked.push(&declaration.to_string(), origin),
        }
        linked.plain_names.insert(name, plain);
        Ok(())
    }

    fn binding_name(&self, location: &Location, name: &str) -> Option<BindingName> {
        if outline::is_engine(&location.file) {
            return name.parse().ok().map(BindingName::Engine);
        }
        let entry = self.units[location].entry?;
        let params = &self.recipe.entries[entry].module.params;
        let mut numbered = params.iter().enumerate();
        numbered.find_map(|(param, declared)| {
            match (&declared.ty, name.strip_prefix(&declared.name)?) {
                (ParamType::Texture { .. } | ParamType::Text { .. }, "") => {
                    Some(BindingName::Texture { entry, param })
                }
                (ParamType::Text { .. }, "_order") => Some(BindingName::TextOrder { entry, param }),
                _ => None,
            }
        })
    }

    fn explain(&self, error: wesl::Error) -> Diagnostic {
        let error = wesl::Diagnostic::from(error);
        let unit = error
            .detail
            .module_path
            .as_ref()
            .and_then(|path| self.units.get(&Location::of(path)));
        let range = error.detail.span.map_or(0..0, |span| span.range());
        Diagnostic {
            span: unit.map(|unit| unit.outline.source.span(range)),
            ..Diagnostic::new(error.error.to_string())
        }
    }

    fn unit(&self, path: &ModulePath) -> Result<&Unit, ResolveError> {
        let missing = || ResolveError::ModuleNotFound(path.clone(), "no such file".into());
        self.units.get(&Location::of(path)).ok_or_else(missing)
    }

    fn number_assertion(&self, unit: &Unit, assertion: &mut GlobalDeclarationNode) {
        let mut origins = self.assertions.borrow_mut();
        let index = origins.len();
        origins.push(unit.outline.source.span(assertion.span().range()));
        *assertion = GlobalDeclarationNode::new(assertion.node().clone(), (index..index).into());
    }

    /// `import` statements for the engine's names that a file uses and does not declare.
    fn prelude(&self, unit: &Unit) -> String {
        let mut imports = String::new();
        for api in &unit.apis {
            let location = Location::new(0, &outline::api_path(api));
            let offered = self.units[&location].outline.declared_names();
            for name in offered.filter(|name| unit.outline.lacks(name)) {
                imports += &format!("import {}::{name};", location.written());
            }
        }
        imports
    }
}

/// A browser refuses a derivative under any condition that it cannot prove to be uniform, and that
/// is every one on a parameter. So that check is turned off, unless a module has a say on it.
fn directives(tree: &TranslationUnit) -> String {
    const RULE: &str = "derivative_uniformity";
    let written = tree.global_directives.iter();
    let mut text: String = written.map(|directive| format!("{directive}\n")).collect();
    if !text.contains(RULE) {
        text += &format!("diagnostic(off, {RULE});\n");
    }
    text
}

fn is_shape(global: &wesl::syntax::Declaration) -> bool {
    let has_the_type = matches!(&global.ty, Some(ty) if *ty.ident.name() == "Shape");
    has_the_type && declare::is_resource(global)
}

fn is_bound(kind: DeclarationKind) -> bool {
    match kind {
        DeclarationKind::Var(None) => true,
        DeclarationKind::Var(Some((space, _))) => {
            matches!(space, AddressSpace::Uniform | AddressSpace::Storage)
        }
        _ => false,
    }
}

/// Nothing ever sets an `override`. As a constant it is checked here, and not first by the GPU.
fn as_constant(global: &wesl::syntax::Declaration, origin: &Span) -> Result<String> {
    if global.initializer.is_none() {
        let error = origin.error("nothing sets this `override`");
        return Err(error.hint("make it a member of `Params`, or a `const` with a value"));
    }
    let constant = wesl::syntax::Declaration {
        kind: DeclarationKind::Const,
        attributes: Vec::new(),
        ..global.clone()
    };
    Ok(constant.to_string())
}

impl wesl::Resolver for Linker<'_> {
    fn resolve_source<'a>(&'a self, path: &ModulePath) -> Result<Cow<'a, str>, ResolveError> {
        let unit = self.unit(path)?;
        Ok([unit.outline.source.text.as_str(), &unit.companions]
            .concat()
            .into())
    }

    fn resolve_module(&self, path: &ModulePath) -> Result<TranslationUnit, ResolveError> {
        let parse = |text: &str| {
            let parsed = text.parse::<TranslationUnit>();
            parsed
                .map_err(|error| wesl::Diagnostic::from(error).with_module_path(path.clone(), None))
        };
        // WESL renames in place, so it gets a tree of its own and not the outline's.
        let mut tree = parse(&self.resolve_source(path)?)?;
        // Added to the tree rather than to the text, so that every span stays the author's.
        let unit = self.unit(path)?;
        let earlier_shapes = &self.units[&Location::new(0, &grown::path())].outline;
        let imports = self.prelude(unit) + &grown::redirect(&tree, &unit.outline, earlier_shapes);
        tree.imports.extend(parse(&imports)?.imports);

        for declaration in &mut tree.global_declarations {
            match declaration.node_mut() {
                // A shape is declared like a texture, but is a plain value that the glue fills in.
                GlobalDeclaration::Declaration(global) if is_shape(global) => {
                    global.kind = DeclarationKind::Var(Some((AddressSpace::Private, None)));
                }
                GlobalDeclaration::ConstAssert(_) => self.number_assertion(unit, declaration),
                _ => {}
            }
        }
        Ok(tree)
    }
}

impl wesl::Mangler for Linker<'_> {
    fn mangle(&self, path: &ModulePath, item: &str) -> String {
        let location = Location::of(path);
        let name = format!("{item}__{}__{}", location.file.join("__"), location.package);
        self.mangled
            .borrow_mut()
            .insert(name.clone(), (location, item.to_owned()));
        name
    }
}
