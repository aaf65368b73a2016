//! Draws keys, and the curves between them.

use egui::{Color32, Pos2, Rect, Response, Sense, Shape, Stroke, Ui, Vec2, pos2, vec2};
use glam::DVec4;

use crate::anim::{Track, color};
use crate::app::theme::{ACCENT, FAINT, TEXT, WELL};
use crate::module::ParamType;

const RED: Color32 = Color32::from_rgb(0xe5, 0x8f, 0x7b);
const GREEN: Color32 = Color32::from_rgb(0x8f, 0xbf, 0x7f);
const BLUE: Color32 = Color32::from_rgb(0x71, 0xb3, 0xdd);
/// Straight pieces in one curve.
const PIECES: u8 = 80;
const MOST_KEYS: usize = 200;

pub fn diamond(ui: &Ui, center: Pos2, radius: f32, fill: Color32, outline: Color32) {
    let corners = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|way| center + way * radius);
    ui.painter().add(Shape::convex_polygon(
        corners.into(),
        fill,
        Stroke::new(1.0, outline),
    ));
}

/// The button that sets a key: lit if the value is keyed, and filled if a key lies at the playhead.
pub fn key_button(ui: &mut Ui, name: &str, is_keyed: bool, is_on_key: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(14.0, 20.0), Sense::click());
    let outline = if is_keyed || response.hovered() {
        ACCENT
    } else {
        FAINT.gamma_multiply(0.6)
    };
    let fill = if is_on_key {
        ACCENT
    } else {
        Color32::TRANSPARENT
    };
    diamond(ui, rect.center(), 4.5, fill, outline);
    response
        .accessible_name(format!("{name} key"))
        .on_hover_text(if is_on_key {
            "Remove this key"
        } else {
            "Set a key at the playhead"
        })
}

fn shares() -> impl Iterator<Item = f64> {
    (0..=PIECES).map(|step| f64::from(step) / f64::from(PIECES))
}

/// A line through `height(share)` for shares from 0 to 1, where a height of 1 is the top.
pub fn plot(ui: &Ui, rect: Rect, color: Color32, height: impl Fn(f64) -> f64) {
    let point = |share: f64| rect.lerp_inside(vec2(share as f32, 1.0 - height(share) as f32));
    ui.painter()
        .line(shares().map(point).collect(), Stroke::new(1.3, color));
}

/// A keyed value from its first key to its last, with the keys and the playhead.
pub fn show(ui: &mut Ui, ty: &ParamType, track: &Track, time: f64, size: Vec2) {
    let (frame, _) = ui.allocate_exact_size(size, Sense::hover());
    let rect = frame.shrink2(vec2(6.0, 5.0));
    ui.painter().rect_filled(frame, 4.0, WELL);
    let (start, end) = track.extent();
    // A loop's very end would be its start again.
    let value = |share: f64| track.at(start + (end - start) * share.min(0.9999));
    let plot_each = |count: usize| {
        for (index, color) in [RED, GREEN, BLUE, TEXT].into_iter().take(count).enumerate() {
            plot_to_fit(ui, rect, color, |share| value(share)[index]);
        }
    };
    match *ty {
        ParamType::Color(_) => gradient(ui, rect, value),
        ParamType::Screen => plot_each(2),
        ParamType::Numbers(_, count @ 2..) => plot_each(count),
        _ => plot_to_fit(ui, rect, BLUE, |share| value(share).x),
    }
    let x = |time: f64| {
        let share = (time - start) / (end - start).max(1e-9);
        rect.left() + rect.width() * share.clamp(0.0, 1.0) as f32
    };
    for key in track.keys().iter().take(MOST_KEYS) {
        diamond(
            ui,
            pos2(x(key.time), frame.bottom() - 3.0),
            2.5,
            FAINT,
            FAINT,
        );
    }
    let (_, within_loop) = track.wrap(time);
    ui.painter()
        .vline(x(within_loop), frame.y_range(), Stroke::new(1.0, ACCENT));
}

/// Plots a curve with its least value at the bottom and its most at the top.
fn plot_to_fit(ui: &Ui, rect: Rect, color: Color32, value: impl Fn(f64) -> f64) {
    let low = shares().map(&value).fold(f64::MAX, f64::min);
    let high = shares().map(&value).fold(f64::MIN, f64::max);
    if high - low > 1e-9 * high.abs() {
        plot(ui, rect, color, |share| (value(share) - low) / (high - low));
    } else {
        plot(ui, rect, color, |_| 0.5);
    }
}

pub fn gradient(ui: &Ui, rect: Rect, value: impl Fn(f64) -> DVec4) {
    const SLICES: u8 = 48;
    for slice in 0..SLICES {
        let [r, g, b, _] = color::to_bytes(value(f64::from(slice) / f64::from(SLICES - 1)));
        let left = rect.left() + rect.width() * f32::from(slice) / f32::from(SLICES);
        // The slices overlap a little, so that no gap shows.
        let right = left + rect.width() / f32::from(SLICES - 1);
        let place = Rect::from_x_y_ranges(left..=right, rect.y_range());
        ui.painter()
            .rect_filled(place, 0.0, Color32::from_rgb(r, g, b));
    }
}
