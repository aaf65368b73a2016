//! The page that looks inside a frame: G-buffer channels, fields, and where the time goes.

use std::collections::VecDeque;

use egui::{Align2, FontId, Rect, RichText, Sense, Ui, pos2, vec2};
use glam::UVec2;

use crate::app::theme::{FAINT, TEAL, TEXT, WELL};
use crate::render::Channel;
use crate::show::Scene;

const HISTORY: usize = 100;

#[derive(Default)]
pub struct Inside {
    pub channel: Option<Channel>,
    /// Milliseconds, the newest last.
    frames: VecDeque<f64>,
    passes: Vec<(String, f64)>,
}

impl Inside {
    pub fn note(&mut self, frame: f64, passes: Vec<(String, f64)>) {
        self.frames.push_back(frame);
        self.frames
            .drain(..self.frames.len().saturating_sub(HISTORY));
        self.passes = passes;
    }

    pub fn show(&mut self, ui: &mut Ui, scene: &Scene, size: UVec2) {
        ui.strong("Show");
        ui.horizontal_wrapped(|ui| self.choose_channel(ui, scene));
        ui.add_space(8.0);
        ui.horizontal(|ui| {
            ui.strong("Frame");
            let last = self.frames.back().unwrap_or(&0.0);
            let text = format!("{last:.1} ms at {}×{}", size.x, size.y);
            ui.label(RichText::new(text).color(FAINT));
        });
        self.chart_frames(ui);
        ui.add_space(8.0);
        ui.strong("Passes");
        if self.passes.is_empty() && !self.frames.is_empty() {
            ui.label(RichText::new("This device gives no times for them.").color(FAINT));
        }
        let longest = self
            .passes
            .iter()
            .map(|(_, time)| *time)
            .fold(1e-6, f64::max);
        for (label, time) in &self.passes {
            pass_bar(ui, label, *time, longest);
        }
    }

    fn choose_channel(&mut self, ui: &mut Ui, scene: &Scene) {
        ui.selectable_value(&mut self.channel, None, "picture");
        for (name, channel) in Channel::stored() {
            ui.selectable_value(&mut self.channel, Some(channel), name);
        }
        for (index, field) in scene.fields.iter().enumerate() {
            let name = format!("field {}", field.name);
            ui.selectable_value(&mut self.channel, Some(Channel::Field(index)), name);
        }
    }

    fn chart_frames(&self, ui: &mut Ui) {
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 56.0), Sense::hover());
        ui.painter().rect_filled(rect, 4.0, WELL);
        let inner = rect.shrink(4.0);
        let width = inner.width() / HISTORY as f32;
        let longest = self.frames.iter().copied().fold(1.0, f64::max);
        for (age, time) in self.frames.iter().rev().enumerate() {
            let right = inner.right() - width * age as f32;
            let top = inner.bottom() - inner.height() * (time / longest) as f32;
            let bar =
                Rect::from_min_max(pos2(right - width + 1.0, top), pos2(right, inner.bottom()));
            ui.painter().rect_filled(bar, 0.0, TEAL);
        }
    }
}

fn pass_bar(ui: &mut Ui, label: &str, time: f64, longest: f64) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 20.0), Sense::hover());
    let bar = rect.with_max_x(rect.left() + rect.width() * (time / longest) as f32);
    ui.painter().rect_filled(rect, 4.0, WELL);
    ui.painter()
        .rect_filled(bar, 4.0, TEAL.gamma_multiply(0.55));
    let room_for_label = rect.with_max_x(rect.right() - 70.0);
    ui.painter_at(room_for_label).text(
        rect.left_center() + vec2(6.0, 0.0),
        Align2::LEFT_CENTER,
        label,
        FontId::proportional(12.0),
        TEXT,
    );
    ui.painter().text(
        rect.right_center() - vec2(6.0, 0.0),
        Align2::RIGHT_CENTER,
        format!("{time:.2} ms"),
        FontId::monospace(11.0),
        TEXT,
    );
    response.on_hover_text(label);
}
