//! Small buttons whose signs are drawn as lines, so that they need no font.

use egui::{Color32, Response, Sense, Stroke, Ui, vec2};

use crate::app::theme::{FAINT, TEXT};

/// Lines through points, from the middle of the button.
pub type Icon = &'static [&'static [[f32; 2]]];

pub const WIDTH: f32 = 14.0;

pub const UP: Icon = &[&[[-4.0, 2.0], [0.0, -2.0], [4.0, 2.0]]];
pub const DOWN: Icon = &[&[[-4.0, -2.0], [0.0, 2.0], [4.0, -2.0]]];
pub const CROSS: Icon = &[&[[-3.5, -3.5], [3.5, 3.5]], &[[-3.5, 3.5], [3.5, -3.5]]];
pub const PLUS: Icon = &[&[[-4.5, 0.0], [4.5, 0.0]], &[[0.0, -4.5], [0.0, 4.5]]];
pub const WAVE: Icon = &[&[
    [-5.5, 0.0],
    [-4.0, -2.5],
    [-2.7, -3.3],
    [-1.4, -2.5],
    [1.4, 2.5],
    [2.7, 3.3],
    [4.0, 2.5],
    [5.5, 0.0],
]];

/// `name` is also its tip.
pub fn button(ui: &mut Ui, icon: Icon, name: &str) -> Response {
    colored_button(ui, icon, name, FAINT)
}

pub fn colored_button(ui: &mut Ui, icon: Icon, name: &str, color: Color32) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(WIDTH, 20.0), Sense::click());
    let color = if response.hovered() { TEXT } else { color };
    for line in icon {
        let points = line.iter().map(|[x, y]| rect.center() + vec2(*x, *y));
        ui.painter().line(points.collect(), Stroke::new(1.3, color));
    }
    response.accessible_name(name).on_hover_text(name)
}
