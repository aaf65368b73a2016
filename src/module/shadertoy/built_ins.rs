//! GLSL's built-in functions. `engine/shadertoy.glsl` has those that can be made of the others.

use super::types::{Scalar, Type, Value};
use super::writer::Writer;

/// Those that WGSL has under the same name, for one `float` or vector of them.
const ALIKE: [&str; 25] = [
    "acos",
    "acosh",
    "asin",
    "asinh",
    "atan",
    "atanh",
    "ceil",
    "cos",
    "cosh",
    "degrees",
    "exp",
    "exp2",
    "floor",
    "fract",
    "fwidth",
    "log",
    "log2",
    "radians",
    "round",
    "sin",
    "sinh",
    "sqrt",
    "tan",
    "trunc",
    "normalize",
];

/// A name, a letter for each parameter, one for the result, and the WGSL.
///
/// A capital stands for a scalar or a vector, of one width in each call: `F`, `I`, `U` and `B` for
/// their kinds of number, and `N` for any one kind. `V` is an `F` that is no scalar. `f`, `i`, `u`
/// and `b` are scalars, a digit is a vector of floats, `j` an `ivec2` and `s` a sampler.
///
/// In the WGSL, `#` and a digit is an argument, and `#` and a capital that type.
type Entry = (&'static str, &'static str, char, &'static str);

#[rustfmt::skip]
const OTHERS: &[Entry] = &[
    ("abs", "N", 'N', "abs(#0)"),
    ("all", "B", 'b', "all(#0)"),
    ("any", "B", 'b', "any(#0)"),
    ("atan", "FF", 'F', "atan2(#0, #1)"),
    ("clamp", "NNN", 'N', "min(max(#0, #1), #2)"),
    ("cross", "33", '3', "cross(#0, #1)"),
    ("dFdx", "F", 'F', "dpdx(#0)"),
    // Here y points down.
    ("dFdy", "F", 'F', "(-dpdy(#0))"),
    ("distance", "FF", 'f', "distance(#0, #1)"),
    ("dot", "ff", 'f', "(#0 * #1)"),
    ("dot", "VV", 'f', "dot(#0, #1)"),
    ("equal", "NN", 'B', "(#0 == #1)"),
    ("equal", "BB", 'B', "(#0 == #1)"),
    ("faceforward", "VVV", 'F', "faceForward(#0, #1, #2)"),
    ("floatBitsToInt", "F", 'I', "bitcast<#I>(#0)"),
    ("floatBitsToUint", "F", 'U', "bitcast<#U>(#0)"),
    ("greaterThan", "NN", 'B', "(#0 > #1)"),
    ("greaterThanEqual", "NN", 'B', "(#0 >= #1)"),
    ("intBitsToFloat", "I", 'F', "bitcast<#F>(#0)"),
    ("inversesqrt", "F", 'F', "inverseSqrt(#0)"),
    ("isinf", "F", 'B', "((bitcast<#U>(#0) & #U(0x7fffffffu)) == #U(0x7f800000u))"),
    ("isnan", "F", 'B', "((bitcast<#U>(#0) & #U(0x7fffffffu)) > #U(0x7f800000u))"),
    ("length", "F", 'f', "length(#0)"),
    ("lessThan", "NN", 'B', "(#0 < #1)"),
    ("lessThanEqual", "NN", 'B', "(#0 <= #1)"),
    ("max", "NN", 'N', "max(#0, #1)"),
    ("min", "NN", 'N', "min(#0, #1)"),
    ("mix", "FFF", 'F', "mix(#0, #1, #2)"),
    ("mix", "FFB", 'F', "select(#0, #1, #2)"),
    ("mod", "FF", 'F', "(#0 - #1 * floor(#0 / #1))"),
    ("normalize", "f", 'f', "sign(#0)"),
    ("not", "B", 'B', "(!#0)"),
    ("notEqual", "NN", 'B', "(#0 != #1)"),
    ("notEqual", "BB", 'B', "(#0 != #1)"),
    ("packHalf2x16", "2", 'u', "pack2x16float(#0)"),
    ("packSnorm2x16", "2", 'u', "pack2x16snorm(#0)"),
    ("packUnorm2x16", "2", 'u', "pack2x16unorm(#0)"),
    ("pow", "FF", 'F', "pow(#0, #1)"),
    ("reflect", "VV", 'F', "reflect(#0, #1)"),
    ("refract", "VVf", 'F', "refract(#0, #1, #2)"),
    ("roundEven", "F", 'F', "round(#0)"),
    ("sign", "F", 'F', "sign(#0)"),
    ("sign", "I", 'I', "sign(#0)"),
    // Shaders swap its edges to turn it round, which not every driver allows.
    ("smoothstep", "FFF", 'F', "smoothstep(#F(0), #F(1), (#2 - #0) / (#1 - #0))"),
    ("step", "FF", 'F', "step(#0, #1)"),
    // Shaders give it huge values, for which some drivers' own is not a number.
    ("tanh", "F", 'F', "tanh(clamp(#0, #F(-15), #F(15)))"),
    ("texelFetch", "sji", '4', "segue_fetch(#0, #1, #2)"),
    ("texture", "s2", '4', "segue_sample(#0, #1, dpdx(#1), dpdy(#1))"),
    ("texture", "s2f", '4', "segue_sample(#0, #1, dpdx(#1) * exp2(#2), dpdy(#1) * exp2(#2))"),
    ("texture", "s3", '4', "segue_level(#0, segue_panorama_uv(#1), 0.0)"),
    ("texture", "s3f", '4', "segue_level(#0, segue_panorama_uv(#1), #2)"),
    ("textureGrad", "s222", '4', "segue_sample(#0, #1, #2, #3)"),
    ("textureLod", "s2f", '4', "segue_level(#0, #1, #2)"),
    ("textureLod", "s3f", '4', "segue_level(#0, segue_panorama_uv(#1), #2)"),
    ("textureSize", "si", 'j', "segue_size_at(#0, #1)"),
    ("uintBitsToFloat", "U", 'F', "bitcast<#F>(#0)"),
    ("unpackHalf2x16", "u", '2', "unpack2x16float(#0)"),
    ("unpackSnorm2x16", "u", '2', "unpack2x16snorm(#0)"),
    ("unpackUnorm2x16", "u", '2', "unpack2x16unorm(#0)"),
];
const OF_MATRICES: [&str; 4] = ["determinant", "matrixCompMult", "outerProduct", "transpose"];

pub fn names() -> Vec<&'static str> {
    let others = OTHERS.iter().map(|(name, ..)| *name);
    others.chain(ALIKE).chain(OF_MATRICES).collect()
}

/// What the capitals stand for in one call.
#[derive(Clone, Copy)]
struct Generic {
    any: Scalar,
    width: usize,
}

impl Generic {
    fn of(letters: &str, arguments: &[Value]) -> Self {
        let mut generic = Self {
            any: Scalar::Float,
            width: 1,
        };
        for (letter, argument) in letters.chars().zip(arguments) {
            if let (true, Type::Numbers(scalar, width)) = (letter.is_uppercase(), &argument.ty) {
                generic.width = generic.width.max(*width);
                if letter == 'N' && *scalar != Scalar::Bool {
                    generic.any = *scalar;
                }
            }
        }
        generic
    }

    fn type_of(self, letter: char) -> Type {
        let width = if letter.is_uppercase() { self.width } else { 1 };
        match letter.to_ascii_lowercase() {
            's' => Type::Sampler,
            'j' => Type::Numbers(Scalar::Int, 2),
            'i' => Type::Numbers(Scalar::Int, width),
            'u' => Type::Numbers(Scalar::Unsigned, width),
            'b' => Type::Numbers(Scalar::Bool, width),
            'n' => Type::Numbers(self.any, width),
            'v' => Type::Numbers(Scalar::Float, width.max(2)),
            other => Type::Numbers(
                Scalar::Float,
                other.to_digit(10).map_or(width, |it| it as usize),
            ),
        }
    }

    /// The arguments as the letters take them, with scalars widened.
    fn fitted(self, letters: &str, arguments: &[Value]) -> Option<Vec<Value>> {
        let fit = |(letter, argument): (char, &Value)| {
            let widens = letter.is_uppercase() && letter != 'V';
            let fitted = argument
                .clone()
                .widened(if widens { self.width } else { 1 });
            (fitted.ty == self.type_of(letter)).then_some(fitted)
        };
        let fitted: Option<Vec<Value>> = letters.chars().zip(arguments).map(fit).collect();
        fitted.filter(|_| letters.len() == arguments.len())
    }
}

impl Writer {
    /// `None` if there is none with this name that takes such arguments.
    pub fn built_in(&mut self, name: &str, arguments: &[Value]) -> Option<Value> {
        let same_name = format!("{name}(#0)");
        let alike = ALIKE
            .contains(&name)
            .then_some((name, "F", 'F', same_name.as_str()));
        let mut entries = OTHERS
            .iter()
            .copied()
            .filter(|it| it.0 == name)
            .chain(alike);
        let found = entries.find_map(|(_, letters, result, wgsl)| {
            let generic = Generic::of(letters, arguments);
            let fitted = generic.fitted(letters, arguments)?;
            Some(Value::new(
                self.filled(wgsl, generic, fitted),
                generic.type_of(result),
            ))
        });
        found.or_else(|| self.of_matrix(name, arguments))
    }

    fn filled(&mut self, wgsl: &str, generic: Generic, arguments: Vec<Value>) -> String {
        let mut code = wgsl.to_owned();
        for letter in ['F', 'I', 'U'] {
            code = code.replace(&format!("#{letter}"), &generic.type_of(letter).wgsl());
        }
        for (index, argument) in arguments.into_iter().enumerate() {
            let mark = format!("#{index}");
            let is_repeated = wgsl.matches(&mark).count() > 1;
            let argument = if is_repeated {
                self.pinned(argument)
            } else {
                argument
            };
            code = code.replace(&mark, &argument.code);
        }
        code
    }

    fn of_matrix(&mut self, name: &str, arguments: &[Value]) -> Option<Value> {
        use Type::{Matrix, Numbers};
        let types: Vec<&Type> = arguments.iter().map(|it| &it.ty).collect();
        let called = |ty: Type| Some(Value::new(format!("{name}({})", arguments[0].code), ty));
        match (name, types.as_slice()) {
            ("transpose", [Matrix(columns, rows)]) => called(Matrix(*rows, *columns)),
            ("determinant", [Matrix(columns, rows)]) if columns == rows => called(Type::FLOAT),
            ("matrixCompMult", [Matrix(..), Matrix(..)]) => {
                self.by_columns("*", arguments[0].clone(), arguments[1].clone())
            }
            (
                "outerProduct",
                [
                    Numbers(Scalar::Float, rows @ 2..),
                    Numbers(Scalar::Float, columns @ 2..),
                ],
            ) => {
                let [column, row] = [0, 1].map(|it| self.pinned(arguments[it].clone()));
                let scaled =
                    |by: Value| Value::new(format!("{} * {}", column.code, by.code), by.ty);
                Some(Value::of(
                    Matrix(*columns, *rows),
                    row.parts().into_iter().map(scaled),
                ))
            }
            _ => None,
        }
    }
}
