//! Writes a control's value as TOML: short where it was dragged, and exact where it was not
//! touched.

use glam::DVec4;

use crate::anim::{Track, color};
use crate::files::toml_tree::Node;
use crate::module::{ParamType, Scalar};

/// With no more digits than anybody would type.
pub fn number(value: f64) -> String {
    let rounded =
        |digits: usize| -> f64 { format!("{value:.*e}", digits - 1).parse().unwrap_or(0.0) };
    let looks_typed = rounded(10) == value;
    let number = if looks_typed {
        value
    } else if value.abs() < 1e-7 {
        0.0
    } else {
        rounded(5)
    };
    exact(number)
}

/// `wanted`, with a number if it is taken.
pub fn unused_name(wanted: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut name = wanted.to_owned();
    let mut number = 1;
    while is_taken(&name) {
        number += 1;
        name = format!("{wanted}_{number}");
    }
    name
}

pub fn text(text: &str) -> String {
    toml::Value::from(text).to_string()
}

/// To a multiple of `step`, a power of ten.
pub fn rounded(value: DVec4, step: f64) -> DVec4 {
    let per_unit = step.recip();
    (value * per_unit).round() / per_unit
}

/// The same as `value`, in place of what is `written`. One number that stands for a whole vector
/// stays one while it can.
pub fn in_place_of(written: Option<&Node>, ty: &ParamType, new: DVec4, old: &Track) -> String {
    if let ParamType::Numbers(scalar, width) = *ty
        && new.to_array()[..width].iter().all(|each| *each == new.x)
        && written.map_or(new.x != 0.0, |node| node.number().is_ok())
    {
        return value(&ParamType::Numbers(scalar, 1), new, old);
    }
    value(ty, new, old)
}

fn exact(number: f64) -> String {
    // TOML's whole numbers end at 2^63.
    if number.abs() >= 1e15 {
        format!("{number:e}")
    } else {
        (number + 0.0).to_string()
    }
}

/// `old` has the keys of the value so far. A component that one of them has is kept to its last
/// digit.
pub fn value(ty: &ParamType, value: DVec4, old: &Track) -> String {
    let is_old = |index: usize| {
        old.keys()
            .iter()
            .any(|key| key.value[index] == value[index])
    };
    let float = |index: usize| {
        if is_old(index) {
            exact(value[index])
        } else {
            number(value[index])
        }
    };
    match ty {
        ParamType::Color(_) if fits_hex(value, is_old) => format!("\"{}\"", color::to_hex(value)),
        ParamType::Color(_) if value.w == 1.0 => list(3, float),
        ParamType::Color(_) => list(4, float),
        ParamType::Numbers(Scalar::Float, width) => list(*width, float),
        ParamType::Screen => list(2, float),
        ParamType::Numbers(Scalar::Bool, width) => {
            list(*width, |index| (value[index] != 0.0).to_string())
        }
        ParamType::Numbers(_, width) => list(*width, |index| exact(value[index].round())),
        ParamType::Choice(words) => text(words.get(value.x as usize).map_or("", String::as_str)),
        _ => float(0),
    }
}

/// Whether writing a colour as `#rrggbb` would round nothing but what was dragged.
fn fits_hex(value: DVec4, is_old: impl Fn(usize) -> bool) -> bool {
    let Some(rounded) = color::parse_hex(&color::to_hex(value)) else {
        return false;
    };
    (0..4).all(|index| {
        let is_kept = rounded[index] == value[index] || !is_old(index);
        is_kept && (0.0..=1.0).contains(&value[index])
    })
}

fn list(width: usize, component: impl Fn(usize) -> String) -> String {
    if width == 1 {
        return component(0);
    }
    let components: Vec<String> = (0..width).map(component).collect();
    format!("[{}]", components.join(", "))
}

#[cfg(test)]
mod tests {
    use glam::dvec4;

    use super::*;

    #[test]
    fn only_what_was_dragged_is_rounded() {
        let old = dvec4(0.0, 2.123_456_7, 5.765_432_109_876_543, 0.0);
        let dragged = old.with_x(1.0 / 3.0);
        let text = value(
            &ParamType::Numbers(Scalar::Float, 3),
            dragged,
            &Track::constant(old),
        );
        assert_eq!(text, "[0.33333, 2.1234567, 5.765432109876543]");
    }

    #[test]
    fn a_typed_number_keeps_its_digits() {
        assert_eq!(number(4.285_714_3), "4.2857143");
        assert_eq!(number(0.1 + 0.2), "0.3");
        assert_eq!(number(1e30), "1e30");
    }

    #[test]
    fn a_colour_is_hexadecimal_unless_that_would_round_what_was_not_touched() {
        let spell =
            |old: DVec4, new: DVec4| value(&ParamType::Color(4), new, &Track::constant(old));
        let teal = color::parse_hex("#3f8f9b").unwrap();
        assert_eq!(spell(teal, teal.with_w(0.5)), "\"#3f8f9b80\"");
        let linear = dvec4(0.123_456_7, 0.2, 0.3, 1.0);
        assert_eq!(
            spell(linear, linear.with_w(0.5)),
            "[0.1234567, 0.2, 0.3, 0.5]"
        );
        assert_eq!(spell(linear, teal), "\"#3f8f9b\"");
    }
}
