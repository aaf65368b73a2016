//! What an audience sees over the picture: the hint, the cues' dots, a passing note, and the error banner.

use std::time::{Duration, Instant};

use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, vec2};

use super::ui::{ALARM, PANEL, TEXT};
use crate::player::Player;

const FADE: f32 = 0.8;
const BANNER_LINES: usize = 16;
/// With more cues than this, a count stands in for the dots.
const MOST_DOTS: usize = 40;

pub struct Hud {
    /// Until when each shows.
    hint: Instant,
    dots: Instant,
    note: (String, Instant),
    /// Why the last load failed, until one succeeds.
    pub error: Option<String>,
}

fn from_now(seconds: u64) -> Instant {
    Instant::now() + Duration::from_secs(seconds)
}

fn strength(until: Instant) -> f32 {
    (until
        .saturating_duration_since(Instant::now())
        .as_secs_f32()
        / FADE)
        .min(1.0)
}

fn pill(painter: &Painter, at: Pos2, text: &str, width: f32, opacity: f32) {
    let galley = painter.layout(
        text.to_owned(),
        FontId::proportional(14.0),
        TEXT.gamma_multiply(opacity),
        (width - 48.0).max(40.0),
    );
    let rect = Align2::CENTER_BOTTOM.anchor_size(at, galley.size());
    painter.rect_filled(
        rect.expand2(vec2(14.0, 7.0)),
        15.0,
        PANEL.gamma_multiply(0.8 * opacity),
    );
    painter.galley(rect.min, galley, TEXT);
}

impl Hud {
    pub fn new() -> Self {
        Self {
            hint: from_now(0),
            dots: from_now(0),
            note: (String::new(), from_now(0)),
            error: None,
        }
    }

    pub fn greet(&mut self) {
        (self.hint, self.dots) = (from_now(7), from_now(7));
    }

    /// Somebody has touched the show.
    pub fn wake(&mut self) {
        self.dots = self.dots.max(from_now(3));
    }

    pub fn say(&mut self, text: impl Into<String>) {
        self.note = (text.into(), from_now(5));
    }

    pub fn is_fading(&self) -> bool {
        self.hint.max(self.dots).max(self.note.1) > Instant::now()
    }

    /// `area` is what no panel covers. `player` is `None` where the hint and the dots are not wanted.
    pub fn show(
        &self,
        painter: &Painter,
        area: Rect,
        player: Option<&Player>,
        warning: Option<&str>,
    ) {
        if let Some(player) = player {
            self.show_controls(painter, area, player);
        }
        if strength(self.note.1) > 0.0 {
            pill(
                painter,
                area.center_bottom() - vec2(0.0, 96.0),
                &self.note.0,
                area.width(),
                strength(self.note.1),
            );
        }
        if let Some(text) = self.error.as_deref().or(warning) {
            let mut lines: Vec<&str> = text
                .lines()
                .map(|line| &line[..line.floor_char_boundary(400)])
                .take(BANNER_LINES + 1)
                .collect();
            lines
                .get_mut(BANNER_LINES)
                .into_iter()
                .for_each(|last| *last = "… the terminal has the rest");
            let galley = painter.layout(
                lines.join("\n"),
                FontId::monospace(13.0),
                TEXT,
                (area.width() - 40.0).max(40.0),
            );
            let rect = Rect::from_min_size(area.min, vec2(area.width(), galley.size().y + 28.0));
            painter.rect_filled(rect, 0.0, PANEL);
            painter.rect_filled(rect.with_max_x(rect.min.x + 5.0), 0.0, ALARM);
            painter.galley(rect.min + vec2(22.0, 14.0), galley, TEXT);
        }
    }

    fn show_controls(&self, painter: &Painter, area: Rect, player: &Player) {
        let (show, plan, [hint, dots]) = (
            &player.show,
            player.plan(),
            [self.hint, self.dots].map(strength),
        );
        if hint > 0.0 {
            let several = show.cues.len() > 1;
            let parts = [
                (several && show.input.click, "Click: next"),
                (show.input.orbit, "Drag: orbit"),
                (true, "Space: pause"),
                (several, "M: scenes"),
                (true, "Tab: inspector"),
                (true, "F: fullscreen"),
            ];
            let text: Vec<&str> = parts
                .into_iter()
                .filter(|(applies, _)| *applies)
                .map(|(_, text)| text)
                .collect();
            pill(
                painter,
                area.center_bottom() - vec2(0.0, 52.0),
                &text.join("    ·    "),
                area.width(),
                hint,
            );
        }
        let (count, middle) = (show.cues.len(), area.center_bottom() - vec2(0.0, 24.0));
        if dots > 0.0 && count > MOST_DOTS {
            pill(
                painter,
                middle + vec2(0.0, 10.0),
                &format!("{} / {count}", plan.from.cue + 1),
                area.width(),
                dots,
            );
        } else if dots > 0.0 && count > 1 {
            painter.rect_filled(
                Rect::from_center_size(middle, vec2(16.0 * count as f32 + 10.0, 20.0)),
                10.0,
                PANEL.gamma_multiply(0.6 * dots),
            );
            let (to, progress) = plan.crossing.map_or((plan.from.cue, 0.0), |crossing| {
                (crossing.to.cue, crossing.progress as f32)
            });
            for cue in 0..count {
                let lit = f32::from(cue == plan.from.cue) * (1.0 - progress)
                    + f32::from(cue == to) * progress;
                let center = middle + vec2(16.0 * (cue as f32 - (count - 1) as f32 / 2.0), 0.0);
                painter.circle_filled(
                    center,
                    2.5 + 1.5 * lit,
                    Color32::WHITE.gamma_multiply(dots * (0.45 + 0.55 * lit)),
                );
            }
        }
    }
}
