//! The shape that the picture is previewed in, and its safe areas.

use egui::emath::GuiRounding;
use egui::{Color32, Painter, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::projection::Projection;
use crate::app::inspector::widgets::popup;
use crate::app::theme::ACCENT;

/// With no aspect, it is the window's own.
const SHAPES: [(&str, Option<f32>); 5] = [
    ("Window", None),
    ("16:9", Some(16.0 / 9.0)),
    ("9:16", Some(9.0 / 16.0)),
    ("1:1", Some(1.0)),
    ("21:9", Some(21.0 / 9.0)),
];
/// For action and for titles, as shares of each side (EBU R 95).
const SAFE_AREAS: [f32; 2] = [0.93, 0.9];

#[derive(Default)]
pub struct Preview {
    shape: usize,
    shows_safe_areas: bool,
    pub hides_handles: bool,
}

impl Preview {
    pub fn menu(&mut self, ui: &mut Ui) {
        let (name, aspect) = SHAPES[self.shape];
        let button = ui
            .button(aspect.map_or("Preview", |_| name))
            .accessible_name("shape of the picture");
        popup(&button.on_hover_text("Preview another shape"), |ui| {
            for (shape, (name, _)) in SHAPES.into_iter().enumerate() {
                if ui.selectable_value(&mut self.shape, shape, name).clicked() {
                    ui.close();
                }
            }
            ui.separator();
            ui.checkbox(&mut self.shows_safe_areas, "Safe areas");
            ui.checkbox(&mut self.hides_handles, "No handles");
            None::<()>
        });
    }

    /// The largest picture of its shape in the middle of a room, on whole pixels.
    pub fn fit(&self, room: Rect, window: Vec2, pixels_per_point: f32) -> Rect {
        let (_, aspect) = SHAPES[self.shape];
        let aspect = aspect.unwrap_or(window.x / window.y);
        let height = room.height().min(room.width() / aspect);
        let size = vec2(height * aspect, height).max(Vec2::splat(2.0));
        Rect::from_center_size(room.center(), size).round_to_pixels(pixels_per_point)
    }

    /// With the show's own frame, where that is not the whole picture.
    pub fn draw_safe_areas(&self, painter: &Painter, projection: &Projection) {
        if !self.shows_safe_areas {
            return;
        }
        let outline = |rect: Rect, color: Color32| {
            for stroke in [
                Stroke::new(3.0, Color32::from_black_alpha(28)),
                Stroke::new(1.0, color),
            ] {
                painter.rect_stroke(rect, 0.0, stroke, StrokeKind::Middle);
            }
        };
        let picture = projection.rect;
        for share in SAFE_AREAS {
            outline(
                picture.scale_from_center(share),
                Color32::from_white_alpha(220),
            );
        }
        for size in [vec2(14.0, 0.0), vec2(0.0, 14.0)] {
            outline(
                Rect::from_center_size(picture.center(), size),
                Color32::from_white_alpha(220),
            );
        }
        let corner = |uv: glam::Vec2| projection.at_uv(projection.frame.place(uv));
        let frame = Rect::from_min_max(corner(glam::Vec2::ZERO), corner(glam::Vec2::ONE));
        if !frame.expand(1.0).contains_rect(picture) {
            outline(frame, ACCENT);
        }
    }
}
