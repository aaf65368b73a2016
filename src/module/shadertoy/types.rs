//! GLSL's types, and values that have one.

use std::fmt;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scalar {
    Float,
    Int,
    Unsigned,
    Bool,
}

/// Each with its name, the start of its vectors' names, and its name in WGSL.
const SCALARS: [(Scalar, &str, &str, &str); 4] = [
    (Scalar::Float, "float", "vec", "f32"),
    (Scalar::Int, "int", "ivec", "i32"),
    (Scalar::Unsigned, "uint", "uvec", "u32"),
    (Scalar::Bool, "bool", "bvec", "bool"),
];

#[derive(Debug)]
pub struct Struct {
    pub name: Rc<str>,
    pub wgsl: String,
    pub members: Vec<(Rc<str>, Type)>,
    /// The numbers that it holds in all.
    pub size: usize,
}

impl PartialEq for Struct {
    fn eq(&self, other: &Self) -> bool {
        self.wgsl == other.wgsl
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    Void,
    /// A scalar, or a vector of this many.
    Numbers(Scalar, usize),
    /// Columns, and rows.
    Matrix(usize, usize),
    Array(Rc<Type>, usize),
    Struct(Rc<Struct>),
    /// In WGSL it is the number of a channel.
    Sampler,
}

impl Type {
    pub const FLOAT: Self = Self::Numbers(Scalar::Float, 1);
    pub const INT: Self = Self::Numbers(Scalar::Int, 1);
    pub const BOOL: Self = Self::Numbers(Scalar::Bool, 1);

    pub fn built_in(name: &str) -> Option<Self> {
        let width = |digit: &str| digit.parse().ok().filter(|it| (2..=4).contains(it));
        if let Some(shape) = name.strip_prefix("mat") {
            let (columns, rows) = shape.split_once('x').unwrap_or((shape, shape));
            return Some(Self::Matrix(width(columns)?, width(rows)?));
        }
        match name {
            "void" => Some(Self::Void),
            "sampler2D" | "samplerCube" => Some(Self::Sampler),
            _ => SCALARS.iter().find_map(|(scalar, single, vector, _)| {
                let width = if name == *single {
                    1
                } else {
                    width(name.strip_prefix(vector)?)?
                };
                Some(Self::Numbers(*scalar, width))
            }),
        }
    }

    pub fn wgsl(&self) -> String {
        match self {
            Self::Void => String::new(),
            Self::Numbers(scalar, 1) => SCALARS[*scalar as usize].3.into(),
            Self::Numbers(scalar, width) => format!("vec{width}<{}>", SCALARS[*scalar as usize].3),
            Self::Matrix(columns, rows) => format!("mat{columns}x{rows}f"),
            Self::Array(element, length) => format!("array<{}, {length}>", element.wgsl()),
            Self::Struct(structure) => structure.wgsl.clone(),
            Self::Sampler => "i32".into(),
        }
    }

    /// What an index gives, and how many of those there are.
    pub fn elements(&self) -> Option<(Self, usize)> {
        match self {
            Self::Numbers(scalar, width @ 2..) => Some((Self::Numbers(*scalar, 1), *width)),
            Self::Matrix(columns, rows) => Some((Self::Numbers(Scalar::Float, *rows), *columns)),
            Self::Array(element, length) => Some((element.as_ref().clone(), *length)),
            _ => None,
        }
    }

    /// The numbers that it holds in all.
    pub fn size(&self) -> usize {
        match (self, self.elements()) {
            (Self::Struct(structure), _) => structure.size,
            (_, Some((element, count))) => count.saturating_mul(element.size()),
            (_, None) => 1,
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Void => write!(out, "void"),
            Self::Numbers(scalar, 1) => write!(out, "{}", SCALARS[*scalar as usize].1),
            Self::Numbers(scalar, width) => write!(out, "{}{width}", SCALARS[*scalar as usize].2),
            Self::Matrix(columns, rows) if columns == rows => write!(out, "mat{columns}"),
            Self::Matrix(columns, rows) => write!(out, "mat{columns}x{rows}"),
            Self::Array(element, length) => write!(out, "{element}[{length}]"),
            Self::Struct(structure) => write!(out, "{}", structure.name),
            Self::Sampler => write!(out, "sampler2D"),
        }
    }
}

/// A WGSL expression with no side effects, which a `.` or a `[` may follow.
#[derive(Clone, Debug)]
pub struct Value {
    pub code: String,
    pub ty: Type,
}

impl Value {
    pub fn new(code: impl Into<String>, ty: Type) -> Self {
        let code = code.into();
        Self { code, ty }
    }

    pub fn void() -> Self {
        Self::new("", Type::Void)
    }

    /// A constructor's call.
    pub fn of(ty: Type, parts: impl IntoIterator<Item = Self>) -> Self {
        Self::new(format!("{}({})", ty.wgsl(), listed(parts)), ty)
    }

    /// A scalar as a vector of this width. Anything else stays as it is.
    pub fn widened(self, width: usize) -> Self {
        match self.ty {
            Type::Numbers(scalar, 1) if width > 1 => Self::of(Type::Numbers(scalar, width), [self]),
            _ => self,
        }
    }

    /// With numbers of another kind.
    pub fn converted(self, to: Scalar) -> Self {
        match self.ty {
            Type::Numbers(from, width) if from != to => Self::of(Type::Numbers(to, width), [self]),
            _ => self,
        }
    }

    /// Its components, columns, elements or members.
    pub fn parts(&self) -> Vec<Self> {
        let code = &self.code;
        if let Type::Struct(structure) = &self.ty {
            let members = structure.members.iter().enumerate();
            return members
                .map(|(it, (_, ty))| Self::new(format!("{code}.m{it}"), ty.clone()))
                .collect();
        }
        let (element, count) = self.ty.elements().unwrap_or((Type::Void, 0));
        (0..count)
            .map(|it| Self::new(format!("{code}[{it}]"), element.clone()))
            .collect()
    }

    /// Each of its numbers, in order.
    pub fn scalars(&self) -> Vec<Self> {
        match self.parts().as_slice() {
            [] => vec![self.clone()],
            parts => parts.iter().flat_map(Self::scalars).collect(),
        }
    }
}

pub fn listed(values: impl IntoIterator<Item = Value>) -> String {
    let codes: Vec<String> = values.into_iter().map(|value| value.code).collect();
    codes.join(", ")
}

/// Such as "(vec2, float)".
pub fn signature<'a>(types: impl IntoIterator<Item = &'a Type>) -> String {
    let names: Vec<String> = types.into_iter().map(Type::to_string).collect();
    format!("({})", names.join(", "))
}
