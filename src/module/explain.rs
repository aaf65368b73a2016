//! Turns what the parser and naga say into messages for a module's author.

use std::error::Error;
use std::sync::{Arc, LazyLock};

use naga::common::wgsl::TypeContext;
use naga::proc::{ResolveContext, TypeResolution};
use naga::valid::{CallError, ExpressionError, FunctionError, ValidationError};
use naga::{Expression, Function, Handle, WithSpan};
use regex_lite::Regex;

use super::source_map::Linked;
use crate::diagnostic::{Diagnostic, Source, Span, closest};
use crate::pattern::pattern;

/// Names from GLSL, and what to write for each.
const GLSL_NAMES: [(&str, &str); 18] = [
    (
        "mod",
        "WGSL has no `mod`: write `x - y * floor(x / y)`, or `x % y` if x is never negative",
    ),
    ("float", "WGSL writes `f32`"),
    ("int", "WGSL writes `i32`"),
    ("uint", "WGSL writes `u32`"),
    ("ivec2", "WGSL writes `vec2i`"),
    ("ivec3", "WGSL writes `vec3i`"),
    ("mat2", "WGSL writes `mat2x2f`"),
    ("mat3", "WGSL writes `mat3x3f`"),
    ("mat4", "WGSL writes `mat4x4f`"),
    ("dFdx", "WGSL writes `dpdx`"),
    ("dFdy", "WGSL writes `dpdy`"),
    ("inversesqrt", "WGSL writes `inverseSqrt`"),
    (
        "texture",
        "WGSL writes `textureSample(map, linear_repeat, uv)`",
    ),
    (
        "texture2D",
        "WGSL writes `textureSample(map, linear_repeat, uv)`",
    ),
    ("texelFetch", "WGSL writes `textureLoad(map, texel, 0)`"),
    ("gl_FragCoord", "write `pixel.uv * frame.size`"),
    ("iTime", "write `frame.time`"),
    ("iResolution", "write `frame.size`"),
];

fn glsl_name(name: &str) -> Option<&'static str> {
    GLSL_NAMES
        .iter()
        .find(|(glsl, _)| *glsl == name)
        .map(|(_, hint)| *hint)
}

/// The line up to where a span starts.
fn line_before(span: &Span) -> &str {
    let before = &span.source.text[..span.range.start];
    before.rsplit('\n').next().unwrap_or("")
}

pub fn syntax_error(source: &Arc<Source>, error: &wgsl_parse::Error) -> Diagnostic {
    static DECLARATION: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"\b(void|float|u?int|bool|[iub]?vec[234]|mat[234])\s+$"));
    static BARE_BRANCH: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"\b(if|for|while)\s*\([^{]*\)\s*$"));

    // The parser lists every token that could follow, which buries the cause.
    let whole = error.error.to_string();
    let message = match whole.split_once(", expected") {
        Some((cause, tokens)) if tokens.matches(", ").count() > 3 => cause,
        _ => &whole,
    };
    let message = message
        .replace('"', "")
        .replace("`identifier `", "`")
        .replace("``", "`");

    let span = source.span(error.span.range());
    let before = line_before(&span);
    let error = span.error(message);
    if let Some(hint) = glsl_name(span.text()) {
        error.hint(hint)
    } else if DECLARATION.is_match(before) {
        error.hint("WGSL declares with `let a = 1.0;`, `var a = 1.0;` and `fn f(x: f32) -> f32`")
    } else if before.trim_end().ends_with('?') || span.text() == "?" {
        error.hint("WGSL has no `a ? b : c`: write `select(c, b, a)`")
    } else if BARE_BRANCH.is_match(before) {
        error.hint("WGSL needs braces round even one statement")
    } else if whole.starts_with("unexpected") {
        error.hint("look for a missing `;`, `,` or bracket just before it")
    } else {
        error
    }
}

/// An error in linked code that naga finds as it reads.
pub fn reading_error(linked: &Linked, error: &naga::front::wgsl::ParseError) -> Diagnostic {
    let message = linked.unmangle(error.message());
    let range = error
        .labels()
        .find_map(|(span, _)| span.to_range())
        .unwrap_or_default();
    let culprit = &linked.text[range.clone()];
    let mut labels = error.labels().map(|(_, label)| linked.unmangle(label));
    let label = labels.find(|label| !label.is_empty() && !message.contains(label));

    let hint = if message.contains("no definition in scope") {
        glsl_name(culprit)
            .map(str::to_owned)
            .or_else(|| similar_name(linked, culprit, range.start))
    } else if message.contains("invalid left-hand side") {
        Some(assignment_hint(culprit))
    } else if message.starts_with("inconsistent type passed") {
        let found = label.unwrap_or_default();
        Some(format!(
            "{found}, and WGSL does not widen a number to a vector here: write `max(v, \
             vec3f(0.0))`"
        ))
    } else if message == "too many arguments passed to `atan`" {
        Some("WGSL writes `atan2(y, x)`".into())
    } else {
        label
    };
    Diagnostic {
        span: linked.origin(range),
        hint,
        ..Diagnostic::new(message)
    }
}

/// Looks among the globals, and the words of the same function up to `at`.
fn similar_name(linked: &Linked, unknown: &str, at: usize) -> Option<String> {
    let function = linked.text[..at].rsplit("fn ").next().unwrap_or("");
    let nearby = function.split(|character: char| !character.is_alphanumeric() && character != '_');
    let globals = linked.known_names.iter().map(String::as_str);
    let name = closest(unknown, globals.chain(nearby))?;
    Some(format!("did you mean `{}`?", linked.unmangle(name)))
}

fn assignment_hint(place: &str) -> String {
    static SWIZZLE: LazyLock<Regex> = LazyLock::new(|| pattern(r"\.([xyzw]{2,4}|[rgba]{2,4})$"));
    if SWIZZLE.is_match(place) {
        "WGSL assigns one component or the whole vector: write `p = vec3f(p.xy * k, p.z)`".into()
    } else {
        "an argument or a `let` cannot change: copy it first, as in `var out = surface;`".into()
    }
}

/// The last links of an error's chain of causes, which are the ones that say what is wrong.
pub fn cause(error: &dyn Error) -> String {
    let chain = std::iter::successors(Some(error), |error| (*error).source());
    let links: Vec<String> = chain.map(ToString::to_string).collect();
    let wanted = if links.len() > 2 { 2 } else { 1 };
    links[links.len() - wanted..].join(": ")
}

pub fn validation_error(
    linked: &Linked,
    module: &naga::Module,
    error: &WithSpan<ValidationError>,
) -> Diagnostic {
    // naga names expressions by their index in brackets, which means nothing to an author.
    static INDEX: LazyLock<Regex> = LazyLock::new(|| pattern(r" ?\[\d+\]"));

    let typed = match error.as_inner() {
        ValidationError::Function { handle, source, .. } => Types {
            module,
            function: &module.functions[*handle],
        }
        .describe(source),
        _ => None,
    };
    let message = typed.unwrap_or_else(|| INDEX.replace_all(&cause(error.as_inner()), "").into());

    // Of several spans, the first is the whole function.
    let ranges: Vec<_> = error
        .spans()
        .filter_map(|(span, _)| span.to_range())
        .collect();
    let inner = ranges.iter().skip(usize::from(ranges.len() > 1));
    let origins = inner.filter_map(|range| linked.origin(range.clone()));
    Diagnostic {
        span: origins.max_by_key(|span| span.range.start),
        ..Diagnostic::new(linked.unmangle(&message))
    }
}

/// Names the types in one function's mistakes, as WGSL writes them.
struct Types<'a> {
    module: &'a naga::Module,
    function: &'a Function,
}

impl Types<'_> {
    fn describe(&self, error: &FunctionError) -> Option<String> {
        match error {
            FunctionError::InvalidCall { function, error } => {
                self.call(&self.module.functions[*function], error)
            }
            FunctionError::InvalidStoreTypes { value, .. } => {
                let found = self.of(*value)?;
                Some(format!(
                    "this value, a `{found}`, is not of the type that it is assigned to"
                ))
            }
            FunctionError::InvalidReturnType {
                expected_ty: Some(ty),
                ..
            } => Some(format!(
                "the function must return a `{}` on every path",
                self.name(*ty)
            )),
            FunctionError::Expression { handle, source } => self.expression(*handle, source),
            _ => None,
        }
    }

    fn call(&self, callee: &Function, error: &CallError) -> Option<String> {
        let name = callee.name.as_deref()?;
        let types: Vec<String> = callee
            .arguments
            .iter()
            .map(|argument| self.name(argument.ty))
            .collect();
        let takes = format!("`{name}` takes ({})", types.join(", "));
        match error {
            CallError::ArgumentType {
                index,
                seen_expression,
                ..
            } => Some(format!(
                "{takes}, but argument {} is a `{}`",
                index + 1,
                self.of(*seen_expression)?
            )),
            CallError::ArgumentCount { seen, .. } => Some(format!(
                "{takes}, but the number of arguments here is {seen}"
            )),
            other => Some(format!("the call to `{name}` is invalid: {other}")),
        }
    }

    fn expression(
        &self,
        expression: Handle<Expression>,
        error: &ExpressionError,
    ) -> Option<String> {
        match (error, &self.function.expressions[expression]) {
            (
                ExpressionError::InvalidBinaryOperandTypes { .. },
                Expression::Binary { left, right, .. },
            ) => Some(format!(
                "this operator cannot combine a `{}` with a `{}`",
                self.of(*left)?,
                self.of(*right)?
            )),
            (
                _,
                Expression::Select {
                    reject,
                    accept,
                    condition,
                },
            ) => {
                let types = [self.of(*reject)?, self.of(*accept)?, self.of(*condition)?];
                Some(format!(
                    "`select` takes two values of one type and then a condition, not ({})",
                    types.join(", ")
                ))
            }
            _ => None,
        }
    }

    fn name(&self, ty: Handle<naga::Type>) -> String {
        self.module.to_ctx().type_to_string(ty)
    }

    fn of(&self, expression: Handle<Expression>) -> Option<String> {
        let function = self.function;
        let context = ResolveContext::with_locals(
            self.module,
            &function.local_variables,
            &function.arguments,
        );
        // An expression's type follows from those of the expressions before it.
        let mut types: Vec<TypeResolution> = Vec::new();
        for (_, each) in function.expressions.iter().take(expression.index() + 1) {
            let resolved = context.resolve(each, |earlier| Ok(&types[earlier.index()]));
            types.push(resolved.ok()?);
        }
        Some(
            self.module
                .to_ctx()
                .type_resolution_to_string(types.last()?),
        )
    }
}
