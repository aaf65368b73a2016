//! Fits the picture into its room, and hands the pointer to whatever it is meant for.

use egui::{Rect, Response, Sense, Shape, Ui};
use glam::{UVec2, Vec2};

use super::flying::{self, Keeping};
use super::gizmo::Gizmo;
use super::handles;
use super::preview::Preview;
use super::projection::{Projection, uv_in};
use crate::app::inspector::editing::Editing;
use crate::app::theme::WELL;

const MARGIN: f32 = 6.0;

#[derive(Default)]
pub struct Picture {
    /// With any black bars.
    pub rect: Option<Rect>,
    /// As uvs of that.
    pub cursor: Option<Vec2>,
    pub click: Option<Vec2>,
    preview: Preview,
    gizmo: Gizmo,
    keeping: Keeping,
}

impl Picture {
    /// `window` is the size of the whole.
    pub fn show(&mut self, ui: &mut Ui, editing: &mut Editing<'_>, window: egui::Vec2) {
        let whole = ui.available_rect_before_wrap();
        let surround = ui.painter().add(Shape::Noop);
        let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(whole.shrink(MARGIN)));
        ui.set_clip_rect(whole);
        let last = self.rect.unwrap_or(whole);
        let projection = Projection::of(editing, last, pixels_of(ui, last));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            self.gizmo.choose_tool(ui, editing);
            self.preview.menu(ui);
            self.keeping.offer(ui, &projection, editing);
        });
        let rect = self.preview.fit(
            ui.available_rect_before_wrap(),
            window,
            ui.pixels_per_point(),
        );
        if self.rect.replace(rect) != Some(rect) {
            ui.ctx().request_repaint();
        }
        ui.painter().set(surround, around(rect, whole));

        let response = ui.interact(rect, ui.scope_id().with("picture"), Sense::click_and_drag());
        let response = response.accessible_name("picture");
        ui.set_clip_rect(rect);
        self.preview.draw_safe_areas(ui.painter(), &projection);
        let has_handles = editing.is_editable && !self.preview.hides_handles;
        let is_taken = has_handles && self.gizmo.show(ui, &response, &projection, editing);
        if has_handles {
            handles::show(ui, &projection, editing);
        }
        self.cursor = response.hover_pos().map(|at| uv_in(rect, at));
        if !is_taken {
            self.point(&response, editing);
            flying::steer(ui, &response, &projection, editing);
        }
    }

    /// A paused picture is not stirred, so that it stays what an export would show.
    fn point(&mut self, response: &Response, editing: &mut Editing<'_>) {
        if response.clicked() {
            self.click = response
                .interact_pointer_pos()
                .map(|at| uv_in(response.rect, at));
        }
        let has_moved = response
            .ctx
            .input(|it| it.pointer.delta() != egui::Vec2::ZERO);
        if let Some(uv) = self.cursor.filter(|_| has_moved && !editing.player.paused) {
            editing.player.touch.point(0, uv);
        }
    }
}

fn pixels_of(ui: &Ui, rect: Rect) -> UVec2 {
    let size = rect.size() * ui.pixels_per_point();
    Vec2::new(size.x, size.y).round().as_uvec2().max(UVec2::ONE)
}

/// Covers all of `whole` but `hole`.
fn around(hole: Rect, whole: Rect) -> Shape {
    let sides = [
        whole.with_max_y(hole.top()),
        whole.with_min_y(hole.bottom()),
        whole.with_max_x(hole.left()),
        whole.with_min_x(hole.right()),
    ];
    let mut mesh = egui::Mesh::default();
    for side in sides {
        mesh.add_colored_rect(side, WELL);
    }
    mesh.into()
}
