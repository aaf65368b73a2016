//! Turns a Shadertoy image shader, which is GLSL ES 3.00, into an ordinary post module.
//!
//! naga's reader of GLSL will not do. Real shaders rely on much that it refuses or gets wrong, such
//! as variables that start as zeros, side effects within expressions, and assignment to swizzles.
//!
//! `lexer`, `macros` and the two parsers make the tree of `syntax`. The rest check its types and
//! write WGSL, each file for one kind of node.

mod built_ins;
mod calls;
mod constant;
mod constructors;
mod expressions;
mod items;
mod lexer;
mod macros;
mod operators;
mod parse_expression;
mod parse_statement;
mod parser;
mod places;
mod statements;
mod syntax;
#[cfg(test)]
mod tests;
mod types;
mod writer;

use std::sync::Arc;

use super::param::{Param, ParamType};
use crate::diagnostic::{Diagnostic, Result, Source};
use crate::files::toml_tree::Node;
use lexer::Fault;
use parser::Parser;
use writer::Writer;

const PRELUDE: &str = include_str!("../../../shaders/engine/shadertoy.glsl");
const BRIDGE: &str = include_str!("../../../shaders/engine/shadertoy.wgsl");
/// It goes through the shader's macros, one of which may be `mainImage` itself.
const MAIN: &str = "vec4 segue_image() { vec4 segue_color; mainImage(segue_color, gl_FragCoord.xy); \
     return segue_color; }";
const CHANNELS: [&str; 4] = ["iChannel0", "iChannel1", "iChannel2", "iChannel3"];

/// The WGSL, and a parameter for each channel.
pub fn translate(source: &Arc<Source>) -> Result<(Arc<Source>, Vec<Param>)> {
    let wgsl = to_wgsl(&source.text).map_err(|fault| error(source, fault))?;
    let name = format!("{} (as WGSL)", source.path.display());
    let params: Result<Vec<Param>> = CHANNELS.into_iter().map(channel).collect();
    Ok((Source::new(name, wgsl), params?))
}

fn channel(name: &str) -> Result<Param> {
    let doc = format!("What the shader reads as `{name}`.");
    Ok(Param {
        default: Some(Node::parse_text("\"black\"")?),
        ..Param::new(name, doc, ParamType::Texture { srgb: false })
    })
}

fn error(source: &Arc<Source>, fault: Fault) -> Diagnostic {
    let is_the_authors = !fault.at.is_empty();
    let error = Diagnostic {
        hint: fault.hint,
        ..source.span(fault.at).error(fault.message)
    };
    if is_the_authors {
        return error;
    }
    error.hint("a Shadertoy shader defines `void mainImage(out vec4 fragColor, in vec2 fragCoord)`")
}

fn to_wgsl(text: &str) -> Result<String, Fault> {
    let mut macros = macros::Macros::default();
    let prelude = macros.expand_file(lexer::unplaced(PRELUDE))?;
    let own = macros.expand_file(lexer::tokens(text))?;
    let main = macros.expand_file(lexer::unplaced(MAIN))?;
    let mentions = |word: &str| own.iter().any(|token| token.is(word));
    let bridge = bridge(mentions(CHANNELS[0]), mentions("textureLod"));

    let mut writer = Writer::default();
    for tokens in [prelude, own, main] {
        for item in Parser::new(tokens).items()? {
            writer.item(&item)?;
        }
    }
    Ok(writer.finish()? + &bridge)
}

/// Reading the picture takes a pass of its own, and blurring it several, so a shader that cannot
/// need them does not mention them.
fn bridge(reads_the_picture: bool, picks_levels: bool) -> String {
    let picture = match (reads_the_picture, picks_levels) {
        (false, _) => "vec3f(0.0)",
        (true, false) => "input_color(uv)",
        (true, true) => "input_blurred(uv, level)",
    };
    format!("{BRIDGE}\nfn segue_picture(uv: vec2f, level: f32) -> vec3f {{ return {picture}; }}")
}
