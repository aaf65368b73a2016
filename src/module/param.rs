//! A parameter's declaration, and reading plain TOML values of its type.

use std::collections::HashMap;

use glam::DVec4;

use crate::anim::color;
use crate::diagnostic::Result;
use crate::files::toml_tree::{Content, Node};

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
    /// A place in the frame, handed over as a uv of the picture.
    Screen,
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
    /// Words, which are set for the picture's size. Their lines line up on the side that the choice
    /// with this name ends in.
    Text {
        anchor: Option<String>,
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
    /// With no default and no hints yet.
    pub(super) fn new(name: &str, doc: String, ty: ParamType) -> Self {
        Self {
            name: name.into(),
            doc,
            ty,
            default: None,
            range: None,
            travels: false,
        }
    }
    /// The default as its author wrote it.
    pub fn default_text(&self) -> &str {
        self.default.as_ref().map_or("", |node| node.span.text())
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

/// The colours that a scene has named.
pub type Palette = HashMap<String, DVec4>;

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
            Self::Screen => "vec2<f32>".into(),
            Self::Rate(_) => "f32".into(),
            Self::Choice(_) | Self::Count(_) => "u32".into(),
            Self::List(length) => format!("array<vec4f, {length}>"),
            Self::Texture { .. } | Self::Text { .. } => "texture_2d<f32>".into(),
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
            Self::Screen => "place on screen".into(),
            Self::Rate(_) => "rate".into(),
            Self::Choice(words) => format!("one of {}", words.join(", ")),
            Self::List(length) => format!("list of up to {length}"),
            Self::Texture { .. } => "texture".into(),
            Self::Text { .. } => "text".into(),
            Self::Shape => "shape".into(),
        }
    }

    /// Whether it can be written as `{ object = "name" }`.
    pub fn may_follow_an_object(&self) -> bool {
        matches!(self, Self::Numbers(Scalar::Float, 3) | Self::Screen)
    }

    /// How many `vec4u` it takes among its stack's values.
    pub fn slots(&self) -> usize {
        match self {
            Self::List(length) => *length,
            // The three rows that `map_uv` projects with.
            Self::Texture { .. } => 3,
            // What `text_box` reads.
            Self::Text { .. } => 3,
            // A matrix, then the first point and the count.
            Self::Shape => 5,
            _ => 1,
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
                if Self::swatch(name).is_none() {
                    let error = node.error(format!("there is no plain texture `{name}`"));
                    return Err(error.suggest(name, SWATCHES.map(|(name, _)| name)));
                }
            }
            Self::Text { .. } => {
                node.text()?;
            }
            Self::List(_) => {
                for item in self.items(node)? {
                    list_item(item, &Palette::new())?;
                }
            }
            _ => {
                self.read(node, &Palette::new())?;
            }
        }
        Ok(())
    }

    /// One unkeyed value of this type; for a list, one item.
    pub fn read(&self, node: &Node, palette: &Palette) -> Result<DVec4> {
        match self {
            Self::Numbers(scalar, width) => numbers(node, *scalar, *width),
            Self::Screen => numbers(node, Scalar::Float, 2),
            Self::Rate(_) => numbers(node, Scalar::Float, 1),
            Self::Color(_) => read_color(node, palette),
            Self::Choice(words) => choice(node, words),
            Self::List(_) => list_item(node, palette),
            Self::Count(_) | Self::Texture { .. } | Self::Text { .. } | Self::Shape => {
                Err(node.expected(&self.describe()))
            }
        }
    }

    /// The items of a list parameter.
    pub fn items<'a>(&self, node: &'a Node) -> Result<&'a [Node]> {
        let most = self.slots();
        let items = node.list()?;
        if items.len() > most {
            return Err(node.expected(&format!("a list of at most {most}")));
        }
        Ok(items)
    }
}

fn choice(node: &Node, words: &[String]) -> Result<DVec4> {
    let word = node.text()?;
    match words.iter().position(|choice| choice == word) {
        Some(index) => Ok(DVec4::splat(index as f64)),
        None => Err(node
            .error(format!("`{word}` is not a choice here"))
            .suggest(word, words)),
    }
}

fn list_item(node: &Node, palette: &Palette) -> Result<DVec4> {
    match node.items() {
        [position, color] if !matches!(color.content, Content::Number(_)) => {
            Ok(read_color(color, palette)?.with_w(position.number()?))
        }
        [color] if color.as_text().is_some() => read_color(color, palette),
        parts if (1..=4).contains(&parts.len()) => fill(DVec4::ZERO, parts, Node::number),
        _ => Err(node.expected("one to four numbers, a colour, or [position, colour]")),
    }
}

fn fill(mut value: DVec4, parts: &[Node], read: impl Fn(&Node) -> Result<f64>) -> Result<DVec4> {
    for (index, part) in parts.iter().enumerate() {
        value[index] = read(part)?;
    }
    Ok(value)
}

fn number(node: &Node, scalar: Scalar) -> Result<f64> {
    let (least, most) = match scalar {
        Scalar::Bool => return node.flag().map(f64::from),
        Scalar::Float => return node.number(),
        Scalar::Int => (f64::from(i32::MIN), f64::from(i32::MAX)),
        Scalar::Unsigned => (0.0, f64::from(u32::MAX)),
    };
    let number = node.number()?;
    if number.fract() != 0.0 || !(least..=most).contains(&number) {
        return Err(node.expected(&format!("a whole number from {least} to {most}")));
    }
    Ok(number)
}

fn numbers(node: &Node, scalar: Scalar, width: usize) -> Result<DVec4> {
    match node.as_list() {
        Some(parts) if width > 1 && parts.len() == width => {
            fill(DVec4::ZERO, parts, |part| number(part, scalar))
        }
        Some(_) if width > 1 => Err(node.expected(&format!("a list of {width} numbers"))),
        // One number stands for every component.
        _ => number(node, scalar).map(DVec4::splat),
    }
}

fn read_color(node: &Node, palette: &Palette) -> Result<DVec4> {
    let text = match &node.content {
        Content::Text(text) => text,
        Content::List(parts) if matches!(parts.len(), 3 | 4) => {
            return fill(DVec4::ONE, parts, Node::number);
        }
        _ => return Err(node.expected("a colour")),
    };
    if let Some(color) = palette
        .get(text)
        .copied()
        .or_else(|| color::parse_hex(text))
    {
        return Ok(color);
    }
    let error = node.error(format!("`{text}` is not a colour"));
    let error = error.hint(
        "write \"#rgb\", \"#rrggbb\", \"#rrggbbaa\", linear [r, g, b], or a name from [colors]",
    );
    if text.starts_with('#') {
        return Err(error);
    }
    let names: std::collections::BTreeSet<&String> = palette.keys().collect();
    Err(error.suggest(text, names))
}
