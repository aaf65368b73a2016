//! The control for a list: a row for each item and, for a gradient, a bar with its stops.

use egui::{Button, Color32, CursorIcon, Rect, Sense, Stroke, StrokeKind, Ui, pos2, vec2};
use glam::DVec4;

use crate::anim::{Ease, Key, Track, color as encoding};
use crate::app::inspector::drafts::{Editor, spelling};
use crate::app::inspector::widgets::{Control, Input, color, curves, icons};
use crate::app::theme::FAINT;
use crate::files::toml_edit;
use crate::files::toml_tree::Node;
use crate::module::{ParamType, Scalar};
use crate::show::{Knob, Spot};

const PLACE_WIDTH: f32 = 52.0;
const BUTTON_WIDTH: f32 = 22.0;

struct List<'a> {
    knob: &'a Knob,
    /// As it is written, or else the module's default.
    node: Node,
    is_written: bool,
}

/// The place and the colour of an item that is written as both.
fn as_stop(item: &Node) -> Option<(f64, &Node)> {
    match item.as_list()? {
        [place, color] if color.number().is_err() => Some((place.number().ok()?, color)),
        _ => None,
    }
}

pub fn show(ui: &mut Ui, knob: &Knob, editor: &mut Editor) {
    let written = editor.node(&knob.spot);
    let is_written = written.is_some();
    let node = written.or_else(|| knob.default.as_deref().cloned());
    let Some(node) = node.filter(|node| node.as_list().is_some()) else {
        ui.colored_label(FAINT, "follows a signal");
        return;
    };
    let list = List {
        knob,
        node,
        is_written,
    };
    let gradient = list.gradient(editor);
    if let Some(gradient) = &gradient {
        list.bar(ui, gradient, editor);
    }
    for index in 0..list.items().len() {
        ui.push_id(index, |ui| ui.horizontal(|ui| list.row(ui, index, editor)));
    }
    if gradient.is_none() && list.has_room() {
        let button = ui.add(Button::new("Add one").small());
        if button
            .accessible_name(format!("add to {}", knob.name))
            .clicked()
        {
            let last = list.items().last().map_or("0", |item| item.span.text());
            list.insert(usize::MAX, last, editor);
        }
    }
}

impl List<'_> {
    fn items(&self) -> &[Node] {
        self.node.items()
    }

    fn has_room(&self) -> bool {
        self.items().len() < self.knob.ty.slots()
    }

    /// The default is written out before a part of it changes.
    fn spot(&self, editor: &mut Editor) -> &Spot {
        if !self.is_written {
            editor.set(&self.knob.spot, self.node.span.text());
        }
        &self.knob.spot
    }

    fn insert(&self, index: usize, item: &str, editor: &mut Editor) {
        let spot = self.spot(editor);
        editor.change(spot, |text, list| {
            toml_edit::insert(text, list, index, item)
        });
    }

    fn color(&self, node: &Node, editor: &Editor) -> Option<DVec4> {
        let named = node
            .as_text()
            .and_then(|it| color::named(self.knob, it, editor));
        let read = || ParamType::Color(3).read(node, &self.knob.palette).ok();
        named.map(|(value, _)| value).or_else(read)
    }

    /// `None` unless all its items are stops.
    fn gradient(&self, editor: &Editor) -> Option<Track> {
        let mut keys = Vec::new();
        for item in self.items() {
            let (time, color) = as_stop(item)?;
            let value = self.color(color, editor)?;
            let ease = Ease::Linear;
            keys.push(Key { time, value, ease });
        }
        (!keys.is_empty()).then(|| Track::keyed(keys, false, false))
    }

    /// A stop stays between its neighbours.
    fn move_stop(&self, index: usize, place: f64, editor: &mut Editor) {
        let place_of = |index: usize| Some(as_stop(self.items().get(index)?)?.0);
        let least = index.checked_sub(1).and_then(place_of).unwrap_or(f64::MIN);
        let most = place_of(index + 1).unwrap_or(f64::MAX);
        let spot = self.spot(editor).item(index).item(0);
        editor.set(&spot, &spelling::number(place.max(least).min(most)));
    }

    /// A click between stops adds one.
    fn bar(&self, ui: &mut Ui, gradient: &Track, editor: &mut Editor) {
        let size = vec2(ui.available_width() - BUTTON_WIDTH, 22.0);
        let (frame, response) = ui.allocate_exact_size(size, Sense::click());
        let bar = frame.shrink2(vec2(5.0, 2.0));
        curves::gradient(ui, bar, |share| gradient.at(share));
        let place_at = |x: f32| {
            f64::from(((x - bar.left()) / bar.width()).clamp(0.0, 1.0) * 100.0).round() / 100.0
        };
        let response = response.accessible_name(format!("{} bar", self.knob.name));
        let response = response.on_hover_text("Click to add a stop");
        if let Some(pointer) = response.interact_pointer_pos()
            && response.clicked()
            && self.has_room()
        {
            let place = place_at(pointer.x);
            let index = gradient.keys().partition_point(|key| key.time <= place);
            let color = encoding::to_hex(gradient.at(place));
            self.insert(index, &format!("[{place}, \"{color}\"]"), editor);
        }
        for (index, (place, _)) in self.items().iter().filter_map(as_stop).enumerate() {
            let x = bar.left() + bar.width() * place.clamp(0.0, 1.0) as f32;
            let rect = Rect::from_center_size(pos2(x, bar.center().y), vec2(9.0, 22.0));
            let stop = ui.interact(rect, response.id.with(index), Sense::click_and_drag());
            let stop = stop.accessible_name(format!("{} stop {}", self.knob.name, index + 1));
            let stop = stop.on_hover_cursor(CursorIcon::ResizeHorizontal);
            let (fill, edge) = (
                color::shown(gradient.at(place)),
                Stroke::new(1.5, Color32::WHITE),
            );
            ui.painter().rect(rect, 3.0, fill, edge, StrokeKind::Inside);
            if let Some(pointer) = stop.interact_pointer_pos().filter(|_| stop.dragged()) {
                self.move_stop(index, place_at(pointer.x), editor);
            }
        }
    }

    fn row(&self, ui: &mut Ui, index: usize, editor: &mut Editor) {
        let knob = self.knob;
        let item = &self.items()[index];
        let label = format!("{} {}", knob.name, index + 1);
        let stop = as_stop(item);
        if let Some((place, _)) = stop {
            let control = Control {
                label: &format!("{label} place"),
                ty: ParamType::FLOAT,
                ..Control::of(knob, DVec4::splat(place), None, PLACE_WIDTH)
            };
            if let Some(Input::Value(place)) = control.show(ui, editor) {
                self.move_stop(index, place.x, editor);
            }
        }
        let node = stop.map_or(item, |(_, color)| color);
        let ty = match stop.is_some() || node.as_text().is_some() {
            true => ParamType::Color(3),
            false => ParamType::Numbers(Scalar::Float, node.items().len().clamp(1, 4)),
        };
        let width = ui.available_width() - BUTTON_WIDTH;
        if let Ok(value) = ty.read(node, &knob.palette) {
            let control = Control {
                label: &label,
                ty,
                ..Control::of(knob, value, Some(node), width)
            };
            if let Some(input) = control.show(ui, editor) {
                let spot = self.spot(editor).item(index);
                let spot = if stop.is_some() { spot.item(1) } else { spot };
                editor.set(&spot, &control.spell(input));
            }
        } else {
            ui.colored_label(FAINT, "changes as it plays");
        }
        if self.items().len() > 1
            && icons::button(ui, icons::CROSS, &format!("Remove {label}")).clicked()
        {
            let spot = self.spot(editor).item(index);
            editor.remove(&spot);
        }
    }
}
