//! A parameter's declaration, and reading plain TOML values of its type.

use glam::DVec4;

use crate::anim::color;
use crate::diagnostic::Result;
use crate::files::toml_tree::{Node, Value};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scalar {
    Float,
    Int,
    Unsigned,
    Bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ParamType {
    /// A scalar, or a vector of this many.
    Numbers(Scalar, usize),
    /// With three or four channels.
    Color(usize),
    /// A rate, handed over as its running total wrapped at this period.
    Rate(f64),
    Choice(Vec<String>),
    /// At most this many `vec4f`.
    List(usize),
    /// The length of the list parameter with this name.
    Count(String),
    Texture {
        srgb: bool,
    },
    Shape,
}

#[derive(Clone, Debug)]
pub struct Param {
    pub name: String,
    pub doc: String,
    pub ty: ParamType,
    pub default: Option<Node>,
    /// The slider's ends. Values outside them are allowed.
    pub range: Option<(f64, f64)>,
    /// It is a speed that a field's substeps must keep up with.
    pub travels: bool,
}

impl Param {
    /// The default as its author wrote it.
    pub fn default_text(&self) -> &str {
        self.default
            .as_ref()
            .map_or("", |node| &node.span.source.text[node.span.range.clone()])
    }

    /// Whether a scene can set it.
    pub fn is_settable(&self) -> bool {
        !matches!(self.ty, ParamType::Count(_))
    }
}

/// The built-in one-texel textures.
const SWATCHES: [(&str, [u8; 4]); 5] = [
    ("white", [255; 4]),
    ("black", [0, 0, 0, 255]),
    ("grey", [128, 128, 128, 255]),
    ("normal", [128, 128, 255, 255]),
    ("clear", [0; 4]),
];

/// Finds a colour that a scene has named.
pub type Palette<'a> = &'a [(String, DVec4)];

impl ParamType {
    pub const FLOAT: Self = Self::Numbers(Scalar::Float, 1);

    pub fn wgsl(&self) -> String {
        match self {
            Self::Numbers(scalar, width) => {
                let name = ["f32", "i32", "u32", "bool"][*scalar as usize];
                if *width == 1 {
                    name.into()
                } else {
                    format!("vec{width}<{name}>")
                }
            }
            Self::Color(width) => format!("vec{width}<f32>"),
            Self::Rate(_) => "f32".into(),
            Self::Choice(_) | Self::Count(_) => "u32".into(),
            Self::List(length) => format!("array<vec4f, {length}>"),
            Self::Texture { .. } => "texture_2d<f32>".into(),
            Self::Shape => "Shape".into(),
        }
    }

    /// What a scene's author gives it, in a word or two.
    pub fn describe(&self) -> String {
        match self {
            Self::Numbers(Scalar::Bool, 1) => "bool".into(),
            Self::Numbers(Scalar::Float, 1) => "number".into(),
            Self::Numbers(_, 1) | Self::Count(_) => "whole number".into(),
            Self::Numbers(_, width) => format!("vector of {width}"),
            Self::Color(_) => "colour".into(),
            Self::Rate(_) => "rate".into(),
            Self::Choice(words) => format!("one of {}", words.join(", ")),
            Self::List(length) => format!("list of up to {length}"),
            Self::Texture { .. } => "texture".into(),
            Self::Shape => "shape".into(),
        }
    }

    pub fn swatch(name: &str) -> Option<[u8; 4]> {
        SWATCHES
            .iter()
            .find(|(swatch, _)| *swatch == name)
            .map(|(_, texel)| *texel)
    }

    /// Checks a declaration's default.
    pub(super) fn check_default(&self, node: &Node) -> Result<()> {
        match self {
            Self::Texture { .. } => {
                let name = node.text()?;
                Self::swatch(name).map(drop).ok_or_else(|| {
                    node.error(format!("there is no plain texture `{name}`"))
                        .suggest(name, SWATCHES.map(|(name, _)| name))
                })
            }
            Self::List(length) => list_items(node, *length)?
                .iter()
                .try_for_each(|item| self.read(item, &[]).map(drop)),
            _ => self.read(node, &[]).map(drop),
        }
    }

    /// One unkeyed value of this type; for a list, one item.
    pub fn read(&self, node: &Node, palette: Palette<'_>) -> Result<DVec4> {
        match self {
            Self::Numbers(scalar, width) => numbers(node, *scalar, *width),
            Self::Rate(_) => numbers(node, Scalar::Float, 1),
            Self::Color(_) => read_color(node, palette),
            Self::Choice(words) => {
                let word = node.text()?;
                let index = words.iter().position(|choice| choice == word);
                Ok(DVec4::splat(index.ok_or_else(|| {
                    node.error(format!("`{word}` is not a choice here"))
                        .suggest(word, words)
                })? as f64))
            }
            Self::List(_) => match node.items() {
                [position, shade] if !matches!(shade.value, Value::Number(_)) => {
                    Ok(read_color(shade, palette)?.with_w(position.number()?))
                }
                [
                    Node {
                        value: Value::Text(_),
                        ..
                    },
                ] => read_color(&node.items()[0], palette),
                parts @ ([_] | [_, _] | [_, _, _] | [_, _, _, _]) => {
                    fill(DVec4::ZERO, parts, Node::number)
                }
                _ => Err(node.expected("one to four numbers, a colour, or [position, colour]")),
            },
            Self::Count(_) | Self::Texture { .. } | Self::Shape => {
                Err(node.expected(&self.describe()))
            }
        }
    }

    /// The items of a list parameter.
    pub fn items<'a>(&self, node: &'a Node) -> Result<&'a [Node]> {
        list_items(
            node,
            if let Self::List(length) = self {
                *length
            } else {
                0
            },
        )
    }
}

fn list_items(node: &Node, most: usize) -> Result<&[Node]> {
    let items = node.list()?;
    if items.len() > most {
        Err(node.expected(&format!("a list of at most {most}")))
    } else {
        Ok(items)
    }
}

fn fill(mut value: DVec4, parts: &[Node], read: impl Fn(&Node) -> Result<f64>) -> Result<DVec4> {
    for (index, part) in parts.iter().enumerate() {
        value[index] = read(part)?;
    }
    Ok(value)
}

fn numbers(node: &Node, scalar: Scalar, width: usize) -> Result<DVec4> {
    let one = |node: &Node| {
        let (least, most) = match (scalar, &node.value) {
            (Scalar::Bool, _) => return node.flag().map(f64::from),
            (Scalar::Float, _) => return node.number(),
            (Scalar::Int, _) => (f64::from(i32::MIN), f64::from(i32::MAX)),
            (Scalar::Unsigned, _) => (0.0, f64::from(u32::MAX)),
        };
        let number = node.number()?;
        if number.fract() == 0.0 && (least..=most).contains(&number) {
            Ok(number)
        } else {
            Err(node.expected(&format!("a whole number from {least} to {most}")))
        }
    };
    match node.as_list() {
        Some(parts) if width > 1 && parts.len() == width => fill(DVec4::ZERO, parts, one),
        Some(_) if width > 1 => Err(node.expected(&format!("a list of {width} numbers"))),
        // One number stands for every component.
        _ => one(node).map(DVec4::splat),
    }
}

fn read_color(node: &Node, palette: Palette<'_>) -> Result<DVec4> {
    match &node.value {
        Value::Text(text) => {
            let named = palette
                .iter()
                .find(|(name, _)| name == text)
                .map(|(_, color)| *color);
            named.or_else(|| color::parse_hex(text)).ok_or_else(|| {
                let error = node
                    .error(format!("`{text}` is not a colour"))
                    .hint("write \"#rgb\", \"#rrggbb\", \"#rrggbbaa\", linear [r, g, b], or a name from [colors]");
                if text.starts_with('#') { error } else { error.suggest(text, palette.iter().map(|(name, _)| name)) }
            })
        }
        Value::List(parts) if matches!(parts.len(), 3 | 4) => fill(DVec4::ONE, parts, Node::number),
        _ => Err(node.expected("a colour")),
    }
}
