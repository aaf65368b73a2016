//! The control for each type of parameter, and the drawing of keys and curves.

use egui::{
    Color32, ComboBox, DragValue, Pos2, Rect, Response, Sense, Shape, Slider, SliderClamping,
    Stroke, Ui, Vec2, pos2, vec2,
};
use glam::DVec4;

use crate::anim::color;
use crate::app::ui::{ACCENT, FAINT, TEXT, WELL};
use crate::module::{ParamType, Scalar};
use crate::show::Knob;

const COMPONENTS: [Color32; 4] = [
    Color32::from_rgb(0xe5, 0x8f, 0x7b),
    Color32::from_rgb(0x8f, 0xbf, 0x7f),
    Color32::from_rgb(0x71, 0xb3, 0xdd),
    TEXT,
];

/// Returns whether `value` was changed.
pub fn edit(ui: &mut Ui, knob: &Knob, value: &mut DVec4, width: f32) -> bool {
    let before = *value;
    let (scalar, count) = if let ParamType::Numbers(scalar, count) = knob.ty {
        (scalar, count)
    } else {
        (Scalar::Float, 1)
    };
    let (least, most) = knob
        .range
        .unwrap_or((0.0, before.abs().max_element().max(1.0) * 2.0));
    let (whole, floor) = (
        scalar != Scalar::Float,
        if scalar == Scalar::Unsigned {
            0.0
        } else {
            -1e30
        },
    );
    match &knob.ty {
        ParamType::Color(channels) => edit_color(ui, value, *channels == 4),
        ParamType::Choice(words) => {
            let mut index = (value.x as usize).min(words.len() - 1);
            if ComboBox::from_id_salt("choice")
                .width(width)
                .show_index(ui, &mut index, words.len(), |index| &words[index])
                .changed()
            {
                *value = DVec4::splat(index as f64);
            }
        }
        _ if scalar == Scalar::Bool => (0..count).for_each(|index| {
            let mut flag = value[index] != 0.0;
            if ui.checkbox(&mut flag, "").changed() {
                value[index] = flag.into();
            }
        }),
        _ => {
            let slides = count == 1 && knob.range.is_some();
            if slides {
                let mut slid = value.x;
                ui.spacing_mut().slider_width = width - 62.0;
                if ui
                    .add(
                        Slider::new(&mut slid, least..=most)
                            .clamping(SliderClamping::Never)
                            .show_value(false),
                    )
                    .changed()
                {
                    value.x = slid.clamp(least.min(most), most.max(least));
                }
            }
            let each = if slides {
                56.0
            } else {
                (width + 6.0) / count as f32 - 6.0
            };
            for index in 0..count {
                let mut number = value[index];
                let speed = ((most - least).abs() / 300.0).max(if whole { 0.05 } else { 1e-6 });
                let field = DragValue::new(&mut number)
                    .speed(speed)
                    .custom_formatter(|number, _| short(number))
                    .update_while_editing(false)
                    .clip_text(true);
                if ui.add_sized([each, 20.0], field).changed() && number.is_finite() {
                    value[index] = number.clamp(floor, 1e30);
                }
            }
            if whole && *value != before {
                *value = value.round();
            }
        }
    }
    *value != before
}

/// Three significant digits, which is what fits.
fn short(number: f64) -> String {
    let rounded: f64 = format!("{number:.2e}").parse().unwrap_or(number);
    if rounded.abs() >= 1e6 {
        format!("{rounded:e}")
    } else {
        ((rounded * 1e5).round() / 1e5 + 0.0).to_string()
    }
}

fn bytes(value: DVec4) -> [u8; 4] {
    (color::encode(value) * 255.0)
        .round()
        .to_array()
        .map(|channel| channel as u8)
}

/// A colour that is brighter than white keeps its brightness.
fn edit_color(ui: &mut Ui, value: &mut DVec4, with_alpha: bool) {
    let brightness = value.truncate().max_element().max(1.0);
    let [r, g, b, a] = bytes((*value / brightness).with_w(value.w));
    let (mut rgb, mut alpha) = ([r, g, b], value.w);
    if ui.color_edit_button_srgb(&mut rgb).changed() {
        *value = glam::DVec3::from(
            rgb.map(|byte| color::to_linear(f64::from(byte) / 255.0) * brightness),
        )
        .extend(f64::from(a) / 255.0);
    }
    ui.label(
        egui::RichText::new(format!("#{r:02x}{g:02x}{b:02x}"))
            .monospace()
            .color(FAINT),
    );
    if with_alpha
        && ui
            .add(
                DragValue::new(&mut alpha)
                    .range(0.0..=1.0)
                    .clamp_existing_to_range(false)
                    .speed(0.005)
                    .max_decimals(2)
                    .prefix("alpha "),
            )
            .changed()
    {
        value.w = alpha;
    }
}

fn paint_diamond(ui: &Ui, center: Pos2, radius: f32, fill: Color32, outline: Color32) {
    let corners = [
        vec2(0.0, -1.0),
        vec2(1.0, 0.0),
        vec2(0.0, 1.0),
        vec2(-1.0, 0.0),
    ]
    .map(|corner| center + corner * radius);
    ui.painter().add(Shape::convex_polygon(
        corners.into(),
        fill,
        Stroke::new(1.0, outline),
    ));
}

/// The button that sets a key: lit if the value is keyed, and filled if a key lies at the playhead.
pub fn diamond(ui: &mut Ui, keyed: bool, on_key: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(14.0, 20.0), Sense::click());
    let outline = if keyed || response.hovered() {
        ACCENT
    } else {
        FAINT.gamma_multiply(0.6)
    };
    paint_diamond(
        ui,
        rect.center(),
        4.5,
        if on_key { ACCENT } else { Color32::TRANSPARENT },
        outline,
    );
    response
}

/// A line through `height(share)` for shares from 0 to 1, where a height of 1 is the top.
pub fn plot(ui: &Ui, rect: Rect, color: Color32, height: impl Fn(f64) -> f64) {
    let point = |step: u8| {
        rect.lerp_inside(vec2(
            f32::from(step) / 80.0,
            1.0 - height(f64::from(step) / 80.0) as f32,
        ))
    };
    ui.painter()
        .line((0..=80).map(point).collect(), Stroke::new(1.3, color));
}

/// A keyed value from its first key to its last, with the keys and the playhead.
pub fn curve(ui: &mut Ui, knob: &Knob, time: f64, size: Vec2) {
    let (track, frame) = (&knob.track, ui.allocate_exact_size(size, Sense::hover()).0);
    let ((start, end), rect) = (track.extent(), frame.shrink2(vec2(6.0, 5.0)));
    let value = |share: f64| track.at(start + (end - start) * share.min(0.999_999));
    let x = |time: f64| {
        rect.left()
            + rect.width() * ((time - start) / (end - start).max(1e-9)).clamp(0.0, 1.0) as f32
    };
    ui.painter().rect_filled(frame, 4.0, WELL);
    if let ParamType::Color(_) = knob.ty {
        for slice in 0..48_u8 {
            let ([r, g, b, _], left) = (
                bytes(value(f64::from(slice) / 47.0)),
                rect.left() + rect.width() * f32::from(slice) / 48.0,
            );
            ui.painter().rect_filled(
                Rect::from_x_y_ranges(left..=left + rect.width() / 47.0, rect.y_range()),
                0.0,
                Color32::from_rgb(r, g, b),
            );
        }
    } else {
        let count = if let ParamType::Numbers(_, count) = knob.ty {
            count
        } else {
            1
        };
        for (index, color) in COMPONENTS.into_iter().enumerate().take(count) {
            let (low, high) = (0..=80)
                .map(|step| value(f64::from(step) / 80.0)[index])
                .fold((f64::MAX, f64::MIN), |(low, high), each| {
                    (low.min(each), high.max(each))
                });
            plot(
                ui,
                rect,
                if count == 1 { COMPONENTS[2] } else { color },
                |share| {
                    if high - low > 1e-9 * high.abs() {
                        (value(share)[index] - low) / (high - low)
                    } else {
                        0.5
                    }
                },
            );
        }
    }
    track.keys().iter().take(200).for_each(|key| {
        paint_diamond(
            ui,
            pos2(x(key.time), frame.bottom() - 3.0),
            2.5,
            FAINT,
            FAINT,
        )
    });
    ui.painter().vline(
        x(track.wrap(time).1),
        frame.y_range(),
        Stroke::new(1.0, ACCENT),
    );
}
