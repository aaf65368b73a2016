//! Draws the show's sounds along the lap's clock, and each scene's under its cues.

use std::sync::{Arc, OnceLock};

use egui::{Label, Mesh, Rect, RichText, Ui};

use super::axis::Axis;
use crate::app::inspector::editing::Editing;
use crate::app::theme::{FAINT, TEAL};
use crate::native::{terminal, thread};
use crate::show::Sound;
use crate::sound::{Recording, Waveform};

/// Empty while it is being worked out, and `None` if that has failed.
type Pending = Arc<OnceLock<Option<Waveform>>>;

#[derive(Default)]
pub struct Waveforms {
    known: Vec<(Arc<Recording>, Pending)>,
}

pub fn heading(ui: &mut Ui, editing: &Editing<'_>) {
    let sounds = editing.show.sounds.iter().chain(&editing.scene.sounds);
    let names: Vec<&str> = sounds.map(|sound| sound.name.as_str()).collect();
    ui.add(Label::new(RichText::new(names.join(", ")).color(FAINT)).truncate());
}

impl Waveforms {
    fn of(&mut self, recording: &Arc<Recording>) -> Pending {
        if let Some((_, known)) = self.known.iter().find(|(it, _)| Arc::ptr_eq(it, recording)) {
            return known.clone();
        }
        let pending = Pending::default();
        self.known.push((recording.clone(), pending.clone()));
        let (recording, result) = (recording.clone(), pending.clone());
        let work_out = move || drop(result.set(Waveform::of(&recording).ok()));
        if let Err(error) = thread::in_background(work_out) {
            terminal::report(&error.warning());
            pending.get_or_init(|| None);
        }
        pending
    }

    pub fn show(&mut self, ui: &Ui, rect: Rect, axis: Axis, editing: &Editing<'_>) {
        self.known
            .retain(|(recording, _)| Arc::strong_count(recording) > 1);
        let show = editing.show;
        let timeline = &show.timeline;
        for sound in &show.sounds {
            let end = if show.lone {
                axis.end()
            } else {
                timeline.span()
            };
            self.draw(ui, axis.rect(0.0..end, rect.y_range()), axis, sound, 0.0);
        }
        for &cue in timeline.placed_cues() {
            let start = timeline.start(cue);
            let end = if show.lone {
                axis.end()
            } else {
                timeline.end(cue)
            };
            for sound in show.scene(cue).map_or(&[][..], |scene| &scene.sounds) {
                let zero = if sound.is_free {
                    0.0
                } else {
                    show.clock_zero(cue)
                };
                self.draw(ui, axis.rect(start..end, rect.y_range()), axis, sound, zero);
            }
        }
    }

    /// `zero` is when the sound's clock shows 0.
    fn draw(&mut self, ui: &Ui, rect: Rect, axis: Axis, sound: &Sound, zero: f64) {
        let across = rect.x_range().intersection(axis.across);
        if across.span() <= 0.0 {
            return;
        }
        let pending = self.of(&sound.recording);
        let Some(known) = pending.get() else {
            return ui.ctx().request_repaint_after_secs(0.1);
        };
        let Some(waveform) = known else {
            return;
        };
        let mut mesh = Mesh::default();
        for column in across.min.round() as i32..across.max.round() as i32 {
            let x = column as f32;
            let mut position = axis.time_at(x) - zero - sound.start;
            if sound.loops && position > 0.0 {
                position %= sound.recording.seconds();
            }
            let peak = waveform.peak(position..position + axis.seconds_per_pixel());
            let reach = peak.min(1.0).sqrt() * (rect.height() / 2.0 - 1.0);
            let down = rect.center().y - reach..=rect.center().y + reach;
            mesh.add_colored_rect(
                Rect::from_x_y_ranges(x..=x + 1.0, down),
                TEAL.gamma_multiply(0.8),
            );
        }
        ui.painter().add(mesh);
    }
}
