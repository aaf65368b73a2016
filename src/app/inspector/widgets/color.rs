//! The control for a colour: a swatch that opens a picker, and a field to type it or its name.

use egui::{Button, Color32, DragValue, RichText, Ui, vec2};
use glam::DVec4;

use super::control::{Control, Input};
use super::popup::popup;
use super::{palette, typing};
use crate::anim::{Track, color};
use crate::app::inspector::drafts::{Editor, spelling};
use crate::app::theme::TEAL;
use crate::files;
use crate::module::{Palette, ParamType};
use crate::show::{Knob, Spot};

const SWATCH_WIDTH: f32 = 30.0;
const MOST_NAMES: usize = 40;

/// One that is brighter than white is shown by its hue.
pub fn shown(value: DVec4) -> Color32 {
    let [red, green, blue, _] = color::to_bytes(value / brightness(value));
    Color32::from_rgb(red, green, blue)
}

fn brightness(value: DVec4) -> f64 {
    value.truncate().max_element().max(1.0)
}

/// A named colour as its draft has it, and where that is.
pub fn named<'a>(knob: &'a Knob, name: &str, editor: &Editor) -> Option<(DVec4, &'a Spot)> {
    let spot = knob.color_spots.get(name)?;
    let read = |node: &_| ParamType::Color(4).read(node, &Palette::new()).ok();
    Some((editor.read(spot, read)?, spot))
}

/// The picker changes a named colour at its source, and so for all that name it.
pub fn edit(ui: &mut Ui, control: &Control<'_>, editor: &mut Editor) -> Option<Input> {
    let Control { knob, label, .. } = control;
    let written = control.node.and_then(|node| node.as_text());
    let source = written.and_then(|name| Some((name, named(knob, name, editor)?)));
    let value = source.map_or(control.value, |(_, (value, _))| value);

    let swatch = Button::new("").fill(shown(value));
    let swatch = ui.add(swatch.min_size(vec2(SWATCH_WIDTH, 20.0)));
    let picked = popup(&swatch.accessible_name(format!("{label} colour")), |ui| {
        ui.set_width(palette::WIDTH);
        if let Some((name, (_, spot))) = source {
            let file = files::stem(&spot.file.path);
            let said = format!("Changes \"{name}\" in {file}.toml, and all that name it");
            ui.label(RichText::new(said).size(11.5).color(TEAL));
        }
        let has_alpha = control.ty == ParamType::Color(4);
        let picked = pick(ui, value, has_alpha).map(Input::Value);
        choose_name(ui, knob, editor).map(Input::Name).or(picked)
    });
    let typed = type_in(ui, control, source.map(|(name, _)| name), value, editor);
    match (picked, source) {
        (Some(Input::Value(new)), Some((_, (old, spot)))) => {
            let ty = ParamType::Color(4);
            editor.set(spot, &spelling::value(&ty, new, &Track::constant(old)));
            None
        }
        (picked, _) => picked.or(typed),
    }
}

/// Only the channels that are touched change, and one that is brighter than white stays so.
fn pick(ui: &mut Ui, before: DVec4, has_alpha: bool) -> Option<DVec4> {
    let mut value = before;
    let shown = shown(before);
    let picked = palette::pick(ui, shown).unwrap_or(shown);
    for channel in (0..3).filter(|channel| picked[*channel] != shown[*channel]) {
        let encoded = f64::from(picked[channel]) / 255.0;
        value[channel] = color::to_linear(encoded) * brightness(before);
    }
    if has_alpha {
        let field = DragValue::new(&mut value.w)
            .range(0.0..=1.0)
            .clamp_existing_to_range(false)
            .speed(0.005)
            .max_decimals(2)
            .prefix("alpha ");
        ui.add(field);
    }
    (value != before).then_some(value)
}

fn choose_name(ui: &mut Ui, knob: &Knob, editor: &Editor) -> Option<String> {
    let mut chosen = None;
    let usable = knob.color_spots.keys().filter(|it| may_name(knob, it));
    ui.horizontal_wrapped(|ui| {
        for name in usable.take(MOST_NAMES) {
            let Some((value, _)) = named(knob, name, editor) else {
                continue;
            };
            let swatch = Button::new("")
                .fill(shown(value))
                .min_size(vec2(20.0, 20.0));
            let swatch = ui.add(swatch).accessible_name(format!("name {name}"));
            if swatch.on_hover_text(name).clicked() {
                chosen = Some(name.clone());
            }
        }
    });
    chosen
}

/// A named colour cannot stand for itself.
fn may_name(knob: &Knob, name: &str) -> bool {
    let spot = knob.color_spots.get(name);
    spot.is_some_and(|spot| spot.id() != knob.spot.id())
        && !(knob.is_under("colors") && knob.name == name)
}

fn type_in(
    ui: &mut Ui,
    control: &Control<'_>,
    name: Option<&str>,
    value: DVec4,
    editor: &mut Editor,
) -> Option<Input> {
    let before = name.map_or_else(|| color::to_hex(value), str::to_owned);
    let label = format!("{} text", control.label);
    let width = (control.width - SWATCH_WIDTH - 6.0).min(110.0);
    let text = typing::field(ui, &label, &before, width)?;
    let input = parse(text.trim(), control.knob);
    if input.is_none() {
        editor.note = Some(format!(
            "\"{text}\" is not a colour: type #rrggbb, or a name from [colors]"
        ));
    }
    input
}

fn parse(text: &str, knob: &Knob) -> Option<Input> {
    if may_name(knob, text) {
        return Some(Input::Name(text.to_owned()));
    }
    color::parse_hex(&format!("#{}", text.trim_start_matches('#'))).map(Input::Value)
}
