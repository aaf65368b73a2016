//! The control for each type of parameter. Each changes only the components that are touched.

use egui::{ComboBox, DragValue, Key, Slider, SliderClamping, Ui};
use glam::DVec4;

use super::control::{Control, Input};
use crate::anim::color;
use crate::app::inspector::drafts::Editor;
use crate::module::{ParamType, Scalar};
use crate::show::Spot;

/// The width of the field beside a slider, and the gap between fields.
const FIELD_WIDTH: f32 = 52.0;
const GAP: f32 = 6.0;

impl Control<'_> {
    /// It takes its whole width, whatever it needs.
    pub fn show(&self, ui: &mut Ui, editor: &mut Editor) -> Option<Input> {
        let shown = ui.allocate_ui([self.width, 20.0].into(), |ui| {
            ui.set_min_width(self.width);
            ui.push_id(self.label, |ui| self.edit(ui, editor)).inner
        });
        shown.inner
    }

    /// Writes what is made of a plain value to its spot.
    pub fn show_for(&self, ui: &mut Ui, spot: &Spot, editor: &mut Editor) {
        if let Some(input) = self.show(ui, editor) {
            editor.set(spot, &self.spell(input));
        }
    }

    fn edit(&self, ui: &mut Ui, editor: &mut Editor) -> Option<Input> {
        let mut value = self.value;
        match &self.ty {
            ParamType::Color(_) => return super::color::edit(ui, self, editor),
            ParamType::Choice(words) => edit_choice(ui, words, &mut value, self.width),
            ParamType::Numbers(Scalar::Bool, count) => {
                edit_flags(ui, self.label, *count, &mut value)
            }
            ParamType::Screen => edit_numbers(ui, self, Scalar::Float, 2, &mut value),
            ParamType::Numbers(scalar, count) => {
                edit_numbers(ui, self, *scalar, *count, &mut value)
            }
            _ => edit_numbers(ui, self, Scalar::Float, 1, &mut value),
        }
        (value != self.value).then_some(Input::Value(value))
    }
}

/// A value that is only shown.
pub fn readout(ty: &ParamType, value: DVec4) -> String {
    let count = match ty {
        ParamType::Color(_) => return color::to_hex(value),
        ParamType::Choice(words) => {
            return words
                .get(value.x.round() as usize)
                .cloned()
                .unwrap_or_default();
        }
        ParamType::Numbers(Scalar::Bool, 1) => return (value.x >= 0.5).to_string(),
        ParamType::Numbers(_, count) => *count,
        ParamType::Screen => 2,
        _ => 1,
    };
    value.to_array().map(|number| format!("{number:.2}"))[..count].join(" ")
}

fn component_name(name: &str, index: usize, count: usize) -> String {
    if count == 1 {
        format!("{name} value")
    } else {
        format!("{name} {}", ["x", "y", "z", "w"][index])
    }
}

fn edit_choice(ui: &mut Ui, words: &[String], value: &mut DVec4, width: f32) {
    let mut index = (value.x as usize).min(words.len() - 1);
    let list = ComboBox::from_id_salt("choice").width(width);
    if list
        .show_index(ui, &mut index, words.len(), |index| &words[index])
        .changed()
    {
        *value = DVec4::splat(index as f64);
    }
}

fn edit_flags(ui: &mut Ui, name: &str, count: usize, value: &mut DVec4) {
    for index in 0..count {
        let mut flag = value[index] != 0.0;
        let checkbox = ui.checkbox(&mut flag, "");
        if checkbox
            .accessible_name(component_name(name, index, count))
            .changed()
        {
            value[index] = flag.into();
        }
    }
}

fn edit_numbers(
    ui: &mut Ui,
    control: &Control<'_>,
    scalar: Scalar,
    count: usize,
    value: &mut DVec4,
) {
    let Control {
        knob, label, width, ..
    } = *control;
    let before = *value;
    let mut field_width = (width + GAP) / count as f32 - GAP;
    if let Some(range) = knob.range
        && count == 1
    {
        ui.spacing_mut().slider_width = width - FIELD_WIDTH - GAP;
        slide(ui, label, range, &mut value.x);
        field_width = FIELD_WIDTH;
    }
    let span = match knob.range {
        Some((least, most)) => (most - least).abs(),
        None => 2.0 * before.abs().max_element().max(1.0),
    };
    let is_whole = scalar != Scalar::Float;
    let speed = (span / 300.0).max(if is_whole { 0.05 } else { 1e-6 });
    let least = knob.bounds.start().max(if scalar == Scalar::Unsigned {
        0.0
    } else {
        -1e30
    });
    let most = knob.bounds.end().min(1e30);
    for index in 0..count {
        let mut number = value[index];
        let field = DragValue::new(&mut number)
            .speed(speed)
            .custom_formatter(|number, _| short(number))
            .update_while_editing(false)
            .clip_text(true);
        let response = ui
            .add_sized([field_width, 20.0], field)
            .accessible_name(component_name(label, index, count));
        // Leaving a field that was only clicked gives back the few digits that it showed. With
        // Enter, those digits are meant.
        let is_meant = response.dragged()
            || ui.input(|input| input.key_pressed(Key::Enter))
            || short(value[index]).parse() != Ok(number);
        if response.changed() && number.is_finite() && is_meant {
            value[index] = number.clamp(least, most);
        }
    }
    if is_whole && *value != before {
        *value = value.round();
    }
}

/// A value outside the range stays until the slider is moved.
fn slide(ui: &mut Ui, name: &str, (least, most): (f64, f64), number: &mut f64) {
    let mut slid = *number;
    let slider = Slider::new(&mut slid, least..=most)
        .clamping(SliderClamping::Never)
        .show_value(false);
    if ui
        .add(slider)
        .accessible_name(format!("{name} slider"))
        .changed()
    {
        *number = slid.clamp(least.min(most), most.max(least));
    }
}

/// Three significant digits, which is what fits.
fn short(number: f64) -> String {
    let rounded: f64 = format!("{number:.2e}").parse().unwrap_or(number);
    if rounded.abs() >= 1e6 {
        return format!("{rounded:e}");
    }
    // Adding 0 turns -0 into 0.
    ((rounded * 1e5).round() / 1e5 + 0.0).to_string()
}
