//! Easing curves: Robert Penner's families and CSS cubic Béziers.

use std::f64::consts::TAU;

use keyframe::{EasingFunction, functions};

use crate::diagnostic::Result;
use crate::files::toml_tree::Node;

type Curve = fn(f64) -> f64;

/// Each family's `_in` curve; `_out` and `_in_out` are its reflections.
const FAMILIES: [(&str, Curve); 9] = [
    ("sine", |x| functions::EaseIn.y(x)),
    ("quad", |x| functions::EaseInQuad.y(x)),
    ("cubic", |x| functions::EaseInCubic.y(x)),
    ("quart", |x| functions::EaseInQuart.y(x)),
    ("quint", |x| functions::EaseInQuint.y(x)),
    // Penner's curve starts at 2^-10; shifted, it starts at 0 without a jump.
    ("expo", |x| ((10.0 * x).exp2() - 1.0) / 1023.0),
    ("back", |x| x * x * (2.70158 * x - 1.70158)),
    ("elastic", |x| {
        ((10.0 * x).exp2() - 1.0) / 1023.0 * ((x - 1.0) * TAU / 0.3).cos()
    }),
    ("bounce", |x| 1.0 - bounce(1.0 - x)),
];
/// Which end of a named ease is the gentle one.
#[derive(Clone, Copy, Debug, PartialEq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Side {
    In,
    Out,
    InOut,
}

/// Four parabolas, each a quarter the height of the last.
fn bounce(x: f64) -> f64 {
    let arcs = [(0.0, 0.0), (1.5, 0.75), (2.25, 0.9375), (2.625, 0.984_375)];
    let heights = arcs.map(|(middle, floor)| (2.75 * x - middle).powi(2) + floor);
    heights.into_iter().fold(1.0, f64::min)
}

/// The height at `x` of a CSS cubic Bézier curve.
fn bezier([x1, y1, x2, y2]: [f64; 4], x: f64) -> f64 {
    let along = |first: f64, second: f64, t: f64| {
        3.0 * t * (1.0 - t) * ((1.0 - t) * first + t * second) + t * t * t
    };
    // x never falls as t rises, so bisection finds t even where the curve is upright.
    let mut t = 0.5;
    for bit in 2..42 {
        t += 0.5_f64.powi(bit).copysign(x - along(x1, x2, t));
    }
    along(y1, y2, t)
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Ease {
    #[default]
    Linear,
    Hold,
    Named {
        family: usize,
        side: Side,
    },
    Bezier([f64; 4]),
}

impl Ease {
    /// Every ease that has a name.
    pub fn all() -> impl Iterator<Item = Self> {
        let sides_of = |family: usize| {
            [Side::In, Side::Out, Side::InOut].map(|side| Self::Named { family, side })
        };
        let named = (0..FAMILIES.len()).flat_map(sides_of);
        [Self::Linear, Self::Hold].into_iter().chain(named)
    }

    pub fn name(self) -> String {
        match self {
            Self::Linear => "linear".into(),
            Self::Hold => "hold".into(),
            Self::Named { family, side } => format!("{}_{side}", FAMILIES[family].0),
            Self::Bezier(points) => {
                // Adding 0 turns -0 into 0.
                let numbers = points.map(|number| (number + 0.0).to_string());
                format!("[{}]", numbers.join(", "))
            }
        }
    }

    pub fn to_toml(self) -> String {
        if matches!(self, Self::Bezier(_)) {
            self.name()
        } else {
            format!("\"{}\"", self.name())
        }
    }

    pub fn read(node: &Node) -> Result<Self> {
        if let Some(name) = node.as_text() {
            return Self::all().find(|ease| ease.name() == name).ok_or_else(|| {
                let error = node.error(format!("there is no ease `{name}`"));
                error.suggest(name, Self::all().map(Self::name))
            });
        }
        let Some([x1, y1, x2, y2]) = node.as_list() else {
            return Err(node.expected("an ease's name or [x1, y1, x2, y2]"));
        };
        for x in [x1, x2] {
            if !(0.0..=1.0).contains(&x.number()?) {
                return Err(x.expected("a Bézier's x from 0 to 1"));
            }
        }
        Ok(Self::Bezier([
            x1.number()?,
            y1.number()?,
            x2.number()?,
            y2.number()?,
        ]))
    }

    pub fn apply(self, x: f64) -> f64 {
        if x <= 0.0 || x >= 1.0 {
            return x.clamp(0.0, 1.0);
        }
        match self {
            Self::Linear => x,
            Self::Hold => 0.0,
            Self::Named { family, side } => {
                let (_, curve) = FAMILIES[family];
                match side {
                    Side::In => curve(x),
                    Side::Out => 1.0 - curve(1.0 - x),
                    Side::InOut if x < 0.5 => curve(2.0 * x) / 2.0,
                    Side::InOut => 1.0 - curve(2.0 - 2.0 * x) / 2.0,
                }
            }
            Self::Bezier(points) => bezier(points, x),
        }
    }
}
