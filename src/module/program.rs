//! A linked and validated shader, with what each of its entry points needs bound.

use std::convert::Infallible;
use std::sync::Arc;

use naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};
use naga::{
    AddressSpace, GlobalVariable, Handle, ImageClass, ScalarKind, ShaderStage, StorageAccess,
    TypeInner,
};

use super::binding::{Binding, BindingKind};
use super::recipe::Recipe;
use super::seam::{BindingName, EntryPoint, Flag, Input};
use super::source_map::Linked;
use super::{bounds, explain, outline, prune, uniforms};
use crate::diagnostic::{Diagnostic, Result, Span};
use crate::files::{self, Files};

/// Programs with the same code have the same one, and so share their pipelines.
#[derive(Debug)]
pub struct Identity;

#[derive(Debug)]
pub struct Program {
    pub identity: Arc<Identity>,
    /// Anybody may have written it.
    pub is_from_a_pack: bool,
    /// The engine file and the modules, for messages and timings.
    pub label: String,
    /// The start of the last module in it that is not built in, where a fault that only the GPU
    /// finds is reported.
    pub origin: Option<Span>,
    linked: Linked,
    /// In order of number.
    pub bindings: Vec<Binding>,
    /// A module in it imports from the engine's files, so it may name inputs that its pass does not
    /// have.
    pub imports_internals: bool,
    /// It may leave out some pixels of a triangle.
    pub may_discard: bool,
}

impl Program {
    pub(super) fn new(
        files: &mut Files,
        recipe: &Recipe,
        owned: Linked,
        is_from_a_pack: bool,
    ) -> Result<Self> {
        let linked = &owned;
        let module = naga::front::wgsl::parse_str(&linked.text)
            .map_err(|error| explain::reading_error(linked, &error))?;
        let capabilities = Capabilities::default()
            | Capabilities::SHADER_FLOAT16_IN_FLOAT32
            | Capabilities::TEXTURE_ATOMIC;
        let validated = Validator::new(ValidationFlags::all(), capabilities).validate(&module);
        let info = validated.map_err(|error| explain::validation_error(linked, &module, &error))?;
        bounds::check_program(&module)
            .map_err(|excess| linked.error_at(excess.span, excess.message))?;

        let checked = Checked {
            linked,
            module: &module,
            info: &info,
        };
        checked.check_workgroup_memory()?;

        let mut bindings = checked.bindings()?;
        if recipe.flags.has(Flag::Software) {
            bindings = uniforms::with_spares(bindings);
        }

        let modules = || recipe.entries.iter().map(|entry| &entry.module);
        let users_own = modules()
            .map(|module| &module.outline.source)
            .rfind(|source| !files::is_built_in(&source.path));
        let outlines =
            modules().flat_map(|module| module.imports.values().chain([&module.outline]));
        let mut imports = outlines
            .filter(|file| !outline::is_engine(&file.path))
            .flat_map(|file| file.imports());
        let code = (&linked.text, is_from_a_pack);
        let Ok(identity) = files.memo(code, |_| Ok::<_, Infallible>(Identity));
        Ok(Self {
            identity,
            is_from_a_pack,
            label: recipe.label(),
            origin: users_own.map(|source| source.span(0..0)),
            bindings,
            imports_internals: imports.any(|import| outline::is_engine(&import.file)),
            may_discard: linked.text.contains("discard;"),
            linked: owned.into_compact(),
        })
    }

    pub fn uses(&self, input: Input) -> bool {
        let mut used = self.bindings.iter().filter(|it| !it.users.is_empty());
        used.any(|binding| binding.name == input.into())
    }

    pub fn code(&self) -> &str {
        &self.linked.text
    }

    /// The same, with only what one entry point needs.
    pub fn pruned_to(&self, entry_point: EntryPoint) -> naga::Module {
        prune::pruned(self.code(), entry_point.into())
    }

    /// The error for what a GPU's compiler has said of it. A browser's names a line of the code,
    /// which leads back to the author's.
    pub fn refusal(&self, said: &str) -> Diagnostic {
        let placed = self.linked.place_in(said);
        let (span, cause) = placed.unwrap_or_else(|| (None, said.trim().to_owned()));
        Diagnostic {
            span: span.or_else(|| self.origin.clone()),
            ..Diagnostic::new(format!("the GPU refuses `{}`: {cause}", self.label))
        }
    }
}

/// Code that naga has validated.
struct Checked<'a> {
    linked: &'a Linked,
    module: &'a naga::Module,
    info: &'a ModuleInfo,
}

impl Checked<'_> {
    fn users(&self, global: Handle<GlobalVariable>) -> impl Iterator<Item = &naga::EntryPoint> {
        let numbered = self.module.entry_points.iter().enumerate();
        let using = numbered
            .filter(move |(index, _)| !self.info.get_entry_point(*index)[global].is_empty());
        using.map(|(_, entry_point)| entry_point)
    }

    fn error_at(&self, global: Handle<GlobalVariable>, message: &str) -> Diagnostic {
        self.linked
            .error_at(self.module.global_variables.get_span(global), message)
    }

    /// naga lets any stage use workgroup memory, and drivers crash on it outside compute.
    fn check_workgroup_memory(&self) -> Result<()> {
        for (handle, global) in self.module.global_variables.iter() {
            let is_drawn_with = self
                .users(handle)
                .any(|user| user.stage != ShaderStage::Compute);
            if global.space == AddressSpace::WorkGroup && is_drawn_with {
                let error =
                    self.error_at(handle, "only a particle module can use `var<workgroup>`");
                return Err(error
                    .hint("for a variable that a module's functions share, write `var<private>`"));
            }
        }
        Ok(())
    }

    fn bindings(&self) -> Result<Vec<Binding>> {
        let mut bindings = Vec::new();
        for (handle, global) in self.module.global_variables.iter() {
            let Some(number) = global.binding.map(|binding| binding.binding) else {
                continue;
            };
            let Some(name) = self.linked.binding_name(number) else {
                let error = self.error_at(handle, "nothing can be bound to this");
                return Err(error.hint(
                    "a module takes values through `Params` and textures as `texture_2d<f32>`; \
                     the samplers are `linear_repeat`, `linear_clamp` and `nearest_clamp`",
                ));
            };
            let users = self.users(handle).filter_map(|user| user.name.parse().ok());
            bindings.push(Binding {
                name,
                number,
                kind: self.kind_of(global, name),
                users: users.collect(),
            });
        }
        bindings.sort_by_key(|binding| binding.number);
        Ok(bindings)
    }

    fn kind_of(&self, global: &GlobalVariable, name: BindingName) -> BindingKind {
        let ty = &self.module.types[global.ty].inner;
        match (global.space, ty) {
            (AddressSpace::Uniform, _) => BindingKind::Uniform {
                size: ty.size(self.module.to_ctx()).into(),
            },
            (AddressSpace::Storage { access }, _) => BindingKind::Storage {
                writable: access.contains(StorageAccess::STORE),
            },
            (_, TypeInner::Sampler { comparison }) => BindingKind::Sampler {
                comparison: *comparison,
            },
            (_, TypeInner::Image { class, .. }) => match class {
                ImageClass::Depth { .. } => BindingKind::DepthTexture,
                ImageClass::Storage { format, access } => {
                    let writable = access.contains(StorageAccess::STORE);
                    match format {
                        naga::StorageFormat::R32Uint => BindingKind::AtomicTexture { writable },
                        _ => BindingKind::StorageTexture { writable },
                    }
                }
                ImageClass::Sampled {
                    kind: ScalarKind::Uint,
                    ..
                } => BindingKind::UintTexture,
                _ if name.is_depth_as_floats() => BindingKind::UnfilteredTexture,
                _ => BindingKind::Texture,
            },
            _ => BindingKind::Texture,
        }
    }
}
