//! Reads a module's declarations: its doc, its hooks, and the parameters with their `// =` comments.

use std::ops::Range;
use std::sync::{Arc, LazyLock};

use regex_lite::Regex;
use wesl::syntax::{Function, GlobalDeclaration, TranslationUnit};

use super::{Hook, Kind, Param, ParamType, Scalar};
use crate::diagnostic::{Result, Source, Span};
use crate::files::toml_tree::Node;
use crate::limits;

/// Keys that belong to a stack's entry, and so cannot name a parameter.
pub const ENTRY_KEYS: [&str; 7] = [
    "use", "name", "enabled", "blend", "opacity", "duration", "ease",
];
const HINTS: [&str; 6] = ["range", "accumulate", "one_of", "travels", "srgb", "data"];

pub fn doc(text: &str) -> String {
    let lines = text
        .lines()
        .map(str::trim)
        .skip_while(|line| line.is_empty() || line.starts_with("// "))
        .map_while(|line| line.strip_prefix("//!"));
    lines
        .map(|line| line.strip_prefix(' ').unwrap_or(line))
        .collect::<Vec<&str>>()
        .join("\n")
}

/// The members of `Params` in order, then the textures and shapes.
pub fn params(source: &Arc<Source>, unit: &TranslationUnit) -> Result<Vec<Param>> {
    let mut members: Vec<(String, String, Range<usize>)> = Vec::new();
    let mut globals = Vec::new();
    for declaration in &unit.global_declarations {
        match declaration.node() {
            GlobalDeclaration::Struct(fields) if *fields.ident.name() == "Params" => {
                members.extend(fields.members.iter().map(|member| {
                    (
                        member.ident.to_string(),
                        member.ty.to_string(),
                        member.span().range(),
                    )
                }));
            }
            GlobalDeclaration::Declaration(global) if is_resource(global) => {
                globals.push((
                    global.ident.to_string(),
                    global
                        .ty
                        .as_ref()
                        .map(ToString::to_string)
                        .unwrap_or_default(),
                    declaration.span().range(),
                ));
            }
            _ => {}
        }
    }
    let is_list = |name: &&str| {
        members
            .iter()
            .any(|(other, ty, _)| other == name && ty.starts_with("array"))
    };
    let each = members.iter().chain(&globals).map(|(name, ty, range)| {
        let span = source.span(range.clone());
        match name.strip_suffix("_count").filter(is_list) {
            Some(list) if ty == "u32" => Ok(Param {
                name: name.clone(),
                doc: String::new(),
                ty: ParamType::Count(list.into()),
                default: None,
                range: None,
                travels: false,
            }),
            _ if ENTRY_KEYS.contains(&name.as_str()) => Err(span.error(format!(
                "`{name}` belongs to the entry, so it cannot name a parameter"
            ))),
            _ => param(name, ty, &span),
        }
    });
    each.collect()
}

/// Whether a global is a `var` with no address space: something that the engine must bind.
pub fn is_resource(global: &wesl::syntax::Declaration) -> bool {
    matches!(global.kind, wesl::syntax::DeclarationKind::Var(None))
        && global
            .ty
            .as_ref()
            .is_some_and(|ty| !ty.ident.name().starts_with("sampler"))
}

fn base_type(written: &str) -> Option<ParamType> {
    static VECTOR: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^vec([234])(?:([fiu])|<(f|i|u|b)(?:32|ool)>)$").expect("valid pattern")
    });
    let scalar = |letter: &str| {
        [
            ("f", Scalar::Float),
            ("i", Scalar::Int),
            ("u", Scalar::Unsigned),
            ("b", Scalar::Bool),
        ]
        .into_iter()
        .find(|(known, _)| *known == letter)
        .map(|(_, scalar)| scalar)
    };
    let written = written.replace(' ', "").replace("vec4<f32>,", "vec4f,");
    Some(match written.as_str() {
        "f32" | "i32" | "u32" | "bool" => ParamType::Numbers(scalar(&written[..1])?, 1),
        "texture_2d<f32>" => ParamType::Texture { srgb: true },
        "Shape" => ParamType::Shape,
        _ => match written.strip_prefix("array<vec4f,") {
            Some(rest) => ParamType::List(
                rest.trim_end_matches(['>', 'u'])
                    .parse()
                    .ok()
                    .filter(|length| (1..=limits::LIST).contains(length))?,
            ),
            None => {
                let found = VECTOR.captures(&written)?;
                ParamType::Numbers(
                    scalar(found.get(2).or(found.get(3))?.as_str())?,
                    found[1].parse().ok()?,
                )
            }
        },
    })
}

fn param(name: &str, written_type: &str, span: &Span) -> Result<Param> {
    static MARK: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"^[ \t,;}]*//[ \t]*=").expect("valid pattern"));
    let text = &span.source.text;
    let ty = base_type(written_type).ok_or_else(|| {
        let hint = format!(
            "use f32, i32, u32, bool, a vector or array<vec4f, N> with N up to {}; outside the struct, texture_2d<f32> or Shape",
            limits::LIST
        );
        span.error(format!("a parameter cannot be of type `{written_type}`")).hint(hint)
    })?;
    let above = text[..span.range.start]
        .rsplit('\n')
        .skip(1)
        .map_while(|line| line.trim().strip_prefix("///"));
    let mut doc: Vec<&str> = above.map(str::trim).collect();
    doc.reverse();
    let mut param = Param {
        name: name.into(),
        doc: doc.join(" "),
        ty,
        default: None,
        range: None,
        travels: false,
    };
    let rest = text[span.range.end..].lines().next().unwrap_or("");
    match MARK.find(rest) {
        _ if param.ty == ParamType::Shape => {}
        Some(mark) => annotate(
            &mut param,
            &span
                .source
                .span(span.range.end + mark.end()..span.range.end + rest.len()),
        )?,
        None => {
            return Err(span
                .error(format!("the parameter `{name}` has no default"))
                .hint("end its line with a comment such as `// = 1`"));
        }
    }
    Ok(param)
}

/// Splits at spaces that stand outside brackets and quotes.
fn words(span: &Span) -> Vec<Span> {
    let (mut found, mut depth, mut quote, mut start) =
        (Vec::new(), 0_i32, None::<char>, None::<usize>);
    for (offset, character) in span.source.text[span.range.clone()].char_indices() {
        let at = span.range.start + offset;
        match character {
            _ if quote.is_some() => quote = quote.filter(|open| *open != character),
            '"' | '\'' => quote = Some(character),
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            _ if character.is_whitespace() && depth <= 0 => {
                found.extend(start.take().map(|start| span.source.span(start..at)));
                continue;
            }
            _ => {}
        }
        start.get_or_insert(at);
    }
    found.extend(start.map(|start| span.source.span(start..span.range.end)));
    found
}

/// Applies the default and hints that follow `// =`.
pub fn annotate(param: &mut Param, comment: &Span) -> Result<()> {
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
    hints.iter().try_for_each(|hint| apply_hint(param, hint))?;
    param.ty.check_default(&default)?;
    param.default = Some(default);
    Ok(())
}

fn apply_hint(param: &mut Param, hint: &Span) -> Result<()> {
    let text = &hint.source.text[hint.range.clone()];
    let (name, arguments) = text
        .strip_suffix(')')
        .and_then(|text| text.split_once('('))
        .unwrap_or((text, ""));
    let listed = format!("[{arguments}]");
    let malformed = || {
        hint.error(format!("the hint `{name}` does not fit here")).hint(
        "write range(least, most) on a number, accumulate(period) or travels on an f32, one_of(\"a\", \"b\") on a u32, and srgb or data on a texture",
    )
    };
    if !HINTS.contains(&name) {
        return Err(hint
            .error(format!("there is no hint `{name}`"))
            .suggest(name, HINTS));
    }
    let arguments = Node::parse_value(&Source::new("", &listed).span(0..listed.len()))
        .map_err(|_| malformed())?;
    let numbers: Vec<f64> = arguments
        .items()
        .iter()
        .map(|argument| argument.number().unwrap_or(f64::NAN))
        .collect();
    match (name, numbers.as_slice(), &param.ty) {
        ("range", &[least, most], _) if least < most => param.range = Some((least, most)),
        ("accumulate", &[period], &ParamType::FLOAT) if period > 0.0 => {
            param.ty = ParamType::Rate(period)
        }
        ("travels", [], &ParamType::FLOAT) => param.travels = true,
        ("srgb" | "data", [], ParamType::Texture { .. }) => {
            param.ty = ParamType::Texture {
                srgb: name == "srgb",
            }
        }
        ("one_of", [_, ..], ParamType::Numbers(Scalar::Unsigned, 1)) => {
            param.ty = ParamType::Choice(
                arguments
                    .items()
                    .iter()
                    .map(|word| word.as_text().map(str::to_owned))
                    .collect::<Option<_>>()
                    .ok_or_else(malformed)?,
            );
        }
        _ => return Err(malformed()),
    }
    Ok(())
}

/// Checks a hook's signature, and says whether it takes `params`.
pub fn check_hook(
    function: &Function,
    Hook(name, inputs, output): &Hook,
    has_params: bool,
    span: &Span,
) -> Result<bool> {
    let plain = |ty: &wesl::syntax::TypeExpression| ty.to_string().replace("<f32>", "f");
    let mut found: Vec<String> = function
        .parameters
        .iter()
        .map(|parameter| plain(&parameter.ty))
        .collect();
    let takes_params = has_params && found.pop_if(|last| last == "Params").is_some();
    if found == *inputs && function.return_type.as_ref().map(plain).as_deref() == Some(output) {
        return Ok(takes_params);
    }
    let wanted = [*inputs, if has_params { &["Params"][..] } else { &[] }]
        .concat()
        .join(", ");
    Err(span
        .error(format!("the hook `{name}` has the wrong signature"))
        .hint(format!("it must be `fn {name}({wanted}) -> {output}`")))
}

/// The error for a file that has none of its kind's hooks.
pub fn no_hooks(source: &Arc<Source>, kind: Kind) -> crate::diagnostic::Diagnostic {
    let names: Vec<String> = kind
        .hooks()
        .iter()
        .map(|hook| format!("`fn {}`", hook.0))
        .collect();
    let hint = if kind == Kind::Transition {
        format!("it needs {}", names[0])
    } else {
        format!("it needs {}", names.join(" or "))
    };
    source
        .span(0..0)
        .error(format!("this {} module has no hook", kind.name()))
        .hint(hint)
}
