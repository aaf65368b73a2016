//! The page that looks inside a frame: G-buffer channels, fields, and where the time goes.

use std::collections::VecDeque;

use egui::{Align2, FontId, Rect, RichText, Sense, Ui, pos2, vec2};
use glam::UVec2;

use crate::app::ui::{FAINT, TEAL, TEXT, WELL};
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
        ui.horizontal_wrapped(|ui| {
            ui.selectable_value(&mut self.channel, None, "picture");
            for (index, name) in Channel::NAMES.into_iter().enumerate() {
                ui.selectable_value(&mut self.channel, Some(Channel::Stored(index)), name);
            }
            for (index, field) in scene.fields.iter().enumerate() {
                ui.selectable_value(
                    &mut self.channel,
                    Some(Channel::Field(index)),
                    format!("field {}", field.name),
                );
            }
        });
        ui.add_space(8.0);
        ui.horizontal(|ui| {
            ui.strong("Frame");
            ui.label(
                RichText::new(format!(
                    "{:.1} ms at {}×{}",
                    self.frames.back().unwrap_or(&0.0),
                    size.x,
                    size.y
                ))
                .color(FAINT),
            );
        });
        let (rect, longest) = (
            ui.allocate_exact_size(vec2(ui.available_width(), 56.0), Sense::hover())
                .0,
            self.frames
                .iter()
                .fold(1.0, |most: f64, time| most.max(*time)),
        );
        ui.painter().rect_filled(rect, 4.0, WELL);
        let (inner, width) = (rect.shrink(4.0), (rect.width() - 8.0) / HISTORY as f32);
        for (age, time) in self.frames.iter().rev().enumerate() {
            let right = inner.right() - width * age as f32;
            ui.painter().rect_filled(
                Rect::from_min_max(
                    pos2(
                        right - width + 1.0,
                        inner.bottom() - inner.height() * (time / longest) as f32,
                    ),
                    pos2(right, inner.bottom()),
                ),
                0.0,
                TEAL,
            );
        }
        ui.add_space(8.0);
        ui.strong("Passes");
        let longest = self
            .passes
            .iter()
            .fold(1e-6, |most: f64, (_, time)| most.max(*time));
        for (label, time) in &self.passes {
            let (rect, response) =
                ui.allocate_exact_size(vec2(ui.available_width(), 20.0), Sense::hover());
            ui.painter().rect_filled(rect, 4.0, WELL);
            ui.painter().rect_filled(
                rect.with_max_x(rect.left() + rect.width() * (time / longest) as f32),
                4.0,
                TEAL.gamma_multiply(0.55),
            );
            ui.painter_at(rect.with_max_x(rect.right() - 70.0)).text(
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
    }
}
