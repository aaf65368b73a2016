//! Turns a GL Transition into an ordinary transition module, through naga.
//!
//! Uniforms become plain globals that the hook fills from `Params`. Every rewrite keeps the text's
//! length, so naga's errors fall on the author's own line and column.

use std::ops::Range;
use std::sync::{Arc, LazyLock};

use naga::valid::{Capabilities, ValidationFlags, Validator};
use regex_lite::Regex;
use wgsl_parse::SyntaxNode;

use super::bounds::{self, Language};
use super::param::{Param, ParamType, Scalar};
use super::{explain, outline};
use crate::diagnostic::{Diagnostic, Result, Source, Span};
use crate::files::toml_tree::Node;
use crate::pattern::pattern;

const PRELUDE: &str = include_str!("../../shaders/engine/gl_transition.glsl");
const BRIDGE: &str = include_str!("../../shaders/engine/gl_transition.wgsl");
/// Functions of the translation that the bridge has its own versions of, or that only naga needs.
const REPLACED: [&str; 4] = ["getFromColor", "getToColor", "segue_sample", "segue_entry"];

static UNIFORM: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\b(uniform)\s+(?:(?:highp|mediump|lowp)\s+)?(\w+)\s+([^;]+);"));
/// What follows a uniform's name: `/* = 1 */`, `; // = 1` or `; /* = 1 */`.
static DEFAULT: LazyLock<Regex> = LazyLock::new(|| {
    let block = r"/\*\s*=\s*([^*]*?)\s*\*/";
    let line = r"//[ \t]*=[ \t]*([^;\n]*)";
    pattern(&format!(r"^[ \t]*(?:{block}|;[ \t]*(?:{line}|{block}))"))
});
static GLOBAL: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?m)^[ \t]*(?:float|int|bool|[ib]?vec[234]|mat[234])\s+(\w+)\s*(=[^;]*);")
});
static IGNORED: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\bprecision\s+\w+\s+\w+\s*;|#version[^\n]*"));
static NAME: LazyLock<Regex> = LazyLock::new(|| pattern(r"\w+"));
static LITERAL: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"true|false|[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"));

fn blank(code: &mut String, range: Range<usize>) {
    let spaces = bounds::blanked(&code[range.clone()]);
    code.replace_range(range, &spaces);
}

/// The WGSL, and a parameter for each uniform.
pub fn translate(source: &Arc<Source>) -> Result<(Arc<Source>, Vec<Param>)> {
    bounds::check_text(source, Language::Glsl)?;
    let original = bounds::without_comments(&source.text, Language::Glsl);
    let mut code = original.clone();
    for ignored in IGNORED.find_iter(&original) {
        blank(&mut code, ignored.range());
    }
    let mut params = take_uniforms(source, &original, &mut code)?;
    let assignments = take_initialisers(&original, &mut code);

    let main = format!("void segue_main() {{ {assignments} segue_color = transition(segue_uv); }}");
    let glsl = format!("{PRELUDE}{code}\n{main}\nvoid main() {{ segue_main(); }}\n");
    let wgsl = to_wgsl(source, &glsl, &params)? + BRIDGE + &hook(&params);

    // Textures follow the members of `Params`, as in any module.
    params.sort_by_key(|param| matches!(param.ty, ParamType::Texture { .. }));
    let name = format!("{} (as WGSL)", source.path.display());
    Ok((Source::new(name, wgsl), params))
}

/// Turns each uniform into a plain global.
fn take_uniforms(source: &Arc<Source>, original: &str, code: &mut String) -> Result<Vec<Param>> {
    let mut params = Vec::new();
    for found in UNIFORM.captures_iter(original) {
        let [keyword, ty, names] =
            [1, 2, 3].map(|group| found.get(group).expect("every group takes part"));
        blank(code, keyword.range());
        for name in NAME.find_iter(names.as_str()) {
            let span = source.span(names.start() + name.start()..names.start() + name.end());
            params.push(uniform(ty.as_str(), &span)?);
        }
    }
    Ok(params)
}

/// A global may be computed from `progress` or a uniform, so it is assigned once those are.
fn take_initialisers(original: &str, code: &mut String) -> String {
    let mut assignments = String::new();
    let mut open_braces = 0;
    let mut counted_to = 0;
    for found in GLOBAL.captures_iter(original) {
        let value = found.get(2).expect("every group takes part");
        let between = &original[counted_to..value.start()];
        open_braces += between.matches('{').count().cast_signed();
        open_braces -= between.matches('}').count().cast_signed();
        counted_to = value.start();

        if open_braces == 0 && !has_comma_list(value.as_str()) {
            assignments += &format!("{} {};", &found[1], value.as_str());
            blank(code, value.range());
        }
    }
    assignments
}

/// Whether an initialiser runs on into another declaration: `float a = 1.0, b = 2.0;`.
fn has_comma_list(value: &str) -> bool {
    let mut open_brackets = 0;
    for character in value.chars() {
        match character {
            '(' => open_brackets += 1,
            ')' => open_brackets -= 1,
            ',' if open_brackets == 0 => return true,
            _ => {}
        }
    }
    false
}

fn uniform_type(glsl_type: &str) -> Option<ParamType> {
    if glsl_type == "sampler2D" {
        return Some(ParamType::Texture { srgb: false });
    }
    let (prefix, width) = glsl_type.split_once("vec").unwrap_or((glsl_type, "1"));
    let scalar = match prefix {
        "float" | "" => Scalar::Float,
        "int" | "i" => Scalar::Int,
        "bool" | "b" => Scalar::Bool,
        _ => return None,
    };
    let width = width.parse().ok()?;
    (1..=4)
        .contains(&width)
        .then_some(ParamType::Numbers(scalar, width))
}

/// `name` is where the uniform's name is written.
fn uniform(glsl_type: &str, name: &Span) -> Result<Param> {
    let Some(ty) = uniform_type(glsl_type) else {
        return Err(name.error(format!("a uniform cannot be of type `{glsl_type}`")));
    };
    let comment = DEFAULT.captures(&name.source.text[name.range.end..]);
    let written = comment.and_then(|found| found.iter().skip(1).flatten().next());
    let written = written.map_or("", |default| default.as_str());

    let invalid = |_| name.error(format!("`{written}` is not a default for a `{glsl_type}`"));
    let default = Node::parse_text(&default_as_toml(written, &ty)).map_err(invalid)?;
    ty.check_default(&default).map_err(invalid)?;

    let doc = format!("The uniform `{}`.", name.text());
    Ok(Param {
        default: Some(default),
        ..Param::new(name.text(), doc, ty)
    })
}

/// `vec2(0.5)` becomes `[0.5, 0.5]`, and no default becomes zeros.
fn default_as_toml(written: &str, ty: &ParamType) -> String {
    let ParamType::Numbers(scalar, width) = *ty else {
        return "\"white\"".into();
    };
    let arguments = written
        .split_once('(')
        .map_or(written, |(_, arguments)| arguments);
    let value_of = |literal: &str| literal.parse().unwrap_or(f64::from(literal == "true"));
    let mut numbers: Vec<f64> = LITERAL
        .find_iter(arguments)
        .map(|literal| value_of(literal.as_str()))
        .collect();
    numbers.resize(width, numbers.first().copied().unwrap_or(0.0));

    let spell = |number: f64| match scalar {
        Scalar::Bool => (number != 0.0).to_string(),
        _ => format!("{number:?}"),
    };
    let list = numbers
        .into_iter()
        .map(spell)
        .collect::<Vec<String>>()
        .join(", ");
    if width == 1 {
        list
    } else {
        format!("[{list}]")
    }
}

/// An error at a place in the GLSL that naga was given, which starts with the prelude.
fn error_at(source: &Arc<Source>, range: Option<Range<usize>>, message: String) -> Diagnostic {
    let own = |at: usize| at.saturating_sub(PRELUDE.len());
    match range {
        Some(range) if own(range.start) < source.text.len() => {
            source.span(own(range.start)..own(range.end)).error(message)
        }
        _ => source
            .span(0..0)
            .error(message)
            .hint("a GL Transition defines `vec4 transition(vec2 uv)`"),
    }
}

fn to_wgsl(source: &Arc<Source>, glsl: &str, params: &[Param]) -> Result<String> {
    let parsed =
        naga::front::glsl::Frontend::default().parse(&naga::ShaderStage::Fragment.into(), glsl);
    let mut module = parsed.map_err(|all| match all.errors.first() {
        Some(error) => error_at(source, error.meta.to_range(), error.kind.to_string()),
        None => error_at(source, None, all.to_string()),
    })?;
    rename(&mut module, params);

    let validated =
        Validator::new(ValidationFlags::all(), Capabilities::default()).validate(&module);
    let info = validated.map_err(|error| {
        let range = error.spans().last().and_then(|(span, _)| span.to_range());
        error_at(source, range, explain::cause(error.as_inner()))
    })?;
    let written =
        naga::back::wgsl::write_string(&module, &info, naga::back::wgsl::WriterFlags::empty());
    let wgsl = written.map_err(|error| error_at(source, None, error.to_string()))?;

    let parsed = outline::parse(&Source::new(&source.path, wgsl));
    let mut tree = parsed.map_err(|error| error_at(source, None, error.message))?;
    tree.global_declarations.retain(|declaration| {
        let name = declaration.ident().map(|name| name.to_string());
        !REPLACED.contains(&name.unwrap_or_default().as_str())
    });
    Ok(tree.to_string())
}

/// The author's names get a prefix, so that none meets one of the bridge's or one that WGSL
/// reserves.
fn rename(module: &mut naga::Module, params: &[Param]) {
    let globals = module
        .global_variables
        .iter_mut()
        .map(|(_, global)| &mut global.name);
    let constants = module
        .constants
        .iter_mut()
        .map(|(_, constant)| &mut constant.name);
    let functions = module
        .functions
        .iter_mut()
        .map(|(_, function)| &mut function.name);
    for name in globals.chain(constants).chain(functions).flatten() {
        if name.starts_with("segue_") || REPLACED.contains(&name.as_str()) {
            continue;
        }
        *name = match params.iter().position(|param| param.name == *name) {
            Some(index) => format!("uniform{index}_value"),
            None => format!("their_{name}"),
        };
    }
    for entry_point in &mut module.entry_points {
        entry_point.name = "segue_entry".into();
    }
}

/// `Params`, the textures, and the hook that hands them to the translated code.
fn hook(params: &[Param]) -> String {
    let mut members = String::new();
    let mut textures = String::new();
    let mut samples = String::new();
    let mut assignments = String::new();
    for (index, Param { name, ty, .. }) in params.iter().enumerate() {
        if let ParamType::Texture { .. } = ty {
            let sample = format!("textureSampleLevel({name}, linear_clamp, segue_flip(uv), 0.0)");
            textures += &format!("var {name}: texture_2d<f32>;\n");
            samples += &format!("if index == {index} {{ return {sample}; }}\n");
            assignments += &format!("uniform{index}_value = {index}; ");
        } else {
            members += &format!("value{index}: {}, ", ty.wgsl());
            assignments += &format!("uniform{index}_value = params.value{index}; ");
        }
    }

    let mut lines = vec![textures];
    let mut parameters = String::from("uv: vec2f, amount: f32");
    if !members.is_empty() {
        lines.push(format!("struct Params {{ {members}}}"));
        parameters += ", params: Params";
    }
    lines.extend([
        "fn segue_sample(index: i32, uv: vec2f) -> vec4f {".into(),
        format!("{samples}return vec4f(1.0); }}"),
        format!("fn transition({parameters}) -> vec3f {{"),
        format!("{assignments}return segue_run(uv, amount); }}"),
    ]);
    lines.join("\n")
}
