//! A linked and validated shader, with what each of its entry points needs bound.

use std::error::Error;

use naga::valid::{Capabilities, ModuleInfo, ValidationFlags, Validator};

use super::source_map::Linked;
use crate::diagnostic::{Diagnostic, Result, Span, closest};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BindingKind {
    Uniform { size: u64 },
    Storage { writable: bool },
    Texture,
    UintTexture,
    DepthTexture,
    Sampler { comparison: bool },
}

#[derive(Clone, Debug)]
pub struct Binding {
    pub name: String,
    pub number: u32,
    pub kind: BindingKind,
    /// The entry points that use it.
    pub users: Vec<String>,
}

#[derive(Debug)]
pub struct Program {
    /// The engine file and the modules, for messages and timings.
    pub label: String,
    /// The start of the last module in it that is not built in, where a fault that only the GPU finds is reported.
    pub origin: Option<Span>,
    pub code: String,
    pub bindings: Vec<Binding>,
}

impl Program {
    pub(super) fn new(label: String, origin: Option<Span>, linked: &Linked) -> Result<Self> {
        let module = naga::front::wgsl::parse_str(&linked.text)
            .map_err(|error| parse_error(linked, &error))?;
        let capabilities = Capabilities::default() | Capabilities::SHADER_FLOAT16_IN_FLOAT32;
        let info = Validator::new(ValidationFlags::all(), capabilities)
            .validate(&module)
            .map_err(|error| validation_error(linked, &module, &error))?;
        Ok(Self {
            label,
            origin,
            code: linked.text.clone(),
            bindings: bindings(linked, &module, &info)?,
        })
    }
}

fn bindings(linked: &Linked, module: &naga::Module, info: &ModuleInfo) -> Result<Vec<Binding>> {
    use naga::{AddressSpace, ImageClass, TypeInner};
    let mut found = Vec::new();
    for (handle, global) in module.global_variables.iter() {
        let Some(number) = global.binding.map(|binding| binding.binding) else {
            continue;
        };
        let name = linked
            .bindings
            .get(number as usize)
            .cloned()
            .unwrap_or_default();
        let inner = &module.types[global.ty].inner;
        let kind = match (global.space, inner) {
            (AddressSpace::Uniform, _) => BindingKind::Uniform {
                size: inner.size(module.to_ctx()).into(),
            },
            (AddressSpace::Storage { access }, _) => BindingKind::Storage {
                writable: access.contains(naga::StorageAccess::STORE),
            },
            (_, TypeInner::Sampler { comparison }) => BindingKind::Sampler {
                comparison: *comparison,
            },
            (
                _,
                TypeInner::Image {
                    class: ImageClass::Depth { .. },
                    ..
                },
            ) => BindingKind::DepthTexture,
            (
                _,
                TypeInner::Image {
                    class:
                        ImageClass::Sampled {
                            kind: naga::ScalarKind::Uint,
                            ..
                        },
                    ..
                },
            ) => BindingKind::UintTexture,
            _ => BindingKind::Texture,
        };
        if name.contains('.') && !(name.starts_with("entry") && kind == BindingKind::Texture) {
            let span = module
                .global_variables
                .get_span(handle)
                .to_range()
                .and_then(|range| linked.origin(range));
            let error = Diagnostic::new("nothing can be bound to this").hint("a module takes values through `Params` and textures as `texture_2d<f32>`; the samplers are `linear_repeat`, `linear_clamp` and `nearest_clamp`");
            return Err(Diagnostic { span, ..error });
        }
        let users = module
            .entry_points
            .iter()
            .enumerate()
            .filter(|(index, _)| !info.get_entry_point(*index)[handle].is_empty());
        found.push(Binding {
            name,
            number,
            kind,
            users: users.map(|(_, entry)| entry.name.clone()).collect(),
        });
    }
    Ok(found)
}

fn parse_error(linked: &Linked, error: &naga::front::wgsl::ParseError) -> Diagnostic {
    let range = error.labels().find_map(|(span, _)| span.to_range());
    let message = linked.unmangle(error.message());
    let hint = match &range {
        Some(range) if message.contains("no definition in scope") => {
            let nearby = linked.text[..range.start]
                .rsplit("fn ")
                .next()
                .unwrap_or("")
                .split(|character: char| !character.is_alphanumeric() && character != '_');
            closest(
                &linked.text[range.clone()],
                linked.known_names.iter().map(String::as_str).chain(nearby),
            )
            .map(|name| format!("did you mean `{}`?", linked.unmangle(name)))
        }
        _ => error
            .labels()
            .map(|(_, label)| linked.unmangle(label))
            .find(|label| !label.is_empty() && !message.contains(label)),
    };
    Diagnostic {
        span: range.and_then(|range| linked.origin(range)),
        hint,
        ..Diagnostic::new(message)
    }
}

/// The last links of an error's chain of causes, which are the ones that say what is wrong.
pub(super) fn cause(error: &dyn Error) -> String {
    let chain: Vec<String> = std::iter::successors(Some(error), |error| (*error).source())
        .map(ToString::to_string)
        .collect();
    chain[chain
        .len()
        .saturating_sub(2)
        .max(usize::from(chain.len() > 1))..]
        .join(": ")
}

fn validation_error(
    linked: &Linked,
    module: &naga::Module,
    error: &naga::WithSpan<naga::valid::ValidationError>,
) -> Diagnostic {
    use naga::valid::{FunctionError, ValidationError};
    let spans: Vec<_> = error
        .spans()
        .filter_map(|(span, _)| span.to_range())
        .collect();
    let inner = spans
        .iter()
        .skip(usize::from(spans.len() > 1))
        .filter_map(|range| linked.origin(range.clone()))
        .max_by_key(|span| span.range.start);
    let message = match error.as_inner() {
        ValidationError::Function {
            source: FunctionError::InvalidStoreTypes { .. },
            ..
        } => "this value is not of the type that it is assigned to".into(),
        ValidationError::Function {
            source:
                FunctionError::InvalidReturnType {
                    expected_ty: Some(ty),
                    ..
                },
            ..
        } => {
            use naga::common::wgsl::TypeContext;
            format!(
                "the function must return a `{}` on every path",
                module.to_ctx().type_to_string(*ty)
            )
        }
        other => cause(other),
    };
    // naga names expressions by their index in brackets, which means nothing to an author.
    let indices = regex_lite::Regex::new(r" ?\[\d+\]").expect("valid pattern");
    Diagnostic {
        span: inner,
        ..Diagnostic::new(linked.unmangle(&indices.replace_all(&message, "")))
    }
}
