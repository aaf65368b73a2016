//! Reads a module's declarations: its doc, its hooks, and the parameters with their `// =`
//! comments.

use std::collections::HashSet;
use std::sync::{Arc, LazyLock};

use regex_lite::Regex;
use wesl::syntax::{Declaration, DeclarationKind, Function, GlobalDeclaration, TypeExpression};

use super::kind::{Hook, Kind};
use super::outline::Outline;
use super::param::{Param, ParamType, Scalar};
use crate::diagnostic::{Diagnostic, Result, Source, Span};
use crate::files::toml_tree::Node;
use crate::limits;
use crate::pattern::pattern;

/// Keys that belong to a stack's entry, and so cannot name a parameter.
const ENTRY_KEYS: [&str; 7] = [
    "use", "name", "enabled", "blend", "opacity", "duration", "ease",
];
const HINTS: [&str; 8] = [
    "range",
    "accumulate",
    "one_of",
    "travels",
    "screen",
    "srgb",
    "data",
    "text",
];

/// The opening `//!` comment. Blank lines and plain comments may come before it.
pub fn doc(text: &str) -> String {
    let lines = text.lines().map(str::trim);
    let from_doc_on = lines.skip_while(|line| line.is_empty() || line.starts_with("// "));
    let doc = from_doc_on.map_while(|line| line.strip_prefix("//!"));
    let unindented: Vec<&str> = doc
        .map(|line| line.strip_prefix(' ').unwrap_or(line))
        .collect();
    unindented.join("\n")
}

/// A parameter as the WGSL has it.
struct Declared {
    name: String,
    ty: String,
    span: Span,
}

/// The members of `Params` in order, then the textures and shapes.
pub fn params(outline: &Outline) -> Result<Vec<Param>> {
    let declared = declarations(outline);
    let arrays = declared
        .iter()
        .filter(|declared| declared.ty.starts_with("array"));
    let lists: HashSet<&str> = arrays.map(|declared| declared.name.as_str()).collect();

    let mut params = Vec::new();
    for Declared { name, ty, span } in &declared {
        if ENTRY_KEYS.contains(&name.as_str()) {
            return Err(span.error(format!(
                "`{name}` belongs to the entry, so it cannot name a parameter"
            )));
        }
        params.push(match name.strip_suffix("_count") {
            Some(list) if ty == "u32" && lists.contains(list) => {
                Param::new(name, String::new(), ParamType::Count(list.into()))
            }
            _ => param(name, ty, span)?,
        });
    }
    Ok(params)
}

fn declarations(outline: &Outline) -> Vec<Declared> {
    let mut members = Vec::new();
    let mut resources = Vec::new();
    for declaration in &outline.tree.global_declarations {
        match declaration.node() {
            GlobalDeclaration::Struct(structure) if *structure.ident.name() == "Params" => {
                members.extend(structure.members.iter().map(|member| Declared {
                    name: member.ident.to_string(),
                    ty: member.ty.to_string(),
                    span: outline.source.span(member.span().range()),
                }));
            }
            GlobalDeclaration::Declaration(global) if is_resource(global) => {
                resources.push(Declared {
                    name: global.ident.to_string(),
                    ty: global
                        .ty
                        .as_ref()
                        .map(ToString::to_string)
                        .unwrap_or_default(),
                    span: outline.source.span(declaration.span().range()),
                })
            }
            _ => {}
        }
    }
    members.append(&mut resources);
    members
}

/// Whether a global is a `var` with no address space: something that the engine must bind.
pub fn is_resource(global: &Declaration) -> bool {
    let Some(ty) = &global.ty else { return false };
    global.kind == DeclarationKind::Var(None) && !ty.ident.name().starts_with("sampler")
}

fn scalar(name: &str) -> Option<Scalar> {
    match name {
        "f" | "f32" => Some(Scalar::Float),
        "i" | "i32" => Some(Scalar::Int),
        "u" | "u32" => Some(Scalar::Unsigned),
        "bool" => Some(Scalar::Bool),
        _ => None,
    }
}

/// The type before any hint refines it.
fn base_type(written: &str) -> Option<ParamType> {
    let written = written.replace(' ', "").replace("vec4<f32>,", "vec4f,");
    if let Some(rest) = written.strip_prefix("array<vec4f,") {
        let length: usize = rest.trim_end_matches(['>', 'u']).parse().ok()?;
        return (1..=limits::LIST)
            .contains(&length)
            .then_some(ParamType::List(length));
    }
    for width in 2..=4 {
        if let Some(rest) = written.strip_prefix(&format!("vec{width}")) {
            return Some(ParamType::Numbers(
                scalar(rest.trim_matches(['<', '>']))?,
                width,
            ));
        }
    }
    match written.as_str() {
        "texture_2d<f32>" => Some(ParamType::Texture { srgb: true }),
        "Shape" => Some(ParamType::Shape),
        "f32" | "i32" | "u32" | "bool" => Some(ParamType::Numbers(scalar(&written)?, 1)),
        _ => None,
    }
}

fn param(name: &str, written_type: &str, span: &Span) -> Result<Param> {
    let Some(ty) = base_type(written_type) else {
        let error = span.error(format!("a parameter cannot be of type `{written_type}`"));
        let most = limits::LIST;
        return Err(error.hint(format!(
            "use f32, i32, u32, bool, a vector or array<vec4f, N> with N up to {most}; \
             outside the struct, texture_2d<f32> or Shape"
        )));
    };
    let mut param = Param::new(name, doc_above(span), ty);
    if param.ty == ParamType::Shape {
        return Ok(param);
    }
    let Some(annotation) = annotation_after(span) else {
        let error = span.error(format!("the parameter `{name}` has no default"));
        return Err(error.hint("end its line with a comment such as `// = 1`"));
    };
    annotate(&mut param, &annotation)?;
    Ok(param)
}

/// The `///` lines just above a declaration.
fn doc_above(span: &Span) -> String {
    let lines_upwards = span.source.text[..span.range.start].rsplit('\n').skip(1);
    let comments = lines_upwards.map_while(|line| line.trim().strip_prefix("///"));
    let mut doc: Vec<&str> = comments.map(str::trim).collect();
    doc.reverse();
    doc.join(" ")
}

/// What follows `// =` on a declaration's line.
fn annotation_after(span: &Span) -> Option<Span> {
    static MARK: LazyLock<Regex> = LazyLock::new(|| pattern(r"^[ \t,;}]*//[ \t]*="));
    let end = span.range.end;
    let rest = span.source.text[end..].lines().next()?;
    let mark = MARK.find(rest)?;
    Some(span.source.span(end + mark.end()..end + rest.len()))
}

/// Splits at spaces that stand outside brackets and quotes.
fn words(span: &Span) -> Vec<Span> {
    let mut words = Vec::new();
    let mut word_start = None;
    let mut open_brackets = 0_i32;
    let mut open_quote = None;
    for (offset, character) in span.text().char_indices() {
        let at = span.range.start + offset;
        match character {
            _ if open_quote == Some(character) => open_quote = None,
            _ if open_quote.is_some() => {}
            '"' | '\'' => open_quote = Some(character),
            '(' | '[' | '{' => open_brackets += 1,
            ')' | ']' | '}' => open_brackets -= 1,
            _ if character.is_whitespace() && open_brackets <= 0 => {
                words.extend(word_start.take().map(|start| span.source.span(start..at)));
                continue;
            }
            _ => {}
        }
        word_start.get_or_insert(at);
    }
    words.extend(word_start.map(|start| span.source.span(start..span.range.end)));
    words
}

/// Applies the default and hints that follow `// =`.
fn annotate(param: &mut Param, comment: &Span) -> Result<()> {
    let words = words(comment);
    let (default, hints) = words
        .split_first()
        .ok_or_else(|| comment.error("a default must follow `=`"))?;
    let default = Node::parse_value(default)?;
    if let ParamType::Numbers(Scalar::Float, width @ (3 | 4)) = param.ty
        && default.as_text().is_some()
    {
        param.ty = ParamType::Color(width);
    }
    for hint in hints {
        apply_hint(param, hint)?;
    }
    param.ty.check_default(&default)?;
    param.default = Some(default);
    Ok(())
}

fn apply_hint(param: &mut Param, hint: &Span) -> Result<()> {
    let called = hint
        .text()
        .strip_suffix(')')
        .and_then(|text| text.split_once('('));
    let (name, arguments) = called.unwrap_or((hint.text(), ""));
    if !HINTS.contains(&name) {
        return Err(hint
            .error(format!("there is no hint `{name}`"))
            .suggest(name, HINTS));
    }
    let malformed = || {
        let error = hint.error(format!("the hint `{name}` does not fit here"));
        error.hint(
            "write range(least, most) on a number, accumulate(period) or travels on an f32, \
             one_of(\"a\", \"b\") on a u32, screen on a vec2f, and srgb, data or text on a texture",
        )
    };
    let arguments = Node::parse_text(&format!("[{arguments}]")).map_err(|_| malformed())?;
    let arguments = arguments.items();
    let numbers: Vec<f64> = arguments
        .iter()
        .map(|argument| argument.number().unwrap_or(f64::NAN))
        .collect();

    match (name, numbers.as_slice(), &param.ty) {
        ("range", &[least, most], _) if least < most => param.range = Some((least, most)),
        ("accumulate", &[period], &ParamType::FLOAT) if period > 0.0 => {
            param.ty = ParamType::Rate(period)
        }
        ("travels", [], &ParamType::FLOAT) => param.travels = true,
        ("screen", [], ParamType::Numbers(Scalar::Float, 2)) => param.ty = ParamType::Screen,
        ("srgb" | "data", [], ParamType::Texture { .. }) => {
            param.ty = ParamType::Texture {
                srgb: name == "srgb",
            }
        }
        ("text", [] | [_], ParamType::Texture { .. }) => {
            let anchor = arguments.first().map(|name| name.text().map(str::to_owned));
            param.ty = ParamType::Text {
                anchor: anchor.transpose().map_err(|_| malformed())?,
            }
        }
        ("one_of", [_, ..], ParamType::Numbers(Scalar::Unsigned, 1)) => {
            let words = arguments
                .iter()
                .map(|word| word.as_text().map(str::to_owned));
            param.ty = ParamType::Choice(words.collect::<Option<_>>().ok_or_else(malformed)?);
        }
        _ => return Err(malformed()),
    }
    Ok(())
}

/// Checks a hook's signature, and says whether it takes `params`.
pub fn check_hook(function: &Function, hook: Hook, has_params: bool, span: &Span) -> Result<bool> {
    let short_name = |ty: &TypeExpression| ty.to_string().replace("<f32>", "f");
    let mut takes: Vec<String> = function
        .parameters
        .iter()
        .map(|parameter| short_name(&parameter.ty))
        .collect();
    let takes_params = has_params && takes.pop_if(|last| last == "Params").is_some();
    let returns = function.return_type.as_ref().map(short_name);
    if takes == hook.takes() && returns.as_deref() == Some(hook.returns()) {
        return Ok(takes_params);
    }

    let mut wanted = hook.takes().join(", ");
    if has_params {
        wanted += ", Params";
    }
    let error = span.error(format!("the hook `{hook}` has the wrong signature"));
    Err(error.hint(format!(
        "it must be `fn {hook}({wanted}) -> {}`",
        hook.returns()
    )))
}

/// The error for a file that has none of its kind's hooks.
pub fn no_hooks(source: &Arc<Source>, kind: Kind) -> Diagnostic {
    let hooks = kind.hooks().iter().filter(|hook| hook.stands_alone());
    let names: Vec<String> = hooks.map(|hook| format!("`fn {hook}`")).collect();
    let error = source
        .span(0..0)
        .error(format!("this {kind} module has no hook"));
    error.hint(format!("it needs {}", names.join(" or ")))
}
