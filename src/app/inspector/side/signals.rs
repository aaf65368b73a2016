//! The page of signals: a slider or a meter for each, and "learn" to bind a controller to one.

use std::sync::Arc;

use egui::{Align, Button, Label, Layout, Rect, RichText, Sense, Ui, vec2};
use glam::DVec4;

use crate::anim::{SignalSource, color};
use crate::app::inspector::drafts::{Editor, spelling};
use crate::app::inspector::widgets::{Control, Input, controls};
use crate::app::theme::{ACCENT, FAINT, TEAL, TEXT, WELL};
use crate::files::toml_edit;
use crate::files::toml_tree::Node;
use crate::player::{Message, Player, Sender};
use crate::show::{Midi, MidiControl, Origin, Signal, Signals, Sort, Spot};

const NAME_WIDTH: f32 = 84.0;
const LEARN_WIDTH: f32 = 52.0;
const READOUT_WIDTH: f32 = 56.0;

/// A signal, as the picture has it.
struct Reading {
    signal: Arc<Signal>,
    value: DVec4,
    is_set_by_cue: bool,
}

#[derive(Default)]
pub struct SignalsPage {
    /// The window is listening to OSC or MIDI.
    pub has_controllers: bool,
    /// The signal that is to be bound to whatever moves next.
    learning: Option<Arc<Signal>>,
}

impl SignalsPage {
    pub fn stop_learning(&mut self) {
        self.learning = None;
    }

    /// Writes the message's sender into the declaration of the signal that is learning. Returns
    /// whether it has.
    pub fn learn(&mut self, message: &Message, editor: &mut Editor) -> bool {
        let Some(signal) = &self.learning else {
            return false;
        };
        let binding = match &message.sender {
            Sender::Osc(address) if address.starts_with("/segue/") => return false,
            Sender::Osc(address) => ("osc", spelling::text(address)),
            Sender::Midi(..) if !signal.sort.is_single() => return false,
            Sender::Midi(channel, control) => ("midi", midi_table(*channel, *control)),
        };
        if let Some(declaration) = &signal.declaration {
            bind(declaration, binding, editor);
        }
        self.learning = None;
        true
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        signals: &Signals<'_>,
        player: &mut Player,
        editor: &mut Editor,
    ) {
        let cue = player.show.loaded(signals.shot.cue).ok();
        let reading = |signal: &Arc<Signal>| {
            let set = cue.and_then(|cue| cue.set.get(&signal.name));
            let value = signals.value(&signal.name, signals.clock().time);
            Reading {
                signal: set.unwrap_or(signal).clone(),
                value: value.unwrap_or_default(),
                is_set_by_cue: set.is_some(),
            }
        };
        let readings: Vec<Reading> = signals.scope().signals().map(reading).collect();
        if readings.iter().all(|it| it.signal.declaration.is_none()) {
            ui.colored_label(FAINT, "Neither the show nor this scene has [signals].");
        }
        for reading in &readings {
            ui.push_id(&reading.signal.name, |ui| {
                ui.horizontal(|ui| self.row(ui, reading, player, editor));
                ui.horizontal(|ui| {
                    ui.add_space(NAME_WIDTH + 6.0);
                    self.footnote(ui, reading, player);
                });
            });
        }
    }

    fn row(&mut self, ui: &mut Ui, reading: &Reading, player: &mut Player, editor: &mut Editor) {
        let signal = &reading.signal;
        let is_unsaved = signal
            .knob
            .as_ref()
            .is_some_and(|it| editor.is_unsaved(&it.spot));
        let name = RichText::new(&*signal.name).color(if is_unsaved { ACCENT } else { TEXT });
        let layout = Layout::left_to_right(Align::Center);
        ui.allocate_ui_with_layout(vec2(NAME_WIDTH, 20.0), layout, |ui| {
            ui.set_min_width(NAME_WIDTH);
            ui.add(Label::new(name).truncate());
        });
        let width = ui.available_width() - LEARN_WIDTH - 6.0;
        ui.allocate_ui(vec2(width, 20.0), |ui| {
            ui.set_min_width(width);
            control(ui, reading, player, editor, width);
        });
        if signal.declaration.is_some() {
            self.learn_button(ui, signal);
        }
    }

    fn is_learning(&self, signal: &Signal) -> bool {
        self.learning
            .as_ref()
            .is_some_and(|it| it.name == signal.name)
    }

    fn learn_button(&mut self, ui: &mut Ui, signal: &Arc<Signal>) {
        let is_learning = self.is_learning(signal);
        let button = Button::new("Learn")
            .selected(is_learning)
            .min_size(vec2(LEARN_WIDTH, 20.0));
        let response = ui
            .add_enabled(self.has_controllers, button)
            .on_hover_text("Binds the next OSC address or MIDI control that moves")
            .on_disabled_hover_text("Start Segue with --osc or --midi")
            .accessible_name(format!("learn {}", signal.name));
        if response.clicked() {
            self.learning = (!is_learning).then(|| signal.clone());
        }
    }

    fn footnote(&self, ui: &mut Ui, reading: &Reading, player: &mut Player) {
        let signal = &reading.signal;
        if self.is_learning(signal) {
            ui.label(RichText::new("Move a control…").size(11.0).color(ACCENT));
            return;
        }
        if player.controls.has_set(&signal.name) {
            let button = Button::new(RichText::new("Release").size(11.0)).small();
            let response = ui.add(button);
            let tip = "A controller has set it. This gives it back to the file.";
            if response.on_hover_text(tip).clicked() {
                player.controls.forget(&signal.name);
            }
        }
        let text = RichText::new(describe(reading)).size(11.0).color(FAINT);
        ui.add(Label::new(text).truncate());
    }
}

/// A plain value is edited in its file. Any other is only shown.
fn control(ui: &mut Ui, reading: &Reading, player: &mut Player, editor: &mut Editor, width: f32) {
    let signal = &reading.signal;
    let Some(knob) = &signal.knob else {
        return meter(ui, reading, width);
    };
    let node = editor.node(&knob.spot);
    let drafted = node.as_ref().filter(|_| !editor.is_caught_up());
    let drafted = drafted.and_then(|node| knob.ty.read(node, &knob.palette).ok());
    let control = Control::of(knob, drafted.unwrap_or(reading.value), node.as_ref(), width);
    if let Some(mut input) = control.show(ui, editor) {
        if let Input::Value(value) = &mut input {
            *value = signal.bounded(*value);
        }
        editor.set(&knob.spot, &control.spell(input));
        player.controls.forget(&signal.name);
    }
}

fn meter(ui: &mut Ui, reading: &Reading, width: f32) {
    let Reading { signal, value, .. } = reading;
    if signal.sort.is_single() {
        bar(ui, share(signal, value.x), width - READOUT_WIDTH - 6.0);
    } else if signal.sort == Sort::Color {
        let [red, green, blue, _] = color::to_bytes(*value);
        let (rect, _) = ui.allocate_exact_size(vec2(40.0, 18.0), Sense::hover());
        let shown = egui::Color32::from_rgb(red, green, blue);
        ui.painter().rect_filled(rect, 4.0, shown);
    }
    let readout = match signal.sort.ty() {
        Some(ty) => controls::readout(&ty, *value),
        None => signal.text.clone().unwrap_or_default(),
    };
    ui.add(Label::new(RichText::new(readout).monospace().color(FAINT)).truncate());
}

/// How full a number's meter is.
fn share(signal: &Signal, number: f64) -> f32 {
    let (least, most) = match &signal.origin {
        Origin::Count { .. } => return number.rem_euclid(1.0) as f32,
        Origin::Aspect => (0.0, 4.0),
        Origin::Keys(value) => value.extremes().map(|end| end.x).into(),
        _ => signal.span(),
    };
    ((number - least) / (most - least).max(1e-9)).clamp(0.0, 1.0) as f32
}

fn bar(ui: &mut Ui, share: f32, width: f32) {
    let (room, _) = ui.allocate_exact_size(vec2(width, 20.0), Sense::hover());
    let well = Rect::from_center_size(room.center(), vec2(width, 8.0));
    ui.painter().rect_filled(well, 4.0, WELL);
    let filled = well.with_max_x(well.min.x + width * share);
    ui.painter().rect_filled(filled, 4.0, TEAL);
}

fn describe(reading: &Reading) -> String {
    let signal = &reading.signal;
    let origin = match &signal.origin {
        _ if reading.is_set_by_cue => "set by this cue".to_owned(),
        Origin::Plain(_) if signal.is_given => "from --set".to_owned(),
        Origin::Plain(_) => "plain".to_owned(),
        Origin::Keys(_) => "keys".to_owned(),
        Origin::Band(band, sound, _) => {
            format!("{} to {} Hz of {}", band.low, band.high, sound.name)
        }
        Origin::Heard(band) => format!("{} to {} Hz of the input", band.low, band.high),
        Origin::Hover(object) => format!("hover over {object}"),
        Origin::Count { .. } | Origin::Aspect | Origin::Present => "built in".to_owned(),
    };
    let midi = signal.midi.map(|Midi { control, .. }| match control {
        MidiControl::Cc(number) => format!("cc {number}"),
        MidiControl::Note(number) => format!("note {number}"),
    });
    let parts = [Some(origin), signal.osc.clone(), midi];
    parts
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join("  ·  ")
}

fn midi_table(channel: u8, control: MidiControl) -> String {
    match control {
        MidiControl::Cc(number) => format!("{{ cc = {number}, channel = {channel} }}"),
        MidiControl::Note(number) => format!("{{ note = {number}, channel = {channel} }}"),
    }
}

fn bind(declaration: &Node, (key, value): (&str, String), editor: &mut Editor) {
    let spot = Spot::of(declaration);
    let written = editor.node(&spot).unwrap_or_else(|| declaration.clone());
    if written.table().is_ok() {
        return editor.set(&spot.key(key), &value);
    }
    let plain = written.span.text();
    let table = format!("{{ value = {plain}, {key} = {value} }}");
    editor.rearrange(&spot, |text, address| toml_edit::set(text, address, &table));
}
