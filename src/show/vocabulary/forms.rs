//! What the tables of keys are made with.

use crate::limits;
use crate::show::form::{Form, Key};

pub(super) const fn key(
    name: &'static str,
    form: Form,
    default: &'static str,
    doc: &'static str,
) -> Key {
    Key {
        name,
        form,
        default,
        doc,
    }
}

pub(super) const ANY: f64 = 1e30;
pub(super) const SECONDS: Form = Form::Fixed(1, 0.0, limits::SECONDS);
pub(super) const ANY_TIME: Form = Form::Fixed(1, -limits::SECONDS, limits::SECONDS);
pub(super) const LENGTH: Form = Form::Fixed(1, 0.0, ANY);
pub(super) const SHARE: Form = Form::Number(0.0, 1.0, 1.0);
pub(super) const PLACE: Form = Form::Fixed(2, 0.0, 1.0);

pub(super) const TRANSFORM: &[Key] = &[
    key(
        "position",
        Form::Vector(3),
        "[0, 0, 0]",
        "Within its parent.",
    ),
    key(
        "rotation",
        Form::Vector(3),
        "[0, 0, 0]",
        "Degrees about X, then Y, then Z.",
    ),
    key("scale", Form::Vector(3), "1", "One number or three."),
];
