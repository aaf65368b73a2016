//! Turns a GL Transition into an ordinary transition module, through naga.
//!
//! Uniforms become plain globals that the hook fills from `Params`. Every rewrite keeps the text's
//! length, so naga's errors fall on the author's own line and column.

use std::fmt::Write;
use std::ops::Range;
use std::sync::{Arc, LazyLock};

use regex_lite::Regex;
use wgsl_parse::SyntaxNode;

use super::{Param, ParamType, Scalar, reach};
use crate::diagnostic::{Diagnostic, Result, Source, Span};
use crate::files::toml_tree::Node;

const PRELUDE: &str = include_str!("../../shaders/engine/gl_transition.glsl");
const BRIDGE: &str = include_str!("../../shaders/engine/gl_transition.wgsl");
const REPLACED: [&str; 4] = ["getFromColor", "getToColor", "segue_sample", "segue_entry"];

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("valid pattern")
}

static COMMENT: LazyLock<Regex> = LazyLock::new(|| pattern(r"//[^\n]*|(?s:/\*.*?\*/)"));
static UNIFORM: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\b(uniform)\s+(?:(?:highp|mediump|lowp)\s+)?(\w+)\s+([^;]+);"));
static DEFAULT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^[ \t]*(?:/\*\s*=\s*([^*]*?)\s*\*/|;[ \t]*(?://[ \t]*=[ \t]*([^;\n]*)|/\*\s*=\s*([^*]*?)\s*\*/))",
    )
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
    let spaces: String = code[range.clone()]
        .bytes()
        .map(|byte| if byte == b'\n' { '\n' } else { ' ' })
        .collect();
    code.replace_range(range, &spaces);
}

pub fn translate(source: &Arc<Source>) -> Result<(Arc<Source>, Vec<Param>)> {
    reach::check_nesting(source)?;
    let mut code = source.text.clone();
    for comment in COMMENT.find_iter(&source.text) {
        blank(&mut code, comment.range());
    }
    let bare = code.clone();
    IGNORED
        .find_iter(&bare)
        .for_each(|line| blank(&mut code, line.range()));
    let mut params = Vec::new();
    for found in UNIFORM.captures_iter(&bare) {
        let [keyword, ty, names] =
            [1, 2, 3].map(|group| found.get(group).expect("every group takes part"));
        blank(&mut code, keyword.range());
        for name in NAME.find_iter(names.as_str()) {
            params.push(uniform(
                ty.as_str(),
                &source.span(names.start() + name.start()..names.start() + name.end()),
            )?);
        }
    }
    // A global may be computed from `progress` or a uniform, so it is assigned once those are.
    let mut start = String::new();
    for found in GLOBAL.captures_iter(&bare) {
        let value = found.get(2).expect("every group takes part");
        if bare[..value.start()].matches('{').count() == bare[..value.start()].matches('}').count()
            && !has_comma_list(value.as_str())
        {
            let _ = write!(start, "{} {};", &found[1], value.as_str());
            blank(&mut code, value.range());
        }
    }
    let glsl = format!(
        "{PRELUDE}{code}\nvoid segue_main() {{ {start} segue_color = transition(segue_uv); }}\nvoid main() {{ segue_main(); }}\n"
    );
    let wgsl = to_wgsl(source, &glsl, &params)? + BRIDGE + &hook(&params);
    // Textures follow the members of `Params`, as in any module.
    params.sort_by_key(|param| matches!(param.ty, ParamType::Texture { .. }));
    Ok((
        Source::new(format!("{} (as WGSL)", source.path.display()), wgsl),
        params,
    ))
}

/// Whether an initialiser runs on into another declaration: `float a = 1.0, b = 2.0;`.
fn has_comma_list(value: &str) -> bool {
    value
        .match_indices(',')
        .any(|(at, _)| value[..at].matches('(').count() == value[..at].matches(')').count())
}

fn uniform(glsl_type: &str, span: &Span) -> Result<Param> {
    let name = &span.source.text[span.range.clone()];
    let (scalar, width) = match glsl_type.split_once("vec").unwrap_or((glsl_type, "1")) {
        ("sampler2D", _) => (None, "1"),
        ("float" | "", width) => (Some(Scalar::Float), width),
        ("int" | "i", width) => (Some(Scalar::Int), width),
        ("bool" | "b", width) => (Some(Scalar::Bool), width),
        _ => (None, ""),
    };
    let width: usize = width
        .parse()
        .ok()
        .filter(|width| (1..=4).contains(width))
        .ok_or_else(|| span.error(format!("a uniform cannot be of type `{glsl_type}`")))?;
    let written = DEFAULT
        .captures(&span.source.text[span.range.end..])
        .and_then(|found| found.iter().skip(1).flatten().next())
        .map_or("", |default| default.as_str());
    let literals = LITERAL.find_iter(
        written
            .split_once('(')
            .map_or(written, |(_, arguments)| arguments),
    );
    let mut numbers: Vec<f64> = literals
        .map(|literal| {
            literal
                .as_str()
                .parse()
                .unwrap_or(f64::from(literal.as_str() == "true"))
        })
        .take(width)
        .collect();
    numbers.resize(width, numbers.first().copied().unwrap_or(0.0));
    let each: Vec<String> = numbers
        .iter()
        .map(|number| {
            if scalar == Some(Scalar::Bool) {
                (*number != 0.0).to_string()
            } else {
                format!("{number:?}")
            }
        })
        .collect();
    let (ty, default) = match scalar {
        None => (ParamType::Texture { srgb: false }, "\"white\"".to_owned()),
        Some(scalar) => (
            ParamType::Numbers(scalar, width),
            if width == 1 {
                each.concat()
            } else {
                format!("[{}]", each.join(", "))
            },
        ),
    };
    let default = Node::parse_value(&Source::new("", &default).span(0..default.len()))
        .and_then(|node| ty.check_default(&node).map(|()| node));
    let default = default
        .map_err(|_| span.error(format!("`{written}` is not a default for a `{glsl_type}`")))?;
    Ok(Param {
        name: name.into(),
        doc: format!("The uniform `{name}`."),
        ty,
        default: Some(default),
        range: None,
        travels: false,
    })
}

fn to_wgsl(source: &Arc<Source>, glsl: &str, params: &[Param]) -> Result<String> {
    let failed = |range: Option<Range<usize>>, message: String| -> Diagnostic {
        match range.filter(|range| range.start < PRELUDE.len() + source.text.len()) {
            Some(range) => source
                .span(
                    range.start.saturating_sub(PRELUDE.len())
                        ..range.end.saturating_sub(PRELUDE.len()),
                )
                .error(message),
            None => source
                .span(0..0)
                .error(message)
                .hint("a GL Transition defines `vec4 transition(vec2 uv)`"),
        }
    };
    let parsed =
        naga::front::glsl::Frontend::default().parse(&naga::ShaderStage::Fragment.into(), glsl);
    let mut module = parsed.map_err(|all| {
        all.errors.first().map_or_else(
            || failed(None, all.to_string()),
            |error| failed(error.meta.to_range(), error.kind.to_string()),
        )
    })?;
    // The author's names get a prefix, so that none meets one of the bridge's or one that WGSL reserves.
    let rename = |name: &mut Option<String>| {
        if let Some(name) = name
            .as_mut()
            .filter(|name| !name.starts_with("segue_") && !REPLACED.contains(&name.as_str()))
        {
            *name = params
                .iter()
                .position(|param| param.name == *name)
                .map_or_else(
                    || format!("their_{name}"),
                    |index| format!("uniform{index}_value"),
                );
        }
    };
    module
        .global_variables
        .iter_mut()
        .for_each(|(_, global)| rename(&mut global.name));
    module
        .constants
        .iter_mut()
        .for_each(|(_, constant)| rename(&mut constant.name));
    module
        .functions
        .iter_mut()
        .for_each(|(_, function)| rename(&mut function.name));
    module
        .entry_points
        .iter_mut()
        .for_each(|entry| entry.name = "segue_entry".into());
    let validated = naga::valid::Validator::new(
        naga::valid::ValidationFlags::all(),
        naga::valid::Capabilities::default(),
    )
    .validate(&module);
    let info = validated.map_err(|error| {
        failed(
            error.spans().last().and_then(|(span, _)| span.to_range()),
            super::program::cause(error.as_inner()),
        )
    })?;
    let wgsl =
        naga::back::wgsl::write_string(&module, &info, naga::back::wgsl::WriterFlags::empty())
            .map_err(|error| failed(None, error.to_string()))?;
    let mut unit = reach::parse(&Source::new(&source.path, wgsl))
        .map_err(|error| failed(None, error.message))?;
    unit.global_declarations.retain(|declaration| {
        declaration
            .ident()
            .is_none_or(|name| !REPLACED.contains(&name.name().as_str()))
    });
    Ok(unit.to_string())
}

/// `Params`, the textures, and the hook that hands them to the translated code.
fn hook(params: &[Param]) -> String {
    let (mut members, mut textures, mut cases, mut setup) =
        (String::new(), String::new(), String::new(), String::new());
    for (index, param) in params.iter().enumerate() {
        let _ = if let ParamType::Texture { .. } = param.ty {
            let _ = writeln!(textures, "var {}: texture_2d<f32>;", param.name);
            let _ = writeln!(
                cases,
                "if index == {index} {{ return textureSampleLevel({}, linear_clamp, segue_flip(uv), 0.0); }}",
                param.name
            );
            write!(setup, "uniform{index}_value = {index}; ")
        } else {
            let _ = write!(members, "value{index}: {}, ", param.ty.wgsl());
            write!(setup, "uniform{index}_value = params.value{index}; ")
        };
    }
    let (declared, argument) = if members.is_empty() {
        (String::new(), "")
    } else {
        (format!("struct Params {{ {members}}}"), ", params: Params")
    };
    format!(
        "{declared}\n{textures}fn segue_sample(index: i32, uv: vec2f) -> vec4f {{ {cases}return vec4f(1.0); }}\n\
         fn transition(uv: vec2f, amount: f32{argument}) -> vec3f {{ {setup}return segue_run(uv, amount); }}\n"
    )
}
