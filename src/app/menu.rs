//! The scene menu: the scenes as thumbnails to click, over a softened picture.

use std::collections::HashMap;

use egui::{
    Align2, Color32, CursorIcon, FontId, Pos2, Rect, Sense, Stroke, StrokeKind, TextureHandle,
    TextureOptions, Ui, Vec2, vec2,
};

use super::names::name_place;
use super::theme::{ACCENT, PANEL};
use super::thumbnails::Thumbnails;
use super::turns::SharedGpu;
use crate::player::{Player, fade_menu};

const CORNER_RADIUS: f32 = 8.0;

#[derive(Default)]
pub struct Menu {
    pub open: bool,
    /// How far it has come in, from 0 to 1.
    pub amount: f64,
    thumbnails: Option<Thumbnails>,
    /// By cue. Those of the show before a reload stay until new ones are drawn.
    textures: HashMap<usize, TextureHandle>,
}

impl Menu {
    pub fn tick(&mut self, seconds: f64) {
        self.amount = fade_menu(self.amount, self.open, seconds);
    }

    pub fn is_showing(&self) -> bool {
        self.open || self.amount > 0.0
    }

    pub fn is_moving(&self) -> bool {
        self.amount != f64::from(self.open)
    }

    /// Returns the cue that was clicked.
    pub fn show(&mut self, ui: &mut Ui, player: &Player, shared: &SharedGpu) -> Option<usize> {
        self.update_textures(ui, player, shared);
        let area = ui.available_rect_before_wrap();
        let backdrop = ui.interact(area, ui.scope_id().with("menu"), Sense::click());
        let scenes = player.show.timeline.scenes();
        let grid = Grid::new(area, scenes.len());
        let current = player.show.timeline.scene_number(player.plan().from.cue);
        let mut chosen = None;
        for (number, &cue) in scenes.iter().enumerate() {
            if self.show_scene(ui, player, number, number == current, &grid) {
                chosen = Some(cue);
            }
        }
        if chosen.is_some() || backdrop.clicked() {
            self.open = false;
        }
        chosen
    }

    fn update_textures(&mut self, ui: &Ui, player: &Player, shared: &SharedGpu) {
        self.thumbnails
            .take_if(|thumbnails| !thumbnails.are_of(player));
        let thumbnails = self
            .thumbnails
            .get_or_insert_with(|| Thumbnails::start(shared.clone(), player));
        while let Some((cue, picture)) = thumbnails.take() {
            let texture = ui
                .ctx()
                .load_texture("thumbnail", picture, TextureOptions::LINEAR);
            self.textures.insert(cue, texture);
        }
        if !thumbnails.are_all_taken {
            ui.ctx().request_repaint_after_secs(0.2);
        }
    }

    /// Returns whether it was clicked.
    fn show_scene(
        &self,
        ui: &Ui,
        player: &Player,
        number: usize,
        is_current: bool,
        grid: &Grid,
    ) -> bool {
        let cue = player.show.timeline.scenes()[number];
        let name = player.show.cue_name(cue);
        let mut rect = grid.thumbnail(number);
        let response = ui
            .interact(rect, ui.scope_id().with(("cue", cue)), Sense::click())
            .on_hover_cursor(CursorIcon::PointingHand)
            .accessible_name(name);
        if response.hovered() {
            rect = rect.expand2(rect.size() * 0.015);
        }
        let opacity = self.amount as f32;
        let painter = ui.painter();
        painter.rect_filled(rect, CORNER_RADIUS, PANEL.gamma_multiply(0.7 * opacity));
        if let Some(texture) = self.textures.get(&cue) {
            let image = egui::Image::new(texture).corner_radius(CORNER_RADIUS);
            image
                .tint(Color32::WHITE.gamma_multiply(opacity))
                .paint_at(ui, rect);
            name_place(ui, rect, &format!("thumbnail of {name}"));
        }
        let color = if is_current { ACCENT } else { Color32::WHITE };
        let color = color.gamma_multiply(opacity);
        if is_current || response.hovered() {
            painter.rect_stroke(
                rect,
                CORNER_RADIUS,
                Stroke::new(2.0, color),
                StrokeKind::Outside,
            );
        }
        let font = FontId::proportional((grid.cell.x * 0.06).clamp(6.0, 17.0));
        let below = rect.left_bottom() + vec2(2.0, grid.cell.x * 0.025);
        painter.text(
            below,
            Align2::LEFT_TOP,
            format!("{}   {name}", number + 1),
            font,
            color,
        );
        response.clicked()
    }
}

/// A cell holds a thumbnail and its name.
struct Grid {
    corner: Pos2,
    cell: Vec2,
    columns: usize,
}

impl Grid {
    /// A cell's height, over its width.
    const SHAPE: f32 = 0.68;
    const WIDEST: f32 = 340.0;

    /// As many columns as make the thumbnails largest, with a liking for full rows.
    fn new(area: Rect, count: usize) -> Self {
        let room = area.size() * 0.88;
        let width_with = |columns: usize| {
            let fits_across = room.x / columns as f32;
            let fits_down = room.y / count.div_ceil(columns) as f32 / Self::SHAPE;
            fits_across.min(fits_down).min(Self::WIDEST)
        };
        let merit = |columns: &usize| {
            let liking = if count.is_multiple_of(*columns) {
                1.25
            } else {
                1.0
            };
            width_with(*columns) * liking
        };
        let columns = (1..=count)
            .max_by(|a, b| merit(a).total_cmp(&merit(b)))
            .unwrap_or(1);
        let cell = vec2(1.0, Self::SHAPE) * width_with(columns);
        let size = cell * vec2(columns as f32, count.div_ceil(columns) as f32);
        Self {
            corner: area.center() - size / 2.0,
            cell,
            columns,
        }
    }

    fn thumbnail(&self, index: usize) -> Rect {
        let column = (index % self.columns) as f32;
        let row = (index / self.columns) as f32;
        let size = self.cell.x * 0.92 * vec2(1.0, 9.0 / 16.0);
        Rect::from_min_size(self.corner + self.cell * vec2(column + 0.04, row), size)
    }
}
