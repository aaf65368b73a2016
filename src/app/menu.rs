//! The scene menu: the cues as thumbnails to click, over a softened picture.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;

use egui::{Align2, Color32, ColorImage, FontId, Rect, Sense, Stroke, TextureHandle, vec2};
use glam::UVec2;

use super::ui::{ACCENT, PANEL};
use crate::diagnostic::Result;
use crate::gpu::{Gpu, Readback};
use crate::player::{self, Player};
use crate::render::{Renderer, Request};
use crate::show::Show;

const THUMBNAIL: UVec2 = UVec2::new(480, 270);
/// Cues past this many get a name but no picture.
const MOST_THUMBNAILS: usize = 100;
const OPENING: f64 = 0.3;

/// Draws one show's thumbnails on a thread of its own.
struct Photographer {
    show: Arc<Show>,
    pictures: Receiver<(usize, ColorImage)>,
    stop: Arc<AtomicBool>,
    thread: Option<JoinHandle<Result<()>>>,
}

impl Photographer {
    fn start(gpu: Arc<Gpu>, show: Arc<Show>) -> Self {
        let ((sender, pictures), stop) = (channel(), Arc::new(AtomicBool::new(false)));
        let (own_show, own_stop) = (show.clone(), stop.clone());
        Self {
            show,
            pictures,
            stop,
            thread: Some(std::thread::spawn(move || {
                Self::shoot(&gpu, &own_show, &sender, &own_stop)
            })),
        }
    }

    fn shoot(
        gpu: &Arc<Gpu>,
        show: &Show,
        pictures: &Sender<(usize, ColorImage)>,
        stop: &AtomicBool,
    ) -> Result<()> {
        let mut renderer = Renderer::new(gpu.clone());
        for cue in 0..show.cues.len().min(MOST_THUMBNAILS) {
            let request = Request {
                effort: player::effort(gpu, true),
                overlays: false,
                ..Request::at(show, show.timeline.middles(cue)[0], THUMBNAIL)
            };
            // Simulations are replayed a little at a time, so that the window's frames get their turn.
            while !stop.load(Ordering::Relaxed) {
                let target = renderer.draw(&request)?;
                let picture = Readback::now(&mut renderer.recorder, &target)?;
                renderer.recorder.end_frame();
                if !renderer.is_behind() {
                    let _ = pictures.send((
                        cue,
                        ColorImage::from_rgba_unmultiplied(
                            THUMBNAIL.to_array().map(|side| side as usize),
                            &picture,
                        ),
                    ));
                    break;
                }
            }
        }
        Ok(())
    }
}

impl Drop for Photographer {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

#[derive(Default)]
pub struct Menu {
    pub open: bool,
    /// How far it has come in, from 0 to 1.
    pub amount: f64,
    photographer: Option<Photographer>,
    thumbnails: HashMap<usize, TextureHandle>,
}

impl Menu {
    pub fn tick(&mut self, seconds: f64) {
        self.amount =
            (self.amount + if self.open { seconds } else { -seconds } / OPENING).clamp(0.0, 1.0);
    }

    pub fn is_showing(&self) -> bool {
        self.open || self.amount > 0.0
    }

    pub fn is_moving(&self) -> bool {
        self.amount != f64::from(self.open)
    }

    /// Returns the cue that was clicked.
    pub fn show(&mut self, ui: &mut egui::Ui, player: &Player, gpu: &Arc<Gpu>) -> Option<usize> {
        let (show, area) = (&player.show, ui.available_rect_before_wrap());
        let photographer = self
            .photographer
            .take()
            .filter(|photographer| Arc::ptr_eq(&photographer.show, show));
        let photographer = self
            .photographer
            .insert(photographer.unwrap_or_else(|| Photographer::start(gpu.clone(), show.clone())));
        if photographer
            .thread
            .as_ref()
            .is_some_and(|thread| !thread.is_finished())
        {
            ui.ctx().request_repaint_after_secs(0.2);
        }
        for (cue, picture) in photographer.pictures.try_iter() {
            self.thumbnails.insert(
                cue,
                ui.ctx()
                    .load_texture("thumbnail", picture, egui::TextureOptions::LINEAR),
            );
        }

        // As many columns as make the thumbnails largest, with a liking for full rows.
        let (count, room) = (show.cues.len(), area.size() * 0.88);
        let width_with = |columns: usize| {
            (room.x / columns as f32)
                .min(room.y / count.div_ceil(columns) as f32 / 0.68)
                .min(340.0)
        };
        let merit =
            |columns: usize| width_with(columns) * if count % columns == 0 { 1.25 } else { 1.0 };
        let columns = (1..=count)
            .max_by(|a, b| merit(*a).total_cmp(&merit(*b)))
            .unwrap_or(1);
        let cell = vec2(1.0, 0.68) * width_with(columns);
        let (corner, opacity) = (
            area.center() - cell * vec2(columns as f32, count.div_ceil(columns) as f32) / 2.0,
            self.amount as f32,
        );
        let backdrop = ui.interact(area, ui.scope_id().with("menu"), Sense::click());
        let mut chosen = None;
        for cue in 0..count {
            let rect = Rect::from_min_size(
                corner + cell * vec2((cue % columns) as f32 + 0.04, (cue / columns) as f32),
                cell.x * 0.92 * vec2(1.0, 9.0 / 16.0),
            );
            let response = ui
                .interact(rect, ui.scope_id().with(("cue", cue)), Sense::click())
                .on_hover_cursor(egui::CursorIcon::PointingHand);
            let rect = rect.expand2(rect.size() * 0.015 * f32::from(response.hovered()));
            ui.painter()
                .rect_filled(rect, 8.0, PANEL.gamma_multiply(0.7 * opacity));
            if let Some(thumbnail) = self.thumbnails.get(&cue) {
                egui::Image::new(thumbnail)
                    .corner_radius(8.0)
                    .tint(Color32::WHITE.gamma_multiply(opacity))
                    .paint_at(ui, rect);
            }
            let color = if cue == player.plan().from.cue {
                ACCENT
            } else {
                Color32::WHITE
            }
            .gamma_multiply(opacity);
            if response.hovered() || cue == player.plan().from.cue {
                ui.painter().rect_stroke(
                    rect,
                    8.0,
                    Stroke::new(2.0, color),
                    egui::StrokeKind::Outside,
                );
            }
            let font = FontId::proportional((cell.x * 0.06).clamp(6.0, 17.0));
            ui.painter().text(
                rect.left_bottom() + vec2(2.0, cell.x * 0.025),
                Align2::LEFT_TOP,
                format!("{}   {}", cue + 1, show.cue_name(cue)),
                font,
                color,
            );
            chosen = chosen.or(response.clicked().then_some(cue));
        }
        self.open &= chosen.is_none() && !backdrop.clicked();
        chosen
    }
}
